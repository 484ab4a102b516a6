import type { ReactNode } from 'react';
import { CastingUnderWay } from '../../cast/CastingUnderWay.tsx';
import { useGame } from '../../game/game.ts';
import { MishapOffer } from '../../game/MishapOffer.tsx';
import { useWords } from '../../shell/words.ts';
import { Panel } from '../../ui/layout.tsx';

/** What waits on the GM: mishaps to settle, and castings that have not ended. */
export function UnderWay(): ReactNode {
  const t = useWords().party;
  const { state, w } = useGame();
  const busy = state.creatures.filter(
    ({ pending, concentrating, heldCharge }) => pending ?? concentrating ?? heldCharge,
  );
  const mishaps = state.creatures.flatMap(({ id, mishap }) =>
    mishap ? <MishapOffer key={`${id} ${mishap.id}`} who={id} drawn={mishap.id} /> : [],
  );
  if (busy.length + mishaps.length === 0) return null;
  return (
    <Panel title={t.underWay}>
      {mishaps}
      {busy.map(({ id }) => (
        <div key={id} className="stack tight gm-under-way">
          <b>{w.name.creature(id)}</b>
          <CastingUnderWay who={id} />
        </div>
      ))}
    </Panel>
  );
}
