title: Fire seeds end with the fourth acorn
rules: standard
seed: 1
creatures:
  - {id: druid, hp: 60, abilities: {wis: 20}, classes: [{class: druid, level: 18, castsUnprepared: true}]}
  - {id: ogre, hp: 90}
steps:
  - {do: cast, who: druid, spell: fire-seeds, version: acorns}
  - {do: trigger, source: fire-seeds, targets: [ogre], dice: {damage: 10}}
  - {do: trigger, source: fire-seeds, targets: [ogre], dice: {damage: 10}}
  - {do: trigger, source: fire-seeds, targets: [ogre], dice: {damage: 10}}
  - {do: trigger, source: fire-seeds, targets: [ogre], dice: {damage: 10}}
  - {do: status, who: druid, expect: {ongoing: []}}
