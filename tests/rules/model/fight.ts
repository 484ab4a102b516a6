/** Common spells and the turns of a fight (E2, E6), written from the rules and the spells' descriptions. */

import { type Fighter, modifier, type Running } from './fighter.ts';

export type Roll = (id: string, count: number, sides: number, target?: string) => number;

export const LEVELS = {
  fireball: 3,
  'lightning-bolt': 3,
  'cone-of-cold': 5,
  'flame-strike': 5,
  'scorching-ray': 2,
  'shocking-grasp': 1,
  'magic-missile': 1,
  'acid-arrow': 2,
  'flaming-sphere': 2,
  enervation: 4,
  'hold-person': 3,
  'cure-light-wounds': 1,
  'cure-serious-wounds': 3,
  'inflict-light-wounds': 1,
  shield: 1,
  'false-life': 2,
  aid: 2,
  'bears-endurance': 2,
  'resist-energy': 2,
  'protection-from-energy': 3,
  stoneskin: 4,
};
export type SpellId = keyof typeof LEVELS;

/** The most dice, and their energy. */
export const BLASTS: Partial<Record<SpellId, [number, string]>> = {
  fireball: [10, 'fire'],
  'lightning-bolt': [10, 'electricity'],
  'cone-of-cold': [15, 'cold'],
  'flame-strike': [15, 'fire'],
};

type Cast = Pick<Running, 'caster' | 'casterLevel' | 'dc' | 'energy' | 'resisted'> & { spell: SpellId };

export class Fight {
  readonly fighters: Fighter[];
  roll: Roll = () => 0;
  /** Turns since the game began; out of a fight a round is everyone's turn. */
  now = 0;
  /** What the step has led to: each d20 as [id, bonus, DC], and what each creature lost or regained. */
  checks: [string, number, number][] = [];
  taken: Record<string, number> = {};

  constructor(fighters: Fighter[]) {
    this.fighters = fighters;
  }

  get active() {
    return this.fighters[this.now % this.fighters.length] as Fighter;
  }

  private check(id: string, bonus: number, dc: number) {
    const die = this.roll(id, 1, 20);
    this.checks.push([id, bonus, dc]);
    const automatic = id !== 'resistance' && (die === 20 || (die === 1 && id !== 'stabilize'));
    return { die, passed: automatic ? die === 20 : die + bonus >= dc };
  }

  private count({ sheet: { id } }: Fighter, amount: number) {
    if (amount > 0) this.taken[id] = (this.taken[id] ?? 0) + amount;
  }

  hurt(target: Fighter, total: number, type?: string, weapon?: string[]) {
    const taken = target.pastDefences(total, type, weapon);
    this.count(target, taken);
    target.lose(taken);
  }

  heal(target: Fighter, amount: number) {
    this.count(target, target.regain(amount));
  }

  /** 0 for a miss, 2 for a critical hit. */
  private attack({ caster }: Cast, target: Fighter, ability: 'str' | 'dex') {
    const { baseAttack, abilities } = caster.sheet;
    if (baseAttack === undefined || !target.sheet.ac || target === caster) return 1;
    const bonus = baseAttack + modifier(abilities[ability]) - caster.levels + (caster.has('aid') ? 1 : 0);
    // A helpless defender has a further -4 in melee.
    const ac = target.sheet.ac.touch + target.stillness - (target.helpless && ability === 'str' ? 4 : 0);
    const { die, passed } = this.check('attack', bonus, ac);
    if (!passed) return 0;
    return die === 20 && this.check('attack', bonus, ac).passed ? 2 : 1;
  }

  /** Once for each casting, whichever way it goes. */
  private resists({ caster, casterLevel, resisted }: Omit<Cast, 'spell'>, target: Fighter) {
    const { spellResistance } = target.sheet;
    if (!spellResistance || target === caster) return false;
    if (!resisted.has(target)) resisted.set(target, !this.check('resistance', casterLevel, spellResistance).passed);
    return resisted.get(target);
  }

  private saves({ dc }: { dc: number }, target: Fighter, save: 'reflex' | 'will') {
    return this.check('save', target.saveBonus(save), dc).passed;
  }

  private lasts(cast: Cast, bearer: Fighter, rounds: number, more: Partial<Running> = {}) {
    bearer.effects.push({ ...cast, began: this.now, ends: this.now + rounds * this.fighters.length, ...more });
    bearer.settle();
  }

  cast(caster: Fighter, spell: SpellId, targets: Fighter[], energy?: string) {
    const casterLevel = Math.max(1, (caster.sheet.classes[0]?.level ?? 0) - caster.levels);
    const cast = {
      caster,
      spell,
      casterLevel,
      energy,
      resisted: new Map(),
      dc: 10 + LEVELS[spell] + modifier(caster.sheet.abilities.cha),
    };
    const blast = BLASTS[spell];
    if (blast) this.blast(cast, targets, ...blast);
    else if (targets[0]) this.strike(cast, targets[0]);
  }

  private blast(cast: Cast, targets: Fighter[], most: number, energy: string) {
    let rolled: number | undefined;
    for (const target of targets) {
      if (this.resists(cast, target)) continue;
      const saved = this.saves(cast, target, 'reflex');
      rolled ??= this.roll('damage', Math.min(most, cast.casterLevel), 6);
      const evasion = target.helpless ? undefined : target.sheet.evasion;
      const total = saved && evasion ? 0 : saved || evasion === 'improved' ? Math.floor(rolled / 2) : rolled;
      const divine = cast.spell === 'flame-strike' ? Math.ceil(total / 2) : 0;
      this.hurt(target, divine + target.pastDefences(total - divine, energy));
    }
  }

