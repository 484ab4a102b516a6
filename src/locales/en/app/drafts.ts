export const drafts = {
  restored: 'You left these changes unsaved.',
  conflict: (what: string) =>
    `Also changed elsewhere in the meantime${what && `: ${what}`}. Saving keeps your version.`,
  unseen: 'Another tab has just changed the same thing, so nothing was saved. Check it, then try again.',
  discard: 'Discard my changes',
};
