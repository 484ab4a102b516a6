import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { ImportError } from '../error.ts';
import { checkLimit, IMPORT_LIMITS } from '../limits.ts';

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  parseTagValue: false,
  htmlEntities: true,
  maxNestedTags: IMPORT_LIMITS.nesting,
});

/** Attributes come out as `@name`. */
export function parseXml(text: string): unknown {
  // Hero Lab declares no entity, so a file that does is refused, and none is ever resolved.
  if (/<!ENTITY/i.test(text)) throw new ImportError({ code: 'xml-entities' });
  if (!/<document[\s>]/.test(text.slice(0, 2000))) throw new ImportError({ code: 'other-kind', format: 'XML' });
  // Tags, attributes and character references. The parser itself watches the depth.
  let parts = 0;
  for (const _ of text.matchAll(/[<=&]/g)) checkLimit('parts', ++parts);
  try {
    // The parser alone would accept a file that is cut short, and lose its last characters.
    const document: unknown = parser.parse(text);
    if (XMLValidator.validate(text) === true) return document;
  } catch (error) {
    if (error instanceof Error && /nested/i.test(error.message)) checkLimit('nesting', Infinity);
  }
  throw new ImportError({ code: 'damaged', format: 'XML' });
}
