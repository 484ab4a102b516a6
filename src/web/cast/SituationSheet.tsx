import { type ReactNode, useState } from 'react';
import { COMPONENTS_AT_HAND } from '../../rules/schema/fields.ts';
import { creatureOf, type Situation } from '../../rules/state/state.ts';
import { CONDITIONS } from '../../rules/vocabulary.ts';
import { useGame } from '../game/game.ts';
import { usePlay } from '../game/play.ts';
import { useMessages } from '../shell/messages.ts';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/chips.tsx';
import { Switch } from '../ui/fields.tsx';
import { Disclosure } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { DistractionsField } from './Distractions.tsx';
import { castMessages } from './messages.ts';

const CALM: Situation = { threatened: false, distractions: [], conditions: [], missing: [] };

export function SituationSheet({ who, onClose }: { readonly who: string; readonly onClose: () => void }): ReactNode {
  const t = useMessages(castMessages);
  const { state, w } = useGame();
  const play = usePlay();
  const { situation } = creatureOf(state, who);
  const [changes, setChanges] = useState<Partial<Situation>>({});
  const { threatened, distractions, conditions, missing } = { ...situation, ...changes };
  const change = (more: Partial<Situation>): void => setChanges({ ...changes, ...more });
  const apply = async (fields: Partial<Situation>): Promise<void> => {
    if (
      Object.keys(fields).length === 0 ||
      (await play({ do: 'set', who, ...fields }, { message: t.situationChanged }))
    )
      onClose();
  };
  return (
    <Sheet
      title={w.labelled(t.situation, w.name.creature(who))}
      subtitle={t.situationHint}
      onClose={onClose}
      onSubmit={() => apply(changes)}
      footer={
        <>
          <Button onClick={() => apply(CALM)}>{t.clearAll}</Button>
          <Button type="submit" variant="primary">
            {t.apply}
          </Button>
        </>
      }
    >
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
