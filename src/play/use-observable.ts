import { useLayoutEffect, useState } from 'preact/hooks'
import type { Observable } from '../platform/observable.ts'

export function useObservable<Value>(source: Pick<Observable<Value>, 'get' | 'subscribe'>): Value {
  const [, redraw] = useState(source.get)
  useLayoutEffect(() => {
    const read = (): void => redraw(source.get)
    read()
    return source.subscribe(read)
  }, [source])
  return source.get()
}
