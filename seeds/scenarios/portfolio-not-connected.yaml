title: Without a portfolio host, its widgets are not connected
area: Portfolio
description: The real hosts have no portfolio calls. A client then sees no figure at all, and the rest of the portal works.
persona: client@pension.example
page: /coverage-ratio/acc-1001
config: { portfolioHost: null }
steps:
  - see: Not connected
  - goto: /dashboard/acc-1001
  - see: Not connected
    region: Performance
  - see: Not connected
    region: Investment committee
  - goto: /document-store/acc-1001
expect:
  - see: 1–25 of
