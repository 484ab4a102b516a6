title: Foresight gives its bonus to its caster alone
rules: standard
seed: 1
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: friend}
steps:
  - {do: cast, who: mage, spell: foresight, version: other, targets: [friend]}
  - {do: status, who: friend, expect: {effects: [foresight], bonuses: {}}}
  - {do: cast, who: mage, spell: foresight}
  - {do: status, who: mage, expect: {bonuses: {ac: 2, reflex: 2}}}
