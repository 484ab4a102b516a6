import { existsSync, realpathSync } from 'node:fs';
import { extname } from 'node:path';
import type { Command } from 'commander';
import * as v from 'valibot';
import { catalogue } from '../../catalogue/index.ts';
import {
  type Balance,
  type BalanceQuestion,
  balance,
  balanceFields,
  flag,
  sheet,
  validated,
  word,
} from '../../engine/index.ts';
import { WORDS } from '../../locales/index.ts';
import { balanceText } from '../../text/balance/index.ts';
import { readCampaign } from '../campaign.ts';
import { about } from '../faults.ts';
import { fieldsOf } from '../flags/fields.ts';
import { Flags, type Values } from '../flags/flags.ts';
import { balanceLines } from '../output/balance.ts';
import { jsonText } from '../output/lines.ts';
import { withProgress } from '../output/progress.ts';
import { CliError, FileError, type Session } from '../session.ts';
import { creatureFlags } from '../steps/creature.ts';
import { campaignPath } from '../steps/game.ts';

const FORMATS = ['html', 'csv', 'json'] as const;
type Format = (typeof FORMATS)[number];

const { classes, abilities, feats, bonuses, armor, shield, ...QUESTION } = balanceFields;
const OWN = {
  level: QUESTION.fromLevel,
  details: flag,
  format: v.optional(word(FORMATS)),
  output: v.optional(v.pipe(v.string(), v.nonEmpty())),
};
/** What a sheet or a class has that the report never reads. */
const UNREAD = [
  ...Object.keys(sheet.entries).filter((key) => !(key in balanceFields)),
  ...['level', 'spells', 'extraSpells', 'prepared', 'bondedObject', 'converts', 'str', 'dex', 'con'],
];

/** The libraries that draw and write are loaded only for the format that needs them. */
async function written({ lang }: Session, report: Balance, format: Format): Promise<string> {
  if (format === 'json') return `${jsonText(report)}\n`;
  if (format === 'csv') return (await import('../../report/csv.ts')).balanceCsv(report, lang);
  const { parseHTML } = await import('linkedom/worker');
  const { reportPage } = await import('../../report/page.ts');
  return reportPage(parseHTML('<!doctype html><html></html>').document, balanceText(report, lang, catalogue));
}

function formatOfFile(session: Session, file: string): Format {
  const { command } = WORDS[session.lang].balance;
  const format = FORMATS.find((one) => `.${one}` === extname(file).toLowerCase());
  if (!format) throw new FileError(file, command.extension);
  const campaign = campaignPath(session);
  if (campaign && existsSync(campaign) && existsSync(file) && realpathSync(campaign) === realpathSync(file))
    throw new FileError(file, command.isCampaign);
  return format;
}

export function define(command: Command, session: Session): void {
  const words = WORDS[session.lang].balance.command;
  const flags = new Flags(session, command);
  const ofQuestion = flags.add(fieldsOf(QUESTION));
  const ofOwn = flags.add(fieldsOf(OWN));
  const ofCreature = creatureFlags(flags, session.text.help.casterOptions, UNREAD);
  flags.action(async () => {
    const { level, details = false, output, ...own } = validated(v.strictObject(OWN), await flags.read(ofOwn));
    const [format, ...others] = new Set(
      [session.json && 'json', own.format, output && formatOfFile(session, output)].filter(Boolean) as Format[],
    );
    if (others.length > 0) throw new CliError(words.twoFormats);
    const asked = await flags.read(ofQuestion);
    if (level !== undefined && ('fromLevel' in asked || 'toLevel' in asked))
      throw new CliError(session.text.usage.twice('--level'));
    const creature = await ofCreature.read();
    if ((creature.classes as Values[] | undefined)?.some((entry) => !entry.class))
      throw new CliError(session.text.usage.missing('--class', 'sortilege balance'));
    const question = { fromLevel: level, toLevel: level, ...asked, ...creature } as BalanceQuestion;
    const state = campaignPath(session) !== undefined || question.who ? readCampaign(session).state : undefined;
    const report = withProgress(session, (onProgress) => balance(question, { state, spells: catalogue, onProgress }));

    if (!format) return session.print(balanceLines(session, balanceText(report, session.lang, catalogue), details));
    const text = await written(session, report, format);
    if (output === undefined) return void process.stdout.write(text);
    const { default: writeAtomically } = await import('write-file-atomic');
    await about(session, output, () => writeAtomically(output, text));
    session.tell(words.written(output));
  });
}
