import { createCampaign } from '../../../campaign/create.ts';
import { type CharacterExport, EMPTY_STATE, type SpellSource } from '../../../engine/index.ts';
import { navigate } from '../../shell/history.ts';
import { openCampaign } from '../../shell/store.ts';
import { wordsIn } from '../../shell/words.ts';
import type { CampaignStore } from '../../storage/campaign-store.ts';
import { type Basis, preview } from '../preview.ts';
import { choicesFor, type ImportPlan, planImport } from './plan.ts';

/** The character alone at a table that has its rules. */
export function planAlone({ spells, w }: Omit<Basis, 'state'>, character: CharacterExport): ImportPlan {
  const { rules, rulings } = character;
  const { state } = preview({ state: EMPTY_STATE, spells, w }, [{ do: 'rules', rules, rulings }]);
  return planImport({ state, spells, w }, character, choicesFor(state, character, {}));
}

/** Stores that table as a new campaign, and opens it on the character's sheet. */
export async function openAlone(
  store: CampaignStore,
  { id: who, state, steps, w }: ImportPlan,
  spells: SpellSource,
): Promise<void> {
  const name = wordsIn(w.lang).transfer.campaignOf(w.name.creature(who)).slice(0, 200);
  const scenario = { rules: state.rules, rulings: state.rulings, steps };
  const { id } = await store.add(createCampaign(scenario, spells, { name, lang: w.lang }));
  openCampaign(id);
  navigate(['character'], { replace: true });
}
