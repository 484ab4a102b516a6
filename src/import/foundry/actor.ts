import { ABILITIES, type Ability, SAVES, type Save } from '../../rules/vocabulary.ts';
import { ImportError } from '../error.ts';
import { optionNamedBy } from '../names/options.ts';
import type { Gear, ParsedCreature } from '../parsed.ts';
import { checkJson } from '../structure.ts';
import { at, isObjectOrList, listAt, numberAt, textAt } from '../tree.ts';
import type { Report, UnreadCode } from '../unread.ts';
import { type ActorItem, type Figures, figuresOf, isActive, levelOf, subTypeOf } from './figures.ts';
import { readSpellbooks } from './spellbooks.ts';

const SAVE_FIELDS: Readonly<Record<Save, readonly [string, Ability]>> = {
  fortitude: ['fort', 'con'],
  reflex: ['ref', 'dex'],
  will: ['will', 'wis'],
};

/** Foundry 10 renamed `data` to `system`. */
function dataOf(document: unknown): unknown {
  return at(document, 'system') ?? at(document, 'data');
}

function baseSave(item: ActorItem, key: string): number {
  const level = levelOf(item);
  const high = textAt(item.data, `savingThrows.${key}.value`) === 'high';
  if (level === 0 || subTypeOf(item) === 'mythic') return 0;
  if (subTypeOf(item) === 'prestige') return Math.floor((level + 1) / (high ? 2 : 3));
  return high ? 2 + Math.floor(level / 2) : Math.floor(level / 3);
}

function saveOf(save: Save, data: unknown, classes: readonly ActorItem[], figures: Figures): number {
  const [key, ability] = SAVE_FIELDS[save];
  const stored = at(data, `attributes.savingThrows.${key}`);
  const base = classes.reduce((sum, item) => sum + baseSave(item, key), numberAt(stored, 'base') ?? 0);
  return (
    numberAt(stored, 'total') ??
    base + figures.modifier(textAt(stored, 'ability') || ability) + figures.changes(key, 'allSavingThrows')
  );
}

/** Both skills need training. */
function skillOf(
  key: string,
  ability: Ability,
  data: unknown,
  items: readonly ActorItem[],
  figures: Figures,
): number | undefined {
  const stored = at(data, `skills.${key}`);
  const ranks = numberAt(stored, 'rank');
  if (!ranks) return undefined;
  const classSkill = items.some((item) => at(item.data, `classSkills.${key}`) === true) ? 3 : 0;
  const bonuses = figures.changes(`skill.${key}`, 'skills', `${ability}Skills`);
  return (
    numberAt(stored, 'mod') || ranks + classSkill + figures.modifier(textAt(stored, 'ability') || ability) + bonuses
  );
}

function gearOf(item: ActorItem): Gear {
  return {
    text: item.name,
    count: numberAt(item.data, 'quantity'),
    charges: textAt(item.data, 'uses.per') === 'charges' ? numberAt(item.data, 'uses.value') : undefined,
    casterLevel: numberAt(item.data, 'cl') || undefined,
    worn: item.type === 'equipment' && isActive(item),
  };
}

function itemsOf(document: unknown): ActorItem[] {
  return listAt(document, 'items').flatMap((item) => {
    const data = dataOf(item);
    const contents = at(data, 'items');
    const packed = isObjectOrList(contents) ? Object.values(contents) : listAt(data, 'inventoryItems');
    return [{ name: textAt(item, 'name'), type: textAt(item, 'type'), data }, ...itemsOf({ items: packed })];
  });
}

function readActor(actor: unknown): ParsedCreature {
  const unread: { code: UnreadCode; text: string }[] = [];
  const report: Report = (code, text) => unread.push({ code, text });
  const data = dataOf(actor);
  const items = itemsOf(actor);
  const ofType = (...types: string[]): ActorItem[] => items.filter((item) => types.includes(item.type));
  const figures = figuresOf(data, items, report);
  const classes = ofType('class');
  const isFeat = (item: ActorItem): boolean => ['', 'feat', 'trait'].includes(subTypeOf(item));
  const features = ofType('feat')
    .filter((item) => !isFeat(item))
    .map((item) => item.name);
  const kinds = ofType('race', 'class').map(
    ({ name, data }) => `${name} ${textAt(data, 'creatureType')} ${textAt(data, 'creatureTypes.0')}`,
  );
  const resistance = figures.formula(textAt(data, 'attributes.sr.formula')) + figures.changes('spellResist');
  return {
    name: textAt(actor, 'name'),
    lang: 'en',
    alignment: textAt(data, 'details.alignment')
      .replace(/^tn$/, 'n')
      .replace(/^\w\w?$/, (code) => code.toUpperCase()),
    deity: textAt(data, 'details.deity'),
    undead: kinds.some((kind) => /^undead\b| undead *$/i.test(kind)),
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, figures.score(ability)])),
    hitDice: figures.hitDice,
    saves: Object.fromEntries(SAVES.map((save) => [save, saveOf(save, data, classes, figures)])),
    skills: {
      spellcraft: skillOf('spl', 'int', data, items, figures),
      useMagicDevice: skillOf('umd', 'cha', data, items, figures),
    },
    spellResistance: numberAt(data, 'attributes.sr.total') || resistance,
    classes: classes
      .filter((item) => levelOf(item) > 0 && !['racial', 'mythic'].includes(subTypeOf(item)))
      .map((item) => ({ text: item.name, level: levelOf(item) })),
    archetypes: classes.filter((item) => levelOf(item) === 0 && subTypeOf(item) !== 'racial').map((item) => item.name),
    options: features.flatMap((name) => optionNamedBy(name) ?? []),
    bondedObject: features.some((name) => /bonded (?:object|item)/i.test(name)),
    channelsNegative: items.some((item) => /channel negative/i.test(item.name)),
    feats: ofType('feat')
      .filter((item) => isFeat(item) && isActive(item))
      .map((item) => item.name),
    features,
    ...readSpellbooks(data, items, figures),
    gear: ofType('equipment', 'consumable', 'loot', 'weapon').map(gearOf),
    unread,
  };
}

/** An export names its game system; a compendium's source does not. */
function isPathfinderActor(actor: unknown): boolean {
  const system = textAt(actor, '_stats.systemId') || textAt(actor, 'flags.exportSource.system') || 'pf1';
  return system === 'pf1' && isObjectOrList(at(dataOf(actor), 'attributes')) && Array.isArray(at(actor, 'items'));
}

/** An actor of Foundry VTT's Pathfinder 1 system, or a list of them. */
export function readFoundry(text: string): ParsedCreature[] {
  checkJson(text);
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    throw new ImportError({ code: 'damaged', format: 'JSON' });
  }
  const actors = [document].flat().filter(isPathfinderActor);
  if (actors.length === 0) throw new ImportError({ code: 'other-kind', format: 'JSON' });
  return actors.map(readActor);
}
