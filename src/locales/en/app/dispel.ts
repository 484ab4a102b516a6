export const dispel = {
  nothing: 'There is nothing to dispel: no running effect can be ended that way.',
  mode: 'Kind of dispel',
  modes: { targeted: 'Targeted', named: 'One effect', area: 'Area' },
  helps: {
    targeted: 'One check, tried against each effect from the highest caster level down.',
    named: 'One check, against the effect that you name.',
    area: 'One check for all: one spell from each creature, and every spell on the place.',
  },
  greaterOnly: 'Only the greater spell works on an area.',
  on: 'On',
  effect: 'Effect',
  ends: 'Chance to end',
  futile: 'This casting cannot end any of them.',
};
