import { MEGABYTE } from '../input/bytes.ts';
import { CliError, type Session } from '../session.ts';

const CHUNK = 2 ** 16;
const MOST_MEGABYTES = 256;

/** Output kept back, outside the heap, until it is known to be whole. */
export class HeldOutput {
  private readonly session: Session;
  private readonly chunks: Buffer[] = [];
  private pending = '';
  private size = 0;

  constructor(session: Session) {
    this.session = session;
  }

  add(text: string): void {
    this.pending += text;
    this.size += text.length;
    if (this.size > MOST_MEGABYTES * MEGABYTE) throw new CliError(this.session.text.run.tooMuchOutput(MOST_MEGABYTES));
    if (this.pending.length < CHUNK) return;
    this.chunks.push(Buffer.from(this.pending));
    this.pending = '';
  }

  async release(): Promise<void> {
    for (const chunk of [...this.chunks, this.pending])
      await new Promise((written) => process.stdout.write(chunk, written));
  }
}
