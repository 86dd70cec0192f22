import type { Text } from '../text.ts'
import { and, counted } from './grammar.ts'

/** Ends a sentence, after a colon. */
export const CAUSES = {
  full: 'le stockage de cet appareil est plein',
  blocked: 'ce navigateur bloque le stockage',
  hung: 'le stockage ne répond pas',
  closed: 'le navigateur a fermé son stockage',
  other: 'une erreur imprévue s’est produite',
}

const REMEDIES = {
  full: 'Libère de la place sur cet appareil, et l’enregistrement reprendra tout seul.',
  blocked:
    'Autorise ce site à stocker des données, ou quitte la navigation privée, et l’enregistrement reprendra tout seul.',
  hung: 'Fivefold continue d’essayer. Relancer le navigateur suffit souvent.',
  closed: 'Fivefold continue d’essayer. Relancer le navigateur suffit souvent.',
  other: 'Fivefold continue d’essayer. Recharger la page peut aider.',
}

const listOf = ({
  rounds,
  keptGames,
  groups,
}: Record<'rounds' | 'keptGames' | 'groups', number>): string[] => [
  counted(rounds, 'partie'),
  ...(keptGames > 0 ? [counted(keptGames, 'partie gardée')] : []),
  ...(groups > 0 ? [counted(groups, 'groupe')] : []),
]

export const backup = {
  title: 'Ton historique',
  onlyHere:
    'Il n’existe que sur cet appareil. Une sauvegarde contient toutes tes parties, tes groupes et tes réglages. En importer une ne supprime aucune partie.',
  export: 'Exporter une sauvegarde',
  more: 'Plus d’options',
  shareBackup: 'Partager une sauvegarde',
  save: 'Sauvegarder',
  share: 'Partager le fichier',
  nothingChanged: (cause) => `Rien n’a été modifié : ${CAUSES[cause]}.`,

  exported: {
    downloaded: (file, counts) =>
      `Cherche ${file} dans tes téléchargements. Il contient ${and(listOf(counts))}.`,
    shared: (counts) => `Export terminé : ${and([...listOf(counts), 'tes réglages'])}.`,
    partial: (counts) =>
      `Ton historique est illisible pour l’instant. Cette sauvegarde ne contient donc que cette visite : ${and(listOf(counts))}.`,
    notRead: 'Ton historique est illisible pour l’instant : aucune sauvegarde n’a été faite.',
    tooLarge: (megabytes) =>
      `Ton historique dépasse la limite de ${megabytes} Mo : aucune sauvegarde n’a été faite. Supprime d’abord un gros groupe.`,
  },

  last: {
    none: 'Dernière sauvegarde',
    download: 'Dernier téléchargement lancé',
    share: 'Dernière sauvegarde partagée',
    copy: 'Dernier code copié',
    never: 'Jamais',
    unknown: 'Date inconnue',
  },

  persistence: {
    granted: 'Ce navigateur n’effacera ton historique que si tu le lui demandes.',
    notGranted:
      'Le navigateur peut effacer ton historique s’il manque de place. Installer l’appli réduit ce risque.',
    refused:
      'Le navigateur a refusé : il peut effacer ton historique s’il manque de place. Installer l’appli réduit ce risque.',
    ask: 'Lui demander de le garder',
  },

  move: {
    action: 'Changer d’appareil',
    title: 'Transfère ton historique',
    copyStep: 'Copie le code, ou enregistre le fichier.',
    sendStep: 'Envoie-le-toi. De Safari à l’appli installée, il suffit de le copier.',
    importStep: () => (
      <>
        Là-bas, dans les Réglages, choisis <b>Importer une sauvegarde</b>, ou <b>Coller un code</b> sous{' '}
        <b>Plus d’options</b>.
      </>
    ),
    packing: 'Préparation de ton historique…',
    unsupported: 'Ce navigateur est trop ancien pour créer un code. Utilise le fichier.',
    saveFile: 'Enregistrer le fichier',
    code: 'Ton code',
    tooLongForChat: (length) =>
      `Avec ${counted(length, 'caractère')}, ce code est trop long pour un message. Envoie plutôt le fichier.`,
    copy: 'Copier le code',
    copyByHand: 'Ce navigateur a refusé la copie. Sélectionne le code et copie-le toi-même.',
    useFile: 'Ce navigateur a refusé la copie. Utilise le fichier.',
    copied: (counts) => `C’est copié : ${and([...listOf(counts), 'tes réglages'])}.`,
    copiedPart: (counts) => `C’est copié : ${and(listOf(counts))}, de cette visite seulement.`,
  },

  erase: {
    action: 'Tout effacer',
    title: 'Tout effacer ?',
    warning:
      'Parties, séries, groupes et réglages disparaîtront de cet appareil. Seule une sauvegarde pourra les ramener.',
    saveFirst: 'Sauvegarder d’abord',
    confirm: 'Oui, effacer',
    done: 'Tout a été effacé.',
  },

  notice: {
    name: 'Historique',
    dismiss: 'Masquer',
    details: 'Détails',
    playedBefore: 'Déjà joué ?',
    paste: 'Coller mon historique',
    fault(fault) {
      if (fault.kind === 'not-saved')
        return `${fault.rounds > 1 ? `${fault.rounds} parties non enregistrées` : 'Partie non enregistrée'} : ${CAUSES[fault.cause]}.`
      if (fault.kind === 'not-read') return `Historique non chargé : ${CAUSES[fault.cause]}.`
      return fault.cause === 'newer'
        ? 'Une partie venue d’une version plus récente est conservée, mais masquée.'
        : 'Une partie enregistrée est illisible. Elle est conservée, mais masquée.'
    },
    remedy(fault) {
      if (fault.kind !== 'unread-record')
        return `Tu peux continuer à jouer. Tes parties enregistrées restent, et si tu en rejoues une, le meilleur résultat est gardé. ${REMEDIES[fault.cause]} Par prudence, exporte une sauvegarde avant de fermer cette page.`
      const update = fault.cause === 'newer' ? ' Elle réapparaîtra quand Fivefold sera à jour ici.' : ''
      return `Elle reste telle quelle, et figure dans tes sauvegardes.${update} Si tu joues à ce défi maintenant, ta partie sera enregistrée à côté.`
    },
  },

  offer: {
    streakWorthKeeping: (streak) => `Une série de ${streak}, ça se protège.`,
    streakElsewhere: 'Tu as une série ailleurs ?',
    bringStats: 'L’importer',
  },
} satisfies Text['backup']
