/** The built command, as whole processes. CPU time is compared, since it suffers least from a busy machine. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { report } from './measure.ts';

const COMMAND = 'dist/cli/sortilege.js';
const folder = mkdtempSync(join(tmpdir(), 'sortilege-bench-'));
const probe = join(folder, 'probe.cjs');
writeFileSync(probe, "process.on('exit', () => require('fs').writeSync(3, JSON.stringify(process.resourceUsage())));");
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

interface Cost {
  readonly cpu: number;
  readonly wall: number;
  readonly megabytes: number;
}

function costOf(args: readonly string[]): Cost {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', probe, ...args], {
    env,
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  });
  const wall = performance.now() - start;
  if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(String(output[3]));
  return { cpu: (userCPUTime + systemCPUTime) / 1000, wall, megabytes: maxRSS / 1024 };
}

/** The median of each, run in turn so that all meet the same machine. */
function compare(jobs: readonly (readonly string[])[], rounds: number): Cost[] {
  const runs = Array.from({ length: rounds }, () => jobs.map(costOf));
  return jobs.map((_, job) => {
    const median = (figure: keyof Cost): number =>
      runs.map((costs) => costs[job]?.[figure] ?? 0).sort((a, b) => a - b)[rounds >> 1] ?? 0;
    return { cpu: median('cpu'), wall: median('wall'), megabytes: median('megabytes') };
  });
}

function show(label: string, cost: Cost, base: Cost, times: number, megabytes: number): void {
  const ratio = cost.cpu / base.cpu;
  report(
    label,
    `${ratio.toFixed(1)}× CPU (${cost.cpu.toFixed(0)} ms), ${(cost.wall / base.wall).toFixed(1)}× wall, ${cost.megabytes.toFixed(0)} MB`,
    { text: `${times}×, ${megabytes} MB`, met: ratio <= times && cost.megabytes <= megabytes },
  );
}

function scenario(length: number, format: 'json' | 'yaml'): string {
  const setup = {
    rules: 'slotless',
    seed: 1,
    creatures: [{ id: 'ysolde', abilities: { int: 18 }, classes: [{ class: 'wizard', level: 9 }] }, { id: 'orc' }],
  };
  const evening = [
    { do: 'cast', who: 'ysolde', spell: 'boule de feu', targets: ['orc'] },
    { do: 'cast', who: 'ysolde', spell: 'shield', distractions: [{ kind: 'injury', damage: 3 }] },
    { do: 'cast', who: 'ysolde', spell: 'light' },
    { do: 'wait', minutes: 5 },
    { do: 'rest', hours: 8 },
  ];
  const steps = Array.from({ length }, (_, index) => evening[index % evening.length]);
  const flow = (value: unknown): string => JSON.stringify(value).replaceAll('"', '').replace(/[:,]/g, '$& ');
  const yaml = (): string[] => [
    ...Object.entries(setup).map(([key, value]) => `${key}: ${flow(value)}`),
    'steps:',
    ...steps.map((step) => `  - ${flow(step)}`),
  ];
  const file = join(folder, `${length}.${format}`);
  writeFileSync(file, format === 'json' ? JSON.stringify({ ...setup, steps }) : yaml().join('\n'));
  return file;
}

function startUp(): void {
  const campaign = join(folder, 'game.sortilege');
  costOf([COMMAND, 'new', campaign, '--from', scenario(100, 'json')]);
  const wizard = '--class wizard --level 5 --int 18'.split(' ');
  const jobs = {
    'one slotless cast': ['cast', 'boule de feu', ...wizard, '--rules', 'slotless'],
    'one standard cast, in French, with a target': [
      'cast',
      'boule de feu',
      ...wizard,
      '--target',
      'orc',
      '--lang',
      'fr',
    ],
    'one cast, stored in a campaign of 100 steps': ['cast', 'fireball', '--campaign', campaign],
    'one spell looked up': ['spell', 'fireball'],
  };
  const [node, ...costs] = compare([['-e', '0'], ...Object.values(jobs).map((args) => [COMMAND, ...args])], 15);
  console.log(`A command against node -e 0 (${node?.cpu.toFixed(0)} ms of CPU)`);
  for (const [index, label] of Object.keys(jobs).entries()) show(label, costs[index] as Cost, node as Cost, 5, 120);
}

function scale(): void {
  console.log('A scenario of 50,000 steps against one of 5,000');
  for (const [format, output] of [
    ['json', '--json'],
    ['yaml', '--json'],
    ['yaml', '--lang=fr'],
  ] as const) {
    const jobs = [5000, 50_000].map((length) => [COMMAND, 'run', scenario(length, format), output]);
    const [short, long] = compare(jobs, 3);
    show(`from ${format.toUpperCase()}, with ${output}`, long as Cost, short as Cost, 12, 512);
  }
}

function longCampaign(): void {
  console.log('A step in a campaign of 40,000 steps against the first');
  const jobs = [0, 40_000].map((length) => {
    const campaign = join(folder, `${length}.sortilege`);
    costOf([COMMAND, 'new', campaign, '--from', scenario(length, 'json')]);
    return [COMMAND, 'cast', 'fireball', '--campaign', campaign];
  });
  const [first, late] = compare(jobs, 9);
  show('one cast, stored', late as Cost, first as Cost, 2, 150);
}

try {
  startUp();
  longCampaign();
  scale();
} finally {
  rmSync(folder, { recursive: true });
}
