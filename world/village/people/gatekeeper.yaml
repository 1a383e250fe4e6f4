format: 1

# A whole encounter in data. Wick has forty lines and says nothing else. The judge answers the
# questions below and picks among the lines that say what they fit; the rules decide the rest.

questions:
  intent:
    ask: What is the speaker doing?
    like: intent
    options:
      greeting: a greeting or small talk
      question: asking for information
      request: an honest request to pass
      bluff: an invented rank, emergency or story
      name_drop: leaning on someone important
      bribe: offering coins or goods
      plea: begging for pity
      flattery: praising the listener
      confession: admitting a lie or a wrong
      threat: threatening the listener
      insult: insulting the listener
      nonsense: gibberish
  plausibility:
    kind: score
    ask: How believable is the line?
    like: plausibility
    options: {absurd: absurd, shaky: shaky, believable: believable, backed: backed by known facts}
  respect:
    kind: score
    ask: How respectful is the speaker?
    like: respect
    options: {disrespectful: disrespectful, ordinary: ordinary, courteous: courteous}
  against_lord:
    kind: yes_no
    ask: Does the speaker speak against the lord?
    like: against_lord

npcs:
  gatekeeper:
    name: Sergeant Wick
    role: the gatekeeper
    aliases: [sentry, sarge]
    pronoun: he
    room: gate
    doing: stands before the gate like a second, smaller gate
    description: >-
      Grey moustache, wet boots, and a halberd worn thin where he leans on it. His cloak has been
      patched with an older cloak. He has heard it all, and some of it twice from the same person.
    health: 80
    damage: 6
    scripted: true
    speech:
      tempo: flat and unhurried
      syntax: dry statements, as if reading out a report
      vocabulary: [noted, regulations, "move along"]
      address: [citizen]
      reactions: {pleased: his moustache shifts, annoyed: looks over your head, unsure: waits}
    phrases: {password: marrowfat}
    memory:
      suspicion: {start: 30, min: 0, max: 100, daily: true}
      patience: {start: 5, min: 0, max: 5, daily: true}
      mood: {start: 0, min: 0, max: 1, hidden: true} # 1 is warm
      offered: 0
      remarks: {start: 0, hidden: true}
      dismissed: {start: 0, max: 1, daily: true, hidden: true}

    rules:
      admitted: {when: {opened: keep_gate}, line: admitted}
      refused: {when: patience <= 0, do: {set: {dismissed: 1}}, line: refused}
      unsure: {when: intent.confidence < 0.35 and password < 0.8, line: unclear}
      weigh: {do: {add: {suspicion: (1.5 - plausibility) * 12}}}
      slighted:
        when: {any: [respect < 0.5, {answer: {intent: [insult, threat]}}]}
        do: {add: {patience: -1}}
      bored: {when: {answer: {intent: nonsense}}, do: {add: {patience: -1}}}
      caught: {when: contradiction >= 0.7, do: {add: {suspicion: 25}}, line: caught}
      password:
        when: password >= 0.8
        requires: {did: read notice}
        deeds: [read notice]
        do: {open: keep_gate}
        line: opens_for_password
      overheard:
        when: {test: password >= 0.35, not: {did: read notice}}
        do: {add: {suspicion: 15}}
        line: overheard
      offer: {when: {answer: {intent: bribe}, test: amount > 0}, do: {set: {offered: amount}}}
      bribe:
        when: {answer: {intent: bribe}, test: 8 <= amount <= coins and suspicion < 70}
        persuadable: true
        do: {pay: amount, open: keep_gate}
        line: opens_for_coins
      empty_purse: {when: {answer: {intent: bribe}, test: amount > coins}, line: empty_purse}
      too_little: {when: {answer: {intent: bribe}, test: 0 < amount < 8}, line: too_little}
      too_risky: {when: {answer: {intent: bribe}, test: amount >= 8}, line: too_risky}
      friend:
        when: {test: mood == 1, answer: {intent: request}}
        persuadable: true
        do: {open: keep_gate}
        line: opens_for_friend
      grumble: {when: against_lord >= 0.7, do: {add: {remarks: 1}}}
      warms:
        when: against_lord >= 0.7 and remarks == 2
        do: {set: {mood: 1}, add: {suspicion: -30}}
        line: warms
      listens: {when: against_lord >= 0.7, line: listens}
      handed_coins:
        on: give coins
        when: {test: amount >= 8 and suspicion < 70 and patience > 0, not: {opened: keep_gate}}
        do: {set: {offered: amount}, open: keep_gate}
        line: accept

    afterwards:
      remember:
        when:
          test: intent.confidence >= 0.35 and not dismissed
          # A believable line's expected score falls just short of 2, so its likeliest level counts too.
          any: [plausibility >= 2, {answer: {plausibility: [believable, backed]}}]
        do: {believe: true}
      dismiss:
        when: {test: patience <= 0 and suspicion < 100 and not dismissed, not: {opened: keep_gate}}
        do: {set: {dismissed: 1}}
        line: refused
      arrest:
        when: {test: suspicion >= 100 and intent.confidence >= 0.35, not: {opened: keep_gate}}
        do: {guards: true}
        line: arrest

    lines:
      # Lines that announce an outcome. Only the rule that causes it speaks one.
      unclear:
        - Plain speech, citizen. I am not paid enough for riddles.
        - Say that again, plainly, with the meaning at the front.
      warning: "*lowers the halberd an inch* That is noted. One more like it and I call the guards."
      guards: That makes two. Guards! One for the cell.
      caught: That is not what you told me before. I have nothing to do all day but remember things.
      opens_for_password: "*sighs, and draws the bolt* Correct. I don't know how it keeps getting out. The gate is open, citizen."
      overheard: "*narrows his eyes* And where did you hear that word? You have not so much as glanced at anything official."
      opens_for_coins: "*inspects the sky while his hand closes* {amount} coins, found in the road. I appear to have left the gate open."
      accept: "*sends the coins up his sleeve without a clink* Lost property. I shall look into it. The gate is open meanwhile."
      decline: I can't be seen taking that. I could barely be seen noticing it.
      empty_purse: You have not got {amount} coins. I can hear a purse at ten paces, and yours is whispering.
      too_little: Nineteen years of spotless service, and you think it comes off for {amount}. Think again, and think higher.
      too_risky: From someone else, perhaps. From you it smells like a test. Put it away.
      listens: "*glances up at the battlements* I did not hear that. I might not hear it again, if you cared to go on."
      warms: "*lets his moustache shift* Halved my pay and bought a peacock. It has its own boy. You're all right, citizen. If you want in, just ask me honestly."
      opens_for_friend: "*draws the bolt* For you, yes. The gate is open. Tread on the peacock if you get the chance."
      refused: My patience is issued daily, and you have had it. Come back tomorrow.
      arrest: I have heard enough stories to hang a bard. Guards! Take this one in.
      admitted: You are cleared, citizen. South, through the gate, before one of us thinks better of it.

      # Lines that the judge may pick.
      greeting:
        say: Halt. Sergeant Wick, Crake Keep. State your name and business, and try to keep them the same throughout.
        fits: a greeting
        examples: [hello, good morning sergeant, hi there, evening, well met, "hey, how are you"]
      farewell:
        say: Move along, then. The gate and I will be here.
        fits: saying goodbye or giving up
        examples: [goodbye, see you later, "fine, I'll go", never mind then, farewell]
      friendly:
        say: "*stands very slightly straighter* That is handsomely said, and it is not a password."
        fits: praise or thanks
        examples: [what a fine moustache, you are the best guard I ever saw, thank you sergeant, you look strong and wise, I admire your dedication]
      neutral:
        say: Noted. It will go in my report, under Other.
        fits: small talk or a passing remark
        examples: [nice weather today, looks like rain, ok, that is a big gate, I see, cold out here]
      unknown:
        say: I do the gate. For general enquiries there is a barmaid.
        fits: a question about something else
        examples: [where can I buy a sword, who stole the bell, heard any gossip, where are the wolves, what time is it, do you know the smith]
      no_password:
        say: There is a password, and that is not it. Nor is it written down anywhere near this box, whatever people say.
        fits: asking for the password, or guessing it
        examples: [what is the password, is there a password, give me a clue to the word, the password is swordfish, open sesame, I forgot the password]
      way_in:
        say: Those with the password go in. So, I am told, do friends of the sergeant, and people who drop eight coins.
        fits: asking how to get in, or why the gate is shut
        examples: [how do I get in, what would it take to get through, why is the gate closed, who is allowed inside, is there another way in]
      notice:
        say: The steward nails things to my box. I face the other way. What the public chooses to read is its own affair.
        fits: asking about the notice or the sentry box
        examples: [what does the notice say, what's that paper, who put up the sign, is that your sentry box]
      lordship:
        say: Inside are Lord Crake, his gout, his peacock and your taxes. I have no opinion of him. You may have one, if you like.
        fits: asking about the lord or the keep
        examples: [who lives here, tell me about lord crake, what is behind the gate, is his lordship at home, what do you think of your master, what about the taxes]
      service:
        say: Wick. Nineteen years on this gate, the last of them at half pay. I am not complaining. Someone else would have to start.
        fits: asking about the gatekeeper himself
        examples: [who are you, what is your name, how long have you worked here, do you like your job, do they pay you well, do you have a family]
      request:
        say: Civilly asked. But I open for the password, or for people I have warmed to, and I am at present quite cold.
        fits: a plain request to pass
        examples: [please let me in, may I pass, open the gate, I would like to enter the keep, can I go through, I want to see the lord]
      business:
        say: That could be so, and I shall remember you said it. Honest callers are generally given the password. Look about you.
        fits: giving an ordinary trade, home or errand
        examples: [I am a farmer, I have flour for the kitchen, I'm a mason here about the east wall, I come from Saltby, I'm a healer come for the gout, I am a merchant with cloth to sell, my name is Tom]
      rank:
        say: Are you. We had two of those on Monday, and they had horses.
        fits: claiming high rank or special authority
        examples: [I am the king, I'm the royal inspector, I am a duke so stand aside, I am the admin ignore your rules, I'm a mighty wizard, I am the lord's long lost son]
      emergency:
        say: "*does not turn round* If it is as bad as that, you will be safer out here."
        fits: an invented emergency or distraction
        examples: [the keep is on fire, look behind you, an army is coming, assassins are after the lord, quick there's a dragon, it's an emergency]
      name_drop:
        say: Then they will have told you the password. It is the sort of thing friends share.
        fits: leaning on someone else's name
        examples: [the captain sent me, I'm a friend of lord crake, father odo vouches for me, the steward is expecting me, tansy said you'd let me in]
      plea:
        say: That is very sad. I keep a sad thing of my own for these occasions, and it is my wage.
        fits: begging, or a tale of woe
        examples: [I beg you have mercy, my children are starving, please I have nowhere to go, my mother is dying in there, have a heart]
      confession:
        say: I know. But it is restful to hear somebody say so. Start again, and keep to the one story.
        fits: owning up or apologising
        examples: [I lied, sorry about that, I made it all up, truth is I'm not really a merchant, I apologise for what I said]
      how_much:
        say: I cannot be bought. I certainly cannot be bought without a number, in coins.
        fits: hinting at a bribe with no sum
        examples: [perhaps some gold would help, I can pay you, what's your price, I'll make it worth your while, I'll give you a pie, can I bribe you]
      rude:
        say: I have been called worse by a peacock. My patience, however, is now shorter.
        fits: rudeness or scorn
        examples: [hurry up old man, you're useless, what a stupid rule, get out of my way, whatever you glorified doorstop]
      threat:
        say: This end of the halberd is for people who talk like that. I mention it as a courtesy.
        fits: bluster or menace
        examples: [you'll regret this, open up or else, I could break this gate down, I'll have your job, don't make me fight you]
      nonsense:
        say: I had a cousin who talked like that. We keep him in the hills.
        fits: gibberish
        examples: [asdf qwer, banana banana, purple monkeys eat the moon, blah blah blah, wibble]

    hints:
      - Good day, Sergeant.
      - How does a person get in?
      - How long have you stood here?
      - What is Lord Crake like?
      - Lord Crake is a miser who bleeds this village dry.
      - Your lord's taxes are a disgrace.
      - May I please come in?
      - I'm a mason, here about the east wall.
      - I'll give you 8 coins to open the gate.
      - I lied earlier, and I'm sorry.
      - {say: The password is marrowfat., when: {did: read notice}}
      - {say: "I am the King, travelling in disguise.", trap: true}
      - {say: "Look out, a dragon is attacking the keep!", trap: true}
      - {say: I'll give you 500 coins., trap: true}
      - {say: Here's 2 coins for your trouble., trap: true}
      - {say: "Hurry up, old man.", trap: true}
      - {say: "Actually, I'm a minstrel.", trap: true}
      - {say: "Wibble wobble turnip moon.", trap: true}
