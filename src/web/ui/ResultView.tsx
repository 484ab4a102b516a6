import type { ReactNode } from 'react';
import type { CheckText, NotedRow, ResultText, Row, TermsText } from '../../text/index.ts';
import { useWords } from '../shell/words.ts';
import { Icon, type IconName } from './Icon.tsx';
import { Disclosure, Lines, Notice, Rows } from './layout.tsx';

const SEALS: Readonly<Record<ResultText['tone'], IconName>> = {
  good: 'spark',
  bad: 'close',
  warning: 'warning',
  neutral: 'check',
};

export function TermsView({ terms }: { readonly terms: readonly TermsText[] }): ReactNode {
  return (
    <Rows
      rows={terms.map(({ label, total, parts, apart }) => ({
        label,
        value: total,
        notes: [parts.join(', '), ...apart],
      }))}
    />
  );
}

export function ChecksView({ checks }: { readonly checks: readonly CheckText[] }): ReactNode {
  if (checks.length === 0) return null;
  return (
    <ul className="checks">
      {checks.map(({ label, roll, against, verdict, passed }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the same check may be made twice
        <li key={index} className={verdict ? (passed ? 'good' : 'bad') : undefined}>
          <Icon name="die" />
          <div className="grow">
            <p>{label}</p>
            <p className="muted small">
              <b>{roll}</b> {against && `· ${against}`}
            </p>
          </div>
          <span className="verdict">{verdict}</span>
        </li>
      ))}
    </ul>
  );
}

/** "19 damage (5d6 = 17, +2)": the working goes under the amount. */
function withWorkingApart({ label, value }: Row): NotedRow {
  const [, amount = value, working] = /^(.*\S)\s\(([^()]*)\)$/.exec(value) ?? [];
  return { label, value: amount, notes: working ? [working] : [] };
}

function Details({ text, children }: { readonly text: ResultText; readonly children?: ReactNode }): ReactNode {
  const t = useWords().ui;
  return (
    <>
      {text.mishap && (
        <Notice tone="bad">
          <h3>{text.mishap.label}</h3>
          <p>{text.mishap.value}</p>
        </Notice>
      )}
      {children}
      {text.targets.length > 0 && (
        <div className="result-targets">
          <Rows rows={text.targets.map(withWorkingApart)} />
        </div>
      )}
      <Lines lines={text.happenings} />
      {/* What went wrong matters more than the figures of a spell that was not cast. */}
      {text.tone !== 'good' && <ChecksView checks={text.checks} />}
      <Rows rows={text.figures} look="tiles" />
      {text.tone === 'good' && <ChecksView checks={text.checks} />}
      <Rows rows={text.cost.length > 0 ? [{ label: t.cost, value: text.cost.join(' · ') }] : []} look="inline" />
      {text.terms.length > 0 && (
        <Disclosure title={t.terms}>
          <TermsView terms={text.terms} />
        </Disclosure>
      )}
    </>
  );
}

/** The outcome, then `children`, the figures, and every term on request. */
export function ResultView({ text, children }: { readonly text: ResultText; children?: ReactNode }): ReactNode {
  return (
    <div className="stack">
      <div className={`outcome ${text.tone}`}>
        <span className="outcome-seal">
          <Icon name={SEALS[text.tone]} />
        </span>
        <div className="grow">
          <p className="outcome-word">{text.outcome}</p>
          {text.total && <p className="outcome-total">{text.total}</p>}
          <Lines lines={text.notes} />
        </div>
      </div>
      <Details text={text}>{children}</Details>
      {text.casts.length > 0 && (
        <div>
          {text.casts.map((cast, index) => (
            <Disclosure
              // biome-ignore lint/suspicious/noArrayIndexKey: a casting is known by its place
              key={index}
              title={`${index + 1}. ${cast.outcome}`}
              summary={cast.targets.map(withWorkingApart)[0]?.value}
            >
              <Lines lines={cast.notes} />
              <Details text={cast} />
            </Disclosure>
          ))}
        </div>
      )}
    </div>
  );
}
