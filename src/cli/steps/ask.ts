import { createInterface } from 'node:readline';
import { catalogue } from '../../catalogue/index.ts';
import { entropy, type StepInput, type Throw } from '../../engine/index.ts';
import { createWording } from '../../text/index.ts';
import { render } from '../output/lines.ts';
import { CliError, type Session } from '../session.ts';
import type { Game } from './game.ts';

/** Asks for each real die in turn, and returns the step with all of them. Nothing is played meanwhile. */
export async function askForDice(session: Session, game: Game, step: StepInput): Promise<StepInput> {
  let { result } = game.decide(step);
  if (!result.next) return step;
  const { ask } = session.text;
  const wording = createWording(session.lang, catalogue, game.state);
  session.tell(ask.hint);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answers = terminal[Symbol.asyncIterator]();

  async function faceOf(die: Throw, question: string): Promise<number> {
    const [least, most] = [die.count, die.count * die.sides];
    for (;;) {
      terminal.setPrompt(`${render(question, false)} > `);
      terminal.prompt();
      const { done, value } = await answers.next();
      if (done) {
        session.tell('');
        throw new CliError(ask.cancelled);
      }
      const typed = value.trim();
      // Several dice may be typed one by one: "3 5 2" or "3+5+2".
      const faces = typed
        ? typed.split(/[ +]+/).map(Number)
        : Array.from({ length: die.count }, () => entropy(die.sides));
      const isEachDie = faces.length === die.count && faces.every((face) => face >= 1 && face <= die.sides);
      const sum = faces.reduce((total, face) => total + face, 0);
      if (/^[\d +]*$/.test(typed) && (isEachDie || faces.length === 1) && sum >= least && sum <= most) return sum;
      session.tell(ask.range(least, most));
    }
  }

  try {
    let asked = step;
    while (result.next) {
      const { next } = result;
      const face = await faceOf(next, wording.nextDie(next));
      asked = { ...asked, dice: { ...asked.dice, [next.id]: [asked.dice?.[next.id] ?? [], face].flat() } };
      ({ result } = game.decide(asked));
    }
    return asked;
  } finally {
    terminal.close();
  }
}
