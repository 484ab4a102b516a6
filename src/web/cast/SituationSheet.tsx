import type { ReactNode } from 'react';
import {
  COMPONENTS_AT_HAND,
  CONDITIONS,
  creatureOf,
  type Distraction,
  type Situation,
  type State,
  type StepInput,
} from '../../engine/index.ts';
import { DraftNotice } from '../drafts/DraftNotice.tsx';
import { useForm } from '../drafts/form.ts';
import { isEqual } from '../drafts/merge.ts';
import { useGame } from '../game/game.ts';
import { usePlay } from '../game/play.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/chips.tsx';
import { Switch } from '../ui/fields.tsx';
import { Disclosure } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { DistractionsField } from './Distractions.tsx';

const CALM: Situation = { threatened: false, distractions: [], conditions: [], missing: [] };

/** The ids let a merge tell a changed figure from one more distraction. */
function keyed(situation: Situation): Situation {
  return { ...situation, distractions: situation.distractions.map((one) => ({ ...one, id: one.kind })) };
}

function unkeyed(situation: Situation): Situation {
  const distractions = (situation.distractions as (Distraction & { id?: string })[]).map(({ id, ...one }) => one);
  return { ...situation, distractions };
}

export function SituationSheet({ who, onClose }: { readonly who: string; readonly onClose: () => void }): ReactNode {
  const t = useWords().cast;
  const words = useWords().castOptions;
  const { state, w } = useGame();
  const play = usePlay();
  const form = useForm(`situation/${who}`, keyed(creatureOf(state, who).situation));
  const situation = unkeyed(form.value);
  const { threatened, distractions, conditions, missing } = situation;
  const change = (more: Partial<Situation>): void => form.set(keyed({ ...situation, ...more }));
  const close = (): void => {
    form.discard();
    onClose();
  };
  const apply = async (edit: (latest: Situation) => Situation): Promise<void> => {
    const stepOn = (latest: State): StepInput => {
      const was = creatureOf(latest, who).situation;
      const changed = Object.entries(edit(was)).filter(([key, value]) => !isEqual(value, was[key as keyof Situation]));
      return { do: 'set', who, ...Object.fromEntries(changed) };
    };
    if (await play(stepOn, { message: t.situationChanged })) close();
  };
  return (
    <Sheet
      title={w.labelled(t.situation, w.name.creature(who))}
      subtitle={t.situationHint}
      onClose={onClose}
      onSubmit={() => (form.dirty ? apply((latest) => unkeyed(form.onto(keyed(latest)))) : close())}
      footer={<Button onClick={() => apply(() => CALM)}>{t.clearAll}</Button>}
      submit={t.apply}
    >
      <DraftNotice form={form} name={([field]) => (field === 'distractions' ? words.distractions : undefined)} />
      <Switch
        label={t.threatened}
        hint={t.threatenedHint}
        value={threatened}
        onChange={(on) => change({ threatened: on })}
      />
      <DistractionsField
        without={['injury', 'spell']}
        value={distractions}
        onChange={(chosen) => change({ distractions: chosen })}
      />
      <div>
        <Disclosure title={t.conditions} summary={conditions.map(w.name.condition).join(', ')}>
          <Chips
            label={t.conditions}
            hideLabel
            options={CONDITIONS.map((value) => ({ value, label: w.name.condition(value) }))}
            value={conditions}
            onChange={(chosen) => change({ conditions: chosen })}
          />
        </Disclosure>
        <Disclosure title={t.missing} summary={missing.map(w.name.component).join(', ')}>
          <Chips
            label={t.missing}
            hideLabel
            options={COMPONENTS_AT_HAND.map((value) => ({ value, label: w.name.component(value) }))}
            value={missing}
            onChange={(chosen) => change({ missing: chosen })}
          />
        </Disclosure>
      </div>
    </Sheet>
  );
}
