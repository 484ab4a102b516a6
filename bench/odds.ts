import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { clearParserCache, PMF, parse } from '@yipe/dice';
import { mapped, mixed, sumOfDice } from '../src/engine/dice/distribution.ts';
import type { FieldsOf, Odds, SheetInput, StepInput } from '../src/index.ts';
import { builtLibrary, race, report } from './measure.ts';

const { approximate, catalogue, createTable, spellChances } = await builtLibrary();

const ms = (microseconds: number): string => `${(microseconds / 1000).toFixed(1)} ms`;

function caster(id: string, level: number, score: number, more: Partial<SheetInput> = {}): SheetInput {
  const [name = id] = id.split('-');
  return { id, abilities: { int: score, wis: score, cha: score }, classes: [{ class: name, level }], ...more };
}

function firstCall(job: () => unknown): number {
  const start = performance.now();
  job();
  return (performance.now() - start) * 1000;
}

function spellList(): void {
  const table = createTable({ rules: 'slotless', creatures: [caster('wizard', 20, 30)] });
  const known = catalogue.all().filter(({ levels }) => levels.wizard !== undefined);
  const list = (): unknown => spellChances(table.state, { who: 'wizard' }, known, catalogue);
  const times = { 'the first time in a process': firstCall(list), ...race({ afterwards: list }, 5) };
  console.log(`The first-attempt odds of a level 20 wizard's ${known.length} spells`);
  for (const [label, time] of Object.entries(times)) report(label, ms(time));
}

const armor = { armor: { weight: 'light', spellFailure: 15 } } as const;
const distractions = [{ kind: 'defensive' }] as const;
const party = [caster('wizard', 9, 16, armor), caster('sorcerer', 10, 20), caster('cleric', 13, 20)];
const cone = { who: 'wizard', spell: 'cone-of-cold' };
const fireball = { who: 'sorcerer', spell: 'fireball' };

function asking(step: StepInput, ...before: StepInput[]): () => unknown {
  const table = createTable({ rules: 'slotless', creatures: party });
  for (const earlier of before) table.play(earlier);
  return () => table.play(step);
}

function plans(): void {
  const plan = (of: FieldsOf<'plan'>['of'], withinRounds = 100): StepInput => ({ do: 'plan', of, withinRounds });
  const jobs = {
    'threatened, in armour': asking(plan({ ...cone, threatened: true })),
    'on the defensive, in armour': asking(plan({ ...cone, distractions })),
    'the same, with fatigue that clears in 50 rounds': asking(
      plan({ ...cone, distractions }),
      { do: 'correct', who: 'wizard', fatigue: 6 },
      { do: 'wait', rounds: 550 },
    ),
  };
  console.log('A plan over 100 rounds');
  for (const [label, time] of Object.entries(race(jobs, 1)))
    report(label, ms(time), { text: 'within 100 ms', met: time <= 100_000 });
  report('over a year instead, once', ms(firstCall(asking(plan({ ...cone, distractions }, 5_256_000)))));
}

function attempts(): void {
  const odds = (of: FieldsOf<'odds'>['of']): (() => unknown) => asking({ do: 'odds', of, attempts: 100 });
  const jobs = {
    'a cleric': odds({ who: 'cleric', spell: 'heal' }),
    'a sorcerer on the defensive': odds({ ...fireball, distractions }),
    'a wizard on the defensive, in armour': odds({ ...cone, distractions }),
    "fox's cunning on oneself": odds({ who: 'wizard', spell: 'foxs-cunning', targets: ['wizard'] }),
    'incantations of 25 rounds': odds({ ...cone, extend: 2 }),
    'incantations of 9 rounds, a sorcerer on the defensive': odds({ ...fireball, extend: 2, distractions }),
    'incantations of 625 rounds, through sleepless nights': odds({ ...cone, extend: 4, distractions }),
  };
  console.log('The distribution of successes over 100 attempts');
  for (const [label, time] of Object.entries(race(jobs, 1))) report(label, ms(time));
}

function landings(): void {
  const orcs = Array.from(
    { length: 10 },
    (_, index): SheetInput => ({
      id: `orc-${index}`,
      hp: 20 + 3 * index,
      ac: { touch: 11 },
      resist: { fire: index % 2 ? 5 : 0 },
    }),
  );
  const table = createTable({ rules: 'slotless', creatures: [caster('wizard', 11, 22, { baseAttack: 5 }), ...orcs] });
  const odds = (spell: string, count: number) => (): unknown =>
    table.play({ do: 'odds', of: { who: 'wizard', spell, targets: orcs.slice(0, count).map(({ id }) => id) } });
  console.log('What each target takes, and how many drop');
  const jobs = { 'a fireball at ten': odds('fireball', 10), 'three scorching rays at two': odds('scorching-ray', 2) };
  for (const [label, time] of Object.entries(race(jobs, 3))) report(label, ms(time));
}

