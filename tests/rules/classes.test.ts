/** The classes beyond the seven, feats and traits. */
import { describe, expect, test } from 'vitest';
import { caster, effortless, ids, slotless, standard } from './game.ts';

const DEFENSIVE = { distractions: [{ kind: 'defensive' }] };
const classes = (...entries: object[]) => ({ ...caster('ilse', 1), classes: entries });

test('an arcanist casts a prepared spell again and again, and adds metamagic as a sorcerer does', () => {
  const { cast } = standard(caster('arcanist', 4, { prepared: ['shield'] }, { feats: ['extend-spell'] }));
  expect(cast('sleep').reason).toBe('not-prepared');
  expect(cast('shield', { metamagic: ['extend-spell'] }).spell).toMatchObject({
    effectiveLevel: 2,
    action: 'full-round',
  });
  expect(cast('shield', { times: 9 }).casts?.map(({ outcome }) => outcome)).toEqual([
    ...Array(4 + 1).fill('cast'),
    'refused',
  ]);
});

test('an extract is drunk in a standard action, in armour and in silence', () => {
  const sheet = { armor: 'full-plate', conditions: ['silenced'] };
  const { cast, status } = standard(caster('alchemist', 3, { prepared: ['enlarge-person'] }, sheet));
  expect(cast('enlarge-person')).toMatchObject({ outcome: 'cast', checks: [], spell: { action: 'standard' } });
  expect(status().bonuses.str).toBe(2);
});

test('psychic magic needs thought and emotion, not speech and gesture', () => {
  const { cast, play } = standard(caster('psychic', 5, {}, { armor: 'full-plate', conditions: ['silenced', 'bound'] }));
  expect(cast('shield')).toMatchObject({ outcome: 'cast', checks: [] });
  expect(cast('shield', DEFENSIVE).checks).toMatchObject([{ dc: 17 + 10 }]);
  expect(cast('shield', { ...DEFENSIVE, centered: true }).checks).toMatchObject([{ dc: 17 }]);
  play('set', { conditions: ['shaken'] });
  expect(cast('shield').refusal).toMatchObject({ reason: 'missing-component', component: 'emotion' });
});

test('a shaman has one spirit magic spell a level, unprepared', () => {
  const { cast } = standard(caster('shaman', 1, { spirit: 'flame' }));
  expect([1, 2].map(() => cast('burning-hands').outcome)).toEqual(['cast', 'refused']);
});

describe('a magus', () => {
  test.each([
    [1, 2],
    [8, 2 + 2],
    [14, 4 + 2],
  ])('of level %i trades −2 on attacks for +%i on the defensive', (level, bonus) => {
    const { cast } = standard(caster('magus', level, { prepared: ['shield'] }));
    expect(cast('shield', { ...DEFENSIVE, spellCombat: 2 }).checks).toMatchObject([{ bonus: level + 4 + bonus }]);
  });

  test.each([
    [4, 2 + 4 - 2],
    [12, 6 + 4 - 1],
  ])('of level %i recalls a level 2 spell, and keeps %i points', (level, left) => {
    const { cast, play, status } = standard(caster('magus', level, { prepared: ['blur'] }));
    expect(play('regain', { spell: 'blur' }).reason).toBe('nothing-to-regain');
    cast('blur');
    play('regain', { spell: 'blur' });
    expect([cast('blur').outcome, status().items[0]?.left]).toEqual(['cast', left]);
  });

  test('alone has spell combat', () => {
    expect(slotless(caster('wizard', 5)).cast('shield', { spellCombat: 1 }).reason).toBe('no-feature');
  });
});

test.each([
  [
    [
      { class: 'wizard', level: 5 },
      { class: 'eldritch-knight', level: 3 },
    ],
    { wizard: { casterLevel: 7, slots: { 4: 2 } } },
  ],
  [
    [
      { class: 'wizard', level: 3 },
      { class: 'cleric', level: 3 },
      { class: 'mystic-theurge', level: 2 },
    ],
    { wizard: { casterLevel: 5 }, cleric: { maxSpellLevel: 3 } },
  ],
  [
    [
      { class: 'sorcerer', level: 5 },
      { class: 'dragon-disciple', level: 5 },
    ],
    { sorcerer: { casterLevel: 8 } },
  ],
  [
    [
      { class: 'fighter', level: 6 },
      { class: 'paladin', level: 5 },
    ],
    { paladin: { casterLevel: 2 } },
  ],
  [
    [
      { class: 'bloodrager', level: 4 },
      { class: 'antipaladin', level: 4 },
    ],
    { bloodrager: { casterLevel: 4 }, antipaladin: { casterLevel: 1 } },
  ],
])('slots and caster level of %j', (entries, expected) => {
  expect(standard(classes(...entries)).status().classes).toMatchObject(expected);
});

