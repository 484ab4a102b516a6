title: Mass charm monster passes its limit of Hit Dice only for a lone target
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: titan, hitDice: 37}
  - {id: giant, hitDice: 20}
  - {id: troll, hitDice: 16}
steps: # 36 Hit Dice
  - {do: cast, who: mage, spell: mass-charm-monster, targets: [titan, giant, troll], dice: {save: [2, 2]}, expect: {targets: {titan: invalid, giant: affected, troll: affected}}}
  - {do: cast, who: mage, spell: mass-charm-monster, targets: [titan], dice: {save: 2}, expect: {targets: {titan: affected}}}
