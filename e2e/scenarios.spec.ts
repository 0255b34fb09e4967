import { scenarioPaths } from '../fake-api/workbench/scenarios/library'
import { test } from './support'

for (const id of scenarioPaths().keys()) test(`scenario ${id}`, ({ runScenario }) => runScenario(id))
