import { expect, test } from 'vitest';
import { catalogue } from '../../src/catalogue/index.ts';
import { spellAtTable } from '../../src/engine/spell/look-up.ts';
import { diceOf, formulaOf } from '../../src/web/spells/formula.ts';
import { standard, TAM } from '../rules/game.ts';

test('an own formula that is saved as it starts changes no spell’s dice', () => {
  const rolling = catalogue.all().filter(diceOf);
  expect(rolling.length).toBeGreaterThan(100);
  for (const spell of rolling) {
    const { play, table } = standard(TAM);
    play('note', { spell: spell.id, formula: formulaOf(spell) });
    expect(diceOf(spellAtTable(table.state, catalogue, spell.id) ?? spell), spell.id).toEqual(diceOf(spell));
  }
});
