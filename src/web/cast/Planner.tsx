import { type ReactNode, useState } from 'react';
import { type Choice, DAY, HOUR, MINUTE } from '../../engine/index.ts';
import { errorText } from '../game/errors.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Select } from '../ui/fields.tsx';
import { Disclosure, Lines, Notice, Rows } from '../ui/layout.tsx';
import { type CastFormProps, castFieldsOf } from './cast-form.ts';
import { toneOf } from './EntryRow.tsx';
import { useWorkerQuery, type WorkerQuery } from './worker-query.ts';

const WAYS_IN_SIGHT = 3;
const TIMES = [2, 3, 5, MINUTE, 5 * MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY, 7 * DAY];

export function Working({
  of: { progress, error },
}: {
  of: Pick<WorkerQuery<'plan'>, 'progress' | 'error'>;
}): ReactNode {
  const t = useWords().castOptions;
  const { w } = useGame();
  if (error !== undefined) return <Notice tone="warning">{errorText(error, w.lang)}</Notice>;
  return (
    progress !== undefined && <progress className="loading" aria-label={t.working} value={progress || undefined} />
  );
}

/** The ways to get a hard spell cast, each a tap from being chosen. */
export function Planner({ draft, change, defaultOpen }: CastFormProps & { readonly defaultOpen: boolean }): ReactNode {
  const t = useWords().castOptions;
  const { state, w } = useGame();
  const [withinRounds, setWithinRounds] = useState(MINUTE);
  const of = castFieldsOf({ ...draft, extend: undefined, take10: undefined, targets: undefined });
  const query = useWorkerQuery(state, { do: 'plan', of, withinRounds });
  const { step, result } = query;
  const { choices = [], sure, first, probability } = result ?? {};
  const text = step && result && w.plan(step, result);
  const [, , , mishap = '', fatigue = ''] = text?.table?.columns ?? [];

  // Time passes only with the cast itself, so the ways can be compared freely.
  const follow = ({ waitRounds, extend, take10 }: Choice): void =>
    change({ waitRounds: waitRounds || undefined, extend: extend || undefined, take10: take10 || undefined });
  const isChosen = ({ waitRounds, extend, take10 }: Choice): boolean =>
    waitRounds === (draft.waitRounds ?? 0) && extend === (draft.extend ?? 0) && take10 === (draft.take10 ?? false);

  return (
    <Disclosure
      title={t.advice}
      summary={result && (sure ? t.sureIn(w.duration(sure.rounds)) : t.noSureWay)}
      defaultOpen={defaultOpen}
    >
      {sure && choices.findIndex(({ chance }) => chance === '1') >= WAYS_IN_SIGHT && (
        <Button onClick={() => follow(sure)}>{text?.table?.sure}</Button>
      )}
      <div className="stack tight">
        {choices.map((choice, index) => {
          const [way, time, chance, risk, tiring] = text?.table?.rows[index] ?? [];
          return (
            <button
              key={way}
              type="button"
              className="way"
              aria-pressed={isChosen(choice)}
              onClick={() => follow(choice)}
            >
              <span className="grow">
                <b>{way}</b> · {time}
                <span className="hint">
                  {choice.mishap !== '0' && `${w.labelled(mishap, risk ?? '')} · `}
                  {w.labelled(fatigue, tiring ?? '')}
                </span>
              </span>
              <span className={`badge chance ${toneOf(choice.chance)}`}>{chance}</span>
            </button>
          );
        })}
      </div>
      <Select
        label={t.within}
        options={TIMES.map((value) => ({ value, label: w.duration(value) }))}
        value={withinRounds}
        onChange={setWithinRounds}
      />
      <Working of={query} />
      {text && query.progress === undefined && (
        <>
          <Rows rows={text.sections.flatMap(({ rows }) => rows)} />
          <Lines lines={text.notes} className="hint" />
          {first && probability !== '0' && !isChosen(first) && (
            <Button onClick={() => follow(first)}>{t.follow}</Button>
          )}
        </>
      )}
    </Disclosure>
  );
}
