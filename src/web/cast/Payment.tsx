import type { ReactNode } from 'react';
import { HEIGHTEN, METAMAGIC } from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { Chips, Choice } from '../ui/chips.tsx';
import { Select, Switch } from '../ui/fields.tsx';
import { Disclosure } from '../ui/layout.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import type { CastFormProps } from './cast-form.ts';

type Flag = 'useMagicDevice' | 'centered' | 'beginOnly' | 'take10';

export function FlagSwitch(props: CastFormProps & { flag: Flag; label: string; hint?: string }): ReactNode {
  const { draft, change, flag, label, hint } = props;
  return (
    <Switch label={label} hint={hint} value={draft[flag]} onChange={(on) => change({ [flag]: on || undefined })} />
  );
}

function ItemSelect(props: CastFormProps & { readonly kind: 'rod' | 'pearl' }): ReactNode {
  const { caster, draft, allowed, change, kind } = props;
  const t = useWords().castOptions;
  const { w } = useGame();
  const items = (allowed[kind] ?? []).map((id) => ({ value: id, label: w.name.item(id, caster.id) }));
  if (items.length === 0) return null;
  return (
    <Select
      label={t[kind]}
      none={t.none}
      options={items}
      value={draft[kind]}
      onChange={(id) => change({ [kind]: id })}
    />
  );
}

export function MetamagicFields(
  props: CastFormProps & { readonly level: number; readonly children: ReactNode },
): ReactNode {
  const { caster, draft, allowed, change, level } = props;
  const t = useWords().castOptions;
  const { w } = useGame();
  const { metamagic = [], rod } = draft;
  const { metamagic: feats = [], rod: rods = [] } = allowed;
  if (feats.length + rods.length === 0) return null;
  const least = Math.min(9, level + 1);
  const choose = (chosen: readonly string[]): void =>
    change({
      metamagic: chosen,
      heightenTo: chosen.includes(HEIGHTEN) ? (draft.heightenTo ?? least) : undefined,
      slotLevel: undefined,
    });
  const summary = [...metamagic.map(w.name.metamagic), ...(rod ? [w.name.item(rod, caster.id)] : [])].join(', ');
  return (
    <Disclosure title={t.metamagic} summary={summary}>
      {feats.length > 0 && (
        <Chips
          label={t.metamagic}
          hideLabel
          options={feats.map((value) => ({
            value,
            label: `${w.name.metamagic(value)} ${value === HEIGHTEN ? '' : w.signed(METAMAGIC[value]?.adjustment ?? 0)}`,
          }))}
          value={metamagic}
          onChange={choose}
        />
      )}
      {feats.length > 0 && draft.heightenTo !== undefined && (
        <Stepper
          label={t.heightenTo}
          min={1}
          max={9}
          value={draft.heightenTo}
          onChange={(heightenTo) => change({ heightenTo })}
        />
      )}
      <ItemSelect {...props} kind="rod" />
      {props.children}
    </Disclosure>
  );
}

/** A cleric's cure or a druid's summoning. */
export function SacrificeSelect({ draft, allowed: { sacrifice: copies = [] }, change }: CastFormProps): ReactNode {
  const t = useWords().castOptions;
  const { w } = useGame();
  const options = copies.map(({ spell, level }) => ({
    value: spell,
    label: `${w.name.spell(spell)} (${w.level(level)})`,
  }));
  if (options.length === 0) return null;
  return (
    <Select
      label={t.sacrifice}
      none={t.noSacrifice}
      options={options}
      value={draft.sacrifice}
      onChange={(sacrifice) => change({ sacrifice, slotLevel: undefined })}
    />
  );
}

export function BondSwitch({ draft, change }: CastFormProps): ReactNode {
  const t = useWords().castOptions;
  return (
    <Switch
      label={t.bondedObject}
      hint={t.bondedObjectHint}
      value={draft.bondedObject}
      onChange={(on) =>
        change({ bondedObject: on || undefined, slotLevel: undefined, special: undefined, pearl: undefined })
      }
    />
  );
}

export function SlotFields(props: CastFormProps): ReactNode {
  const { draft, allowed, change } = props;
  const t = useWords().castOptions;
  if (draft.bondedObject) return null;
  return (
    <>
      <ItemSelect {...props} kind="pearl" />
      {allowed.slotLevel && (
        <Select
          label={t.slot}
          none={t.lowestSlot}
          options={allowed.slotLevel.map((value) => ({ value, label: t.slotOf(value) }))}
          value={draft.slotLevel}
          onChange={(slotLevel) => change({ slotLevel })}
        />
      )}
      {allowed.special && (
        <Choice
          label={t.pool}
          options={[
            { value: undefined, label: t.specialPool },
            { value: false, label: t.plainPool },
          ]}
          value={draft.special}
          onChange={(special) => change({ special })}
        />
      )}
    </>
  );
}
