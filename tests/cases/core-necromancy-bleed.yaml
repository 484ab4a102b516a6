title: Bleed sets a stable creature dying again, and energy drain feeds the undead
rules: standard
seed: 1
creatures:
  - {id: priest, abilities: {wis: 30}, classes: [{class: cleric, level: 17, castsUnprepared: true}]}
  - {id: orc, hp: 6}
  - {id: wight, type: undead, hp: 26}
steps:
  - {do: damage, targets: [orc], amount: 8}
  - {do: cast, who: priest, spell: stabilize, targets: [orc]}
  - {do: cast, who: priest, spell: bleed, targets: [orc], dice: {save: 1}}
  - {do: status, who: orc, expect: {hp: {current: -2}, conditions: [dying]}}
  - {do: cast, who: priest, spell: energy-drain, targets: [wight], expect: {targets: {wight: affected}}}
