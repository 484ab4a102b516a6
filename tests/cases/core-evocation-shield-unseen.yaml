title: A fire shield that strikes back does not reveal its caster
rules: standard
seed: 1
creatures:
  - {id: mage, abilities: {cha: 30}, baseAttack: 9, classes: [{class: sorcerer, level: 18}]}
  - {id: ogre, hp: 90}
steps:
  - {do: cast, who: mage, spell: fire-shield}
  - {do: cast, who: mage, spell: invisibility, targets: [mage]}
  - {do: trigger, source: fire-shield, targets: [ogre], dice: {damage: 3}}
  - {do: status, who: ogre, expect: {hp: {current: 72}}} # 3 + 15
  - {do: status, who: mage, expect: {conditions: [invisible]}}
