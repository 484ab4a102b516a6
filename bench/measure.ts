import type * as Library from '../src/index.ts';

/** The built package, as a user would import it. */
export async function builtLibrary(): Promise<typeof Library> {
  const name = 'sortilege';
  return import(name);
}

const ROUNDS = 7;

/** The microseconds that this process has run for, which a busy machine does not stretch as it does the time of day. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

export function wallTime(): number {
  return performance.now() * 1000;
}

/** Microseconds a call for each job: the best of several rounds, taken in turn so that all meet the same machine. */
export function race<Name extends string>(
  jobs: Record<Name, (index: number) => unknown>,
  calls: number,
  now: () => number = wallTime,
): Record<Name, number> {
  const best: Partial<Record<Name, number>> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of Object.keys(jobs) as Name[]) {
      const job = jobs[name];
      const start = now();
      for (let index = 0; index < calls; index++) job(index);
      best[name] = Math.min(best[name] ?? Infinity, (now() - start) / calls);
    }
  }
  return best as Record<Name, number>;
}

export function report(label: string, figure: string, target?: { readonly text: string; readonly met: boolean }): void {
  const verdict = target ? `  (${target.text}: ${target.met ? 'met' : 'MISSED'})` : '';
  console.log(`  ${label.padEnd(58)} ${figure}${verdict}`);
}
