import { isRecord } from '../../engine/index.ts';
import { decode } from '../../import/decode.ts';
import { CliError, type Session } from '../session.ts';
import { MEGABYTE, readBytes } from './bytes.ts';
import { DOCUMENT_LIMITS } from './limits.ts';

function textOf({ text }: Session, bytes: Uint8Array): string {
  let source: string;
  try {
    source = decode(bytes);
  } catch {
    throw new CliError(bytes.includes(0) ? text.file.binary : text.file.notUtf8);
  }
  if (source.includes('\0')) throw new CliError(text.file.binary);
  if (!source.trim()) throw new CliError(text.file.empty);
  // Copied from a chat or a README, with its code fence.
  return source.replace(/^(\s*)```\w*(\r?\n.*)```\s*$/s, '$1$2');
}

/** The name tells JSON from YAML, or else the first characters do. */
export async function documentOf(session: Session, file: string, bytes: Uint8Array): Promise<unknown> {
  const source = textOf(session, bytes);
  const isJson = /\.json$/i.test(file) || (!/\.ya?ml$/i.test(file) && /^\s*\{\s*"/.test(source));
  const { parseJson, parseYaml } = await import('./yaml.ts');
  return (isJson ? parseJson : parseYaml)(source, session.text);
}

export async function readDocument(session: Session, file: string): Promise<unknown> {
  return documentOf(session, file, await readBytes(session, file, DOCUMENT_LIMITS.megabytes * MEGABYTE));
}

/** A line such as `steps:` or `title:` with nothing after it is as good as left out. */
export async function readScenario(session: Session, file: string): Promise<unknown> {
  const document = await readDocument(session, file);
  return isRecord(document)
    ? Object.fromEntries(Object.entries(document).filter(([, value]) => value !== null))
    : document;
}
