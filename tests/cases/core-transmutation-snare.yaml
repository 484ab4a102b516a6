title: A sprung snare stays on its victim, and no longer with its caster
rules: standard
seed: 1
creatures:
  - {id: druid, hp: 60, abilities: {wis: 20}, classes: [{class: druid, level: 15, castsUnprepared: true}]}
  - {id: orc}
steps:
  - {do: cast, who: druid, spell: snare, version: ground}
  - {do: trigger, who: druid, source: snare, targets: [orc]}
  - {do: status, who: orc, expect: {conditions: [entangled]}}
  - {do: status, who: druid, expect: {ongoing: []}}
