import type { BonusType, Condition, Descriptor, Name, Statistic } from '../vocabulary.ts';
import type { Scaled } from './scaling.ts';

/** `count`d`sides` + `plus`. A flat amount, such as *heal*'s, has a count of 0. */
export interface DiceFormula {
  readonly count: Scaled;
  readonly sides: number;
  readonly plus?: Scaled;
  /** Multiplies the sum: 1d10 minutes, in rounds, has 10. Not for damage. */
  readonly times?: number;
}

export interface SpellDice extends DiceFormula {
  readonly heals?: boolean;
  /** The formula is for one of so many rays or missiles, which the caster shares among the targets. */
  readonly strikes?: Scaled;
  /** Dealt later or every round (a wall, a cloud, a weapon): shown, but not rolled when the spell lands. */
  readonly later?: boolean;
}

export interface SpellBonus {
  readonly to: Statistic;
  /** Untyped if left out. */
  readonly type?: BonusType;
  readonly value: Scaled;
  /** Rolled once and added to `value`; with `penalty`, their sum is taken away. */
  readonly dice?: { readonly count: number; readonly sides: number };
  readonly penalty?: boolean;
  /** Its condition ("against fear"). It is then shown apart from the plain total. */
  readonly when?: Name;
  /** The condition is met by a save against a spell with this descriptor. */
  readonly against?: Descriptor;
}

/** What a spell does to one creature. */
export interface Payload {
  readonly dice?: SpellDice;
  readonly bonuses?: readonly SpellBonus[];
  /** They bring their own penalties, which `bonuses` does not repeat. */
  readonly conditions?: readonly Condition[];
  readonly spellResistance?: Scaled;
  /** Temporary negative levels, for as long as the effect runs. */
  readonly negativeLevels?: DiceFormula;
  /** How long it stays on the creature, where that is not the stat block's duration. */
  readonly rounds?: DiceFormula | 'permanent';
  /** Where the stat block misleads: `true` if it hampers without damage or a save, `false` if no target saves. */
  readonly attack?: boolean;
  /** What a successful save leaves. Left out, a "half" or "partial" save halves the dice and stops the rest. */
  readonly onSave?: Payload;
}

export interface Revival {
  readonly maxDaysDead: Scaled;
  /** The least that must remain. */
  readonly body: 'whole' | 'part' | 'none';
  readonly negativeLevels: number;
  /** Each unspent spell or slot is lost on an even chance. */
  readonly losesSpells?: boolean;
}

export interface Mechanics extends Payload {
  /** An attack roll comes first. */
  readonly touch?: 'melee' | 'ranged';
  /** Chosen when casting, by id; the first is the default. Its fields replace the spell's own. */
  readonly versions?: Readonly<Record<string, Payload & { readonly name: Name }>>;
  /** What a target marked `foe` gets instead (*prayer*), or an undead one (cure and inflict spells). */
  readonly foes?: Payload;
  readonly undead?: Payload;
  /** What the caster gains when the spell affects a target (*death knell*). */
  readonly caster?: Payload;
  /** Its versions sit on different things (armour, shield), so a later one does not suspend an earlier. */
  readonly versionsCoexist?: boolean;
  /** *Dispel magic* cannot end it. The greater spell can end a `curse`, against the curse's DC. */
  readonly undispellable?: true | 'curse';
  /** The effect ends when this counter reaches zero. */
  readonly counter?: DiceFormula & { readonly max?: number; readonly unit: Name };
  /** Greater, mass and communal forms share the plain spell's id here; the higher `strength` (0) applies. */
  readonly family?: string;
  readonly strength?: number;
  /** The spells that this one counters and dispels. */
  readonly opposes?: readonly string[];
  /** The spells that this one counters, but does not dispel. */
  readonly counters?: readonly string[];
  /** The spells that this one makes moot while it runs on the same creature. */
  readonly moots?: readonly string[];
  /** A boon whose save is not marked harmless: a creature on the caster's side takes it willingly. */
  readonly boon?: boolean;
  /** Its duration is not that of an effect on its targets, who keep only what the payload spells out. */
  readonly leavesNothing?: boolean;
  readonly endsOnAttack?: boolean;
  readonly mentalControl?: boolean;
  readonly trapsSoul?: boolean;
  /** Which spontaneous casting can give it. */
  readonly conversion?: 'cure' | 'inflict' | 'summon-natures-ally';
  readonly dispel?: 'plain' | 'greater';
  readonly revival?: Revival;
  readonly restoration?: 'plain' | 'greater';
}
