import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { ImportError } from '../error.ts';
import { IMPORT_LIMITS } from '../limits.ts';
import { checkXml, tooDeep } from '../structure.ts';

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
  checkXml(text);
  try {
    // The parser alone would accept a file that is cut short, and lose its last characters.
    const document: unknown = parser.parse(text);
    if (XMLValidator.validate(text) === true) return document;
  } catch (error) {
    if (error instanceof Error && /nested/i.test(error.message)) throw tooDeep();
  }
  throw new ImportError({ code: 'damaged', format: 'XML' });
}
