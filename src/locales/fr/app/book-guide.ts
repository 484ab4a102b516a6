import type { bookGuide as en } from '../../en/app/book-guide.ts';

export const bookGuide: typeof en = {
  nobody: 'Personne à la table ne lance ses sorts depuis un grimoire.',
  who: 'Propriétaire du grimoire',
  atHand: 'Le grimoire est sous la main',
  lostFor: (time) => `Perdu depuis ${time}`,
  justLost: 'Perdu à l’instant',
  standard: 'Sans grimoire, on ne prépare que lecture de la magie ; les sorts déjà préparés restent.',
  slotlessOnly: 'L’étude d’un grimoire emprunté relève des règles sans emplacements.',
  risk: 'Risque d’oubli, à chaque incantation',
  noRisk: 'Aucun risque d’oubli aujourd’hui. La mémoire tient un jour par point de bonus d’Intelligence.',
  borrow: 'Étudier un grimoire emprunté',
  book: 'Nom de ce grimoire',
  bookExample: 'Grimoire du vieux mage',
  bookHelp: 'Un même grimoire s’étudie une fois par jour.',
  spells: 'Sorts qu’il contient',
  allKnown: 'Tous les sorts connus',
  choose: 'Choisir…',
  chosen: (count) => (count > 1 ? `${count} sorts` : `${count} sort`),
  readMagic: 'Déchiffré par lecture de la magie',
  study: 'L’étudier',
};
