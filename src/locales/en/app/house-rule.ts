export const houseRule = {
  title: 'The house rule in brief',
  lines: (dc: string, minutes: number): string[] => [
    'No slots and no preparation: any known spell, as often as you dare.',
    `Each casting takes a concentration check against DC ${dc}.`,
    'Missed by less than 5, nothing happens. By more, you tire for nothing, and on a natural 1 risk a mishap.',
    `Spells bring fatigue, which weighs on later checks. It clears after ${minutes} minutes without casting.`,
    'A longer incantation, or a spell of your school or domain, makes the check easier.',
    'Short nights penalise arcane casters, and a wizard without a spellbook ends up forgetting spells.',
  ],
  level: 'spell level',
};
