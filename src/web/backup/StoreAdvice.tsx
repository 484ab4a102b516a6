import type { ReactNode } from 'react';
import { useWords } from '../shell/words.ts';
import { Disclosure, Lines, Notice } from '../ui/layout.tsx';
import { appleStore } from './risk.ts';

export const store = appleStore({
  userAgent: navigator.userAgent,
  maxTouchPoints: navigator.maxTouchPoints,
  installed: (navigator as { standalone?: boolean }).standalone || matchMedia('(display-mode: standalone)').matches,
});

/** The kind of tab whose store lasts seven days, if this is one. */
export const tab = store === 'installed' ? undefined : store;

/** Before there is a campaign to lose. A `link` always opens in the browser, never in the installed app. */
export function InstallFirst({ link = false }: { readonly link?: boolean }): ReactNode {
  const t = useWords().backup;
  if (store === 'installed') return <p className="hint">{t.bringOver}</p>;
  if (!tab) return null;
  return (
    <Notice tone="warning">
      <h2>{t.installFirst}</h2>
      <p>{t.sevenDays}</p>
      <p>{t.install[tab]}</p>
      {link && <p>{t.pasteLink}</p>}
    </Notice>
  );
}

export function CarryAcross(): ReactNode {
  const t = useWords().backup;
  if (!tab) return null;
  return (
    <Disclosure title={t.keepForGood}>
      <Lines
        lines={[t.ownStore, ...[t.saveFile, t.install[tab], t.importFile].map((step, n) => `${n + 1}. ${step}`)]}
      />
    </Disclosure>
  );
}
