export { bundlePackage as setup } from '../tooling/package/bundle'
