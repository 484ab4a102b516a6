import { ABILITIES, BONUS_TYPES, type BonusType, type Statistic, sizeModifier } from '../../engine/index.ts';
import { entry } from '../../text/messages.ts';
import { findSize, findType, subtypeId } from '../names/creatures.ts';
import type { Defence, Included, ParsedCreature } from '../parsed.ts';
import { splitItems, withNotes } from '../phrases.ts';
import { at, listAt, numberAt, textAt } from '../tree.ts';
import { type ActorItem, type Figures, isActive, levelOf, subTypeOf } from './figures.ts';

const TYPE_NAMES: Readonly<Record<string, BonusType>> = { enh: 'enhancement', resist: 'resistance' };
const TARGETS: Readonly<Record<string, Statistic>> = {
  ...Object.fromEntries(ABILITIES.map((ability) => [ability, ability])),
  ac: 'ac',
  allSavingThrows: 'saves',
  fort: 'fortitude',
  ref: 'reflex',
  will: 'will',
  init: 'initiative',
  cmd: 'cmd',
};
const ATTACK_RATES: Readonly<Record<string, number>> = { high: 1, med: 0.75, low: 0.5 };
/** What a compendium leaves out of a class. */
const USUAL_HIT_POINTS = 8;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A list of names, of lists of names, or one text. */
function namesAt(node: unknown, ...paths: string[]): string[] {
  return paths
    .flatMap((path) => listAt(node, path).flat())
    .flatMap((name) => splitItems(textAt({ name }, 'name').replace(/([a-z])([A-Z])/g, '$1 $2')));
}

/** Racial Hit Dice are named after the type, which a template may have changed from that of the race. */
function natureOf(data: unknown, items: readonly ActorItem[]): ParsedCreature['figures'] {
  const race = items.find(({ type }) => type === 'race');
  const racial = items
    .filter((item) => item.type === 'class' && subTypeOf(item) === 'racial')
    .map(({ name }) => withNotes(name));
  const ofRace = namesAt(race?.data, 'creatureType', 'creatureTypes', 'creatureTypes.value');
  const types = [...racial.map(({ name }) => name), ...ofRace, race ? 'humanoid' : ''];
  const subtypes = namesAt(race?.data, 'subTypes', 'creatureSubtypes', 'creatureSubtypes.value');
  return {
    size: findSize(textAt(data, 'traits.size') || textAt(data, 'traits.size.base') || 'med'),
    type: types.map(findType).find(Boolean),
    subtypes: [...subtypes, ...racial.flatMap(({ notes }) => notes)].map(subtypeId),
  };
}

/** Armour, a shield or natural armour: the best of each kind, its best enhancement, and what stacks on them. */
function layerOf(target: string, own: number, enhancement: number, figures: Figures): [number, number] {
  const changes = figures.typed(target);
  const best = (type: string, least: number): number =>
    Math.max(least, ...changes.filter((one) => one.type === type).map(({ value }) => value));
  const others = changes.filter(({ type }) => type !== 'base' && type !== 'enh');
  return [best('base', own) + sum(others.map(({ value }) => value)), best('enh', enhancement)];
}

function layersOf(data: unknown, worn: readonly ActorItem[], figures: Figures): Included[] {
  const inSlot = (slot: string, field: string): number =>
    Math.max(
      0,
      ...worn.filter((item) => (subTypeOf(item) || 'armor') === slot).map(({ data }) => numberAt(data, field) ?? 0),
    );
  const layers = {
    armor: layerOf('aac', inSlot('armor', 'armor.value'), inSlot('armor', 'armor.enh'), figures),
    shield: layerOf('sac', inSlot('shield', 'armor.value'), inSlot('shield', 'armor.enh'), figures),
    'natural-armor': layerOf('nac', figures.formula(textAt(data, 'attributes.naturalAC')), 0, figures),
  };
  return (['armor', 'shield', 'natural-armor'] as const).flatMap((type): Included[] => [
    { to: 'ac', type, value: layers[type][0] },
    { to: 'ac', type: `${type}-enhancement`, value: layers[type][1] },
  ]);
}

/** An untyped bonus matters only if it is a buff's, which may be a spell cast again. */
function typedChanges(items: readonly ActorItem[], figures: Figures): Included[] {
  const buffs = new Set(items.filter(({ type }) => type === 'buff').map(({ name }) => name));
  return Object.entries(TARGETS).flatMap(([target, to]) =>
    figures.typed(target).flatMap(({ type: written, value, source }) => {
      const type = entry(TYPE_NAMES, written) ?? BONUS_TYPES.find((one) => one === written && one !== 'untyped');
      return (type && type !== 'racial') || buffs.has(source) ? [{ to, type, value, source }] : [];
    }),
  );
}

