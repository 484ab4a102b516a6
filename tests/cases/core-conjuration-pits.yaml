title: An acid pit burns only those who fell in
rules: standard
seed: 1
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 8}]}
  - {id: a, hp: 60}
  - {id: b, hp: 60}
steps:
  - {do: cast, who: mage, spell: acid-pit, targets: [a, b], dice: {save: [1, 20], damage: [7, 14]}} # acid, then 40 feet
  - {do: trigger, source: acid-pit, dice: {damage: 5}}
  - {do: status, who: a, expect: {hp: {current: 34}, conditions: [prone]}}
  - {do: trigger, source: acid-pit, version: edge, targets: [b], dice: {save: 17}, expect: {targets: {b: saved}}} # 17 + 2 against 19
  - {do: status, who: b, expect: {hp: {current: 60}, effects: []}}
