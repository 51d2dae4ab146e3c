records:
  - subject: Fire alarm test on $day
    body: "Hello all,\n\nThe alarms will sound for about a minute at $time on $day. There is no need to leave the building. If you cannot hear them where you sit, let me know.\n\n$who"
  - subject: That recipe
    body: "Hi $me,\n\nAs promised, the $food. The only real trick is to let it rest for $number minutes before serving. I use half the salt that the book says.\n\n$who"
  - subject: "Book group: $book"
    body: "We picked $book for $month. The library has $n copies. Same corner table at $cafe, and finishing the book remains optional.\n\n$who"
  - subject: Lost property
    body: "The box at reception holds a $colour $thing, two gloves that do not match and a trowel. Anything left at the end of the month goes to the charity shop."
  - subject: "Re: spare chairs"
    body: "Thanks, $who, $n will be plenty. I can carry them over myself on $day.\n\n$me"
    sent: true
  - subject: Car park resurfacing
    body: "The north half of the car park is being resurfaced next $day. The bike racks stay open. Expect some noise until about $time.\n\n$who"
  - subject: Photos from $town
    body: "Hi $me,\n\nI finally went through the pictures and kept $number. The ones from the pier came out best. Tell me if you would like any printed.\n\n$who"
  - subject: Fridge clear-out
    body: "The fridge gets emptied on $day afternoon. Please label anything that you still intend to eat. The jar at the back is past saving."
  - subject: Stationery order
    body: "I am placing the order at $time on $day. So far: sticky notes, $colour folders and printer paper. Reply if you need anything else.\n\n$who"
  - subject: Thanks for the loan of the drill
    body: "$who,\n\nThe shelves are up and very nearly level. The drill is charged and back in its case, with all the bits.\n\n$me"
    sent: true
  - subject: Walking route for the weekend
    body: "I suggest the ridge path from $town, about $n miles with one short climb. It is muddy after the second gate, so wear boots. $other is bringing a flask."
  - subject: New coffee machine
    body: "It is here. Press the left button once for a small cup and twice for a large one. When the light blinks, empty the tray. Please do not put milk in the water tank."
  - subject: Library notice for $month
    body: "The $town branch will stay open until eight on ${day}s. The map collection has moved upstairs, and the returns slot works again."
  - subject: Plant swap
    body: "I have $n rooted cuttings of my $plant and would love anything that copes with shade. I will leave them in $room with a sign.\n\n$who"
  - subject: "Re: font for the poster"
    body: "The second one, I think. It reads better from across the room. Could the date be a little larger?\n\n$me"
    sent: true
  - subject: Radiators being bled
    body: "Someone will come round on $day morning to bleed the radiators. It takes five minutes a room. Please move bags and boxes out of the way."
  - subject: Board game evening
    body: "We are on for $day in $room. $other has a new game about canals which is said to take forty minutes, so allow two hours. Snacks welcome.\n\n$who"
  - subject: Timetable change on the $number
    body: "In case you missed the notice, the $number now leaves from the stop across the road and runs every twelve minutes. The last one is unchanged."
  - subject: An article you might like
    body: "Hi $me,\n\nI read a long piece on how paper maps were folded, and thought of you. I have left the magazine in your tray. No need to give it back.\n\n$who"
  - subject: Battery recycling
    body: "There is now a tub for used batteries beside the photocopier. Tape the ends of the square ones, please. Light bulbs still go to the depot in $town."
  - subject: Cannot make the quiz
    body: "Sorry $who, I will have to miss this one. For what it is worth, the answer to the river question is nearly always the Danube.\n\n$me"
    sent: true
  - subject: Software update tonight
    body: "Laptops will install an update overnight. Save your work and leave yours plugged in. The only visible change is that the icons are rounder."
  - subject: Litter pick along the canal
    body: "Last time we filled $number bags and found a traffic cone. We go again in $month. Gloves and grabbers are provided, and there is tea at $cafe afterwards."
  - subject: Which paint?
    body: "I have painted $n test squares on the hallway wall and they all look the same to me. Have a look when you pass, and put a tick under your favourite.\n\n$who"
  - subject: Bike rack survey
    body: "We are counting how many people would use a covered rack. It is two questions long and closes on $day. Thanks to the $number who have answered."
