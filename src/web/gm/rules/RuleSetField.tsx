import type { ReactNode } from 'react';
import { RULE_SETS, type RuleSet } from '../../../engine/index.ts';
import type { Wording } from '../../../text/index.ts';
import type { FieldProps } from '../../ui/fields.tsx';
import { RadioCards } from '../RadioCards.tsx';

interface RuleSetFieldProps extends FieldProps<RuleSet> {
  readonly w: Wording;
  readonly locked?: boolean;
}

/** It takes its wording, since it also serves where no campaign is open. */
export function RuleSetField({ w, locked, ...field }: RuleSetFieldProps): ReactNode {
  const options = RULE_SETS.map((id) => ({
    value: id,
    label: w.name.ruleSet(id),
    help: w.help.ruleSet(id),
    disabled: locked && id !== field.value,
  }));
  return <RadioCards options={options} {...field} />;
}
