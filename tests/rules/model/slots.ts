/** What may be cast (S1, S7, V1, V10), and preparing and spending (S2). */
import { type Facts, factsOf, firstLevel, isLate, isSpontaneous, METAMAGIC } from './facts.ts';
import {
  type Caster,
  type CastStep,
  type Choice,
  type ClassSheet,
  domainLevels,
  highestLevel,
  isConvertible,
  isOpposed,
  listLevel,
  lowestLevel,
  refused,
  type Use,
  type World,
} from './world.ts';

export function levelsOf(base: number, { metamagic = [], heightenTo }: Choice) {
  const level = heightenTo ?? base;
  return { level, effectiveLevel: metamagic.reduce((sum, id) => sum + (METAMAGIC[id] ?? 0), level) };
}

export function accessRefusal(world: World, caster: Caster, of: ClassSheet, base: number, choice: Choice) {
  const { level, effectiveLevel } = levelsOf(base, choice);
  if (base === Infinity) return 'not-known';
  if (firstLevel(of.class, level) > of.level) return 'level-too-high';
  if (caster.score(of) < 10 + level) return 'ability-too-low';
  if (choice.metamagic?.some((id) => !caster.sheet.feats.includes(id))) return 'missing-feat';
  const within = world.slotless && world.rulings.metamagicWithinClassLevel;
  if (effectiveLevel > (within ? highestLevel(of) : 9)) return 'metamagic-too-high';
  return undefined;
}

export const lowestCasterLevel = (of: ClassSheet, level: number) =>
  firstLevel(of.class, level) - (isLate(of.class) ? 3 : 0);

function openSlots(caster: Caster, of: ClassSheet, slot: number, special = false): number {
  const hasSpecial = (of.school || of.domains) && slot >= 1 && slot <= highestLevel(of);
  const taken = caster.uses.filter((use) => use.class === of.class && use.slot === slot && !use.special === !special);
  return taken.reduce((left, use) => left - use.count, special ? Number(Boolean(hasSpecial)) : caster.slots(of, slot));
}

/** A domain slot holds a spell at its domain's level, any other slot at the class list's. */
export function preparedLevel(of: ClassSheet, facts: Facts, special = false): number {
  if (lowestLevel(of, facts) === Infinity) return Infinity;
  return special && of.domains ? Math.min(...domainLevels(of, facts)) : (listLevel(of, facts) ?? Infinity);
}

export function prepare(world: World, caster: Caster, of: ClassSheet, copies: Choice[]) {
  const before = [...caster.uses];
  for (const copy of copies) {
    const facts = factsOf(copy.spell);
    const base = preparedLevel(of, facts, copy.special);
    const { effectiveLevel } = levelsOf(base, copy);
    const { slotLevel: slot = effectiveLevel, special } = copy;
    const count = isOpposed(of, facts) ? 2 : 1;
    const misfit = special && !of.domains && of.school !== facts.school;
    const access = accessRefusal(world, caster, of, base, copy);
    if (access || misfit || slot < effectiveLevel || openSlots(caster, of, slot, special) < count) {
      caster.uses = before;
      return refused(special || copies.length > 1 || base === Infinity ? undefined : (access ?? 'no-slot'));
    }
    caster.uses.push({ class: of.class, slot, count, special, copy });
  }
  return { outcome: 'done' };
}

const version = ({ spell, metamagic = [], heightenTo }: Choice) => `${spell} ${[...metamagic].sort()} ${heightenTo}`;

/** The slots that would pay for a casting, or the reason that none can, which is empty where the texts name none. */
export function payment(caster: Caster, of: ClassSheet, step: CastStep, effectiveLevel: number): Use | string {
  if (isSpontaneous(of.class)) {
    const slot = step.slotLevel ?? effectiveLevel;
    const open = slot === 0 || openSlots(caster, of, slot) > 0;
    return slot >= effectiveLevel && open ? { class: of.class, slot, count: 1 } : 'no-slot';
  }
  const copies = caster.uses.filter((use) => use.class === of.class && use.copy).sort((a, b) => a.slot - b.slot);
  if (!step.sacrifice) return copies.find(({ copy }) => copy && version(copy) === version(step)) ?? 'not-prepared';
  const traded = copies.find(
    ({ copy, special, slot }) => copy?.spell === step.sacrifice && !special && slot >= effectiveLevel,
  );
  return (isConvertible(of, factsOf(step.spell)) && traded) || '';
}

export function spend(world: World, caster: Caster, use: Use): void {
  if (use.slot === 0) return;
  caster.uses = [...caster.uses.filter((other) => other !== use), { ...use, copy: undefined, at: world.clock }];
}
