import { packagePath } from '../db/package-path'
import { scenarioIdsIn } from '../fake-api/workbench/scenarios/library'
import { test } from './support'

for (const id of scenarioIdsIn([packagePath('seeds/scenarios')]))
  test(`scenario ${id}`, ({ runScenario }) => runScenario(id))
