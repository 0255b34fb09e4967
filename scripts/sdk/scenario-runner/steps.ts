import { mkdir, truncate, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Locator } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'
import { MAIL_CODE, TEMPORARY_PASSWORD } from '~workbench/protocol/scenario/locator'
import { withDates } from '~workbench/protocol/scenario/quantities'
import type { Scope, Step, UploadStep } from '~workbench/protocol/scenario/schema'
import { actionOf } from '~workbench/protocol/scenario/workbench-steps'
import { followPinnedClock } from './browser-clock'
import { check, newestMail, type Run } from './expectations'
import { chooser, clickable, field, part, pattern, single, whole, within } from './locate'

/** `YYYY-MM-DD`, or as much of it as was typed. The field itself reads any other spelling. */
const YEAR_FIRST = /^(\d+-)*\d\d?$/

const FROM_MAIL = { '{mailCode}': MAIL_CODE, '{mailPassword}': TEMPORARY_PASSWORD }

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
  const role = await target.getAttribute('role')
  if (role === 'radiogroup') return target.getByText(whole(name)).first().click()
  if (role === 'combobox') {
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

async function writeUploads(step: UploadStep, folder: string): Promise<string[]> {
  const { uploadBytes } = await import('~workbench/tools/scenarios/upload-files')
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

export async function perform(run: Run, step: Step): Promise<unknown> {
  const { page, sandbox, settle } = run
  const one = (matches: Locator, scope: Scope): Promise<Locator> => single(matches, scope, run.isAtRest)
  if ('click' in step) {
    const target = await one(clickable(within(page, step), step.click, step.role), step)
    // The input of a checkbox, radio or switch is hidden inside its label.
    return target
      .locator('xpath=ancestor::label')
      .or(target)
      .first()
      .click({ clickCount: step.double ? 2 : 1 })
  }
  if ('fill' in step) return fill(await one(field(within(page, step), step.fill), step), step.with, sandbox)
  if ('typeCode' in step) {
    // The field first: the code is there once the page asks for it.
    const target = await one(field(within(page, step), step.typeCode), step)
    await target.waitFor()
    return target.fill(await sandbox.code(step.of))
  }
  if ('choose' in step) return choose(await one(chooser(within(page, step), step.from), step), step.choose)
  if ('upload' in step)
    return (await one(within(page, step).locator('input[type="file"]'), step)).setInputFiles(
      await writeUploads(step, run.uploadFolder),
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
  const action = actionOf(step, sandbox)
  if (!action) return check(run, step)
  await action()
  if ('advanceClock' in step || 'setClock' in step || 'restore' in step) await followPinnedClock(page, sandbox)
  // The page would follow by itself, but at a moment that the next step cannot know.
  if ('restore' in step) await page.reload()
}
