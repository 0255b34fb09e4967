export interface UpstreamInfo {
  /** A service of the contract, or one endpoint. */
  name: string
  url: string
  allowsWrites: boolean
  /** What went wrong with its last call. */
  problem?: string
}

export function describeUpstream({ name, url, allowsWrites, problem }: UpstreamInfo): string {
  return `Real data: ${name} from ${url}, ${allowsWrites ? 'with writes' : 'read-only'}${problem ? `. ${problem}` : ''}`
}
