import type { Text } from '../text.ts'
import { and, caps, copies, counted, inPlace } from './grammar.ts'
import { names } from './names.ts'

/** "a linha 2", "as linhas 1 e 3". After "n" it makes "na linha 2". */
export const theRows = (rows: readonly number[]) =>
  `${rows.length > 1 ? 'as linhas' : 'a linha'} ${and(rows.map((row) => row + 1))}`

const nor = (letters: readonly string[]) => letters.map(caps).join(' nem ')

const ruleLine = {
  free: 'Vale qualquer palavra, sem repetir.',
  hard: 'Letra achada fica nas linhas abaixo.',
  strict: 'Letra descartada não volta, e a achada fica nas linhas abaixo.',
}

export const reverse = {
  task: 'Ache palavras que deem estas pistas.',
  ruleLine,
  namedRule: (rule) => (
    <>
      <b>{names.rule[rule]}:</b> {ruleLine[rule]}
    </>
  ),

  tools: {
    level: (rule) => `Nível ${names.rule[rule]}`,
    undo: 'Desfazer',
    hint: 'Dica',
    giveUp: 'Desistir',
    showClock: 'Mostrar o relógio',
    hideClock: 'Ocultar o relógio',
    clearRows: (count) => (count > 1 ? 'Limpar linhas' : 'Limpar linha'),
    reportWord: 'Avisar',
    reportScoring: 'Avisar de erro na pista',
  },

  spoken: {
    board: 'Quadro',
    answerRow: (answer) => `A resposta, ${caps(answer)}`,
    row: (row, word, isPlaying, isPicked) =>
      `Linha ${row + 1}, ${word ? caps(word) : isPlaying ? 'aberta' : 'revelada'}${isPicked ? ', selecionada' : ''}`,
    spentKey: (row) => `gasta na linha ${row + 1}`,
    rowsLeft: (count, answer) => `${counted(count, 'linha')} a preencher para ${caps(answer)}.`,
    holds: (row, word) => `A linha ${row + 1} tem ${caps(word)}.`,
    needs: (row, clues) =>
      `A linha ${row + 1} pede: ${clues.map((clue) => names.clue[clue].toLowerCase()).join('; ')}.`,
    solved: 'Resolvido. Todas as linhas batem.',
    gaveUp: (solution) => `Você desistiu. Uma solução: ${caps(solution.join(', '))}.`,
  },

  fits: (word, row) => `${caps(word)} serve na linha ${row + 1}.`,
  moved: (word, row) =>
    `${caps(word)} dá as pistas da linha ${row + 1} e foi para lá. Toque em uma linha para escolher.`,
  noFit: (word, clues) => (
    <>
      Não serve: {caps(word)} dá {clues}
    </>
  ),
  answerHas(answer, { rightThere, elsewhere, lacking, usedUp }) {
    const parts = [
      rightThere.length > 0 && `tem ${and(rightThere.map(caps))} bem aí`,
      elsewhere.length > 0 && `tem ${and(elsewhere.map(caps))} em outro lugar`,
      lacking.length > 0 && `não tem ${nor(lacking)}`,
      usedUp.length > 0 && `não tem outro ${nor(usedUp)}`,
    ]
    return `${caps(answer)} ${parts.filter(Boolean).join('; ')}.`
  },
  put: (answer, positions) =>
    `Ponha ${and(positions.map((at) => `${caps(answer.charAt(at))} ${inPlace(at)}`))}.`,

  clash({ breach, later }, words) {
    if (breach.kind === 'repeated-word')
      return `${caps(breach.word)} não pode se repetir n${theRows([breach.row, later])}.`
    const [upper, lower] = [breach.row, later].map((row) => `${caps(words[row] ?? '')} (linha ${row + 1})`)
    const letter = caps(breach.letter)
    switch (breach.kind) {
      case 'moved-letter':
        return `${upper} mostra o ${letter} ${inPlace(breach.position)}, mas ${lower} o tira de lá.`
      case 'ruled-out-place':
        return `${upper} descarta o ${letter} ${inPlace(breach.position)}, mas ${lower} o põe lá.`
      case 'too-few-copies':
        return breach.copies > 1
          ? `${upper} acha ${copies(breach.copies, letter)}, mas ${lower} tem menos.`
          : `${upper} acha o ${letter}, mas ${lower} não o usa.`
      case 'too-many-copies':
        return breach.copies > 0
          ? `${upper} mostra que só há ${copies(breach.copies, letter)}, mas ${lower} tem mais.`
          : `${upper} descarta o ${letter}, mas ${lower} o usa.`
    }
  },

  hints: {
    cleared: (rows) => `Você limpou ${theRows(rows)}.`,
    letter: (letter, position, row) =>
      `Tente ${caps(letter)} ${inPlace(position)} da linha ${row + 1}. A próxima dica dá a palavra.`,
    soFarSoGood: 'Até aqui, tudo certo: dá para completar.',
    needsRareWord: 'Dá para completar, mas só com uma palavra rara.',
    changeRows: (rows) => `Troque ${theRows(rows)}, e bastam palavras comuns.`,
    nextHelps: 'A próxima dica ajuda em uma linha aberta.',
    deadEnd(rows, words, stranded) {
      const result =
        stranded === undefined ? 'não dá para preencher as que faltam' : `nada serve na linha ${stranded + 1}`
      return `Beco sem saída: com ${and(words.map(caps))} n${theRows(rows)}, ${result}.`
    },
    none: 'Não há dica: este desafio não se resolve com palavras que o Fivefold sugeriria.',
    noSolver: 'Não foi possível iniciar o buscador. Conecte-se, recarregue e tente de novo.',
  },

  givingUp: {
    title: 'Desistir?',
    warning:
      'Você verá uma solução, e a partida conta como derrota. Resolver com dicas ainda conta como vitória.',
    cancel: 'Continuar jogando',
    confirm: 'Desistir e ver uma solução',
  },

  levels: {
    title: 'Níveis',
    practiceTitle: 'Novo desafio',
    warmUp: (rule) => `Aquecer no ${names.rule[rule]}`,
    print: 'Imprimir o desafio',
    unfinished: 'Pela metade',
    solvedIn: (time) => `Resolvido em ${time}`,
    gaveUp: 'Desistiu',
  },

  spoiler: {
    title: 'Alerta de spoiler',
    warning: (isToday) =>
      `Este desafio mostra a resposta do Adivinhe de ${isToday ? 'hoje' : 'ontem'}, que você ainda não terminou. Jogue antes, e o resultado traz você de volta.`,
    playFirst: (puzzle) => `Jogar o Diário ${puzzle}`,
    showAnyway: 'Mostrar mesmo assim',
  },

  result: {
    solved: (time, rule) => `Resolvido em ${time} · ${names.rule[rule]}`,
    oneSolution: 'Veja uma solução',
    noSolution: 'Este não tem solução',
    solutions: 'Soluções',
    changeLevel: 'Mudar de nível',
    rarity: 'Raridade',
    rarest: (word) => `mais rara: ${caps(word)}`,
    noOwnWord: 'nenhuma palavra sua',
    yourBest: 'Seu recorde',
    noHints: 'Sem dicas',
    hints: (count) => counted(count, 'dica'),
    bestAndUsual: (best, usual) => `recorde ${best}, normal ${usual}`,
    usual: (usual) => `normal ${usual}`,
    firstTime: 'um tempo a bater',
    allYourOwn: 'tudo por sua conta',
    noStar: 'sem dica dá estrela',
    yours: 'As suas',
    theirs: (matched) =>
      `As originais (${matched > 0 ? counted(matched, 'igual', 'iguais') : 'nenhuma igual'})`,
    oneWay: 'Um jeito',
    anotherWay: 'Outro jeito',
  },

  byLevel: {
    title: 'Por nível',
    columns: { level: 'Nível', won: 'Venceu', unaided: 'Sem dica', best: 'Melhor', usual: 'Normal' },
    times: 'Os tempos são de partidas sem dicas.',
    oneStreak: 'Vencer em qualquer nível mantém a mesma sequência.',
  },

  worksheet: {
    title: (puzzle) => (puzzle ? `Fivefold Reverso nº ${puzzle}` : 'Fivefold Reverso'),
    task: (answer) => (
      <>
        A resposta é <b>{caps(answer)}</b>. Escreva em cada linha uma palavra de cinco letras que dê
        exatamente aquelas pistas.
      </>
    ),
    correct: (answer) => `A letra fica neste lugar em ${caps(answer)}.`,
    present: (answer) => `Está em ${caps(answer)}, em outro lugar.`,
    absent: (answer) => `Não está em ${caps(answer)}, ou outras casas da linha já a esgotaram.`,
    rule: (rule, answer) => (
      <>
        <b>{names.rule[rule]}.</b>{' '}
        {
          {
            free: 'Vale qualquer palavra, desde que não se repita.',
            hard: 'As palavras não se repetem, e uma letra achada em uma linha aparece em todas abaixo.',
            strict: `Uma letra que ${caps(answer)} não tem só pode aparecer em uma linha. Uma letra achada aparece em todas as linhas abaixo, e nunca volta a um lugar onde não deu ✓. Só uma linha pode tê-la sobrando.`,
          }[rule]
        }
      </>
    ),
    crossOff: 'Risque cada letra que gastar:',
  },
} satisfies Text['reverse']
