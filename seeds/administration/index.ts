import type { SeedContext } from '../context'
import { seedActivity } from './activity'
import { seedDirectory } from './directory'

export function seedAdministration(context: SeedContext): void {
  seedDirectory(context)
  seedActivity(context)
}
