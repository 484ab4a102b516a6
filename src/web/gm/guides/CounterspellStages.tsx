import { type ReactNode, useState } from 'react';
import { type Creature, ruleSetOf } from '../../../engine/index.ts';
import { present } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { type AppWords, useWords } from '../../shell/words.ts';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { bindingsOf } from '../forms.ts';
import { PlayButton } from '../PlayButton.tsx';
import { CounterOptions } from './CounterOptions.tsx';
import { EnemySpell } from './EnemySpell.tsx';
import { ModifierField, modifiersOf } from './ModifierField.tsx';
import '../gm.css';
import './guides.css';

const SQUARE_FEET = 5;
const UNADJUSTED = { squares: 0, modifier: 0, castingModifier: 0 };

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
export function CounterspellStages({
  creature,
  enemy,
}: {
  readonly creature: Creature;
  readonly enemy: Creature;
}): ReactNode {
  const { counterspell: t, guides: words } = useWords();
  const { state, table, w } = useGame();
  const [value, set] = useState(UNADJUSTED);
  const { squares, modifier, castingModifier } = value;
  const bind = bindingsOf({ value, set });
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
  const complete = { do: 'complete', who: against } as const;
  const distance = squares > 0 && w.distance(squares * SQUARE_FEET);
  const summary = present([distance, ...[modifier, castingModifier].map((one) => one && w.signed(one))]).join(', ');
  const spent = pending && !readied && (pending.countered || unready);

  return (
    <ol className="gm-stages">
      <Stage id="ready" done={readied && t.readied(w.name.creature(who), w.name.creature(against))}>
        {!spent &&
          (unready ? (
            <p className="muted">{w.refusal(unready)}</p>
          ) : (
            <PlayButton variant="primary" icon="shield" step={ready}>
              {t.ready}
            </PlayButton>
          ))}
      </Stage>
      <Stage id="begin" done={pending && t.isCasting(w.name.creature(against), w.name.spell(pending.casting.spell.id))}>
        {readied && <EnemySpell enemy={enemy} />}
      </Stage>
      <Stage id="identify" done={identified !== undefined && (identified ? t.identified : t.unidentified)}>
        {die && (
          <>
            <p className="hint">{w.nextDie(die)}</p>
            <PlayButton
              variant={readied ? 'primary' : 'plain'}
              icon="die"
              step={identify}
              onPlayed={() => bind('modifier').onChange(0)}
            >
              {t.identify}
            </PlayButton>
          </>
        )}
      </Stage>
      <Stage id="counter" done={spent && (pending.countered ? t.countered : t.goesOn)}>
        {mayCounter && (
          <>
            <p className="hint">{t.options}</p>
            <CounterOptions creature={creature} mayIdentify={mayIdentify} adjustments={adjustments} />
            <Disclosure title={t.adjustments} summary={summary}>
              <Stepper label={t.squares} hint={distance || t.inRange} {...bind('squares')} />
              <ModifierField {...bind('modifier')} />
              {ruleSetOf(state).usesCastingCheck && (
                <ModifierField label={words.castingModifier} {...bind('castingModifier')} />
              )}
            </Disclosure>
          </>
        )}
      </Stage>
      <Stage id="complete">
        {pending && (
          <PlayButton variant={spent ? 'primary' : 'plain'} step={complete} onPlayed={() => set(UNADJUSTED)}>
            {t.complete}
          </PlayButton>
        )}
      </Stage>
    </ol>
  );
}
