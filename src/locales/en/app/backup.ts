export const backup = {
  installFirst: 'Install the app first',
  sevenDays: 'This browser erases your campaigns after 7 days without a visit. The installed app keeps them.',
  install: {
    'ios-tab': 'Tap Share, then “Add to Home Screen”, and open Sortilège from its icon.',
    'mac-tab': 'Choose File › Add to Dock (Safari 17 or later), and open Sortilège from its icon.',
  },
  bringOver:
    'Already played in Safari? Your campaign is still there: save a backup from Safari, then choose “Open a campaign” here.',
  pasteLink: 'If the character does not show there, paste this link in New character › Import.',
  keepForGood: 'Move to the installed app',
  ownStore: 'It starts empty, so bring the campaign with you.',
  saveFile: 'Save a backup here.',
  importFile: 'There, choose “Open a campaign”, then “Import a file”, and pick the backup.',
  notPromised: 'This browser may erase your campaigns if it runs short of space.',
  backUp: 'Save a backup',
  later: 'Later',
};
