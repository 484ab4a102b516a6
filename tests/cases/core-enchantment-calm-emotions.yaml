title: Calm emotions holds back fear and morale bonuses until it ends
rules: standard
creatures:
  - {id: seer, abilities: {cha: 20}, classes: [{class: oracle, level: 10}]}
  - {id: guard, hp: 20, hitDice: 3}
steps:
  - {do: receive, spell: heroism, casterLevel: 10, targets: [guard]}
  - {do: cast, who: seer, spell: doom, targets: [guard], dice: {save: 1}}
  - {do: cast, who: seer, spell: calm-emotions, targets: [guard], dice: {save: 1}}
  - {do: status, who: guard, expect: {conditions: [], bonuses: {attack: 0}}}
  - {do: wait, rounds: 10}
  - {do: status, who: guard, expect: {conditions: [shaken], effects: [heroism, doom]}}
