import { createCampaign } from '../../campaign/create.ts';
import { catalogue } from '../../catalogue/index.ts';
import type { RuleSet } from '../../rules/schema/rulings.ts';
import type { Shelf } from '../storage/shelf.ts';
import { sampleParty } from './sample-party.ts';
import { settings } from './settings.ts';
import { openCampaign } from './shelf.ts';

interface NewCampaign {
  readonly name: string;
  readonly rules: RuleSet;
  readonly sample: boolean;
}

/** Stores a new campaign and opens it. */
export async function startCampaign(shelf: Shelf, { name, rules, sample }: NewCampaign): Promise<void> {
  const { lang } = settings.get();
  const creatures = sample ? sampleParty(lang) : [];
  const { id } = await shelf.add(createCampaign({ rules, creatures }, catalogue, { name, lang }));
  openCampaign(id);
}
