/** A title may hold slashes, which a file name cannot. */
export function sampleFileName(title: string, format: 'pdf' | 'xlsx'): string {
  return `${title.replace(/[/\\]/g, '-')}.${format}`
}
