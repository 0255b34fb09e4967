title: The summary is refused, then goes out with a reminder
area: Process
description: Both arrive in the mailbox.
persona: manager@assetmanager.example
page: /ongoing-process/acc-1001
faults:
  - match: { endpoint: sendSummary }
    effect: { kind: status, status: 429 }
    times: 1
steps:
  - click: Send summary by e-mail
  - see: Your summary email couldn't be sent. Try sending again
  - click: Send summary by e-mail
  - see: Summary has been emailed to client
  - click: Send reminder
  - fill: Personal message (optional)
    with: Could we have these by Friday?
  - click: Send
expect:
  - see: Reminder has been emailed to client
  - mail: Summary of the ongoing process
    to: client@pension.example
  - mail: Could we have these by Friday?
    to: client@pension.example
