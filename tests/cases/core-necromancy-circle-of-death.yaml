title: Circle of death takes the weakest first, and nobody of 9 Hit Dice
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: troll, side: enemy, hitDice: 8}
  - {id: ogre, side: enemy, hitDice: 4}
  - {id: ettin, side: enemy, hitDice: 7}
  - {id: giant, side: enemy, hitDice: 9}
steps:
  - {do: cast, who: mage, spell: circle-of-death, targets: [troll, ogre, ettin, giant], dice: {hit-dice: 18, save: [2, 2]}, expect: {targets: {troll: invalid, ogre: affected, ettin: affected, giant: invalid}}} # 4 + 7 leaves 7
  - {do: status, who: ettin, expect: {dead: true}}
