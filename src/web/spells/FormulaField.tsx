import type { ReactNode } from 'react';
import type { Scaled } from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { Choice } from '../ui/chips.tsx';
import { type FieldProps, Switch } from '../ui/fields.tsx';
import { Notice } from '../ui/layout.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import type { Formula } from './formula.ts';

const SIDES = [3, 4, 6, 8, 10, 12];
const MOST_DICE = 100;
const MOST_BONUS = 1000;

interface ScaledFieldProps extends FieldProps<Scaled> {
  readonly min: number;
  readonly most: number;
}

function ScaledField({ label, min, most, value, onChange }: ScaledFieldProps): ReactNode {
  const t = useWords().spells;
  const fixed = typeof value === 'number';
  return (
    <div className="stack tight">
      <Choice
        label={label}
        options={[
          { value: true, label: t.fixed },
          { value: false, label: t.perLevel },
        ]}
        value={fixed}
        onChange={(toFixed) => onChange(toFixed ? 1 : { max: 10 })}
      />
      {fixed ? (
        <Stepper label={label} min={min} max={most} value={value} onChange={onChange} />
      ) : (
        <>
          <Stepper
            label={t.gain(label)}
            min={1}
            max={most}
            value={value.gain ?? 1}
            onChange={(gain) => onChange({ ...value, gain })}
          />
          <Stepper
            label={t.every(label)}
            min={1}
            max={20}
            value={value.every ?? 1}
            onChange={(every) => onChange({ ...value, every })}
          />
          <Stepper
            label={t.most(label)}
            hint={t.noCap}
            max={most}
            value={value.max ?? 0}
            onChange={(max) => onChange({ ...value, max: max || undefined })}
          />
        </>
      )}
    </div>
  );
}

export function FormulaField({ value, onChange }: Pick<FieldProps<Formula>, 'value' | 'onChange'>): ReactNode {
  const t = useWords().spells;
  const { w } = useGame();
  return (
    <>
      <Notice>
        <output>{w.formula(value)}</output>
      </Notice>
      <Choice
        label={t.die}
        options={[...new Set([...SIDES, value.sides])].map((sides) => ({ value: sides, label: `d${sides}` }))}
        value={value.sides}
        onChange={(sides) => onChange({ ...value, sides })}
      />
      <ScaledField
        label={t.dice}
        min={0}
        most={MOST_DICE}
        value={value.count}
        onChange={(count) => onChange({ ...value, count })}
      />
      <ScaledField
        label={t.bonus}
        min={-MOST_BONUS}
        most={MOST_BONUS}
        value={value.plus ?? 0}
        onChange={(plus) => onChange({ ...value, plus })}
      />
      <Switch label={t.heals} value={value.heals} onChange={(heals) => onChange({ ...value, heals })} />
    </>
  );
}
