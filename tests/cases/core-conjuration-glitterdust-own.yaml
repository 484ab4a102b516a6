title: A later save against glitterdust cures no other blindness
rules: standard
seed: 1
creatures:
  - {id: mage, abilities: {cha: 30}, baseAttack: 9, classes: [{class: sorcerer, level: 18}]}
  - {id: ogre}
steps:
  - {do: initiative, order: [mage, ogre]}
  - {do: receive, spell: blindness-deafness, casterLevel: 5, targets: [ogre]}
  - {do: cast, who: mage, spell: glitterdust, targets: [ogre], dice: {save: 1}}
  - {do: next, dice: {save: 20}}
  - {do: status, who: ogre, expect: {conditions: [blinded]}}
