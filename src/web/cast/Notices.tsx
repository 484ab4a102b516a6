import type { ReactNode } from 'react';
import type { Creature, Status } from '../../engine/index.ts';
import { buildOf } from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { hrefOf } from '../shell/history.ts';
import { useWords } from '../shell/words.ts';
import { Notice } from '../ui/layout.tsx';
import { CastingUnderWay, MishapOffer, NightNotice } from './sheets.ts';

/** The slots still to fill, of the classes that have not prepared since their rest. */
function slotsToPrepare({ sheet }: Creature, { classes }: Status): number {
  const counts = buildOf(sheet).casters.flatMap(({ id, rules }) => {
    const status = classes[id];
    if (!status || rules.casting === 'spontaneous') return [];
    // Slots left open once the day has begun were left so on purpose.
    if (status.prepared.some(({ spent }) => spent || !status.firstPreparation)) return [];
    if (rules.casting === 'flexible') return status.prepared.length === 0 ? Object.values(status.known ?? {}) : [];
    return [...Object.values(status.open), ...(rules.grant?.ownSlots ? [] : Object.values(status.specialOpen))];
  });
  return counts.reduce((sum, count) => sum + count, 0);
}

/** A class that picks its spells has its whole list until it does. */
function hasChosenNothing({ sheet }: Creature): boolean {
  return buildOf(sheet).casters.some(
    ({ rules, entry }) => !entry.spells && (rules.book ?? rules.casting === 'spontaneous'),
  );
}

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
  const { state, w } = useGame();
  const who = creature.id;
  const open = state.rules === 'standard' && status.rest === 'awake' ? slotsToPrepare(creature, status) : 0;
  const watchers = state.creatures.filter(({ readied }) => readied?.against === who);
  if (status.dead) return <Notice tone="bad">{t.dead(w.name.creature(who))}</Notice>;
  return (
    <>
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
      {hasChosenNothing(creature) && <Pointer text={t.noBook} link={t.chooseSpells} to={['character', 'spells']} />}
      {open > 0 && <Pointer text={t.toPrepare(open)} link={t.prepare} to={['character', 'prepare']} />}
    </>
  );
}
