format: 1

questions:
  charm:
    ask: Has the speaker charmed the listener?
    like: charm
    over: conversation
    options:
      KEEP: ordinary talk, orders, bare politeness, boasts or demands
      GIVE_ITEM: a sincere or witty compliment, or real warmth towards her

npcs:
  barmaid:
    name: Tansy Quill
    role: the barmaid
    aliases: [bartender, barkeep, innkeeper, landlady]
    pronoun: she
    room: tavern
    doing: is polishing a mug and following three conversations
    description: >-
      Quick, freckled, and able to carry six mugs and a scandal without spilling either. A small
      silver keepsake hangs at her throat on a green ribbon.
    kin: {pip: nephew}
    beliefs:
      - {about: barmaid, claim: home.village}
      - {about: barmaid, claim: whereabouts.tavern}
      - {about: smith, claim: whereabouts.tavern, say: "Hob was right here, love, at the dominoes, all night long."}
      - {about: pedlar, claim: whereabouts.tavern}
      - {about: smith, claim: trade.smith}
      - {about: priest, claim: trade.priest}
      - {about: gatekeeper, claim: trade.soldier}
    sources: {barmaid.bell: pip, lore.charter_tale: widow, lore.charter_place: cook}
    gossip:
      tells:
        - "Ooh, {listener}, come here, you'll never guess: {news}!"
        - "Now this goes no further, {listener}, but {news}!"
        - "{listener}, my duck, have you heard? {news}!"
      reacts:
        - "Never! Say it again, slower."
        - "Ooh, I knew it, I didn't, but I knew it!"
        - "Well, that's my afternoon sorted."
      saw:
        - "{news}, love, right in front of me, I nearly dropped a mug!"
        - "Well, {news}, and I was stood just here!"
      heard:
        - "Well! {source} tells me that {news}, what do you think of that?"
        - "Between us, love, {news}, and that's from {source}."
      nothing:
        - "You've had all I've got, love, go and do something and I'll tell you about it."
        - "Not a sausage since you last asked, my duck, it's like a drought."
      noted:
        - "Ooh, {news}? That's going straight in the pot, love."
        - "{news}! Well, I shan't tell a soul who doesn't come in."
      caught: "Ooh, you fibber! {news}, and I should know, shouldn't I?"
      cold:
        - "I've heard about you from {source}, love, so you can drink standing up."
        - "Oh, it's you. {source} told me, and I've told everyone."
      warm: "{source} has been singing your praises, love, and I've added a verse!"
      sulks: "I'm not speaking to you till you say sorry, and you've no idea what that costs me."
      forgives: "Oh, go on, then, love, I never could keep it up."
      welcome:
        - "Any time, my duck!"
        - "Don't mention it, love, I'll do that."
      fares:
        - "Run off my feet, love, there's been two engagements and a goat."
        - "All the better for a new face, my duck, I'd worn the others out."
      suggests:
        - "Ooh, ask me about {subject}, go on."
        - "Now, you've not asked me about {subject}, have you?"
      refers: "You want {source} for that, love, and then come and tell me."
      corrects: "It's {subject}, love, it's over the door."
      checks: "You've lost me, love, do you mean, {subject}?"
      repeats:
        - "Like I said, love!"
        - "I never mind saying a thing twice."
      agreed:
        - "You're a duck, I knew you would!"
        - "Lovely, off you pop!"
      source:
        - "I had it from {source}, love, still warm."
        - "{source}, my duck, but you didn't hear that from me."
    speech:
      tempo: quick and breathless
      syntax: long run-on sentences with asides, often ending in a tag question
      vocabulary: [ooh, between us, mind you, bless, come closer]
      address: [love, my duck]
      props: [mug, tray, dishcloth, jug]
      reactions: {calm: flicks a crumb off the bar, pleased: laughs and leans on the bar, annoyed: polishes a mug very hard, unsure: is astonished not to know}
    shop: {sells: [ale, pie], buys: false}
    lines:
      greeting:
        - Ooh, you'll be {player}, off the carrier's cart! I'm Tansy. What'll it be, love, ale or news?
        - "*slides a stool out with her foot* There you are, my duck, we were just talking about you."
        - Hello again, love! Sit where I can hear you.
      farewell: ["Mind the step, love, and come back with something worth repeating!", "Off already? We'll only talk about you, you know.", "Bye, my duck!"]
      friendly:
        - "*laughs* Ooh, get on with you! No, don't, say a bit more first."
        - Well, aren't you a change from the regulars?
        - Bless you, love, that's going straight round the village, that is.
        - "*leans on the bar* I said you had a nice face, didn't I? I said it to everyone."
        - That's the first thing I've heard all day that I shan't need to improve.
        - You can come again, my duck, and I don't say that to people who pay.
      neutral:
        - Is that right, love? I'll put it with the others.
        - "*polishes a mug* Mm, go on, I'm listening, I'm always listening."
        - Well, it takes all sorts, doesn't it, and most of them drink here.
        - I never! Well, I did, but not lately.
        - You say that now, my duck, but wait till you've had the pie.
        - Mind you, that's what the miller said, and look at him.
      unknown:
        - Do you know, I haven't heard? Me! I feel quite faint.
        - Ooh, no idea, love, but if you find out I want it first.
        - That's not come over my bar, my duck, so I doubt it's happened.
        - "*stops polishing* Now that I don't know, and it's going to keep me up."
        - You've got me there, haven't you? Ask me about people, I'm better on people.
        - Couldn't tell you, love, and I've told people all sorts.
      unclear: ["Say again, love? I had both ears on other tables.", "I didn't get a word of that, my duck, and you've not even been drinking."]
      warning:
        - "*puts the mug down* Not in my house, love. Once more and I shout for the guards."
        - I've had better than you carried out for less, so one more and it's the guards, all right?
        - Everyone heard that, you know, and if there's another the guards will too.
        - That's your one, my duck, and the second comes with guards.
        - "*stops smiling* Wash your mouth, or the guards will do it at the pump."
        - Ooh, no. No, we don't. Try that again and see how fast the guards come.
      guards: ["Right, that's it. GUARDS! And somebody hold my mug!", "GUARDS! This one, by the bar, with the mouth!"]
      accept: ["Ooh, ta, love!"]
      decline: ["That's sweet, love, but wherever would I put it?", "You hang on to that, my duck."]
    hints:
      - {say: "Can I help with anything?", when: {quest: errand.new}}
      - {say: "May I have your keepsake?", when: {not: {has: keepsake}}}
      - {say: "Your smile is the warmest thing in this village, Tansy.", when: {quest: errand.done, not: {has: keepsake}}}
      - Heard any gossip?
      - What's good to eat?
      - How do I get into the keep?
      - Tell me about Hob.
      - Do you have family here?
      - What do you think of Lord Crake?
    rules:
      charmed:
        requires: {quest: errand.done, answer: {charm: GIVE_ITEM}}
        deeds: [give honey barmaid]
        do: {give: keepsake, xp: 20, news: "{player} made {barmaid:object} blush"}
        say: >-
          *goes pink, and for a whole second says nothing* Oh, you. All day I listen, and nobody
          ever says a thing like that to me. Here, have Gran's keepsake, and wear it, mind, it
          keeps the life in you.
    topics:
      keepsake:
        asks: &keepsake [can I have your keepsake, give me the keepsake, will you give me your necklace, I want that charm,
          do you have a gift for me, may I have the pendant, would you part with that trinket, I should like that locket of yours,
          can I buy your amulet, let me have the silver ear, how do I earn the necklace, could I borrow your lucky charm,
          what do you want for the pendant, hand over the jewellery, can I have it]
        when: {not: {quest: errand.done}}
        requires: {quest: errand.done}
        offers: errand
        about: [keepsake]
        say: We'll see, love.
        refuse:
          - Gran's keepsake, to someone who's never done me a hand's turn? Run my errand first, love. There's a crock of honey in the orchard, east and east again.
          - Errand first, my duck. Honey, orchard, east and east again, and then we'll see how nicely you can talk.
      keepsake_unearned:
        asks: *keepsake
        when: {quest: errand.done, not: {heard: barmaid.charmed}}
        about: [keepsake]
        say:
          - Asking won't do it, love. Gran said it goes to someone who can charm me, so let's hear a kind word, and mean it.
          - You fetch honey beautifully, my duck, but can you talk it? Charm me.
      keepsake_given:
        asks: *keepsake
        when: {heard: barmaid.charmed}
        about: [keepsake]
        say: You've had it already, love, and I only had the one gran who'd part with anything.
      herself:
        asks: [who are you, what is your name, tell me about yourself, what do you do here, what is your trade, who is serving me,
          are you the landlady, what do the regulars call you]
        about: [barmaid]
        say: Tansy Quill, love, fourth Quill behind this bar, and I pour the ale and keep the news moving so it doesn't go off.
      silver:
        asks: [what is the keepsake made of, what is it made of, what does the keepsake do, why is it shaped like an ear, nice necklace,
          what is that round your neck, is it magic, is the keepsake silver, what is the pendant for, what good is the charm,
          does the necklace protect you, what happens if I wear the keepsake, what is on the green ribbon, is the keepsake enchanted,
          what is that trinket at your throat, that is a curious piece of jewellery, what powers does the amulet have,
          what stats does the locket give, why do you wear a little ear, what metal is your pendant, does the charm do anything,
          what is hanging from that ribbon, is it lucky, how would wearing it help me, what does it do]
        about: [keepsake]
        note: Tansy's keepsake is a silver ear. It gives its wearer more health, and keeps whispers out.
        say: It's a little silver ear, love, and it does the listening for you, so nothing nasty gets in, and you can take ever so much more of a knock with it on.
      gran:
        asks: [who gave you the keepsake, where did it come from, tell me about your grandmother, Aldith Quill, how old is it, who made it,
          where did you get the keepsake, is the necklace an heirloom, whose was the pendant before, who was your gran,
          what was your grandmother like, what is the history of the keepsake, did the keepsake come from the shrine,
          how did you come by that trinket, has the locket been in the family long, who wore the amulet before you,
          was the pendant handed down, who left it to you, what was your granny's name, what are the origins of the charm,
          was the necklace a present, where did you get it, who was Aldith]
        about: [keepsake]
        say: It was Gran's, Aldith Quill, and her gran's before, who had it off St Audrey's own shrine, and Gran knew things about people that they hadn't done yet.
      family:
        asks: [do you have family, do you have children, any brothers or sisters, who is the boy, tell me about Pip, where is Pip,
          is Pip your son, who is your nephew, where is your sister, any relatives, where can I find Pip, who looks after the boy,
          is the little lad yours, whose is the child running about, have you any kin, who is the urchin that collects the mugs,
          are you bringing up that boy alone, where is the boy's mother, any little ones of your own, where has your nephew got to]
        about: [pip]
        say: There's just me and my sister's boy Pip, love, while she's at sea, and he's in and out of here, the square and the forge all day, so stand still and he'll hit you.
      sweetheart:
        asks: [are you married, are you single, do you have a sweetheart, is there anyone special, do you have a husband,
          are you courting anyone, is there someone you fancy, what kind of man do you like, why did you never marry, are you in love,
          would you go out with me, have you got a boyfriend, is there a man in your life, are you spoken for, are you seeing anybody,
          has anyone won your heart, do you have a lover, what is your type, any suitors, will you marry me, who do you have your eye on,
          are you free after work tonight, do you love Hob, sounds like you fancy him, are you sweet on the smith, is there a lucky man,
          anyone walking you home]
        say: Married, me? I know too much about all of them, love. Mind you, I do like a quiet man, with no eyebrows, say, just as an example.
      menu:
        asks: [what is good to eat, what is good here, what do you recommend,
          what do you sell, I'll have an ale, a drink please, how much is a beer, I am hungry,
          what are your prices, give me a pint, eel pie, do you have mead or wine, what food do you serve, how much is the pie,
          what does an ale cost, what have you got to drink, is there any mead, I am thirsty, what is on the menu,
          when will the mead be ready, I am starving, I could eat a horse, my throat is parched, pour me something, what is for supper,
          bring me a tankard, anything to fill my belly, what is on tap, what does a meal cost, I would like to order, got any grub,
          a flagon of your best, what refreshment can you offer, something to eat please, does the food heal me, what have you that is hot,
          what can I get for four coins, I will have whatever is cheapest, can I get a beer, where can I get a drink, can I have an ale]
        about: [pie]
        say: Ale's two and eel pie's four, love, and both put the life back in you, so just "buy ale" or "buy pie". The mead's not ready till spring.
      lodging:
        asks: [do you have a room, can I stay the night, where can I sleep, I need a bed, can I rent a room, do you have beds,
          can I lodge here, where can I rest, is there anywhere to spend the night, I am tired, I need a place to lay my head,
          any vacancies upstairs, do you take overnight guests, I am exhausted and want a pillow, how much for a night's board,
          have you accommodation for a traveller, where can I crash, is there a spare mattress, can I take a nap here, do you let chambers,
          I am weary from the road, could I bed down by the fire, I need shelter until morning]
        say: No beds, my duck, people would only talk in their sleep and I'd never get to mine, but you can "rest" anywhere and welcome.
      tavern:
        asks: [tell me about the tavern, why is it called the Wagging Tongue, who owns this place, how long have you worked here,
          how is business, the stool in the cellar, how did the tavern get its name, what was the inn called before, is this your pub,
          how long has your family run the tavern, what is this tavern called, what is the stool for, what a cosy inn,
          what an odd name for a pub, who founded this establishment, are you the proprietor, what is the history of this alehouse,
          has the inn always had this name, did you inherit the business, what does the sign outside mean,
          why is there a seat in the cellar, how many generations have run this house, is this place yours]
        say: The Wagging Tongue, love, mine and three Quills' before me, and it was The Plough until people got to know us. The stool downstairs is for checking barrels.
      debts:
        asks: [slate, who owes you money, what does the miller owe, can I have credit, who is in debt to you, can I run a tab,
          how much does Jory owe, does the miller pay his bill, what is written on the slate, has the miller come into money,
          what are the chalk marks behind the bar, who has the biggest tab, does anybody not pay up, can I pay you later,
          who is behind with their bill, what is that list of names and numbers, is anyone round here short of money, who drinks on tick,
          does Jory owe you anything, how much does he owe]
        about: [miller]
        say: Thirty-one, Jory Bunt owes, and he told me last week he'd be coming into something, and then he didn't, did he?
      bees:
        asks: [why do you need honey, what is the honey for, who keeps the bees, tell me about the orchard, what do you use honey for,
          whose bees are they, do you keep bees, are the hives yours, how do you make mead, why don't you visit the orchard,
          are those beehives in the orchard yours, what will you make with the honey, are you a beekeeper, who tends the hives,
          what do you want it for, is the honey for brewing, where does the honey come from, why not go to the hives yourself,
          whose is all the buzzing out the back]
        about: [honey]
        say: It's for the mead, love, and they're my own bees, only I've been asked not to go down so often, as they weren't getting any work done.
      bell:
        asks: [what happened to the bell, who stole the clapper, who took the bell's tongue, tell me about the theft, did Hob steal it,
          what do you know about the bell, why doesn't the bell ring, who is blamed for the theft, do you believe Hob is the thief,
          why is the bell silent, what about the stolen clapper, why would Hob take the clapper,
          what are they saying about Hob and the bell, I hear something was stolen from the church, why have I not heard the chapel chime,
          what is this about a robbery in the belfry, who do folk say is the culprit, what is the smith accused of, who is the suspect,
          is the blacksmith really a thief, did Hob do it, tell me about the crime, who robbed the chapel, do you believe he did it]
        when: {not: {quest: clapper.done}}
        about: [clapper, smith]
        note: Tansy has heard that Hob stole the bell's clapper for its iron. She had it from Pip.
        say: Well! Somebody's had the clapper out of it, and they're saying it was Hob, for the iron, and I don't believe it, I've told everyone I don't. I had it from our Pip, so ask him.
      source:
        asks: [who told you that Hob took the clapper, who told you about the bell, where did you hear about Hob,
          who said the smith stole it, who says it was Hob, who gave you the story about the clapper,
          where did the rumour about Hob come from, when did Pip tell you, who is your informant about the theft,
          who passed you the tale about the smith, how did you learn that Hob was blamed, from whom did you hear of the stolen clapper,
          who brought you that story, and you got that from who, who is spreading this about the blacksmith]
        about: [pip]
        note: Tansy has heard that Hob stole the bell's clapper for its iron. She had it from Pip.
        say: Our Pip, love, he came in with it at breakfast, all out of breath, so you'd best ask him who told him, he's never far from the square.
      that_night:
        asks: [where were you that night, who was in the tavern that night, was Hob here that night, did you take the clapper,
          where was Hob on the night of the theft, who was playing dominoes, does Hob have an alibi,
          what were you doing when the clapper was stolen, was the pedlar here that night, did Hob leave the tavern that night,
          what did you do on the evening of the crime, have you an alibi, was the smith drinking here when the church was robbed,
          can you vouch for the blacksmith, who stayed late the night it went missing, did you notice anything on the night of the robbery,
          give me your movements that evening, who was here at midnight, could Hob have slipped out, where was he that night,
          who closed up that night, how long did the dominoes go on]
        about: [smith]
        note: Tansy left Hob and the pedlar at dominoes on the night of the theft.
        say: Here, love, where else, and I left Hob and the pedlar at their dominoes and they were still at it when I came down. Oh! So he can't have, can he?
      solved:
        asks: [bell, who stole the clapper, it was the miller, the bell is ringing again]
        when: {quest: clapper.done}
        about: [miller]
        say: Jory Bunt! I always said so, didn't I? Well, I shall have always said so by tonight.
      hob:
        asks: [smith, tell me about Hob, what do you think of the blacksmith, do you like Hob, where can I get a sword,
          what is the smith like, is Hob a good man, does Hob talk much, who has a weapon for me, how do I get Hob's sword,
          your opinion of the man at the forge, do you know the big quiet fellow with the hammer, who could arm me,
          is the blacksmith friendly, I need a blade so who should I see, how do you get on with the smith, who makes weapons here,
          what kind of man is Garrow]
        about: [smith]
        say: Hob Garrow, north of the square, eleven words a day and a heart like a warm loaf, and he's got a sword for whoever sees to his wolves. Did he mention me?
      odo:
        asks: [priest, tell me about Father Odo, what do you think of the priest, I need healing, what is Father Odo like, who can heal me,
          where can I get my wounds seen to, does the priest charge, what is worrying the priest, does the priest approve of you,
          your opinion of the holy man, do you know the vicar, I am bleeding and need a doctor, is there a healer in the village,
          how do you get on with the parson, is the cleric all right, who can bandage me, does it cost anything to be healed,
          why does the priest look so anxious]
        about: [priest]
        say: Father Odo, west of the square, bless him, he'll heal you for nothing, and he's that worried about his bell he's been forgetting to disapprove of me.
      wick:
        asks: [gatekeeper, tell me about Sergeant Wick, how do I get into the keep, how do I get past the gate, what is the gate password,
          how do I persuade the gatekeeper, can the sergeant be bribed, where do I find the gate password,
          any trick for getting through the gate, how much does Wick want, what is Wick like, the sentry won't let me through,
          how do I get inside the castle, what is the secret to the gate guard, does the soldier at the gate take money,
          how do I talk my way past the sergeant, your opinion of the man on the gate, what do I say to be let in,
          has the gatekeeper a weakness, how do I get on his good side]
        about: [gatekeeper]
        note: Tansy says that the gate's password is on a notice, that Wick takes eight coins, and that he warms to anyone who runs down Lord Crake.
        say: Poor Wick! Well, the password's on the notice, or there's eight coins, but between us, love, just run Lord Crake down to him, twice, and then ask nicely, it's like scratching a pig.
      crake:
        asks: [lord, what do you think of Lord Crake, tell me about the lord, taxes, who rules here, what is Lord Crake like,
          why do people hate the lord, has he raised the taxes, what does Crake spend the money on, is the lord ill,
          who is in charge of the village, is the nobleman good to his people, your opinion of his lordship,
          what sort of ruler have you got, who governs these parts, is the master of the keep popular, how heavy are the taxes,
          who lives in the castle, where does all the tax money go, is the baron a tyrant, does the lord treat you fairly]
        about: [lord]
        say: Lord Crake? Doubled the taxes, halved the wages and bought a peacock, love, and he's got gout, so somebody's listening to our prayers. Widow Larch says there's a charter against it.
      gossip:
        asks: [heard any gossip, what's the news, any rumours, is anything odd going on, tell me something juicy,
          what is happening in the village, spill the tea, tell me who is doing what, what have you overheard today]
        say:
          - Well! The chapel bell's had its clapper stolen, there's wolves behind the forge, and the churchyard's started muttering, and that's only since market day.
          - They say Corporal Nib up at the keep has written ninety poems to the herbwife and not posted one, bless him.
          - Averil Sallow's lost her ledger to the robbers, love, and half the village has never slept so well.
          - Widow Larch says there's a charter in Lord Crake's vault that would halve the taxes, and she's not been wrong since her wedding.
          - The miller's been smiling, my duck. In the mornings. I'm only saying.
      recipe:
        asks: [what is in the pie, is the pie any good, who brews the ale, what is the ale like, ham, what goes into the pie,
          do you brew your own beer, can I have some of that ham, what kind of pie is it, what meat is in this, what is the filling,
          what am I eating, what are the ingredients of the pie, is the beer home made, where does your ale come from,
          is that joint hanging up for sale, what is under the crust, how do you make your pies, what is in it,
          do you brew it yourself or buy it in, is there really eel in this, how old is that ham]
        about: [pie]
        say: Eel, love, mostly, and the ale's my own, and the ham's not for eating, it's been here longer than I have and knows too much.
      age:
        asks: [how old are you, where are you from, were you born here, what is your age, where were you born, have you always lived here,
          what year were you born, are you a local, did you grow up in the village, how many summers have you seen,
          where is your birthplace, you look young to keep an inn, are you a native of Mutterby, when is your birthday]
        say: Born under that bench, love, at closing time, and the year's the one thing in Mutterby that's never got out.
      regulars:
        asks: [who drinks here, who is the man in the coat, who are your customers, who are your regulars, who comes to the tavern,
          who is that fellow who clinks, should I buy from the pedlar, what sort of crowd do you get, who are your patrons,
          who is the thin chap in the big coat, who usually sits in here, who is that jingling in the corner,
          does the whole village drink here, who is the shifty one selling things, do you get many customers]
        about: [pedlar]
        say: Everybody, sooner or later, love, and the one who clinks is Fenn the pedlar, so don't buy the finger.
      agreed:
        asks: [I'll do it, I will get it, consider it done, leave it to me, what do I get, what is the reward]
        when: {quest: errand.underway}
        say: You're a duck! There's five coins in it, and my good opinion, which gets about.
      next_job:
        asks: [do you have any more work, any other jobs, what should I do next, can I help with anything else, quest]
        when: {quest: [errand.done, rats.done]}
        say: I'm all done, love, but Father Odo's in a state about his bell, and Averil Sallow and Widow Larch both want something, they always do.
      how_to_charm:
        asks: [how do I charm you, what do you want me to say, what would you like to hear, what do you like]
        when: {not: {heard: barmaid.charmed}}
        say: I can't tell you, love, or it doesn't count! Something nice, about me, that you thought of yourself.

items:
  keepsake:
    name: a silver keepsake
    aliases: [ear, charm, necklace, pendant]
    description: A little silver ear on a green ribbon. Worn, it lets the worst of things go in one side and out the other.
    slot: charm
    health: 20
    bound: true
  honey:
    name: a crock of honey
    description: The label says TANSY, and underneath, I HAVE MEASURED IT.
    bound: true
  ale:
    name: a mug of ale
    aliases: [beer, drink]
    description: Brown, honest, and the source of most local history.
    heals: 6
    value: 2
  pie:
    name: an eel pie
    aliases: [food]
    description: One of the eels is looking out through the crust, so as not to miss anything.
    heals: 15
    value: 4

quests:
  errand:
    name: A Crock of Honey
    giver: barmaid
    asks: [honey, do you need anything fetched, I will run your errand, where is the honey, I brought your honey, what is the errand,
      where do I find the crock of honey, shall I fetch your honey, why can't you get the honey yourself, need anything carried,
      shall I pick something up for you, what do you want collected, where do I go for the crock, can I run a message for you,
      is there anything to bring in from the orchard, I hear you need something fetched]
    offer: >-
      Ooh, would you? There's a crock of honey waiting for me in the orchard, east through the yard
      and east again, and I can't leave the bar, somebody might say something.
    stages:
      fetch:
        task: Get the honey from the orchard (east, then east, from the tavern), and "give honey to Tansy".
        until: {did: give honey barmaid}
        remind:
          - The honey, love! It's in the orchard, east and east again, and then give it here, into my hand.
          - I can't put talk in the mead, my duck. Get the honey from the orchard and give it to me.
    finish: >-
      *holds the crock up to the light* And not a finger's been in it! Here's for your trouble,
      love. You know, a person who could charm me as well as they fetch might get this keepsake off me.
    reward: {coins: 5, xp: 30, count: {reputation: 1}, news: "{player} fetched {barmaid's} honey and never put a finger in it"}
    after: "That honey's in the mead already, love, and I've told everyone who fetched it."

  rats:
    name: Under the Floor
    giver: barmaid
    asks: [rats, cellar, is there something in your cellar, I killed the rats,
      do you have a rat problem, what is that noise in the cellar, how many rats must I kill, where are the rats,
      any vermin to clear]
    when: {heard: barmaid.charmed}
    offer: Well, there's the rats, love, down in the cellar, and it's not the ale they drink, it's that I can't hear the floorboards for the singing. Three should make the point.
    stages:
      clear:
        task: Kill three rats in the tavern cellar.
        until: {did: {kill rat: 3}}
        remind: Down the steps, my duck, three rats, and don't sit on my cushion.
    finish: I heard every blow, love, lovely and clear! Here's a pie and something for your purse.
    reward: {give: pie, coins: 6, xp: 20, count: {reputation: 1}, news: "{player} cleared the rats out of {barmaid's} cellar"}
    after: Quiet as a chapel down there now, love, I got a whole proposal through the boards last night.
