import type { VNode } from 'preact'
import { MAX_CHAT_FILE_BYTES, MAX_CHAT_PASTE_BYTES } from '../../../core/chat/league-results.ts'
import { MAX_REVERSE_ROWS } from '../../../core/reverse-round.ts'
import { pageHref } from '../../../pages/help/parts.ts'
import { numberWord } from '../grammar.ts'

export function Friends(): VNode {
  return (
    <>
      <section class="card stack">
        <h2>Ajoute ta discussion</h2>
        <p>
          Colle des messages de WhatsApp, Discord, Slack, GroupMe, Telegram ou Messages, ou choisis une
          discussion exportée ou un tableau de scores. Les résultats de Wordle, Fivefold, Connections,
          Strands, Quordle et d’autres jeux quotidiens sont repérés au milieu des bavardages. Recommence quand
          tu veux : seules les nouveautés sont ajoutées, et tout ajout peut être annulé.
        </p>
        <a class="button primary" href={pageHref('friends')}>
          Ouvrir Amis
        </a>
      </section>

      <h2>Ce qui est gardé</h2>
      <p>
        Pour chaque résultat : le nom de l’expéditeur, le jeu, le numéro du défi, le score, le mode et la
        grille. <b>Les messages ne sont pas gardés</b>, et rien n’est envoyé en ligne. Les images d’un zip ne
        sont jamais ouvertes.
      </p>
      <p>
        Les groupes restent sur cet appareil. Ils figurent dans tes sauvegardes, et « Tout effacer » les
        supprime.
      </p>

      <h2>Le classement</h2>
      <ul>
        <li>
          La moyenne la plus basse est en tête. Une défaite compte pour un essai de plus que le maximum.
        </li>
        <li>
          Un jour manqué ne compte pas, sauf si tu lui donnes un coût dans « Modifier le groupe ». Ceux qui
          ont joué moins de la moitié des parties du plus assidu sont listés en dessous.
        </li>
        <li>
          Le meilleur score gagne la journée, et les ex æquo la partagent. La semaine commence le lundi.
        </li>
        <li>Une série compte les défis résolus jour après jour, jusqu’au dernier que tu as ajouté.</li>
        <li>
          À l’envers classe selon les jokers, puis le temps. Un abandon compte pour{' '}
          {numberWord(MAX_REVERSE_ROWS)} jokers de plus.
        </li>
        <li>Seuls comptent les défis du jour joués sans aide. Les tiens s’ajoutent tout seuls.</li>
        <li>
          S’il y a deux résultats pour un même défi, les deux sont gardés et tu choisis. En attendant, celui
          qui a une grille compte, sinon le moins bon. Un résultat cité n’est pas attribué à celui qui le
          cite.
        </li>
        <li>
          « Sur six » réunit Wordle, ses cousins d’autres langues et Devine. S’il y en a plusieurs à la même
          date, leur moyenne compte.
        </li>
        <li>Les autres jeux suivent ta date. Un résultat en avance de plus d’un jour attend la sienne.</li>
      </ul>

      <h2>Semaines et champions</h2>
      <p>
        Une semaine ou un mois n’a de vainqueur qu’à la fin. Les flèches remontent le temps, et toucher un
        joueur montre ses duels et ses victoires. « Partager » envoie à la discussion une image du classement,
        avec un lien que tout le monde peut ouvrir.
      </p>

      <h2>Les noms</h2>
      <p>
        Dans « Modifier le groupe », choisis un joueur pour le renommer, fusionner deux noms, dire « C’est
        moi », attribuer un résultat à quelqu’un d’autre, ou retirer un résultat ou le joueur. Tout peut
        s’annuler, et reste valable quand tu ajoutes de nouveau la discussion.
      </p>

      <h2>Chaque jour</h2>
      <p>
        Copie les messages du jour et touche Coller. Les résultats des joueurs que le groupe connaît sont
        ajoutés aussitôt, et tu peux annuler. En cas de doute, tu vérifies d’abord. Tu peux coller{' '}
        {MAX_CHAT_PASTE_BYTES / 1e6} Mo, et un fichier peut contenir {MAX_CHAT_FILE_BYTES / 1e6} Mo de texte.
      </p>
      <p>
        Sur Android, partage un message ou une discussion exportée vers l’appli installée. Sur iPhone, choisis
        « Enregistrer dans Fichiers » au moment d’exporter, puis passe par « Fichier ».
      </p>

      <h2>Le lien du classement</h2>
      <p>
        Le lien contient le classement lui-même : les noms, les derniers scores et les grilles du dernier
        jour, mais aucun numéro de téléphone. Toute personne qui l’a peut les voir. Elle peut garder le
        groupe, le compléter et le repartager, sans que rien compte deux fois.
      </p>

      <h2>Devine ses essais</h2>
      <p>
        Touche la grille à cinq lettres d’un ami pour la jouer à l’envers, puis demande-lui si c’étaient bien
        ses mots. Pour Wordle, tu tapes une fois la réponse du jour. Si une grille Fivefold risque de dévoiler
        un défi du jour encore ouvert, tu y joues d’abord.
      </p>
    </>
  )
}
