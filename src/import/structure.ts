/** Limits on the shape of JSON and XML, checked before a tree is built. */
import { ImportError } from './error.ts';
import { IMPORT_LIMITS } from './limits.ts';

export function tooDeep(): ImportError {
  return new ImportError({ code: 'too-deep', limit: IMPORT_LIMITS.nesting });
}

function checkParts(count: number): void {
  if (count > IMPORT_LIMITS.parts) throw new ImportError({ code: 'too-many-parts', limit: IMPORT_LIMITS.parts });
}

export function checkJson(text: string): void {
  let depth = 0;
  let parts = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += mark === '\\' ? 1 : 0;
    else if (mark === ',') checkParts(++parts);
    else if (mark === ']' || mark === '}') depth--;
    else if ((mark === '[' || mark === '{') && ++depth > IMPORT_LIMITS.nesting) throw tooDeep();
  }
}

/** Tags, attributes and character references. The parser itself watches the depth. */
export function checkXml(text: string): void {
  let parts = 0;
  for (const _ of text.matchAll(/[<=&]/g)) checkParts(++parts);
}
