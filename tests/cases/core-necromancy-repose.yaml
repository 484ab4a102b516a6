title: Days under gentle repose do not count against raise dead
rules: standard
seed: 1
creatures:
  - {id: priest, abilities: {wis: 30}, classes: [{class: cleric, level: 17, castsUnprepared: true}]}
  - {id: knight, hp: 20, hitDice: 5}
  - {id: squire, hp: 20, hitDice: 5}
steps:
  - {do: damage, targets: [knight, squire], amount: 50}
  - {do: cast, who: priest, spell: gentle-repose, targets: [knight]}
  - {do: wait, days: 30} # 17 days are allowed, and 17 more preserved
  - {do: receive, spell: raise-dead, casterLevel: 17, targets: [knight], expect: {targets: {knight: affected}}}
  - {do: receive, spell: raise-dead, casterLevel: 17, targets: [squire], expect: {cause: dead-too-long}}
