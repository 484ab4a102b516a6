import * as v from 'valibot';
import {
  type CharacterExport,
  changedRulings,
  creatureState,
  fromVersion1,
  isRecord,
  list,
  ownSpell,
  RULE_SETS,
  type SpellSource,
  STEP_FIELDS,
  sheet,
  validated,
  word,
} from '../../../engine/index.ts';

/** A shared character's JSON, in a file or in a link. */

export const FILE_FORMAT = 'sortilege-character';
export const MOST_MEGABYTES = 1;
const VERSION = 2;

const schema = v.object({
  creature: sheet,
  state: v.optional(creatureState),
  rules: v.optional(word(RULE_SETS)),
  rulings: v.optional(changedRulings),
  spells: v.optional(list(ownSpell, 1000), []),
  notes: v.optional(list(v.strictObject(STEP_FIELDS.note), 4000), []),
});

export class ShareError extends Error {
  readonly fault: 'damaged' | 'newer' | 'too-large';

  constructor(fault: ShareError['fault']) {
    super(fault);
    this.fault = fault;
  }
}

export function refuseLarge(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new ShareError('too-large');
}

export function writeCharacter(character: CharacterExport): string {
  const text = JSON.stringify({ format: FILE_FORMAT, version: VERSION, ...character });
  refuseLarge(new Blob([text]).size);
  return text;
}

/** Throws a `ShareError`, or an `InputError` for a field that is wrong. */
export function readCharacter(text: string, spells: SpellSource): CharacterExport {
  refuseLarge(text.length);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new ShareError('damaged');
  }
  if (!isRecord(data) || data.format !== FILE_FORMAT) throw new ShareError('damaged');
  if (data.version === 1) return fromVersion1(validated(schema, data), data, spells);
  if (data.version !== VERSION) throw new ShareError(Number(data.version) > VERSION ? 'newer' : 'damaged');
  return validated(schema, data);
}
