import type { Text } from '../text.ts'
import { and, atPlace, caps, copies, counted, hints, number, or } from './grammar.ts'
import { clueInSentence, names } from './names.ts'

/** "Zeile 2", "Zeile 1 und 3". */
export const rowList = (rows: readonly number[]) => `Zeile ${and(rows.map((row) => row + 1))}`

const ruleLine = {
  free: 'Alle Wörter gehen, keins doppelt.',
  hard: 'Gefundenes steht in jeder Zeile darunter.',
  strict: 'Was raus ist, bleibt raus. Gefundenes steht in jeder Zeile darunter.',
}

export const reverse = {
  task: 'Finde passende Wörter.',
  ruleLine,
  namedRule: (rule) => (
    <>
      <b>{names.rule[rule]}:</b> {ruleLine[rule]}
    </>
  ),

  tools: {
    level: (rule) => `Stufe ${names.rule[rule]}`,
    undo: 'Zurück',
    hint: 'Tipp',
    giveUp: 'Aufgeben',
    showClock: 'Uhr zeigen',
    hideClock: 'Uhr ausblenden',
    clearRows: (count) => (count > 1 ? 'Zeilen leeren' : 'Zeile leeren'),
    reportWord: 'Melden',
    reportScoring: 'Falschen Hinweis melden',
  },

  spoken: {
    board: 'Brett',
    answerRow: (answer) => `Das Zielwort, ${caps(answer)}`,
    row: (row, word, isPlaying, isPicked) =>
      `Zeile ${row + 1}, ${word ? caps(word) : isPlaying ? 'offen' : 'aufgedeckt'}${isPicked ? ', gewählt' : ''}`,
    spentKey: (row) => `in Zeile ${row + 1} verbraucht`,
    rowsLeft: (count, answer) => `Noch ${counted(count, 'Zeile', 'Zeilen')} für ${caps(answer)}.`,
    holds: (row, word) => `In Zeile ${row + 1} steht ${caps(word)}.`,
    needs: (row, clues) => `Zeile ${row + 1} braucht: ${clues.map(clueInSentence).join(', ')}.`,
    solved: 'Gelöst. Jede Zeile passt.',
    gaveUp: (solution) => `Du hast aufgegeben. Eine Lösung: ${caps(solution.join(', '))}.`,
  },

  fits: (word, row) => `${caps(word)} passt in Zeile ${row + 1}.`,
  moved: (word, row) =>
    `${caps(word)} passt in Zeile ${row + 1} und steht nun dort. Tippe auf eine Zeile, um sie zu wählen.`,
  noFit: (word, clues) => (
    <>
      Nein: {caps(word)} ergibt {clues}
    </>
  ),
  answerHas(answer, { rightThere, elsewhere, lacking, usedUp }) {
    const parts = [
      rightThere.length > 0 && `${and(rightThere.map(caps))} genau dort`,
      elsewhere.length > 0 && `${and(elsewhere.map(caps))} woanders`,
      lacking.length > 0 && `kein ${or(lacking.map(caps))}`,
      usedUp.length > 0 && `kein weiteres ${or(usedUp.map(caps))}`,
    ]
    return `${caps(answer)} hat ${parts.filter(Boolean).join('; ')}.`
  },
  put: (answer, positions) =>
    `Setze ${and(positions.map((at) => `${caps(answer.charAt(at))} an die ${at + 1}.`))} Stelle.`,

  clash({ breach, later }, words) {
    if (breach.kind === 'repeated-word')
      return `${caps(breach.word)} kann nicht in ${rowList([breach.row, later])} stehen.`
    const [upper, lower] = [breach.row, later].map((row) => `${caps(words[row] ?? '')} (Zeile ${row + 1})`)
    const letter = caps(breach.letter)
    switch (breach.kind) {
      case 'moved-letter':
        return `${upper} zeigt ${letter} ${atPlace(breach.position)}, aber ${lower} hat es dort nicht.`
      case 'ruled-out-place':
        return `${upper} schließt ${letter} ${atPlace(breach.position)} aus, aber ${lower} hat es dort.`
      case 'too-few-copies':
        return breach.copies > 1
          ? `${upper} findet ${copies(breach.copies, letter)}, aber ${lower} hat weniger.`
          : `${upper} findet ${letter}, aber ${lower} lässt es weg.`
      case 'too-many-copies':
        return breach.copies > 0
          ? `${upper} erlaubt nur ${copies(breach.copies, letter)}, aber ${lower} hat mehr.`
          : `${upper} schließt ${letter} aus, aber ${lower} nutzt es.`
    }
  },

  hints: {
    cleared: (rows) => `${rowList(rows)} geleert.`,
    letter: (letter, position, row) =>
      `Probier in Zeile ${row + 1} ein ${caps(letter)} ${atPlace(position)}. Der nächste Tipp nennt das Wort.`,
    soFarSoGood: 'Bisher gut: So lässt es sich lösen.',
    needsRareWord: 'So lässt es sich nur mit einem seltenen Wort lösen.',
    changeRows: (rows) => `Ändere ${rowList(rows)}, dann reichen Alltagswörter.`,
    nextHelps: 'Der nächste Tipp hilft bei einer offenen Zeile.',
    deadEnd(rows, words, stranded) {
      const result =
        stranded === undefined
          ? 'lassen sich nicht alle offenen Zeilen füllen'
          : `passt kein Wort in Zeile ${stranded + 1}`
      return `Sackgasse: Mit ${and(words.map(caps))} in ${rowList(rows)} ${result}.`
    },
    none: 'Kein Tipp möglich: Mit Wörtern, die Fivefold vorschlägt, ist das Rätsel nicht lösbar.',
    noSolver: 'Der Löser ließ sich nicht starten. Geh online und lade neu.',
  },

  givingUp: {
    title: 'Aufgeben?',
    warning:
      'Du siehst eine Lösung, und die Runde gilt als verloren. Mit Tipps gelöst zählt dagegen als Sieg.',
    cancel: 'Weiterspielen',
    confirm: 'Aufgeben, Lösung zeigen',
  },

  levels: {
    title: 'Stufen',
    practiceTitle: 'Neues Rätsel',
    warmUp: (rule) => `Aufwärmen: ${names.rule[rule]}`,
    print: 'Rätsel drucken',
    unfinished: 'Angefangen',
    solvedIn: (time) => `Gelöst in ${time}`,
    gaveUp: 'Aufgegeben',
  },

  spoiler: {
    title: 'Achtung, Spoiler',
    warning: (isToday) =>
      `Dieses Rätsel zeigt das Zielwort von ${isToday ? 'heute' : 'gestern'} bei Raten, und das hast du noch nicht beendet. Spiel es zuerst, sein Ergebnis führt dich hierher zurück.`,
    playFirst: (puzzle) => `Rätsel ${puzzle} spielen`,
    showAnyway: 'Trotzdem zeigen',
  },

  result: {
    solved: (time, rule) => `Gelöst in ${time} · ${names.rule[rule]}`,
    oneSolution: 'Hier ist eine Lösung',
    noSolution: 'Es gibt keine Lösung',
    solutions: 'Lösungen',
    changeLevel: 'Stufe wechseln',
    rarity: 'Seltenheit',
    rarest: (word) => `vor allem ${caps(word)}`,
    noOwnWord: 'kein eigenes Wort',
    yourBest: 'Bestzeit',
    noHints: 'Ohne Tipp',
    hints,
    bestAndUsual: (best, usual) => `Rekord ${best}, sonst ${usual}`,
    usual: (usual) => `sonst ${usual}`,
    firstTime: 'deine erste Zeit',
    allYourOwn: 'ganz allein',
    noStar: 'Stern nur ohne Tipp',
    yours: 'Deine',
    theirs: (matched) => `Original (${number(matched)} gleich)`,
    oneWay: 'Ein Weg',
    anotherWay: 'Noch ein Weg',
  },

  byLevel: {
    title: 'Nach Stufe',
    columns: { level: 'Stufe', won: 'Siege', unaided: 'Ohne Tipp', best: 'Rekord', usual: 'Meist' },
    times: 'Die Zeiten gelten für Siege ohne Tipp.',
    oneStreak: 'Ein Sieg auf irgendeiner Stufe hält die Serie.',
  },

  worksheet: {
    title: (puzzle) => (puzzle ? `Fivefold Retour Nr. ${puzzle}` : 'Fivefold Retour'),
    task: (answer) => (
      <>
        Das Zielwort ist <b>{caps(answer)}</b>. Schreibe in jede Zeile ein Wort mit fünf Buchstaben, das genau
        ihre Hinweise ergibt.
      </>
    ),
    correct: (answer) => `Der Buchstabe steht in ${caps(answer)} an dieser Stelle.`,
    present: (answer) => `Er steht in ${caps(answer)} an anderer Stelle.`,
    absent: (answer) =>
      `Er kommt in ${caps(answer)} nicht vor, oder andere Felder der Zeile haben ihn schon aufgebraucht.`,
    rule: (rule, answer) => (
      <>
        <b>{names.rule[rule]}.</b>{' '}
        {
          {
            free: 'Alle Wörter sind erlaubt, aber keins doppelt.',
            hard: 'Kein Wort darf doppelt vorkommen, und ein gefundener Buchstabe steht in jeder Zeile darunter.',
            strict: `Ein Buchstabe, den ${caps(answer)} nicht hat, steht in höchstens einer Zeile. Ein gefundener Buchstabe steht in jeder Zeile darunter, und nie wieder dort, wo er kein ✓ bekam. Nur eine Zeile darf ihn öfter haben als das Zielwort.`,
          }[rule]
        }
      </>
    ),
    crossOff: 'Streiche jeden verbrauchten Buchstaben durch:',
  },
} satisfies Text['reverse']
