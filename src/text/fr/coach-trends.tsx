import type { Text } from '../text.ts'
import { counted, number, numberWord } from './grammar.ts'

const byHabit = {
  'ruled-out-place': {
    fault: 'Tu joues une lettre à une place déjà exclue',
    cure: 'Déplace chaque fois une lettre ↔ : là où elle était, elle ne peut pas être juste.',
  },
  'found-letter': {
    fault: 'Tu oublies une lettre déjà trouvée',
    cure: 'Garde tes lettres ✓ et ↔, sauf s’il reste plusieurs mots qui ne diffèrent que d’une lettre.',
  },
  'used-up-letter': {
    fault: 'Tu rejoues une lettre après son ×',
    cure: 'Jette un œil au clavier avant de valider : une lettre épuisée gaspille sa case.',
  },
  family: {
    fault: 'Tu essaies un à un des mots presque pareils',
    cure: 'Face à des mots comme _OULE, consacre une ligne à un mot qui teste plusieurs des lettres manquantes.',
  },
  'unlikely-answer': {
    fault: 'Tu tentes des mots possibles, mais rarement cachés',
    cure: 'Garde les formes et les mots rares pour quand plus rien d’autre ne convient.',
  },
  risk: {
    fault: 'Tu risques de manquer de lignes',
    cure: 'Avant de tenter un mot, compare le nombre de mots possibles aux lignes qui restent.',
  },
  'idle-tile': {
    fault: 'Tu gaspilles des cases en lettres rares ou doublées',
    cure: 'Tant qu’il reste beaucoup de mots, joue des lettres fréquentes, une fois chacune.',
  },
  'untested-letter': {
    fault: 'Tu négliges une lettre décisive',
    cure: 'Pense à quelques mots possibles, et teste les lettres qui les distinguent.',
  },
  'coarse-split': {
    fault: 'Tes essais départagent trop peu de mots',
    cure: 'Parmi les mots qui te viennent, joue celui qui partage des lettres avec le plus d’autres.',
  },
  opener: {
    fault: 'Ton premier essai t’apprend trop peu',
    cure: 'Commence par des lettres fréquentes et différentes, avec plus de consonnes que de voyelles.',
  },
}

function roughly(guesses: number): string {
  const whole = Math.round(guesses)
  return guesses < 0.75
    ? 'environ un demi-essai'
    : `environ ${numberWord(whole)} ${whole === 1 ? 'essai' : 'essais'}`
}

const YOURS = { skill: 'Ton talent', luck: 'Ta chance' }
const DIRECTIONS = { up: 'en hausse', down: 'en baisse' }

export const trends = {
  label: 'Tendances',
  title: (score) => YOURS[score],
  tooFew: (needed) => `Trop peu de parties pour une tendance : il en faut ${needed}.`,
  usualLuck: 'La normale est à 50.',
  form: ({ rounds, recent, before, direction }) =>
    `${rounds} dernières parties : ${direction === 'steady' ? 'stable' : `${DIRECTIONS[direction]} de ${Math.abs(recent - before)}`}. Avant : ${before}.`,
  chart: (score, rounds, least, most) =>
    `${YOURS[score]} sur ${counted(rounds, 'partie récente')}, de ${least} à ${most}`,
  emptyChart: (score) => `${YOURS[score]} : aucune partie analysée pour l’instant`,
  progress: 'Parties analysées',
  reviewing: (done, total) => `${counted(done, 'partie analysée')} sur ${number(total)}`,
  reviewed: (rounds) =>
    `D’après ${counted(rounds, 'partie')} de Devine, sans les défis perso ni les parties jouées avec de l’aide.`,
  failed: 'Certaines parties n’ont pas pu être analysées. Recharge la page pour réessayer.',

  habits: {
    title: 'Ce qui te coûte le plus',
    byHabit,
    costliest: (habit, times, rounds, guesses) => (
      <>
        <b>{byHabit[habit].fault} :</b> {times} fois sur tes {counted(rounds, 'dernière partie')}. Ça t’a
        coûté {roughly(guesses)} en tout.
      </>
    ),
    cost: roughly,
    thisRow: '← ici',
    example: 'Tiré d’une de tes parties',
    looking: 'Examen de tes parties…',
    none: (rounds) => `Aucune habitude ne ressort de tes ${counted(rounds, 'dernière partie')}.`,
    tooFew: (needed, rounds) =>
      `Trop peu de parties pour le dire : il en faut ${needed}, et tu en as ${rounds}. Chaque analyse te permet de rejouer une position.`,
  },

  openers: {
    title: 'Tes ouvertures',
    rounds: (count) => counted(count, 'partie'),
    expected: (guesses) => `attendu : ${number(guesses, 1)}`,
    legend:
      'La barre est ta moyenne d’essais, une défaite comptant pour sept. Le repère est ce qu’il faudrait au coach après ce mot.',
  },

  games: {
    title: 'Parties jouées ailleurs',
    skill: (score) => <>talent {score}</>,
    older: 'Voir les précédentes',
  },
} satisfies Text['coach']['trends']
