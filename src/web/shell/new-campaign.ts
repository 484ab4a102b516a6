import { createCampaign } from '../../campaign/create.ts';
import { catalogue } from '../../catalogue/index.ts';
import type { RuleSet } from '../../engine/index.ts';
import type { CampaignStore } from '../storage/campaign-store.ts';
import { sampleParty } from './sample-party.ts';
import { settings } from './settings.ts';
import { openCampaign } from './store.ts';
import { wordsIn } from './words.ts';

interface NewCampaign {
  readonly name: string;
  readonly rules: RuleSet;
  readonly sample: boolean;
}

/** Stores a new campaign and opens it. */
export async function startCampaign(store: CampaignStore, { name, rules, sample }: NewCampaign): Promise<void> {
  const { lang } = settings.get();
  const creatures = sample ? sampleParty(wordsIn(lang)) : [];
  const { id } = await store.add(createCampaign({ rules, creatures }, catalogue, { name, lang }));
  openCampaign(id);
}
