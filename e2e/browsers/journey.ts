import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { spawnWorkbench, temporaryFolder } from '~scripts/testing/serve'
import { BROWSERS } from './drivers'

const named = (element, name) => `//${element}[normalize-space() = '${name}']`

test.each(Object.entries(BROWSERS))('in %s a client signs in, downloads, exports and uploads', async (_name, start) => {
  const folder = temporaryFolder()
  onTestFinished(folder.remove)
  const { portalUrl, stop } = await spawnWorkbench(join(folder.path, 'data'))
  onTestFinished(async () => void (await stop()))
  const downloads = join(folder.path, 'downloads')
  mkdirSync(downloads)
  const browser = await start(downloads)

  const appeared = async (xpath) => {
    await expect.poll(() => browser.has(xpath), { message: xpath }).toBe(true)
    return xpath
  }
  const click = async (xpath) => browser.click(await appeared(xpath))
  const saved = (extension) => () =>
    readdirSync(downloads)
      .filter((name) => name.endsWith(extension))
      .map((name) => readFileSync(join(downloads, name), 'latin1'))
      .join()

  await browser.open(`${portalUrl}/login`)
  await click(named('button', 'Functional only'))
  await browser.type(await appeared("//input[@autocomplete = 'username']"), 'client@pension.example')
  await browser.type("//input[@type = 'password']", 'Workbench-1!')
  await click(named('button', 'Sign in'))
  await expect.poll(browser.text).toMatch(/Asset mix\s+€\d\.\d\dbn/)
  await expect.poll(() => browser.has("//*[@aria-busy = 'true']")).toBe(false)
  expect(await browser.has("//main//*[@role = 'alert']"), 'a card that failed').toBe(false)

  await browser.open(`${portalUrl}/document-store/acc-1001?search=uberblick`)
  await click("//tbody//button[starts-with(@aria-label, 'Download')]")
  await expect.poll(saved('.pdf')).toMatch(/^%PDF-[^]*%%EOF\s*$/)

  await click(named('button', 'Export'))
  await click(named("*[@role = 'menuitem']", 'CSV file'))
  await expect.poll(saved('.csv')).toContain('berblick Rentenm')

  const minutes = join(folder.path, 'Minutes.pdf')
  writeFileSync(minutes, 'Minutes of the board')
  await browser.open(`${portalUrl}/send-document/acc-1001`)
  await browser.chooseFile(await appeared("//input[@type = 'file']"), minutes)
  await expect.poll(browser.text).toContain('Uploaded successfully')
})
