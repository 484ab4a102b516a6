import type { ReactNode } from 'react';
import { CLASSES, ruleSetOf, SAVES, type State, type StepInput } from '../../../engine/index.ts';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { navigate } from '../../shell/history.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Select, Switch, TextField } from '../../ui/fields.tsx';
import { Disclosure, Notice } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { bindingsOf, optionsOf } from '../forms.ts';
import { StepSheet } from '../StepSheet.tsx';
import { freshNames, highestSpellLevel, PLAIN_ENEMY, type QuickEnemy, sheetOf } from './enemies.ts';

function Repertoire({ enemy }: { readonly enemy: QuickEnemy }): ReactNode {
  const t = useWords().party;
  const { state, table } = useGame();
  const level = highestSpellLevel(table, enemy);
  if (level === undefined) return <Notice tone="warning">{t.noSpell}</Notice>;
  return <p className="hint">{`${t.anySpell(level)} ${ruleSetOf(state).usesPreparation ? t.unprepared : ''}`}</p>;
}

/** Only what a spell needs to know of its target, and a class for one that casts back. */
export function EnemySheet({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useWords().party;
  const { w } = useGame();
  const form = useForm('enemy', PLAIN_ENEMY);
  const { name, count, classId, level } = form.value;
  const bind = bindingsOf(form);
  const ability = CLASSES[classId ?? '']?.ability;
  const kind = sheetOf(form.value);
  const classes = optionsOf(Object.keys(CLASSES), w.name.class).sort((a, b) => a.label.localeCompare(b.label, w.lang));
  const add = (state: State): StepInput[] =>
    freshNames(state, name.trim(), count).map((named) => ({ do: 'add', creature: { ...named, ...kind } }));

  return (
    <StepSheet
      title={t.addEnemy}
      action={t.addMany(count)}
      step={name.trim() ? add : undefined}
      form={form}
      onClose={onClose}
    >
      <Button icon="upload" onClick={() => navigate(['character', 'import', 'enemy'])}>
        {t.paste}
      </Button>
      <TextField label={t.name} placeholder={t.nameExample} maxLength={80} autoFocus {...bind('name')} />
      <div className="stack tight">
        <Stepper label={t.count} min={1} max={20} {...bind('count')} />
        {SAVES.map((save) => (
          <Stepper key={save} label={w.name.save(save)} signed min={-20} max={100} {...bind(save)} />
        ))}
        <Stepper label={t.resistance} hint={t.noneAtZero} max={200} {...bind('resistance')} />
        <Stepper label={t.hitDice} min={1} max={200} {...bind('hitDice')} value={kind.hitDice ?? 1} />
        <Switch label={t.undead} {...bind('undead')} />
      </div>
      <Disclosure title={t.spellcasting} summary={classId && `${w.name.class(classId)} ${level}`}>
        <Select label={t.class} options={[{ value: undefined, label: t.noClass }, ...classes]} {...bind('classId')} />
        {ability && (
          <div className="stack tight">
            <Stepper label={t.level} min={1} max={20} {...bind('level')} />
            <Stepper label={w.name.ability(ability)} min={1} max={100} {...bind('score')} />
            <Stepper label={w.name.skill('spellcraft')} signed max={100} {...bind('spellcraft')} />
            <Repertoire enemy={form.value} />
          </div>
        )}
      </Disclosure>
    </StepSheet>
  );
}
