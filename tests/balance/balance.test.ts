import { describe, expect, it } from 'vitest';
import { CLASSES } from '../../src/engine/data/classes.ts';
import { approximate, balance, catalogue, createTable, InputError } from '../../src/index.ts';

const options = { spells: catalogue };
const levelOf = (question, more = {}) => balance(question, { ...options, ...more }).casters[0].levels[0];
const wizard = (level, question = {}, entry = {}) =>
  levelOf({ classes: [{ class: 'wizard', level, ...entry }], score: 18, ...question });

function faultOf(question, more = {}) {
  try {
    balance(question, { ...options, ...more });
  } catch (error) {
    if (error instanceof InputError) return { ...error.problem, path: error.path };
    throw error;
  }
}

/** The house rule, written again from its text in floating point: attempts in a row, with fatigue building up. */
function byTheText({ bonus, dc, tiring, attempts }) {
  let chances = [1];
  const sum = { cast: 0, mishaps: 0 };
  for (let attempt = 0; attempt < attempts; attempt++) {
    const next = new Array(chances.length + 1).fill(0);
    chances.forEach((chance, tired) => {
      for (let die = 1; die <= 20; die++) {
        const short = dc - (die + bonus - Math.floor(tired * tiring));
        if (short <= 0) sum.cast += chance / 20;
        if (short >= 5 && die === 1) sum.mishaps += chance / 20;
        next[short > 0 && short < 5 ? tired : tired + 1] += chance / 20;
      }
    });
    chances = next;
  }
  return sum;
}

describe('a level 5 wizard with Intelligence 18', () => {
  // +9 against DC 15: 6 or more casts, 2 to 5 fizzle, and 1 is a mishap. After 1 fatigue, 7 or more casts.
  const twoRounds = { fights: 3, rounds: 2 };

  it('has the odds of the rules for a level 3 spell', () => {
    expect(wizard(5, twoRounds).spells[2]).toEqual({
      spellLevel: 3,
      standard: { slots: 2, chance: '1', fight: '2', day: '2' },
      slotless: [
        {
          check: { bonus: 9, dc: 15 },
          chance: '3/4',
          mishapChance: '1/20',
          // 15/20 + (4/20 × 15/20 + 16/20 × 14/20)
          fight: '73/50',
          day: '219/50',
          mishaps: '3/10',
          // 10 + 9 = 19 still meets 15 with 4 fatigue.
          calm: { extend: 0, rounds: 0, inARow: 5 },
        },
      ],
    });
  });

  it('stays tired after less than an hour', () => {
    const day = (restMinutes, rulings) =>
      wizard(5, { fights: 2, rounds: 1, restMinutes, rulings }).spells[2].slotless[0].day;
    expect([day(0), day(59), day(60), day(10, { recoveryMinutes: 10 })]).toEqual(['73/50', '73/50', '3/2', '3/2']);
  });

  it('recovers over two short rests if nothing tired it in between', () => {
    // The third attempt is fresh if the second fizzled after a tiring first (4/20), or if both fizzled.
    // It has 2 fatigue if both tired (16/20 × 16/20), and else 1 (4/20 × 16/20).
    const third = 0.2 * 0.75 + 0.64 * 0.65 + 0.16 * 0.7;
    const { day } = wizard(5, { fights: 3, rounds: 1, restMinutes: 30 }).spells[2].slotless[0];
    expect(approximate(day)).toBeCloseTo(1.46 + third, 12);
  });

  it('adds up spell levels, from the highest slot down', () => {
    const level = wizard(5, twoRounds);
    // Six rounds: 3 + 3 + 2 + 2 + 2 + 1.
    expect(level.standard.power).toBe('13');
    expect(level.slotless).toEqual([{ power: '657/50', bestSpellLevel: 3, unlimited: 3 }]);
  });

  it('compares two sets of rulings, the second built on the first', () => {
    const { slotless } = wizard(5, { rulings: { dcBase: 2 }, compare: { dcPerLevel: 4 } }).spells[2];
    expect(slotless.map(({ check, chance }) => [check.dc, chance])).toEqual([
      [17, '13/20'],
      [14, '4/5'],
    ]);
  });

  it('gains a slot from a school, and its affinity only with favoured spells', () => {
    const [neutral, favoured] = [false, true].map(
      (on) => wizard(5, { favoured: on }, { school: 'evocation' }).spells[2],
    );
    expect([neutral.standard.slots, neutral.slotless[0].chance]).toEqual([3, '3/4']);
    // 10 + 11 meets 15 up to 6.5 fatigue, at a half each.
    expect(favoured.slotless[0]).toMatchObject({ chance: '17/20', calm: { inARow: 14 } });
  });

  it('loses a fifth of its spells to a chain shirt under both rules', () => {
    const { standard, slotless } = wizard(5, { armor: 'chain shirt' }).spells[2];
    expect(standard).toMatchObject({ chance: '4/5', day: '8/5' });
    expect(slotless[0]).toMatchObject({ chance: '3/5', mishapChance: '1/25', calm: { extend: 0, inARow: 5 } });
  });
});

