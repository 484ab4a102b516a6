import type { Distraction, MishapId, RuleSet, Rulings } from '../../engine/index.ts';

const mishap: Record<MishapId | 'none', string> = {
  surge: 'The magic lashes back at the caster, for 1d6 damage per spell level.',
  'wrong-target': 'The caster or an ally gets the spell instead; one meant for the caster goes to a random creature.',
  'random-place': 'The spell goes off at a spot picked by chance, anywhere within its range.',
  contrary: 'The spell does the reverse of what it should.',
  oddity: 'A small, weird echo of the spell clings to the caster for its duration, or for 2d10 minutes if it has none.',
  'useless-objects': 'Worthless things turn up where the spell should have been.',
  delay: 'The spell hangs, then goes off within 1d12 hours, toward where it was aimed.',
  none: 'The GM lets it pass.',
};

const ruleSet: Record<RuleSet, string> = {
  standard: 'Spells are prepared or known, and each casting spends one of the day’s slots.',
  slotless: 'Yshorus’s house rule: no slots, but each spell takes a concentration check and tires its caster.',
};

const ruling: Record<keyof Rulings, string> = {
  cantripsRestartRecovery: 'A level 0 spell restarts the wait that clears fatigue, although it adds none.',
  lostSpellsTire: 'A spell lost to a distraction, armor or deafness still tires, and restarts the wait.',
  affinitiesCombine: 'Two affinities for one spell both count: +4, and a quarter of the fatigue.',
  sorcererAffinityCrossesClasses: 'A multiclass sorcerer has +2 and half fatigue on the spells of every class.',
  bardsShareSorcererAffinity: 'Bards have +2 and half fatigue on their spells.',
  spontaneousCastersShareSorcererAffinity:
    'Oracles, inquisitors and the like have +2 and half fatigue on their spells.',
  mysterySpellsAreDomainSpells: 'An oracle has +2 and half fatigue on the spells of the mystery.',
  metamagicWithinClassLevel: 'Metamagic cannot take a spell above the caster’s highest spell level.',
  naturalTwentyCasts: 'A 20 on the die passes the casting check, whatever its DC.',
  dcBase: 'Added to the DC of the casting check, from effective level 1.',
  dcPerLevel: 'What each effective level adds to the DC of the casting check.',
  fatigueByLevel: 'The fatigue that a spell brings, for each effective level from 0 to 9.',
  recoveryMinutes: 'How long a caster must go without casting for fatigue to clear.',
  pearlOfPower: 'What a pearl does, since there is no slot to give back.',
};

const distraction: Record<Distraction['kind'], string> = {
  defensive: 'Provokes no attack of opportunity. DC 15 + twice the spell’s level.',
  injury: 'Hurt while casting. DC 10 + the damage + the spell’s level.',
  'continuous-damage': 'Burning, or eaten by acid. DC 10 + half the last damage + the spell’s level.',
  spell: 'Hit by a spell that does no damage. Its save DC + the spell’s level.',
  grappled: 'DC 10 + the grappler’s CMB + the spell’s level.',
  pinned: 'No somatic or material component. DC 10 + the grappler’s CMB + the spell’s level.',
  entangled: 'In a net or a tanglefoot bag. DC 15 + the spell’s level.',
  'vigorous-motion': 'Riding, or in a jolting wagon. DC 10 + the spell’s level.',
  'violent-motion': 'At a gallop, or on deck in a storm. DC 15 + the spell’s level.',
  'extremely-violent-motion': 'In an earthquake. DC 20 + the spell’s level.',
  rain: 'Driving rain or sleet. DC 5 + the spell’s level.',
  hail: 'Flying hail, dust or debris. DC 10 + the spell’s level.',
  other: 'A DC of the GM’s choice (15 under water) + the spell’s level.',
};

/** One line of help for each choice that a table makes. */
export const help = { mishap, ruleSet, ruling, distraction };
