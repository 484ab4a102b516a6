import type { gm as en } from '../../en/app/gm.ts';

export const gm: typeof en = {
  sections: 'Volets de l’écran du MJ',
  tabs: { scene: 'Scène', time: 'Temps', effects: 'Effets', guides: 'Guides', rules: 'Règles', balance: 'Équilibre' },
  clock: 'Horloge et repos',
  apply: 'Appliquer',
  amount: 'Durée',
  unit: 'Unité de temps',
  units: { rounds: 'Rounds', minutes: 'Minutes', hours: 'Heures', days: 'Jours' },
  modifier: 'Modificateur ponctuel',
  casterLevel: 'NLS',
  addOne: 'Ajouter…',
  chosen: (list) => `${list} : touchez pour retirer`,
};
