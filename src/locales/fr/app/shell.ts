import type { shell as en } from '../../en/app/shell.ts';
import { help } from '../help.ts';
import { labels } from '../labels.ts';

export const shell: typeof en = {
  tabs: {
    cast: 'Lancer',
    character: 'Personnage',
    table: 'Table',
    journal: 'Journal',
    spells: 'Tous les sorts',
    campaigns: 'Campagnes',
    more: 'Plus',
  },
  navigation: 'Écrans',
  skip: 'Aller au contenu',
  whoCasts: 'Qui lance les sorts ?',
  changeCaster: (name) => `${name} : changer de lanceur`,
  nobody: 'Personne',
  newCharacter: 'Nouveau personnage',
  enemy: 'Ennemi',
  clock: 'Horloge et repos',
  tagline: 'La magie de Pathfinder 1 : vos chances, vos emplacements ou votre fatigue, et chaque nombre expliqué.',
  rules: 'Avec quelles règles jouez-vous ?',
  trySample: 'Essayer le groupe d’exemple',
  ownCharacter: 'Créer mon personnage',
  openCampaign: 'Ouvrir une campagne',
  sampleName: 'Groupe d’exemple',
  ruleSets: { names: labels.ruleSet, help: help.ruleSet },
  sampleFoes: { ogre: 'Ogre', goblin: 'Gobelin' },
  ownName: 'Ma campagne',
  private: 'Sans compte. Tout reste sur cet appareil et fonctionne hors ligne.',
  credit: 'Règles sans emplacements par Yshorus, sur pathfinder-fr.org.',
  credits: 'Crédits et licences',
  language: 'Langue',
  back: 'Retour',
  crashed: 'Cet écran n’a pas pu s’afficher. Votre campagne est intacte.',
  reload: 'Recharger',
};
