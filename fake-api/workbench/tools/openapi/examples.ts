// Each endpoint's handler answers a plausible request, in a world of its own that no sandbox, fault or upstream touches.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { eq } from 'drizzle-orm'
import { api } from '~contract'
import { type Endpoint, REQUEST_PARTS, type RequestPart } from '~contract/endpoint'
import { isObject } from '~contract/marks'
import type { UploadedFile } from '~contract/uploads'
import type { RequestParts } from '~contract/url'
import { toWire } from '~contract/wire'
import { openDatabase } from '~db/database'
import { uploads } from '~db/schema/files'
import { type User, users } from '~db/schema/people'
import { world as worldTable } from '~db/schema/world'
import { samplePng } from '~seeds/samples/png'
import { checkRequest } from '~fake/access/rules'
import { handlers } from '~fake/services'
import { StoredFiles } from '~fake/storage/files'
import { Scanner } from '~fake/storage/scanner'
import { found } from '~fake/world/errors'
import { Mailbox } from '~fake/world/mailbox'
import { World } from '~fake/world/world'
import { ADMIN, CLIENT, factsOf, plausibleRequests, UPLOAD_NAME, usualCaller } from './plausible-requests'

/** One call as it travels. */
export type Example = Partial<Record<RequestPart | 'reply', unknown>>

const STORAGE = 'https://files.portal.example'
const MOST_ROWS = 2

class ExampleWorld extends World {
  readonly scanner = new Scanner()
  readonly diskProblem = (): undefined => undefined
  private readonly files = new StoredFiles(this, STORAGE)

  private user(email: string): User {
    return found(this.db.select().from(users).where(eq(users.email, email)).get(), email)
  }

  async upload(email: string): Promise<UploadedFile> {
    const bytes = samplePng(8, 8)
    const { key } = this.files.createUploadLink(this.user(email))
    const { blobId, size } = await this.blobs.write([bytes], bytes.length)
    this.db.update(uploads).set({ blobId, size, scanStatus: 'SUCCESS' }).where(eq(uploads.key, key)).run()
    return { key, name: UPLOAD_NAME }
  }

  answer(endpoint: Endpoint, email: string, request: RequestParts): unknown {
    const { db, clock, files } = this
    const caller = this.user(email)
    const parsed = Object.fromEntries(REQUEST_PARTS.map((part) => [part, endpoint[part]?.parse(request[part] ?? {})]))
    const handler = handlers[endpoint.name as keyof typeof handlers] as (context: object, request: object) => unknown
    const context = {
      db,
      clock,
      files,
      caller,
      account: checkRequest(db, endpoint, caller, parsed),
      mail: new Mailbox(db, clock),
      sandboxUrl: STORAGE,
      nextId: (prefix: string) => this.nextId(prefix),
      portalLink: (path: string) => path,
    }
    return endpoint.reply.parse(handler(context, parsed))
  }
}

function shortened(value: unknown): unknown {
  if (Array.isArray(value)) return value.slice(0, MOST_ROWS).map(shortened)
  if (!isObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, shortened(inner)]))
}

function openWorld(seeded: Buffer, folder: string): ExampleWorld {
  const db = openDatabase(seeded)
  // With a fixed secret and time, links and dates are the same in every run.
  db.update(worldTable).set({ secret: 'example' }).run()
  const world = new ExampleWorld('examples', db, folder, () => Promise.reject(new Error('Nobody signs in here')))
  world.clock.now = () => new Date(`${world.seededOn}T12:00:00Z`)
  return world
}

export async function seededExamples(seeded: Buffer, endpoints: Endpoint[]): Promise<Map<Endpoint, Example>> {
  const folder = mkdtempSync(join(tmpdir(), 'workbench-examples-'))
  const world = openWorld(seeded, folder)
  try {
    const files = { [ADMIN]: await world.upload(ADMIN), [CLIENT]: await world.upload(CLIENT) }
    const facts = await factsOf(world.db, files, (name, body) => world.answer(api[name], ADMIN, { body }))
    const exampleOf = (endpoint: Endpoint): Example => {
      const request = plausibleRequests(endpoint, facts).good
      // Each call starts from the same data.
      world.db.$client.exec('begin')
      const reply = shortened(world.answer(endpoint, usualCaller(endpoint), request))
      world.db.$client.exec('rollback')
      const sent = REQUEST_PARTS.map((part) => [part, endpoint[part] && toWire(endpoint[part], request[part])] as const)
      return { ...Object.fromEntries(sent), reply: toWire(endpoint.reply, reply) }
    }
    return new Map(endpoints.map((endpoint) => [endpoint, exampleOf(endpoint)]))
  } finally {
    world.close()
    rmSync(folder, { recursive: true, force: true })
  }
}
