import type { HelpTopic } from '../../../pages/help/topic.ts'

export const HELP_TOPICS: readonly HelpTopic[] = [
  { slug: 'clues', title: 'Palavras e pistas', lead: 'O que digitar, e o que as casas dizem.' },
  {
    slug: 'repeated-letters',
    title: 'Letras repetidas',
    lead: 'Por que a mesma letra pode dar pistas diferentes.',
  },
  { slug: 'lengths', title: 'Outros tamanhos', lead: 'Quatro, seis ou sete letras, em inglês.' },
  { slug: 'reverse', title: 'Reverso', lead: 'Você tem a resposta. Ache os palpites.' },
  {
    slug: 'reverse-solver',
    title: 'O buscador do Reverso',
    lead: 'Todas as palavras por trás de uma grade.',
  },
  { slug: 'strategy', title: 'Estratégia do Reverso', lead: 'Três conselhos e um desafio passo a passo.' },
  { slug: 'boards', title: 'Quadros', lead: 'Duas, quatro ou oito palavras de uma vez.' },
  { slug: 'daily', title: 'O desafio de hoje', lead: 'Datas, sequências, treino e seu histórico.' },
  { slug: 'friends', title: 'Amigos', lead: 'Um campeonato tirado da conversa, e o que fica guardado.' },
  { slug: 'coach', title: 'O treinador', lead: 'Técnica, sorte e o hábito que mais custa a você.' },
  { slug: 'making', title: 'Criar um desafio', lead: 'Para um amigo ou uma turma, enviado por link.' },
  { slug: 'questions', title: 'Dúvidas comuns', lead: 'Respostas rápidas, e como falar com a gente.' },
]
