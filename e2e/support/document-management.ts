import { expect, file } from './index'

export const ADMIN = 'admin@assetmanager.example'
export const CONTRIBUTOR = 'contributor@assetmanager.example'

export const button = (scope, name) => scope.getByRole('button', { name, exact: true })
export const upload = (page, ...files) => page.locator('input[type="file"]').setInputFiles(files)
export const tick = (scope, name) => scope.getByRole('checkbox', { name }).press('Space')
export const mailTo = async (sandbox, email) =>
  (await sandbox.mail()).filter(({ to }) => to === email).map(({ subject }) => subject)

export async function uploadClean(page, name) {
  await upload(page, file(name))
  await expect(page.getByText('Uploaded successfully')).toBeVisible()
}
