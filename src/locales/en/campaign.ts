import type { Damage, FaultWords, JournalWords } from '../../text/campaign/fault.ts';
import { detailed } from '../../text/intl.ts';

const DAMAGE: Record<Damage, string> = {
  altered: 'it has changed since it was written',
  missing: 'it is missing',
  'unknown-parent': 'the entry before it is missing',
  'duplicate-id': 'it has the id of another entry',
  'bad-entry': 'it is not a journal entry',
  'bad-event': 'it holds a malformed event',
  'impossible-event': 'it holds an event that does not fit the game so far',
  'impossible-undo': 'it undoes or redoes the wrong entry',
};

export const campaign: FaultWords & JournalWords = {
  unreadable: 'Unreadable step',
  renamed: (name) => `The campaign is renamed “${name}”`,
  'not-a-campaign': () => 'This is not a Sortilège campaign.',
  'newer-format': ({ format }) =>
    `This campaign comes from a newer Sortilège (format ${format}). Update Sortilège to open it.`,
  'newer-entry': ({ detail }) =>
    `${detailed('Part of this campaign was written by a newer release of Sortilège', detail)}. All of it is kept: update Sortilège to play on.`,
  resaved: () =>
    'Another program has saved this campaign in UTF-16 or laid it out anew. It was left as it is, and can be saved whole as a new file.',
  damaged: ({ line, damage, detail }) =>
    `The campaign is damaged at line ${line}: ${detailed(DAMAGE[damage], detail)}. It was left as it is; what can be read of it can be saved as a new campaign.`,
  'too-large': ({ what, megabytes }) =>
    `${what === 'text' ? 'A file that is imported or salvaged' : 'A journal entry'} cannot be larger than ${megabytes} MB.`,
  'cannot-be-kept': ({ detail }) =>
    `${detailed('This step goes beyond what a campaign can hold', detail)}. Nothing has changed.`,
  'nothing-to-undo': () => 'There is nothing to undo.',
  'nothing-to-redo': () => 'There is nothing to redo.',
  'later-steps': () => 'Later steps stand on this one. Undo them first.',
  'not-undoable': () => 'This is not a step that can be undone, or it has been undone already.',
  'file-exists': () => 'This file already exists, and a campaign never overwrites one. Choose another name.',
  'file-missing': () => 'There is no such file or folder.',
  'file-refused': ({ detail }) => `The file cannot be read or written (${detail}).`,
  'not-synced': ({ detail }) =>
    `The change is in the file, so do not make it again. But the disk did not confirm it (${detail}): copy the file to another disk.`,
  'disk-full': () => 'The disk is full, so nothing was saved. Free some space and try again.',
  'store-full': () => 'This device’s storage is full, so nothing was saved. Export the campaign, then free some space.',
  'store-refused': () =>
    'The browser refuses access to its storage, so nothing was saved. Export the campaign, then check that this site may store data.',
  'campaign-missing': () => 'This campaign is no longer on this device.',
  'exported-damaged': ({ line }) =>
    `The file was exported, but the campaign is damaged at line ${line}, so it will not open as it is. Under Campaigns, save what can be read.`,
};
