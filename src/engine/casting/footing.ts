import { concentrationTerms } from '../creature/caster-level.ts';
import type { Caster } from '../creature/casters.ts';
import { type Profile, profileOf } from '../creature/profile.ts';
import type { Play } from '../play.ts';
import type { Term } from '../result/terms.ts';
import type { Rulings } from '../schema/rulings.ts';
import { affinityOf } from '../slotless/affinity.ts';
import type { Spell } from '../spell/spell.ts';
import type { Casting } from '../state/state.ts';

/** How a caster stands with one spell at the moment of a roll, which may be long after the casting began. */
export class Footing {
  readonly profile: Profile;
  readonly rulings: Rulings;
  readonly spell: Spell;
  readonly caster: Caster | undefined;
  readonly arcane: boolean;
  /** The concentration bonus and the affinities. */
  readonly castingBonus: readonly Term[];
  readonly fatigueFactor: number;
  private readonly own: readonly Term[] | undefined;
  private readonly against = new Map<string, readonly Term[]>();

  constructor(profile: Profile, rulings: Rulings, spell: Spell, casting: Casting) {
    const { casters } = profile.build;
    this.profile = profile;
    this.rulings = rulings;
    this.spell = spell;
    this.caster = casters.find(({ id }) => id === casting.spell.as);
    this.arcane = this.caster?.rules.magic === 'arcane';
    this.own = casting.concentration;
    const affinity = this.caster && affinityOf(casters, this.caster, spell, rulings);
    this.castingBonus = [...this.concentration(''), ...(affinity?.terms ?? [])];
    this.fatigueFactor = affinity?.factor ?? 1;
  }

  /** Before fatigue. */
  concentration(distraction: string): readonly Term[] {
    let terms = this.against.get(distraction);
    if (!terms) {
      const { profile, caster, spell, own } = this;
      terms =
        caster && !own
          ? concentrationTerms(profile, caster, spell, distraction)
          : [...(own ?? []), ...profile.terms('concentration', { spell, distraction })];
      this.against.set(distraction, terms);
    }
    return terms;
  }
}

export function footingOf(play: Play, who: string, casting: Casting): Footing {
  return new Footing(profileOf(play.creature(who)), play.state.rulings, play.spell(casting.spell.id), casting);
}
