title: A globe and an antimagic field cover their caster, who need not be named
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: rival, side: enemy, abilities: {cha: 20}, classes: [{class: sorcerer, level: 10}]}
steps:
  - {do: cast, who: mage, spell: lesser-globe-of-invulnerability}
  - {do: cast, who: rival, spell: fireball, targets: [mage], expect: {targets: {mage: immune}}}
  - {do: cast, who: rival, spell: ice-storm, targets: [mage], expect: {targets: {mage: affected}}} # 4th level
  - {do: cast, who: mage, spell: antimagic-field}
  - {do: cast, who: rival, spell: cone-of-cold, targets: [mage], expect: {targets: {mage: immune}}}
  - {do: cast, who: mage, spell: magic-missile, expect: {outcome: refused}}
  - {do: dismiss, source: antimagic-field}
  - {do: cast, who: mage, spell: magic-missile, expect: {outcome: cast}}
