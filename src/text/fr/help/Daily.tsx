import type { VNode } from 'preact'
import { closingTime, type Day, FIRST_DAY, puzzleNumber } from '../../../core/days.ts'
import { archiveHref, dailyHref, HOME, lastLevel, pageHref, practiceHref } from '../../../pages/help/parts.ts'
import { dates } from '../dates.ts'

export function Daily({ today: day }: { today: Day }): VNode {
  const closing = new Date(closingTime(day)).toLocaleDateString('fr', { weekday: 'long' })
  return (
    <>
      {day >= FIRST_DAY && (
        <section class="card stack">
          <h2>Nº {puzzleNumber(day)}</h2>
          <p>
            Le défi du jour est celui du {dates.long(day)}. Il compte pour ta série jusqu’à {closing},{' '}
            <b>{dates.time(closingTime(day))}</b> chez toi.
          </p>
          <div class="actions">
            <a class="button primary" href={HOME}>
              Devine
            </a>
            <a class="button" href={dailyHref(lastLevel())}>
              À l’envers
            </a>
          </div>
        </section>
      )}
      <p>
        Chaque jeu a son défi du jour, le même dans le monde entier. Il sort à minuit UTC, soit 1 h ou 2 h à
        Paris, et la veille, l’après-midi ou le soir, en Amérique. Là-bas, active « Minuit chez moi » dans les{' '}
        <a href={pageHref('settings')}>Réglages</a> pour rester à ta date.
      </p>

      <h2>Tes jeux</h2>
      <p>
        <a href={pageHref('today')}>Accueil</a> montre les jeux auxquels tu as joué ces sept derniers jours,
        et ceux que tu épingles sous « Autres jeux ». Quand ils sont finis, un seul message les partage tous.
      </p>

      <h2>Séries</h2>
      <p>
        Gagne chaque défi du jour tant qu’il est ouvert, et ta série s’allonge. Il reste ouvert le jour même
        et le lendemain : tu peux donc rattraper celui d’hier. Accueil le montre en premier quand une série en
        dépend. Une défaite met fin à la série, tout comme un défi qui se ferme sans victoire.
      </p>

      <h2>Envie de plus ?</h2>
      <p>
        En <a href={practiceHref('guess')}>Illimité</a>, tu joues autant que tu veux, avec des jokers. Les{' '}
        <a href={archiveHref('guess')}>archives</a> contiennent tous les jours passés. Chacun a ses propres
        stats, et ne peut ni casser ni réparer une série.
      </p>

      <h2>Ton historique</h2>
      <p>
        Chaque coup est enregistré au fur et à mesure, dans ce navigateur, sur cet appareil. Tout est dans les{' '}
        <a href={pageHref('stats')}>Stats</a>. Il n’y a pas de compte : effacer les données du navigateur
        efface aussi ton historique. Fais une sauvegarde, ou change de téléphone, dans les{' '}
        <a href={pageHref('settings')}>Réglages</a>.
      </p>
    </>
  )
}
