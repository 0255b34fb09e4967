import { download, expect, notice, signIn, test } from './support'

const CLIENT = 'client@pension.example'

test('a selection outlives a search, and downloads as one ZIP', async ({ page, openPortal }) => {
  await openPortal({ as: CLIENT, to: '/document-store/acc-1001?search=cut-off' })
  const select = (title) => page.getByRole('row', { name: title }).locator('label').click()
  await expect(page.getByRole('rowheader')).toHaveText([/Change of cut-off time.*Urgent/])
  await select('Change of cut-off time')
  await page.getByRole('searchbox').fill('ARTICLES')
  await select('Articles of association')
  await page.getByRole('searchbox').fill('beneficial')
  await expect(page.getByRole('rowheader')).toHaveText([/Requested.*Sensitive/])
  await select('Ultimate beneficial owner')

  const { name, bytes } = await download(page, page.getByRole('button', { name: 'Download as ZIP' }))
  await expect(notice(page, 'Only submitted documents can be downloaded.')).toBeVisible()
  expect(name).toMatch(/^Documents .*\.zip$/)
  expect(new Set(bytes.toString('latin1').match(/[A-Z][a-z -]{10,}\.pdf/g))).toEqual(
    new Set(['Change of cut-off time for instructions.pdf', 'Articles of association.pdf']),
  )
})

test('a PDF is embedded on a desktop, and handed over on a phone without a viewer', async ({ page, openPortal }) => {
  // Whether Chromium has a PDF viewer depends on its build.
  await page.addInitScript(() => Object.defineProperty(navigator, 'pdfViewerEnabled', { get: () => innerWidth > 800 }))
  const name = 'Change of cut-off time for instructions.pdf'
  await openPortal({ as: CLIENT, to: '/document-store/doc-901/acc-1001' })
  const preview = page.getByTitle(`Preview of ${name}`)
  await expect(preview).toHaveAttribute('src', /^blob:/)
  const shown = await preview.evaluate(async ({ src }) => {
    const blob = await (await fetch(src)).blob()
    return { type: blob.type, size: blob.size, start: await blob.slice(0, 5).text() }
  })

  await page.setViewportSize({ width: 390, height: 800 })
  await page.reload()
  const saved = await download(page, page.getByRole('button', { name: 'Open the PDF' }))
  await expect(preview).toBeHidden()
  expect(saved.name).toBe(name)
  expect(shown).toEqual({ type: 'application/pdf', size: saved.bytes.length, start: '%PDF-' })
})

test('a download link signs the user in first, then downloads', async ({ page, openPortal }) => {
  await openPortal({ to: '/download?clientId=acc-1001&documentId=req-105' })
  const { name } = await download(page, { click: () => signIn(page, CLIENT) })
  expect(name).toBe('Articles of association.pdf')
  await expect(page.getByText('Your download has started.')).toBeVisible()
  await page.goto('/download?clientId=acc-1001&documentId=doc-903')
  await expect(page.getByRole('alert')).toContainText('This document is not available to you')
})
