import { expect, test } from 'vitest';
import { commit, play, playAll, redo, rename, undo } from '../../src/campaign/changes.ts';
import { loadCampaign } from '../../src/campaign/load.ts';
import { campaign, faultOf, spells, wait, waits } from './helpers.ts';

const fireball = { do: 'cast', who: 'zoe', spell: 'fireball' };
const fizzle = { ...fireball, dice: { casting: 2 } };

test('undo and redo are added entries, and stop at the setup', () => {
  const journal = campaign([wait(1), wait(10)]);
  const before = journal.text();
  commit(journal, undo);
  commit(journal, undo);
  expect(faultOf(() => commit(journal, undo))).toEqual({ code: 'nothing-to-undo' });
  commit(journal, redo);
  expect(journal.text().startsWith(before)).toBe(true);
  const reloaded = loadCampaign(journal.text());
  expect(reloaded.state.clock).toBe(1);
  commit(reloaded, play(wait(100), spells));
  expect(faultOf(() => commit(reloaded, redo))).toEqual({ code: 'nothing-to-redo' });
});

test('several steps are undone as one, and kept all or not at all', () => {
  const journal = campaign();
  commit(journal, playAll(waits(3), spells));
  const text = journal.text();
  const refused = commit(journal, playAll([wait(1), { ...fireball, spell: 'wish' }, wait(1)], spells));
  expect(refused.map(({ result }) => result.outcome)).toEqual(['done', 'refused']);
  expect(() => commit(journal, playAll([wait(1), wait(-1)], spells))).toThrow('step 2');
  commit(journal, play({ ...fireball, ask: true }, spells));
  commit(journal, play({ do: 'status', who: 'zoe' }, spells));
  expect(journal.text()).toBe(text);
  commit(journal, undo);
  expect(journal.state.clock).toBe(0);
});

test('a new name is no step to undo', () => {
  const journal = campaign([wait(1)]);
  commit(journal, rename(' Hiver '));
  commit(journal, undo);
  expect(loadCampaign(journal.text())).toMatchObject({ name: 'Hiver', state: { clock: 0 } });
  expect(() => commit(journal, rename(' '))).toThrow('name');
});

test('a fizzle is journalled and moves the seeded dice on; undo brings the same dice back', () => {
  const journal = campaign();
  const faces = new Set();
  for (let cast = 0; cast < 10; cast++) {
    faces.add(play(fireball, spells)(loadCampaign(journal.text())).answer.faces[0][1]);
    commit(journal, play(fizzle, spells));
  }
  expect(faces.size).toBeGreaterThan(3);
  const first = commit(journal, play(fireball, spells));
  commit(journal, undo);
  expect(commit(journal, play(fireball, spells)).faces).toEqual(first.faces);
});

test('a seeded scenario rolls as a campaign does', () => {
  const steps = [fizzle, fizzle, fireball];
  const journal = campaign();
  for (const step of steps) commit(journal, play(step, spells));
  const lastStep = ({ lines }) => JSON.parse(lines.at(-1)).steps;
  expect(lastStep(campaign(steps))).toEqual(lastStep(journal));
});

test('of two entries with one parent, the first wins', () => {
  const journal = campaign();
  const [first, second] = [wait(1), wait(10)].map((step) => play(step, spells)(journal).draft);
  const loaded = loadCampaign([journal.text(), first.line, second.line, first.line].join('\n'));
  expect([loaded.state.clock, loaded.holds(first.id), loaded.holds(second.id)]).toEqual([1, true, false]);
});
