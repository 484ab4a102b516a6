import { defineMessages } from '../shell/messages.ts';

export const backupMessages = defineMessages({
  en: {
    installFirst: 'Install the app first',
    sevenDays: 'This browser erases your campaigns after 7 days without a visit. The installed app keeps them.',
    install: {
      'ios-tab': 'Tap Share, then “Add to Home Screen”, and open Sortilège from its icon.',
      'mac-tab': 'Choose File › Add to Dock (Safari 17 or later), and open Sortilège from its icon.',
    },
    bringOver:
      'Already played in Safari? Your campaign is still there: save a backup from Safari, then choose “Open a campaign” here.',
    pasteLink: 'If the character does not show there, paste this link in New character › Import.',
    keepForGood: 'Move to the installed app',
    ownStore: 'It starts empty, so bring the campaign with you.',
    saveFile: 'Save a backup here.',
    importFile: 'There, choose “Open a campaign”, then “Import a file”, and pick the backup.',
    notPromised: 'This browser may erase your campaigns if it runs short of space.',
    backUp: 'Save a backup',
    later: 'Later',
  },
  fr: {
    installFirst: 'Installez d’abord l’application',
    sevenDays: 'Ce navigateur efface vos campagnes après 7 jours sans visite. L’application installée les conserve.',
    install: {
      'ios-tab': 'Touchez Partager, puis « Sur l’écran d’accueil », et ouvrez Sortilège depuis son icône.',
      'mac-tab':
        'Choisissez Fichier › Ajouter au Dock (Safari 17 ou plus récent), et ouvrez Sortilège depuis son icône.',
    },
    bringOver:
      'Vous avez déjà joué dans Safari ? Votre campagne y est restée : sauvegardez-la depuis Safari, puis choisissez ici « Ouvrir une campagne ».',
    pasteLink: 'Si le personnage n’y apparaît pas, collez ce lien dans Nouveau personnage › Importer.',
    keepForGood: 'Passer à l’application installée',
    ownStore: 'Elle démarre vide : il faut y apporter la campagne.',
    saveFile: 'Touchez ici « Sauvegarder ».',
    importFile: 'Choisissez-y « Ouvrir une campagne », puis « Importer un fichier », et prenez la sauvegarde.',
    notPromised: 'Ce navigateur peut effacer vos campagnes s’il manque de place.',
    backUp: 'Sauvegarder',
    later: 'Plus tard',
  },
});
