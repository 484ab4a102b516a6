export const journal = {
  journal: 'Journal, newest first',
  about: 'About',
  everyone: 'Everyone',
  nothing: 'Nothing to show yet.',
  earlier: 'Earlier steps',
  step: (number: string) => `Step ${number}`,
  others: (count: number) => `and ${count} more`,
  undone: 'Undone',
};
