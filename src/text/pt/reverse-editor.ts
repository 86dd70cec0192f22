import { MAX_PASTE_BYTES } from '../../core/pasted-grids.ts'
import { MAX_REVERSE_ROWS } from '../../core/reverse-round.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import type { Text } from '../text.ts'
import { and, caps, counted, feminineNumber, number, numberWord, ordinal } from './grammar.ts'
import { names } from './names.ts'
import { reverse, theRows } from './reverse.tsx'
import { rules } from './rules.ts'

const CLASH_CAUSES = {
  free: 'poucas palavras dão essas pistas, e nenhuma pode se repetir',
  hard: 'toda escolha repete uma palavra ou larga uma letra achada acima',
  strict: 'toda escolha larga uma letra achada acima, ou usa letra ou lugar já descartados',
}

export const reverseEditor = {
  answer: 'Resposta',
  rareAnswer: (answer) => `${caps(answer)} é uma palavra rara. Digitou certo?`,
  unlistedAnswer: (answer) => `${caps(answer)} não está na lista. Digitou certo?`,
  useWord: (word) => `Usar ${caps(word)}`,
  needsAnswer: 'Informe uma resposta de cinco letras.',
  rule: 'Regra',
  grid: 'Grade',
  gridPlaceholder: 'Cole um resultado, ou a conversa toda',
  pickOne: (count) => `Há ${counted(count, 'resultado')} aí. Escolha um.`,
  unnamedResult: (index) => `Resultado ${index + 1}`,
  earlier: 'Anteriores',
  later: 'Seguintes',
  words: 'Ou digite palavras',
  wordsPlaceholder: 'Uma para cada linha',
  wordFault: (index, fault) => `Palavra ${index + 1}: ${rules.wordFault(fault, [WORD_LENGTH])}`,
  tooManyWords: `Cabem até ${feminineNumber(MAX_REVERSE_ROWS)} palavras antes da resposta.`,
  paintRows: 'Ou pinte as linhas',
  rows: 'Linhas',
  tapTile: 'Toque em uma casa para mudar a pista.',
  board: 'Linhas de pistas',
  row: (row) => `Linha ${row + 1}`,
  addRow: 'Mais uma linha',
  seeWhy: 'Sem solução: veja por quê',

  pasteFault(fault) {
    switch (fault.kind) {
      case 'too-long':
        return `Isso passa do limite de ${MAX_PASTE_BYTES / 2 ** 20} MB. Cole só a parte com a grade.`
      case 'no-grid':
        return 'Nenhuma grade encontrada. Cole um resultado com os quadradinhos, ou digite linhas como -GY-Y (G é verde, Y é amarelo).'
      case 'row-length':
        return `A linha ${fault.row + 1} tem ${counted(fault.length, 'casa')}, e precisa de ${WORD_LENGTH}.`
      case 'other-colour':
        return `A linha ${fault.row + 1} tem uma cor que não é pista neste jogo.`
      case 'impossible-row':
        return `A linha ${fault.row + 1} é impossível: nenhuma palavra dá quatro ✓ e um ↔\uFE0E, pois essa letra não teria para onde ir.`
      case 'several-boards':
        return `Esse é um jogo de ${numberWord(fault.boards)} quadros. O desafio sai da grade de um quadro só.`
      case 'other-game':
        return `Esse é um resultado de ${fault.name}, em que os quadradinhos não são pistas de uma palavra.`
      case 'too-many-rows':
        return `Essa grade tem ${fault.rows} linhas, e o limite é de ${MAX_REVERSE_ROWS} antes da resposta.`
    }
  },

  obstacle(obstacle, answer, rule, pins) {
    const name = names.rule[rule]
    switch (obstacle.kind) {
      case 'solved-early':
        return `A linha ${obstacle.row + 1} é a própria resposta, então nenhuma pode vir depois.`
      case 'impossible-clues':
        return `A linha ${obstacle.row + 1} é impossível para ${caps(answer)}: nenhum arranjo das letras dá essas pistas.`
      case 'no-word':
        return `Nenhuma palavra da lista dá as pistas da linha ${obstacle.row + 1} para ${caps(answer)}.`
      case 'lost-place':
        return `A linha ${obstacle.later + 1} larga a ${ordinal(obstacle.position)} letra, que a linha ${obstacle.row + 1} tinha no lugar certo. A regra ${name} não permite.`
      case 'lost-letter':
        return `A linha ${obstacle.later + 1} acha menos letras que a linha ${obstacle.row + 1}. A regra ${name} não permite.`
      case 'pins-clash':
        return `As palavras fixadas não combinam na regra ${name}: ${reverse.clash(obstacle.clash, pins)}`
      case 'dead-pins': {
        const { rows, stranded } = obstacle
        const result =
          stranded === undefined
            ? 'não dá para preencher as outras linhas'
            : `nada serve na linha ${stranded + 1}`
        return `Beco sem saída: com ${and(rows.map((row) => caps(pins[row] ?? '')))} n${theRows(rows)}, ${result}.`
      }
      case 'rows-clash':
        return `Não há palavras que combinem n${theRows(obstacle.rows)}: ${CLASH_CAUSES[rule]}.`
      case 'never-suggested':
        return 'Toda solução precisa de uma palavra ofensiva, que o Fivefold nunca sugere.'
    }
  },
} satisfies Text['reverseEditor']

