import { startFake } from '~fake/testing/start-fake'

/** The fake runs outside the tests' process, whose globals are jsdom's. */
export async function setup(project) {
  const { url, stop } = await startFake()
  project.provide('fakeUrl', url)
  return stop
}
