import { build } from 'vite'
import { packagePath } from '../db/package-path'

await build({ configFile: packagePath('vite.config.ts'), logLevel: 'warn' })
