title: A video's file and picture are unpublished
area: Errors
description: The entry still links to them, and the reply names them in its errors.
persona: client@pension.example
page: /videos/acc-1001
data:
  - update: content_assets
    where: { id: [video-rebalancing-file, video-rebalancing-image] }
    set: { published: false }
steps:
  - click: Why we rebalance
expect:
  - see: This video is not available
  - see: Each asset class has a target.
