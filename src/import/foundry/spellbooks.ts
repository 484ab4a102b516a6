import { CLASSES } from '../../rules/data/classes.ts';
import { findClass } from '../names/classes.ts';
import type { ListedSpell, SpellLike, SpellList } from '../parsed.ts';
import { casterLevelIn, numberIn } from '../phrases.ts';
import { at, isObjectOrList, numberAt, textAt } from '../tree.ts';
import { type ActorItem, type Figures, hasTag, levelOf } from './figures.ts';

type Totals = Pick<SpellList, 'casterLevel' | 'concentration'>;

interface Book {
  readonly key: string;
  readonly settings: unknown;
  readonly owner: ActorItem | undefined;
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
    const owner = items.find((item) => tag !== '' && item.type === 'class' && hasTag(item, tag));
    return { key, settings, owner, spells: spells.filter((spell) => keyOf(spell) === key) };
  });
}

/** Stored totals first, then those that a stat block converter left in the notes, then the sum of the inputs. */
function totalsOf({ key, settings, owner }: Book, figures: Figures): Totals {
  const casting = CLASSES[findClass(owner?.name ?? '') ?? ''];
  const bonus =
    figures.formula(textAt(settings, 'cl.formula')) +
    figures.formula(textAt(settings, 'cl.autoSpellLevelCalculationFormula')) +
    figures.changes('cl', `cl.book.${key}`, `book.${key}.cl`);
  // A paladin's −3 is written in the formula, or else left to the system.
  const offset = /-\s*3/.test(textAt(settings, 'cl.formula')) ? 0 : (casting?.casterLevelOffset ?? 0);
  const summed = (owner ? levelOf(owner) : figures.hitDice) + bonus + offset;
  const stated = numberAt(settings, 'cl.total') || casterLevelIn(textAt(settings, 'clNotes'));
  const casterLevel = stated ?? summed;

  const extra =
    figures.formula(textAt(settings, 'concentrationFormula')) +
    figures.changes('concentration', `concn.${key}`, `book.${key}.concentration`) +
    (numberAt(settings, 'concentration') ?? 0);
  const ability = textAt(settings, 'ability') || casting?.ability || 'cha';
  // With nothing added, the rules give the figure, and count the traits and prestige levels that the sheet only names.
  const isPlain = extra === 0 && ability === casting?.ability;
  return {
    casterLevel:
      stated === undefined && casting && summed === levelOf(owner as ActorItem) + (casting.casterLevelOffset ?? 0)
        ? undefined
        : casterLevel,
    concentration:
      numberAt(settings, 'concentration.total') ??
      numberIn(textAt(settings, 'concentrationNotes'), /statblock was ([-+]?\d+)/i) ??
      (isPlain ? undefined : casterLevel + figures.modifier(ability) + extra),
  };
}

function preparedCount({ data }: ActorItem): number {
  return numberAt(data, 'preparation.max') ?? numberAt(data, 'preparation.maxAmount') ?? 0;
}

function listed(spell: ActorItem): ListedSpell {
  return {
    text: spell.name,
    level: numberAt(spell.data, 'level') ?? 1,
    copies: preparedCount(spell) || (at(spell.data, 'atWill') === true ? 1 : 0),
    special: at(spell.data, 'domain') === true,
  };
}

export function readSpellbooks(
  data: unknown,
  items: readonly ActorItem[],
  figures: Figures,
): { lists: SpellList[]; spellLikes: SpellLike[] } {
  const lists: SpellList[] = [];
  const spellLikes: SpellLike[] = [];
  for (const book of booksOf(data, items)) {
    const inUse = book.owner && at(book.settings, 'inUse') !== false;
    if (book.spells.length === 0 && !inUse) continue;
    const totals = totalsOf(book, figures);
    if (book.key === 'spelllike' && !CLASSES[findClass(book.owner?.name ?? '') ?? '']) {
      const usesOf = (spell: ActorItem): number | undefined =>
        at(spell.data, 'atWill') === true ? undefined : preparedCount(spell) || 1;
      spellLikes.push(...book.spells.map((spell) => ({ ...totals, text: spell.name, uses: usesOf(spell) })));
    } else {
      const heading =
        book.owner?.name ?? ['altName', 'name', 'class'].map((field) => textAt(book.settings, field)).join(' ');
      lists.push({ heading, ...totals, perDay: {}, spells: book.spells.map(listed) });
    }
  }
  return { lists, spellLikes };
}