  private strike(cast: Cast, target: Fighter) {
    const { spell, casterLevel: level, caster } = cast;
    const upTo = (most: number) => Math.min(most, level);
    switch (spell) {
      case 'scorching-ray':
      case 'shocking-grasp': {
        const ray = spell === 'scorching-ray';
        const rays = ray ? Math.max(1, Math.min(3, 1 + Math.floor((level - 3) / 4))) : 1;
        const hits = Array.from({ length: rays }, () => this.attack(cast, target, ray ? 'dex' : 'str')).filter(Boolean);
        if (hits.length === 0 || this.resists(cast, target)) return;
        for (const times of hits)
          this.hurt(target, this.roll('damage', times * (ray ? 4 : upTo(5)), 6), ray ? 'fire' : 'electricity');
        return;
      }
      case 'magic-missile': {
        if (target.has('shield') || this.resists(cast, target)) return;
        const missiles = Math.min(5, Math.ceil(level / 2));
        return this.hurt(target, this.roll('damage', missiles, 4) + missiles, 'force');
      }
      case 'acid-arrow': {
        const times = this.attack(cast, target, 'dex');
        if (times === 0) return;
        this.hurt(target, this.roll('damage', 2 * times, 4), 'acid');
        return this.lasts(cast, target, 1 + Math.min(6, Math.floor(level / 3)));
      }
      case 'flaming-sphere':
        this.lasts(cast, caster, level);
        return this.burn(cast, target);
      case 'enervation': {
        const times = this.attack(cast, target, 'dex');
        if (times === 0 || this.resists(cast, target)) return;
        if (target.undead) return this.lasts(cast, target, 600, { pool: 5 * this.roll('temporary-hp', 1, 4) });
        return this.lasts(cast, target, 600 * upTo(15), { levels: this.roll('negative-levels', times, 4) });
      }
      case 'hold-person':
        if (target.sheet.type !== 'humanoid' || this.resists(cast, target) || this.saves(cast, target, 'will')) return;
        return this.lasts(cast, target, level);
      case 'cure-light-wounds':
      case 'cure-serious-wounds':
      case 'inflict-light-wounds': {
        const [dice, plus] = spell === 'cure-serious-wounds' ? [3, upTo(15)] : [1, upTo(5)];
        const heals = target.undead === (spell === 'inflict-light-wounds');
        const times = heals ? 1 : this.attack(cast, target, 'str');
        if (times === 0 || this.resists(cast, target)) return;
        if (heals) return this.heal(target, this.roll('healing', dice, 8) + plus);
        const saved = this.saves(cast, target, 'will');
        const total = this.roll('damage', times * dice, 8) + times * plus;
        return this.hurt(target, saved ? Math.floor(total / 2) : total);
      }
      case 'aid':
        if (target.undead || this.resists(cast, target)) return;
        return this.lasts(cast, target, 10 * level, { pool: this.roll('temporary-hp', 1, 8) + upTo(10) });
      case 'false-life':
        return this.lasts(cast, target, 600 * level, { pool: this.roll('counter', 1, 10) + upTo(10) });
      default: {
        if (this.resists(cast, target)) return;
        const pool = spell === 'stoneskin' ? 10 * upTo(15) : 12 * upTo(10);
        this.lasts(cast, target, level * (spell === 'shield' || spell === 'bears-endurance' ? 10 : 100), { pool });
      }
    }
  }

  /** The flaming sphere rolls onto a creature. */
  burn(sphere: Omit<Cast, 'spell'>, target: Fighter) {
    if (!this.resists(sphere, target) && !this.saves(sphere, target, 'reflex'))
      this.hurt(target, this.roll('damage', 3, 6), 'fire');
  }

  /** Time passes up to a later turn: spells end, and acid burns. */
  pass(turns: number) {
    const until = this.now + turns;
    const round = this.fighters.length;
    while (this.now < until) {
      const running = this.fighters.flatMap(({ effects }) => effects);
      const burning = running.some(({ spell }) => spell === 'acid-arrow');
      this.now = burning ? this.now + 1 : Math.min(until, ...running.map(({ ends }) => ends));
      for (const fighter of this.fighters) {
        for (const effect of fighter.effects) if (effect.ends <= this.now) fighter.end(effect);
        fighter.settle();
        for (const { began } of fighter.bearing('acid-arrow'))
          if (!fighter.dead && (this.now - began) % round === 0)
            this.hurt(fighter, this.roll('damage', 2, 4, fighter.sheet.id), 'acid');
      }
    }
  }

  /** What a creature is owed as its turn begins. */
  beginTurn() {
    const { active } = this;
    if (active.dead) return;
    for (const hold of active.bearing('hold-person')) if (this.saves(hold, active, 'will')) active.end(hold);
    if (active.current < 0 && !active.stable) {
      active.stable = this.check('stabilize', modifier(active.con) + active.current - active.levels, 10).passed;
      if (!active.stable) active.lose(1);
    }
  }

  rest() {
    this.pass(8 * 600 * this.fighters.length);
    for (const one of this.fighters) if (!one.dead && !one.undead) one.regain(one.sheet.hitDice);
  }
}
