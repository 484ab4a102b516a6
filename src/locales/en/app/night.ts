export const night = {
  actions: { sleep: 'Lie down', interrupt: 'Keep watch', resume: 'Back to bed' },
  end: 'End the night',
  cancel: 'Cancel the night',
  notices: {
    resting: 'Resting: casting now breaks the night.',
    watch: 'On watch: the night goes on.',
    interrupted: 'Woken: the night goes on.',
    fight: 'Woken by a fight: the rest resumes when it ends.',
  },
};
