// The `site` command alone, for the portal's image, which holds nothing of the fake.
import { siteCommand } from '../commands/site'
import { StartupError } from '../startup-error'

try {
  await siteCommand.parseAsync()
} catch (error) {
  if (!(error instanceof StartupError)) throw error
  console.error(error.message)
  process.exit(1)
}
