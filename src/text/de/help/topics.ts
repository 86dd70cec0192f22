import type { HelpTopic } from '../../../pages/help/topic.ts'

export const HELP_TOPICS: readonly HelpTopic[] = [
  { slug: 'clues', title: 'Wörter und Hinweise', lead: 'Was du eingibst und was die Felder verraten.' },
  {
    slug: 'repeated-letters',
    title: 'Doppelte Buchstaben',
    lead: 'Warum zwei L verschiedene Hinweise bekommen.',
  },
  { slug: 'lengths', title: 'Andere Längen', lead: 'Vier, sechs oder sieben Buchstaben, auf Englisch.' },
  { slug: 'reverse', title: 'Retour', lead: 'Du kennst das Zielwort. Finde die Versuche.' },
  {
    slug: 'reverse-solver',
    title: 'Der Retour-Löser',
    lead: 'Jedes Wort, das hinter einem Raster stecken kann.',
  },
  { slug: 'strategy', title: 'Taktik für Retour', lead: 'Drei Kniffe und ein Rätsel Schritt für Schritt.' },
  { slug: 'boards', title: 'Bretter', lead: 'Zwei, vier oder acht Wörter zugleich.' },
  { slug: 'daily', title: 'Das Tagesrätsel', lead: 'Datum, Serien, Übung und dein Verlauf.' },
  { slug: 'friends', title: 'Freunde', lead: 'Eine Liga aus dem Gruppenchat, und was gespeichert wird.' },
  { slug: 'coach', title: 'Der Coach', lead: 'Können, Glück und deine teuerste Gewohnheit.' },
  { slug: 'making', title: 'Eigene Rätsel', lead: 'Für Freunde oder die Klasse, als Link verschickt.' },
  { slug: 'questions', title: 'Häufige Fragen', lead: 'Kurze Antworten, und wie du uns erreichst.' },
]
