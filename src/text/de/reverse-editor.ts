import { MAX_PASTE_BYTES } from '../../core/pasted-grids.ts'
import { MAX_REVERSE_ROWS } from '../../core/reverse-round.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import type { Text } from '../text.ts'
import { and, caps, counted, number, numberWord, results, words } from './grammar.ts'
import { names } from './names.ts'
import { reverse, rowList } from './reverse.tsx'
import { rules } from './rules.ts'

const CLASH_CAUSES = {
  free: 'Zu wenige Wörter ergeben diese Hinweise, und keines darf doppelt vorkommen',
  hard: 'Jede Wahl wiederholt ein Wort oder lässt einen weiter oben gefundenen Buchstaben weg',
  strict:
    'Jede Wahl lässt einen weiter oben gefundenen Buchstaben weg oder nutzt einen Buchstaben oder Platz, der schon ausgeschlossen ist',
}

export const reverseEditor = {
  answer: 'Zielwort',
  rareAnswer: (answer) => `${caps(answer)} ist ein seltenes Wort. Vertippt?`,
  unlistedAnswer: (answer) => `${caps(answer)} steht nicht in der Wortliste. Vertippt?`,
  useWord: (word) => `${caps(word)} nehmen`,
  needsAnswer: 'Gib ein Zielwort mit fünf Buchstaben an.',
  rule: 'Regel',
  grid: 'Raster',
  gridPlaceholder: 'Geteiltes Ergebnis oder ganzen Chat einfügen',
  pickOne: (count) => `Das enthält ${results(count)}. Wähle eins.`,
  unnamedResult: (index) => `Ergebnis ${index + 1}`,
  earlier: 'Früher',
  later: 'Später',
  words: 'Oder Wörter eingeben',
  wordsPlaceholder: 'Ein Wort pro Zeile',
  wordFault: (index, fault) => `Wort ${index + 1}: ${rules.wordFault(fault, [WORD_LENGTH])}`,
  tooManyWords: `Vor dem Zielwort dürfen höchstens ${numberWord(MAX_REVERSE_ROWS)} Wörter stehen.`,
  paintRows: 'Oder Zeilen färben',
  rows: 'Zeilen',
  tapTile: 'Tippe auf ein Feld, um den Hinweis zu ändern.',
  board: 'Zeilen mit Hinweisen',
  row: (row) => `Zeile ${row + 1}`,
  addRow: 'Neue Zeile',
  seeWhy: 'Keine Lösung: Warum?',

  pasteFault(fault) {
    switch (fault.kind) {
      case 'too-long':
        return `Das ist mehr als die erlaubten ${MAX_PASTE_BYTES / 2 ** 20} MB. Füge nur den Teil mit dem Raster ein.`
      case 'no-grid':
        return 'Kein Raster gefunden. Füge ein geteiltes Ergebnis mit seinen Kästchen ein oder tippe Zeilen wie -GY-Y (G für Grün, Y für Gelb).'
      case 'row-length':
        return `Zeile ${fault.row + 1} hat ${counted(fault.length, 'Feld', 'Felder')}, eine Zeile braucht ${numberWord(WORD_LENGTH)}.`
      case 'other-colour':
        return `Zeile ${fault.row + 1} hat eine Farbe, die hier kein Hinweis ist.`
      case 'impossible-row':
        return `Zeile ${fault.row + 1} ist unmöglich: Kein Wort ergibt vier ✓ und ein ↔\uFE0E, denn für diesen Buchstaben bleibt kein anderer Platz.`
      case 'several-boards':
        return `Das ist ein Spiel mit ${numberWord(fault.boards)} Brettern. Ein Rätsel entsteht aus dem Raster eines einzigen Bretts.`
      case 'other-game':
        return `Das ist ein Ergebnis aus ${fault.name}. Dessen Kästchen sind keine Hinweise auf ein Wort.`
      case 'too-many-rows':
        return `Das Raster hat ${fault.rows} Zeilen. Erlaubt sind ${numberWord(MAX_REVERSE_ROWS)} vor dem Zielwort.`
    }
  },

  obstacle(obstacle, answer, rule, pins) {
    const name = `„${names.rule[rule]}“`
    switch (obstacle.kind) {
      case 'solved-early':
        return `Zeile ${obstacle.row + 1} ist schon das Zielwort, danach kann keine Zeile folgen.`
      case 'impossible-clues':
        return `Zeile ${obstacle.row + 1} ist bei ${caps(answer)} unmöglich: Die Buchstaben lassen sich nicht so umstellen, dass diese Hinweise entstehen.`
      case 'no-word':
        return `Kein Wort der Liste ergibt bei ${caps(answer)} die Hinweise von Zeile ${obstacle.row + 1}.`
      case 'lost-place':
        return `Zeile ${obstacle.later + 1} gibt den ${obstacle.position + 1}. Buchstaben auf, der in Zeile ${obstacle.row + 1} richtig stand. Das erlaubt ${name} nicht.`
      case 'lost-letter':
        return `Zeile ${obstacle.later + 1} findet weniger Buchstaben als Zeile ${obstacle.row + 1}. Das erlaubt ${name} nicht.`
      case 'pins-clash':
        return `Deine angehefteten Wörter vertragen sich bei ${name} nicht: ${reverse.clash(obstacle.clash, pins)}`
      case 'dead-pins': {
        const { rows, stranded } = obstacle
        const result =
          stranded === undefined
            ? 'lassen sich nicht alle anderen Zeilen füllen'
            : `passt kein Wort in Zeile ${stranded + 1}`
        return `Eine Sackgasse: Mit ${and(rows.map((row) => caps(pins[row] ?? '')))} in ${rowList(rows)} ${result}.`
      }
      case 'rows-clash':
        return `Für ${rowList(obstacle.rows)} passen keine Wörter zusammen: ${CLASH_CAUSES[rule]}.`
      case 'never-suggested':
        return 'Jede Lösung braucht ein anstößiges Wort, und solche schlägt Fivefold nie vor.'
    }
  },
} satisfies Text['reverseEditor']

