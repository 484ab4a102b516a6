import type { ui as en } from '../../en/app/ui.ts';

export const ui: typeof en = {
  decimalMark: ',',
  close: 'Fermer',
  less: (label) => `${label} : moins`,
  more: (label) => `${label} : plus`,
  searchSpells: 'Chercher un sort',
  clearSearch: 'Effacer la recherche',
  noSpell: 'Aucun sort ne correspond.',
  terms: 'Détail des calculs',
  cost: 'Coût',
  loading: 'Chargement…',
};
