import type { ReactNode } from 'react';
import type { Creature } from '../../engine/index.ts';
import { type Game, useGame } from '../game/game.ts';
import { Chips, Choice } from './chips.tsx';
import type { FieldProps, Option } from './fields.tsx';

interface Among {
  /** Left out, every creature at the table. */
  readonly among?: readonly Creature[];
}

function optionsOf({ state, w }: Game, among: readonly Creature[] = state.creatures): Option<string>[] {
  return among.map(({ id }) => ({ value: id, label: w.name.creature(id) }));
}

/** Any number of creatures, by id. */
export function CreaturesPicker({ among, ...field }: FieldProps<readonly string[]> & Among): ReactNode {
  return <Chips options={optionsOf(useGame(), among)} {...field} />;
}

interface CreaturePickerProps extends Omit<FieldProps<string>, 'value'>, Among {
  readonly value: string | undefined;
}

export function CreaturePicker({ among, value = '', ...field }: CreaturePickerProps): ReactNode {
  return <Choice look="chips" options={optionsOf(useGame(), among)} value={value} {...field} />;
}
