title: A nightmare is easier to resist from a stranger, and reaches a native outsider
rules: standard
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: tiefling, side: enemy, hp: 20, type: outsider, subtypes: [native]}
  - {id: devil, side: enemy, type: outsider}
steps:
  - {do: cast, who: mage, spell: nightmare, targets: [devil], expect: {targets: {devil: immune}}}
  - {do: cast, who: mage, spell: nightmare, version: unknown, targets: [tiefling], dice: {save: 10}, expect: {targets: {tiefling: saved}}} # DC 20
  - {do: cast, who: mage, spell: nightmare, targets: [tiefling], dice: {save: 10, damage: 6}}
  - {do: status, who: tiefling, expect: {hp: {current: 14}, conditions: [fatigued]}}
