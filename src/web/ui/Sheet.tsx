import { type ReactNode, useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { trackSheet } from '../shell/history.ts';
import { useWords } from '../shell/words.ts';
import { Button, IconButton } from './Button.tsx';
import { focusWhenReady } from './double-taps.ts';
import { clearToast } from './Toast.tsx';

interface SheetProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  /** Beside the close button. */
  readonly actions?: ReactNode;
  /** Stays in view under the body. */
  readonly footer?: ReactNode;
  /** `tall` keeps its height whatever it holds, for a list that is searched. */
  readonly size?: 'fit' | 'tall' | 'wide';
  /** A stray tap outside leaves it open: closing it would give up what has been entered. */
  readonly staysOpen?: boolean;
  readonly onClose: () => void;
  /** Makes the sheet a form, which Enter or a `type="submit"` button sends. */
  readonly onSubmit?: () => void;
  /** The label of a last button in the footer, which sends the form. */
  readonly submit?: string;
  readonly disabled?: boolean;
  readonly children: ReactNode;
}

/** What opened a sheet that has just gone. A sheet that takes its place inherits it. */
let focusDue: HTMLElement | null | undefined;

/** As `dialog.close()` would, but without styling the whole page again between one sheet and the next. */
function giveFocusBack(opener: HTMLElement | null): void {
  focusDue ??= opener;
  queueMicrotask(() => {
    focusDue?.focus({ preventScroll: true });
    focusDue = undefined;
  });
}

/** A modal dialog, open for as long as it is rendered. An element with `data-autofocus` takes the focus. */
export function Sheet(props: SheetProps): ReactNode {
  const { title, subtitle, actions, footer, size = 'fit', staysOpen, onClose, onSubmit, submit, children } = props;
  const t = useWords().ui;
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  const close = useEffectEvent(onClose);

  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    // It would cover the title.
    clearToast();
    const opener = focusDue ?? (document.activeElement as HTMLElement | null);
    focusDue = undefined;
    element.showModal();
    const first = element.querySelector<HTMLElement>('[data-autofocus]');
    if (first) focusWhenReady(first, element.querySelector('h2') as HTMLElement);
    const forget = trackSheet({ element, close: () => close() });
    return () => {
      giveFocusBack(opener);
      forget();
    };
  }, []);

  const Frame = onSubmit ? 'form' : 'div';
  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      className={`sheet ${size}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      // A browser may shut it without asking first.
      onClose={(event) => event.target === dialog.current && onClose()}
      // A drag that began inside, to select a word, also ends in a click on the backdrop.
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && pressedOutside.current && !staysOpen && onClose()}
    >
      <Frame
        className="sheet-frame"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (event.target === event.currentTarget) onSubmit?.();
        }}
      >
        <div className="sheet-head">
          <div className="grow">
            <h2 id={titleId} tabIndex={-1}>
              {title}
            </h2>
            {subtitle && <p className="muted small">{subtitle}</p>}
          </div>
          {actions}
          <IconButton icon="close" label={t.close} onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div className="sheet-body stack" tabIndex={0}>
          {children}
        </div>
        {(footer || submit) && (
          <div className="sheet-foot">
            {footer}
            {submit && (
              <Button type="submit" variant="primary" disabled={props.disabled}>
                {submit}
              </Button>
            )}
          </div>
        )}
      </Frame>
      <div className="visually-hidden" aria-live="polite" data-announcer />
    </dialog>,
    document.body,
  );
}
