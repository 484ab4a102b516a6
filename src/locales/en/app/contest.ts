export const contest = {
  target: 'Who is controlled',
  rivals: 'The two who give orders',
  roll: 'Roll opposed Charisma checks',
};
