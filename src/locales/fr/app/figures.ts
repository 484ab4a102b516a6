import type { figures as en } from '../../en/app/figures.ts';

export const figures: typeof en = {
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
};
