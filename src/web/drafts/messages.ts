import { defineMessages } from '../shell/messages.ts';

export const draftMessages = defineMessages({
  en: {
    restored: 'You left these changes unsaved.',
    conflict: (what: string) =>
      `Also changed elsewhere in the meantime${what && `: ${what}`}. Saving keeps your version.`,
    unseen: 'Another tab has just changed the same thing, so nothing was saved. Check it, then try again.',
    discard: 'Discard my changes',
  },
  fr: {
    restored: 'Vous n’aviez pas enregistré ces modifications.',
    conflict: (what) =>
      `Modifié aussi ailleurs entre-temps${what && ` : ${what}`}. Si vous enregistrez, votre version l’emporte.`,
    unseen: 'Un autre onglet vient de modifier la même chose : rien n’a été enregistré. Vérifiez, puis réessayez.',
    discard: 'Abandonner mes modifications',
  },
});
