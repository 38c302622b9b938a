"""Keeping games: links, storage, Mijn spellen, statistics, dates and backups."""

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
    "stored.coach-wins": "je gewonnen dagen",
    "stored.tiles": "je gewonnen dagen",
    "stored.erased": "je statistieken",
    "do.games": "Mijn spellen",
    "games.all": "Alles",
    "games.won": "Gewonnen",
    "games.not_won": "Nog niet gewonnen",
    "games.unfinished": "Verder spelen",
    "games.finished": "Afgelopen",
    "games.glanced": "Alleen even bekeken",
    "games.none_all": (
        "Hier komen de spellen te staan waar je aan begonnen bent. Zo kun je er later mee verder."
    ),
    "games.none_won": "Zodra je een spel wint, staat het hier.",
    "games.none_not_won": "Je hebt al je spellen gewonnen.",
    "games.none_finished": "Je hebt nog geen spel uitgespeeld.",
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
        "Een spel telt als je het wint, of als je het verlaat voor een ander. Alleen even bekijken "
        "telt niet. Hulp is alles wat de coach je voorzegt of voordoet."
    ),
    "statistics.reset": "Statistieken wissen",
    "statistics.best_score": "Meeste punten",
    "statistics.balance": "Saldo",
    "statistics.unscored": (
        "Van {n} ouder spel zijn de punten niet bewaard; dat zit niet in het saldo.",
        "Van {n} oudere spellen zijn de punten niet bewaard; die zitten niet in het saldo.",
    ),
    "statistics.last": ("Je eerste spel: {won} gewonnen", "Je laatste {n} spellen: {won} gewonnen"),
    "statistics.marks": "Van oud naar nieuw: {marks}",
    "statistics.grades": "Gewonnen per soort spel",
    "statistics.of": "{won} van de {played}",
    "statistics.months": "Gewonnen per maand",
    "statistics.short_months": "jan feb mrt apr mei jun jul aug sep okt nov dec",
    "statistics.legend": "Donker is gewonnen, licht is niet gewonnen.",
    "progress.title": "Je cijfer",
    "progress.not_yet": (
        "Speel nog {n} spel zonder hulp, dan zie je hier of je vooruitgaat.",
        "Speel nog {n} spellen zonder hulp, dan zie je hier of je vooruitgaat.",
    ),
    "progress.better": "Je gaat vooruit.",
    "progress.same": "Nog geen duidelijk verschil.",
    "progress.worse": "Het ging de laatste tijd wat minder.",
    "progress.means": (
        "Voor je laatste {n} spellen had je gemiddeld een\u00a0{later}, "
        "daarvoor een\u00a0{earlier}."
    ),
    "progress.legend": "Elke stip is een spel zonder hulp; de gele lijn is het gemiddelde.",
    "progress.habit": "Hier valt het meest te winnen:",
    "progress.practise": "Oefen dit",
    "reset.title": "Statistieken wissen?",
    "reset.about": (
        "Al je uitslagen, cijfers en records verdwijnen. Alleen een reservekopie brengt ze terug. "
        "Je tegels blijven, en ook de spellen die nog niet uit zijn."
    ),
    "do.erase_all": "Alles wissen",
    "erase.title": "Alles wissen?",
    "erase.about": (
        "Al je spellen, statistieken en oefeningen verdwijnen. Ook je tegels, en de kaartruggen "
        "die je ermee verdiend hebt. Alleen een reservekopie brengt ze terug."
    ),
    "erase.yes": "Ja, alles wissen",
    "notice.recovered": "Je was de vorige keer al verder. Dat spel is bewaard.",
    "reset.no": "Nee, bewaren",
    "reset.yes": "Ja, wissen",
    "backup.about": (
        "Eén bestand met je spellen, je instellingen en je statistieken. Zo neem je alles mee "
        "naar een ander apparaat of naar je beginscherm."
    ),
    "backup.export": "Kopie opslaan",
    "backup.import": "Kopie terugzetten",
    "backup.merges": "Terugzetten vult aan wat hier nog niet staat; geen spel telt dubbel.",
    "backup.done": "De kopie is teruggezet.",
    "backup.too_large": "‘{name}’ is te groot: een reservekopie is hoogstens {megabytes} MB.",
    "backup.foreign": "‘{name}’ is geen reservekopie van Patience.",
    "backup.damaged": "‘{name}’ is beschadigd.",
    "backup.newer": "‘{name}’ komt van een nieuwere versie. Laad Patience opnieuw, met internet.",
    "backup.unchanged": "Er is niets veranderd.",
    "backup.saved": "De kopie is opgeslagen.",
    "backup.question": "Kopie terugzetten?",
    "backup.adds": "Uit ‘{name}’ komt erbij:",
    "backup.nothing_new": "Alle spellen uit ‘{name}’ staan hier al.",
    "backup.unfinished": ("{n} spel om verder te spelen", "{n} spellen om verder te spelen"),
    "backup.results": ("{n} uitslag", "{n} uitslagen"),
    "backup.others": (
        "{n} spel dat is vastgelopen of alleen even bekeken",
        "{n} spellen die zijn vastgelopen of alleen even bekeken",
    ),
    "backup.further": (
        "hoe het verderging met {n} spel dat hier al staat",
        "hoe het verderging met {n} spellen die hier al staan",
    ),
    "backup.logs": "je cijfers en wat je geoefend hebt",
    "backup.past_limit": (
        "Je hebt dan meer dan {n} spellen die nog niet uit zijn. Laat je daarna een spel liggen, "
        "dan kunnen de zetten van één oud spel verdwijnen. De uitslag blijft."
    ),
    "backup.settings": "de instellingen",
    "backup.keeps": "Wat je hier al hebt, blijft staan.",
    "backup.keeps_settings": (
        "Wat je hier al hebt, blijft staan. Ook je instellingen, tenzij je die uit de kopie wilt."
    ),
    "backup.restore": "Ja, terugzetten",
    "backup.with_settings": "Ja, en ook de instellingen",
    "backup.cancel": "Nee, laat maar",
    "backup.thousands": ".",
    "backup.too_many": (
        "In ‘{name}’ staat te veel: een reservekopie heeft hoogstens {results} uitslagen en "
        "{games} bewaarde spellen."
    ),
    "backup.too_long": "In ‘{name}’ staan te veel zetten: er kunnen er {moves} in één spel.",
    "backup.no_room": "‘{name}’ past er niet bij: de opslag van je browser is vol of staat uit.",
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
    "stored.coach-wins": "your days won",
    "stored.tiles": "your days won",
    "stored.erased": "your statistics",
    "do.games": "My games",
    "games.all": "All",
    "games.won": "Won",
    "games.not_won": "Not won yet",
    "games.unfinished": "Carry on playing",
    "games.finished": "Finished",
    "games.glanced": "Only glanced at",
    "games.none_all": (
        "The games that you have started will be here, so that you can carry on with them later."
    ),
    "games.none_won": "As soon as you win a game, it will be here.",
    "games.none_not_won": "You have won all your games.",
    "games.none_finished": "You have not finished a game yet.",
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
        "A game counts when you win it, or leave it for another. A mere glance does not count. "
        "Help is a hint or a question to the coach."
    ),
    "statistics.reset": "Erase statistics",
    "statistics.best_score": "Best score",
    "statistics.balance": "Balance",
    "statistics.unscored": (
        "The score of {n} older game was not kept, so it is not in the balance.",
        "The scores of {n} older games were not kept, so they are not in the balance.",
    ),
    "statistics.last": ("Your first game: {won} won", "Your last {n} games: {won} won"),
    "statistics.marks": "From old to new: {marks}",
    "statistics.grades": "Won by grade",
    "statistics.of": "{won} of {played}",
    "statistics.months": "Won by month",
    "statistics.short_months": "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    "statistics.legend": "Dark is won, and light is not won.",
    "progress.title": "Your mark",
    "progress.not_yet": (
        "Play {n} more game without help, and you will see here whether you are improving.",
        "Play {n} more games without help, and you will see here whether you are improving.",
    ),
    "progress.better": "You are improving.",
    "progress.same": "No clear change yet.",
    "progress.worse": "It has gone a little less well lately.",
    "progress.means": "Your last {n} games averaged {later} out of 10, and those before {earlier}.",
    "progress.legend": "Each dot is a game without help, and the yellow line is the average.",
    "progress.habit": "The most to gain:",
    "progress.practise": "Practise this",
    "reset.title": "Erase your statistics?",
    "reset.about": (
        "All your results, marks and records will be gone. Only a backup can bring them back. "
        "Your tiles stay, and so do your unfinished games."
    ),
    "do.erase_all": "Erase everything",
    "erase.title": "Erase everything?",
    "erase.about": (
        "All your games, statistics and practice will be gone. So will your tiles, and the card "
        "backs that they earned. Only a backup can bring them back."
    ),
    "erase.yes": "Yes, erase everything",
    "notice.recovered": "You had got further last time. That game has been kept.",
    "reset.no": "No, keep them",
    "reset.yes": "Yes, erase",
    "backup.about": (
        "One file with your games, your settings and your statistics. Use it to take everything "
        "to another device or to your home screen."
    ),
    "backup.export": "Save a backup",
    "backup.import": "Restore a backup",
    "backup.merges": "Restoring adds what is missing here; no game counts twice.",
    "backup.done": "The backup is restored.",
    "backup.too_large": "‘{name}’ is too large: a backup is at most {megabytes} MB.",
    "backup.foreign": "‘{name}’ is not a Patience backup.",
    "backup.damaged": "‘{name}’ is damaged.",
    "backup.newer": "‘{name}’ comes from a newer version. Reload Patience while online.",
    "backup.unchanged": "Nothing has changed.",
    "backup.saved": "The backup is saved.",
    "backup.question": "Restore this backup?",
    "backup.adds": "From ‘{name}’ this will be added:",
    "backup.nothing_new": "All the games in ‘{name}’ are here already.",
    "backup.unfinished": ("{n} game to carry on with", "{n} games to carry on with"),
    "backup.results": ("{n} result", "{n} results"),
    "backup.others": (
        "{n} game that is stuck or was only glanced at",
        "{n} games that are stuck or were only glanced at",
    ),
    "backup.further": (
        "the later moves of {n} game that is here already",
        "the later moves of {n} games that are here already",
    ),
    "backup.logs": "your marks and what you have practised",
    "backup.past_limit": (
        "You will then have over {n} unfinished games. For each game that you leave after that, "
        "the moves of one old game may go. Its result stays."
    ),
    "backup.settings": "the settings",
    "backup.keeps": "What you have here stays.",
    "backup.keeps_settings": (
        "What you have here stays. So do your settings, unless you want those of the backup."
    ),
    "backup.restore": "Yes, restore",
    "backup.with_settings": "Yes, and its settings too",
    "backup.cancel": "No, leave it",
    "backup.thousands": ",",
    "backup.too_many": (
        "‘{name}’ has too much in it: a backup has at most {results} results and {games} kept "
        "games."
    ),
    "backup.too_long": "‘{name}’ has too many moves: there can be {moves} in one game.",
    "backup.no_room": (
        "There is no room for ‘{name}’: your browser's storage is full or switched off."
    ),
}
