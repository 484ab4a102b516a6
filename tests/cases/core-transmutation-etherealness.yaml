title: Etherealness takes its caster along, out of the reach of fire but not of force
rules: standard
seed: 1
creatures:
  - {id: mage, hp: 50, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: friend, hp: 30}
steps:
  - {do: cast, who: mage, spell: etherealness, targets: [friend], expect: {targets: {friend: affected, mage: affected}}}
  - {do: receive, spell: fireball, casterLevel: 5, targets: [friend]}
  - {do: status, who: friend, expect: {hp: {current: 30}}}
  - {do: receive, spell: magic-missile, casterLevel: 1, targets: [friend], dice: {damage: 3}}
  - {do: status, who: friend, expect: {hp: {current: 26}}}
