import type { contest as en } from '../../en/app/contest.ts';

export const contest: typeof en = {
  target: 'Qui est sous contrôle',
  rivals: 'Les deux maîtres',
  roll: 'Faire les tests de Charisme opposés',
};
