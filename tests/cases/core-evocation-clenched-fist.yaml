title: A clenched fist strikes and stuns, or pushes without harm
rules: standard
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: ogre, side: enemy, hp: 60, ac: {total: 17}, cmd: 40}
steps:
  - {do: cast, who: mage, spell: clenched fist, targets: [ogre], dice: {attack: 2, damage: 4, save: 2}}
  - {do: status, who: ogre, expect: {hp: {current: 45}, conditions: [stunned]}} # 4 + 11
  - {do: wait, rounds: 1}
  - {do: trigger, source: clenched fist, version: push, targets: [ogre], dice: {maneuver: 9}, expect: {targets: {ogre: missed}}} # 9 + 18 + 12
  - {do: trigger, source: clenched fist, version: push, targets: [ogre], dice: {maneuver: 10}, expect: {targets: {ogre: affected}}}
  - {do: trigger, source: clenched fist, version: shield, targets: [ogre], expect: {checks: []}}
  - {do: status, who: ogre, expect: {hp: {current: 45}, conditions: []}}
