title: A dimension door takes its caster and one willing creature for three levels
rules: standard
seed: 1
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 8}]}
  - {id: a}
  - {id: b}
  - {id: c}
  - {id: orc, side: enemy}
steps:
  - {do: cast, who: mage, spell: dimension-door, targets: [a, b, c], expect: {outcome: refused, reason: too-many-targets}}
  - {do: cast, who: mage, spell: dimension-door, targets: [a, orc], expect: {targets: {a: affected, orc: invalid, mage: affected}}}
