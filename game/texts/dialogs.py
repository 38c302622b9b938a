"""The menu and the other dialogs. In a setting or a key, `|` parts name from explanation."""

NL: dict[str, str | tuple[str, str]] = {
    "more": "Meer",
    "do.more_menu": "Meer",
    "more.choose": "Makkelijk of moeilijk, drie kaarten, punten, een spelnummer",
    "more.rules": "Hoe het spel gaat, en hoe je een kaart verplaatst",
    "more.back": "Verder waar je gebleven was",
    "more.install": "Dan open je Patience als een app",
    "more.home_screen": "Dan blijven je spellen bewaard",
    "offline.ready": "Klaar om zonder internet te spelen",
    "offline.pending": "Nog even, dan kun je ook zonder internet spelen…",
    "offline.unavailable": "Op dit adres of in deze browser heb je internet nodig.",
    "menu.deal": "Spelnummer {deal}",
    "menu.help": "Hulp van de coach",
    "menu.help_counts": "Win je daarna, dan is dat ‘met hulp’. Oefenen telt niet.",
    "menu.helped": "Dit spel telt al als ‘met hulp’.",
    "menu.draw": ("{n} kaart per keer", "{n} kaarten per keer"),
    "menu.vegas": ("Vegas, {n} ronde", "Vegas, {n} rondes"),
    "menu.winnable": "te winnen, {grade}",
    "share.text_deal": "Krijg jij dit potje patience uit?",
    "share.link": "Link",
    "share.copied": "Het is gekopieerd. Plak het in een bericht.",
    "share.failed": "Kopieer dit en plak het in een bericht.",
    "choose.number": "Of speel een spelnummer",
    "choose.open": "Speel",
    "choose.play": "Speel dit spel",
    "choose.kept": "Aan dit spel ben je al begonnen, met andere regels: {rules}.",
    "choose.afresh": "Begin opnieuw: {rules}",
    "choose.bad_number": (
        "Typ alleen het nummer van het spel, zoals 52017: 1 of hoger, en hoogstens 20 cijfers."
    ),
    "scoring.vegas_note": (
        "Bij Vegas ga je maar één keer door de stapel, of drie keer met drie kaarten. Om te "
        "winnen heb je dan ook geluk nodig."
    ),
    "scoring.none": "Geen",
    "scoring.standard": "Standaard",
    "scoring.vegas": "Vegas",
    "settings.playing": "Spelen",
    "settings.seeing": "Weergave",
    "setting.large": "Grote letters",
    "setting.quick": "Vlot spelen|Eén tik per zet, en kaarten gaan vanzelf naar boven",
    "setting.single_tap": "Verplaatsen met één tik|Een dubbeltik telt dan als één",
    "setting.left_hand": "Linkshandig|De dichte stapel ligt dan rechts",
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
    "setting.level": (
        "Hoe moeilijk|Automatisch groeit met je mee. Elk spel is te winnen, behalve soms bij "
        "Willekeurig."
    ),
    "setting.felt": "Tafel",
    "setting.back": "Achterkant",
    "setting.lang": "Taal",
    "setting.low": "Stock onderaan|Met de azen ernaast, vlak bij je duimen",
    "draw.1": "1 kaart",
    "draw.3": "3 kaarten",
    "level.winnable": "Automatisch",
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
    "settings.more": "Meer instellingen",
    "rules.stock": "Stock",
    "rules.waste": "Waste",
    "rules.foundations": "Foundations",
    "rules.tableau": "Tableau",
    "rules.picture": (
        "{edge} ligt {side} de Stock, met de Waste ernaast, en aan de andere kant liggen de vier "
        "Foundations. De zeven kolommen zijn het Tableau."
    ),
    "rules.coach": "De coach",
    "rules.coach_text": (
        "Kun je nog winnen, dan wijst ‘Tip’ de weg. Daarvoor kijkt de coach ook naar de dichte "
        "kaarten; gaf dat de doorslag, dan zegt hij dat hij gespiekt heeft. Op ‘Kan ik nog "
        "winnen?’ zegt hij alleen ja of nee als hij het zeker weet. De Nabespreking laat zien wat "
        "pech was en wat beter kon."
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
    "rules.left": "links",
    "rules.right": "rechts",
    "rules.top": "Bovenaan",
    "rules.bottom": "Onderaan",
    "rules.goal": "Het doel",
    "rules.goal_text": (
        "Speel alle kaarten ‘naar boven’: naar de vier Foundations. Elke stapel begint met een "
        "aas. Daarop komen de kaarten van dezelfde soort: 2 tot en met 10, boer ({jack}), vrouw "
        "({queen}) en koning ({king})."
    ),
    "rules.build": "Aanleggen",
    "rules.build_text": (
        "In het Tableau leg je steeds één lager, om en om rood en zwart: een zwarte 9 op een rode "
        "10. Zo’n reeks, of een stuk ervan, verplaats je in één keer. Ook de bovenste kaart van "
        "een Foundation mag terug."
    ),
    "rules.open": "Dichte kaarten",
    "rules.open_text": "Ligt er niets meer op een dichte kaart, dan gaat hij vanzelf open.",
    "rules.empty": "Een leeg vak",
    "rules.empty_text": "Daar mag alleen een koning in, met alles wat erop ligt.",
    "rules.draw": "Stock en Waste",
    "rules.draw_1": (
        "Kun je niet verder? Tik op de Stock: er gaat een kaart open op de Waste. De bovenste "
        "kaart van de Waste mag je spelen."
    ),
    "rules.draw_3": (
        "Kun je niet verder? Tik op de Stock: er gaan drie kaarten open op de Waste. Alleen de "
        "bovenste mag je spelen, en daarna die eronder."
    ),
    "rules.recycle": "Is de Stock op, tik dan op de lege plek en begin van voren af aan.",
    "rules.passes": (
        "Bij Vegas mag je maar {n} keer door de Stock.",
        "Bij Vegas mag je {n} keer door de Stock; tik daarvoor op de lege plek.",
    ),
    "rules.other_than_1": (
        "Moeilijker is drie kaarten per keer, met alleen de bovenste speelbaar: dat kies je onder "
        "de kaarten, voor je eerste zet."
    ),
    "rules.other_than_3": (
        "Makkelijker is één kaart per keer: dat kies je onder de kaarten, voor je eerste zet."
    ),
    "rules.moving": "Een kaart verplaatsen",
    "rules.two_taps": (
        "Sleep de kaart, of tik erop en dan waar hij heen moet. Tik je twee keer snel, dan gaat "
        "hij naar boven."
    ),
    "rules.one_tap": (
        "Eén tik is genoeg: de kaart gaat naar boven, of anders naar een kolom waar hij "
        "past. Wil je zelf kiezen, sleep hem dan."
    ),
    "rules.undo": (
        "Vergist? Met Ongedaan neem je elke zet terug. Weet je het niet meer, vraag dan een Tip."
    ),
    "key.arrows": "Pijltjes|Van stapel naar stapel, en langs een reeks",
    "key.jump": "1–7 S W|Naar een kolom, de Stock of de Waste",
    "key.pick": "Enter Spatie|Oppakken en neerleggen",
    "key.let_go": "Esc|Loslaten",
    "key.draw": "D|Een kaart omdraaien",
    "key.send_up": "F|De kaart naar boven",
    "key.undo": "U|Ongedaan",
    "key.redo": "R|Zet vooruit",
    "key.hint": "T|Tip",
    "key.verdict": "K|Kan ik nog winnen?",
    "key.new": "N|Nieuw spel",
    "key.menu": "M|Menu",
    "key.keys": "?|Deze lijst",
    "key.mouse": "Met de rechtermuisknop stuur je een kaart naar boven.",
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
    "do.more_menu": "More",
    "more.choose": "Easy or hard, draw three, scoring, a deal by number",
    "more.rules": "How the game goes, and how to move a card",
    "more.back": "Go on where you left off",
    "more.install": "Then Patience opens as an app",
    "more.home_screen": "That keeps your games safe",
    "offline.ready": "Ready to play offline",
    "offline.pending": "Getting ready to play offline…",
    "offline.unavailable": "Offline play is not available here: it needs https and storage.",
    "menu.deal": "Deal {deal}",
    "menu.help": "Help from the coach",
    "menu.help_counts": "A win after this is ‘with help’. Practice does not count.",
    "menu.helped": "This game already counts as ‘with help’.",
    "menu.draw": ("{n} card at a time", "{n} cards at a time"),
    "menu.vegas": ("Vegas, {n} pass", "Vegas, {n} passes"),
    "menu.winnable": "winnable, {grade}",
    "share.text_deal": "Can you win this game of patience?",
    "share.link": "Link",
    "share.copied": "It is copied. Paste it into a message.",
    "share.failed": "Copy this and paste it into a message.",
    "choose.number": "Or play a deal by number",
    "choose.open": "Play",
    "choose.play": "Play this deal",
    "choose.kept": "You have already begun this deal, under other rules: {rules}.",
    "choose.afresh": "Start afresh: {rules}",
    "choose.bad_number": (
        "Type only the number of the deal, such as 52017: 1 or more, and at most 20 digits."
    ),
    "scoring.vegas_note": (
        "Vegas allows one pass through the stock, or three when you draw three. Winning then "
        "takes luck too."
    ),
    "scoring.none": "None",
    "scoring.standard": "Standard",
    "scoring.vegas": "Vegas",
    "settings.playing": "Playing",
    "settings.seeing": "Appearance",
    "setting.large": "Large print",
    "setting.quick": "Quick play|One tap a move, and cards go up by themselves",
    "setting.single_tap": "Move with one tap|A double tap then counts as one",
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
    "setting.level": (
        "How hard|Automatic keeps pace with you. Every deal can be won, except some Random ones."
    ),
    "setting.felt": "Table",
    "setting.back": "Card back",
    "setting.lang": "Language",
    "setting.low": "Stock at the bottom|With the foundations, near your thumbs",
    "draw.1": "1 card",
    "draw.3": "3 cards",
    "level.winnable": "Automatic",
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
    "settings.more": "More settings",
    "rules.stock": "Stock",
    "rules.waste": "Waste",
    "rules.foundations": "Foundations",
    "rules.tableau": "Tableau",
    "rules.picture": (
        "{edge}, the stock lies on the {side} with the waste beside it, and the four foundations "
        "on the other side. The seven columns are the tableau."
    ),
    "rules.coach": "The coach",
    "rules.coach_text": (
        "If you can still win, ‘Hint’ shows how. For that the coach sees face-down cards too; if "
        "they decided it, it says that it peeked. To ‘Can I still win?’ it says yes or no only "
        "when it is sure. The review shows what was bad luck and what could have been better."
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
    "rules.left": "left",
    "rules.right": "right",
    "rules.top": "At the top",
    "rules.bottom": "At the bottom",
    "rules.goal": "The goal",
    "rules.goal_text": (
        "Put every card on the four foundations. Each starts with an ace, and then takes the cards "
        "of that suit: 2 to 10, jack ({jack}), queen ({queen}) and king ({king})."
    ),
    "rules.build": "Building",
    "rules.build_text": (
        "On the tableau, build down by one, red and black in turn: a black 9 on a red 10. Such a "
        "run, or part of it, moves as one. A foundation's top card may come back down too."
    ),
    "rules.open": "Face-down cards",
    "rules.open_text": "When nothing lies on a face-down card any more, it turns up by itself.",
    "rules.empty": "An empty column",
    "rules.empty_text": "Only a king may go there, with all that lies on it.",
    "rules.draw": "Stock and waste",
    "rules.draw_1": (
        "Stuck? Tap the stock, and a card turns up on the waste. You may play the waste's top card."
    ),
    "rules.draw_3": (
        "Stuck? Tap the stock, and three cards turn up on the waste. You may play only the top "
        "one, and then the one beneath it."
    ),
    "rules.recycle": "When the stock runs out, tap its empty place to go through it again.",
    "rules.passes": (
        "Vegas allows only {n} pass through the stock.",
        "Vegas allows {n} passes through the stock; tap its empty place for the next.",
    ),
    "rules.other_than_1": (
        "Drawing three at a time, of which only the top one is playable, is harder: choose that "
        "below the cards, before your first move."
    ),
    "rules.other_than_3": (
        "Drawing one at a time is easier: choose that below the cards, before your first move."
    ),
    "rules.moving": "Moving a card",
    "rules.two_taps": (
        "Drag the card, or tap it and then where it goes. A quick double tap sends it to its "
        "foundation."
    ),
    "rules.one_tap": (
        "One tap is enough: the card goes to its foundation, or else to a column where it fits. To "
        "choose for yourself, drag it."
    ),
    "rules.undo": "A slip? Undo takes back any move. If you are at a loss, ask for a Hint.",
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
