import type { Rule } from '../../core/rules.ts'

export const settings = {
  title: 'Settings',
  notStored: 'The browser would not store that change, so it lasts only until you close Fivefold.',

  playing: 'Playing',
  rule: 'Rule for Guess',
  ruleDetail: {
    free: 'Any word in the list, whatever the clues said.',
    hard: 'Keep each letter that is in its right place, and use every letter that you have found.',
    strict: 'Every guess must fit all the clues so far, so that it could be the answer.',
  } satisfies Record<Rule, string>,
  ruleStays: 'A round keeps the rule that its first row was played under.',
  keyboard: 'Keyboard',
  keyboards: { qwerty: 'QWERTY', azerty: 'AZERTY', qwertz: 'QWERTZ' },
  enterKey: 'Enter key',
  enterSides: { left: 'On the left', right: 'On the right' },
  haptics: { label: 'Haptics', detail: 'A light tick on each key, on phones that allow it.' },

  look: 'Look',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  highContrast: { label: 'High contrast', detail: 'Orange and blue clues, and stronger lines.' },

  sharing: 'Sharing',
  shareInWords: {
    label: 'Share in plain words',
    detail: 'Text instead of emoji squares, for screen readers.',
  },
  shareVerdict: {
    label: 'Share skill and luck',
    detail: "Adds the coach's two figures to a shared round of Guess.",
  },

  app: {
    title: 'This app',
    checking: 'Checking what is stored on this device…',
    stored: 'Stored on this device: every puzzle works with no connection.',
    notStored:
      'Not stored for offline play yet. That takes one visit with a connection, and a browser that lets sites keep data.',
    needsHttps: 'This browser cannot store the app for offline play here. It needs an https address.',
    update: 'Reload into the new version',
    about: 'About',
  },
}
