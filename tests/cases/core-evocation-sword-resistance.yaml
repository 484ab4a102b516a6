title: A conjured weapon meets spell resistance once
rules: standard
seed: 1
creatures:
  - {id: mage, abilities: {cha: 30}, baseAttack: 9, classes: [{class: sorcerer, level: 18}]}
  - {id: demon, hp: 200, spellResistance: 25}
steps:
  - {do: cast, who: mage, spell: mages-sword, targets: [demon], dice: {resistance: 7}}
  - {do: trigger, source: mages-sword, targets: [demon], expect: {checks: [], targets: {demon: affected}}}
