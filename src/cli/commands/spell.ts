import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import * as v from 'valibot';
import { catalogue } from '../../catalogue/index.ts';
import { searchSpells } from '../../catalogue/search.ts';
import {
  CLASSES,
  castingClass,
  EMPTY_STATE,
  flag,
  listLevel,
  type Spell,
  type State,
  school,
  spellLevel,
  spellNamed,
  whole,
} from '../../engine/index.ts';
import { createWording, type Wording } from '../../text/index.ts';
import { otherNameOf } from '../../text/names.ts';
import { eachArgument } from '../faults.ts';
import { checkedFlags } from '../flags/checked.ts';
import { columns, indented, type Line, styled } from '../output/lines.ts';
import { rowCells } from '../output/result.ts';
import { CliError, type Session } from '../session.ts';
import { campaignPath } from '../steps/game.ts';

const FILTERS = {
  search: flag,
  class: v.optional(castingClass),
  level: v.optional(spellLevel),
  school: v.optional(school),
  limit: v.optional(whole(1, 10_000)),
};
type Filters = v.InferOutput<v.StrictObjectSchema<typeof FILTERS, undefined>>;

/** A search by name has a long tail of weak matches; a class's list is wanted whole. */
const USUAL_LIMIT = 20;

function cardLines(session: Session, wording: Wording, spell: Spell): Line[] {
  const { title, otherName, rows, note, links } = wording.spellCard(spell);
  const cells = [...rows, ...links.map(({ label, url }) => ({ label, value: url }))].map(rowCells);
  return [
    [styled(title, 'bold'), styled(otherName ? ` (${otherName})` : '', 'dim')],
    ...indented([...columns(cells, session), ...(note?.split('\n') ?? [])]),
    '',
  ];
}

function listLines(session: Session, wording: Wording, spells: readonly Spell[], { class: id }: Filters): Line[] {
  const rules = id === undefined ? undefined : CLASSES[id];
  const rows = spells.map((spell) => {
    const levels = rules ? [listLevel(rules, spell) ?? 0] : Object.values(spell.levels);
    const range = levels.length > 0 ? [...new Set([Math.min(...levels), Math.max(...levels)])].join('–') : '';
    const name = wording.name.spell(spell.id);
    return [name, range, wording.name.school(spell.school), styled(otherNameOf(spell, session.lang) ?? '', 'dim')];
  });
  return columns(rows);
}

function search(session: Session, wording: Wording, query: string, filters: Filters): void {
  const { spell: text } = session.text;
  const found = searchSpells(query, { ...filters, limit: undefined, lang: session.lang });
  const shown = found.slice(0, filters.limit ?? (query ? USUAL_LIMIT : Infinity));
  if (session.json) for (const spell of shown) session.answer({ query, ...spell }, () => []);
  else session.print(listLines(session, wording, shown, filters));
  if (found.length === 0) session.tell(text.none);
  if (found.length > shown.length) session.tell(text.more(found.length - shown.length));
}

async function lookUp(session: Session, wording: Wording, state: State, names: readonly string[]): Promise<void> {
  const { lang, json } = session;
  // `spell boule de feu`, without its quotes. A program always gets one line for each argument.
  const isKnown = (name: string): boolean => catalogue.find(name, lang).kind !== 'unknown';
  const isOneName = !json && !names.every(isKnown) && (isKnown(names.join(' ')) || !names.some(isKnown));
  await eachArgument(session, 'query', isOneName ? [names.join(' ')] : names, (query) => {
    const spell = spellNamed({ state, spells: catalogue, lang: session.nameLanguage }, query, []);
    session.answer({ query, ...spell }, () => cardLines(session, wording, spell));
  });
}

export function define(command: Command, session: Session): void {
  const { help, usage } = session.text;
  const read = checkedFlags(session, command, FILTERS);
  command.argument(`[${help.value.name}...]`).action(async (names: string[]) => {
    const filters = await read();
    const isSearch = Object.keys(filters).length > 0;
    if (!isSearch && names.length === 0) throw new CliError(usage.missing(`<${help.value.name}>`, 'sortilege spell'));
    const hasCampaign = session.options.campaign !== undefined || existsSync(campaignPath(session) ?? '');
    const state = hasCampaign ? (await import('../campaign.ts')).readCampaign(session).state : EMPTY_STATE;
    const wording = createWording(session.lang, catalogue, state);
    if (isSearch) search(session, wording, names.join(' '), filters);
    else await lookUp(session, wording, state, names);
  });
}
