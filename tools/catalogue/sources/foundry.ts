/** Foundry VTT's compendium: one YAML file a spell, with default values left out. */
import { load } from 'js-yaml';
import { toId } from '../../../src/engine/fold.ts';
import { DESCRIPTORS, SCHOOLS, type School } from '../../../src/engine/vocabulary.ts';
import { type Archive, filesMatching } from '../archive.ts';
import { type Reading, readStatBlock, SUBSCHOOLS } from '../reading.ts';

interface Measure {
  readonly units?: string;
  readonly value?: string | number;
  readonly dismiss?: boolean;
}

interface Action {
  readonly activation?: { readonly type: string; readonly cost?: number };
  readonly range?: Measure;
  readonly duration?: Measure;
  readonly target?: { readonly value?: string };
  readonly area?: string;
  readonly effect?: string;
  readonly save?: { readonly description?: string; readonly harmless?: boolean };
}

type Levels = Readonly<Record<string, number>>;

export interface FoundrySpell {
  readonly name: string;
  readonly type: string;
  readonly system: {
    readonly school: string;
    readonly subschool?: { readonly value?: readonly string[]; readonly custom?: readonly string[] };
    readonly descriptors?: { readonly value?: readonly string[] };
    readonly learnedAt?: Readonly<Partial<Record<'class' | 'domain' | 'subDomain' | 'bloodline', Levels>>>;
    readonly components: Readonly<Partial<Record<'verbal' | 'somatic' | 'material' | 'focus', boolean>>> & {
      readonly divineFocus?: 1 | 2 | 3;
      readonly value?: string;
    };
    readonly materials?: { readonly value?: string; readonly focus?: string };
    readonly actions: readonly Action[];
    readonly sr?: boolean;
  };
}

const UNITS: Readonly<Record<string, string>> = {
  inst: 'instantaneous',
  perm: 'permanent',
  seeText: 'see text',
  mi: 'miles',
};

function printMeasure({ units, value = '', dismiss }: Measure = {}): string | undefined {
  if (!units) return undefined;
  const unit = UNITS[units] ?? units;
  const [, times = 1, perLevel] = /^(?:(\d+) \* )?(@cl)$/.exec(String(value)) ?? [];
  const every = /^floor\(@cl \/ (\d+)\)$/.exec(String(value))?.[1];
  let text = units === 'spec' ? String(value) : `${value} ${unit}`;
  if (perLevel) text = `${times} ${unit}/level`;
  if (every) text = `1 ${unit}/${every} levels`;
  return dismiss ? `${text} (D)` : text;
}

function printCastingTime({ type, cost = 1 }: NonNullable<Action['activation']>): string {
  if (type === 'full') return cost === 1 ? '1 full-round action' : `${cost} rounds`;
  return ['standard', 'swift', 'immediate'].includes(type) ? `1 ${type} action` : `${cost} ${type}`;
}

function printComponents({ components, materials }: FoundrySpell['system']): string {
  const { value, verbal, somatic, material, focus, divineFocus } = components;
  const words = [
    verbal && 'V',
    somatic && 'S',
    (material || divineFocus === 2) && `M${divineFocus === 2 ? '/DF' : ''} (${materials?.value ?? ''})`,
    (focus || divineFocus === 3) && `F${divineFocus === 3 ? '/DF' : ''} (${materials?.focus ?? ''})`,
    divineFocus === 1 && 'DF',
  ];
  return value ?? words.filter(Boolean).join(', ');
}

export function readFoundrySpell({ name, system }: FoundrySpell): Reading {
  const [action = {}] = system.actions;
  const school: School | undefined =
    system.school === 'trs' ? 'transmutation' : SCHOOLS.find((id) => id.startsWith(system.school));
  const subschools = [system.subschool?.value, system.subschool?.custom].flat().join();
  const descriptors = system.descriptors?.value?.map((word) => word.toLowerCase()) ?? [];
  const classes = Object.entries(system.learnedAt?.class ?? {});
  return {
    name,
    school,
    subschools: SUBSCHOOLS.filter((word) => subschools.includes(word)),
    descriptors: DESCRIPTORS.filter((word) => descriptors.includes(word.replace('-', ''))),
    levels: Object.fromEntries(
      classes.map(([id, level]) => [id === 'summonerUnchained' ? 'unchained-summoner' : toId(id), level]),
    ),
    ...readStatBlock({
      components: printComponents(system),
      castingTime: action.activation && printCastingTime(action.activation),
      range: printMeasure(action.range),
      target: action.target?.value,
      area: action.area,
      effect: action.effect,
      duration: printMeasure(action.duration),
      save: action.save?.description,
      resistance: system.sr === false ? 'no' : 'yes',
    }),
    ...harmless(action),
  };
}

/** "(harmless)" is cut out of the save's text and kept as a flag. */
function harmless({ save }: Action): Pick<Reading, 'save'> {
  const read = readStatBlock({ save: save?.description }).save;
  return read && read.kind !== 'none' && save?.harmless ? { save: { ...read, harmless: true } } : {};
}

export function foundrySpells(archive: Archive): FoundrySpell[] {
  return filesMatching(archive, /^packs\/spells\/.*\.yaml$/)
    .map((text) => load(text) as FoundrySpell)
    .filter((record) => record.type === 'spell');
}
