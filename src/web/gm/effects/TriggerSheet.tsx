import type { ReactNode } from 'react';
import { type Target, triggerOptions } from '../../../engine/index.ts';
import { TouchChoice } from '../../cast/AimFields.tsx';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { Select } from '../../ui/fields.tsx';
import { bindingsOf, optionsOf } from '../forms.ts';
import { StepSheet } from '../StepSheet.tsx';

interface TriggerSheetProps {
  /** The caster, if it is at the table. */
  readonly who?: string;
  readonly source: string;
  /** One casting of several; else the latest. */
  readonly effect?: number;
  /** The creature to propose, for a spell that acts only on those who bear it. */
  readonly on?: string;
  readonly onClose: () => void;
}

interface Fields {
  readonly targets: readonly string[];
  readonly touches: Readonly<Record<string, Target['touch']>>;
  readonly version?: string;
}

/** A running spell acts again, on the targets chosen. */
export function TriggerSheet({ who, source, effect, on, onClose }: TriggerSheetProps): ReactNode {
  const t = useWords().effects;
  const { table, w } = useGame();
  const options = triggerOptions(table, { who, source, effect });
  const { among = [], usual = [], versions = [], most = Infinity, onBearers, touches, rollsToHit } = options ?? {};
  const form = useForm<Fields>(`trigger/${who}/${source}/${effect}/${on}`, {
    targets: onBearers && on !== undefined ? [on] : usual,
    touches: {},
    version: versions.find((id) => id === options?.version) ?? versions[0],
  });
  const { version } = form.value;
  const targets = form.value.targets
    .filter((id) => among.some((one) => one.id === id))
    .map((id) => ({ id, touch: form.value.touches[id] }));
  const isAimed = options && (targets.length > 0 || !onBearers);
  return (
    <StepSheet
      title={w.name.source(source)}
      subtitle={who && w.name.creature(who)}
      action={t.act}
      step={isAimed ? { do: 'trigger', who, source, effect, version, targets } : undefined}
      form={form}
      options={{ show: 'sheet' }}
      onClose={onClose}
    >
      {versions.length > 0 && (
        <Select
          label={t.version}
          options={optionsOf(versions, (id) => w.name.version(source, id))}
          {...bindingsOf(form)('version')}
        />
      )}
      {options ? (
        <CreaturesPicker
          label={t.targets}
          hint={!onBearers && t.actHelp}
          among={among}
          value={targets.map(({ id }) => id)}
          onChange={(ids) => form.set({ ...form.value, targets: ids.slice(-most) })}
        />
      ) : (
        <p className="muted">{t.over}</p>
      )}
      {touches &&
        targets.map((target) => (
          <TouchChoice
            key={target.id}
            target={target}
            rolled={rollsToHit?.includes(target.id)}
            onChange={({ id, touch }) => form.set({ ...form.value, touches: { ...form.value.touches, [id]: touch } })}
          />
        ))}
    </StepSheet>
  );
}
