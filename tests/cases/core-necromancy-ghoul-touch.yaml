title: The stench of ghoul touch sickens, and does not paralyse
rules: standard
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: orc, side: enemy, type: humanoid}
  - {id: wolf, side: enemy, type: animal}
  - {id: wight, side: enemy, type: undead}
steps:
  - {do: cast, who: mage, spell: ghoul-touch, targets: [orc], dice: {save: 2, duration: 3}} # 3 + 2 rounds
  - {do: wait, rounds: 1}
  - {do: trigger, source: ghoul-touch, targets: [wolf, wight], dice: {save: 16}, expect: {checks: [{dc: 17}], targets: {wolf: affected, wight: invalid}}}
  - {do: status, who: wolf, expect: {conditions: [sickened], running: [{roundsLeft: 4}]}}
  - {do: wait, rounds: 4}
  - {do: status, who: orc, expect: {conditions: []}}
