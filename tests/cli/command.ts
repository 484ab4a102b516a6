import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** These tests run what `npm run build` made. */
export const COMMAND = resolve('dist/cli/sortilege.js');
export const ENV = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, LANG: 'en_US.UTF-8' };
const AS_TERMINAL = resolve('tests/cli/as-terminal.cjs');

interface Options {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
  terminal?: boolean;
}

/** Splits a line as a shell would, for double quotes only. */
export const words = (line: string) => (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''));

export function sortilege(args: string | string[], { cwd, env, input, terminal }: Options = {}) {
  const node = ['--max-old-space-size=512', ...(terminal ? ['--require', AS_TERMINAL] : [])];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...node, COMMAND, ...(typeof args === 'string' ? words(args) : args)],
    { cwd, env: { ...ENV, ...env }, input, encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  return { status, stdout, stderr };
}

/** The same with `--json`: `lines` are the parsed lines, and `result` is the first. */
export function json(args: string | string[], options?: Options) {
  const run = sortilege([...(typeof args === 'string' ? words(args) : args), '--json'], options);
  const lines = run.stdout.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
  return { ...run, lines, result: lines[0] };
}

/** A folder with these files, for one test. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'sortilege-test-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return { cwd };
}

export const EVOKER = `rules: slotless
seed: 1
creatures:
  - {id: ysolde, abilities: {int: 18}, classes: [{class: wizard, level: 5}]}
`;

export const STAT_BLOCK = `Marsh Hermit CR 2
XP 600
Human wizard 3
N Medium humanoid (human)
DEFENSE
hp 13 (3d6+3)
Fort +2, Ref +2, Will +4
OFFENSE
Wizard Spells Prepared (CL 3rd; concentration +6)
2nd—invisibility, web (DC 15)
1st—mage armor, shield, glimmering nonsense
STATISTICS
Str 8, Dex 12, Con 12, Int 16, Wis 12, Cha 10
`;
