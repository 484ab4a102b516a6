import { type ReactNode, useState } from 'react';
import type { StepInput } from '../../rules/schema/steps.ts';
import { type PlayOptions, usePlay } from '../game/play.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';

interface StepSheetProps {
  readonly title: string;
  readonly subtitle?: string;
  /** The button's words. */
  readonly action: string;
  /** None while the form is incomplete. */
  readonly step: StepInput | readonly StepInput[] | undefined;
  readonly options?: PlayOptions;
  /** Before the button. */
  readonly footer?: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A form that plays one step, and closes once it is stored. */
export function StepSheet({ action, step, options, footer, ...sheet }: StepSheetProps): ReactNode {
  const play = usePlay();
  const [busy, setBusy] = useState(false);
  const submit = async (): Promise<void> => {
    if (!step || busy) return;
    setBusy(true);
    if (await play(step, options)) sheet.onClose();
    else setBusy(false);
  };
  return (
    <Sheet
      {...sheet}
      onSubmit={submit}
      footer={
        <>
          {footer}
          <Button type="submit" variant="primary" disabled={!step}>
            {action}
          </Button>
        </>
      }
    />
  );
}
