import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'
import { ACCOUNT_IDS } from '~seeds/personas'
import { CLIENT } from './caller'
import { MANY_TRANSACTIONS, withTransactions } from './growth'
import { withPage } from './pages'
import { figure, median, type Result } from './result'
import { startFake, using } from './servers'

const FEWER_TRANSACTIONS = 10_000
const EXPORTS = 3
/** Of the time for one row, from the smaller export to the larger. Growth with the square would make it 5. */
const MOST_SLOWDOWN = 1.5

/** From the click in the menu to the file. */
async function exportMs(page: Page, sandbox: SandboxClient, rows: number): Promise<number> {
  await page.goto(sandbox.url({ as: CLIENT, to: `/transactions/${ACCOUNT_IDS.pension}` }), { waitUntil: 'commit' })
  const samples = []
  for (let round = 0; round < EXPORTS; round++) {
    await page
      .getByRole('region', { name: 'Transactions', exact: true })
      .getByRole('button', { name: 'Export' })
      .click()
    const start = performance.now()
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name: 'CSV file' }).click(),
    ])
    samples.push(performance.now() - start)
    const references = new Set((await readFile(await file.path(), 'utf8')).match(/\bT\d+\b/g))
    if (references.size !== rows) throw new Error(`The export has ${references.size} of ${rows} transactions`)
  }
  return median(samples)
}

export function benchExport(): Promise<Result[]> {
  return using(startFake(), ({ control }) =>
    withPage(async (page) => {
      const fewer = await exportMs(page, await withTransactions(control, FEWER_TRANSACTIONS), FEWER_TRANSACTIONS)
      const many = await exportMs(page, await withTransactions(control, MANY_TRANSACTIONS), MANY_TRANSACTIONS)
      const slowdown = many / MANY_TRANSACTIONS / (fewer / FEWER_TRANSACTIONS)
      return [
        {
          work: `Exporting ${figure(MANY_TRANSACTIONS)} transactions from the portal, against ${figure(FEWER_TRANSACTIONS)}`,
          target: `in proportion: at most ${MOST_SLOWDOWN}x the time for a row`,
          measured: `${figure(many)} ms against ${figure(fewer)} ms, ${figure(slowdown, 2)}x`,
          isMet: slowdown <= MOST_SLOWDOWN,
        },
      ]
    }),
  )
}
