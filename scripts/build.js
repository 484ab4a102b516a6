/** Builds the library, the command and the app, each only if its sources have changed. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm } from './npm.js';

const SHARED = ['src', 'data', 'package.json', 'package-lock.json', 'tsconfig.json'];
const TARGETS = [
  { name: 'lib', configs: ['tsconfig.lib.json'], without: ['cli', 'web'], product: 'src/index.js' },
  { name: 'cli', configs: ['vite.cli.config.ts', 'scripts/cli-plugins.ts'], without: ['web'], product: 'sortilege.js' },
  { name: 'web', configs: ['vite.config.ts', 'scripts', 'LICENSE'], without: ['cli'], product: 'index.html' },
];

/**
 * @param {string} path
 * @param {readonly string[]} skipped
 * @returns {string[]}
 */
function filesIn(path, skipped) {
  if (skipped.includes(path) || !existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name), skipped));
}

for (const { name, configs, without, product } of TARGETS) {
  const skipped = without.map((folder) => join('src', folder));
  const hash = createHash('sha256');
  for (const file of [...SHARED, ...configs].flatMap((path) => filesIn(path, skipped)).sort())
    hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  const stamp = join('dist', `${name}.sha256`);
  if (existsSync(join('dist', name, product)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) continue;
  console.error(`Building dist/${name}`);
  for (const stale of [stamp, join('dist', name)]) rmSync(stale, { recursive: true, force: true });
  npm(['run', '--silent', `build:${name}`]);
  writeFileSync(stamp, digest);
}
