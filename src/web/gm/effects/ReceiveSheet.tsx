import type { ReactNode } from 'react';
import {
  HEIGHTEN,
  METAMAGIC,
  mainRoll,
  type Spell,
  spellAtTable,
  usualMake,
  versionsOf,
} from '../../../engine/index.ts';
import { type Form, useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Chips } from '../../ui/chips.tsx';
import { Select, Switch } from '../../ui/fields.tsx';
import { Disclosure, Notice, Rows } from '../../ui/layout.tsx';
import { SpellPicker } from '../../ui/SpellPicker.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { bindingsOf, optionsOf } from '../forms.ts';
import { PlayButton } from '../PlayButton.tsx';
import { roundsIn, SpanField, type TimeSpan } from '../SpanField.tsx';
import { StepSheet } from '../StepSheet.tsx';
import { type Bearers, BearersField, filledIn } from './bearers.tsx';
import type { NewEffectProps } from './OwnEffectSheet.tsx';

const FEATS = Object.keys(METAMAGIC).filter((id) => id !== HEIGHTEN);
const A_MINUTE: TimeSpan = { amount: 1, unit: 'minutes' };

interface Fields {
  /** None until it is picked. */
  readonly spell?: string;
  readonly bearers: Bearers;
  readonly casterLevel: number;
  readonly version?: string;
  readonly metamagic?: readonly string[];
  readonly span?: TimeSpan;
}

interface ReceiveFormProps extends NewEffectProps {
  readonly spell: Spell;
  readonly form: Form<Fields>;
}

function ReceiveForm({ spell, who, form, onClose }: ReceiveFormProps): ReactNode {
  const { effects: t, gm: words } = useWords();
  const { state, table, w } = useGame();
  const versions = versionsOf(spell).map(({ id }) => id);
  const { bearers, casterLevel, metamagic = [], span } = form.value;
  const version = versions.find((id) => id === form.value.version) ?? versions[0];
  const bind = bindingsOf(form);
  const setSpan = bind('span').onChange;
  const step = {
    do: 'receive',
    spell: spell.id,
    casterLevel,
    version,
    ...(metamagic.length > 0 && { metamagic }),
    ...(span && { durationRounds: roundsIn(span) }),
  } as const;
  const figures = table.decide(step).result.spell;
  const durationRounds = step.durationRounds ?? figures?.durationRounds;
  const aim = filledIn(state, bearers);
  const show = mainRoll(spell) || spell.duration.kind === 'instantaneous' ? 'sheet' : 'toast';
  const asked = aim && table.decide({ ...step, ...aim });
  const refusal = asked?.result.refusal && w.result(asked.step, asked.result).notes.join(' ');
  const aimed = aim && !refusal ? { ...step, ...aim } : undefined;
  return (
    <StepSheet
      title={w.name.spell(spell.id)}
      action={words.apply}
      step={aimed}
      form={form}
      options={{ show }}
      footer={
        show === 'toast' && (
          <PlayButton step={aimed} onPlayed={() => form.set({ bearers, casterLevel })} options={{ show }}>
            {t.another}
          </PlayButton>
        )
      }
      onClose={onClose}
    >
      <Stepper label={words.casterLevel} min={1} max={100} {...bind('casterLevel')} />
      {versions.length > 0 && (
        <Select
          label={t.version}
          options={versions.map((id) => ({ value: id, label: w.name.version(spell.id, id) }))}
          {...bind('version')}
          value={version}
        />
      )}
      {(who === undefined || state.creatures.length > 1) && <BearersField {...bind('bearers')} />}
      {refusal && <Notice tone="warning">{refusal}</Notice>}
      {spell.duration.kind !== 'instantaneous' && (
        <Switch label={t.setLength} value={span !== undefined} onChange={(on) => setSpan(on ? A_MINUTE : undefined)} />
      )}
      {span && <SpanField label={t.length} value={span} onChange={setSpan} />}
      <Disclosure title={t.metamagic} summary={w.list(metamagic.map(w.name.metamagic))}>
        <Chips
          label={t.metamagic}
          hideLabel
          options={optionsOf(FEATS, w.name.metamagic)}
          value={metamagic}
          onChange={(chosen) => bind('metamagic').onChange(chosen.slice(0, 10))}
        />
      </Disclosure>
      {figures && <Rows look="tiles" rows={w.figures({ ...figures, durationRounds })} />}
      <p className="hint">{t.receiveHelp}</p>
    </StepSheet>
  );
}

/** "Cast on me": a spell and a caster level are enough. */
export default function ReceiveSheet(props: NewEffectProps): ReactNode {
  const t = useWords().effects;
  const { state, spells } = useGame();
  const { who, onClose } = props;
  const blank = { bearers: { targets: who === undefined ? [] : [who], area: '' }, casterLevel: 1 };
  const form = useForm<Fields>(`receive/${who ?? ''}`, blank);
  const spell = spellAtTable(state, spells, form.value.spell ?? '');
  if (spell) return <ReceiveForm spell={spell} form={form} {...props} />;
  // The bearers and the caster level carry over, when several spells are laid in a row.
  const { bearers, casterLevel } = form.value;
  const pick = (picked: Spell): void =>
    form.set({ spell: picked.id, bearers, casterLevel: Math.max(usualMake(picked)?.casterLevel ?? 1, casterLevel) });
  const close = (): void => {
    form.discard();
    onClose();
  };
  return <SpellPicker title={t.receiveTitle} onPick={pick} onClose={close} />;
}
