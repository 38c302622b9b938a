"""The menu and the other dialogs. In a setting or a key, `|` parts name from explanation."""

NL: dict[str, str | tuple[str, str]] = {
    "more": "Meer",
    "offline.ready": "Klaar om zonder internet te spelen",
    "offline.pending": "Nog even, dan kun je ook zonder internet spelen…",
    "offline.unavailable": "Op dit adres of in deze browser kun je niet zonder internet spelen.",
    "menu.title": "Spelnummer {deal}",
    "menu.draw": ("{n} kaart per keer", "{n} kaarten per keer"),
    "menu.vegas": ("Vegas, {n} ronde", "Vegas, {n} rondes"),
    "menu.winnable": "te winnen, {grade}",
    "menu.daily": "Spel van {date}",
    "share.about": "Wie de link opent, krijgt dezelfde kaarten als jij.",
    "share.deal": "Stuur spel {deal} door",
    "share.game": "Stuur Patience door",
    "share.text_deal": "Krijg jij dit potje patience uit?",
    "share.text_game": "Patience, zonder reclame en ook zonder internet.",
    "share.link": "Link",
    "share.copied": "De link is gekopieerd. Plak hem in een bericht.",
    "share.failed": "Kopieer deze link en plak hem in een bericht.",
    "choose.number": "Of speel een spelnummer",
    "choose.open": "Speel",
    "choose.bad_number": "Een spelnummer is 1 of hoger en heeft hoogstens 20 cijfers.",
    "scoring.vegas_note": (
        "Bij Vegas mag je maar één keer door de Stock, of drie keer met drie kaarten. Je krijgt "
        "dan een willekeurig spel, dat misschien niet te winnen is."
    ),
    "scoring.none": "Geen",
    "scoring.standard": "Standaard",
    "scoring.vegas": "Vegas",
    "win.title": "Gewonnen!",
    "win.moves": "Zetten",
    "win.time": "Tijd",
    "win.score": "Punten",
    "win.again": "Nog een spel",
    "record.first": "Je eerste gewonnen spel met deze regels",
    "record.time": "Record: zo snel was je nog nooit",
    "record.moves": "Record: nog nooit in zo weinig zetten",
    "record.streak": "Record: nog nooit zo vaak achter elkaar",
    "settings.playing": "Spelen",
    "settings.seeing": "Weergave",
    "setting.large": "Grote letters",
    "setting.single_tap": "Verplaatsen met één tik",
    "setting.left_hand": "Linkshandig|De Stock ligt dan rechts",
    "setting.sound": "Geluid",
    "setting.auto_up": "Veilige kaarten vanzelf wegleggen|Alleen als dat nooit kwaad kan",
    "setting.mark_targets": "Laat zien waar een kaart past",
    "setting.slow_tap": "Meer tijd voor een dubbeltik",
    "setting.fast": "Kaarten bewegen sneller",
    "setting.hide_clock": "Klok en punten verbergen",
    "setting.four_colours": "Vier kleuren|Oranje ruiten, blauwe klaveren",
    "setting.contrast": "Hoog contrast",
    "setting.dutch_letters": "B V H op de kaarten|Boer, vrouw en heer in plaats van J Q K",
    "setting.draw": "Kaarten per keer",
    "setting.scoring": "Puntentelling",
    "setting.level": "Soort spel|Alleen een willekeurig spel is soms niet te winnen",
    "setting.felt": "Tafel",
    "setting.back": "Achterkant",
    "setting.lang": "Taal",
    "setting.low": "Stock onderaan|Met de Foundations, vlak bij je duimen",
    "draw.1": "1 kaart",
    "draw.3": "3 kaarten",
    "level.winnable": "Te winnen",
    "level.easy": "Makkelijk",
    "level.medium": "Gemiddeld",
    "level.hard": "Moeilijk",
    "level.random": "Willekeurig",
    "felt.green": "Groen",
    "felt.blue": "Blauw",
    "felt.wine": "Wijnrood",
    "felt.slate": "Grijs",
    "back.delft": "Delfts blauw",
    "back.blue": "Blauw",
    "back.red": "Rood",
    "back.teal": "Zeegroen",
    "back.plum": "Paars",
    "rules.stock": "Stock",
    "rules.waste": "Waste",
    "rules.foundations": "Foundations",
    "rules.tableau": "Tableau",
    "rules.picture": (
        "Linksboven de Stock met ernaast de Waste, rechtsboven de vier Foundations, en daaronder "
        "de zeven kolommen van het Tableau."
    ),
    "rules.list": (
        "Je wint als alle kaarten op de Foundations liggen, per kleur van Aas tot Koning.\n"
        "In het Tableau leg je aflopend, om en om rood en zwart. Een reeks gaat in één keer mee, "
        "en alleen een Koning mag in een leeg vak.\n"
        "Tik op de Stock voor een nieuwe kaart. Is de Stock leeg, tik dan nog eens om de Waste "
        "terug te leggen.\n"
        "Sleep een kaart, of tik erop en dan waar hij heen moet. Een dubbeltik stuurt hem naar de "
        "Foundation; vandaar mag hij ook weer terug."
    ),
    "rules.coach": "De coach",
    "rules.coach_text": (
        "Voor ‘Tip’ en ‘Kan ik nog winnen?’ kijkt de coach ook naar de dichte kaarten. Ja en nee "
        "zijn bewezen; weet hij het niet, dan zegt hij dat."
    ),
    "rules.scoring": "Punten",
    "rules.scoring_text": (
        "Standaard: 10 voor een kaart naar de Foundation, 5 voor een kaart van de Waste naar het "
        "Tableau en 5 voor een kaart die opengaat. Een kaart terughalen kost 15. De Waste "
        "terugleggen kost 100, of met drie kaarten 20 vanaf de derde keer. Vegas: je begint op min "
        "52 en krijgt 5 per kaart op de Foundations."
    ),
    "rules.keeping": "Bewaren",
    "rules.keeping_text": (
        "Elke zet wordt bewaard, alleen op dit apparaat. Zet Patience op je beginscherm en maak af "
        "en toe een reservekopie: een browser ruimt soms op wat je een week niet hebt gebruikt."
    ),
    "rules.credits": "Met dank aan: makers en licenties",
    "key.arrows": "Pijltjes|Van stapel naar stapel, en langs een reeks",
    "key.jump": "1–7 S W|Naar een kolom, de Stock of de Waste",
    "key.pick": "Enter Spatie|Oppakken en neerleggen",
    "key.let_go": "Esc|Loslaten",
    "key.draw": "D|Kaart van de Stock omdraaien",
    "key.send_up": "F|Naar de Foundation",
    "key.undo": "U|Ongedaan",
    "key.redo": "R|Zet herstellen",
    "key.hint": "T|Tip",
    "key.verdict": "K|Kan ik nog winnen?",
    "key.new": "N|Nieuw spel",
    "key.menu": "M|Menu",
    "key.keys": "?|Deze lijst",
    "key.mouse": "Met de rechtermuisknop stuur je een kaart naar de Foundation.",
    "home.why": (
        "Safari ruimt soms op wat je een week niet hebt gebruikt. Op je beginscherm gebeurt dat "
        "niet."
    ),
    "home.safari": "Kwam je hier via een bericht? Open de pagina dan eerst in Safari.",
    "home.share": "Tik op Deel. Zie je die knop niet, tik dan eerst op de drie puntjes.",
    "home.add": "Kies ‘Zet op beginscherm’. Dat staat soms onder ‘Toon meer’.",
    "home.empty": (
        "Op je beginscherm begin je met een schone lei. Met een reservekopie neem je je spellen "
        "mee."
    ),
}

