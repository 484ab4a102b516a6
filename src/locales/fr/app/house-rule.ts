import type { houseRule as en } from '../../en/app/house-rule.ts';

export const houseRule: typeof en = {
  title: 'La règle maison en bref',
  lines: (dc, minutes) => [
    'Ni emplacements ni préparation : on lance tout sort connu, aussi souvent qu’on l’ose.',
    `Chaque incantation demande un test de concentration de DD ${dc}.`,
    'Raté de moins de 5, rien ne se passe. Au-delà, on se fatigue pour rien, et un 1 naturel expose à un incident.',
    `Les sorts fatiguent, et la fatigue pénalise les tests suivants. Elle disparaît après ${minutes} minutes sans lancer de sort.`,
    'Le test est plus facile en prolongeant l’incantation, ou pour un sort de son école ou de son domaine.',
    'Les nuits trop courtes pénalisent la magie profane, et un magicien privé de grimoire finit par oublier ses sorts.',
  ],
  level: 'niveau du sort',
};
