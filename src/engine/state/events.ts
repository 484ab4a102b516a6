import type { RuleSet, Rulings } from '../schema/rulings.ts';
import type { PreparedSpell, Sheet } from '../schema/sheet.ts';
import type { Spell } from '../spell/spell.ts';
import type { Bearer, Effect } from './effect.ts';
import type { Book, Creature, Fatigue, Life, Pending, Situation, Sleep, SlotUse, SpellNote, Turns } from './state.ts';

/** Events carry decided amounts, so that folding them runs no rule. Campaigns store them: their shape is the format. */
export type Event = TableEvent | (CreatureEvent & { who: string });

export type TableEvent =
  | { type: 'rules'; rules: RuleSet; rulings: Rulings }
  | { type: 'clock'; clock: number }
  | { type: 'turns'; turns: Turns | null }
  | { type: 'joined'; sheet: Sheet }
  | { type: 'left'; id: string }
  | { type: 'spell-defined'; spell: Spell }
  /** Deletes an own spell, and its note. */
  | { type: 'undefined'; spell: string }
  | { type: 'spell-noted'; note: SpellNote }
  /** Begins an effect, or replaces the bearer's effect of that id. */
  | { type: 'effect'; on: Bearer; effect: Effect }
  | { type: 'effect-ended'; on: Bearer; id: number };

export type CreatureEvent =
  | { type: 'sheet'; sheet: Sheet }
  | { type: 'favorite'; spell: string; on: boolean }
  | { type: 'situation'; situation: Situation }
  | { type: 'life'; life: Life }
  | { type: 'fatigue'; fatigue: Fatigue }
  | { type: 'sleep'; sleep: Sleep }
  | { type: 'book'; book: Book }
  | { type: 'new-day' }
  | { type: 'used'; key: string; daily: boolean; used: number }
  /** Drops the uses at those indexes, then adds others. */
  | {
      type: 'slots';
      as: string;
      dropped: readonly number[];
      added: readonly SlotUse[];
      firstPreparation?: boolean;
      yesterday?: readonly PreparedSpell[];
    }
  /** A prepared copy is spent, or with `null` ready again. */
  | { type: 'copy'; as: string; index: number; spentAt: number | null }
  | { type: 'pending'; pending: Pending | null }
  | { type: 'readied'; readied: Creature['readied'] }
  | { type: 'concentrating'; concentrating: Creature['concentrating'] }
  | { type: 'held-charge'; heldCharge: Creature['heldCharge'] }
  | { type: 'mishap'; mishap: Creature['mishap'] };
