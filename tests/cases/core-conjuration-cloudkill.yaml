title: Cloudkill goes by Hit Dice
rules: standard
seed: 1
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 10}]}
  - {id: rat, hitDice: 3}
  - {id: ogre, hitDice: 4}
  - {id: giant, hitDice: 7}
  - {id: wight, hitDice: 2, type: undead}
steps:
  - {do: cast, who: mage, spell: cloudkill, targets: [rat, wight], expect: {targets: {rat: affected, wight: immune}}}
  - {do: receive, casterLevel: 1, spell: cure-light-wounds, targets: [rat], expect: {targets: {rat: invalid}}}
  - {do: trigger, source: cloudkill, targets: [ogre], dice: {save: 20}, expect: {amounts: [{target: ogre, ability: con, count: 1, sides: 4}]}}
  - {do: trigger, source: cloudkill, targets: [giant], dice: {save: 1}, expect: {amounts: [{target: giant, ability: con, count: 1, sides: 4}]}}
