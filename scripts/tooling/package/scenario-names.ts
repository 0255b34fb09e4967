import type { Plugin } from 'rollup'
import { packagePath } from '~fake/package-path'
import { scenarioIdsIn } from '~workbench/tools/scenarios/library'

const PLACEHOLDER = 'type BuiltInScenario = string;'

/** Writes the built-in scenarios' ids into the declarations, so that no list of them has to be kept. */
export const scenarioNames: Plugin = {
  name: 'scenario-names',
  generateBundle(_options, bundle) {
    const chunk = Object.values(bundle).find((file) => file.type === 'chunk' && file.code.includes(PLACEHOLDER))
    if (chunk?.type !== 'chunk') throw new Error(`The declarations lack '${PLACEHOLDER}'`)
    const ids = scenarioIdsIn([packagePath('seeds/scenarios')]).map((id) => JSON.stringify(id))
    chunk.code = chunk.code.replace(PLACEHOLDER, () => `type BuiltInScenario = ${ids.join(' | ')};`)
  },
}
