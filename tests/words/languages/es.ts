export const expected = {
  leastAccepted: 10_504,
  typed:
    'añejo anejo árbol ñandú agüío genes tabús ponme osito sushi kayak emoji selfi pibes chido bacán tenés jugás pensá suflé tweet',
  spelt: 'añejo anejo árbol ñandú canto video están güero',
  notEveryday: 'james pedro maria japon times green abubo zuzon',
  hidden: 'joder putas verga pinga jotos trolo coger cagon coños nacos',
  hashes: {
    guess: '01e7acc852ede6c6a98bd2080a4fa6155ba914ce52fa0d88f44a096b95e5db61',
    reverse: 'eca35a4f00bf4e6591de5e19cd9d421f29816e8c5c9f8b909a12c048c71c94d5',
    boards: '1ad3f7f47bda4ce52307785bb7ff096a86e4674bff5018dbb78e10ee4d891a73',
  },
}
