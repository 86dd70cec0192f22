import type { PlayedFor } from '../../worker/guess-jobs.ts'
import type { Text } from '../text.ts'
import { answers } from './coach-lessons.ts'
import { review } from './coach-review.tsx'
import { caps, counted, number, ordinal } from './grammar.ts'

const fit = (count: number) => counted(count, 'palavra serve', 'palavras servem')

/** The words among which the suggestions look for the answer. */
function pool({ kind, count }: PlayedFor): string {
  if (kind === 'any') return counted(count, 'palavra que serve', 'palavras que servem')
  return kind === 'likely' ? answers(count, false) : counted(count, 'palavra comum', 'palavras comuns')
}

const tile = (row: number, position: number, letter: string) => (
  <>
    Linha {row}, {ordinal(position)} casa: <b>{caps(letter)}</b>
  </>
)

export const solver = {
  title: 'Buscador do Adivinhe',
  board: 'Seus palpites',
  row: (row) => `Linha ${row}`,
  rule: 'Regra',
  letters: 'Letras',
  clear: 'Limpar',
  undo: 'Desfazer',
  reload: 'Recarregue a página para tentar de novo; suas linhas ficam.',

  guidance: {
    type: 'Digite um palpite de qualquer jogo.',
    tap: 'Toque nas casas até ver suas pistas.',
    full: 'Já são seis linhas. Toque em uma casa para mudar a pista.',
    unlisted: (word) => `${caps(word)} não está na lista, mas as pistas valem.`,
    solved: 'Resolvido.',
  },

  gist: {
    fits: (count) => `${fit(count)}.`,
    try: (word) => `Tente ${caps(word)}.`,
    mayOffend: 'O melhor palpite pode ofender: veja abaixo.',
    nothingFits: 'Nada na nossa lista serve: veja abaixo.',
    awaitingClues: 'Nada serve ainda. Marcou todas as pistas?',
    awaitingCluesHeard: 'Nada serve até agora: marque as pistas.',
    confirmClues: 'As pistas estão certas',
  },

  toReview: {
    won: 'Analisar este jogo',
    perhapsWon: (word) => `Era ${caps(word)}? Analise o jogo`,
    lost: 'Perdeu? Informe a resposta e analise',
  },

  clash: {
    title: 'Nada na nossa lista serve',
    explanation: (tiles) =>
      `A palavra pode não estar na nossa lista. Se estiver, ${tiles > 1 ? 'alguma destas casas está errada:' : 'esta casa está errada:'}`,
    is: (row, position, letter, clue) => (
      <>
        {tile(row, position, letter)} está como {clue}
      </>
    ),
    slip: (fits) => `O engano mais provável (sem ele, ${fit(fits)}):`,
    shouldBe: (row, position, letter, clue) => (
      <>
        {tile(row, position, letter)} deveria ser {clue}
      </>
    ),
    fix: 'Corrigir',
  },

  suggestions: {
    title: 'Melhores palpites',
    searching: 'Buscando…',
    playingFor: (playedFor) => `Mirando em ${pool(playedFor)}. Toque em um palpite para usar.`,
    show: 'Mostrar',
    mayOffend: 'pode ofender',
    rare: 'palavra rara',
    claim(suggestion, playedFor, fits) {
      const { standing, mostLeft } = suggestion
      if (standing === 'certain') return ['a única que serve', 'na nossa lista']
      if (standing === 'favourite')
        return ['a mais provável', `mais ${counted(fits - 1, 'também serve', 'também servem')}`]
      const leaves = `deixa até ${number(mostLeft)} de ${number(playedFor.count)}`
      return [
        review.detail.outlook(suggestion),
        `${standing === 'fits' ? 'pode vencer' : 'testa letras'} · ${leaves}`,
      ]
    },
  },

  words: {
    title: fit,
    likely: (count) => answers(count, false),
    likelyList: 'Respostas prováveis',
    others: (count) => counted(count, 'palavra menos provável', 'palavras menos prováveis'),
    othersList: 'Palavras menos prováveis',
  },

  whyHint({ standing, mostLeft }, playedFor) {
    if (standing === 'certain') return 'Nenhuma outra palavra da nossa lista bate com suas pistas.'
    if (standing === 'favourite') return 'É a palavra mais provável para as suas pistas, mas não a única.'
    const leaves = `Com quaisquer pistas, deixa no máximo ${number(mostLeft)} de ${pool(playedFor)}.`
    return `${leaves} ${standing === 'fits' ? 'E ainda pode ser a resposta.' : 'Não pode vencer, mas testa letras.'}`
  },
} satisfies Text['solver']
