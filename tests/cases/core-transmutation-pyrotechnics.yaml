title: The smoke of pyrotechnics also chokes whoever walks in later
rules: standard
seed: 1
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: orc}
  - {id: late}
steps:
  - {do: cast, who: mage, spell: pyrotechnics, version: smoke, targets: [orc], dice: {save: 17}, expect: {targets: {orc: saved}}}
  - {do: status, who: orc, expect: {bonuses: {str: 0}}}
  - {do: wait, rounds: 3}
  - {do: trigger, who: mage, source: pyrotechnics, targets: [late], dice: {save: 16}, expect: {checks: [{dc: 17, passed: false}]}}
  - {do: status, who: late, expect: {bonuses: {str: -4, dex: -4}}}
  - {do: wait, rounds: 20} # 18 rounds of smoke and at most 5 more
  - {do: status, who: late, expect: {bonuses: {str: 0}}}
