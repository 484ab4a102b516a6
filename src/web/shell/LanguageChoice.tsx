import type { ReactNode } from 'react';
import type { Language } from '../../engine/index.ts';
import { capital } from '../../text/intl.ts';
import { Choice } from '../ui/chips.tsx';
import { toast } from '../ui/Toast.tsx';
import { changeSettings, LANGUAGES, useLang } from './settings.ts';
import { loadWords, useWords } from './words.ts';

const ownName = (lang: Language): string => capital(new Intl.DisplayNames(lang, { type: 'language' }).of(lang) ?? lang);

export function LanguageChoice({ hideLabel }: { readonly hideLabel?: boolean }): ReactNode {
  const { shell, game } = useWords();
  return (
    <Choice<Language>
      label={shell.language}
      hideLabel={hideLabel}
      options={LANGUAGES.map((lang) => ({ value: lang, label: ownName(lang) }))}
      value={useLang()}
      onChange={(lang) =>
        loadWords(lang).then(
          () => changeSettings({ lang }),
          (error) => toast(`${game.unexpected} (${error})`),
        )
      }
    />
  );
}
