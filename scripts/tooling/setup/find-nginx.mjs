import { findProgram } from '../../cli/on-path.mjs'

export const NO_NGINX = 'nginx is not installed, so the tests of the portal behind nginx are skipped.'

/** Debian keeps it in /usr/sbin, which is on root's PATH alone. */
export function findNginx() {
  return findProgram(['nginx'], ['/usr/sbin'])
}
