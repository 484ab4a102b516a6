import { Unzip, type UnzipFile, UnzipInflate } from 'fflate';
import { ImportError } from '../error.ts';
import { checkLimit, IMPORT_LIMITS, MEGABYTE } from '../limits.ts';

const CHARACTER_FILE = /(?:^|[/\\])statblocks_xml[/\\][^/\\]+\.xml$/i;
/** Deflate expands at most a thousandfold, so the limit is seen within 16 MB, whatever size the archive claims. */
const STEP_BYTES = 16_384;

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** The characters' XML files in a `.por`, in the party's order. Portraits and the rest stay packed. */
export function unpackPortfolio(archive: Uint8Array): Uint8Array[] {
  const files: { name: string; chunks: Uint8Array[] }[] = [];
  let unpacked = 0;
  let isPortfolio = false;
  const unzip = new Unzip((file: UnzipFile): void => {
    isPortfolio ||= /^herolab[/\\]/.test(file.name);
    if (!CHARACTER_FILE.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    files.push({ name: file.name, chunks });
    checkLimit('creatures', files.length);
    file.ondata = (error: Error | null, chunk: Uint8Array): void => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > IMPORT_LIMITS.textBytes) {
        throw new ImportError({ code: 'unpacks-too-large', megabytes: IMPORT_LIMITS.textBytes / MEGABYTE });
      }
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < archive.length; at += STEP_BYTES) {
      unzip.push(archive.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= archive.length);
    }
  } catch (error) {
    throw error instanceof ImportError ? error : new ImportError({ code: 'damaged', format: 'ZIP' });
  }
  if (files.length === 0) {
    throw new ImportError(isPortfolio ? { code: 'portfolio-without-figures' } : { code: 'other-kind', format: 'ZIP' });
  }
  return files.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })).map((file) => joined(file.chunks));
}
