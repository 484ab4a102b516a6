import fontLicence from '@fontsource/alegreya/LICENSE?raw';
import type { ReactNode } from 'react';
import notice from '../../../data/NOTICE.md?raw';
import gameLicence from '../../../data/OGL.txt?raw';
import codeLicence from '../../../LICENSE?raw';
import { useWords } from '../shell/words.ts';
import { Icon } from '../ui/Icon.tsx';
import { Disclosure } from '../ui/layout.tsx';

/** The notices are in Markdown: headings, paragraphs and one table, whose rows read well enough as sentences. */
function NoticeBlock({ block }: { readonly block: string }): ReactNode {
  const text = block.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1').replaceAll('`', '');
  if (text.startsWith('#')) return <h3>{text.replace(/^#+ /, '')}</h3>;
  if (!text.startsWith('|')) return <p>{text}</p>;
  const rows = text.split('\n').slice(2);
  return rows.map((row) => <p key={row}>{row.split('|').slice(1, -1).join('·')}</p>);
}

export default function Credits(): ReactNode {
  const t = useWords().more;
  const licences = [
    [t.gameLicence, gameLicence],
    [t.codeLicence, codeLicence],
    [t.fontLicence, fontLicence],
  ] as const;
  return (
    <>
      <p>{t.houseRule}</p>
      <a className="button" href="https://www.pathfinder-fr.org" target="_blank" rel="noreferrer">
        <Icon name="link" />
        pathfinder-fr.org
      </a>
      <div className="stack small" lang="en">
        {notice
          .trim()
          .split(/(?:\r?\n){2}/)
          .map((block) => (
            <NoticeBlock key={block} block={block} />
          ))}
      </div>
      <p className="small">{t.font}</p>
      <div>
        {licences.map(([title, text]) => (
          <Disclosure key={title} title={title}>
            <p className="prose small" lang="en">
              {text}
            </p>
          </Disclosure>
        ))}
      </div>
      <a className="button" href="licences/libraries.txt" target="_blank" rel="noreferrer">
        <Icon name="link" />
        {t.libraries}
      </a>
    </>
  );
}
