format: 1

# These three walk the village all day, and carry the news between those who keep their posts.

npcs:
  pip:
    name: Pip
    role: the potboy
    aliases: [boy, child, kid, lad]
    pronoun: he
    room: square
    doing: is hopping on one leg, for practice
    description: Nine years old and mostly knees. He can be under any table in the village within a minute.
    health: 20
    damage: 1
    kin: {barmaid: aunt}
    routine:
      {0: forge, 1: tavern, 2: square, 3: forge, 4: tavern, 5: square,
       6: forge, 7: tavern, 8: square, 9: forge, 10: tavern, 11: square,
       12: forge, 13: tavern, 14: square, 15: forge, 16: tavern, 17: square,
       18: forge, 19: tavern, 20: square, 21: forge, 22: tavern, 23: square}
    beliefs:
      - {about: pip, claim: home.village}
      - {about: pip, claim: whereabouts.chapel, say: "In bed! Well, up the yew. It's like a bed."}
      - {about: smith, claim: not whereabouts.chapel}
    sources: {pip.source: widow}
    gossip:
      tells:
        - "{listener}! {listener}! Guess what! {news}!"
        - "I ran all the way, {listener}! {news}!"
        - "I'm not supposed to say, {listener}, but {news}!"
      reacts:
        - "Cor!"
        - "Wait till I tell everyone!"
        - "Ummm!"
      source: "{source} did! I was right there being told!"
      nothing: "Nothing's happened for ages and ages, nearly an hour!"
      noted: "Cor, {news}? I'm telling!"
      caught: "Liar, liar! {news}, so there!"
      cold: "{source} told me about you and I'm not to end up like it!"
      warm: "{source} says you're all right!"
      sulks: "Not talking! Say sorry!"
      forgives: "All right! I'd forgot anyway!"
      welcome: "That's all right!"
      fares: "I've got a wobbly tooth, look!"
      suggests: "Ask me about {subject}! Go on!"
      refers: "{source} knows that one!"
      corrects: "I'm {subject}!"
      checks: "What? D'you mean, {subject}?"
      repeats:
        - "I just said!"
        - "You weren't listening!"
      agreed: "Cor, thanks! Hurry up!"
      saw:
        - "{news}, and I saw, and it was dead good!"
        - "{news}! I was under something and I saw it all!"
      heard:
        - "{source} says {news}, honest!"
        - "Guess what! {news}! {source} said!"
    speech:
      tempo: headlong
      syntax: a child's; strings things together with "and"; exclaims
      vocabulary: [cor, guess what, crikey, honest]
      address: [mister-or-missus]
      props: [stick, conker, catapult, snail]
      reactions: {calm: stands on the other leg, pleased: hops, annoyed: sticks out his tongue, unsure: picks a scab}
    lines:
      greeting: ["Hello! I'm Pip and I'm nine and I've seen a dead badger!", "It's you! I've been telling everyone about you!"]
      farewell: [Bye! I'll follow you in a bit!, "Bye, then!"]
      friendly: ["Cor, thanks! Nobody's ever said that, they mostly say get down.", You're my fourth best grown-up!, "*hops* You can see my badger if you like!"]
      neutral: [Why?, I can do that too but with my eyes shut., "Guess what? No, I've forgot."]
      unknown: [Dunno! I'm nine!, "*picks a scab* They send me out of the room for that one.", "Auntie Tansy'll know, she knows everything, it's horrible."]
      unclear: [Is that foreign? Do some more!]
      warning: [Ummm! Say that again and I'm telling the guards!, "I'm not allowed that word, and one more and I'll get the guards!", I can scream ever so loud and the guards come. That's a warning!]
      guards: [GUAAAAARDS! This one! This one here!]
      decline: [I'm not to take things off people since the ferret.]
    hints:
      - Can I help you with something?
      - Who are you?
      - {say: Who told you that Hob took the clapper?, when: {quest: clapper.underway}}
      - {say: What did you see from the yew that night?, when: {quest: clapper.underway}}
      - Tell me about the badger.
    topics:
      himself:
        asks: [who are you, what is your name, how old are you, where are your parents, do you have family, what do you do,
          where is your mum, what will you be when you grow up, who looks after you, what is your job, what is your age,
          have you got a mother and father, what do you want to be one day, who takes care of you, shouldn't you be at home,
          do you work at the inn, where is your mother, whose little boy are you, who is your aunt, how big are you now,
          what is your job at the tavern, what will you be when you are grown, is your mum about]
        about: [pip]
        say: I'm Pip and I collect the pots for Auntie Tansy, and Mum's at sea being a cook, and I'm going to be a robber or a bishop!
      badger:
        asks: [dead badger, show me the badger, where is the badger, ferret, can I see the dead animal, what is behind the pump,
          what happened with the ferret, found anything good, what is this dead thing you found, have you seen any animals,
          show me your treasure, where is the carcass, what is that smell by the pump, do you have a pet,
          what is the best thing you have found, can I poke it, what died, is it smelly]
        say: It's behind the pump and it's gone all flat and it's dead good. The ferret I'm not to talk about.
      source:
        asks: [who told you that Hob took the clapper, who told you about the bell, where did you hear about Hob,
          who said the smith stole it, who stole the clapper, what happened to the bell, did you tell Tansy about Hob, who says Hob did it,
          where did you hear the smith was the thief, did you see Hob that night, how did you overhear the widow,
          who told you the blacksmith nicked it, where did you pick up the tale about the smith, Tansy says the story came from you,
          who did you overhear, how do you know Hob is the thief, who was talking about the theft, who robbed the church]
        about: [widow, clapper]
        note: Pip had the story about Hob from Widow Larch. He also let slip that he was up the churchyard yew that night.
        say: Widow Larch said it was Hob, and I was under her table so it counts as told! Only it's funny, 'cause I never saw Hob that night, and I was up the yew. Oops.
      saw:
        asks: [what did you see that night, what did you see from the yew, why were you up the tree, who did you see at the chapel,
          how did you tear your breeches, where were you that night, did you see the thief, yew, did you see a ghost,
          what did the ghost look like, what were you doing in the yew, who came out of the chapel, what was the ghost pushing,
          how did you rip your trousers, were you out on the night of the robbery, did you spot anyone near the church,
          what were you doing in the churchyard after dark, why are your clothes torn, did you witness anything, I hear you climbed a tree,
          did you notice anything strange at midnight, describe the figure you saw, what did you see up there,
          did you spot anything odd the night the bell was robbed, what happened while you were up the tree,
          were you hiding in the graveyard, who was creeping about]
        about: [miller, clapper]
        note: From the yew, Pip saw a stout figure, white all over, wheel a barrow away from the chapel at midnight. It sneezed.
        say: Don't tell Auntie! I was after owls, and a ghost came out the chapel, a fat one, white all over, with a wheelbarrow! And it sneezed and a cloud came off it!
      ghost:
        asks: [who was the ghost, who was it, did you see its face, which way did it go, was it the miller, did you recognise it,
          where did it go, which direction did the figure take, could it have been a man, did it say anything]
        when: {heard: pip.saw}
        about: [miller]
        say: I never saw its face, it was too white! It went off down Mill Lane, and it said "oof"!
      gossip:
        asks: [heard any gossip, what's the news, what is going on around here, know any secrets, heard any good secrets under the tables,
          what have the grown-ups been saying, what have you overheard]
        say:
          - There's wolves at the forge and a goat on a roof and somebody's nicked the bell's tongue! It's the best week ever!
          - If you put your ear on the crypt door it says your name! It said mine and what I did!
          - Auntie Tansy does her hair when Hob comes in, and he comes in when she's done her hair!

  widow:
    name: Widow Larch
    role: the widow
    aliases: [old woman, mrs larch]
    pronoun: she
    room: green
    doing: is not one to talk
    description: Upright, black-bonneted, and armed with an ear trumpet that she has never been seen to need.
    health: 25
    kin: {miller: nephew}
    routine:
      {0: square, 1: green, 2: parlour, 3: square, 4: tavern, 5: chapel, 6: square, 7: green,
       8: green, 9: square, 10: forge, 11: chapel, 12: square, 13: tavern, 14: market, 15: square,
       16: forge, 17: chapel, 18: square, 19: tavern, 20: green, 21: square, 22: forge, 23: chapel}
    beliefs:
      - {about: widow, claim: home.village}
      - {about: widow, claim: whereabouts.home}
      - {about: smith, claim: whereabouts.chapel, told_by: [miller]}
      - {about: lord, claim: character.miser, spreads: true}
      - {about: guard, claim: character.smitten, told_by: [cook], spreads: true}
    sources: {widow.source: miller}
    gossip:
      tells:
        - "I'm not one to talk, {listener}, but {news}."
        - "I say nothing, {listener}. Only that {news}."
        - "You'll have heard that {news}, {listener}. No? Ah."
      reacts:
        - "I can't say I'm surprised."
        - "I had wondered how long it would be."
        - "Into the trumpet, dear. All of it."
      saw: "{news}. I happened to be looking, for some time."
      heard: "I'm not one to talk, but {source} is, and says that {news}."
      source: "I never name names. {source}."
      nothing: "Nothing at all. Somebody is being very careful."
      noted: "{news}. Well. It shall go no further than I do."
      caught: "I think not, young person. {news}. I shall be mentioning this."
      cold: "I have had an account of you from {source}. I said I wasn't surprised."
      warm: "{source} speaks well of you. I am looking into it."
      sulks: "I am deaf until I hear an apology."
      forgives: "I forgive. Forgetting is not in my gift."
      welcome: "So I should think."
      fares: "A martyr to my legs, young person, and never off them."
      suggests: "I could say something about {subject}. If pressed."
      refers: "Ask {source}. I would only be repeating it."
      corrects: "{subject}, to you."
      checks: "Into the trumpet. Do you mean, {subject}?"
      repeats:
        - "I never repeat myself."
        - "And they call me deaf."
      agreed: "I never asked you. Be quick about it."
    speech:
      tempo: measured and relishing
      syntax: denies that she gossips, then does; ends on a pointed understatement
      vocabulary: ["I'm not one to talk", far be it from me, mark my words, hark at me]
      address: [young person]
      props: [ear trumpet, bonnet, knitting, shawl]
      reactions: {calm: straightens her bonnet, pleased: purses her lips, annoyed: lowers her ear trumpet, unsure: pretends to be deaf}
    lines:
      greeting: ["So you're the one. I'd pictured you taller, from what I've been saying.", "Good day, young person. You've been busy, I hear."]
      farewell: [Off you go. I shall know where., Good day. I shan't say a word.]
      friendly: [Manners. I wonder what you're after., "*purses her lips* My late husband used to say that sort of thing. Early on.", "Very prettily said. I shall tell people you're sly."]
      neutral: [I say nothing. I merely raise my eyebrows., Some people would find that interesting., "*aims the ear trumpet* Go on. I'm not listening."]
      unknown: ["If I haven't heard it, young person, it hasn't the strength to travel.", I'm deaf on that subject., I couldn't say. Give me until teatime.]
      unclear: ["Into the trumpet, please, and in words."]
      warning: ["*lowers the trumpet* I shall repeat that to everyone, and the next to the guards.", "Once more, young person, and it is the guards.", I have had people taken up by the guards for less. Try me.]
      guards: [Guards! And I shall want to watch.]
      decline: [I don't know where it's been. Which is unusual.]
    hints:
      - Is there anything I can do for you?
      - Heard any gossip?
      - {say: Who told you that Hob took the clapper?, when: {quest: clapper.underway}}
      - Tell me about your husband.
      - Tell me about your nephew.
    topics:
      herself:
        asks: [who are you, what is your name, tell me about yourself, what do you do, what is the ear trumpet for,
          why do you carry that trumpet, are you deaf, how do you pass your days, what is that horn you hold to your ear,
          are you hard of hearing, what should I call you, why are you always walking about, how do you spend your time,
          what is that contraption]
        about: [widow]
        say: Mrs Larch. I keep myself to myself, and it takes me all over the village.
      husband:
        asks: [tell me about your husband, who was John Larch, how did your husband die, were you married, do you have family,
          how long have you been a widow, when did John die, do you visit his grave, what do you do on Sundays, do you miss your husband,
          why do you wear black, who are you in mourning for, what became of Mr Larch, when did you lose your spouse,
          what was your late husband like, whose grave do you visit, have you been alone for long, how did he die, did someone die,
          where is the mister, is there a Mr Larch, were you long married]
        say: John passed nine years ago, in the middle of something I was telling him. I go up on Sundays and carry on from there.
      source:
        asks: [who told you that Hob took the clapper, who told you about the bell, where did you hear about Hob,
          who said the smith stole it, who stole the clapper, what happened to the bell, where did the rumour about Hob come from,
          who gave you the story, when did Jory tell you, who first blamed the smith, how do you know it was Hob,
          Pip says you told him about Hob, the boy overheard you blaming the smith, who put it in your head that the blacksmith did it,
          who is your informant about the theft, name the person who accused Hob, who brought you the news of the robbery,
          what time were you told, when did he tell you]
        about: [miller, clapper]
        note: Widow Larch had the story about Hob from Jory Bunt, the miller, at six in the morning, before anyone knew that the clapper was gone.
        say: I'm not one to name names. My nephew Jory, at the mill. He came round at six that morning to say Hob had done it. The priest didn't miss the thing till seven, but I say nothing.
      nephew:
        asks: [miller, Jory Bunt, tell me about your nephew, is the miller honest, does Jory lie, what is Jory like,
          can your nephew be trusted, when does Jory get up, does the miller dislike the bell, how are you related to the miller,
          your opinion of the miller, is the man at the mill a relative, would Jory make up a story, is he an early riser, do you trust him,
          has your sister's boy a grudge against the bell, what kind of man is Bunt, is he truthful, is he the reliable sort,
          is he given to fibbing, why would he be up so early]
        about: [miller]
        say: Jory is my sister's boy, and I won't hear a word against him that I haven't said myself. Never up before ten. He has always taken that bell very personally.
      eyewitness:
        asks: [did you see it yourself, where were you that night, do you believe it was Hob, did you witness the theft,
          did you see Hob take it, what were you doing that night, whose word do you have, did you see the smith with your own eyes,
          have you any proof, were you there when it happened, have you an alibi, is that only hearsay, were you awake at midnight,
          are you certain it is true, did you watch it happen, so you never saw it, could you swear to it]
        about: [miller]
        say: I was in bed, young person; even I must sleep. I have only Jory's word. You might ask him how he came by it. The mill is southeast, then east.
      gossip:
        asks: [heard any gossip, what's the news, any rumours, know any secrets, a lady so well informed must know some scandal,
          what have you heard through that trumpet, tell me something I shouldn't know, who has been misbehaving]
        say:
          - I never gossip. But Lord Crake has a paper in his vault that he would rather I didn't call a charter.
          - Dunnock, who guards the vault, has new boots. On his wages. I say nothing.
          - Tansy Quill has been taking her ladles to be mended. They are wooden.

  pedlar:
    name: Fenn Tolliver
    role: the pedlar
    aliases: [peddler, tinker]
    pronoun: he
    room: tavern
    doing: is showing someone the inside of his coat
    description: A thin man in a fat coat. He clinks when he breathes.
    routine: {0: tavern, 3: square, 4: forge, 5: market, 6: square, 7: tavern, 9: square, 10: chapel, 11: forge, 12: tavern, 13: mill, 15: square, 16: forge, 17: market, 18: tavern, 20: forge, 21: square, 22: tavern}
    shop: {sells: [hat, relic, apple]}
    beliefs:
      - {about: pedlar, claim: trade.merchant}
      - {about: pedlar, claim: home.city}
      - {about: pedlar, claim: whereabouts.tavern}
      - {about: smith, claim: whereabouts.tavern}
    gossip:
      tells:
        - "Fresh in today, {listener}, and free to you: {news}!"
        - "Have I got news, {listener}? I have. {news}!"
      saw: "{news}! Did I see it? With these eyes, squire."
      heard: "{news}, squire. One previous owner, {source}."
      source: "My supplier? {source}."
      nothing: "Sold out of news, friend. Hats, I've got."
      noted: "{news}? I'll take it, squire, and no questions asked."
      caught: "Squire, I sell fakes, I know one. {news}."
      cold: "Cash only for you, friend. {source} has had a word."
      warm: "Do you come recommended? You do, by {source}!"
      sulks: "Shop's shut, squire, till I hear a sorry."
      forgives: "Forgotten! Do I bear grudges? No room in the coat."
      welcome: "All part of the service!"
      fares: "Am I well? I'm practically new!"
      suggests: "Can I interest you in {subject}?"
      refers: "{source} stocks that, squire."
      corrects: "It's {subject}, in this county."
      checks: "Are you asking, squire, {subject}?"
      repeats: "Second one's free, squire."
      reacts:
        - "I can get a drink for that in Saltby."
        - "Genuine? I'll take it."
        - "Lovely piece. Hardly used."
    speech:
      tempo: rapid patter
      syntax: a street seller's; rhetorical questions that he answers himself
      vocabulary: [tell you what, would I lie, roll up, cross my heart]
      address: [squire, friend]
      props: [trinket, pack, tin whistle, bootlace]
      reactions: {calm: pats his coat, pleased: winks, annoyed: buttons his coat, unsure: offers something else}
    lines:
      greeting: ["Fenn Tolliver, squire! Do I have what you need? No. Do I have something? Always!", "There's a face that wants a hat!"]
      farewell: ["You never saw me, friend, but tell everyone!", Going? At these prices?]
      friendly: ["*winks* Do I like you? I do. Does it affect the price? It does not.", "A gent, or as it may be a lady!", "Tell you what, that's the nicest thing I've had for nothing."]
      neutral: ["Is that a fact? I've got some of those, slightly used.", "Couldn't agree more, squire, whatever it was.", And would a hat help? It would.]
      unknown: [Do I know? I don't. Could I get it by Thursday? Possibly., "Fresh out of that, friend.", "Not my line, squire. Hats, now."]
      unclear: ["Lovely, squire. What is it?"]
      warning: ["*buttons his coat* Do I like the guards? No. Will I call them? Once more and see.", "Easy, friend. Another of those and it's guards.", "That's one on the house, squire. The next comes with guards."]
      guards: ["Never thought I'd say it. GUARDS!"]
      decline: ["Free? What's wrong with it? Try \"sell\", squire."]
    hints: [What are you selling?, Is that relic genuine?, Where do you come from?, Has anyone tried to sell you a bell clapper?]
    topics:
      himself:
        asks: [who are you, what is your name, where do you come from, what is your trade, do you have family, where are you from,
          where have you travelled, what do you carry, where is home for you, are you from these parts, what brings you to the village,
          have you been on the road long, which towns do you visit, how long have you been a pedlar, where will you go next,
          you are not local are you]
        about: [pedlar]
        say: Fenn Tolliver, of Highmarket, Saltby and other places I can't go back to. I carry goods one way and news the other, and which weighs less? Ask my back.
      wares:
        asks: [what are you selling, what is in your coat, show me your goods, what are your prices, hat, do you have any work,
          let me see your stock, what have you got for sale, can I buy something, how much is the hat, do you sell apples, got any headgear,
          open your coat, what is all that clinking, any bargains, have you anything to eat, I need a helmet, what merchandise do you have,
          any fruit for sale, what trinkets have you got, what is under the coat, do you have anything for my head, how much for an apple,
          sell me something]
        say: A hat that's nearly a helmet, apples that are nearly mine, and St Audrey's own finger! Type "list", squire, and be amazed.
      haggling:
        asks: [that is too dear, can you do it cheaper, too expensive, can I get a discount, will you haggle, lower your price]
        say: Cheaper? Squire, at these prices I'm robbing myself, and I'm a professional.
      relic:
        asks: [is the relic genuine, saint's finger, is that really her finger, what does the relic do, is the finger real,
          is the relic a fake, how many fingers have you sold, is that St Audrey's finger, is that a real saint's bone,
          that looks like a chicken bone, is the holy finger authentic, where did you get the relic, are you selling fakes,
          will the bone protect me, is it real, can you prove it is hers, how many fingers did the saint have,
          has anyone complained about it, does it work]
        about: [relic]
        say: Is it genuine? Squire, I've sold fourteen, and never had one back.
      scrap:
        asks: [has anyone tried to sell you a clapper, do you buy scrap iron, who stole the clapper, what happened to the bell,
          did you take the clapper, where were you that night, were you with Hob that night, who asked you about scrap iron,
          can you vouch for Hob, who won at dominoes, has anyone offered you iron, what is your alibi, can you give the smith an alibi,
          was the blacksmith with you on the night of the theft, has anybody tried to fence stolen metal,
          did someone ask what old iron is worth, what were you doing when the chapel was robbed, do you deal in stolen goods,
          I hear you play dominoes, do you know anything about the robbery, who were you playing with, did anyone floury speak to you,
          who was asking about the price of iron]
        about: [clapper]
        note: The pedlar played dominoes with Hob in the tavern all through the night of the theft. Someone floury asked him the price of scrap.
        say: Me? Dominoes with Hob in the tavern, dusk till dawn, and did he say a word? "Knock." Mind, a party did ask me next day what scrap iron fetches. Shook his hand, and I was white to the elbow.

items:
  hat: {name: a boiled leather hat, aliases: [helmet], description: It turns a blow and most heads., slot: head, health: 3, value: 9}
  relic: {name: a saint's finger, aliases: [relic], description: St Audrey appears to have been part chicken., value: 3}
  marble: {name: Pip's second-best marble, description: "Green, with a twist. It has been through Pip twice.", value: 6}
  charter:
    name: the Charter of Mutterby
    description: One sheet of vellum, with a seal like a jam tart. You could read it.
    text: >-
      The tax shall be one penny in ten FOR EVER, and any Crake who raises it shall pay it back and
      be ducked. Signed freely, Hugo Crake. Please get off my foot.
    bound: true

quests:
  letters:
    name: Pip's Letters
    giver: pip
    asks: [reading, can you read, what do you want me to read, do you know your letters, shall I read something for you,
      which signs should I read, do you go to school, can you spell, do you need something read out, did nobody teach you to read,
      want me to tell you what the signs say, are you learning to write, what writing do you want to know about]
    offer: >-
      Can you read? I can't, and people keep writing things where I can't overhear them! Read the
      signpost in the square and the slate in the tavern and the headstones past the chapel, and tell me!
    stages:
      read:
        task: Read the signpost (square), the slate (tavern) and the headstones (west of the chapel).
        until: {did: [read signpost, read slate, read headstones]}
        remind: The signpost and the slate and the headstones! All three! With your eyes!
    finish: Thirty-one, the miller owes? And that's what's on Nan Garrow? Cor! Reading's just gossip that keeps! Here, have my second-best marble.
    reward: {give: marble, xp: 25, count: {reputation: 1}, news: "{player} read {pip:object} everything in the village"}
    after: I'm learning my letters now! I've done B, it's a bottom sideways.

  charter:
    name: The Small Print
    giver: widow
    asks: [charter, can anything be done about the taxes, how do I get into the vault, vault, where is the charter kept,
      is there a way to stop the taxes, what does the charter say, what should I do with the charter, could I help get hold of that paper,
      how do we make the lord lower the tax, what is this document in the strongroom, can Crake be stopped, I could steal it for you,
      is there a way to fight these levies, what is the lord hiding]
    offer: >-
      I'm not one to incite. But there is a charter that forbids these taxes, and Lord Crake keeps it
      in his vault, behind a watchman, a key and a word. If some person were to put it in his hand,
      he could hardly say it was lost.
    stages:
      enter:
        task: Get past Sergeant Wick, into the keep.
        until: {did: visit bailey}
        remind: One begins, I believe, with the gate. South of the square.
      steal:
        task: Get the charter from the vault under the great hall. Dunnock wants coins, Corporal Nib has the key, and Averil Sallow knows the word.
        until: {did: get charter}
        remind: Dunnock has debts, Corporal Nib is in love, and Averil Sallow has lost a ledger. I merely mention it.
      serve:
        task: Give the charter to Lord Crake, upstairs from the great hall.
        until: {did: give charter lord}
        remind: Into his own hand, young person. And notice his face for me.
        thanks: >-
          *reads it, and turns the colour of his foot* Where did you... It was under a sheet! "Pay it
          back"? "DUCKED"? Oh, very well. A penny in ten. Go and tell that Larch woman; I know it was her.
    finish: What colour did he go? Slowly, I want to get it right. There. You shall have John's burial money, he'll never know, and I shall speak well of you. It will feel very odd.
    reward: {coins: 40, xp: 150, count: {reputation: 2}, news: "{player} made Lord Crake give the taxes back"}
    after: The ducking is on Saturday. I have had the moorhen moved.
