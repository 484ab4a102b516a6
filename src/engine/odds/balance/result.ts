import type { Fraction } from '../../dice/fraction.ts';
import type { Rulings } from '../../schema/rulings.ts';
import type { Sheet } from '../../schema/sheet.ts';
import type { Ability, School } from '../../vocabulary.ts';

/** The day that every caster is put through. */
export interface Assumptions {
  readonly fights: number;
  /** In each fight, with one attempt a round. */
  readonly rounds: number;
  /** Between two fights. */
  readonly restMinutes: number;
  /** The spells are of the caster's own school, domain or mystery, where it has one. Otherwise they are neutral. */
  readonly favoured: boolean;
}

/** One class of one character, with a sheet for each class level to study. */
export interface Subject {
  /** Only a campaign's own caster has one. */
  readonly name?: string;
  readonly class: string;
  readonly sheets: readonly Sheet[];
}

/** A question, once read. It is plain JSON, and needs no catalogue. */
export interface Study {
  readonly assumptions: Assumptions;
  /** One set, or two to compare. Every `slotless` list of the report follows this order. */
  readonly rulings: readonly Rulings[];
  readonly subjects: readonly Subject[];
}

/** The quickest way to be sure of the casting check when rested and at peace: taking 10, after `extend` steps. */
export interface CalmWay {
  readonly extend: number;
  readonly rounds: number;
  /** With no step: how many times it works before fatigue calls for a rest, up to `MOST_IN_A_ROW`. */
  readonly inARow?: number;
}

/** What comes of attempting one spell level in every round. `fight`, `day` and `mishaps` are mean numbers. */
export interface SlotlessFigures {
  readonly check: { readonly bonus: number; readonly dc: number };
  /** Of the first attempt, rested. */
  readonly chance: Fraction;
  readonly mishapChance: Fraction;
  /** In the day's first fight. */
  readonly fight: Fraction;
  readonly day: Fraction;
  /** In the day. */
  readonly mishaps: Fraction;
  /** `null` if it would take a day or more. */
  readonly calm: CalmWay | null;
}

export interface StandardFigures {
  /** With bonus spells, and the domain or school slot. */
  readonly slots: number;
  /** Below 1 in armour, and 0 with no slot. */
  readonly chance: Fraction;
  readonly fight: Fraction;
  readonly day: Fraction;
}

export interface SpellLevelBalance {
  readonly spellLevel: number;
  readonly standard: StandardFigures;
  readonly slotless: readonly SlotlessFigures[];
}

export interface ClassLevelBalance {
  /** With prestige advancement. */
  readonly classLevel: number;
  readonly score: number;
  /** The class's highest spell level. `spells` stops short of it if the score is too low. */
  readonly maxSpellLevel: number;
  /** From spell level 1 to the newest. */
  readonly spells: readonly SpellLevelBalance[];
  /** `power` is the mean sum of the spell levels cast in the day's fights, the highest slots first. */
  readonly standard: { readonly power: Fraction };
  readonly slotless: readonly {
    /** The same sum, for a caster who keeps to `bestSpellLevel`, the one that gives the most. */
    readonly power: Fraction;
    readonly bestSpellLevel: number;
    /** The highest spell level that taking 10 casts with no longer incantation; 0 if there is none. */
    readonly unlimited: number;
  }[];
}

export interface CasterBalance {
  readonly name?: string;
  readonly class: string;
  readonly ability: Ability;
  readonly school?: School;
  readonly domains: readonly string[];
  /** Those at which the caster has a spell of level 1 or more. */
  readonly levels: readonly ClassLevelBalance[];
}

export interface Balance {
  readonly assumptions: Assumptions;
  readonly rulings: readonly Rulings[];
  readonly casters: readonly CasterBalance[];
}
