export { bundlePackage as setup } from '~scripts/tooling/package/bundle'
