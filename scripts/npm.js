// Plain JavaScript with no dependency, like its two users: they run before anything is installed.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/**
 * Runs npm in the project's folder, and exits if it fails. It writes to standard error, to leave standard output to
 * `npm pack --json` and `npx sortilege`.
 * @param {readonly string[]} args
 * @returns {void}
 */
export function npm(args) {
  const { status } = spawnSync(`npm ${args.join(' ')}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
