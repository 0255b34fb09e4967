title: The account has the masterlist, but the user lacks its role
area: Funds
persona: client@pension.example
page: /wholesale-masterlist/acc-1001
data:
  - update: account_widgets
    where: { accountId: acc-1001, widgetCode: WHOLESALE_MASTERLIST }
    set: { enabled: true }
expect:
  - see: The masterlist is for users of our fund selection service.
  - notSee: Something went wrong
