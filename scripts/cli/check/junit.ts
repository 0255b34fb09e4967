import junit from 'junit-report-builder'
import { orRefuse } from '../startup-error'
import { type Baseline, objectionsTo } from './baseline'
import { isShown } from './finding'
import { problemsOf, type Run } from './report'

/** A case for each call. One that is accepted without having been shown to work is skipped, never passed. */
export function writeJUnit(path: string, run: Run, baseline: Baseline | undefined): void {
  const report = junit.newBuilder()
  const suite = report.testSuite().name('client-portal check')
  for (const finding of run.findings) {
    const { endpoint, service, method, path: route, verdict, details } = finding
    const objections = objectionsTo(finding, baseline)
    const text = [`${method} ${route}: ${verdict}`, ...details].join('\n')
    const testCase = suite.testCase().className(service).name(endpoint)
    if (objections.length > 0) testCase.failure(objections.join('; ')).stacktrace(text)
    else if (isShown(finding)) testCase.standardOutput(text)
    else testCase.skipped().standardOutput(text)
  }
  for (const problem of problemsOf(run)) suite.testCase().className('run').name(problem).failure(problem)
  orRefuse(() => report.writeTo(path), `The JUnit report ${path} cannot be written`)
}
