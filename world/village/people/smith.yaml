format: 1

npcs:
  smith:
    name: Hob Garrow
    role: the smith
    aliases: [blacksmith]
    pronoun: he
    room: forge
    doing: is beating a horseshoe as if it had said something
    description: >-
      A wide, scorched man with no eyebrows to speak of, and he wouldn't. The only person in Mutterby
      who uses fewer words than he needs.
    health: 80
    damage: 6
    speech:
      tempo: slow and blunt
      syntax: fragments of two to five words; drops "I" and "the"; never asks twice
      vocabulary: [aye, nowt, sound, "that'll do", hm]
      address: [stranger]
      reactions: {pleased: grunts and nods once, annoyed: hammers harder, unsure: scratches his neck}
    lines:
      greeting: ["*nods* Hob. Smith. Mind the sparks.", Aye. You again. Good., "*lifts the hammer an inch* {player}."]
      farewell: [Aye. Shut nowt behind you., Mind how you go., "*has already gone back to the horseshoe*  Aye."]
      friendly:
        - "*goes a shade redder* Hm. That's the fire, that is."
        - Kind. Not used to it. Carry on.
        - Aye, well. You're sound yourself.
        - "*nods twice, which is a lot* Ta."
        - Nan used to say things like that. Never knew where to look then, either.
        - That'll do. Any more and I'll have to smile.
      neutral:
        - Hm.
        - Heard you. Iron's cooling.
        - Maybe so. Ask about work, if you want some.
        - "*turns the shoe over* Aye, well."
        - Tell Tansy. She collects that sort of thing.
        - Could be. Not my end of the village.
      unknown:
        - Don't know. Not ashamed of it.
        - Is it made of iron? No? Ask Tansy.
        - No idea. Only man here who'll say so.
        - "*scratches his neck* Beyond me."
        - Never came up. Try the priest. He's read a book.
        - Couldn't tell you. Wolves, swords, nails, I can do.
      unclear: [Eh? Twenty years of hammering. Say it plain., Didn't catch that. Short words.]
      warning:
        - "*sets the hammer down, very gently* Once more, and it's the guards."
        - Not in my forge. Next one fetches the guards.
        - That's one. Guards come at two.
        - Cool off. Or the guards'll quench you.
        - Heard that. Say it again and the guards will too.
        - Mind your mouth. I call the guards once, and they run.
      guards: [Warned you. GUARDS!, "*strikes the anvil three times* Guards! This one."]
      accept: [Ta.]
      decline: [Not mine. Keep it., Can't forge that. Keep it.]
    hints:
      - {say: "Have you any work for me?", when: {quest: wolves.new}}
      - {say: "Can I have that sword?", when: {not: {has: sword}}}
      - {say: "Where do I find the wolves?", when: {quest: wolves.underway}}
      - {say: "The wolves are dead.", when: {quest: wolves.ready}}
      - What is the sword made of?
      - Who are you?
      - Do you have any family?
      - What do you think of Lord Crake?
      - Why is there a goat on the roof?
      - That's fine work, Hob.
    topics:
      sword:
        asks: [can I have the sword, give me a sword, I need a weapon, will you sell me that blade, how much for the sword, could you spare a blade]
        when: {not: {quest: wolves.done}}
        requires: {quest: wolves.done}
        offers: wolves
        about: [sword]
        say: It's yours already.
        refuse:
          - Not for sale. Not for talk, either. Kill two wolves in my paddock, north of here. Then it's yours.
          - Two wolves. Paddock. North. Then the sword.
          - Words are cheap here. Dead wolves aren't. Two, then ask.
      sword_given:
        asks: [sword, can I have the sword, give me another sword, I need a weapon, I want a second blade]
        when: {quest: wolves.done}
        about: [sword]
        say: [Only made the one. You've had it already., Already gave it you. Sharp end goes in the wolf.]
      himself:
        asks: [who are you, what is your name, tell me about yourself, what do you do here, what is your trade]
        about: [smith]
        say: Hob Garrow. Smith. Shoes, nails, hinges. One sword.

items:
  sword:
    name: a bell-iron sword
    aliases: [blade]
    description: Plain, grey and beautifully balanced. Flick it, and it hums the same note as the chapel bell.
    slot: weapon
    damage: 6
    bound: true

quests:
  wolves:
    name: Wolves at the Door
    giver: smith
    asks: [wolves, wolf, tell me about the wolves, I hear you have a wolf problem, I killed the wolves, I will deal with the wolves]
    offer: Wolves. In my paddock, north of here. Goat won't come down. Kill two, and the sword over the hearth is yours.
    stages:
      hunt:
        task: Kill two wolves in the paddock, north of the forge.
        until: {did: {kill wolf: 2}}
        remind:
          - Still hear them. Two wolves, north, in the paddock. Then the sword.
          - Goat's still on the roof. So it's not done. Two wolves. North.
    finish: "*lifts the sword down and wipes it on his apron* Two wolves. Heard it from here. Take this. Wield it, don't wave it."
    reward: {give: sword, xp: 40, count: {reputation: 1}}
    after: [Wolves are seen to. You've had the sword already. Goat's staying up there. Likes it now.]
