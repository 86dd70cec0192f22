import type { LanguageTraits } from './language.ts'

/** Every language that has words, by its two-letter code. docs/words.md says how to add one. */
export const LANGUAGE_TABLE = {
  en: {
    name: 'English',
    lengths: [4, 5, 6, 7],
    alphabet: {
      letters: 'abcdefghijklmnopqrstuvwxyz',
      vowels: 'aeiou',
      spelledOut: {},
      layout: 'qwerty',
      extraKeys: ['', '', ''],
    },
    lettersByNeed: 'eaoiuysrhlntcdmpgbkwfvzxjq',
    reverseEfforts: { free: [25, 120], hard: [150, 520], strict: [600, 3500] },
    rudeFragments: `anal anus arse ass boob bum butt clit cock coon crap cum cunt dago dick dike dyke fag fart fuc
      fuck fuk gook gyp homo jap jew jism jizz kike nazi nig paki piss poo poof poon poop porn pube puss rape scum
      sex shag shat shit slag slut spaz spic spik tard tit tits turd twat wank whor wog wop`,
    warmUps: {
      free: { answer: 'house', rows: ['train', 'funny', 'mouse'] },
      hard: {
        answer: 'plant',
        rows: ['white', 'store', 'thick'],
        refusedAbove: 'bread',
        refusedBelow: 'lucky',
      },
      strict: { answer: 'stone', rows: ['magic', 'wrote', 'stove'], refusedBelow: 'store' },
    },
  },
  es: {
    name: 'Español',
    lengths: [5],
    alphabet: {
      letters: 'abcdefghijklmnñopqrstuvwxyz',
      vowels: 'aeiou',
      spelledOut: {},
      layout: 'qwerty',
      extraKeys: ['', 'ñ', ''],
    },
    lettersByNeed: 'aeoiursnlctdmpbgvjfhzñyqxkw',
    reverseEfforts: { free: [25, 120], hard: [150, 520], strict: [600, 3500] },
    rudeFragments: `anal ano anos caca caga cago coge coño cuca culo joda jode jodo joto lefa mear meo moro naco nazi
      orto paja pedo pene pija pis pito poto puta puto sexo teta`,
    warmUps: {
      free: { answer: 'carta', rows: ['lunes', 'tenis', 'harta'] },
      hard: {
        answer: 'campo',
        rows: ['super', 'peine', 'pedir'],
        refusedAbove: 'decir',
        refusedBelow: 'mujer',
      },
      strict: { answer: 'plato', rows: ['dices', 'grano', 'plazo'], refusedBelow: 'plano' },
    },
  },
  fr: {
    name: 'Français',
    lengths: [5],
    alphabet: {
      letters: 'abcdefghijklmnopqrstuvwxyz',
      vowels: 'aeiouy',
      spelledOut: { œ: 'oe', æ: 'ae' },
      layout: 'azerty',
      extraKeys: ['', '', ''],
    },
    lettersByNeed: 'eaiosurtnlcmpdgbvfhzyjxqkw',
    reverseEfforts: { free: [25, 120], hard: [150, 520], strict: [600, 3500] },
    rudeFragments: `anal anus bais bite caca chie con cul fdp fion gode merd nazi negr niqu ntm pd pede pet pine pipi
      piss porn pute sein sex suce teub viol zizi zob`,
    warmUps: {
      free: { answer: 'route', rows: ['blanc', 'matin', 'doute'] },
      hard: {
        answer: 'plage',
        rows: ['merci', 'mieux', 'viens'],
        refusedAbove: 'matin',
        refusedBelow: 'films',
      },
      strict: { answer: 'table', rows: ['promo', 'usine', 'cable'], refusedBelow: 'sable' },
    },
  },
  de: {
    name: 'Deutsch',
    lengths: [5],
    alphabet: {
      letters: 'abcdefghijklmnopqrstuvwxyz',
      vowels: 'aeiou',
      spelledOut: { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' },
      layout: 'qwertz',
      extraKeys: ['ü', 'öä', 'ß'],
    },
    lettersByNeed: 'eatrsinluohgmkbdpfcwzvyjxq',
    reverseEfforts: { free: [25, 120], hard: [150, 520], strict: [600, 3500] },
    rudeFragments: `anal anus arsch bums fick fotz furz geil heil hure jude kack kot kotz nazi neger nutte piss
      popp porn puff sau sex titt`,
    warmUps: {
      free: { answer: 'tisch', rows: ['danke', 'sagen', 'fisch'] },
      hard: {
        answer: 'stein',
        rows: ['platz', 'macht', 'motor'],
        refusedAbove: 'grund',
        refusedBelow: 'handy',
      },
      strict: { answer: 'regen', rows: ['musik', 'boden', 'legen'], refusedBelow: 'degen' },
    },
  },
  pt: {
    name: 'Português',
    lengths: [5],
    alphabet: {
      letters: 'abcdefghijklmnopqrstuvwxyz',
      vowels: 'aeiou',
      spelledOut: {},
      fillsMarks: true,
      layout: 'qwerty',
      extraKeys: ['', '', ''],
    },
    lettersByNeed: 'aeoirsumtlcndpvgbfhzjxqkyw',
    reverseEfforts: { free: [25, 120], hard: [150, 520], strict: [600, 3500] },
    rudeFragments: `anal anus bicha bosta bunda caga cago coco cona cu cus fdp foda fode fodo gozo japa merd mija mijo
      nazi pau peid pica porn porr pqp puta puto rabo rola sexo teta viad xana xota`,
    warmUps: {
      free: { answer: 'porta', rows: ['filme', 'mundo', 'corta'] },
      hard: {
        answer: 'campo',
        rows: ['estou', 'sobre', 'ouvir'],
        refusedAbove: 'lugar',
        refusedBelow: 'antes',
      },
      strict: { answer: 'prato', rows: ['filme', 'usado', 'prazo'], refusedBelow: 'prado' },
    },
  },
} satisfies Record<string, LanguageTraits>
