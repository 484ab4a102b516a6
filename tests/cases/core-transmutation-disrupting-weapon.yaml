title: A disrupting weapon destroys only the undead whose Hit Dice are within the caster level
rules: standard
seed: 1
creatures:
  - {id: priest, abilities: {wis: 20}, classes: [{class: cleric, level: 9, castsUnprepared: true}]}
  - {id: wight, type: undead, hitDice: 9, spellResistance: 40}
  - {id: lich, type: undead, hitDice: 10}
  - {id: orc, type: humanoid}
steps:
  - {do: cast, who: priest, spell: disrupting-weapon, targets: [priest]}
  - {do: trigger, who: priest, source: disrupting-weapon, targets: [lich], expect: {targets: {lich: immune}}}
  - {do: trigger, who: priest, source: disrupting-weapon, targets: [orc], expect: {targets: {orc: invalid}}}
  - {do: trigger, who: priest, source: disrupting-weapon, targets: [wight], dice: {save: 19}, expect: {checks: [{id: save, dc: 20, passed: false}], targets: {wight: affected}}}
