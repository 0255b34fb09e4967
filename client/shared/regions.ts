import { REGIONS } from '~contract/common'

export const hasAllRegions = ({ regions }: { regions: readonly string[] }): boolean =>
  REGIONS.every((region) => regions.includes(region))
