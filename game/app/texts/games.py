"""Keeping games: links, storage, statistics, the calendar and backups."""

NL: dict[str, str | tuple[str, str]] = {
    "offer.back": "Terug naar vorig spel",
    "offer.offer": "Naar dat spel",
    "notice.dealt": "Er ligt een nieuw spel klaar.",
    "notice.restarted": "Je begint opnieuw.",
    "notice.back": "Je bent terug in spel {deal}.",
    "link.known": "Spel {deal} uit de link heb je al eens gespeeld.",
    "link.deal": (
        "‘{value}’ in de link is geen spelnummer (1 of hoger, tot 20 cijfers). Controleer de link, "
        "of speel dit spel."
    ),
    "link.draw": (
        "De link vraagt om ‘{value}’ kaarten per keer; dat moet 1 of 3 zijn. Controleer de link, "
        "of speel dit spel."
    ),
    "link.scoring": (
        "De puntentelling ‘{value}’ uit de link bestaat niet. Controleer de link, of speel dit "
        "spel."
    ),
    "link.lang": "De taal ‘{value}’ uit de link is er niet. In het menu kun je Engels kiezen.",
    "link.doubled": (
        "In de link staat ‘{name}’ twee keer, met iets anders erachter. Controleer de link, of "
        "speel dit spel."
    ),
    "trouble.not_saved": (
        "Je spel wordt niet bewaard: de opslag van je browser is vol of staat uit. Je kunt gewoon "
        "doorspelen."
    ),
    "trouble.unreadable": (
        "Een deel van wat bewaard was ({what}) is onleesbaar. Het is apart gezet; je kunt spelen."
    ),
    "trouble.newer": (
        "Een deel van wat bewaard was ({what}) komt van een nieuwere versie. Het is apart gezet; "
        "je kunt spelen."
    ),
    "trouble.outdated": (
        "In een ander tabblad staat een nieuwere versie open. Hier wordt niets meer bewaard: laad "
        "de pagina opnieuw."
    ),
    "trouble.error": "Er ging iets mis. Je speelt verder vanaf je laatste zet.",
    "stored.game": "je spel",
    "stored.settings": "je instellingen",
    "stored.results": "je statistieken",
    "stored.dealt": "de lijst van gespeelde spellen",
    "stored.aside": "een kopie",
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
        "Een spel telt als je het wint, of als je het na een zet verlaat voor een ander. Hulp is "
        "een tip of een vraag aan de coach."
    ),
    "statistics.reset": "Statistieken wissen",
    "reset.title": "Statistieken wissen?",
    "reset.about": (
        "Al je uitslagen, records en gewonnen dagen verdwijnen. Dit kun je niet ongedaan maken."
    ),
    "reset.no": "Nee, bewaren",
    "reset.yes": "Ja, wissen",
    "backup.about": (
        "Eén bestand met je spel, je instellingen en je statistieken. Zo neem je alles mee naar "
        "een ander apparaat of naar je beginscherm."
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
    "backup.saved": "De kopie is opgeslagen.",
    "backup.not_saved": "Het opslaan is niet gelukt. Probeer het nog eens.",
}

EN: dict[str, str | tuple[str, str]] = {
    "offer.back": "Back to previous game",
    "offer.offer": "Go to that deal",
    "notice.dealt": "New game dealt.",
    "notice.restarted": "You are starting again.",
    "notice.back": "You are back in deal {deal}.",
    "link.known": "You have played deal {deal} from this link before.",
    "link.deal": (
        "‘{value}’ in the link is not a deal number (1 or more, up to 20 digits). Check the link, "
        "or play this game."
    ),
    "link.draw": (
        "The link asks to draw ‘{value}’ cards; that must be 1 or 3. Check the link, or play this "
        "game."
    ),
    "link.scoring": (
        "The link asks for ‘{value}’ scoring, which does not exist. Check the link, or play this "
        "game."
    ),
    "link.lang": "The link's language ‘{value}’ is not available. The menu also offers Dutch.",
    "link.doubled": (
        "The link has ‘{name}’ twice, with different values. Check the link, or play this game."
    ),
    "trouble.not_saved": (
        "Your game is not being saved: your browser's storage is full or switched off. You can "
        "play on."
    ),
    "trouble.unreadable": (
        "Part of what was saved ({what}) is unreadable. It has been set aside; you can play."
    ),
    "trouble.newer": (
        "Part of what was saved ({what}) comes from a newer version. It has been set aside; you "
        "can play."
    ),
    "trouble.outdated": (
        "A newer version is open in another tab. Nothing more is saved here: reload the page."
    ),
    "trouble.error": "Something went wrong. You are carrying on from your last move.",
    "stored.game": "your game",
    "stored.settings": "your settings",
    "stored.results": "your statistics",
    "stored.dealt": "the list of deals you have had",
    "stored.aside": "a copy",
    "calendar.months": (
        "January February March April May June July August September October November December"
    ),
    "calendar.weekdays": "Mo Tu We Th Fr Sa Su",
    "calendar.date": "{day} {month}",
    "calendar.won": "{date}, won",
    "calendar.earlier": "Previous month",
    "calendar.later": "Next month",
    "calendar.today": "Play today's deal",
    "calendar.about": (
        "The same deal for everyone each day, always winnable. {n} day won this month.",
        "The same deal for everyone each day, always winnable. {n} days won this month.",
    ),
    "statistics.plain": "Regular game",
    "statistics.played": "Played",
    "statistics.won": "Won",
    "statistics.rate": "Win rate",
    "statistics.unaided": "Won without help",
    "statistics.streak": "Current streak",
    "statistics.best_streak": "Longest streak",
    "statistics.best_time": "Best time",
    "statistics.fewest_moves": "Fewest moves",
    "statistics.about": (
        "A game counts when you win it, or leave it for another after a move. Help is a hint or a "
        "question to the coach."
    ),
    "statistics.reset": "Erase statistics",
    "reset.title": "Erase your statistics?",
    "reset.about": "All your results, records and days won will be gone. This cannot be undone.",
    "reset.no": "No, keep them",
    "reset.yes": "Yes, erase",
    "backup.about": (
        "One file with your game, your settings and your statistics. Use it to take everything to "
        "another device or to your home screen."
    ),
    "backup.export": "Save a backup",
    "backup.import": "Restore a backup",
    "backup.merges": "Restoring merges the statistics; no game counts twice.",
    "backup.done": (
        "The backup is restored. {n} game was added.",
        "The backup is restored. {n} games were added.",
    ),
    "backup.replaced": "Its game is on the table. The menu takes you back to your previous one.",
    "backup.too_large": "‘{name}’ is too large: a backup is at most {limit} MB.",
    "backup.foreign": "‘{name}’ is not a Patience backup.",
    "backup.damaged": "‘{name}’ is damaged.",
    "backup.newer": "‘{name}’ comes from a newer version. Reload Patience while online.",
    "backup.unchanged": "Nothing has changed.",
    "backup.saved": "The backup is saved.",
    "backup.not_saved": "The backup could not be saved. Please try again.",
}
