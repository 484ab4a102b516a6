import type { ReactNode } from 'react';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/layout.tsx';
import type { Form } from './form.ts';
import type { Path } from './merge.ts';

interface DraftNoticeProps {
  readonly form: Pick<Form<unknown>, 'restored' | 'conflicts' | 'discard'>;
  /** The label of the field at a path. */
  readonly name?: (path: Path) => string | undefined;
}

/** Says that a form opened on unsaved changes, or that another tab has changed the same thing. */
export function DraftNotice({ form: { restored, conflicts, discard }, name }: DraftNoticeProps): ReactNode {
  const t = useWords().drafts;
  const clash = conflicts.length > 0;
  if (!restored && !clash) return null;
  const names = new Set(conflicts.flatMap((path) => name?.(path) ?? []));
  return (
    <Notice tone={clash ? 'warning' : 'neutral'}>
      <p role="status">{clash ? t.conflict([...names].join(', ')) : t.restored}</p>
      <Button onClick={discard}>{t.discard}</Button>
    </Notice>
  );
}
