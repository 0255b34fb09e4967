import { CONTROL_PREFIX, type JournalEntry } from '~workbench/protocol/schemas'

const KEPT_HEADERS = /^(content-type|range|x-amz-(target|server-side-encryption))$/

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`

/** The journal keeps no token, so the command first asks the workbench for one of the same user. */
export function curlCommand(
  { method, url, email, request }: JournalEntry,
  sandboxId: string,
  needsWorkbenchToken: boolean,
): string {
  const signsIn = Boolean(email && request.headers.authorization)
  const tokenCall = [
    `curl -s ${quote(`${new URL(url).origin}${CONTROL_PREFIX}/sandboxes/${sandboxId}/tokens`)}`,
    needsWorkbenchToken && '-H "Authorization: Bearer $WORKBENCH_TOKEN"',
    `-H 'Content-Type: application/json' -d ${quote(JSON.stringify({ email }))}`,
  ]
  const call = [
    `curl -g -X ${method} ${quote(url)}`,
    signsIn && '-H "Authorization: $ID_TOKEN"',
    ...Object.entries(request.headers).map(
      ([name, value]) => KEPT_HEADERS.test(name) && `-H ${quote(`${name}: ${value}`)}`,
    ),
    request.body && `--data-raw ${quote(request.body)}`,
  ]
  const lines = (parts: unknown[]): string => parts.filter(Boolean).join(' \\\n  ')
  return `${signsIn ? `ID_TOKEN=$(${lines(tokenCall)} | cut -d'"' -f4)\n` : ''}${lines(call)}`
}
