import type { rules as en } from '../../en/app/rules.ts';

export const rules: typeof en = {
  ruleSet: 'Règles en vigueur',
  rulings: 'Les arbitrages de la table',
  figures: 'Les chiffres de la règle maison',
  unused: 'Les chiffres et arbitrages ne valent qu’avec les règles sans emplacements.',
  switching: 'Revenir aux règles standard efface la fatigue et la dette de sommeil.',
  locked: (who) => `On ne change pas de règles pendant une incantation (${who}).`,
  underWay: 'Voir les incantations en cours',
  changed: 'Modifié par la table.',
  weigh: 'Voir leur effet sur l’équilibre',
  reset: 'Revenir aux valeurs par défaut',
};
