import type { game as en } from '../../en/app/game.ts';

export const game: typeof en = {
  undo: 'Annuler',
  redo: 'Rétablir',
  undone: (step) => `Annulé : ${step}`,
  redone: (step) => `Rétabli : ${step}`,
  done: 'Terminé',
  ok: 'OK',
  notPossible: 'Impossible',
  yourRoll: 'À vous de lancer',
  rollForMe: 'Lancer pour moi',
  rollTheRest: 'Lancer tous les dés restants',
  sum: (dice) => `Résultat des dés (${dice}), sans bonus`,
  between: (least, most) => `Entrez un nombre entier de ${least} à ${most}.`,
  back: 'Dé précédent',
  givenUp: 'Action abandonnée : les dés saisis ne comptent pas.',
  notSaved: 'Cette action n’est pas enregistrée',
  unexpected: 'Une erreur s’est produite, et rien n’a changé.',
  export: 'Exporter la campagne',
  mishapOffer: (name) => `Incident pour ${name} : le MJ décide`,
  apply: 'Appliquer',
  noMishap: 'Ignorer',
};
