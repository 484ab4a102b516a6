import { expect, it, vi } from 'vitest';
import { memoised } from '../../src/engine/memoised.ts';

it('works an answer out once, and again when any argument differs', () => {
  const work = vi.fn((of: { base: number }, level: number, doubled?: boolean) => (of.base + level) * (doubled ? 2 : 1));
  const dc = memoised(work);
  const ten = { base: 10 };
  expect([dc(ten, 1), dc(ten, 1), dc(ten, 2), dc(ten, 1, true), dc({ base: 20 }, 1)]).toEqual([11, 11, 12, 22, 21]);
  expect(work).toHaveBeenCalledTimes(4);
});
