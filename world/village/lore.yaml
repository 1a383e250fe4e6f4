format: 1

# What many people know. A piece with `when` comes up only after another has been heard, and one
# with `requires` is a secret.

lore:
  mutterby:
    asks: [where am I, what is this place, tell me about the village, what is there to do here, I am new here, where should I go,
      what is this village called, what is in the village, how is the village laid out, can you show me around, what town is this,
      what is the name of this hamlet, I have just arrived, I am lost, give me the lay of the land, what is worth seeing here,
      where have I ended up, help me get my bearings, what sort of place is this, where does a newcomer start, describe this settlement,
      what is around here]
    say: This is Mutterby. Forge north of the square, tavern east, chapel west, keep south, and most who live here have a job for anyone who asks.
  forge_way:
    asks: [where is the forge, where is the smith, how do I get to the smithy, where can I find Hob, where is the paddock,
      which way is the forge, directions to the blacksmith, how do I get to the paddock, what is north of the square,
      point me to the smithy, who can shoe a horse, where does the blacksmith work, where is that hammering coming from,
      where does Hob live, is there a metalworker in town, where can I get iron worked, I am looking for the anvil man's workshop,
      where is the field with the wolves]
    about: [smith]
    say: "{smith's} forge is north of the square, with the paddock behind it."
  tavern_way:
    asks: [where is the tavern, where is the inn, where can I get a drink, where can I find Tansy, where is the orchard,
      which way is the pub, how do I get to the tavern, directions to the orchard, what is east of the square, which way to the alehouse,
      I could do with a pint, where can a traveller get a meal, where do the locals drink, is there a bar in town, where does Tansy live,
      where are the apple trees, where can I get a beer, I am hungry, point me to the Wagging Tongue, where are the beehives,
      where can I stay the night, whose tavern is it]
    about: [barmaid]
    say: "{barmaid's} tavern, the Wagging Tongue, is east of the square. The orchard is two further east."
  chapel_way:
    asks: [where is the chapel, where is the church, where can I find the priest, where is the belfry, where is the crypt,
      where can I get healed, where is the graveyard, which way is the church, how do I get to the chapel, directions to the churchyard,
      what is west of the square, is there a temple here, where can I go to pray, point me to the cemetery, where does Father Odo live,
      where is the bell tower, where do people worship, where is the entrance to the dungeon, where are the dead buried,
      I am wounded so where do I go, which way to the holy man, point me to the church, how do I reach the crypt]
    about: [priest]
    say: "{priest's} chapel, where the hurt are healed, is west of the square. Up for the belfry; west again for the churchyard and the crypt."
  keep_way:
    asks: [where is the keep, how do I get to the castle, where does the lord live, where is the gate, which way is the castle,
      directions to the keep, what is south of the square, which road leads to the fortress, point me to the stronghold,
      where is Crake's residence, where is the manor, how do I find the gatehouse, where can I find Sergeant Wick, where is the big house]
    about: [gatekeeper]
    say: Crake Keep is south of the square, behind Sergeant Wick.
  market_way:
    asks: [where is the market, where is the shop, where can I buy supplies, where can I sell things, who is Averil Sallow,
      tell me about the merchant, which way is the market, is there a shop in the village, who will buy my loot, where can I buy weapons,
      where do I get cordial, where is the nearest vendor, my bag is full of junk to sell, where can I offload my loot,
      where do I buy potions, is there a general store, who sells armour, where can I spend my coins, where do I go shopping,
      is there a trader in town, where can I get equipment, who would take these pelts off me, where is Averil's stall,
      is there a proper shop, where can I get a dagger, who buys things here, where is the merchant]
    known_by: [smith, barmaid, priest, pip, widow, pedlar, miller, collier, cook, captain, guard, watchman, ferrywoman]
    about: [merchant]
    say: Averil Sallow keeps the only stall left in the market, northeast of the square. She sells arms and cordial, and buys nearly anything.
  mill_way:
    asks: [where is the mill, who is the miller, tell me about Jory Bunt, where is the millpond, how do I get to the mill,
      where does Jory live, where can I find the miller, what is the miller like, who grinds the corn, where does the flour come from,
      point me to the water wheel, where does the miller live, who is the man covered in flour, where is grain taken,
      which way to Bunt's place, do you know Jory, which way to the windmill, is the mill far, where do I find Jory, who has flour]
    known_by: [smith, barmaid, priest, pip, widow, pedlar, merchant, collier, cook, ferrywoman]
    about: [miller]
    say: Jory Bunt has the mill, southeast of the square and then east. He is {widow's} nephew, and has been oddly cheerful lately.
  widow_way:
    asks: [who is Widow Larch, where can I find the widow, where does Mrs Larch live, where is the green, how do I find Widow Larch,
      where does the widow live, how do I get to the green, where is the old lady with the ear trumpet,
      who is the woman in the black bonnet, where is Larch's cottage, I am looking for the old gossip, where might I catch the widow,
      which house is the old woman's, does the widow come this way]
    known_by: [smith, barmaid, priest, pip, pedlar, merchant, miller, cook]
    about: [widow]
    say: Widow Larch lives on the green, northwest of the square, but she crosses the square every few hours. Wait there, and she'll find you.
  pip_way:
    asks: [who is Pip, where can I find Pip, where is the boy, where does the potboy go, whose boy is Pip, how do I find the lad,
      where has the little lad got to, who is the kid that runs about, who is the child who collects the mugs,
      I am looking for Tansy's nephew, where does the urchin hang out, whose child is that, where does Pip go all day]
    known_by: [smith, priest, widow, pedlar, merchant, miller]
    about: [pip]
    say: Pip is Tansy's nephew. He goes round and round between the square, the forge and the tavern.
  pedlar_way:
    asks: [who is the pedlar, where can I find Fenn Tolliver, is the pedlar honest, can the pedlar be trusted, where does the pedlar sell,
      who is Fenn, what is the pedlar like, who is the thin man who clinks, who is the fellow in the big coat,
      is the travelling salesman a cheat, are the hawker's goods real, should I buy from the tinker, where does Fenn hang about,
      who is the man selling relics, what is the pedlar selling]
    known_by: [smith, barmaid, priest, pip, widow, merchant, miller]
    about: [pedlar]
    say: Fenn Tolliver sells things out of his coat, mostly in the tavern and the square. Count your fingers after, or he'll sell one as a relic.
  wood:
    asks: [tell me about Hark Wood, where is the forest, what is north of the village, is the wood dangerous, where is the charcoal burner,
      where can I find Sukey, what is in the forest, how do I get to the wood, which way are the kilns, what is at the crossways,
      is it safe in Hark Wood, what lies among the trees, is it safe to go into the woods, what will I meet in the forest,
      which path leads to the charcoal kilns, what is beyond the paddock, where do the big wolves live,
      should I take a weapon into the woods, where does Sukey live, which way at the crossroads, where can I go hunting,
      is it easy to get lost in the wood, what lives in the forest, where do the paths go, where are the wolves]
    about: [collier]
    say: Hark Wood is north, past the forge. From the crossways it's charcoal kilns west, wolves north and robbers east. Go armed.
  robbers:
    asks: [where are the robbers, tell me about the bandits, is the road safe, are there bandits about, where do the robbers camp,
      who are the robbers, why did they turn to robbery, who took the merchant's cart, are there highwaymen in these parts,
      where is the outlaws' hideout, do brigands trouble travellers, will I be mugged on the road, who are the gang in the forest,
      where is the thieves' den, what made those men turn outlaw, who held up the merchant, any cutthroats about, are there brigands nearby,
      should I fear being robbed, where do the bandits hide]
    known_by: [smith, barmaid, priest, pip, widow, pedlar, miller, collier, captain, guard]
    about: [merchant]
    say: The robbers camp in Hark Wood, east of the crossways. They were ploughmen before the taxes. They took Averil Sallow's cart, and she wants a word.
  ferry:
    asks: [how do I cross the river, where is the ferry, who is Gammer Sedge, how do I get to the marsh, how do I get over the river,
      what does the ferry cost, who rows the ferry, how do I pay the ferrywoman, which way is the ferry, is there a boat across the water,
      is there a bridge, how do I reach the other bank, who is the old woman with the boat, what is the fare for the crossing,
      where is the landing, who can row me over, what does the boatwoman want as payment, where is the river,
      any advice for dealing with the ferrywoman]
    known_by: [smith, barmaid, priest, pip, widow, pedlar, merchant, miller, cook, guard, herbwife, lord]
    about: [ferrywoman]
    note: The ferry is southeast of the square twice, then east. Gammer Sedge takes her fare in stories.
    say: The ferry is southeast of the square, southeast again, and east. Gammer Sedge takes her fare in stories, and can't abide a boaster.
  marsh:
    asks: [what is in the marsh, where can I find the herbwife, where does Nettle live, who lives over there, where is the marsh,
      what is across the river, what is the marsh like, what lives in the marsh, how do I find Nettle's hut, who is the herbwife,
      what is the marsh called, what lies in the swamp, what is on the far bank, what is beyond the water, does anybody live in the bog,
      where does the wise woman live, what will I find in the fens, where is the herbalist's hut, what creatures are in the wetlands,
      what is on the other side, what is over there, where is the sunken shrine, what awaits me across the river,
      where exactly does Nettle live, is anything worth seeing past the ferry]
    known_by: [smith, barmaid, priest, pip, widow, pedlar, merchant, cook, ferrywoman, collier, lord, guard]
    about: [herbwife]
    say: Mum Marsh, over the ferry, has eels, leeches and a drowned shrine. Nettle the herbwife lives at the east end of the causeway.
  towns:
    asks: [Highmarket, Saltby, what is the nearest town, how do I leave the village, when does the cart come back,
      what other towns are there, where does the carrier go, how do I get to the city, how do I get to the coast,
      can I get a cart out of here, how far is the sea, is there a city near here, where does the road lead, when is the next coach,
      how do I get out of this place, what lies beyond the village, is there a port nearby, can I travel to other places,
      which way is the seaside, what are the neighbouring settlements, is there a wagon to the capital, where did the cart go,
      which is the closest city, what is Saltby]
    say: Highmarket is the city and Saltby is the coast. The carrier goes to both, but not while there are robbers on the road.
  law:
    asks: [guards, what are the laws here, what gets you arrested, where is the jail, tell me about the lock-up,
      what happens if I threaten someone, is there a prison, what happens if I swear at people, what is the punishment here,
      am I allowed to complain, what rules must I obey, what is forbidden here, will I be locked up for cursing, how is crime punished,
      where do they take troublemakers, what happens if I insult somebody, how do I stay out of trouble, how strict is the watch,
      where are the cells, is rudeness a crime, how many warnings do I get, can I get thrown in jail, what mustn't I say,
      who keeps the peace]
    say: Threats and foul talk get one warning, and then a spell in the lock-up, southwest of the square. Grumbling is free.
  earning:
    asks: [how do I earn money, I need coins, can you lend me some money, how do I get a good reputation, what counts as a good turn,
      how can I make some coin, I am broke, how do I get rich, how do I make a name for myself, who buys pelts,
      what is the quickest way to get gold, my purse is empty, how does one make a living here, how do I farm money,
      how do I get people to trust me, how do I raise my standing, I have no cash, how can I become respected, what pays well round here,
      spare some change, how do I level up, who is paying for work, I need to afford better gear, how do I get people to like me]
    say: Ask people for work. Every job done is a good turn to your name, most of them pay, and the market buys pelts.
  weather:
    asks: [nice weather today, is it going to rain, what is the weather like, will it stay dry, does it look like rain,
      what is the forecast, do you think it will be fine later, will I need a cloak, is a storm coming, those clouds look dark,
      will the sun hold, is it always this damp, is it going to be wet tonight, lovely weather we are having, think it will stay dry,
      should I expect showers, fine day isn't it]
    say: Rain by evening, they say. They've said so since spring, and been right about half the time.

  keep_rooms:
    asks: [where is Lord Crake's room, where is the lord, where is the kitchen, where are the barracks, where is the great hall,
      where is the undercroft, which way to the lord's bedchamber, where do I go for an audience, where do the soldiers sleep,
      where is the food cooked, how is the castle laid out, how do I get down to the cellars, where will I find his lordship,
      what is upstairs, how do I find my way round the keep, where can I find the cook, where does his lordship sleep,
      which way to the barracks, which way is the kitchen from here, where is the vault stair]
    known_by: [captain, cook, guard, watchman]
    say: From the bailey it's kitchen west, barracks east and great hall south. His lordship is upstairs from the hall, and the undercroft is down.

  the_smith:
    asks: [who is Hob, tell me about the smith, what do you think of Hob Garrow, what is the blacksmith like, is Hob married,
      why is Hob so quiet, do you know the man at the forge, your opinion of the blacksmith, has the smith a wife,
      what kind of man is Garrow, why does the smith never talk, who is the big fellow with the hammer, what is he like at dominoes,
      is the smith a good sort, is Hob friendly]
    known_by: [pip, widow, pedlar, merchant, miller, cook, captain, ferrywoman]
    about: [smith]
    say: Hob Garrow is the smith, a widower, and says so little that people have to make it up for him.
  the_barmaid:
    asks: [who is Tansy, tell me about the barmaid, what do you think of Tansy Quill, what is Tansy like, who runs the tavern,
      who knows all the news, what is the barmaid like, who is the landlady, your opinion of the innkeeper,
      who is the best informed person in town, who pours the ale, do you know the woman at the inn, who should I ask for gossip,
      who owns the pub, what is your auntie like, is Tansy nice, does the barmaid know everything]
    known_by: [pip, widow, pedlar, merchant, miller, cook, captain, ferrywoman, collier]
    about: [barmaid]
    say: Tansy Quill keeps the tavern. What she doesn't know by noon hasn't happened.
  the_priest:
    asks: [who is Father Odo, tell me about the priest, who can heal me, what is the priest like, where can I get healed,
      who looks after the chapel, who is the vicar, is there a doctor in the village, your opinion of the holy man, who tends the wounded,
      do you know the parson, who runs the church, I am hurt so who should I see, is Odo kind, what sort of priest is he,
      will he heal me for free]
    known_by: [pip, widow, pedlar, merchant, miller, cook, captain, ferrywoman, collier]
    about: [priest]
    say: Father Odo has the chapel, and heals anyone who asks. He apologises to the wound.
  the_gatekeeper:
    asks: [who is Sergeant Wick, tell me about the gatekeeper, how do I get into the keep, what is Wick like,
      how long has Wick been on the gate, how do I get past the gate, why is the sergeant unhappy, who guards the gate,
      who is the sentry outside the castle, what about the soldier on the gate, why is the gate guard so grumpy,
      how do I get the guard to open up, your opinion of the sergeant, has he served long, what does it take to be let into the castle,
      what is your cousin like, what sort of man is the gatekeeper, is Wick content in his job, will he let me in]
    known_by: [pip, widow, pedlar, merchant, miller, cook, captain, guard, watchman, ferrywoman]
    about: [gatekeeper]
    say: Sergeant Wick has stood at that gate nineteen years. He opens it for the password, and lately he has been sore about his pay.
  the_lord:
    asks: [who is Lord Crake, tell me about the lord, what do you think of his lordship, why are taxes so high, peacock,
      what is Lord Crake like, who rules here, does the lord have gout, who raised the taxes, who owns the peacock,
      who is the master of the castle, who governs this land, your opinion of the nobleman, who is in charge round here,
      what ails his lordship, who is the richest man here, what sort of ruler is the baron, who do you pay your taxes to,
      what is that screaming bird, what is your employer like, what is your master like, is he a good lord to work for, is Crake rich]
    known_by: [pip, widow, pedlar, merchant, miller, cook, captain, guard, watchman, ferrywoman, collier, herbwife]
    about: [lord]
    say: Lord Crake is the twelfth of his line. He has gout, a peacock and most of the money, and last year he doubled the taxes.
  the_garrison:
    asks: [who is Captain Brandt, who is Corporal Nib, who is Dunnock, who is Steward Pell, who works at the keep, who is the cook,
      who lives at the keep, who is stationed at the castle, who is the captain, who is Mab, who serves Lord Crake,
      who is on the staff at the castle, who commands the soldiers, who will I meet inside the keep, who are the lord's servants,
      how is the castle manned, who is in Crake's household, name the people in the fortress, where is Corporal Nib,
      where can I find Captain Brandt, where is Dunnock]
    known_by: [smith, barmaid, priest, widow, merchant, pedlar, pip]
    say: At the keep there's Captain Brandt who shouts, Corporal Nib who sighs, Mab who cooks, Dunnock who watches the vault, and Steward Pell who writes it all down.
  theft:
    asks: [what happened to the bell, who stole the clapper, why is the bell silent, when was the clapper stolen,
      who is blamed for the theft, have you heard about the bell, who says Hob took the clapper, I hear the chapel was robbed,
      why does the church never chime, what was stolen in the village, who is suspected of the crime, did the smith rob the belfry,
      what is this about a missing clapper]
    known_by: [merchant, cook, captain, ferrywoman, collier, guard]
    when: {not: {quest: clapper.done}}
    about: [clapper]
    say: The chapel bell's clapper was stolen nine nights ago. The talk is that Hob took it, and the talk came from Tansy, as talk does.

  charter_tale:
    asks: [what is the charter, tell me about the charter, is there a law against the taxes, what does the charter say,
      who signed the charter, are the taxes legal, was the charter lost, is there a document that limits the tax,
      is the lord allowed to tax you like this, have the villagers any rights, what is this old paper people mention,
      did the first Crake promise anything, is there an old agreement about the levy, can he lawfully raise the tax]
    known_by: [smith, barmaid, priest, merchant, cook, pedlar]
    about: [charter]
    note: The first Lord Crake signed a charter that fixes the tax for ever. The present one says it is lost.
    say: The first Crake signed a charter that fixed the tax for ever. This one says it's lost. Widow Larch says otherwise.
  charter_place:
    asks: [where is the charter, where is it kept, is it really lost, where would he hide it, where did the document end up,
      where should I look for the paper, so where is it now, who has the charter now]
    known_by: [barmaid, merchant, cook]
    when: {heard: lore.charter_tale}
    about: [charter, vault]
    note: The charter is in the vault, under the keep's great hall.
    say: It was carried down to the vault under the great hall, the night before it was lost.
  vault:
    asks: [tell me about the vault, what is in the vault, how is the vault guarded, where is the vault, who guards the vault,
      who has the key to the vault, how would I get into the vault, who knows the vault's password, where does the lord keep his treasure,
      what is the security on the strongroom, how would one rob the treasury, where are the valuables stored,
      what stands between me and Crake's gold, how many locks protect the hoard, what does Nib's key unlock, how do I break in,
      who watches the treasure room, what is kept under the great hall, is the vault well protected, what does the key open]
    known_by: [smith, barmaid, priest, cook, guard, pedlar]
    about: [vault]
    note: The vault has a watchman (Dunnock), a grille (Corporal Nib has the key) and a word (Averil Sallow knows it).
    say: The vault is under the great hall. Dunnock watches the stair, Corporal Nib has the key to the grille, and the door takes a word that Averil Sallow knows.
  murmur:
    asks: [what is the Murmur, what is in the crypt, what is the whispering underground, what lives under the churchyard,
      what does the Murmur feed on, where does the Murmur live, is there a monster here, what is the thing that whispers,
      what haunts the graveyard, what creature lurks under the graves, I hear voices from the ground, is there a boss in the dungeon,
      what does it eat, what is the evil beneath the church, what is making that muttering, what is the thing doing the whispering,
      who is the Murmur, what is under the ground here]
    known_by: [smith, barmaid, pip, widow, herbwife, ferrywoman, collier, pedlar]
    about: [murmur]
    note: The Murmur lives under the churchyard, and feeds on gossip.
    say: The Murmur lives under the churchyard, and feeds on gossip. It has never been known to go hungry.
  murmur_weakness:
    asks: [how do I kill the Murmur, what is its weakness, how can it be beaten, does the Murmur have a weak spot,
      how do I fight the Murmur, what hurts the Murmur, when should I dodge, what do I need to defeat it, what weapon works on it,
      any tactics for the boss, how do I survive against that thing, what is it vulnerable to, can it be destroyed, how do I slay it,
      what should I bring to the fight, how do I avoid its attack]
    known_by: [smith, barmaid, priest, widow, herbwife, ferrywoman]
    when: {any: [{heard: lore.murmur}, {heard: priest.crypt}, {quest: hush.underway}]}
    about: [murmur]
    note: Against the Murmur, wear the keepsake, wield the sword, and dodge when it draws breath.
    say: Silver for the ear and bell-iron for the hand. And it has to draw breath before its worst, so dodge then.
  first_whisper:
    asks: [who started the Murmur, where did the Murmur come from, what was the first rumour]
    known_by: [priest, widow]
    requires: {did: kill murmur}
    deeds: [kill murmur]
    secret: [made the whole thing up]
    about: [murmur]
    note: Nobody ever told St Audrey a secret. Her neighbours made the whole thing up, and that was the first rumour.
    say: You have earned it. Nobody ever told St Audrey anything. She was just quiet, and the neighbours made the whole thing up. That was its first meal.
    refuse: That is not to be spoken of while the thing is alive to hear it.

rules:
  hush_falls:
    on: kill murmur
    once: true
    say: Far above, all over Mutterby, two hundred and twelve people forget what they were about to say.
