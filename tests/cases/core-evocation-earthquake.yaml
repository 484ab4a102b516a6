title: An earthquake fells or buries at DC 15, whoever casts it
rules: standard
creatures:
  - {id: priest, hp: 90, abilities: {wis: 20}, classes: [{class: cleric, level: 17, castsUnprepared: true}]}
  - {id: orc, side: enemy, hp: 60}
  - {id: miner, side: enemy, hp: 60}
steps:
  - {do: cast, who: priest, spell: earthquake, targets: [orc], dice: {save: 14}}
  - {do: status, who: orc, expect: {hp: {current: 60}, conditions: [prone]}}
  - {do: trigger, source: earthquake, version: collapse, targets: [miner], dice: {save: 15, damage: 29}}
  - {do: status, who: miner, expect: {hp: {current: 46}, conditions: [pinned]}}
