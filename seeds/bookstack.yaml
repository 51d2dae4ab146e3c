records:
  - title: Using the printer
    body: "Choose the queue called Upstairs. Double-sided is under Preferences, then Layout.\n\nIf it jams, open the side flap first and pull the sheet towards you. Spare toner is in the cupboard in $room."
  - title: Kitchen habits
    body: "- Rinse your mug and put it on the rack.\n- The dishwasher runs at $time.\n- The fridge is emptied every $day.\n- Whoever finishes the coffee starts the next pot."
  - title: Reading list
    body: "Finished: $book. Good on weather, less good on people.\n\nNext: something short. $other recommends a history of the pencil, and swears that it is gripping."
  - title: Notes on making $food
    body: "Serves $n. Get everything weighed before you start, and keep the heat lower than feels right.\n\nLast time it needed $number minutes and more pepper. It keeps for two days."
  - title: Looking after the $plant
    body: "Water on ${day}s, and only if the top inch is dry. Turn the pot a quarter each time. Brown tips mean that it is too near the radiator. Repot in $month."
  - title: Booking a room
    body: "Add the room to your calendar entry, and it accepts if it is free. For a group of $n, try $room. Release a booking that you no longer need, and wipe the whiteboard when you go."
  - title: Keyboard shortcuts
    body: "| Keys | Does |\n|---|---|\n| Ctrl+Shift+V | Pastes plain text |\n| Ctrl+Shift+T | Reopens a tab |\n| F2 | Renames a file |\n| Ctrl+K | Inserts a link |"
  - title: Walk from $town
    body: "Start at the station, cross the footbridge and keep the river on your left. Turn uphill at the ruined mill. About $n miles in all. $cafe is a good place to finish."
  - title: Packing list for a weekend
    body: "Charger, toothbrush, $colour jumper, waterproof, a book, earplugs and a bag for laundry.\n\nBefore leaving: bins out, windows shut, heating down."
  - title: What goes in which bin
    body: "Blue takes paper and flattened card. Green takes glass without lids. Coffee grounds go in the caddy. Crisp packets are general waste, whatever the packet says. Collection is on $day."
  - title: House style
    body: "Prefer short sentences. Write numbers up to nine in words. Headings take a capital on the first word only. Spell out an abbreviation the first time that it appears."
  - title: Video call checklist
    body: "1. Plug in the headset before joining.\n2. Face the window.\n3. Share one window rather than the whole screen.\n4. If the sound echoes in $room, mute the wall speaker."
  - title: Places for lunch
    body: "$cafe is quickest before $time and does a decent $food. The market stalls are there on $day only. The bench behind the library gets the sun."
  - title: Bike upkeep
    body: "Pump the tyres fortnightly. Oil the chain after rain and wipe off the excess. The brake pads were changed in $month. The saddle bolt takes the 5 mm key."
  - title: Naming files
    body: "Start with the date, year first, so that files sort themselves. Use hyphens rather than spaces. Avoid the word final, which has never once been true."
  - title: Quiz night revision
    body: "Weak rounds: flags, opera and anything after 2010. $other covers sport. The longest river in Europe is the Volga, and we have now got that wrong $n times."
  - title: Projector in $room
    body: "Switch it on before you connect the laptop, then choose the second input. The remote lives in the drawer. Let the fan stop before you unplug it."
  - title: Balcony garden plan
    body: "Tomatoes against the wall, herbs by the door, and mint in a pot of its own. Sow lettuce every $n weeks. The $colour trough needs more drainage holes."
  - title: Spanish vocabulary
    body: "- el andén: platform\n- la cuenta: the bill\n- madrugar: to get up early\n- la sobremesa: talk after a meal\n\nRevise the past tenses before $day."
  - title: Board games on the shelf
    body: "There are $n in all. The canal one needs two hours and a big table. The word game is missing a Q, so use the blank. Sign a game out on the card if you take it home."
  - title: Getting here by bus
    body: "The $number from $town stops outside and runs every twelve minutes until the evening. From the station it is a fifteen-minute walk, flat all the way."
  - title: Photography notes
    body: "Shoot in the hour before sunset. Check the edges of the frame. For moving water, try a quarter of a second with the camera on a wall. Clean the lens more often."
  - title: Supply cupboard
    body: "Top shelf: paper and envelopes. Middle: pens, tape and the label maker. Bottom: cables, sorted by optimism. Tell $other when you open the last box of anything."
  - title: Jobs around the house
    body: "- Oil the gate hinge\n- Descale the kettle\n- Replace the bulb on the landing\n- Hang the $colour print\n- Take $n bags of books to the charity shop"
  - title: Birds seen from the window
    body: "Regulars: robin, blackbird, two wood pigeons and $n sparrows. A goldfinch came on $day at $time. Sunflower hearts go first, and nobody touches the millet."
