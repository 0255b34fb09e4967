import * as z from 'zod'

/** Says in words what an operation answers, and carries that answer's type. */
export interface Gives<Reply> {
  description: string
  /** The media type, where the reply is a file. */
  fileType?: string
  type?: Reply
}

export interface Operation {
  summary: string
  method: 'GET' | 'POST' | 'PUT' | 'DELETE'
  /** With `{name}` for a parameter, which `input` has under that name. */
  path: string
  /** The path's parameters together with the query or the JSON body. */
  input?: z.ZodType
  /** What a refusal calls the input. */
  inputName?: string
  /** The body is a file, as multipart/form-data. */
  takesFile?: true
  maxBodyBytes?: number
  needsNoToken?: true
  reply: Gives<unknown>
}

export type InputOf<Op> = Op extends { input: z.ZodType } ? z.input<Op['input']> : undefined
export type ParsedInputOf<Op> = Op extends { input: z.ZodType } ? z.output<Op['input']> : undefined
export type ReplyOf<Op> = Op extends { reply: Gives<infer Reply> } ? Reply : never

export const gives = <Reply>(description: string): Gives<Reply> => ({ description })
export const givesFile = (fileType: string, description: string): Gives<never> => ({ description, fileType })
export const NOTHING = gives<void>('An empty object')

/** A query has only text, where a program has a value. */
export const flag = z.union([z.boolean(), z.stringbool()], 'Expected true or false')
/** The explicit way for real data to leave unmasked. */
export const keepRealData = flag.optional()
export const wholeNumber = z.coerce.number<number>('Expected a number').int().min(0)

export const PARAMETER = /\{(\w+)\}/g

export function parametersOf({ path }: Operation): string[] {
  return [...path.matchAll(PARAMETER)].map(([, name = '']) => name)
}

/** Otherwise the input travels as a JSON body. */
export function takesQuery({ method, takesFile }: Operation): boolean {
  return method === 'GET' || method === 'DELETE' || Boolean(takesFile)
}
