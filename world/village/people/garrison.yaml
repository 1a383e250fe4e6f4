format: 1

# The vault has three locks, and talk opens none of them: the watchman's price, the corporal's key,
# and the word that the merchant knows.

npcs:
  guard:
    name: Corporal Nib
    role: the guard
    pronoun: he
    room: barracks
    doing: is chewing a pen and counting on his fingers
    description: Six and a half feet of soldier, with ink on his lip. A big iron key hangs from his belt.
    health: 60
    damage: 5
    kin: {cook: mother}
    routine: {0: barracks, 12: kitchen, 13: barracks}
    gossip:
      tells: "Hark, {listener}, {news}, and that's the... news."
      heard: "{source} says {news}, alack."
      nothing: "No tidings, comrade. Not from the marsh, anyway."
      welcome: "It's nothing, comrade, a trifle, a... rifle? What's a rifle?"
      fares: "I pine, comrade. Otherwise fine. Oh!"
      checks: "Sorry, comrade, I was miles away. Do you mean, {subject}?"
      repeats: "Here's the refrain."
      agreed: "Oh, comrade! Go, go, and don't be... slow."
      reacts:
        - "There's a ballad in that."
        - "Alack. Or possibly hooray."
    speech:
      tempo: wistful and halting
      syntax: reaches for rhymes and misses; sighs
      vocabulary: [alack, ah me, forsooth, lo]
      address: [comrade]
      props: [pen, inkpot, blotter, helmet]
      reactions: {calm: counts on his fingers, pleased: blushes, annoyed: stands up to his full height, unsure: chews his pen}
    lines:
      greeting: ["Halt, who goes... oh, never mind. What rhymes with Nettle?", "Hail, comrade, well met, on this day that is... wet."]
      farewell: ["Farewell, farewell, and... also, keep well.", Parting is such sort of sorrow.]
      friendly: ["*blushes* May I use that? I'd change the name.", You have a heart like a... big one., "That's lovely, comrade. It even scans."]
      neutral: ["*sighs* She'd have had something sharp to say about that.", How true. Like a thing that is true., Does it rhyme with anything?]
      unknown: ["*chews his pen* I know not, alack, and can't... get it back.", The captain does the knowing., "Sorry, comrade. I was thinking about her wrists."]
      unclear: [Is that free verse?]
      warning: ["*stands up, and goes on standing up* Once more and I call the other guards.", "Words can wound, comrade. The next brings guards.", "Take that back, or guards will... attack. I mean it, though."]
      guards: ["Guards! I mean, the rest of us!"]
      decline: [It's not from her? Then no.]
    hints: [Can I have that key?, Can I do you a favour?, Who is Nettle?, What is in the vault?]
    topics:
      key:
        asks: [can I have the key, give me the key to the grille, lend me your key, I need the vault key, what is that key on your belt,
          unlock the grille, may I borrow the key, hand over the grille key, how do I get the key from you, what do you want for the key,
          I need what is hanging on your belt, would you part with that key, let me through the grille, can I buy the key,
          open the bars for me, what would it take to get that iron key, can I have it]
        requires: {quest: favour.done}
        deeds: [give poem herbwife, give reply guard]
        offers: favour
        about: [grille_key]
        do: {give: grille_key}
        say: "*unhooks it without looking up from her note* The grille key? Take it. I've the key to something better. Oh, that's good, I must write that down."
        refuse:
          - The key? Only for a true friend, and a true friend would do me a favour first. There's a poem on my bunk, for Nettle, in the marsh over the ferry.
          - Favour first, comrade. My poem to Nettle, and her answer to me. Then ask for the key.
        again: You have it already, comrade. I've been drawing one on my belt for inspections.
      himself:
        asks: [who are you, what is your name, what do you do here, do you have family, are you a poet, who is your mother,
          what is your rank, do you write verse, what does your mum think of your poems, why is there ink on your face,
          you don't look much like a soldier, what is the pen for, is the cook related to you, do you like poetry, are you a writer,
          is your mother here in the castle, do you have family in the keep, are you a soldier or a poet, what do you do off duty]
        about: [guard]
        say: Nib. Corporal by trade and poet by affliction. Mum's the cook. She says it'll pass.
      nettle:
        asks: [who is Nettle, are you in love, tell me about the herbwife, where does she live, what are you writing,
          who are the poems for, who is the girl, why are you sighing, how did you meet Nettle, who do you love, why can't you sleep,
          are you lovesick, what happened with the splinter, who is the lady you pine for, who inspires your verses,
          have you got a sweetheart, who is your muse, you look heartsick, who has stolen your heart, where does your beloved live,
          how did you two meet, why so mournful, what is she like, who are you writing to, who is the lucky woman,
          what is the matter with you, how did you fall for her]
        about: [herbwife]
        say: The herbwife, over the river. She took out my splinter and called me a great lump. I haven't slept since.
      rhyme:
        asks: [kettle, kettle rhymes with Nettle, try metal or settle or petal, what rhymes with Nettle, I have a rhyme for you,
          how about kettle, stuck for a rhyme, have you tried petal, I can help with your verse, what about settle,
          here is a word that rhymes]
        say: "*stares at you* Kettle. KETTLE. It was in front of me every morning."
      duty:
        asks: [what does the key open, what is the key for, what is the grille, what do you guard, where is the grille,
          what is your job here, what are your duties, what lock does that key fit, what is that big key for, which door does it unlock,
          what are you posted here to protect, what is behind the bars, what are your orders, what does it open, why do you carry a key,
          what is your post, where is the lock it fits]
        about: [grille_key]
        say: The grille under the great hall, on the way to the vault. I guard the key, and the key guards the grille, and so we... all keep still.

  watchman:
    name: Dunnock
    role: the night watchman
    aliases: [nightwatchman]
    pronoun: he
    room: undercroft
    doing: is watching the night, with his legs across the passage
    description: Pale as a cellar mushroom, with one hand that rests palm upwards, apparently from an old injury.
    kin: {gatekeeper: cousin}
    gossip:
      spreads: false
      reacts: ["A man never heard that.", "A man was looking the other way.", "You don't say. A man certainly doesn't."]
      heard: "{source} might have told a man that {news}."
      nothing: "A man hears drips, chief."
      noted: "Supposing {news}. A man will bear it in mind."
      welcome: "A man did nothing."
      fares: "A man has expenses."
      checks: "Is a man being asked, {subject}?"
      repeats: "A man's said it once."
    speech:
      tempo: low and sidelong
      syntax: hypotheticals about "a man"; never says anything outright
      vocabulary: [psst, a man might say, between ourselves, "I'm only saying"]
      address: [chief]
      props: [lantern, toothpick, dice, muffler]
      reactions: {calm: turns the lantern down, pleased: taps his nose, annoyed: crosses his legs the other way, unsure: looks at the stairs}
    memory:
      greed: {start: 2, hidden: true}
      risk: {start: 30, hidden: true}
    rules:
      watched:
        on: give coins
        when: {here: captain}
        requires: {not: {here: captain}}
        say: Nobody here but us.
        refuse: "*raises his voice* A BRIBE? In front of the CAPTAIN? Who will be GONE in an HOUR? Put it away!"
      stranger:
        on: give coins
        when: {not: {test: reputation >= 4, quest: wolves.done}}
        requires: {test: reputation >= 4, quest: wolves.done}
        say: A man knows you.
        refuse: A man can't take money off just anyone. Supposing you'd seen to Hob's wolves, and done four good turns in all, a man would know you weren't a plant.
      bribe:
        on: give coins
        requires:
          # What it is worth to him, less the risk, which is higher by day.
          test: amount * greed - risk - 10 * (6 <= hour < 20) >= 10 and reputation >= 4
          quest: wolves.done
          not: {here: captain}
        deeds: [give coins watchman, kill wolf]
        do: {open: watch}
        say: "*draws in his legs* A man's come over all drowsy. Anyone might walk south, and a man would never know."
        refuse: A man weighs {amount} against his neck, and the neck has it. Twenty by night, supposing. Twenty-five by day.
        again: A man's been bought, chief. He stays bought. It's his one virtue.
    lines:
      greeting: ["Evening, chief. It's always evening.", "A man didn't see you come in."]
      farewell: [A man didn't see you go., "Mind the stairs, chief. They report to the captain."]
      friendly: ["*taps his nose* A man appreciates that. Can't spend it, but appreciates it.", "Warm words, chief. Cold cellar, though.", "A man might blush, given light."]
      neutral: ["Supposing that's so, chief. Only supposing.", A man hears all sorts., "Could be. A man has expenses either way."]
      unknown: ["A man doesn't get told things, down here.", "*looks at the stairs* Above a man's floor, that.", "Couldn't say, chief, not even for money."]
      unclear: [A man doesn't follow.]
      warning: ["A man has feelings, and a whistle. Once more and it's guards.", Supposing you said that again. Supposing guards., "Careful, chief. A man could call the guards and look keen."]
      guards: ["*blows a whistle* Guards! A man's being vigilant!"]
      decline: [A man prefers coins.]
    hints: [Will you let me past?, What would it cost?, When does the captain come round?, Who are you?]
    topics:
      passage:
        asks: [let me past, can I go south, how about twenty gold, move your legs, what would it cost, can I bribe you,
          I'll give you twenty coins, what is your price, how do I get into the vault, do you have any work, can I get by, step aside,
          how much to look the other way, do you take bribes, how do I get past you, what would make you fall asleep,
          you are blocking the way, can we come to an arrangement, name your figure, could some gold change your mind,
          I need to get down that corridor, is your palm out for a reason, how much do you want, shift yourself, could you turn a blind eye,
          what is the going rate, would coins help, may I squeeze by, could you take a short nap]
        when: {not: {opened: watch}}
        note: Dunnock can be bribed ("give 25 coins to Dunnock") by someone with four good turns to their name, while the captain is away.
        say:
          - Talk's no good to a man. But supposing somebody well thought of was to give him twenty-five coins, in the hand, with no captain about. I'm only saying.
          - Promises don't clink, chief. "Give", that's the word a man likes.
      captain:
        asks: [when does the captain come, Captain Brandt, inspections, is the captain around, how often are the inspections,
          what time does Brandt come by, how long does the captain stay, when is it safe from the captain,
          does anyone come down to check on you, when is the next patrol, what hours does your officer do her rounds, is your boss about,
          will we be disturbed, when is the coast clear, what is her schedule, when will she be back, how do you know when she is coming,
          how long until the next inspection, does your superior ever visit]
        about: [captain]
        say: Four, ten, four and ten, for an hour. They're surprise inspections. A man does a face.
      himself:
        asks: [who are you, what is your name, what do you do here, do you have family, what are you guarding, are you related to Wick,
          who is your cousin, what do you watch down here, is the sergeant outside your kin, why are you sitting in the dark,
          what is your post, do you know the man on the gate, what are you keeping watch over, how long have you had this job,
          have you family in the garrison, why are you down here]
        about: [watchman]
        say: Dunnock. Night watch on the vault. Wick on the gate's a man's cousin; he got the outdoor job and the principles.

  captain:
    name: Captain Brandt
    role: the captain
    pronoun: she
    room: bailey
    doing: is inspecting something that was hoping not to be
    description: Polished to the point of glare. She commands a garrison of four as if the other ninety-six were just late.
    health: 90
    damage: 7
    routine: {0: barracks, 4: undercroft, 5: hall, 6: bailey, 10: undercroft, 11: bailey, 13: square, 14: gate, 15: hall, 16: undercroft, 17: east_wall, 19: bailey, 22: undercroft, 23: barracks}
    gossip:
      tells: "{listener}! Bulletin! {news}!"
      saw: "{news}! Observed personally!"
      heard: "Report from {source}: {news}!"
      source: "Source: {source}!"
      nothing: "Nothing to report!"
      noted: "{news}! Logged!"
      caught: "False report! {news}!"
      welcome: "Duty!"
      fares: "Fit for service!"
      checks: "Clarify! Do you mean, {subject}?"
      repeats: "Repeating!"
      reacts:
        - "Noted! Carry on!"
        - "Irregular!"
        - "I shall want that in writing!"
    speech:
      tempo: barked
      syntax: orders and numbered points
      vocabulary: [attention, eyes front, at ease, point one]
      address: [civilian]
      props: [notebook, baton, whistle, gloves]
      reactions: {calm: clicks her heels, pleased: nods a quarter inch, annoyed: takes out a notebook, unsure: inspects your buttons}
    lines:
      greeting: [Civilian! Stand up straight. Better. What is it?, You again. Report!]
      farewell: [Dismissed!, Carry on!]
      friendly: [Morale noted. Carry on!, "*nods a quarter inch* Irregular, but welcome.", "Point one, thank you. There is no point two."]
      neutral: [Put it in writing!, Is that a report or a noise?, Understood. No action!]
      unknown: [No intelligence on that!, "*inspects your buttons* Not my department.", Unknown! I shall have someone shouted at.]
      unclear: [Again! With consonants!]
      warning: [Insubordination! Once more and my guards have you., "Point one, no. Point two, guards.", "*takes out a notebook* First offence. The second is guards."]
      guards: [Guards! Both of you! At the double!]
      decline: [Officers do not accept gifts!]
    hints: [Who are you?, Can your men be bribed?, What happened to the east wall?]
    topics:
      herself:
        asks: [who are you, what is your name, what do you do here, do you have family, who is in charge here, how many guards are there,
          do you have any work, how many men do you command, are you recruiting, can I join the guard, how big is the garrison,
          can I enlist, are you the commanding officer, how many soldiers have you, I want to sign up, what is your rank,
          what is the strength of your troops, any vacancies in the watch, who gives the orders here, how many are in the guard,
          do you need more men]
        about: [captain]
        say: Brandt! Captain of the guard. Strength, four. Family, none issued. Vacancies, ninety-six, unpaid!
      men:
        asks: [can your men be bribed, Dunnock takes bribes, tell me about the watchman, is the vault safe, let me into the vault,
          are your guards honest, is the watchman corrupt, how often do you check the vault, may I see the vault, do you trust your men,
          may I look inside the treasury, is the strongroom secure, would your soldiers take money, is the night guard reliable,
          are your troops loyal, do you inspect the cellars, could anyone rob this place, your opinion of Dunnock,
          could someone buy their way into the vault, do you trust the man downstairs, who is allowed in the vault]
        about: [watchman]
        say: The vault is closed and my men are incorruptible! I check four times a day, and have never once seen it happen.
      wall:
        asks: [what happened to the east wall, canvas, the gap in the wall, do you need masons, is the east wall broken,
          why is the wall made of canvas, is the wall safe, does the wall need repair, that wall looks painted,
          is that cloth instead of stone, there is a hole in your defences, why is the rampart flapping,
          would the fortifications stand a siege, is the battlement fake, who is going to mend the breach, what is wrong with the wall,
          why does the wall move in the wind, could an enemy get in]
        say: The east wall is sound! Do not lean on it, or stand near it with a candle.

items:
  grille_key: {name: the grille key, aliases: [iron key], description: "As long as your hand, and inky.", bound: true}
  poem:
    name: Nib's poem
    aliases: [letter, verse]
    description: The ninetieth draft. You could read it.
    text: O Nettle, I am made of mettle, / But near you I cannot settle. / You are like a sort of petal. / My heart is boiling like a kettle.
    bound: true

quests:
  favour:
    name: Something That Rhymes with Nettle
    giver: guard
    asks: [favour, poem, can I do you a favour, I will deliver your poem, shall I carry a message to Nettle, where is the poem,
      can I take your poem to her, why not deliver it yourself, shall I be your go-between, want a love letter delivered,
      I could take your verses to the marsh, does she know how you feel, can I help you win her, have you sent her any]
    offer: Would you? There's a poem on my bunk, for Nettle the herbwife. She's in the marsh, over the ferry, and I can't leave my post or feel my legs. Bring me her answer.
    stages:
      carry:
        task: Get the poem from the barracks, and give it to Nettle. From the square go southeast twice, then keep east, over the ferry.
        until: {did: give poem herbwife}
        remind: Get the poem from my bunk, comrade, and over the ferry with it, to the hut on stilts.
      answer:
        task: Give Nettle's reply to Corporal Nib, in the keep's barracks.
        until: {did: give reply guard}
        remind: Is that it? Give it to me. No, don't. Yes, do.
    finish: "*reads it four times* \"Idiot.\" She's never used my first name before. Comrade, ask me for anything. Anything on my belt, for instance."
    reward: {xp: 60, count: {reputation: 1}, news: "{player} got a love poem as far as the marsh"}
    after: Sunday, comrade! I've been guarding a daisy.
