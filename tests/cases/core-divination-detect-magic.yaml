title: A detection stays with its caster, and identify helps the caster
rules: standard
seed: 1
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 3}]}
  - {id: orc}
steps:
  - {do: cast, who: mage, spell: detect-magic, targets: [orc]}
  - {do: status, who: orc, expect: {effects: []}}
  - {do: cast, who: mage, spell: identify, expect: {targets: {mage: affected}}}
