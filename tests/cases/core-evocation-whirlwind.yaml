title: A whirlwind carries off only a creature that fails twice
rules: standard
creatures:
  - {id: druid, hp: 90, abilities: {wis: 20}, classes: [{class: druid, level: 15, castsUnprepared: true}]}
  - {id: orc, side: enemy, hp: 50, size: medium}
  - {id: ogre, side: enemy, hp: 50, size: large}
steps:
  - {do: cast, who: druid, spell: whirlwind, targets: [orc, ogre], dice: {save: [2, 20, 2], damage: 10}}
  - {do: wait, rounds: 2}
  - {do: status, who: orc, expect: {hp: {current: 40}}}
  - {do: status, who: ogre, expect: {hp: {current: 40}}}
  - {do: trigger, source: whirlwind, targets: [orc], dice: {save: [2, 2], damage: 10}}
  - {do: wait, rounds: 2, dice: {damage: [3, 5]}}
  - {do: status, who: orc, expect: {hp: {current: 22}}}
