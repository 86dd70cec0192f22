import type { FigureName, Figures } from '../../history/history.ts'
import type { Text } from '../text.ts'
import { importing } from './backup-import.tsx'
import { dates } from './dates.ts'
import { counted, number } from './grammar.ts'

const FIGURES = {
  played: 'partidas',
  won: 'vitórias',
  lost: 'derrotas',
  streak: 'sequência atual',
  bestStreak: 'melhor sequência',
  winPercent: '% de vitórias',
  winsInBars: 'vitórias nas barras',
  winsByPercent: 'vitórias pela porcentagem',
}

const nameOf = (figure: FigureName) =>
  `“${typeof figure === 'number' ? `vitórias em ${figure}` : FIGURES[figure]}”`

const listOf = ({ played, won, streak, bestStreak }: Figures) =>
  `${counted(played, 'partida')}, ${counted(won, 'vitória')}, sequência de ${streak} e recorde de ${bestStreak}`

export const otherGame = {
  title: 'Traga seus números',
  about: (settingsHref, onFollow) => (
    <>
      Os números de outro jogo de palavras se somam ao Diário do Adivinhe em inglês, e a sequência continua a
      partir de hoje. Jogava Fivefold em outro aparelho?{' '}
      <a href={settingsHref} onClick={onFollow}>
        Importe o backup
      </a>
      : se digitar os totais aqui, as partidas contam em dobro.
    </>
  ),
  how: 'Como',
  ways: { typed: 'Digitar', json: 'Colar JSON' },
  json: 'Os números do outro jogo, em JSON',
  jsonPlaceholder: '{"currentStreak": …}',
  fields: {
    played: 'Partidas',
    winPercent: '% de vitórias',
    streak: 'Sequência atual',
    bestStreak: 'Melhor sequência',
  },
  wins: 'Vitórias por número de palpites, se você tiver',
  winsIn: (guesses) => `Em ${guesses}`,

  whichStreak: 'Há duas sequências aí. Qual aparece naquele jogo?',
  streakOption: ({ streak, bestStreak }) => `Sequência ${streak}, recorde ${bestStreak}`,
  includesToday: {
    question: 'Você também venceu aqui hoje. Esses números incluem hoje?',
    no: 'Não, somar esta vitória',
    yes: 'Sim, contar hoje uma vez',
  },
  includesThatDay: {
    question: 'Você também venceu aqui naquele dia. Esses números incluem o dia?',
    no: 'Não, somar esta vitória',
    yes: 'Sim, contar o dia uma vez',
  },
  adds: (figures) => `Isso soma ${listOf(figures)}.`,
  replaces: (played, day) =>
    `Eles substituem a importação de ${counted(played, 'partida')}, feita em ${dates.long(day)}.`,
  streakFalls: (from, to) => `Sua sequência iria de ${number(from)} para ${number(to)}.`,
  confirm: 'Importar',
  imported: (figures) => `Você importou ${listOf(figures)}.`,

  brought: (figures, day) => `Em ${dates.long(day)}, você trouxe ${listOf(figures)}.`,
  correct: {
    action: 'Corrigir',
    title: 'Corrija seus números',
    about: (day) => `Informe como estavam em ${dates.long(day)}. A data continua a mesma.`,
    confirm: 'Salvar',
    done: (figures) => `Corrigido para ${listOf(figures)}.`,
  },
  remove: {
    action: 'Remover',
    title: 'Remover os números importados?',
    about: (figures) => `São ${listOf(figures)}. As partidas jogadas aqui ficam.`,
    cancel: 'Manter',
    confirm: 'Remover',
    done: 'Os números importados foram removidos.',
  },

  noStreakChosen: 'Escolha uma sequência.',
  noGames: 'Informe o número de partidas.',
  fault(fault) {
    switch (fault.kind) {
      case 'no-stats':
        return 'Não há estatísticas aí. Cole um texto como {"currentStreak": …}, ou digite os números da tela de estatísticas.'
      case 'encoded':
        return 'O Fivefold não lê esse código. Se for de outro jogo, digite os números da tela de estatísticas dele. Um código do Fivefold começa com fivefold-1-.'
      case 'cut-stats':
        return 'Esses dados estão cortados ou com defeito. Copie tudo, de { até }.'
      case 'not-a-count':
        return `O valor de ${nameOf(fault.figure)}, “${fault.value}”, não é um número inteiro de 0 a ${number(fault.most)}.`
      case 'over-100-percent':
        return 'A porcentagem de vitórias não pode passar de 100.'
      case 'wins-unknown':
        return 'Informe a porcentagem de vitórias, ou as vitórias por número de palpites.'
      case 'more-than':
        return `O valor de ${nameOf(fault.figure)} (${number(fault.value)}) não pode ser maior que o de ${nameOf(fault.limit)} (${number(fault.limitValue)}).`
      default:
        return importing.fault(fault)
    }
  },
} satisfies Text['otherGame']
