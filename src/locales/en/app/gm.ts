export const gm = {
  sections: 'Parts of the GM’s screen',
  tabs: { scene: 'Scene', time: 'Time', effects: 'Effects', guides: 'Guides', rules: 'Rules', balance: 'Balance' },
  clock: 'Clock and rest',
  apply: 'Apply',
  amount: 'How long',
  unit: 'Unit of time',
  units: { rounds: 'Rounds', minutes: 'Minutes', hours: 'Hours', days: 'Days' },
  modifier: 'One-off modifier',
  casterLevel: 'Caster level',
  addOne: 'Add…',
  chosen: (list: string) => `${list}: tap one to remove it`,
};
