import type { Text } from '../text.ts'
import { CAUSES } from './backup.tsx'
import { dates } from './dates.ts'
import { and, counted, number } from './grammar.ts'
import { names } from './names.ts'

type ImportedKind = Parameters<Text['importing']['preview']['others']>[0]

const keptGames = (count: number) => counted(count, 'jogo guardado', 'jogos guardados')

/** How the preview labels a count, and how a sentence names it. */
const KINDS: Record<ImportedKind, [string, (count: number) => string]> = {
  updatedRounds: [
    'Mais adiantadas no backup',
    (count) => counted(count, 'partida atualizada', 'partidas atualizadas'),
  ],
  keptGames: ['Jogos guardados para o treinador', keptGames],
  removedGames: ['Jogos guardados e depois removidos', (count) => `a remoção de ${keptGames(count)}`],
  groups: ['Grupos de amigos', (count) => counted(count, 'grupo')],
  changedGroups: [
    'Grupos com mais resultados ou mudanças',
    (count) => `mudanças em ${counted(count, 'grupo')}`,
  ],
  removedGroups: ['Grupos removidos depois', (count) => `a remoção de ${counted(count, 'grupo')}`],
  unread: [
    'Ilegíveis aqui, mas guardados',
    (count) => `${counted(count, 'registro')} que esta versão não lê`,
  ],
}

const phrases = (counts: readonly (readonly [ImportedKind, number])[]) =>
  counts.map(([kind, count]) => KINDS[kind][1](count))

export const importing = {
  fromFile: 'Importar backup',
  fromCode: 'Colar um código',
  fromOtherGame: 'Números de outro jogo',
  readingFile: 'Lendo o arquivo…',
  fileNotRead: 'O navegador não conseguiu ler esse arquivo.',
  nothingChanged: 'Nada foi alterado.',

  paste: {
    title: 'Cole seu histórico',
    whereFrom: () => (
      <>
        Onde você jogava, abra os Ajustes do Fivefold, toque em <b>Mais opções</b>, depois em{' '}
        <b>Levar para outro aparelho</b>, e copie o código.
      </>
    ),
    code: 'Código',
    placeholder: 'fivefold-1-…',
    clipboardShut: 'Este navegador não libera a área de transferência. Cole no campo.',
    continue: 'Continuar',
    fromClipboard: 'Colar o que copiei',
  },

  preview: {
    title: 'Adicionar este histórico?',
    exportedOn: (day) => `Exportado em ${dates.long(day)}.`,
    promise: 'Nenhuma partida deste aparelho é removida nem piora.',
    comparing: 'Comparando com este aparelho…',
    addsRounds: (count) => `Ele traz ${counted(count, 'partida')}.`,
    adds: (counts) => `Ele traz ${and(phrases(counts))}.`,
    changesStats: 'Ele altera seus números de outro jogo.',
    nothingNew: 'Ele não traz nada de novo para este aparelho.',
    roundsOf: (variant, mode) => `${variant}, ${names.mode[mode]}`,
    others: (kind) => KINDS[kind][0],
    bringsStats: ({ played, streak }) =>
      `Ele traz números de outro jogo: ${counted(played, 'partida')}, sequência de ${streak}.`,
    alreadyHere: (rounds) => `Já aqui: ${counted(rounds, 'partida')}.`,
    leftOut(records, isStatsDamaged) {
      const parts = [
        records > 0 && counted(records, 'registro'),
        isStatsDamaged && 'os números de outro jogo',
      ]
      return `Com defeito, de fora: ${and(parts.filter((part) => part !== false))}.`
    },
    mayCountTwice:
      'Se os números digitados aqui eram os do próprio Fivefold, estas partidas vão contar em dobro.',
    whichStats: 'Os dois têm números de outro jogo. Quais ficam?',
    choices: { here: 'Manter os daqui', backup: 'Usar os do backup', none: 'Remover os daqui' },
    outcome: ({ streak, bestStreak, played }) =>
      `Sua sequência será de ${number(streak)}, com recorde de ${number(bestStreak)} e ${counted(played, 'partida')}.`,
    useSettings: 'Usar os ajustes dele',
    settingsDiffer: 'São diferentes dos daqui.',
    confirm: 'Importar',
    adding: 'Adicionando…',
  },

  imported(newRounds, others, tookStats, tookSettings) {
    const parts = [
      newRounds > 0 && counted(newRounds, 'partida nova', 'partidas novas'),
      ...phrases(others),
      tookStats && 'números de outro jogo',
      tookSettings && 'ajustes',
    ].filter((part) => part !== false)
    return parts.length > 0 ? `Você importou ${and(parts)}.` : 'Importado: já estava tudo aqui.'
  },
  statsRemoved: 'Os números digitados aqui foram removidos.',
  stopped: (cause) =>
    cause === 'erased'
      ? 'A importação parou: o histórico foi apagado em outra aba.'
      : `Só uma parte foi importada: ${CAUSES[cause]}. Importe de novo para trazer o resto.`,

  fault(fault) {
    switch (fault.kind) {
      case 'empty':
        return 'Isso está vazio.'
      case 'too-large':
        return `Isso passa de ${fault.limit} MB, o limite de um backup, compactado ou não.`
      case 'foreign':
        return 'Isso não é um backup do Fivefold. O arquivo se chama fivefold-backup-…, e o código começa com fivefold-1-.'
      case 'zip':
        return 'Isso é um zip, não um backup do Fivefold. Descompacte e escolha o backup que está dentro.'
      case 'rich-text':
        return 'Esse backup foi salvo como texto formatado (RTF). Salve de novo como texto simples.'
      case 'puzzle-link':
        return 'Isso é o link de um desafio, não um backup. Abra com Colar, em Hoje.'
      case 'cut-file':
        return 'Esse backup está cortado: falta o final. Exporte ou envie de novo.'
      case 'damaged-file':
        return 'Esse backup está com defeito: foi alterado depois de exportado. Exporte ou envie de novo.'
      case 'cut-code':
        return `Esse código está cortado: tem ${fault.expected ? `${number(fault.found)} dos ${number(fault.expected)} caracteres` : 'só o começo'}. Copie inteiro, ou use um arquivo de backup.`
      case 'damaged-code':
        return 'Esse código está com defeito: uma parte sumiu ou mudou. Copie de novo, ou use um arquivo de backup.'
      case 'newer':
        return 'Esse backup é de uma versão mais nova do Fivefold. Atualize esta e tente de novo.'
      case 'too-deep':
        return `Isso tem mais de ${fault.limit} níveis de chaves e colchetes, o limite para um backup ou números.`
      case 'too-many-values':
        return `Isso tem mais de ${number(fault.limit)} valores, o limite para um backup ou números.`
    }
  },
} satisfies Text['importing']
