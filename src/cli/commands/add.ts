import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { findCreature, InputError, type StepInput, toId } from '../../engine/index.ts';
import { openGame, playTogether } from '../campaign.ts';
import { isCampaignFile } from '../campaign-file.ts';
import { about, eachArgument } from '../faults.ts';
import { Flags, type Values } from '../flags/flags.ts';
import { CliError, FileError, type Session } from '../session.ts';
import { type CreatureFlags, creatureFlags } from '../steps/creature.ts';
import { type Game, playAndShow, show } from '../steps/game.ts';

function isFile(word: string): boolean {
  return word === '-' || /\.[a-z]{3,4}$/i.test(word) || (/[/\\]|\.\w/.test(word) && existsSync(word));
}

function checkIsNew({ text }: Session, { state }: Game, { id }: Values): void {
  if (typeof id === 'string' && findCreature(state, id)) throw new CliError(text.usage.idTaken(id));
}

async function addFile(session: Session, creature: CreatureFlags, file: string): Promise<void> {
  const { readCharacters } = await import('../input/characters.ts');
  const { creatures, unread } = await about(session, file, () => readCharacters(session, file));
  const sheets: Values[] = [];
  for (const base of creatures) sheets.push(await creature.read(base as Values));
  const all = await about(session, file, () => {
    const game = openGame(session);
    for (const sheet of sheets) checkIsNew(session, game, sheet);
    try {
      return playTogether(
        session,
        sheets.map((sheet) => ({ do: 'add', creature: sheet }) as StepInput),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The file has creatures, not steps.
      const [first, index] = error.path;
      const rest = error.path.slice(error.path.indexOf('creature') + 1);
      throw new InputError(
        error.problem,
        first === 'steps' && index !== undefined ? ['creatures', index, ...rest] : rest,
      );
    }
  });
  const refused = all.find(({ result }) => result.refusal);
  for (const played of refused ? [refused] : all) show(session, played);
  if (unread.length > 0) for (const line of [session.text.import.unread, ...unread]) session.tell(line);
}

export function define(command: Command, session: Session): void {
  const { help, flags: words, usage } = session.text;
  const flags = new Flags(session, command);
  command
    .argument(`[${help.value.name}|${help.value.file}...]`)
    .option(`--from <${help.value.file}>`, words['add.from']);
  const creature = creatureFlags(flags, help.creatureOptions);
  flags.action(async (typed: string[], { from }: { from?: string }) => {
    const name = typed.join(' ');
    const campaign = [...typed, from ?? name].find(isCampaignFile);
    if (campaign !== undefined) throw new FileError(campaign, usage.isCampaign);
    if (from !== undefined && name) throw new CliError(usage.excess('sortilege add'));
    if (typed.length > 1 && typed.every(isFile) && !existsSync(name))
      return eachArgument(session, 'file', typed, (file) => addFile(session, creature, file));
    if (typed.length > 1 && !existsSync(name) && typed.some((word) => isFile(word) && existsSync(word)))
      throw new CliError(usage.nameOrFiles);
    if (from !== undefined || isFile(name)) return addFile(session, creature, from ?? name);
    const sheet = await creature.read(name ? { name } : {});
    const called = sheet.name ?? sheet.id;
    if (called === undefined) throw new CliError(usage.missing(`<${help.value.name}>`, 'sortilege add'));
    const id = toId(String(called)) || called;
    const game = openGame(session);
    checkIsNew(session, game, { id, ...sheet });
    await playAndShow(session, game, { do: 'add', creature: { id, ...sheet } } as StepInput);
  });
}
