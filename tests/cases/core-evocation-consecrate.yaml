title: An altar doubles the penalty of consecrated ground
rules: standard
creatures:
  - {id: priest, hp: 90, abilities: {wis: 20}, classes: [{class: cleric, level: 17, castsUnprepared: true}]}
  - {id: wight, side: enemy, type: undead}
  - {id: orc, side: enemy, type: humanoid}
steps:
  - {do: cast, who: priest, spell: consecrate, version: altar, targets: [wight, orc]}
  - {do: cast, who: priest, spell: flame strike, targets: [wight, orc], dice: {save: [10, 10]}, expect: {checks: [{bonus: -2}, {bonus: 0}]}}
