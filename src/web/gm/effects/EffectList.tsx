import type { ReactNode } from 'react';
import { type Bearer, type RunningEffect, runningOn } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { later } from '../../shell/later.tsx';
import { useWords } from '../../shell/words.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useOpened } from '../chosen.ts';
import { openDeathGuide } from '../party/open-as.ts';
import { fieldsFor } from './bearers.tsx';

const EffectSheet = later(() => import('./EffectSheet.tsx'));

/** What runs on a creature or an area. A tap opens all that can be done to an effect. */
export function EffectList({ on }: { readonly on: Bearer }): ReactNode {
  const { effects: t, party: words } = useWords();
  const { state, table, w } = useGame();
  const play = usePlay();
  const running = runningOn(state, on);
  const [open, setOpen] = useOpened(running);
  const levels = 'who' in on ? table.status(on.who).negativeLevels : 0;
  if (running.length + levels === 0) return <p className="muted">{t.none}</p>;
  const item = (effect: RunningEffect): ReactNode => {
    const { label, value, notes } = w.effect(effect);
    const { id, source, suppressedBy } = effect;
    return (
      <li key={id} className={`row nowrap gm-flush ${suppressedBy ? 'suppressed' : ''}`}>
        <button type="button" className="menu-row grow" onClick={() => setOpen(effect)}>
          <span className="grow">
            <span className="gm-effect-head">
              <span className={`spell-name ${effect.harmful ? 'bad toned' : ''}`}>{label}</span>
              <span className="small">{value}</span>
            </span>
            <span className="hint">{notes.join(' · ')}</span>
          </span>
          {effect.counter === undefined && <Icon name="right" />}
        </button>
        {effect.counter !== undefined && (
          <IconButton
            icon="minus"
            variant="plain"
            label={t.takeOne(label)}
            onClick={() => play({ do: 'deplete', ...fieldsFor(on), source, effect: id })}
          />
        )}
      </li>
    );
  };
  const ongoing = running.filter((effect) => effect.ongoing);
  return (
    <ul className="divided gm-effects">
      {running.filter((effect) => !effect.ongoing).map(item)}
      {levels > 0 && 'who' in on && (
        <li className="row nowrap gm-flush">
          <button type="button" className="menu-row grow" onClick={() => openDeathGuide(on.who)}>
            <span className="grow spell-name bad toned">{words.negativeLevels(levels)}</span>
            <Icon name="right" />
          </button>
        </li>
      )}
      {ongoing.length > 0 && (
        <li>
          <p className="gm-label">{t.ongoing(w.name.bearer(on))}</p>
          <ul className="divided gm-inset">{ongoing.map(item)}</ul>
        </li>
      )}
      {open && <EffectSheet on={on} effect={open} onClose={() => setOpen()} />}
    </ul>
  );
}
