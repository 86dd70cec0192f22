import type { Text } from '../text.ts'

export const settings = {
  title: 'Ajustes',
  notStored: 'O navegador não guardou a mudança, que só vale até você fechar o Fivefold.',

  playing: 'Jogo',
  rule: 'Regra do Adivinhe',
  ruleDetail: {
    free: 'Vale qualquer palavra da lista, sejam quais forem as pistas.',
    hard: 'Mantenha as letras que estão no lugar certo e use todas as que já achou.',
    strict: 'Todo palpite deve bater com todas as pistas, ou seja, poder ser a resposta.',
  },
  ruleStays: 'A partida segue com a regra em que a primeira linha foi jogada.',
  keyboard: 'Teclado',
  keyboards: { qwerty: 'QWERTY', azerty: 'AZERTY', qwertz: 'QWERTZ' },
  enterKey: 'Tecla Enter',
  enterSides: { left: 'À esquerda', right: 'À direita' },
  haptics: { label: 'Vibração', detail: 'Um toque leve a cada tecla, nos celulares que permitem.' },

  look: 'Aparência',
  theme: 'Tema',
  themes: { system: 'Sistema', light: 'Claro', dark: 'Escuro' },
  highContrast: { label: 'Alto contraste', detail: 'Pistas em laranja e azul, e linhas mais fortes.' },

  sharing: 'Ao compartilhar',
  shareInWords: {
    label: 'Enviar por extenso',
    detail: 'Texto em inglês no lugar dos quadradinhos, para leitores de tela.',
  },
  shareVerdict: {
    label: 'Enviar técnica e sorte',
    detail: 'Inclui as duas notas do treinador no resultado do Adivinhe.',
  },

  app: {
    title: 'Este app',
    checking: 'Conferindo o que está guardado neste aparelho…',
    stored: 'Guardado neste aparelho: todos os desafios funcionam sem internet.',
    notStored:
      'Ainda não dá para jogar offline. É preciso uma visita com internet, em um navegador que deixe os sites guardarem dados.',
    needsHttps: 'Aqui, o navegador não pode guardar o app para jogar offline. É preciso um endereço https.',
    update: 'Abrir a nova versão',
    about: 'Sobre',
  },
} satisfies Text['settings']
