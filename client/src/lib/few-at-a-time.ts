import pLimit, { type LimitFunction } from 'p-limit'

/** A queue for the calls of a batch. It leaves some of a browser's six connections to a host for the rest of the page. */
export const fewAtATime = (): LimitFunction => pLimit(4)
