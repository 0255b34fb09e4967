title: A widget is enabled before there is a portfolio
area: Portfolio
description: The account is still being onboarded, so it gets an empty state rather than an error or zeros.
persona: onboarding@insurer.example
page: /performance/acc-1002
data:
  - update: account_widgets
    where: { accountId: acc-1002, widgetCode: PERFORMANCE }
    set: { enabled: true }
expect:
  - see: No portfolio figures yet
  - notSee: Net return
