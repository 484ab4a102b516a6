import { defineMessages } from '../shell/messages.ts';

export const draftMessages = defineMessages({
  en: {
    restored: 'You left these changes unsaved.',
    conflict: (what: string) =>
      `Also changed elsewhere in the meantime${what && `: ${what}`}. Saving keeps your version.`,
    discard: 'Discard my changes',
  },
  fr: {
    restored: 'Vous n’aviez pas enregistré ces modifications.',
    conflict: (what) =>
      `Modifié aussi ailleurs entre-temps${what && ` : ${what}`}. Si vous enregistrez, votre version l’emporte.`,
    discard: 'Abandonner mes modifications',
  },
});
