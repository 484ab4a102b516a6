title: A limited wish undoes what a symbol of insanity did
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: thief}
steps:
  - {do: cast, who: mage, spell: symbol-of-insanity}
  - {do: trigger, source: symbol-of-insanity, targets: [thief], dice: {save: 2}}
  - {do: status, who: thief, expect: {conditions: [confused]}}
  - {do: cast, who: mage, spell: limited-wish, version: undo, targets: [thief]}
  - {do: status, who: thief, expect: {conditions: []}}
