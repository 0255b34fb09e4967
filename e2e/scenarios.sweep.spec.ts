import { packagePath } from '~fake/package-path'
import { scenarioIdsIn } from '~workbench/tools/scenarios/library'
import { test } from './support'

for (const id of scenarioIdsIn([packagePath('seeds/scenarios')]))
  test(`scenario ${id}`, ({ runScenario }) => runScenario(id))
