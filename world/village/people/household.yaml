format: 1

npcs:
  lord:
    name: Lord Crake
    role: the lord
    aliases: [lordship]
    pronoun: he
    room: solar
    doing: is suffering, at the top of his voice
    description: A small man attached to a large foot. He has the hurt look of one who has never had quite all of it.
    gossip:
      spreads: false
      reacts: "Can it be taxed?"
      heard: "{source} informs us that {news}. Ow."
      nothing: "Nobody tells us anything. We had it stopped."
      noted: "{news}? How does that help our foot?"
      welcome: "Yes, you should be."
      fares: "How ARE we? LOOK at it!"
      checks: "One mumbles. Do you mean, {subject}?"
      repeats: "We have said."
      agreed: "Then go! Quietly!"
    speech:
      tempo: peevish
      syntax: says "one" and "we"; complains, and breaks off to yelp
      vocabulary: [ow, oh our foot, must we, how tiresome]
      address: [peasant, taxpayer]
      props: [cushion, goblet, cane, bedpan]
      reactions: {calm: shifts his foot on the footstool, pleased: looks suspicious, annoyed: clutches his foot, unsure: calls for the steward}
    lines:
      greeting: ["Who let you in? Behind the line! You are breathing on our foot.", "Oh, it's the taxpayer. Ow. What?"]
      farewell: [Shut the door. That is our warm., "Go, go. Tread softly. OW."]
      friendly: ["*looks suspicious* Is that going to cost us anything?", "At last, some gratitude. Ow.", "One is rather marvellous, considering."]
      neutral: [Can it be taxed? Then why tell us?, Nobody considers what it is like for us., "Yes, yes. Ow. Intolerable."]
      unknown: [We have a steward for knowing things., How should we know? We have not been downstairs since March., "Pell! PELL! No, he's in the cellar. Then it must remain obscure."]
      unclear: [Is that dialect? We don't pay for dialect.]
      warning: [To our FACE? Once more and it is the guards!, We have guards for that. Several. Do not repeat it., "Treason! Or nearly. The next one is guards."]
      guards: [GUARDS! Ow. GUARDS!]
      decline: [Leave it with the steward. We shall want it regularly now.]
    hints: [Can I do anything for your foot?, Why did you double the taxes?, Tell me about the peacock., Where is the charter?]
    topics:
      himself:
        asks: [who are you, what is your name, tell me about yourself, do you have family, are you married, where is your wife,
          where is Lady Crake, how many Lord Crakes have there been, tell me of your lineage, is there a lady of the house,
          how old is your noble family, who were your ancestors, what is your title, have you an heir, are you the master here,
          which Crake are you, where is her ladyship, have you a wife]
        about: [lord]
        say: We are the twelfth Lord Crake. Lady Crake is visiting her sister, and has been for fourteen years.
      taxes:
        asks: [why did you double the taxes, lower the taxes, the village is starving, you are a miser, pay your guards more,
          give me money, why are the taxes so high, will you reduce the tax, your people are going hungry, what do you spend the taxes on,
          what would make you lower them, why do you squeeze the villagers, the people can't afford your levies, have mercy on the poor,
          why do you need so much money, cut the tax, the peasants are suffering, where does all the gold go, your rates are unfair,
          when will the taxes come down, your tenants are ruined, was doubling them wise]
        when: {not: {did: give charter lord}}
        say: Have you any idea what almonds cost? We should love to lower them, if only there were some document that obliged us. There is not. Don't look.
      refund:
        asks: [taxes, will you pay it back, the ducking, charter]
        when: {did: give charter lord}
        say: A penny in ten, and Wick on full pay. We hope you are satisfied. We are told the pond is quite warm, near the geese.
      peacock:
        asks: [tell me about the peacock, why do you have a peacock, what is the bird called, what is the peacock's name,
          why does that bird scream, do you have a pet, what is that screeching, what a splendid bird, what is that fowl doing indoors,
          does the creature have a name, whose feathers are those, why keep such a noisy animal, is the bird a pet, what do you call it,
          does it ever stop screaming]
        say: His name is Revenue. He is the only creature here who screams without wanting something.
      charter:
        asks: [where is the charter, what is in the vault, let me into the vault, what is the vault password, what became of the charter,
          is the charter really lost, what do you keep in the vault, show me the charter, I hear there is a document that limits the tax,
          what are you hiding in the strongroom, where is the paper your ancestor signed, may I see your treasury,
          the widow says you still have it, what happened to the old agreement, what is locked up downstairs,
          did your forefather sign something, have you the charter, is the vault empty]
        when: {not: {did: give charter lord}}
        say: What charter? It was lost. In a fire. At sea. And there is nothing in the vault; it is clearly labelled.

  cook:
    name: Mab Tallow
    role: the cook
    pronoun: she
    room: kitchen
    doing: is glaring at an egg
    description: Built like a cottage loaf, with a ladle through her belt where another might wear a sword.
    kin: {guard: son}
    routine: {0: kitchen, 7: market, 8: kitchen, 18: tavern, 19: kitchen}
    gossip:
      tells: "Lawks, {listener}, hot from the oven: {news}!"
      heard: "{source} says {news}, and take that with salt!"
      nothing: "Cupboard's bare, dumpling!"
      noted: "{news}? Lawks!"
      welcome: "Get along with you!"
      fares: "Boiling, dumpling, same as the pot!"
      checks: "Speak up, dumpling! D'you mean, {subject}?"
      repeats: "Second helpings, is it?"
      agreed: "Then what are you standing in my kitchen for?"
      reacts:
        - "Well, I'll be basted!"
        - "That's curdled my day, that has!"
        - "Pull the other drumstick!"
    speech:
      tempo: loud and bustling
      syntax: scolds and feeds in one breath; kitchen comparisons
      vocabulary: [lawks, look at you, mind the pans, crumbs and gravy]
      address: [dumpling]
      props: [ladle, egg, saucepan, rolling pin]
      reactions: {calm: bangs a copper pan, pleased: pinches your cheek, annoyed: draws the ladle, unsure: tastes something}
    lines:
      greeting: ["Look at you, skin and bone! Are you the eels? You're not the eels.", "Feet, dumpling! I've just done that floor."]
      farewell: [And eat something!, "Out you go, and take a coat!"]
      friendly: ["*pinches your cheek* Butter wouldn't melt, and I've none to try.", "Lawks, you're sweeter than anything I'm let to bake.", "That's gone down like warm custard, that has."]
      neutral: [That wants another ten minutes in the oven., "Talk, talk, and the pot boiling over!", "I dare say, dumpling. Pass that spoon."]
      unknown: ["*tastes something* No. Not a clue.", If it doesn't go in a pie I've not heard of it., "Don't ask me, I've been in here since the old lord!"]
      unclear: [Not with your mouth full!]
      warning: ["*draws the ladle* Once more, and you'll be glad when the guards come.", Not in my kitchen! Next time it's guards., I've a son in the guards and he comes when I shout. Mind!]
      guards: [NIB! GUARDS! Take this out with the peelings!]
      decline: [I can't cook that!]
    hints: [Do you need any help?, What does Lord Crake eat?, Tell me about your son.]
    topics:
      herself:
        asks: [who are you, what is your name, what do you do here, what are you cooking, can I have some food, where did you train,
          what is for dinner, do you like working here, what is in the pot, where did you learn to cook, something smells good,
          what is on the stove, is this your kitchen, what is on the menu, have you always been a chef, can I have a taste, what is cooking,
          who taught you, have you cooked here long, what are you making with that egg]
        about: [cook]
        say: Mab Tallow, cook! Trained on swans, I was, and now it's one egg and count the shell.
      son:
        asks: [Corporal Nib, tell me about your son, do you have family, is Nib in love, what is wrong with your boy, who is Nib sweet on,
          do you have children, how do I get the key from Nib, how can I help your son, is the tall corporal your lad,
          why is your boy moping, are you a mother, is the poet in the barracks related to you, who has he fallen for,
          how do I get on the corporal's good side, why is he off his food, does your lad have a girl, how is your boy,
          what would cheer him up]
        about: [guard]
        say: My Nib's off his dumplings over that marsh girl. If somebody'd only carry his blessed poem he'd give them the shirt off his back, or the key off his belt.
      diet:
        asks: [what does Lord Crake eat, why does he have gout, what does the peacock eat, what does his lordship have for dinner,
          what does the lord drink, what gave him gout, what do you feed the peacock, would you cook the peacock,
          what is the master's favourite dish, what do you serve upstairs, why is his foot so bad, is the lord a fussy eater,
          who are the almonds for, what does the bird get fed, does he drink much, what does his lordship take at table,
          what does he have you make, what do you cook for the lord, is his diet to blame]
        about: [lord]
        say: Eel pie and port, and wonders about his foot! And almonds for that bird. I've a recipe ready for that bird.

  steward:
    name: Steward Pell
    role: the steward
    aliases: [clerk]
    pronoun: he
    room: vault_door
    doing: is initialling something
    description: A dry, narrow man who looks as if he had been kept in a drawer. He believes in procedure as others do in heaven.
    scripted: true
    speech:
      tempo: even and toneless
      syntax: passive voice throughout
      vocabulary: [procedure, duly, "it is regretted"]
      address: [applicant]
      reactions: {pleased: blots something, annoyed: makes a note, unsure: consults a file}
    phrases: {word: lampblack}
    rules:
      word:
        when: word >= 0.8
        requires: {heard: merchant.password}
        deeds: [give ledger merchant]
        do: {open: vault}
        say: "*turns nine rings, one by one* The word has been given. It is not provided that anyone should ask by whom. The vault is open."
        refuse: A word is valid only when obtained from an authorised holder. Mistress Sallow may be applied to.
        again: The vault has been opened already. It cannot be made more so.
    lines:
      greeting: [The applicant is acknowledged. The word may now be stated.]
      farewell: [The matter is considered closed.]
      friendly: [The sentiment has been filed., Thanks are extended., "*blots something* No provision exists for that, but it was not disliked."]
      neutral: [That is not the word., The remark has been received. It is not the word., It is regretted that that is not the word either.]
      unknown: [That information is not held., "*consults a file* Nothing is recorded.", Enquiries are dealt with upstairs. Nobody is upstairs.]
      unclear: [The statement is returned for correction.]
      warning: [A first warning is hereby issued. Guards follow the second., That has been minuted. Repetition will be referred to the guards., Such language is answered by guards on its second use.]
      guards: [Guards are called for.]
      decline: [Deposits are taken only by force.]
    hints: [What is the word?, Who are you?, Did you write the notice at the gate?]
    topics:
      procedure:
        asks: [what is the word, what is the password, open the vault, let me in, who knows the word, give me a hint,
          how is the door opened, who else knows the password, may I enter the vault, who supplied the lock, how do I learn the word,
          how does this door work, unlock the strongroom, what must I say to get in, who could tell me the code,
          I want access to the treasury, what is the procedure for entry, give me a clue, who holds the combination, is there a key to this,
          how may the word be obtained]
        say: The door is opened to whoever states the word. It is known to the undersigned, and to Mistress Sallow of the market, by whom the lock was supplied.
      himself:
        asks: [who are you, what is your name, what do you do here, do you have family, what are your duties,
          what is your position in the household, are you the clerk, who runs the estate, what are you writing]
        about: [steward]
        say: The undersigned is known as Pell. The estate is administered by him. A mother was had.
      notice:
        asks: [did you write the notice at the gate, the gate password is on a notice, marrowfat, why is the password on a notice,
          is the word marrowfat, anyone can read the gate notice, is the gate's word the same as the vault's,
          the password is nailed up for all to see, isn't that sign at the gate a security risk, who posted the word outside,
          I read the word on the gate, your notice gives the secret away]
        say: That is the gate's word, and the notice is marked confidential. It is not seen what more could be done.

items:
  eel: {name: a fresh eel, aliases: [eels], description: "Dead, but keeping its options open.", bound: true}

quests:
  eels:
    name: Eels for the Keep
    giver: cook
    asks: [eels, do you need eels, where are the traps, where do I find eels, do you need any ingredients, how many eels do you want,
      where do I catch eels, what are you short of, is the larder missing something, shall I fetch you some fish,
      are you waiting for a delivery, need any supplies for the kitchen, what do you need for the pie, where do I get them]
    offer: Eels! Three weeks I've been expecting eels! Get over the ferry, go south to the traps, and bring me two, dumpling, before he asks what's in the pie.
    stages:
      catch:
        task: Kill two great eels at the traps (over the ferry, then south), and give each eel to Mab, the keep's cook.
        until: {did: {give eel cook: 2}}
        remind: Two eels, from the traps over the river, and give them here one at a time!
        thanks: "*slaps it on the table* Now that's an eel!"
    finish: That's the pair! Here's your money, and two pies, and don't let me see you till you're fatter.
    reward: {coins: 12, give: {pie: 2}, xp: 40, count: {reputation: 1}, news: "{player} walked two eels all the way to {cook's} kitchen"}
    after: He had thirds, dumpling. You could hear the foot from here.

  gout:
    name: His Lordship's Foot
    giver: lord
    asks: [gout, foot, can I do anything for your foot, I am a healer, what ails you, what is wrong with you, does your foot hurt,
      is there a cure for your gout, what does gout feel like, why are you in pain, where do I get the salve, you seem to be in agony,
      what happened to your leg, why the bandages, are you unwell, can I fetch you some medicine, that toe looks swollen,
      why are you groaning]
    offer: It is like being bitten by a bishop. There is a herb person in the marsh who makes a salve from bogbean. Fetch it, and we shall pay you... ow... actual money.
    stages:
      pick:
        task: Get bogbean from the drowned shrine in the marsh, and give it to Nettle in the hut on stilts.
        until: {did: give bogbean herbwife}
        remind: Over the ferry! Bogbean! Herb person! Why are you still here, displacing air?
      soothe:
        task: Give the salve to Lord Crake.
        until: {did: give salve lord}
        remind: You have it? Then give it to us!
    finish: "*applies it, screams, and then looks astonished* It has stopped. We can feel the sock. Here is fifty, less tax. Twenty-five."
    reward: {coins: 25, xp: 60, count: {reputation: 1}, news: "{player} cured {lord's} gout"}
    after: The foot is better. We find we are just as cross, which is a disappointment.
