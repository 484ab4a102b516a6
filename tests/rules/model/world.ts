/** The model's state, which it changes in place, and what follows from a sheet (S1, S8). */
import {
  ABILITY,
  baseSlots,
  type ClassId,
  type Distraction,
  type Facts,
  firstLevel,
  isLate,
  modifier,
  type RULINGS,
} from './facts.ts';

export interface ClassSheet {
  class: ClassId;
  level: number;
  spells?: string[];
  school?: string;
  opposed?: string[];
  domains?: string[];
  converts?: string;
  bondedObject?: boolean;
  casterLevelBonus?: number;
}

export interface Sheet {
  id: string;
  abilities: Record<'int' | 'wis' | 'cha', number>;
  classes: ClassSheet[];
  hitDice: number;
  feats: string[];
  skills: { spellcraft: number };
  armor?: { weight: string; spellFailure: number };
  shield?: { spellFailure: number };
}

export interface Choice {
  spell: string;
  metamagic?: string[];
  heightenTo?: number;
  slotLevel?: number;
  special?: boolean;
}

export interface CastStep extends Choice {
  as?: string;
  casterLevel?: number;
  distractions?: Distraction[];
  threatened?: boolean;
  bondedObject?: boolean;
  sacrifice?: string;
  take10?: boolean;
  extend?: number;
}

/** Slots that hold a prepared copy, or that were spent `at` some round. */
export interface Use {
  class: ClassId;
  slot: number;
  count: number;
  special?: boolean;
  copy?: Choice;
  at?: number;
}

export interface Casting {
  step: CastStep;
  of: ClassSheet;
  facts: Facts;
  level: number;
  effectiveLevel: number;
  ends: number;
  checked: Set<string>;
  distracted: boolean;
}

export interface Night {
  rest: number;
  unbroken: number;
  interruptions: number;
  onWatch: boolean;
  beforeWatch?: Night;
}

export class Caster {
  conditions: string[] = [];
  negativeLevels = 0;
  uses: Use[] = [];
  casting?: Casting;
  night?: Night;
  awake = 0;
  fatigue = 0;
  nightFatigue = 0;
  lastCast = 0;
  debt = 0;
  shortNights = 0;
  bondUsed = false;
  bookLostAt?: number;
  refreshed = new Map<string, number>();
  deciphered = new Set<string>();
  booksTried = new Set<string>();
  readonly sheet: Sheet;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
  }

  score = (of: ClassSheet) => this.sheet.abilities[ABILITY[of.class]];
  casterLevel = (of: ClassSheet) =>
    Math.max(1, of.level - (isLate(of.class) ? 3 : 0) + (of.casterLevelBonus ?? 0) - this.negativeLevels);
  concentration = (of: ClassSheet) => this.casterLevel(of) + modifier(this.score(of));
  tiredness = () => this.fatigue + this.nightFatigue;

  slots(of: ClassSheet, level: number): number {
    if (firstLevel(of.class, level) > of.level) return 0;
    const spare = modifier(this.score(of)) - level;
    return baseSlots(of.class, of.level, level) + (level > 0 && spare >= 0 ? 1 + Math.floor(spare / 4) : 0);
  }
}

export const highestLevel = (of: ClassSheet) =>
  [9, 8, 7, 6, 5, 4, 3, 2, 1].find((level) => firstLevel(of.class, level) <= of.level) ?? -1;
export const listLevel = (of: ClassSheet, facts: Facts) => facts.levels[of.class === 'sorcerer' ? 'wizard' : of.class];
export const domainLevels = (of: ClassSheet, facts: Facts) =>
  (of.domains ?? []).flatMap((id) => facts.levels[id] ?? []);
export const isOpposed = (of: ClassSheet, facts: Facts) => of.opposed?.includes(facts.school) ?? false;

export function isConvertible(of: ClassSheet, { id }: Facts): boolean {
  if (of.class === 'druid') return id.startsWith('summon-natures-ally');
  return of.class === 'cleric' && id.includes(`${of.converts ?? 'cure'}-`);
}

/** Infinity for a spell that the class does not know. */
export function lowestLevel(of: ClassSheet, facts: Facts): number {
  if (of.spells && !of.spells.includes(facts.id)) return Infinity;
  return Math.min(listLevel(of, facts) ?? Infinity, ...domainLevels(of, facts));
}

export class World {
  clock = 0;
  /** The dice and checks of the step being played. */
  dice: Record<string, number[]> = {};
  checks: object[] = [];
  readonly slotless: boolean;
  readonly rulings: typeof RULINGS;
  readonly casters: Caster[];
  private readonly face: (sides: number) => number;

  constructor(slotless: boolean, rulings: typeof RULINGS, sheets: Sheet[], face: (sides: number) => number) {
    this.slotless = slotless;
    this.rulings = rulings;
    this.casters = sheets.map((sheet) => new Caster(sheet));
    this.face = face;
  }

  roll(id: string, sides: number): number {
    const die = this.face(sides);
    this.dice[id] = [...(this.dice[id] ?? []), die];
    return die;
  }

  d20(id: string, dc: number, bonus: number, die = this.roll(id, 20), passed = die + bonus >= dc): boolean {
    this.checks.push({ id, dc, bonus, die, passed });
    return passed;
  }

  d100(id: string, chance: number): boolean {
    if (chance <= 0) return true;
    const die = this.roll(id, 100);
    this.checks.push({ id, chance, die, passed: die > chance });
    return die > chance;
  }
}

export const refused = (reason?: string) => ({ outcome: 'refused', ...(reason && { reason }) });
