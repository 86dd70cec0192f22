import type { Text } from '../text.ts'
import { CAUSES } from './backup.tsx'
import { dates } from './dates.ts'
import { and, counted, number } from './grammar.ts'
import { names } from './names.ts'

/** What an import can bring besides new rounds: how the preview labels its count, and how a sentence names it. */
const KINDS = {
  updatedRounds: ['Plus avancées dans la sauvegarde', (count: number) => counted(count, 'partie actualisée')],
  keptGames: ['Parties gardées pour le coach', (count: number) => counted(count, 'partie gardée')],
  removedGames: [
    'Parties gardées, supprimées depuis',
    (count: number) => `la suppression de ${counted(count, 'partie gardée')}`,
  ],
  groups: ['Groupes d’amis', (count: number) => counted(count, 'groupe')],
  changedGroups: [
    'Groupes complétés ou modifiés depuis',
    (count: number) => `des changements dans ${counted(count, 'groupe')}`,
  ],
  removedGroups: [
    'Groupes supprimés depuis',
    (count: number) => `la suppression de ${counted(count, 'groupe')}`,
  ],
  unread: [
    'Illisibles ici, mais conservés',
    (count: number) => `${counted(count, 'élément')} que cette version ne sait pas lire`,
  ],
} satisfies Record<string, [string, (count: number) => string]>

const phrases = (counts: readonly (readonly [keyof typeof KINDS, number])[]): string[] =>
  counts.map(([kind, count]) => KINDS[kind][1](count))

export const importing = {
  fromFile: 'Importer une sauvegarde',
  fromCode: 'Coller un code',
  fromOtherGame: 'Stats d’un autre jeu',
  readingFile: 'Lecture du fichier…',
  fileNotRead: 'Le navigateur n’a pas pu lire ce fichier.',
  nothingChanged: 'Rien n’a été modifié.',

  paste: {
    title: 'Colle ton historique',
    whereFrom: () => (
      <>
        Là où se trouve ton historique, ouvre les Réglages de Fivefold, choisis <b>Plus d’options</b>, puis{' '}
        <b>Changer d’appareil</b>, et copie le code.
      </>
    ),
    code: 'Code',
    placeholder: 'fivefold-1-…',
    clipboardShut: 'Ce navigateur refuse l’accès au presse-papiers. Colle dans le champ.',
    continue: 'Continuer',
    fromClipboard: 'Coller le presse-papiers',
  },

  preview: {
    title: 'Ajouter cet historique ?',
    exportedOn: (day) => `Exporté le ${dates.long(day)}.`,
    promise: 'Aucune partie de cet appareil ne sera supprimée, ni remplacée par une moins bonne.',
    comparing: 'Comparaison avec cet appareil…',
    addsRounds: (count) => `Il ajoute ${counted(count, 'partie')}.`,
    adds: (counts) => `Il apporte ${and(phrases(counts))}.`,
    changesStats: 'Il modifie tes stats venues d’un autre jeu.',
    nothingNew: 'Il n’apporte rien de nouveau à cet appareil.',
    roundsOf: (variant, mode) => `${variant}, ${names.mode[mode]}`,
    others: (kind) => KINDS[kind][0],
    bringsStats: ({ played, streak }) =>
      `Il apporte les stats d’un autre jeu : ${counted(played, 'partie')}, série de ${streak}.`,
    alreadyHere: (rounds) => `Déjà ici : ${counted(rounds, 'partie')}.`,
    leftOut(records, isStatsDamaged) {
      const parts = [records > 0 && counted(records, 'élément'), isStatsDamaged && 'ses stats d’un autre jeu']
      return `Données abîmées, laissées de côté : ${and(parts.filter((part) => part !== false))}.`
    },
    mayCountTwice:
      'Si les stats saisies ici étaient les totaux de Fivefold, ces parties compteraient deux fois.',
    whichStats: 'Il y a des stats d’un autre jeu des deux côtés. Lesquelles garder ?',
    choices: {
      here: 'Garder celles d’ici',
      backup: 'Prendre celles de la sauvegarde',
      none: 'Supprimer celles d’ici',
    },
    outcome: ({ streak, bestStreak, played }) =>
      `Ta série sera de ${number(streak)}, ton record de ${number(bestStreak)}, pour ${counted(played, 'partie')}.`,
    useSettings: 'Reprendre ses réglages',
    settingsDiffer: 'Ils diffèrent de ceux d’ici.',
    confirm: 'Importer',
    adding: 'Ajout en cours…',
  },

  imported(newRounds, others, tookStats, tookSettings) {
    const parts = [
      newRounds > 0 && counted(newRounds, 'nouvelle partie'),
      ...phrases(others),
      tookStats && 'les stats d’un autre jeu',
      tookSettings && 'les réglages',
    ].filter((part) => part !== false)
    return `Import terminé : ${parts.length > 0 ? and(parts) : 'tout était déjà là'}.`
  },
  statsRemoved: 'Les stats saisies ici ont été supprimées.',
  stopped: (cause) =>
    cause === 'erased'
      ? 'L’import s’est arrêté : l’historique a été effacé dans un autre onglet.'
      : `L’import est incomplet : ${CAUSES[cause]}. Relance-le pour ajouter le reste.`,

  fault(fault) {
    switch (fault.kind) {
      case 'empty':
        return 'C’est vide.'
      case 'too-large':
        return `Ça dépasse ${fault.limit} Mo, la limite d’une sauvegarde, compressée ou non.`
      case 'foreign':
        return 'Ce n’est pas une sauvegarde Fivefold. Le fichier s’appelle fivefold-backup-…, et un code commence par fivefold-1-.'
      case 'zip':
        return 'C’est une archive zip, pas une sauvegarde Fivefold. Décompresse-la, et choisis la sauvegarde qu’elle contient.'
      case 'rich-text':
        return 'Cette sauvegarde est en texte enrichi (RTF). Réenregistre-la en texte brut.'
      case 'puzzle-link':
        return 'C’est le lien d’un défi, pas une sauvegarde. Ouvre-le avec Coller, dans Accueil.'
      case 'cut-file':
        return 'Cette sauvegarde est coupée : il en manque la fin. Exporte-la ou envoie-la de nouveau.'
      case 'damaged-file':
        return 'Cette sauvegarde est abîmée : elle a été modifiée après l’export. Exporte-la ou envoie-la de nouveau.'
      case 'cut-code':
        return `Ce code est coupé : il ${fault.expected ? `a ${counted(fault.found, 'caractère')} sur ${number(fault.expected)}` : 'n’y a que le début'}. Copie-le en entier, ou utilise un fichier de sauvegarde.`
      case 'damaged-code':
        return 'Ce code est abîmé : un passage manque ou a changé. Copie-le de nouveau, ou utilise un fichier de sauvegarde.'
      case 'newer':
        return 'Cette sauvegarde vient d’une version plus récente de Fivefold. Mets celle-ci à jour, puis réessaie.'
      case 'too-deep':
        return `Il y a plus de ${fault.limit} niveaux de crochets imbriqués, la limite pour une sauvegarde ou des stats.`
      case 'too-many-values':
        return `Il y a plus de ${number(fault.limit)} valeurs, la limite pour une sauvegarde ou des stats.`
    }
  },
} satisfies Text['importing']
