import { readdirSync, readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { catalogue, openScenario } from '../../src/index.ts';

const folder = new URL('../cases/', import.meta.url);

test.each(readdirSync(folder))('%s', (file) => {
  const data = load(readFileSync(new URL(file, folder), 'utf8'));
  const steps = [...openScenario({ seed: 1, ...data }, catalogue).steps];
  expect(data.steps.some((step) => step.expect)).toBe(true);
  expect(steps.flatMap(({ mismatches }, index) => mismatches.map((one) => ({ step: index + 1, ...one })))).toEqual([]);
});
