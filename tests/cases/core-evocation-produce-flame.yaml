title: A first-level flame is spent by one attack
rules: standard
creatures:
  - {id: druid, baseAttack: 0, abilities: {wis: 14, str: 16, dex: 10}, classes: [{class: druid, level: 1, castsUnprepared: true}]}
  - {id: rat, side: enemy, hp: 9, ac: {touch: 13}}
steps:
  - {do: cast, who: druid, spell: produce flame}
  - {do: trigger, source: produce flame, version: melee, targets: [rat], dice: {attack: 10, damage: 3}} # 10 + Strength 3
  - {do: status, who: rat, expect: {hp: {current: 5}}}
  - {do: trigger, source: produce flame, targets: [rat], expect: {outcome: refused}}
