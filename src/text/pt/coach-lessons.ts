import type { Breach } from '../../core/rules.ts'
import type { Lesson } from '../../worker/guess-jobs.ts'
import { and, caps, copies, counted, feminineNumber, inPlace, number, percent } from './grammar.ts'

/** With hindsight the coach also counts an answer that is not a likely one, so it must not call the words that. */
export const answerNoun = (hindsight: boolean) => (hindsight ? 'resposta' : 'resposta provável')
export const answersNoun = (hindsight: boolean) => (hindsight ? 'respostas' : 'respostas prováveis')
export const answers = (count: number, hindsight: boolean) =>
  counted(count, answerNoun(hindsight), answersNoun(hindsight))

export function ignoredClue(breach: Breach): string {
  const row = `A linha ${breach.row + 1}`
  switch (breach.kind) {
    case 'repeated-word':
      return `${row} já tinha tentado ${caps(breach.word)}.`
    case 'moved-letter':
      return `${row} mostrou que o ${caps(breach.letter)} fica ${inPlace(breach.position)}.`
    case 'ruled-out-place':
      return `${row} mostrou que o ${caps(breach.letter)} não fica ${inPlace(breach.position)}.`
    case 'too-few-copies':
      return `${row} mostrou que a palavra tem ${breach.copies === 1 ? `a letra ${caps(breach.letter)}` : `pelo menos ${copies(breach.copies, breach.letter)}`}.`
    case 'too-many-copies':
      return `${row} mostrou que a palavra ${breach.copies > 0 ? `só tem ${copies(breach.copies, breach.letter)}` : `não tem ${caps(breach.letter)}`}.`
  }
}

const finer = ({ better, groups, betterGroups }: Extract<Lesson, { betterGroups: number }>) =>
  `${caps(better)} separa melhor as palavras: pode dar ${number(betterGroups)} linhas de pistas diferentes, e o seu palpite, ${number(groups)}.`

export function lesson(lesson: Lesson, hindsight: boolean): string {
  const many = (count: number) => answers(count, hindsight)
  const few = (holders: number, among: number) =>
    `${holders === 0 ? 'Nenhuma' : `Só ${number(holders)}`} das ${many(among)} ${holders > 1 ? 'tinham' : 'tinha'}`
  const split = (among: number, groups: number) =>
    groups === among
      ? `cada uma das ${many(among)} dá pistas diferentes`
      : `as ${many(among)} dão ${number(groups)} linhas de pistas diferentes`
  switch (lesson.kind) {
    case 'only-word':
      return 'Nenhuma outra palavra da nossa lista servia.'
    case 'last-answer':
      return `A única ${answerNoun(hindsight)} que restava.`
    case 'well-chosen-win':
      return lesson.among === 2
        ? `Restavam duas ${answersNoun(hindsight)}: cara ou coroa, e você ganhou.`
        : `Uma entre ${many(lesson.among)}, e um bom palpite mesmo se errasse.`
    case 'fair-try':
      return `Valeu tentar: era uma entre ${many(lesson.among)}.`
    case 'good-probe':
      return `Não podia vencer, mas valeu a linha: ${split(lesson.among, lesson.groups)}.`
    case 'good-split':
      return lesson.groups === lesson.among
        ? `Boa escolha: ${split(lesson.among, lesson.groups)}.`
        : `Boa escolha: com quaisquer pistas, deixaria no máximo ${number(lesson.largest)} das ${many(lesson.among)}.`
    case 'nothing-to-offer':
      return 'O treinador não tem palavra melhor a sugerir.'
    case 'rarer-words':
      return `Nenhuma resposta provável servia. Entre as palavras mais raras que serviam, este ${lesson.isFault ? 'não era o melhor' : 'foi um bom'} palpite.`
    case 'ignored-clue':
      return ignoredClue(lesson.breach)
    case 'unlikely-answer':
      return `${caps(lesson.word)} batia com as pistas, mas não é uma resposta provável. Palavras raras e muitas formas flexionadas ficam de fora.`
    case 'look-alikes':
      return `Com ${many(lesson.among)} do tipo ${caps(lesson.shape)}, teste várias letras de uma vez: ${caps(lesson.better)} testa ${and(lesson.letters.map(caps))}.`
    case 'risked-loss':
      return `${lesson.areRowsRunningOut ? 'Com poucas linhas, segurança primeiro' : 'Pense adiante'}: mesmo com o treinador continuando, isto perde ${percent(1 - lesson.winChance)} das vezes. ${caps(lesson.better)} arrisca menos.`
    case 'repeated-letter':
      return `${few(lesson.holders, lesson.among)} um segundo ${caps(lesson.letter)}: prefira uma letra nova.`
    case 'rare-letter':
      return `${few(lesson.holders, lesson.among)} a letra ${caps(lesson.letter)}, então essa casa rendeu pouco.`
    case 'telling-letter':
      return `Valia testar a letra ${caps(lesson.letter)}: ela estava em ${number(lesson.holders)} das ${many(lesson.among)}, então qualquer pista elimina muitas.`
    case 'vowel-heavy':
      return `Com ${feminineNumber(lesson.vowels)} vogais, sobra pouco espaço para consoantes. ${finer(lesson)}`
    case 'more-groups':
      return finer(lesson)
    case 'easier-groups':
      return `Separa pelo menos tantas palavras quanto ${caps(lesson.better)}, mas as que sobram dão mais trabalho.`
  }
}
