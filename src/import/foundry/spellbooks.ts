import {
  ABILITIES,
  type Ability,
  bonusSpells,
  type CastingClass,
  CLASSES,
  modifierOf,
  type School,
} from '../../engine/index.ts';
import { findClass } from '../names/classes.ts';
import type { ListedSpell, ParsedCreature, ParsedOption, SpellBonus, SpellLike, SpellList } from '../parsed.ts';
import { casterLevelIn, numberIn } from '../phrases.ts';
import { at, isObjectOrList, listAt, numberAt, textAt } from '../tree.ts';
import type { Report } from '../unread.ts';
import { type ActorItem, classNameOf, type Figures, hasTag, isActive, levelOf } from './figures.ts';

const SCHOOL_CODES: readonly (readonly [string, School])[] = [
  ['abj', 'abjuration'],
  ['con', 'conjuration'],
  ['div', 'divination'],
  ['enc', 'enchantment'],
  ['evo', 'evocation'],
  ['ill', 'illusion'],
  ['nec', 'necromancy'],
  ['trs', 'transmutation'],
  ['uni', 'universal'],
];
const SPELL_LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

interface Book {
  readonly key: string;
  readonly settings: unknown;
  readonly owner: ActorItem | undefined;
  readonly heading: string;
  readonly rules: CastingClass | undefined;
  /** The one that the file states, if it does. */
  readonly ability: Ability | undefined;
  readonly spells: readonly ActorItem[];
}

function booksOf(data: unknown, items: readonly ActorItem[]): Book[] {
  const stored = at(data, 'attributes.spells.spellbooks');
  const spells = items.filter((item) => item.type === 'spell');
  const keyOf = (spell: ActorItem): string => textAt(spell.data, 'spellbook') || 'primary';
  const keys = new Set([...Object.keys(isObjectOrList(stored) ? stored : {}), ...spells.map(keyOf)]);
  return [...keys].slice(0, 20).map((key) => {
    const settings = at(stored, key);
    const tag = textAt(settings, 'class');
    const classes = items.filter((item) => tag !== '' && item.type === 'class');
    // A translated class keeps its English tag in the book, even where it has lost its own.
    const owner =
      classes.find((item) => hasTag(item, tag)) ??
      classes.find((item) => findClass(item.name) === (findClass(tag) ?? ''));
    const heading = owner
      ? classNameOf(owner)
      : ['altName', 'name', 'class'].map((field) => textAt(settings, field)).join(' ');
    return {
      key,
      settings,
      owner,
      heading,
      rules: owner && CLASSES[findClass(heading) ?? ''],
      ability: ABILITIES.find((ability) => ability === textAt(settings, 'ability')),
      spells: spells.filter((spell) => keyOf(spell) === key),
    };
  });
}

function abilityOf({ ability, rules }: Book): Ability {
  return ability ?? rules?.ability ?? 'cha';
}

function hasOwnSlots({ settings }: Book): boolean {
  return at(settings, 'autoSpellLevelCalculation') === false;
}

/** Stored totals first, then those that a stat block converter left in the notes, then the sum of the inputs. */
function casterLevelOf(
  book: Book,
  figures: Figures,
  report: Report,
): { level: number; isUsual: boolean; classLevel?: number } {
  const { key, settings, owner, heading, rules } = book;
  const stated = numberAt(settings, 'cl.total') || casterLevelIn(textAt(settings, 'clNotes'));
  if (stated !== undefined) return { level: stated, isUsual: false };
  const formulas = [
    textAt(settings, 'cl.formula'),
    hasOwnSlots(book) ? '' : textAt(settings, 'cl.autoSpellLevelCalculationFormula'),
  ];
  const [bonus = 0, advance = 0] = formulas.map((formula) => figures.formula(formula, heading));
  const changes = figures.bonuses('cl', `cl.book.${key}`, `book.${key}.cl`).map(({ value }) => value);
  const base = numberAt(settings, 'cl.base') ?? 0;
  const own = owner ? levelOf(owner) : at(settings, 'class') === '' && (base || bonus) ? 0 : figures.hitDice;
  const shown = changes.reduce((sum, value) => sum + value, own + base + bonus + advance);
  // The system has no rule for a paladin's −3: it is written in the book, alone or in a sum, or else forgotten.
  const usualOffset = rules?.casterLevelOffset ?? 0;
  const isWritten = formulas.some((formula) => formula.includes('-')) || changes.includes(usualOffset);
  const level = shown + (isWritten ? 0 : usualOffset);
  if (level !== shown && level > 0) report('caster-level', heading, String(level));
  if (advance < 0 && usualOffset === 0) report('formula', `${heading}: ${formulas[1]}`);
  return {
    level,
    isUsual: rules !== undefined && level === own + usualOffset,
    classLevel: advance > 0 ? own + base + advance : undefined,
  };
}

