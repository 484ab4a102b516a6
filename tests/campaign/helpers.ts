import { readFileSync } from 'node:fs';
import { commit, play } from '../../src/campaign/changes.ts';
import { createCampaign } from '../../src/campaign/create.ts';
import { seal } from '../../src/campaign/line.ts';
import { loadCampaign } from '../../src/campaign/load.ts';
import { catalogue } from '../../src/catalogue/index.ts';

export const spells = catalogue;
export const SETUP = {
  rules: 'slotless',
  seed: 7,
  creatures: [{ id: 'zoe', name: 'Zoé', abilities: { int: 18 }, classes: [{ class: 'wizard', level: 5 }] }],
};
export const wait = (rounds) => ({ do: 'wait', rounds });
export const note = (text) => ({ do: 'note', spell: 'fireball', text });
export const favorite = (spell, on = true) => ({ do: 'favorite', who: 'zoe', spell, on });
export const waits = (count) => Array.from({ length: count }, () => wait(1));
export const campaign = (steps = []) => createCampaign({ ...SETUP, steps }, spells, { name: 'Été' });
export const sample = () => readFileSync(new URL('../fixtures/format-1.sortilege', import.meta.url), 'utf8');

/** The line that a change would add. */
export const lineOf = (journal, change) => journal.prepare(change(journal).draft).line;

/** The campaign of that text, after those changes. */
export function after(text, ...changes) {
  const journal = loadCampaign(text);
  for (const change of changes) commit(journal, typeof change === 'function' ? change : play(change, spells));
  return journal;
}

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
  return `${journal.text()}\n${seal({ id: 'x', parent: journal.head, format: 2, at: 0, kind: 'play', steps: [step] })}`;
}
