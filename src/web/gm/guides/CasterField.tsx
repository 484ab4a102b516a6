import type { ReactNode } from 'react';
import { MAX_EXTEND, type ResultOf, type StepInput } from '../../../engine/index.ts';
import { present } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { navigate } from '../../shell/history.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Select, Switch } from '../../ui/fields.tsx';
import { Disclosure, Notice, Rows } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { bindingsOf, optionsOf } from '../forms.ts';
import { RadioCards } from '../RadioCards.tsx';
import { type CasterChoice, keyOf, UNTRACKED } from './caster-choice.ts';
import { ModifierField } from './ModifierField.tsx';

/** Those who can cast the spell now, then anyone who is not tracked. */
export function CasterField({ choice }: { readonly choice: CasterChoice }): ReactNode {
  const { guides: t, gm: words } = useWords();
  const { w } = useGame();
  const { offers, key, untrackedLevel, settings, setSettings } = choice;
  const bind = bindingsOf({ value: settings, set: setSettings });
  const spellIds = choice.spells.map(({ id }) => id);
  const cards = offers.map((one) => {
    const { who, spell, item, bondedObject, metamagic = [] } = one.fields;
    const details = [
      w.name.spell(spell),
      ...metamagic.map(w.name.metamagic),
      item && w.name.item(item, who),
      bondedObject && w.name.component('bonded-object'),
      one.first.length > 0 && t.openSlot,
    ];
    return { value: keyOf(one), label: w.name.creature(who), help: present(details).join(' · ') };
  });
  return (
    <>
      <RadioCards
        label={t.caster}
        hint={offers.length === 0 && t.nobodyCan}
        options={[...cards, { value: UNTRACKED, label: t.untracked, help: t.untrackedHelp }]}
        value={key}
        onChange={choice.choose}
      />
      {key === UNTRACKED && (
        <>
          <Select
            label={t.spell}
            options={optionsOf(spellIds, w.name.spell)}
            value={choice.spell.id}
            onChange={(untrackedSpell) => setSettings({ ...settings, untrackedSpell, untrackedLevel: undefined })}
          />
          <Stepper label={words.casterLevel} min={1} max={100} {...bind('untrackedLevel')} value={untrackedLevel} />
        </>
      )}
      {choice.makesCastingCheck && (
        <Disclosure
          title={t.checkOptions}
          summary={present([
            settings.take10 && t.take10,
            settings.extend && t.steps(settings.extend),
            !choice.waits && settings.modifier && w.signed(settings.modifier),
          ]).join(', ')}
        >
          <Switch label={t.take10} {...bind('take10')} />
          <Stepper label={t.extend} max={MAX_EXTEND} {...bind('extend')} />
          {!choice.waits && <ModifierField label={t.castingModifier} {...bind('modifier')} />}
        </Disclosure>
      )}
    </>
  );
}

/** Why the casting would be refused, or else its chance where it can fail and its length where it is long. */
export function CastingOdds({ odds }: { readonly odds: ResultOf<'odds'> | undefined }): ReactNode {
  const t = useWords().guides;
  const { w } = useGame();
  if (!odds) return null;
  if (odds.refusal) return <Notice tone="warning">{w.refusal(odds.refusal)}</Notice>;
  const chance = odds.outcomes?.cast ?? odds.outcomes?.wasted ?? '0';
  const rounds = odds.spell?.castingRounds;
  const rows = present([
    chance !== '1' && { label: t.chanceToCast, value: w.percent(chance) },
    rounds && { label: t.time, value: w.duration(rounds) },
  ]);
  return <Rows look="tiles" rows={rows} />;
}

interface CastActionProps {
  readonly choice: CasterChoice;
  /** None while it cannot be cast. */
  readonly steps: readonly StepInput[] | undefined;
  /** It would bring nothing about, so the button does not invite a tap. */
  readonly futile: boolean;
  readonly onCast?: () => void;
}

/** Casting with the caster proposed makes that caster the user's own choice. */
export function CastAction({ choice, steps, futile, onCast }: CastActionProps): ReactNode {
  const t = useWords().guides;
  const { w } = useGame();
  const play = usePlay();
  const [watcher] = choice.watchers;
  const cast = async (): Promise<void> => {
    const played = steps?.map((step) => (watcher && step.do === 'cast' ? { ...step, do: 'begin' as const } : step));
    const outcome = played && (await play(played, watcher && { show: 'toast' }))?.result.outcome;
    if (!outcome) return;
    choice.choose(choice.key);
    onCast?.();
    if (watcher && outcome === 'begun') navigate(['table', 'guides', 'counterspell', watcher.id]);
  };
  return (
    <>
      {choice.waits && (
        <Notice tone="warning">
          {watcher ? t.watched(w.list(choice.watchers.map(({ id }) => w.name.creature(id)))) : t.inFight}
        </Notice>
      )}
      <Button variant={futile ? 'plain' : 'primary'} icon="spark" disabled={!steps} onClick={cast}>
        {t.cast(w.name.spell(choice.spell.id))}
      </Button>
    </>
  );
}
