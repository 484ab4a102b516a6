import type { ReactNode } from 'react';
import { type Bearer, findCreature, type State } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { TextField } from '../../ui/fields.tsx';

export function BearersField({ value, onChange }: { value: Bearers; onChange(value: Bearers): void }): ReactNode {
  const t = useWords().effects;
  const { state } = useGame();
  const { area = '' } = value;
  const targets = stillThere(state, value.targets ?? []);
  return (
    <>
      <CreaturesPicker label={t.targets} value={targets} onChange={(chosen) => onChange({ area, targets: chosen })} />
      {(targets.length === 0 || area) && (
        <TextField
          label={t.onArea}
          placeholder={state.areas[0]?.name ?? t.areaExample}
          maxLength={200}
          value={area}
          onChange={(typed) => onChange({ targets, area: typed })}
        />
      )}
    </>
  );
}

export interface Bearers {
  readonly targets?: readonly string[];
  readonly area?: string;
}

export function keyOf(on: Bearer): string {
  return JSON.stringify(on);
}

/** How a step names a bearer. */
export function fieldsFor(on: Bearer): Bearers {
  return 'who' in on ? { targets: [on.who] } : on;
}

/** Those of a draft's creatures that are still at the table. */
export function stillThere(state: State, ids: readonly string[]): string[] {
  return ids.filter((id) => findCreature(state, id));
}

/** What a form holds, as a step's fields; nothing if it names nobody and no place. */
export function filledIn(state: State, { targets = [], area = '' }: Bearers): Bearers | undefined {
  const there = stillThere(state, targets);
  const fields = { ...(there.length > 0 && { targets: there }), ...(area.trim() && { area }) };
  return Object.keys(fields).length > 0 ? fields : undefined;
}
