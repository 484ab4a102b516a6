title: Stone to flesh frees a statue that passes a DC 15 Fortitude save
rules: standard
seed: 1
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: guard, hp: 20}
steps:
  - {do: cast, who: mage, spell: flesh-to-stone, targets: [guard], dice: {save: 2}}
  - {do: wait, days: 2}
  - {do: status, who: guard, expect: {conditions: [petrified]}}
  - {do: cast, who: mage, spell: stone-to-flesh, targets: [guard], dice: {save: 15}, expect: {checks: [{dc: 15, passed: true}]}}
  - {do: status, who: guard, expect: {conditions: [], hp: {current: 20}}}
