title: A dragon made by shapechange or greater polymorph has its colour’s breath and defences
rules: standard
seed: 1
creatures:
  - {id: mage, hp: 50, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: friend}
  - {id: lich, side: enemy, type: undead, hp: 99, resist: {fire: 10, acid: 5}, spellResistance: 40}
steps:
  - {do: cast, who: mage, spell: greater-polymorph, version: medium-black-dragon, targets: [friend]}
  - {do: status, who: friend, expect: {bonuses: {str: 4, con: 2}, resist: {acid: 20}}}
  - {do: trigger, who: mage, source: greater-polymorph, targets: [lich], dice: {save: 20, damage: 30}, expect: {amounts: [{count: 6, energy: acid, total: 15, taken: 10}]}}
  - {do: cast, who: mage, spell: shapechange, version: huge-red-dragon}
  - {do: trigger, who: mage, source: shapechange, targets: [lich], dice: {save: 2, damage: 50}, expect: {amounts: [{count: 12, energy: fire, taken: 40}]}}
  - {do: receive, spell: fireball, casterLevel: 5, targets: [mage], expect: {amounts: [{taken: 0}]}}
  - {do: status, who: lich, expect: {effects: []}}
