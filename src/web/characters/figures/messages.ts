import { defineMessages } from '../../shell/messages.ts';

export const figureMessages = defineMessages({
  en: {
    plusLevel: (dc: string) => `${dc} + spell level`,
    noSpellsYet: 'No spells at this level yet.',
    highest: 'Highest spell level',
    slots: 'Spells per day',
    spellLevel: 'Spell level',
    fromClass: 'Class',
    printed: 'Printed difference',
    total: 'Per day',
    special: { school: 'School slot', domain: 'Domain slot', spirit: 'Spirit slot' },
    known: 'Known',
    toPrepare: 'Prepared',
    tooLow: (ability: string, score: number, level: number) =>
      `${ability} ${score} is too low for spells of level ${level} and above.`,
  },
  fr: {
    plusLevel: (dc) => `${dc} + niveau du sort`,
    noSpellsYet: 'Pas encore de sorts à ce niveau.',
    highest: 'Niveau de sort maximal',
    slots: 'Sorts par jour',
    spellLevel: 'Niv. de sort',
    fromClass: 'Classe',
    printed: 'Écart imprimé',
    total: 'Par jour',
    special: { school: 'Empl. d’école', domain: 'Empl. de domaine', spirit: 'Empl. d’esprit' },
    known: 'Connus',
    toPrepare: 'Préparés',
    tooLow: (ability, score, level) => `${ability} ${score} ne suffit pas pour les sorts de niveau ${level} et plus.`,
  },
});
