import { type ReactNode, useState } from 'react';
import { findCreature, isAlive, rollsDice, type StepInput, type Turns, tableAfter } from '../../../engine/index.ts';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { Select } from '../../ui/fields.tsx';
import { optionsOf } from '../forms.ts';
import { PlayButton } from '../PlayButton.tsx';
import { StepSheet } from '../StepSheet.tsx';
import { Due } from './Due.tsx';

const NEXT: StepInput = { do: 'next' };

/** Whose turn it is, what is due in it, and the button that moves the fight on. */
export function Turn({ turns }: { readonly turns: Turns }): ReactNode {
  const t = useWords().party;
  const { state, table, w } = useGame();
  const play = usePlay();
  const [editing, setEditing] = useState(false);
  return (
    <>
      <div className="gm-turn row nowrap">
        <p className="grow">
          <span className="hint">{t.round(state.clock - turns.startedAt + 1)}</span>
          <span className="spell-name">{w.name.creature(turns.order[turns.current] ?? '')}</span>
        </p>
        <IconButton icon="edit" label={t.order} onClick={() => setEditing(true)} />
        <Button variant="primary" onClick={() => play(NEXT, rollsDice(table, NEXT) ? { show: 'sheet' } : {})}>
          {t.next}
        </Button>
        {editing && <InitiativeSheet onClose={() => setEditing(false)} />}
      </div>
      <Due />
    </>
  );
}

const END_FIGHT: StepInput = { do: 'initiative', order: [] };

export function InitiativeSheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useWords().party;
  const { state, table, w } = useGame();
  const { turns } = state;
  const holder = turns?.order[turns.current];
  const form = useForm(`initiative/${turns?.startedAt ?? 'new'}`, { order: turns?.order ?? [], turn: holder });
  const order = form.value.order.filter((id) => findCreature(state, id));
  const setOrder = (ids: readonly string[]): void => form.set({ ...form.value, order: ids });
  // Only a turn that the user chose is sent: the engine knows where any other goes.
  const turn = order.find((id) => id === form.value.turn && id !== holder);
  const step: StepInput | undefined = form.dirty && order.length > 0 ? { do: 'initiative', order, turn } : undefined;
  const next = step ? tableAfter(table, [step]).state.turns : turns;
  const mover = (icon: 'up' | 'down', label: typeof t.later, id: string, to: number): ReactNode => (
    <IconButton
      icon={icon}
      label={label(w.name.creature(id))}
      disabled={!order[to]}
      onClick={() => setOrder(order.filter((other) => other !== id).toSpliced(to, 0, id))}
    />
  );
  const finish = (): void => {
    form.discard();
    onClose();
  };
  return (
    <StepSheet
      title={t.order}
      action={turns ? w.name.stepKind('initiative') : t.startFight}
      step={step}
      form={form}
      footer={
        turns && (
          <PlayButton step={END_FIGHT} onPlayed={finish}>
            {t.endFight}
          </PlayButton>
        )
      }
      onClose={onClose}
    >
      {/* The list grows above the buttons, which then stay under the finger in a sheet that rises from the bottom. */}
      {order.length > 0 && (
        <ol className="divided">
          {order.map((id, place) => (
            <li key={id} className="row nowrap gm-flush">
              <b className="grow">
                {place + 1}. {w.name.creature(id)}
              </b>
              {mover('up', t.earlier, id, place - 1)}
              {mover('down', t.later, id, place + 1)}
            </li>
          ))}
        </ol>
      )}
      <CreaturesPicker
        label={t.orderHelp}
        among={state.creatures.filter((creature) => isAlive(creature) || order.includes(creature.id))}
        value={order}
        onChange={setOrder}
      />
      {turns && (
        <Select
          label={t.whoseTurn}
          options={optionsOf(order, w.name.creature)}
          value={next?.order[next.current]}
          onChange={(id) => form.set({ ...form.value, turn: id })}
        />
      )}
    </StepSheet>
  );
}
