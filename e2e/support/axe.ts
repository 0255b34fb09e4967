import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** Each rule that the page breaks, with the elements. Loading axe and reporting what passes would triple the time. */
export async function axeViolations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};null`)
  return page.evaluate(async () => {
    // React Aria keeps what it announced for 7 s, also after the button that it refers to has gone.
    const context = { exclude: '[data-live-announcer]' }
    const options = { resultTypes: ['violations'], iframes: false, preload: false, selectors: false }
    const { violations } = await window.axe.run(context, options)
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`)
  })
}
