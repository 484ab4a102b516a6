import type { ReactNode } from 'react';
import { errorText } from '../game/errors.ts';
import { useLang } from './settings.ts';

export default function ErrorText({ error }: { readonly error: unknown }): ReactNode {
  return <p role="alert">{errorText(error, useLang())}</p>;
}
