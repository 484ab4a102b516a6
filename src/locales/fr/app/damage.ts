import type { damage as en } from '../../en/app/damage.ts';

export const damage: typeof en = {
  title: 'Dégâts et soins',
  open: 'Dégâts ou soins…',
  amount: 'Points',
  targets: 'Sur qui',
  type: 'Type de dégâts',
  untyped: 'Sans type',
  weapon: 'Arme',
  energy: 'Énergie',
  needsWeapon: 'Pour une arme, choisissez son type, afin que la réduction de dégâts s’applique.',
  bypass: 'Propriétés de l’arme',
  nonlethal: 'Dégâts non létaux',
  deal: 'Infliger',
  heal: 'Soigner',
  ifDealt: 'En dégâts',
  ifHealed: 'En soins',
  figures: (current, max) => `${current} / ${max} pv`,
  temporary: (points) => `+${points} temporaire${points > 1 ? 's' : ''}`,
  bruised: (points) => `${points} non ${points > 1 ? 'létaux' : 'létal'}`,
  ranged: 'à distance',
};
