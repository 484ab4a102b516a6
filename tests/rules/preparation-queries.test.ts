import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogue } from '../../src/catalogue/index.ts';
import { searchSpells } from '../../src/catalogue/search.ts';
import { castingClasses, creatureOf, type PreparedSpell, spellsForSlot, Table } from '../../src/engine/index.ts';
import { caster, scores, standard } from './game.ts';

const SPELLS = searchSpells('', { lang: 'en' });
const FEATS = ['empower-spell', 'heighten-spell', 'quicken-spell', 'silent-spell'];
const CLASSES: [string, object][] = [
  ['wizard', { school: 'evocation', opposed: ['necromancy', 'illusion'] }],
  ['wizard', { spells: ['read-magic', 'magic-missile', 'fireball', 'summon-monster-ii'] }],
  ['cleric', { domains: ['fire', 'trickery'] }],
  ['druid', {}],
  ['paladin', {}],
  ['arcanist', {}],
  ['alchemist', {}],
  ['sorcerer', {}],
];

function offered({ state }: Table, slot: Omit<PreparedSpell, 'spell'>) {
  const who = state.creatures[0]?.id ?? '';
  const [own] = castingClasses(creatureOf(state, who).sheet);
  if (!own) throw new Error('No casting class');
  const step = { do: 'prepare', who, as: own.id, spells: [] } as const;
  const { spells, obstacle } = spellsForSlot({ state, spells: catalogue }, own, step, slot, SPELLS);
  return { step, obstacle, spells: new Map([...spells].map(([{ id }, price]) => [id, price])) };
}

test('the spells offered for a slot are exactly those that prepare accepts, at the slots that it takes', () => {
  const seen = { accepted: 0, refused: 0 };
  const situation = fc.record({
    own: fc.constantFrom(...CLASSES),
    level: fc.integer({ min: 1, max: 20 }),
    score: fc.integer({ min: 11, max: 22 }),
    feats: fc.subarray(FEATS, { minLength: 2 }),
    slot: fc.record({
      slotLevel: fc.nat(6),
      special: fc.constantFrom(false, false, true),
      metamagic: fc.subarray(FEATS, { maxLength: 1 }),
    }),
    spellbook: fc.constantFrom(true, true, true, false),
    start: fc.nat(19),
  });
  fc.assert(
    fc.property(situation, ({ own: [id, entry], level, score, feats, slot, spellbook, start }) => {
      const { table, play } = standard(caster(id, level, entry, { ...scores(score), feats }));
      play('set', { spellbook });
      const { step, spells } = offered(table, slot);
      for (const spell of SPELLS.filter((_, index) => index % 20 === start)) {
        const trial = new Table(table.state, { spells: catalogue });
        const { outcome } = trial.play({ ...step, spells: [{ spell: spell.id, ...slot }] });
        const taken = creatureOf(trial.state, id).slots[id]?.uses.at(-1)?.count;
        expect(spells.get(spell.id)?.slots, spell.id).toBe(outcome === 'done' ? taken : undefined);
        seen[outcome === 'done' ? 'accepted' : 'refused']++;
      }
    }),
    { numRuns: 80 },
  );
  expect(Math.min(seen.accepted, seen.refused)).toBeGreaterThan(0);
}, 60_000);

test('a spell of an opposed school is offered for two slots, and not for the last one', () => {
  // A wizard 1 has one level 1 slot, and a second from Intelligence 18.
  const { table, play } = standard(caster('wizard', 1, CLASSES[0]?.[1]));
  expect(offered(table, { slotLevel: 1 }).spells.get('color-spray')).toEqual({ level: 1, slots: 2 });
  play('prepare', { spells: ['magic-missile'] });
  expect(offered(table, { slotLevel: 1 }).spells.has('color-spray')).toBe(false);
});

test('without a spellbook only read magic is offered, with the reason', () => {
  const { table, play } = standard(caster('wizard', 1));
  play('set', { spellbook: false });
  const { spells, obstacle } = offered(table, { slotLevel: 0 });
  expect([...spells.keys()]).toEqual(['read-magic']);
  expect(obstacle).toEqual({ reason: 'cannot-prepare', cause: 'no-spellbook' });
});
