/** A table that lasts for one command, around a caster whom flags describe. */
import * as v from 'valibot';
import { catalogue } from '../../catalogue/index.ts';
import {
  HEIGHTEN,
  modifier,
  type Played,
  type RuleSet,
  readFields,
  ruleSetOf,
  SAVES,
  type Setup,
  STEP_FIELDS,
  type Step,
  type StepInput,
  setUpTable,
  setupFields,
  sheet,
  type Table,
  validated,
} from '../../engine/index.ts';
import { capital } from '../../text/intl.ts';
import { createNames } from '../../text/names.ts';
import { fieldsOf } from '../flags/fields.ts';
import type { Flag, Flags, Values } from '../flags/flags.ts';
import { CliError, type Session } from '../session.ts';
import { creatureFlags, SHEET } from './creature.ts';

const { fatigue, sleepDebt } = STEP_FIELDS.correct;
const { rules, rulings, seed } = setupFields;
const SITUATION = { fatigue, sleepDebt, targetSave: v.optional(modifier), targetSr: sheet.entries.spellResistance };
/** What `--target-hp` and the like say of every target. */
const OF_TARGETS = [
  'hp',
  'hitDice',
  'ac',
  'cmd',
  'type',
  'subtypes',
  'size',
  'alignment',
  'resist',
  'immune',
  'vulnerable',
  'damageReduction',
  'evasion',
];
/** `--bonded-object` is the cast's, and implies the sheet's. The rest changes nothing in one cast. */
const NOT_FOR_ONE_CAST = [
  'id',
  'side',
  'deity',
  'prepared',
  'bondedObject',
  'undead',
  'initiative',
  'included',
  ...OF_TARGETS.filter((key) => key !== 'hitDice' && key !== 'size'),
];

interface LoneCaster {
  readonly table: Table;
  /** The cast's fields, naming the caster. */
  readonly cast: Values;
  /** Why the spell could not be prepared, if it could not. */
  readonly unprepared: Played | undefined;
}

interface LoneCasterFlags {
  readonly all: readonly Flag[];
  /** As many copies are prepared as there are `attempts`, if the slots allow. */
  setUp(cast: Values, attempts?: number): Promise<LoneCaster>;
}

/** Takes the spell as prepared, in a domain or school slot if need be. */
function prepare(table: Table, step: Step<'cast'>, wanted: number): Played | undefined {
  const { who, as, spell, sacrifice, metamagic, heightenTo, slotLevel } = step;
  if (!ruleSetOf(table.state).usesPreparation || step.bondedObject || step.item !== undefined) return undefined;
  const copy = sacrifice === undefined ? { spell, metamagic, heightenTo, slotLevel } : { spell: sacrifice };
  const attempt = (special: boolean): Played =>
    table.keep(table.decide({ do: 'prepare', who, as, spells: [{ ...copy, special }] }));
  for (let copies = 0; copies < (step.times ?? wanted); copies++) {
    const first = attempt(step.special ?? false);
    if (first.result.refusal && (step.special !== undefined || attempt(true).result.refusal))
      return copies === 0 ? first : undefined;
  }
  return undefined;
}

/** What the cast asks for, the caster has. A rod lends its own feat. */
function equipped(creature: Values, cast: Values): Values {
  const { metamagic = [], heightenTo } = validated(
    v.object({ metamagic: STEP_FIELDS.cast.metamagic, heightenTo: STEP_FIELDS.cast.heightenTo }),
    cast,
  );
  const feats = [creature.feats ?? [], metamagic, heightenTo === undefined ? [] : HEIGHTEN].flat();
  const classes = (creature.classes as Values[]).map((entry, index) =>
    cast.bondedObject && (cast.as ? entry.class === cast.as : index === 0) ? { ...entry, bondedObject: true } : entry,
  );
  return { ...creature, feats, classes };
}

export function loneCasterFlags(session: Session, flags: Flags, usualRules: RuleSet): LoneCasterFlags {
  const { lang, text } = session;
  const group = text.help.casterOptions;
  const ofTable = flags.add(fieldsOf({ rules, rulings, seed }), group);
  const ofCreature = creatureFlags(flags, group, NOT_FOR_ONE_CAST);
  const ofSituation = flags.add(fieldsOf(SITUATION), group);
  const ofTargets = flags.add(
    SHEET.filter(({ key }) => OF_TARGETS.includes(key)).map((flag) => ({
      ...flag,
      name: `target${capital(flag.name ?? flag.key)}`,
    })),
    group,
  );

  async function setUp(fields: Values, attempts = 1): Promise<LoneCaster> {
    const creature = await ofCreature.read();
    const classes = creature.classes as Values[] | undefined;
    if (!classes?.[0]?.class) throw new CliError(text.usage.noCaster);
    const title = classes.map((one) => `${createNames(lang).class(String(one.class))} ${one.level}`).join(', ');
    const who = String(fields.who ?? creature.name ?? title.slice(0, 200));
    const { targetSave, targetSr, ...tiredness } = validated(v.strictObject(SITUATION), await flags.read(ofSituation));
    const described = await flags.read(ofTargets);
    const hasDefences = targetSave !== undefined || targetSr !== undefined || flags.firstGiven(ofTargets);
    const cast: Values = { ...(hasDefences && { targets: [{ id: text.target }] }), ...fields, who };
    const targets = [...new Set(((cast.targets ?? []) as Values[]).map(({ id }) => id))]
      .filter((id) => id !== who && typeof id === 'string')
      .map((id) => ({
        ...described,
        id,
        saves: Object.fromEntries(SAVES.map((save) => [save, targetSave ?? 0])),
        spellResistance: targetSr,
      }));
    const creatures = [{ ...equipped(creature, cast), id: who }, ...targets];
    const setup = { rules: usualRules, ...(await flags.read(ofTable)), lang: session.nameLanguage, creatures };
    const { table } = setUpTable(setup as Setup, catalogue);
    if (Object.keys(tiredness).length > 0) table.play({ do: 'correct', who, ...tiredness } as StepInput);
    return { table, cast, unprepared: prepare(table, readFields(table, 'cast', cast) as Step<'cast'>, attempts) };
  }

  return { all: [...ofTable, ...ofCreature.all, ...ofSituation, ...ofTargets], setUp };
}
