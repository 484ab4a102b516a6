title: A threatened creature saves against a charm at +5
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: guard, saves: {will: 1}}
steps: # DC 10 + 1 + 5
  - {do: cast, who: mage, spell: charm-person, version: threatened, targets: [guard], dice: {save: 10}, expect: {checks: [{dc: 16, bonus: 6, passed: true}]}}
  - {do: cast, who: mage, spell: charm-person, targets: [guard], dice: {save: 10}, expect: {checks: [{dc: 16, bonus: 1, passed: false}]}}
