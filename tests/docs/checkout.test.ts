import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import lock from '../../package-lock.json' with { type: 'json' };

test('a clone made with the line endings of Git for Windows has the same bytes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sortilege-clone-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [origin, clone] = [join(folder, 'origin'), join(folder, 'clone')];
  const files = ['.gitattributes', '.ci/run', 'README.md', 'data/NOTICE.md', 'data/OGL.txt', 'src/cli/main.ts'];
  for (const file of files) cpSync(file, join(origin, file));
  const git = (...args) => execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: origin, stdio: 'pipe' });
  git('init');
  git('add', '.');
  git('-c', 'user.name=test', '-c', 'user.email=test@localhost', 'commit', '--no-gpg-sign', '-m', 'Files');
  git('clone', origin, clone);
  expect(files.filter((file) => readFileSync(join(clone, file), 'utf8').includes('\r'))).toEqual([]);
});

test('every version of Node that the package admits can run its dependencies', () => {
  const narrower = Object.entries(lock.packages).filter(
    ([, { optional, engines }]) => !optional && engines?.node && !subset(manifest.engines.node, engines.node),
  );
  expect(narrower.map(([folder, { engines }]) => `${folder} ${engines.node}`)).toEqual([]);
});
