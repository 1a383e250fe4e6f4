format: 1
name: The ferrywoman rows for good stories, and sleeps through boasts
timeout: 20
players: [Teller, Braggart]
steps:
  - {as: Teller, send: [southeast, southeast, east], expect: The Ferry Landing}
  - {send: east, expect: has not been paid}
  - {send: "say to ferrywoman what is the fare?", expect: No boasting}
  - send: say to ferrywoman A pike as long as a barn, with a rusty crown grown into its skull, once swallowed a bishop's horse and spat out the shoes.
    expect: I like teeth
  - {send: say to ferrywoman a dragon ate a knight, expect: Had that kind}
  - send: say to ferrywoman A tongue-tied cooper loved a widow for thirty years, and hid a love letter inside every barrel he ever sold her.
    expect: Fare's paid
  - {send: east, expect: The Far Bank}

  - {as: Braggart, send: [southeast, southeast, east], expect: The Ferry Landing}
  - {send: say to ferrywoman I am the bravest and handsomest hero in the land., expect: Every fool}
  - {send: say to ferrywoman Nobody has ever beaten me in a fight., expect: marvellous}
  - {send: say to ferrywoman I am the strongest man alive., expect: three yawns}
  - {send: say to ferrywoman a ghost haunts the old tower, expect: Asleep till tomorrow}
  - {send: give 12 coins to ferrywoman, expect: Fifteen}
  - {send: east, expect: has not been paid}