function damage(): void {
  // A save at +7 against DC 18 is made half of the time.
  const half = { ways: 1n, outOf: 2n };
  const ours = (): ReturnType<typeof mixed> => {
    const full = sumOfDice(40, 6);
    return mixed([
      [half, full],
      [half, mapped(full, (sum) => Math.floor(sum / 2))],
    ]);
  };
  const peer = (): PMF => {
    clearParserCache();
    PMF.clearCache();
    return parse('(d20 + 7 DC 18) * (40d6) save half');
  };
  const { ways, outOf } = ours();
  const theirs = peer();
  const gap = Math.max(...ways.map((some, amount) => Math.abs(approximate(`${some}/${outOf}`) - theirs.pAt(amount))));
  if (gap > 1e-9) throw new Error(`The two distributions differ by ${gap}`);
  const times = race({ ours, peer }, 50);
  const ratio = times.peer / times.ours;
  console.log('The damage of 40d6 with a save for half, with no cache');
  report('@yipe/dice, in floating point', `${times.peer.toFixed(0)} µs`);
  report('exact', `${times.ours.toFixed(0)} µs, ${ratio.toFixed(1)} times as fast`, {
    text: 'at least 2',
    met: ratio >= 2,
  });
}

const BY_LEVEL = [
  ...['magic-missile', 'scorching-ray', 'fireball', 'dimension-door', 'teleport', 'chain-lightning'],
  ...['greater-teleport', 'polar-ray', 'meteor-swarm'],
];

/** The peer takes a list of [bonus, DC, fatigue a spell, attempts], and prints the distribution of successes of each. */
function againstIcepool(ours: () => string, peer: (jobs: string) => string): void {
  const answers: (Odds & { spell: { level: number } })[] = JSON.parse(ours()).steps;
  const jobs = JSON.stringify(
    answers.map(({ stages, spell }) => {
      const { bonus, dc } = (stages.at(-1)?.check ?? {}) as { bonus?: number; dc?: number };
      return [bonus, dc, Math.ceil(spell.level / 3), 100];
    }),
  );
  let theirs = '';
  const times = race({ ours, peer: () => (theirs = peer(jobs)) }, 1);
  if (
    !isDeepStrictEqual(
      JSON.parse(theirs),
      answers.map(({ successes }) => successes),
    )
  )
    throw new Error('The fractions differ from those of icepool');
  const ratio = times.peer / times.ours;
  report('icepool, with the same fractions', `${ms(times.peer)}, ${ratio.toFixed(1)} times as long`, {
    text: 'at least 10',
    met: ratio >= 10,
  });
}

function wholeProcess(): void {
  const levels = Array.from({ length: 20 }, (_, below) => below + 1);
  const creatures = levels.map((level) => caster(`wizard-${level}`, level, 18 + 2 * Math.floor(level / 4)));
  const steps = levels.flatMap((level) =>
    BY_LEVEL.slice(0, Math.ceil(level / 2)).map((spell) => ({
      do: 'odds',
      of: { who: `wizard-${level}`, spell },
      attempts: 100,
    })),
  );
  const folder = mkdtempSync(join(tmpdir(), 'sortilege-'));
  const file = join(folder, 'odds.json');
  writeFileSync(file, JSON.stringify({ rules: 'slotless', creatures, steps }));
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const output = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { env, maxBuffer: 2 ** 26, encoding: 'utf8' });
  const ours = (): string => output(process.execPath, 'dist/cli/sortilege.js', 'run', file, '--json');
  try {
    const { run, bare } = race({ run: ours, bare: () => output(process.execPath, '-e', '0') }, 1);
    console.log(`${steps.length} distributions of 100 attempts, as one process`);
    report('sortilege run', `${ms(run)}, ${(run / bare).toFixed(1)} times node -e 0`);
    const script = process.env.ICEPOOL_ODDS;
    if (script) againstIcepool(ours, (jobs) => output('python3', script, jobs));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const measure of [spellList, plans, attempts, landings, damage, wholeProcess]) measure();
