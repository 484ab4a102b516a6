import { type ReactNode, useState } from 'react';
import { errorText } from '../game/errors.ts';
import { useLang } from '../shell/settings.ts';
import { Notice } from '../ui/layout.tsx';

interface Task {
  readonly busy: boolean;
  /** Why it last failed, ready to be shown. */
  readonly failure: ReactNode;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Work on the store, which takes time and may fail. */
export function useTask(): Task {
  const lang = useLang();
  const [status, setStatus] = useState<{ busy?: boolean; error?: unknown }>({});
  return {
    busy: status.busy ?? false,
    failure: 'error' in status && (
      <Notice tone="bad">
        <p role="alert">{errorText(status.error, lang)}</p>
      </Notice>
    ),
    async run(work) {
      if (status.busy) return;
      setStatus({ busy: true });
      await work().then(
        () => setStatus({}),
        (error) => setStatus({ error }),
      );
    },
  };
}
