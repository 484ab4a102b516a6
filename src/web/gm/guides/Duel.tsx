import { type ReactNode, useState } from 'react';
import { type Creature, ruleSetOf } from '../../../engine/index.ts';
import { present } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { type AppWords, useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { CounterOptions } from './CounterOptions.tsx';
import { EnemySpell } from './EnemySpell.tsx';
import { ModifierField, modifiersOf } from './ModifierField.tsx';
import '../gm.css';
import './guides.css';

const SQUARE_FEET = 5;

interface StageProps {
  readonly id: keyof AppWords['counterspell']['stages'];
  /** What came of it, once it is over. */
  readonly done?: string | false | null;
  /** What can be done now, if anything. */
  readonly children?: ReactNode;
}

function Stage({ id, done, children }: StageProps): ReactNode {
  const t = useWords().counterspell;
  return (
    <li className={`stack tight ${done ? 'done' : children ? 'open' : ''}`}>
      <h3>{t.stages[id]}</h3>
      {done ? <p className="muted">{done}</p> : children}
    </li>
  );
}

/** Each stage is read from the game, so the guide follows an undo, or a step played on another screen. */
export function Duel({ creature, enemy }: { readonly creature: Creature; readonly enemy: Creature }): ReactNode {
  const { counterspell: t, guides: words } = useWords();
  const { state, table, w } = useGame();
  const play = usePlay();
  const [castingModifier, setCastingModifier] = useState(0);
  const [squares, setSquares] = useState(0);
  const [modifier, setModifier] = useState(0);
  const { id: who } = creature;
  const { id: against, pending } = enemy;
  const ready = { do: 'ready', who, against } as const;
  const readied = creature.readied?.against === against;
  const unready = !readied && table.decide(ready).result.refusal;
  const identified = pending?.identified.find(([id]) => id === who)?.[1];
  const mayIdentify = pending !== null && !pending.countered && identified === undefined;
  const identify = { do: 'identify', who, target: against, ...modifiersOf({ identify: modifier }) } as const;
  const die = mayIdentify && table.decide({ ...identify, ask: true }).result.next;
  const mayCounter = pending && readied && !pending.countered;
  const adjustments = {
    ...(squares > 0 && { distanceFeet: squares * SQUARE_FEET }),
    ...modifiersOf({ dispel: modifier, casting: castingModifier }),
  };
  const complete = async (): Promise<void> => {
    if (!(await play({ do: 'complete', who: against }))) return;
    setSquares(0);
    setModifier(0);
    setCastingModifier(0);
  };
  const spent = pending && !readied && (pending.countered || unready);

  return (
    <ol className="gm-stages">
      <Stage id="ready" done={readied && t.readied(w.name.creature(who), w.name.creature(against))}>
        {!spent &&
          (unready ? (
            <p className="muted">{w.refusal(unready)}</p>
          ) : (
            <Button variant="primary" icon="shield" onClick={() => play(ready)}>
              {t.ready}
            </Button>
          ))}
      </Stage>
      <Stage id="begin" done={pending && t.isCasting(w.name.creature(against), w.name.spell(pending.casting.spell.id))}>
        {readied && <EnemySpell enemy={enemy} />}
      </Stage>
      <Stage id="identify" done={identified !== undefined && (identified ? t.identified : t.unidentified)}>
        {die && (
          <>
            <p className="hint">{w.nextDie(die)}</p>
            <Button
              variant={readied ? 'primary' : 'plain'}
              icon="die"
              onClick={async () => (await play(identify)) && setModifier(0)}
            >
              {t.identify}
            </Button>
          </>
        )}
      </Stage>
      <Stage id="counter" done={spent && (pending.countered ? t.countered : t.goesOn)}>
        {mayCounter && (
          <>
            <p className="hint">{t.options}</p>
            <CounterOptions creature={creature} mayIdentify={mayIdentify} adjustments={adjustments} />
            <Disclosure
              title={t.adjustments}
              summary={present([
                squares > 0 && w.distance(squares * SQUARE_FEET),
                modifier && w.signed(modifier),
                castingModifier && w.signed(castingModifier),
              ]).join(', ')}
            >
              <Stepper
                label={t.squares}
                hint={squares > 0 ? w.distance(squares * SQUARE_FEET) : t.inRange}
                value={squares}
                onChange={setSquares}
              />
              <ModifierField value={modifier} onChange={setModifier} />
              {ruleSetOf(state).usesCastingCheck && (
                <ModifierField label={words.castingModifier} value={castingModifier} onChange={setCastingModifier} />
              )}
            </Disclosure>
          </>
        )}
      </Stage>
      <Stage id="complete">
        {pending && (
          <Button variant={spent ? 'primary' : 'plain'} onClick={complete}>
            {t.complete}
          </Button>
        )}
      </Stage>
    </ol>
  );
}
