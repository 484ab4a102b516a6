/** Metamagic from beyond the Core Rulebook. */
import { expect, test } from 'vitest';
import { METAMAGIC } from '../../src/engine/data/metamagic.ts';
import { caster, effortless, slotless, standard, TAM } from './game.ts';

const FEATS = ['reach-spell', 'encouraging-spell', 'fleeting-spell'];
const cleric = () => effortless(caster('cleric', 7, {}, { feats: FEATS }), TAM);

test.each([
  [1, 25 + 5 * 3],
  [2, 100 + 10 * 7],
  [3, 400 + 40 * 7],
])('Reach Spell takes a touch %i steps further, for as many levels', (steps, rangeFeet) => {
  const { spell } = cleric().cast('cure-light-wounds', { metamagic: Array(steps).fill('reach-spell') });
  expect(spell).toMatchObject({ effectiveLevel: 1 + steps, rangeFeet });
});

test('a touch that has become a ray is not held when it misses', () => {
  const { cast, status } = cleric();
  const missed = { targets: [{ id: 'tam', touch: 'miss' }] };
  cast('inflict-light-wounds', missed);
  expect(status().heldCharge).toBe('inflict-light-wounds');
  cast('inflict-light-wounds', { ...missed, metamagic: ['reach-spell'] });
  expect(status().heldCharge).toBeUndefined();
});

test('Encouraging Spell adds 1 to morale bonuses alone', () => {
  const { cast, status } = cleric();
  for (const spell of ['bless', 'shield-of-faith']) cast(spell, { metamagic: ['encouraging-spell'], targets: ['tam'] });
  expect(status('tam').bonuses).toMatchObject({ attack: 2, ac: 3 });
});

test('Fleeting Spell halves the duration, and lets the spell be dismissed', () => {
  const { cast, play, status } = cleric();
  expect(cast('prayer', { metamagic: ['fleeting-spell'], targets: ['tam'] }).spell?.durationRounds).toBe(3);
  expect(status('tam').running[0]?.roundsLeft).toBe(3);
  expect(play('dismiss', { source: 'prayer' }).outcome).toBe('done');
});

const ORC = { id: 'orc', hp: 60, type: 'humanoid', alignment: 'CE', cmd: 15, hitDice: 4 };
const ELF = { id: 'elf', hp: 60, type: 'humanoid', alignment: 'CG' };
const ZOMBIE = { id: 'zombie', hp: 60, type: 'undead', hitDice: 8 };
const mage = (level = 10) => caster('wizard', level, {}, { feats: Object.keys(METAMAGIC) });

/** One casting with one feat, by a wizard 10. */
function shaped(feat: string, spell: string, fields: object = {}, orc: object = {}) {
  const game = effortless(mage(), { ...ORC, ...orc }, ELF, ZOMBIE);
  return { ...game, result: game.cast(spell, { metamagic: [feat], targets: ['orc'], ...fields }) };
}

test.each([
  ['dazing-spell', 'fireball', 'dazed', 3],
  ['sickening-spell', 'fireball', 'sickened', 3],
  ['thundering-spell', 'fireball', 'deafened', 3],
  ['fearsome-spell', 'fireball', 'shaken', 3],
  ['flaring-spell', 'fireball', 'dazzled', 3],
  ['rime-spell', 'cone-of-cold', 'entangled', 5],
])('%s on %s leaves its target %s for %i rounds', (feat, spell, condition, rounds) => {
  const { play, status } = shaped(feat, spell, { dice: { save: 1, damage: 20 } });
  play('wait', { rounds: rounds - 1 });
  expect(status('orc').conditions).toEqual([condition]);
  play('wait', { rounds: 1 });
  expect(status('orc').conditions).toEqual([]);
});

test('the save of the spell stops a daze but not rime, and no damage stops both', () => {
  const after = (feat: string, save: number, orc = {}) =>
    shaped(feat, 'cone-of-cold', { dice: { save } }, orc).status('orc').conditions;
  expect(after('dazing-spell', 20)).toEqual([]);
  expect(after('rime-spell', 20)).toEqual(['entangled']);
  expect(after('rime-spell', 1, { immune: ['cold'] })).toEqual([]);
});

test('a dazing spell that allows no save allows a Will save', () => {
  const { result, status } = shaped('dazing-spell', 'magic-missile', { dice: { save: 20 } });
  expect(result).toMatchObject({ targets: { orc: 'affected' }, checks: [{ id: 'casting' }, { id: 'save', dc: 15 }] });
  expect(status('orc').conditions).toEqual([]);
});

test('Toppling Spell trips with caster level and casting modifier', () => {
  const { result, status } = shaped('toppling-spell', 'magic-missile', { dice: { maneuver: 2 } });
  expect(result.checks.at(-1)).toMatchObject({ bonus: 14, dc: 15, passed: true });
  expect(status('orc')).toMatchObject({ conditions: ['prone'], effects: [] });
});

test('Burning Spell deals twice the level once more', () => {
  const { play, status } = shaped('burning-spell', 'fireball', { dice: { save: 1, damage: 20 } });
  play('wait', { rounds: 5 });
  expect(status('orc')).toMatchObject({ hp: { current: 60 - 20 - 6 }, effects: [] });
});

test('Cherry Blossom Spell takes 2 from three scores', () => {
  const { result } = shaped('cherry-blossom-spell', 'fireball', { mental: true, dice: { save: 1, damage: 20 } });
  expect(result.amounts?.map(({ ability, total }) => `${ability} ${total}`).slice(1)).toEqual([
    'int 2',
    'wis 2',
    'cha 2',
  ]);
});

