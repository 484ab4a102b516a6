import { type ReactNode, useState } from 'react';
import type { StepInput } from '../../../rules/schema/steps.ts';
import type { Creature, Life } from '../../../rules/state/state.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useRoute } from '../../shell/history.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { CreaturePicker } from '../../ui/CreaturePicker.tsx';
import { Choice } from '../../ui/chips.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { chosenAmong, isAlive, isEnemy } from '../roster.ts';
import { gmMessages } from '../words.ts';
import { deathMessages } from './death-words.ts';
import { Remedy } from './Remedy.tsx';
import { guideMessages } from './words.ts';

const BODIES = ['whole', 'part', 'none'] as const;

/** They are applied together, since a figure that is half typed could kill. */
function Drain({ creature: { id: who, life } }: { readonly creature: Creature }): ReactNode {
  const t = useMessages(deathMessages);
  const words = useMessages(gmMessages);
  const play = usePlay();
  const [draft, setDraft] = useState<Partial<Life>>({});
  const { temporaryLevels: negativeLevels, permanentLevels, conDrain } = draft;
  const steps: StepInput[] = [];
  if (permanentLevels !== undefined || conDrain !== undefined)
    steps.push({ do: 'correct', who, permanentNegativeLevels: permanentLevels, conDrain });
  // What lowers the total goes first, so that trading one kind of level for the other never kills on the way.
  if (negativeLevels !== undefined)
    steps[negativeLevels < life.temporaryLevels ? 'unshift' : 'push']({ do: 'set', who, negativeLevels });
  const field = (key: 'temporaryLevels' | 'permanentLevels' | 'conDrain', label: string, hint?: string): ReactNode => (
    <Stepper
      label={label}
      hint={hint}
      max={100}
      value={draft[key] ?? life[key]}
      onChange={(value) => setDraft({ ...draft, [key]: value })}
    />
  );
  return (
    <>
      {field('temporaryLevels', t.temporary, t.temporaryHelp)}
      {field('permanentLevels', t.permanent)}
      {field('conDrain', t.conDrain)}
      <Button disabled={steps.length === 0} onClick={async () => (await play(steps)) && setDraft({})}>
        {words.apply}
      </Button>
    </>
  );
}

export function DeathGuide(): ReactNode {
  const t = useMessages(deathMessages);
  const words = useMessages(guideMessages);
  const { state, table, w } = useGame();
  const play = usePlay();
  const likely = chosenAmong(state.creatures, useRoute()[3], (one) => !isAlive(one) && !isEnemy(one));
  const [chosen, setChosen] = useState(likely?.id);
  const creature = chosenAmong(state.creatures, chosen);
  if (!creature) return <p className="empty">{words.empty}</p>;
  const { id: who, life } = creature;
  const { dead, negativeLevels } = table.status(who);
  const deadFor = state.clock - (life.diedAt ?? state.clock);
  return (
    <div className="columns">
      <div className="stack">
        <CreaturePicker label={t.who} value={who} onChange={setChosen} />
        <Switch
          label={t.dead}
          hint={dead && (deadFor > 0 ? t.since(w.duration(deadFor)) : t.justNow)}
          value={dead}
          onChange={(on) => play({ do: 'set', who, dead: on })}
        />
        {dead && (
          <>
            <Choice
              label={t.body}
              options={BODIES.map((body) => ({ value: body, label: t.bodies[body] }))}
              value={life.body}
              onChange={(body) => play({ do: 'set', who, body })}
            />
            <Switch label={t.willing} value={life.willing} onChange={(willing) => play({ do: 'set', who, willing })} />
            <Switch
              label={t.trapped}
              value={life.soulTrapped}
              onChange={(soulTrapped) => play({ do: 'set', who, soulTrapped })}
            />
          </>
        )}
        <Disclosure title={t.levels} summary={negativeLevels > 0 ? String(negativeLevels) : undefined}>
          <Drain key={who} creature={creature} />
        </Disclosure>
      </div>
      {dead && <Remedy kind="raise" creature={creature} />}
      {!dead && negativeLevels + life.conDrain > 0 && <Remedy kind="restore" creature={creature} />}
    </div>
  );
}
