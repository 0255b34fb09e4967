import { useEffect, useState } from 'react'
import { fewAtATime } from '~portal/lib/few-at-a-time'
import { createStore, useStore } from '~portal/lib/store'

export type Reading<Data> = { data: Data } | { error: unknown }

/** A page that drew each of a thousand replies by itself would do little else. */
const SHOWN_EVERY_MS = 250

class Reader<Data> {
  private readonly readings = new Map<string, Reading<Data>>()
  private readonly inTurn = fewAtATime()
  private underWay = new Set<string>()
  private timer: ReturnType<typeof setTimeout> | undefined
  readonly shown = createStore({ readings: new Map<string, Reading<Data>>(), isCancelled: false })

  constructor(private readonly load: (id: string) => Promise<Data>) {}

  read(ids: readonly string[]): void {
    const { underWay } = this
    for (const id of ids) {
      if (this.readings.has(id) || underWay.has(id)) continue
      underWay.add(id)
      void this.inTurn(async () => {
        const reading = await this.load(id).then(
          (data) => ({ data }),
          (error: unknown) => ({ error }),
        )
        if (underWay.delete(id)) this.put(id, reading)
      })
    }
    this.show()
  }

  put(id: string, reading: Reading<Data>): void {
    this.readings.set(id, reading)
    if (this.underWay.size === 0) this.show()
    else this.timer ??= setTimeout(() => this.show(), SHOWN_EVERY_MS)
  }

  resume(ids: readonly string[]): void {
    for (const [id, reading] of this.readings) if ('error' in reading) this.readings.delete(id)
    this.read(ids)
  }

  cancel(): void {
    this.inTurn.clearQueue()
    this.underWay.clear()
    this.underWay = new Set()
    this.show(true)
  }

  private show(isCancelled = false): void {
    clearTimeout(this.timer)
    this.timer = undefined
    this.shown.set({ readings: new Map(this.readings), isCancelled })
  }
}

export interface EachAccount<Data> {
  /** By account. One that has not been read has no entry. */
  readings: ReadonlyMap<string, Reading<Data>>
  /** How many of the accounts have an entry. */
  done: number
  isReading: boolean
  cancel: () => void
  /** Reads the accounts that failed, or that were not reached. */
  resume: () => void
  /** For a reading that the page has made itself. */
  put: (id: string, reading: Reading<Data>) => void
}

/** The hosts answer most questions for one account. This asks one for many, a few at a time, and each fails alone. */
export function useEachAccount<Data>(ids: readonly string[], load: (id: string) => Promise<Data>): EachAccount<Data> {
  const [reader] = useState(() => new Reader(load))
  const { readings, isCancelled } = useStore(reader.shown)
  const wanted = JSON.stringify(ids)
  useEffect(() => reader.read(JSON.parse(wanted) as string[]), [reader, wanted])
  useEffect(() => () => reader.cancel(), [reader])
  const done = ids.filter((id) => readings.has(id)).length
  return {
    readings,
    done,
    isReading: done < ids.length && !isCancelled,
    cancel: () => reader.cancel(),
    resume: () => reader.resume(ids),
    put: (id, reading) => reader.put(id, reading),
  }
}

export const dataOf = <Data>(reading: Reading<Data> | undefined): Data | undefined =>
  reading && 'data' in reading ? reading.data : undefined
