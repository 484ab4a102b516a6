import { type ReactNode, useState } from 'react';
import { type Creature, creatureOf, findCreature } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { navigate } from '../../shell/history.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/layout.tsx';
import { isEnemy } from '../roster.ts';
import { CreatureRow } from './CreatureRow.tsx';
import { CreatureSheet } from './CreatureSheet.tsx';
import { EnemySheet } from './EnemySheet.tsx';
import { InitiativeSheet } from './InitiativeSheet.tsx';
import { Turn } from './Turn.tsx';
import { UnderWay } from './UnderWay.tsx';

/** The party and its enemies; in a fight, in the order of their turns. */
export function Scene(): ReactNode {
  const t = useWords().party;
  const { state } = useGame();
  const { turns, creatures } = state;
  const [open, setOpen] = useState<'enemy' | 'initiative'>();
  const [openId, setOpenId] = useState<string>();
  const opened = findCreature(state, openId ?? '');
  // Or undoing a removal would open the creature's sheet again.
  if (openId !== undefined && !opened) setOpenId(undefined);
  const close = (): void => setOpen(undefined);
  const idle = creatures.filter(({ id }) => !turns?.order.includes(id));

  const group = (title: string, members: readonly Creature[], action?: ReactNode): ReactNode => (
    <Panel title={title} actions={action}>
      {members.length === 0 ? (
        <p className="muted">{t.nobody}</p>
      ) : (
        <ul className="divided gm-creatures">
          {members.map((creature) => (
            <CreatureRow
              key={creature.id}
              creature={creature}
              current={turns?.order[turns.current] === creature.id}
              onOpen={() => setOpenId(creature.id)}
            />
          ))}
        </ul>
      )}
    </Panel>
  );
  const adding = (label: string, onClick: () => void): ReactNode => (
    <Button variant="quiet" icon="plus" aria-label={label} onClick={onClick}>
      {t.add}
    </Button>
  );
  const addEnemy = adding(t.addEnemy, () => setOpen('enemy'));
  const addCharacter = adding(t.newCharacter, () => navigate(['character', 'new']));

  return (
    <>
      {turns ? (
        <Turn turns={turns} />
      ) : (
        <Button icon="swords" disabled={creatures.length === 0} onClick={() => setOpen('initiative')}>
          {t.startFight}
        </Button>
      )}
      <UnderWay />
      <div className={turns ? 'stack' : 'columns'}>
        {turns ? (
          <>
            {group(
              t.fight,
              turns.order.map((id) => creatureOf(state, id)),
              addEnemy,
            )}
            {idle.length > 0 && group(t.outOfFight, idle)}
          </>
        ) : (
          <>
            {group(
              t.party,
              idle.filter((creature) => !isEnemy(creature)),
              addCharacter,
            )}
            {group(t.enemies, idle.filter(isEnemy), addEnemy)}
          </>
        )}
      </div>
      {open === 'enemy' && <EnemySheet onClose={close} />}
      {open === 'initiative' && <InitiativeSheet onClose={close} />}
      {opened && <CreatureSheet creature={opened} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
