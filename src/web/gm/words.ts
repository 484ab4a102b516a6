import { defineMessages } from '../shell/messages.ts';

export const gmMessages = defineMessages({
  en: {
    sections: 'Parts of the GM’s screen',
    tabs: { scene: 'Scene', time: 'Time', effects: 'Effects', guides: 'Guides', rules: 'Rules', balance: 'Balance' },
    clock: 'Clock and rest',
    apply: 'Apply',
    amount: 'How long',
    unit: 'Unit of time',
    units: { rounds: 'Rounds', minutes: 'Minutes', hours: 'Hours', days: 'Days' },
    modifier: 'One-off modifier',
    casterLevel: 'Caster level',
  },
  fr: {
    sections: 'Volets de l’écran du MJ',
    tabs: { scene: 'Scène', time: 'Temps', effects: 'Effets', guides: 'Guides', rules: 'Règles', balance: 'Équilibre' },
    clock: 'Horloge et repos',
    apply: 'Appliquer',
    amount: 'Durée',
    unit: 'Unité de temps',
    units: { rounds: 'Rounds', minutes: 'Minutes', hours: 'Heures', days: 'Jours' },
    modifier: 'Modificateur ponctuel',
    casterLevel: 'NLS',
  },
});
