records:
  - path: fire-drill-report.md
    text: "# Fire drill report\n\nThe drill began at $time on $day and the building was clear in $n minutes. One corridor door had been wedged open. Wardens are asked to check doors on their weekly round."
  - path: canteen-menu.md
    text: "# Canteen menu\n\nThe special on $day is $food. Soup and salad are served daily. The counter now closes half an hour later, and trays go on the rack by the exit."
  - path: printer-guide.md
    text: "# Printer guide\n\nSelect the Upstairs queue. Jobs default to double-sided. For a jam, open the side flap and draw the sheet out slowly. Toner is kept in $room."
  - path: stationery-order.md
    text: "# Stationery order for $month\n\n- $number reams of paper\n- $n boxes of $colour folders\n- Whiteboard pens\n\nDeliveries are left at reception."
  - path: window-cleaning.md
    text: "# Window cleaning\n\nOutside panes are cleaned on the first $day of the month, weather allowing. Please clear the sills and lower no blinds that morning."
  - path: style-sheet.md
    text: "# Style sheet\n\nUse sentence case for headings. Put the year first in dates. Give each table a caption, and keep a summary to one page."
  - path: recycling-guide.md
    text: "# Recycling\n\nPaper and card go in the blue bins, and glass in the crate by the back door. Batteries have their own tub. Last quarter we filled $number sacks fewer of general waste."
  - path: room-booking.md
    text: "# Room booking\n\nBook through the calendar. A room that is still empty after ten minutes may be taken by others. For groups of $n or more, use $room."
  - path: lost-property.md
    text: "# Lost property\n\nHanded in during $month: a $colour $thing, a pair of reading glasses and one glove. Items are kept at reception for six weeks."
  - path: bus-timetable.md
    text: "# Bus times\n\nRoute $number leaves $town every twenty minutes on weekdays. The $time departure is usually the quietest. There is no service on public holidays."
  - path: plant-care.md
    text: "# Plant care\n\nThe $plant in the lobby is watered on $day. Please do not top it up in between, and do not empty tea into the pot."
  - path: book-exchange.md
    text: "# Book exchange\n\nTake a book and leave a book. The shelf is outside $room. The most borrowed title this season was $book."
  - path: desk-setup.md
    text: "# Setting up a desk\n\nPut the top of the screen at eye level and keep your feet flat. The lever on the left tilts the chair. Footrests can be had from the supply cupboard."
  - path: kitchen-notice.md
    text: "# Kitchen notice\n\nThe kettle has been descaled. The fridge is emptied each $day at $time, and unlabelled tubs are thrown away."
  - path: bike-shed.md
    text: "# Bike shed\n\nThe shed has $number stands and a shared pump. Its roof will be repainted in $month, which takes two dry days. Do not lock bikes to the railings."
  - path: social-committee.md
    text: "# Social committee minutes\n\n$other took the notes. The quiz drew $number people. The picnic stays in the same park. It was agreed to buy a second urn."
  - path: lighting-upgrade.md
    text: "# Lighting upgrade\n\nCorridor tubes are being swapped for LED panels, one floor each week. The new ones dim after $n minutes without movement."
  - path: post-room.md
    text: "# Post room\n\nOutgoing letters are collected at $time. Parcels need a printed label. Padded envelopes can be reused, and there is a box of them under the counter."
  - path: meeting-tips.md
    text: "# Shorter meetings\n\nSend the agenda the day before. Start with what needs deciding. End five minutes early, and write down who does what."
  - path: heating-notes.md
    text: "# Heating\n\nRadiators come on at seven. Set the valve to three and leave it, since a higher number does not warm a room faster. Report cold spots to $other."
  - path: walking-club.md
    text: "# Walking club\n\nThe next outing follows the river from $town, about $n miles on level paths. We stop at $cafe. Bring a waterproof."
  - path: carpet-cleaning.md
    text: "# Carpet cleaning\n\nCarpets will be shampooed on $day evening. Lift bags and boxes off the floor. They should be dry by morning."
  - path: noticeboard-rules.md
    text: "# Noticeboard\n\nDate your notice and use pins, not tape. Anything older than $n weeks is taken down. The left panel is for clubs and events."
  - path: water-coolers.md
    text: "# Water coolers\n\nFilters were changed in $month. Paper cups are no longer stocked, so bring a bottle. The drip tray lifts out for rinsing."
  - path: photo-competition.md
    text: "# Photo competition\n\nThe theme is reflections. We had $number entries last year, and a puddle in $town won. Prints will hang in $room."
