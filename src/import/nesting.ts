import { ImportError } from './error.ts';
import { IMPORT_LIMITS } from './limits.ts';

export function tooDeep(): ImportError {
  return new ImportError({ code: 'too-deep', limit: IMPORT_LIMITS.nesting });
}

/** Refuses JSON that nests too deep, before any of it is built. */
export function checkJsonNesting(text: string): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += mark === '\\' ? 1 : 0;
    else if (mark === ']' || mark === '}') depth--;
    else if ((mark === '[' || mark === '{') && ++depth > IMPORT_LIMITS.nesting) throw tooDeep();
  }
}
