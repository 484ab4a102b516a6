import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useGame } from '../../game/game.ts';
import { useMessages } from '../../shell/messages.ts';
import { announce } from '../../ui/announce.ts';
import { TextField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Loading } from '../../ui/layout.tsx';
import { Arrivals } from './Arrivals.tsx';
import { transferMessages } from './messages.ts';
import { NOTHING_READ, type Reading, readLink, readSource } from './reading.ts';

const TYPING_PAUSE_MS = 250;

function joined(readings: readonly Reading[]): Reading {
  return {
    found: readings.flatMap(({ found }) => found),
    unread: readings.flatMap(({ unread }) => unread),
    problems: [...new Set(readings.flatMap(({ problems }) => problems))],
  };
}

/** The whole window takes files, since one dropped beside a target would replace the app. */
function useDroppedFiles(onFiles: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') take([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);
  return over;
}

export function ImportPage(): ReactNode {
  const t = useMessages(transferMessages);
  const { spells, w } = useGame();
  const { lang } = w;
  const [text, setText] = useState('');
  const [pasted, setPasted] = useState(NOTHING_READ);
  const [files, setFiles] = useState<ReadonlyMap<string, Reading>>(new Map());

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const reading = text.trim() ? await readSource(text, lang, spells) : NOTHING_READ;
      if (wanted) setPasted(reading);
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, lang, spells]);

  const readFiles = async (chosen: readonly File[]): Promise<void> => {
    for (const file of chosen) {
      const read = await readSource(file, lang, spells);
      const named = { ...read, problems: read.problems.map((problem) => w.labelled(file.name, problem)) };
      setFiles((before) => new Map([...before, [`${file.name} ${file.size}`, named]]));
    }
  };
  const over = useDroppedFiles(readFiles);
  const reading = joined([pasted, ...files.values()]);
  const found = reading.found.length > 0 && t.found(reading.found.length);
  useEffect(() => {
    if (found) announce(found);
  }, [found]);

  return (
    <>
      <h2>{t.importTitle}</h2>
      <div className="character-import">
        <div className={`panel stack character-drop ${over ? 'over' : ''}`}>
          <TextField label={t.paste} rows={5} value={text} onChange={setText} />
          <label className="button">
            <Icon name="folder" />
            {t.chooseFiles}
            <input
              type="file"
              multiple
              className="visually-hidden"
              onChange={({ target }) => {
                readFiles([...(target.files ?? [])]);
                target.value = '';
              }}
            />
          </label>
          <p className="hint">{t.formats}</p>
        </div>
        <div className="stack">
          <Arrivals reading={reading} />
        </div>
      </div>
    </>
  );
}

/** Where a shared link leads. */
export function ReceivePage({ data }: { readonly data: string }): ReactNode {
  const t = useMessages(transferMessages);
  const { spells, w } = useGame();
  const [reading, setReading] = useState<Reading>();
  useEffect(() => {
    readLink(data, w.lang, spells).then(setReading);
  }, [data, w.lang, spells]);
  return (
    <div className="stack character-receive">
      <h2>{t.receiveTitle}</h2>
      {reading ? <Arrivals reading={reading} /> : <Loading />}
    </div>
  );
}
