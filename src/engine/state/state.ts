import type { SpellFigures } from '../result/result.ts';
import type { Term } from '../result/terms.ts';
import type { COMPONENTS_AT_HAND, Distraction } from '../schema/fields.ts';
import type { SpellDice } from '../schema/own-spell.ts';
import { DEFAULT_RULINGS, type RuleSet, type Rulings } from '../schema/rulings.ts';
import type { PreparedSpell, Sheet } from '../schema/sheet.ts';
import type { AimFields, MishapId } from '../schema/steps.ts';
import type { Spell } from '../spell/spell.ts';
import type { Condition } from '../vocabulary.ts';
import type { Effect } from './effect.ts';

/** A table's state is plain, immutable JSON. */

export interface Situation {
  readonly conditions: readonly Condition[];
  readonly missing: readonly (typeof COMPONENTS_AT_HAND)[number][];
  readonly threatened: boolean;
  readonly distractions: readonly Distraction[];
}

export interface Life {
  readonly diedAt: number | null;
  readonly body: 'whole' | 'part' | 'none';
  readonly willing: boolean;
  readonly soulTrapped: boolean;
  readonly temporaryLevels: number;
  readonly permanentLevels: number;
  readonly conDrain: number;
  /** When *restoration* last removed a permanent negative level. */
  readonly restoredAt: number | null;
}

export interface Fatigue {
  /** Gone at `clearsAt`. */
  readonly points: number;
  readonly clearsAt: number;
  /** Gone when the next rest begins. */
  readonly lasting: number;
  /** The castings that it came from, which a pearl can take back. */
  readonly spells?: readonly TiringSpell[];
}

export interface TiringSpell {
  readonly spell: string;
  readonly as: string;
  readonly level: number;
  readonly points: number;
  readonly lasting: boolean;
  readonly count: number;
}

export interface Night {
  /** Rounds of rest in the pieces that are over. */
  readonly rested: number;
  /** The start of the current piece: `null` during a watch, and still to come during a longer incantation. */
  readonly restingSince: number | null;
  readonly interruptions: number;
  /** Why it is not resting. */
  readonly up?: 'watch' | 'alarm' | 'fight';
  /** The rounds of rest just before a watch, which is no interruption if the night ends with it. */
  readonly lastPiece?: number;
  /** When it lay down, and what cancelling the night gives back. */
  readonly began?: { readonly at: number; readonly awakeSince: number; readonly lastingFatigue: number };
}

export interface Sleep {
  readonly awakeSince: number;
  readonly debt: number;
  /** Short nights in a row. */
  readonly shortNights: number;
  readonly night: Night | null;
}

export interface Book {
  readonly lostAt: number | null;
  /** When a borrowed book last started each spell's grace. */
  readonly refreshed: readonly (readonly [spell: string, at: number])[];
  readonly deciphered: readonly (readonly [book: string, spell: string])[];
}

/** `special` is the domain, school or spirit slot; `list` is an arcanist's prepared spells, which are never spent. */
export type Pool = 'class' | 'special' | 'list';

/** Slots that are filled or spent. Those of a spontaneous casting have no `copy`. */
export interface SlotUse {
  readonly pool: Pool;
  readonly level: number;
  /** 2 for an opposed school. */
  readonly count: number;
  readonly copy?: Copy;
  readonly spentAt?: number;
}

export interface Copy {
  readonly spell: string;
  /** Before Heighten Spell. */
  readonly level: number;
  readonly metamagic?: readonly string[];
  readonly heightenTo?: number;
}

export interface Slots {
  readonly uses: readonly SlotUse[];
  readonly firstPreparation: boolean;
  readonly yesterday: readonly PreparedSpell[];
}

