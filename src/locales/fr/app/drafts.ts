import type { drafts as en } from '../../en/app/drafts.ts';

export const drafts: typeof en = {
  restored: 'Vous n’aviez pas enregistré ces modifications.',
  conflict: (what) =>
    `Modifié aussi ailleurs entre-temps${what && ` : ${what}`}. Si vous enregistrez, votre version l’emporte.`,
  unseen: 'Un autre onglet vient de modifier la même chose : rien n’a été enregistré. Vérifiez, puis réessayez.',
  discard: 'Abandonner mes modifications',
};
