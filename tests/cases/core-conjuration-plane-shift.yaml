title: Plane shift sends one foe away, and never two
rules: standard
seed: 1
creatures:
  - {id: priest, hp: 60, abilities: {cha: 20}, classes: [{class: oracle, level: 10}]}
  - {id: a, side: enemy}
  - {id: b, side: enemy}
steps:
  - {do: cast, who: priest, spell: plane-shift, targets: [a, b], expect: {outcome: wasted}}
  - {do: cast, who: priest, spell: plane-shift, targets: [a], dice: {save: 1}, expect: {targets: {a: affected}}}