/** A casting that no rule refuses. */
export interface Casting {
  readonly spell: SpellFigures;
  readonly via: 'class' | 'extract' | 'scroll' | 'wand' | 'staff' | 'potion' | 'spell-like';
  /** The components that can still go wrong. */
  readonly verbal: boolean;
  readonly somatic: boolean;
  /** The terms of its chance of arcane spell failure. */
  readonly armor: readonly Term[];
  /** Added to the DC of every distraction. */
  readonly distractionDc: readonly Term[];
  /** Added to the check to cast defensively. */
  readonly defensive: readonly Term[];
  /** Where no class gives the concentration bonus. */
  readonly concentration?: readonly Term[];
  readonly penetration: readonly Term[];
  readonly materialGp?: number | 'see-description';
  /** Slotless: whether it makes the casting check, and with how many steps of longer incantation. */
  readonly castingCheck: boolean;
  readonly extend: number;
}

/** A spell that has yet to land. */
export interface AimedCasting {
  readonly casting: Casting;
  readonly aim: AimFields;
  /** An own spell, as it was defined when the casting began. */
  readonly spell?: Spell;
}

export interface Pending extends AimedCasting {
  readonly endsAt: number;
  readonly take10: boolean;
  /** The standing conditions already checked. */
  readonly checked: readonly string[];
  readonly identified: readonly (readonly [who: string, passed: boolean])[];
  readonly countered: boolean;
}

export interface Creature {
  readonly id: string;
  readonly sheet: Sheet;
  readonly situation: Situation;
  readonly life: Life;
  /** Oldest first. */
  readonly effects: readonly Effect[];
  readonly fatigue: Fatigue;
  readonly sleep: Sleep;
  readonly book: Book;
  /** By class id. */
  readonly slots: Readonly<Record<string, Slots>>;
  /** Uses spent today, and charges spent for good, under keys such as `item:wand`. */
  readonly usedToday: Readonly<Record<string, number>>;
  readonly used: Readonly<Record<string, number>>;
  readonly pending: Pending | null;
  readonly readied: { readonly against: string; readonly at: number } | null;
  readonly concentrating: { readonly effect: number; readonly casting: Casting } | null;
  readonly heldCharge: AimedCasting | null;
  /** On offer to the GM. */
  readonly mishap: { readonly id: MishapId; readonly spellLevel: number } | null;
}

export interface Area {
  readonly name: string;
  readonly effects: readonly Effect[];
}

export interface Turns {
  readonly order: readonly string[];
  readonly current: number;
  readonly startedAt: number;
}

export interface SpellNote {
  readonly spell: string;
  readonly text?: string;
  readonly formula?: SpellDice;
}

export interface State {
  readonly rules: RuleSet;
  readonly rulings: Rulings;
  readonly clock: number;
  readonly creatures: readonly Creature[];
  readonly areas: readonly Area[];
  readonly turns: Turns | null;
  readonly lastEffect: number;
  /** The user's own. */
  readonly spells: readonly Spell[];
  readonly notes: readonly SpellNote[];
}

export const EMPTY_STATE: State = {
  rules: 'standard',
  rulings: DEFAULT_RULINGS,
  clock: 0,
  creatures: [],
  areas: [],
  turns: null,
  lastEffect: 0,
  spells: [],
  notes: [],
};

export const NO_FATIGUE: Fatigue = { points: 0, clearsAt: 0, lasting: 0 };
const OPEN_SLOTS: Slots = { uses: [], firstPreparation: true, yesterday: [] };
export const BOOK_AT_HAND: Book = { lostAt: null, refreshed: [], deciphered: [] };

export function findCreature(state: State, id: string): Creature | undefined {
  for (const creature of state.creatures) if (creature.id === id) return creature;
  return undefined;
}

/** Steps are read before they are decided, so a missing creature is a bug. */
export function creatureOf(state: State, id: string): Creature {
  const creature = findCreature(state, id);
  if (!creature) throw new Error(`No creature has the id ${id}`);
  return creature;
}

export function slotsOf(creature: Creature, classId: string): Slots {
  return creature.slots[classId] ?? OPEN_SLOTS;
}