describe('high levels', () => {
  it('need a longer incantation to be sure', () => {
    // +17: taking 10 gives 27. DC 30 needs 2 steps (6² rounds), and DC 35 needs 4 (7⁴).
    const level = wizard(13);
    expect(level.slotless[0].unlimited).toBe(5);
    expect(level.spells.slice(5).map(({ slotless }) => slotless[0].calm)).toEqual([
      { extend: 2, rounds: 36 },
      { extend: 4, rounds: 2401 },
    ]);
  });

  it('put level 9 out of reach, unless a natural 20 casts', () => {
    // +22 against DC 45.
    const { slotless } = wizard(17, { score: 20, compare: { naturalTwentyCasts: true } }).spells[8];
    expect(slotless).toMatchObject([
      { chance: '0', day: '0', mishaps: '4/5', calm: null },
      { chance: '1/20', day: '4/5' },
    ]);
  });

  it('stop at the spell level that the score allows', () => {
    const level = wizard(17, { score: 16 });
    expect([level.maxSpellLevel, level.spells.length]).toEqual([9, 6]);
  });
});

describe('the default report', () => {
  const { casters } = balance({ fights: 2, rounds: 3, restMinutes: 0 });

  it('has the seven classes, from the level of their first spell', () => {
    expect(Object.fromEntries(casters.map((caster) => [caster.class, caster.levels[0].classLevel]))).toEqual({
      wizard: 1,
      sorcerer: 1,
      bard: 1,
      cleric: 1,
      druid: 1,
      paladin: 4,
      ranger: 4,
    });
  });

  it('agrees in every cell with the text of the house rule', () => {
    const cells = casters.flatMap(({ class: id, levels }) =>
      levels.flatMap(({ classLevel, spells }) => spells.map((spell) => ({ id, classLevel, ...spell }))),
    );
    expect(cells).toHaveLength(3 * 108 + 100 + 75 + 2 * 50);
    for (const { id, classLevel, spellLevel, slotless } of cells) {
      const casterLevel = classLevel - (id === 'paladin' || id === 'ranger' ? 3 : 0);
      const bonus = casterLevel + 4 + Math.floor(classLevel / 8) + (id === 'sorcerer' ? 2 : 0);
      const tiring = Math.ceil(spellLevel / 3) / (id === 'sorcerer' ? 2 : 1);
      const [fight, day] = [3, 6].map((attempts) => byTheText({ bonus, dc: 5 * spellLevel, tiring, attempts }));
      const where = `${id} ${classLevel}, spell level ${spellLevel}`;
      expect(approximate(slotless[0].fight), where).toBeCloseTo(fight.cast, 10);
      expect(approximate(slotless[0].day), where).toBeCloseTo(day.cast, 10);
      expect(approximate(slotless[0].mishaps), where).toBeCloseTo(day.mishaps, 10);
    }
  });
});

