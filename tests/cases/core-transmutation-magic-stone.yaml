title: Magic stone makes three stones in all, doubled against the undead
rules: standard
seed: 1
creatures:
  - {id: druid, hp: 60, abilities: {wis: 20}, classes: [{class: druid, level: 15, castsUnprepared: true}]}
  - {id: a}
  - {id: b}
  - {id: ghoul, type: undead, hp: 40}
steps:
  - {do: cast, who: druid, spell: magic-stone, targets: [a, b]}
  - {do: trigger, who: druid, source: magic-stone, targets: [ghoul], dice: {damage: 7}}
  - {do: trigger, who: druid, source: magic-stone, targets: [ghoul], dice: {damage: 7}}
  - {do: trigger, who: druid, source: magic-stone, targets: [ghoul], dice: {damage: 7}}
  - {do: trigger, who: druid, source: magic-stone, targets: [ghoul], expect: {outcome: refused}}
  - {do: status, who: ghoul, expect: {hp: {current: 13}}} # 40 - 3 × (7 + 2)
