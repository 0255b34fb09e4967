title: Removing a fund from the watchlist fails, and it comes back
area: Funds
persona: client@pension.example
page: /funds-overview/acc-1001?tab=watchlist
faults:
  - match: { endpoint: removeFundFavourite }
    effect: { kind: status, status: 500, message: The watchlist could not be changed }
steps:
  - click: Watch Global Infrastructure Fund I
  - see: Removed from 'fund watchlist'
  - notSee: Global Infrastructure Fund I
    region: My watchlist
expect:
  - see: The watchlist could not be changed
  - see: Global Infrastructure Fund I
    region: My watchlist
