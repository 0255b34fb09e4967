title: A fund is added to the watchlist
area: Funds
description: The change shows at once. The call follows after five seconds without undo.
persona: client@pension.example
page: /funds-overview/acc-1001
steps:
  - click: Watch Euro Credit Fund I
  - see: Added to 'fund watchlist'
  - notSee: Added to 'fund watchlist'
  - goto: /funds-overview/acc-1001?tab=watchlist
expect:
  - see: Euro Credit Fund I
