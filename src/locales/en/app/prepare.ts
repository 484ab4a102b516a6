const s = (count: number): string => (count > 1 ? 's' : '');

export const prepare = {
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
};
