import type { Command } from 'commander';
import { dump } from 'js-yaml';
import { eachArgument } from '../faults.ts';
import { importFile } from '../input/characters.ts';
import { type Line, styled } from '../output/lines.ts';
import type { Session } from '../session.ts';

/** For people, it is YAML: readable, and ready for a scenario or for `add`. */
async function show(session: Session, file: string): Promise<void> {
  const { creatures, unread } = await importFile(session, file);
  const comment = (text: string): Line => styled(`# ${text}`, 'dim');
  session.answer({ file, creatures, unread }, () => [
    comment(file),
    ...dump(JSON.parse(JSON.stringify(creatures)), { flowLevel: 4, lineWidth: -1 }).split('\n'),
    ...(unread.length > 0 ? [session.text.import.unread, ...unread, ''] : []).map((text) =>
      styled(text && `# ${text}`, 'yellow'),
    ),
  ]);
}

export function define(command: Command, session: Session): void {
  command
    .argument(`<${session.text.help.value.file}...>`)
    .action((files: string[]) => eachArgument(session, 'file', files, (file) => show(session, file)));
}
