import { type ReactNode, useState } from 'react';
import { controlsOn, isAlive } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { CreaturePicker, CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { chosenAmong, useChosen } from '../chosen.ts';
import { PlayButton } from '../PlayButton.tsx';
import { ModifierField, modifiersOf } from './ModifierField.tsx';

export function ContestGuide(): ReactNode {
  const { contest: t, guides, gm } = useWords();
  const { state, w } = useGame();
  const [picked, setPicked] = useState<readonly string[]>();
  const [modifier, setModifier] = useState(0);
  const living = state.creatures.filter(isAlive);
  const likely = chosenAmong(living, undefined, (one) => controlsOn(one).length > 0);
  const [chosen, setTarget] = useChosen(likely?.id);
  const target = living.find(({ id }) => id === chosen);
  const picker = <CreaturePicker label={t.target} among={living} value={chosen} onChange={setTarget} />;
  if (!target) return likely ? picker : <p className="empty">{guides.empty}</p>;
  const others = living.filter((creature) => creature !== target);
  const masters = controlsOn(target).flatMap(({ caster }) => caster ?? []);
  const between = (picked ?? [...new Set(masters)]).filter((id) => others.some((other) => other.id === id)).slice(-2);
  const step = { do: 'contest', target: target.id, between, ...modifiersOf({ charisma: modifier }) } as const;
  return (
    <>
      {picker}
      <CreaturesPicker label={t.rivals} among={others} value={between} onChange={setPicked} />
      {between[0] && (
        <ModifierField
          label={w.labelled(gm.modifier, w.name.creature(between[0]))}
          value={modifier}
          onChange={setModifier}
        />
      )}
      <PlayButton variant="primary" icon="die" step={between.length > 1 && step} onPlayed={() => setModifier(0)}>
        {t.roll}
      </PlayButton>
    </>
  );
}
