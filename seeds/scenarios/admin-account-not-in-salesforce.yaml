title: A refresh finds that the account has left Salesforce
area: Administration
persona: admin@assetmanager.example
page: /portal-account/acc-1007
steps:
  - click: Refresh from Salesforce
expect:
  - see: Unable to update information. Account not found in Salesforce.
