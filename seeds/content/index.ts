import type { SeedContext } from '../context'

export function seedContent(_context: SeedContext): void {}
