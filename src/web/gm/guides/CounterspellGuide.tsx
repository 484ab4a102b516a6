import type { ReactNode } from 'react';
import { isAlive, isCaster, isEnemy } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useRoute } from '../../shell/history.ts';
import { useWords } from '../../shell/words.ts';
import { CreaturePicker } from '../../ui/CreaturePicker.tsx';
import { chosenAmong, useChosen } from '../chosen.ts';
import { CounterspellStages } from './CounterspellStages.tsx';

export function CounterspellGuide(): ReactNode {
  const { counterspell: t, guides: words } = useWords();
  const { state } = useGame();
  const casters = state.creatures.filter((one) => isAlive(one) && isCaster(one));
  const watchers = casters.filter(({ readied }) => readied);
  const likely = chosenAmong(watchers, useRoute()[3]) ?? chosenAmong(casters, undefined, (one) => !isEnemy(one));
  const [who, setWho] = useChosen(likely?.id);
  const creature = casters.find(({ id }) => id === who);
  const others = casters.filter((one) => one !== creature);
  const foe = creature && chosenAmong(others, creature.readied?.against, (one) => isEnemy(one) !== isEnemy(creature));
  const [against, setAgainst] = useChosen(foe?.id);
  const enemy = others.find(({ id }) => id === against);
  if (casters.length < 2) return <p className="empty">{words.needsTwo}</p>;
  const choose = (id: string): void => {
    setWho(id);
    setAgainst(watchers.find((one) => one.id === id)?.readied?.against ?? (id === against ? undefined : against));
  };
  return (
    <div className="gm-counterspell">
      <div className="stack">
        <CreaturePicker label={t.who} among={casters} value={who} onChange={choose} />
        <CreaturePicker label={t.against} among={others} value={against} onChange={setAgainst} />
      </div>
      {creature && enemy && <CounterspellStages key={`${creature.id} ${enemy.id}`} creature={creature} enemy={enemy} />}
    </div>
  );
}
