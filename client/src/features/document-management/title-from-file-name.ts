const VARIANT = String.raw`final|draft|template|blank|fillable|signed|unsigned|(?:v|version ?|rev ?)\d+(?:\.\d+)*`
const LANGUAGE = 'EN|NL|DE|FR|IT|ES'

/** Only at either end, so that 'Final terms' and 'Certified copy of passport' stay whole. */
const VARIANT_STRINGS = [
  /^(?:copy of |template - )/i,
  new RegExp(String.raw`[ .-]+(?:${VARIANT})$`, 'i'),
  new RegExp(String.raw`[ -]*[([](?:${VARIANT}|${LANGUAGE}|copy|\d{1,2})[)\]]$`, 'i'),
  // In capitals only: 'de', 'en' and 'it' are words too.
  new RegExp(String.raw`[ -]+(?:${LANGUAGE})$`),
  / - copy$/i,
]

function withoutVariants(name: string): string {
  const shorter = VARIANT_STRINGS.reduce((rest, variant) => rest.replace(variant, '') || rest, name)
  return shorter === name ? name : withoutVariants(shorter)
}

/** `UBO_declaration_EN_v2 (final).pdf` gives 'UBO declaration'. */
export function titleFromFileName(fileName: string): string {
  const stem = fileName
    .normalize()
    .trim()
    .replace(/(?<=.)\.[^.]+$/, '')
    .replace(/[\s_]+/g, ' ')
    .trim()
  const isHyphenated = !stem.includes(' ') && stem.split('-').length > 2
  return withoutVariants(isHyphenated ? stem.replace(/(?<!\d)-|-(?!\d)/g, ' ') : stem).trim()
}
