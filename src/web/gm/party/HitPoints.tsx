import { type ReactNode, useState } from 'react';
import type { Status } from '../../../engine/index.ts';
import { present } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Icon } from '../../ui/Icon.tsx';
import { DamageSheet } from './DamageSheet.tsx';
import '../gm.css';

/** A tracked creature's hit points. A tap deals damage or heals. */
export function HitPoints({ who, status }: { readonly who: string; readonly status: Status }): ReactNode {
  const t = useWords().damage;
  const { w } = useGame();
  const [open, setOpen] = useState(false);
  if (!status.hp) return null;
  const { current, max, temporary, nonlethal = 0 } = status.hp;
  const share = (points: number): string => `${(100 * Math.max(0, points)) / (max + temporary)}%`;
  const figures = t.figures(w.number(current), w.number(max));
  const extras = present([temporary > 0 && t.temporary(temporary), nonlethal > 0 && t.bruised(nonlethal)]);
  const standing = current - nonlethal;
  const tone = standing * 2 > max ? 'good' : standing * 4 > max ? 'warning' : 'bad';
  return (
    <>
      <button type="button" className={`gm-hp ${tone}`} title={t.title} onClick={() => setOpen(true)}>
        <span className="visually-hidden">{w.labelled(w.name.creature(who), t.title)}</span>
        <span className="gm-hp-bar">
          <span className="current" style={{ width: share(current) }} />
          <span className="temporary" style={{ width: share(temporary) }} />
        </span>
        <span className="gm-hp-figures">
          <b>{figures}</b>
          {extras.map((extra) => (
            <span key={extra} className="hint">
              {extra}
            </span>
          ))}
        </span>
        <Icon name="edit" />
      </button>
      {open && <DamageSheet who={who} onClose={() => setOpen(false)} />}
    </>
  );
}
