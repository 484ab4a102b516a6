import type { journal as en } from '../../en/app/journal.ts';

export const journal: typeof en = {
  journal: 'Journal, du plus récent au plus ancien',
  about: 'À propos de',
  everyone: 'Tout le monde',
  nothing: 'Rien à montrer pour l’instant.',
  earlier: 'Actions plus anciennes',
  step: (number) => `Action ${number}`,
  others: (count) => (count > 1 ? `et ${count} autres` : 'et 1 autre'),
  undone: 'Annulé',
};
