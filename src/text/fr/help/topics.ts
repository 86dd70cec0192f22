import type { HelpTopic } from '../../../pages/help/topic.ts'

/** In reading order: each leads on to the next. */
export const HELP_TOPICS: readonly HelpTopic[] = [
  { slug: 'clues', title: 'Mots et indices', lead: 'Quoi taper, et ce que disent les cases.' },
  {
    slug: 'repeated-letters',
    title: 'Lettres répétées',
    lead: 'Pourquoi deux L n’ont pas toujours le même indice.',
  },
  { slug: 'lengths', title: 'Autres longueurs', lead: 'Quatre, six ou sept lettres, en anglais.' },
  { slug: 'reverse', title: 'À l’envers', lead: 'Tu as la réponse. Retrouve les essais.' },
  {
    slug: 'reverse-solver',
    title: 'Le solveur À l’envers',
    lead: 'Tous les mots qui peuvent se cacher derrière une grille.',
  },
  { slug: 'strategy', title: 'Stratégie À l’envers', lead: 'Trois conseils, et un défi résolu pas à pas.' },
  { slug: 'boards', title: 'Grilles', lead: 'Deux, quatre ou huit mots à la fois.' },
  { slug: 'daily', title: 'Le défi du jour', lead: 'Dates, séries, Illimité et historique.' },
  { slug: 'friends', title: 'Amis', lead: 'Un classement tiré de ta discussion, et ce qui en est gardé.' },
  { slug: 'coach', title: 'Le coach', lead: 'Talent, chance, et l’habitude qui te coûte le plus.' },
  { slug: 'making', title: 'Créer un défi', lead: 'Pour un ami ou une classe, en un simple lien.' },
  { slug: 'questions', title: 'Questions fréquentes', lead: 'Des réponses courtes, et comment nous écrire.' },
]
