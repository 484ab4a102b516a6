import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { IMPORT_LIMITS, ImportError, importErrorText, unreadText } from '../../src/import/index.ts';
import { foundryActor, heroLabXml } from './files.ts';
import { block, EVOKER, PRETRESSE, problemOf, read, sheetOf } from './samples.ts';

const portfolio = (bytes) => zipSync({ 'statblocks_xml/1_A.xml': bytes }, { level: 1 });

describe('input that cannot be imported', () => {
  it.each([
    ['nothing', ' \n', 'empty'],
    ['prose', 'Dear diary, the wizard cast spells all day.', 'unknown-format'],
    ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0xff), 'unknown-format'],
    ['a PDF', strToU8('%PDF-1.7'), 'pdf'],
    ['Latin-1 text', Buffer.from(PRETRESSE, 'latin1'), 'not-utf8'],
    ['an unknown encoding', strToU8(heroLabXml({}, 'runic')), 'unknown-encoding'],
    ['other JSON', '{"name": "package"}', 'other-kind'],
    ['other XML', '<svg/>', 'other-kind'],
    ['another ZIP', zipSync({ 'a.txt': strToU8('a') }), 'other-kind'],
    ['JSON cut short', foundryActor().slice(0, -20), 'damaged'],
    ['XML cut short', heroLabXml().replace('</public></document>', ''), 'damaged'],
    ['a ZIP cut short', portfolio(strToU8(heroLabXml())).slice(0, 200), 'damaged'],
    [
      'a portfolio of choices',
      '<document signature="Hero Lab Portfolio"><portfolio/></document>',
      'portfolio-without-figures',
    ],
    [
      'an entity',
      heroLabXml({ name: '&x;' }).replace('\n', '<!DOCTYPE d [<!ENTITY x SYSTEM "x.txt">]>'),
      'xml-entities',
    ],
    ['a title with no figures', 'Guard CR 1\nXP 400', 'unknown-format'],
    ['too much text', 'a'.repeat(IMPORT_LIMITS.textBytes + 1), 'too-large'],
    ['a ZIP bomb', portfolio(new Uint8Array(IMPORT_LIMITS.textBytes + 1)), 'unpacks-too-large'],
    ['deep JSON', '['.repeat(100_000), 'too-deep'],
    ['deep XML', `<document>${'<a>'.repeat(100_000)}`, 'too-deep'],
    ['endless JSON', `[${'{},'.repeat(IMPORT_LIMITS.parts + 1)}{}]`, 'too-many-parts'],
    ['endless XML', `<document>${'<a/>'.repeat(IMPORT_LIMITS.parts)}</document>`, 'too-many-parts'],
    ['a score that no sheet holds', EVOKER.replace('Int 18', 'Int 999'), 'unusable'],
    ['an endless block', EVOKER + 'word '.repeat(30_000), 'block-too-long'],
    ['an endless list', block({ spells: `Spells Known (CL 1st)\n1st—${'a, '.repeat(6000)}` }), 'too-many-entries'],
  ])('%s', (_, input, code) => {
    const problem = problemOf(input);
    expect(problem?.code).toBe(code);
    const [en, fr] = ['en', 'fr'].map((lang) => importErrorText(new ImportError(problem), lang));
    expect(fr).not.toBe(en);
    expect(en + fr).not.toContain('undefined');
  });
});

describe('odd input that still gives a creature', () => {
  it('keeps terminal codes out of names and messages', () => {
    const { creatures, unread } = read(
      heroLabXml({ name: 'A&#27;[2J&#155;', more: '<feats><feat name="B&#155;0m"/></feats>' }),
    );
    expect(creatures[0].name + unreadText(unread[0], 'fr')).not.toMatch(/\p{Cc}/u);
  });

  it('takes “constructor” as any other word', () => {
    const spells = 'Wizard Spells Prepared (CL 1st)\n1st—constructor, sleep\nDomains constructor';
    const { creatures, unread } = read(
      block({ name: 'constructor', classes: 'constructor 2/wizard 1', spells, feats: '__proto__' }),
    );
    expect(creatures).toMatchObject([{ id: 'constructor', classes: [{ prepared: [{ spell: 'sleep' }] }] }]);
    expect(unread.map(({ code }) => code).sort()).toEqual(['class', 'feats', 'option', 'spell']);
  });

  it('ignores a save DC that cannot be one', () => {
    expect(sheetOf(EVOKER.replace('DC 18', 'DC 9999')).classes[0].prepared[0].spell).toBe('fireball');
  });

  it('reports an endless entry in a few words', () => {
    const { unread } = read(EVOKER.replace('mage armor', 'et '.repeat(30_000)));
    expect(unread.find(({ code }) => code === 'spell').text.length).toBeLessThanOrEqual(600);
  });

  it('assumes a score when the paste stops before the statistics', () => {
    const { creatures, unread } = read(EVOKER.slice(0, EVOKER.indexOf('TACTICS')));
    // Concentration +9 at CL 5 is a modifier of +4.
    expect(creatures[0].abilities).toEqual({ int: 18 });
    expect(unread.map(({ code }) => code)).toContain('abilities');
  });

  it('prepares no more copies than a sheet can hold, and says so', () => {
    const text = EVOKER.replace('magic missile (2)', 'magic missile (999)');
    expect(sheetOf(text).classes[0].printedDifference.slots).toEqual([0, 20]);
    expect(read(text).unread.map(({ code }) => code)).toContain('not-prepared');
  });
});
