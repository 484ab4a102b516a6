import { readdirSync, readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { commit, play } from '../../src/campaign/changes.ts';
import { createCampaign } from '../../src/campaign/create.ts';
import { describeEntry } from '../../src/campaign/describe.ts';
import { loadCampaign } from '../../src/campaign/load.ts';
import { openScenario } from '../../src/campaign/scenario.ts';
import { spells } from './helpers.ts';

const folder = new URL('../cases/', import.meta.url);

test.each(readdirSync(folder).filter((name) => !name.startsWith('odds')))(
  'a campaign reloaded at every step plays %s as the scenario does',
  (name) => {
    const data = { seed: 3, ...load(readFileSync(new URL(name, folder), 'utf8')) };
    const scenario = openScenario(data, spells);
    const results = [...scenario.steps].map(({ played }) => played.result);
    let journal = createCampaign({ ...data, steps: [] }, spells);
    for (const [index, { expect: _, ...step }] of data.steps.entries()) {
      journal = loadCampaign(journal.text());
      expect(commit(journal, play(step, spells)).result).toEqual(results[index]);
    }
    expect(journal.state).toEqual(scenario.table.state);
    expect(loadCampaign(createCampaign(data, spells).text()).state).toEqual(scenario.table.state);
    for (const told of journal.done.flatMap((entry) => describeEntry(entry, 'fr', spells)))
      expect(told.result).toBeDefined();
  },
);
