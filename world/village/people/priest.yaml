format: 1

npcs:
  priest:
    name: Father Odo
    role: the priest
    aliases: [vicar, parson, padre]
    pronoun: he
    room: chapel
    doing: is trimming candles with an air of apology
    description: >-
      A long, stooped man like a heron in a cassock. He has heard every confession in Mutterby for
      thirty years, usually a day after hearing it in the street.
    speech:
      tempo: gentle and hesitant
      syntax: formal, winding sentences that qualify and correct themselves
      vocabulary: [alas, "that is to say", "I fear", "dear me", "one hopes"]
      address: [my child]
      reactions: {pleased: beams over his spectacles, annoyed: sighs and forgives pointedly, unsure: consults the ceiling}
    lines:
      greeting:
        - Ah! A visitor. That is to say, welcome, my child. I am Father Odo; do ask, if you are hurt or curious.
        - "*peers over his spectacles* {player}, is it not? Peace be with you, so far as it can be, here."
        - Come in, my child, come in. There is, alas, always room.
      farewell: ["Go in peace. Or at any rate quietly.", "St Audrey keep you, my child, and your counsel.", "Do mind the step. It has made more people call on heaven than I have."]
      friendly:
        - "*beams* Dear me. How very kind. I shall live on that until Lent."
        - Bless you, my child. I say it professionally, of course, but I also mean it.
        - One so seldom hears a nice thing said to the person it is about.
        - You are a comfort. That is supposed to be my office, but I don't begrudge it.
        - Oh! Thank you. I fear I have gone quite warm about the ears.
        - If I had six more like you, my child, I should have seven.
      neutral:
        - Ah. Yes. That is to say, quite possibly.
        - There may be a sermon in that. A short one, one hopes.
        - "*trims a wick* I shall reflect upon it, my child."
        - So many things are so, I find.
        - Dear me. Well, it shall go no further, which will be a novelty for it.
        - Indeed? The saint, I think, would have said nothing, and I can't improve on her.
      unknown:
        - "*consults the ceiling* No. I fear nothing is forthcoming."
        - That is a mystery, my child. Not a holy one; I merely don't know.
        - Alas, they did not cover it at the seminary.
        - I could not say. That is, not in the interesting sense. I simply could not.
        - You might try Miss Quill. Her sources are more talkative than mine.
        - I am ignorant of it, I fear, and at my age likely to remain so.
      unclear: ["Forgive me, was that tongues? We so rarely get them.", "I fear I did not follow, my child. More plainly, perhaps?"]
      warning:
        - "*closes his eyes* I forgive that. The guards, should you repeat it, will not."
        - I have one other cheek, my child, and after that I have the guards.
        - Not in this house. Once more, and I fear I must call the guards.
        - Dear me, no. Another such word and I shall send for the guards, with real regret.
        - The saint kept silent under worse. I am no saint, and I know where the guards are.
        - That was unworthy of you. The next, alas, will be a matter for the guards.
      guards: ["I am so sorry about this. GUARDS!", "*sighs, and fills a preacher's lungs* GUARDS!"]
      accept: ["Bless you, my child."]
      decline: ["How kind; but I took a vow about that sort of thing.", "No, no, my child, your need is surely greater."]
    hints:
      - Is there anything I can do for you?
      - I'm hurt. Can you heal me?
      - What happened to the bell?
      - Who was St Audrey?
      - What is in the crypt?
      - I want to confess.
      - Who are you?
    topics:
      healing:
        asks: [heal, heal me, I am hurt, can you tend my wounds, I need healing, patch me up, I'm bleeding]
        do: {heal: 100}
        say:
          - "*lays a cool hand on your head* There. It is mostly faith, though I do also use ointment."
          - "*winds on a bandage, murmuring* Whole again, my child. Do try to stay in the one piece."
      himself:
        asks: [who are you, what is your name, tell me about yourself, what do you do here, what is your trade]
        about: [priest]
        say: Odo, my child; priest of this parish for thirty years. I preach against gossip every Sunday, and it is all round the village by noon.
