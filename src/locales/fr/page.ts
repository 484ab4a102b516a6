import type { page as en } from '../en/page.ts';

export const page: typeof en = {
  noScript: 'Sortilège a besoin de JavaScript.',
  tooOld:
    'Ce navigateur est trop ancien pour Sortilège. Mettez-le à jour, ou changez d’appareil : il faut au moins iOS %ios%, Safari %safari%, Chrome %chrome% ou Firefox %firefox%.',
};
