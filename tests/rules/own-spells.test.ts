import { describe, expect, it } from 'vitest';
import { catalogue, createWording, spellChances } from '../../src/index.ts';
import { caster, effortless, slotless, standard, TAM } from './game.ts';

const ember = (level, count = 3) => ({
  definition: {
    name: 'Ember',
    school: 'evocation',
    levels: { wizard: level },
    mechanics: { dice: { count, sides: 6 } },
  },
});

describe('an own spell', () => {
  it('raised from level 2 to 4 leaves its level 2 slot, by name, and is cast at 4', () => {
    const { play, cast } = standard(caster('wizard', 7));
    play('define', ember(2));
    play('prepare', { spells: ['ember'] });
    expect(play('define', ember(4)).happenings).toEqual([{ kind: 'unprepared', who: 'wizard', spell: 'ember' }]);
    play('prepare', { spells: ['ember'] });
    expect(cast('ember').spell).toMatchObject({ level: 4, saveDc: 18 });
  });

  it('lowered from level 4 to 2 stays in its slot and is cast at 2', () => {
    const { play, cast } = standard(caster('wizard', 7));
    play('define', ember(4));
    play('prepare', { spells: ['ember'] });
    play('define', ember(2));
    expect(cast('ember')).toMatchObject({ spell: { level: 2, saveDc: 16 }, cost: { slot: { level: 4 } } });
  });

  it('redefined mid-casting rolls the formula that it showed', () => {
    const { play } = effortless(caster('wizard', 7));
    play('define', ember(2, 3));
    play('begin', { spell: 'ember', take10: true });
    play('define', ember(2, 9));
    expect(play('complete')).toMatchObject({ spell: { damage: '3d6' }, amounts: [{ count: 3 }] });
  });

  it('is deleted from books and slots, and what it spent stays spent', () => {
    const { play, cast, status, table } = standard(caster('wizard', 1));
    play('define', ember(1));
    play('edit', { creature: caster('wizard', 1, { spells: ['ember', 'shield'] }) });
    play('prepare', { spells: ['ember', 'ember'] });
    cast('ember');
    expect(play('undefine', { spell: 'ember' }).happenings).toEqual([
      { kind: 'unprepared', who: 'wizard', spell: 'ember' },
    ]);
    expect(table.state.spells).toEqual([]);
    expect(table.state.creatures[0].sheet.classes[0].spells).toEqual(['shield']);
    expect(status().classes.wizard).toMatchObject({ open: { 1: 1 }, prepared: [] });
  });

  it('is not deleted while a wand holds it, and a published one never is', () => {
    const { play } = standard(caster('wizard', 1));
    play('define', ember(1));
    play('edit', { creature: caster('wizard', 1, {}, { items: [{ id: 'w', kind: 'wand', spell: 'ember' }] }) });
    expect(play('undefine', { spell: 'ember' }).reason).toBe('spell-in-use');
    expect(play('undefine', { spell: 'shield' }).reason).toBe('not-own-spell');
  });

  it('is too complex for odds at 100d100 on 50 targets', () => {
    const targets = Array.from({ length: 50 }, (_, index) => ({ id: `orc${index}` }));
    const { play } = effortless(caster('wizard', 1), ...targets);
    play('define', { definition: { ...ember(1).definition, mechanics: { dice: { count: 100, sides: 100 } } } });
    expect(() => play('odds', { of: { who: 'wizard', spell: 'ember', targets } })).toThrow(
      expect.objectContaining({ problem: { code: 'too-complex' } }),
    );
  });
});

describe('an own formula', () => {
  const formula = { count: 1, sides: 6, plus: 1 };

  it('keeps the five missiles of a level 9 caster', () => {
    const { play, cast } = effortless(caster('wizard', 9));
    play('note', { spell: 'magic-missile', formula });
    expect(cast('magic-missile').spell.damage).toBe('5d6+5');
  });

  it('written mid-casting does not reach that casting', () => {
    const { play } = effortless(caster('wizard', 9));
    play('begin', { spell: 'fireball', take10: true });
    play('note', { spell: 'fireball', formula });
    expect(play('complete').amounts).toMatchObject([{ count: 9, plus: 0 }]);
  });
});

it('the rule set does not change during a casting', () => {
  const { play } = standard(caster('sorcerer', 6));
  play('begin', { spell: 'fireball' });
  expect(play('rules', { rules: 'slotless' }).reason).toBe('already-casting');
  play('complete');
  expect(play('rules', { rules: 'slotless' }).outcome).toBe('done');
});

it('a slotless pearl gives back only a casting, at its effective level, and only once', () => {
  const items = [1, 3].map((spellLevel) => ({ id: `p${spellLevel}`, kind: 'pearl', spellLevel, uses: 5 }));
  const { play, check, status } = slotless(caster('wizard', 9, {}, { items, feats: ['empower-spell'] }));
  check('magic-missile', { metamagic: ['empower-spell'] });
  check('haste');
  expect(play('regain', { spell: 'shield', item: 'p1' }).reason).toBe('nothing-to-regain');
  expect(play('regain', { spell: 'magic-missile', item: 'p1' }).reason).toBe('wrong-item');
  expect(play('regain', { spell: 'magic-missile', item: 'p3' }).outcome).toBe('done');
  expect(play('regain', { spell: 'magic-missile', item: 'p3' }).reason).toBe('nothing-to-regain');
  expect(status().fatigue).toBe(1);
});

it('spellChances takes ids', () => {
  // d20 + 13 against 25.
  expect(
    spellChances(slotless(caster('wizard', 9)).table.state, { who: 'wizard' }, ['teleport'], catalogue)[0].cast,
  ).toBe('9/20');
});

describe('what is shown', () => {
  const told = (table, step, lang = 'en') => {
    const played = table.keep(table.decide(step));
    return createWording(lang, catalogue, played.state).result(played.step, played.result);
  };

  it.each([
    ['fireball', ['empower-spell'], '10d6 × 1.5'],
    ['fireball', ['maximize-spell'], '60'],
    ['fireball', ['maximize-spell', 'empower-spell'], '60 + 10d6 × 0.5'],
    ['magic-missile', ['empower-spell'], '(5d4 + 5) × 1.5'],
    ['scorching-ray', ['maximize-spell'], '3 × 24'],
  ])('the damage of %s with %s is %s', (spell, metamagic, shown) => {
    const { table } = effortless(caster('wizard', 17, {}, { feats: metamagic }));
    const { figures } = told(table, { do: 'cast', who: 'wizard', spell, metamagic, take10: true });
    expect(figures.at(-1)).toEqual({ label: 'Damage', value: shown });
  });

  it('a struck caster’s DC has the level of its own spell', () => {
    const { table, play } = effortless(caster('wizard', 9), caster('sorcerer', 9));
    play('begin', { who: 'sorcerer', spell: 'dimension-door' });
    const dice = { save: 1, damage: 9 };
    const { terms } = told(table, {
      do: 'cast',
      who: 'wizard',
      spell: 'fireball',
      targets: ['sorcerer'],
      take10: true,
      dice,
    });
    expect(terms.map(({ line }) => line)).toContain('DC 23 = base 10, damage +9, effective level +4');
  });

  it.each([
    ['en', 'Reflex save (tam)'],
    ['fr', 'Jet de Réflexes (tam)'],
  ])('a die prompt says which save, in %s', (lang, label) => {
    const step = { do: 'cast', who: 'sorcerer', spell: 'fireball', targets: ['tam'], ask: true };
    expect(told(standard(caster('sorcerer', 6), TAM).table, step, lang).notes[0]).toContain(label);
  });
});
