import type { ReactNode } from 'react';
import {
  BONUS_TYPES,
  type BonusType,
  CONDITIONS,
  type Condition,
  STATISTICS,
  type Statistic,
} from '../../../engine/index.ts';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { ChipGroup } from '../../ui/chips.tsx';
import { Select, Switch, TextField } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { bindingsOf, optionsOf } from '../forms.ts';
import { ListField } from '../ListField.tsx';
import { roundsIn, SpanField, type TimeSpan } from '../SpanField.tsx';
import { StepSheet } from '../StepSheet.tsx';
import { type Bearers, BearersField, filledIn } from './bearers.tsx';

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

interface Fields {
  readonly source: string;
  readonly bearers: Bearers;
  readonly bonuses: readonly Bonus[];
  readonly conditions: readonly Condition[];
  readonly timed: boolean;
  readonly span: TimeSpan;
  readonly casterLevel: number;
  readonly counter: number;
}

const FIRST_BONUS: Bonus = { to: 'attack', type: 'untyped', value: 1, when: '' };

interface BonusFieldsProps {
  readonly place: number;
  readonly value: Bonus;
  /** It gets nothing when the bonus is removed. */
  onChange(to?: Bonus): void;
}

function BonusFields({ place, value, onChange }: BonusFieldsProps): ReactNode {
  const t = useWords().effects;
  const { w } = useGame();
  const bind = bindingsOf({ value, set: onChange });
  return (
    <ChipGroup label={t.bonus(place)} className="stack tight gm-inset">
      <div className="pair">
        <Select label={t.statistic} options={optionsOf(STATISTICS, w.name.statistic)} {...bind('to')} />
        <Select label={t.type} options={optionsOf(BONUS_TYPES, w.name.bonusType)} {...bind('type')} />
      </div>
      <Stepper label={t.value} signed min={-100} max={100} {...bind('value')} />
      <div className="row nowrap gm-field-row">
        <TextField label={t.when} placeholder={t.whenExample} maxLength={200} {...bind('when')} />
        <IconButton icon="trash" label={t.removeBonus(place)} onClick={() => onChange()} />
      </div>
    </ChipGroup>
  );
}

/** An item, a song, a poison: whatever the catalogue does not carry. */
export default function OwnEffectSheet({ who, onClose }: NewEffectProps): ReactNode {
  const { effects: t, gm: words } = useWords();
  const { state, w } = useGame();
  const form = useForm<Fields>(`own-effect/${who ?? ''}`, {
    source: '',
    bearers: { targets: who === undefined ? [] : [who], area: '' },
    bonuses: [],
    conditions: [],
    timed: true,
    span: { amount: 1, unit: 'minutes' },
    casterLevel: 0,
    counter: 0,
  });
  const { source, bearers, bonuses, conditions, timed, span, casterLevel, counter } = form.value;
  const bind = bindingsOf(form);
  const setBonuses = bind('bonuses').onChange;
  const aim = filledIn(state, bearers);
  const isFilled = aim && source.trim();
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
    <StepSheet title={t.ownTitle} action={t.start} step={isFilled ? step : undefined} form={form} onClose={onClose}>
      <TextField label={t.name} placeholder={t.nameExample} maxLength={200} autoFocus {...bind('source')} />
      <BearersField {...bind('bearers')} />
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
      <Switch label={t.timed} {...bind('timed')} />
      {timed && <SpanField label={t.length} {...bind('span')} />}
      <ListField label={t.conditions} among={CONDITIONS} name={w.name.condition} {...bind('conditions')} />
      <Disclosure title={t.more}>
        <Stepper label={words.casterLevel} hint={t.dispellable} max={100} {...bind('casterLevel')} />
        <Stepper label={t.counter} hint={t.counterHelp} max={100_000} {...bind('counter')} />
      </Disclosure>
    </StepSheet>
  );
}