it('casts with every class, under both rules', () => {
  const classes = Object.keys(CLASSES).map((id) => ({ class: id, level: 10 }));
  for (const { class: id, levels } of balance({ classes, fights: 1, rounds: 1 }).casters)
    expect(levels[0].spells[0], id).toMatchObject({ standard: { chance: '1' }, slotless: [{ chance: '1' }] });
});

it('counts a domain slot where a class has no other', () => {
  // Wisdom 12 gives no bonus spell of level 2, but the cleric has 1 + 1.
  const cleric = levelOf({ classes: [{ class: 'cleric', level: 3, domains: ['feu'] }], score: 12 });
  expect(cleric.spells[1].standard.slots).toBe(2);
  const paladin = levelOf({ classes: [{ class: 'paladin', level: 4 }], score: 11 });
  expect(paladin.spells[0].standard).toEqual({ slots: 0, chance: '0', fight: '0', day: '0' });
});

describe('a campaign', () => {
  const table = createTable({
    rules: 'slotless',
    rulings: { dcPerLevel: 4 },
    creatures: [
      {
        id: 'theurge',
        name: 'Théodore',
        abilities: { int: 16, wis: 14 },
        conditions: ['silenced'],
        classes: [
          { class: 'wizard', level: 3, spells: ['shield'] },
          { class: 'cleric', level: 3 },
          { class: 'mystic-theurge', level: 2 },
        ],
      },
      { id: 'lich', side: 'enemy', abilities: { int: 20 }, classes: [{ class: 'wizard', level: 11 }] },
      { id: 'ogre', side: 'enemy' },
    ],
  });
  table.play({ do: 'correct', who: 'theurge', fatigue: 6 });
  const { state } = table;

  it('gives each class of the party’s casters, rested, under its rulings', () => {
    const { casters } = balance({ compareDefaults: true }, { state });
    const told = casters.map(({ name, class: id, levels: [{ classLevel, spells }] }) => [
      name,
      id,
      classLevel,
      spells.at(-1).slotless.map(({ chance }) => chance),
    ]);
    // +8 and +7, against DC 12 and 15.
    expect(told).toEqual([
      ['Théodore', 'wizard', 5, ['17/20', '7/10']],
      ['Théodore', 'cleric', 5, ['4/5', '13/20']],
    ]);
  });

  it('takes a named caster to other levels', () => {
    const { casters } = balance({ who: ['LICH'], fromLevel: 12, toLevel: 13 }, { state });
    expect(casters.map(({ levels }) => levels.map(({ spells }) => spells.at(-1).slotless[0].check))).toEqual([
      [
        { bonus: 17, dc: 24 },
        { bonus: 18, dc: 28 },
      ],
    ]);
  });

  it('lends its rulings to a class', () => {
    expect(levelOf({ classes: [{ class: 'bard', level: 4 }] }, { state }).spells[1].slotless[0].check.dc).toBe(8);
  });

  it('refuses a creature that is no caster', () => {
    expect(faultOf({ who: ['ogre'] }, { state })).toMatchObject({ code: 'invalid', value: 'ogre', path: ['who', 0] });
  });
});

it.each([
  [{ fights: 1e9 }, ['fights'], 10],
  [{ fights: 10, rounds: 11 }, ['rounds'], 10],
  [{ fights: 5, restMinutes: 241 }, ['restMinutes'], 240],
  [{ fromLevel: 9, toLevel: 3 }, ['toLevel'], 9],
  [{ classes: new Array(41).fill('wizard') }, ['classes'], 40],
])('refuses %j, and gives the limit', (question, path, bound) => {
  expect(faultOf(question)).toMatchObject({ path, expected: { bound } });
});

it('names the class whose field is wrong', () => {
  const fault = faultOf({ classes: ['wizard', { class: 'sorcerer', domains: ['fire'] }] });
  expect(fault).toMatchObject({ code: 'not-for-class', field: 'domains', path: ['classes', 1] });
});

it('reports its progress to the end', () => {
  const seen = [];
  balance({ classes: ['bard'], toLevel: 4 }, { onProgress: (done) => seen.push(done) });
  expect(seen).toEqual([0.25, 0.5, 0.75, 1]);
});
