title: The watchlist fails to load, and My funds works without its stars
area: Funds
persona: client@pension.example
page: /funds-overview/acc-1001?tab=watchlist
faults:
  - match: { endpoint: listWatchlist }
    effect: { kind: status, status: 500 }
steps:
  - see: Something went wrong while retrieving data. Please try again later.
  - click: My funds
    role: tab
expect:
  - see: Global High Yield Fund I
    first: true
  - see: Your watchlist could not be loaded
