import { type ReactNode, useMemo, useState } from 'react';
import type { Caster, PreparedSpell } from '../../../engine/index.ts';
import { buildOf, type Creature, entryOf, holds, isAtWill, type Slots, slotsOf } from '../../../engine/index.ts';
import type { Wording } from '../../../text/index.ts';
import { useDraft } from '../../drafts/draft.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/layout.tsx';
import { useEverySpell } from '../every-spell.ts';
import { useLatest } from '../latest.ts';
import { spellsText } from '../losses.ts';
import { SPELL_LEVELS } from '../options.ts';
import { ActionBar, ClassByClass } from '../parts.tsx';
import { knownAmong } from './candidates.ts';
import { type Filled, LevelSlots, type SlotActions } from './LevelSlots.tsx';
import { SlotPicker } from './SlotPicker.tsx';
import {
  fromYesterday,
  type KeptPlan,
  keepPlan,
  type Plan,
  prepares,
  resumePlan,
  type SlotGroup,
  slotGroups,
  stepOf,
  tryPlan,
} from './slots.ts';

interface ClassProps {
  readonly creature: Creature;
  readonly caster: Caster;
}

const names = (entries: readonly PreparedSpell[], w: Wording): string =>
  spellsText(
    entries.map(({ spell }) => spell),
    w,
  );

function Yesterday(props: ClassProps & { onPrepare(plan: Plan): void; onStart(plan: Plan): void }): ReactNode {
  const { creature, caster, onPrepare, onStart } = props;
  const t = useWords().prepare;
  const game = useGame();
  const { plan, unfit } = useMemo(() => fromYesterday(game, creature, caster), [game, creature, caster]);
  if (plan.added.length === 0) return null;
  return (
    <div className="panel stack tight character-yesterday">
      <p className="small">{t.lacking(names(plan.added, game.w))}</p>
      {unfit.length > 0 && <p className="small toned warning">{t.unfit(names(unfit, game.w))}</p>}
      <div className="row">
        <Button variant="primary" icon="check" onClick={() => onPrepare(plan)}>
          {t.yesterday}
        </Button>
        <Button variant="quiet" onClick={() => onStart(plan)}>
          {t.fromYesterday}
        </Button>
      </div>
    </div>
  );
}

function filledBefore({ uses, firstPreparation }: Slots, { givenUp }: Plan): Filled[] {
  const unspent = firstPreparation ? 'kept' : 'ready';
  return uses.flatMap((use, index) =>
    use.copy
      ? { use, index, state: use.spentAt !== undefined ? 'spent' : givenUp.includes(index) ? 'givenUp' : unspent }
      : [],
  );
}

