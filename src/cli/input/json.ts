import { quote } from '../../engine/index.ts';
import type { CliText } from '../../text/cli/index.ts';
import { CliError } from '../session.ts';
import { DOCUMENT_LIMITS } from './limits.ts';

export function lineAt(source: string, position: number): number {
  let line = 1;
  for (let at = source.indexOf('\n'); at >= 0 && at < position; at = source.indexOf('\n', at + 1)) line++;
  return line;
}

/** What `JSON.parse` lets through: a key given twice, of which it keeps the last, and sizes past the limits. */
function inspect(source: string, text: CliText): void {
  const open: (Set<string> | undefined)[] = [];
  let values = 0;
  let lastString = '';
  for (let at = 0; at < source.length; at++) {
    const character = source[at];
    if (character === '"') {
      const start = ++at;
      while (at < source.length && source[at] !== '"') at += source[at] === '\\' ? 2 : 1;
      lastString = source.slice(start, at);
    } else if (character === ':') {
      const keys = open.at(-1);
      if (keys?.has(lastString))
        throw new CliError(text.at(text.file.line(lineAt(source, at)), text.file.duplicateKey(quote(lastString))));
      if (keys?.add(lastString).size === DOCUMENT_LIMITS.keys + 1)
        throw new CliError(text.file.tooManyKeys(DOCUMENT_LIMITS.keys));
    } else if (character === '}' || character === ']') {
      open.pop();
    } else if (character === '{' || character === '[' || character === ',') {
      if (character !== ',') open.push(character === '{' ? new Set() : undefined);
      if (open.length > DOCUMENT_LIMITS.nesting) throw new CliError(text.file.tooDeep(DOCUMENT_LIMITS.nesting));
      if (++values > DOCUMENT_LIMITS.values) throw new CliError(text.file.tooManyValues(DOCUMENT_LIMITS.values));
    }
  }
  if (open.length > 0 && !source.trimEnd().endsWith('}')) throw new CliError(text.file.truncated);
}

export function parseJson(source: string, text: CliText): unknown {
  inspect(source, text);
  try {
    return JSON.parse(source);
  } catch (error) {
    const { message } = error as SyntaxError;
    const [, reason = message, position] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(message) ?? [];
    if (Number(position) >= source.trimEnd().length || message.includes('end of JSON'))
      throw new CliError(text.file.truncated);
    const place = position === undefined ? '' : text.file.line(lineAt(source, Number(position)));
    throw new CliError(text.at(place, text.file.malformed('JSON', reason)));
  }
}
