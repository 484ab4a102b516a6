title: The victim of a fire storm burns until it passes a DC 20 save
rules: standard
creatures:
  - {id: priest, hp: 90, abilities: {wis: 20}, classes: [{class: cleric, level: 17, castsUnprepared: true}]}
  - {id: troll, side: enemy, hp: 150}
steps:
  - {do: cast, who: priest, spell: fire storm, targets: [troll], dice: {save: 2, damage: 60}}
  - {do: wait, rounds: 1, dice: {damage: 14}}
  - {do: trigger, source: fire storm, dice: {save: 19}}
  - {do: wait, rounds: 1, dice: {damage: 10}}
  - {do: trigger, source: fire storm, dice: {save: 20}}
  - {do: wait, rounds: 3}
  - {do: status, who: troll, expect: {hp: {current: 66}, effects: []}}
