import { type ReactNode, useState } from 'react';
import { atCasterLevel, DAY, HOUR, MINUTE, type OwnSpell, SAVES } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Chips, Choice } from '../../ui/chips.tsx';
import { Select, Switch } from '../../ui/fields.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { binding } from '../binding.ts';
import { optionsFrom, optionsOf, orNone } from '../options.ts';
import { Flag } from '../parts.tsx';
import type { SpellPartProps } from './own-spell.ts';

/** The lines of a stat block. */

const TIMES = ['standard', 'swift', 'immediate', 'full-round', 'long'] as const;
const COMPONENTS = ['verbal', 'somatic', 'material', 'focus', 'divineFocus'] as const;
const UNITS = { round: 1, minute: MINUTE, hour: HOUR, day: DAY };
const FEET_IN_A_SQUARE = 5;

export function CastingFields({ spell: { castingTime, components }, onChange }: SpellPartProps): ReactNode {
  const t = useWords().book;
  const { w } = useGame();
  const need = (needed: readonly (typeof COMPONENTS)[number][]): OwnSpell['components'] => ({
    verbal: needed.includes('verbal'),
    somatic: needed.includes('somatic'),
    ...(needed.includes('material') && { material: true, materialGp: components.materialGp }),
    ...(needed.includes('focus') && { focus: true, focusGp: components.focusGp }),
    ...(needed.includes('divineFocus') && { divineFocus: components.divineFocus ?? true }),
  });
  return (
    <>
      <Select
        label={t.castingTime}
        options={optionsOf(TIMES, w.name.action)}
        value={castingTime.kind}
        onChange={(kind) => onChange({ castingTime: kind === 'long' ? { kind, rounds: 1 } : { kind } })}
      />
      {castingTime.kind === 'long' && (
        <Stepper
          label={t.rounds}
          hint={w.duration(castingTime.rounds)}
          min={1}
          max={100 * DAY}
          value={castingTime.rounds}
          onChange={(rounds) => onChange({ castingTime: { kind: 'long', rounds } })}
        />
      )}
      <Chips
        label={t.components}
        options={optionsOf(COMPONENTS, (id) => w.name.component(id === 'divineFocus' ? 'divine-focus' : id))}
        value={COMPONENTS.filter((id) => components[id])}
        onChange={(needed) => onChange({ components: need(needed) })}
      />
      {(['material', 'focus'] as const)
        .filter((id) => components[id])
        .map((id) => (
          <Stepper
            key={id}
            label={t[`${id}Gp`]}
            max={1_000_000}
            value={components[`${id}Gp`] ?? 0}
            onChange={(gp) => onChange({ components: { ...components, [`${id}Gp`]: gp || undefined } })}
          />
        ))}
    </>
  );
}

export function RangeFields({ spell: { range }, onChange }: SpellPartProps): ReactNode {
  const t = useWords().book;
  const { w } = useGame();
  const feet = range.kind === 'feet' ? atCasterLevel(range.feet, 1) : undefined;
  return (
    <>
      <Select
        label={t.range}
        options={optionsFrom(t.ranges)}
        value={range.kind}
        onChange={(kind) => onChange({ range: kind === 'feet' ? { kind, feet: 30 } : { kind } })}
      />
      {feet !== undefined && (
        <Stepper
          label={t.squares}
          hint={w.distance(feet)}
          max={100_000}
          value={Math.round(feet / FEET_IN_A_SQUARE)}
          onChange={(squares) => onChange({ range: { kind: 'feet', feet: squares * FEET_IN_A_SQUARE } })}
        />
      )}
    </>
  );
}

function LengthFields({ spell: { duration }, onChange }: SpellPartProps): ReactNode {
  const t = useWords().book;
  const perLevel = typeof duration.rounds === 'object';
  const rounds = typeof duration.rounds === 'object' ? (duration.rounds.gain ?? 1) : (duration.rounds ?? 1);
  const units = optionsFrom(t.units);
  const [wanted, setUnit] = useState(units.findLast(({ value }) => rounds % UNITS[value] === 0)?.value ?? 'round');
  // The length may also change in another tab.
  const unit = rounds % UNITS[wanted] === 0 ? wanted : 'round';
  const count = rounds / UNITS[unit];
  const last = (length: number, each: boolean): void =>
    onChange({ duration: { ...duration, rounds: each ? { gain: length } : length } });
  return (
    <>
      <Stepper label={t.length} min={1} value={count} onChange={(chosen) => last(chosen * UNITS[unit], perLevel)} />
      <Choice
        label={t.unit}
        hideLabel
        options={units}
        value={unit}
        onChange={(chosen) => {
          setUnit(chosen);
          last(count * UNITS[chosen], perLevel);
        }}
      />
      <Switch label={t.perLevel} value={perLevel} onChange={(on) => last(rounds, on)} />
    </>
  );
}

export function DurationFields({ spell, onChange }: SpellPartProps): ReactNode {
  const t = useWords().book;
  const { duration } = spell;
  const field = binding(duration, (change) => onChange({ duration: { ...duration, ...change } }));
  return (
    <>
      <Select
        label={t.duration}
        options={optionsFrom(t.durations)}
        value={duration.kind}
        onChange={(kind) => onChange({ duration: kind === 'timed' ? { kind, rounds: { gain: 1 } } : { kind } })}
      />
      {duration.kind === 'timed' && <LengthFields spell={spell} onChange={onChange} />}
      {duration.kind !== 'instantaneous' && <Flag label={t.dismissible} {...field('dismissible')} />}
    </>
  );
}

export function DefenceFields({ spell, onChange }: SpellPartProps): ReactNode {
  const { book: t, characters: words } = useWords();
  const { w } = useGame();
  const { save } = spell;
  const field = binding(save, (change) => onChange({ save: { ...save, ...change } }));
  const kind = save.kind === 'none' ? 'negates' : save.kind;
  return (
    <>
      <Select
        label={t.save}
        options={orNone(words.none, optionsOf(SAVES, w.name.save))}
        value={save.save}
        onChange={(chosen) => onChange({ save: chosen ? { ...save, kind, save: chosen } : { kind: 'none' } })}
      />
      {save.save && (
        <>
          <Choice label={t.onSave} options={optionsFrom(t.saveKinds)} {...field('kind')} />
          <Flag label={t.harmless} {...field('harmless')} />
        </>
      )}
      <Choice
        label={words.resistance}
        options={optionsFrom(t.resistances)}
        {...binding(spell, onChange)('resistance')}
      />
    </>
  );
}
