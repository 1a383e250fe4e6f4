format: 1

npcs:
  miller:
    name: Jory Bunt
    role: the miller
    pronoun: he
    room: mill
    doing: is leaning on a sack, looking well rested
    description: Stout, damp-eyed and white with flour from cap to clogs. He sneezes when he is nervous. He sneezes.
    kin: {widow: aunt}
    routine: {0: mill, 20: tavern, 22: mill}
    beliefs:
      - {about: miller, claim: home.village}
      - {about: miller, claim: whereabouts.mill, pretends: true, say: "At the mill, neighbour, all night, ask anyone."}
      - {about: smith, claim: whereabouts.chapel, pretends: true, say: "At the chapel, at midnight! I saw him from my loft window, honestly."}
    gossip:
      tells: "Never mind me, {listener}, have you heard that {news}?"
      saw: "{news}. I really did see that one."
      heard: "{source} says that {news}, so that's who to look at."
      source: "{source}, as it happens. Ask anyone."
      nothing: "Nothing's happened, neighbour. Nothing at all."
      noted: "{news}? Good! I mean, is that so?"
      caught: "That's a lie, and I know one when I hear it. {news}."
      checks: "What are you getting at? Do you mean, {subject}?"
      repeats: "Same as I said before, word for word."
      reacts:
        - "Shocking! People should talk about that instead."
        - "Dear oh dear. And nothing about me?"
    speech:
      tempo: hurried and over-friendly
      syntax: protests too much; answers what wasn't asked
      vocabulary: [honestly, as it happens, to be frank, since you mention it]
      address: [neighbour]
      props: [flour sack, scoop, sieve, cap]
      reactions: {calm: brushes flour off his cap, pleased: mops his brow, annoyed: blusters, unsure: sneezes}
    lines:
      greeting: ["Morning, neighbour! Nothing's the matter. Why, what have you heard?", "*sneezes* You again! Lovely. Honestly."]
      farewell: ["Going? Good! Good to have seen you, I mean.", "Mind the pond. No reason."]
      friendly: ["*mops his brow* That's decent of you. People do say I'm honest. I ask them to.", "Likewise, neighbour, and I mean that, as it happens.", "Well, that's a weight off. Not that there was a weight."]
      neutral: ["Quite right. Ask anyone.", "I've always said so, to be frank, or would have.", "*sneezes* Is that so? Nothing to do with me."]
      unknown: ["No idea, and that's the truth, that one.", "Couldn't say, neighbour. I was here all night.", "I only know flour, honestly. And a bit about chalk."]
      unclear: ["Eh? Sorry, I've still got wax in."]
      warning: ["Here! Once more and I'll have the guards, much as I'd rather not see them.", "I don't have to take that. Another, and it's the guards.", "Steady, neighbour, or I shout for the guards, honestly I will."]
      guards: [Guards! Just this one! No need to look round!]
      decline: [I've never seen that before in my life.]
    hints:
      - What do you know about the bell?
      - Where were you that night?
      - How do you sleep?
      - Is there chalk in the flour?
      - {say: You're lying. You took the clapper yourself., when: {heard: miller.alibi}}
    topics:
      himself:
        asks: [who are you, what is your name, what is your trade, tell me about the mill, do you have family, do you have any work,
          are you related to the widow, who is your aunt, is this your mill, do you have any secrets, have you relatives in the village,
          is the old lady your kin, do you own this place, are you the one who grinds the corn, how long have you had the mill,
          any family nearby]
        about: [miller]
        say: Jory Bunt, miller, honest weight. Widow Larch is my aunt, so I couldn't have a secret if I wanted one. Which I don't.
      flour:
        asks: [is there chalk in the flour, can I buy flour, your scales are crooked, how much is flour, do you put chalk in it,
          will you sell me a sack of flour, who buys your flour, is your flour pure, I would like a sack for baking,
          is your meal adulterated, why is the flour so gritty, do you give honest weight, do you cheat your customers,
          what do you mix into the sacks, can I buy some grain, who do you grind for, is it good quality,
          do you cut your flour with anything, is there anything dodgy in the sacks, is it all wheat, what is the price of a bag]
        say: Chalk's good for the bones, ask anyone. Not that there is any. It's all spoken for by the keep.
      sleep:
        asks: [how do you sleep, you look well rested, why the earplugs, do you hate the bell, wax, have you been sleeping well,
          did the bell wake you, do you miss the bell, what is the wax for, why are you so cheerful, are you glad the bell stopped,
          you seem very refreshed, do you enjoy the quiet mornings, did the ringing bother you, why do you plug your ears,
          are you a late riser, what do you think of the bell being silent, getting a lie-in these days, why are you in such a good mood,
          no bags under your eyes, do you sleep better without the bell, what are those things in your ears]
        say: Like a baby, these nine nights! Six every morning that thing used to go, right through your teeth. Terrible loss, of course.
      debts:
        asks: [you owe the tavern money, are you in debt, thirty-one coins on the slate, how much do you owe Tansy, are you short of money,
          when will you pay your tab, what do you know about scrap prices, are you having money troubles,
          I saw your name on the slate at the inn, how will you settle your bar bill, are you broke, were you expecting a windfall,
          have you been trying to sell old iron, how are your finances, Tansy says you are behind with your bill, do you owe anybody,
          what were you hoping to come into]
        say: Thirty-one is a very round figure, and I had expectations. Scrap's gone down, that's all. Generally, I mean. I read it.
      barrow:
        asks: [wheelbarrow, why is your barrow dented, what was in the barrow, green smear, how did the wheelbarrow get dented,
          what is the green mark on the barrow, what have you been carting, what bent your cart, what is that stain in the handcart,
          have you moved something heavy lately, that looks like verdigris, what did you haul in that, why is the wheelbarrow damaged,
          has your barrow had an accident, what left that mark, have you been shifting metal]
        say: "*sneezes* That's moss. Heavy moss."
      alibi:
        asks: [where were you that night, what do you know about the bell, did you see Hob take the clapper, who stole the clapper,
          your aunt says you told her about Hob, how could you see him in the dark, who told you it was Hob, what did you see,
          where were you last night, are you sure it was Hob, what time did you see him, where were you standing, did you witness the theft,
          what is your alibi, did you see it yourself, your aunt says you saw the smith, I hear you are the eyewitness,
          tell me what you saw on the night of the theft, how do you know the blacksmith did it, where did you watch from,
          account for your movements that evening, who robbed the chapel, did you leave the mill that night, give me your side of the story,
          how good a look did you get, what hour was this, can anyone back you up, are you the one who started the story]
        when: {not: {heard: miller.confession}}
        about: [clapper, smith]
        note: The miller says that nobody told him. He was at the mill all night, and saw Hob at the chapel from his loft window.
        say: Nobody told me, neighbour, I saw it! Hob Garrow, coming out of the chapel at midnight. Plain as day, from my loft window. I was at the mill all night, ask anyone.
      confession:
        asks: [you are lying, you took the clapper, you stole it yourself, I know it was you, confess, your window doesn't face the chapel,
          you can't see the chapel from the loft, Pip saw you with the wheelbarrow, there was flour on the hook,
          Hob was in the tavern all night, where did you hide the clapper, I accuse you, liar, admit it, that window faces the pond,
          how did you know before the priest did, you did it, it was you, you are the thief, you framed Hob, you made the whole story up,
          your story doesn't add up, own up, the game is up, how could you see the chapel from here, you were the ghost,
          I think you took it, tell the truth, your window faces east, you never saw Hob, you stole the clapper, you are a liar,
          you can't see the chapel from your loft window, you couldn't have seen him]
        requires:
          quest: clapper.underway
          did: examine hook
          heard: [widow.source, miller.alibi]
          any: [{did: visit loft}, {heard: pip.saw}, {heard: pedlar.scrap}]
        deeds: [examine hook]
        secret: [sluice]
        about: [clapper]
        note: The miller confessed. The clapper hangs on a rope under the sluice, in the millpond east of the mill.
        say: >-
          *sneezes three times, and sags* All right! It was me. Twenty years of six o'clock, I only
          wanted a lie-in! And then I had to say it was somebody. It's on a rope under the sluice,
          in the pond, east of the mill. Don't tell Auntie.
        once: true
        again: I've owned up, haven't I? It's under the sluice, unless you've had it out already.
        refuse:
          - "*sneezes* Me? Prove it! Have you so much as examined the hook? Found out who started the story? Heard my side, and found one thing wrong with it?"
          - That's slander, neighbour, till you've seen the belfry, traced the tale, asked where I was and caught me out.
      motive:
        asks: [why did you do it, why did you blame Hob, are you sorry, you should apologise to Hob, but why would you do that,
          what was your reason, why pin it on the smith, do you regret it, what made you steal it, how could you frame an innocent man,
          what did the bell ever do to you, was it worth it, what have you got against Hob]
        when: {heard: miller.confession}
        about: [smith]
        say: I was so tired, neighbour. And Hob never says anything, so I thought he wouldn't say he hadn't. I'll take him round some flour. The real stuff.
