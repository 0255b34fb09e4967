import { exec } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { curlCommand } from './curl'

test("the command passes a call's text on as text, with a fresh token", async () => {
  const body = `{"search":"it's $(echo run) \`echo run\`"}`
  const entry = {
    method: 'POST',
    url: 'http://127.0.0.1:4010/s/default/documents?a=1&b=2',
    email: 'client@pension.example',
    request: {
      headers: { authorization: 'REDACTED', 'content-type': 'application/json', 'user-agent': 'Browser' },
      body,
    },
  }
  // A stand-in for curl, which answers the token call and prints the arguments of the other.
  const curl = `curl() { if [ "$1" = -s ]; then echo '{"idToken":"fresh"}'; else printf '%s\\n' "$@"; fi; }`
  const { stdout } = await promisify(exec)(`${curl}\n${curlCommand(entry, 'default', false)}`)
  expect(stdout.trim().split('\n')).toEqual([
    '-g',
    '-X',
    'POST',
    entry.url,
    '-H',
    'Authorization: fresh',
    '-H',
    'content-type: application/json',
    '--data-raw',
    body,
  ])
})
