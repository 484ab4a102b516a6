title: Forbiddance hurts each intruder by its own alignment
rules: standard
creatures:
  - {id: seer, abilities: {cha: 20}, classes: [{class: oracle, level: 16}]}
  - {id: thief, side: enemy, hp: 90}
  - {id: demon, side: enemy, hp: 90}
steps:
  - {do: cast, who: seer, spell: forbiddance}
  - {do: trigger, source: forbiddance, version: one-axis, targets: [thief], dice: {save: 2, damage: 21}, expect: {amounts: [{count: 6, taken: 21}]}}
  - {do: trigger, source: forbiddance, version: both-axes, targets: [demon], dice: {save: 20, damage: 43}, expect: {amounts: [{count: 12, taken: 21}]}}
