import { findClass } from '../names/classes.ts';
import type { ListedSpell, SpellLike, SpellList } from '../parsed.ts';
import { casterLevelIn, saveDcIn, usesPerDayIn, withCount, withNotes } from '../phrases.ts';
import { listAt, numberAt, textAt } from '../tree.ts';

const DOMAIN_OR_SCHOOL = /^(?:domain|school|specialist)\b/i;

function listed(spell: unknown, prepared: boolean): ListedSpell {
  const text = textAt(spell, '@name');
  const { notes } = withNotes(text);
  const copies = prepared ? (withCount(text).count ?? 1) : 0;
  return {
    text,
    level: numberAt(spell, '@level'),
    copies,
    spent: textAt(spell, '@unlimited') !== 'yes' && (numberAt(spell, '@castsleft') ?? copies) < copies,
    special: prepared && (textAt(spell, '@class') === '' || notes.some((note) => DOMAIN_OR_SCHOOL.test(note))),
    saveDc: saveDcIn(`DC ${textAt(spell, '@dc')}`) || undefined,
  };
}

function emptyList(character: unknown, caster: unknown): SpellList {
  const heading = textAt(caster, '@name');
  const entry = listAt(character, 'classes.class').find(
    (own) => findClass(textAt(own, '@name')) === findClass(heading),
  );
  const slots = listAt(caster, 'spelllevel').flatMap((row) => {
    const [level, most] = [numberAt(row, '@level'), numberAt(row, '@maxcasts')];
    return level === undefined || most === undefined
      ? []
      : [{ level, most, left: most - (numberAt(row, '@used') ?? 0) }];
  });
  return {
    heading,
    casterLevel: numberAt(entry, '@casterlevel'),
    concentration: numberAt(entry, '@concentrationcheck'),
    baseSaveDc: numberAt(entry, '@basespelldc'),
    perDay: Object.fromEntries(slots.map(({ level, most }) => [level, most])),
    slotsLeft: Object.fromEntries(slots.map(({ level, left }) => [level, left])),
    spells: [],
  };
}

/** One list for each class that casts already. A spell in a domain or school slot names no class. */
export function readSpellLists(character: unknown): SpellList[] {
  const lists = listAt(character, 'spellclasses.spellclass')
    .filter((caster) => (numberAt(caster, '@maxspelllevel') ?? 0) >= 0)
    .map((caster) => emptyList(character, caster));
  const byClass = new Map(lists.map((list) => [findClass(list.heading), list]));
  const withSpecialSlots = byClass.get('cleric') ?? byClass.get('druid') ?? byClass.get('wizard') ?? lists[0];
  for (const group of ['spellsknown', 'spellsmemorized', 'spellbook']) {
    // Spent copies of earlier days pile up beyond the slots, so those still ready come first.
    const isSpent = (spell: unknown): number => Number(numberAt(spell, '@castsleft') === 0);
    for (const spell of listAt(character, `${group}.spell`).sort((a, b) => isSpent(a) - isSpent(b))) {
      const list = byClass.get(findClass(textAt(spell, '@class')) ?? '') ?? withSpecialSlots;
      list?.spells.push(listed(spell, group === 'spellsmemorized'));
    }
  }
  return lists;
}

export function readSpellLikes(character: unknown): SpellLike[] {
  return listAt(character, 'spelllike.special')
    .map((special) => textAt(special, '@name'))
    .filter((text) => !/^bonded object/i.test(text))
    .map((text) => ({ text, uses: usesPerDayIn(text), saveDc: saveDcIn(text), casterLevel: casterLevelIn(text) }));
}
