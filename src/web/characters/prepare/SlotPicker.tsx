import { type ReactNode, useMemo, useState } from 'react';
import type { Caster, PreparedSpell, Spell } from '../../../engine/index.ts';
import { type Creature, METAMAGIC, profileOf, type SlotUse, slotsOf } from '../../../engine/index.ts';
import { commas, lower } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Chip, ChipGroup } from '../../ui/chips.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { SpellSearch } from '../../ui/SpellPicker.tsx';
import { Problem } from '../parts.tsx';
import { candidates, levelInSlot } from './candidates.ts';
import type { SlotGroup } from './slots.ts';

interface SlotPickerProps {
  readonly creature: Creature;
  readonly caster: Caster;
  readonly known: readonly Spell[];
  readonly group: SlotGroup;
  /** The slots as they are planned so far. */
  readonly uses: readonly SlotUse[];
  /** Returns why not, if it cannot be added. */
  readonly onAdd: (entry: PreparedSpell) => string | undefined;
  readonly onSkip: (() => void) | undefined;
  readonly onClose: () => void;
}

export function useSlotLabel(caster: Caster): (group: SlotGroup) => string {
  const t = useWords().prepare;
  return ({ pool, open }) =>
    pool === 'special' ? t.special[caster.school ? 'school' : 'domain'] : (pool === 'list' ? t.toChoose : t.open)(open);
}

function Offer(props: SlotPickerProps & { readonly onProblem: (problem?: string) => void }): ReactNode {
  const { creature, caster, known, group, uses, onAdd, onProblem } = props;
  const t = useWords().prepare;
  const { w } = useGame();
  const [metamagic, setMetamagic] = useState<readonly string[]>([]);
  const { level: slotLevel, pool } = group;
  const special = pool === 'special';
  const profile = profileOf(creature);
  const among = useMemo(() => {
    const { yesterday } = slotsOf(creature, caster.id);
    const usual = new Set([...(creature.sheet.favorites ?? []), ...yesterday.map(({ spell }) => spell)]);
    return candidates(profile, caster, known, { slotLevel, special, metamagic }, usual);
  }, [creature, profile, caster, known, slotLevel, special, metamagic]);
  const feats = [...profile.build.featIds].filter((id) => (METAMAGIC[id]?.adjustment ?? Infinity) <= slotLevel);
  const held = uses.flatMap((use) => (use.level === slotLevel && use.pool === pool && use.copy?.spell) || []);
  const detailOf = (spell: Spell): string => {
    const copies = held.filter((id) => id === spell.id).length;
    return commas(
      w.name.school(spell.school),
      caster.opposed.includes(spell.school) && t.twoSlots,
      copies > 1 && `×${copies}`,
    );
  };
  const pick = ({ id }: Spell): void =>
    onProblem(onAdd({ spell: id, slotLevel, ...(special && { special }), ...(metamagic.length > 0 && { metamagic }) }));
  return (
    <SpellSearch
      autoFocus={matchMedia('(pointer: fine)').matches}
      among={among}
      selected={held}
      levelOf={(spell) => levelInSlot(caster, spell, special)}
      detailOf={detailOf}
      onPick={pick}
    >
      {feats.length > 0 && caster.rules.magic !== 'alchemy' && (
        <ChipGroup label={t.metamagic} hideLabel className="character-strip">
          {feats.map((id) => (
            <Chip
              key={id}
              selected={metamagic.includes(id)}
              onChange={(on) => setMetamagic(on ? [...metamagic, id] : metamagic.filter((kept) => kept !== id))}
            >
              {w.name.feat(id)}
            </Chip>
          ))}
        </ChipGroup>
      )}
    </SpellSearch>
  );
}

/** Fills one group of slots, a tap for each. */
export function SlotPicker(props: SlotPickerProps): ReactNode {
  const { caster, group, onSkip, onClose } = props;
  const t = useWords().prepare;
  const words = useWords().characters;
  const { w } = useGame();
  const label = useSlotLabel(caster);
  const [problem, setProblem] = useState<string>();
  const skip = (): void => {
    setProblem(undefined);
    onSkip?.();
  };
  const footer = (
    <>
      <Problem text={problem} />
      {onSkip && <Button onClick={skip}>{t.leaveOpen}</Button>}
      <Button variant="primary" onClick={onClose}>
        {words.done}
      </Button>
    </>
  );
  return (
    <Sheet
      title={w.labelled(words.levelTitle(group.level), lower(label(group)))}
      size="tall"
      footer={footer}
      onClose={onClose}
    >
      <Offer key={`${group.level} ${group.pool}`} {...props} onProblem={setProblem} />
    </Sheet>
  );
}