test.each([
  ['elemental-spell', { energy: 'cold' }, 30],
  ['elemental-spell', { energy: 'cold', split: true }, 15],
  ['benthic-spell', {}, 25],
])('%s %o gets past immunity to fire', (feat, fields, taken) => {
  const orc = {
    immune: ['fire'],
    damageReduction: [
      { amount: 5, bypass: 'silver' },
      { amount: 10, bypass: 'magic' },
    ],
  };
  const { result } = shaped(feat, 'fireball', { ...fields, dice: { save: 1, damage: 30 } }, orc);
  expect(result.amounts).toMatchObject([{ taken }]);
});

test('an elemental spell keeps its energy in later rounds', () => {
  const { play } = shaped('elemental-spell', 'acid-arrow', { energy: 'cold' });
  expect(play('wait', { rounds: 1 }).amounts).toMatchObject([{ energy: 'cold' }]);
});

test('a merciful spell takes no hit points', () => {
  const { result } = shaped('merciful-spell', 'fireball');
  expect(result.amounts).toMatchObject([{ nonlethal: true, energy: 'fire', hp: { current: 60 } }]);
});

test('Selective Spell spares as many as the casting modifier', () => {
  const targets = ['orc', { id: 'elf', excluded: true }];
  expect(shaped('selective-spell', 'fireball', { targets }).result).toMatchObject({
    targets: { elf: 'immune' },
    amounts: [{ target: 'orc' }],
  });
  expect(shaped('still-spell', 'fireball', { targets }).result.reason).toBe('metamagic-not-applied');
  const { cast } = effortless({ ...mage(), abilities: { int: 13 } } as never, ORC, ELF);
  const both = ['orc', 'elf'].map((id) => ({ id, excluded: true }));
  expect(cast('fireball', { metamagic: ['selective-spell'], targets: both }).refusal).toMatchObject({ most: 1 });
});

test('Focused Spell adds 2 to the DC of one target', () => {
  const { result } = shaped('focused-spell', 'fireball', { targets: ['orc', { id: 'elf', focused: true }] });
  expect(result.checks.slice(1)).toMatchObject([{ dc: 17 }, { dc: 19 }]);
});

test('Consecrate Spell is maximized against the evil alone', () => {
  const { result } = shaped('consecrate-spell', 'fireball', {
    targets: ['orc', 'elf'],
    dice: { save: [1, 1], damage: 20 },
  });
  expect(result.amounts).toMatchObject([{ total: 60 }, { total: 20 }]);
});

test('a threnodic spell reaches the undead and nobody else', () => {
  const { result } = shaped('threnodic-spell', 'confusion', { targets: ['orc', 'zombie'], dice: { save: 1 } });
  expect(result.targets).toEqual({ orc: 'immune', zombie: 'affected' });
});

test('a thanatopic spell drains the undead', () => {
  const { status } = shaped('thanatopic-spell', 'enervation', { targets: ['zombie'], dice: { 'negative-levels': 3 } });
  expect(status('zombie').negativeLevels).toBe(3);
});

test('a lingering spell burns whoever enters for a round', () => {
  const { play } = shaped('lingering-spell', 'fireball');
  const enter = { source: 'fireball', targets: ['elf'] };
  expect(play('trigger', { ...enter, dice: { save: 1, damage: 20 } }).amounts).toMatchObject([{ taken: 20 }]);
  play('wait', { rounds: 1 });
  expect(play('trigger', enter).outcome).toBe('refused');
});

test('a bouncing spell that did nothing goes to one other target', () => {
  const { play, status } = shaped('bouncing-spell', 'hold-person', { dice: { save: 20 } });
  play('trigger', { source: 'hold-person', targets: ['elf'], dice: { save: 1 } });
  expect(status('elf').conditions).toContain('paralyzed');
  expect(status().ongoing).toEqual([]);
});

test('an echoing spell is cast once more for no slot', () => {
  const echoing = { metamagic: ['echoing-spell'] };
  const { play, cast } = standard(mage());
  play('prepare', { spells: [{ spell: 'shield', ...echoing }] });
  expect(cast('shield', echoing).cost).toMatchObject({ slot: { level: 4 } });
  expect(cast('shield', echoing)).toSatisfy(({ outcome, cost }) => outcome === 'cast' && !cost);
  expect(cast('shield', echoing).reason).toBe('not-prepared');
});

test('without slots, an echo brings no fatigue', () => {
  const { cast } = slotless(mage(20));
  const tires = () => Boolean(cast('shield', { metamagic: ['echoing-spell'], dice: { casting: 20 } }).cost?.fatigue);
  expect([tires(), tires(), tires()]).toEqual([true, false, true]);
});

test('a feat that is left to the table, or does not suit the spell, says so', () => {
  expect(shaped('vast-spell', 'haste').result.notes?.[0]?.en).toContain('60 feet');
  expect(shaped('rime-spell', 'fireball').result.notes?.[0]?.en).toBe('Rime Spell does nothing for this spell.');
});

test('Maximize Spell reaches a rolled duration', () => {
  const { status } = shaped('maximize-spell', 'cause-fear', { dice: { save: 1 } });
  expect(status('orc').running).toMatchObject([{ roundsLeft: 4 }]);
});

test.each(Object.keys(METAMAGIC).filter((feat) => feat !== 'heighten-spell'))(
  '%s lands, and can be overruled',
  (feat) => {
    for (const spell of ['acid-arrow', 'sound-burst', 'cause-fear', 'magic-missile', 'darkness', 'bulls-strength']) {
      const { play, status } = effortless(mage(), ORC);
      const before = status('orc');
      play('receive', { spell, casterLevel: 9, metamagic: [feat], targets: ['orc'] });
      play('overrule', { target: 'orc', outcome: 'resisted' });
      expect(status('orc')).toEqual(before);
    }
  },
);
