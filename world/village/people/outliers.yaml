format: 1

# The two who live as far from the village as they can.

npcs:
  collier:
    name: Sukey Coll
    role: the charcoal burner
    aliases: [burner]
    pronoun: she
    room: kilns
    doing: is watching smoke
    description: Two eyes in a column of soot. She came out here for a week's peace, eleven years ago.
    kin: {smith: brother}
    routine: {0: kilns, 6: forge, 8: kilns}
    gossip:
      tells: "Mm, {listener}... it seems {news}..."
      heard: "{source} was saying... {news}."
      nothing: "A branch fell... that was Monday."
      noted: "{news}... mm. I'll let that smoulder."
      welcome: "Mm..."
      fares: "Smouldering along..."
      checks: "Mm... do you mean, {subject}?"
      repeats: "Like I was saying..."
      agreed: "Mm... thank you, wanderer."
      reacts:
        - "Mm... fancy."
        - "That'll burn a while..."
    speech:
      tempo: dreamy, with long gaps
      syntax: trails off; talks of people as if they were fires
      vocabulary: [mm, ash and embers, slowly now, hush]
      address: [wanderer]
      props: [rake, poker, kettle, lump of charcoal]
      reactions: {calm: rubs soot from his eyes, pleased: shows very white teeth, annoyed: pokes the kiln, unsure: watches the smoke}
    lines:
      greeting: ["Mm. A person... I remember those.", "You're back, wanderer... or still here."]
      farewell: ["Mm... go slow.", "By and by, then..."]
      friendly: ["*shows very white teeth* That'll keep me warm till... oh, Thursday.", "You burn nice and even, wanderer...", "Mm. Kind... I'd forgotten they did that."]
      neutral: ["Mm... let it smoulder.", "I'll think about that... this winter.", "All smoke, in the end..."]
      unknown: ["*watches the smoke* No... it's not in there.", "News gets here by and by... that hasn't.", "Couldn't say... it's lovely, not knowing."]
      unclear: ["Slower, wanderer..."]
      warning: ["You're burning too hot... once more, and I send up smoke for the guards.", "Damp that down... or the guards will.", "Mm. No... the guards do come out this far, you know."]
      guards: ["*flaps a wet sack over the kiln, twice* That's for the guards..."]
    hints: [Do you need any help?, Why have the wolves come to the village?, Who are you?, Where are the robbers?]
    topics:
      herself:
        asks: [who are you, what is your name, what do you do here, why do you live out here, tell me about charcoal, kilns,
          how is charcoal made, who buys your charcoal, what are the kilns for, when do you go to the forge, why are you covered in soot,
          what are those smoking mounds, what are you burning, what are you tending, who is all this fuel for,
          what do you do out in the woods, why do you live alone in the forest, how does a kiln work, what is all the smoke]
        about: [collier]
        say: Sukey... I turn wood into slower wood. Hob has it off me for the forge, mornings.
      brother:
        asks: [Hob, the smith, do you have family, tell me about your brother, are you related to Hob, any brothers or sisters,
          what is your brother like, is the blacksmith your kin, do you know the man at the forge, have you any siblings,
          do you get on with Hob, is your brother always so quiet, are you the smith's sister, do you see much of Hob]
        about: [smith]
        say: Hob's my brother... the chatty one.
      pack:
        asks: [why have the wolves come to the village, what is wrong with the wolves, what is the whispering in the den,
          why did the wolves leave the wood, what has upset the wolves, when did the whispering start, what drove the pack out,
          what has maddened the beasts, why are the wolves acting strangely, what scared the animals out of the forest,
          why did they abandon their lair, what is disturbing the pack, has something got into the den, why are wolves raiding the paddock,
          what got into the wolves, do you know why they have moved south, what is under their den]
        note: The wolves left their den when something under it began to whisper, the night the bell stopped.
        say: Something started whispering under their den, the night the bell stopped... Wolves can't bear being talked about.
      dog:
        asks: [what happened to your dog, tell me about your dog, what was your dog called, who was Cinder, do you have a dog,
          what colour was the dog, did you have a pet, what was his name, I am sorry about your hound, do you miss your dog,
          what sort of dog was he, whose is the empty kennel, what did the wolf take from you, tell me about the dog you lost,
          what did you call your hound, was he a good dog]
        say: Cinder... he was a good dog. Black, I think. It was hard to be sure.

  herbwife:
    name: Nettle
    role: the herbwife
    aliases: [healer, herbalist, witch]
    pronoun: she
    room: stilt_hut
    doing: is pounding something that used to be a root
    description: Young, sharp and green to the wrists. She looks at you as a list of symptoms.
    kin: {ferrywoman: grandmother}
    shop: {sells: [cordial], buys: false}
    gossip:
      spreads: false
      heard: "{source} says {news}. Untested."
      nothing: "No gossip. It's why I live here."
      noted: "{news}. Not my patient."
      welcome: "Don't do it again."
      fares: "I ask that."
      checks: "Vague. Do you mean, {subject}?"
      repeats: "Repeat prescription."
    speech:
      tempo: curt and clinical
      syntax: diagnoses and prescriptions; imperatives
      vocabulary: [hold still, pay attention, breathe out, hm]
      address: [patient]
      props: [pestle, mortar, jar, root]
      reactions: {calm: labels a jar, pleased: frowns less, annoyed: reaches for a jar, unsure: sniffs}
    lines:
      greeting: [Wipe your feet. Tongue out. Hm. What else is wrong with you?, Still alive. Good. Sit.]
      farewell: [Keep it dry., Come back if it spreads.]
      friendly: [Flushed and saying nice things. Probably marsh fever., "*frowns less* Repeat twice daily.", Thank you. That didn't sting at all.]
      neutral: [How long have you felt that way?, Common at your age., Harmless. Don't pick at it.]
      unknown: [Not my field., "*sniffs* No idea. Get a second opinion.", I moved here so as not to know that.]
      unclear: [Slurred speech. Try again.]
      warning: ["Foul tongue. If it recurs, I prescribe guards.", One more outburst and the guards take you in for observation., "*reaches for a jar* Stop, or it's the guards. Or this."]
      guards: [Chronic. Guards!]
      decline: [Not medicinal. Keep it.]
    hints: [Can you cure gout?, Can you heal me?, What do you think of Corporal Nib?, What is the Murmur?]
    topics:
      herself:
        asks: [who are you, what is your name, what do you do here, are you a witch, do you have family, why do you live in the marsh,
          do you have any work, why do you live out here, is the ferrywoman your gran, why did you leave the village,
          who is your grandmother, do you do magic, why live so far from everyone, is the old boatwoman your kin,
          are you some kind of doctor, why a hut in a swamp, are you a sorceress, why does one so young live alone out here,
          don't you get lonely, what made you quit the village, do people call you a witch]
        about: [herbwife]
        say: Nettle. Herbwife, not witch; witches get respect. Gran rows the ferry. I live here because in the village my patients knew their results before I did.
      healing:
        asks: [heal me, I am hurt, can you tend my wounds, I need medicine, what do you sell, can you treat this wound,
          how much is a cordial, I feel ill, do you sell remedies, I am bleeding everywhere, my health is low, a leech bit me, patch me up,
          have you potions for sale, I need a poultice, can you look at this cut, I am in pain, what do your tonics cost, I feel sick]
        do: {heal: 100}
        say: "*slaps on something green* It'll sting. There. Cordials are six, for next time."
      nib:
        asks: [Corporal Nib, Nib loves you, do you love Nib, the daisy, what do you think of the corporal, do you like the corporal,
          how did you meet Nib, did you keep the daisy, do you have a sweetheart, do you remember a tall soldier,
          a guard at the keep is sweet on you, have you an admirer, who gave you that flower, is there a man in your life,
          do you know the poet from the barracks, how do you feel about him, did you treat a man for a splinter,
          someone in the barracks writes about you, would you walk out with the corporal, why keep a daisy]
        about: [guard]
        say: Came in with a splinter and fainted. Gave me a daisy. I kept it for research.
      gout:
        asks: [can you cure gout, Lord Crake's foot, I need a salve, bogbean, where does bogbean grow, is there a remedy for gout,
          where do I pick bogbean, what goes into the salve, what can be done for the lord's foot, his lordship's toe is swollen,
          have you anything for a bad foot, the lord sent me for ointment, which herb do you need, where do I find the plant,
          what eases aching joints, how do you make the balm, can you treat Crake, what should I bring you for the remedy,
          what would cure a swollen foot, where does the herb grow]
        about: [lord]
        say: Bogbean salve. It grows on the shrine, south of the causeway. If he has sent you, get some and give it to me. Less port would work too, but nobody wants that one.
      jars:
        asks: [what is in the jars, what are these herbs, what is the jar marked relatives, what are you making,
          what do you keep on those shelves, what does RELATIVES do, may I touch the jars, what are all those pots, what is in the bottles,
          what are you grinding, why is one labelled relatives, what are you brewing, is any of that poison, can I look at your shelves,
          what are those concoctions, what is the green stuff, what is in the mortar, what are your medicines]
        say: Remedies. Don't touch. RELATIVES is a mild sedative, taken before they arrive.
      leeches:
        asks: [leeches, is the marsh dangerous, tell me about the shrine, where are the eels, where are the leeches, whose shrine is it,
          what should I watch out for in the marsh, what is written at the shrine, what is the sunken ruin,
          what creatures live in the swamp, is it safe to walk in the bog, where can I catch an eel, what is the drowned building,
          are there bloodsuckers about, what hazards are in the fen, what is south of the causeway, is there anything out there that bites,
          is there any danger on the way, what should I beware of, what is that old building in the water]
        say: Leeches north and south of the causeway, eels south of the bank. The shrine was St Audrey's. Read the roof before you try the crypt.
    rules:
      salve:
        on: give bogbean
        requires: {quest: gout.underway}
        refuse: Who is it for? I don't prescribe without a patient.
        deeds: [get bogbean]
        do: {give: salve}
        say: "*pounds it into a pot* Salve. Give it to Crake. It works just as well without the stinging, but I've left that in."
      answer:
        on: give poem
        requires: {quest: favour.underway}
        refuse: Who sent this? Go and find out.
        deeds: [give poem herbwife]
        do: {give: reply}
        say: "*reads it, and goes slowly red* \"Kettle.\" He got there in the end. Give him this. Don't read it."

items:
  bogbean: {name: a sprig of bogbean, description: A frilly white flower with a smell like a wet dog's opinion., bound: true}
  salve: {name: a pot of salve, description: "The label says GOUT (OFF).", bound: true}
  reply: {name: Nettle's reply, aliases: [letter, note, prescription], description: Folded very small. You were told not to read it., text: "Diagnosis: idiot. Treatment: Sunday, two o'clock, bring a daisy. Repeat for life.", bound: true}

quests:
  greymuzzle:
    name: Old Greymuzzle
    giver: collier
    asks: [greymuzzle, the old wolf, the big wolf, what is that howling, who is Greymuzzle, where is the wolf's den,
      how do I find the old she-wolf, what is howling out there, is there a beast that needs putting down,
      what is making that noise in the woods, where is the pack leader's lair, is there an alpha wolf, shall I hunt the she-wolf,
      what killed your dog]
    offer: Old Greymuzzle won't leave the den, and the whispering's turned her mind... she had my dog. North from the crossways, past the oak. It'd be a kindness... take a sword.
    stages:
      hunt:
        task: Kill Old Greymuzzle in her den, two north of the crossways in Hark Wood.
        until: {did: kill greymuzzle}
        remind: Still howling... east to the crossways, then north and north. Dodge when she crouches.
    finish: Mm... I heard it go quiet. Poor old girl. Here's two cordials, and what's in the jar... I've nowhere to spend it.
    reward: {give: {cordial: 2}, coins: 12, xp: 40, count: {reputation: 1}, news: "{player} put Old Greymuzzle out of her misery"}
    after: It's so quiet now... I can hear the wood char.
