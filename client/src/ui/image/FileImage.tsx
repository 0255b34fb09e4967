import { type ReactNode, type SyntheticEvent, useCallback } from 'react'

interface FileImageProps {
  file: File
  alt: string
  className?: string
  onLoad?: (event: SyntheticEvent<HTMLImageElement>) => void
}

/** An image from the user's own disk. */
export function FileImage({ file, alt, ...props }: FileImageProps): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file)
      image.src = url
      return () => URL.revokeObjectURL(url)
    },
    [file],
  )
  return <img ref={show} alt={alt} {...props} />
}
