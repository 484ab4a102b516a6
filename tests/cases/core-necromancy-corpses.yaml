title: A spell for a corpse does nothing to the living
rules: standard
creatures:
  - {id: seer, abilities: {cha: 20}, classes: [{class: oracle, level: 16}]}
  - {id: orc, side: enemy}
steps:
  - {do: cast, who: seer, spell: animate-dead, targets: [orc], expect: {outcome: wasted, targets: {orc: invalid}}}
  - {do: set, who: orc, dead: true}
  - {do: cast, who: seer, spell: animate-dead, targets: [orc], expect: {targets: {orc: affected}}}
