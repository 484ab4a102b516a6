import { useEffect, useMemo, useState } from 'react';
import { searchSpells } from '../../catalogue/search.ts';
import type { Spell } from '../../engine/index.ts';
import { SCHOOLS } from '../../engine/index.ts';
import { useGame } from '../game/game.ts';

let schoolsRead = 0;

/** The user's own spells, then the catalogue by name. It is read a school at a time, so that no tap waits for it. */
export function useEverySpell(): readonly Spell[] | undefined {
  const { state, w } = useGame();
  const [ready, setReady] = useState(schoolsRead === SCHOOLS.length);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const readNext = (): void => {
      const school = SCHOOLS[schoolsRead];
      if (school) {
        searchSpells('', { school, lang: w.lang });
        schoolsRead++;
        timer = setTimeout(readNext);
      } else setReady(true);
    };
    timer = setTimeout(readNext);
    return () => clearTimeout(timer);
  }, [w.lang]);
  return useMemo(
    () => (ready ? [...state.spells, ...searchSpells('', { lang: w.lang })] : undefined),
    [ready, state.spells, w.lang],
  );
}
