/** What a reader finds, whatever the format. Names are still the input's own, and figures are as printed. */
import type { Ability, Grant, Language, Save } from '../rules/vocabulary.ts';
import type { UnreadCode } from './unread.ts';

export interface ListedSpell {
  /** With its metamagic and its marks: "quickened true strikeD". */
  readonly text: string;
  /** The level of the slot. */
  readonly level?: number;
  /** 0 for a spell that is in the book and not prepared. */
  readonly copies: number;
  /** In the domain or school slot. */
  readonly special?: boolean;
  readonly saveDc?: number;
}

export interface SpellList {
  /** Any words that may name the class: "Sorts de prêtre préparés". */
  readonly heading: string;
  readonly casterLevel?: number;
  readonly concentration?: number;
  /** Slots by spell level, without the domain or school slot. */
  readonly perDay: Record<number, number>;
  readonly spells: ListedSpell[];
}

export interface SpellLike {
  readonly text: string;
  /** A day. Left out, at will. */
  readonly uses?: number;
  readonly casterLevel?: number;
  readonly concentration?: number;
  readonly saveDc?: number;
}

export interface Gear {
  readonly text: string;
  readonly count?: number;
  readonly charges?: number;
  readonly casterLevel?: number;
  /** Whether it is the armour or shield in use. Left out, the first one named is. */
  readonly worn?: boolean;
  /** A staff's. */
  readonly spells?: readonly { readonly text: string; readonly charges: number }[];
}

export interface ParsedClass {
  /** With any archetype or deity: "magicien (évocateur)". */
  readonly text: string;
  /** Some blocks leave it to the caster level. */
  readonly level?: number;
}

export interface ParsedOption {
  readonly kind: 'domain' | 'school' | 'opposed' | Exclude<Grant, 'bloodrager-bloodline'>;
  readonly text: string;
  /** The class that has it, where the input says so. */
  readonly class?: string;
  /** It may be some other feature, so it is no loss if it is unknown. */
  readonly tentative?: boolean;
}

export interface ParsedCreature {
  readonly name: string;
  readonly lang: Language;
  readonly alignment?: string;
  readonly deity?: string;
  readonly undead?: boolean;
  readonly abilities: Partial<Record<Ability, number>>;
  readonly hitDice?: number;
  readonly saves: Partial<Record<Save, number>>;
  readonly skills: { readonly spellcraft?: number; readonly useMagicDevice?: number };
  readonly spellResistance?: number;
  readonly classes: readonly ParsedClass[];
  /** Those that the names of the classes do not give. */
  readonly archetypes?: readonly string[];
  /** A monster's "casts spells as a 7th-level bard". */
  readonly castsAs?: ParsedClass;
  readonly options: readonly ParsedOption[];
  readonly bondedObject?: boolean;
  readonly channelsNegative?: boolean;
  /** Feats and traits. */
  readonly feats: readonly string[];
  /** Racial and class features, of which only those that the engine knows matter. */
  readonly features: readonly string[];
  readonly lists: readonly SpellList[];
  /** A spellbook that the input ties to no class. */
  readonly book?: { readonly spells: readonly ListedSpell[]; readonly allCantrips: boolean };
  readonly spellLikes: readonly SpellLike[];
  /** A block pasted for its spell-like abilities is wanted; a party's gnome fighter is not. */
  readonly spellLikesSuffice?: boolean;
  readonly gear: readonly Gear[];
  readonly unread: readonly { readonly code: UnreadCode; readonly text: string }[];
}
