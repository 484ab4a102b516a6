import type { night as en } from '../../en/app/night.ts';

export const night: typeof en = {
  actions: { sleep: 'Se coucher', interrupt: 'Monter la garde', resume: 'Se recoucher' },
  end: 'Finir la nuit',
  cancel: 'Annuler la nuit',
  notices: {
    resting: 'Au repos : lancer un sort interrompt la nuit.',
    watch: 'De garde : la nuit continue.',
    interrupted: 'Repos interrompu : la nuit continue.',
    fight: 'En plein combat : le repos reprendra ensuite.',
  },
};
