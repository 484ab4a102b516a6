import { type ReactNode, useState } from 'react';
import {
  type Caster,
  type Creature,
  castersOf,
  MINUTE,
  ruleSetOf,
  type Status,
  slotsLeftOf,
} from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { Rows } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';

interface ReservesProps {
  readonly creature: Creature;
  readonly status: Status;
}

const MOST_PIPS = 8;
const MOST_PIPS_IN_ALL = 20;
const MOST_LABELS = 7;

function Gauge({ label, tone = '', children }: { label: string; tone?: string; children: ReactNode }): ReactNode {
  return (
    <span className={`gauge ${tone}`}>
      <span className="gauge-label">{label} </span>
      <span className="gauge-value">{children} </span>
    </span>
  );
}

function SlotGauges({ creature, caster }: { creature: Creature; caster: Caster }): ReactNode {
  const t = useWords().cast;
  const levels = slotsLeftOf(creature, caster);
  const inAll = levels.reduce((sum, { total }) => sum + total, 0);
  const pips = levels.length <= 4 && inAll <= MOST_PIPS_IN_ALL && levels.every(({ total }) => total <= MOST_PIPS);
  return levels.map(({ level, total, left }) => (
    <Gauge
      key={level}
      label={levels.length > MOST_LABELS ? `${level}` : t.shortLevel(level)}
      tone={left === 0 ? 'bad' : ''}
    >
      <span className={pips ? 'visually-hidden' : undefined}>
        {left}
        <small>/{total}</small>
      </span>
      {pips && (
        <span className="pips">
          {Array.from({ length: total }, (_, pip) => pip).map((pip) => (
            <i key={pip} className={pip < left ? 'full' : undefined} />
          ))}
        </span>
      )}
    </Gauge>
  ));
}

function FatigueGauges({ status }: { readonly status: Status }): ReactNode {
  const t = useWords().cast;
  const { w } = useGame();
  const { fatigue, lastingFatigue, fatigueClearsIn: rounds, sleepDebt } = status;
  // Rounded up to the minute, to fit.
  const time = rounds && w.duration(rounds < MINUTE ? rounds : Math.ceil(rounds / MINUTE) * MINUTE);
  return (
    <span className="gauges">
      <Gauge label={t.fatigue} tone={fatigue > 0 ? 'warning' : ''}>
        {w.number(fatigue)}
      </Gauge>
      <Gauge label={t.clearsIn}>{time || (lastingFatigue > 0 ? t.nextRest : '–')}</Gauge>
      <Gauge label={t.sleepDebt} tone={sleepDebt > 0 ? 'bad' : ''}>
        {w.number(sleepDebt)}
      </Gauge>
    </span>
  );
}

/** What the caster has left to cast with. It stays in view, and a tap gives every figure. */
export function Reserves({ creature, status }: ReservesProps): ReactNode {
  const t = useWords().cast;
  const { state, w } = useGame();
  const [open, setOpen] = useState(false);
  const casters = castersOf(creature);
  const { usesSlots, usesFatigue } = ruleSetOf(state);
  const text = open && w.status(status, creature.id);
  if (casters.length === 0) return null;
  return (
    <>
      <button type="button" className="reserves" title={t.details} onClick={() => setOpen(true)}>
        <span className="visually-hidden">{usesSlots ? t.slotsLeft : t.details} </span>
        {usesFatigue ? (
          <FatigueGauges status={status} />
        ) : (
          casters.map((caster) => (
            <span key={caster.id} className="gauges">
              {casters.length > 1 && <span className="gauge-class">{w.name.class(caster.id)} </span>}
              <SlotGauges creature={creature} caster={caster} />
            </span>
          ))
        )}
      </button>
      {text && (
        <Sheet title={text.title} onClose={() => setOpen(false)}>
          {text.sections.map(({ id, title, rows }) => (
            <section key={id}>
              {title && <h3>{title}</h3>}
              <Rows rows={rows} />
            </section>
          ))}
        </Sheet>
      )}
    </>
  );
}
