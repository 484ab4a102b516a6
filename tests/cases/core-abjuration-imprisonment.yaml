title: Only freedom reaches an imprisoned creature
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: ogre, side: enemy, hp: 30}
steps:
  - {do: cast, who: mage, spell: imprisonment, targets: [ogre], dice: {save: 2}}
  - {do: cast, who: mage, spell: fireball, targets: [ogre], expect: {targets: {ogre: immune}}}
  - {do: cast, who: mage, spell: greater-dispel-magic, targets: [ogre]}
  - {do: status, who: ogre, expect: {effects: [imprisonment]}}
  - {do: cast, who: mage, spell: freedom, targets: [ogre]}
  - {do: status, who: ogre, expect: {effects: [], conditions: []}}
