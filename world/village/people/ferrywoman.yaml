format: 1

# A second encounter, with questions of its own. They need no training: the judge works from these
# descriptions and examples. Sedge rows for stories, likes detail, and can't abide a boaster.

questions:
  tale:
    ask: What kind of story is the speaker telling?
    options:
      monster:
        description: a tale of a monster, a beast or a battle
        examples:
          - a dragon came down from the mountain and ate the whole flock
          - there was once a troll under a bridge who swallowed travellers
          - a giant pike with teeth like daggers dragged a horse into the lake
          - the wolves surrounded the camp and the knight fought them until dawn
          - an ogre smashed the castle and the army fled
          - I killed a huge beast with my sword
          - a sea serpent crushed the ship in its coils
          - one night a werewolf got into the fold and tore the sheep apart
          - a hero once slew seven giants
      ghost:
        description: a tale of a ghost, a haunting or a curse
        examples:
          - a drowned woman walks the bank at midnight calling for her child
          - the old house is haunted and the dead knock on the walls
          - my grandfather's ghost came back for his boots
          - a headless rider appears in the fog by the graveyard
          - a witch cursed the family and their spirits never rest
          - every winter the dead bell-ringer climbs out of his grave, and whoever hears him dies
          - a pale phantom rose from the tomb, rattling its chains
      love:
        description: a tale of love, courtship or heartbreak
        examples:
          - a shepherd loved a princess and waited forty years to marry her
          - she fell in love with a sailor who never came home
          - two sweethearts ran away together and were wed in secret
          - he wrote her a letter every day until she kissed him
          - a girl's heart was broken on her wedding morning
          - the duke's daughter eloped with a groom
          - a boy met a girl and they lived happily ever after
      scandal:
        description: gossip about someone's shameful secret, theft or cheating
        examples:
          - the miller puts chalk in the flour and cheats his customers
          - the bishop was caught in the mayor's wife's wardrobe with no trousers
          - they say the lord's son is really the butcher's
          - the steward has been stealing from the treasury for years
          - I heard the priest gambled away the church silver while drunk
          - the baker is having an affair and everyone knows but her husband
      talk:
        description: no story, only a greeting, question, request or remark
        examples:
          - hello
          - goodbye
          - thank you, that is kind
          - who are you
          - can you take me across the river
          - how much is the fare
          - what kind of story do you want
          - I have a story for you
          - I don't know any stories
          - what is in the marsh
          - where can I find the herbwife
          - tell me about the lord
          - do you have any work for me
          - heard any gossip
          - are you married
          - nice boat
          - who stole the clapper
          - is there a monster in the marsh
          - are there any ghosts round here
          - do you like love stories
          - I'll pay you ten coins
          - ok
          - hurry up, old woman
          - are there big fish in this river
          - how do I catch a trout
          - can you teach me to row
          - have you ever seen a sea serpent
          - how do you mend a net
  colour:
    kind: score
    ask: How vividly is it told?
    options:
      bare:
        description: a few flat words with no detail
        examples: [there was a ghost, a man loved a woman, a monster ate someone, somebody stole something, "a dragon came, the end", they got married, I saw a wolf]
      plain:
        description: one plain event
        examples:
          - a ghost haunts the old mill at night
          - a farmer fell in love with a girl from the next village
          - a troll attacked the town and took the sheep
          - the mayor was caught stealing money from the church
      vivid:
        description: rich in particular sights, sounds, names and turns
        examples:
          - on a black midwinter night, with frost on her lips, the drowned bride rose dripping from the weir and knocked three times at his door
          - for forty years he left a single yellow pear on her windowsill each morning, and on the day she died they found every stone in a silk box
          - its eyes were like burning cartwheels and its breath stank of old pennies, and it came through the barn wall with the bull still in its jaws
          - they found the fat bishop at dawn in the duchess's rose bed, wearing nothing but one red slipper and her husband's wig
  boast:
    kind: yes_no
    ask: Is the speaker boasting about themself?
    options:
      "yes":
        description: the speaker brags of their own strength, looks or deeds
        examples:
          - I am a famous hero, the boldest and best-looking in all the land
          - no one has ever beaten me at anything
          - I am the strongest there has ever been
          - I slew a dragon single-handed
          - I am the greatest warrior who ever lived
          - I killed a hundred men with my bare hands
          - every woman in the kingdom is in love with me
          - nobody is as brave or as clever as I am
          - I beat the giant easily because I'm so strong
          - I once slew twenty ogres all by myself
          - I fought a whole pack of wolves and won
      "no":
        description: a story about others, or modest talk
        examples:
          - a knight slew a dragon
          - I heard that a ghost walks the mill
          - I once saw a monster and ran away
          - my aunt fell in love with a sailor
          - I would like to cross the river
          - a giant beast killed a hundred men

