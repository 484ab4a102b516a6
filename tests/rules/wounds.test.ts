import { expect, test } from 'vitest';
import { caster, effortless } from './game.ts';

const AC = { total: 16, touch: 13, flatFooted: 13 };

function against(sheet: object = {}, as = 'wizard') {
  const foe = { id: 'foe', hp: 60, hitDice: 12, type: 'humanoid', abilities: { dex: 16 }, ...sheet };
  const game = effortless(caster(as, 15, {}, { hp: 50, baseAttack: 7 }), foe);
  return {
    ...game,
    foe: () => game.status('foe'),
    strike: (spell: string, dice: object = {}) => game.cast(spell, { targets: ['foe'], dice }),
    hit: (amount: number, fields: object = {}) => game.play('damage', { targets: ['foe'], amount, ...fields }),
  };
}

test('a critical hit doubles negative levels and ability damage', () => {
  const { strike, foe, play, cast } = against({ ac: AC });
  const { happenings } = strike('enervation', { attack: [20, 20], 'negative-levels': 8 });
  expect(happenings).toMatchObject([{ negativeLevels: 8 }]);
  expect(foe().negativeLevels).toBe(8);
  const mechanics = [
    { kind: 'touch', range: 'ranged' },
    { kind: 'ability-damage', ability: 'str', amount: { count: 1, sides: 4, plus: 1 } },
  ];
  play('define', { definition: { name: 'Wither', school: 'necromancy', levels: { wizard: 1 }, mechanics } });
  cast('wither', { targets: [{ id: 'foe', touch: 'critical' }], dice: { 'ability-damage': 5 } });
  expect(foe().abilityDamage).toEqual({ str: 7 });
});

test('an invisible caster’s ray ignores Dexterity', () => {
  const { strike, receive } = against({ ac: AC });
  receive('greater-invisibility', 'wizard');
  expect(strike('acid-arrow').checks.find(({ id }) => id === 'attack')).toMatchObject({ dc: 10, bonus: 9 });
});

test('a flat-footed creature has no Dexterity in its CMD', () => {
  const { strike, play } = against({ cmd: 20 });
  play('set', { who: 'foe', conditions: ['flat-footed'] });
  expect(strike('black-tentacles').checks.find(({ id }) => id === 'maneuver')).toMatchObject({ dc: 17 });
});

test('harm goes through temporary hit points, down to the last real one', () => {
  const { strike, receive, foe } = against({}, 'cleric');
  receive('aid', 'foe');
  strike('harm', { save: 20 });
  expect(foe().hp).toMatchObject({ current: 1, temporary: 0 });
});

test.each(['stabilize', 'cure-light-wounds'])('%s stabilizes a creature whose hit points are not tracked', (spell) => {
  const { strike, play, foe } = against({ hp: undefined }, 'cleric');
  play('set', { who: 'foe', conditions: ['dying'] });
  strike(spell);
  expect(foe().conditions).toEqual(['stable']);
});

test('a swarm breaks up at 0 hit points, and weapons do it little harm', () => {
  const swarm = (size: string) => against({ subtypes: ['swarm'], size });
  const taken = (size: string, energy: string) => swarm(size).hit(11, { energy }).amounts?.[0]?.taken;
  expect([taken('tiny', 'slashing'), taken('tiny', 'bludgeoning'), taken('fine', 'bludgeoning')]).toEqual([5, 11, 0]);
  const { hit, foe } = swarm('tiny');
  hit(60);
  expect(foe().dead).toBe(true);
});

test('a spell without damage may pass through an incorporeal creature', () => {
  const { strike } = against({ subtypes: ['incorporeal'] });
  const warns = (spell: string) =>
    strike(spell, { save: 1 }).notes?.some(({ en }) => en.includes('50% chance of')) ?? false;
  expect([warns('slow'), warns('fireball')]).toEqual([true, false]);
});

test('a creature that one spell drops and then kills is only said to die', () => {
  const { happenings = [] } = against({ hp: 10 }).strike('ice-storm', { damage: [12, 12] });
  expect(happenings.map(({ kind }) => kind).filter((kind) => kind !== 'effect-began')).toEqual(['died']);
});

test('healing says that a creature stabilizes, then that it comes round', () => {
  const { hit, play } = against();
  const heal = (amount: number) => play('heal', { targets: ['foe'], amount }).happenings;
  hit(68);
  expect(heal(3)).toEqual([{ kind: 'stabilized', who: 'foe' }]);
  expect(heal(12)).toEqual([{ kind: 'conditions-ended', who: 'foe', conditions: ['stable'] }]);
});

test('a cloud’s condition is told of those in it, and not of the place', () => {
  const { happenings = [] } = against().cast('stinking-cloud', { area: 'bridge', targets: ['foe'], dice: { save: 1 } });
  expect(happenings.flatMap((one) => (one.kind === 'effect-began' && one.conditions ? one.on : []))).toEqual([
    { who: 'foe' },
  ]);
});

