import type { Table as Game, SheetInput, StepInput } from '../src/index.ts';
import { builtLibrary, race, report } from './measure.ts';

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

const { early, late } = race({ early: replaying(after(60)), late: replaying(after(120_000)) }, 6000);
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
);
for (const [label, time] of Object.entries(times)) report(label, `${(time / 1000).toFixed(3)} ms`);
