import type { items as en } from '../../en/app/items.ts';

export const items: typeof en = {
  title: 'Objets et pouvoirs',
  empty:
    'Parchemins, baguettes, bâtons, potions, perles, sceptres, pouvoirs magiques, et tout ce qui s’utilise tant de fois par jour.',
  changed: (name) => `${name} : objets mis à jour`,
  removed: (item) => `Objet retiré : ${item}`,
  addItem: 'Ajouter un objet',
  spendOne: (name) => `Dépenser une utilisation : ${name}`,
  atWill: 'À volonté',
  daily: 'renouvelé chaque jour',
  charges: 'Charges restantes',
  quantity: 'Quantité',
  perDay: 'Utilisations par jour',
  magic: 'Magie',
  magics: { arcane: 'Profane', divine: 'Divine', psychic: 'Psychique' },
  anyMagic: 'Celle de son lecteur',
  feat: 'Don de métamagie',
  grade: 'Puissance',
  grades: { lesser: 'Mineur', normal: 'Normal', greater: 'Majeur' },
  addSpell: 'Ajouter un sort',
  chargesFor: 'Coût en charges',
  ownFigure: (figure) => `${figure} selon la fiche`,
  optionalName: 'Nom (facultatif)',
  counterExample: 'Canalisation d’énergie',
};
