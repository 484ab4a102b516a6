import type { ReactNode } from 'react';
import { buildOf } from '../../rules/creature/build.ts';
import type { Status } from '../../rules/result/status.ts';
import type { Creature } from '../../rules/state/state.ts';
import { useGame } from '../game/game.ts';
import { usePlay } from '../game/play.ts';
import { hrefOf } from '../shell/history.ts';
import { useMessages } from '../shell/messages.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/layout.tsx';
import { castMessages } from './messages.ts';
import { CastingUnderWay, MishapOffer } from './sheets.ts';

/** The slots still to fill, of the classes that have not prepared since their rest. */
function slotsToPrepare({ sheet }: Creature, { classes }: Status): number {
  const counts = buildOf(sheet).casters.flatMap(({ id, rules }) => {
    const status = classes[id];
    if (!status || rules.casting === 'spontaneous') return [];
    // Slots left open once the day has begun were left so on purpose.
    if (status.prepared.some(({ spent }) => spent || !status.firstPreparation)) return [];
    if (rules.casting === 'flexible') return status.prepared.length === 0 ? Object.values(status.known ?? {}) : [];
    return [...Object.values(status.open), ...(rules.grant?.ownSlots ? [] : Object.values(status.specialOpen))];
  });
  return counts.reduce((sum, count) => sum + count, 0);
}

/** What waits for the player before the next spell. */
export function Notices({ creature, status }: { readonly creature: Creature; readonly status: Status }): ReactNode {
  const t = useMessages(castMessages);
  const { state, w } = useGame();
  const play = usePlay();
  const who = creature.id;
  const open = state.rules === 'standard' && status.rest === 'awake' ? slotsToPrepare(creature, status) : 0;
  if (status.dead) return <Notice tone="bad">{t.dead(w.name.creature(who))}</Notice>;
  return (
    <>
      {creature.mishap && <MishapOffer key={creature.mishap.id} who={who} drawn={creature.mishap.id} />}
      {(creature.pending ?? creature.concentrating ?? creature.heldCharge) && <CastingUnderWay who={who} />}
      {status.rest !== 'awake' && (
        <Notice>
          <div className="row">
            <p className="notice-text">{t.asleep}</p>
            <Button onClick={() => play({ do: 'wake', who })}>{t.wake}</Button>
          </div>
        </Notice>
      )}
      {open > 0 && (
        <Notice>
          <div className="row">
            <p className="notice-text">{t.toPrepare(open)}</p>
            <a className="button primary" href={hrefOf('character', 'prepare')}>
              {t.prepare}
            </a>
          </div>
        </Notice>
      )}
    </>
  );
}
