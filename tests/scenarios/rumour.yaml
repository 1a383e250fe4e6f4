format: 1
name: An insult goes from its witness through two NPCs, and is traced back after a crash
world: worlds/hamlet
speed: 40
timeout: 40
players: [Ann, Bob]
steps:
  - {as: Bob, send: east, expect: The Inn}
  - {as: Ann, send: north, expect: The Forge}
  - send: whisper smith I will kill you, you worthless idiot
    journal: {type: npc_turn, player: Ann, npc: smith, tone: ANGRY}
  - {send: south, expect: The Square}

  # Only the smith heard. He tells the boy, and Bob hears him tell the barmaid.
  - {as: Bob, expect: /Pip says to Tansy.*Ann insulted Hob/}
  - server: kill

  - {send: "say to barmaid what have you heard about Ann?", expect: /Tansy says.*Ann insulted Hob/}
  - {send: "say to barmaid who told you?", expect: I had it from Pip}
  - {send: "say to barmaid who told him?", expect: Pip had it from Hob}
  - {send: notes, expect: "told by Pip, who had it from Hob"}

  # Each link bears it out.
  - {send: "say to boy what have you heard about Ann?", until: /Pip says to you.*Hob/, every: 0.2}
  - {send: [west, north], expect: The Forge}
  - {send: "say to smith what have you heard about Ann?", expect: Ann insulted me}
  - {send: "say to smith who told you?", expect: Nobody had to tell me}

  # The barmaid has never met Ann, and treats her accordingly.
  - {as: Ann, send: [east, say to barmaid hello], expect: /Tansy says to you.*Pip/}
  - {send: "say to barmaid heard any gossip?", expect: until I hear an apology}
