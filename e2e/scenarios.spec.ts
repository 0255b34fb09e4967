import { packagePath } from '../fake-api/package-path'
import { scenarioIdsIn } from '../fake-api/workbench/tools/scenarios/library'
import { test } from './support'

for (const id of scenarioIdsIn([packagePath('seeds/scenarios')]))
  test(`scenario ${id}`, ({ runScenario }) => runScenario(id))
