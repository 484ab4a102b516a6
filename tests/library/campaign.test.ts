import { expect, it } from 'vitest';
import { catalogue, commit, createCampaign, loadCampaign, play, undo } from '../../src/index.ts';

const setup = {
  rules: 'standard',
  creatures: [{ id: 'maeva', abilities: { cha: 18 }, classes: [{ class: 'sorcerer', level: 6 }] }],
};
const fireball = { do: 'cast', who: 'maeva', spell: 'fireball' } as const;

it('refuses a change that was decided before another was kept', () => {
  const journal = createCampaign(setup, catalogue);
  const [first, second] = [play(fireball, catalogue)(journal), play(fireball, catalogue)(journal)];
  commit(journal, () => first);
  const text = journal.text();
  for (const stale of [first, second]) expect(() => commit(journal, () => stale)).toThrow('Decide it again');
  expect(journal.text()).toBe(text);
  expect(text).not.toContain('decidedAt');
});

it('hands out a state and entries that cannot be changed', () => {
  const journal = loadCampaign(createCampaign({ ...setup, steps: [fireball] }, catalogue).text());
  const entry = commit(journal, undo);
  for (const part of [journal.state.rulings, journal.header, entry, entry.after.state.creatures[0].slots])
    expect(() => Object.assign(part, { changed: true })).toThrow(TypeError);
});

it('rolls a host’s dice, in the scenario and afterwards', () => {
  const totals: number[] = [];
  const onStep = ({ played }) => totals.push(played.result.amounts[0].total);
  const journal = createCampaign({ ...setup, steps: [fireball] }, catalogue, { roll: () => 2, onStep });
  const roll = () => 5;
  onStep({ played: commit(journal, play(fireball, catalogue, 'en', roll)) });
  // 6d6
  expect(totals).toEqual([12, 30]);
});
