title: A limited wish undoes insanity and leaves nothing
rules: standard
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: scout}
steps:
  - {do: cast, who: mage, spell: insanity, targets: [scout], dice: {save: 2}}
  - {do: cast, who: mage, spell: limited wish, version: undo, targets: [scout]}
  - {do: status, who: scout, expect: {conditions: [], effects: []}}
