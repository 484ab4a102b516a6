import { ARMORS, SHIELDS } from '../engine/data/armor.ts';
import { CLASSES } from '../engine/data/classes.ts';
import { FEATS } from '../engine/data/feats.ts';
import { METAMAGIC } from '../engine/data/metamagic.ts';
import { OTHER_CLASSES } from '../engine/data/other-classes.ts';
import { PRESTIGE_CLASSES } from '../engine/data/prestige-classes.ts';
import { lastOf, ofKind } from '../engine/effects/common.ts';
import type { Item } from '../engine/schema/sheet.ts';
import { spellAtTable } from '../engine/spell/look-up.ts';
import type { OptionKind, SpellSource } from '../engine/spell/source.ts';
import type { Spell } from '../engine/spell/spell.ts';
import type { Bearer } from '../engine/state/effect.ts';
import { EMPTY_STATE, findCreature, type State } from '../engine/state/state.ts';
import type { Language, Name } from '../engine/vocabulary.ts';
import { labels as enLabels } from '../locales/en/labels.ts';
import { units as enUnits } from '../locales/en/units.ts';
import { vocabulary as enVocabulary } from '../locales/en/vocabulary.ts';
import { labels as frLabels } from '../locales/fr/labels.ts';
import { units as frUnits } from '../locales/fr/units.ts';
import { vocabulary as frVocabulary } from '../locales/fr/vocabulary.ts';
import { detailed, lower } from './intl.ts';
import { entry } from './messages.ts';

export const UNITS = { en: enUnits, fr: frUnits };
const WORDS = { en: { ...enVocabulary, ...enLabels }, fr: { ...frVocabulary, ...frLabels } };

type Namer = (id: string) => string;
type WordNames = Readonly<Record<keyof typeof WORDS.en, Namer>>;

/** What everything is called, capitalised as a label. An id that nothing bears comes back as it is. */
export interface Names extends WordNames {
  readonly creature: Namer;
  readonly spell: Namer;
  /** An effect's: a spell id, or the user's own words. */
  readonly source: Namer;
  readonly class: Namer;
  /** A feat, a trait or a metamagic feat, with its choice if it has one. */
  readonly feat: Namer;
  readonly metamagic: Namer;
  /** An armor or a shield. */
  readonly armor: Namer;
  item(id: string, who?: string): string;
  option(kind: OptionKind, id: string): string;
  version(spell: string, id: string): string;
  bearer(on: Bearer): string;
  /** What an effect's counter counts: "images". */
  readonly counter: Namer;
}

function spellIn(state: State, spells: SpellSource | undefined, id: string): Spell | undefined {
  return spells && spellAtTable(state, spells, id);
}

export function spellName({ name }: Pick<Spell, 'name'>, lang: Language): string {
  return UNITS[lang].typeset(name[lang] ?? name.en);
}

function wordNames(lang: Language): WordNames {
  const namers = Object.entries(WORDS[lang]).map(([list, words]: [string, Record<string, string>]) => [
    list,
    (id: string): string => entry(words, id) ?? id,
  ]);
  return Object.fromEntries(namers);
}

const WORD_NAMES = { en: wordNames('en'), fr: wordNames('fr') };

export function createNames(lang: Language, spells?: SpellSource, state: State = EMPTY_STATE): Names {
  const words = WORD_NAMES[lang];
  const proper = (named: { name: Name } | undefined, id: string): string =>
    named ? UNITS[lang].typeset(named.name[lang]) : id;
  const among =
    (...tables: Readonly<Record<string, { name: Name }>>[]): Namer =>
    (id) =>
      proper(tables.find((table) => entry(table, id))?.[id], id);

  const creature: Namer = (id) => findCreature(state, id)?.sheet.name ?? id;
  const spell: Namer = (id) => {
    const found = spellIn(state, spells, id);
    return found ? spellName(found, lang) : id;
  };
  const className = among(CLASSES, PRESTIGE_CLASSES, OTHER_CLASSES);
  const feat: Namer = (written) => {
    const [id = written, choice] = written.split(':');
    const title = among(FEATS, METAMAGIC)(id);
    const kind = entry(FEATS, id)?.choice;
    if (choice === undefined || kind === undefined) return choice === undefined ? title : written;
    return detailed(title, kind === 'spell' ? spell(choice) : lower({ ...words, class: className }[kind](choice)));
  };
  const itemName = (item: Item): string => {
    if (item.name !== undefined) return item.name;
    if ('spell' in item) return detailed(words.itemKind(item.kind), spell(item.spell));
    if (item.kind === 'pearl') return detailed(words.itemKind('pearl'), UNITS[lang].level(item.spellLevel));
    return item.kind === 'rod' ? detailed(words.itemKind('rod'), feat(item.metamagic)) : item.id;
  };

  const own: Omit<Names, Exclude<keyof WordNames, 'check'>> = {
    creature,
    spell,
    source: spell,
    class: className,
    feat,
    metamagic: feat,
    armor: among(ARMORS, SHIELDS),
    check: (id) => entry(WORDS[lang].check, id) ?? words.distraction(id),
    item(id, who) {
      const owners = state.creatures.filter((owner) => who === undefined || owner.id === who);
      const [item, rival] = owners.flatMap(({ sheet }) => sheet.items?.filter((owned) => owned.id === id) ?? []);
      if (!item) return id === 'arcane-pool' ? words.itemKind(id) : id;
      // Two creatures may each have a "wand", and the other's name would mislead.
      if (!rival) return itemName(item);
      return rival.kind === item.kind && item.kind !== 'counter' ? words.itemKind(item.kind) : id;
    },
    option: (kind, id) =>
      proper(
        spells?.options?.(kind).find((option) => option.id === id),
        id,
      ),
    version: (of, id) =>
      proper(
        ofKind(spellIn(state, spells, of)?.mechanics, 'version').find((version) => version.id === id),
        id,
      ),
    counter: (source) =>
      UNITS[lang].typeset(
        lastOf(spellIn(state, spells, source)?.mechanics, 'counter')?.unit[lang] ?? lower(words.check('counter')),
      ),
    bearer: (on) => ('who' in on ? creature(on.who) : on.area),
  };
  // Several times quicker than a spread, and a long scenario makes one for each step.
  return Object.assign({}, words, own);
}
