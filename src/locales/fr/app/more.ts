import type { more as en } from '../../en/app/more.ts';

export const more: typeof en = {
  settings: 'Réglages',
  theme: 'Thème',
  themes: { system: 'Automatique', light: 'Clair', dark: 'Sombre' },
  dice: 'Qui lance les dés ?',
  rollers: { app: 'L’application', real: 'Moi (vrais dés)' },
  diceHint: 'Avec de vrais dés, l’application les demande un à un et annonce le résultat à atteindre.',
  device: 'Sur cet appareil',
  offline: {
    ready: 'Sortilège est enregistré ici et fonctionne sans réseau.',
    loading: 'Sortilège s’enregistre pour fonctionner sans réseau.',
    failed:
      'Sortilège n’a pas pu être enregistré ici : il lui faut encore le réseau. Vos campagnes sont bien conservées.',
    unavailable:
      'Cette page ne peut pas être gardée hors ligne : il faut pour cela une adresse en HTTPS. Vos campagnes restent enregistrées ici.',
  },
  install: 'Installer l’application',
  retry: 'Réessayer',
  newer: {
    waiting: 'Une nouvelle version est prête. Elle démarrera une fois tous les onglets fermés.',
    started: 'Une nouvelle version a démarré dans un autre onglet. Celui-ci utilise encore l’ancienne.',
  },
  update: 'Mettre à jour maintenant',
  keys: 'Au clavier : / pour chercher, Entrée pour ouvrir le premier sort trouvé puis pour le lancer, Échap pour fermer, Ctrl+Z pour annuler.',
  houseRule:
    'La règle maison sans emplacements est d’Yshorus, qui l’a publiée sur pathfinder-fr.org. Les noms français des sorts viennent de ce site et de ses contributeurs.',
  font: 'Les titres sont composés en Alegreya, de Juan Pablo del Peral et des auteurs du projet Alegreya.',
  gameLicence: 'Open Game License 1.0a',
  codeLicence: 'Licence du code (MIT)',
  fontLicence: 'Licence de la police (OFL)',
  libraries: 'Licences des bibliothèques',
};
