import { Cookie, VideoOff } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { getConfig } from '~portal/lib/config'
import { openConsentSettings, useConsent } from '~portal/lib/consent'
import { Button } from '~portal/ui/Button'
import { EmptyState } from '~portal/ui/ViewState'
import type { Piece } from '~portal/domain/content/entries'
import styles from './Insights.module.css'

function Embed({ title, url }: { title: string; url: URL }): ReactNode {
  const { hasFullGDPRConsent } = useConsent()
  if (!hasFullGDPRConsent) {
    return (
      <EmptyState
        icon={Cookie}
        title="This video needs your consent"
        action={<Button onPress={openConsentSettings}>Cookie settings</Button>}
      >
        It is played by {url.host}, which may set cookies of its own.
      </EmptyState>
    )
  }
  if (!getConfig().embedOrigins.includes(url.origin)) {
    return (
      <EmptyState icon={VideoOff} title="This video cannot be played here">
        The portal is not set up to show videos from {url.host}.
      </EmptyState>
    )
  }
  return (
    <iframe
      className={styles.player}
      title={title}
      src={url.href}
      allowFullScreen
      sandbox="allow-scripts allow-same-origin"
    />
  )
}

export function Player({ piece: { title, video, embedUrl, image } }: { piece: Piece }): ReactNode {
  const [failed, setFailed] = useState(false)
  if (embedUrl) return <Embed title={title} url={new URL(embedUrl)} />
  if (!video || failed)
    return (
      <EmptyState icon={VideoOff} title="This video is not available">
        Please try again later.
      </EmptyState>
    )
  return (
    // eslint-disable-next-line jsx-a11y/media-has-caption -- Entries have no caption file; the transcript stands below.
    <video
      className={styles.player}
      src={video}
      poster={image}
      aria-label={title}
      controls
      onError={() => setFailed(true)}
    />
  )
}
