import type { Condition, Statistic } from '../vocabulary.ts';

export interface ConditionRules {
  readonly penalties?: Readonly<Partial<Record<Statistic, number>>>;
  /** Degrees of one condition share its name here, so that only the worst applies. */
  readonly degreeOf?: Condition;
  /** The components that it rules out, or `all` for any casting. */
  readonly bars?: 'all' | readonly ('verbal' | 'somatic' | 'emotion')[];
}

const UNNERVED = { attack: -2, saves: -2, skills: -2, abilityChecks: -2 };

export const CONDITION_RULES: Readonly<Record<Condition, ConditionRules>> = {
  silenced: { bars: ['verbal'] },
  deafened: { penalties: { initiative: -4 } },
  bound: { bars: ['somatic'] },
  blinded: { penalties: { ac: -2 } },
  dazzled: { penalties: { attack: -1 } },
  entangled: { penalties: { attack: -2, dex: -4 } },
  fatigued: { penalties: { str: -2, dex: -2 } },
  exhausted: { penalties: { str: -6, dex: -6 }, degreeOf: 'fatigued' },
  shaken: { penalties: UNNERVED, bars: ['emotion'] },
  frightened: { penalties: UNNERVED, degreeOf: 'shaken', bars: ['emotion'] },
  panicked: { penalties: { saves: -2, skills: -2, abilityChecks: -2 }, degreeOf: 'shaken', bars: ['emotion'] },
  sickened: { penalties: { ...UNNERVED, damage: -2 } },
  nauseated: { bars: 'all' },
  dazed: { bars: 'all' },
  stunned: { penalties: { ac: -2 }, bars: 'all' },
  paralyzed: { bars: ['verbal', 'somatic'] },
  unconscious: { bars: 'all' },
};
