import type { SeedContext } from '../context'

export function seedPortfolios(_context: SeedContext): void {}