function concentrationOf(book: Book, casterLevel: number, figures: Figures): number | undefined {
  const { key, settings, heading, rules } = book;
  const extra =
    figures.formula(textAt(settings, 'concentrationFormula'), heading, { cl: casterLevel }) +
    figures.changes('concentration', `concn.${key}`, `book.${key}.concentration`) +
    (numberAt(settings, 'concentration') ?? 0);
  return (
    numberAt(settings, 'concentration.total') ??
    numberIn(textAt(settings, 'concentrationNotes'), /statblock was ([-+]?\d+)/i) ??
    // With nothing added, the rules give the figure, and count the traits and prestige levels that the sheet only names.
    (extra === 0 && rules ? undefined : casterLevel + figures.modifier(abilityOf(book)) + extra)
  );
}

/** The slots that the book writes out, or what its formulas add to those of the class. */
function slotsOf(book: Book, figures: Figures, report: Report): Pick<SpellList, 'perDay' | 'extraSlots' | 'slotsLeft'> {
  const { settings, heading, rules } = book;
  const ablMod = figures.modifier(abilityOf(book));
  const formula = (path: string): number => figures.formula(textAt(settings, path), heading, { ablMod });
  const slotModifier = modifierOf(figures.score(abilityOf(book)) + formula('spellSlotAbilityBonusFormula'));
  const prepares = rules ? rules.casting === 'prepared' : textAt(settings, 'spellPreparationMode') === 'prepared';
  const byLevel = (count: (level: number, path: string) => number | undefined): Record<number, number> =>
    Object.fromEntries(
      SPELL_LEVELS.slice(prepares ? 0 : 1)
        .map((level) => [level, count(level, `spells.spell${level}`)])
        .filter(([, value]) => value !== undefined),
    );
  const slotsLeft = byLevel((_, path) => numberAt(settings, `${path}.value`));
  if ((numberAt(settings, 'domainSlotValue') ?? 1) > 1)
    report('formula', `${heading}: domainSlotValue ${textAt(settings, 'domainSlotValue')}`);
  if (hasOwnSlots(book)) {
    const addsBonus = at(settings, 'autoSpellLevels') !== false;
    const perDay = byLevel((level, path) => {
      const base = numberAt(settings, `${path}.base`);
      return base === undefined ? undefined : base + (addsBonus ? bonusSpells(slotModifier, level) : 0);
    });
    return { perDay, slotsLeft };
  }
  // A sheet has no place for more spells on an arcanist's list than her table gives.
  const listOffsets = [
    'preparedAllOffsetFormula',
    ...SPELL_LEVELS.map((level) => `spells.spell${level}.preparedOffsetFormula`),
  ];
  for (const path of rules?.casting === 'flexible' ? listOffsets : []) {
    if (formula(path) !== 0) report('formula', `${heading}: ${path} ${textAt(settings, path)}`);
  }
  const kind = prepares ? 'prepared' : 'castPerDay';
  const all = formula(`${kind}AllOffsetFormula`);
  const extraSlots = byLevel(
    (level, path) =>
      all + formula(`${path}.${kind}OffsetFormula`) + bonusSpells(slotModifier, level) - bonusSpells(ablMod, level),
  );
  return { perDay: {}, extraSlots, slotsLeft };
}

function levelOfSpell({ data }: ActorItem): number {
  return numberAt(data, 'level') ?? 1;
}

/** The book's save DC for a level, with what one spell adds to it. */
function saveDcOf(book: Book, cl: number, figures: Figures, spell?: ActorItem): number {
  const sl = spell ? levelOfSpell(spell) + (numberAt(spell.data, 'slOffset') ?? 0) : 0;
  const ablMod = figures.modifier(abilityOf(book));
  const own = { sl, cl, ablMod, 'class.level': book.owner ? levelOf(book.owner) : figures.hitDice };
  // Earlier versions have the save on the spell itself.
  const added =
    [...listAt(spell?.data, 'actions'), spell?.data].map((action) => textAt(action, 'save.dc')).find(Boolean) ?? '';
  const base = figures.formula(textAt(book.settings, 'baseDCFormula'), book.heading, own) || 10 + sl + ablMod;
  const offset = figures.formula(added, spell?.name, own);
  // A book that names no ability has Intelligence, and a stat block converter makes up for that on each spell.
  const madeUp = book.ability || !book.rules ? 0 : Math.max(0, ablMod - figures.modifier('int'));
  return base + offset - (offset >= madeUp ? madeUp : 0);
}

function preparedCount({ data }: ActorItem): number {
  return numberAt(data, 'preparation.max') ?? numberAt(data, 'preparation.maxAmount') ?? 0;
}

