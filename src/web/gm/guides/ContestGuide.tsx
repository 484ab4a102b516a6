import { type ReactNode, useState } from 'react';
import { lastOf } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { CreaturePicker, CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { modifierOn } from '../forecast.ts';
import { chosenAmong, isAlive } from '../roster.ts';
import { useChosen } from './chosen.ts';

export function ContestGuide(): ReactNode {
  const t = useWords().contest;
  const words = useWords().guides;
  const { modifier: label } = useWords().gm;
  const { state, w } = useGame();
  const play = usePlay();
  const [picked, setPicked] = useState<readonly string[]>();
  const [modifier, setModifier] = useState(0);
  const living = state.creatures.filter(isAlive);
  const likely = chosenAmong(living, undefined, ({ effects }) =>
    effects.some(({ operations }) => lastOf(operations, 'control')),
  );
  const [chosen, setTarget] = useChosen(likely?.id);
  const target = living.find(({ id }) => id === chosen);
  const picker = <CreaturePicker label={t.target} among={living} value={chosen} onChange={setTarget} />;
  if (!target) return likely ? picker : <p className="empty">{words.empty}</p>;
  const others = living.filter((creature) => creature !== target);
  const masters = target.effects.flatMap(({ operations, caster }) => (lastOf(operations, 'control') && caster) || []);
  const between = (picked ?? [...new Set(masters)]).filter((id) => others.some((other) => other.id === id)).slice(-2);
  return (
    <>
      {picker}
      <CreaturesPicker label={t.rivals} among={others} value={between} onChange={setPicked} />
      {between[0] && (
        <Stepper
          label={w.labelled(label, w.name.creature(between[0]))}
          signed
          min={-100}
          max={100}
          value={modifier}
          onChange={setModifier}
        />
      )}
      <Button
        variant="primary"
        icon="die"
        disabled={between.length < 2}
        onClick={async () =>
          (await play({ do: 'contest', target: target.id, between, ...modifierOn(['charisma'], modifier) })) &&
          setModifier(0)
        }
      >
        {t.roll}
      </Button>
    </>
  );
}
