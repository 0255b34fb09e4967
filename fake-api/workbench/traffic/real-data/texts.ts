import { hash } from 'node:crypto'
import { unescape } from 'node:querystring'
import type { RequestPart } from '~contract/endpoint'
import { isObject } from '~contract/marks'
import { DEPARTURES } from '~shared/reading/departure'
import { folded } from '~shared/reading/scalars'
import type { DataChange } from '~workbench/protocol/data'
import { type Effect, isShallow } from '~workbench/protocol/faults'
import type { RecordedReply } from '~workbench/protocol/replay'
import { isLeftOut, type NewFault, type Verdict } from '~workbench/protocol/schemas'
import { endpointNamed } from '../endpoint-names'
import { REDACTED } from '../journal/redact'
import {
  isCode,
  isFieldName,
  isFixedSegment,
  isPlainHeader,
  isStructure,
  type Shape,
  shapeOf,
  VIEW_QUERY,
} from './structure'

/** A JPEG, PNG or GIF in base64. */
const PICTURE = /^(\/9j\/|iVBORw0KGg|R0lGOD)[\w+/=\s]{40,}$/
const GREY_PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGM4AAAAwgDBUl5XUQAAAABJRU5ErkJggg=='
const DEPARTURE = new RegExp(`^(.*)(: (?:${Object.values(DEPARTURES).join('|')})(?: \\(\\d+ times\\))?)$`, 's')

export function requestShape(endpoint: string | undefined, part: RequestPart): Shape | undefined {
  const schema = endpointNamed(endpoint)?.[part]
  return schema && shapeOf(schema)
}

export function replyShape(endpoint: string | undefined, status = 200): Shape | undefined {
  const schema = status < 300 && endpointNamed(endpoint)?.reply
  return schema ? shapeOf(schema) : undefined
}

const mapValues = <Value>(values: object, map: (value: Value, name: string) => unknown): object =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, map(value as Value, name)]))

/** Copies what a call or a rule holds, with `change` applied to all of it that is not structure. */
export class Texts {
  constructor(private readonly change: (text: string, field: string) => string) {}

  text(text: string, field = ''): string {
    if (text === '' || text === REDACTED) return text
    if (!PICTURE.test(text)) return this.change(text, field)
    // A picture has no words, so it goes by a name, and is replaced whole.
    const name = hash('sha256', text)
    return this.change(name, field) === name ? text : GREY_PIXEL
  }

