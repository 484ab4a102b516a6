title: Fire resistance counts once against four meteors
rules: standard
creatures:
  - {id: mage, hp: 60, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: demon, side: enemy, hp: 100, resist: {fire: 10}}
steps:
  - {do: cast, who: mage, spell: meteor swarm, targets: [demon], dice: {save: [2, 2, 20, 20], damage: [20, 20, 20, 20]}}
  - {do: status, who: demon, expect: {hp: {current: 50}}} # 20 + 20 + 10 + 10 - 10
