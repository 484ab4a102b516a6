import { useMemo } from 'react';
import {
  type CastFields,
  type Casting,
  type Creature,
  castableNow,
  castersOf,
  castingFor,
  creatureOf,
  EMPTY_STATE,
  levelFor,
  type Spell,
  type StepInput,
  spellsAtTable,
  type Table,
  tableAfter,
} from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';

/** A way in which a creature could cast a spell now. */
export interface Offer {
  readonly spell: Spell;
  readonly fields: CastFields;
  /** The step that prepares it in an open slot, if it needs one. */
  readonly first: readonly StepInput[];
}

/** Its cheapest way with what its classes have left, or else a slot that is still open. */
export function classOffer(table: Table, creature: Creature, spell: Spell): Offer | undefined {
  const who = creature.id;
  const [ready] = castableNow(table.state, creature, [spell])
    .filter(({ cast }) => cast.item === undefined)
    .sort((a, b) => Number(a.cast.bondedObject ?? false) - Number(b.cast.bondedObject ?? false) || a.level - b.level);
  if (ready) return { spell, fields: ready.cast, first: [] };
  for (const { id: as } of castersOf(creature).filter(({ id }) => levelFor(creature, spell, id) !== undefined)) {
    const offer: Offer = {
      spell,
      fields: { who, spell: spell.id, as },
      first: [{ do: 'prepare', who, as, spells: [spell.id] }],
    };
    if (castingOf(table, offer)) return offer;
  }
  return undefined;
}

export function castingOf(table: Table, { spell, fields, first }: Offer): Casting | undefined {
  const { state } = tableAfter(table, first);
  return castingFor(state, creatureOf(state, fields.who), spell, fields);
}

/** From its scrolls, wands, staves and spell-like abilities. */
export function itemOffers({ state }: Table, creature: Creature, spells: readonly Spell[]): Offer[] {
  return castableNow(state, creature, spells).flatMap(({ spell, cast }) =>
    cast.item === undefined ? [] : { spell, fields: cast, first: [] },
  );
}

/** Every way in which anyone at the table could cast one of these spells now. */
export function offersAt(table: Table, spells: readonly Spell[]): Offer[] {
  return table.state.creatures.flatMap((creature) =>
    spells.flatMap((spell) => [classOffer(table, creature, spell) ?? [], itemOffers(table, creature, [spell])].flat()),
  );
}

/** The spells at the table that pass a test, which must be the same function each time. */
export function useTableSpells(passes: (spell: Spell) => unknown): Spell[] {
  const { state, spells: source } = useGame();
  const { spells, notes } = state;
  return useMemo(
    () => spellsAtTable({ ...EMPTY_STATE, spells, notes }, source).filter(passes),
    [spells, notes, source, passes],
  );
}
