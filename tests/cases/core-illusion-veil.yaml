title: Spell resistance does not help to see through a veil
rules: standard
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: scout}
  - {id: drow, side: enemy, spellResistance: 60}
steps:
  - {do: cast, who: mage, spell: veil, targets: [scout], expect: {checks: []}}
  - {do: trigger, source: veil, targets: [drow], dice: {save: 2}, expect: {checks: [{id: save, dc: 21}]}}
  - {do: status, who: drow, expect: {effects: []}}
