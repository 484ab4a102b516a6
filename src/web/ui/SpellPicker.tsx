import { type ReactNode, useMemo, useState } from 'react';
import { createSearch, type SearchFilters, searchSpells } from '../../catalogue/search.ts';
import type { Spell } from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { SearchField } from './fields.tsx';
import { Icon } from './Icon.tsx';
import { LongList } from './LongList.tsx';
import { Sheet } from './Sheet.tsx';
import { SpellRow } from './SpellRow.tsx';

const MOST_MATCHES = 40;

interface SpellSearchProps {
  /** The spells on offer, in their order while nothing is typed; keep the array stable. Left out, all at the table. */
  readonly among?: readonly Spell[];
  /** Narrows all the spells at the table. */
  readonly filters?: Pick<SearchFilters, 'class' | 'level' | 'school'>;
  readonly levelOf?: (spell: Spell) => number | undefined;
  readonly detailOf?: (spell: Spell) => ReactNode;
  /** Ticks the spells with these ids. */
  readonly selected?: readonly string[];
  readonly onPick: (spell: Spell) => void;
  readonly firstQuery?: string;
  readonly autoFocus?: boolean;
  /** Between the search field and the list. */
  readonly children?: ReactNode;
}

export function SpellSearch(props: SpellSearchProps): ReactNode {
  const { among, filters: { class: classId, level, school } = {}, levelOf, detailOf, selected, onPick } = props;
  const t = useWords().ui;
  const { state, w } = useGame();
  const [query, setQuery] = useState(props.firstQuery ?? '');
  const own = among ?? state.spells;
  const searchOwn = useMemo(() => createSearch(own), [own]);
  const found = useMemo(() => {
    const typed = query.trim() !== '';
    if (among) return typed ? searchOwn(query, { limit: MOST_MATCHES, lang: w.lang }) : among;
    const limit = typed ? MOST_MATCHES : undefined;
    const filters = { class: classId, level, school, limit, lang: w.lang };
    return [...new Map([...searchOwn(query, filters), ...searchSpells(query, filters)].map((s) => [s.id, s])).values()];
  }, [among, searchOwn, query, classId, level, school, w.lang]);

  return (
    <>
      <div className="search-bar">
        <SearchField
          label={t.searchSpells}
          value={query}
          onChange={setQuery}
          autoFocus={props.autoFocus}
          onEnter={() => query && found[0] && onPick(found[0])}
        />
      </div>
      {props.children}
      {found.length === 0 && <p className="empty">{t.noSpell}</p>}
      <LongList label={t.searchSpells} items={found} keyOf={(spell) => spell.id}>
        {(spell) => (
          <SpellRow
            spell={spell}
            level={levelOf?.(spell) ?? spell.levels[classId ?? '']}
            detail={detailOf?.(spell)}
            selected={selected?.includes(spell.id)}
            trailing={selected?.includes(spell.id) && <Icon name="check" />}
            onPress={() => onPick(spell)}
          />
        )}
      </LongList>
    </>
  );
}

interface SpellPickerProps extends SpellSearchProps {
  readonly title: string;
  readonly footer?: ReactNode;
  readonly onClose: () => void;
}

/** A sheet to find a spell in. It stays open after a pick, for as long as it is rendered. */
export function SpellPicker({ title, footer, onClose, ...search }: SpellPickerProps): ReactNode {
  return (
    <Sheet title={title} size="tall" footer={footer} onClose={onClose}>
      <SpellSearch autoFocus {...search} />
    </Sheet>
  );
}
