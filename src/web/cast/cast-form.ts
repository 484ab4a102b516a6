import type { AllowedOptions, Creature, Spell, Step, StepInput } from '../../engine/index.ts';

/** A cast as the player has set it so far. */
export type CastForm = Step<'odds'>['of'] & {
  readonly times?: number;
  readonly beginOnly?: boolean;
  /** Time to let pass first, on the planner's advice. */
  readonly waitRounds?: number;
};

export interface CastFormProps {
  readonly caster: Creature;
  readonly spell: Spell;
  readonly draft: CastForm;
  readonly allowed: AllowedOptions;
  readonly change: (changes: Partial<CastForm>) => void;
}

/** The fields of one attempt. An empty list is left out, so that the journal stays plain. */
export function castFieldsOf({ times, beginOnly, waitRounds, ...fields }: CastForm): Step<'odds'>['of'] {
  const said = Object.entries(fields).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0),
  );
  return Object.fromEntries(said) as Step<'odds'>['of'];
}

export function stepsOf(draft: CastForm): StepInput[] {
  const fields = castFieldsOf(draft);
  const step: StepInput = draft.beginOnly ? { do: 'begin', ...fields } : { do: 'cast', ...fields, times: draft.times };
  return draft.waitRounds ? [{ do: 'wait', rounds: draft.waitRounds }, step] : [step];
}
