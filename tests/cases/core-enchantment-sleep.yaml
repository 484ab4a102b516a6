title: Sleep takes the weakest first, and wastes nothing on the undead
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: ogre, hitDice: 4}
  - {id: orc, hitDice: 1}
  - {id: gnoll, hitDice: 2}
  - {id: ghoul, type: undead, hitDice: 1}
steps:
  - {do: cast, who: mage, spell: sleep, targets: [ogre, orc, gnoll, ghoul], dice: {save: [2, 2]}, expect: {targets: {ogre: invalid, orc: affected, gnoll: affected, ghoul: invalid}}}
