title: Dispel evil guards its caster, whose touch then banishes
rules: standard
creatures:
  - {id: seer, abilities: {cha: 20}, classes: [{class: oracle, level: 16}]}
  - {id: demon, side: enemy, type: outsider, subtypes: [evil, extraplanar]}
  - {id: bandit, side: enemy, type: humanoid, alignment: CE}
steps:
  - {do: cast, who: seer, spell: dispel-evil}
  - {do: status, who: seer, expect: {effects: [dispel-evil], bonusTerms: {ac: [{value: 4}]}}}
  - {do: trigger, source: dispel-evil, targets: [bandit], expect: {targets: {bandit: invalid}}}
  - {do: trigger, source: dispel-evil, targets: [demon], dice: {save: 19}, expect: {checks: [{dc: 20}], targets: {demon: affected}}}
  - {do: status, who: demon, expect: {effects: []}}
