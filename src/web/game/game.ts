import { createContext, useContext } from 'react';
import {
  type Creature,
  castersOf,
  findCreature,
  type SpellSource,
  type State,
  type Table,
} from '../../engine/index.ts';
import type { Wording } from '../../text/index.ts';
import { changeSettings, settings, useSetting } from '../shell/settings.ts';
import type { CampaignView, OpenCampaign } from '../storage/open-campaign.ts';

/** The open campaign, as it is stored now. */
export interface Game {
  readonly campaign: OpenCampaign;
  readonly view: CampaignView;
  readonly state: State;
  readonly spells: Required<SpellSource>;
  /** For `status` and `decide` only: a step is played through `usePlay`. */
  readonly table: Table;
  readonly w: Wording;
}

export const GameContext = createContext<Game | undefined>(undefined);

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error('No campaign is open');
  return game;
}

interface CurrentCaster {
  /** None at an empty table. */
  readonly caster: Creature | undefined;
  setCaster(id: string): void;
}

/** The creature whose screen this device shows. */
export function useCaster(): CurrentCaster {
  const { state, campaign } = useGame();
  const chosen = useSetting('casters')[campaign.id];
  return {
    caster:
      findCreature(state, chosen ?? '') ??
      state.creatures.find((creature) => castersOf(creature).length > 0) ??
      state.creatures[0],
    setCaster: (id) => changeSettings({ casters: { ...settings.get().casters, [campaign.id]: id } }),
  };
}
