import { decode } from './decode.ts';
import { ImportError } from './error.ts';
import { readFoundry } from './foundry/actor.ts';
import { readHeroLab } from './herolab/character.ts';
import { unpackPortfolio } from './herolab/portfolio.ts';
import { IMPORT_LIMITS, MEGABYTE } from './limits.ts';
import type { ParsedCreature } from './parsed.ts';
import { readStatBlocks } from './statblock/read.ts';

function checkSize(size: number, limit: number): void {
  if (size > limit) throw new ImportError({ code: 'too-large', megabytes: limit / MEGABYTE });
}

function readText(input: string): ParsedCreature[] {
  checkSize(input.length, IMPORT_LIMITS.textBytes);
  // A paste from a chat comes in a code fence.
  const text = input
    .trim()
    .replace(/^```\w*\s|```$/g, '')
    .trim();
  if (text === '') throw new ImportError({ code: 'empty' });
  if (/^<(?:[?!]|document\b)/i.test(text)) return readHeroLab(text);
  if (/^(?:\{|\[\s*[[{\]"\d])/.test(text)) return readFoundry(text);
  const found = readStatBlocks(text);
  if (found.length > 0) return found;
  if (text.startsWith('<')) return readHeroLab(text);
  throw new ImportError({ code: 'unknown-format' });
}

/** Tells the format from the content, since a paste has no file name. */
export function parseCreatures(input: string | Uint8Array): ParsedCreature[] {
  const signature = typeof input === 'string' ? input.slice(0, 4) : String.fromCharCode(...input.subarray(0, 4));
  if (signature === '%PDF') throw new ImportError({ code: 'pdf' });
  if (typeof input === 'string') return readText(input);
  checkSize(input.length, IMPORT_LIMITS.fileBytes);
  if (signature === 'PK\x03\x04') return unpackPortfolio(input).flatMap((file) => readHeroLab(decode(file)));
  checkSize(input.length, IMPORT_LIMITS.textBytes);
  return readText(decode(input));
}
