title: Hideous laughter allows one more save, at +4 for another type of creature
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: imp, type: outsider, saves: {will: 0}}
steps:
  - {do: initiative, order: [mage, imp]}
  - {do: cast, who: mage, spell: hideous-laughter, version: other-type, targets: [imp], dice: {save: 12}, expect: {checks: [{dc: 17, bonus: 4, passed: false}]}}
  - {do: next, dice: {save: 12}, expect: {checks: [{dc: 17, bonus: 4, passed: false}]}}
  - {do: next}
  - {do: next, expect: {checks: []}}
  - {do: status, who: imp, expect: {conditions: [prone], effects: [hideous-laughter]}}
