title: Holy aura resists evil casters alone, and blinds an evil attacker
rules: standard
creatures:
  - {id: seer, abilities: {cha: 20}, classes: [{class: oracle, level: 16}]}
  - {id: tam}
  - {id: witch, side: enemy, alignment: NE, abilities: {cha: 16}, classes: [{class: sorcerer, level: 10}]}
  - {id: hermit, side: enemy, alignment: LN, abilities: {cha: 16}, classes: [{class: sorcerer, level: 10}]}
steps:
  - {do: cast, who: seer, spell: holy-aura, targets: [tam]}
  - {do: cast, who: witch, spell: magic-missile, targets: [tam], dice: {resistance: 14}, expect: {targets: {tam: resisted}}} # 14 + 10 < 25
  - {do: cast, who: witch, spell: magic-missile, targets: [tam], dice: {resistance: 15}, expect: {targets: {tam: affected}}}
  - {do: cast, who: hermit, spell: magic-missile, targets: [tam], expect: {checks: [], targets: {tam: affected}}}
  - {do: trigger, source: holy-aura, targets: [witch, hermit], dice: {save: 2}, expect: {checks: [{dc: 23}], targets: {hermit: immune}}}
  - {do: status, who: witch, expect: {conditions: [blinded]}}
