import { saveDcTerms } from '../../rules/casting/class-power.ts';
import { FEATS } from '../../rules/data/feats.ts';
import { total } from '../../rules/result/terms.ts';
import type { Sheet } from '../../rules/schema/sheet.ts';
import type { Spell } from '../../rules/spell/spell.ts';
import { SCHOOLS } from '../../rules/vocabulary.ts';
import type { Derived } from './derived.ts';
import { type Found, levelsOf } from './known-spells.ts';

type Bonus = NonNullable<Sheet['bonuses']>[number];

/** For each spell, its printed save DC less the derived one. */
export type Gaps = Map<Spell, number>;

const ELEMENTS = ['acid', 'cold', 'electricity', 'fire'] as const;

export function gapsOf(found: readonly Found[], derived: Derived): Gaps {
  const gaps: Gaps = new Map();
  for (const { spell, saveDc, level } of found) {
    // In a higher slot or with metamagic, books disagree on which level the printed DC counts.
    const isPlain = Object.values(levelsOf(derived, spell)).includes(level);
    if (saveDc === undefined || spell.save.kind === 'none' || !isPlain || gaps.has(spell)) continue;
    gaps.set(spell, saveDc - total(saveDcTerms(derived.profile, derived.caster, spell, level)));
  }
  return gaps;
}

/** The school or element of a Spell Focus that names none: the one whose printed DCs are all too high. */
export function choiceShownBy(gaps: Gaps, feat: string): string | undefined {
  const rules = FEATS[feat];
  if (rules?.bonuses?.[0]?.to !== 'saveDc') return undefined;
  const shown = (rules.choice === 'school' ? SCHOOLS : ELEMENTS).map((choice) => {
    const own = [...gaps].filter(
      ([spell]) => spell.school === choice || spell.descriptors.some((word) => word === choice),
    );
    return { choice, count: own.every(([, gap]) => gap > 0) ? own.length : 0 };
  });
  const [best, next] = shown.sort((a, b) => b.count - a.count);
  return best && best.count > (next?.count ?? 0) ? best.choice : undefined;
}

/** The gap that at least two of these share, if it is that of most of them. */
function usualGap(gaps: readonly number[]): number {
  const middle = gaps.toSorted((a, b) => a - b)[gaps.length >> 1] ?? 0;
  const count = gaps.filter((gap) => gap === middle).length;
  return count >= 2 && count > gaps.length / 2 ? middle : 0;
}

/** The fewest bonuses that give every printed DC: for the class, then by school, then by spell. */
export function printedDcBonuses(gaps: Gaps, casterClass: string, source: string): Bonus[] {
  const left = new Map(gaps);
  const bonuses: Bonus[] = [];
  const add = (scope: Partial<Bonus>, spells: readonly Spell[], value: number): void => {
    if (value === 0) return;
    bonuses.push({ to: 'saveDc', value, source, class: casterClass, ...scope });
    for (const spell of spells) left.set(spell, (left.get(spell) ?? 0) - value);
  };
  const bySchool = SCHOOLS.map((school) => ({
    school,
    spells: [...left.keys()].filter((spell) => spell.school === school),
  }));
  const gapsIn = (spells: readonly Spell[]): number[] => spells.map((spell) => left.get(spell) ?? 0);
  // One favourite school must not pass for a bonus to all spells, so each school has one voice.
  add({}, [...left.keys()], usualGap(bySchool.flatMap(({ spells }) => gapsIn(spells).slice(0, 1))));
  for (const { school, spells } of bySchool) add({ school }, spells, usualGap(gapsIn(spells)));
  for (const [spell, gap] of left) add({ spell: spell.id }, [], gap);
  return bonuses;
}
