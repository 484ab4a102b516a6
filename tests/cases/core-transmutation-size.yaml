title: A new form trades one size modifier for another
rules: standard
creatures:
  - {id: gnome, size: small, baseAttack: 4, abilities: {cha: 18}, saves: {reflex: 6}, classes: [{class: sorcerer, level: 9}]}
  - {id: ogre, side: enemy, ac: {total: 17, touch: 8}, size: large}
steps:
  - {do: cast, who: gnome, spell: alter self, version: medium-humanoid}
  # Base attack 4, Small +1, then -1 for growing to Medium.
  - {do: cast, who: gnome, spell: ray of frost, targets: [ogre], dice: {attack: 4}, expect: {checks: [{id: attack, bonus: 4, dc: 8, passed: true}]}}
