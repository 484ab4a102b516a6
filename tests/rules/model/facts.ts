/** The facts of the model, taken from the rulebook and never from the engine or the catalogue. */
export const HOUR = 600;
export const DAY = 14_400;

export const ABILITY = {
  wizard: 'int',
  sorcerer: 'cha',
  bard: 'cha',
  cleric: 'wis',
  druid: 'wis',
  ranger: 'wis',
  paladin: 'cha',
} as const;
export type ClassId = keyof typeof ABILITY;
export const isArcane = (id: string) => ['wizard', 'sorcerer', 'bard'].includes(id);
export const isSpontaneous = (id: string) => id === 'sorcerer' || id === 'bard';
export const isLate = (id: string) => id === 'paladin' || id === 'ranger';
export const modifier = (score: number) => Math.floor(score / 2) - 5;

/** The class level at which a spell level comes within reach. */
export function firstLevel(id: ClassId, level: number): number {
  if (isLate(id)) return level < 1 || level > 4 ? Infinity : 3 * level + 1;
  if (level <= 1) return 1;
  if (id === 'bard') return level > 6 ? Infinity : 3 * level - 2;
  return id === 'sorcerer' ? 2 * level : 2 * level - 1;
}

/** Each string is one spell level's column, from the class level that reaches it; its last figure holds to 20. */
const FULL = ['34', '1223334', '1223334', '1223334', '1223334', '1223334', '1223334', '1223334', '122334', '1234'];
const LATE = ['', '01111222233334444', '01111222233334', '01111222233', '01111223'];
const COLUMNS: Record<ClassId, string[]> = {
  wizard: FULL,
  cleric: FULL,
  druid: FULL,
  sorcerer: ['0', '3456', '3456', '3456', '3456', '3456', '3456', '3456', '3456', '346'],
  bard: ['0', '123344445', '123344445', '123344445', '123344445', '12334455', '12345'],
  paladin: LATE,
  ranger: LATE,
};

export function baseSlots(id: ClassId, classLevel: number, level: number): number {
  const column = COLUMNS[id][level] ?? '';
  return Number(column[Math.min(classLevel - firstLevel(id, level), column.length - 1)]);
}

export const METAMAGIC: Record<string, number> = {
  'enlarge-spell': 1,
  'extend-spell': 1,
  'silent-spell': 1,
  'still-spell': 1,
  'empower-spell': 2,
  'maximize-spell': 3,
  'widen-spell': 3,
  'quicken-spell': 4,
  'heighten-spell': 0,
};

export interface Facts {
  id: string;
  school: string;
  /** V, S, M, and m for a material that a divine focus replaces. */
  components: string;
  /** By class, where wizard stands for the sorcerer too, and by domain. */
  levels: Record<string, number>;
  time: number | 'standard' | 'immediate';
}

const spell = (
  id: string,
  school: string,
  components: string,
  levels: Facts['levels'],
  time: Facts['time'] = 'standard',
): Facts => ({ id, school, components, levels, time });

export const DOMAINS = ['fire', 'healing', 'travel', 'sun'];
export const SPELLS = [
  spell('light', 'evocation', 'Vm', { wizard: 0, bard: 0, cleric: 0, druid: 0 }),
  spell('mending', 'transmutation', 'VS', { wizard: 0, bard: 0, cleric: 0, druid: 0 }, 100),
  spell('daze', 'enchantment', 'VSM', { wizard: 0, bard: 0 }),
  spell('shield', 'abjuration', 'VS', { wizard: 1 }),
  spell('burning-hands', 'evocation', 'VS', { wizard: 1, fire: 1 }),
  spell('sleep', 'enchantment', 'VSM', { wizard: 1, bard: 1 }, 1),
  spell('feather-fall', 'transmutation', 'V', { wizard: 1, bard: 1 }, 'immediate'),
  spell('bless', 'enchantment', 'VS', { cleric: 1, paladin: 1 }),
  spell('cure-light-wounds', 'conjuration', 'VS', { bard: 1, cleric: 1, druid: 1, paladin: 1, ranger: 2, healing: 1 }),
  spell('inflict-light-wounds', 'necromancy', 'VS', { cleric: 1 }),
  spell('summon-natures-ally-i', 'conjuration', 'VS', { druid: 1, ranger: 1 }, 1),
  spell('cure-moderate-wounds', 'conjuration', 'VS', {
    bard: 2,
    cleric: 2,
    druid: 3,
    paladin: 3,
    ranger: 3,
    healing: 2,
  }),
  spell('lesser-restoration', 'conjuration', 'VS', { cleric: 2, druid: 2, paladin: 1 }, 3),
  spell('hold-person', 'enchantment', 'VS', { bard: 2, cleric: 2, wizard: 3 }),
  spell('fireball', 'evocation', 'VSM', { wizard: 3, fire: 3 }),
  spell('dimension-door', 'conjuration', 'V', { bard: 4, wizard: 4, travel: 4 }),
  spell('scrying', 'divination', 'VSm', { bard: 3, cleric: 5, druid: 4, wizard: 4 }, 600),
  spell('fire-shield', 'evocation', 'VSM', { wizard: 4, fire: 5, sun: 4 }),
  spell('wall-of-fire', 'evocation', 'VSm', { wizard: 4, druid: 5, fire: 4 }),
  spell('flame-strike', 'evocation', 'VS', { cleric: 5, druid: 4, sun: 5 }),
  spell('mass-cure-light-wounds', 'conjuration', 'VS', { bard: 5, cleric: 5, druid: 6 }),
  spell('finger-of-death', 'necromancy', 'VS', { wizard: 7, druid: 8 }),
  spell('mass-heal', 'conjuration', 'VS', { cleric: 9, healing: 9 }),
  spell('time-stop', 'transmutation', 'V', { wizard: 9 }),
];
export const factsOf = (id: string) => SPELLS.find((one) => one.id === id) as Facts;

export interface Distraction {
  kind: string;
  damage?: number;
  dc?: number;
  cmb?: number;
}

const BASE: Record<string, number> = {
  entangled: 15,
  'vigorous-motion': 10,
  'violent-motion': 15,
  'extremely-violent-motion': 20,
  rain: 5,
  hail: 10,
};
export const PLAIN_DISTRACTIONS = ['defensive', ...Object.keys(BASE)];

export function distractionDc({ kind, damage = 0, dc, cmb }: Distraction, level: number): number {
  if (kind === 'defensive') return 15 + 2 * level;
  if (kind === 'injury') return 10 + damage + level;
  if (kind === 'continuous-damage') return 10 + Math.floor(damage / 2) + level;
  return (cmb === undefined ? (dc ?? BASE[kind] ?? 0) : 10 + cmb) + level;
}

export const RULINGS = {
  cantripsRestartRecovery: true,
  lostSpellsTire: false,
  affinitiesCombine: true,
  sorcererAffinityCrossesClasses: true,
  bardsShareSorcererAffinity: false,
  metamagicWithinClassLevel: false,
  naturalTwentyCasts: false,
  dcBase: 0,
  dcPerLevel: 5,
  fatigueByLevel: [0, 1, 1, 1, 2, 2, 2, 3, 3, 3],
  recoveryMinutes: 60,
};
