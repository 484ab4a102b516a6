/** The balance report, as whole processes of the built command. CPU time suffers least from a busy machine. */
import { execFileSync } from 'node:child_process';
import { report } from './measure.ts';

const LIMIT = 2000;
const PROBE = `data:text/javascript,process.on('exit', () => console.log('\\n' + JSON.stringify(process.cpuUsage())))`;

/** In milliseconds: the median of the runs. */
function cpuOf(args: readonly string[], runs: number): number {
  const costs = Array.from({ length: runs }, () => {
    const output = execFileSync(process.execPath, ['--import', PROBE, ...args], {
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    });
    const { user, system }: NodeJS.CpuUsage = JSON.parse(output.trimEnd().split('\n').at(-1) as string);
    return (user + system) / 1000;
  });
  return costs.sort((a, b) => a - b)[runs >> 1] as number;
}

const bare = cpuOf(['-e', '0'], 5);

function time(label: string, flags: string, hasTarget: boolean): void {
  const cpu = cpuOf(['dist/cli/sortilege.js', 'balance', ...flags.split(' ')], hasTarget ? 3 : 1);
  const target = hasTarget ? { text: `${LIMIT} ms`, met: cpu <= LIMIT } : undefined;
  report(label, `${cpu.toFixed(0)} ms CPU, ${(cpu / bare).toFixed(0)}× node -e 0`, target);
}

console.log('The balance report: seven classes, levels 1 to 20');
time('Every spell level, in the terminal', '--details', true);
for (const format of ['json', 'csv', 'html']) time(format.toUpperCase(), `--format ${format}`, true);
time('HTML, two sets of rulings, short rests', '--format html --compare dcPerLevel=4 --rest-minutes 10', true);
time('The longest day: 100 attempts, short rests', '--fights 10 --rounds 10 --rest-minutes 7', false);
