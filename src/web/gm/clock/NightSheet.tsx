import { type ReactNode, useState } from 'react';
import type { StepInput } from '../../../rules/schema/steps.ts';
import { NIGHT_HOURS, roundsOf } from '../../../rules/time.ts';
import { useGame } from '../../game/game.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import type { FieldProps } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { partyOf } from '../roster.ts';
import { StepSheet } from '../StepSheet.tsx';
import { MorningOutlook } from './MorningOutlook.tsx';
import { endOfFight, leastToRecover, morningAfter } from './morning.ts';
import { clockMessages } from './words.ts';

const LONGEST_HOURS = 23;
const MOST_WATCHES = 24;
const USUAL_WATCH_HOURS = 2;

interface Watch {
  readonly who: readonly string[];
  readonly from: number;
  readonly hours: number;
}

/** To the quarter of an hour, since the clock knows only whole rounds. */
function Hours({ onChange, ...field }: Omit<FieldProps<number>, 'hideLabel'> & { readonly min?: number }): ReactNode {
  return (
    <Stepper step={0.5} max={LONGEST_HOURS} onChange={(hours) => onChange(Math.round(hours * 4) / 4)} {...field} />
  );
}

function WatchFields({
  place,
  value,
  onChange,
}: {
  place: number;
  value: Watch;
  onChange(to: Watch): void;
}): ReactNode {
  const t = useMessages(clockMessages);
  const { state } = useGame();
  const change = (changes: Partial<Watch>): void => onChange({ ...value, ...changes });
  return (
    <div className="stack tight">
      <CreaturesPicker
        label={t.watch(place)}
        among={partyOf(state)}
        value={value.who}
        onChange={(who) => change({ who })}
      />
      <Hours label={t.watchFrom} value={value.from} onChange={(from) => change({ from })} />
      <Hours label={t.watchHours} min={0.5} value={value.hours} onChange={(hours) => change({ hours })} />
    </div>
  );
}

/** A whole night in one step, with who would recover shown before it is played. */
export function NightSheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useMessages(clockMessages);
  const { state, table, w } = useGame();
  const [hours, setHours] = useState(NIGHT_HOURS);
  const [absent, setAbsent] = useState<readonly string[]>([]);
  const [order, setOrder] = useState<readonly string[]>([]);
  const [each, setEach] = useState(USUAL_WATCH_HOURS);
  const [adjusted, setAdjusted] = useState<readonly Watch[]>();
  const ids = state.creatures.map(({ id }) => id);
  const sleepers = ids.filter((id) => !absent.includes(id));
  const watches = adjusted ?? order.map((id, place) => ({ who: [id], from: place * each, hours: each }));

  const nightOf = (length: number): StepInput[] => {
    // A watch that the night no longer holds would make it last longer than it says.
    const held = watches
      .map((watch) => ({
        ...watch,
        who: watch.who.filter((id) => sleepers.includes(id)),
        hours: Math.min(watch.hours, length - watch.from),
      }))
      .filter((watch) => watch.hours > 0 && watch.who.length > 0);
    return [
      ...endOfFight(state, sleepers),
      {
        do: 'rest',
        hours: length,
        ...(absent.length > 0 && { who: sleepers }),
        ...(held.length > 0 && { watches: held }),
      },
    ];
  };
  const wakings = morningAfter(table, nightOf(hours));
  const more = wakings.every(({ recovers }) => recovers)
    ? undefined
    : leastToRecover(table, Math.floor(LONGEST_HOURS - hours), (extra) => nightOf(Math.floor(hours) + extra));
  const enough = more && Math.floor(hours) + more;
  const inWords = (length: number): string => w.duration(roundsOf({ hours: length }));

  return (
    <StepSheet
      title={t.nightTitle}
      action={t.rest(inWords(hours))}
      step={absent.length > 0 && sleepers.length === 0 ? undefined : nightOf(hours)}
      onClose={onClose}
    >
      <Hours label={t.hours} min={0.5} value={hours} onChange={setHours} />
      <CreaturesPicker
        label={t.watchers}
        among={partyOf(state)}
        hint={watches.map(({ who }, place) => `${place + 1}. ${w.list(who.map(w.name.creature))}`).join(' · ')}
        value={order}
        onChange={(chosen) => {
          setOrder(chosen.slice(0, MOST_WATCHES));
          setAdjusted(undefined);
        }}
      />
      {order.length > 0 && !adjusted && <Hours label={t.watchLength} min={0.5} value={each} onChange={setEach} />}
      <MorningOutlook title={t.onWaking} wakings={wakings} />
      {enough ? <Button onClick={() => setHours(enough)}>{t.lengthen(inWords(enough))}</Button> : null}
      <div>
        {watches.length > 0 && (
          <Disclosure title={t.adjustWatches}>
            {watches.map((watch, place) => (
              <WatchFields
                key={order[place]}
                place={place + 1}
                value={watch}
                onChange={(changed) => setAdjusted(watches.with(place, changed))}
              />
            ))}
          </Disclosure>
        )}
        {ids.length > 1 && (
          <Disclosure
            title={t.sleepers}
            summary={absent.length > 0 ? w.list(sleepers.map(w.name.creature)) : t.everyone}
          >
            <CreaturesPicker
              label={t.sleepers}
              hideLabel
              value={sleepers}
              onChange={(chosen) => setAbsent(ids.filter((id) => !chosen.includes(id)))}
            />
          </Disclosure>
        )}
      </div>
    </StepSheet>
  );
}
