import type { Text } from '../text.ts'
import { review } from './coach-review.tsx'
import { screenshot, sharedGrid, wordleDay } from './coach-screenshot.ts'
import { trends } from './coach-trends.tsx'
import { caps, counted, number, numberWord, remaining } from './grammar.ts'
import { names } from './names.ts'

export const coach = {
  review,
  trends,
  screenshot,
  sharedGrid,
  wordleDay,

  home: {
    title: 'Análise',
    stuck: 'Travou?',
    guessSolver: 'Buscador do Adivinhe',
    reverseSolver: 'Buscador do Reverso',
    unreadable: 'Não dá para ler seu histórico agora, então só aparecem as partidas desta visita.',
    empty: 'Nenhuma partida para analisar ainda',
    welcome: (rounds) =>
      `Termine uma partida do Adivinhe, ou analise uma de outro jogo. Depois de ${rounds} partidas, o treinador aponta o hábito que mais custa a você e ajuda a corrigi-lo. Tudo fica neste aparelho.`,
    play: 'Jogar o Adivinhe de hoje',
    help: 'Como ele avalia',
  },

  form: {
    title: 'Jogou em outro lugar?',
    another: 'Outro jogo?',
    guesses: 'Palpites',
    guessesHint: 'O certo por último',
    answer: 'Resposta',
    answerHint: 'Se perdeu',
    rule: 'Regra',
    submit: 'Analisar',
    empty: 'Digite seus palpites, com a palavra certa por último.',
    tooLong: 'É texto demais para um jogo. Digite só as palavras.',
    wrongLength: (word, length, shortest, longest) =>
      `${caps(word)} tem ${counted(length, 'letra')}. Digite palavras de ${shortest < longest ? `${shortest} a ` : ''}${longest} letras, separadas por espaço.`,
    mixedLengths: (first, odd) =>
      `${caps(first)} tem ${counted(first.length, 'letra')}, mas ${caps(odd)} tem ${odd.length}.`,
    severalAnswers: 'A resposta é uma palavra só.',
    tooMany: (guesses, hasAnswer) =>
      `São ${guesses} palpites, e um jogo tem no máximo seis.${hasAnswer ? '' : ' Se você perdeu, ponha a palavra em Resposta.'}`,
    needsAnswer: 'Digite a resposta: estes seis palpites não a acharam.',
    wonEarlier: (answer, row) => `${caps(answer)} venceu na linha ${row}, mas há mais palpites depois.`,
    tooFew: (guesses, answer) =>
      `Um jogo perdido tem seis palpites, e este tem ${numberWord(guesses)}. Se você achou ${caps(answer)}, inclua como último palpite.`,
  },

  elsewhere: {
    badLink: { title: 'Nada para analisar', detail: 'Este link não traz um jogo terminado.' },
    won: (answer, guesses) => `${caps(answer)} em ${numberWord(guesses)}`,
    lost: (answer) => `${caps(answer)}, sem acerto`,
    edit: 'Editar',
    breaksRule: (row, rule) => `A linha ${row} quebra a regra ${names.rule[rule]}.`,
    judgedInstead: (rule) => `Por isso, o jogo é avaliado pela regra ${names.rule[rule]}.`,
    keep: 'Guardar jogo',
    kept: 'Guardado',
    remove: 'Remover jogo',
    ifKept: 'Um jogo guardado entra nas tendências e nos backups, mas não em sequências.',
    isKept: 'Guardado. Entra nas tendências e nos backups, mas não em sequências.',
    undo: 'Desfazer',
  },

  drill: {
    start: 'Jogar essa posição de novo',
    badLink: { title: 'Nada para jogar', detail: 'Este link não traz uma posição de jogo.' },
    name: (rule) => `Exercício · ${names.rule[rule]}`,
    result: 'Resultado',
    comparing: 'Comparando…',
    failed: 'O treinador não conseguiu comparar',
    verdicts: {
      'same-guess': 'O mesmo palpite',
      'same-habit': 'O mesmo hábito de novo',
      better: 'Melhor desta vez',
      'as-good': 'Tão bom quanto antes',
      worse: 'Não melhorou desta vez',
    },
    sameGuess: (word) => `Você também jogou ${caps(word)} da outra vez.`,
    skills: (word, skill, oldWord, oldSkill) =>
      `${caps(word)} tem técnica ${skill}, e ${caps(oldWord)} tinha ${oldSkill}.`,
    losses: (word, guesses, oldWord, oldGuesses) =>
      `Em palpites, ${caps(word)} desperdiça ${number(guesses, 2)}, e ${caps(oldWord)} desperdiçou ${number(oldGuesses, 2)}.`,
    before: 'Antes',
    now: 'Agora',
    won: (guesses, hadHelp) => `Acertou em ${numberWord(guesses)}${hadHelp ? ', com ajuda' : ''}.`,
    lost: (answer) => `Era ${caps(answer)}.`,
    notCounted: 'Exercícios não entram nos seus números.',
    done: 'Pronto',
  },

  practice: {
    wordsLeft: 'O que resta',
    left: (count) => remaining(count, 'palavra'),
    aboutWordsLeft:
      'As respostas prováveis que batem com suas pistas, a começar pelas mais comuns. Palavras mais raras também podem servir.',
    hint: 'Dica',
    try: (word) => `Tente ${caps(word)}`,
    why: (word) => `Por que ${caps(word)}?`,
    thinking: 'Pensando…',
    unavailable: 'Indisponível',
  },
} satisfies Text['coach']
