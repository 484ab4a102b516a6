/** The transmutations that change a creature's size by one category. */
import { bonus, gives, type MechanicsTable, PEACEFUL, penalty, withForms } from './builders.ts';

const ONE_SIZE_UP = bonus(['attack', 'ac'], 'size', -1);
const ENLARGED = gives(bonus('str', 'size', 2), bonus('dex', 'size', -2), ONE_SIZE_UP);
const REDUCED = gives(bonus('dex', 'size', 2), bonus('str', 'size', -2), bonus(['attack', 'ac'], 'size', 1));
const ENLARGEMENTS = ['enlarge-person', 'mass-enlarge-person'];

export const SIZE_CHANGES: MechanicsTable = {
  'animal-growth': {
    boon: true,
    ...gives(
      bonus('str', 'size', 8),
      bonus('con', 'size', 4),
      bonus('dex', 'size', -2),
      bonus('ac', 'natural-armor', 2),
      ONE_SIZE_UP,
    ),
  },
  ...withForms('enlarge-person', { ...ENLARGED, boon: true, opposes: ['reduce-person', 'mass-reduce-person'] }, 'mass'),
  'reduce-animal': { ...REDUCED, ...PEACEFUL },
  ...withForms('reduce-person', { ...REDUCED, boon: true, opposes: ENLARGEMENTS }, 'mass'),
  'righteous-might': {
    ...gives(
      bonus(['str', 'con'], 'size', 4),
      penalty('dex', 2),
      bonus('ac', 'natural-armor-enhancement', 2),
      ONE_SIZE_UP,
    ),
    moots: ENLARGEMENTS,
    ...PEACEFUL,
  },
};
