import type { Damage, FaultWords, JournalWords } from '../../text/campaign/fault.ts';
import { detailed } from '../../text/intl.ts';

const DAMAGE: Record<Damage, string> = {
  altered: 'elle a été modifiée depuis son écriture',
  missing: 'elle a disparu',
  'unknown-parent': 'l’entrée qui la précède a disparu',
  'duplicate-id': 'elle porte l’identifiant d’une autre entrée',
  'bad-entry': 'ce n’est pas une entrée de journal',
  'bad-event': 'elle contient un événement mal formé',
  'impossible-event': 'elle contient un événement impossible à ce stade de la partie',
  'impossible-undo': 'elle annule ou rétablit la mauvaise entrée',
};

export const campaign: FaultWords & JournalWords = {
  unreadable: 'Étape illisible',
  renamed: (name) => `La campagne est renommée «\u00a0${name}\u00a0»`,
  'not-a-campaign': () => 'Ce fichier n’est pas une campagne Sortilège.',
  'newer-format': ({ format }) =>
    `Cette campagne vient d’une version plus récente de Sortilège (format ${format}). Mettez Sortilège à jour pour l’ouvrir.`,
  'newer-entry': ({ detail }) =>
    `${detailed('Une partie de cette campagne a été écrite par une version plus récente de Sortilège', detail)}. Tout est conservé\u00a0: mettez Sortilège à jour pour continuer à jouer.`,
  resaved: () =>
    'Un autre programme a enregistré cette campagne en UTF-16 ou l’a remise en forme. Elle est laissée telle quelle, et peut être récupérée en entier dans un nouveau fichier.',
  damaged: ({ line, damage, detail }) =>
    `La campagne est endommagée à la ligne ${line}\u00a0: ${detailed(DAMAGE[damage], detail)}. Elle est laissée telle quelle\u00a0; ce qui reste lisible peut être récupéré dans une nouvelle campagne.`,
  'too-large': ({ what, megabytes }) =>
    `${what === 'text' ? 'Un fichier à importer ou à récupérer' : 'Une entrée de journal'} ne peut pas dépasser ${megabytes}\u00a0Mo.`,
  'cannot-be-kept': ({ detail }) =>
    `${detailed('Cette étape dépasse ce qu’une campagne peut contenir', detail)}. Rien n’a changé.`,
  'nothing-to-undo': () => 'Il n’y a rien à annuler.',
  'nothing-to-redo': () => 'Il n’y a rien à rétablir.',
  'later-steps': () => 'D’autres étapes ont été jouées depuis. Annulez-les d’abord.',
  'not-undoable': () => 'Cette étape ne peut pas être annulée, ou l’est déjà.',
  'file-exists': () => 'Ce fichier existe déjà, et une campagne n’en écrase jamais. Choisissez un autre nom.',
  'file-missing': () => 'Ce fichier ou ce dossier n’existe pas.',
  'file-refused': ({ detail }) => `Impossible de lire ou d’écrire le fichier (${detail}).`,
  'not-synced': ({ detail }) =>
    `Le changement est dans le fichier\u00a0: ne le refaites pas. Mais le disque ne l’a pas confirmé (${detail}). Copiez le fichier sur un autre disque.`,
  'disk-full': () => 'Le disque est plein\u00a0: rien n’a été enregistré. Libérez de l’espace, puis réessayez.',
  'store-full': () =>
    'Le stockage de cet appareil est plein\u00a0: rien n’a été enregistré. Exportez la campagne, puis libérez de l’espace.',
  'store-refused': () =>
    'Le navigateur refuse l’accès à son stockage\u00a0: rien n’a été enregistré. Exportez la campagne, puis vérifiez que ce site peut conserver des données.',
  'campaign-missing': () => 'Cette campagne n’est plus sur cet appareil.',
  'exported-damaged': ({ line }) =>
    `Le fichier est exporté, mais la campagne est endommagée à la ligne ${line}\u00a0: il ne s’ouvrira pas tel quel. Dans Campagnes, récupérez ce qui est lisible.`,
};
