import { defineMessages } from '../shell/messages.ts';

export const journalMessages = defineMessages({
  en: {
    journal: 'Journal, newest first',
    about: 'About',
    everyone: 'Everyone',
    nothing: 'Nothing to show yet.',
    earlier: 'Earlier steps',
    step: (number: string) => `Step ${number}`,
    others: (count: number) => `and ${count} more`,
    undone: 'Undone',
  },
  fr: {
    journal: 'Journal, du plus récent au plus ancien',
    about: 'À propos de',
    everyone: 'Tout le monde',
    nothing: 'Rien à montrer pour l’instant.',
    earlier: 'Actions plus anciennes',
    step: (number) => `Action ${number}`,
    others: (count) => (count > 1 ? `et ${count} autres` : 'et 1 autre'),
    undone: 'Annulé',
  },
});
