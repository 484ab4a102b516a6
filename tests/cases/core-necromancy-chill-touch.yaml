title: Chill touch weakens the living and routs the undead
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: orc, side: enemy, hp: 20}
  - {id: wight, side: enemy, hp: 20, type: undead}
steps:
  - {do: cast, who: mage, spell: chill-touch, targets: [orc], dice: {save: 20, damage: 5}, expect: {amounts: [{taken: 5}]}}
  - {do: cast, who: mage, spell: chill-touch, targets: [wight], dice: {save: 2, duration: 3}}
  - {do: status, who: wight, expect: {hp: {current: 20}, conditions: [panicked], running: [{roundsLeft: 21}]}}
