import type { ReactNode } from 'react';
import { type Creature, hasSpellsToChoose, type Status, slotsToPrepare, whyCannotCast } from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { hrefOf } from '../shell/history.ts';
import { useWords } from '../shell/words.ts';
import { Notice } from '../ui/layout.tsx';
import { CastingUnderWay, MishapOffer, NightNotice } from './sheets.ts';

function Pointer({ text, link, to }: { text: string; link: string; to: readonly string[] }): ReactNode {
  return (
    <Notice>
      <div className="row">
        <p className="notice-text">{text}</p>
        <a className="button primary" href={hrefOf(...to)}>
          {link}
        </a>
      </div>
    </Notice>
  );
}

/** What waits for the player before the next spell. */
export function Notices({ creature, status }: { readonly creature: Creature; readonly status: Status }): ReactNode {
  const t = useWords().cast;
  const { state, spells, w } = useGame();
  const who = creature.id;
  const open = slotsToPrepare(state, creature, status);
  const watchers = state.creatures.filter(({ readied }) => readied?.against === who);
  const unable = whyCannotCast(state, creature, spells);
  if (status.dead) return <Notice tone="bad">{t.dead(w.name.creature(who))}</Notice>;
  return (
    <>
      {unable && (
        <Notice tone="bad">
          <b>{t.cannotCastNow(w.name.creature(who))}</b>
          <p>{w.refusal(unable)}</p>
        </Notice>
      )}
      {creature.mishap && <MishapOffer key={creature.mishap.id} who={who} drawn={creature.mishap.id} />}
      {(creature.pending ?? creature.concentrating ?? creature.heldCharge) && <CastingUnderWay who={who} />}
      {status.rest !== 'awake' && <NightNotice creature={creature} />}
      {!creature.pending &&
        watchers.map(({ id }) => (
          <Notice key={id} tone="warning">
            {t.watchedBy(w.name.creature(id))}
          </Notice>
        ))}
      {status.daysWithoutBook !== undefined && (
        <Pointer text={t.bookLost} link={t.bookGuide} to={['table', 'guides', 'book']} />
      )}
      {hasSpellsToChoose(creature) && <Pointer text={t.noBook} link={t.chooseSpells} to={['character', 'spells']} />}
      {open > 0 && <Pointer text={t.toPrepare(open)} link={t.prepare} to={['character', 'prepare']} />}
    </>
  );
}
