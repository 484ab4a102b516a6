import { defineMessages } from '../../shell/messages.ts';

const s = (count: number): string => (count > 1 ? 's' : '');

export const prepareMessages = defineMessages({
  en: {
    nothingToPrepare: 'This character has no spells to prepare.',
    yesterday: 'Prepare yesterday’s list',
    fromYesterday: 'Start from it and make changes',
    lacking: (spells: string) => `To prepare again: ${spells}.`,
    unfit: (spells: string) => `No longer possible, and left out: ${spells}.`,
    open: (count: number) => `${count} open slot${s(count)}`,
    toChoose: (count: number) => `${count} to choose`,
    special: { school: 'School slot', domain: 'Domain slot' },
    twoSlots: 'takes two slots',
    added: 'to prepare',
    spent: 'spent',
    givenUp: 'given up',
    giveUp: (spell: string) => `Give up ${spell}`,
    keep: (spell: string) => `Keep ${spell}`,
    again: (spell: string) => `One more ${spell}`,
    metamagic: 'Metamagic',
    leaveOpen: 'Leave open',
    laterHint:
      'The day’s first preparation is over: open slots can be filled, and the rest stays. “Correct” can empty a slot.',
    summary: (added: number, open: number) => `${added} to prepare, ${open} left open`,
    overtaken: (spells: string) =>
      `The slots or the sheet have changed since. No longer part of this preparation: ${spells}.`,
    prepare: 'Prepare',
    prepared: (count: number) => `${count} spell${s(count)} prepared`,
  },
  fr: {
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
  },
});
