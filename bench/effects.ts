import type { Table as Game, SheetInput, StepInput } from '../src/index.ts';
import { builtLibrary, cpuTime, race, report } from './measure.ts';

const { createTable, Table } = await builtLibrary();

const cleric: SheetInput = { id: 'cleric', abilities: { wis: 30 }, classes: [{ class: 'cleric', level: 20 }] };
const BUFFS = ['bless', 'shield-of-faith', 'bulls-strength', 'prayer'];

/** Buffs, a status, and a wait that lets them and the fatigue run out; every tenth wait is a day. */
function stepAt(index: number): StepInput {
  const buff = BUFFS[index % 6];
  if (buff) return { do: 'cast', who: 'cleric', spell: buff, targets: ['fighter'] };
  if (index % 6 === 4) return { do: 'status', who: 'fighter' };
  return index % 60 === 59 ? { do: 'wait', days: 1 } : { do: 'wait', hours: 1 };
}

function after(steps: number): Game {
  const table = createTable({ rules: 'slotless', seed: 1, creatures: [cleric, { id: 'fighter' }] });
  for (let index = 0; index < steps; index++) table.play(stepAt(index));
  return table;
}

/** Plays the same 600 steps again and again from where the table stands. */
function replaying(start: Game): (index: number) => unknown {
  let table = start;
  return (index) => {
    if (index % 600 === 0) table = new Table(start.state, { spells: start.spells, seed: 1 });
    return table.play(stepAt(index));
  };
}

const { early, late } = race({ early: replaying(after(60)), late: replaying(after(120_000)) }, 6000, cpuTime);
console.log('A step, early and late in a campaign');
report('after 60 steps', `${early.toFixed(1)} µs`);
report('after 120,000 steps', `${late.toFixed(1)} µs, ${(late / early).toFixed(2)} times as long`, {
  text: 'the same, within 20%',
  met: late < 1.2 * early,
});

const ids = Array.from({ length: 50 }, (_, index) => `creature-${index}`);
const crowd = createTable({ rules: 'slotless', seed: 1, creatures: [cleric, ...ids.map((id) => ({ id }))] });
for (let effect = 0; effect < 20; effect++) {
  const type = (['morale', 'luck', 'dodge', 'untyped'] as const)[effect % 4];
  const bonuses = (['attack', 'ac', 'will'] as const).map((to) => ({ to, type, value: 1 + (effect % 3) }));
  crowd.play({
    do: 'effect',
    targets: ids,
    source: `effect ${effect}`,
    bonuses,
    rounds: 100 + effect,
    casterLevel: 1 + effect,
  });
}
const decide = (step: StepInput) => (): unknown => crowd.decide(step);
console.log('A table of 50 creatures with 20 effects each');
const times = race(
  {
    'the status of one': decide({ do: 'status', who: 'creature-25' }),
    'a round passes': decide({ do: 'wait', rounds: 1 }),
    'all 1,000 effects expire': decide({ do: 'wait', hours: 1 }),
    'bless on all 50': decide({ do: 'cast', who: 'cleric', spell: 'bless', targets: ids }),
    'flame strike on all 50': decide({ do: 'cast', who: 'cleric', spell: 'flame-strike', targets: ids }),
    'greater dispel magic on the whole area': decide({
      do: 'cast',
      who: 'cleric',
      spell: 'greater-dispel-magic',
      targets: ids,
      areaDispel: true,
    }),
  },
  50,
  cpuTime,
);
for (const [label, time] of Object.entries(times)) report(label, `${(time / 1000).toFixed(3)} ms`);

/** 30 creatures with 200 effects: each burns every round, and two in three save against a hold as their turn begins. */
function battle(): Game {
  const fighters = ids.slice(0, 30);
  const table = createTable({
    rules: 'standard',
    seed: 1,
    creatures: fighters.map((id) => ({ id, hp: 5000, type: 'humanoid', saves: { will: -10 } })),
  });
  table.play({ do: 'initiative', order: fighters });
  for (const [index, id] of fighters.entries()) {
    const spells = ['bless', 'shield-of-faith', 'bulls-strength', 'haste', 'heroism', 'acid-arrow'];
    for (const spell of index < 20 ? [...spells, 'hold-person'] : spells) {
      table.play({ do: 'receive', spell, casterLevel: 18, targets: [id] });
    }
  }
  return table;
}

const fight = battle();
const turns = [fight.state];
for (let turn = 0; turn < 30; turn++)
  turns.push(new Table(turns.at(-1) ?? fight.state, { spells: fight.spells, seed: 1 }).decide({ do: 'next' }).state);
const from = (turn: number, step: StepInput): unknown =>
  new Table(turns[turn] ?? fight.state, { spells: fight.spells, seed: 1 }).play(step);
const nexts = race(
  {
    'a `next`, on average over a round': (index) => from(index % 30, { do: 'next' }),
    'the `next` at which all 30 burn': () => from(29, { do: 'next' }),
  },
  60,
  cpuTime,
);
console.log(`A fight of 30 creatures with ${fight.state.creatures.flatMap(({ effects }) => effects).length} effects`);
for (const [label, time] of Object.entries(nexts))
  report(label, `${(time / 1000).toFixed(3)} ms`, { text: 'under 5 ms', met: time < 5000 });
const { year } = race({ year: () => from(0, { do: 'wait', days: 365 }) }, 5, cpuTime);
report('a year passes, and each burns for 6 more rounds', `${(year / 1000).toFixed(1)} ms`);
