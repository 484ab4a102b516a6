import { readFileSync } from 'node:fs';
import { createCampaign } from '../../src/campaign/create.ts';
import { seal } from '../../src/campaign/line.ts';
import { catalogue } from '../../src/catalogue/index.ts';

export const spells = catalogue;
export const SETUP = {
  rules: 'slotless',
  seed: 7,
  creatures: [{ id: 'zoe', name: 'Zoé', abilities: { int: 18 }, classes: [{ class: 'wizard', level: 5 }] }],
};
export const wait = (rounds) => ({ do: 'wait', rounds });
export const waits = (count) => Array.from({ length: count }, () => wait(1));
export const campaign = (steps = []) => createCampaign({ ...SETUP, steps }, spells, { name: 'Été' });
export const sample = () => readFileSync(new URL('../fixtures/format-1.sortilege', import.meta.url), 'utf8');

export function faultOf(run) {
  try {
    run();
  } catch (error) {
    return error.fault ?? error;
  }
}

/** A line changed, with a checksum to match. */
export function resealed(line, change) {
  const { size: _, sum: __, ...record } = JSON.parse(line);
  return seal(change(record) ?? record);
}

/** The campaign with one more entry, as a stranger might write it. */
export function withStep(journal, step) {
  return `${journal.text()}\n${seal({ id: 'x', parent: journal.head, at: 0, kind: 'play', steps: [step] })}`;
}
