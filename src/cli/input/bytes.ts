import { createReadStream, statSync } from 'node:fs';
import { CliError, type Session } from '../session.ts';

export const MEGABYTE = 2 ** 20;
export const STANDARD_INPUT = '-';

/** A file's bytes, or those of standard input. A pipe has no size, so it is counted as it comes. */
export async function readBytes({ text }: Session, file: string, most: number): Promise<Buffer> {
  const tooLarge = (): CliError => new CliError(text.file.tooLarge(most / MEGABYTE));
  if (file !== STANDARD_INPUT && statSync(file).size > most) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  const source = file === STANDARD_INPUT ? process.stdin : createReadStream(file, { highWaterMark: MEGABYTE });
  for await (const chunk of source) {
    size += chunk.length;
    if (size > most) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
