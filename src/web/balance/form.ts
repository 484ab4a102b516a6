import {
  type Assumptions,
  type BalanceQuestion,
  CLASSES,
  castersAt,
  DEFAULT_RULINGS,
  limitsFor,
  type State,
  USUAL_DAY,
  USUAL_SCORE,
} from '../../engine/index.ts';

/** What the panel's controls hold. */
export interface Form extends Assumptions {
  /** `own`, `core`, or a class id. */
  readonly subject: string;
  readonly everyLevel: boolean;
  readonly score: number;
  readonly rising: boolean;
  readonly school?: string;
  readonly domain?: string;
  readonly compare: 'nothing' | 'defaults' | 'trial';
  readonly dcBase: number;
  readonly dcPerLevel: number;
}

/** A table that has changed its rulings sees what that did. The trial DC starts one point a level gentler. */
export function firstForm(state: State): Form {
  const { rulings } = state;
  const isChanged = Object.entries(DEFAULT_RULINGS).some(
    ([key, value]) => String(value) !== String(rulings[key as keyof typeof rulings]),
  );
  return {
    ...USUAL_DAY,
    subject: castersAt(state).length > 0 ? 'own' : 'wizard',
    everyLevel: false,
    score: USUAL_SCORE,
    rising: true,
    compare: isChanged ? 'defaults' : 'nothing',
    dcBase: rulings.dcBase,
    dcPerLevel: Math.max(0, rulings.dcPerLevel - 1),
  };
}

/** More fights leave less room for rounds and rests. */
export function changed(form: Form, change: Partial<Form>): Form {
  const next = { ...form, ...change };
  const most = limitsFor(next.fights);
  return {
    ...next,
    rounds: Math.min(next.rounds, most.rounds),
    restMinutes: Math.min(next.restMinutes, most.restMinutes),
  };
}

function castersOf({ subject, everyLevel, score, rising, school, domain }: Form): BalanceQuestion {
  if (subject === 'own') return everyLevel ? { fromLevel: 1 } : {};
  const rules = CLASSES[subject];
  if (!rules) return { score, rising };
  const entry = {
    class: subject,
    ...(rules.school && { school }),
    ...(rules.domains && domain && { domains: [domain] }),
  };
  return { score, rising, classes: [entry] };
}

export function questionOf(form: Form): BalanceQuestion {
  const { fights, rounds, restMinutes, favoured, compare, dcBase, dcPerLevel } = form;
  return {
    ...castersOf(form),
    fights,
    rounds,
    restMinutes,
    favoured,
    compareDefaults: compare === 'defaults',
    ...(compare === 'trial' && { compare: { dcBase, dcPerLevel } }),
  };
}
