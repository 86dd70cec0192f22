export const expected = {
  leastAccepted: 5492,
  typed: 'käse grün spaß fünf bevor woran zudem herrn bleib tages mokka emoji azubi gamer brezn',
  spelt: 'käse grün möwe spaß weiß fluss masse feuer',
  notEveryday: 'peter maria japan texas green aarau abzym',
  hidden: 'arsch fotze ficke neger nutte tunte huren spast',
  hashes: {
    guess: '3c3754b727cfb6fa5c1db08346f6c1b174d4fb8a1120d2a35ea0860fe7b48c6d',
    reverse: '5352c5509544c4b7017e37150d19171826ade026b41dba7d3a826e71f9710ea4',
    boards: 'a13efdca17deb2b11a1de929382668cd49ec99d4fc00bfb57d50a14cc17cab1d',
  },
}
