import { type ReactNode, useState } from 'react';
import { HEIGHTEN } from '../../../rules/casting/metamagic.ts';
import { METAMAGIC } from '../../../rules/data/metamagic.ts';
import { usualMake } from '../../../rules/items/making.ts';
import type { Spell } from '../../../rules/spell/spell.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Chips } from '../../ui/chips.tsx';
import { Select, Switch } from '../../ui/fields.tsx';
import { Disclosure, Rows } from '../../ui/layout.tsx';
import { SpellPicker } from '../../ui/SpellPicker.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { roundsIn, SpanField, type TimeSpan } from '../SpanField.tsx';
import { StepSheet } from '../StepSheet.tsx';
import { gmMessages } from '../words.ts';
import { BearersField } from './BearersField.tsx';
import { type Bearers, filledIn } from './bearers.ts';
import type { NewEffectProps } from './OwnEffectSheet.tsx';
import { effectMessages } from './words.ts';

const A_MINUTE: TimeSpan = { amount: 1, unit: 'minutes' };

/** What carries over from one spell to the next, when several are laid in a row. */
interface Carried {
  readonly bearers: Bearers;
  readonly casterLevel: number;
}

interface ReceiveFormProps extends NewEffectProps {
  readonly spell: Spell;
  readonly carried: Carried | undefined;
  readonly onAnother: (carried: Carried) => void;
}

function ReceiveForm({ spell, who, carried, onAnother, onClose }: ReceiveFormProps): ReactNode {
  const t = useMessages(effectMessages);
  const words = useMessages(gmMessages);
  const { state, table, w } = useGame();
  const play = usePlay();
  const versions = Object.keys(spell.mechanics?.versions ?? {});
  const [bearers, setBearers] = useState<Bearers>(carried?.bearers ?? { targets: who === undefined ? [] : [who] });
  const [casterLevel, setCasterLevel] = useState(
    Math.max(usualMake(spell)?.casterLevel ?? 1, carried?.casterLevel ?? 1),
  );
  const [version, setVersion] = useState(versions[0]);
  const [metamagic, setMetamagic] = useState<readonly string[]>([]);
  const [span, setSpan] = useState<TimeSpan>();
  const step = {
    do: 'receive',
    spell: spell.id,
    casterLevel,
    version,
    ...(metamagic.length > 0 && { metamagic }),
    ...(span && { durationRounds: roundsIn(span) }),
  } as const;
  const figures = table.decide(step).result.spell;
  const aim = filledIn(bearers);
  const show = spell.mechanics?.dice || spell.duration.kind === 'instantaneous' ? 'sheet' : 'toast';
  const another = async (): Promise<void> => {
    if (await play({ ...step, ...aim }, { show })) onAnother({ bearers, casterLevel });
  };
  return (
    <StepSheet
      title={w.name.spell(spell.id)}
      action={words.apply}
      step={aim && { ...step, ...aim }}
      options={{ show }}
      footer={
        show === 'toast' && (
          <Button disabled={!aim} onClick={another}>
            {t.another}
          </Button>
        )
      }
      onClose={onClose}
    >
      <Stepper label={words.casterLevel} min={1} max={100} value={casterLevel} onChange={setCasterLevel} />
      {versions.length > 0 && (
        <Select
          label={t.version}
          options={versions.map((id) => ({ value: id, label: w.name.version(spell.id, id) }))}
          value={version}
          onChange={setVersion}
        />
      )}
      {(who === undefined || state.creatures.length > 1) && <BearersField value={bearers} onChange={setBearers} />}
      {spell.duration.kind !== 'instantaneous' && (
        <Switch label={t.setLength} value={span !== undefined} onChange={(on) => setSpan(on ? A_MINUTE : undefined)} />
      )}
      {span && <SpanField label={t.length} value={span} onChange={setSpan} />}
      <Disclosure title={t.metamagic} summary={w.list(metamagic.map(w.name.metamagic))}>
        <Chips
          label={t.metamagic}
          hideLabel
          options={Object.keys(METAMAGIC)
            .filter((id) => id !== HEIGHTEN)
            .map((id) => ({ value: id, label: w.name.metamagic(id) }))}
          value={metamagic}
          onChange={(chosen) => setMetamagic(chosen.slice(0, 10))}
        />
      </Disclosure>
      {figures && <Rows look="tiles" rows={w.figures(figures)} />}

      <p className="hint">{t.receiveHelp}</p>
    </StepSheet>
  );
}

/** "Cast on me": a spell and a caster level are enough. */
export default function ReceiveSheet(props: NewEffectProps): ReactNode {
  const t = useMessages(effectMessages);
  const [spell, setSpell] = useState<Spell>();
  const [carried, setCarried] = useState<Carried>();
  const next = (kept: Carried): void => {
    setCarried(kept);
    setSpell(undefined);
  };
  if (spell) return <ReceiveForm spell={spell} carried={carried} onAnother={next} {...props} />;
  return <SpellPicker title={t.receiveTitle} onPick={setSpell} onClose={props.onClose} />;
}
