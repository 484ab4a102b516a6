import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { useDraft } from '../../drafts/draft.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { announce } from '../../ui/announce.ts';
import { TextField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { ImportList } from './ImportList.tsx';
import { joined, NOTHING_READ, type Reading, readLink, readSource } from './reading.ts';

const TYPING_PAUSE_MS = 250;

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
  const t = useWords().transfer;
  const { spells, w } = useGame();
  const { lang } = w;
  const [text = '', setText] = useDraft<string>('import/text');
  const [pasted, setPasted] = useState(NOTHING_READ);
  const [files = {}, setFiles] = useDraft<Record<string, Reading>>('import/files');
  // Reading takes time, and more files may be dropped meanwhile.
  const latestFiles = useRef(files);
  useEffect(() => {
    latestFiles.current = files;
  });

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
    const added: Record<string, Reading> = {};
    for (const file of chosen) {
      const read = await readSource(file, lang, spells);
      const problems = read.problems.map((problem) => w.labelled(file.name, problem));
      added[`${file.name} ${file.size}`] = { ...read, problems };
    }
    setFiles({ ...latestFiles.current, ...added });
  };
  const discard = (): void => {
    setText(undefined);
    setFiles(undefined);
  };
  const over = useDroppedFiles(readFiles);
  const reading = joined([pasted, ...Object.values(files)]);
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
          <ImportList reading={reading} draftName="import/choices" onDone={discard} />
        </div>
      </div>
    </>
  );
}

/** Where a shared link leads. */
export function ReceivePage({ data }: { readonly data: string }): ReactNode {
  const t = useWords().transfer;
  const { spells, w } = useGame();
  const reading = useMemo(() => readLink(data, w.lang, spells), [data, w.lang, spells]);
  return (
    <div className="stack character-receive">
      <h2>{t.receiveTitle}</h2>
      <ImportList reading={reading} draftName={`receive/${data}`} />
    </div>
  );
}
