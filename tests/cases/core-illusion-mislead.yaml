title: Mislead hides its caster, and an onlooker may disbelieve the double
rules: standard
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: guard, side: enemy}
steps:
  - {do: cast, who: mage, spell: mislead}
  - {do: status, who: mage, expect: {conditions: [invisible], running: [{roundsLeft: 18}]}}
  - {do: trigger, source: mislead, targets: [guard], dice: {save: 2}, expect: {checks: [{dc: 21}]}}
  - {do: status, who: guard, expect: {conditions: [], effects: []}}
