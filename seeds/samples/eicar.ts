/** The anti-virus test file. It is assembled here because a literal copy would get a checkout quarantined. */
export function eicarText(): string {
  return (
    ['X5O!P%@AP[4', 'PZX54(P^)7CC)7}$'].join('\\') + ['EICAR', 'STANDARD', 'ANTIVIRUS', 'TEST', 'FILE!$H+H*'].join('-')
  )
}
