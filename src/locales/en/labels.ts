import type {
  Action,
  Distraction,
  Item,
  MishapId,
  OptionKind,
  Outcome,
  Refusal,
  RuleSet,
  Rulings,
  StepKind,
  TargetOutcome,
} from '../../engine/index.ts';

type Component = Extract<Refusal, { reason: 'missing-component' }>['component'];

const outcome: Record<Outcome, string> = {
  cast: 'Cast',
  forgotten: 'Forgotten',
  disrupted: 'Disrupted',
  spoiled: 'Spoiled',
  fizzled: 'Fizzled',
  strained: 'Strained',
  mishap: 'Mishap',
  countered: 'Countered',
  wasted: 'Wasted',
  begun: 'Casting begun',
  passed: 'Passed',
  failed: 'Failed',
  done: 'Done',
  refused: 'Refused',
  'needs-die': 'Roll a die',
};

const targetOutcome: Record<TargetOutcome, string> = {
  affected: 'Affected',
  resisted: 'Stopped by spell resistance',
  saved: 'Saved',
  missed: 'Missed',
  immune: 'Immune',
  invalid: 'Not a valid target',
};

const action: Record<Action, string> = {
  immediate: 'Immediate action',
  swift: 'Swift action',
  standard: 'Standard action',
  'full-round': 'Full-round action',
  long: 'Long casting',
  'see-description': 'See the description',
};

const distraction: Record<Distraction['kind'], string> = {
  defensive: 'Casting defensively',
  injury: 'Injury',
  'continuous-damage': 'Continuous damage',
  spell: 'Distracting spell',
  grappled: 'Grappled',
  pinned: 'Pinned',
  entangled: 'Entangled',
  'vigorous-motion': 'Vigorous motion',
  'violent-motion': 'Violent motion',
  'extremely-violent-motion': 'Extremely violent motion',
  rain: 'Wind and rain',
  hail: 'Wind and hail',
  other: 'Other distraction',
};

/** The dice that are not a distraction's. */
const check = {
  casting: 'Casting check',
  recall: 'Chance to forget',
  armor: 'Arcane spell failure',
  deafness: 'Spell failure from deafness',
  identify: 'Spellcraft to identify',
  dispel: 'Dispel check',
  resistance: 'Check against spell resistance',
  save: 'Saving throw',
  attack: 'Attack roll',
  maneuver: 'Combat maneuver',
  stabilize: 'Check to stabilize',
  result: 'Result',
  'hit-dice': 'Hit Dice affected',
  'ability-damage': 'Ability damage',
  'temporary-hp': 'Temporary hit points',
  decipher: 'Spellcraft to decipher',
  study: 'Spellcraft to study the book',
  scroll: 'Caster level check for the scroll',
  wisdom: 'Wisdom check against a mishap',
  'use-magic-device': 'Use Magic Device',
  charisma: 'Opposed Charisma check',
  mishap: 'Mishap',
  damage: 'Damage',
  healing: 'Healing',
  duration: 'Duration',
  counter: 'Counter',
  bonus: 'Bonus or penalty',
  'negative-levels': 'Negative levels',
  'spell-loss': 'Losing a spell (1 to 50)',
};

const mishap: Record<MishapId | 'none', string> = {
  surge: 'Surge of energy',
  'wrong-target': 'Wrong target',
  'random-place': 'Random place',
  contrary: 'Contrary effect',
  oddity: 'Odd side effect',
  'useless-objects': 'Useless objects',
  delay: 'Delayed effect',
  none: 'No mishap',
};

const ruleSet: Record<RuleSet, string> = { standard: 'Standard rules', slotless: 'Slotless rules' };

