import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_RULINGS } from '../../src/engine/schema/rulings.ts';

const at = (path: string) => new URL(`../../${path}`, import.meta.url);
const page = readFileSync(at('docs/rules.md'), 'utf8');

test('every file that the rules page names exists', () => {
  const named = [...page.matchAll(/`([\w/.-]+(?:\.ts|\/))`/g)].map(([, path = '']) => path);
  const rooted = named.map((path) =>
    path.endsWith('/') ? path : `${path.endsWith('.test.ts') ? 'tests/rules' : 'src/engine'}/${path}`,
  );
  expect(named.length).toBeGreaterThan(60);
  expect(rooted.filter((path) => !existsSync(at(path)))).toEqual([]);
});

test('it names every ruling that a table can change, and every label', () => {
  const labels = Array.from({ length: 14 }, (_, index) => [`S${index + 1}`, `V${index + 1}`]).flat();
  const missing = [...Object.keys(DEFAULT_RULINGS), ...labels].filter(
    (word) => !new RegExp(`\\b${word}\\b`).test(page),
  );
  expect(missing).toEqual([]);
});
