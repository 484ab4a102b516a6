import type { Caster } from '../../../rules/creature/casters.ts';
import type { PreparedSpell } from '../../../rules/schema/sheet.ts';
import type { StepInput } from '../../../rules/schema/steps.ts';
import { entryOf, holds, openSlots } from '../../../rules/standard/slots.ts';
import { type Creature, creatureOf, type Pool, type SlotUse, type State, slotsOf } from '../../../rules/state/state.ts';
import { SPELL_LEVELS } from '../options.ts';
import { type Basis, preview } from '../preview.ts';

/** The slots of one level and kind. */
export interface SlotGroup {
  readonly level: number;
  readonly pool: Pool;
  readonly open: number;
}

/** A preparation that is being thought over. `givenUp` holds indexes of the class's slot uses. */
export interface Plan {
  readonly added: readonly PreparedSpell[];
  readonly givenUp: readonly number[];
}

export const NO_PLAN: Plan = { added: [], givenUp: [] };

export function prepares({ rules }: State, caster: Caster): boolean {
  return rules === 'standard' && caster.rules.casting !== 'spontaneous';
}

export function slotGroups(caster: Caster, uses: readonly SlotUse[]): SlotGroup[] {
  const special: Pool[] = caster.school || caster.domains.length > 0 ? ['special'] : [];
  const pools: Pool[] = caster.rules.casting === 'flexible' ? ['list'] : ['class', ...special];
  return SPELL_LEVELS.flatMap((level) =>
    pools
      .filter((pool) => caster.slots[pool][level])
      .map((pool) => ({ level, pool, open: openSlots(caster, uses, pool, level) })),
  );
}

/** An entry that matches that very copy, and none with other metamagic or in another kind of slot. */
function exactly(entry: PreparedSpell): PreparedSpell {
  return { metamagic: [], special: false, ...entry };
}

export function stepOf(creature: Creature, caster: Caster, { added, givenUp }: Plan): StepInput {
  const discard = slotsOf(creature, caster.id).uses.flatMap((use, index) =>
    use.copy && givenUp.includes(index) ? exactly(entryOf(use, use.copy)) : [],
  );
  return { do: 'prepare', who: creature.id, as: caster.id, spells: added, ...(discard.length > 0 && { discard }) };
}

/** The slots as the plan would leave them, or why it cannot be. */
export function tryPlan(basis: Basis, creature: Creature, caster: Caster, plan: Plan): readonly SlotUse[] | string {
  if (plan.added.length + plan.givenUp.length === 0) return slotsOf(creature, caster.id).uses;
  const { state, problem } = preview(basis, [stepOf(creature, caster, plan)]);
  return problem ?? slotsOf(creatureOf(state, creature.id), caster.id).uses;
}

/** What yesterday's list has that the slots now lack, and the part of it that the rules no longer allow. */
export function fromYesterday(
  basis: Basis,
  creature: Creature,
  caster: Caster,
): { added: PreparedSpell[]; unfit: PreparedSpell[] } {
  const { uses, yesterday } = slotsOf(creature, caster.id);
  const unmatched = [...uses];
  const added = yesterday.filter((entry) => {
    const index = unmatched.findIndex((use) => holds(use, exactly(entry)));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
  if (typeof tryPlan(basis, creature, caster, { added, givenUp: [] }) !== 'string') return { added, unfit: [] };
  let { state } = basis;
  const unfit = added.filter((entry) => {
    const tried = preview({ ...basis, state }, [stepOf(creature, caster, { added: [entry], givenUp: [] })]);
    state = tried.state;
    return tried.problem !== undefined;
  });
  return { added: added.filter((entry) => !unfit.includes(entry)), unfit };
}
