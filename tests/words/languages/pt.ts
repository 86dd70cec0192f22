export const expected = {
  leastAccepted: 18_412,
  typed:
    'órgão maçãs avião força ações fomos sushi emoji drone busão peraí vôlei ideia enjoo kombi sedan níver',
  spelt: 'órgão maçãs avião força ações março metrô lámen adoça açaís roçar quiçá xamãs',
  notEveryday: 'henry pedro maria japao times simba ababe abaci',
  hidden: 'merda porra foder putas viado cuzao negao japas veada',
  hashes: {
    guess: 'dd782a22221fc677220f5e62cf461314797e33aec3722d7c017c00bcef4c031f',
    reverse: '44db60faaeccce18753d593125d444a5f2028fb99bed22ac2c12f6ba69c5e4d5',
    boards: '6d1a24e9290e55b816e19fd50bbf7e9fd51d230b68e9da4d7ca71b6000f74b5e',
  },
}
