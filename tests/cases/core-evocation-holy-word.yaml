title: A holy word goes by Hit Dice and spares the good
rules: standard
creatures:
  - {id: priest, hp: 90, abilities: {wis: 20}, classes: [{class: cleric, level: 17, castsUnprepared: true}]}
  - {id: imp, side: enemy, hp: 60, hitDice: 7, alignment: LE}
  - {id: dragon, side: enemy, hitDice: 18, alignment: CE}
  - {id: knight, hitDice: 3, alignment: LG}
steps:
  - {do: cast, who: priest, spell: holy word, targets: [imp, dragon, knight], dice: {save: 20, damage: 10}, expect: {targets: {imp: saved, dragon: immune, knight: immune}}}
  - {do: status, who: imp, expect: {hp: {current: 33}, conditions: [blinded, paralyzed]}} # 10 + 17
