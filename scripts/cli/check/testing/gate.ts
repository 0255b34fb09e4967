import { runCommand, writeConfig } from '~scripts/testing/command-line'
import { ADMIN, hostInFront, testFolder } from './hosts'

export const CREDENTIALS = {
  CLIENT_PORTAL_EMAIL: ADMIN,
  CLIENT_PORTAL_PASSWORD: 'Workbench-1!',
  CLIENT_PORTAL_TOKEN: '',
}

/** The command as a backend team's CI runs it, against the fake behind a host whose `quirks` a test may set. */
export async function gateFor(sandbox, config = {}) {
  const folder = testFolder()
  const quirks = { onRequest() {}, onReply() {} }
  const apiHost = await hostInFront(sandbox, {
    onRequest: (call) => quirks.onRequest(call),
    onReply: (reply, call) => quirks.onReply(reply, call),
  })
  const [baseline, junit] = [folder.file('baseline.json'), folder.file('reports/junit.xml')]
  const args = ['check', '--config', writeConfig(folder.path, { ...sandbox.config, apiHost, ...config })]
  args.push('--account', 'acc-1001', '--writes', '--baseline', baseline, '--junit', junit)
  return { quirks, baseline, junit, args, run: (...flags) => runCommand([...args, ...flags], CREDENTIALS) }
}

const fault = (endpoint, effect) => (sandbox) => sandbox.addFault({ match: { endpoint }, effect })

/** Each breaks a sound host, with what the gate must then say. */
export const BREAKAGES = {
  'a renamed field': {
    arrange: fault('getCoverageRatio', {
      kind: 'patch',
      operations: [{ op: 'move', from: '/report/minimumRatio', path: '/report/minimumRatioPct' }],
    }),
    says: /sentAs\('minimumRatioPct', …\).*\ngetCoverageRatio: new: report\.minimumRatio: absent\n/s,
  },
  'a 403': {
    arrange: fault('getPerformance', { kind: 'status', status: 403 }),
    says: /\ngetPerformance: new: refused\n/,
  },
  'a failing submit': {
    arrange: fault('submitDocument', { kind: 'status', status: 500 }),
    says: /\nsubmitDocument: fails \(500 .*?\)\n.*\nrequestRevision: new: not tried\n/s,
  },
  'a draft that submits': {
    arrange: (_sandbox, quirks) => (quirks.onRequest = (call) => (call.url = call.url.replace('?type=draft', ''))),
    says: /the draft was submitted.*\ndrafts: not safe, so turn it off.*\nsubmitDocument \(drafts\): fails/s,
  },
  'a missing CORS header': {
    arrange: (_sandbox, quirks) =>
      (quirks.onReply = ({ headers }, { method, url }) => {
        if (method === 'OPTIONS' && url.endsWith('/user-details')) delete headers['access-control-allow-origin']
      }),
    says: /the preflight has no Access-Control-Allow-Origin for http:\/\/127\.0\.0\.1:5173.*\ngetUserDetails: fails/s,
  },
}

/** What a user can read of the data, which a run must leave as it was. */
export function lastingRows(sandbox) {
  const rows = (table) => sandbox.db().$client.prepare(`select * from ${table}`).all()
  return ['documents', 'document_recipients', 'document_categories', 'revisions'].map(rows)
}
