# Three people, of whom only the boy moves, so that news has one way to go.
format: 1
world: {start: square, cell: cell}
rooms:
  square: {name: The Square, description: Cobbles., exits: {north: forge, east: inn}}
  forge: {name: The Forge, description: Hot., exits: {south: square}}
  inn: {name: The Inn, description: Loud., exits: {west: square}}
  cell: {name: The Cell, description: Damp., exits: {out: square}}
claims:
  whereabouts:
    ask: Where were they last night?
    text: "{subject} {was} {value} last night"
    values:
      tavern: {text: at the inn, examples: [I was drinking at the inn all night]}
      mill: {text: at the mill, examples: [I spent the night at the mill]}
  character:
    ask: What are they said to be?
    several: true
    text: "{subject} {is} {value}"
    values:
      thief: {text: a thief, examples: [he steals things]}
npcs:
  smith:
    name: Hob
    pronoun: he
    room: forge
    description: Sooty.
    beliefs: {about: smith, claim: not character.thief}
  barmaid:
    name: Tansy
    pronoun: she
    room: inn
    description: Quick.
    beliefs: {about: smith, claim: whereabouts.tavern}
  boy:
    name: Pip
    pronoun: he
    room: square
    description: Small.
    routine:
      {0: forge, 1: inn, 2: forge, 3: inn, 4: forge, 5: inn, 6: forge, 7: inn,
       8: forge, 9: inn, 10: forge, 11: inn, 12: forge, 13: inn, 14: forge, 15: inn,
       16: forge, 17: inn, 18: forge, 19: inn, 20: forge, 21: inn, 22: forge, 23: inn}
