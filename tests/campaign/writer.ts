/** Waits a round at a time in a campaign, and prints each entry's id once it is acknowledged. */
import { writeSync } from 'node:fs';
import { play } from '../../src/campaign/changes.ts';
import { changeCampaignFile } from '../../src/cli/campaign-file.ts';
import { spellSource } from '../../src/table/own-source.ts';

const [path, count] = process.argv.slice(2);
const wait = play({ do: 'wait', rounds: 1 }, spellSource([]));

process.once('message', () => {
  for (let step = 0; step < Number(count); step++) {
    const { answer } = changeCampaignFile(path, (journal) => {
      const { draft } = wait(journal);
      return { answer: draft.id, draft };
    });
    writeSync(1, `${answer}\n`);
  }
  process.disconnect();
});
process.send('ready');
