import { expect, test, vi } from 'vitest';
import { commit, play, playAll, redo, rename, stamped, undo, undoEntry } from '../../src/campaign/changes.ts';
import { createCampaign } from '../../src/campaign/create.ts';
import { describeEntry } from '../../src/campaign/describe.ts';
import { join } from '../../src/campaign/join.ts';
import { loadCampaign } from '../../src/campaign/load.ts';
import { after, campaign, faultOf, favorite, lineOf, note, spells, wait, waits } from './helpers.ts';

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
  const steps = [fizzle, note('Loin'), fizzle, { ...fireball, spell: 'light' }, fireball];
  const journal = campaign();
  for (const step of steps) commit(journal, play(step, spells));
  const lastStep = ({ lines }) => JSON.parse(lines.at(-1)).steps;
  expect(lastStep(campaign(steps))).toEqual(lastStep(journal));
});

test('of two entries with one parent the first wins, and the other is no branch once it has got through', () => {
  const journal = campaign();
  const second = stamped(play(wait(10), spells), { id: 'second' });
  const [won, lost] = [play(wait(1), spells), second].map((change) => lineOf(journal, change));
  const file = [journal.text(), won, lost, won].join('\n');
  expect(loadCampaign(file)).toMatchObject({ state: { clock: 1 }, strays: { size: 1 } });
  expect(after(file, second)).toMatchObject({ state: { clock: 11 }, strays: { size: 0 } });
});

test('an entry has its author, and its id counts once, even after it is undone', () => {
  const step = stamped(play(wait(1), spells), { id: 'phone-7', author: 'Zoé' });
  const journal = loadCampaign(after(campaign().text(), step, step).text());
  expect(journal).toMatchObject({ state: { clock: 1 }, toUndo: { id: 'phone-7', author: 'Zoé' } });
  commit(journal, undo);
  expect([commit(journal, step), journal.state.clock]).toEqual([undefined, 0]);
  expect(() => stamped(undo, { id: 'no spaces' })).toThrow('id');
});

test('undo names its entry, and is refused while later steps stand on it', () => {
  const journal = campaign([wait(1), wait(10), note('Loin')]);
  const [setup, first, second, noted] = journal.done.slice(-4).map(({ id }) => id);
  const refusal = (id) => faultOf(() => commit(journal, undoEntry(id)))?.code;
  expect([setup, first, noted, 'none'].map(refusal)).toEqual([
    'not-undoable',
    'later-steps',
    'not-undoable',
    'not-undoable',
  ]);
  expect([second, second, first].map(refusal)).toEqual([undefined, 'not-undoable', undefined]);
  expect(journal.state.clock).toBe(0);
});

test('undo takes back a cantrip or an at-will power, and not the spell before it', () => {
  const creature = {
    id: 'zoe',
    abilities: { cha: 16 },
    classes: [{ class: 'sorcerer', level: 1 }],
    items: [{ kind: 'spell-like', id: 'gift', spell: 'mending', casterLevel: 1 }],
  };
  const cast = (spell, more) => ({ do: 'cast', who: 'zoe', spell, ...more });
  const steps = [cast('shield'), cast('mage-hand'), cast('mending', { item: 'gift' })];
  const journal = createCampaign({ rules: 'standard', creatures: [creature], steps }, spells);
  const undone = steps.map(() => JSON.parse(commit(journal, undo).line).steps[0].step.spell);
  expect(undone).toEqual(['mending', 'mage-hand', 'shield']);
});

test('notes, favourites and the name are listed, outlast undo and redo, and do not end redo', () => {
  const edit = {
    do: 'edit',
    creature: { id: 'zoe', abilities: { int: 20 }, classes: [{ class: 'wizard', level: 6 }] },
  };
  const undone = after(campaign([edit, wait(1)]).text(), note('Loin'), undo, favorite('haste'), undo, rename('Hiver'));
  const redone = after(undone.text(), redo, redo);
  for (const [journal, clock, level] of [
    [undone, 0, 5],
    [redone, 1, 6],
  ]) {
    const sheet = { favorites: ['haste'], classes: [{ level }] };
    expect(journal).toMatchObject({
      name: 'Hiver',
      state: { clock, notes: [{ text: 'Loin' }], creatures: [{ sheet }] },
    });
    expect(journal.done.map(({ number }) => number)).toEqual(journal.done.map((_, index) => index + 1));
  }
  expect(redone.done.slice(2).map(({ kind }) => kind)).toEqual(['note', 'note', 'rename', 'play', 'play']);
  const told = undone.done.slice(2).map((entry) => describeEntry(entry, 'en', spells)[0].line);
  expect(told.join()).toMatch(/fireball.*haste.*Hiver/i);
});

test('a favourite comes back with its creature', () => {
  const add = { do: 'add', creature: { id: 'vex' } };
  const journal = after(campaign().text(), add, { ...favorite('haste'), who: 'vex' }, undo, redo);
  expect(journal.state.creatures[1].sheet.favorites).toEqual(['haste']);
});

test('copies that differ by notes and names join either way, and the later of each holds', () => {
  const start = campaign().text();
  const at = (time, ...rest) => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(time);
    const journal = after(...rest);
    now.mockRestore();
    return journal;
  };
  const edit = { do: 'edit', creature: { id: 'zoe', abilities: { int: 20 } } };
  const one = at(2e12, start, rename('Hiver'), note('Later'), favorite('haste'));
  const other = at(1e12, start, rename('Automne'), note('Sooner'), edit, wait(7));
  for (const [ours, theirs] of [
    [one, other],
    [other, one],
  ]) {
    const { status, added } = join(ours.lines, theirs.lines);
    const both = loadCampaign([ours.text(), ...added].join('\n'));
    const sheet = { abilities: { int: 20 }, favorites: ['haste'] };
    expect(status).toBe('joinable');
    expect(both).toMatchObject({
      name: 'Hiver',
      state: { clock: 7, notes: [{ text: 'Later' }], creatures: [{ sheet }] },
    });
    expect([both.done.length, join(both.lines, theirs.lines).status]).toEqual([9, 'behind']);
    // A device whose clock is behind can still change a note.
    expect(at(1e12, both.text(), note('Again')).state.notes).toMatchObject([{ text: 'Again' }]);
  }
});
