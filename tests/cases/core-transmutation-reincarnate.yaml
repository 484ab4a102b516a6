title: Reincarnate cannot bring back an outsider, unless it is native
rules: standard
seed: 1
creatures:
  - {id: druid, hp: 60, abilities: {wis: 20}, classes: [{class: druid, level: 15, castsUnprepared: true}]}
  - {id: devil, type: outsider, hitDice: 5}
  - {id: aasimar, type: outsider, subtypes: [native], hitDice: 5}
steps:
  - {do: set, who: devil, dead: true}
  - {do: set, who: aasimar, dead: true}
  - {do: cast, who: druid, spell: reincarnate, targets: [devil], expect: {outcome: wasted, targets: {devil: invalid}}}
  - {do: cast, who: druid, spell: reincarnate, targets: [aasimar], expect: {targets: {aasimar: affected}}}
