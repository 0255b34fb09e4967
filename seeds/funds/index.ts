import type { SeedContext } from '../context'

export function seedFunds(_context: SeedContext): void {}
