import type { ReactNode } from 'react';
import {
  type AimFields,
  type Creature,
  chosenTargets,
  creatureOf,
  dispelOptions,
  findCreature,
  isPersonal,
  MAX_ROUNDS,
  mainRoll,
  needsTouchAttack,
  possibleTargets,
  type Spell,
  stancesOf,
  type Target,
  usualStance,
  versionOf,
  versionsOf,
} from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { CreaturesPicker } from '../ui/CreaturePicker.tsx';
import { Chip, ChipGroup, Choice } from '../ui/chips.tsx';
import { Select, Switch, TextField } from '../ui/fields.tsx';
import { Stepper } from '../ui/Stepper.tsx';

export interface AimProps {
  readonly caster: Creature;
  readonly spell: Spell;
  readonly aim: AimFields;
  readonly change: (changes: AimFields) => void;
}

interface TargetProps {
  readonly spell: Spell;
  readonly target: Target;
  readonly onChange: (target: Target) => void;
}

export function TouchChoice({ target, onChange }: Omit<TargetProps, 'spell'>): ReactNode {
  const t = useWords().castOptions;
  const { w } = useGame();
  return (
    <Choice
      label={t.touchOf(w.name.creature(target.id))}
      options={(['hit', 'miss', 'critical'] as const).map((value) => ({ value, label: t.touch[value] }))}
      value={target.touch ?? 'hit'}
      onChange={(touch) => onChange({ ...target, touch })}
    />
  );
}

function Stance({ spell, target, onChange }: TargetProps): ReactNode {
  const t = useWords().castOptions;
  const { state, w } = useGame();
  const take = (stance: keyof Target, on: boolean): void => {
    const opposed = on && stance !== 'lowersResistance' && { willing: undefined, resists: undefined };
    onChange({ ...target, ...opposed, [stance]: on || undefined });
  };
  return (
    <ChipGroup label={t.stanceOf(w.name.creature(target.id))}>
      {stancesOf(spell, findCreature(state, target.id)).map((stance) => (
        <Chip key={stance} selected={target[stance] ?? false} onChange={(on) => take(stance, on)}>
          {t[stance]}
        </Chip>
      ))}
    </ChipGroup>
  );
}

function replacing({ aim: { targets = [] }, change }: AimProps): (target: Target) => void {
  return (target) => change({ targets: targets.map((old) => (old.id === target.id ? target : old)) });
}

function DispelFields({ spell, aim, change }: AimProps): ReactNode {
  const t = useWords().castOptions;
  const { state, w } = useGame();
  const bearers = [...(aim.targets ?? []).map(({ id }) => ({ who: id })), ...(aim.area ? [{ area: aim.area }] : [])];
  const options = dispelOptions(state, spell, bearers, aim);
  if (!options) return null;
  const sources = [...new Set([...options.sources, aim.dispels ?? []].flat())];
  return (
    <>
      {state.areas.length > 0 && (
        <Select
          label={t.area}
          none={t.none}
          options={state.areas.map(({ name }) => ({ value: name, label: name }))}
          value={aim.area}
          onChange={(area) => change({ area })}
        />
      )}
      {sources.length > 0 && (
        <Select
          label={t.dispels}
          none={t.strongest}
          options={sources.map((value) => ({ value, label: w.name.source(value) }))}
          value={aim.dispels}
          onChange={(dispels) => change({ dispels })}
        />
      )}
      {options.allowsArea && (
        <Switch
          label={t.areaDispel}
          value={aim.areaDispel}
          onChange={(on) => change({ areaDispel: on || undefined })}
        />
      )}
    </>
  );
}

/** What most casts say of their aim: the version, the targets, whether a touch hit. */
export function MainAim(props: AimProps): ReactNode {
  const { caster, spell, aim, change } = props;
  const t = useWords().castOptions;
  const { state, w } = useGame();
  const { targets = [] } = aim;
  const versions = versionsOf(spell).map(({ id }) => id);
  const choose = (ids: readonly string[]): void =>
    change({
      targets: chosenTargets(spell, caster, targets, ids).map(
        (id) => targets.find((kept) => kept.id === id) ?? usualStance(spell, caster, creatureOf(state, id)),
      ),
    });
  return (
    <>
      {versions.length > 0 && (
        <Select
          label={t.version}
          options={versions.map((value) => ({ value, label: w.name.version(spell.id, value) }))}
          value={versionOf(spell, aim.version)}
          onChange={(version) => change({ version })}
        />
      )}
      {!isPersonal(spell) && (
        <CreaturesPicker
          label={t.targets}
          among={possibleTargets(state, caster, spell)}
          value={targets.map(({ id }) => id)}
          onChange={choose}
        />
      )}
      {targets
        .filter((target) => needsTouchAttack(spell, target))
        .map((target) => (
          <TouchChoice key={target.id} target={target} onChange={replacing(props)} />
        ))}
      <DispelFields {...props} />
    </>
  );
}

/** What few casts need to say. */
export function FineAim(props: AimProps): ReactNode {
  const { spell, aim, change } = props;
  const t = useWords().castOptions;
  const { w } = useGame();
  const { targets = [] } = aim;
  const replace = replacing(props);
  const shared = targets.length > 1 && mainRoll(spell, aim.version)?.strikes !== undefined;
  return (
    <>
      {targets.map((target) => (
        <div key={target.id} className="stack tight">
          <Stance spell={spell} target={target} onChange={replace} />
          {shared && (
            <Stepper
              label={w.labelled(t.strikes, w.name.creature(target.id))}
              hint={t.strikesHint}
              max={20}
              value={target.strikes ?? 0}
              onChange={(strikes) => replace({ ...target, strikes: strikes || undefined })}
            />
          )}
        </div>
      ))}
      {spell.duration.kind !== 'instantaneous' && !isPersonal(spell) && (
        <TextField
          label={t.area}
          hint={t.areaHint}
          maxLength={200}
          value={aim.area ?? ''}
          onChange={(area) => change({ area: area.trim() ? area : undefined })}
        />
      )}
      {spell.duration.kind === 'see-description' && (
        <Stepper
          label={t.durationRounds}
          hint={t.fromDescription}
          max={MAX_ROUNDS}
          value={aim.durationRounds ?? 0}
          onChange={(rounds) => change({ durationRounds: rounds || undefined })}
        />
      )}
      {!isPersonal(spell) && (
        <>
          <Stepper
            label={t.distance}
            step={t.distanceStep}
            max={100_000}
            value={Number(((aim.distanceFeet ?? 0) / t.feetPerUnit).toFixed(2))}
            onChange={(distance) =>
              change({ distanceFeet: Number((distance * t.feetPerUnit).toFixed(2)) || undefined })
            }
          />
          <Switch
            label={t.noValidTarget}
            value={aim.noValidTarget}
            onChange={(on) => change({ noValidTarget: on || undefined })}
          />
        </>
      )}
    </>
  );
}
