import { bundlePackage, bundleSiteCommand, EXPORTED_MODULES } from './bundle'
import { writeDeclarations } from './declarations'

await Promise.all([bundlePackage(), bundleSiteCommand()])
writeDeclarations(EXPORTED_MODULES)
