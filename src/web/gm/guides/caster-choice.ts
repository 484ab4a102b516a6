import { useMemo, useState } from 'react';
import { usualMake } from '../../../rules/items/making.ts';
import type { FieldsOf, StepInput } from '../../../rules/schema/steps.ts';
import type { Spell } from '../../../rules/spell/spell.ts';
import { type Creature, creatureOf } from '../../../rules/state/state.ts';
import type { ResultOf } from '../../../table/play-step.ts';
import { useGame } from '../../game/game.ts';
import { modifierOn, tableAfter } from '../forecast.ts';
import { isEnemy } from '../roster.ts';
import { type Offer, offersAt } from './offers.ts';
import { useTableSpells } from './table-spells.ts';

export const OUTSIDER = 'outsider';

type Aim = Pick<FieldsOf<'cast'>, 'targets' | 'area' | 'version' | 'dispels' | 'areaDispel'> &
  Pick<StepInput, 'modifiers'>;

interface Settings {
  /** An offer's key, or `OUTSIDER`. */
  readonly key?: string;
  readonly outsiderSpell?: Spell;
  readonly outsiderLevel?: number;
  readonly take10?: boolean;
  readonly extend?: number;
  /** On the casting check. */
  readonly modifier?: number;
}

/** Who casts one of a few spells, and how. */
export interface CasterChoice {
  readonly spells: readonly Spell[];
  readonly offers: readonly Offer[];
  /** None for a caster who is not at the table. */
  readonly offer: Offer | undefined;
  readonly spell: Spell;
  readonly outsiderLevel: number;
  readonly makesCastingCheck: boolean;
  readonly settings: Settings;
  change(changes: Settings): void;
  stepsFor(aim: Aim): StepInput[];
  oddsFor(aim: Aim): ResultOf<'odds'> | undefined;
}

export function keyOf({ fields: { who, spell, item } }: Offer): string {
  return JSON.stringify([who, spell, item]);
}

/**
 * `usual` is the id of the spell that an outsider is first taken to cast.
 * For a spell that helps `friend`, its foes are not proposed first.
 */
export function useCasterChoice(passes: (spell: Spell) => unknown, usual: string, friend?: Creature): CasterChoice {
  const { table, state } = useGame();
  const spells = useTableSpells(passes);
  const offers = useMemo(() => offersAt(table, spells), [table, spells]);
  const [settings, setSettings] = useState<Settings>({});
  const first = offers.find(({ fields }) => !friend || isEnemy(creatureOf(state, fields.who)) === isEnemy(friend));
  const offer = settings.key === OUTSIDER ? undefined : (offers.find((one) => keyOf(one) === settings.key) ?? first);
  const spell = offer?.spell ?? settings.outsiderSpell ?? (table.spells.get(usual) as Spell);
  const outsiderLevel = settings.outsiderLevel ?? usualMake(spell)?.casterLevel ?? 1;
  const makesCastingCheck = state.rules === 'slotless' && offer !== undefined && offer.fields.item === undefined;
  const { take10, extend, modifier = 0 } = settings;
  const manner = makesCastingCheck && { ...(take10 && { take10 }), ...(extend ? { extend } : {}) };
  const castOf = ({ fields }: Offer, aim: Aim): FieldsOf<'cast'> => {
    const { modifiers } = modifierOn(['casting'], makesCastingCheck ? modifier : 0);
    return { ...fields, ...manner, ...aim, ...(modifiers && { modifiers: { ...modifiers, ...aim.modifiers } }) };
  };
  return {
    spells,
    offers,
    offer,
    spell,
    outsiderLevel,
    makesCastingCheck,
    settings,
    change: (changes) => setSettings({ ...settings, ...changes }),
    stepsFor(aim) {
      if (offer) return [...offer.first, { do: 'cast', ...castOf(offer, aim) }];
      const { targets, area, version, modifiers } = aim;
      return [{ do: 'receive', spell: spell.id, casterLevel: outsiderLevel, targets, area, version, modifiers }];
    },
    oddsFor: (aim) => offer && tableAfter(table, offer.first).decide({ do: 'odds', of: castOf(offer, aim) }).result,
  };
}