test.each([
  ['sorcerer', { bloodline: 'celestial' }, 'bless', 3],
  ['oracle', { mystery: 'flame' }, 'fireball', 6],
  ['witch', { patron: 'agility' }, 'haste', 6],
])('a %s with %j learns %s at level %i', (id, option, spell, level) => {
  const outcomes = [level - 1, level].map(
    (at) => effortless(caster(id, at, { ...option, spells: [] })).cast(spell).reason,
  );
  expect(outcomes).toEqual(['not-known', undefined]);
});

test('a prestige class teaches no bloodline spell', () => {
  const creature = classes({ class: 'sorcerer', level: 2, bloodline: 'celestial' }, { class: 'loremaster', level: 5 });
  expect(effortless(creature).cast('bless').reason).toBe('not-known');
});

test('an oracle knows the cure spells, and an adept spends his orisons', () => {
  expect(standard(caster('oracle', 1, { spells: [] })).cast('cure-light-wounds').outcome).toBe('cast');
  const { cast } = standard(caster('adept', 1, { prepared: ['light'] }));
  expect([cast('light').outcome, cast('light').outcome]).toEqual(['cast', 'refused']);
});

test.each([
  ['witch', 'sleep', 2, true, 0],
  ['magus', 'shield', 2, true, 0],
  ['summoner', 'shield', 2, false, 0],
  ['psychic', 'shield', 0, false, 0],
  ['alchemist', 'shield', 0, true, 0],
  ['inquisitor', 'cure-light-wounds', 0, false, 0],
  ['warpriest', 'cure-light-wounds', 0, false, 2],
])('without slots, a %s: sleep debt, book and affinity', (id, spell, debt, recalls, affinity) => {
  const { play, cast, check, status } = slotless(caster(id, 5));
  expect(check(spell).bonus).toBe(9 + affinity);
  play('set', { spellbook: false });
  play('wait', { days: 9 });
  play('rest', { hours: 6 });
  expect([status().sleepDebt, ids(cast(spell)).includes('recall')]).toEqual([debt, recalls]);
});

describe('feats, traits and bonuses', () => {
  test('Spell Focus and its greater form add up, for their school alone', () => {
    const feats = ['Spell Focus (Evocation)', 'spell-focus:evocation', 'greater-spell-focus:evocation'];
    const { cast } = effortless(caster('wizard', 5, {}, { feats }));
    expect(['fireball', 'slow'].map((spell) => cast(spell).spell?.saveDc)).toEqual([19, 17]);
  });

  test.each([
    [{ feats: ['focused-mind'] }, { casterLevel: 5, concentration: 11 }],
    [{ feats: ['focused-mind', 'desperate-focus'] }, { concentration: 11 }],
    [
      { feats: ['magical-knack:wizard'], hitDice: 6 },
      { casterLevel: 6, concentration: 10 },
    ],
    [
      { feats: ['magical-knack:wizard'], hitDice: 9 },
      { casterLevel: 7, maxSpellLevel: 3 },
    ],
  ])('%j', (sheet, wizard) => {
    expect(standard(caster('wizard', 5, {}, sheet)).status().classes).toMatchObject({ wizard });
  });

  test('Intense Spells adds half the level once, and a bonus of one’s own keeps to its descriptor', () => {
    const bonuses = [{ to: 'casterLevel', value: 1, descriptor: 'fire' }];
    const { cast } = effortless(caster('wizard', 5, { school: 'evocation' }, { bonuses }));
    expect(cast('fireball', { dice: { damage: 20 } })).toMatchObject({
      spell: { damage: '6d6' },
      amounts: [{ total: 22 }],
    });
    expect(cast('magic-missile', { dice: { damage: 6 } }).amounts).toMatchObject([{ total: 6 + 3 + 2 }]);
  });

  test('Intensified Spell, Widen Spell and Magical Lineage', () => {
    const feats = ['intensified-spell', 'widen-spell', 'magical-lineage:shocking-grasp'];
    const { cast } = effortless(caster('wizard', 12, {}, { feats }));
    expect(cast('shocking-grasp', { metamagic: ['intensified-spell'] }).spell).toMatchObject({
      damage: '10d6',
      effectiveLevel: 1,
    });
    expect(cast('fireball', { metamagic: ['widen-spell'] }).spell).toMatchObject({ areaFeet: 40, effectiveLevel: 6 });
  });
});
