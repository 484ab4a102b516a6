import { type ReactNode, useState } from 'react';
import { CLASSES } from '../../../rules/data/classes.ts';
import type { SheetInput } from '../../../rules/schema/sheet.ts';
import { SAVES } from '../../../rules/vocabulary.ts';
import { useGame } from '../../game/game.ts';
import { navigate } from '../../shell/history.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Select, Switch, TextField } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { StepSheet } from '../StepSheet.tsx';
import { freshNames } from './enemies.ts';
import { partyMessages } from './words.ts';

/** Only what a spell needs to know of its target, and a class for one that casts back. */
export function EnemySheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useMessages(partyMessages);
  const { state, w } = useGame();
  const [name, setName] = useState('');
  const [count, setCount] = useState(1);
  const [saves, setSaves] = useState({ fortitude: 0, reflex: 0, will: 0 });
  const [resistance, setResistance] = useState(0);
  const [hitDice, setHitDice] = useState(1);
  const [undead, setUndead] = useState(false);
  const [classId, setClassId] = useState<string>();
  const [level, setLevel] = useState(5);
  const [score, setScore] = useState(18);
  const [spellcraft, setSpellcraft] = useState(0);
  const ability = CLASSES[classId ?? '']?.ability;
  const dice = Math.max(hitDice, ability ? level : 1);
  const kind: Omit<SheetInput, 'id'> = {
    side: 'enemy',
    saves,
    hitDice: dice,
    ...(resistance > 0 && { spellResistance: resistance }),
    ...(undead && { undead }),
    ...(classId &&
      ability && { classes: [{ class: classId, level }], abilities: { [ability]: score }, skills: { spellcraft } }),
  };
  const classes = Object.keys(CLASSES)
    .map((id) => ({ value: id, label: w.name.class(id) }))
    .sort((a, b) => a.label.localeCompare(b.label, w.lang));
  const names = name.trim() ? freshNames(state, name.trim(), count) : undefined;

  return (
    <StepSheet
      title={t.addEnemy}
      action={t.addMany(count)}
      step={names?.map((named) => ({ do: 'add', creature: { ...named, ...kind } }))}
      onClose={onClose}
    >
      <Button icon="upload" onClick={() => navigate(['character', 'import', 'enemy'])}>
        {t.paste}
      </Button>
      <TextField label={t.name} placeholder={t.nameExample} maxLength={80} autoFocus value={name} onChange={setName} />
      <div className="stack tight">
        <Stepper label={t.count} min={1} max={20} value={count} onChange={setCount} />
        {SAVES.map((save) => (
          <Stepper
            key={save}
            label={w.name.save(save)}
            signed
            min={-20}
            max={100}
            value={saves[save]}
            onChange={(value) => setSaves({ ...saves, [save]: value })}
          />
        ))}
        <Stepper label={t.resistance} hint={t.noneAtZero} max={200} value={resistance} onChange={setResistance} />
        <Stepper label={t.hitDice} min={1} max={200} value={dice} onChange={setHitDice} />
        <Switch label={t.undead} value={undead} onChange={setUndead} />
      </div>
      <Disclosure title={t.spellcasting} summary={classId && `${w.name.class(classId)} ${level}`}>
        <Select
          label={t.class}
          hint={t.anySpell}
          options={[{ value: undefined, label: t.noClass }, ...classes]}
          value={classId}
          onChange={setClassId}
        />
        {ability && (
          <div className="stack tight">
            <Stepper label={t.level} min={1} max={20} value={level} onChange={setLevel} />
            <Stepper label={w.name.ability(ability)} min={1} max={100} value={score} onChange={setScore} />
            <Stepper label={w.name.skill('spellcraft')} signed max={100} value={spellcraft} onChange={setSpellcraft} />
          </div>
        )}
      </Disclosure>
    </StepSheet>
  );
}
