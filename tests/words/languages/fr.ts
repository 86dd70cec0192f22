export const expected = {
  leastAccepted: 7234,
  typed:
    'sœur bœuf élève maçon canoë aïeux fûmes étiez graal dispo muscu volts emoji covid sushi padel scone',
  spelt: 'cœur élève maçon canoë forêt fossé tache étiez',
  notEveryday: 'peter henry maria xiang japon china abaca zuner',
  hidden: 'merde putes chier negre negro pedes bicot conne nique',
  hashes: {
    guess: '90e5b42178c4805557517e153cf0e49b9bfa49c7a91e5bac82379a683130da99',
    reverse: 'f20490e178d718d9a25bb9271f181b1b4bf1f1d31dd97ee5e68801124fc162b7',
    boards: '9d369f29c0307da1890ee1d662833b5816b4f206cc487ccb251964091720a318',
  },
}
