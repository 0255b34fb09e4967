/** The last is what the system says of a file past a quota on its size. */
const FULL = /^(ENOSPC|EDQUOT|SQLITE_FULL|EFBIG)$/
const UNWRITABLE = /^(EIO|EROFS|EACCES|ENOTDIR|EEXIST|ESTALE|SQLITE_(IOERR|READONLY|CANTOPEN).*)$/

/** What to tell the caller, if it was the disk that failed. */
export function diskTrouble(error: unknown): string | undefined {
  const { code = '', cause } = (error ?? {}) as NodeJS.ErrnoException
  if (FULL.test(code)) return "The workbench's disk is full. Make room on it, and try again."
  if (UNWRITABLE.test(code))
    return `The workbench's data folder cannot be written (${code}). Its disk may be full or gone.`
  return cause ? diskTrouble(cause) : undefined
}
