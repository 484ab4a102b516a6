/** A creature's hit points and defences (E3, E4), written from the rules and apart from the engine. */

export interface FighterSheet {
  id: string;
  hp: number;
  hitDice: number;
  type: 'humanoid' | 'magical-beast' | 'undead';
  subtypes: string[];
  abilities: { str: number; dex: number; con: number; cha: number };
  saves: { fortitude: number; reflex: number; will: number };
  ac?: { total: number; touch: number; flatFooted: number };
  baseAttack?: number;
  spellResistance?: number;
  resist: Record<string, number>;
  immune: string[];
  vulnerable: string[];
  damageReduction: { amount: number; bypass: string }[];
  evasion?: true | 'improved';
  classes: { class: string; level: number; extraSpells: object[] }[];
}

export interface Running {
  spell: string;
  caster: Fighter;
  casterLevel: number;
  /** In turns since the game began. */
  began: number;
  ends: number;
  dc: number;
  resisted: Map<Fighter, boolean>;
  energy?: string;
  /** Temporary hit points, or what a ward can still stop. */
  pool?: number;
  levels?: number;
}

export const modifier = (score: number) => Math.floor(score / 2) - 5;
const WEAPONS = ['bludgeoning', 'piercing', 'slashing'];
const TEMPORARY = ['false-life', 'aid', 'enervation'];

export class Fighter {
  readonly sheet: FighterSheet;
  effects: Running[] = [];
  wounds = 0;
  dead = false;
  stable = false;

  constructor(sheet: FighterSheet) {
    this.sheet = sheet;
  }

  get undead() {
    return this.sheet.type === 'undead';
  }

  bearing(spell: string) {
    return this.effects.filter((effect) => effect.spell === spell);
  }

  has(spell: string) {
    return this.bearing(spell).length > 0;
  }

  end(effect: Running) {
    this.effects = this.effects.filter((other) => other !== effect);
  }

  get levels() {
    return this.effects.reduce((sum, { levels = 0 }) => sum + levels, 0);
  }

  /** The undead have no Constitution to raise. */
  get hardier() {
    return this.has('bears-endurance') && !this.undead;
  }

  get con() {
    return this.sheet.abilities.con + (this.hardier ? 4 : 0);
  }

  get max() {
    return this.sheet.hp + (this.hardier ? 2 * this.sheet.hitDice : 0) - 5 * this.levels;
  }

  get current() {
    return this.max - this.wounds;
  }

  get temporary() {
    return this.effects.reduce((sum, { spell, pool = 0 }) => sum + (TEMPORARY.includes(spell) ? pool : 0), 0);
  }

  get helpless() {
    return this.current < 0 || this.has('hold-person');
  }

  /** What Dexterity 0 costs. */
  get stillness() {
    return this.helpless ? -5 - modifier(this.sheet.abilities.dex) : 0;
  }

  saveBonus(save: 'reflex' | 'will') {
    return this.sheet.saves[save] - this.levels + (save === 'reflex' ? this.stillness : 0);
  }

  /** Death, and the end of dying, after anything that moves the hit points. */
  settle() {
    if (this.current <= (this.undead ? 0 : -this.con) || this.levels >= this.sheet.hitDice) this.dead = true;
    if (this.current >= 0) this.stable = false;
  }

  /** Spends a ward's pool, and gives what it stopped. */
  private drain(effect: Running, most: number) {
    const stopped = Math.min(effect.pool ?? 0, most);
    effect.pool = (effect.pool ?? 0) - stopped;
    if (effect.pool === 0 && effect.spell !== 'aid') this.end(effect);
    return stopped;
  }

  /** E3, steps 3 and 4. */
  pastDefences(total: number, type: string | undefined, weapon: readonly string[] = []) {
    const { subtypes, immune, vulnerable, resist, damageReduction } = this.sheet;
    if (!type) return total;
    if (WEAPONS.includes(type)) {
      const own = Math.max(0, ...damageReduction.map(({ amount, bypass }) => (weapon.includes(bypass) ? 0 : amount)));
      const [stone] = weapon.includes('adamantine') ? [] : this.bearing('stoneskin');
      const better = stone && Math.min(10, stone.pool ?? 0) > own;
      return total - (better ? this.drain(stone, Math.min(10, total)) : Math.min(own, total));
    }
    const opposite = { fire: 'cold', cold: 'fire' }[type] ?? '';
    let left = vulnerable.includes(type) || subtypes.includes(opposite) ? Math.floor(total * 1.5) : total;
    if (immune.includes(type) || subtypes.includes(type)) return 0;
    for (const ward of this.bearing('protection-from-energy')) if (ward.energy === type) left -= this.drain(ward, left);
    const spells = this.bearing('resist-energy')
      .filter(({ energy }) => energy === type)
      .map(({ casterLevel }) => (casterLevel >= 11 ? 30 : casterLevel >= 7 ? 20 : 10));
    return Math.max(0, left - Math.max(resist[type] ?? 0, ...spells));
  }

  lose(taken: number) {
    let left = taken;
    for (const effect of this.effects)
      if (TEMPORARY.includes(effect.spell) && effect.pool) left -= this.drain(effect, left);
    this.wounds += left;
    if (left > 0) this.stable = false;
    this.settle();
  }

  regain(amount: number) {
    const regained = Math.min(amount, this.wounds);
    this.wounds -= regained;
    if (amount > 0) this.stable = true;
    this.settle();
    return regained;
  }
}
