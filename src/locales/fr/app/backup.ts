import type { backup as en } from '../../en/app/backup.ts';

export const backup: typeof en = {
  installFirst: 'Installez d’abord l’application',
  sevenDays: 'Ce navigateur efface vos campagnes après 7 jours sans visite. L’application installée les conserve.',
  install: {
    'ios-tab': 'Touchez Partager, puis « Sur l’écran d’accueil », et ouvrez Sortilège depuis son icône.',
    'mac-tab': 'Choisissez Fichier › Ajouter au Dock (Safari 17 ou plus récent), et ouvrez Sortilège depuis son icône.',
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
};
