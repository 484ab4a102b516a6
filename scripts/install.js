/** Installs the dependencies, unless they are already those of the lock file. */
import { existsSync, readFileSync } from 'node:fs';
import { npm } from './npm.js';

/**
 * @param {string} file
 * @returns {any}
 */
function readJson(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** @type {[string, { version: string, optional?: boolean }][]} */
const locked = Object.entries(readJson('package-lock.json').packages);
const isCurrent = locked.every(
  ([folder, { version, optional }]) => !folder || optional || readJson(`${folder}/package.json`)?.version === version,
);

// `npm ci` deletes node_modules, which an editor or a watcher may be using.
if (!isCurrent) npm([existsSync('node_modules') ? 'install --no-save' : 'ci', '--include=dev', '--no-audit']);
