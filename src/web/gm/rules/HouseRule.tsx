import type { ReactNode } from 'react';
import { useGame } from '../../game/game.ts';
import { defineMessages, useMessages } from '../../shell/messages.ts';
import { Disclosure, Lines } from '../../ui/layout.tsx';

const messages = defineMessages({
  en: {
    title: 'The house rule in brief',
    lines: (dc: string, minutes: number): string[] => [
      'No slots and no preparation: any known spell, as often as you dare.',
      `Each casting takes a concentration check against DC ${dc}.`,
      'Missed by less than 5, nothing happens. By more, you tire for nothing, and on a natural 1 risk a mishap.',
      `Spells bring fatigue, which weighs on later checks. It clears after ${minutes} minutes without casting.`,
      'A longer incantation, or a spell of your school or domain, makes the check easier.',
      'Short nights penalise arcane casters, and a wizard without a spellbook ends up forgetting spells.',
    ],
    level: 'spell level',
  },
  fr: {
    title: 'La règle maison en bref',
    lines: (dc, minutes) => [
      'Ni emplacements ni préparation : on lance tout sort connu, aussi souvent qu’on l’ose.',
      `Chaque incantation demande un test de concentration de DD ${dc}.`,
      'Raté de moins de 5, rien ne se passe. Au-delà, on se fatigue pour rien, et un 1 naturel expose à un incident.',
      `Les sorts fatiguent, et la fatigue pénalise les tests suivants. Elle disparaît après ${minutes} minutes sans lancer de sort.`,
      'Le test est plus facile en prolongeant l’incantation, ou pour un sort de son école ou de son domaine.',
      'Les nuits trop courtes pénalisent la magie profane, et un magicien privé de grimoire finit par oublier ses sorts.',
    ],
    level: 'niveau du sort',
  },
});

/** For a table that has not read it, with the table's own figures. */
export function HouseRule(): ReactNode {
  const t = useMessages(messages);
  const { state, w } = useGame();
  const { dcBase, dcPerLevel, recoveryMinutes } = state.rulings;
  const dc = `${dcBase === 0 ? '' : `${w.number(dcBase)} + `}${dcPerLevel} × ${t.level}`;
  return (
    <Disclosure title={t.title}>
      <Lines lines={t.lines(dc, recoveryMinutes)} className="small" />
    </Disclosure>
  );
}
