title: What befalls the stone befalls the caster inside it
rules: standard
seed: 1
creatures:
  - {id: druid, hp: 60, abilities: {wis: 20}, classes: [{class: druid, level: 15, castsUnprepared: true}]}
steps:
  - {do: cast, who: druid, spell: meld-into-stone}
  - {do: trigger, who: druid, source: meld-into-stone, version: reshaped, targets: [druid], dice: {damage: 10}}
  - {do: trigger, who: druid, source: meld-into-stone, version: destroyed, targets: [druid], dice: {save: 18, damage: 15}, expect: {checks: [{dc: 18, passed: true}]}}
  - {do: status, who: druid, expect: {hp: {current: 35}, effects: []}}
