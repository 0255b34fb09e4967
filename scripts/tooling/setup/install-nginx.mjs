import { installDebianPackage } from './debian.mjs'
import { findNginx, NO_NGINX } from './find-nginx.mjs'

if (!findNginx() && !installDebianPackage('nginx')) console.warn(NO_NGINX)
