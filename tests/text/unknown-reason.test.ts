import { expect, test } from 'vitest';
import { catalogue } from '../../src/catalogue/index.ts';
import type { Reason } from '../../src/engine/index.ts';
import { createWording } from '../../src/text/index.ts';

test.each([
  ['en', 'ley-line'],
  ['fr', 'ley-line'],
  ['en', 'constructor'],
] as const)('a reason that a newer release wrote shows as its id (%s, %s)', (lang, id) => {
  const terms = [{ reason: id as Reason, value: 2 }];
  expect(createWording(lang, catalogue).terms('Total', terms).parts).toEqual([`${id} +2`]);
});