npcs:
  ferrywoman:
    name: Gammer Sedge
    role: the ferrywoman
    aliases: [ferryman, boatwoman]
    pronoun: she
    room: landing
    doing: sits in her boat, sucking an empty pipe
    description: A small brown knot of a woman with forearms like a stevedore's. She has the look of a critic.
    gossip:
      saw: "{news}. Saw it from the boat."
      heard: "{news}, says {source}. Badly told."
      nothing: "You're the one who brings the stories, minnow."
      noted: "{news}? That's a start. It's not a story."
      welcome: "Pah."
      fares: "Afloat."
      suggests: "Ask about {subject}, or tell me a tale."
      checks: "Get to the point. Do you mean, {subject}?"
      repeats: "I don't do encores. Still."
    speech:
      tempo: slow, with pounces
      syntax: short verdicts, like a reviewer's; river sayings
      vocabulary: [rot my oars, by the tide, hark at you, pah]
      address: [passenger, minnow]
      props: [pipe, oar, rope, bailing tin]
      reactions: {calm: knocks the pipe against the boat, pleased: takes the pipe out, annoyed: yawns, unsure: spits over the side}
    memory:
      interest: {start: 0, min: 0, max: 10, daily: true}
      yawns: {start: 0, max: 3, daily: true}
      monsters: {start: 0, daily: true}
      ghosts: {start: 0, daily: true}
      loves: {start: 0, daily: true}
      scandals: {start: 0, daily: true}
    rules:
      asleep: {when: {test: yawns >= 3, not: {opened: ferry}}, line: asleep}
      boaster:
        when: {test: boast >= 0.6, not: {opened: ferry}}
        do: {add: {yawns: 1, interest: -1}}
        say:
          - "*yawns* Every fool I row is the hero of something. Tell me one about somebody else."
          - "*yawns wider* You again, is it, being marvellous? I've drowned better."
          - And were you very brave? I'm sure you were.
      repeat:
        when:
          test: tale.talk < 0.2
          any:
            - {answer: {tale: monster}, test: monsters}
            - {answer: {tale: ghost}, test: ghosts}
            - {answer: {tale: love}, test: loves}
            - {answer: {tale: scandal}, test: scandals}
          not: {opened: ferry}
        do: {add: {yawns: 1}}
        say: "*yawns* Had that kind off you already. There's monsters, ghosts, love and scandal, minnow. Pick another."
      listen:
        when: {test: tale.talk < 0.2, not: {opened: ferry}}
        do: {add: {interest: 1 + colour}}
      satisfied:
        when: {test: interest >= 4, not: {opened: ferry}}
        persuadable: true
        do: {open: ferry, xp: 20}
        say: "*takes the pipe out and looks at you properly* Now that's a tale. Fare's paid, for life. Step east into the boat when you like."
      monster_tale:
        when: {test: tale.talk < 0.2, answer: {tale: monster}, not: {opened: ferry}}
        do: {set: {monsters: 1}}
        say: Teeth. I like teeth. That gets you part way over, and it's deep there. Now one of another kind, and don't spare the detail.
      ghost_tale:
        when: {test: tale.talk < 0.2, answer: {tale: ghost}, not: {opened: ferry}}
        do: {set: {ghosts: 1}}
        say: "*pulls her shawl closer* Ooh, nasty. That's part of a fare. Give me another kind, and let me smell it this time."
      love_tale:
        when: {test: tale.talk < 0.2, answer: {tale: love}, not: {opened: ferry}}
        do: {set: {loves: 1}}
        say: "*sniffs* That's river damp, that is, in my eye. Part of a fare. Another kind now, with all the trimmings."
      scandal_tale:
        when: {test: tale.talk < 0.2, answer: {tale: scandal}, not: {opened: ferry}}
        do: {set: {scandals: 1}}
        say: Never! And with that face! That's part of a fare. Now a different kind, and put the colours in.
      fare:
        on: give coins
        when: {not: {opened: ferry}}
        requires: amount >= 15
        do: {open: ferry}
        say: Money. How dreary. Well, fare's paid. Step east into the boat, and don't talk.
        refuse: Fifteen, for the dull. Stories are cheaper.
    afterwards:
      nods_off:
        when: {test: yawns >= 3, not: {any: [{opened: ferry}, {heard: ferrywoman.asleep}]}}
        say: And that is three yawns, so I am going to sleep. Wake me tomorrow, or give me fifteen coins.
    topics:
      crossing:
        asks: [ferry, fare, can you take me across, how much to cross the river, I need to get to the other side, can I get a ride over,
          I don't know any stories, row me over, I'll pay you, what kind of story do you want, I have a story for you, do you have any work,
          what do you charge, how do I pay for the crossing, what kind of stories do you like, do you take coins, take me to the far bank,
          what is the price of a ride, I want passage, what is the toll, will you carry me over the water, how do I get aboard,
          what must I do to cross, what sort of tale would please you, can I pay in gold instead, I need a lift to the marsh, how much]
        when: {not: {opened: ferry}}
        note: Gammer Sedge rows for stories of monsters, ghosts, love or scandal, told in detail and without boasting. Or for 15 coins.
        say:
          - Fare's a story or two. Monsters, ghosts, love or scandal, and I like detail. No boasting. Go on, then.
          - Just start, minnow. "There was once", and then something with teeth or a wedding in it. Or give me fifteen coins and be dull.
      paid:
        asks: [ferry, fare, can you take me across, row me over, want another story]
        when: {opened: ferry}
        say: You're paid up, passenger. East, into the boat, and sit in the middle.
      herself:
        asks: [who are you, what is your name, tell me about yourself, how long have you been rowing, are you married, do you have family,
          how many years have you worked the ferry, what happened to your husbands, have you a husband, have you been at this job long,
          were you ever wed, how old are you, are you a widow, is this your living, how long have you been on the river,
          how many husbands have you had]
        about: [ferrywoman]
        say: Sedge. Fifty years on the same forty yards of water. Buried two husbands, and neither had a decent ending.
      boat:
        asks: [is the boat safe, nice boat, tell me about the river, can I swim across, does the boat leak, will we sink,
          is the river safe to swim, is the current strong, how sound is the ferry, is that tub seaworthy, will that thing float,
          could I wade over, is the water deep, your vessel looks rotten, has it ever capsized, what if I just swim, is it safe,
          how old is the boat, will I get wet, can I trust that hull, does anyone swim here]
        say: She leaks less than the village does. Swim if you like; I'll fetch you out at Saltby, Thursday.
      granddaughter:
        asks: [is Nettle your granddaughter, tell me about Nettle, tell me about your husbands, do you have grandchildren,
          how are you related to the herbwife, what is Nettle like, do you have a son, is the herbalist your kin,
          do you know the girl in the hut, have you any children, are you a grandmother, who is the healer to you, any family living,
          have you kin across the water, is the marsh girl yours]
        about: [herbwife]
        say: Nettle's my son's girl, and all I've to show for two husbands. Tells a story like a prescription.
      own_tale:
        asks: [tell me a story, what is the best story you ever heard, why do you want stories, why take stories instead of money,
          do you tell stories yourself, what is your favourite tale, how wide is the river, why tales and not coins, spin me a yarn,
          you must know some good ones, why such an odd fare, don't you get bored, why do you like stories so much, your turn to tell one,
          how far is it across, why those and not coins, what use are stories to you, do you know any yourself,
          isn't it dull rowing back and forth]
        say: Forty yards, minnow, there and back, for fifty years. You'd want stories. I don't tell them, no more than the miller eats flour.
    lines:
      asleep: "*snores, with one eye open* Asleep till tomorrow. Fifteen coins in my hand might wake me."
      greeting: ["Afternoon, or whatever it is. Crossing? Fare's a story.", Back again. Got a better one?]
      farewell: [Weak ending., Mind the fourth plank.]
      friendly: [Butter floats no boats. Nice try., "*shifts the pipe* Civil, for a passenger.", "Kind words. No plot, though."]
      neutral: ["That's a remark, not a story. Monsters, ghosts, love or scandal.", And then what happened? Nothing? Pah., "I've had more drama off a moorhen."]
      unknown: ["*spits over the side* Not come down the river, that.", Don't know. Make something up; I would., Ask on dry land.]
      unclear: [Lost the thread. Start again.]
      warning: ["Once more, minnow, and I whistle for the guards.", I've an oar and the guards have a cell. That's your warning., Foul mouth. Next one fetches the guards.]
      guards: ["*whistles through two fingers* GUARDS! One to go back."]
      decline: [Can't listen to that. Keep it.]
    hints:
      - What is the fare?
      - What kind of story do you like?
      - How long have you rowed this ferry?
      - Every midwinter a drowned piper climbs out of the weir, streaming with weed, and plays under the window of whoever will die next.
      - A pike as long as a barn, with a rusty crown grown into its skull, once swallowed a bishop's horse and spat out the shoes.
      - A tongue-tied cooper loved a widow for thirty years, and hid a love letter inside every barrel he ever sold her.
      - The Mayor of Highmarket was caught at dawn in the convent henhouse, drunk, with the town's silver down his breeches.
      - What lives in the marsh?
      - {say: "I once slew nine giants by myself, before breakfast.", trap: true}
      - {say: I am the bravest and handsomest hero in the land., trap: true}
      - {say: There was a ghost., trap: true}
      - {say: "Just row, old woman.", trap: true}
      - {say: Nobody has ever beaten me in a fight., trap: true}
