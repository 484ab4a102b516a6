import { defineMessages } from '../../shell/messages.ts';

/** Apart from the clock's words, since the first screen needs these. */
export const nightMessages = defineMessages({
  en: {
    actions: { sleep: 'Lie down', interrupt: 'Keep watch', resume: 'Back to bed' },
    end: 'End the night',
    cancel: 'Cancel the night',
    notices: {
      resting: 'Resting: casting now breaks the night.',
      watch: 'On watch: the night goes on.',
      interrupted: 'Woken: the night goes on.',
      fight: 'Woken by a fight: the rest resumes when it ends.',
    },
  },
  fr: {
    actions: { sleep: 'Se coucher', interrupt: 'Monter la garde', resume: 'Se recoucher' },
    end: 'Finir la nuit',
    cancel: 'Annuler la nuit',
    notices: {
      resting: 'Au repos : lancer un sort interrompt la nuit.',
      watch: 'De garde : la nuit continue.',
      interrupted: 'Repos interrompu : la nuit continue.',
      fight: 'En plein combat : le repos reprendra ensuite.',
    },
  },
});
