import { bonus, gives, type MechanicsTable, PEACEFUL, UNDISPELLABLE, version } from './builders.ts';
import { abilityVersions } from './shared.ts';

export const UNIVERSAL: MechanicsTable = {
  'arcane-mark': UNDISPELLABLE,
  prestidigitation: PEACEFUL,
  wish: {
    versions: {
      other: version('Any other wish', 'Tout autre souhait'),
      ...abilityVersions((ability) => ({ ...gives(bonus(ability, 'inherent', 1)), rounds: 'permanent' })),
    },
    versionsCoexist: true,
    ...UNDISPELLABLE,
  },
};
