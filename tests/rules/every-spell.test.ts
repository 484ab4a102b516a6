import { expect, test } from 'vitest';
import { METAMAGIC } from '../../src/engine/data/metamagic.ts';
import { laterVersionsOf, versionsOf } from '../../src/engine/effects/version.ts';
import type { Result } from '../../src/engine/result/result.ts';
import type { Spell } from '../../src/engine/spell/spell.ts';
import type { State } from '../../src/engine/state/state.ts';
import { exportCharacter } from '../../src/engine/transfer/export.ts';
import { catalogue, commit, createCampaign, createWording, loadCampaign, play, redo, undo } from '../../src/index.ts';
import { type Chance, chanceFrom } from './chance.ts';
import { open } from './game.ts';

/** One spell in so many. All of them: `EVERY=1 npx vitest run tests/rules/every-spell`. */
const EVERY = Number(process.env.EVERY ?? 12);
const SEED = Number(process.env.SEED ?? 0);
const IDS = ['maeva', 'orc', 'knight', 'ghoul', 'corpse'];
const FEATS = Object.keys(METAMAGIC).filter((id) => !id.startsWith('heighten'));

function setupFor({ id }: Spell, seed: number) {
  const figures = { ac: { total: 18, touch: 11, flatFooted: 17 }, cmd: 18, baseAttack: 8 };
  const classes = [{ class: 'sorcerer', level: 20, extraSpells: [{ spell: id, level: 1 }] }];
  const defences = { resist: { fire: 5 }, vulnerable: ['cold'], evasion: true, spellResistance: 24 };
  return {
    rules: 'standard',
    seed,
    creatures: [
      { id: 'maeva', hp: 120, abilities: { cha: 24 }, classes, ...figures },
      { id: 'orc' },
      { id: 'knight', side: 'enemy', hp: 60, hitDice: 4, type: 'humanoid', alignment: 'LE', ...figures, ...defences },
      { id: 'ghoul', side: 'enemy', hp: 45, hitDice: 6, type: 'undead', ...figures },
      { id: 'corpse', hp: 10, hitDice: 3 },
    ],
    steps: [{ do: 'damage', targets: ['corpse'], amount: 25 }],
  };
}

function stepsFor(spell: Spell, version: string | undefined, { between, of, one, some }: Chance): object[] {
  const targets = () => some(IDS, one([0, 1, 1, 1, 1, 2, 3]));
  const aim = () => ({ spell: spell.id, version, targets: targets(), area: of(0.1) ? 'hall' : undefined });
  const [first, second] = [aim(), aim()];
  const overrule = () => ({
    do: 'overrule',
    target: one([...first.targets, ...second.targets, 'knight']),
    ...(of(0.7) ? { outcome: one(['affected', 'saved', 'resisted', 'missed', 'immune']) } : { amount: between(0, 70) }),
  });
  const again = () => ({
    do: 'trigger',
    source: spell.id,
    targets: of(0.7) ? some(IDS, between(1, 2)) : undefined,
    version: one([undefined, ...laterVersionsOf(spell)])?.id,
  });
  const blow = { do: 'damage', targets: some(IDS, 2), amount: between(1, 40), energy: one(['fire', 'slashing']) };
  return [
    { do: 'cast', who: 'maeva', ...first },
    overrule(),
    { do: 'initiative', order: IDS },
    { do: 'receive', ...second, casterLevel: between(1, 20), metamagic: some(FEATS, between(0, 2)) },
    ...some([overrule(), again(), again(), blow, ...IDS.map(() => ({ do: 'next' })), overrule()], 10),
    { do: 'wait', rounds: one([1, 3, 30]) },
    { do: 'rest', hours: 8 },
  ];
}

/** Nobody takes more than the amount, or half as much again if vulnerable. */
function isExcessive({ total, taken, defences }: NonNullable<Result['amounts']>[number]) {
  const most = defences?.parts?.some(({ vulnerable }) => vulnerable) ? total * 1.5 : total;
  return !Number.isInteger(taken) || taken < 0 || taken > most;
}

function transfer(state: State) {
  const other = open({ rules: 'standard' });
  for (const creature of state.creatures) {
    const exported = JSON.parse(JSON.stringify(exportCharacter(state, catalogue, creature)));
    expect(other.play({ do: 'add', creature: exported.creature, state: exported.state }).outcome).toBe('done');
  }
  return other;
}

function exercise(spell: Spell, version: string | undefined, seed: number) {
  const chance = chanceFrom(seed);
  const journal = createCampaign(setupFor(spell, seed), catalogue);
  const statuses = (table = journal.table(catalogue)) => IDS.map((id) => table.status(id));
  const vitals = (all = statuses()) =>
    all.map(({ hp, dead, conditions, effects }) => ({ hp, dead, conditions, effects }));
  for (const step of stepsFor(spell, version, chance)) {
    const [before, entries] = [vitals(), journal.done.length];
    const where = `${spell.id}, seed ${seed}: ${JSON.stringify(step)}`;
    const { step: read, result } = commit(journal, play(JSON.parse(JSON.stringify(step)), catalogue));
    expect(result.amounts?.filter(isExcessive) ?? [], where).toEqual([]);
    const now = statuses();
    for (const { hp } of now) expect((hp?.current ?? 0) <= (hp?.max ?? 0), where).toBe(true);
    for (const lang of ['en', 'fr'] as const) {
      const words = createWording(lang, catalogue, journal.state);
      const text = JSON.stringify([words.explain(read, result), now.map(words.status)]);
      expect(text.match(/.{0,60}(undefined|NaN|Infinity|\[object).{0,20}/)?.[0], where).toBeUndefined();
    }
    if (journal.done.length === entries || chance.of(0.7)) continue;
    // To leave the table is to leave the fight, which ends what was in its last round.
    const calm = journal.table(catalogue);
    calm.play({ do: 'initiative', order: [] });
    expect(vitals(statuses(transfer(journal.state))), where).toEqual(vitals(statuses(calm)));
    commit(journal, undo);
    expect(vitals(statuses(loadCampaign(journal.text()).table(catalogue))), where).toEqual(before);
    commit(journal, redo);
  }
  expect(loadCampaign(journal.text()).state, spell.id).toEqual(journal.state);
}

const SPELLS = catalogue.all().filter(({ mechanics }) => mechanics?.length);

test('any spell can be played out, worded, undone, reloaded and carried to another table', () => {
  expect(SPELLS.length).toBeGreaterThan(400);
  for (const [index, spell] of SPELLS.entries()) {
    const versions = versionsOf(spell).map(({ id }) => id);
    if (index % EVERY === 0)
      for (const [place, version] of [undefined, ...(EVERY === 1 ? versions : versions.slice(-1))].entries())
        exercise(spell, version, SEED + 100 * index + place);
  }
}, 3_600_000);
