import { defineMessages } from '../../shell/messages.ts';

const s = (count: number): string => (count > 1 ? 's' : '');

export const prepareMessages = defineMessages({
  en: {
    nothingToPrepare: 'This character has no spells to prepare.',
    yesterday: 'Prepare yesterday’s list',
    fromYesterday: 'Start from it and make changes',
    unfit: (spells: string) => `No longer possible, and left out: ${spells}.`,
    open: (count: number) => `${count} open slot${s(count)}`,
    toChoose: (count: number) => `${count} to choose`,
    special: { school: 'School slot', domain: 'Domain slot' },
    twoSlots: 'takes two slots',
    kept: 'kept',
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
    prepare: 'Prepare',
    prepared: (count: number) => `${count} spell${s(count)} prepared`,
  },
  fr: {
    nothingToPrepare: 'Ce personnage n’a pas de sorts à préparer.',
    yesterday: 'Préparer la liste d’hier',
    fromYesterday: 'En partir et la modifier',
    unfit: (spells) => `Devenus impossibles, et laissés de côté : ${spells}.`,
    open: (count) => `${count} libre${s(count)}`,
    toChoose: (count) => `${count} à choisir`,
    special: { school: 'Sort d’école', domain: 'Sort de domaine' },
    twoSlots: 'prend deux emplacements',
    kept: 'conservé',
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
    prepare: 'Préparer',
    prepared: (count) => `${count} sort${s(count)} préparé${s(count)}`,
  },
});
