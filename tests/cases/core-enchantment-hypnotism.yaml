title: Hypnotism is easier to resist in a fight, and a wound breaks it
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: guard, hp: 30, hitDice: 2, saves: {will: 0}}
steps:
  - {do: cast, who: mage, spell: hypnotism, version: in-combat, targets: [guard], dice: {save: 14}, expect: {checks: [{dc: 16, bonus: 2, passed: true}]}}
  - {do: cast, who: mage, spell: hypnotism, version: alone, targets: [guard], dice: {save: 17}, expect: {checks: [{dc: 16, bonus: -2, passed: false}]}}
  - {do: status, who: guard, expect: {conditions: [fascinated]}}
  - {do: cast, who: mage, spell: magic-missile, targets: [guard]}
  - {do: status, who: guard, expect: {conditions: []}}
