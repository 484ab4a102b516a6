title: A save against creeping doom spares the nausea, and none of the damage
rules: standard
seed: 1
creatures:
  - {id: druid, hp: 60, abilities: {wis: 20}, classes: [{class: druid, level: 18, castsUnprepared: true}]}
  - {id: a, hp: 50}
  - {id: b, hp: 50}
steps:
  - {do: cast, who: druid, spell: creeping-doom, targets: [a], dice: {damage: 14, save: 20}}
  - {do: status, who: a, expect: {hp: {current: 36}, conditions: []}}
  - {do: trigger, source: creeping-doom, targets: [b], dice: {damage: 10, save: 1}}
  - {do: status, who: b, expect: {hp: {current: 40}, conditions: [nauseated]}}
