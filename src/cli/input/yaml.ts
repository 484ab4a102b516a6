import { CORE_SCHEMA, load, mergeTag, YAMLException } from 'js-yaml';
import { quote } from '../../table/validation.ts';
import type { CliText } from '../../text/cli/index.ts';
import { CliError } from '../session.ts';
import { DOCUMENT_LIMITS } from './limits.ts';

const { nesting, values } = DOCUMENT_LIMITS;
const OPTIONS = { schema: CORE_SCHEMA.withTags(mergeTag), maxDepth: nesting, maxTotalMergeKeys: values };

/** The parser holds an event for each value before it builds any, so they are counted first, by their punctuation. */
function checkWritten(source: string, text: CliText): void {
  const mark = /[,[{]|[-:?]\s/g;
  for (let count = 0; mark.test(source); count++)
    if (count > values) throw new CliError(text.file.tooManyValues(values));
}

/** Aliases can make a few lines stand for billions of values, or for a loop. */
function checkExpanded(document: unknown, text: CliText): void {
  let count = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++count > values) throw new CliError(text.file.aliases(values));
    if (typeof value !== 'object' || value === null) return;
    if (depth > nesting) throw new CliError(text.file.tooDeep(nesting));
    for (const inner of Object.values(value)) visit(inner, depth + 1);
  };
  visit(document, 1);
}

function causeOf({ reason, mark }: YAMLException, source: string, { file }: CliText): string {
  if (reason.includes('maxDepth')) return file.tooDeep(nesting);
  if (reason.includes('is empty')) return file.empty;
  if (reason.includes('unexpected end of the stream')) return file.truncated;
  if (!reason.includes('duplicated') || !mark) return file.malformed('YAML', quote(reason));
  return file.duplicateKey(quote(source.slice(mark.position).split(/[:\n]/, 1)[0]));
}

export function parseYaml(source: string, text: CliText): unknown {
  checkWritten(source, text);
  try {
    const document = load(source, OPTIONS);
    checkExpanded(document, text);
    return document;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new CliError(text.at(error.mark ? text.file.line(error.mark.line + 1) : '', causeOf(error, source, text)));
  }
}
