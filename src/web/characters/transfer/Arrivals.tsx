import { type ReactNode, useState } from 'react';
import type { StepInput } from '../../../rules/schema/steps.ts';
import { useCaster, useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { navigate, useRoute } from '../../shell/history.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/chips.tsx';
import { LongList } from '../../ui/LongList.tsx';
import { ActionBar, Problem } from '../parts.tsx';
import { ArrivalCard, Unread, useJoinOptions } from './ArrivalCard.tsx';
import { arrive, namesake, usualWelcome, type Welcome } from './arrival.ts';
import { transferMessages } from './messages.ts';
import type { Found, Reading } from './reading.ts';

const MOST_NAMED = 5;

/** A preview of what was read. Nothing changes until the user says so, and then in one step that can be undone. */
export function Arrivals({ reading: { found, unread, problems } }: { readonly reading: Reading }): ReactNode {
  const t = useMessages(transferMessages);
  const game = useGame();
  const play = usePlay();
  const { setCaster } = useCaster();
  const joinOptions = useJoinOptions();
  // The GM's screen sends here for enemies, and gets the user back.
  const side = useRoute()[2] === 'enemy' ? 'enemy' : undefined;
  const [decided, setDecided] = useState<ReadonlyMap<Found, Welcome>>(new Map());
  const [problem, setProblem] = useState<string>();
  const [saving, setSaving] = useState(false);
  const welcomeOf = (one: Found): Welcome => decided.get(one) ?? usualWelcome(one.parcel, side);
  const decide = (some: readonly Found[], change: Partial<Welcome>): void => {
    setProblem(undefined);
    setDecided(new Map([...decided, ...some.map((one) => [one, { ...welcomeOf(one), ...change }] as const)]));
  };
  const coming = found.filter((one) => welcomeOf(one).joins !== 'skip');
  const replacing = coming.filter(
    (one) => welcomeOf(one).clash === 'replace' && namesake(game.state, one.parcel.creature),
  );
  const [joins, otherwise] = new Set(found.map((one) => welcomeOf(one).joins));
  const leave = (): void => navigate([side ? 'table' : 'character'], { replace: true });

  const bringIn = async (): Promise<void> => {
    let { state, w } = game;
    const steps: StepInput[] = [];
    const ids: string[] = [];
    for (const one of coming) {
      const arrival = arrive({ ...game, state }, one.parcel, welcomeOf(one));
      if (arrival.problem) return setProblem(w.labelled(one.parcel.creature.name ?? arrival.id, arrival.problem));
      ({ state, w } = arrival);
      steps.push(...arrival.steps);
      ids.push(arrival.id);
    }
    setSaving(true);
    const names = ids.slice(0, MOST_NAMED).map(w.name.creature).join(', ') + (ids.length > MOST_NAMED ? '…' : '');
    if (!(await play(steps, { show: 'toast', message: t.arrived(names) }))) return setSaving(false);
    if (!side) setCaster(ids[0] ?? '');
    leave();
  };

  return (
    <>
      <div className="stack character-arrivals character-rows">
        {problems.map((text) => (
          <Problem key={text} text={text} />
        ))}
        <Unread lines={unread} />
        {found.length > 1 && (
          <Choice
            label={t.found(found.length)}
            options={joinOptions}
            value={otherwise ? undefined : joins}
            onChange={(all) => all && decide(found, { joins: all })}
          />
        )}
        <LongList label={t.found(found.length)} items={found} keyOf={(one) => found.indexOf(one)} rowHeight={260}>
          {(one) => <ArrivalCard found={one} welcome={welcomeOf(one)} onChange={(change) => decide([one], change)} />}
        </LongList>
      </div>
      {found.length > 0 && (
        <ActionBar problem={problem} onCancel={leave}>
          <Button variant="primary" disabled={saving || coming.length === 0} onClick={bringIn}>
            {replacing.length === 0 && t.bringIn(coming.length)}
            {replacing.length > 0 &&
              (replacing.length === coming.length
                ? t.clashes.replace
                : t.bringReplacing(coming.length, replacing.length))}
          </Button>
        </ActionBar>
      )}
    </>
  );
}
