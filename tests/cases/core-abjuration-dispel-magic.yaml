title: Dispel magic has one target
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: orc}
  - {id: ogre}
steps:
  - {do: cast, who: mage, spell: dispel-magic, targets: [orc, ogre], expect: {outcome: refused, reason: too-many-targets}}
