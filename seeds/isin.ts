/** Completes an ISIN (ISO 6166): letters count as 10 to 35, and the last digit is the Luhn check of the result. */
export function withCheckDigit(elevenCharacters: string): string {
  const digits = elevenCharacters.replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36)))
  const sum = [...digits].reverse().reduce((total, digit, position) => {
    const weighted = Number(digit) * (position % 2 === 0 ? 2 : 1)
    return total + (weighted > 9 ? weighted - 9 : weighted)
  }, 0)
  return `${elevenCharacters}${(10 - (sum % 10)) % 10}`
}
