title: A spell for the willing cannot be forced on a foe
rules: standard
seed: 1
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: orc, side: enemy}
  - {id: friend}
steps:
  - {do: cast, who: mage, spell: gaseous-form, targets: [orc], expect: {outcome: wasted, targets: {orc: invalid}}}
  - {do: cast, who: mage, spell: polymorph, targets: [orc], expect: {outcome: wasted, targets: {orc: invalid}}}
  - {do: cast, who: mage, spell: polymorph, version: large-animal, targets: [friend], expect: {targets: {friend: affected}}}
  - {do: status, who: friend, expect: {bonuses: {str: 4, dex: -2}}}
