import type { SeedContext } from '../context'

export function seedAdministration(_context: SeedContext): void {}
