/** Every key and value in the database, read around the app. */
export function storedEntries(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)))
    const database = await result(indexedDB.open('fivefold'))
    const store = database.transaction('history').objectStore('history')
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())])
    database.close()
    return keys.map((key, index) => [key, values[index]])
  })
}