/** `value` is the copies left; for an arcanist, it is whether the spell is on today's list. */
function copiesOf(spell: ActorItem, { rules }: Book): Pick<ListedSpell, 'copies' | 'spent'> {
  const atWill = at(spell.data, 'atWill') === true;
  const most = preparedCount(spell);
  const value = numberAt(spell.data, 'preparation.value');
  if (rules?.casting === 'flexible') {
    return { copies: atWill || (value ?? at(spell.data, 'preparation.spontaneousPrepared') ?? most) ? 1 : 0 };
  }
  if (rules?.casting === 'spontaneous') return { copies: 0 };
  const left = value ?? numberAt(spell.data, 'preparation.preparedAmount') ?? most;
  return { copies: most || Number(atWill), spent: !atWill && left < most };
}

function listOf(book: Book, figures: Figures, report: Report): SpellList {
  const { level, isUsual, classLevel } = casterLevelOf(book, figures, report);
  const baseSaveDc = saveDcOf(book, level, figures);
  return {
    heading: book.heading,
    ability: book.ability,
    casterLevel: isUsual ? undefined : level,
    classLevel,
    concentration: concentrationOf(book, level, figures),
    baseSaveDc: book.rules && baseSaveDc,
    ...slotsOf(book, figures, report),
    spells: book.spells.map((spell) => ({
      text: spell.name,
      level: levelOfSpell(spell),
      ...copiesOf(spell, book),
      special: at(spell.data, 'domain') === true,
      adds: {
        saveDc: saveDcOf(book, level, figures, spell) - baseSaveDc - levelOfSpell(spell),
        casterLevel: numberAt(spell.data, 'clOffset') ?? 0,
      },
    })),
  };
}

function spellLikesOf(book: Book, figures: Figures, report: Report): SpellLike[] {
  const { level } = casterLevelOf(book, figures, report);
  const concentration = concentrationOf(book, level, figures);
  return book.spells.map((spell) => {
    const code = textAt(spell.data, 'school');
    return {
      text: spell.name,
      uses: at(spell.data, 'atWill') === true ? undefined : preparedCount(spell) || 1,
      spellLevel: numberAt(spell.data, 'level'),
      casterLevel: level + (numberAt(spell.data, 'clOffset') ?? 0) + figures.changes(`cl.school.${code}`),
      concentration,
      saveDc: saveDcOf(book, level, figures, spell) + figures.changes('dc') + figures.changes(`dc.school.${code}`),
    };
  });
}

function spellBonusesOf(figures: Figures): SpellBonus[] {
  return [
    ...figures.bonuses('dc').map((bonus): SpellBonus => ({ to: 'saveDc', ...bonus })),
    ...SCHOOL_CODES.flatMap(([code, school]) => [
      ...figures.bonuses(`dc.school.${code}`).map((bonus): SpellBonus => ({ to: 'saveDc', school, ...bonus })),
      ...figures.bonuses(`cl.school.${code}`).map((bonus): SpellBonus => ({ to: 'casterLevel', school, ...bonus })),
    ]),
  ];
}

/** A wizard's spell that takes two slots is of an opposed school. */
function opposedIn({ rules, spells }: Book): ParsedOption[] {
  const costly = rules?.school ? spells.filter((spell) => numberAt(spell.data, 'slotCost') === 2) : [];
  return SCHOOL_CODES.filter(([code]) => costly.some((spell) => textAt(spell.data, 'school') === code)).map(
    ([, text]) => ({ kind: 'opposed', text, tentative: true }),
  );
}

function reportHouseRules({ settings, heading, rules }: Book, wearsArmor: boolean, report: Report): void {
  if (at(settings, 'spellPoints.useSystem') === true) report('features', `${heading}: spellPoints`);
  const ignoresArmor = at(settings, 'arcaneSpellFailure') === false && rules?.magic === 'arcane' && !rules.armor;
  if (ignoresArmor && wearsArmor) report('features', `${heading}: arcaneSpellFailure = false`);
}

export function readSpellbooks(
  data: unknown,
  items: readonly ActorItem[],
  figures: Figures,
  report: Report,
): Pick<ParsedCreature, 'lists' | 'spellLikes' | 'bonuses' | 'options'> {
  const books = booksOf(data, items).filter(
    (book) => book.spells.length > 0 || (book.rules && at(book.settings, 'inUse') !== false),
  );
  const isSpellLike = (book: Book): boolean => book.key === 'spelllike' && !book.rules;
  const wearsArmor = items.some((item) => isActive(item) && numberAt(item.data, 'spellFailure'));
  for (const book of books) reportHouseRules(book, wearsArmor, report);
  return {
    lists: books.filter((book) => !isSpellLike(book)).map((book) => listOf(book, figures, report)),
    spellLikes: books.filter(isSpellLike).flatMap((book) => spellLikesOf(book, figures, report)),
    bonuses: spellBonusesOf(figures),
    options: books.flatMap(opposedIn),
  };
}
