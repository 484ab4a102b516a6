import { catalogue } from '../../catalogue/index.ts';
import type { Sheet } from '../../engine/index.ts';
import { isRecord } from '../../engine/index.ts';
import { IMPORT_LIMITS, ImportError, importCharacters, importErrorText, unreadText } from '../../import/index.ts';
import { CliError, type Session } from '../session.ts';
import { readBytes } from './bytes.ts';
import { documentOf } from './document.ts';

interface Characters<Creature> {
  readonly creatures: readonly Creature[];
  readonly unread: readonly string[];
}

function imported({ lang }: Session, bytes: Uint8Array): Characters<Sheet> {
  try {
    const { creatures, unread } = importCharacters(bytes, catalogue);
    return { creatures, unread: unread.map((entry) => unreadText(entry, lang)) };
  } catch (error) {
    throw error instanceof ImportError ? new CliError(importErrorText(error, lang)) : error;
  }
}

export async function importFile(session: Session, file: string): Promise<Characters<Sheet>> {
  return imported(session, await readBytes(session, file, IMPORT_LIMITS.fileBytes));
}

/** Our own form: a sheet, a list of them, or what has them in `creatures`. */
function sheetsIn(document: unknown): readonly unknown[] | undefined {
  const sheets = [isRecord(document) ? (document.creatures ?? document) : document].flat();
  return sheets.length > 0 && sheets.every((sheet) => isRecord(sheet) && 'id' in sheet) ? sheets : undefined;
}

/** The creatures of any file that `import` reads or writes, or of a scenario. The engine has yet to check them. */
export async function readCharacters(session: Session, file: string): Promise<Characters<unknown>> {
  const bytes = await readBytes(session, file, IMPORT_LIMITS.fileBytes);
  const isYaml = /\.ya?ml$/i.test(file);
  const document = await documentOf(session, file, bytes).catch((error: unknown) => {
    if (isYaml) throw error;
  });
  const creatures = sheetsIn(document);
  return creatures ? { creatures, unread: [] } : imported(session, bytes);
}
