title: A fund is less than one year old
area: Funds
persona: client@pension.example
page: /funds-overview/acc-1001/LU9133513283/watchlist
expect:
  - see: This fund is active for less than one year, therefore not enough data of its performance is available to show
  - see: Article 9
  - notSee: Growth of 100
