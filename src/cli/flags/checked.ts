import type { Command } from 'commander';
import * as v from 'valibot';
import { validated } from '../../engine/index.ts';
import type { Session } from '../session.ts';
import { fieldsOf } from './fields.ts';
import { Flags } from './flags.ts';

/** Gives a command one flag for each entry. What it returns reads and checks them, once the command runs. */
export function checkedFlags<const Entries extends v.ObjectEntries>(
  session: Session,
  command: Command,
  entries: Entries,
): () => Promise<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const flags = new Flags(session, command);
  const fields = flags.add(fieldsOf(entries));
  return () => flags.namingFlags(async () => validated(v.strictObject(entries), await flags.read(fields)));
}
