import type { ReactNode } from 'react';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Disclosure, Lines } from '../../ui/layout.tsx';

/** For a table that has not read it, with the table's own figures. */
export function HouseRule(): ReactNode {
  const t = useWords().houseRule;
  const { state, w } = useGame();
  const { dcBase, dcPerLevel, recoveryMinutes } = state.rulings;
  const dc = `${dcBase === 0 ? '' : `${w.number(dcBase)} + `}${dcPerLevel} × ${t.level}`;
  return (
    <Disclosure title={t.title}>
      <Lines lines={t.lines(dc, recoveryMinutes)} className="small" />
    </Disclosure>
  );
}
