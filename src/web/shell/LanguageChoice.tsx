import type { ReactNode } from 'react';
import type { Language } from '../../rules/vocabulary.ts';
import { Choice } from '../ui/chips.tsx';
import { useMessages } from './messages.ts';
import { changeSettings, useLang } from './settings.ts';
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
      onChange={(lang) => changeSettings({ lang })}
    />
  );
}
