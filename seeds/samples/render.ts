import { createRequire } from 'node:module'
import { buffer } from 'node:stream/consumers'
import PdfDocument from 'pdfkit'
import writeExcelFile from 'write-excel-file/node'
import type { SampleContent } from '../../db/schema/files'

const NOTICE = 'Sample document for development and testing. Its names and figures are invented.'
const [NAVY, GREY] = ['#0b1f3a', '#55627a']
const MARGIN = 56

// The standard PDF fonts lack letters such as Ł.
const font = (name: string): string => createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)

function renderPdf({ title, subtitle, paragraphs = [], table }: SampleContent): Promise<Buffer> {
  // A fixed creation date keeps the bytes the same on every machine.
  const info = { Title: title, CreationDate: new Date(0) }
  const pdf = new PdfDocument({ size: 'A4', margin: MARGIN, font: font('DejaVuSans'), lang: 'en-GB', info })
  pdf.rect(0, 0, pdf.page.width, 24).fill(NAVY)
  pdf.fontSize(22).text(title, MARGIN, 96)
  if (subtitle) pdf.moveDown(0.3).fontSize(13).fillColor(GREY).text(subtitle)
  pdf.moveDown(1.5).fontSize(10.5).fillColor(NAVY)
  for (const paragraph of paragraphs) pdf.text(paragraph, { lineGap: 4 }).moveDown()
  if (table) {
    const defaultStyle = {
      border: [0, 0, 0.5, 0] as [number, number, number, number],
      borderColor: '#c9d1de',
      padding: 5,
    }
    pdf.table({ data: table.map((row) => row.map(String)), defaultStyle }).moveDown()
  }
  pdf.moveDown().fontSize(8).fillColor(GREY).text(NOTICE).end()
  return buffer(pdf)
}

function renderWorkbook({ title, subtitle, paragraphs = [], table = [] }: SampleContent): Promise<Buffer> {
  const lines = [title, ...(subtitle ? [subtitle] : []), ...paragraphs, NOTICE].map((line) => [line])
  return writeExcelFile([...lines, [], ...table], { columns: [{ width: 48 }] }).toBuffer()
}

export function renderSample(fileName: string, content: SampleContent): Promise<Buffer> {
  return fileName.endsWith('.xlsx') ? renderWorkbook(content) : renderPdf(content)
}
