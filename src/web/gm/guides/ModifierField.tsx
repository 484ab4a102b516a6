import type { ComponentProps, ReactNode } from 'react';
import type { StepInput } from '../../../engine/index.ts';
import { useWords } from '../../shell/words.ts';
import { Stepper } from '../../ui/Stepper.tsx';

/** A one-off modifier on a check. */
export function ModifierField(field: Omit<ComponentProps<typeof Stepper>, 'label'> & { label?: string }): ReactNode {
  return <Stepper label={useWords().gm.modifier} signed min={-100} max={100} {...field} />;
}

/** As a step's field; none of 0, which would only clutter the journal. */
export function modifiersOf(byCheck: StepInput['modifiers'] = {}): Pick<StepInput, 'modifiers'> {
  const given = Object.entries(byCheck).filter(([, value]) => value);
  return given.length > 0 ? { modifiers: Object.fromEntries(given) } : {};
}
