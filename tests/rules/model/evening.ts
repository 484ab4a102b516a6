/** Plays one random evening on the model and on the engine, with the same dice. */

import { chanceFrom } from '../chance.ts';
import { open } from '../game.ts';
import { firstLevel, RULINGS } from './facts.ts';
import { move } from './moves.ts';
import { randomRulings, randomSheet } from './sheets.ts';
import { type Caster, highestLevel, World } from './world.ts';

function statusOf(world: World, caster: Caster) {
  const classes = caster.sheet.classes
    .filter((of) => highestLevel(of) > 0)
    .map((of) => {
      const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((level) => firstLevel(of.class, level) <= of.level);
      const slots = world.slotless ? {} : Object.fromEntries(levels.map((level) => [level, caster.slots(of, level)]));
      return [
        of.class,
        {
          casterLevel: caster.casterLevel(of),
          concentration: caster.concentration(of),
          maxSpellLevel: highestLevel(of),
          slots,
        },
      ];
    });
  return {
    clock: world.clock,
    fatigue: caster.tiredness(),
    sleepDebt: world.slotless ? caster.debt : 0,
    classes: Object.fromEntries(classes),
  };
}

export function* evening(seed: number, rules: 'standard' | 'slotless', steps: number) {
  const chance = chanceFrom(seed);
  const creatures = ['ysolde', 'brann'].map((id) => randomSheet(chance, id));
  const rulings = randomRulings(chance);
  const world = new World(rules === 'slotless', { ...RULINGS, ...rulings }, creatures, (sides) =>
    chance.between(1, sides),
  );
  const table = open({ rules, rulings, seed, creatures });
  for (let index = 0; index < steps; index++) {
    world.dice = {};
    world.checks = [];
    const [drawn, result] = move(chance, world);
    const step = JSON.parse(JSON.stringify({ ...drawn, dice: world.dice }));
    const expected = {
      result: { ...result, checks: world.checks },
      statuses: world.casters.map((one) => statusOf(world, one)),
    };
    const play = () => ({ result: table.play(step), statuses: creatures.map(({ id }) => table.status(id)) });
    yield { step, expected, play, creatures, rulings };
  }
}