export const reverseMaker = {
  title: 'Criar um Reverso',
  lead: 'A pessoa vê a resposta e as pistas e procura palavras que sirvam.',
  seeLink: 'Ver seu link',
  checking: 'Conferindo…',
  needsRow: 'Inclua pelo menos uma linha que não seja a resposta.',
  tooManyRows: (rows) =>
    `Um desafio pode ter até ${MAX_REVERSE_ROWS} linhas, e este tem ${rows}. Remova uma.`,
  unsolvable: 'Não tem solução.',
  grade: {
    trivial: 'Moleza: mais fácil que qualquer Diário.',
    free: 'Fácil: como um Diário Livre.',
    hard: 'Médio: como um Diário Difícil.',
    strict: 'Puxado: como um Diário Radical.',
    fiendish: 'Pedreira: mais duro que qualquer Diário.',
  },
  everyday: (row, words) =>
    `Dá para resolver com palavras comuns. A linha mais apertada é a ${row + 1}, com ${counted(words, 'opção', 'opções')}.`,
  deadEnds: 'Deve haver becos sem saída.',
  fiendish: 'Pedreira.',
  onlyRare: (rows) => `Tem solução, mas só com palavras raras: veja ${theRows(rows)}.`,
} satisfies Text['reverseMaker']

export const reverseSolver = {
  title: 'Buscador do Reverso',
  lead: 'Informe a resposta e as linhas de pistas, e veja todas as palavras que servem.',
  help: 'Como funciona',
  seeWords: 'Ver as palavras',
  needsRow: 'Inclua pelo menos uma linha.',
  searching: 'Buscando…',
  nothingFits: 'Nada serve.',
  solvable: (rule) => `Tem solução na regra ${names.rule[rule]}.`,
  onlyRare: (rule, isPinned) =>
    `Tem solução na regra ${names.rule[rule]}, mas${isPinned ? ', com o que você fixou,' : ''} só com palavras raras.`,
  tapToPin: 'Toque em uma palavra para fixar.',
  hideDeadEnds: 'Ocultar as sem saída',
  whatDeadEndsAre: 'Palavras que não entram em nenhuma solução',
  solutions: 'Soluções completas',
  pinnedSolutions: 'Soluções completas, com as fixadas',
  unpinAll: 'Soltar todas',

  words: (count) => counted(count, 'palavra'),
  leftWithPins: (count) => `${count === 1 ? 'Resta' : 'Restam'} ${number(count)} com as fixadas.`,
  everyday: (count, hasRarer) =>
    `${counted(count, 'comum', 'comuns')}${hasRarer ? '; depois, as mais raras, em itálico' : ''}.`,
  deadEnds: (count, areHidden) =>
    `${number(count)} sem saída, ${areHidden ? 'oculta' : 'riscada'}${count === 1 ? '' : 's'}.`,
  offensive: (count) => `${counted(count, 'palavra ofensiva oculta', 'palavras ofensivas ocultas')}.`,
  pinned: (word) => `Você fixou ${caps(word)}.`,
  wordsFor: (row) => `Palavras para a linha ${row + 1}`,
  deadEnd: (word) => `${word}, sem saída`,
  showAll: (count) => `Ver todas (${number(count)})`,
} satisfies Text['reverseSolver']
