title: A creature that resists sympathy must save again later
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: elf}
steps:
  - {do: cast, who: mage, spell: sympathy, targets: [elf], dice: {save: 20}, expect: {targets: {elf: saved}}}
  - {do: wait, rounds: 300}
  - {do: trigger, source: sympathy, targets: [elf], dice: {save: 2}, expect: {targets: {elf: affected}}}
