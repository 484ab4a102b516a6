title: A sunbeam doubles against what fears the sun, and destroys a vampire
rules: standard
creatures:
  - {id: druid, hp: 90, abilities: {wis: 20}, classes: [{class: druid, level: 15, castsUnprepared: true}]}
  - {id: orc, side: enemy, hp: 90, type: humanoid}
  - {id: vampire, side: enemy, hp: 150, type: undead}
steps:
  - {do: cast, who: druid, spell: sunbeam, version: vulnerable, targets: [orc], dice: {save: 2}, expect: {amounts: [{count: 8, sides: 6}]}}
  - {do: trigger, source: sunbeam, version: vulnerable, targets: [vampire], dice: {save: 20, damage: 50}}
  - {do: status, who: vampire, expect: {hp: {current: 125}, dead: false}}
  - {do: trigger, source: sunbeam, version: vulnerable, targets: [vampire], dice: {save: 2, damage: 50}}
  - {do: status, who: vampire, expect: {dead: true}}
