import { detailed } from '../intl.ts';
import type { Damage, FaultWords } from './fault.ts';

const DAMAGE: Record<Damage, string> = {
  altered: 'it has changed since it was written',
  'unknown-parent': 'the entry before it is missing',
  'duplicate-id': 'it has the id of another entry',
  'bad-entry': 'it is not a journal entry',
  'unknown-event': 'it holds an unknown event',
  'bad-event': 'it holds a malformed event',
  'impossible-event': 'it holds an event that does not fit the game so far',
  'impossible-undo': 'it undoes or redoes the wrong entry',
};

export const en: FaultWords = {
  'not-a-campaign': () => 'This is not a Sortilège campaign.',
  'newer-format': ({ format }) =>
    `This campaign comes from a newer Sortilège (format ${format}). Update Sortilège to open it.`,
  damaged: ({ line, damage, detail }) =>
    `The campaign is damaged at line ${line}: ${detailed(DAMAGE[damage], detail)}. It was left as it is; what can be read of it can be saved as a new campaign.`,
  'too-large': ({ what, megabytes }) =>
    `${what === 'entry' ? 'A journal entry' : 'A campaign'} cannot be larger than ${megabytes} MB.`,
  'cannot-be-kept': ({ detail }) =>
    `${detailed('This step goes beyond what a campaign can hold', detail)}. Nothing has changed.`,
  'nothing-to-undo': () => 'There is nothing to undo.',
  'nothing-to-redo': () => 'There is nothing to redo.',
  'file-exists': () => 'This file already exists, and a campaign never overwrites one. Choose another name.',
  'file-missing': () => 'There is no such file or folder.',
  'file-refused': ({ detail }) => `The file cannot be read or written (${detail}).`,
  'disk-full': () => 'The disk is full, so nothing was saved. Free some space and try again.',
  'store-full': () => 'This device’s storage is full, so nothing was saved. Export the campaign, then free some space.',
  'store-refused': () =>
    'The browser refuses access to its storage, so nothing was saved. Export the campaign, then check that this site may store data.',
  'campaign-missing': () => 'This campaign is no longer on this device.',
};
