import type { ReactNode } from 'react';
import { bearersAt, currentModifiers } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Panel } from '../../ui/layout.tsx';
import { Bonuses } from './Bonuses.tsx';
import { keyOf } from './bearers.tsx';
import { EffectList } from './EffectList.tsx';
import { NewEffectButtons } from './NewEffectButtons.tsx';

export function AllEffects(): ReactNode {
  const t = useWords().effects;
  const { state, w } = useGame();
  const affected = state.creatures.filter((one) => one.effects.length + currentModifiers(one).size > 0);
  const bearers = [...affected.map(({ id }) => ({ who: id })), ...bearersAt(state).filter((on) => 'area' in on)];
  const areaBadge = <span className="badge">{t.area}</span>;
  return (
    <>
      <NewEffectButtons />
      {bearers.length === 0 && <p className="empty">{t.none}</p>}
      <div className="gm-grid">
        {bearers.map((on) => (
          <Panel key={keyOf(on)} title={w.name.bearer(on)} actions={'area' in on && areaBadge}>
            <EffectList on={on} />
            {'who' in on && <Bonuses who={on.who} />}
          </Panel>
        ))}
      </div>
    </>
  );
}
