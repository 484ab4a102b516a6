title: A disjunction ends every spell with no check
rules: standard
seed: 1
creatures:
  - {id: mage, abilities: {cha: 30}, baseAttack: 9, classes: [{class: sorcerer, level: 18}]}
  - {id: ogre}
steps:
  - {do: receive, spell: haste, casterLevel: 20, targets: [ogre]}
  - {do: receive, spell: mage-armor, casterLevel: 20, targets: [ogre]}
  - {do: cast, who: mage, spell: mages-disjunction, targets: [ogre], expect: {checks: []}}
  - {do: status, who: ogre, expect: {effects: []}}