  value<Value>(value: Value, shape?: Shape, field = ''): Value {
    if (Array.isArray(value)) return value.map((item: unknown) => this.value(item, shape?.row, field)) as Value
    if (isObject(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, inner]) => [
          this.key(key),
          this.value(inner, shape?.fields.get(folded(key)), key),
        ]),
      ) as Value
    if ((typeof value !== 'string' && typeof value !== 'number') || isStructure(String(value), shape, field))
      return value
    const text = this.text(String(value), field)
    return (typeof value === 'number' ? Number(text) || 0 : text) as Value
  }

  /** As it travels, whether it is JSON or not. */
  body(text: string, shape: Shape | undefined): string {
    if (isLeftOut(text)) return text
    let value: unknown
    try {
      value = JSON.parse(text)
    } catch {
      return this.value(text, shape)
    }
    return isShallow(value) ? JSON.stringify(this.value(value, shape)) : this.text(text)
  }

  headers<Value extends string | number>(headers: Record<string, Value>): Record<string, Value | string> {
    return Object.fromEntries(
      Object.entries(headers).map(([name, value]): [string, Value | string] => {
        if (isPlainHeader(name, String(value))) return [name, value]
        const changed = this.text(String(value)).replace(/[^\t\x20-\xff]/g, 'x')
        return [/^content-(type|disposition)$/i.test(name) ? name : this.text(name), changed]
      }),
    )
  }

  /** A path with its query: a page's, unless the shape of a call's query is given. */
  address(address: string, shape: Shape = VIEW_QUERY): string {
    const part = (sent: string, change: (text: string) => string): string => {
      const text = unescape(sent)
      return change(text) === text ? sent : encodeURIComponent(change(text))
    }
    const [path = '', ...query] = address.split('?')
    const segments = path
      .split('/')
      .map((sent) => (isFixedSegment(sent) ? sent : part(sent, (text) => this.text(text))))
    const pairs = [...new URLSearchParams(query.join('?'))]
    const changed = pairs.map(([key, value]) => [this.key(key), this.value(value, shape.fields.get(folded(key)), key)])
    const search = String(changed) === String(pairs) ? query : [String(new URLSearchParams(changed))]
    return [segments.join('/'), ...search].join('?')
  }

  match<Match extends NewFault['match'] | RecordedReply['match']>(match: Match): Match {
    return mapValues(match, (value, part) => {
      if (part === 'params' || part === 'query' || part === 'body')
        return this.value(value, requestShape(match.endpoint, part))
      if (typeof value !== 'string' || part === 'endpoint') return value
      return part === 'path' ? this.address(value) : this.text(value)
    }) as Match
  }

  effect(effect: Effect, endpoint: string | undefined): Effect {
    const shape = replyShape(endpoint, 'status' in effect ? effect.status : undefined)
    if (effect.kind === 'patch') {
      const operations = effect.operations.map((step) => {
        const [path, inner, field] = this.pointer(step.path, shape)
        const from = 'from' in step && { from: this.pointer(step.from, shape)[0] }
        return { ...step, ...from, path, ...('value' in step && { value: this.value(step.value, inner, field) }) }
      })
      return { ...effect, operations }
    }
    const isBytes = 'encoding' in effect && effect.encoding
    return mapValues(effect, (value, name) => {
      if (name === 'headers' && value) return this.headers(value as Record<string, string>)
      if (name === 'message') return this.value(value, undefined, name)
      if (name !== 'body' || isBytes) return value
      return typeof value === 'string' ? this.body(value, shape) : this.value(value, shape)
    }) as Effect
  }

  rule<Rule extends NewFault | RecordedReply>(rule: Rule): Rule {
    return { ...rule, effect: this.effect(rule.effect, rule.match.endpoint), match: this.match(rule.match) }
  }

  /** A departure names a field, which may be one that the contract does not have. */
  verdict({ isUsable, gaps, harmless }: Verdict): Verdict {
    const line = (text: string): string => {
      const [, path = text, wording = ''] = DEPARTURE.exec(text) ?? []
      return (path === '(the reply)' ? path : path.replace(/[^.[\]]+/g, (key) => this.key(key))) + wording
    }
    return { isUsable, gaps: gaps.map(line), harmless: harmless.map(line) }
  }

  /** Of the workbench's own data, where names and numbers are its own too. */
  cells<Value>(value: Value, field = ''): Value {
    if (Array.isArray(value)) return value.map((item: unknown) => this.cells(item, field)) as Value
    if (isObject(value)) return mapValues(value, (inner, name) => this.cells(inner, name)) as Value
    return typeof value === 'string' && !isCode(value) ? this.value(value, undefined, field) : value
  }

  dataChanges(changes: DataChange[]): DataChange[] {
    return changes.map(
      (change) => mapValues(change, (part) => (isObject(part) ? this.cells(part) : part)) as DataChange,
    )
  }

  private key(key: string): string {
    return isFieldName(key) ? key : this.text(key)
  }

  /** A JSON Pointer, with the shape and the name of the field that it leads to. */
  private pointer(pointer: string, root: Shape | undefined): [string, Shape | undefined, string] {
    let [shape, field] = [root, '']
    const steps = pointer
      .split('/')
      .slice(1)
      .map((step) => {
        const isIndex = /^(\d{1,6}|-)$/.test(step)
        if (!isIndex) field = step.replaceAll('~1', '/').replaceAll('~0', '~')
        shape = isIndex ? shape?.row : shape?.fields.get(folded(field))
        return isIndex ? step : this.key(field).replaceAll('~', '~0').replaceAll('/', '~1')
      })
    return [['', ...steps].join('/'), shape, field]
  }
}
