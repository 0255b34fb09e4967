import type * as z from 'zod'

const MOST_ISSUES = 5

/** One line that names each wrong field, for configuration, requests and replies alike. */
export function describeIssues(error: z.ZodError, prefix?: string): string {
  return error.issues
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => {
      const field = [...(prefix ? [prefix] : []), ...path.map(String)].join('.')
      return field ? `${field}: ${message}` : message
    })
    .join('; ')
}