EN: dict[str, str | tuple[str, str]] = {
    "more": "More",
    "offline.ready": "Ready to play offline",
    "offline.pending": "Getting ready to play offline…",
    "offline.unavailable": "Offline play is not available here: it needs https and storage.",
    "menu.title": "Deal {deal}",
    "menu.draw": ("{n} card at a time", "{n} cards at a time"),
    "menu.vegas": ("Vegas, {n} pass", "Vegas, {n} passes"),
    "menu.winnable": "winnable, {grade}",
    "menu.daily": "Deal of {date}",
    "share.about": "Whoever opens the link to this deal gets the same cards as you.",
    "share.deal": "Share deal {deal}",
    "share.game": "Share a link to Patience",
    "share.text_deal": "Can you win this game of patience?",
    "share.text_game": "Patience, with no adverts, and offline too.",
    "share.link": "Link",
    "share.copied": "The link is copied. Paste it into a message.",
    "share.failed": "Copy this link and paste it into a message.",
    "choose.number": "Or play a deal by number",
    "choose.open": "Play",
    "choose.bad_number": "A deal number is 1 or more and has at most 20 digits.",
    "scoring.vegas_note": (
        "Vegas allows one pass through the stock, or three when you draw three. You get a random "
        "deal, which may not be winnable."
    ),
    "scoring.none": "None",
    "scoring.standard": "Standard",
    "scoring.vegas": "Vegas",
    "win.title": "You won!",
    "win.moves": "Moves",
    "win.time": "Time",
    "win.score": "Points",
    "win.again": "Another game",
    "record.first": "Record: your first win with these rules",
    "record.time": "New record: your best time",
    "record.moves": "New record: the fewest moves",
    "record.streak": "New record: your longest streak",
    "settings.playing": "Playing",
    "settings.seeing": "Appearance",
    "setting.large": "Large print",
    "setting.single_tap": "Move with one tap",
    "setting.left_hand": "Left-handed|Mirrors the table",
    "setting.sound": "Sound",
    "setting.auto_up": "Send safe cards up by themselves|Only when it can never hurt",
    "setting.mark_targets": "Show where a card can go",
    "setting.slow_tap": "More time for a double tap",
    "setting.fast": "Faster animation",
    "setting.hide_clock": "Hide clock and score",
    "setting.four_colours": "Four colours|Orange diamonds, blue clubs",
    "setting.contrast": "High contrast",
    "setting.dutch_letters": "B V H on the cards|The Dutch letters for J Q K",
    "setting.draw": "Cards at a time",
    "setting.scoring": "Scoring",
    "setting.level": "Kind of deal|Only a random deal may be unwinnable",
    "setting.felt": "Table",
    "setting.back": "Card back",
    "setting.lang": "Language",
    "setting.low": "Stock at the bottom|With the foundations, near your thumbs",
    "draw.1": "1 card",
    "draw.3": "3 cards",
    "level.winnable": "Any winnable",
    "level.easy": "Easy",
    "level.medium": "Medium",
    "level.hard": "Hard",
    "level.random": "Random",
    "felt.green": "Green",
    "felt.blue": "Blue",
    "felt.wine": "Wine",
    "felt.slate": "Slate",
    "back.delft": "Delft blue",
    "back.blue": "Blue",
    "back.red": "Red",
    "back.teal": "Teal",
    "back.plum": "Plum",
    "rules.stock": "Stock",
    "rules.waste": "Waste",
    "rules.foundations": "Foundations",
    "rules.tableau": "Tableau",
    "rules.picture": (
        "The stock at top left with the waste beside it, the four foundations at top right, and "
        "beneath them the seven columns of the tableau."
    ),
    "rules.list": (
        "You win when every card is on the foundations, each suit from ace to king.\n"
        "On the tableau, build down, red and black in turn. A run moves as one, and only a king "
        "may fill an empty column.\n"
        "Tap the stock for a new card. When it is empty, tap again to turn the waste over.\n"
        "Drag a card, or tap it and then where it goes. A double tap sends it to its foundation, "
        "and from there it may come back down."
    ),
    "rules.coach": "The coach",
    "rules.coach_text": (
        "For ‘Hint’ and ‘Can I still win?’ the coach can see the face-down cards too. Its yes and "
        "no are proven; when it does not know, it says so."
    ),
    "rules.scoring": "Points",
    "rules.scoring_text": (
        "Standard: 10 for a card to a foundation, 5 for a card from the waste to the tableau and 5 "
        "for a card turned up. Taking a card back down costs 15. Turning the waste over costs 100, "
        "or 20 from the third time on when you draw three. Vegas: you start at minus 52 and get 5 "
        "for each card on the foundations."
    ),
    "rules.keeping": "Saving",
    "rules.keeping_text": (
        "Every move is saved, on this device only. Add Patience to your home screen and make a "
        "backup now and then: a browser may clear what you have not used for a week."
    ),
    "rules.credits": "With thanks: makers and licences",
    "key.arrows": "Arrows|From pile to pile, and along a run",
    "key.jump": "1–7 S W|To a column, the stock or the waste",
    "key.pick": "Enter Space|Pick up and put down",
    "key.let_go": "Esc|Let go",
    "key.draw": "D|Draw from the stock",
    "key.send_up": "F|To the foundation",
    "key.undo": "U|Undo",
    "key.redo": "R|Redo",
    "key.hint": "T|Hint",
    "key.verdict": "K|Can I still win?",
    "key.new": "N|New game",
    "key.menu": "M|Menu",
    "key.keys": "?|This list",
    "key.mouse": "A right click sends a card to its foundation.",
    "home.why": (
        "Safari may clear what you have not used for a week. On your Home Screen that does not "
        "happen."
    ),
    "home.safari": "Did you come here from a message? Then first open the page in Safari.",
    "home.share": "Tap Share. If you do not see it, first tap the three dots.",
    "home.add": "Choose ‘Add to Home Screen’. It may be under ‘View More’.",
    "home.empty": "On the Home Screen the game starts afresh. A backup takes your games along.",
}
