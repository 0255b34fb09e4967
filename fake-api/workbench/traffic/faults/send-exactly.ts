import type { FastifyReply } from 'fastify'
import { bodyText, type EffectOf } from '~workbench/protocol/faults'

/** Pasted from a bug report, these would describe a transfer that is over. */
const FRAMING = /^(content-length|transfer-encoding|connection|keep-alive|trailer|upgrade)$/i

export function sendExactly(
  reply: FastifyReply,
  { status = 200, headers = {}, body, encoding }: Omit<EffectOf<'reply'>, 'kind'>,
): void {
  const text = bodyText(body)
  reply.code(status).type(encoding ? 'application/octet-stream' : 'application/json')
  for (const [name, value] of Object.entries(headers)) {
    const describesOtherBytes = !encoding && name.toLowerCase() === 'content-encoding'
    if (!FRAMING.test(name) && !describesOtherBytes) reply.header(name, String(value))
  }
  // The reply may come from somebody else's file, and it has the console's origin.
  if (/html|xml/i.test(String(reply.getHeader('content-type')))) reply.header('content-security-policy', 'sandbox')
  void reply.send(encoding ? Buffer.from(text, 'base64') : text)
}
