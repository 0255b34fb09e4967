// Runs ahead of the portal's own script, in a page that the rules watch.
import type { Observed } from '~workbench/protocol/observer'
import { BUSY } from '~workbench/protocol/scenario/locator'
import { stepFor, survey } from './controls'
import { data, newMessages, screen } from './screen'
import { drawn, runNextTimer, takeOverTimers } from './timers'

/** On a page, a bar may also show how far a process has come. */
const WORKING = `${BUSY}, [role="dialog"] [role="progressbar"]`

const observed: Observed = {
  workbenchObserver: {
    async pass(ms) {
      const leftMs = runNextTimer(ms)
      if (ms === 0 || leftMs !== undefined) await drawn()
      // Work that lies behind a question waits for the user.
      const front = [...document.querySelectorAll('[role="alertdialog"]')].at(-1) ?? document
      return { leftMs, told: newMessages(), isBusy: front.querySelector(WORKING) !== null }
    },
    takeOverTimers,
    screen,
    data,
    survey,
    stepFor,
  },
}

if (window === top) Object.assign(window, observed)
