import type { Caster, PreparedSpell, StepInput } from '../../../engine/index.ts';
import {
  type Creature,
  creatureOf,
  entryOf,
  holds,
  openSlots,
  type Pool,
  type Slots,
  type SlotUse,
  type State,
  slotsOf,
} from '../../../engine/index.ts';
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

const NO_PLAN: Plan = { added: [], givenUp: [] };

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

export function stepOf(creature: Creature, caster: Caster, plan: Plan): StepInput {
  const discard = keepPlan(slotsOf(creature, caster.id), plan)?.givenUp.map(({ entry }) => entry) ?? [];
  return { do: 'prepare', who: creature.id, as: caster.id, spells: plan.added, ...(discard.length > 0 && { discard }) };
}

/** The slots as the plan would leave them, or why it cannot be. */
export function tryPlan(basis: Basis, creature: Creature, caster: Caster, plan: Plan): readonly SlotUse[] | string {
  if (plan.added.length + plan.givenUp.length === 0) return slotsOf(creature, caster.id).uses;
  const { state, problem } = preview(basis, [stepOf(creature, caster, plan)]);
  return problem ?? slotsOf(creatureOf(state, creature.id), caster.id).uses;
}

/** The part of a plan that the rules allow, and the additions that they do not. */
function fitting(basis: Basis, creature: Creature, caster: Caster, plan: Plan): { plan: Plan; unfit: PreparedSpell[] } {
  const fits = (added: readonly PreparedSpell[]): boolean =>
    typeof tryPlan(basis, creature, caster, { ...plan, added }) !== 'string';
  if (fits(plan.added)) return { plan, unfit: [] };
  const added: PreparedSpell[] = [];
  const unfit: PreparedSpell[] = [];
  for (const entry of plan.added) (fits([...added, entry]) ? added : unfit).push(entry);
  return { plan: { ...plan, added }, unfit };
}

/** A plan as it is kept. Slots move, so what is given up goes by what it holds as well as by its place. */
export interface KeptPlan {
  readonly added: readonly PreparedSpell[];
  readonly givenUp: readonly { readonly index: number; readonly entry: PreparedSpell }[];
}

export function keepPlan({ uses }: Slots, { added, givenUp }: Plan): KeptPlan | undefined {
  const copies = uses.flatMap((use, index) =>
    use.copy && givenUp.includes(index) ? { index, entry: exactly(entryOf(use, use.copy)) } : [],
  );
  return added.length + copies.length > 0 ? { added, givenUp: copies } : undefined;
}

/** A kept plan on the slots as they are now, and the entries of it that no longer apply. */
export function resumePlan(
  basis: Basis,
  creature: Creature,
  caster: Caster,
  kept: KeptPlan | undefined,
): { plan: Plan; unfit: PreparedSpell[] } {
  if (!kept) return { plan: NO_PLAN, unfit: [] };
  const { uses, firstPreparation } = slotsOf(creature, caster.id);
  const givenUp: number[] = [];
  const gone: PreparedSpell[] = [];
  for (const { index, entry } of kept.givenUp) {
    const place = [index, ...uses.keys()].find((at) => {
      const use = uses[at];
      return firstPreparation && use && use.spentAt === undefined && holds(use, entry) && !givenUp.includes(at);
    });
    if (place === undefined) gone.push(entry);
    else givenUp.push(place);
  }
  const { plan, unfit } = fitting(basis, creature, caster, { added: kept.added, givenUp });
  return { plan, unfit: [...gone, ...unfit] };
}

/** What yesterday's list has that the slots now lack, and the part of it that the rules no longer allow. */
export function fromYesterday(
  basis: Basis,
  creature: Creature,
  caster: Caster,
): { plan: Plan; unfit: PreparedSpell[] } {
  const { uses, yesterday } = slotsOf(creature, caster.id);
  const unmatched = [...uses];
  const added = yesterday.filter((entry) => {
    const index = unmatched.findIndex((use) => holds(use, exactly(entry)));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
  return fitting(basis, creature, caster, { added, givenUp: [] });
}
