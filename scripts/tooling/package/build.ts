import { isAbsolute } from 'node:path'
import { rollup } from 'rollup'
import { dts } from 'rollup-plugin-dts'
import { packagePath } from '~fake/package-path'
import { bundleContract, bundlePackage, bundleSiteCommand, EXPORTED_MODULES } from './bundle'
import { scenarioNames } from './scenario-names'

const SERVER_LIBRARIES = /^(fastify|drizzle-orm|better-sqlite3)/

/** Only the types that the exports use, so that a consumer's compiler never meets the database's. */
async function bundleDeclarations(): Promise<void> {
  const declarations = await rollup({
    input: [...EXPORTED_MODULES, 'contract'].map((name) => packagePath(`scripts/sdk/${name}.ts`)),
    external: (id) => !/^[.~]/.test(id) && !isAbsolute(id),
    treeshake: { moduleSideEffects: false },
    plugins: [dts({ tsconfig: packagePath('tsconfig.json') }), scenarioNames],
    onwarn: (warning, warn) => warning.code === 'CIRCULAR_DEPENDENCY' || warn(warning),
  })
  const { output } = await declarations.write({
    dir: packagePath('dist'),
    entryFileNames: '[name].d.ts',
    chunkFileNames: 'shared.d.ts',
    // Inferred types name the inner package, which a consumer does not depend on.
    paths: { 'playwright/test': '@playwright/test' },
  })
  const leaky = output.find((file) => file.type === 'chunk' && file.imports.some((id) => SERVER_LIBRARIES.test(id)))
  if (leaky)
    throw new Error(
      `${leaky.fileName} has the server's types. A "declare module" brings them along: put it in the file of its hook.`,
    )
}

await bundlePackage()
await bundleContract()
await bundleSiteCommand()
await bundleDeclarations()
