import type { ReactNode } from 'react';
import { RULE_SETS, type RuleSet } from '../../../rules/schema/rulings.ts';
import type { Wording } from '../../../text/index.ts';
import type { FieldProps } from '../../ui/fields.tsx';
import { RadioCards } from '../RadioCards.tsx';

/** It takes its wording, since it also serves where no campaign is open. */
export function RuleSetField({ w, ...field }: FieldProps<RuleSet> & { readonly w: Wording }): ReactNode {
  const options = RULE_SETS.map((id) => ({ value: id, label: w.name.ruleSet(id), help: w.help.ruleSet(id) }));
  return <RadioCards options={options} {...field} />;
}
