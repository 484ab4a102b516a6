import { type ReactNode, useMemo } from 'react';
import { profileOf } from '../../../rules/creature/profile.ts';
import { statusOf } from '../../../rules/creature/status.ts';
import { type Creature, findCreature } from '../../../rules/state/state.ts';
import { tallied } from '../../../text/manner.ts';
import { rowsOf } from '../../../text/rows.ts';
import { useGame } from '../../game/game.ts';
import { useMessages } from '../../shell/messages.ts';
import { Choice } from '../../ui/chips.tsx';
import type { Option } from '../../ui/fields.tsx';
import { Disclosure, Lines, Notice, Panel, Rows } from '../../ui/layout.tsx';
import { ClassFigures } from '../figures/ClassFigures.tsx';
import { briefFigures } from '../figures/class-terms.ts';
import { choicesText, sheetRows } from '../figures/sheet-rows.ts';
import { characterMessages } from '../messages.ts';
import { optionsFrom } from '../options.ts';
import { Problem } from '../parts.tsx';
import { classLine } from '../sheets.ts';
import { type Arrival, additionsOf, arrive, namesake, type Welcome } from './arrival.ts';
import { transferMessages } from './messages.ts';
import type { Found } from './reading.ts';

export function useJoinOptions(): Option<Welcome['joins']>[] {
  return optionsFrom({ ...useMessages(characterMessages).sides, skip: useMessages(transferMessages).skip });
}

export function Unread({ lines }: { readonly lines: readonly string[] }): ReactNode {
  const t = useMessages(transferMessages);
  if (lines.length === 0) return null;
  return (
    <Notice tone="warning">
      <b>{t.unread}</b>
      <Lines lines={lines} className="small" />
    </Notice>
  );
}

function Details({ creature, arrival: { state, w } }: { creature: Creature; arrival: Arrival }): ReactNode {
  const t = useMessages(transferMessages);
  const { classes, items } = statusOf(state, creature);
  const carried = items.map(({ id, left }) => w.name.item(id, creature.id) + (left === null ? '' : ` × ${left}`));
  return (
    <>
      {profileOf(creature).build.casters.map((caster) => {
        const { spells = [], extraSpells = [] } = caster.entry;
        const known = [...spells, ...extraSpells.map(({ spell }) => spell)].map(w.name.spell);
        const prepared = classes[caster.id]?.prepared.map((copy) => w.prepared({ ...copy, slotLevel: undefined }));
        return (
          <div key={caster.id} className="stack tight">
            <h3>{classLine(caster.entry, w)}</h3>
            <p className="muted small">{choicesText(caster, w)}</p>
            <ClassFigures creature={creature} caster={caster} w={w} />
            <Rows rows={rowsOf([t.spells, known.join(', ')], [t.prepared, tallied(prepared ?? []).join(', ')])} />
          </div>
        );
      })}
      <Rows rows={[...sheetRows(creature.sheet, w), ...rowsOf([t.items, carried.join(', ')])]} />
    </>
  );
}

interface ArrivalCardProps {
  readonly found: Found;
  readonly welcome: Welcome;
  readonly onChange: (change: Partial<Welcome>) => void;
}

/** One character as it would join the table, with the choices to make about it. */
export function ArrivalCard({ found: { parcel, unread }, welcome, onChange }: ArrivalCardProps): ReactNode {
  const t = useMessages(transferMessages);
  const game = useGame();
  const joinOptions = useJoinOptions();
  const { joins, clash, versions } = welcome;
  const arrival = useMemo(
    () => arrive(game, parcel, { joins: 'party', clash, versions }),
    [game, parcel, clash, versions],
  );
  const { w } = arrival;
  const creature = arrival.problem ? undefined : findCreature(arrival.state, arrival.id);
  const profile = creature && profileOf(creature);
  const twin = namesake(game.state, parcel.creature);
  const differing = additionsOf(game.state, parcel).filter(({ differs }) => differs);
  const names = (ids: readonly string[]): string => [...new Set(ids)].map(w.name.spell).join(', ');
  const defined = parcel.spells.map(({ id = '' }) => id);
  return (
    <Panel title={creature ? w.name.creature(creature.id) : (parcel.creature.name ?? parcel.creature.id)}>
      <ul>
        {parcel.creature.classes?.map((entry) => {
          const caster = profile?.build.casters.find(({ id }) => id === entry.class);
          return (
            <li key={entry.class}>
              <b>{classLine(entry, w)}</b>{' '}
              <span className="hint">{profile && caster && briefFigures(profile, caster, w)}</span>
            </li>
          );
        })}
      </ul>
      <Rows rows={rowsOf([t.ownSpells, names(defined)], [t.notes, names(parcel.notes.map(({ spell }) => spell))])} />
      <Problem text={arrival.problem} />
      <Unread lines={[...unread, ...(arrival.unprepared ? [t.unprepared(arrival.unprepared)] : [])]} />
      <Choice
        label={t.joins}
        hideLabel
        options={joinOptions}
        value={joins}
        onChange={(side) => onChange({ joins: side })}
      />
      {twin && joins !== 'skip' && (
        <Choice
          label={t.alreadyHere(twin.name ?? twin.id)}
          options={optionsFrom(t.clashes)}
          value={clash}
          onChange={(chosen) => onChange({ clash: chosen })}
        />
      )}
      {differing.length > 0 && joins !== 'skip' && (
        <Choice
          label={t.differ(names(differing.map(({ spell }) => spell)))}
          options={optionsFrom(t.versions)}
          value={versions}
          onChange={(chosen) => onChange({ versions: chosen })}
        />
      )}
      {creature && (
        <Disclosure title={t.details}>
          <Details creature={creature} arrival={arrival} />
        </Disclosure>
      )}
    </Panel>
  );
}
