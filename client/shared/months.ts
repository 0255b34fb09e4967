/** The `YYYY-MM` that lies some months from a month or a date. */
export function addMonths(monthOrDate: string, months: number): string {
  const start = new Date(monthOrDate.slice(0, 7))
  start.setUTCMonth(start.getUTCMonth() + months)
  return start.toISOString().slice(0, 7)
}

export function lastDayOfMonth(monthOrDate: string): string {
  const day = new Date(monthOrDate.slice(0, 7))
  day.setUTCMonth(day.getUTCMonth() + 1, 0)
  return day.toISOString().slice(0, 10)
}
