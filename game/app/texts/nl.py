"""The game in Dutch. In a setting or a key, `|` parts the name from its explanation."""

from game.app.texts import Texts

TEXTS: Texts = {
    "title": "Patience",
    "table": "Speelveld",
    "more": "Meer",
    # Cards and piles
    "ranks": "aas twee drie vier vijf zes zeven acht negen tien boer vrouw koning",
    "card.C": "klaver{rank}",
    "card.D": "ruiten{rank}",
    "card.H": "harten{rank}",
    "card.S": "schoppen{rank}",
    "pile.stock": "Stock",
    "pile.waste": "Waste",
    "pile.column": "kolom {number}",
    "pile.foundation": "Foundation {number}",
    "label.empty": "{pile}, leeg",
    "label.recycle": "{pile}, leeg, leg de Waste terug",
    "label.spent": "{pile}, leeg, geen ronde meer over",
    "label.cards": ("{pile}, {n} kaart", "{pile}, {n} kaarten"),
    "label.column": (
        "{pile}, {n} dichte kaart en {open} open",
        "{pile}, {n} dichte kaarten en {open} open",
    ),
    "label.on": "op {cards}",
    "label.on_closed": ("op {n} dichte kaart", "op {n} dichte kaarten"),
    "place.foundation": "naar de Foundation",
    "place.card": "op {card}",
    "place.empty": "in het lege vak van {pile}",
    # Moves
    "move.draw": "het omdraaien van een kaart",
    "move.recycle": "het terugleggen van de Waste",
    "made.draw": "Omgedraaid: {card}.",
    "made.last": "De Stock is nu leeg.",
    "made.recycle": "De Waste is weer de Stock.",
    "made.waste": "Op de Waste: {card}.",
    "made.turned": "Opengedraaid: {card}.",
    "made.select": ("{card} geselecteerd.", "{card} geselecteerd, een reeks van {n}."),
    "made.let_go": "Selectie opgeheven.",
    "made.undo": "Ongedaan: {move}.",
    "made.no_undo": "Er is niets om ongedaan te maken.",
    "made.no_redo": "Er is niets om opnieuw uit te voeren.",
    "made.finish": "Het spel wordt afgemaakt.",
    "refused.stock_empty": "De Stock is leeg.",
    "refused.stock_not_empty": "Draai eerst de rest van de Stock om.",
    "refused.nothing_to_recycle": "De Stock en de Waste zijn leeg.",
    "refused.no_pass_left": "Je mag niet nog een keer door de Stock.",
    "refused.closed": "Die kaart ligt nog dicht.",
    "refused.covered": "Er ligt nog een kaart op {card}.",
    "refused.same_pile": "{card} ligt daar al.",
    "refused.between_foundations": "Een kaart kan niet naar een andere Foundation.",
    "refused.needs_ace": "Een Foundation begint met een Aas.",
    "refused.needs_next_in_suit": "Hier hoort de volgende kaart van dezelfde soort.",
    "refused.needs_king": "Alleen een Koning mag in een leeg vak.",
    "refused.needs_lower_other_colour": "Hier past alleen één lager, om en om rood en zwart.",
    "refused.no_foundation": "{card} kan nu niet naar een Foundation.",
    "refused.no_place": "{card} kan nu nergens heen.",
    # Buttons
    "do.undo": "Ongedaan",
    "do.redo": "Opnieuw uitvoeren",
    "do.hint": "Tip",
    "do.new": "Nieuw spel",
    "do.menu": "Menu",
    "do.restart": "Opnieuw beginnen",
    "do.back": "Terug naar vorig spel",
    "do.verdict": "Kan ik nog winnen?",
    "do.finish": "Afmaken",
    "do.choose": "Spel kiezen",
    "do.calendar": "Spel van de dag",
    "do.share": "Delen",
    "do.statistics": "Statistieken",
    "do.settings": "Instellingen",
    "do.rules": "Spelregels",
    "do.backup": "Reservekopie",
    "do.keys": "Toetsen",
    "do.close": "Sluiten",
    "offer.rewind": "Terug naar waar ik kon winnen",
    "offer.restart": "Opnieuw beginnen",
    "offer.again": "Nieuw spel",
    "offer.redo": "Toch niet",
    "offer.back": "Terug naar vorig spel",
    "offer.offer": "Naar dat spel",
    "offer.single_tap": "Liever één tik",
    # The line under the table
    "status.moves": ("{n} zet", "{n} zetten"),
    "status.score": ("{n} punt", "{n} punten"),
    "status.not_saved": "Niet bewaard",
    "notice.taps": "Tik op een kaart, dan waar hij heen moet.",
    "notice.single_tap": "Eén tik verplaatst nu een kaart. Uitzetten kan bij Instellingen.",
    "notice.dealt": "Er ligt een nieuw spel klaar.",
    "notice.restarted": "Je begint opnieuw.",
    "notice.back": "Je bent terug in spel {deal}.",
    "notice.won": "Je hebt dit spel al gewonnen.",
    "notice.stuck": "Geen zetten meer die je verder helpen.",
    "notice.install": "Tik op Deel en kies ‘Zet op beginscherm’. Dan blijven je spellen bewaard.",
    "link.known": "Spel {deal} uit de link heb je al eens gespeeld.",
    "link.deal": (
        "‘{value}’ in de link is geen spelnummer (1 of hoger, tot 20 cijfers). "
        "Controleer de link, of speel dit spel."
    ),
    "link.draw": (
        "De link vraagt om ‘{value}’ kaarten per keer; dat moet 1 of 3 zijn. "
        "Controleer de link, of speel dit spel."
    ),
    "link.scoring": (
        "De puntentelling ‘{value}’ uit de link bestaat niet. "
        "Controleer de link, of speel dit spel."
    ),
    "link.lang": "De taal ‘{value}’ uit de link is er niet. In het menu kun je Engels kiezen.",
    # When things go wrong
    "trouble.not_saved": (
        "Je spel wordt niet bewaard: de opslag van je browser is vol of staat uit. "
        "Je kunt gewoon doorspelen."
    ),
    "trouble.unreadable": (
        "Een deel van wat bewaard was ({what}) is onleesbaar. Het is apart gezet; je kunt spelen."
    ),
    "trouble.newer": (
        "Een deel van wat bewaard was ({what}) komt van een nieuwere versie. "
        "Het is apart gezet; je kunt spelen."
    ),
    "trouble.outdated": (
        "In een ander tabblad staat een nieuwere versie open. Hier wordt niets meer bewaard: "
        "laad de pagina opnieuw."
    ),
    "trouble.error": "Er ging iets mis. Je speelt verder vanaf je laatste zet.",
    "stored.game": "je spel",
    "stored.settings": "je instellingen",
    "stored.results": "je statistieken",
    "stored.dealt": "de lijst van gespeelde spellen",
    "stored.aside": "een kopie",
    "offline.ready": "Klaar om zonder internet te spelen",
    "offline.pending": "Wordt klaargezet om zonder internet te spelen…",
    "offline.unavailable": "Op dit adres of in deze browser kun je niet zonder internet spelen.",
    # The coach
    "coach.broken": "De coach werkt nu niet; je kunt gewoon doorspelen.",
    "verdict.thinking": "Even nadenken…",
    "verdict.winnable": "Ja, je kunt nog winnen.",
    "verdict.unwinnable": "Nee, vanaf hier kun je niet meer winnen.",
    "verdict.unknown": "Ik weet het niet: deze stand is te moeilijk voor me.",
    "tip.lay": "leg {card} {place}",
    "tip.send": "speel {card} {place}",
    "tip.after_draws": ("tik op de Stock en {deed}", "tik {n} keer op de Stock en {deed}"),
    "tip.uncovers": "zo gaat er een dichte kaart open",
    "tip.empties": "zo maak je een leeg vak voor een Koning",
    "tip.frees": "zo komt {other} vrij",
    "tip.carries": "dan kan {other} erop",
    "tip.builds": "die kaart is dan binnen",
    "tip.clears_waste": "zo komt die kaart in het spel",
    "tip.prepares": "dat maakt ruimte voor later",
    "tip.lost": "Vanaf hier kun je niet meer winnen.",
    "tip.unsure": "Ik weet het niet zeker.",
    "tip.guess": "Dit is een gok.",
    "tip.none": "Ik zie geen zet die je verder helpt.",
    "rewind.back": (
        "Je bent {n} zet terug: hier kun je nog winnen.",
        "Je bent {n} zetten terug: hier kun je nog winnen.",
    ),
    "rewind.fatal": "Het ging mis bij {move}. Doe liever dit.",
    "rewind.unsure": "Waar het misging, weet ik niet zeker.",
    "rewind.never": "Dit spel was vanaf het begin niet te winnen. Het ligt niet aan jou.",
    "rewind.unknown": "Ik vind geen eerdere stand die zeker te winnen is.",
    # Menu and sharing
    "menu.title": "Spelnummer {deal}",
    "menu.draw": ("{n} kaart per keer", "{n} kaarten per keer"),
    "menu.vegas": ("Vegas, {n} ronde", "Vegas, {n} rondes"),
    "menu.winnable": "te winnen, {grade}",
    "menu.daily": "Spel van {date}",
    "share.about": "Wie de link van dit spel opent, krijgt dezelfde kaarten als jij.",
    "share.deal": "Deel spel {deal}",
    "share.game": "Deel een link naar Patience",
    "share.text_deal": "Kun jij dit spelletje patience winnen?",
    "share.text_game": "Patience, zonder reclame en ook zonder internet.",
    "share.link": "Link",
    "share.copied": "De link is gekopieerd. Plak hem in een bericht.",
    "share.failed": "Kopieer deze link en plak hem in een bericht.",
    # Choosing a game
    "choose.number": "Of speel een spelnummer",
    "choose.open": "Speel",
    "choose.bad_number": "Een spelnummer is 1 of hoger en heeft hoogstens 20 cijfers.",
    "scoring.vegas_note": (
        "Bij Vegas mag je maar één keer door de Stock, of drie keer met drie kaarten. "
        "Je krijgt dan een willekeurig spel, dat misschien niet te winnen is."
    ),
    "calendar.months": (
        "januari februari maart april mei juni juli augustus september oktober november december"
    ),
    "calendar.weekdays": "ma di wo do vr za zo",
    "calendar.date": "{day} {month}",
    "calendar.won": "{date}, gewonnen",
    "calendar.earlier": "Vorige maand",
    "calendar.later": "Volgende maand",
    "calendar.today": "Speel het spel van vandaag",
    "calendar.about": (
        "Elke dag voor iedereen hetzelfde spel, altijd te winnen. Deze maand {n} dag gewonnen.",
        "Elke dag voor iedereen hetzelfde spel, altijd te winnen. Deze maand {n} dagen gewonnen.",
    ),
    # Results
    "win.title": "Gewonnen!",
    "win.told": "Je hebt gewonnen!",
    "win.moves": "Zetten",
    "win.time": "Tijd",
    "win.score": "Punten",
    "win.again": "Nog een spel",
    "record.first": "Record: je eerste overwinning met deze regels",
    "record.time": "Nieuw record: je snelste tijd",
    "record.moves": "Nieuw record: de minste zetten",
    "record.streak": "Nieuw record: de meeste op rij gewonnen",
    "statistics.plain": "Gewoon spel",
    "statistics.played": "Gespeeld",
    "statistics.won": "Gewonnen",
    "statistics.rate": "Percentage",
    "statistics.unaided": "Gewonnen zonder hulp",
    "statistics.streak": "Nu op rij",
    "statistics.best_streak": "Meeste op rij",
    "statistics.best_time": "Snelste tijd",
    "statistics.fewest_moves": "Minste zetten",
    "statistics.about": (
        "Een spel telt als je het wint, of als je het na een zet verlaat voor een ander. "
        "Hulp is een tip of een vraag aan de coach."
    ),
    "statistics.reset": "Statistieken wissen",
    "reset.title": "Statistieken wissen?",
    "reset.about": (
        "Al je uitslagen, records en gewonnen dagen verdwijnen. Dit kun je niet ongedaan maken."
    ),
    "reset.no": "Nee, bewaren",
    "reset.yes": "Ja, wissen",
    # Settings
    "settings.playing": "Spelen",
    "settings.seeing": "Zien",
    "setting.large": "Grote letters",
    "setting.single_tap": "Verplaatsen met één tik",
    "setting.left_hand": "Linkshandig|Spiegelt de tafel",
    "setting.sound": "Geluid",
    "setting.auto_up": "Veilige kaarten vanzelf wegleggen|Alleen als dat nooit kwaad kan",
    "setting.mark_targets": "Toon waar een kaart heen kan",
    "setting.slow_tap": "Meer tijd voor een dubbeltik",
    "setting.fast": "Snellere animaties",
    "setting.hide_clock": "Klok en punten verbergen",
    "setting.four_colours": "Vier kleuren|Oranje ruiten, blauwe klaveren",
    "setting.contrast": "Hoog contrast",
    "setting.dutch_letters": "B V H op de kaarten|Boer, Vrouw en Heer in plaats van J Q K",
    "setting.draw": "Kaarten per keer|Geldt vanaf het volgende spel",
    "setting.scoring": "Puntentelling|Geldt vanaf het volgende spel",
    "setting.level": "Soort spel|Alleen een willekeurig spel is soms niet te winnen",
    "setting.felt": "Tafel",
    "setting.back": "Achterkant",
    "setting.lang": "Taal",
    "draw.1": "1 kaart",
    "draw.3": "3 kaarten",
    "scoring.none": "Geen",
    "scoring.standard": "Standaard",
    "scoring.vegas": "Vegas",
    "level.winnable": "Te winnen",
    "level.easy": "Makkelijk",
    "level.medium": "Gemiddeld",
    "level.hard": "Moeilijk",
    "level.random": "Willekeurig",
    "felt.green": "Groen",
    "felt.blue": "Blauw",
    "felt.wine": "Wijnrood",
    "felt.slate": "Grijs",
    "back.blue": "Blauw",
    "back.red": "Rood",
    "back.teal": "Zeegroen",
    "back.plum": "Paars",
    "lang.nl": "Nederlands",
    "lang.en": "English",
    # Backup
    "backup.about": (
        "Eén bestand met je spel, je instellingen en je statistieken. "
        "Zo neem je alles mee naar een ander apparaat of naar je beginscherm."
    ),
    "backup.export": "Kopie opslaan",
    "backup.import": "Kopie terugzetten",
    "backup.merges": "Terugzetten voegt de statistieken samen; geen spel telt dubbel.",
    "backup.done": (
        "De kopie is teruggezet. Er is {n} spel bijgekomen.",
        "De kopie is teruggezet. Er zijn {n} spellen bijgekomen.",
    ),
    "backup.replaced": "Nu ligt het spel uit de kopie er. In het menu kun je terug naar je vorige.",
    "backup.too_large": "‘{name}’ is te groot: een reservekopie is hoogstens {limit} MB.",
    "backup.foreign": "‘{name}’ is geen reservekopie van Patience.",
    "backup.damaged": "‘{name}’ is beschadigd.",
    "backup.newer": "‘{name}’ komt van een nieuwere versie. Laad Patience opnieuw, met internet.",
    "backup.unchanged": "Er is niets veranderd.",
    # Help
    "rules.stock": "Stock",
    "rules.waste": "Waste",
    "rules.foundations": "Foundations",
    "rules.tableau": "Tableau",
    "rules.picture": (
        "Linksboven de Stock met ernaast de Waste, rechtsboven de vier Foundations, "
        "en daaronder de zeven kolommen van het Tableau."
    ),
    "rules.list": (
        "Je wint als alle kaarten op de Foundations liggen, per kleur van Aas tot Koning.\n"
        "In het Tableau leg je aflopend, om en om rood en zwart. Een reeks gaat in één keer mee, "
        "en alleen een Koning mag in een leeg vak.\n"
        "Tik op de Stock voor een nieuwe kaart. Is de Stock leeg, tik dan nog eens om de Waste "
        "terug te leggen.\n"
        "Sleep een kaart, of tik erop en dan waar hij heen moet. Een dubbeltik stuurt hem naar "
        "de Foundation; vandaar mag hij ook weer terug."
    ),
    "rules.coach": "De coach",
    "rules.coach_text": (
        "Voor ‘Tip’ en ‘Kan ik nog winnen?’ kijkt de coach ook naar de dichte kaarten. "
        "Ja en nee zijn bewezen; weet hij het niet, dan zegt hij dat."
    ),
    "rules.scoring": "Punten",
    "rules.scoring_text": (
        "Standaard: 10 voor een kaart naar de Foundation, 5 voor een kaart van de Waste naar het "
        "Tableau en 5 voor een kaart die opengaat. Een kaart terughalen kost 15. De Waste "
        "terugleggen kost 100, of met drie kaarten 20 vanaf de derde keer. "
        "Vegas: je begint op min 52 en krijgt 5 per kaart op de Foundations."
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
    "key.redo": "R|Opnieuw uitvoeren",
    "key.hint": "T|Tip",
    "key.verdict": "K|Kan ik nog winnen?",
    "key.new": "N|Nieuw spel",
    "key.menu": "M|Menu",
    "key.keys": "?|Deze lijst",
    "key.mouse": "Met de rechtermuisknop stuur je een kaart naar de Foundation.",
}
