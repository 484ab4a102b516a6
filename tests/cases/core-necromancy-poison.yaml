title: Poison acts each round until a save ends it
rules: standard
creatures:
  - {id: seer, abilities: {cha: 20}, classes: [{class: oracle, level: 16}]}
  - {id: ogre, side: enemy, abilities: {con: 18}}
steps:
  - {do: cast, who: seer, spell: poison, targets: [ogre], dice: {save: 2, ability-damage: 3}}
  - {do: wait, rounds: 1, dice: {save: 2, ability-damage: 2}}
  - {do: wait, rounds: 1, dice: {save: 20}}
  - {do: status, who: ogre, expect: {abilityDamage: {con: 5}, effects: []}}
