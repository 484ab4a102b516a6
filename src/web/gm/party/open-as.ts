import { useCaster } from '../../game/game.ts';
import { navigate } from '../../shell/history.ts';

/** Goes to a creature's own screens. */
export function useOpenAs(): (who: string, screen: 'cast' | 'character') => void {
  const { setCaster } = useCaster();
  return (who, screen) => {
    setCaster(who);
    navigate([screen]);
  };
}

export const openDeathGuide = (who: string): void => navigate(['table', 'guides', 'death', who]);

export const openDispelGuide = (who: string, source: string): void =>
  navigate(['table', 'guides', 'dispel', who, source]);
