import type { Text } from '../text.ts'
import { and, caps, copies, counted, de, inTile, or, sentence } from './grammar.ts'
import { names } from './names.ts'

/** "ligne 2", "lignes 1 et 3". */
export const rowList = (rows: readonly number[]) =>
  `${rows.length > 1 ? 'lignes' : 'ligne'} ${and(rows.map((row) => row + 1))}`

const ruleLine = {
  free: 'Tous les mots sont permis, une fois chacun.',
  hard: 'Une lettre trouvée revient à chaque ligne suivante.',
  strict: 'Plus bas, bannis les lettres exclues et garde celles trouvées.',
}

export const reverse = {
  task: 'Trouve des mots qui donnent ces indices.',
  ruleLine,
  namedRule: (rule) => (
    <>
      <b>{names.rule[rule]} :</b> {ruleLine[rule]}
    </>
  ),

  tools: {
    level: (rule) => `Niveau ${names.rule[rule]}`,
    undo: 'Annuler',
    hint: 'Joker',
    giveUp: 'Abandon',
    showClock: 'Afficher le chrono',
    hideClock: 'Masquer le chrono',
    clearRows: (count) => (count > 1 ? 'Vider les lignes' : 'Vider la ligne'),
    reportWord: 'Signaler',
    reportScoring: 'Signaler un indice faux',
  },

  spoken: {
    board: 'Grille',
    answerRow: (answer) => `La réponse, ${caps(answer)}`,
    row: (row, word, isPlaying, isPicked) =>
      `Ligne ${row + 1}, ${word ? caps(word) : isPlaying ? 'à remplir' : 'dévoilée'}${isPicked ? ', sélectionnée' : ''}`,
    spentKey: (row) => `exclue à la ligne ${row + 1}`,
    rowsLeft: (count, answer) => `${counted(count, 'ligne')} à remplir pour ${caps(answer)}.`,
    holds: (row, word) => `La ligne ${row + 1} contient ${caps(word)}.`,
    needs: (row, clues) =>
      `La ligne ${row + 1} demande : ${clues.map((clue) => names.clue[clue].toLowerCase()).join(', ')}.`,
    solved: 'Résolu. Toutes les lignes conviennent.',
    gaveUp: (solution) => `Tu as abandonné. Une solution : ${caps(solution.join(', '))}.`,
  },

  fits: (word, row) => `${caps(word)} convient à la ligne ${row + 1}.`,
  moved: (word, row) =>
    `${caps(word)} donne les indices de la ligne ${row + 1}, et s’y est placé. Touche une ligne pour la choisir.`,
  noFit: (word, clues) => (
    <>
      Non : {caps(word)} donne {clues}
    </>
  ),
  answerHas(answer, { rightThere, elsewhere, lacking, usedUp }) {
    const parts = [
      rightThere.length > 0 && `${and(rightThere.map(caps))} à cette place`,
      elsewhere.length > 0 && `${and(elsewhere.map(caps))} ailleurs`,
      lacking.length > 0 && `pas de ${or(lacking.map(caps))}`,
      usedUp.length > 0 && `pas d’autre ${or(usedUp.map(caps))}`,
    ]
    return `Dans ${caps(answer)} : ${parts.filter(Boolean).join(' ; ')}.`
  },
  put: (answer, positions) =>
    `Mets ${and(positions.map((at) => `${caps(answer.charAt(at))} ${inTile(at)}`))}.`,

  clash({ breach, later }, words) {
    if (breach.kind === 'repeated-word')
      return `${caps(breach.word)} ne peut pas être à la fois aux ${rowList([breach.row, later])}.`
    const [upper, lower] = [breach.row, later].map((row) => `${caps(words[row] ?? '')} (ligne ${row + 1})`)
    const letter = caps(breach.letter)
    switch (breach.kind) {
      case 'moved-letter':
        return `${upper} place le ${letter} ${inTile(breach.position)}, mais ${lower} ne l’y garde pas.`
      case 'ruled-out-place':
        return `${upper} exclut le ${letter} ${inTile(breach.position)}, mais ${lower} l’y met.`
      case 'too-few-copies':
        return `${upper} trouve ${copies(breach.copies, letter)}, mais ${lower} ${breach.copies > 1 ? 'en a moins' : 'n’en a pas'}.`
      case 'too-many-copies':
        return breach.copies > 0
          ? `${upper} montre qu’il y a ${copies(breach.copies, letter)} au plus, mais ${lower} en a davantage.`
          : `${upper} exclut le ${letter}, mais ${lower} l’utilise.`
    }
  },

  hints: {
    cleared: (rows) => `${sentence(rowList(rows))} ${rows.length > 1 ? 'vidées' : 'vidée'}.`,
    letter: (letter, position, row) =>
      `Essaie un ${caps(letter)} ${inTile(position)}, ligne ${row + 1}. Le prochain joker donne le mot.`,
    soFarSoGood: 'Jusqu’ici tout va bien : tu peux finir la grille.',
    needsRareWord: 'Tu peux finir, mais seulement avec un mot rare.',
    changeRows: (rows) =>
      `Change ${rows.length > 1 ? 'les' : 'la'} ${rowList(rows)}, et des mots courants suffiront.`,
    nextHelps: 'Le prochain joker t’aide sur une ligne vide.',
    deadEnd(rows, words, stranded) {
      const result =
        stranded === undefined
          ? 'impossible de remplir toutes les lignes vides'
          : `aucun mot ne convient à la ligne ${stranded + 1}`
      return `Impasse : avec ${and(words.map(caps))} (${rowList(rows)}), ${result}.`
    },
    none: 'Pas de joker possible : les mots que Fivefold propose ne résolvent pas ce défi.',
    noSolver: 'Le solveur n’a pas pu démarrer. Une fois en ligne, recharge et réessaie.',
  },

  givingUp: {
    title: 'Abandonner ?',
    warning:
      'Tu verras une solution, et la partie sera perdue. Si tu la finis avec des jokers, c’est une victoire.',
    cancel: 'Continuer',
    confirm: 'Abandonner et voir une solution',
  },

  levels: {
    title: 'Niveaux',
    practiceTitle: 'Nouveau défi',
    warmUp: (rule) => `Échauffement ${names.rule[rule]}`,
    print: 'Imprimer ce défi',
    unfinished: 'En cours',
    solvedIn: (time) => `Résolu en ${time}`,
    gaveUp: 'Abandonné',
  },

  spoiler: {
    title: 'Attention, spoiler',
    warning: (isToday) =>
      `Ce défi montre la réponse du Devine ${isToday ? 'd’aujourd’hui' : 'd’hier'}, que tu n’as pas fini. Joue-le d’abord : son résultat te ramènera ici.`,
    playFirst: (puzzle) => `Jouer au défi ${puzzle}`,
    showAnyway: 'Voir quand même',
  },

  result: {
    solved: (time, rule) => `Résolu en ${time} · ${names.rule[rule]}`,
    oneSolution: 'Voici une solution',
    noSolution: 'Ce défi n’a pas de solution',
    solutions: 'Solutions',
    changeLevel: 'Autre niveau',
    rarity: 'Rareté',
    rarest: (word) => `le plus rare : ${caps(word)}`,
    noOwnWord: 'aucun mot à toi',
    yourBest: 'Ton record',
    noHints: 'Sans joker',
    hints: (count) => counted(count, 'joker'),
    bestAndUsual: (best, usual) => `record ${best}, en général ${usual}`,
    usual: (usual) => `en général ${usual}`,
    firstTime: 'un temps à battre',
    allYourOwn: 'tout vient de toi',
    noStar: 'donc pas d’étoile',
    yours: 'Tes mots',
    theirs: (matched) => `Les siens (${matched > 0 ? matched : 'aucun'} en commun)`,
    oneWay: 'Une solution',
    anotherWay: 'Une autre',
  },

  byLevel: {
    title: 'Par niveau',
    columns: { level: 'Niveau', won: 'Gagnés', unaided: 'Sans joker', best: 'Record', usual: 'En général' },
    times: 'Les temps sont ceux des parties sans joker.',
    oneStreak: 'Une victoire, quel que soit le niveau, prolonge ta série.',
  },

  worksheet: {
    title: (puzzle) => (puzzle ? `Fivefold À l’envers nº ${puzzle}` : 'Fivefold À l’envers'),
    task: (answer) => (
      <>
        La réponse est <b>{caps(answer)}</b>. Écris sur chaque ligne un mot de cinq lettres qui donne
        exactement ses indices.
      </>
    ),
    correct: (answer) => `La lettre est à cette place dans ${caps(answer)}.`,
    present: (answer) => `Elle est dans ${caps(answer)}, à une autre place.`,
    absent: (answer) => `Elle n’est pas dans ${caps(answer)}, ou d’autres cases de la ligne l’ont épuisée.`,
    rule: (rule, answer) => (
      <>
        <b>{names.rule[rule]}.</b>{' '}
        {
          {
            free: 'Tous les mots sont permis, pourvu qu’ils soient différents.',
            hard: 'Les mots doivent être différents, et une lettre trouvée revient dans toutes les lignes suivantes.',
            strict: `Une lettre absente ${de(caps(answer))} ne sert que dans une ligne. Une lettre trouvée revient dans toutes les lignes suivantes, mais jamais à une place où elle n’a pas eu de ✓. Une seule ligne peut en avoir un exemplaire de trop.`,
          }[rule]
        }
      </>
    ),
    crossOff: 'Barre les lettres à mesure que tu les exclus :',
  },
} satisfies Text['reverse']
