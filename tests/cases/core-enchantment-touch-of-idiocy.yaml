title: Touch of idiocy leaves each score at 1 or more
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: ogre, abilities: {int: 6, wis: 10, cha: 3}}
steps:
  - {do: cast, who: mage, spell: touch-of-idiocy, targets: [ogre], dice: {bonus: [6, 6, 6]}}
  - {do: status, who: ogre, expect: {abilities: {int: 1, wis: 4, cha: 1}}}
