import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { and, counted, number } from './grammar.ts'

export const link = {
  unnamed: (place) => `Pessoa ${place}`,
  ownName: 'Seu nome, como os outros vão ver',

  faultTitle: 'Esta tabela não abre',
  faults: {
    cut: 'O link chegou cortado. Peça de novo e copie inteiro.',
    changed: 'O link foi alterado no caminho. Peça de novo.',
    newer: 'O link é de um Fivefold mais novo. Conecte-se e atualize o app para abrir.',
  },

  holds: (game, first, last, today) =>
    `${game}: resultados de ${dates.inList(first, today)}${first === last ? '' : ` a ${dates.inList(last, today)}`}`,
  playGuess: 'Jogar o Adivinhe de hoje',

  keep: {
    title: 'Continue daqui',
    asNew: (results, players) =>
      `Guarde neste aparelho ${counted(results, 'resultado')} de ${counted(players, 'pessoa')}. Depois você pode somar outros da conversa e mandar a tabela de volta.`,
    news: (results, group) => `Este link tem ${counted(results, 'resultado')} para adicionar a ${group}.`,
    newcomers: (names) => `Gente nova no grupo: ${and(names)}.`,
    nothingNew: (group) => `Tudo o que há neste link já está em ${group}.`,
    action: 'Guardar este grupo',
  },

  same: {
    title: 'Mesma pessoa?',
    question: (name, other) => `${name} e ${other} são a mesma pessoa?`,
    why: (results) => `São ${number(results)} resultados em comum, e nenhum diferente.`,
    yes: 'É a mesma',
    no: 'São duas',
    merged: (name, into) => `${name} agora conta como ${into}.`,
    next: 'Próxima pergunta',
    keptApart: (name, other) => `${name} e ${other} continuam sendo duas pessoas.`,
  },

  grid: {
    title: (name, day, isRecent) => `${name}, ${isRecent ? dates.weekday(day) : dates.short(day)}`,
    ask: (name) => `Perguntar a ${name}`,
    noAnswer: 'A resposta não vai junto, mas estas palavras podem entregá-la a quem ainda não jogou.',
    message: (name, puzzle, words) =>
      `${name}, refiz sua grade de ${puzzle} de trás para a frente. Você jogou ${and(words)}?`,
    askUnnamed: 'Perguntar se acertei',
    messageUnnamed: (puzzle, words) =>
      `Refiz sua grade de ${puzzle} de trás para a frente. Você jogou ${and(words)}?`,
  },
} satisfies Text['link']
