title: A mark of justice sleeps until it is triggered
rules: standard
creatures:
  - {id: seer, abilities: {cha: 20}, classes: [{class: oracle, level: 16}]}
  - {id: thief, abilities: {dex: 18}}
steps:
  - {do: cast, who: seer, spell: mark-of-justice, targets: [thief]}
  - {do: status, who: thief, expect: {abilities: {dex: 18}}}
  - {do: trigger, source: mark-of-justice, version: dex, expect: {checks: []}}
  - {do: status, who: thief, expect: {abilities: {dex: 12}, effects: [mark-of-justice]}}
