title: An arcane caster saves against feeblemind at -4
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: wizard, saves: {will: 8}, classes: [{class: wizard, level: 9}]}
  - {id: priest, saves: {will: 8}, classes: [{class: cleric, level: 9}]}
steps: # DC 10 + 5 + 5
  - {do: cast, who: mage, spell: feeblemind, targets: [priest], dice: {save: 12}, expect: {targets: {priest: saved}}}
  - {do: cast, who: mage, spell: feeblemind, targets: [wizard], dice: {save: 15}, expect: {checks: [{dc: 20, bonus: 4, passed: false}]}}
  - {do: status, who: wizard, expect: {abilities: {int: 1, cha: 1}}}
  - {do: receive, spell: heal, casterLevel: 11, targets: [wizard]}
  - {do: status, who: wizard, expect: {effects: []}}
