import { useMemo, useState } from 'react';
import {
  type Creature,
  creatureOf,
  type FieldsOf,
  findCreature,
  isEnemy,
  onlyBegins,
  type ResultOf,
  ruleSetOf,
  type Spell,
  type State,
  type StepInput,
  tableAfter,
  usualMake,
  watchersOf,
} from '../../../engine/index.ts';
import { useDraft } from '../../drafts/draft.ts';
import { useGame } from '../../game/game.ts';
import { useChosen } from '../chosen.ts';
import { modifiersOf } from './ModifierField.tsx';
import { castingOf, type Offer, offersAt, useTableSpells } from './offers.ts';

export const UNTRACKED = 'outsider';

type Aim = Pick<FieldsOf<'cast'>, 'targets' | 'area' | 'version' | 'dispels' | 'areaDispel'> &
  Pick<StepInput, 'modifiers'>;

interface Settings {
  /** A spell's id. */
  readonly untrackedSpell: string;
  /** Left out, the least that casts it. */
  readonly untrackedLevel?: number;
  readonly take10: boolean;
  readonly extend: number;
  /** On the casting check. */
  readonly modifier: number;
}

/** Who casts one of a few spells, and how. */
export interface CasterChoice {
  readonly spells: readonly Spell[];
  /** With the one chosen, even once it can no longer be cast. */
  readonly offers: readonly Offer[];
  /** An offer's key, or `UNTRACKED`. */
  readonly key: string;
  choose(key: string): void;
  /** None for a caster who is not at the table. */
  readonly offer: Offer | undefined;
  readonly spell: Spell;
  readonly untrackedLevel: number;
  readonly makesCastingCheck: boolean;
  /** Those who have readied a counterspell against the caster. */
  readonly watchers: readonly Creature[];
  /** It only begins now, watched or too long for a turn. A later step ends it, and takes no modifier from this one. */
  readonly waits: boolean;
  readonly settings: Settings;
  setSettings(settings: Settings): void;
  /** None if the one chosen has left the table. */
  stepsFor(aim: Aim): StepInput[] | undefined;
  oddsFor(aim: Aim): ResultOf<'odds'> | undefined;
}

export function keyOf({ fields: { who, spell, item } }: Offer): string {
  return JSON.stringify([who, spell, item]);
}

/** What a key names, so that the engine can say why it is no longer on offer. */
function formerOffer(state: State, spells: readonly Spell[], key: string): Offer | undefined {
  const [who, id, item] = JSON.parse(key) as [string, string, string | null];
  const spell = spells.find((one) => one.id === id);
  const sheet = findCreature(state, who)?.sheet;
  if (!spell || !sheet || (item !== null && !sheet.items?.some((one) => one.id === item))) return undefined;
  return { spell, fields: { who, spell: id, item: item ?? undefined }, first: [] };
}

/**
 * `usual` is the id of the spell that an untracked caster is first taken to cast.
 * For a spell that helps `friend`, its foes are not proposed first, and `usual` is.
 * Whoever was chosen stays so, across screens too: nobody's slot is spent because another's ran out.
 */
export function useCasterChoice(passes: (spell: Spell) => unknown, usual: string, friend?: Creature): CasterChoice {
  const { table, state } = useGame();
  const spells = useTableSpells(passes);
  const open = useMemo(() => offersAt(table, spells), [table, spells]);
  const [settings, setSettings] = useState<Settings>({ untrackedSpell: usual, take10: false, extend: 0, modifier: 0 });
  const likely = open.filter(({ fields }) => !friend || isEnemy(creatureOf(state, fields.who)) === isEnemy(friend));
  const first = (friend && likely.find(({ spell }) => spell.id === usual)) ?? likely[0];
  const [proposed = UNTRACKED] = useChosen(first ? keyOf(first) : UNTRACKED);
  const [key = proposed, choose] = useDraft<string>(`caster/${usual}/${friend?.sheet.side ?? 'party'}`);
  const offer =
    key === UNTRACKED ? undefined : (open.find((one) => keyOf(one) === key) ?? formerOffer(state, spells, key));
  const offers = offer && !open.includes(offer) ? [offer, ...open] : open;
  const spell =
    offer?.spell ?? spells.find(({ id }) => id === settings.untrackedSpell) ?? (table.spells.get(usual) as Spell);
  const untrackedLevel = settings.untrackedLevel ?? usualMake(spell)?.casterLevel ?? 1;
  const makesCastingCheck = ruleSetOf(state).usesCastingCheck && offer !== undefined && offer.fields.item === undefined;
  const { take10, extend, modifier } = settings;
  const checkOptions = makesCastingCheck && { ...(take10 && { take10 }), ...(extend ? { extend } : {}) };
  const before = tableAfter(table, offer?.first ?? []);
  const casting = offer && castingOf(table, offer);
  const watchers = offer && casting ? watchersOf(state, offer.fields.who, casting) : [];
  const waits =
    watchers.length > 0 || (offer !== undefined && onlyBegins(before, { ...offer.fields, ...checkOptions }));
  const castOf = ({ fields }: Offer, { modifiers, ...aim }: Aim): FieldsOf<'cast'> => {
    const given = !waits && modifiersOf({ ...modifiers, casting: makesCastingCheck ? modifier : 0 });
    return { ...fields, ...checkOptions, ...aim, ...given };
  };
  return {
    spells,
    offers,
    key,
    choose,
    offer,
    spell,
    untrackedLevel,
    makesCastingCheck,
    watchers,
    waits,
    settings,
    setSettings,
    stepsFor(aim) {
      if (offer) return [...offer.first, { do: 'cast', ...castOf(offer, aim) }];
      if (key !== UNTRACKED) return undefined;
      const { targets, area, version, modifiers } = aim;
      return [{ do: 'receive', spell: spell.id, casterLevel: untrackedLevel, targets, area, version, modifiers }];
    },
    oddsFor: (aim) => offer && before.decide({ do: 'odds', of: castOf(offer, aim) }).result,
  };
}
