import type { Progress } from '../../engine/index.ts';
import type { Session } from '../session.ts';

/** In milliseconds. A quick answer needs no bar. */
const SILENCE = 400;
const PAUSE = 100;
const CELLS = 20;

/** Runs `work`, with a bar on the terminal if it takes long. */
export function withProgress<Value>({ text }: Session, work: (report: Progress | undefined) => Value): Value {
  if (!process.stderr.isTTY) return work(undefined);
  let next = performance.now() + SILENCE;
  let shown = '';
  try {
    return work((done) => {
      if (performance.now() < next) return;
      next = performance.now() + PAUSE;
      shown = `${text.working} ${'█'.repeat(Math.floor(done * CELLS)).padEnd(CELLS, '░')}`;
      process.stderr.write(`\r${shown}`);
    });
  } finally {
    if (shown) process.stderr.write(`\r${' '.repeat(shown.length)}\r`);
  }
}
