"""Keeping games: links, storage, Mijn spellen and dates."""

NL: dict[str, str | tuple[str, str]] = {
    "offer.back": "Terug naar vorig spel",
    "offer.offer": "Naar dat spel",
    "notice.dealt": "Er ligt een nieuw spel klaar.",
    "notice.nearly_won": "Je vorige spel was zo goed als gewonnen.",
    "notice.restarted": "Je begint opnieuw.",
    "notice.back": "Je bent terug in spel {deal}.",
    "link.known": "Spel {deal} uit de link heb je al eens gespeeld.",
    "link.deal": (
        "‘{value}’ in de link is geen spelnummer (1 of hoger, tot 20 cijfers). Controleer de "
        "link, of speel dit spel."
    ),
    "link.draw": (
        "De link vraagt om ‘{value}’ kaarten per keer; dat moet 1 of 3 zijn. Controleer de link, "
        "of speel dit spel."
    ),
    "link.scoring": (
        "De puntentelling ‘{value}’ uit de link bestaat niet. Controleer de link, of speel dit "
        "spel."
    ),
    "link.puzzle": (
        "‘{value}’ in de link is geen puzzelnummer. Controleer de link, of kies Oefenen in het "
        "menu."
    ),
    "link.cut": "De link is halverwege afgebroken. Vraag hem opnieuw, of speel dit spel.",
    "link.lang": "De taal ‘{value}’ uit de link is er niet. Bij Instellingen kun je Engels kiezen.",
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
    "stored.hand": "je spel",
    "stored.previous": "je vorige spel",
    "stored.kept": "een van je spellen",
    "stored.log": "je statistieken",
    "stored.records": "je statistieken",
    "stored.marks": "je cijfers",
    "stored.mistakes": "je oefeningen",
    "stored.tries": "je oefeningen",
    "stored.opened": "je oefeningen",
    "stored.told": "je oefeningen",
    "stored.coach-wins": "je gewonnen dagen",
    "stored.tiles": "je gewonnen dagen",
    "stored.erased": "je statistieken",
    "do.games": "Mijn spellen",
    "games.all": "Alles",
    "games.won": "Gewonnen",
    "games.not_won": "Niet gewonnen",
    "games.unfinished": "Verder spelen",
    "games.finished": "Afgelopen",
    "games.glanced": "Alleen even bekeken",
    "games.none_all": (
        "Hier komen de spellen te staan waar je aan begonnen bent. Zo kun je er later mee verder."
    ),
    "games.none_won": "Zodra je een spel wint, staat het hier.",
    "games.none_not_won": "Je hebt al je spellen gewonnen.",
    "games.deal": "Spel {deal}",
    "games.mark": "Cijfer {mark}",
    "games.mark_helped": "Cijfer {mark}, met hulp",
    "games.lesson": "Les: {name}",
    "games.open": "Leg op tafel",
    "games.daily": "Spel van {date}",
    "games.today": "vandaag",
    "games.yesterday": "gisteren",
    "games.in_hand": "ligt nu op tafel",
    "games.stuck": "vastgelopen",
    "games.earlier": "eerdere poging",
    "games.resume": "Speel verder",
    "games.progress": "{n} van de 52 weggelegd",
    "games.picture": ("De tafel, met nog {n} dichte kaart", "De tafel, met nog {n} dichte kaarten"),
    "games.unaided": "gewonnen",
    "games.won_in": "gewonnen in {time}",
    "games.draw_three": "3 per keer",
    "games.helped": "gewonnen met hulp",
    "games.left": "niet gewonnen",
    "games.replay": "Nog een keer",
    "games.pass_on": "Doorsturen",
    "games.more": "Toon oudere spellen",
    "games.about": "Je laatste 100 spellen die nog niet uit zijn, blijven altijd bewaard.",
    "date.months": (
        "januari februari maart april mei juni juli augustus september oktober november december"
    ),
    "date.name": "{day} {month}",
    "notice.recovered": "Je was de vorige keer al verder. Dat spel is bewaard.",
}

EN: dict[str, str | tuple[str, str]] = {
    "offer.back": "Back to previous game",
    "offer.offer": "Go to that deal",
    "notice.dealt": "New game dealt.",
    "notice.nearly_won": "Your previous game was as good as won.",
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
    "link.puzzle": (
        "‘{value}’ in the link is not a puzzle’s number. Check the link, or choose Practise in "
        "the menu."
    ),
    "link.cut": "The link was cut short. Ask for it again, or play this game.",
    "link.lang": "The link's language ‘{value}’ is not available. Settings also offers Dutch.",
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
    "stored.hand": "your game",
    "stored.previous": "your previous game",
    "stored.kept": "one of your games",
    "stored.log": "your statistics",
    "stored.records": "your statistics",
    "stored.marks": "your marks",
    "stored.mistakes": "your practice",
    "stored.tries": "your practice",
    "stored.opened": "your practice",
    "stored.told": "your practice",
    "stored.coach-wins": "your days won",
    "stored.tiles": "your days won",
    "stored.erased": "your statistics",
    "do.games": "My games",
    "games.all": "All",
    "games.won": "Won",
    "games.not_won": "Not won",
    "games.unfinished": "Carry on playing",
    "games.finished": "Finished",
    "games.glanced": "Only glanced at",
    "games.none_all": (
        "The games that you have started will be here, so that you can carry on with them later."
    ),
    "games.none_won": "As soon as you win a game, it will be here.",
    "games.none_not_won": "You have won all your games.",
    "games.deal": "Deal {deal}",
    "games.mark": "Mark {mark}",
    "games.mark_helped": "Mark {mark}, with help",
    "games.lesson": "Lesson: {name}",
    "games.open": "Put on the table",
    "games.daily": "Deal of {date}",
    "games.today": "today",
    "games.yesterday": "yesterday",
    "games.in_hand": "on the table now",
    "games.stuck": "stuck",
    "games.earlier": "earlier try",
    "games.resume": "Play on",
    "games.progress": "{n} of 52 cards home",
    "games.picture": ("The table, with {n} card face down", "The table, with {n} cards face down"),
    "games.unaided": "won",
    "games.won_in": "won in {time}",
    "games.draw_three": "draw three",
    "games.helped": "won with help",
    "games.left": "not won",
    "games.replay": "Play again",
    "games.pass_on": "Pass on",
    "games.more": "Show older games",
    "games.about": "Your last 100 unfinished games are always kept.",
    "date.months": (
        "January February March April May June July August September October November December"
    ),
    "date.name": "{day} {month}",
    "notice.recovered": "You had got further last time. That game has been kept.",
}
