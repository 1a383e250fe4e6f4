"""What a client shows beside the text: vitals, items, the room, quests. GMCP and the browser
get the same packages."""
