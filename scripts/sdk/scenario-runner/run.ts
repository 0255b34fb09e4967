import { mkdir, truncate, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, type Locator, type Page, test } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'
import type { Mail } from '~workbench/protocol/schemas'
import { MAIL_CODE, TEMPORARY_PASSWORD } from '~workbench/protocol/scenario/locator'
import { withDates } from '~workbench/protocol/scenario/quantities'
import type { Scenario, Step, UploadStep } from '~workbench/protocol/scenario/schema'
import { chooser, clickable, field, part, pattern, single, whole, within } from './locate'
import { watchActivity } from './settle'

/** Longer than the 8 s that a malware scan may take. */
const patiently = expect.configure({ timeout: 15_000 })

/** `YYYY-MM-DD`, or as much of it as was typed. The field itself reads any other spelling. */
const YEAR_FIRST = /^(\d+-)*\d\d?$/

const FROM_MAIL = { '{mailCode}': MAIL_CODE, '{mailPassword}': TEMPORARY_PASSWORD }

interface Run {
  page: Page
  sandbox: SandboxClient
  downloads: string[]
  settle: () => Promise<void>
}

async function newestMail(sandbox: SandboxClient, wanted: RegExp, recipient?: string): Promise<Mail | undefined> {
  const find = async (): Promise<Mail | undefined> =>
    (await sandbox.mail()).find(
      ({ to, subject, text }) => (!recipient || to === recipient) && wanted.test(`${subject}\n${text}`),
    )
  await patiently.poll(find, `a mail that matches ${wanted}`).toBeDefined()
  return find()
}

async function clearDate(group: Locator): Promise<void> {
  for (const segment of await group.getByRole('spinbutton').all())
    while ((await segment.getAttribute('data-placeholder')) === null) await segment.press('Backspace')
}

async function fill(target: Locator, template: string, sandbox: SandboxClient): Promise<void> {
  let value = withDates(template, new Date((await sandbox.state()).now))
  for (const [placeholder, form] of Object.entries(FROM_MAIL))
    if (value.includes(placeholder))
      value = value.replace(placeholder, form.exec((await newestMail(sandbox, form))?.text ?? '')?.[0] ?? '')
  if ((await target.getAttribute('role')) !== 'group') return target.fill(value)
  if (!value) return clearDate(target)
  await target.getByRole('spinbutton').first().click()
  await target.page().keyboard.type(YEAR_FIRST.test(value) ? value.split('-').reverse().join('') : value)
}

async function choose(target: Locator, name: string): Promise<void> {
  if ((await target.getAttribute('role')) === 'combobox') {
    await target.fill(name.replaceAll('*', ' ').trim())
    // The name that it already has does not open the list.
    if ((await target.getAttribute('aria-expanded')) !== 'true') await target.press('ArrowDown')
  } else await target.click()
  // An option's name may go on with a detail.
  const options = target.page().getByRole('option', { name: new RegExp(`^${pattern(name)}(\\s|$)`) })
  await options.first().waitFor()
  const exact = target.page().getByRole('option', { name: whole(name) })
  await ((await exact.count()) > 0 ? exact : options).first().click()
}

async function writeUploads(step: UploadStep): Promise<string[]> {
  const { uploadBytes } = await import('~workbench/tools/scenarios/upload-files')
  const folder = test.info().outputPath('uploads')
  await mkdir(folder, { recursive: true })
  return Promise.all(
    step.upload.map(async (name) => {
      const path = join(folder, name)
      await writeFile(path, await uploadBytes(name, step))
      // This makes a sparse file, so a gigabyte costs nothing.
      if (step.size !== undefined) await truncate(path, step.size)
      return path
    }),
  )
}

async function perform({ page, sandbox, downloads, settle }: Run, step: Step): Promise<unknown> {
  if ('click' in step) {
    const target = await single(clickable(within(page, step), step.click, step.role), step)
    // The input of a checkbox, radio or switch is hidden inside its label.
    return target
      .locator('xpath=ancestor::label')
      .or(target)
      .first()
      .click({ clickCount: step.double ? 2 : 1 })
  }
  if ('fill' in step) return fill(await single(field(within(page, step), step.fill), step), step.with, sandbox)
  if ('typeCode' in step) {
    // The field first: the code is there once the page asks for it.
    const target = await single(field(within(page, step), step.typeCode), step)
    await target.waitFor()
    return target.fill(await sandbox.code(step.of))
  }
  if ('choose' in step) return choose(await single(chooser(within(page, step), step.from), step), step.choose)
  if ('upload' in step)
    return (await single(within(page, step).locator('input[type="file"]'), step)).setInputFiles(
      await writeUploads(step),
    )
  if ('press' in step) return page.keyboard.press(step.press)
  if ('goto' in step && step.as !== undefined) {
    await page.goto(sandbox.url({ as: step.as, to: step.goto }), { waitUntil: 'commit' })
    return page.waitForURL((url) => !url.href.startsWith(sandbox.portalUrl))
  }
  if ('goto' in step) return page.goto(new URL(step.goto, sandbox.portalUrl).href)
  if ('back' in step) return page.goBack()
  if ('settle' in step) return settle()
  if ('reload' in step) return page.reload()
  if ('openMailLink' in step) {
    const link = /https?:\/\/\S+/.exec((await newestMail(sandbox, part(step.openMailLink)))?.text ?? '')
    if (!link) throw new Error('That mail holds no link.')
    return page.goto(link[0], { waitUntil: 'commit' })
  }
  if ('advanceClock' in step) return sandbox.advanceClock(step.advanceClock)
  if ('changeData' in step) return sandbox.changeData(step.changeData)
  if ('addFault' in step) return sandbox.addFault(step.addFault)
  if ('clearFaults' in step) return sandbox.clearFaults()
  if ('setScanner' in step) return sandbox.setScanner(step.setScanner)
  if ('setNetwork' in step) return sandbox.setNetwork(step.setNetwork)
  if ('setDialect' in step) return sandbox.setDialect(step.setDialect)
  if ('setPool' in step) return sandbox.setPool(step.setPool)
  if ('see' in step)
    return patiently(within(page, step).getByText(part(step.see)).filter({ visible: true }).first()).toBeVisible()
  if ('notSee' in step)
    return patiently(within(page, step).getByText(part(step.notSee)).filter({ visible: true })).toHaveCount(0)
  if ('url' in step)
    return patiently(page).toHaveURL(({ pathname, search }) =>
      whole(step.url).test(step.url.includes('?') ? pathname + search : pathname),
    )
  if ('mail' in step) return newestMail(sandbox, part(step.mail), step.to)
  return patiently.poll(() => downloads).toContainEqual(expect.stringMatching(whole(step.downloaded)))
}

/** Opens the scenario, performs its steps and checks the expected result. */
export async function performScenario(
  page: Page,
  sandbox: SandboxClient,
  scenario: Scenario,
  open: () => Promise<void>,
): Promise<void> {
  const run: Run = { page, sandbox, downloads: [], settle: watchActivity(page) }
  page.on('download', (download) => run.downloads.push(download.suggestedFilename()))
  await test.step(scenario.title, async () => {
    await open()
    for (const step of [...scenario.steps, ...scenario.expect])
      await test.step(JSON.stringify(step), () => perform(run, step), { timeout: 25_000 })
  })
}
