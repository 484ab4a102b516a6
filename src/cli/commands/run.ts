import type { Command } from 'commander';
import type { Mismatch } from '../../campaign/expectation.ts';
import { openScenario } from '../../campaign/scenario.ts';
import { catalogue } from '../../catalogue/index.ts';
import { createWording } from '../../text/index.ts';
import { eachArgument } from '../faults.ts';
import { readScenario } from '../input/document.ts';
import { HeldOutput } from '../output/held.ts';
import { jsonText, styled } from '../output/lines.ts';
import { withProgress } from '../output/progress.ts';
import { resultLines } from '../output/result.ts';
import { tellUnmet, unmetAt } from '../output/unmet.ts';
import type { Session } from '../session.ts';

async function runFile(session: Session, file: string): Promise<void> {
  const { json, lang, nameLanguage } = session;
  const { title, table, steps } = openScenario(await readScenario(session, file), catalogue, nameLanguage);
  const output = new HeldOutput(session);
  const unmet: Mismatch[] = [];
  let count = 0;
  let before = table.state;
  output.add(json ? `{"file":${jsonText(file)},"steps":[` : session.rendered([styled(title ?? file, 'bold')]));
  withProgress(session, (report) => {
    table.onProgress = report;
    for (const { played, mismatches } of steps) {
      unmet.push(...unmetAt(count++, mismatches));
      if (json) {
        output.add((count > 1 ? ',' : '') + jsonText(played.result));
        continue;
      }
      const wording = createWording(
        lang,
        catalogue,
        ['remove', 'undefine'].includes(played.step.do) ? before : played.state,
      );
      const [headline = '', ...rest] = resultLines(session, wording, played.step, played.result);
      output.add(session.rendered(['', [styled(`${count}. `, 'dim'), ...[headline].flat()], ...rest]));
      before = played.state;
    }
  });
  output.add(json ? ']}\n' : '\n');
  await output.release();
  tellUnmet(session, file, unmet);
}

export function define(command: Command, session: Session): void {
  command
    .argument(`<${session.text.help.value.file}...>`)
    .action((files: string[]) => eachArgument(session, 'file', files, (file) => runFile(session, file)));
}
