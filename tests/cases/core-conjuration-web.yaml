title: A web catches whoever fails to cross it, and burns with no save
rules: standard
seed: 1
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 4}]}
  - {id: orc, hp: 20}
steps:
  - {do: cast, who: mage, spell: web, targets: [orc], dice: {save: 20}}
  - {do: status, who: orc, expect: {conditions: []}}
  - {do: trigger, source: web, version: caught, targets: [orc]}
  - {do: status, who: orc, expect: {hp: {current: 20}, conditions: [grappled]}}
  - {do: trigger, source: web, version: burning, targets: [orc], dice: {damage: 6}}
  - {do: status, who: orc, expect: {hp: {current: 14}}}
