import type { prepare as en } from '../../en/app/prepare.ts';

const s = (count: number): string => (count > 1 ? 's' : '');

export const prepare: typeof en = {
  nothingToPrepare: 'Ce personnage n’a pas de sorts à préparer.',
  yesterday: 'Préparer la liste d’hier',
  fromYesterday: 'La reprendre et la modifier',
  lacking: (spells) => `À préparer de nouveau : ${spells}.`,
  unfit: (spells) => `Devenus impossibles, et laissés de côté : ${spells}.`,
  open: (count) => `${count} libre${s(count)}`,
  toChoose: (count) => `${count} à choisir`,
  special: { school: 'Sort d’école', domain: 'Sort de domaine' },
  twoSlots: 'prend deux emplacements',
  added: 'à préparer',
  spent: 'dépensé',
  givenUp: 'abandonné',
  giveUp: (spell) => `Abandonner ${spell}`,
  keep: (spell) => `Garder ${spell}`,
  again: (spell) => `Un exemplaire de plus : ${spell}`,
  metamagic: 'Métamagie',
  leaveOpen: 'Laisser libre',
  laterHint:
    'La première préparation du jour est passée : seuls les emplacements libres peuvent être remplis. « Corriger » permet d’en vider un.',
  summary: (added, open) => `${added} à préparer, ${open} libre${s(open)}`,
  overtaken: (spells) =>
    `Les emplacements ou la fiche ont changé entre-temps. Cette préparation ne porte plus sur : ${spells}.`,
  prepare: 'Préparer',
  prepared: (count) => `${count} sort${s(count)} préparé${s(count)}`,
};
