title: Bless and prayer take in their caster, who need not be named
rules: standard
creatures:
  - {id: seer, abilities: {cha: 20}, classes: [{class: oracle, level: 10}]}
  - {id: friend}
  - {id: orc, side: enemy}
steps:
  - {do: cast, who: seer, spell: prayer, targets: [friend, orc]}
  - {do: cast, who: seer, spell: bless}
  - {do: status, who: seer, expect: {bonuses: {attack: 2, will: 1}}} # luck and morale
  - {do: status, who: friend, expect: {bonuses: {attack: 1}}}
  - {do: status, who: orc, expect: {bonuses: {attack: -1, will: -1}}}
