"""Playing together by link."""

NL = {
    "together.about_help": (
        "Wie de link opent, ziet je kaarten zoals ze nu liggen en kan je zetten terugsturen. Zo "
        "neem je dit spel ook mee naar een ander apparaat."
    ),
    "together.about_result": (
        "Wie de link opent, krijgt dezelfde kaarten en jouw uitslag. Daarna kunnen jullie de "
        "spellen vergelijken."
    ),
    "together.about_reply": "{name} krijgt jouw zetten als tips, een voor een.",
    "together.send_help": "Vraag om hulp",
    "together.send_result": "Stuur je uitslag",
    "together.send_reply": "Stuur je zetten terug",
    "together.send_back": "Terugsturen",
    "together.send_deal": "Stuur alleen de kaarten",
    "together.name": "Je voornaam (mag leeg blijven)",
    "together.text_help": "Ik zit vast met patience. Zie jij hoe het verder moet?",
    "together.text_reply": "Zo zou ik verder spelen.",
    "together.text_result": "Ik heb {deal} uit! {facts}. Lukt het jou ook?",
    "together.of_day": "de patience van {date}",
    "together.of_number": "patience nummer {deal}",
    "together.helped": "met hulp",
    "together.too_long_to_send": (
        "Dit spel heeft meer dan 5000 zetten. Je kunt wel alleen de kaarten sturen."
    ),
    "together.paste": "Zelf een link gekregen? Plak hem hier, of het hele bericht.",
    "together.open": "Openen",
    "together.no_link": (
        "Hier staat geen link van Patience in. Kopieer het hele bericht en plak het opnieuw."
    ),
    "together.two_links": "Hier staan meer links van Patience in. Plak er één.",
    "together.cut": (
        "De link is onderweg afgebroken, dus je krijgt alleen de kaarten. Vraag hem opnieuw."
    ),
    "together.altered": (
        "De link is onderweg veranderd of afgebroken, dus je krijgt alleen de kaarten. Vraag hem "
        "opnieuw."
    ),
    "together.newer": (
        "De link komt uit een nieuwere versie, dus je krijgt alleen de kaarten. Ga online en open "
        "hem later opnieuw."
    ),
    "together.too_long": (
        "Het spel in de link heeft meer dan 5000 zetten, dus je krijgt alleen de kaarten."
    ),
    "together.nameless": "Je medespeler",
    "together.you": "Jij",
    "together.table_help": "{name} vraagt hulp",
    "together.table_reply": "{name} antwoordt",
    "together.visit_help": "{name} vraagt hulp. Je eigen spel blijft bewaard.",
    "together.visit_reply": (
        "{name} antwoordt op een spel dat niet op dit apparaat staat. Tip laat de zetten zien."
    ),
    "together.own_game": "Eigen spel",
    "together.go_home": "Terug naar je eigen spel",
    "together.take_over": "Neem dit spel over als je eigen spel",
    "together.home": "Je bent terug in je eigen spel.",
    "together.taken_over": "Dit is nu je eigen spel.",
    "together.solved": "Hij is uit!",
    "together.replied": (
        "{name} heeft zetten gestuurd voor spel {deal}. Wat je intussen speelde, blijft bewaard."
    ),
    "together.no_moves": "{name} heeft geen zetten meegestuurd.",
    "together.tip": "{name} stelt voor: {move}.",
    "together.tip_draw": "{name} tikt hier op de stapel.",
    "together.end": "{name} heeft tot hier gespeeld.",
    "together.to_beat": "{name} heeft dit spel uit: {facts}. Lukt het jou ook?",
    "together.both_won": "Jullie hebben dit spel allebei gewonnen.",
    "together.app_title": "Openen in de app",
    "together.app_about": (
        "Een link opent in Safari. Staat Patience op je beginscherm, dan staan je spellen daar."
    ),
    "together.app_steps": (
        "Kopieer de link.|Open Patience vanaf je beginscherm.|Kies Menu en dan Doorsturen, en plak "
        "de link."
    ),
    "together.copy": "Kopieer de link",
    "together.copied": "De link is gekopieerd. Open nu Patience vanaf je beginscherm.",
    "offer.take_over": "Overnemen",
    "offer.to_question": "Terug naar mijn vraag",
    "offer.to_app": "Naar de app",
    "stored.received": "een spel uit een link",
    "stored.name": "je voornaam",
}

EN = {
    "together.about_help": (
        "Whoever opens the link sees your cards as they lie now, and can send you moves back. It "
        "also takes this game to another device."
    ),
    "together.about_result": (
        "Whoever opens the link gets the same cards, and your result. Afterwards you can compare "
        "your games."
    ),
    "together.about_reply": "{name} gets your moves as hints, one at a time.",
    "together.send_help": "Ask for help",
    "together.send_result": "Send your result",
    "together.send_reply": "Send your moves back",
    "together.send_back": "Send back",
    "together.send_deal": "Send only the deal",
    "together.name": "Your first name (optional)",
    "together.text_help": "I am stuck in this game of patience. Can you see a way on?",
    "together.text_reply": "This is how I would go on.",
    "together.text_result": "I have won {deal}! {facts}. Can you do it too?",
    "together.of_day": "the patience of {date}",
    "together.of_number": "patience deal {deal}",
    "together.helped": "with help",
    "together.too_long_to_send": (
        "This game has more than 5,000 moves. You can still send the deal."
    ),
    "together.paste": "Been sent a link? Paste it here, or the whole message.",
    "together.open": "Open",
    "together.no_link": (
        "There is no Patience link in this. Copy the whole message and paste it again."
    ),
    "together.two_links": "There are several Patience links in this. Paste just one.",
    "together.cut": (
        "The link was cut short on its way, so you get only the deal. Ask for it again."
    ),
    "together.altered": (
        "The link was changed or cut short on its way, so you get only the deal. Ask for it again."
    ),
    "together.newer": (
        "The link is from a later version, so you get only the deal. Go online and open it again "
        "later."
    ),
    "together.too_long": (
        "The game in the link has more than 5,000 moves, so you get only the deal."
    ),
    "together.nameless": "Your friend",
    "together.you": "You",
    "together.table_help": "{name} asks for help",
    "together.table_reply": "{name} replies",
    "together.visit_help": "{name} asks for help. Your own game is kept.",
    "together.visit_reply": (
        "{name} has replied about a game that is not on this device. Hint shows the moves."
    ),
    "together.own_game": "My game",
    "together.go_home": "Back to your own game",
    "together.take_over": "Take this game over as your own",
    "together.home": "You are back in your own game.",
    "together.taken_over": "This is now your own game.",
    "together.solved": "It came out!",
    "together.replied": (
        "{name} has sent moves for deal {deal}. What you have played since is kept."
    ),
    "together.no_moves": "{name} has sent no moves.",
    "together.tip": "{name} suggests: {move}.",
    "together.tip_draw": "{name} taps the stock here.",
    "together.end": "{name} played up to here.",
    "together.to_beat": "{name} has won this deal: {facts}. Can you do it too?",
    "together.both_won": "You have both won this deal.",
    "together.app_title": "Open in the app",
    "together.app_about": (
        "A link opens in Safari. If Patience is on your home screen, your games are there."
    ),
    "together.app_steps": (
        "Copy the link.|Open Patience from your home screen.|Choose Menu and then Share, and paste "
        "the link."
    ),
    "together.copy": "Copy the link",
    "together.copied": "The link is copied. Now open Patience from your home screen.",
    "offer.take_over": "Take over",
    "offer.to_question": "Back to my question",
    "offer.to_app": "To the app",
    "stored.received": "a game from a link",
    "stored.name": "your first name",
}
