import { type ReactNode, useState } from 'react';
import {
  type Bearer,
  bearersAt,
  creatureOf,
  dispelOptions,
  EMPTY_STATE,
  isEnemy,
  type Spell,
} from '../../../engine/index.ts';
import { present } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { useRoute } from '../../shell/history.ts';
import { useWords } from '../../shell/words.ts';
import { Chips, Choice } from '../../ui/chips.tsx';
import { Select } from '../../ui/fields.tsx';
import { Notice } from '../../ui/layout.tsx';
import { useChosen } from '../chosen.ts';
import { keyOf } from '../effects/bearers.tsx';
import { optionsOf } from '../forms.ts';
import { CastAction, CasterField, CastingOdds } from './CasterField.tsx';
import { useCasterChoice } from './caster-choice.ts';
import { ModifierField, modifiersOf } from './ModifierField.tsx';

const MODES = ['targeted', 'named', 'area'] as const;
const dispels = (spell: Spell): unknown => dispelOptions(EMPTY_STATE, spell);

export function DispelGuide(): ReactNode {
  const { dispel: t, gm: words } = useWords();
  const { state, w } = useGame();
  const choice = useCasterChoice(dispels, 'dispel-magic');
  const [, , , askedOf, asked] = useRoute();
  const [wanted, setMode] = useState<(typeof MODES)[number]>(asked ? 'named' : 'targeted');
  const [modifier, setModifier] = useState(0);
  const canEnd = (on: Bearer): boolean => choice.spells.some((spell) => dispelOptions(state, spell, [on])?.sources[0]);
  const bearers = bearersAt(state).filter(canEnd);
  const side = (who: string | undefined): boolean => who !== undefined && isEnemy(creatureOf(state, who));
  const likely = bearers.find((on) => 'who' in on && side(on.who) !== side(choice.offer?.fields.who)) ?? bearers[0];
  // Once a target or an effect is gone, none takes its place: the next might be a friend's.
  const [target = '', setTarget] = useChosen(askedOf ? keyOf({ who: askedOf }) : likely && keyOf(likely));
  const [keys, setKeys] = useState<readonly string[]>([]);
  const picked = keys.flatMap((key) => bearers.filter((on) => keyOf(on) === key));
  const single = bearers.find((on) => keyOf(on) === target);
  const {
    sources = [],
    effects: borne = [],
    allowsArea: greater,
  } = dispelOptions(state, choice.spell, present([single])) ?? {};
  // An ongoing spell is only reached by its name.
  const mustName = sources.length > 0 && borne.length === 0 && wanted === 'targeted';
  const [named, setNamed] = useChosen(
    wanted === 'named' || mustName ? (sources.find((one) => one === asked) ?? sources[0]) : undefined,
  );
  if (bearers.length === 0) return <p className="empty">{t.nothing}</p>;

  const modes = MODES.filter((one) => one === 'targeted' || (choice.offer && (one === 'named' || greater)));
  const mode = modes.find((one) => one === (mustName ? 'named' : wanted)) ?? 'targeted';
  // A step names one area at most.
  const place = picked.findLast((on) => 'area' in on);
  const aimed = mode === 'area' ? picked.filter((on) => 'who' in on || on === place) : present([single]);
  const source = sources.find((one) => one === named);
  const isAimed = aimed.length > 0 && (mode !== 'named' || source !== undefined);
  const aim = {
    targets: aimed.flatMap((on) => ('who' in on ? on.who : [])),
    ...aimed.find((on) => 'area' in on),
    ...(mode === 'named' && { dispels: source }),
    ...(mode === 'area' && { areaDispel: true }),
    ...modifiersOf({ dispel: modifier }),
  };
  const odds = choice.oddsFor(aim);
  const { effects = [] } = dispelOptions(state, choice.spell, aimed, aim) ?? {};
  const futile = isAimed && (odds?.dispelOdds?.every(({ chance }) => chance === '0') ?? effects.length === 0);
  const chanceOf = (on: Bearer, id: number): string | undefined =>
    odds?.dispelOdds?.find((one) => one.effect === id && keyOf(one.on) === keyOf(on))?.chance;
  const steps = isAimed && effects.length > 0 && !odds?.refusal ? choice.stepsFor(aim) : undefined;
  const aimAt = (key: string): void => {
    setTarget(key);
    setNamed(undefined);
  };
  const options = bearers.map((on) => ({ value: keyOf(on), label: w.name.bearer(on) }));

  return (
    <div className="columns">
      <div className="stack">
        <CasterField choice={choice} />
        <Choice
          label={t.mode}
          hint={`${t.helps[mode]} ${greater ? '' : t.greaterOnly}`}
          options={MODES.map((one) => ({ value: one, label: t.modes[one], disabled: !modes.includes(one) }))}
          value={mode}
          onChange={setMode}
        />
      </div>
      <div className="stack">
        {mode === 'area' ? (
          <Chips label={t.on} options={options} value={aimed.map(keyOf)} onChange={setKeys} />
        ) : (
          <Choice label={t.on} look="chips" options={options} value={target} onChange={aimAt} />
        )}
        {mode === 'named' && (
          <Select label={t.effect} options={optionsOf(sources, w.name.source)} value={source} onChange={setNamed} />
        )}
        {isAimed && effects.length > 0 && (
          <table className="data-table gm-odds">
            <thead>
              <tr>
                <th>{t.effect}</th>
                <th>{words.casterLevel}</th>
                {odds?.dispelOdds && <th>{t.ends}</th>}
              </tr>
            </thead>
            <tbody>
              {effects.map(({ on, effect }) => (
                <tr key={`${keyOf(on)} ${effect.id}`}>
                  <th scope="row">
                    {w.name.source(effect.source)}
                    {aimed.length > 1 && <span className="hint">{w.name.bearer(on)}</span>}
                  </th>
                  <td>{effect.casterLevel}</td>
                  {odds?.dispelOdds && <td>{w.percent(chanceOf(on, effect.id) ?? '0')}</td>}
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <CastingOdds odds={odds} />
        {futile && <Notice tone="warning">{t.futile}</Notice>}
        {!choice.waits && <ModifierField value={modifier} onChange={setModifier} />}
        <CastAction choice={choice} steps={steps} futile={futile} onCast={() => setModifier(0)} />
      </div>
    </div>
  );
}
