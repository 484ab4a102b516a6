import { type ReactNode, useState } from 'react';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { Select } from '../../ui/fields.tsx';
import { isAlive } from '../roster.ts';
import { StepSheet } from '../StepSheet.tsx';
import { partyMessages } from './words.ts';

export function InitiativeSheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useMessages(partyMessages);
  const { state, w } = useGame();
  const play = usePlay();
  const { turns } = state;
  const [order, setOrder] = useState(turns?.order ?? []);
  const [chosen, setTurn] = useState(turns?.order[turns.current]);
  const turn = order.find((id) => id === chosen);
  const move = (id: string, to: number): void => setOrder(order.filter((other) => other !== id).toSpliced(to, 0, id));
  const end = async (): Promise<unknown> => (await play({ do: 'initiative', order: [] })) && onClose();
  return (
    <StepSheet
      title={t.order}
      action={turns ? w.name.stepKind('initiative') : t.startFight}
      step={order.length > 0 ? { do: 'initiative', order, turn } : undefined}
      footer={turns && <Button onClick={end}>{t.endFight}</Button>}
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
              <IconButton
                icon="up"
                label={t.earlier(w.name.creature(id))}
                disabled={place === 0}
                onClick={() => move(id, place - 1)}
              />
              <IconButton
                icon="down"
                label={t.later(w.name.creature(id))}
                disabled={place === order.length - 1}
                onClick={() => move(id, place + 1)}
              />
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
          options={order.map((id) => ({ value: id, label: w.name.creature(id) }))}
          value={turn ?? order[0]}
          onChange={setTurn}
        />
      )}
    </StepSheet>
  );
}
