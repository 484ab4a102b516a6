title: Baleful polymorph takes spell-like abilities only after a second failed save
rules: standard
seed: 1
creatures:
  - {id: mage, abilities: {cha: 20}, classes: [{class: sorcerer, level: 18}]}
  - {id: imp, items: [{id: gift, kind: spell-like, spell: darkness, casterLevel: 5}]}
  - {id: hag, items: [{id: gift, kind: spell-like, spell: darkness, casterLevel: 5}]}
steps:
  - {do: cast, who: mage, spell: baleful-polymorph, targets: [imp], dice: {save: [19, 19]}, expect: {checks: [{dc: 20, passed: false}, {dc: 20, passed: false}]}}
  - {do: cast, who: imp, item: gift, spell: darkness, expect: {outcome: refused, reason: unable}}
  - {do: cast, who: mage, spell: baleful-polymorph, targets: [hag], dice: {save: [19, 20]}, expect: {targets: {hag: affected}}}
  - {do: cast, who: hag, item: gift, spell: darkness, expect: {outcome: cast}}
