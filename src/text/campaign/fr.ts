import { detailed } from '../intl.ts';
import type { Damage, FaultWords } from './fault.ts';

const DAMAGE: Record<Damage, string> = {
  altered: 'elle a été modifiée depuis son écriture',
  'unknown-parent': 'l’entrée qui la précède a disparu',
  'duplicate-id': 'elle porte l’identifiant d’une autre entrée',
  'bad-entry': 'ce n’est pas une entrée de journal',
  'unknown-event': 'elle contient un événement inconnu',
  'bad-event': 'elle contient un événement mal formé',
  'impossible-event': 'elle contient un événement impossible à ce stade de la partie',
  'impossible-undo': 'elle annule ou rétablit la mauvaise entrée',
};

export const fr: FaultWords = {
  'not-a-campaign': () => 'Ce fichier n’est pas une campagne Sortilège.',
  'newer-format': ({ format }) =>
    `Cette campagne vient d’une version plus récente de Sortilège (format ${format}). Mettez Sortilège à jour pour l’ouvrir.`,
  damaged: ({ line, damage, detail }) =>
    `La campagne est endommagée à la ligne ${line}\u00a0: ${detailed(DAMAGE[damage], detail)}. Elle est laissée telle quelle\u00a0; ce qui reste lisible peut être récupéré dans une nouvelle campagne.`,
  'too-large': ({ what, megabytes }) =>
    `${what === 'entry' ? 'Une entrée de journal' : 'Une campagne'} ne peut pas dépasser ${megabytes}\u00a0Mo.`,
  'cannot-be-kept': ({ detail }) =>
    `${detailed('Cette étape dépasse ce qu’une campagne peut contenir', detail)}. Rien n’a changé.`,
  'nothing-to-undo': () => 'Il n’y a rien à annuler.',
  'nothing-to-redo': () => 'Il n’y a rien à rétablir.',
  'file-exists': () => 'Ce fichier existe déjà, et une campagne n’en écrase jamais. Choisissez un autre nom.',
  'file-missing': () => 'Ce fichier ou ce dossier n’existe pas.',
  'file-refused': ({ detail }) => `Impossible de lire ou d’écrire le fichier (${detail}).`,
  'disk-full': () => 'Le disque est plein\u00a0: rien n’a été enregistré. Libérez de l’espace, puis réessayez.',
  'store-full': () =>
    'Le stockage de cet appareil est plein\u00a0: rien n’a été enregistré. Exportez la campagne, puis libérez de l’espace.',
  'store-refused': () =>
    'Le navigateur refuse l’accès à son stockage\u00a0: rien n’a été enregistré. Exportez la campagne, puis vérifiez que ce site peut conserver des données.',
  'campaign-missing': () => 'Cette campagne n’est plus sur cet appareil.',
};
