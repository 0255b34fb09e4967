export { bundlePackage as setup } from '../package/bundle'
