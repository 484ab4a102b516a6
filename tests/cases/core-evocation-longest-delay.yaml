title: A fireball can be delayed five whole rounds
rules: standard
seed: 1
creatures:
  - {id: mage, abilities: {cha: 30}, baseAttack: 9, classes: [{class: sorcerer, level: 18}]}
  - {id: ogre, hp: 90}
steps:
  - {do: cast, who: mage, spell: delayed-blast-fireball, version: delayed}
  - {do: wait, rounds: 5}
  - {do: trigger, source: delayed-blast-fireball, targets: [ogre], dice: {save: 1, damage: 60}}
  - {do: status, who: ogre, expect: {hp: {current: 30}}}
