import { type InputOf, type Operation, PARAMETER, parametersOf, type ReplyOf, takesQuery } from '../operation'
import { CONTROL_PREFIX } from '../schemas'
import { type Connection, query } from './connection'

/** An operation's input, which may be left out where it needs no field, and then its file. */
export type Arguments<Op> = Op extends { takesFile: true }
  ? [input: InputOf<Op>, file: Blob]
  : object extends InputOf<Op>
    ? [input?: InputOf<Op>]
    : undefined extends InputOf<Op>
      ? []
      : [input: InputOf<Op>]

/** Calls the operations of one table by name. */
export class OperationsClient<Table extends Record<string, Operation>> {
  constructor(
    private readonly connection: Connection,
    private readonly table: Table,
    private readonly prefix = '',
  ) {}

  async call<Name extends keyof Table>(name: Name, ...given: Arguments<Table[Name]>): Promise<ReplyOf<Table[Name]>> {
    return (await (await this.respond(name, ...given)).json()) as ReplyOf<Table[Name]>
  }

  /** The reply as it comes, for one that is a file. */
  respond<Name extends keyof Table>(name: Name, ...given: Arguments<Table[Name]>): Promise<Response> {
    const [input, file] = given as [unknown?, Blob?]
    const { method, path, rest, isQuery } = this.split(name, input)
    const form = file && new FormData()
    if (file) form?.set('file', file, 'file')
    return this.connection.request(method, isQuery ? `${path}?${query(rest ?? {})}` : path, isQuery ? form : rest)
  }

  /** An address that a browser can download from. */
  link<Name extends keyof Table>(name: Name, ...given: Arguments<Table[Name]>): string {
    const { apiUrl, token } = this.connection
    const { path, rest } = this.split(name, given.at(0))
    return `${apiUrl}${CONTROL_PREFIX}${path}?${query({ ...rest, token })}`
  }

  private split(name: keyof Table, input: unknown): { method: string; path: string; rest?: object; isQuery: boolean } {
    const operation = this.table[name] as Operation
    const fields = (input ?? {}) as Record<string, string | number | undefined>
    const inPath = parametersOf(operation)
    const path = operation.path.replace(PARAMETER, (_match, key: string) => {
      if (!String(fields[key] ?? '')) throw new Error(`${String(name)} needs '${key}'.`)
      return encodeURIComponent(String(fields[key]))
    })
    const others = Object.fromEntries(Object.entries(fields).filter(([key]) => !inPath.includes(key)))
    const rest = inPath.length > 0 ? others : (input as object | undefined)
    return { method: operation.method, path: this.prefix + path, rest, isQuery: takesQuery(operation) }
  }
}