export const reverseMaker = {
  title: 'Eigenes Retour-Rätsel',
  lead: 'Wer es spielt, sieht Zielwort und Hinweise und sucht Wörter, die sie ergeben.',
  seeLink: 'Zum Link',
  checking: 'Wird geprüft …',
  needsRow: 'Gib mindestens eine Zeile an, die nicht das Zielwort ist.',
  tooManyRows: (rows) =>
    `Ein Rätsel hat höchstens ${MAX_REVERSE_ROWS} Zeilen, dieses hat ${rows}. Entferne eine.`,
  unsolvable: 'Das ist nicht lösbar.',
  grade: {
    trivial: 'Sehr leicht: leichter als jedes Tagesrätsel.',
    free: 'Leicht: wie ein Tagesrätsel der Stufe Frei.',
    hard: 'Mittel: wie ein Tagesrätsel der Stufe Schwer.',
    strict: 'Knifflig: wie ein Tagesrätsel der Stufe Streng.',
    fiendish: 'Teuflisch: härter als jedes Tagesrätsel.',
  },
  everyday: (row, count) =>
    `Es ist mit Alltagswörtern lösbar. Am engsten ist Zeile ${row + 1}, mit ${counted(count, 'solchen Wort', 'solchen Wörtern')}.`,
  deadEnds: 'Sackgassen sind wahrscheinlich.',
  fiendish: 'Teuflisch.',
  onlyRare: (rows) => `Es ist lösbar, aber nur mit seltenen Wörtern: siehe ${rowList(rows)}.`,
} satisfies Text['reverseMaker']

export const reverseSolver = {
  title: 'Retour-Löser',
  lead: 'Gib Zielwort und Hinweise an und sieh jedes Wort, das sie ergibt.',
  help: 'So geht’s',
  seeWords: 'Zu den Wörtern',
  needsRow: 'Gib mindestens eine Zeile an.',
  searching: 'Suche läuft …',
  nothingFits: 'Nichts passt.',
  solvable: (rule) => `Nach der Regel „${names.rule[rule]}“ ist das lösbar.`,
  onlyRare: (rule, isPinned) =>
    `Nach der Regel „${names.rule[rule]}“ ist das lösbar, aber ${isPinned ? 'neben den angehefteten ' : ''}nur mit seltenen Wörtern.`,
  tapToPin: 'Tippe auf ein Wort, um es anzuheften.',
  hideDeadEnds: 'Ohne Sackgassen',
  whatDeadEndsAre: 'Wörter, die in keiner ganzen Lösung vorkommen',
  solutions: 'Ganze Lösungen',
  pinnedSolutions: 'Ganze Lösungen mit deinen Wörtern',
  unpinAll: 'Alle freigeben',

  words,
  leftWithPins: (count) => `Mit deinen Wörtern noch ${number(count)}.`,
  everyday: (count, hasRarer) =>
    `${counted(count, 'Alltagswort', 'Alltagswörter')}${hasRarer ? ', dann kursiv die selteneren' : ''}.`,
  deadEnds: (count, areHidden) =>
    `${counted(count, 'Sackgasse', 'Sackgassen')}, ${areHidden ? 'ausgeblendet' : 'durchgestrichen'}.`,
  offensive: (count) => `${counted(count, 'anstößiges Wort', 'anstößige Wörter')} ausgeblendet.`,
  pinned: (word) => `${caps(word)} ist angeheftet.`,
  wordsFor: (row) => `Wörter für Zeile ${row + 1}`,
  deadEnd: (word) => `${word}, eine Sackgasse`,
  showAll: (count) => `Alle ${number(count)} zeigen`,
} satisfies Text['reverseSolver']
