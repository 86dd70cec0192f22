import type { Word } from '../../../core/word.ts'
import type { Mistake } from '../../../pages/help/parts.ts'

export const MISTAKES: readonly Mistake[] = [
  {
    name: 'Contar cores, e não posições',
    guess: 'errar' as Word,
    answer: 'terra' as Word,
    method: 'sorted',
    lesson: 'Os totais batem, mas isso diz que TERRA começa com E. Cada pista é da sua própria casa.',
  },
  {
    name: '“Outro lugar” para toda letra repetida',
    guess: 'causa' as Word,
    answer: 'chave' as Word,
    method: 'everyCopy',
    lesson: 'Isso promete duas letras A. CHAVE tem uma, e o primeiro A já a usou.',
  },
  {
    name: 'Uma etapa só, da esquerda para a direita',
    guess: 'gente' as Word,
    answer: 'chave' as Word,
    method: 'onePass',
    lesson: 'O primeiro E toma o único E, que cabe ao último. Os lugares certos vêm antes.',
  },
  {
    name: 'Ler × como “não está na palavra”',
    guess: 'mesmo' as Word,
    answer: 'campo' as Word,
    method: 'notInWord',
    lesson: 'Riscar todo M descarta a própria palavra CAMPO. O M que sobra só diz que não há um segundo.',
  },
]
