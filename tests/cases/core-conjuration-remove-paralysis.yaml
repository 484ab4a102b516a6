title: Remove paralysis, shared, frees nobody outright
rules: standard
seed: 1
creatures:
  - {id: priest, hp: 60, abilities: {cha: 20}, classes: [{class: oracle, level: 4}]}
  - {id: a}
  - {id: b}
steps:
  - {do: receive, spell: hold-person, casterLevel: 10, targets: [a]}
  - {do: cast, who: priest, spell: remove-paralysis, targets: [a, b]}
  - {do: status, who: a, expect: {conditions: [paralyzed]}}
