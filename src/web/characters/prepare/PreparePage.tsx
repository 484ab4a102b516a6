import { type ReactNode, useState } from 'react';
import {
  type Creature,
  indexOfCopy,
  lackingFromYesterday,
  type PreparedSpell,
  preparedCopies,
  preparingClasses,
  type SlotGroup,
  slotGroups,
  statusOf,
} from '../../../engine/index.ts';
import type { Wording } from '../../../text/index.ts';
import { useDraft } from '../../drafts/draft.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/layout.tsx';
import { spellsText } from '../losses.ts';
import { SPELL_LEVELS } from '../options.ts';
import { ActionBar, ClassByClass, type ClassProps } from '../parts.tsx';
import { fitting, isBlank, type PreparationDraft, stepOf, tryDraft } from './draft.ts';
import { type FilledSlot, LevelSlots } from './LevelSlots.tsx';
import { SlotPicker } from './SlotPicker.tsx';

const BLANK: PreparationDraft = { added: [], givenUp: [] };

const names = (entries: readonly PreparedSpell[], w: Wording): string =>
  spellsText(
    entries.map(({ spell }) => spell),
    w,
  );

function Yesterday(props: ClassProps & Record<'onPrepare' | 'onStart', (draft: PreparationDraft) => void>): ReactNode {
  const { creature, caster, onPrepare, onStart } = props;
  const t = useWords().prepare;
  const game = useGame();
  const [draft, unfit] = fitting(game, props, { ...BLANK, added: lackingFromYesterday(creature, caster) });
  if (isBlank(draft)) return null;
  return (
    <div className="panel stack tight character-yesterday">
      <p className="small">{t.lacking(names(draft.added, game.w))}</p>
      {unfit.length > 0 && <p className="small toned warning">{t.unfit(names(unfit, game.w))}</p>}
      <div className="row">
        <Button variant="primary" icon="check" onClick={() => onPrepare(draft)}>
          {t.yesterday}
        </Button>
        <Button variant="quiet" onClick={() => onStart(draft)}>
          {t.fromYesterday}
        </Button>
      </div>
    </div>
  );
}

function Preparation(props: ClassProps): ReactNode {
  const { creature, caster } = props;
  const t = useWords().prepare;
  const game = useGame();
  const play = usePlay();
  const copies = preparedCopies(creature, caster);
  const [stored, store] = useDraft<PreparationDraft>(`prepare/${creature.id}/${caster.id}`);
  const [filling, setFilling] = useState<SlotGroup>();
  // While a draft is being saved, the slots that it was made on: once they change, it is in them.
  const [saving, setSaving] = useState<Creature['slots']>();
  const kept = saving && saving !== creature.slots ? undefined : stored;
  const [draft, unfit] = fitting(game, props, kept ?? BLANK);
  const setDraft = (changed: PreparationDraft): void => store(isBlank(changed) ? undefined : changed);

  const tried = tryDraft(game, props, draft);
  const [problem, after] = typeof tried === 'string' ? [tried, creature] : [undefined, tried];
  const groups = slotGroups(after, caster);
  const planned = preparedCopies(after, caster);
  const additions = planned.slice(copies.length - draft.givenUp.length).filter(() => !problem);
  const added = additions.map((copy): FilledSlot => ({ ...copy, state: 'added' }));
  const isGivenUp = (id: number): boolean => draft.givenUp.some((copy) => copy.id === id);
  const filled = [
    ...copies.map((copy): FilledSlot => (isGivenUp(copy.id) ? { ...copy, state: 'givenUp' } : copy)),
    ...added,
  ];
  const at = groups.findIndex(({ level, pool }) => level === filling?.level && pool === filling.pool);
  const group = groups[at];
  const next = groups.find(({ open }, index) => index > at && open > 0);

  const takeBack = (index: number): void => setDraft({ ...draft, added: draft.added.toSpliced(index, 1) });
  const add = (entry: PreparedSpell): string | undefined => {
    // What is never spent needs no second copy, so a second tap takes it back.
    const twin = indexOfCopy(additions, entry);
    if (additions[twin]?.reusable) return void takeBack(twin);
    const longer = { ...draft, added: [...draft.added, entry] };
    const result = tryDraft(game, props, longer);
    if (typeof result === 'string') return result;
    setDraft(longer);
    if (slotGroups(result, caster)[at]?.open === 0) setFilling(next);
    announce(game.w.prepared(entry));
    return undefined;
  };
  const toggle = (slot: FilledSlot): void => {
    if (slot.state === 'added') takeBack(added.indexOf(slot));
    else setDraft(slot.state === 'kept' ? { ...draft, givenUp: [...draft.givenUp, slot] } : keeping(slot));
  };
  /** A spell kept after all takes its slot back from the latest additions. */
  const keeping = ({ id, level, pool }: FilledSlot): PreparationDraft => {
    const shorter = { added: [...draft.added], givenUp: draft.givenUp.filter((other) => other.id !== id) };
    for (const [place, use] of [...additions.entries()].reverse())
      if (use.level === level && use.pool === pool && typeof tryDraft(game, props, shorter) === 'string')
        shorter.added.splice(place, 1);
    return shorter;
  };
  const confirm = async (chosen: PreparationDraft): Promise<void> => {
    if (saving) return;
    setSaving(creature.slots);
    const message = chosen.added.length > 0 ? t.prepared(chosen.added.length) : undefined;
    if (await play(stepOf(props, chosen), { message })) store(undefined);
    setSaving(undefined);
  };

  const open = groups.reduce((sum, one) => sum + one.open, 0);
  const levels = SPELL_LEVELS.filter((level) => [...groups, ...filled].some((slot) => slot.level === level));
  if (levels.length === 0) return <p className="empty">{t.nothingToPrepare}</p>;
  return (
    <>
      {!kept && <Yesterday {...props} onPrepare={confirm} onStart={setDraft} />}
      <div className="character-levels">
        {levels.map((level) => (
          <LevelSlots
            key={level}
            {...{ caster, level }}
            filled={filled.filter((slot) => slot.level === level)}
            open={groups.filter((one) => one.level === level && one.open > 0)}
            onFill={setFilling}
            onToggle={toggle}
            onRepeat={({ entry }) => add(entry)}
          />
        ))}
      </div>
      {!statusOf(game.state, creature).classes[caster.id]?.firstPreparation && <p className="hint">{t.laterHint}</p>}
      {kept && (
        <ActionBar
          problem={problem}
          summary={t.summary(draft.added.length, open)}
          notices={
            unfit.length > 0 && (
              <Notice tone="warning">
                <p role="status">{t.overtaken(names(unfit, game.w))}</p>
              </Notice>
            )
          }
          onCancel={() => store(undefined)}
          onResume={() => store(stored)}
        >
          <Button variant="primary" disabled={isBlank(draft) || problem !== undefined} onClick={() => confirm(draft)}>
            {t.prepare}
          </Button>
        </ActionBar>
      )}
      {group && (
        <SlotPicker
          {...{ creature, caster, group, planned }}
          givenUp={draft.givenUp}
          onAdd={add}
          onSkip={next && (() => setFilling(next))}
          onClose={() => setFilling(undefined)}
        />
      )}
    </>
  );
}

export function PreparePage({ creature }: { readonly creature: Creature }): ReactNode {
  const t = useWords().prepare;
  const casters = preparingClasses(useGame().state, creature);
  if (casters.length === 0) return <p className="empty">{t.nothingToPrepare}</p>;
  return (
    <ClassByClass casters={casters}>
      {(caster) => <Preparation key={caster.id} creature={creature} caster={caster} />}
    </ClassByClass>
  );
}
