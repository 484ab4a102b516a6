title: Whoever stays nauseated in a stinking cloud gets no new save
rules: standard
seed: 1
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 6}]}
  - {id: orc, saves: {fortitude: 40}}
steps:
  - {do: cast, who: mage, spell: stinking-cloud, targets: [orc], dice: {save: 1, duration: 1}}
  - {do: wait, rounds: 1}
  - {do: trigger, source: stinking-cloud, dice: {duration: 1}, expect: {targets: {orc: affected}}}
  - {do: wait, rounds: 1}
  - {do: status, who: orc, expect: {conditions: [nauseated]}}
  - {do: wait, rounds: 1} # 1 + 1 rounds after it left
  - {do: status, who: orc, expect: {conditions: []}}
