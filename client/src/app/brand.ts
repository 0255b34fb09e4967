import type { PortalConfig } from '~contract/config'
import { brandPalette } from '~portal/lib/brand-palette'
import { operatorContent } from '~portal/lib/operator-content'

/** Gives the page the operator's colours and font. */
export function applyBrand(brand: PortalConfig['brand']): void {
  if (brand.primary || brand.accent)
    for (const [name, colour] of Object.entries(brandPalette(brand)))
      document.documentElement.style.setProperty(`--${name}`, colour)
  for (const { url, weight } of operatorContent().fonts)
    document.fonts.add(new FontFace('Brand', `url("${url}")`, { weight, display: 'swap' }))
}
