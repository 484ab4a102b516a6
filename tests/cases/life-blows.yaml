title: A blow names its weapon in either language, and says when its victim drops
rules: standard
creatures:
  - {id: werewolf, hp: 20, abilities: {con: 14}, damageReduction: [{amount: 10, bypass: argent}]}
steps:
  - {do: damage, targets: [werewolf], amount: 12, energy: slashing, expect: {amounts: [{taken: 2}]}}
  - do: damage
    targets: [werewolf]
    amount: 22
    energy: slashing
    bypass: [silver]
    expect: {amounts: [{taken: 22}], happenings: [{kind: conditions-began, conditions: [dying]}]}
