/** The reader's own calendar date, as `YYYY-MM-DD`. */
export function localToday(): string {
  const now = new Date()
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10)
}
