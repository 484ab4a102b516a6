import * as v from 'valibot';
import { FEATS } from '../../rules/data/feats.ts';
import { type Sheet, sheet as sheetSchema } from '../../rules/schema/sheet.ts';
import type { SpellSource } from '../../rules/spell/source.ts';
import type { Draft } from '../draft.ts';
import { checkEntries } from '../limits.ts';
import { TEXT } from '../text/index.ts';
import { isRecord } from '../tree.ts';
import { plain, type Report } from '../unread.ts';
import { readArmor } from './armor.ts';
import { giveCasting } from './casting.ts';
import { type DraftCaster, readClasses } from './classes.ts';
import { type Context, within } from './context.ts';
import { derive } from './derived.ts';
import { readFeats } from './feats.ts';
import { reportFeatures } from './features.ts';
import { readItems } from './items.ts';
import { giveOptions } from './options.ts';
import { choiceShownBy, gapsOf, printedDcBonuses } from './save-dcs.ts';

const MOST_BONUSES = 200;

/** Without the fields that say nothing, so that the sheet reads like one that a person wrote. */
function pruned(value: unknown): unknown {
  if (!isRecord(value)) return value === '' ? undefined : value;
  const entries = Object.entries(value).map(([key, field]) => [key, pruned(field)] as const);
  const kept = entries.filter(([, field]) => field !== undefined);
  if (kept.length === 0) return undefined;
  return Array.isArray(value) ? kept.map(([, field]) => field) : Object.fromEntries(kept);
}

function figuresOf(draft: Draft): Omit<Sheet, 'id'> {
  return {
    name: draft.name,
    alignment: plain(draft.alignment ?? '', 100),
    deity: plain(draft.deity ?? '', 100),
    undead: draft.undead || undefined,
    abilities: draft.abilities,
    hitDice: within(draft.hitDice, 1, 200),
    skills: draft.skills,
    saves: draft.saves,
    spellResistance: within(draft.spellResistance, 1, 200),
  };
}

function giveSpellsAndFeats(sheet: Sheet, casters: readonly DraftCaster[], context: Context): void {
  const { feats, unchosen } = readFeats(casters, context);
  sheet.feats = feats;
  for (const caster of casters) {
    if (!caster.list) continue;
    const found = giveCasting(sheet, caster, caster.list, context);
    let gaps = gapsOf(found, derive(sheet, caster.entry));
    // Spell Focus comes before its greater form.
    for (const feat of unchosen.toSorted((a, b) => a.length - b.length)) {
      const choice = choiceShownBy(gaps, feat);
      if (!choice || sheet.feats.includes(`${feat}:${choice}`)) continue;
      sheet.feats = [...sheet.feats, `${feat}:${choice}`];
      unchosen.splice(unchosen.indexOf(feat), 1);
      gaps = gapsOf(found, derive(sheet, caster.entry));
    }
    const bonuses = printedDcBonuses(gaps, caster.entry.class, TEXT[context.draft.lang].printedDc);
    sheet.bonuses = [...(sheet.bonuses ?? []), ...bonuses].slice(0, MOST_BONUSES);
  }
  for (const feat of unchosen) context.report('feat-choice', FEATS[feat]?.name[context.draft.lang] ?? feat);
}

function sheetOf(id: string, context: Context): Sheet | undefined {
  const { draft } = context;
  const { casters, others } = readClasses(context);
  const sheet: Sheet = { id, ...figuresOf(draft), classes: [...casters.map(({ entry }) => entry), ...others] };
  giveOptions(casters, context);
  giveSpellsAndFeats(sheet, casters, context);
  reportFeatures(context);
  const items = readItems(context);
  const casts = casters.some(({ entry }) => derive(sheet, entry).caster.maxSpellLevel >= 0);
  if (!casts && !(draft.spellLikesSuffice && items.some((item) => item.kind === 'spell-like'))) return undefined;
  return { ...sheet, ...readArmor(context), items };
}

/** The sheet of a caster. For anyone else, one report says why there is none. */
export function buildSheet(draft: Draft, id: string, spells: SpellSource, report: Report): Sheet | undefined {
  const lists = [draft.classes, draft.options, draft.feats, draft.features, draft.spellLikes, draft.gear, draft.lists];
  checkEntries([...lists, draft.book?.spells ?? [], ...draft.lists.map((list) => list.spells)].flat().length);
  const reports: Parameters<Report>[] = draft.unread.map(({ code, text }) => [code, text]);
  const sheet = sheetOf(id, { draft, spells, report: (...entry) => reports.push(entry) });
  if (!sheet) {
    const list = reports.find(([code]) => code === 'spell-list');
    report(...(list ?? ['not-a-caster', draft.name]));
    return undefined;
  }
  const result = v.safeParse(sheetSchema, pruned(sheet));
  if (!result.success) {
    const [issue] = result.issues;
    report('invalid-creature', `${v.getDotPath(issue)} (${issue.received})`);
    return undefined;
  }
  for (const entry of reports) report(...entry);
  return result.output;
}
