export const rules = {
  ruleSet: 'Rule set',
  rulings: 'The table’s rulings',
  figures: 'The house rule’s figures',
  unused: 'The figures and rulings apply only under the slotless rules.',
  switching: 'Going back to the standard rules clears fatigue and sleep debt.',
  locked: (who: string) => `The rule set cannot change during a casting (${who}).`,
  underWay: 'See the castings under way',
  changed: 'Changed from the default.',
  weigh: 'See what they do to the balance',
  reset: 'Back to the defaults',
};
