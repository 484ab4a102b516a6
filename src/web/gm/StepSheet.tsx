import type { ReactNode } from 'react';
import { DraftNotice } from '../drafts/DraftNotice.tsx';
import type { Form } from '../drafts/form.ts';
import { type Play, type PlayOptions, usePlay } from '../game/play.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';

interface StepSheetProps {
  readonly title: string;
  readonly subtitle?: string;
  /** The button's words. */
  readonly action: string;
  /** None while the form is incomplete. */
  readonly step: Parameters<Play>[0] | undefined;
  /** Its draft, which ends when the step is stored. */
  readonly form?: Form<unknown>;
  readonly options?: PlayOptions;
  /** Before the button. */
  readonly footer?: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A form that plays one step, and closes once it is stored. */
export function StepSheet({ action, step, form, options, footer, children, ...sheet }: StepSheetProps): ReactNode {
  const play = usePlay();
  const submit = async (): Promise<void> => {
    if (!step || !(await play(step, options))) return;
    form?.discard();
    sheet.onClose();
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
    >
      {form && <DraftNotice form={form} />}
      {children}
    </Sheet>
  );
}
