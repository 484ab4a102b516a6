title: A save against sustained telekinesis leaves nothing on the target
rules: standard
seed: 1
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: orc}
steps:
  - {do: cast, who: mage, spell: telekinesis, version: sustained, targets: [orc], dice: {save: 20}, expect: {targets: {orc: saved}}}
  - {do: status, who: orc, expect: {effects: []}}
  - {do: cast, who: mage, spell: telekinesis, version: sustained, targets: [orc], dice: {save: 19}}
  - {do: status, who: orc, expect: {running: [{roundsLeft: 18}]}}
