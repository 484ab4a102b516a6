import { expect, test } from 'vitest';
import { InputError } from '../../src/engine/table/input-error.ts';
import { caster, open, slotless, TAM } from './game.ts';

function faultOf(act: () => unknown) {
  try {
    act();
  } catch (error) {
    if (error instanceof InputError) return [error.problem.code, error.path.join('.')];
    throw error;
  }
  return 'accepted';
}

const CAST = { do: 'cast', who: 'wizard', spell: 'fireball' };
const INHERITED = ['constructor', '__proto__', 'toString'];

test.each([
  [null, 'invalid', ''],
  [{}, 'missing-field', ''],
  [{ do: 'dance' }, 'unknown', 'do'],
  [{ ...CAST, colour: 'red' }, 'unknown', ''],
  [{ ...CAST, who: 'nobody' }, 'unknown', 'who'],
  [{ ...CAST, spell: 'firebal' }, 'unknown', 'spell'],
  [{ ...CAST, targets: ['tam', 'tam'] }, 'duplicate', 'targets.1'],
  [{ ...CAST, metamagic: ['still-spell', 'still-spell'] }, 'duplicate', 'metamagic.1'],
  [{ ...CAST, distractions: [{ kind: 'injury' }] }, 'missing-field', 'distractions.0'],
  [{ ...CAST, distractions: [{ kind: 'injury', damage: -1 }] }, 'invalid', 'distractions.0.damage'],
  ...[-1, 1.5, 1e308, Number.NaN, '2'].map((extend) => [{ ...CAST, extend }, 'invalid', 'extend']),
  ...[0, 21, -3].map((casting) => [{ ...CAST, dice: { casting } }, 'impossible-die', 'dice.casting']),
  [{ ...CAST, dice: { casting: 2.5 } }, 'invalid', 'dice.casting'],
  [{ ...CAST, dice: { casting: 20, damage: 31 } }, 'impossible-die', 'dice.damage'],
  [{ ...CAST, dice: { casting: [20, 20] } }, 'unused-die', 'dice.casting'],
  [{ ...CAST, dice: { armor: 50 } }, 'unused-die', 'dice.armor'],
  [{ ...CAST, take10: true, dice: { casting: 10 } }, 'unused-die', 'dice.casting'],
  [{ do: 'wait' }, 'missing-one-of', ''],
  [{ do: 'wait', rounds: -1 }, 'invalid', 'rounds'],
  [{ do: 'wait', minutes: 0.01 }, 'not-whole-rounds', ''],
  [{ do: 'wait', days: 1e9 }, 'too-long', ''],
  [{ do: 'rest', hours: 8, watches: [{ who: ['tam'], from: 7, hours: 2 }] }, 'watch-outside-night', 'watches.0'],
  [{ do: 'effect', source: 'a', bonuses: [{ to: 'ac', type: 'lucky', value: 1 }] }, 'invalid', 'bonuses.0.type'],
  [
    { do: 'define', definition: { name: 'Fireball', school: 'evocation', levels: {} } },
    'spell-exists',
    'definition.name',
  ],
  ...INHERITED.flatMap((word) => [
    [{ do: word }, 'unknown', 'do'],
    [{ ...CAST, who: word }, 'unknown', 'who'],
    [{ ...CAST, spell: word }, 'unknown', 'spell'],
    [{ ...CAST, item: word }, 'unknown', 'item'],
    [{ ...CAST, spell: 'resist-energy', version: word }, 'unknown', 'version'],
    [{ ...CAST, as: word }, 'invalid', 'as'],
    [{ ...CAST, [word]: 1 }, 'unknown', ''],
  ]),
])('the step %j is bad input, and changes nothing', (...[step, ...fault]) => {
  const { table } = slotless(caster('wizard', 5), TAM);
  const before = table.state;
  expect(faultOf(() => table.play(step as never))).toEqual(fault);
  expect(table.state).toBe(before);
});

test.each([
  [[TAM, TAM], 'duplicate'],
  [[{ id: '' }], 'invalid'],
  [[{ ...TAM, abilities: { int: 12.5 } }], 'invalid'],
  [[caster('wizard', 0)], 'invalid'],
  [[caster('wizard', 21)], 'invalid'],
  [[caster('wizard', 1, { prepared: ['fireball'] })], 'cannot-be-prepared'],
  [[caster('wizard', 1, { school: 'evocation', opposed: ['evocation'] })], 'school-opposed'],
  [[caster('sorcerer', 1, { domains: ['fire'] })], 'not-for-class'],
  [[{ ...TAM, feats: ['spell-focus'] }], 'feat-needs-choice'],
  [
    [{ ...TAM, classes: ['wizard', 'cleric', 'loremaster'].map((id) => ({ class: id, level: 3 })) }],
    'advances-unclear',
  ],
  ...INHERITED.flatMap((word) => [
    [[caster(word, 1)], 'invalid'],
    [[caster('cleric', 1, { domains: [word] })], 'unknown'],
    [[{ ...TAM, feats: [word] }], 'unknown'],
    [[{ ...TAM, armor: word }], 'unknown'],
  ]),
])('the creatures %j are bad input', (creatures, code) => {
  expect(faultOf(() => open({ rules: 'standard', creatures }))[0]).toBe(code);
});

test.each(INHERITED)('%s is an id like any other', (id) => {
  const items = [{ kind: 'wand', id, spell: 'haste' }];
  const { cast, status } = slotless(caster('wizard', 5, {}, { id, items }));
  expect(Object.entries(cast('haste', { item: id, targets: [id] }).targets ?? {})).toEqual([[id, 'affected']]);
  expect(status()).toMatchObject({ effects: ['haste'], items: [{ left: 49 }] });
});
