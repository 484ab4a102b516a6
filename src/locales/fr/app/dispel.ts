import type { dispel as en } from '../../en/app/dispel.ts';

export const dispel: typeof en = {
  nothing: 'Aucun effet en cours ne s’y prête : il n’y a rien à dissiper.',
  mode: 'Type de dissipation',
  modes: { targeted: 'Ciblée', named: 'Un effet', area: 'De zone' },
  helps: {
    targeted: 'Un seul test, comparé à chaque effet en partant du plus haut NLS.',
    named: 'Un seul test, contre l’effet désigné.',
    area: 'Un test pour tous : un sort par créature, et tous les sorts du lieu.',
  },
  greaterOnly: 'Seule la dissipation suprême agit sur une zone.',
  on: 'Sur',
  effect: 'Effet',
  ends: 'Chances de le dissiper',
  futile: 'Ainsi lancé, le sort ne peut en dissiper aucun.',
};
