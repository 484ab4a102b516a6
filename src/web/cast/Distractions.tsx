import { type ReactNode, useEffect, useRef } from 'react';
import type { Distraction } from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Chip, ChipGroup } from '../ui/chips.tsx';
import { Switch } from '../ui/fields.tsx';
import { Stepper } from '../ui/Stepper.tsx';

const INJURY: Distraction = { kind: 'injury', damage: 5 };
export const DEFENSIVE: Distraction = { kind: 'defensive' };

/** Each kind, the commonest first, with a figure to start from. */
const OFFERED: readonly Distraction[] = [
  DEFENSIVE,
  INJURY,
  { kind: 'grappled', cmb: 5 },
  { kind: 'pinned', cmb: 5 },
  { kind: 'entangled' },
  { kind: 'continuous-damage', damage: 4 },
  { kind: 'vigorous-motion' },
  { kind: 'violent-motion' },
  { kind: 'extremely-violent-motion' },
  { kind: 'rain' },
  { kind: 'hail' },
  { kind: 'spell', dc: 15 },
  { kind: 'other', dc: 15 },
];

export function toggled(all: readonly Distraction[], one: Distraction, on: boolean): Distraction[] {
  return on ? [...all, one] : all.filter(({ kind }) => kind !== one.kind);
}

function Figures({ of, onChange }: { readonly of: Distraction; onChange(changed: Distraction): void }): ReactNode {
  const t = useWords().castOptions;
  const { w } = useGame();
  const name = w.name.distraction(of.kind);
  const hint = w.help.distraction(of.kind);
  const field = (figure: string): { label: string; hint: string } => ({ label: w.labelled(name, figure), hint });
  if ('dc' in of) return <Stepper {...field(t.dc)} value={of.dc} onChange={(dc) => onChange({ ...of, dc })} />;
  if ('cmb' in of)
    return <Stepper {...field(t.cmb)} signed min={-20} value={of.cmb} onChange={(cmb) => onChange({ ...of, cmb })} />;
  if (!('damage' in of)) return <p className="hint">{w.labelled(name, hint)}</p>;
  return (
    <>
      <Stepper label={name} hint={hint} value={of.damage} onChange={(damage) => onChange({ ...of, damage })} />
      {of.kind === 'continuous-damage' && (
        <Switch label={t.lastTick} value={of.lastTick} onChange={(lastTick) => onChange({ ...of, lastTick })} />
      )}
    </>
  );
}

interface DistractionsFieldProps {
  readonly value: readonly Distraction[];
  readonly onChange: (value: Distraction[]) => void;
  /** The kinds that make no sense here. */
  readonly without?: readonly Distraction['kind'][];
  readonly hideLabel?: boolean;
}

export function DistractionsField({ value, onChange, without = [], hideLabel }: DistractionsFieldProps): ReactNode {
  const t = useWords().castOptions;
  const { w } = useGame();
  const aliases: Partial<Record<Distraction['kind'], string>> = t.alias;
  const figures = useRef<HTMLDivElement>(null);
  const counted = useRef(value.length);
  // On a phone the figure that a chip asks for would otherwise be out of sight.
  useEffect(() => {
    const asks = Object.keys(value.at(-1) ?? {}).length > 1;
    if (asks && value.length > counted.current) figures.current?.scrollIntoView({ block: 'nearest' });
    counted.current = value.length;
  }, [value]);
  const has = (kind: Distraction['kind']): boolean => value.some((one) => one.kind === kind);
  return (
    <>
      <ChipGroup label={t.distractions} hideLabel={hideLabel}>
        {OFFERED.filter(({ kind }) => !without.includes(kind)).map((one) => (
          <Chip key={one.kind} selected={has(one.kind)} onChange={(on) => onChange(toggled(value, one, on))}>
            {w.name.distraction(one.kind)}
            {aliases[one.kind] && ` (${aliases[one.kind]})`}
          </Chip>
        ))}
      </ChipGroup>
      <div ref={figures} className="stack">
        {value.map((one, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: there may be several injuries
          <Figures key={index} of={one} onChange={(changed) => onChange(value.with(index, changed))} />
        ))}
      </div>
      {has('injury') && (
        <Button variant="quiet" icon="plus" onClick={() => onChange([...value, INJURY])}>
          {t.again}
        </Button>
      )}
    </>
  );
}
