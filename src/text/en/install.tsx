import type { VNode } from 'preact'

export const install = {
  offer: 'Keep it on your home screen.',
  action: 'Install',
  byMenu: "To install it, look for Install or Add to Home Screen in the browser's menu.",
  safariDeletes: 'Safari deletes a site’s data after seven days without a visit.',
  safariRemedy: 'To keep your history, add Fivefold to the home screen or Dock, or export a backup.',

  /** "Share" and "Add to Home Screen" are iOS's own labels. */
  ios: {
    title: 'Add to Home Screen',
    safeThere: 'On the home screen, your history is safe from that.',
    copyStep: 'The app starts with no history, so take yours along.',
    copy: 'Copy my history',
    copied: 'Copied.',
    notCopied: 'It could not be copied. Use “Export backup” in Settings, and import the file in the app.',
    addStep: (shareIcon: VNode) => (
      <>
        Tap the browser's {shareIcon} <b>Share</b> button (it may be in the ··· menu), then{' '}
        <b>Add to Home Screen</b>.
      </>
    ),
    pasteStep: () => (
      <>
        Open Fivefold from your home screen, and tap <b>Paste my history</b>.
      </>
    ),
  },
}
