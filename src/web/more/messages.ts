import { defineMessages } from '../shell/messages.ts';

export const moreMessages = defineMessages({
  en: {
    settings: 'Settings',
    theme: 'Theme',
    themes: { system: 'Automatic', light: 'Light', dark: 'Dark' },
    dice: 'Who rolls the dice?',
    rollers: { app: 'The app', real: 'I roll real dice' },
    diceHint: 'With real dice, the app asks for each in turn and says what it needs.',
    device: 'On this device',
    offline: {
      ready: 'Sortilège is stored here, and works with no network.',
      loading: 'Sortilège is being stored, to work with no network.',
      failed: 'Sortilège could not be stored here: for now it needs the network. Your campaigns are still kept.',
      unavailable: 'This page cannot be stored for use offline: that needs HTTPS. Your campaigns are still kept here.',
    },
    install: 'Install the app',
    retry: 'Try again',
    newer: {
      waiting: 'A new version is ready. It will start once every tab has been closed.',
      started: 'A new version has started in another tab. This one still runs the old one.',
    },
    update: 'Update now',
    keys: 'Keyboard: / to search, Enter to open the first spell found and again to cast it, Escape to close, Ctrl+Z to undo.',
    houseRule:
      'The slotless house rule is by Yshorus, who published it on pathfinder-fr.org. The French names of spells come from that site and its contributors.',
    font: 'Headings are set in Alegreya, by Juan Pablo del Peral and the Alegreya Project Authors.',
    gameLicence: 'Open Game License 1.0a',
    codeLicence: 'Licence of the code (MIT)',
    fontLicence: 'Licence of the typeface (OFL)',
    libraries: 'Licences of the libraries',
  },
  fr: {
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
  },
});