/** Since version 10, a resistance or a reduction is `{amount, types, operator}`; before, and in `custom`, it is text. */
function amountsOf(data: unknown, kind: 'resistance' | 'reduction', path: string): Defence[] {
  const listed = listAt(data, `${path}.value`).map((one) => {
    const [amount, types] = [textAt(one, 'amount'), namesAt(one, 'types')];
    if (kind === 'resistance') return `${types.join(' and ')} ${amount}`;
    return `${amount}/${types.join(at(one, 'operator') === false ? ' and ' : ' or ').toLowerCase() || '—'}`;
  });
  const label = kind === 'reduction' ? 'DR' : undefined;
  return [...listed, ...namesAt(data, path, `${path}.custom`)].map((text) => ({ kind, label, text }));
}

function defencesOf(data: unknown): Defence[] {
  const named = (kind: Defence['kind'], trait: string): Defence[] =>
    namesAt(at(data, 'traits'), trait, `${trait}.value`, `${trait}.custom`).map((text) => ({ kind, text }));
  const other = (trait: string, label: string): Defence[] =>
    named('other', trait).map((one) => (/^\d/.test(one.text) ? { ...one, label } : one));
  return [
    ...named('immunity', 'di'),
    ...named('immunity', 'ci'),
    ...named('weakness', 'dv'),
    ...amountsOf(data, 'resistance', 'traits.eres'),
    ...amountsOf(data, 'reduction', 'traits.dr'),
    ...named('other', 'cres'),
    ...other('regen', 'regeneration'),
    ...other('fastHealing', 'fast healing'),
  ];
}

/** A total that the actor stores wins; the rest is worked out as the game system does. */
export function readDefences(
  data: unknown,
  items: readonly ActorItem[],
  figures: Figures,
): Pick<ParsedCreature, 'figures' | 'defences' | 'included'> {
  const stored = (path: string): number | undefined => numberAt(data, `attributes.${path}`);
  const ability = (path: string, usual: string): number => {
    const written = at(data, `attributes.${path}`);
    return figures.modifier(typeof written === 'string' ? written : usual);
  };
  const nature = natureOf(data, items);
  const size = sizeModifier(nature.size);
  const classes = items.filter((item) => item.type === 'class' && levelOf(item) > 0);
  const worn = items.filter((item) => item.type === 'equipment' && isActive(item));

  const rolled = classes.map(
    ({ data }) => (numberAt(data, 'hp') ?? USUAL_HIT_POINTS) + (numberAt(data, 'fc.hp.value') ?? 0),
  );
  const hp = (stored('hp.base') ?? 0) + sum(rolled) + ability('hpAbility', 'con') * figures.hitDice;
  const attacks = classes
    .filter((item) => subTypeOf(item) !== 'mythic')
    .map((item) => Math.floor(levelOf(item) * (entry(ATTACK_RATES, textAt(item.data, 'bab') || 'low') ?? 0)));
  const baseAttack = stored('bab.total') ?? (stored('bab.value') ?? 0) + sum(attacks) + figures.changes('bab');

  const layers = layersOf(data, worn, figures);
  const armor = sum(layers.map(({ value }) => value));
  const limits = worn.flatMap((item) =>
    numberAt(item.data, 'armor.value') ? (numberAt(item.data, 'armor.dex') ?? []) : [],
  );
  const dex = Math.min(ability('ac.normal.ability', 'dex'), Math.min(...limits) + figures.changes('mDexA'));
  const general = figures.changes('ac');
  const dodge = sum(figures.typed('ac').map(({ type, value }) => (type === 'dodge' ? value : 0)));
  const manoeuvres = baseAttack + ability('cmd.strAbility', 'str') + ability('cmd.dexAbility', 'dex') - size;
  return {
    figures: {
      ...nature,
      hp:
        stored('hp.max') ||
        (classes.length > 0 || stored('hp.base') ? hp + figures.changes('mhp') : stored('hp.value')),
      ac: {
        total: stored('ac.normal.total') ?? 10 + size + general + dex + armor,
        touch: stored('ac.touch.total') ?? 10 + size + general + dex + figures.changes('tac'),
        flatFooted:
          stored('ac.flatFooted.total') ??
          10 + size + general - dodge + Math.min(0, dex) + armor + figures.changes('ffac'),
      },
      baseAttack,
      cmd: stored('cmd.total') ?? 10 + manoeuvres + general + figures.changes('cmd'),
      initiative:
        stored('init.total') ?? (stored('init.value') ?? 0) + ability('init.ability', 'dex') + figures.changes('init'),
    },
    defences: defencesOf(data),
    included: [...layers, ...typedChanges(items, figures)],
  };
}
