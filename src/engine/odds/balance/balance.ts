import { buildOf } from '../../creature/build.ts';
import type { Caster } from '../../creature/casters.ts';
import { fractionOf, isGreater } from '../../dice/fraction.ts';
import type { Sheet } from '../../schema/sheet.ts';
import { branchesOf, outcomeOf } from '../branches.ts';
import type { Progress } from '../result.ts';
import type { Balance, CasterBalance, ClassLevelBalance, SlotlessFigures, SpellLevelBalance, Study } from './result.ts';
import { slotlessFigures } from './slotless.ts';
import { standardFigures, standardPower, times } from './standard.ts';
import { NO_SPELLS, seat, type Trial, trialsOf } from './trial.ts';

export function casterIn(sheet: Sheet, classId: string): Caster {
  return buildOf(sheet).casters.find(({ id }) => id === classId) as Caster;
}

function isRefused({ state, cast }: Trial): boolean {
  return branchesOf(state, cast, NO_SPELLS).some((branch) => outcomeOf(branch) === 'refused');
}

function summaryOf(spells: readonly SpellLevelBalance[], set: number): ClassLevelBalance['slotless'][number] {
  const levels = spells.map(({ spellLevel, slotless }) => {
    const { day, calm } = slotless[set] as SlotlessFigures;
    return { spellLevel, power: times(day, spellLevel), atOnce: calm?.extend === 0 };
  });
  const best = levels.reduce((kept, level) => (isGreater(level.power, kept.power) ? level : kept));
  return {
    power: fractionOf(best.power),
    bestSpellLevel: best.spellLevel,
    unlimited: levels.findLast(({ atOnce }) => atOnce)?.spellLevel ?? 0,
  };
}

/** The slotless rules against the standard ones. Every figure comes from running the rules of play. */
export function balanceOf({ assumptions, rulings, subjects }: Study, progress?: Progress): Balance {
  const sets = rulings.map((set) => ({ set, figuresOf: slotlessFigures(assumptions) }));
  const total = subjects.reduce((count, { sheets }) => count + sheets.length, 0);
  let done = 0;

  function levelOf(sheet: Sheet, classId: string): ClassLevelBalance[] {
    const caster = casterIn(sheet, classId);
    const { classLevel, score, maxSpellLevel } = caster;
    const seated = seat(sheet);
    const spells: SpellLevelBalance[] = [];
    for (let spellLevel = 1; spellLevel <= maxSpellLevel; spellLevel++) {
      const trial = trialsOf(seated, caster, spellLevel, assumptions.favoured);
      if (isRefused(trial('slotless'))) break;
      spells.push({
        spellLevel,
        standard: standardFigures(trial('standard'), caster, spellLevel, assumptions),
        slotless: sets.map(({ set, figuresOf }) => figuresOf(trial('slotless', set))),
      });
    }
    progress?.(++done / total);
    if (spells.length === 0) return [];
    const standard = { power: standardPower(spells, assumptions) };
    return [
      { classLevel, score, maxSpellLevel, spells, standard, slotless: sets.map((_, set) => summaryOf(spells, set)) },
    ];
  }

  const casters = subjects.map(({ sheets, ...subject }): CasterBalance => {
    const { rules, school, domains } = casterIn(sheets[0] as Sheet, subject.class);
    const levels = sheets.flatMap((sheet) => levelOf(sheet, subject.class));
    return { ...subject, ability: rules.ability, ...(school && { school }), domains, levels };
  });
  return { assumptions, rulings, casters };
}
