/** Draws a step, plays it on the model, and returns it with the result that the rules give. */
import type { Chance } from '../chance.ts';
import { begin, complete, disturb } from './casting.ts';
import { keepWatch, pass, sleep, wake } from './clock.ts';
import { DAY, type Distraction, HOUR, isSpontaneous, METAMAGIC, PLAIN_DISTRACTIONS, SPELLS } from './facts.ts';
import { borrow } from './slotless.ts';
import { prepare } from './slots.ts';
import {
  type Caster,
  type CastStep,
  type Choice,
  type ClassSheet,
  highestLevel,
  isConvertible,
  lowestLevel,
  refused,
  type World,
} from './world.ts';

type Move = [step: object, result: object];
const DONE = { outcome: 'done' };

function distractions(chance: Chance): Distraction[] {
  return Array.from({ length: chance.between(1, 2) }, () =>
    chance.one([
      { kind: chance.one(PLAIN_DISTRACTIONS) },
      { kind: chance.one(PLAIN_DISTRACTIONS) },
      { kind: chance.one(['injury', 'continuous-damage']), damage: chance.between(0, 12) },
      { kind: chance.one(['spell', 'other']), dc: chance.between(10, 20) },
      { kind: chance.one(['grappled', 'pinned']), cmb: 7 },
    ]),
  );
}

function choice(chance: Chance, of: ClassSheet): Choice {
  const within = SPELLS.filter((facts) => lowestLevel(of, facts) <= highestLevel(of));
  const facts = chance.one(within.length > 0 && chance.of(0.9) ? within : SPELLS);
  if (chance.of(0.75)) return { spell: facts.id };
  const barred = (id: string) =>
    (id === 'quicken-spell' && facts.time !== 'standard' && facts.time !== 1) ||
    (id === 'silent-spell' && of.class === 'bard');
  const metamagic = chance.some(
    Object.keys(METAMAGIC).filter((id) => !barred(id)),
    chance.between(1, 2),
  );
  const heightenTo = Math.max(...Object.values(facts.levels)) + chance.between(1, 2);
  if (!metamagic.includes('heighten-spell')) return { spell: facts.id, metamagic };
  return heightenTo > 9 ? { spell: facts.id } : { spell: facts.id, metamagic, heightenTo };
}

function castStep(chance: Chance, world: World, caster: Caster): CastStep {
  const of = chance.one(caster.sheet.classes);
  const copy = chance.one([
    undefined,
    ...caster.uses.filter((use) => use.class === of.class).flatMap((use) => use.copy ?? []),
  ]);
  const traded = SPELLS.filter((facts) => isConvertible(of, facts));
  const { spell, metamagic, heightenTo } = copy ?? choice(chance, of);
  const step: CastStep = { spell, metamagic, heightenTo };
  if (copy && traded.length > 0 && chance.of(0.3))
    Object.assign(step, {
      spell: chance.one(traded).id,
      sacrifice: copy.spell,
      heightenTo: undefined,
      metamagic: chance.of(0.3) ? ['extend-spell'] : undefined,
    });
  if (!world.slotless && isSpontaneous(of.class) && chance.of(0.2)) step.slotLevel = chance.between(1, 6);
  if (step.slotLevel || step.sacrifice || chance.of(0.6)) step.as = of.class;
  if (chance.of(0.1)) step.casterLevel = chance.between(1, 15);
  if (chance.of(0.25)) step.distractions = distractions(chance);
  if (chance.of(0.1)) step.threatened = true;
  if (of.bondedObject && chance.of(0.25)) step.bondedObject = true;
  if (world.slotless && chance.of(0.25)) step.take10 = true;
  if (world.slotless && chance.of(0.25)) step.extend = chance.between(1, caster.night ? 2 : 5);
  return step;
}

