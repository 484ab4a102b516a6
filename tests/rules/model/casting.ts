/** The order of a casting, from its refusals to its casting check. */
import { interrupt, pass } from './clock.ts';
import { type Distraction, distractionDc, type Facts, factsOf, isArcane, isSpontaneous, modifier } from './facts.ts';
import { castingCheck, recalls, tire } from './slotless.ts';
import { accessRefusal, levelsOf, lowestCasterLevel, payment, preparedLevel, spend } from './slots.ts';
import {
  type Caster,
  type Casting,
  type CastStep,
  type ClassSheet,
  isOpposed,
  lowestLevel,
  refused,
  type World,
} from './world.ts';

const has = (step: CastStep, feat: string) => step.metamagic?.includes(`${feat}-spell`) ?? false;
const speaks = (of: ClassSheet, facts: Facts, step: CastStep) =>
  of.class === 'bard' || (facts.components.includes('V') && !has(step, 'silent'));
const gestures = (facts: Facts, step: CastStep) => facts.components.includes('S') && !has(step, 'still');

function timeOf(world: World, of: ClassSheet, { time }: Facts, step: CastStep, effectiveLevel: number) {
  const rounds = typeof time === 'number' ? time : 0;
  const long = (castingRounds: number) => ({ action: 'long', castingRounds });
  if (step.extend) return long(Math.max(1, rounds) * Math.max(2, effectiveLevel) ** step.extend);
  if (has(step, 'quicken')) return { action: 'swift', castingRounds: 0 };
  const slower = !world.slotless && step.metamagic && (isSpontaneous(of.class) || step.sacrifice);
  if (rounds > 0) return long(slower ? rounds + 1 : rounds);
  return { action: slower && time === 'standard' ? 'full-round' : time, castingRounds: 0 };
}

function lacksComponent({ conditions, sheet }: Caster, of: ClassSheet, facts: Facts, step: CastStep): boolean {
  const pinned = step.distractions?.some(({ kind }) => kind === 'pinned');
  if (speaks(of, facts, step) && conditions.includes('silenced')) return true;
  if (gestures(facts, step) && (pinned || conditions.includes('bound'))) return true;
  const material = facts.components.includes('M') || (facts.components.includes('m') && isArcane(of.class));
  return Boolean(pinned) && material && sheet.classes.every((one) => one.class !== 'sorcerer');
}

/** A casting that the class can begin, or the reason that it cannot. */
function attempt(world: World, caster: Caster, of: ClassSheet, step: CastStep) {
  const facts = factsOf(step.spell);
  let base = lowestLevel(of, facts);
  const free = world.slotless || step.bondedObject;
  const use = free ? undefined : payment(caster, of, step, levelsOf(preparedLevel(of, facts), step).effectiveLevel);
  if (typeof use === 'object') base = preparedLevel(of, facts, use.special);
  const { level, effectiveLevel } = levelsOf(base, step);
  const access = accessRefusal(world, caster, of, base, step);
  if (access) return step.sacrifice ? '' : access;
  if (step.bondedObject && (!of.bondedObject || step.metamagic || isOpposed(of, facts))) return '';
  if (step.bondedObject && caster.bondUsed) return 'already-used';
  if (has(step, 'quicken') && (step.extend || (typeof facts.time === 'number' && facts.time > 1))) return '';
  if (has(step, 'silent') && of.class === 'bard') return '';
  if (typeof use === 'string') return use;
  const own = caster.casterLevel(of);
  const { casterLevel = own } = step;
  if (casterLevel > own || casterLevel < Math.min(own, lowestCasterLevel(of, level)))
    return 'caster-level-out-of-range';
  if (lacksComponent(caster, of, facts, step)) return 'missing-component';
  if (step.take10 && (step.threatened || step.distractions?.length)) return 'cannot-take-10';
  const saveDc = 10 + level + modifier(caster.score(of));
  const spell = {
    id: facts.id,
    level,
    effectiveLevel,
    casterLevel,
    saveDc,
    ...timeOf(world, of, facts, step, effectiveLevel),
  };
  const casting: Casting = {
    step,
    of,
    facts,
    level,
    effectiveLevel,
    ends: world.clock + spell.castingRounds,
    checked: new Set(),
    distracted: false,
  };
  return { spell, use, casting };
}

function lose(world: World, caster: Caster, casting: Casting, outcome: string) {
  caster.casting = undefined;
  if (world.slotless && world.rulings.lostSpellsTire) tire(world, caster, casting);
  return { outcome };
}

export function disturb(world: World, caster: Caster, distractions: Distraction[] = []) {
  const { casting } = caster;
  if (!casting) return refused();
  for (const one of distractions) {
    casting.distracted = true;
    const standing = `${one.kind} ${one.dc}`;
    if (one.damage === 0 || casting.checked.has(standing)) continue;
    if (one.damage === undefined && one.kind !== 'spell') casting.checked.add(standing);
    const trained =
      caster.sheet.feats.includes('combat-casting') && ['defensive', 'grappled', 'pinned'].includes(one.kind);
    const bonus = caster.concentration(casting.of) + (trained ? 4 : 0) - Math.floor(caster.tiredness());
    if (!world.d20(one.kind, distractionDc(one, casting.effectiveLevel), bonus))
      return lose(world, caster, casting, 'disrupted');
  }
  return { outcome: 'passed' };
}

export function begin(world: World, caster: Caster, step: CastStep) {
  if (caster.casting) return refused();
  const tries = caster.sheet.classes
    .filter((of) => (step.as ?? of.class) === of.class)
    .map((of) => attempt(world, caster, of, step));
  const way = tries.find((one) => typeof one === 'object');
  if (!way) return refused(tries.length === 1 ? String(tries[0]) : undefined);
  const { spell, use, casting } = way;
  if (world.slotless && casting.of.class === 'wizard' && !recalls(world, caster, casting))
    return { outcome: 'forgotten', spell };
  interrupt(caster);
  if (use) spend(world, caster, use);
  if (step.bondedObject) caster.bondUsed = true;
  caster.casting = casting;
  return { outcome: disturb(world, caster, step.distractions).outcome === 'passed' ? 'begun' : 'disrupted', spell };
}

function armorFailure({ sheet: { armor, shield } }: Caster, { of, facts, step }: Casting): number {
  if (!isArcane(of.class) || !gestures(facts, step)) return 0;
  if (of.class === 'bard') return armor && armor.weight !== 'light' ? armor.spellFailure : 0;
  return (armor?.spellFailure ?? 0) + (shield?.spellFailure ?? 0);
}

export function complete(world: World, caster: Caster) {
  const { casting } = caster;
  if (!casting) return refused();
  pass(world, Math.max(0, casting.ends - world.clock));
  const deaf = caster.conditions.includes('deafened') && speaks(casting.of, casting.facts, casting.step);
  if (!world.d100('armor', armorFailure(caster, casting)) || !world.d100('deafness', deaf ? 20 : 0))
    return lose(world, caster, casting, 'spoiled');
  caster.casting = undefined;
  if (!world.slotless) return { outcome: 'cast' };
  const outcome = castingCheck(world, caster, casting);
  if (outcome !== 'fizzled') tire(world, caster, casting);
  return { outcome };
}
