import type { ReactNode } from 'react';
import type { Caster, Item } from '../../engine/index.ts';
import {
  buildOf,
  type Creature,
  convertsTo,
  HEIGHTEN,
  isRefusal,
  METAMAGIC,
  planCast,
  type State,
  slotsOf,
} from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { Chips, Choice } from '../ui/chips.tsx';
import { Select, Switch } from '../ui/fields.tsx';
import { Disclosure } from '../ui/layout.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import type { Draft, DraftProps } from './draft.ts';

/** The fields that say what a class's casting spends. */

export interface ClassProps extends DraftProps {
  readonly as: Caster;
}

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function itemsOfKind({ sheet }: Creature, kind: Item['kind']): Item[] {
  return buildOf(sheet).items.filter((item) => item.kind === kind);
}

function allows(state: State, { caster, spell, draft }: DraftProps, changes: Partial<Draft>): boolean {
  return !isRefusal(planCast(state, caster, spell, { ...draft, take10: undefined, ...changes }));
}

function ItemSelect(props: DraftProps & { readonly kind: 'rod' | 'pearl' }): ReactNode {
  const { caster, draft, change, kind } = props;
  const t = useWords().castOptions;
  const { w } = useGame();
  const items = itemsOfKind(caster, kind).map(({ id }) => ({ value: id, label: w.name.item(id, caster.id) }));
  if (items.length === 0) return null;
  return (
    <Select
      label={t[kind]}
      options={[{ value: undefined, label: t.none }, ...items]}
      value={draft[kind]}
      onChange={(id) => change({ [kind]: id })}
    />
  );
}

export function MetamagicFields(props: ClassProps & { readonly level: number }): ReactNode {
  const { caster, draft, change, as, level } = props;
  const t = useWords().castOptions;
  const { state, w } = useGame();
  const { metamagic = [], rod } = draft;
  // A prepared copy took its feats in the morning.
  const settled = state.rules === 'standard' && as.rules.casting === 'prepared' && draft.sacrifice === undefined;
  const feats = settled ? [] : [...buildOf(caster.sheet).featIds].filter((id) => id in METAMAGIC);
  if (feats.length + itemsOfKind(caster, 'rod').length === 0) return null;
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
      {!settled && draft.heightenTo !== undefined && (
        <Stepper
          label={t.heightenTo}
          min={1}
          max={9}
          value={draft.heightenTo}
          onChange={(heightenTo) => change({ heightenTo })}
        />
      )}
      <ItemSelect {...props} kind="rod" />
    </Disclosure>
  );
}

/** A cleric's cure or a druid's summoning. */
export function SacrificeSelect(props: ClassProps): ReactNode {
  const { caster, spell, draft, change, as } = props;
  const t = useWords().castOptions;
  const { state, w } = useGame();
  if (state.rules !== 'standard' || !convertsTo(spell, as.converts)) return null;
  const copies = new Map(
    slotsOf(caster, as.id)
      .uses.toSorted((a, b) => b.level - a.level)
      .flatMap(({ copy, level, spentAt }) => (copy && spentAt === undefined ? [[copy.spell, level] as const] : [])),
  );
  const options = [...copies]
    .filter(([sacrifice]) => sacrifice === draft.sacrifice || allows(state, props, { sacrifice, slotLevel: undefined }))
    .sort(([, a], [, b]) => a - b)
    .map(([value, level]) => ({ value, label: `${w.name.spell(value)} (${w.level(level)})` }));
  if (options.length === 0) return null;
  return (
    <Select
      label={t.sacrifice}
      options={[{ value: undefined, label: t.noSacrifice }, ...options]}
      value={draft.sacrifice}
      onChange={(sacrifice) => change({ sacrifice, slotLevel: undefined })}
    />
  );
}

export function BondSwitch({ draft, change }: DraftProps): ReactNode {
  const t = useWords().castOptions;
  return (
    <Switch
      label={t.bondedObject}
      hint={t.bondedObjectHint}
      value={draft.bondedObject ?? false}
      onChange={(on) => change({ bondedObject: on || undefined, slotLevel: undefined, special: undefined })}
    />
  );
}

export function SlotFields(props: ClassProps): ReactNode {
  const { draft, change } = props;
  const t = useWords().castOptions;
  const { state } = useGame();
  if (state.rules === 'slotless')
    return state.rulings.pearlOfPower === 'skips-check' && <ItemSelect {...props} kind="pearl" />;
  if (draft.bondedObject) return null;
  const levels = LEVELS.filter((slotLevel) => slotLevel === draft.slotLevel || allows(state, props, { slotLevel }));
  const usual = planCast(state, props.caster, props.spell, { ...draft, special: undefined });
  const hasBoth = !isRefusal(usual) && usual.slot?.use.pool === 'special' && allows(state, props, { special: false });
  return (
    <>
      {(levels.length > 1 || (levels.length === 1 && isRefusal(usual)) || draft.slotLevel !== undefined) && (
        <Select
          label={t.slot}
          options={[
            { value: undefined, label: t.lowestSlot },
            ...levels.map((value) => ({ value, label: t.slotOf(value) })),
          ]}
          value={draft.slotLevel}
          onChange={(slotLevel) => change({ slotLevel })}
        />
      )}
      {hasBoth && (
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
