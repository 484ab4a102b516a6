title: A delayed fireball bursts once, and an immediate one leaves no bead
rules: standard
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: ogre, side: enemy, hp: 90}
  - {id: golem, side: enemy, spellResistance: 60}
steps:
  - {do: cast, who: mage, spell: delayed blast fireball, targets: [golem], expect: {targets: {golem: resisted}}}
  - {do: trigger, source: delayed blast fireball, targets: [ogre], expect: {outcome: refused}}
  - {do: cast, who: mage, spell: delayed blast fireball, version: delayed, targets: [ogre], expect: {checks: []}}
  - {do: wait, rounds: 4}
  - {do: trigger, source: delayed blast fireball, targets: [ogre], dice: {save: 2, damage: 63}}
  - {do: status, who: ogre, expect: {hp: {current: 27}}}
  - {do: trigger, source: delayed blast fireball, targets: [ogre], expect: {outcome: refused}}
