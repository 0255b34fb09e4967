import { samplePng } from '~seeds/samples/png'

export function press(scope, name) {
  return scope.getByRole('button', { name, exact: true }).click()
}

/** A switch, checkbox or radio hides its input, so a user clicks the label around it. */
export function flip(control) {
  return control.locator('xpath=ancestor::label').click()
}

export async function choose(page, label, option) {
  await page.getByRole('button', { name: new RegExp(` ${label}$`) }).click()
  await page.getByRole('option', { name: option }).click()
}

export function pictureFile(name, width, height) {
  return { name, mimeType: 'image/png', buffer: samplePng(width, height) }
}
