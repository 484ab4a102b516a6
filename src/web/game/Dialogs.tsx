import type { ReactNode } from 'react';
import { findCreature } from '../../engine/index.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/layout.tsx';
import { ResultView } from '../ui/ResultView.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { toast } from '../ui/Toast.tsx';
import type { Dialog, Told } from './actions.ts';
import { DiePrompt } from './DiePrompt.tsx';
import { errorText } from './errors.ts';
import { downloadCampaign } from './export.ts';
import { useGame } from './game.ts';
import { MishapOffer } from './MishapOffer.tsx';
import { useUndo } from './play.ts';

type DialogProps<Kind> = { readonly dialog: Extract<Dialog, { kind: Kind }>; readonly onClose: () => void };

function casterOf({ played: { step, result } }: Told): string | undefined {
  return result.who ?? ('who' in step && typeof step.who === 'string' ? step.who : undefined);
}

function ToldView({ told }: { readonly told: Told }): ReactNode {
  const { state } = useGame();
  const { result, step } = told.played;
  const who = casterOf(told) ?? '';
  const drew = step.do !== 'mishap' && [result, ...(result.casts ?? [])].some(({ mishap }) => mishap);
  const offered = drew && findCreature(state, who)?.mishap;
  const note = state.notes.find(({ spell }) => spell === result.spell?.id)?.text;
  return (
    <ResultView text={offered ? { ...told.text, mishap: undefined } : told.text}>
      {offered && <MishapOffer who={who} drawn={offered.id} />}
      {note && result.outcome === 'cast' && (
        <Notice>
          <p className="prose">{note}</p>
        </Notice>
      )}
    </ResultView>
  );
}

function ResultSheet({ dialog: { told, entry }, onClose }: DialogProps<'result'>): ReactNode {
  const t = useWords().game;
  const { view, w } = useGame();
  const { undo } = useUndo();
  const last = told.at(-1) as Told;
  const { step, result } = last.played;
  const who = casterOf(last);
  const spell = step.do !== 'identify' && result.spell?.id;
  return (
    <Sheet
      title={spell ? w.name.spell(spell) : w.name.stepKind(step.do)}
      subtitle={who && w.name.creature(who)}
      onClose={onClose}
      footer={
        <>
          {entry !== undefined && entry === view.toUndo?.id && (
            <Button icon="undo" onClick={undo}>
              {t.undo}
            </Button>
          )}
          <Button variant="primary" data-autofocus onClick={onClose}>
            {t.done}
          </Button>
        </>
      }
    >
      {told.map((one, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step is known by its place
        <ToldView key={index} told={one} />
      ))}
    </Sheet>
  );
}

function ProblemSheet({ dialog: { text, unsaved }, onClose }: DialogProps<'problem'>): ReactNode {
  const t = useWords().game;
  const { campaign, view, w } = useGame();
  const save = (): Promise<void> =>
    campaign.export().then(
      (file) => downloadCampaign(view.name, file),
      (error) => toast(errorText(error, w.lang)),
    );
  return (
    <Sheet
      title={unsaved ? t.notSaved : t.notPossible}
      onClose={onClose}
      footer={
        <Button
          variant="primary"
          icon={unsaved ? 'download' : undefined}
          data-autofocus
          onClick={unsaved ? save : onClose}
        >
          {unsaved ? t.export : t.ok}
        </Button>
      }
    >
      <Notice tone={unsaved ? 'bad' : 'warning'}>{text}</Notice>
    </Sheet>
  );
}

export default function Dialogs({ dialog, onClose }: DialogProps<Dialog['kind']>): ReactNode {
  if (dialog.kind === 'die') return <DiePrompt question={dialog.question} />;
  if (dialog.kind === 'result') return <ResultSheet dialog={dialog} onClose={onClose} />;
  return <ProblemSheet dialog={dialog} onClose={onClose} />;
}
