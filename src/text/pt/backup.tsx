import type { StorageFailure } from '../../history/history.ts'
import type { Text } from '../text.ts'
import { and, counted } from './grammar.ts'

/** Ends a sentence, after a colon. */
export const CAUSES: Record<StorageFailure, string> = {
  full: 'o aparelho está sem espaço',
  blocked: 'este navegador bloqueia o armazenamento',
  hung: 'o armazenamento não responde',
  closed: 'o navegador fechou o armazenamento',
  other: 'houve um erro inesperado',
}

const REMEDIES: Record<StorageFailure, string> = {
  full: 'Libere espaço no aparelho, e o jogo volta a salvar sozinho.',
  blocked: 'Deixe este site guardar dados, ou saia da navegação anônima, e o jogo volta a salvar sozinho.',
  hung: 'O Fivefold continua tentando. Reiniciar o navegador costuma resolver.',
  closed: 'O Fivefold continua tentando. Reiniciar o navegador costuma resolver.',
  other: 'O Fivefold continua tentando. Recarregar a página pode ajudar.',
}

const listOf = ({ rounds, keptGames, groups }: Record<'rounds' | 'keptGames' | 'groups', number>) => [
  counted(rounds, 'partida'),
  ...(keptGames > 0 ? [counted(keptGames, 'jogo guardado', 'jogos guardados')] : []),
  ...(groups > 0 ? [counted(groups, 'grupo')] : []),
]

export const backup = {
  title: 'Seu histórico',
  onlyHere:
    'Ele só existe neste aparelho. O backup leva todas as partidas, jogos guardados, grupos e ajustes. Importar não remove nenhuma partida.',
  export: 'Exportar backup',
  more: 'Mais opções',
  shareBackup: 'Enviar um backup',
  save: 'Salvar um backup',
  share: 'Enviar o arquivo',
  nothingChanged: (cause) => `Nada foi alterado: ${CAUSES[cause]}.`,

  exported: {
    downloaded: (file, counts) => `Procure ${file} nos seus downloads. Ele tem ${and(listOf(counts))}.`,
    shared: (counts) => `Você exportou ${and([...listOf(counts), 'seus ajustes'])}.`,
    partial: (counts) =>
      `Não dá para ler seu histórico agora, então o backup só tem ${and(listOf(counts))} desta visita.`,
    notRead: 'Não dá para ler seu histórico agora, então o backup não foi feito.',
    tooLarge: (megabytes) =>
      `Seu histórico passa do limite de ${megabytes} MB, então o backup não foi feito. Exclua antes um grupo grande.`,
  },

  last: {
    none: 'Último backup',
    download: 'Último download iniciado',
    share: 'Último backup enviado',
    copy: 'Último código copiado',
    never: 'Nunca',
    unknown: 'Data desconhecida',
  },

  persistence: {
    granted: 'Este navegador só apaga seu histórico se você mandar.',
    notGranted: 'O navegador pode apagar seu histórico se faltar espaço. Instalar o app ajuda.',
    refused: 'O navegador recusou e pode apagar seu histórico se faltar espaço. Instalar o app ajuda.',
    ask: 'Pedir para não apagar',
  },

  move: {
    action: 'Levar para outro aparelho',
    title: 'Leve seu histórico',
    copyStep: 'Copie o código ou salve o arquivo.',
    sendStep: 'Envie para você. Do Safari para o app instalado, basta copiar.',
    importStep: () => (
      <>
        Lá, nos Ajustes, toque em <b>Importar backup</b>, ou em <b>Colar um código</b>, dentro de{' '}
        <b>Mais opções</b>.
      </>
    ),
    packing: 'Preparando seu histórico…',
    unsupported: 'Este navegador é antigo demais para gerar um código. Use o arquivo.',
    saveFile: 'Salvar o arquivo',
    code: 'Seu código',
    tooLongForChat: (length) =>
      `Com ${counted(length, 'caractere')}, este código não cabe em uma mensagem. Envie o arquivo.`,
    copy: 'Copiar código',
    copyByHand: 'O navegador não deixou copiar. Selecione o código e copie.',
    useFile: 'O navegador não deixou copiar. Use o arquivo.',
    copied: (counts) => `Você copiou ${and([...listOf(counts), 'seus ajustes'])}.`,
    copiedPart: (counts) => `Você copiou ${and(listOf(counts))}, só desta visita.`,
  },

  erase: {
    action: 'Apagar tudo',
    title: 'Apagar tudo?',
    warning:
      'Todas as partidas, sequências, grupos e ajustes deste aparelho vão sumir. Só um backup traz tudo de volta.',
    saveFirst: 'Salvar um backup antes',
    confirm: 'Sim, apagar',
    done: 'Tudo foi apagado.',
  },

  notice: {
    name: 'Histórico',
    dismiss: 'Dispensar',
    details: 'Detalhes',
    playedBefore: 'Já jogava?',
    paste: 'Colar meu histórico',
    fault(fault) {
      if (fault.kind === 'not-saved')
        return `Falta salvar${fault.rounds > 1 ? ` ${fault.rounds} partidas` : ''}: ${CAUSES[fault.cause]}.`
      if (fault.kind === 'not-read') return `O histórico não carregou: ${CAUSES[fault.cause]}.`
      return fault.cause === 'newer'
        ? 'Uma partida de uma versão mais nova está guardada, mas não aparece.'
        : 'Uma partida está ilegível. Ela fica guardada, mas não aparece.'
    },
    remedy(fault) {
      if (fault.kind !== 'unread-record')
        return `Pode continuar jogando. As partidas salvas ficam, e se você repetir uma, vale o melhor resultado. ${REMEDIES[fault.cause]} Por segurança, exporte um backup antes de fechar a página.`
      const update = fault.cause === 'newer' ? ' Ela volta quando o Fivefold for atualizado aqui.' : ''
      return `Ela fica como está e entra nos seus backups.${update} Se você jogar esse desafio agora, a nova partida é salva ao lado dela.`
    },
  },

  offer: {
    streakWorthKeeping: (streak) => `Vale guardar uma sequência de ${streak}.`,
    streakElsewhere: 'Tem sequência em outro jogo?',
    bringStats: 'Trazer',
  },
} satisfies Text['backup']
