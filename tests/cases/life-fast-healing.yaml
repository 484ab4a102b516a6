title: Fast healing 1 for a minute mends 10 hit points
rules: standard
creatures:
  - {id: orc, hp: 30}
steps:
  - {do: damage, targets: [orc], amount: 20}
  - {do: receive, spell: infernal-healing, casterLevel: 1, targets: [orc]}
  - {do: wait, minutes: 5}
  - {do: status, who: orc, expect: {hp: {current: 20}, effects: []}}