function Preparation({ creature, caster }: ClassProps): ReactNode {
  const t = useWords().prepare;
  const game = useGame();
  const play = usePlay();
  const spells = useEverySpell();
  const known = useMemo(() => spells && knownAmong(caster, spells), [caster, spells]);
  const slots = slotsOf(creature, caster.id);
  const [draft, setDraft] = useDraft<KeptPlan>(`prepare/${creature.id}/${caster.id}`);
  const [filling, setFilling] = useState<SlotGroup>();
  // While a plan is being stored, the slots that it was made on: once they change, it is in them.
  const [saving, setSaving] = useState<Slots>();
  const kept = saving && saving !== slots ? undefined : draft;
  const { plan, unfit } = useMemo(() => resumePlan(game, creature, caster, kept), [game, creature, caster, kept]);
  const setPlan = (changed: Plan): void => setDraft(keepPlan(slots, changed));

  const tried = useMemo(() => tryPlan(game, creature, caster, plan), [game, creature, caster, plan]);
  const problem = typeof tried === 'string' ? tried : undefined;
  const uses = typeof tried === 'string' ? slots.uses : tried;
  const groups = slotGroups(caster, uses);
  const additions = problem ? [] : uses.slice(uses.length - plan.added.length);
  const filled = [
    ...filledBefore(slots, plan),
    ...additions.map((use, index): Filled => ({ use, index, state: 'added' })),
  ];
  const at = groups.findIndex(({ level, pool }) => level === filling?.level && pool === filling.pool);
  const next = groups.find((group, index) => index > at && group.open > 0);

  const add = (entry: PreparedSpell): string | undefined => {
    // What is never spent needs no second copy, so a second tap takes it back.
    const lasts = caster.rules.casting === 'flexible' || isAtWill(caster, entry.slotLevel ?? 0);
    const twin = lasts ? additions.findIndex((use) => holds(use, { metamagic: [], ...entry })) : -1;
    if (twin >= 0) return void setPlan({ ...plan, added: plan.added.toSpliced(twin, 1) });
    const longer = { ...plan, added: [...plan.added, entry] };
    const after = tryPlan(game, creature, caster, longer);
    if (typeof after === 'string') return after;
    setPlan(longer);
    if (slotGroups(caster, after)[at]?.open === 0) setFilling(next);
    announce(game.w.prepared(entry));
    return undefined;
  };
  const toggle = ({ index, state }: Filled): void => {
    if (state === 'added') setPlan({ ...plan, added: plan.added.toSpliced(index, 1) });
    else if (state === 'kept') setPlan({ ...plan, givenUp: [...plan.givenUp, index] });
    else setPlan(keeping(index));
  };
  /** A spell kept after all takes its slot back from the latest additions. */
  const keeping = (index: number): Plan => {
    const { level, pool } = slots.uses[index] ?? {};
    const shorter = { added: [...plan.added], givenUp: plan.givenUp.filter((other) => other !== index) };
    for (const [place, use] of [...additions.entries()].reverse())
      if (use.level === level && use.pool === pool && typeof tryPlan(game, creature, caster, shorter) === 'string')
        shorter.added.splice(place, 1);
    return shorter;
  };
  const actions = useLatest<SlotActions>({
    fill: setFilling,
    toggle,
    repeat: ({ use }) => use.copy && add(entryOf(use, use.copy)),
  });
  const confirm = async (chosen: Plan): Promise<void> => {
    if (saving) return;
    setSaving(slots);
    const message = chosen.added.length > 0 ? t.prepared(chosen.added.length) : undefined;
    if (await play(stepOf(creature, caster, chosen), { message })) setDraft(undefined);
    setSaving(undefined);
  };

  const planned = plan.added.length + plan.givenUp.length > 0;
  const open = groups.reduce((sum, group) => sum + group.open, 0);
  const levels = SPELL_LEVELS.filter((level) => [...groups, ...uses].some((slot) => slot.level === level));
  const group = groups[at];
  if (levels.length === 0) return <p className="empty">{t.nothingToPrepare}</p>;
  return (
    <>
      {!kept && <Yesterday creature={creature} caster={caster} onPrepare={confirm} onStart={setPlan} />}
      <div className="character-levels">
        {levels.map((level) => (
          <LevelSlots
            key={level}
            {...{ caster, level, actions }}
            filled={filled.filter(({ use }) => use.level === level)}
            groups={groups.filter((one) => one.level === level)}
          />
        ))}
      </div>
      {!slots.firstPreparation && <p className="hint">{t.laterHint}</p>}
      {kept && (
        <ActionBar
          problem={problem}
          summary={t.summary(plan.added.length, open)}
          notices={
            unfit.length > 0 && (
              <Notice tone="warning">
                <p role="status">{t.overtaken(names(unfit, game.w))}</p>
              </Notice>
            )
          }
          onCancel={() => setDraft(undefined)}
          onResume={() => setDraft(draft)}
        >
          <Button variant="primary" disabled={!planned || problem !== undefined} onClick={() => confirm(plan)}>
            {t.prepare}
          </Button>
        </ActionBar>
      )}
      {group && known && (
        <SlotPicker
          {...{ creature, caster, known, group, uses }}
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
  const { state } = useGame();
  const casters = buildOf(creature.sheet).casters.filter((caster) => prepares(state, caster));
  if (casters.length === 0) return <p className="empty">{t.nothingToPrepare}</p>;
  return (
    <ClassByClass casters={casters}>
      {(caster) => <Preparation key={caster.id} creature={creature} caster={caster} />}
    </ClassByClass>
  );
}
