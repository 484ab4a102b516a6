import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { BALANCE_LIMITS, type Balance, InputError, type Study, studyOf } from '../../engine/index.ts';
import { WORDS } from '../../locales/index.ts';
import { drawChart } from '../../report/chart.ts';
import { balanceCsv } from '../../report/csv.ts';
import { reportPage } from '../../report/page.ts';
import { reportView } from '../../report/view.ts';
import { balanceText } from '../../text/balance/index.ts';
import { useGame } from '../game/game.ts';
import { HouseRule } from '../gm/rules/HouseRule.tsx';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { Notice, Panel } from '../ui/layout.tsx';
import { CasterFields, TrialFields } from './BalanceFields.tsx';
import { changed, type Form, firstForm, questionOf } from './form.ts';
import { useBalance } from './use-balance.ts';
import '../../report/report.css';
import './balance.css';

const BETWEEN_CHARTS_MS = 50;

function Report({ report, stale }: { report: Balance; stale: boolean }): ReactNode {
  const t = useWords().balance;
  const { spells, w } = useGame();
  const text = useMemo(() => balanceText(report, w.lang, spells), [report, w.lang, spells]);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A chart at a time, so that no tap waits for them all.
    const timers: ReturnType<typeof setTimeout>[] = [];
    const drawLater: typeof drawChart = (...chart) => {
      const room = Object.assign(document.createElement('div'), { style: 'aspect-ratio: 16 / 9' });
      timers.push(setTimeout(() => room.replaceWith(drawChart(...chart)), (timers.length + 1) * BETWEEN_CHARTS_MS));
      return room;
    };
    holder.current?.replaceChildren(reportView(document, text, 3, drawLater));
    return () => timers.forEach(clearTimeout);
  }, [text]);
  return (
    <>
      <div ref={holder} className="balance-holder" aria-busy={stale} />
      <div className="row">
        <Button disabled={stale} onClick={() => download(`${t.file}.html`, reportPage(document, text), 'text/html')}>
          {t.page}
        </Button>
        <Button disabled={stale} onClick={() => download(`${t.file}.csv`, balanceCsv(report, w.lang), 'text/csv')}>
          {t.csv}
        </Button>
      </div>
    </>
  );
}

/** The slotless rules against the standard ones, whichever the table plays by. */
export default function BalancePanel(): ReactNode {
  const t = useWords().balance;
  const { state, spells, w } = useGame();
  const [form, setForm] = useState(() => firstForm(state));
  const study = useMemo((): Study | undefined => {
    try {
      return studyOf(questionOf(form), { state, spells });
    } catch (error) {
      // The controls keep within every limit but the number of the campaign's casters.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }, [form, state, spells]);
  const { report, done, failed } = useBalance(study);
  const fields = { form, onChange: (change: Partial<Form>): void => setForm((now) => changed(now, change)) };
  return (
    <div className="stack">
      <Panel title={WORDS[w.lang].balance.title}>
        <div className="columns">
          <CasterFields {...fields} />
          <TrialFields {...fields} />
        </div>
        <HouseRule />
      </Panel>
      <div className="balance-progress">{done !== undefined && <progress aria-label={t.working} value={done} />}</div>
      {(failed || !study) && <Notice tone="warning">{study ? t.failed : t.tooMany(BALANCE_LIMITS.casters)}</Notice>}
      {report && <Report report={report} stale={done !== undefined} />}
    </div>
  );
}
