title: Heal leaves the undead 1 hit point, and does nothing to a construct
rules: standard
seed: 1
creatures:
  - {id: priest, hp: 60, abilities: {cha: 20}, classes: [{class: oracle, level: 12}]}
  - {id: wight, type: undead, hp: 26}
  - {id: golem, type: construct, hp: 90}
steps:
  - {do: cast, who: priest, spell: heal, targets: [wight], dice: {save: 1}}
  - {do: status, who: wight, expect: {hp: {current: 1}}}
  - {do: cast, who: priest, spell: heal, targets: [golem], expect: {targets: {golem: immune}}}
