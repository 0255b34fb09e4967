import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { generateDtsBundle } from 'dts-bundle-generator'
import ts from 'typescript'
import { packagePath } from '../../db/package-path'

/**
 * One declaration file for each exported module. The bundler is given declarations rather than sources, because from
 * sources it checks all of the fake again, and fails on inner types that no export uses.
 */
export function writeDeclarations(names: string[]): void {
  const [rootDir, outDir, tsconfig] = [packagePath(''), packagePath('dist/declarations'), packagePath('tsconfig.json')]
  const config: unknown = ts.readConfigFile(tsconfig, (path) => ts.sys.readFile(path)).config
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, rootDir)
  const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true, rootDir, outDir }
  const sources = names.map((name) => packagePath(`scripts/${name}.ts`))
  const { diagnostics } = ts.createProgram(sources, { ...options, ...emitting }).emit()

  const entries = names.map((name) => `${outDir}/scripts/${name}.d.ts`)
  if (!entries.every((path) => existsSync(path)))
    throw new Error(diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')).join('\n'))
  const output = { noBanner: true, exportReferencedTypes: false }
  const bundles = generateDtsBundle(
    entries.map((filePath) => ({ filePath, output })),
    { preferredConfigPath: tsconfig },
  )
  names.forEach((name, index) => writeFileSync(packagePath(`dist/${name}.d.ts`), bundles[index] ?? ''))
  rmSync(outDir, { recursive: true })
}
