import type { ReactNode } from 'react';
import { type CharacterExport, ruleSetOf } from '../../../engine/index.ts';
import { lower } from '../../../text/intl.ts';
import { errorText } from '../../game/errors.ts';
import { useGame } from '../../game/game.ts';
import { useStore } from '../../shell/store.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/chips.tsx';
import { Notice } from '../../ui/layout.tsx';
import { toast } from '../../ui/Toast.tsx';
import { optionsFrom } from '../options.ts';
import { openAlone, planAlone } from './new-campaign.ts';
import { type Choices, otherRulings } from './plan.ts';

interface RulesChoiceProps {
  readonly character: CharacterExport;
  readonly value: Choices['rules'];
  readonly onChange: (value: Choices['rules']) => void;
}

/** For a character who is played under other rules or rulings than the campaign. */
export function RulesChoice({ character, value, onChange }: RulesChoiceProps): ReactNode {
  const t = useWords().transfer;
  const game = useGame();
  const { store } = useStore();
  const { state, spells, w } = game;
  const { rules = state.rules } = character;
  const { fatigue, sleep } = character.state ?? {};
  const tired = !ruleSetOf(state).usesFatigue && Boolean(fatigue?.points || fatigue?.lasting || sleep?.debt);
  const openApart = async (): Promise<void> => {
    const plan = planAlone(game, character);
    if (plan.problem) return toast(plan.problem);
    await openAlone(store, plan, spells).catch((error) => toast(errorText(error, w.lang, spells)));
  };
  return (
    <Notice tone="warning">
      <p>
        {rules === state.rules
          ? t.otherRulings(otherRulings(state, character).map(w.name.ruling).join(w.semicolon))
          : t.otherRules(lower(w.name.ruleSet(rules)), lower(w.name.ruleSet(state.rules)))}
      </p>
      <Choice label={t.campaignRules} options={optionsFrom(t.rules)} value={value} onChange={onChange} />
      {value === 'mine' && tired && <p>{t.fatigueStays}</p>}
      {value === 'theirs' && state.creatures.length > 0 && <p>{t.forEveryone}</p>}
      <Button icon="folder" onClick={openApart}>
        {t.openApart}
      </Button>
    </Notice>
  );
}
