import type { Text } from '../text.ts'

export const install = {
  offer: 'Deixe na sua tela inicial.',
  action: 'Instalar',
  byMenu: 'Para instalar, procure Instalar ou Adicionar à tela inicial no menu do navegador.',
  safariDeletes: 'O Safari apaga os dados de um site após sete dias sem visita.',
  safariRemedy:
    'Para manter seu histórico, adicione o Fivefold à Tela de Início ou ao Dock, ou exporte um backup.',

  ios: {
    title: 'Adicionar à Tela de Início',
    safeThere: 'Na Tela de Início, seu histórico fica a salvo disso.',
    copyStep: 'O app começa sem histórico, então leve o seu.',
    copy: 'Copiar meu histórico',
    copied: 'Copiado.',
    notCopied: 'Não deu para copiar. Use “Exportar backup”, nos Ajustes, e importe o arquivo no app.',
    addStep: (shareIcon) => (
      <>
        Toque em {shareIcon} <b>Compartilhar</b> no navegador (pode estar no menu ···), depois em{' '}
        <b>Adicionar à Tela de Início</b>.
      </>
    ),
    pasteStep: () => (
      <>
        Abra o Fivefold pela Tela de Início e toque em <b>Colar meu histórico</b>.
      </>
    ),
  },
} satisfies Text['install']
