import { Readable } from 'node:stream'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { attachmentHeader } from '~fake/storage/file-names'
import type { ParsedInputOf, ReplyOf } from '~workbench/protocol/operation'
import type { SandboxOperations, WorkbenchOperations } from '~workbench/protocol/operations'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import type { Workbench } from '~workbench/sandboxes/workbench'

export interface ControlCall {
  workbench: Workbench
  request: FastifyRequest
  reply: FastifyReply
}

export interface SandboxCall extends ControlCall {
  sandbox: Sandbox
}

/** A file is a stream. */
type Answer<Op> = ReplyOf<Op> | Readable

type HandlersOf<Table, Call> = {
  [Name in keyof Table]: (
    call: Call,
    input: ParsedInputOf<Table[Name]>,
  ) => Answer<Table[Name]> | Promise<Answer<Table[Name]>>
}

export type WorkbenchHandlers = HandlersOf<WorkbenchOperations, ControlCall>
export type SandboxHandlers = HandlersOf<SandboxOperations, SandboxCall>

export function asFile(reply: FastifyReply, name: string, type: string, contents: Readable | string): Readable {
  reply.type(type).header('Content-Disposition', attachmentHeader(name))
  return typeof contents === 'string' ? Readable.from(contents) : contents
}
