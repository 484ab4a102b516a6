import { describe, expect, it } from 'vitest';
import { scopeOf } from '../../src/engine/odds/scope.ts';
import { keyOf } from '../../src/engine/odds/state-key.ts';
import { catalogue, createTable, type Spell, type Step } from '../../src/index.ts';

const { state } = createTable({
  rules: 'slotless',
  creatures: [{ id: 'mage', abilities: { int: 18 }, classes: [{ class: 'wizard', level: 5 }] }, { id: 'orc' }],
});
const cast: Step<'cast'> = { do: 'cast', who: 'mage', spell: 'fireball', targets: [{ id: 'orc' }] };
const scope = scopeOf(state, 'mage', [cast], catalogue, 0);

function keyWith(ofCreatures: object, ofState: object = {}): string {
  const creatures = state.creatures.map((creature) => ({ ...creature, ...ofCreatures }));
  return keyOf(scope, { ...state, creatures, ...ofState }).whole;
}

describe('what is not declared irrelevant counts', () => {
  it('a new field of a creature, of its fatigue or of the table', () => {
    expect(keyWith({ wounds: 3 })).not.toBe(keyWith({ wounds: 4 }));
    expect(keyWith({ fatigue: { points: 0, clearsAt: 0, lasting: 0, strain: 1 } })).not.toBe(keyWith({}));
    expect(keyWith({}, { weather: 'hail' })).not.toBe(keyWith({}));
  });

  it('but not a mishap on offer', () => {
    expect(keyWith({ mishap: { id: 'surge', spellLevel: 3 } })).toBe(keyWith({}));
  });

  it('a new kind of operation, whose target is then followed', () => {
    const spell = { ...catalogue.get('fireball'), id: 'mirror', mechanics: [{ kind: 'reflect' }] } as unknown as Spell;
    const wider = scopeOf({ ...state, spells: [spell] }, 'mage', [{ ...cast, spell: 'mirror' }], catalogue, 0);
    expect(scope).toMatchObject({ watched: ['mage'], strict: false });
    expect(wider).toMatchObject({ watched: ['mage', 'orc'], strict: true });
  });

  it('a new die', () => {
    expect(scope.focus.splits?.({ id: 'ward', count: 1, sides: 6, target: 'mage' })).toBe(true);
    expect(scope.focus.splits?.({ id: 'mishap', count: 1, sides: 6 })).toBe(false);
  });
});
