title: A storm of vengeance rains acid in its second round, and deafens for longer than its ten
rules: standard
seed: 1
creatures:
  - {id: druid, hp: 60, abilities: {wis: 20}, classes: [{class: druid, level: 18, castsUnprepared: true}]}
  - {id: ogre, hp: 90}
steps:
  - {do: cast, who: druid, spell: storm-of-vengeance, targets: [ogre], dice: {save: 1, duration: 2}}
  - {do: wait, rounds: 1}
  - {do: trigger, source: storm-of-vengeance, dice: {damage: 4}}
  - {do: status, who: ogre, expect: {hp: {current: 86}}}
  - {do: wait, rounds: 50}
  - {do: cast, who: druid, spell: guidance, targets: [druid]}
  - {do: status, who: ogre, expect: {conditions: [deafened]}}
