export const figures = {
  plusLevel: '+ spell level',
  noSpellsYet: 'No spells at this level yet.',
  highest: 'Highest spell level',
  slots: 'Spells per day',
  spellsKnown: 'Spells known',
  spellLevel: 'Level',
  fromClass: 'Class',
  printed: 'Printed',
  total: 'Per day',
  special: { school: 'School', domain: 'Domain', spirit: 'Spirit' },
  known: 'Known',
  toPrepare: 'Prepared',
  tooLow: (ability: string, score: number, level: number) =>
    `${ability} ${score} is too low for spells of level ${level} and above.`,
};
