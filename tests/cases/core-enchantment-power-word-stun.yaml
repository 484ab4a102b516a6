title: Power word stun lasts by current hit points
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: giant, hp: 100}
  - {id: dragon, hp: 151}
steps:
  - {do: cast, who: mage, spell: power-word-stun, targets: [dragon], expect: {targets: {dragon: invalid}}}
  - {do: cast, who: mage, spell: power-word-stun, targets: [giant], dice: {duration: 2}, expect: {checks: []}} # 2d4
  - {do: wait, rounds: 1}
  - {do: status, who: giant, expect: {conditions: [stunned]}}
  - {do: wait, rounds: 1}
  - {do: status, who: giant, expect: {conditions: []}}
