import type { Command } from 'commander';
import type { Played, Progress, Result, RuleSet, StepInput } from '../../engine/index.ts';
import type { Values } from '../flags/flags.ts';
import { CliError, type Session } from '../session.ts';
import { type StepFlags, stepFlags } from './fields.ts';
import { campaignPath, type Game } from './game.ts';
import { loneCasterFlags } from './lone-caster.ts';
import { soleCreature } from './who.ts';

interface CastSetup {
  readonly game: Game;
  /** The cast's fields, naming the caster. */
  readonly cast: Values;
  /** Says which flag would have avoided a refusal. */
  advise(result: Result): void;
}

/** The flags of a command whose caster comes from flags or from a campaign. `setUp` finds out which. */
export function castingFlags(
  session: Session,
  command: Command,
  usualRules: RuleSet = 'standard',
): StepFlags & { setUp(cast: Values, attempts?: number): Promise<CastSetup> } {
  const { usage } = session.text;
  const { flags, read } = stepFlags(session, command);
  const lone = loneCasterFlags(session, flags, usualRules);

  async function setUp(fields: Values, attempts?: number): Promise<CastSetup> {
    const described = flags.firstGiven(lone.all);
    if (described && session.options.campaign !== undefined) throw new CliError(usage.casterAndCampaign(described));
    if (!described && campaignPath(session) !== undefined) {
      const game = (await import('../campaign.ts')).openGame(session);
      return { game, cast: { ...fields, who: fields.who ?? soleCreature(session, game.state) }, advise: () => {} };
    }
    const { table, cast, unprepared } = await lone.setUp(fields, attempts);
    const decide = (step: StepInput, report?: Progress): Played => {
      table.onProgress = report;
      const played = table.decide(step);
      // The reason that it could not be prepared is the one that helps.
      return played.result.reason === 'not-prepared' && unprepared ? { ...played, result: unprepared.result } : played;
    };
    const advise = ({ refusal }: Result): void => {
      const sheet = table.state.creatures[0]?.sheet;
      if (!sheet || session.json) return;
      if (refusal?.reason === 'ability-too-low' && sheet.abilities?.[refusal.ability] === undefined)
        session.tell(usage.defaultAbility(`--${refusal.ability}`));
      if (refusal?.reason !== 'no-slot') return;
      const highest = Math.max(...Object.values(table.status(sheet.id).classes).map((one) => one.maxSpellLevel));
      if (refusal.level > highest) session.tell(usage.beyondSlots(highest));
    };
    return { game: { state: table.state, decide, play: decide }, cast, advise };
  }

  return { flags, read, setUp };
}
