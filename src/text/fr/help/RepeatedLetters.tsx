import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import {
  AnyPair,
  EveryTile,
  Fold,
  Mark,
  MistakeShown,
  Symbols,
  TwoPasses,
} from '../../../pages/help/parts.ts'
import { MISTAKES } from './mistakes.ts'

const TERRE = 'terre' as Word
const ELEVE = 'eleve' as Word

export function RepeatedLetters(): VNode {
  return (
    <>
      <EveryTile guess={'fille' as Word} answer={'livre' as Word} />
      <p>
        Chaque lettre de la réponse ne sert qu’une fois. LIVRE n’a qu’un L : le second L de FILLE reçoit donc{' '}
        <Mark clue="absent" />. TERRE a deux E, et ÉLÈVE en demande trois :
      </p>
      <EveryTile guess={ELEVE} answer={TERRE} />

      <h2>Deux passages</h2>
      <p>
        D’abord, chaque lettre à sa place reçoit <Mark clue="correct" />. Puis les autres cases, depuis la
        gauche, reçoivent <Mark clue="present" /> tant qu’il reste des exemplaires.
      </p>
      <TwoPasses guess={ELEVE} answer={TERRE} />

      <h2>À toi d’essayer</h2>
      <AnyPair language="fr" answer={'verre' as Word} guess={'rever' as Word} />

      <h2>Quatre erreurs classiques</h2>
      <p>Voici quatre mauvaises façons de calculer les indices. Ouvres-en une pour la voir échouer.</p>
      <div>
        {MISTAKES.map((mistake) => (
          <Fold key={mistake.name} title={<Symbols>{mistake.name}</Symbols>}>
            <MistakeShown {...mistake} />
          </Fold>
        ))}
      </div>
    </>
  )
}
