title: Break enchantment undoes petrification, but not insanity
rules: standard
creatures:
  - {id: seer, abilities: {cha: 20}, classes: [{class: oracle, level: 16}]}
  - {id: tam}
  - {id: odo}
steps:
  - {do: receive, spell: flesh-to-stone, casterLevel: 12, targets: [tam]}
  - {do: receive, spell: insanity, casterLevel: 13, targets: [odo]}
  - {do: cast, who: seer, spell: break-enchantment, targets: [tam, odo], dice: {dispel: 7}, expect: {checks: [{dc: 23, passed: false}]}} # 7 + 15 at most
  - {do: cast, who: seer, spell: break-enchantment, targets: [tam, odo], dice: {dispel: 8}, expect: {checks: [{dc: 23, passed: true}]}}
  - {do: status, who: tam, expect: {conditions: []}}
  - {do: status, who: odo, expect: {conditions: [confused]}}
