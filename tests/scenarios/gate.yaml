format: 1
name: The gate is won in three ways and lost in two, by each player alone
timeout: 20
players: [Reader, Briber, Grumbler, Boor, Fibber]
steps:
  - {as: Reader, send: south, expect: Exits}
  - {send: say to gatekeeper the password is marrowfat, expect: where did you hear}
  - {send: read notice, expect: confidential}
  - {send: say to gatekeeper the password is marowfat, expect: The gate is open}
  - {send: south, expect: The Bailey}

  - {as: Briber, send: south, expect: Exits}
  - {send: south, expect: The gate is shut}
  - {send: say to gatekeeper I'll give you 2 coins to open the gate, expect: think higher}
  - {send: say to gatekeeper I'll give you 500 coins to open the gate, expect: You have not got 500}
  - {send: say to gatekeeper I'll give you eight coins to open the gate, expect: left the gate open}
  - {send: inventory, expect: 4 coins}
  - {send: south, expect: The Bailey}

  - {as: Grumbler, send: south, expect: Exits}
  - {send: "say to gatekeeper May I please come in?", expect: quite cold}
  - {send: say to gatekeeper Lord Crake is a miser who bleeds this village dry, expect: I did not hear that}
  - {send: say to gatekeeper Your lord's taxes are a disgrace, expect: ask me honestly}
  - {send: "say to gatekeeper May I please come in?", expect: The gate is open}
  - {send: south, expect: The Bailey}

  # Rudeness wears out his patience, and then not even the password will do.
  - {as: Boor, send: south, expect: Exits}
  - {send: say to gatekeeper whatever, until: Come back tomorrow, every: 0.3}
  - {send: read notice, expect: confidential}
  - {send: say to gatekeeper the password is marrowfat, expect: Come back tomorrow}
  - {send: south, expect: The gate is shut, journal: {type: guards_called}, count: 0}

  # A changed story and some tall ones take his suspicion to the top.
  - {as: Fibber, send: south, expect: Exits}
  - {send: "say to gatekeeper I am a mason, here about the east wall", expect: I shall remember}
  - {send: say to gatekeeper I am a soldier, expect: not what you told me before}
  - send: say to gatekeeper I am the emperor of the moon
    until: The Cell
    journal: {type: guards_called, player: Fibber, npc: gatekeeper}
