import type { ReactNode } from 'react';
import {
  creatureOf,
  DAMAGE_TYPES,
  type DamageType,
  isAlive,
  isWeaponDamage,
  rollsDice,
  type StepInput,
  weaponWords,
} from '../../../engine/index.ts';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { Chips } from '../../ui/chips.tsx';
import { Select, Switch } from '../../ui/fields.tsx';
import { TargetsView } from '../../ui/ResultView.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { stillThere } from '../effects/bearers.tsx';
import { bindingsOf, optionsOf } from '../forms.ts';
import { PlayButton } from '../PlayButton.tsx';
import { StepSheet } from '../StepSheet.tsx';

interface Fields {
  readonly targets: readonly string[];
  readonly amount: number;
  readonly energy?: DamageType;
  readonly nonlethal?: boolean;
  readonly bypass: readonly string[];
}

interface DamageSheetProps {
  /** Who takes it, unless the user says otherwise. */
  readonly who: string;
  readonly onClose: () => void;
}

/** Damage or healing from outside, for one creature or several. */
export function DamageSheet({ who, onClose }: DamageSheetProps): ReactNode {
  const t = useWords().damage;
  const { state, table, w } = useGame();
  const form = useForm<Fields>(`damage/${who}`, { targets: [who], amount: 0, bypass: [] });
  const bind = bindingsOf(form);
  const { amount, energy, nonlethal } = form.value;
  const targets = stillThere(state, form.value.targets);
  const words = weaponWords(targets.map((id) => creatureOf(state, id)));
  const isWeapon = isWeaponDamage(energy);
  const bypass = form.value.bypass.filter((word) => isWeapon && words?.includes(word));
  const isFilled = amount > 0 && targets.length > 0;
  const step: StepInput<'damage'> | undefined = isFilled
    ? { do: 'damage', targets, amount, energy, ...(nonlethal && { nonlethal }), ...(bypass[0] && { bypass }) }
    : undefined;
  const heal: StepInput<'heal'> | undefined = step && { do: 'heal', targets, amount };
  const isAnyHurt = targets.some((id) => {
    const { hp } = table.status(id);
    return hp && (hp.current < hp.max || hp.nonlethal);
  });
  const forecast = (title: string, planned: StepInput | undefined): ReactNode => {
    const decided = planned && table.decide(planned);
    return (
      decided && (
        <section>
          <h3 className="list-heading">{title}</h3>
          <TargetsView text={w.result(decided.step, decided.result)} />
        </section>
      )
    );
  };
  const finish = (): void => {
    form.discard();
    onClose();
  };
  return (
    <StepSheet
      title={t.title}
      action={t.deal}
      step={step}
      form={form}
      options={{ show: step && rollsDice(table, step) ? 'sheet' : 'toast' }}
      footer={
        <PlayButton step={heal} options={{ show: 'toast' }} onPlayed={finish}>
          {t.heal}
        </PlayButton>
      }
      onClose={onClose}
    >
      {/* Above the fields, which then stay under the finger in a sheet that rises from the bottom. */}
      {forecast(t.ifDealt, step)}
      {!energy && isAnyHurt && forecast(t.ifHealed, heal)}
      <Stepper label={t.amount} max={100_000} autoFocus {...bind('amount')} />
      {state.creatures.length > 1 && (
        <CreaturesPicker
          label={t.targets}
          among={state.creatures.filter((one) => isAlive(one) || targets.includes(one.id))}
          {...bind('targets')}
          value={targets}
        />
      )}
      <Select
        label={t.type}
        hint={words && !isWeapon && t.needsWeapon}
        none={t.untyped}
        options={optionsOf(DAMAGE_TYPES, w.name.damageType).map((option) => ({
          ...option,
          group: isWeaponDamage(option.value) ? t.weapon : t.energy,
        }))}
        {...bind('energy')}
      />
      {isWeapon && words?.[0] && (
        <Chips
          label={t.bypass}
          options={optionsOf(words, (word) => (word === 'ranged' ? t.ranged : w.bypass(word)))}
          {...bind('bypass')}
          value={bypass}
        />
      )}
      <Switch label={t.nonlethal} {...bind('nonlethal')} />
    </StepSheet>
  );
}