function castMove(chance: Chance, world: World, caster: Caster): Move {
  const who = caster.sheet.id;
  if (caster.casting) {
    if (chance.of(0.5)) return [{ do: 'complete', who }, complete(world, caster)];
    const met = distractions(chance).filter(({ kind }) => kind !== 'pinned');
    if (met.length > 0 && chance.of(0.8))
      return [{ do: 'disturb', who, distractions: met }, disturb(world, caster, met)];
    caster.casting = undefined;
    return [{ do: 'abandon', who }, DONE];
  }
  const step = castStep(chance, world, caster);
  const begun = begin(world, caster, step);
  if (chance.of(0.2)) return [{ do: 'begin', who, ...step }, begun];
  return [{ do: 'cast', who, ...step }, begun.outcome === 'begun' ? { ...begun, ...complete(world, caster) } : begun];
}

function prepareMove(chance: Chance, world: World, caster: Caster, of: ClassSheet): Move {
  const spells = Array.from({ length: chance.between(1, 2) }, () => ({
    ...choice(chance, of),
    ...(chance.of(0.15) && { slotLevel: chance.between(1, 6) }),
    ...(chance.of(0.2) && { special: true }),
  }));
  return [{ do: 'prepare', who: caster.sheet.id, as: of.class, spells }, prepare(world, caster, of, spells)];
}

function bookMove(chance: Chance, world: World, caster: Caster, of: ClassSheet): Move {
  const who = caster.sheet.id;
  if (caster.bookLostAt === undefined || chance.of(0.2)) {
    const spellbook = chance.of(0.3);
    caster.bookLostAt = spellbook ? undefined : (caster.bookLostAt ?? world.clock);
    return [{ do: 'set', who, spellbook }, DONE];
  }
  const [book, spells, readMagic] = [
    chance.one(['red', 'blue']),
    chance.some(SPELLS, 8).map(({ id }) => id),
    chance.of(0.5),
  ];
  return [{ do: 'borrow', who, book, spells, readMagic }, borrow(world, caster, of, book, spells, readMagic)];
}

function waitMove(chance: Chance, world: World): Move {
  const spans = [1, 10, 599, HOUR, HOUR, 3 * HOUR, 4 * HOUR, 8 * HOUR];
  const long = [15 * HOUR, 23 * HOUR, DAY, DAY + 9 * HOUR, 9 * DAY];
  const rounds = chance.one(world.casters.some(({ night }) => night) ? spans : [...spans, ...long]);
  pass(world, rounds);
  return [{ do: 'wait', rounds }, DONE];
}

function nightMove(chance: Chance, world: World, caster: Caster): Move {
  const { night } = caster;
  if (!night && chance.of(0.5) && world.casters.every((one) => !one.night && !one.casting)) {
    const hours = chance.between(1, 11);
    world.casters.forEach(sleep);
    pass(world, hours * HOUR);
    for (const one of world.casters) wake(world, one);
    return [{ do: 'rest', hours }, DONE];
  }
  const kind = night ? chance.one(['wake', night.onWatch ? 'resume' : 'interrupt']) : 'sleep';
  if (kind === 'sleep') sleep(caster);
  if (kind === 'wake') wake(world, caster);
  if (kind === 'interrupt') keepWatch(caster);
  if (kind === 'resume') caster.awake = 0;
  if (night) night.onWatch = kind === 'interrupt';
  return [{ do: kind, who: [caster.sheet.id] }, DONE];
}

export function move(chance: Chance, world: World): Move {
  const caster = chance.one(world.casters);
  const who = caster.sheet.id;
  const of = chance.one(caster.sheet.classes);
  if (chance.of(0.18)) return waitMove(chance, world);
  if (caster.casting) return castMove(chance, world, caster);
  if (chance.of(0.15)) return nightMove(chance, world, caster);
  if (chance.of(0.02)) return [{ do: 'complete', who }, refused()];
  if (chance.of(0.06)) {
    caster.conditions = chance.one([[], [], ['deafened'], ['silenced'], ['bound']]);
    caster.negativeLevels = chance.one([0, 0, 1, 3]);
    return [{ do: 'set', who, conditions: caster.conditions, negativeLevels: caster.negativeLevels }, DONE];
  }
  if (world.slotless && of.class === 'wizard' && !caster.night && chance.of(0.2))
    return bookMove(chance, world, caster, of);
  if (!world.slotless && !isSpontaneous(of.class) && !caster.night && chance.of(0.5))
    return prepareMove(chance, world, caster, of);
  return castMove(chance, world, caster);
}
