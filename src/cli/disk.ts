import * as fs from 'node:fs';
import { CampaignError } from '../campaign/error.ts';
import { checkSize } from '../campaign/line.ts';
import type { Fault } from '../text/campaign/fault.ts';

/** A campaign's file as bytes, with the system's failures as `CampaignError`s. */

const CHUNK = 2 ** 16;
const NEWLINE = 10;
const FAULTS: Readonly<Record<string, Fault>> = {
  ENOENT: { code: 'file-missing' },
  EEXIST: { code: 'file-exists' },
  ENOSPC: { code: 'disk-full' },
  EDQUOT: { code: 'disk-full' },
};

export function withFile<Value>(path: string, flags: number | string, use: (file: number) => Value): Value {
  try {
    const file = fs.openSync(path, flags);
    try {
      return use(file);
    } finally {
      fs.closeSync(file);
    }
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (!code || !syscall) throw cause;
    throw new CampaignError(FAULTS[code] ?? { code: 'file-refused', detail: code }, { cause });
  }
}

export function withReadable<Value>(path: string, use: (file: number, size: number) => Value): Value {
  // Opening a named pipe would otherwise wait for ever.
  return withFile(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK, (file) => {
    const stats = fs.fstatSync(file);
    if (!stats.isFile()) throw new CampaignError({ code: 'not-a-campaign' });
    return use(file, stats.size);
  });
}

export function sizeOf(path: string): number {
  return withReadable(path, (_, size) => size);
}

function readAt(path: string, offset: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return withReadable(path, (file) => bytes.subarray(0, fs.readSync(file, bytes, 0, length, offset)));
}

export function readStart(path: string): Buffer {
  return readAt(path, 0, 1000);
}

/** The rows from an offset on, a few at a time. Each ends past its newline; the last has none, and may be empty. */
export function* rowsFrom(
  path: string,
  from: number,
): Generator<[row: string, start: number, end: number, isLast: boolean]> {
  for (let offset = from, length = CHUNK; ; ) {
    const bytes = readAt(path, offset, length);
    let start = 0;
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
      yield [bytes.toString('utf8', start, end), offset + start, offset + end + 1, false];
      start = end + 1;
    }
    if (bytes.length < length)
      return yield [bytes.toString('utf8', start), offset + start, offset + bytes.length, true];
    checkSize('line', length - start);
    offset += start;
    length = Math.max(CHUNK, 2 * (length - start));
  }
}
