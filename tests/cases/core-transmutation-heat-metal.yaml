title: Heat metal burns for 1d4, then 2d4 three times, then 1d4
rules: standard
seed: 1
creatures:
  - {id: druid, hp: 60, abilities: {wis: 20}, classes: [{class: druid, level: 15, castsUnprepared: true}]}
  - {id: knight, hp: 50}
steps:
  - {do: cast, who: druid, spell: heat-metal, targets: [knight], dice: {save: 2}}
  - {do: wait, rounds: 10, dice: {damage: [4, 8, 8, 8, 4]}}
  - {do: status, who: knight, expect: {hp: {current: 18}, effects: []}}
