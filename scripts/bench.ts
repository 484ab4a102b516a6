/** Runs the benchmarks named, or all of them, each in a process of its own. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';

const HELPERS = ['measure'];

const all = readdirSync('bench').flatMap((file) => (file.endsWith('.ts') ? parse(file).name : []));
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : all.filter((one) => !HELPERS.includes(one))) {
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', `bench/${name}.ts`], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
