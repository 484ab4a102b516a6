import { describe, expect, it } from 'vitest';
import { json, sortilege } from './command.ts';

const WIZARD = '--class wizard --level 5 --int 18';
const SLOTLESS = `cast fireball ${WIZARD} --rules slotless`;

describe('a single cast', () => {
  it('shows each check, each term and the cost', () => {
    const { status, stdout } = sortilege(
      `cast "boule de feu" ${WIZARD} --rules slotless --school evocation --fatigue 4 --dice casting=8`,
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Cast: Fireball/);
    expect(stdout).toMatch(/Casting check +8 \+ 7 = 15, DC 15 +passed/);
    expect(stdout).toMatch(/ \+7 = caster level 5, Intelligence \+4, .*school \+2, fatigue −4/);
    expect(stdout).toMatch(/Cost +fatigue \+0.5/);
  });

  it('takes French words and a name with no quotes', () => {
    const french =
      'cast boule de feu --class magicienne --level 5 --int 18 --school évocation --rules "sans emplacement"';
    const dice = '--dice injury=20,casting=10,damage=12';
    expect(json(`${french} --distraction blessure:7 ${dice}`).result).toEqual(
      json(`${SLOTLESS} --school evocation --distraction injury:7 ${dice}`).result,
    );
    expect(
      json(`cast fireball --class évocateur --level 5 --int 18 --rules slotless --dice casting=4`).result.checks,
    ).toMatchObject([{ bonus: 11, dc: 15, passed: true }]);
  });

  it('takes the spell as prepared, in a domain slot if need be', () => {
    expect(json(`cast fireball ${WIZARD}`).result.cost.slot).toEqual({ level: 3, count: 1 });
    expect(json('cast fireball --class cleric --level 5 --wis 16 --domain feu').result.cost.slot).toMatchObject({
      level: 3,
      special: true,
    });
    expect(json(`cast fireball ${WIZARD} --school abjuration --opposed evocation`).result.cost.slot.count).toBe(2);
    expect(json('cast fireball --class sorcerer --level 6 --cha 16').result.outcome).toBe('cast');
    expect(
      json('cast "cure light wounds" --class cleric --level 1 --wis 12 --sacrifice bless').result.cost.slot.sacrificed,
    ).toBe('bless');
  });

  it('gives the caster the metamagic feat and the bonded object that it asks for', () => {
    expect(json(`cast "magic missile" ${WIZARD} --metamagic empower`).result).toMatchObject({
      outcome: 'cast',
      spell: { effectiveLevel: 3 },
    });
    expect(json(`cast grease ${WIZARD} --heighten-to 3`).result.spell.saveDc).toBe(17);
    expect(json(`cast fireball ${WIZARD} --bonded-object`).result.cost.bondedObject).toBe(true);
  });

  it('applies armour, feats and a target’s defences', () => {
    const { result } = json(
      `cast fireball ${WIZARD} --armor chain-shirt --feat combat-casting,spell-focus:evocation --distraction defensive --target orc --target-save 3 --target-sr 12 --dice defensive=8,armor=21,resistance=7,save=15`,
    );
    expect(result.checks).toMatchObject([
      { id: 'defensive', dc: 21, bonus: 13, passed: true },
      { id: 'armor', chance: 20, passed: true },
      { id: 'resistance', dc: 12, bonus: 5, passed: true },
      { id: 'save', dc: 18, bonus: 3, passed: true },
    ]);
  });

  it('passes --version to the spell', () => {
    expect(json(`cast "resist energy" ${WIZARD} --version fire`).result.outcome).toBe('cast');
  });

  it('exits with 1 when refused, and says which flag would help', () => {
    const { status, stdout, stderr } = sortilege('cast fireball --class wizard --level 5');
    expect(status).toBe(1);
    expect(stdout).toContain('Intelligence 13');
    expect(stderr).toContain('--int');
  });

  it.each([
    ['cast fireball', 'Who casts?'],
    ['cast fireball --class wizard', 'Missing --level'],
    [`cast firebal ${WIZARD}`, 'Did you mean “Fireball”'],
    [`${SLOTLESS} --extend 400`, '--extend: Invalid value 400'],
    [`${SLOTLESS} --dice casting=21`, '--dice: '],
    [`${SLOTLESS} --dice 12`, 'NAME=VALUE'],
    [`${SLOTLESS} --distraction injury`, '“damage” is missing'],
    [`${SLOTLESS} --target orc:wiling`, 'Cannot tell what “wiling”'],
    [`${SLOTLESS} --level 6`, '--level is given twice'],
    [`${SLOTLESS} --domain fire`, '--domain: '],
    [`${SLOTLESS} --clas wizard`, 'Did you mean “--class”'],
    [`${SLOTLESS} -c game`, 'cannot go with --campaign'],
    [`odds fireball ${WIZARD} --attempts 1000000000`, '--attempts: '],
    ['csat', 'Did you mean “cast”'],
    ['constructor', 'Unknown command'],
    ['wait 3', 'not a length of time'],
    ['wait 3r', 'needs a campaign'],
    ['--lang de spell shield', 'en or fr'],
  ])('refuses %s', (line, cause) => {
    const { status, stdout, stderr } = sortilege(line);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^sortilege: .*\n$/);
    expect(stderr).toContain(cause);
  });
});

