/** Short ways to set up a table and play at it. */
import { catalogue } from '../../src/catalogue/index.ts';
import type { D20Result, Result } from '../../src/engine/result/result.ts';
import { STEP_FIELDS, type StepKind } from '../../src/engine/schema/steps.ts';
import { setUpTable } from '../../src/engine/table/table.ts';

export const open = (setup: object) => setUpTable({ seed: 1, ...setup } as never, catalogue).table;

/** A creature named for its class, with 18 in every mental ability unless `sheet` says otherwise. */
export const caster = (id: string, level: number, entry: object = {}, sheet: object = {}) => ({
  id,
  abilities: { int: 18, wis: 18, cha: 18 },
  classes: [{ class: id, level, ...entry }],
  ...sheet,
});

export const scores = (score: number) => ({ abilities: { int: score, wis: score, cha: score } });
export const TAM = { id: 'tam', hitDice: 8 };

/** A step that needs a `who` is the first creature's, unless it says otherwise. */
function game(rules: string, creatures: readonly { id: string }[], rulings: object = {}) {
  const table = open({ rules, creatures, rulings });
  const first = creatures[0]?.id ?? '';
  const play = (kind: StepKind, fields: object = {}): Result => {
    const { who } = STEP_FIELDS[kind] as { who?: { type: string } };
    return table.play({ do: kind, ...(who && who.type !== 'optional' && { who: first }), ...fields } as never);
  };
  const cast = (spell: string, fields: object = {}) => play('cast', { spell, ...fields });
  return {
    table,
    play,
    cast,
    status: (who = first) => table.status(who),
    /** The casting check of a cast that rolls a 20. */
    check: (spell: string, fields: object = {}) =>
      cast(spell, { dice: { casting: 20 }, ...fields }).checks.at(-1) as D20Result,
    /** Lands a spell from a caster who is not tracked. */
    receive: (spell: string, who: string, casterLevel = 10, fields: object = {}) =>
      play('receive', { spell, casterLevel, targets: [who], ...fields }),
  };
}

export const standard = (...creatures: { id: string }[]) => game('standard', creatures);
export const slotless = (...creatures: { id: string }[]) => game('slotless', creatures);
export const withRulings = (rulings: object, ...creatures: { id: string }[]) => game('slotless', creatures, rulings);

/** A table where every spell is cast without a slot, a die or fatigue, to look at what comes after. */
export function effortless(...creatures: { id: string }[]) {
  const easy = withRulings({ dcPerLevel: 0, fatigueByLevel: Array(10).fill(0) }, ...creatures);
  return { ...easy, cast: (spell: string, fields: object = {}) => easy.cast(spell, { take10: true, ...fields }) };
}

export const ids = ({ checks }: Result) => checks.map(({ id }) => id);
