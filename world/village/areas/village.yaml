format: 1

rooms:
  square:
    name: The Village Square
    area: Mutterby
    description: >-
      Every window in Mutterby faces this square, and every curtain has just moved. A well stands
      in the middle, beside a signpost. Hammering comes from the forge to the north and laughter
      from the tavern to the east. The chapel lies west, and to the south the keep's gate is shut.
    tip: >-
      Walk with north, south, east and west (or n, s, e, w). Try "read signpost". Beside anyone,
      "say" what you like in your own words, or type "hint" for ideas. "help" lists the rest.
    exits:
      north: forge
      east: tavern
      west: chapel
      south: gate
      northeast: market
      northwest: green
      southwest: lockup
      southeast: mill_lane
    features:
      signpost:
        description: Four arms, much improved by other hands. You could read it.
        aliases: [sign, post]
        text: |-
          NORTH  Hob Garrow, smith. ("Has a wolf problem.")
          EAST   The Wagging Tongue. ("Ask Tansy. She knows.")
          WEST   Chapel of St Audrey. ("No bell till further notice.")
          SOUTH  Crake Keep. ("Don't bother.")
      well: >-
        The rim is worn into hollows by two centuries of elbows. Nobody has drawn water here since
        the pump went in, but they still come every morning, with buckets.
      curtains:
        description: They hang perfectly still. One of them coughs.
        aliases: [curtain, window, windows]

  forge:
    name: Garrow's Forge
    area: Mutterby
    description: >-
      Heat leans on you like a cow. Tongs hang in order of size above an anvil worn bright, and over
      the hearth, well out of reach, are the pegs made for one very good sword. The back door stands open to the
      north, on a paddock and the edge of the wood.
    tip: >-
      Try "say have you any work for me?" or "ask smith about the sword". "quests" shows what you
      have taken on. Mind your tongue: abuse anyone twice running, and the guards come.
    exits: {south: square, north: paddock}
    features:
      anvil: Someone has chalked DAYS SINCE ANYONE MINDED THEIR OWN BUSINESS on it, and a nought.
      tongs: Eleven pairs. The smallest is for splinters, or possibly sugar.
      hearth:
        description: Charcoal, white at the heart. A kettle sits at the edge, keeping its head down.
        aliases: [fire, coals, kettle]
      blade:
        description: Grey and plain, with a ripple in the metal like wind on a pond. Hob might part with it, if asked.
        aliases: [sword, good sword]

  paddock:
    name: The Paddock
    area: Mutterby
    description: >-
      Trampled grass runs up to a broken fence and the first dark trees. A goat stands on the roof
      of her shed, where she has been since Tuesday. The forge is south, and the wood, which is no
      place for the unarmed, north.
    tip: >-
      "kill wolf" starts a fight, which goes on by itself. "flee" gets you out, and "score" shows
      your health.
    exits: {south: forge, north: wood_edge}
    monsters: {wolf: 4}
    features:
      goat:
        description: Her name is Duchess. She has eaten most of the thatch she is standing on.
        aliases: [duchess, shed]
      fence: Grey fur is snagged on every rail. The paw prints all come from the north, and in a hurry.

  tavern:
    name: The Wagging Tongue
    area: Mutterby
    description: >-
      Low beams, a high fire, and benches set just close enough for overhearing. The talk dips as
      you come in, and rises again with you in it. A slate hangs behind the bar. The yard is out to
      the east, and steps go down to the cellar.
    tip: >-
      Try "say heard any gossip?" or "say can I help with anything?". "notes" keeps what you learn,
      and who told you.
    exits: {west: square, east: yard, down: cellar}
    features:
      slate:
        description: Prices on the left, debts on the right. You could read it.
        aliases: [menu, board, prices]
        text: |-
          Ale 2. Eel pie 4. Opinions free.
          OWING: J. Bunt, 31. Sgt Wick, 9 (no hurry, love). Fr Odo, 1 (disputed).
      benches:
        description: Each has a polished patch at the end nearest the next one.
        aliases: [bench, beams, bar]
      fire: A ham hangs in the smoke above it, listening.

  cellar:
    name: The Tavern Cellar
    area: Mutterby
    description: >-
      Barrels lie in rows, ticking quietly. Every word said upstairs comes down through the boards
      as clear as a bell, which may be why there is a stool here, with a cushion.
    exits: {up: tavern}
    monsters: {rat: 3}
    features:
      barrels:
        description: They are chalked GOOD, FAIR and KEEP. The last is not an instruction but an address.
        aliases: [barrel]
      stool:
        description: The cushion is embroidered T.Q., and is still warm.
        aliases: [cushion]

  yard:
    name: The Tavern Yard
    area: Mutterby
    description: >-
      Cobbles, a pump, and a line of washing from which the whole village keeps up with the Quills.
      The tavern is west. A wicket opens east into an orchard that hums.
    exits: {west: tavern, east: orchard}
    features:
      pump: It gives good water, and nobody lingers at it. It is thought a soulless invention.
      washing:
        description: Three aprons, and a small boy's breeches with a fresh tear and lichen on the knees.
        aliases: [line, breeches]

  orchard:
    name: The Orchard
    area: Mutterby
    description: >-
      Old apple trees lean together over a row of straw hives. It is the custom here to tell the
      bees all the news, and they look exhausted. Crocks of honey are left on a shelf by the wall.
      The yard is back to the west.
    tip: '"get" picks a thing up, "inventory" shows what you carry, and "give THING to PERSON" hands it over.'
    exits: {west: yard}
    finds:
      honey: {quest: errand.underway}
    items: {apple: 3}
    features:
      hives:
        description: The hum drops as you bend close, then picks up again once you've moved off.
        aliases: [hive, bees]
      shelf:
        description: Each crock is labelled for someone. Tansy at the tavern could tell you which is hers.
        aliases: [crocks]
      trees: Mutterby Pippins. Sweet to your face, and sharp afterwards.

  chapel:
    name: The Chapel of St Audrey
    area: Mutterby
    description: >-
      Cool stone, six pews and a smell of wax. St Audrey the Discreet looks down from her window
      with a finger to her lips; she has never caught on locally. A stair winds up to the belfry,
      the vestry is south, and the churchyard lies west.
    tip: Father Odo heals the hurt, if they ask. Should the worst happen, this is where you will wake.
    exits: {east: square, west: churchyard, up: belfry, south: vestry}
    features:
      window:
        description: She was told a secret in the year 604 and took it to her grave. It is her only miracle.
        aliases: [audrey, saint, st audrey]
      pews:
        description: The ones nearest the confessional are worn almost through.
        aliases: [pew, confessional]

  belfry:
    name: The Belfry
    area: Mutterby
    description: >-
      Wind, pigeons, and a bell as big as a haycock, with nothing inside it but an empty hook. From
      here you can see the wood to the north, the mill and the river to the southeast, and at least
      four people looking back.
    exits: {down: chapel}
    features:
      bell:
        description: Great Agnes, green with age. Words run round her lip, which you could read.
        aliases: [agnes, great agnes, lip]
        text: WHILE I HAVE MY TONGUE, WHAT LIES BELOW SHALL HOLD ITS OWN.
      hook: >-
        The clapper was unbuckled, not cut or forced. There is a fine white dust on the strap, and
        it isn't the pigeons'.
      pigeons: They have had their first good night's sleep in generations.

  churchyard:
    name: The Churchyard
    area: Mutterby
    description: >-
      The headstones tilt towards one another, as if something had just been said. Under the yew,
      steps lead to the iron door of the crypt. The chapel is east.
    exits:
      east: chapel
      down:
        to: crypt_stair
        key: crypt_key
        door: the iron door
        refuse: The iron door is locked, and something behind it is muttering. Father Odo has the key.
    features:
      headstones:
        description: Mutterby likes to have the last word. You could read them.
        aliases: [headstone, stones, graves, grave]
        text: |-
          ALDITH QUILL. "You didn't hear it from me."
          JOHN LARCH. "At peace, he says."
          NAN GARROW. "I told you that ladder was rotten."
      yew: Older than the chapel. The lichen is scuffed all the way up, by someone with small knees.
      door:
        description: Cold, black and faintly buzzing. You could swear that it just said your name.
        aliases: [iron door, crypt, steps]

  gate:
    name: Before the Keep
    area: Mutterby
    description: >-
      The road ends at twelve feet of studded oak, with Lord Crake's arms above it and a sentry box
      beside it. A notice is nailed to the side of the box, where the sentry can't see it. The square
      is back to the north.
    tip: >-
      There is more than one way past Sergeant Wick, and he remembers what you tell him. "hint"
      suggests things to say, not all of them wise. "why" shows how he took your last line.
    exits:
      north: square
      south:
        to: bailey
        way: keep_gate
        door: the gate
        refuse: The gate is shut, and Sergeant Wick is the only handle on this side. Talk to him.
    features:
      notice:
        description: A sheet of good paper, in a steward's neat hand. You could read it.
        aliases: [paper, sheet, note]
        text: |-
          TO ALL TRADESMEN. Too many of you have been forgetting the password.
          It is MARROWFAT. This notice is confidential.
          Expected: flour, eels, ale; masons for the east wall; anyone who can cure gout.
      arms:
        description: A small brown bird, sitting on a large chest. The motto is MINE, I THINK.
        aliases: [coat of arms, crest]
      box:
        description: The roof leaks. Inside, nineteen years are scored on the wall in fives.
        aliases: [sentry box]
      oak:
        description: It has kept out two armies and, so far, you.
        aliases: [gate, door]

  market:
    name: The Market
    area: Mutterby
    description: >-
      A dozen stalls, of which eleven have been taxed shut. The twelfth has a striped awning, brass
      scales and one of everything. The square is southwest.
    tip: '"list" shows what a shopkeeper has, and "buy" and "sell" do the rest. "map" shows where you are.'
    exits: {southwest: square}
    features:
      scales: Honest to a hair. It is considered showing off.
      stalls:
        description: One bears a card, BACK WHEN SOLVENT.
        aliases: [stall, awning]

  green:
    name: The Green
    area: Mutterby
    description: >-
      Geese patrol a pond with a ducking stool, last used on a woman who refused to say what she had
      heard. A bench commands a view of five front doors. Widow Larch's is the one to the west,
      and the square is southeast.
    exits: {southeast: square, west: parlour}
    features:
      geese:
        description: They go everywhere together, hissing. They have been made honorary parishioners.
        aliases: [goose]
      pond:
        description: Knee deep. The stool has a moorhen nesting in it.
        aliases: [stool, ducking stool]
      bench: A brass plate says IN MEMORY OF JOHN LARCH, WHO LIKED TO SIT SOMEWHERE ELSE.

  parlour:
    name: Widow Larch's Parlour
    area: Mutterby
    description: >-
      One armchair, aimed at the window. Three mirrors are so arranged that from it you can see
      round two corners and into the tavern yard. A sampler hangs over the mantel. The green is east.
    exits: {east: green}
    features:
      mirrors:
        description: In the third you can see the back of your own head, looking guilty.
        aliases: [mirror, window]
      armchair:
        description: Nobody else has ever sat in it. You find that you aren't going to either.
        aliases: [chair]
      sampler:
        description: Cross-stitch, very cross. You could read it.
        text: IF YOU CAN'T SAY ANYTHING NICE, SPEAK UP, I'M DEAF THAT SIDE.

  lockup:
    name: The Lock-up
    area: Mutterby
    description: >-
      A stone hut with a desk, a row of pegs and a barred door. The by-laws hang where the prisoner
      can improve himself by them. The square is northeast.
    exits: {northeast: square}
    features:
      bylaws:
        description: Short, for by-laws. You could read them.
        aliases: [by-laws, laws, rules]
        text: |-
          1. Grumbling is a right.
          2. Threats and filth get one warning. The second gets the cell.
          3. Strike a villager, and there is no warning.
          4. The geese are not to be encouraged.
      desk: The charge book lies open. Most entries are just a name and "you know what you said".

  cell:
    name: The Cell
    area: Mutterby
    description: >-
      A plank, a bucket and a small barred window, already full of faces. Earlier guests have
      scratched their thoughts on the wall.
    tip: The guards will let you out shortly. Meanwhile you could "read wall".
    exits: {out: lockup}
    features:
      wall:
        description: Generations of penitence, by the look of it. You could read it.
        aliases: [scratches, thoughts]
        text: |-
          "I only said it twice."
          "Tell Wick what you think of Crake. Then tell him again. Then ask nicely."
          "The bucket is not for drinking. I pass this on."
      bucket: No.
      window: They aren't jeering. They are getting the details right.

items:
  apple:
    name: an apple
    description: A Mutterby Pippin, with one previous owner still in residence.
    heals: 4
    value: 1

monsters:
  wolf:
    name: a scrawny wolf
    aliases: [wolves]
    description: All ribs and nerves. It keeps glancing back at the wood.
    health: 6
    damage: 2
    xp: 8
    respawn: 15
    attacks: [snaps at, nips, lunges at]
    doing: is staring up at the goat
    appears: slinks through the fence
  rat:
    name: a cellar rat
    aliases: [rats]
    description: Sleek, ale-fed and a little unsteady.
    health: 4
    damage: 1
    xp: 4
    coins: 1
    respawn: 30
    attacks: [bites, breathes on]
    doing: is licking a spigot
    appears: staggers out from behind a barrel
    dies: keels over, much as it does most nights
