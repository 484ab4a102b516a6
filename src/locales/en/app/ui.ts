export const ui = {
  decimalMark: '.',
  close: 'Close',
  less: (label: string) => `${label}: less`,
  more: (label: string) => `${label}: more`,
  searchSpells: 'Search for a spell',
  clearSearch: 'Clear the search',
  noSpell: 'No spell matches.',
  terms: 'Every term',
  cost: 'Cost',
  loading: 'Loading…',
};
