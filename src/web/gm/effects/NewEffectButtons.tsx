import { type ReactNode, useState } from 'react';
import { later } from '../../shell/later.tsx';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';

const ReceiveSheet = later(() => import('./ReceiveSheet.tsx'));
const OwnEffectSheet = later(() => import('./OwnEffectSheet.tsx'));

/** `mine` words it for a player's own character. */
export function NewEffectButtons({ who, mine }: { readonly who?: string; readonly mine?: boolean }): ReactNode {
  const t = useWords().effects;
  const [open, setOpen] = useState<'receive' | 'own'>();
  const close = (): void => setOpen(undefined);
  return (
    <div className="gm-buttons">
      <Button icon="spark" onClick={() => setOpen('receive')}>
        {mine ? t.castOnMe : t.receive}
      </Button>
      <Button icon="plus" onClick={() => setOpen('own')}>
        {t.ownEffect}
      </Button>

      {open === 'receive' && <ReceiveSheet who={who} onClose={close} />}
      {open === 'own' && <OwnEffectSheet who={who} onClose={close} />}
    </div>
  );
}
