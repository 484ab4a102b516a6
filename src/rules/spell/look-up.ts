import type { SpellNote, State } from '../state/state.ts';
import type { Payload, SpellDice } from './mechanics.ts';
import type { SpellSource } from './source.ts';
import type { Spell } from './spell.ts';

const annotated = new WeakMap<SpellNote, { plain: Spell; spell: Spell }>();

/** Only the dice change: the spell keeps its missiles or rays, and when it deals them. */
function withFormula(spell: Spell, formula: SpellDice): Spell {
  const { mechanics = {} } = spell;
  const reroll = <Part extends Payload>(part: Part): Part => ({
    ...part,
    dice: { strikes: part.dice?.strikes, later: part.dice?.later, ...formula },
  });
  const versions = Object.entries(mechanics.versions ?? {}).map(([id, one]) => [id, one.dice ? reroll(one) : one]);
  return {
    ...spell,
    mechanics: { ...reroll(mechanics), ...(mechanics.versions && { versions: Object.fromEntries(versions) }) },
  };
}

/** A spell as this table plays it: the user's own come first, and the user's dice replace the book's. */
export function spellAtTable(state: State, source: SpellSource, id: string): Spell | undefined {
  if (state.spells.length === 0 && state.notes.length === 0) return source.get(id);
  const plain = state.spells.find((own) => own.id === id) ?? source.get(id);
  const note = state.notes.find((noted) => noted.spell === id);
  if (!plain || !note?.formula) return plain;
  let known = annotated.get(note);
  if (known?.plain !== plain) {
    known = { plain, spell: withFormula(plain, note.formula) };
    annotated.set(note, known);
  }
  return known.spell;
}

/** Every spell that this table can use. */
export function spellsAtTable(state: State, source: SpellSource): Spell[] {
  const ids = new Set([...source.all(), ...state.spells].map((spell) => spell.id));
  return [...ids].flatMap((id) => spellAtTable(state, source, id) ?? []);
}
