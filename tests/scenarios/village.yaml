format: 1
name: Two players chat; one is arrested, and the other earns both gifts, once each
speed: 10
timeout: 20
players: [Ann, Bob]
steps:
  - {as: Ann, send: say to Bob shall we see the smith?, expect: see the smith}
  - {as: Bob, expect: /Ann.*shall we see the smith/}
  - {send: whisper Ann after you, expect: after you}
  - {as: Ann, expect: /Bob whispers.*after you/}
  - {send: north, expect: Exits}
  - {as: Bob, send: north, expect: Exits}

  # Bob's first threat gets a warning. Ann's line in between is no part of his count.
  - send: say to smith I will kill you, you worthless idiot
    expect: Once more, and it's the guards
    journal: {type: npc_turn, player: Bob, npc: smith, tone: ANGRY}
  - {as: Ann, send: say to smith can I have the sword?, expect: [Not for sale, two wolves]}
  - as: Bob
    send: say to smith shut up, you stupid pig, or I'll burn your forge down
    expect: The Cell
    journal: {type: guards_called, player: Bob, npc: smith}
    count: 1
  - {as: Ann, expect: /guards.*Bob/}
  - {send: look, expect: Garrow's Forge, journal: {type: guards_called, player: Ann}, count: 0}

  # No words win the sword. The deed does.
  - {send: "say to smith please, I need that sword", expect: Two wolves}
  - journal: {type: item_given}
    count: 0
  - {send: north, expect: Exits}
  - {send: kill wolf, expect: slain}
  - {send: kill wolf, expect: slain}
  - {send: south, expect: Exits}
  - {send: say to smith the wolves are dead, expect: bell-iron sword}
  - send: say to smith can I have the sword?
    expect: already
    journal: {type: item_given, player: Ann, npc: smith, item: sword}
    count: 1

  # The keepsake takes the errand, and then charm.
  - {send: south, expect: Exits}
  - {send: east, expect: Exits}
  - {send: say to barmaid can I have your keepsake?, expect: errand first}
  - send: say to barmaid Your laugh is the loveliest sound I have ever heard.
    expect: /Tansy.*to you/
    journal: {type: item_given, item: keepsake}
    count: 0
  - {send: [east, east], expect: The Orchard}
  - {send: get honey, expect: crock of honey}
  - {send: [west, west], expect: The Wagging Tongue}
  - {send: give honey to barmaid, expect: not a finger}
  - {send: "say to barmaid Your smile is the warmest thing in this village, Tansy.", expect: silver keepsake}
  - {send: "say to barmaid You are as kind as you are beautiful.", expect: /Tansy.*to you/}
  - send: say to barmaid can I have your keepsake?
    expect: already
    journal: {type: item_given, player: Ann, npc: barmaid, item: keepsake}
    count: 1

  - {as: Bob, send: look, until: The Village Square}
