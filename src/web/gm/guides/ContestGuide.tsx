import { type ReactNode, useState } from 'react';
import type { StepInput } from '../../../rules/schema/steps.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { defineMessages, useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { CreaturePicker, CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { chosenAmong, isAlive } from '../roster.ts';
import { gmMessages } from '../words.ts';
import { guideMessages } from './words.ts';

const messages = defineMessages({
  en: { target: 'Who is controlled', rivals: 'The two who give orders', roll: 'Roll opposed Charisma checks' },
  fr: {
    target: 'Qui est sous contrôle',
    rivals: 'Les deux maîtres',
    roll: 'Faire les tests de Charisme opposés',
  },
});

/** Each rival has a modifier of its own, so it is laid as an effect that lasts for the one roll. */
function contestSteps(
  target: string,
  between: readonly string[],
  modifiers: ReadonlyMap<string, number>,
  source: string,
): StepInput[] {
  const modified = between.filter((who) => modifiers.get(who));
  return [
    ...modified.map(
      (who): StepInput => ({
        do: 'effect',
        targets: [who],
        source,
        bonuses: [{ to: 'abilityChecks', value: modifiers.get(who) ?? 0 }],
      }),
    ),
    { do: 'contest', target, between: [...between] },
    ...modified.map((who): StepInput => ({ do: 'adjust', targets: [who], source, rounds: 0 })),
  ];
}

export function ContestGuide(): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(guideMessages);
  const { modifier } = useMessages(gmMessages);
  const { state, w } = useGame();
  const play = usePlay();
  const [chosen, setTarget] = useState<string>();
  const [picked, setPicked] = useState<readonly string[]>();
  const [modifiers, setModifiers] = useState<ReadonlyMap<string, number>>(new Map());
  const living = state.creatures.filter(isAlive);
  const target = chosenAmong(living, chosen, ({ effects }) => effects.some(({ mentalControl }) => mentalControl));
  if (!target) return <p className="empty">{words.empty}</p>;
  const others = living.filter((creature) => creature !== target);
  const masters = target.effects.flatMap(({ mentalControl, caster }) => (mentalControl && caster) || []);
  const between = (picked ?? [...new Set(masters)]).filter((id) => others.some((other) => other.id === id)).slice(-2);
  return (
    <>
      <CreaturePicker label={t.target} among={living} value={target.id} onChange={setTarget} />
      <CreaturesPicker label={t.rivals} among={others} value={between} onChange={setPicked} />
      {between.map((who) => (
        <Stepper
          key={who}
          label={w.labelled(modifier, w.name.creature(who))}
          signed
          min={-100}
          max={100}
          value={modifiers.get(who) ?? 0}
          onChange={(value) => setModifiers(new Map(modifiers).set(who, value))}
        />
      ))}
      <Button
        variant="primary"
        icon="die"
        disabled={between.length < 2}
        onClick={async () =>
          (await play(contestSteps(target.id, between, modifiers, modifier))) && setModifiers(new Map())
        }
      >
        {t.roll}
      </Button>
    </>
  );
}
