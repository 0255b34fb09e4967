import { api } from '~contract'
import type { DocumentDetails } from '~contract/documents'
import type { Endpoint, RequestOf } from '~contract/endpoint'
import { is, type Journey, type Proof, Stopped } from './journey'

type Creation = typeof api.createDocument | typeof api.createRequest | typeof api.createSubmission

/** A document or a request that this run makes. Its id counts only once the host has shown its title beside it. */
export class TestDocument {
  readonly title: string
  id = ''
  private creation: Journey['lastWrite'] = 'refused'

  constructor(
    private readonly journey: Journey,
    label: string,
  ) {
    this.title = `${journey.mark} ${label}`
  }

  /** `isRight` judges the new record, which has been found by then. */
  async create<E extends Endpoint & Creation>(
    endpoint: E,
    request: RequestOf<E>,
    isRight: Proof<DocumentDetails>['look'] = () => Promise.resolve(true),
  ): Promise<void> {
    const { journey } = this
    journey.undoLater(`'${this.title}' in the account ${journey.account}`, () => this.remove())
    const look = async (reply: { documentId: string | null } | null): Promise<boolean | undefined> =>
      (await this.find(reply?.documentId)) && isRight(await this.read())
    try {
      await journey.write<Endpoint>(endpoint, request, {
        shows: 'the new record',
        look: look as Proof<unknown>['look'],
      })
    } finally {
      this.creation = journey.lastWrite
    }
  }

  read(): Promise<DocumentDetails> {
    return this.journey.read(api.getDocumentDetails, { body: { documentId: this.id, clientId: this.journey.account } })
  }

  inState(state: DocumentDetails['state']): Proof<unknown> {
    return { shows: `the state ${state}`, look: async () => is((await this.read()).state, state) }
  }

  private async find(claimedId?: string | null): Promise<boolean> {
    const { journey, title } = this
    if (!this.id && claimedId) {
      const body = { documentId: claimedId, clientId: journey.account }
      if ((await journey.peek(api.getDocumentDetails, { body })).value?.title === title) this.id = claimedId
    }
    if (!this.id) {
      const request = { query: { search: title }, body: { clientAccountId: journey.account } }
      const { documents } = await journey.read(api.listDocuments, request)
      this.id = documents.find((document) => document.title === title)?.documentId ?? ''
    }
    return this.id !== ''
  }

  private async remove(): Promise<void> {
    const { journey } = this
    const { account } = journey
    if (this.creation === 'refused') return
    if (!(await this.find())) {
      if (this.creation === 'sent') throw new Stopped('it may exist, but no read shows it')
      return
    }
    const look = async (): Promise<boolean | undefined> => {
      const { status, value } = await journey.peek(api.getDocumentDetails, {
        body: { documentId: this.id, clientId: account },
      })
      return status === 403 || status === 404 ? true : value && false
    }
    const body = { clientId: account, portalAccountId: account, documentIds: [this.id] }
    await journey.write(api.deleteDocuments, { body }, { shows: 'that the document has gone', look })
  }
}
