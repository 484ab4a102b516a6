import { expect, test } from 'vitest';
import { describeEntry } from '../../src/campaign/describe.ts';
import { loadCampaign } from '../../src/campaign/load.ts';
import { sample, spells } from './helpers.ts';

test('the sample of format 1 opens as the rules left it', () => {
  const journal = loadCampaign(sample());
  const { state } = journal;
  const [zoe, vex] = state.creatures;
  const night = 8 * 600;
  expect(journal.name).toBe('Un été à Magnimar');
  expect(state).toMatchObject({ rules: 'slotless', clock: night + 5, turns: null, spells: [{ id: 'ember' }] });
  expect(state.notes).toEqual([{ spell: 'fireball', text: 'Prévenir les alliés' }]);
  expect(state.creatures.map(({ id }) => id)).toEqual(['zoe', 'vex']);
  expect(zoe.sheet).toMatchObject({ name: 'Zoé', favorites: ['fireball'] });
  // Shield's 5 minutes ended in the night; mage armor gives +4 for an hour a level.
  expect(zoe.effects).toMatchObject([
    { source: 'mage-armor', endsAt: night + 5 * 600, operations: [{ kind: 'bonus', to: ['ac'], value: 4 }] },
  ]);
  // Two spells and a mishap, of levels 1 to 3, tire by 1 each for an hour.
  expect(zoe.fatigue).toMatchObject({ points: 3, clearsAt: night + 600 });
  expect(zoe.mishap).toMatchObject({ spellLevel: 3 });
  // A summoning takes 1 round.
  expect(zoe.pending).toMatchObject({ endsAt: night + 6, casting: { spell: { id: 'summon-monster-i' } } });
  // The night gives back a daily use, and not a wand's charge.
  expect([zoe.used, zoe.usedToday]).toEqual([{ 'item:wand': 1 }, {}]);
  expect(vex).toMatchObject({
    sheet: { classes: [{ level: 8 }] },
    book: { lostAt: night },
    life: { temporaryLevels: 1 },
    situation: { conditions: ['deafened'] },
    readied: null,
  });
  expect(journal.toRedo.after.state.clock).toBe(night + 5 + 14_400);
});

test.each([
  ['en', 'Fireball'],
  ['fr', 'Boule de feu'],
])('every step of the sample reads in %s', (lang, fireball) => {
  const told = loadCampaign(sample()).done.flatMap((entry) => describeEntry(entry, lang, spells));
  expect(told.filter(({ result }) => !result)).toEqual([]);
  expect(told.some(({ line }) => line.includes('Zoé') && line.toLowerCase().includes(fireball.toLowerCase()))).toBe(
    true,
  );
});
