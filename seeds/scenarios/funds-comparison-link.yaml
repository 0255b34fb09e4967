title: A comparison link names a young fund, an unknown one and one too many
area: Funds
description: The two funds that have a record are still compared.
persona: client@pension.example
page: /funds-overview/acc-1001/compare?funds=lu9100000009,LU9116756644,LU9133513283,LU0000000000,LU9101047298
expect:
  - see: Over the same 96 months
  - see: This fund is active for less than one year
  - see: No fund in our range has this ISIN.
  - see: The first 4 are compared.
