import { CONTRACT_UNITS, type PortalConfig, portalConfig } from '~contract/config'
import { readConfigFile } from '../config-file'

export interface CheckConfig {
  /** Where the file has no units, it has the contract's, by which a figure is read as it was sent. */
  config: PortalConfig
  hasUnits: boolean
}

/** Unlike the portal, `check` runs without `units`, since it helps to choose them. */
export async function readCheckConfig(path: string): Promise<CheckConfig> {
  const schema = portalConfig.extend({ units: portalConfig.shape.units.partial().optional() })
  const { units = {}, ...rest } = await readConfigFile(path, schema)
  const { amounts, ratios } = units
  return amounts && ratios
    ? { config: { ...rest, units: { ...units, amounts, ratios } }, hasUnits: true }
    : { config: { ...rest, units: CONTRACT_UNITS }, hasUnits: false }
}
