import { type ReactNode, useState } from 'react';
import type { State } from '../../../engine/index.ts';
import { useCaster, useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { navigate, useRoute } from '../../shell/history.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/chips.tsx';
import { LongList } from '../../ui/LongList.tsx';
import { ActionBar, Problem } from '../parts.tsx';
import { ImportCard, Unread, useJoinOptions } from './ImportCard.tsx';
import { useMadeChoices } from './made-choices.ts';
import { choicesFor, type ImportPlan, namesake, planImport } from './plan.ts';
import type { Reading } from './reading.ts';

const MOST_NAMED = 5;

interface ImportListProps {
  readonly reading: Reading;
  readonly draftName: string;
  /** The characters have been added, or the user has given up. */
  readonly onDone?: () => void;
}

/** A preview of what was read. Nothing changes until the user says so, and then in one step that can be undone. */
export function ImportList({ reading: { found, unread, problems }, draftName, onDone }: ImportListProps): ReactNode {
  const t = useWords().transfer;
  const game = useGame();
  const play = usePlay();
  const { setCaster } = useCaster();
  const joinOptions = useJoinOptions();
  // The GM's screen sends here for enemies, and gets the user back.
  const forEnemies = useRoute()[2] === 'enemy';
  const made = useMadeChoices(draftName, found);
  const [saving, setSaving] = useState(false);
  const [problem, setProblem] = useState<string>();
  const entries = found.map((one, place) => ({
    ...one,
    place,
    choices: choicesFor(game.state, one.character, { ...(forEnemies && { joins: 'enemy' }), ...made.of(place) }),
  }));
  const coming = entries.filter(({ choices }) => choices.joins !== 'skip');
  const replacing = coming.filter(
    ({ choices, character }) => choices.clash === 'replace' && namesake(game.state, character.creature),
  );
  const replaces =
    replacing.length === coming.length ? t.clashes.replace : t.bringReplacing(coming.length, replacing.length);
  const [joins, otherwise] = new Set(entries.map(({ choices }) => choices.joins));
  const leave = (): void => {
    made.discard();
    onDone?.();
    navigate([forEnemies ? 'table' : 'character'], { replace: true });
  };

  const plansFrom = (state: State): ImportPlan[] => {
    const plans: ImportPlan[] = [];
    for (const { character, choices } of coming)
      plans.push(planImport({ ...game, state: plans.at(-1)?.state ?? state }, character, choices));
    return plans;
  };
  const bringIn = async (): Promise<void> => {
    let plans = plansFrom(game.state);
    const faulty = plans.findIndex((plan) => plan.problem);
    const { name, id = '' } = coming[faulty]?.character.creature ?? {};
    if (faulty >= 0) return setProblem(game.w.labelled(name ?? id, plans[faulty]?.problem ?? ''));
    const named = plans.slice(0, MOST_NAMED).map((plan) => plan.w.name.creature(plan.id));
    const message = t.imported(named.join(', ') + (plans.length > MOST_NAMED ? '…' : ''));
    const steps = (state: State): ImportPlan['steps'] => {
      plans = plansFrom(state);
      return plans.flatMap((plan) => plan.steps);
    };
    setSaving(true);
    if (!(await play(steps, { show: 'toast', message }))) return setSaving(false);
    if (!forEnemies) setCaster(plans[0]?.id ?? '');
    leave();
  };

  return (
    <>
      <div className="stack character-imports character-rows" onChange={() => setProblem(undefined)}>
        {problems.map((text) => (
          <Problem key={text} text={text} />
        ))}
        <Unread lines={unread} />
        {found.length > 1 && (
          <Choice
            label={t.found(found.length)}
            options={joinOptions}
            value={otherwise ? undefined : joins}
            onChange={(all) => all && made.changeAll(all)}
          />
        )}
        <LongList label={t.found(found.length)} items={entries} keyOf={({ place }) => place} rowHeight={260}>
          {({ place, ...entry }) => <ImportCard {...entry} onChange={(change) => made.change(place, change)} />}
        </LongList>
      </div>
      {found.length + problems.length > 0 && (
        <ActionBar summary={replacing.length > 0 ? t.checkLosses : undefined} problem={problem} onCancel={leave}>
          <Button variant="primary" disabled={saving || coming.length === 0} onClick={bringIn}>
            {replacing.length === 0 ? t.bringIn(coming.length) : replaces}
          </Button>
        </ActionBar>
      )}
    </>
  );
}
