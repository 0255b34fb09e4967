/**
 * Counts the presses of the mouse in a page from now on, also across reloads. Typing is free, and so is choosing files.
 * Returns a function that reads the count.
 */
export async function countClicks(page) {
  const listen = () =>
    addEventListener(
      'pointerdown',
      ({ isTrusted }) => {
        if (isTrusted) sessionStorage.setItem('test.clicks', `${Number(sessionStorage.getItem('test.clicks')) + 1}`)
      },
      { capture: true },
    )
  await page.addInitScript(listen)
  await page.evaluate(listen)
  return () => page.evaluate(() => Number(sessionStorage.getItem('test.clicks')))
}
