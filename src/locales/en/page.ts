/** Written into the page itself, for a browser that cannot run the app. The build fills in the versions. */
export const page = {
  noScript: 'Sortilège needs JavaScript.',
  tooOld:
    'This browser is too old for Sortilège. Update it, or use another device: the app needs iOS %ios%, Safari %safari%, Chrome %chrome%, Firefox %firefox% or later.',
};
