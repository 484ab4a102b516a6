import type { ReactNode } from 'react';
import type { Creature, StepInput } from '../../../engine/index.ts';
import { NIGHT_HOURS, roundsOf } from '../../../engine/index.ts';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import type { FieldProps } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { isAlive, isEnemy } from '../roster.ts';
import { StepSheet } from '../StepSheet.tsx';
import { MorningOutlook } from './MorningOutlook.tsx';
import { allRecover, leastToRecover, morningAfter, type Waking } from './morning.ts';
import { naming } from './night-steps.ts';

const LONGEST_HOURS = 23;
const MOST_WATCHES = 24;
const USUAL_WATCH_HOURS = 2;

interface Watch {
  readonly who: readonly string[];
  readonly from: number;
  readonly hours: number;
}

interface Plan {
  readonly hours: number;
  /** Members of the party who do not rest, and enemies who do. */
  readonly exceptions: readonly string[];
  readonly order: readonly string[];
  readonly each: number;
  readonly adjusted?: readonly Watch[];
}

const USUAL_NIGHT: Plan = { hours: NIGHT_HOURS, exceptions: [], order: [], each: USUAL_WATCH_HOURS };

/** To the quarter of an hour, since the clock knows only whole rounds. */
function Hours({
  onChange,
  ...field
}: Omit<FieldProps<number>, 'hideLabel'> & { readonly min?: number; readonly max?: number }): ReactNode {
  return (
    <Stepper step={0.5} max={LONGEST_HOURS} onChange={(hours) => onChange(Math.round(hours * 4) / 4)} {...field} />
  );
}

function WatchFields({
  place,
  among,
  value,
  onChange,
}: {
  place: number;
  among: readonly Creature[];
  value: Watch;
  onChange(to: Watch): void;
}): ReactNode {
  const t = useWords().clock;
  const change = (changes: Partial<Watch>): void => onChange({ ...value, ...changes });
  return (
    <div className="stack tight">
      <CreaturesPicker label={t.watch(place)} among={among} value={value.who} onChange={(who) => change({ who })} />
      <Hours label={t.watchFrom} value={value.from} onChange={(from) => change({ from })} />
      <Hours label={t.watchHours} min={0.5} value={value.hours} onChange={(hours) => change({ hours })} />
    </div>
  );
}

/** A whole night in one step, with who would recover shown before it is played. */
export function NightSheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useWords().clock;
  const { state, table, w } = useGame();
  const form = useForm('night', USUAL_NIGHT);
  const plan = form.value;
  const change = (changes: Partial<Plan>): void => form.set({ ...plan, ...changes });
  const living = state.creatures.filter(isAlive);
  const resting = living.filter((creature) => isEnemy(creature) === plan.exceptions.includes(creature.id));
  const sleepers = resting.map(({ id }) => id);
  const rests = (id: string): boolean => sleepers.includes(id);
  const order = plan.order.filter(rests);
  const watches: readonly Watch[] =
    plan.adjusted?.map((watch) => ({ ...watch, who: watch.who.filter(rests) })) ??
    order.map((id, place) => ({ who: [id], from: place * plan.each, hours: plan.each }));
  const kept = watches.filter(({ who }) => who.length > 0);
  const lastWatchEnds = Math.max(0, ...kept.map(({ from, hours }) => from + hours));
  const hours = Math.max(plan.hours, lastWatchEnds);

  const nightOf = (length: number): StepInput => ({
    do: 'rest',
    hours: length,
    ...naming(state, sleepers),
    ...(kept.length > 0 && { watches: kept }),
  });
  const morningOf = (length: number): Waking[] => morningAfter(table, sleepers, [nightOf(length)]);
  const possible = sleepers.length > 0 || living.length === 0;
  const wakings = possible ? morningOf(hours) : [];
  const nextHour = Math.floor(hours) + 1;
  const more =
    allRecover(wakings) || nextHour > LONGEST_HOURS
      ? undefined
      : leastToRecover(LONGEST_HOURS - nextHour, (extra) => morningOf(nextHour + extra));
  const enough = more === undefined ? undefined : nextHour + more;
  const inWords = (length: number): string => w.duration(roundsOf({ hours: length }));

  return (
    <StepSheet
      title={t.nightTitle}
      action={t.rest(inWords(hours))}
      step={possible ? nightOf(hours) : undefined}
      form={form}
      onClose={onClose}
    >
      <Hours
        label={t.hours}
        hint={lastWatchEnds >= plan.hours && t.heldByWatch}
        min={Math.max(0.5, lastWatchEnds)}
        max={Math.max(LONGEST_HOURS, lastWatchEnds)}
        value={hours}
        onChange={(length) => change({ hours: length })}
      />
      <CreaturesPicker
        label={t.watchers}
        among={resting}
        hint={kept.map(({ who }, place) => `${place + 1}. ${w.list(who.map(w.name.creature))}`).join(' · ')}
        value={order}
        onChange={(chosen) => change({ order: chosen.slice(0, MOST_WATCHES), adjusted: undefined })}
      />
      {order.length > 0 && !plan.adjusted && (
        <Hours label={t.watchLength} min={0.5} value={plan.each} onChange={(each) => change({ each })} />
      )}
      <MorningOutlook title={t.onWaking} wakings={wakings} />
      {enough ? <Button onClick={() => change({ hours: enough })}>{t.lengthen(inWords(enough))}</Button> : null}
      <div>
        {watches.length > 0 && (
          <Disclosure title={t.adjustWatches}>
            {watches.map((watch, place) => (
              <WatchFields
                // biome-ignore lint/suspicious/noArrayIndexKey: a watch is known by its place
                key={place}
                place={place + 1}
                among={resting}
                value={watch}
                onChange={(changed) => change({ adjusted: watches.with(place, changed) })}
              />
            ))}
          </Disclosure>
        )}
        {(living.length > 1 || !possible) && (
          <Disclosure
            title={t.sleepers}
            summary={plan.exceptions.length > 0 ? w.list(sleepers.map(w.name.creature)) : t.party}
          >
            <CreaturesPicker
              label={t.sleepers}
              hideLabel
              among={living}
              value={sleepers}
              onChange={(chosen) =>
                change({
                  exceptions: living
                    .filter((creature) => isEnemy(creature) === chosen.includes(creature.id))
                    .map(({ id }) => id),
                })
              }
            />
          </Disclosure>
        )}
      </div>
    </StepSheet>
  );
}
