import { writeFileSync } from 'node:fs'
import { generateDtsBundle } from 'dts-bundle-generator'
import { packagePath } from '../../db/package-path'
import { bundlePackage, bundleSiteCommand, EXPORTED_MODULES } from './bundle'

await Promise.all([bundlePackage(), bundleSiteCommand()])

const declarations = generateDtsBundle(
  EXPORTED_MODULES.map((name) => ({
    filePath: packagePath(`scripts/${name}.ts`),
    output: { noBanner: true, exportReferencedTypes: false },
  })),
  { preferredConfigPath: packagePath('tsconfig.json') },
)
EXPORTED_MODULES.forEach((name, index) => writeFileSync(packagePath(`dist/${name}.d.ts`), declarations[index] ?? ''))
