import { defineMessages } from '../shell/messages.ts';

export const uiMessages = defineMessages({
  en: {
    close: 'Close',
    less: (label: string) => `${label}: less`,
    more: (label: string) => `${label}: more`,
    searchSpells: 'Search for a spell',
    clearSearch: 'Clear the search',
    noSpell: 'No spell matches.',
    terms: 'Every term',
    cost: 'Cost',
    loading: 'Loading…',
  },
  fr: {
    close: 'Fermer',
    less: (label) => `${label} : moins`,
    more: (label) => `${label} : plus`,
    searchSpells: 'Chercher un sort',
    clearSearch: 'Effacer la recherche',
    noSpell: 'Aucun sort ne correspond.',
    terms: 'Détail des calculs',
    cost: 'Coût',
    loading: 'Chargement…',
  },
});
