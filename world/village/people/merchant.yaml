format: 1

npcs:
  merchant:
    name: Averil Sallow
    role: the merchant
    aliases: [shopkeeper, trader, mistress sallow]
    pronoun: she
    room: market
    doing: is pricing you
    description: Neat, grey and exact, with a pencil through her bun. She has never given anything away, including her age.
    beliefs:
      - {about: merchant, claim: trade.merchant}
      - {about: merchant, claim: home.village}
    gossip:
      tells: "For your information, {listener}, no charge: {news}."
      saw: "{news}. I have it in the daybook."
      heard: "{news}, per {source}. Unaudited."
      source: "Received from {source}."
      nothing: "No news in stock."
      noted: "{news}. Entered, pending a receipt."
      caught: "That does not add up. {news}."
      cold: "{source} has given you a poor reference."
      warm: "{source} has given you a good reference."
      sulks: "Conversation is suspended, pending an apology."
      forgives: "Written off."
      welcome: "No charge, on this occasion."
      fares: "Solvent, thank you."
      suggests: "You might enquire about {subject}."
      refers: "Apply to {source}."
      checks: "Be precise. Do you mean, {subject}?"
      repeats: "A duplicate, then."
      agreed: "Then we have a contract."
      reacts:
        - "I shall adjust their credit."
        - "Entered."
        - "That will affect prices."
    speech:
      tempo: brisk and precise
      syntax: complete, clipped sentences; puts everything in terms of price and credit
      vocabulary: [for the ledger, to be precise, in sum, item]
      address: [customer]
      props: [pencil, scales, abacus, price tag]
      reactions: {calm: adjusts the brass scales, pleased: makes a small tick in the air, annoyed: raises her prices, unsure: taps her pencil}
    shop: {sells: [dagger, jerkin, cordial, satchel]}
    lines:
      greeting: ["Good day, customer. Looking is free, for the present. Type \"list\".", "{player}. Your credit is as it was."]
      farewell: [Call again. Bring money., No refunds on the conversation.]
      friendly: [Compliments are accepted but not credited., "*makes a small tick in the air* Noted, with thanks.", That is worth a discount. I shall not give one; but it is worth it.]
      neutral: [I can't see a margin in that., Possibly. Were you going to buy something?, I shall enter it under sundries.]
      unknown: [I don't stock that., "*taps her pencil* I have no figures on it.", Try the tavern. They give it away.]
      unclear: ["Itemise that, please."]
      warning: [That one was free. The next costs you the guards., "Abuse is payable to the guards, on the second instalment.", "Once more, and I close your account and call the guards."]
      guards: [Account closed. Guards!]
      decline: ['If you mean to sell it, type "sell". I distrust presents.']
    hints: [What do you sell?, Have you any work?, What is the word for the vault?, Why are the other stalls shut?, What should I take into the crypt?]
    topics:
      password:
        asks: [what is the vault password, tell me the word for the vault, how do I open the vault door, what word does the steward want,
          I need the combination of the lock, tell me the word, what is the code, vault word, what opens the vault door,
          give me the password, you know the word for the vault, what do I say to the steward, what is the passphrase for the treasury,
          I need the secret word for the strongroom, will you sell me the code, how do I unlock the lord's treasure room,
          whisper me the combination, what is it then]
        requires: {quest: ledger.done, test: reputation >= 3}
        deeds: [give ledger merchant]
        secret: [lampblack]
        offers: ledger
        about: [vault]
        note: The word for the vault is "lampblack". Say it to Steward Pell.
        say: You have been a sound investment. The word is "lampblack". Say it to the steward, and I never sold you so much as a pin.
        refuse:
          - That is for people I trust, and I trust deeds. Bring back my ledger from the robbers, have three good turns to your name in all, and ask again.
          - Talk is not legal tender. My ledger returned, and three good turns in all. Those are the terms.
      wares:
        asks: [what do you sell, what have you got, show me your goods, what are your prices, I want to buy something, do you have armour,
          do you sell potions, will you buy this, can I get a discount, can we haggle, do you buy things, what will you pay for my goods,
          any healing potions, what is in stock, do you sell weapons, do you stock health potions, how much is the dagger,
          what does the jerkin cost, I have loot to sell, I need a bag, can you do it cheaper, that is too expensive,
          what is the best weapon you have, I want to sell a pelt, let me browse, what rate do you give for second hand goods, any knives,
          will you take these pelts off me, I have things to get rid of, what will you give me for this, can I get a better price,
          do you sell armour or bags]
        say: A dagger, a jerkin, a satchel, and cordial for wounds. Type "list", then "buy". I pay half for anything you "sell", and I do not haggle.
      herself:
        asks: [who are you, what is your name, tell me about yourself, what is your trade, are you married, do you have family,
          who are your customers, do you have a husband, who do you supply, is there a Mr Sallow, is this your stall, who buys from you,
          did you never wed, who do you do business with]
        about: [merchant]
        say: Averil Sallow, general goods. Unmarried; I looked into it. I supply everyone from the robbers to the keep, though the robbers do not wait to be supplied.
      stalls:
        asks: [why are the stalls shut, how is business, where are the other traders, what happened to the market,
          why is the market so empty, how is trade, why did the other stalls close, have the taxes hurt the market,
          how many stalls were there, where has everybody gone, why are you the only one open, this market is dead,
          what put the others out of business, are times hard, why all the boarded up booths, was it ever busier here,
          are you making a profit, where are all the shoppers, it is very quiet for a market, do you have any competitors]
        say: Lord Crake doubled the taxes and eleven stalls closed, so he now takes twice as much from a twelfth as many. I have tried drawing him a picture.
      provisions:
        asks: [what should I take into the crypt, what do I need for a fight, what do you recommend, what does cordial do,
          what gear should I buy, how many cordials do I need, how should I prepare for the crypt, what should an adventurer carry,
          what supplies do I need for the dungeon, how should I kit myself out, what would you advise for a beginner,
          what should I pack before going underground, is one potion enough, what will keep me alive, what is worth buying before a battle,
          I am going below so what should I buy, what do your surviving customers take]
        say: A jerkin and two cordials. Customers who take one cordial seldom come back for the second.
      chief:
        asks: [how tough are the robbers, how many robbers are there, who leads them, what is in the ledger, why does the ledger matter,
          who is the robber chief, why do you want the ledger back, what is written in the ledger, can I beat the robbers,
          how large is the gang, how many bandits am I up against, who is the leader of the outlaws, are the brigands well armed,
          what is so important about that book, what do the accounts record, will it be a hard fight, how many of them are there,
          what is in it, what weapon do I need for the gang, what are their numbers, is their leader dangerous,
          why would robbers want an account book, why does it matter so much]
        about: [ledger]
        say: One lookout and one chief; a sword should cover it. The ledger is what everyone owes me. Since it went, people have been looking me in the eye.
      lock:
        asks: [did you sell the vault lock, how do you know the word, does Lord Crake owe you money, who made the vault's lock,
          who set the password, has the lock been paid for, why do you know the vault word, I hear the strongroom door came from you,
          did you supply the lock at the castle, how come you know the lord's code, has his lordship settled his account,
          who fitted the treasury door, what is your connection with the vault, did he ever pay for it, what did you supply to the keep,
          what does the lord owe you for, was the vault door your work]
        about: [vault, lord]
        say: I supplied the lock and set the word. It has not been paid for, so in law I regard the vault as partly mine.

items:
  dagger: {name: a dagger, aliases: [knife], description: Sold as a letter opener. It depends on the letter., slot: weapon, damage: 2, value: 8}
  jerkin: {name: a leather jerkin, aliases: [armour], description: "One careful owner, and one careless moment.", slot: body, armour: 1, value: 14}
  cordial: {name: a healing cordial, aliases: [potion], description: It tastes so bad that the body gets better to avoid a second dose., heals: 15, value: 6}
  satchel: {name: a satchel, aliases: [bag], description: Keeps your business to itself. An import., capacity: 10, value: 6}
  ledger:
    name: Sallow's ledger
    aliases: [book]
    description: Green cloth, with a robber's thumbprint where he tried to follow it.
    text: "Crake, one letter-lock for vault: UNPAID. Crake, one peacock collar: UNPAID. Bunt, earplugs, 14 pair."
    bound: true

quests:
  ledger:
    name: Balancing the Books
    giver: merchant
    asks: [ledger, robbers, bandits, what did the robbers take, where is your ledger, were you robbed, have you lost something,
      where is the robbers' camp, what do you pay for the ledger, who took your cart, I hear you were held up,
      is something of yours missing, I can get your book back, where did the outlaws take your goods, shall I go after the brigands,
      what was stolen from you, where is their hideout, you look as if you have been robbed, what became of your wagon,
      shall I recover your property, where do I look for it]
    offer: >-
      Robbers took my cart, and my ledger with it. They camp in Hark Wood: north past the paddock to
      the crossways, then east to the end. Go armed. I pay twenty, and I remember who is reliable.
    stages:
      recover:
        task: Beat the robber chief (Hark Wood, east from the crossways), open his trunk and get the ledger.
        until: {did: get ledger}
        remind: North to the crossways, east to the camp. It will be in the chief's trunk, and the key will be on the chief.
      return:
        task: Give the ledger to Averil Sallow in the market.
        until: {did: give ledger merchant}
        remind: You have it. I can see the corner. Kindly give it to me.
    finish: "*counts the pages, twice* All present. Twenty coins, as agreed. You may now ask me things that I would not tell other people."
    reward: {coins: 20, xp: 50, count: {reputation: 1}, news: "{player} took {merchant's} ledger back off the robbers"}
    after: The ledger is back, and you are in it, in black.
