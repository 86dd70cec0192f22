import type { Text } from '../../text.ts'
import { counted, number, ordinal } from '../grammar.ts'
import { names } from '../names.ts'

export const examples = {
  label: 'Exemple, valable pour Fivefold seulement',
  answerIs: (answer) => (
    <>
      La réponse est <b>{answer}</b>
    </>
  ),
  clueInSentence: (clue) => names.clue[clue].toLowerCase(),
  colours: { correct: '(vert)', present: '(jaune)', absent: '(gris)' },
  contrastColours: { correct: '(orange)', present: '(bleu)', absent: '(gris)' },
  stepper: { back: 'Retour', next: 'Suivant', again: 'Revoir' },

  askWhy: {
    board: 'Exemples d’essais',
    prompt: 'Chaque essai donne cinq indices. Touche une case pour comprendre.',
  },

  anyPair: {
    answer: 'Réponse',
    guess: 'Essai',
    prompt: 'Mets cinq lettres dans chaque champ, même sans former de mot.',
    stepThrough: 'Voir pas à pas',
    report: 'Signaler un indice faux',
  },

  twoPasses: {
    copies: 'Les lettres de la réponse',
    used: ', prise',
    startTitle: 'Cinq lettres à distribuer',
    start: 'Chaque lettre de la réponse ne sert qu’une fois. Touche Suivant pour les voir partir.',
    passes: { 1: 'Passage 1 : les bien placées', 2: 'Passage 2 : les autres, depuis la gauche' },
    step(position, letter, clue, isInAnswer) {
      const finding = {
        correct: `correspond, et prend ce ${letter}`,
        present: `trouve un ${letter} libre, et le prend`,
        absent: isInAnswer ? `arrive trop tard : il ne reste plus de ${letter}` : `ne trouve aucun ${letter}`,
      }
      return `La ${ordinal(position)} case ${finding[clue]}. ${names.clue[clue]}.`
    },
  },

  mistake: { wrong: 'Faux', right: 'Juste', wrongRow: (guess) => `${guess}, avec de faux indices` },

  fitTheRow: {
    wants: 'La ligne demande',
    wantedRow: 'Les indices demandés',
    earns: 'Ton mot donne',
    emptyRow: 'Pas encore de mot',
    choose: 'Essaie un mot',
    prompt: 'Lequel convient ? Touche un mot pour l’essayer.',
    fits: (word) => `${word} convient ! Tous les indices correspondent.`,
    doesNotFit: (word) => `${word} ne convient pas.`,
  },

  ruleTrial: { board: 'Deux lignes', choose: 'Deuxième ligne', allowed: 'Accepté.' },

  wordsBehind: (count, shown) => (
    <>
      <b>{counted(count, 'mot')} :</b> {shown.join(', ')}
      {count > shown.length && ` et ${number(count - shown.length)} de plus`}
    </>
  ),

  worked: { board: 'Le défi, pas à pas', row: (row) => `Ligne ${row}`, left: ' au choix' },
} satisfies Text['help']['examples']
