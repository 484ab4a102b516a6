import { describe, expect, test } from 'vitest';
import { readRow } from '../../src/catalogue/row.ts';
import { buildCatalogue } from '../../tools/catalogue/build.ts';
import { join } from '../../tools/catalogue/join.ts';
import { Report } from '../../tools/catalogue/report.ts';
import { readFoundrySpell } from '../../tools/catalogue/sources/foundry.ts';
import { readSpellLine } from '../../tools/catalogue/sources/pfdata.ts';
import { readOptionEntry } from '../../tools/catalogue/sources/pfdata-options.ts';
import { readWikiPage } from '../../tools/catalogue/sources/wiki.ts';
import { vote } from '../../tools/catalogue/vote.ts';
import { writeRow } from '../../tools/catalogue/write.ts';

// One invented spell, in the format of each source.
const FACTS = {
  school: 'conjuration',
  subschools: ['creation'],
  descriptors: ['fire'],
  levels: { sorcerer: 2, witch: 3, wizard: 2 },
  components: { verbal: true, somatic: true, material: true, materialGp: 1500, divineFocus: 'material' },
  castingTime: { kind: 'long', rounds: 100 },
  range: { kind: 'feet', feet: 30 },
  aim: { kind: 'area', shape: 'burst', feet: 20 },
  duration: { kind: 'timed', rounds: { gain: 100 }, dismissible: true },
  save: { kind: 'half', save: 'reflex' },
  resistance: 'yes',
};

const pfdata = readSpellLine(
  'Greater Ember',
  '::spell{source="Some Book/12" conjuration creation fire sor=2 wit=3 wiz=2 ctM=10 cV cS cMDFp="a ruby worth 1,500 gp" rFt=30 area="20-ft.-radius burst" durD durML=10 reflHalf srY}',
);

const foundry = readFoundrySpell({
  name: 'Ember, Greater',
  type: 'spell',
  system: {
    school: 'con',
    subschool: { value: ['creation'] },
    descriptors: { value: ['fire'] },
    learnedAt: { class: { sorcerer: 2, witch: 3, wizard: 2 } },
    components: { verbal: true, somatic: true, material: true, divineFocus: 2 },
    materials: { value: 'a ruby worth 1,500 gp' },
    actions: [
      {
        activation: { type: 'minute', cost: 10 },
        range: { units: 'ft', value: '30' },
        area: '20-ft.-radius burst',
        duration: { units: 'minute', value: '10 * @cl', dismiss: true },
        save: { description: 'Reflex half' },
      },
    ],
  },
});

const wiki = readWikiPage(`---
Name: Pathfinder-RPG.Braise dor
Title: Braise d’or
---
'''École''' [[Invocation]] ([[branche création|création]]) <nowiki>[</nowiki>[[registre|feu]]<nowiki>]</nowiki> ; '''Niveau''' [[Ensorceleur|Ens]]/[[Magicien|Mag]] 2 [[Sorcière|Sor]] 3<br/>
'''Temps d’incantation''' 10 minutes
'''Composantes''' [[composantes|V, G, M/FD]] (un rubis de 1 500 po)
'''Portée''' 9 m (6 {s:c})
'''Zone d'effet''' [rayonnement] de 6 m (4 {s:c}) de rayon
'''Durée''' 10 minutes/[[niveau]] (T)
'''Jet de sauvegarde''' [[Réflexes]], 1/2 dégâts ; '''Résistance '''à la magie oui
<hr>
'''École''' [[Illusion]] ; '''Niveau''' [[Barde|Bard]] 1`);

test.each(Object.entries({ pfdata, foundry, wiki }))('%s is read into the common shape', (_, reading) => {
  expect(reading).toMatchObject(FACTS);
  expect(reading.levels).toEqual(FACTS.levels);
});

describe('the vote', () => {
  const touch = { ...pfdata, range: { kind: 'touch' } };

  test('two sources outvote the third', () => {
    const { facts, disputes } = vote({ pfdata: touch, foundry, wiki });
    expect(facts.range).toEqual(FACTS.range);
    expect(disputes).toMatchObject([{ question: 'range', tied: false }]);
  });

  test('a tie goes to pfdata, and is reported', () => {
    const { facts, disputes } = vote({ pfdata: touch, foundry, wiki: { ...wiki, range: undefined } });
    expect(facts.range).toEqual({ kind: 'touch' });
    expect(disputes).toMatchObject([{ question: 'range', tied: true }]);
  });

  test('a class that one source adds is kept in a tie, but not against two', () => {
    const generous = { ...foundry, levels: { ...foundry.levels, bard: 2 } };
    expect(vote({ pfdata, foundry: generous }).facts.levels).toMatchObject({ bard: 2, skald: 2 });
    expect(vote({ pfdata, foundry: generous, wiki }).facts.levels).toEqual({ ...FACTS.levels, arcanist: 2 });
  });

  test('a figure that no source gives is left to the description', () => {
    expect(vote({ pfdata: { ...pfdata, duration: undefined } }).facts.duration).toEqual({ kind: 'see-description' });
  });
});

describe('joining the sources', () => {
  const corrections = { spellings: {}, frenchPages: {}, wrongFrenchNames: [] };
  const sources = {
    pfdata: [pfdata],
    foundry: [foundry],
    wiki: [wiki],
    translations: [{ en: 'Ember, Greater', fr: "Braise d'or" }],
  };

  test('an inverted name and a translation lead to the same spell', () => {
    expect(join(sources, corrections, new Report())).toMatchObject([{ id: 'greater-ember', pfdata, foundry, wiki }]);
  });

  test('a French page of another school is reported, not joined', () => {
    const report = new Report();
    const [dossier] = join({ ...sources, wiki: [{ ...wiki, school: 'illusion' }] }, corrections, report);
    expect([dossier?.wiki, dossier?.frenchNames]).toEqual([undefined, []]);
    expect(report.toMarkdown()).toContain('French page "Braise dor"');
  });

  test('a correction that names no page stops the import', () => {
    const stale = { ...corrections, frenchPages: { Cendre: 'greater-ember' } };
    expect(() => join(sources, stale, new Report())).toThrow('no French page "Cendre"');
  });
});

test('a subdomain keeps the spells that it does not replace', () => {
  const lines = [
    '::spelllist[Domain Spells]{all="one~two|fire only~three"}',
    '::h3[Soot Subdomain]{jl}',
    '::spelllist[Replacement Domain Spells]{from=domain l3="other"}',
  ];
  expect(readOptionEntry('domain', 'Ember', lines)[1]).toEqual({
    kind: 'domain',
    name: 'Soot',
    parent: 'Ember',
    spells: [['one'], ['two'], ['other']],
  });
});

test('a row gives back the spell that was written', () => {
  const spell = {
    ...FACTS,
    id: 'ember',
    name: { en: 'Ember', fr: 'Braise' },
    domains: { fire: 2 },
    grants: { bloodline: { efreeti: 2, arcane: 3 } },
    source: 'Some Book',
  };
  const row = writeRow({ ...spell, pages: { en: 'Ember' }, aliases: { en: [], fr: [] } });
  expect(readRow('ember', row)).toEqual({
    ...spell,
    links: { en: 'https://aonprd.com/SpellDisplay.aspx?ItemName=Ember' },
  });
});

test('a folder without the archives is refused by name', () => {
  expect(() => buildCatalogue('no-such-folder')).toThrow(/en-pfdata1e\.tar\.gz/);
});
