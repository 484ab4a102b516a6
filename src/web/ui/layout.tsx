import { type ReactNode, useState } from 'react';
import type { Row, Tone } from '../../text/index.ts';
import { useWords } from '../shell/words.ts';
import { Icon } from './Icon.tsx';

interface PanelProps {
  readonly title?: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Panel({ title, actions, children }: PanelProps): ReactNode {
  return (
    <section className="panel stack">
      {title && (
        <div className="panel-head">
          <h2 className="grow">{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

interface DisclosureProps {
  readonly title: string;
  /** What is set inside, shown while it is shut too. */
  readonly summary?: string;
  readonly defaultOpen?: boolean;
  readonly children: ReactNode;
}

/** Its contents are rendered only while it is open. */
export function Disclosure({ title, summary, defaultOpen = false, children }: DisclosureProps): ReactNode {
  const [open, setOpen] = useState(defaultOpen);
  return (
    <details className="disclosure" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span className="disclosure-title">{title}</span>
        <span className="grow disclosure-summary">{summary}</span>
        <Icon name="down" />
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}

export function Notice({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <div className={`notice stack tight ${tone}`}>{children}</div>;
}

/** Sentences, one under the other. */
export function Lines({ lines, className }: { lines: readonly string[]; className?: string }): ReactNode {
  return lines.map((line, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two lines may be the same
    <p key={index} className={className}>
      {line}
    </p>
  ));
}

interface RowsProps {
  readonly rows: readonly (Row & { readonly notes?: readonly string[] })[];
  /** `tiles` suits short figures. */
  readonly look?: 'lines' | 'tiles' | 'inline';
}

export function Rows({ rows, look = 'lines' }: RowsProps): ReactNode {
  if (rows.length === 0) return null;
  return (
    <dl className={`rows-${look}`}>
      {rows.map(({ label, value, notes = [] }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two rows may have the same label
        <div key={index}>
          <dt>{label}</dt>
          <dd>
            {value}
            <Lines lines={notes} className="hint" />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Loading(): ReactNode {
  return <p className="empty loading">{useWords().ui.loading}</p>;
}
