import type { ReactNode } from 'react';
import {
  type Creature,
  findCreature,
  isAlive,
  isEnemy,
  type Life,
  type State,
  type StepInput,
  soulBindingOn,
  tableAfter,
} from '../../../engine/index.ts';
import { commas } from '../../../text/intl.ts';
import { DraftNotice } from '../../drafts/DraftNotice.tsx';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useRoute } from '../../shell/history.ts';
import { useWords } from '../../shell/words.ts';
import { CreaturePicker } from '../../ui/CreaturePicker.tsx';
import { Choice } from '../../ui/chips.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Disclosure, Notice } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { chosenAmong, useChosen } from '../chosen.ts';
import { bindingsOf, changesTo } from '../forms.ts';
import { PlayButton } from '../PlayButton.tsx';
import { Remedy } from './Remedy.tsx';

const BODIES = ['whole', 'part', 'none'] as const;

type Drained = Pick<Life, 'temporaryLevels' | 'permanentLevels' | 'conDrain'>;

function drainOf({ life: { temporaryLevels, permanentLevels, conDrain } }: Creature): Drained {
  return { temporaryLevels, permanentLevels, conDrain };
}

function drainSteps(who: string, from: Drained, to: Drained): StepInput[] {
  const { temporaryLevels: negativeLevels, permanentLevels, conDrain } = changesTo(from, to);
  const steps: StepInput[] = [];
  if (permanentLevels !== undefined || conDrain !== undefined)
    steps.push({ do: 'correct', who, permanentNegativeLevels: permanentLevels, conDrain });
  // What lowers the total goes first, so that trading one kind of level for the other never kills on the way.
  if (negativeLevels !== undefined)
    steps[negativeLevels < from.temporaryLevels ? 'unshift' : 'push']({ do: 'set', who, negativeLevels });
  return steps;
}

/** They are applied together, since a figure that is half typed could kill. */
function Drain({ creature }: { readonly creature: Creature }): ReactNode {
  const { death: t, gm: words } = useWords();
  const { table } = useGame();
  const who = creature.id;
  const form = useForm(`drain/${who}`, drainOf(creature));
  const { negativeLevels } = table.status(who);
  const kills = isAlive(creature) && tableAfter(table, drainSteps(who, drainOf(creature), form.value)).status(who).dead;
  const labels: Record<string, string> = {
    temporaryLevels: t.temporary,
    permanentLevels: t.permanent,
    conDrain: t.conDrain,
  };
  const steps = (state: State): StepInput[] => {
    const latest = drainOf(findCreature(state, who) ?? creature);
    return drainSteps(who, latest, form.onto(latest));
  };
  const field = (key: keyof Drained) => ({ label: labels[key] as string, max: 100, ...bindingsOf(form)(key) });
  return (
    <Disclosure title={t.levels} summary={String(negativeLevels || '')} defaultOpen={form.dirty}>
      <DraftNotice form={form} name={([key = '']) => labels[key]} />
      <Stepper {...field('temporaryLevels')} hint={t.temporaryHelp} />
      <Stepper {...field('permanentLevels')} />
      <Stepper {...field('conDrain')} />
      {kills && <Notice tone="bad">{t.fatal}</Notice>}
      <PlayButton step={form.dirty && steps} onPlayed={form.discard}>
        {words.apply}
      </PlayButton>
    </Disclosure>
  );
}

export function DeathGuide(): ReactNode {
  const { death: t, guides: words } = useWords();
  const { state, table, w } = useGame();
  const play = usePlay();
  const likely = chosenAmong(state.creatures, useRoute()[3], (one) => !isAlive(one) && !isEnemy(one));
  const [chosen = '', setChosen] = useChosen(likely?.id);
  const creature = findCreature(state, chosen);
  const picker = <CreaturePicker label={t.who} value={chosen} onChange={setChosen} />;
  if (!creature) return likely ? picker : <p className="empty">{words.empty}</p>;
  const binding = soulBindingOn(creature);
  const { id: who, life } = creature;
  const { dead, negativeLevels, hp, abilityDamage, abilityDrain } = table.status(who);
  const deadFor = state.clock - (life.diedAt ?? state.clock);
  return (
    <div className="columns">
      <div className="stack">
        {picker}
        <Switch
          label={t.dead}
          hint={
            dead &&
            commas(deadFor > 0 ? t.since(w.duration(deadFor)) : t.justNow, hp && t.atHitPoints(w.number(hp.current)))
          }
          value={dead}
          onChange={(on) => play({ do: 'set', who, dead: on })}
        />
        {dead && (
          <>
            <Switch
              label={t.deathEffect}
              value={life.deathEffect}
              onChange={(deathEffect) => play({ do: 'set', who, deathEffect })}
            />
            <Choice
              label={t.body}
              options={BODIES.map((body) => ({ value: body, label: t.bodies[body] }))}
              value={life.body}
              onChange={(body) => play({ do: 'set', who, body })}
            />
            <Switch label={t.willing} value={life.willing} onChange={(willing) => play({ do: 'set', who, willing })} />
            <Switch
              label={t.trapped}
              hint={binding && t.bound(w.name.source(binding.source))}
              disabled={binding !== undefined}
              value={life.soulTrapped || binding !== undefined}
              onChange={(soulTrapped) => play({ do: 'set', who, soulTrapped })}
            />
          </>
        )}
        <Drain key={who} creature={creature} />
      </div>
      {(dead || negativeLevels > 0 || abilityDamage || abilityDrain) && (
        <Remedy key={`${dead} ${isEnemy(creature)}`} kind={dead ? 'raise' : 'restore'} creature={creature} />
      )}
    </div>
  );
}
