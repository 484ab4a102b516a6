import { ImportError } from './error.ts';

/** What a byte-order mark or an XML declaration says, else UTF-8. */
function declaredEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  return /^\s*<\?xml[^>]*encoding=["']([\w.:-]{1,40})/.exec(start)?.[1] ?? 'utf-8';
}

export function decode(bytes: Uint8Array): string {
  const encoding = declaredEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw new ImportError({ code: 'unknown-encoding', encoding });
    throw new ImportError({ code: bytes.includes(0) ? 'unknown-format' : 'not-utf8' });
  }
}
