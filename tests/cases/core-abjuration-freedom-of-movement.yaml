title: Freedom of movement lifts any paralysis while it lasts
rules: standard
creatures:
  - {id: tam}
steps:
  - {do: set, who: tam, conditions: [paralyzed]}
  - {do: receive, spell: freedom-of-movement, casterLevel: 7, targets: [tam]}
  - {do: status, who: tam, expect: {conditions: []}}
  - {do: wait, rounds: 700}
  - {do: status, who: tam, expect: {abilities: {dex: 0}}}
