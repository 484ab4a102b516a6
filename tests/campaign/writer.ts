/** Waits a round at a time in a campaign, and prints each entry's id once it is acknowledged. */
import { writeSync } from 'node:fs';
import { play, stamped } from '../../src/campaign/changes.ts';
import { CampaignFile } from '../../src/cli/campaign-file.ts';
import { spellSource } from '../../src/engine/table/own-source.ts';

const [path, count] = process.argv.slice(2);
const wait = play({ do: 'wait', rounds: 1 }, spellSource([]));

process.once('message', () => {
  for (let step = 0; step < Number(count); step++) {
    const id = `${process.pid}-${step}`;
    new CampaignFile(path).change(stamped(wait, { id }));
    writeSync(1, `${id}\n`);
  }
  process.disconnect();
});
process.send('ready');
