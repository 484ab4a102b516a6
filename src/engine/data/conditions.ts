import type { Ability, Condition, Statistic } from '../vocabulary.ts';

export interface ConditionRules {
  readonly penalties?: Readonly<Partial<Record<Statistic, number>>>;
  /** What it includes, which is then not listed beside it. */
  readonly implies?: Condition;
  /** Of a condition that comes in steps: the least of them, and how many steps it stands for. */
  readonly step?: readonly [of: Condition, steps: number];
  /** The components that it rules out, or `all` for any casting. */
  readonly bars?: 'all' | readonly ('verbal' | 'somatic' | 'emotion')[];
  readonly zeroes?: readonly Ability[];
  /** It loses its Dexterity and dodge bonuses to AC. */
  readonly losesDex?: boolean;
  /** Its AC against melee and ranged attacks. */
  readonly ac?: { readonly melee: number; readonly ranged: number };
}

const UNNERVED = { attack: -2, saves: -2, skills: -2, abilityChecks: -2 };

const RULES: Readonly<Record<Condition, ConditionRules>> = {
  silenced: { bars: ['verbal'] },
  bound: { bars: ['somatic'] },
  bleed: {},
  blinded: { penalties: { ac: -2 }, losesDex: true },
  confused: {},
  cowering: { penalties: { ac: -2 }, losesDex: true, bars: 'all' },
  dazed: { bars: 'all' },
  dazzled: { penalties: { attack: -1 } },
  deafened: { penalties: { initiative: -4 } },
  disabled: { implies: 'staggered' },
  dying: { implies: 'unconscious', bars: 'all' },
  entangled: { penalties: { attack: -2, dex: -4 } },
  fascinated: { bars: 'all' },
  fatigued: { penalties: { str: -2, dex: -2 }, step: ['fatigued', 1] },
  exhausted: { penalties: { str: -6, dex: -6 }, step: ['fatigued', 2], implies: 'fatigued' },
  'flat-footed': { losesDex: true },
  grappled: { penalties: { attack: -2, cmb: -2, dex: -4 } },
  pinned: { penalties: { ac: -4 }, implies: 'grappled', losesDex: true, bars: ['somatic'] },
  helpless: { zeroes: ['dex'], losesDex: true, ac: { melee: -4, ranged: 0 } },
  incorporeal: {},
  invisible: {},
  nauseated: { bars: 'all' },
  paralyzed: { implies: 'helpless', zeroes: ['str'], bars: ['verbal', 'somatic'] },
  petrified: { implies: 'unconscious', bars: 'all' },
  prone: { ac: { melee: -4, ranged: 4 } },
  shaken: { penalties: UNNERVED, step: ['shaken', 1], bars: ['emotion'] },
  frightened: { penalties: UNNERVED, step: ['shaken', 2], implies: 'shaken', bars: ['emotion'] },
  panicked: {
    penalties: { saves: -2, skills: -2, abilityChecks: -2 },
    step: ['shaken', 3],
    implies: 'frightened',
    bars: ['emotion'],
  },
  sickened: { penalties: { ...UNNERVED, damage: -2 } },
  stable: { implies: 'unconscious', bars: 'all' },
  staggered: {},
  stunned: { penalties: { ac: -2 }, losesDex: true, bars: 'all' },
  unconscious: { implies: 'helpless', bars: 'all' },
};

/** A condition from a newer release does nothing here. */
export function conditionRules(condition: string): ConditionRules {
  return Object.hasOwn(RULES, condition) ? RULES[condition as Condition] : {};
}

/** These conditions, then all that they imply. */
export function withImplied(conditions: readonly Condition[]): Condition[] {
  const all = new Set(conditions);
  for (const condition of all) {
    const { implies } = conditionRules(condition);
    if (implies) all.add(implies);
  }
  return [...all];
}

/** In alphabetical order, without any that another implies. */
export function listed(conditions: readonly Condition[]): Condition[] {
  const implied = withImplied(conditions.flatMap((condition) => conditionRules(condition).implies ?? []));
  return conditions.filter((condition) => !implied.includes(condition)).sort();
}

/** The conditions that several sources come to. Fear and fatigue add up in steps (E5). */
export function combined(sources: readonly (readonly Condition[])[]): Condition[] {
  const all = new Set(sources.flat());
  if (all.size < 1) return [];
  for (const [condition, { step }] of Object.entries(RULES)) {
    const stepsIn = (source: readonly Condition[]): number =>
      Math.max(0, ...source.map(conditionRules).map((own) => (own.step?.[0] === step?.[0] ? (own.step?.[1] ?? 0) : 0)));
    if (step && sources.reduce((sum, source) => sum + stepsIn(source), 0) >= step[1]) all.add(condition as Condition);
  }
  return listed([...all]);
}
