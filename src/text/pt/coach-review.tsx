import type { Text } from '../text.ts'
import { answerNoun, answers, answersNoun, ignoredClue, lesson } from './coach-lessons.ts'
import { caps, counted, number, numberWord, percent } from './grammar.ts'
import { names } from './names.ts'

const optionNames = (best: string) => ({
  yours: 'a sua',
  yoursAndBest: `a sua, e ${best}`,
  yoursAndBestEveryday: `a sua, e ${best} entre as comuns`,
  bestEveryday: `${best} entre as comuns`,
  best,
  bestAndEveryday: `${best}, e é comum`,
  fitting: 'melhor, e bate com as pistas',
})

export const review = {
  title: 'O treinador',
  lead: (variant, puzzle, answer) => `${variant}, ${puzzle}: ${caps(answer)}`,
  unfinished: {
    title: 'Nada para analisar ainda',
    detail: 'O treinador analisa partidas terminadas neste aparelho.',
  },
  toBoard: 'O quadro',
  failed: 'O treinador não conseguiu analisar esta partida. Recarregue a página e tente de novo.',
  search: 'Busca',
  searching: 'Procurando palpites melhores…',
  judgedUnder: (rule) => `Avaliado pela regra ${names.rule[rule]}.`,
  how: 'Como?',
  hindsight:
    'Esta palavra não é uma resposta provável, então o treinador a inclui na conta só depois de saber. As notas podem ser duras.',

  rings: {
    skill: 'Técnica',
    luck: 'Sorte',
    usual: (skill) => `seu normal: ${skill}`,
    unavailable: 'indisponível',
    skills: { perfect: 'perfeita', sharp: 'afiada', good: 'boa', fair: 'razoável', costly: 'custou caro' },
    lucks: {
      veryLucky: 'muita sorte',
      lucky: 'deu sorte',
      even: 'na média',
      unlucky: 'deu azar',
      veryUnlucky: 'muito azar',
    },
  },

  row: {
    list: 'Seus palpites',
    label: (row, word) => `Linha ${row}, ${caps(word)}`,
    solved: 'Acertou',
    left: (count) => `${count === 1 ? 'Resta' : 'Restam'} ${number(count)}`,
    from: (count) => `de ${number(count)}`,
    skill: (score) => <>Técnica {score}</>,
    luck: (score) => <>Sorte {score}</>,
    details: 'Detalhes',
    weighing: 'Avaliando este palpite…',
    gamblePaidOff: 'A aposta deu certo.',
    lesson,
    ignoredClue,
    better: (word) => `Melhor: ${caps(word)}`,
    betterOnAverage: (word) => `Melhor na média: ${caps(word)}`,
    aShadeBetter: (word) => `Um pouco melhor: ${caps(word)}`,
    nothingBetter: 'O treinador não achou nada melhor.',
  },

  detail: {
    amongRarerWords: 'Técnica e sorte são avaliadas entre as palavras mais raras que serviam.',
    noLuck: (hindsight) => `Não houve sorte nem azar: toda ${answerNoun(hindsight)} dá as mesmas pistas.`,
    luck(average, left, hindsight) {
      const words = Number.isInteger(average)
        ? answers(average, hindsight)
        : `${number(average, 1)} ${answersNoun(hindsight)}`
      return `Este palpite deixa em média ${words}, e ${left === 0 ? 'acertou' : `deixou ${number(left)}`}.`
    },
    strips:
      'Cada faixa se divide em grupos de palavras que dão as mesmas pistas, com o da resposta em cor. Quanto mais dividida, melhor.',
    options: optionNames('a melhor'),
    optionsFound: optionNames('a melhor achada'),
    groups: (count, largest) => `${counted(count, 'grupo')}, o maior com ${number(largest)}`,
    outlook: ({ guesses, winChance }) =>
      `${number(guesses, 2)} palpites até o fim${winChance < 1 ? `, perde ${percent(1 - winChance)}` : ''}`,
    before: (count, hindsight) => `${answers(count, hindsight)} antes deste palpite`,
    beforeList: 'Palavras antes deste palpite',
    after: (count, hindsight) => `${answers(count, hindsight)} depois dele`,
    afterList: 'Palavras depois deste palpite',
    groupSize: (count) => counted(count, 'palavra'),
    groupList: 'Palavras com estas pistas',
    smallerGroups: (count) => `Ver grupos menores (${count})`,
  },

  line: {
    title: 'Como o treinador jogaria',
    vocabulary: 'Palavras do treinador',
    vocabularies: { everyday: 'Comuns', any: 'Todas' },
    board: 'Os palpites do treinador',
    row: (row, word) => `Linha ${row} do treinador, ${caps(word)}`,
    hiddenRow: (row) => `Linha ${row} do treinador, palavra oculta`,
    playing: 'Jogando…',
    lost: 'Esta palavra derrotaria o treinador.',
    faster: (rows) => `O treinador acerta em ${numberWord(rows)}.`,
    level: (rows) => `O treinador acerta em ${numberWord(rows)}, como você.`,
    slower: (rows) => `O treinador acerta em ${numberWord(rows)}: você ganhou dele.`,
  },

  wordList: {
    showMore: (count) => `Ver mais ${count}`,
    showSomeOf: (count, rest) => `Ver mais ${count} de ${number(rest)}`,
    showHidden: (count) => `Ver ${counted(count, 'palavra que pode', 'palavras que podem')} ofender`,
    hidden: (count) => `Sem mostrar: ${counted(count, 'palavra que pode', 'palavras que podem')} ofender.`,
  },
} satisfies Text['coach']['review']
