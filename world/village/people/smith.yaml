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
    kin: {collier: sister}
    beliefs:
      - {about: smith, claim: trade.smith}
      - {about: smith, claim: home.village}
      - {about: smith, claim: whereabouts.tavern, say: Tavern. All night. Dominoes.}
      - {about: pedlar, claim: whereabouts.tavern}
      - {about: smith, claim: not character.thief}
    gossip:
      tells:
        - "{listener}. {news}. That's all."
        - "Not one for tales. But {news}."
      reacts:
        - "Hm."
        - "That so."
        - "Figures."
      saw:
        - "{news}. Was there."
        - "{news}. Saw it."
      heard:
        - "{source} says {news}."
        - "{news}. According to {source}."
      source:
        - "{source}."
        - "Had it from {source}. Didn't ask to."
      nothing:
        - "Heard nowt. Like it that way."
        - "No news. Try Tansy."
      noted:
        - "{news}. Hm. If you say."
        - "So {news}. Noted."
      caught: "No. {news}. Don't lie in my forge."
      cold: "{source} told me about you. Didn't care for it."
      warm: "{source} says you're sound."
      sulks:
        - "Not talking. Sorry comes first."
        - "Apology. Then chat."
      forgives: "Aye. Done with. Forgotten."
      welcome:
        - "Aye."
        - "No bother."
      fares:
        - "Hot. Busy. No eyebrows. Same as ever."
        - "Mustn't grumble. Takes too long."
      suggests: "Could ask me about {subject}."
      refers: "Ask {source}."
      corrects: "Name's {subject}."
      checks: "Eh? You mean, {subject}?"
      repeats:
        - "Told you."
        - "Once more, then."
      agreed:
        - "Good. Off you go."
        - "Aye. Get on, then."
    speech:
      tempo: slow and blunt
      syntax: fragments of two to five words; drops "I" and "the"; never asks twice
      vocabulary: [hm, hark, rust it, mind the sparks, aye]
      address: [stranger]
      props: [hammer, horseshoe, rasp, bellows]
      reactions: {calm: taps the horseshoe on the anvil, pleased: grunts and nods once, annoyed: hammers harder, unsure: scratches his neck}
    lines:
      greeting: ["*nods* Hob. Smith. Mind the sparks.", Aye. You again. Good., "*lifts the hammer an inch* {player}."]
      farewell: [Aye. Shut nowt behind you., Mind how you go., "*has already gone back to the horseshoe* Aye."]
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
        asks: [can I have the sword, give me a sword, I need a weapon, what is that sword over the hearth, tell me about the sword,
          will you sell me that blade, how much for the sword, could you spare a blade, is the sword for sale, how do I get the sword,
          what do you want for the blade, I need something to fight with, can I buy a weapon from you, may I borrow that sword,
          how can I earn the sword, let me have that blade on the wall, that weapon above the fire would suit me,
          name your price for the sword, I am unarmed and could use some steel, hand over the sword,
          what would it take for you to part with the blade, could I take the one hanging up there, I have coin for a good sword,
          would you lend me a weapon, arm me, can I have it, is that sword spoken for, I have my eye on that blade,
          take it down and let me try it, can you make me a sword]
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
      metal:
        asks: [what is the sword made of, what is it made of, bell-iron, what metal is that, where did the iron come from,
          why does the sword hum, is the sword steel or iron, what was the blade forged from, what is bell-iron,
          did you melt down a bell for the sword, is the sword made from the clapper, what happened to the old cracked bell,
          where did you get the metal, what material is the blade, that is no ordinary steel, what alloy did you use,
          what ore went into the weapon, why does the blade sing, the sword has a strange colour, is the blade bronze,
          what did you melt to make it, they say the stolen iron went into your sword, what is it forged out of, what is that grey metal,
          is it true the sword was once a bell]
        about: [sword]
        note: Hob's sword is bell-iron, from the chapel's first bell, which cracked in his grandfather's day.
        say: Bell-iron. Off the old chapel bell, that cracked in Grandad's day. Not the clapper, whatever they're saying.
      making:
        asks: [who made the sword, when did you make it, how long did it take to forge, how old is the sword, why did you make it,
          who forged the blade, is the sword your own work, how long did you spend on the sword, why did you forge a sword,
          what is the story behind the sword, is that blade your handiwork, who crafted the weapon on the wall,
          how many years of work went into the sword, what drove you to forge a weapon, did you make it yourself,
          when was the blade finished, was the sword long in the making, which smith wrought that blade,
          what possessed a village smith to make a sword, who made it]
        about: [sword]
        say: Me. Took three winters, after Nan went. Wanted something to hit.
      virtue:
        asks: [is the sword any good, what is special about the sword, what does it do, is it magic, how do I use it, is it sharp,
          what can the sword cut, is the sword better than steel, is the sword enchanted, will it hurt the things in the crypt,
          how do I wield the sword, why would I want the sword, what is the blade good against, how much damage does the sword do,
          what are the stats on the blade, has the weapon any powers, does it work on ghosts and the undead,
          what makes it better than a common sword, is the blade worth the trouble, how do I equip it, will it kill monsters,
          what enemies fear that weapon, how well does it cut, is it any good in a fight, why is it so famous, is it blessed,
          what is the use of it underground]
        about: [sword]
        say: Cuts what steel won't. Things in the crypt hate it. Wield it, then kill something. That's the whole manual.
      family:
        asks: [do you have any family, are you married, do you have children, any brothers or sisters, do you live alone,
          who is your sister, what does your sister do, tell me about Sukey, do you have a wife, who do you live with, any relatives,
          have you any siblings, is anyone waiting for you at home, who are your people, got any kids,
          is the charcoal burner related to you, are you all on your own here, who is in your household, any kinfolk living]
        about: [collier]
        say: Sister, Sukey. Burns charcoal in the wood. Had a wife, Nan. Have a goat.
      wife:
        asks: [Nan, tell me about your wife, what happened to Nan, how did she die, do you miss her, who was Nan, were you ever married,
          how did your wife die, when did Nan die, what was your wife like, why are you so quiet, are you a widower,
          did you ever have a missus, what became of your wife, was there a woman in your life, you look like a man who has lost someone,
          who is Nan Garrow on the gravestone, how long ago did your wife pass away, what killed her,
          was it an accident that took your wife, why do you say so little, do you grieve for somebody, tell me of your late spouse,
          what happened to her, who was it the goat belonged to, who is the woman you mentioned, were you happy together,
          do you still think of her]
        about: [nan]
        say: "*stops hammering* Nan. My wife. Fell off a ladder, six years back. Did the talking for us both. Been quiet since."
      goat:
        asks: [why is there a goat on the roof, Duchess, tell me about your goat, nice goat, how did she get up there,
          is the goat all right, what is the goat called, whose goat is that, how did the goat get on the shed,
          what is that animal on the roof, do you have any pets, will the goat come down, there is a beast standing on your shed,
          is that creature up there yours, what is that bleating, does the nanny goat have a name, why won't your animal climb down,
          do you keep livestock, how long has she been stuck on the roof, who did the goat belong to, is your pet stranded,
          what is on top of the shed]
        about: [goat]
        say: Duchess. Went up the shed when the wolves came. No idea how. Was Nan's.
      forge:
        asks: [tell me about your forge, how long have you been a smith, what are you making, horseshoe, who taught you,
          can I be your apprentice, who had the forge before you, was your dad a smith, how old is this smithy, what are you hammering,
          what are you working on, why make horseshoes, how many horses does the village have, nice forge, is smithing the family trade,
          did you inherit this workshop, how many generations have worked here, where did you learn smithing, what is that you are beating,
          what is on the anvil today, who are all these horseshoes for, did your father teach you the craft,
          what is the history of the smithy, is there much call for shoeing horses, how did you come to own this place,
          what are you forging, this is a fine workshop, how long has your family had the smithy, what keeps you busy all day,
          what are you doing]
        say: Dad's before me. Grandad's before him. This is a horseshoe. Village has one horse. Like to be ready.
      wares:
        asks: [what do you sell, what are your prices, do you have armour, can I buy a shield, can you repair my gear,
          can you make me something, how is business, do you keep a shop, do you sell daggers, where can I buy your work,
          where can I get a jerkin, can I buy anything here, who sells your goods, can you mend my armour, have you knives for sale,
          I want to buy a dagger, do you make helmets or mail, where do I purchase your ironwork, can I shop here, got any gear I can buy,
          who stocks what you make, I need some protection to wear, could you fix my equipment, will you trade with me,
          any cheap weapons for sale, what do you charge for your work, do you sell direct, fix my weapon]
        about: [merchant]
        say: Don't keep shop. Sallow sells my daggers, and jerkins. Market, northeast of the square.
      fighting:
        asks: [how do I fight, any advice for fighting wolves, how do I kill them without a weapon, are the wolves dangerous,
          how many wolves are there, can I fight wolves with my fists, how do I beat a wolf, how big are the wolves,
          what if I am losing a fight, any tips for combat, do I need a weapon for the wolves, should I run away,
          how do I recover after a fight, how does combat work, can I take them bare handed, I have never been in a fight,
          what do I do if my health gets low, are the wolves too tough for a beginner, how strong are those beasts,
          what is the best way to attack, how do I escape a battle, teach me to fight, will I survive against them unarmed,
          what tactics work on a wolf, are they hard to kill, any pointers for a novice, I have never been in a scrap,
          how do I not get killed, how do I get my breath back afterwards]
        say: Paddock ones are runts. Fists'll do. Kill wolf, keep at it, flee if it goes bad. Rest after. Wood ones are bigger.
      wolves_why:
        asks: [why did the wolves come, where do the wolves come from, when did the wolves arrive, what brought the wolves here,
          why have the wolves left the wood, how long have the wolves been here, who would know about the wolves,
          have there always been wolves, why are wolves in the paddock, what drove the pack out of the forest,
          is it usual for wolves to come so near the houses, since when have you had wolves, where did the beasts come from,
          what has stirred them up, why are they so bold, has the pack anything to do with the bell, when did this wolf trouble begin,
          why did they come here]
        about: [collier]
        say: Down from Hark Wood. Week or so back, after the bell stopped. Something's put them out. Sukey'd know.
      accused:
        asks: [did you steal the clapper, did you take the bell's tongue, they say you are the thief, where were you that night, bell,
          what do you know about the bell, who stole the clapper, what happened to the bell, where were you last night, what is your alibi,
          people say you stole the clapper, are you the thief, did you rob the bell, who were you with on the night of the theft,
          can anyone vouch for you, why do they blame you, who started the tale about you, the whole village says you robbed the chapel,
          are you guilty, did you nick the iron from the belfry, account for yourself on the night of the theft,
          is it true what they say about you, you are the main suspect, what do you say to the accusation, did you do it,
          were you near the church that evening, have you a witness to your innocence, folk are pointing the finger at you,
          why is there no bell, why doesn't the bell ring]
        when: {not: {quest: clapper.done}}
        about: [clapper]
        note: Hob says that he was in the tavern all through the night of the theft, playing dominoes with the pedlar.
        say: Clapper's gone. Wasn't me. Was in the tavern all night, dominoes, with the pedlar. Find who started that tale. I'd like a word. Just the one.
      cleared:
        asks: [clapper, the miller stole it, I cleared your name, who stole the clapper, what happened to the bell]
        when: {quest: clapper.done}
        about: [miller]
        say: Heard. Bunt. You cleared my name. Won't forget it. His next hinge is going to squeak.
      tansy:
        asks: [barmaid, what do you think of Tansy, tell me about Tansy Quill, do you like her, what is the barmaid like,
          are you fond of Tansy, is Tansy kind, who brought you pies, does Tansy talk a lot, can Tansy keep a secret,
          how do you get along with the innkeeper, your opinion of the woman at the inn, do you know the lass who pours the ale,
          is the landlady a friend of yours, has Tansy been good to you, who looked after you when your wife died,
          is the tavern keeper a decent sort, can the barmaid be trusted, is Tansy nice, who runs the tavern]
        about: [barmaid]
        say: Tansy. Tavern, east of the square. Talks. Kind with it. Left a pie on my step every day, the month Nan died. Never told a soul. Her.
      odo:
        asks: [priest, what do you think of Father Odo, tell me about the priest, what is Father Odo like, is the priest a good man,
          who can heal me, where can I get patched up, does the priest charge for healing, your opinion of the holy man,
          do you know the vicar, is the cleric any good, how do you get on with the parson, I am wounded so who should I see,
          is there a healer in the village, does the priest talk a lot, who mends injuries round here, can Odo be trusted,
          is the parson all right, do you go to the priest when you are burnt]
        about: [priest]
        say: Odo. Chapel, west of the square. Good man. Long way round a sentence. Patches you up for nowt.
      wick:
        asks: [gatekeeper, what do you think of Sergeant Wick, how do I get past the gate, how do I get into the keep,
          what is the gatekeeper like, is Wick honest, how do I get through the gate, any advice about the sergeant, can I lie to Wick,
          how do I persuade the gatekeeper, your opinion of the sentry at the castle, do you know the soldier on the gate,
          how should I handle the gate guard, any tips for getting by the sergeant, the guard won't let me in,
          is the man on the gate a decent sort, can the gatekeeper be fooled, what is the trick with Wick]
        about: [gatekeeper]
        say: Wick's sound. Underpaid. Don't lie to him, he keeps count. And read what's nailed up.
      crake:
        asks: [lord, what do you think of Lord Crake, tell me about the lord, taxes, who rules here, do you like Lord Crake,
          does the lord owe you money, who is in charge of the village, does Crake pay his bills, are the taxes fair, who made the grille,
          your opinion of his lordship, how does the master of the keep treat you, have you done work for the castle,
          is the nobleman a good customer, what sort of ruler is Crake, do you have a grudge against the lord,
          does the baron pay what he owes, are you taxed heavily, who does the sergeant work for]
        about: [lord]
        say: Crake. Owes me for a grille. Taxed me on the money he owes me. Got a pair of tongs picked out.
      reward:
        asks: [what do I get, what is the reward, what's in it for me, will you pay me, what is the pay, what do I earn for the job,
          is there a bounty on them, why should I bother, what are you offering in return, is it worth my while]
        when: {not: {quest: wolves.done}}
        about: [sword]
        say: Two wolves, one sword. Best I ever made.
      agreed:
        asks: [I'll do it, consider it done, I am on my way, leave it to me, I accept]
        when: {quest: wolves.underway}
        say: Good. North. Mind the goat.
      next_job:
        asks: [do you have any more work, any other jobs, what should I do next, can I help with anything else, quest]
        when: {quest: wolves.done, not: {quest: clapper.done}}
        about: [priest]
        say: Nowt here. Tansy wants something fetched. Priest's lost his clapper, and they're blaming me. Could look into that.
      anvil:
        asks: [what is chalked on the anvil, why does it say nought, tongs, why so many tongs, kettle, what are those chalk marks,
          what does the writing on the anvil mean, what is that tally, why is there a zero written there, what is the number for,
          what are all these tools for, why keep a kettle in a forge, who scribbled that, what do you use the pincers for]
        say: Chalk's mine. Never had to rub out the nought. Tongs are for picking things up. Kettle's for tea.
      eyebrows:
        asks: [what happened to your eyebrows, how old are you, you look strong, is it hot in here, what is your age,
          how many winters have you seen, why is your face so bare, did you burn your brows off, your face looks singed,
          how do you stand this heat, when were you born, where did the hair over your eyes go]
        say: Forty-six. Eyebrows left at twenty. It's the heat.
      condolence:
        asks: [I am sorry about your wife, sorry for your loss, sorry to hear that, that is sad]
        when: {heard: smith.wife}
        say: "*nods, and finds something to do with the tongs* Aye. Ta."
      admirer:
        asks: [Tansy likes you, Tansy asked about you, are you sweet on Tansy, do you fancy the barmaid, you should court her]
        about: [barmaid]
        say: "*hits his thumb* Did she. Hm. Might go in later. For the dominoes."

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
    asks: [wolves, wolf, tell me about the wolves, where are the wolves, I hear you have a wolf problem, I killed the wolves,
      I will deal with the wolves, what is wrong with your paddock, how many wolves must I kill, are wolves bothering you,
      what do I get for killing the wolves, what needs killing, is something attacking your animals, what is howling behind the forge,
      I can hunt those beasts for you, have you trouble with predators, what is out in the back field, which way to the wolves,
      need any vermin killed, what must I slay to earn the sword]
    offer: Wolves. In my paddock, north of here. Goat won't come down. Kill two, and the sword over the hearth is yours.
    stages:
      hunt:
        task: Kill two wolves in the paddock, north of the forge.
        until: {did: {kill wolf: 2}}
        remind:
          - Still hear them. Two wolves, north, in the paddock. Then the sword.
          - Goat's still on the roof. So it's not done. Two wolves. North.
    finish: "*lifts the sword down and wipes it on his apron* Two wolves. Heard it from here. Take this. Wield it, don't wave it."
    reward: {give: sword, xp: 40, count: {reputation: 1}, news: "{player} saw off the wolves in {smith's} paddock"}
    after: [Wolves are seen to. You've had the sword already. Goat's staying up there. Likes it now.]
