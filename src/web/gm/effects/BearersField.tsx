import type { ReactNode } from 'react';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { TextField } from '../../ui/fields.tsx';
import { type Bearers, stillThere } from './bearers.ts';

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
