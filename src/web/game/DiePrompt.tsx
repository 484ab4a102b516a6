import { type ReactNode, useEffect, useRef, useState } from 'react';
import { rollFor } from '../../engine/index.ts';
import { useWords } from '../shell/words.ts';
import { announce } from '../ui/announce.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Notice } from '../ui/layout.tsx';
import { ChecksView } from '../ui/ResultView.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { toast } from '../ui/Toast.tsx';
import { useGame } from './game.ts';
import type { DieQuestion } from './real-dice.ts';

const MOST_BUTTONS = 20;

export function DiePrompt({ question }: { readonly question: DieQuestion }): ReactNode {
  const { next, checks, place, answer } = question;
  const t = useWords().game;
  const { w } = useGame();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);
  const least = next.count;
  const most = next.count * next.sides;
  const faces = most - least < MOST_BUTTONS ? Array.from({ length: most - least + 1 }, (_, at) => least + at) : [];
  const sentence = w.nextDie(next);

  // biome-ignore lint/correctness/useExhaustiveDependencies: two dice in a row may be worded alike
  useEffect(() => {
    setTyped('');
    setWrong(false);
    announce(sentence);
    // On a phone the keyboard would hide the buttons.
    if (faces.length === 0 || matchMedia('(pointer: fine)').matches) field.current?.focus();
  }, [question]);

  const submit = (): void => {
    // A d100 shows 00 for 100.
    const face = next.sides === 100 && typed.trim() === '00' ? 100 : Number(typed);
    if (Number.isInteger(face) && face >= least && face <= most) answer(face);
    else setWrong(true);
  };

  const giveUp = (): void => {
    answer('cancel');
    if (place > 0) toast(t.givenUp);
  };

  return (
    <Sheet
      title={t.yourRoll}
      staysOpen
      onClose={giveUp}
      onSubmit={submit}
      actions={place > 0 && <IconButton icon="undo" label={t.back} onClick={() => answer('back')} />}
      footer={
        <>
          <Button icon="die" onClick={() => answer(rollFor(next))}>
            {t.rollForMe}
          </Button>
          <Button variant="quiet" onClick={() => answer('rest')}>
            {t.rollTheRest}
          </Button>
        </>
      }
    >
      <ChecksView checks={checks.slice(-2).map((check) => w.check(check))} />
      <Notice>
        <h3>{sentence}</h3>
      </Notice>
      {faces.length > 0 && (
        <div className="faces">
          {faces.map((face) => (
            <Button key={face} className={face >= (next.needs ?? Infinity) ? 'good' : ''} onClick={() => answer(face)}>
              {face}
            </Button>
          ))}
        </div>
      )}
      <div className="die-entry">
        <label className="field grow">
          <span className="hint">{t.sum(`${next.count}d${next.sides}`)}</span>
          <input
            ref={field}
            inputMode="numeric"
            autoComplete="off"
            aria-invalid={wrong}
            value={typed}
            onChange={(event) => {
              setTyped(event.target.value);
              setWrong(false);
            }}
          />
        </label>
        <Button type="submit" variant="primary">
          {t.ok}
        </Button>
      </div>
      {wrong && (
        <p role="alert" className="bad toned">
          {t.between(least, most)}
        </p>
      )}
    </Sheet>
  );
}
