title: A wall of fire burns less with distance, and the undead twice as much
rules: standard
creatures:
  - {id: druid, abilities: {wis: 20}, classes: [{class: druid, level: 10, prepared: [wall of fire]}]}
  - {id: ogre, side: enemy, hp: 90}
  - {id: wight, side: enemy, hp: 90, type: undead}
steps:
  - {do: cast, who: druid, spell: wall of fire, targets: [ogre], dice: {damage: 7}}
  - {do: status, who: ogre, expect: {hp: {current: 73}}} # 7 + caster level 10
  - {do: trigger, source: wall of fire, version: near, targets: [ogre], dice: {damage: 8}}
  - {do: status, who: ogre, expect: {hp: {current: 65}}}
  - do: trigger
    source: wall of fire
    version: far
    targets: [wight]
    expect: {amounts: [{target: wight, count: 2, sides: 4, plus: 0}]}
