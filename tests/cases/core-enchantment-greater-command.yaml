title: Greater command allows no new save on the first turn
rules: standard
creatures:
  - {id: seer, abilities: {cha: 20}, classes: [{class: oracle, level: 10}]}
  - {id: orc, saves: {will: 0}}
steps:
  - {do: initiative, order: [seer, orc]}
  - {do: cast, who: seer, spell: greater-command, version: halt, targets: [orc], dice: {save: 2}}
  - {do: next, expect: {checks: []}}
  - {do: next}
  - {do: next, dice: {save: 20}, expect: {checks: [{id: save, dc: 20, passed: true}]}}
  - {do: status, who: orc, expect: {effects: []}}