const ruling: Record<keyof Rulings, string> = {
  cantripsRestartRecovery: 'Cantrips restart recovery',
  lostSpellsTire: 'Lost spells tire',
  affinitiesCombine: 'Affinities combine',
  sorcererAffinityCrossesClasses: 'The sorcerer’s affinity crosses classes',
  bardsShareSorcererAffinity: 'Bards share the sorcerer’s affinity',
  spontaneousCastersShareSorcererAffinity: 'Other spontaneous casters share the sorcerer’s affinity',
  mysterySpellsAreDomainSpells: 'Mystery spells count as domain spells',
  metamagicWithinClassLevel: 'Metamagic stays within the class’s spell levels',
  naturalTwentyCasts: 'A natural 20 always casts',
  dcBase: 'Base casting DC',
  dcPerLevel: 'Casting DC per level',
  fatigueByLevel: 'Fatigue by level',
  recoveryMinutes: 'Minutes to recover',
  pearlOfPower: 'Pearl of power',
};

const pearlRuling: Record<Rulings['pearlOfPower'], string> = {
  'removes-fatigue': 'Removes a spell’s fatigue',
  'skips-check': 'Skips the casting check',
  nothing: 'Does nothing',
};

const optionKind: Record<OptionKind, string> = {
  domain: 'Domain',
  bloodline: 'Bloodline',
  'bloodrager-bloodline': 'Bloodrager bloodline',
  mystery: 'Mystery',
  patron: 'Patron',
  spirit: 'Spirit',
  discipline: 'Discipline',
};

const itemKind: Record<Item['kind'] | 'arcane-pool', string> = {
  scroll: 'Scroll',
  wand: 'Wand',
  potion: 'Potion',
  staff: 'Staff',
  'spell-like': 'Spell-like ability',
  pearl: 'Pearl of power',
  rod: 'Metamagic rod',
  counter: 'Daily uses',
  'arcane-pool': 'Arcane pool',
};

const component: Record<Component, string> = {
  verbal: 'Verbal component',
  somatic: 'Somatic component',
  emotion: 'Emotion component',
  material: 'Material component',
  focus: 'Focus',
  'divine-focus': 'Divine focus',
  'bonded-object': 'Bonded object',
};

const stepKind: Record<StepKind, string> = {
  prepare: 'Prepare spells',
  begin: 'Begin casting',
  disturb: 'Disturb a casting',
  complete: 'Complete a casting',
  abandon: 'Abandon a casting',
  cast: 'Cast a spell',
  deliver: 'Deliver a touch',
  mishap: 'Settle a mishap',
  regain: 'Regain a spell',
  use: 'Use an item or feature',
  borrow: 'Study a borrowed spellbook',
  ready: 'Ready a counterspell',
  identify: 'Identify a spell',
  counter: 'Counter a spell',
  attack: 'Attack',
  damage: 'Deal damage',
  heal: 'Heal',
  overrule: 'Overrule a result',
  trigger: 'Make a spell act again',
  contest: 'Contest mental control',
  effect: 'Add an effect',
  receive: 'Receive a spell',
  dismiss: 'Dismiss an effect',
  deplete: 'Wear down an effect',
  moot: 'Make an effect moot',
  release: 'Stop concentrating',
  wait: 'Wait',
  sleep: 'Go to sleep',
  wake: 'Wake up',
  interrupt: 'Interrupt the rest',
  resume: 'Resume the rest',
  rest: 'Rest for a night',
  initiative: 'Set initiative',
  next: 'Next turn',
  set: 'Change the situation',
  correct: 'Correct a creature',
  adjust: 'Correct an effect',
  add: 'Add a creature',
  edit: 'Edit a creature',
  remove: 'Remove a creature',
  rules: 'Change the rules',
  define: 'Create a spell',
  undefine: 'Delete a spell',
  note: 'Annotate a spell',
  favorite: 'Mark a favorite',
  status: 'Status',
  counters: 'Possible counterspells',
  odds: 'Odds',
  plan: 'Best plan',
};

/** The names of the engine's own words. */
export const labels = {
  outcome,
  targetOutcome,
  action,
  distraction,
  check,
  mishap,
  ruleSet,
  ruling,
  pearlRuling,
  optionKind,
  itemKind,
  component,
  stepKind,
};