test('a stunned caster stops concentrating', () => {
  const { cast, receive, status } = against();
  cast('silent-image');
  expect(status().concentratingOn).toBe('silent-image');
  receive('power-word-stun', 'wizard');
  expect([status().concentratingOn, status().ongoing]).toEqual([undefined, []]);
});

test('a cloud is still due each round once its caster is dead', () => {
  const { strike, play } = against();
  strike('stinking-cloud');
  play('damage', { targets: ['wizard'], amount: 100 });
  play('initiative', { order: ['foe', 'wizard'] });
  expect(play('next').due).toEqual([{ who: 'wizard', source: 'stinking-cloud' }]);
});

test('immunity to fear keeps off its conditions, whatever the spell', () => {
  const { strike, foe } = against({ hitDice: 6, immune: ['fear'] });
  strike('eyebite', { save: 1 });
  expect(foe().conditions).toEqual(['sickened']);
});

test('a score drained to 0 leaves a creature unconscious', () => {
  const { play, foe } = against();
  play('correct', { who: 'foe', abilityDrain: { str: 10 } });
  expect(foe().conditions).toEqual(['unconscious']);
});

test('a result tells which roll confirms, what a rolled penalty came to, and the version', () => {
  const { strike } = against({ ac: AC });
  const { checks } = strike('acid-arrow', { attack: [20, 1] });
  expect(checks.filter(({ id }) => id === 'attack').map((check) => 'confirms' in check)).toEqual([false, true]);
  expect(strike('ray-of-enfeeblement', { attack: 19, save: 1, bonus: 2 }).happenings).toMatchObject([
    { bonuses: [{ to: 'str', value: -7 }] },
  ]);
  expect(strike('resist-energy').happenings?.[0]).toHaveProperty('version');
  expect(strike('haste').happenings?.[0]).not.toHaveProperty('bonuses');
});

test('the hit points after breath of life count its negative level', () => {
  const { strike, hit } = against({}, 'cleric');
  hit(78);
  expect(strike('breath-of-life', { healing: 19 }).amounts?.[0]?.hp).toEqual({ current: 11, max: 55 });
});

test('a spiritual weapon strikes one creature each round', () => {
  const { strike, play } = against({}, 'cleric');
  strike('spiritual-weapon');
  expect(play('trigger', { source: 'spiritual-weapon', targets: ['foe', 'cleric'] }).reason).toBe('too-many-targets');
});

test('a wall says how long it stands once its caster stops concentrating', () => {
  const { cast, play } = against();
  cast('wall-of-fire');
  expect(play('release').happenings).toMatchObject([{ source: 'wall-of-fire', rounds: 15 }]);
});

test('a spell’s blow wears down the stoneskin that stops it', () => {
  const { strike, receive, foe } = against({ damageReduction: [{ amount: 15, bypass: 'magic' }] });
  receive('stoneskin', 'foe');
  strike('ice-storm', { damage: [12, 2] });
  expect([foe().hp?.current, foe().running[0]?.counter]).toEqual([56, 90]);
});

test('overruled spell resistance stays so for the rest of the casting', () => {
  const { strike, play } = against({ spellResistance: 40 });
  const roll = () => play('trigger', { source: 'flaming-sphere', targets: ['foe'], modifiers: { save: -50 } }).targets;
  strike('flaming-sphere');
  play('overrule', { target: 'foe', outcome: 'affected' });
  expect(roll()).not.toEqual({ foe: 'resisted' });
  play('overrule', { target: 'foe', outcome: 'resisted' });
  expect(roll()).toEqual({ foe: 'resisted' });
});

test.each([
  ['rest', { hours: 8 }],
  ['wait', { days: 1 }],
] as const)('whoever lives only by bear’s endurance dies as it ends, before a %s heals it', (kind, span) => {
  const { hit, receive, play, foe } = against();
  receive('bears-endurance', 'foe');
  hit(72);
  play(kind, span);
  expect(foe()).toMatchObject({ dead: true, hp: { current: -12 } });
});

test('acid burns for its last round though the fight ends first', () => {
  const { strike, play, foe } = against();
  play('initiative', { order: ['foe', 'wizard'], turn: 'wizard' });
  strike('acid-arrow', { damage: 2 });
  for (let round = 0; round < 4; round++) {
    play('next');
    play('next', { dice: { damage: 2 } });
  }
  play('next');
  play('rest', { hours: 1, dice: { damage: 2 } });
  expect(foe().hp?.current).toBe(60 - 6 * 2);
});

test('nonlethal damage goes by 1 a Hit Die each hour', () => {
  const { hit, play, foe } = against();
  hit(30, { nonlethal: true });
  play('wait', { hours: 2 });
  expect(foe().hp?.nonlethal).toBe(6);
});

test('a disabled caster falls once the spell is cast, unless it heals', () => {
  const after = (spell: string, dice: object) => {
    const { play, cast, status } = against({}, 'cleric');
    play('damage', { targets: ['cleric'], amount: 50 });
    cast(spell, { targets: ['cleric'], dice });
    return status().hp?.current;
  };
  expect([after('shield-of-faith', {}), after('cure-light-wounds', { healing: 3 })]).toEqual([-1, 7]);
});
