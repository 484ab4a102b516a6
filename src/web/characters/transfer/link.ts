import { Unzlib, zlibSync } from 'fflate';
import { refuseLarge, ShareError } from './file.ts';

/** A text as a link carries it: zlib, in base64url. */

/** It inflates to about a megabyte at most. */
const SLICE = 1024;

export function toLink(text: string): string {
  const bytes = zlibSync(new TextEncoder().encode(text), { level: 9 });
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The checksum that ends a zlib stream, which fflate does not verify. */
function adler32(chunks: readonly Uint8Array[]): number {
  let [low, high] = [1, 0];
  for (const chunk of chunks) {
    for (const byte of chunk) {
      low = (low + byte) % 65_521;
      high = (high + low) % 65_521;
    }
  }
  return high * 2 ** 16 + low;
}

/** It stops as soon as the limit of size is passed. */
export function fromLink(data: string): string {
  refuseLarge(data.length / 2);
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Unzlib((chunk) => {
    size += chunk.length;
    refuseLarge(size);
    chunks.push(chunk);
  });
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
    for (let at = 0; at < bytes.length; at += SLICE)
      inflater.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
    if (adler32(chunks) !== new DataView(bytes.buffer).getUint32(bytes.length - 4)) throw new ShareError('damaged');
  } catch (error) {
    throw error instanceof ShareError ? error : new ShareError('damaged');
  }
  const decoder = new TextDecoder();
  return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('');
}
