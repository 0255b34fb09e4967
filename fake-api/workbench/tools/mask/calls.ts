import type { RecordedReply, ReplaySetup } from '~workbench/protocol/replay'
import type { JournalEntry, JournalMessage, Place } from '~workbench/protocol/schemas'
import { isRealCall } from '~workbench/traffic/real-data/real-data'
import type { Shape } from '~workbench/traffic/real-data/structure'
import { replyShape, requestShape, type Texts } from '~workbench/traffic/real-data/texts'
import { mapInTurns } from './in-turns'
import type { Masks } from './masks'

// Replies come before requests, since a search is masked as a part of what it found.

const SANDBOX_URL = /^(\w+:\/\/[^/]+(?:\/s\/\w+)?)(.*)$/s

export async function maskReplies(replies: RecordedReply[], { real }: Masks): Promise<RecordedReply[]> {
  const masked = await mapInTurns(replies, (rule) => ({
    ...rule,
    effect: real.effect(rule.effect, rule.match.endpoint),
  }))
  return mapInTurns(masked, (rule) => ({ ...rule, match: real.match(rule.match) }))
}

export function maskStandIns(standIns: ReplaySetup['standIns'], { real, quoted }: Masks): ReplaySetup['standIns'] {
  return Object.fromEntries(Object.entries(standIns).map(([id, seeded]) => [real.text(id), quoted.text(seeded)]))
}

export function maskPlace({ as, to }: Place, { quoted }: Masks): Place {
  return { as: as && quoted.text(as), to: to && quoted.address(to) }
}

function textsOfReply(call: JournalEntry, { real, quoted, saved }: Masks): Texts {
  if (isRealCall(call)) return real
  const isHandlersOwn = !/reply|patch|malformed/.test(call.fault?.effect.kind ?? '')
  return isHandlersOwn && replyShape(call.endpoint, call.status) ? saved : quoted
}

export async function maskJournal(calls: JournalEntry[], masks: Masks): Promise<JournalEntry[]> {
  const { real, quoted } = masks
  const message = ({ headers, body }: JournalMessage, texts: Texts, shape: Shape | undefined): JournalMessage => ({
    headers: quoted.headers(headers),
    body: body && texts.body(body, shape),
  })
  const answered = await mapInTurns(calls, (call) => {
    const texts = textsOfReply(call, masks)
    const reply = message(call.reply, texts, replyShape(call.endpoint, call.status))
    return { ...call, reply, departures: call.departures && texts.verdict(call.departures) }
  })
  return mapInTurns(answered, (call) => {
    const { endpoint, email, fault, cause, stack } = call
    const texts = isRealCall(call) ? real : quoted
    const [, sandboxUrl = '', address = ''] = SANDBOX_URL.exec(call.url) ?? []
    return {
      ...call,
      path: texts.address(call.path),
      url: sandboxUrl + texts.address(address, requestShape(endpoint, 'query')),
      request: message(call.request, texts, requestShape(endpoint, 'body')),
      email: email && quoted.text(email),
      fault: fault && { ...fault, effect: quoted.effect(fault.effect, endpoint) },
      cause: cause && quoted.text(cause),
      stack: stack && quoted.text(stack),
    }
  })
}
