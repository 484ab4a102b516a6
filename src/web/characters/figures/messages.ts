import { defineMessages } from '../../shell/messages.ts';

export const figureMessages = defineMessages({
  en: {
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
  },
  fr: {
    plusLevel: '+ niv. du sort',
    noSpellsYet: 'Pas encore de sorts à ce niveau.',
    highest: 'Niveau de sort maximal',
    slots: 'Sorts par jour',
    spellsKnown: 'Sorts connus',
    spellLevel: 'Niveau',
    fromClass: 'Classe',
    printed: 'Imprimé',
    total: 'Par jour',
    special: { school: 'École', domain: 'Domaine', spirit: 'Esprit' },
    known: 'Connus',
    toPrepare: 'Préparés',
    tooLow: (ability, score, level) => `${ability} ${score} ne suffit pas pour les sorts de niveau ${level} et plus.`,
  },
});
