import { CORE_SCHEMA, load, mapTag, mergeTag, YAMLException } from 'js-yaml';
import { quote } from '../../engine/index.ts';
import type { CliText } from '../../text/cli/index.ts';
import { CliError } from '../session.ts';
import { MEGABYTE } from './bytes.ts';
import { DOCUMENT_LIMITS } from './limits.ts';

const { keys, lines, megabytes, nesting, values } = DOCUMENT_LIMITS;
const TOO_MANY_KEYS = 'too many keys';
const sizes = new WeakMap<object, number>();

/** An object with a million keys takes seconds to build, so it is stopped as it grows. */
const boundedMap: typeof mapTag = {
  ...mapTag,
  addPair(object, key, value) {
    const size = (sizes.get(object) ?? 0) + 1;
    sizes.set(object, size);
    return size > keys ? TOO_MANY_KEYS : mapTag.addPair(object, key, value);
  },
};
const OPTIONS = { schema: CORE_SCHEMA.withTags(mergeTag, boundedMap), maxDepth: nesting, maxTotalMergeKeys: values };

function lineAt(source: string, position: number, { file }: CliText): string {
  return file.line(source.slice(0, position).split('\n').length);
}

function hasMoreThan(most: number, mark: RegExp, source: string): boolean {
  let count = 0;
  while (count <= most && mark.test(source)) count++;
  return count > most;
}

/** The parser holds an event for each value before it builds any, so they are counted first, by their punctuation. */
function checkWritten(source: string, { file }: CliText): void {
  if (hasMoreThan(lines, /\r\n?|\n/g, source)) throw new CliError(file.tooManyLines(lines));
  if (hasMoreThan(values, /[,[{]|[-:?]\s|["'\]}]:/g, source)) throw new CliError(file.tooManyValues(values));
}

/** Aliases can make a few lines stand for billions of values, or for a loop. */
function checkExpanded(document: unknown, { file }: CliText): void {
  let count = 0;
  let characters = 0;
  const visit = (value: unknown, depth: number): void => {
    if (typeof value === 'string') characters += value.length;
    if (++count > values || characters > megabytes * MEGABYTE) throw new CliError(file.aliases);
    if (typeof value !== 'object' || value === null) return;
    if (depth > nesting) throw new CliError(file.tooDeep(nesting));
    if (!Array.isArray(value)) for (const name of Object.keys(value)) characters += name.length;
    for (const inner of Object.values(value)) visit(inner, depth + 1);
  };
  visit(document, 1);
}

function causeOf({ reason, mark }: YAMLException, source: string, { file }: CliText, format: string): string {
  if (reason === TOO_MANY_KEYS) return file.tooManyKeys(keys);
  if (reason.includes('maxDepth')) return file.tooDeep(nesting);
  if (reason.includes('is empty')) return file.empty;
  if (reason.includes('unexpected end of the stream')) return file.truncated;
  if (!reason.includes('duplicated') || !mark) return file.malformed(format, quote(reason));
  return file.duplicateKey(quote(source.slice(mark.position).match(/[^"':\n]+/)?.[0]));
}

export function parseYaml(source: string, text: CliText, format = 'YAML'): unknown {
  checkWritten(source, text);
  try {
    const document = load(source, OPTIONS);
    checkExpanded(document, text);
    return document;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const hardSpace = source.search(/(?:^|^ *-|\w:)[\u00a0\u202f]/m);
    if (hardSpace >= 0) throw new CliError(text.at(lineAt(source, hardSpace, text), text.file.hardSpace));
    throw new CliError(
      text.at(error.mark ? text.file.line(error.mark.line + 1) : '', causeOf(error, source, text, format)),
    );
  }
}

/** JSON is YAML, whose parser keeps the limits and finds a key given twice. `JSON.parse` refuses what only YAML allows. */
export function parseJson(source: string, text: CliText): unknown {
  parseYaml(source, text, 'JSON');
  try {
    return JSON.parse(source);
  } catch (error) {
    const { message } = error as SyntaxError;
    const [, reason = message, position] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(message) ?? [];
    throw new CliError(
      text.at(position ? lineAt(source, Number(position), text) : '', text.file.malformed('JSON', reason)),
    );
  }
}
