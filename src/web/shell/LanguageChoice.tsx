import type { ReactNode } from 'react';
import type { Language } from '../../engine/index.ts';
import { errorText } from '../game/errors.ts';
import { Choice } from '../ui/chips.tsx';
import { toast } from '../ui/Toast.tsx';
import { useMessages } from './messages.ts';
import { changeSettings, useLang } from './settings.ts';
import { speak } from './voices.ts';
import { shellMessages } from './words.ts';

export function LanguageChoice({ hideLabel }: { readonly hideLabel?: boolean }): ReactNode {
  return (
    <Choice<Language>
      label={useMessages(shellMessages).language}
      hideLabel={hideLabel}
      options={[
        { value: 'fr', label: 'Français' },
        { value: 'en', label: 'English' },
      ]}
      value={useLang()}
      onChange={(lang) =>
        speak(lang).then(
          () => changeSettings({ lang }),
          (error) => toast(errorText(error, lang)),
        )
      }
    />
  );
}