describe('real dice', () => {
  it('says which die comes next when it cannot ask', () => {
    expect(json(`${SLOTLESS} --ask`).result).toMatchObject({ outcome: 'needs-die', next: { id: 'casting', needs: 6 } });
    expect(sortilege(`${SLOTLESS} --ask`).stdout).toContain('6 or more');
  });

  it('asks for each die on a terminal, again if the answer is impossible', () => {
    const { stdout, stderr } = sortilege(`${SLOTLESS} --ask`, {
      terminal: true,
      input: '21\n12\n1 2 3 4 5\n',
      env: { NO_COLOR: '1' },
    });
    expect(stderr).toContain('from 1 to 20');
    expect(stdout).toContain('12 + 9 = 21');
    expect(stdout).toContain('5d6 = 15');
  });

  it('casts nothing when the player leaves', () => {
    expect(sortilege(`${SLOTLESS} --ask`, { terminal: true, input: '12\n' })).toMatchObject({ status: 2, stdout: '' });
  });
});

describe('odds and plan', () => {
  it('gives fractions to programs and percentages to people', () => {
    const odds = `odds fireball ${WIZARD} --rules slotless`;
    expect(json(odds).result.outcomes).toEqual({ cast: '3/4', fizzled: '1/5', mishap: '1/20' });
    expect(sortilege(odds).stdout).toMatch(/Cast +75%/);
  });

  it('prepares a copy for each attempt, as far as the slots go', () => {
    expect(json(`odds fireball ${WIZARD} --attempts 3`).result.successes).toEqual(['0', '0', '1', '0']);
  });

  it('plans without slots, within a time as people write it', () => {
    const plan = 'plan teleport --class wizard --level 9 --int 18';
    expect(json(`${plan} --within "1 round"`).result.probability).toBe('9/20');
    expect(json(`${plan} --within-rounds 5`).result).toMatchObject({
      probability: '1',
      first: { extend: 1, take10: true },
    });
  });
});

describe('output', () => {
  const ESCAPE = '\x1b[';
  it('is coloured on a terminal only, and not with NO_COLOR', () => {
    expect(sortilege(SLOTLESS, { terminal: true }).stdout).toContain(ESCAPE);
    expect(sortilege(SLOTLESS).stdout).not.toContain(ESCAPE);
    expect(sortilege(SLOTLESS, { terminal: true, env: { NO_COLOR: '1' } }).stdout).not.toContain(ESCAPE);
  });

  it('follows --lang, before or after the command, or else the locale', () => {
    const env = { LANG: 'fr_CA.UTF-8' };
    expect(sortilege(`--lang fr ${SLOTLESS}`).stdout).toMatch(/Portée +180\sm/);
    expect(sortilege(SLOTLESS, { env }).stdout).toContain('Portée');
    expect(sortilege(`${SLOTLESS} --lang en`, { env }).stdout).toMatch(/Range +600 ft/);
    expect(JSON.parse(sortilege(`--json ${SLOTLESS}`).stdout).spell.id).toBe('fireball');
  });
});
