import { buildOf } from '../../../rules/creature/build.ts';
import { listLevel } from '../../../rules/creature/knowledge.ts';
import type { OwnSpell } from '../../../rules/schema/own-spell.ts';
import type { Sheet } from '../../../rules/schema/sheet.ts';
import type { StepInput } from '../../../rules/schema/steps.ts';
import type { Spell } from '../../../rules/spell/spell.ts';
import { spellFrom } from '../../../rules/upkeep/own-spells.ts';
import { withClass } from '../sheets.ts';

export interface SpellPartProps {
  readonly spell: OwnSpell;
  readonly onChange: (change: Partial<OwnSpell>) => void;
}

export function blankSpell(sheet: Sheet): OwnSpell {
  return {
    name: '',
    school: 'evocation',
    descriptors: [],
    levels: { [buildOf(sheet).casters[0]?.id ?? 'wizard']: 1 },
    components: { verbal: true, somatic: true },
    castingTime: { kind: 'standard' },
    range: { kind: 'close' },
    duration: { kind: 'instantaneous' },
    save: { kind: 'none' },
    resistance: 'no',
  };
}

/** What would define one of the user's spells again. */
export function definitionOf({ aim: _, ...definition }: Spell): OwnSpell {
  return definition as OwnSpell;
}

/** Its inventor learns a new spell in every class that could. */
export function inventing(definition: OwnSpell, sheet: Sheet): StepInput[] {
  const spell = spellFrom(definition);
  const learners = buildOf(sheet).casters.filter(
    ({ rules, entry }) => entry.spells && listLevel(rules, spell) !== undefined,
  );
  const creature = learners.reduce(
    (taught, { id, entry }) => withClass(taught, id, { spells: [...(entry.spells ?? []), spell.id] }),
    sheet,
  );
  return [{ do: 'define', definition }, ...(learners.length > 0 ? [{ do: 'edit' as const, creature }] : [])];
}
