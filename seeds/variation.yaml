# Model-written. The other files here are the background records of `--noise`, one file an app.
# A record may use these slots, and $me (the user), $who (its author) and $other (someone else).
people: [
  Wilhelmina Strand, Tobiah Quayle, Oksana Hrytsenko, Caspian Mbeki, Leocadia Fuentes,
  Jorunn Eikeland, Thaddeus Okwuosa, Marisol Etxeberria, Kwabena Frimpong, Saoirse Devaney,
  Ignatius Pereira, Yevgenia Sorokina, Bartek Wojcik, Nalani Kealoha, Fenwick Adair,
  Zuleika Rahmani, Osvaldo Brancusi, Tuyet Luong, Ansgar Lindqvist, Perpetua Nakato,
  Evander Costigan, Shirin Daneshvar, Lorcan Whitlock, Xiomara Belmonte, Haruto Kanemoto,
  Odalys Quintero, Piet Vermeulen, Sunniva Dahle, Gulliver Tamm, Ifeoma Chikwendu]
slots:
  day: [Monday, Tuesday, Wednesday, Thursday, Friday]
  month: [January, February, March, April, May, June, September, October, November]
  time: ["8:45", "9:30", "10:15", "11:00", "13:30", "14:00", "15:45", "16:30"]
  n: [three, four, five, six, seven, eight, twelve]
  number: ["14", "18", "23", "27", "31", "36", "42", "58", "64"]
  room: [the Birch room, the Heron room, the annex, the reading room, the top-floor lounge, the Slate room]
  cafe: [Copper Kettle, Little Fig, Noodle Loft, Juniper Deli, Blue Door Cafe, Tin Spoon]
  food: [lentil soup, lemon cake, dumplings, flatbread, apple crumble, mushroom pie, sesame noodles]
  colour: [green, navy, grey, orange, yellow, striped]
  town: [Aldermoor, Brackwater, Coldharbour, Dunmere, Eastwick, Fallowby]
  plant: [fern, rubber plant, spider plant, pothos, basil, jade tree]
  thing: [umbrella, scarf, water bottle, charger, notebook, bike light]
  book: [The Salt Almanac, A Map of Small Rivers, Winter at Kettle Point, The Clockmaker's Year]
