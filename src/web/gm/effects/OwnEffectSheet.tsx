import { type ReactNode, useState } from 'react';
import {
  BONUS_TYPES,
  type BonusType,
  CONDITIONS,
  type Condition,
  STATISTICS,
  type Statistic,
} from '../../../rules/vocabulary.ts';
import { useGame } from '../../game/game.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { ChipGroup, Chips } from '../../ui/chips.tsx';
import { Select, Switch, TextField } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { roundsIn, SpanField, type TimeSpan } from '../SpanField.tsx';
import { StepSheet } from '../StepSheet.tsx';
import { gmMessages } from '../words.ts';
import { BearersField } from './BearersField.tsx';
import { type Bearers, filledIn } from './bearers.ts';
import { effectMessages } from './words.ts';

export interface NewEffectProps {
  /** Who bears it, unless the user says otherwise. */
  readonly who?: string;
  readonly onClose: () => void;
}

interface Bonus {
  readonly to: Statistic;
  readonly type: BonusType;
  readonly value: number;
  readonly when: string;
}

const FIRST_BONUS: Bonus = { to: 'attack', type: 'untyped', value: 1, when: '' };

/** `onChange` gets nothing when the bonus is removed. */
function BonusFields({
  place,
  value,
  onChange,
}: {
  place: number;
  value: Bonus;
  onChange(to?: Bonus): void;
}): ReactNode {
  const t = useMessages(effectMessages);
  const { w } = useGame();
  const change = (changes: Partial<Bonus>): void => onChange({ ...value, ...changes });
  return (
    <ChipGroup label={t.bonus(place)} className="stack tight gm-inset">
      <div className="pair">
        <Select
          label={t.statistic}
          options={STATISTICS.map((id) => ({ value: id, label: w.name.statistic(id) }))}
          value={value.to}
          onChange={(to) => change({ to })}
        />
        <Select
          label={t.type}
          options={BONUS_TYPES.map((id) => ({ value: id, label: w.name.bonusType(id) }))}
          value={value.type}
          onChange={(type) => change({ type })}
        />
      </div>
      <Stepper
        label={t.value}
        signed
        min={-100}
        max={100}
        value={value.value}
        onChange={(to) => change({ value: to })}
      />
      <div className="row nowrap gm-field-row">
        <TextField
          label={t.when}
          placeholder={t.whenExample}
          maxLength={200}
          value={value.when}
          onChange={(when) => change({ when })}
        />
        <IconButton icon="trash" label={t.removeBonus(place)} onClick={() => onChange()} />
      </div>
    </ChipGroup>
  );
}

/** An item, a song, a poison: whatever the catalogue does not carry. */
export default function OwnEffectSheet({ who, onClose }: NewEffectProps): ReactNode {
  const t = useMessages(effectMessages);
  const words = useMessages(gmMessages);
  const { w } = useGame();
  const [source, setSource] = useState('');
  const [bearers, setBearers] = useState<Bearers>({ targets: who === undefined ? [] : [who] });
  const [bonuses, setBonuses] = useState<readonly Bonus[]>([]);
  const [conditions, setConditions] = useState<readonly Condition[]>([]);
  const [timed, setTimed] = useState(true);
  const [span, setSpan] = useState<TimeSpan>({ amount: 1, unit: 'minutes' });
  const [casterLevel, setCasterLevel] = useState(0);
  const [counter, setCounter] = useState(0);
  const aim = filledIn(bearers);
  const step = {
    do: 'effect',
    ...aim,
    source,
    bonuses: bonuses.map(({ when, ...bonus }) => ({ ...bonus, ...(when.trim() && { when }) })),
    ...(conditions.length > 0 && { conditions }),
    ...(timed && { rounds: roundsIn(span) }),
    ...(casterLevel > 0 && { casterLevel }),
    ...(counter > 0 && { counter }),
  } as const;
  return (
    <StepSheet title={t.ownTitle} action={t.start} step={aim && source.trim() ? step : undefined} onClose={onClose}>
      <TextField
        label={t.name}
        placeholder={t.nameExample}
        maxLength={200}
        autoFocus
        value={source}
        onChange={setSource}
      />
      <BearersField value={bearers} onChange={setBearers} />
      {bonuses.map((bonus, place) => (
        <BonusFields
          // biome-ignore lint/suspicious/noArrayIndexKey: a bonus is known by its place
          key={place}
          place={place + 1}
          value={bonus}
          onChange={(changed) => setBonuses(changed ? bonuses.with(place, changed) : bonuses.toSpliced(place, 1))}
        />
      ))}
      <Button icon="plus" onClick={() => setBonuses([...bonuses, bonuses.at(-1) ?? FIRST_BONUS])}>
        {t.addBonus}
      </Button>
      <Switch label={t.timed} value={timed} onChange={setTimed} />
      {timed && <SpanField label={t.length} value={span} onChange={setSpan} />}
      <div>
        <Disclosure title={t.conditions} summary={w.list(conditions.map(w.name.condition))}>
          <Chips
            label={t.conditions}
            hideLabel
            options={CONDITIONS.map((id) => ({ value: id, label: w.name.condition(id) }))}
            value={conditions}
            onChange={setConditions}
          />
        </Disclosure>
        <Disclosure title={t.more}>
          <Stepper
            label={words.casterLevel}
            hint={t.dispellable}
            max={100}
            value={casterLevel}
            onChange={setCasterLevel}
          />
          <Stepper label={t.counter} hint={t.counterHelp} max={100_000} value={counter} onChange={setCounter} />
        </Disclosure>
      </div>
    </StepSheet>
  );
}
