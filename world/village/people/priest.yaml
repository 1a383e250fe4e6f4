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
    beliefs:
      - {about: priest, claim: trade.priest}
      - {about: priest, claim: home.city}
      - {about: priest, claim: whereabouts.home}
      - {about: smith, claim: trade.smith}
    gossip:
      tells:
        - "I mention it only for your prayers, {listener}, but {news}."
        - "One ought not to repeat it, {listener}; that is to say, {news}."
      reacts:
        - "Dear me."
        - "I shall try not to have heard that."
        - "Oh, I do hope not. Or so, as the case may be."
      saw: "{news}. I was, I fear, present."
      heard:
        - "I am told by {source} that {news}. One hopes it lost nothing on the way."
        - "It is only hearsay, my child, from {source}; but {news}."
      source: "It was {source}, my child; not in confession, I hasten to say."
      nothing: "I have heard nothing, my child, and am rather enjoying it."
      noted: "{news}? Dear me. I shall bear it in mind, as lightly as I can."
      caught: "Oh, my child. {news}, as I well know. And in church, too."
      cold: "{source} has told me about you, my child. I have moved you up the list."
      warm: "{source} speaks well of you, my child, and it is seldom that way round."
      sulks: "I forgive you, naturally; but I should find it easier to chat if you said sorry."
      forgives: "There! It is quite gone. That is my favourite part of the work."
      welcome: "Not at all, my child. It is what I am for."
      fares:
        - "Bearing up, my child, thank you. That is to say, no."
        - "A little tired. The floor talks at night."
      suggests: "You might ask me about {subject}, if it would not bore you."
      refers: "I believe that {source} could tell you, my child."
      corrects: "It is {subject}, in fact; but I answer to most things."
      checks: "Forgive me, my child; do you mean, {subject}?"
      repeats:
        - "I fear I can only repeat myself."
        - "As I believe I mentioned."
      agreed:
        - "Oh, bless you. That is a weight off."
        - "Thank you, my child. Do be careful."
    speech:
      tempo: gentle and hesitant
      syntax: formal, winding sentences that qualify and correct themselves
      vocabulary: [dear me, bless my soul, saints preserve us, if I may]
      address: [my child]
      props: [candle, spectacles, hymn book, snuffer]
      reactions: {calm: pinches out a candle, pleased: beams over his spectacles, annoyed: sighs and forgives pointedly, unsure: consults the ceiling}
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
        asks: [heal, heal me, I am hurt, can you tend my wounds, I need healing, patch me up, I'm bleeding, I am wounded, can you mend me,
          see to my injuries, I need a bandage, can you cure me, my health is low, I am nearly dead, I have hardly any hp left,
          a wolf bit me, lay your hands on me, I am in pain, restore my health, I took a beating, can you do anything for this gash,
          I need first aid, I feel faint from my wounds, fix me up, can you close these cuts, I am on my last legs, I have been mauled]
        do: {heal: 100}
        say:
          - "*lays a cool hand on your head* There. It is mostly faith, though I do also use ointment."
          - "*winds on a bandage, murmuring* Whole again, my child. Do try to stay in the one piece."
      himself:
        asks: [who are you, what is your name, tell me about yourself, what do you do here, what is your trade,
          what do you preach about, what are your sermons about, are you the priest here]
        about: [priest]
        say: Odo, my child; priest of this parish for thirty years. I preach against gossip every Sunday, and it is all round the village by noon.
      family:
        asks: [do you have family, are you married, where are you from, why did you become a priest, who were your parents,
          where did you grow up, were you born here, how did you come to the church, are you an orphan, any relatives,
          how did you come to take holy orders, what led you to the priesthood, have you a wife or children, who raised you,
          where is your home town, what was your childhood like, did you always want to be a cleric, did you have a calling,
          do you know your mother and father, are you a local man, are your mum and dad alive, who brought you up, did you ever marry]
        say: None, my child. I was left on the step of a seminary in Highmarket and, not liking to make a fuss, stayed.
      saint:
        asks: [who was St Audrey, tell me about the saint, who is in the window, do you believe in god, what god do you worship,
          tell me about your faith, tell me about the chapel, who is the chapel dedicated to, why is she called the Discreet,
          what is St Audrey famous for, where is the saint buried, who lies beneath the chapel, why was the chapel built,
          who is your patron saint, who is the lady in the stained glass, whom do you pray to, what religion is this,
          who is the woman with a finger to her lips, what did Audrey do to be made a saint, what is the history of this church,
          whose shrine is this, which deity do you serve, where is her tomb, what miracle did she work, who is honoured here]
        say: St Audrey the Discreet was once told something in confidence, and kept it. People came for miles. She lies beneath us, and the chapel was built to keep the noise off her.
      saints_secret:
        asks: [what was the saint's secret, what was she told, does anyone know her secret, what secret did St Audrey keep,
          what was the saint told in confidence, has anyone found out her secret, does Tansy know the saint's secret,
          what was it that Audrey never told, what was the confidence she kept, did the secret ever come out, what did she know,
          has anybody guessed what the saint was hiding, what was whispered to her, what was the secret]
        say: Nobody knows; that is rather the point. Miss Quill has it down to one of three.
      confession:
        asks: [I want to confess, forgive me father, I have sinned, will you hear my confession, can you absolve me,
          I must confess my sins, am I forgiven, I have done something wrong, I have done wicked things, my conscience troubles me,
          I seek absolution, I want to repent, shrive me, I carry a great guilt, I need to get something off my chest, my soul is stained,
          can I do penance, cleanse me of my sins, forgive my trespasses, I have lied and stolen]
        say: There is no need, my child; I had it from Mrs Larch this morning. You are forgiven. She is not sure.
      blessing:
        asks: [bless me, give me your blessing, pray for me, can we pray, say a prayer for me, may I have a blessing,
          will you bless my journey, give me a benediction, put in a word with heaven for me, I could use some divine favour,
          can I get a buff, ask the saint to watch over me, say some holy words over me before I go, wish me luck, grant me your grace,
          send me off with a prayer, may the saint go with me]
        say: "*makes a small sign* May you be thought of kindly, and mentioned seldom."
      secrets:
        asks: [what do people confess, tell me someone's secret, did the thief confess to you, what do you hear in confession,
          has anyone confessed to the theft, will you tell me what people confessed, what sins do the villagers have,
          do you keep confessions secret, what have the others owned up to, what do the villagers tell you in private,
          you must know everybody's sins, spill something from the confessional, has the culprit unburdened himself to you,
          who is the worst sinner in the parish, would you break the seal of confession, has anybody admitted to it,
          you must hear juicy things in the booth, what do they whisper to you, share a sin or two]
        say: My lips are sealed. It makes no difference to what anyone knows, but I like to keep my hand in.
      death:
        asks: [what happens if I die, what happens after death, is there an afterlife, where do I go if I am killed, is there a heaven,
          what does dying cost, will I come back if I die, what if I fall in battle, is there a penalty for dying, where do I respawn,
          do I lose my things when I am killed, what becomes of the soul, is death permanent, what if the monster kills me,
          can you resurrect me, what awaits us beyond the grave, suppose I don't survive, I am afraid of dying, and if it kills me,
          what if I lose the fight, will I wake up again]
        say: In the long run, one has hopes. In the short, you wake up here, a little poorer, and I pretend not to have noticed.
      agnes:
        asks: [how old is the bell, what is the bell made of, who is Great Agnes, why does the bell matter, what is a clapper,
          what does the inscription mean, what is the bell called, why is the bell rung, what time is the bell rung,
          what happens when the bell isn't rung, what does ringing the bell do, why is the bell so important, what metal is the bell,
          does the bell have a name, what is the purpose of ringing it, when was the bell cast, at what hour does it chime,
          why make such a fuss over a bell, what part of a bell is the tongue, what harm is there if it stays silent,
          tell me of the great bell in the tower, what is the bell for, is the bell magic, why do you need it back]
        about: [clapper]
        say: Great Agnes is bell-iron, and sixty years old. The clapper is her tongue. Rung each morning at six, she scatters all that was whispered the day before. Unrung, I fear, it collects.
      theft:
        asks: [when was it stolen, who found it missing, who do you suspect, who could have done it, did Hob take it,
          where were you that night, why would anyone steal it, how long has the clapper been gone, when did you notice it was missing,
          what night was the theft, do you think Hob is guilty, how did you discover the theft, did you hear anything that night,
          how many days ago did it go missing, when did the robbery happen, have you any suspects, who do you think did it,
          who first noticed it was gone, do you believe the smith is to blame, did you see the burglar, what time did you find out,
          give me the details of the crime, were you asleep when it was taken, when did it happen]
        about: [clapper]
        note: The clapper went nine nights ago. Father Odo overslept, and first missed it at seven in the morning.
        say: Nine nights ago. I overslept, there being no bell to tell me to ring the bell, and missed it at seven. They say Hob; but "they" must be somebody, must they not?
      crypt:
        asks: [what is in the crypt, what lies below, what is under the chapel, what is that muttering, tell me about the Murmur,
          what is the monster, what lives beneath the chapel, what is that noise from below, what is the Murmur made of,
          what do I need to face the Murmur, is the crypt dangerous, what should I take into the crypt, I hear voices under the floor,
          what haunts the tombs, what evil lurks underground, what is down there, what is whispering beneath our feet,
          what is the creature in the catacombs, what is the boss of the dungeon, what gear do I need for the thing below,
          what is under the church, how was the Murmur formed, what foul thing stirs below, why does the floor mutter,
          what is it that is getting up, what is sealed beneath us]
        about: [murmur]
        note: The Murmur, under the churchyard, is made of the village's gossip. Facing it takes Hob's sword and Tansy's keepsake.
        say: The Murmur, my child. All that is said behind a hand in Mutterby sinks, and has, well, set. One would want Hob's sword to hurt it, and Miss Quill's keepsake to bear it.
      key:
        asks: [can I have the crypt key, let me into the crypt, unlock the iron door, give me the key, do you have a gift for me,
          how do I get into the crypt, may I go down to the crypt, who has the key to the crypt, the crypt door is locked,
          open the way to the tombs, I want to go down into the dungeon, how do I open the door under the churchyard,
          lend me the key to the catacombs, will you let me go below, what must I do to be allowed into the crypt, how do I get in there]
        when: {not: {quest: clapper.done}}
        requires: {quest: clapper.done}
        offers: clapper
        say: You have it, my child.
        refuse: I dare not open the crypt while the bell is dumb. Find who took her clapper, and bring it home; begin by examining the hook, up in the belfry. Then you shall have the key.
      candles:
        asks: [why are you trimming candles, can I light a candle, can I make a donation, what do you sell, why are the candles so short,
          can I buy a candle, is anything for sale here, may I leave an offering, are candles taxed, why are the tapers so stubby,
          why do you keep snipping the wicks, have you any holy water for sale, can I give some coins to the church,
          where is the collection box, is there a shop in the chapel, those are very small candles, do you take alms,
          why is it so dim in here]
        say: We are taxed by the inch, so I keep them short. Nothing here is for sale, my child, and nothing, I fear, would fetch much.
      hob:
        asks: [smith, tell me about Hob, what do you think of the blacksmith, what is the smith like, is Hob a good man,
          does Hob come to confession, does Hob ever talk, your opinion of the man at the forge, do you know the blacksmith well,
          is the smith an honest soul, what kind of character has Garrow, does the big quiet fellow attend church, is the smith devout]
        about: [smith]
        say: Hob Garrow, at the forge, is the nearest thing to St Audrey that we have produced. His last confession was "Aye."
      tansy:
        asks: [barmaid, tell me about Tansy, what do you think of Miss Quill, do you owe the tavern money, what is the barmaid like,
          do you disapprove of Tansy, do you have a tab at the tavern, do you drink, is Tansy a gossip, your opinion of the innkeeper,
          do you know the woman at the alehouse, is the landlady a sinner, do you ever visit the pub, your name is on the slate at the inn,
          how do you get on with Miss Quill, is the barmaid a wicked gossip]
        about: [barmaid]
        say: Miss Quill, at the tavern, has never repeated an unkind thing without first making it funnier. I try to disapprove. And it was a half, so I do not owe her a penny.
      wick:
        asks: [gatekeeper, tell me about Sergeant Wick, how do I get into the keep, how do I get past the gate,
          how do I win over the gatekeeper, what is Wick like, what is the sergeant's grievance, is the gatekeeper honest,
          any advice for the gate, how might I befriend the soldier at the castle gate, the sentry won't let me through,
          what troubles the man on the gate, your opinion of the gate guard, how do I talk my way past the sergeant,
          how do I gain entry to the castle, what should I say to the guard]
        about: [gatekeeper]
        say: The sergeant is an honest man with a grievance, and nobody to tell it to. It would be a charity, that is to say it would work, to share it.
      crake:
        asks: [lord, what do you think of Lord Crake, tell me about the lord, taxes, who rules here, what is Lord Crake like,
          do you pray for the lord, is Crake a good ruler, do you approve of his lordship, your opinion of his lordship,
          is the nobleman a godly man, who governs this parish, what sort of master is the baron, does the church support the lord,
          is the ruler of the keep just]
        about: [lord]
        say: We are told to pray for those set over us. I pray for Lord Crake daily, and in some detail.
      reward:
        asks: [is there a reward, what do I get, what's in it for me, will you pay me]
        when: {not: {quest: clapper.done}}
        say: Your reward will be in heaven, my child. But there is also a very good hood.
      dust:
        asks: [I found white dust on the hook, there is flour on the strap, the clapper was unbuckled, I think it is flour]
        when: {did: examine hook, not: {quest: clapper.done}}
        about: [clapper]
        say: White dust? One doesn't like to think who in the parish is dusty. Do find where the story about Hob began; Miss Quill will have the near end of it.
      suspect:
        asks: [it was the miller, I think Jory Bunt took it, the miller is lying, the miller did it]
        when: {quest: clapper.underway}
        about: [miller]
        say: Oh dear. If so, it is to him that you must say it, my child, and with something to back it. I only want the clapper.
      solved:
        asks: [it was the miller, it was Jory, Jory Bunt took it, the miller confessed, I found the thief]
        when: {quest: clapper.done}
        about: [miller]
        say: So I hear, my child, from eleven people. He has been to confession, and for once I had it first.
      belfry:
        asks: [what is up the stairs, tell me about the belfry, pigeons, vestry, sermons, how do I get to the belfry, where is the vestry,
          what is in the vestry, can I go up the tower, may I read your sermons, where do those steps lead, how do I reach the bell,
          what is in the back room, can I climb the steeple, what is through the south door, which way to the bell tower,
          are there birds up there, where do you keep your sermons, how do I get up there, is the tower open to visitors]
        say: The belfry is up, and the vestry south. You are welcome to the pigeons, or the sermons. Most choose the pigeons.
      churchyard:
        asks: [tell me about the churchyard, who is buried here, the yew tree, headstones, who lies in the graveyard,
          what is wrong with the yew, why has the tree gone grey, does Pip climb the yew, whose graves are those outside,
          tell me about the cemetery, why is that tree half dead, who is laid to rest here, what is the big old tree among the graves,
          do children play among the tombstones, what ails the yew]
        say: Everyone, eventually. The yew has turned grey on one side, and I have twice had to get young Pip down from it.
      age:
        asks: [how old are you, how long have you been here, what is your age, how many years have you been priest here,
          how long have you served this parish, how many winters have you seen, you must be getting on in years,
          when did you come to this parish, have you been the vicar for long, when were you born, how long have you had this chapel,
          you look ancient, are you a hundred, are you the oldest man here]
        say: Sixty-four, my child, thirty of them here; so in a sense a good deal more.

items:
  clapper:
    name: the bell's clapper
    aliases: [tongue]
    description: Three stone of green iron, with pondweed on it.
    bound: true
  crypt_key: {name: the crypt key, description: It buzzes faintly against your leg., bound: true}
  cowl:
    name: St Audrey's cowl
    aliases: [hood]
    description: Grey wool, very thick about the ears. Father Odo's gift.
    slot: head
    armour: 1
    bound: true

quests:
  clapper:
    name: The Bell's Missing Tongue
    giver: priest
    asks: [bell, clapper, what happened to the bell, you seem troubled, what is wrong, I will look into it, why doesn't the bell ring,
      who stole the clapper, I will find the thief, I know who did it, what has been stolen, can I help with the bell,
      where should I start looking for the thief, what is troubling you, you look worried, is something the matter, why so glum,
      I hear you have been robbed, why is the belfry quiet, is anything missing from the church, I can investigate the theft,
      where do I begin the search, who should I question, what should I do first]
    offer: >-
      Oh, would you? Someone has stolen the clapper from our bell, and without it something in the
      crypt is, well, getting up. Everybody has heard who did it, and nobody saw. Do go up and
      examine the hook; then ask who told whom.
    stages:
      look:
        task: Go up from the chapel to the belfry, and examine the hook.
        until: {did: examine hook}
        remind: The hook, my child, up in the belfry. Do examine it. I would, but for the stairs and the pigeons.
      trace:
        task: Ask Tansy who stole the clapper, then follow the story back from teller to teller. Pip and Widow Larch often cross the square.
        until: {any: [{heard: widow.source}, {heard: miller.confession}]}
        remind: White dust? Dear me. Miss Quill will have heard who did it. Ask who told her, and then who told them.
      catch:
        task: Ask the miller (southeast of the square, then east) where he was that night. Find the hole in his story, then accuse him.
        until: {heard: miller.confession}
        remind: So it began with the miller. Hear his account, look at whatever he says he looked through, and then, gently, tell him that he took it.
      restore:
        task: Get the clapper from the millpond, east of the mill, and give it to Father Odo.
        until: {did: give clapper priest}
        remind: In the pond! Oh, the poor foolish man. Do get it, my child, and give it to me.
    finish: >-
      *hurries upstairs; one vast note shakes the dust from the beams; he returns, deaf and radiant*
      BLESS YOU! TAKE THE SAINT'S OWN COWL! And the crypt key, for I fear I have one more thing to ask.
    reward:
      give: [cowl, crypt_key]
      xp: 80
      count: {reputation: 1}
      news: "{player} gave the bell back its tongue"
    after: Agnes has her tongue again, thanks to you. The miller is to ring her himself, at six, for a year.

  hush:
    name: The Last Word
    giver: priest
    asks: [what is the one more thing, what else do you need, I will kill the Murmur, I killed the Murmur, shall I go into the crypt]
    when: {quest: clapper.done}
    offer: >-
      The bell stops it growing; but the Murmur has had nine days' feeding, and somebody must go down
      and, that is to say, kill it. West, and down. Take Hob's sword, Miss Quill's keepsake, and some cordial.
    stages:
      slay:
        task: Kill the Murmur, at the bottom of the crypt under the churchyard. You need the sword and the keepsake.
        until: {did: kill murmur}
        remind: Down from the churchyard, then west, and down again. When it draws breath, my child, dodge.
    finish: >-
      *listens to the floor* Nothing. Oh, how lovely. You have silenced two hundred years of gossip,
      my child, and I fear that they will never stop talking about it.
    reward: {coins: 30, xp: 150, count: {reputation: 2}, news: "{player} went down the crypt and killed the Murmur"}
    after: It will grow back, of course, in this parish. But for now I can hear myself pray, and I do go on.
