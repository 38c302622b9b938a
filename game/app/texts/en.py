"""The game in English. It has the same keys and placeholders as `nl`."""

from game.app.texts import Texts

TEXTS: Texts = {
    "title": "Patience",
    "table": "Table",
    "more": "More",
    # Cards and piles
    "ranks": "ace two three four five six seven eight nine ten jack queen king",
    "card.C": "{rank} of clubs",
    "card.D": "{rank} of diamonds",
    "card.H": "{rank} of hearts",
    "card.S": "{rank} of spades",
    "pile.stock": "stock",
    "pile.waste": "waste",
    "pile.column": "column {number}",
    "pile.foundation": "foundation {number}",
    "label.empty": "{pile}, empty",
    "label.recycle": "{pile}, empty, turn the waste over",
    "label.spent": "{pile}, empty, no pass left",
    "label.cards": ("{pile}, {n} card", "{pile}, {n} cards"),
    "label.column": (
        "{pile}, {n} card face down and {open} face up",
        "{pile}, {n} cards face down and {open} face up",
    ),
    "label.on": "on {cards}",
    "label.on_closed": ("on {n} face-down card", "on {n} face-down cards"),
    "place.foundation": "to the foundation",
    "place.card": "on the {card}",
    "place.empty": "in empty {pile}",
    # Moves
    "move.draw": "drawing from the stock",
    "move.recycle": "turning the waste over",
    "made.draw": "Drawn: {card}.",
    "made.last": "The stock is now empty.",
    "made.recycle": "The waste is the stock again.",
    "made.waste": "On the waste: {card}.",
    "made.turned": "Turned up: {card}.",
    "made.select": ("{card} selected.", "{card} selected, a run of {n}."),
    "made.let_go": "Selection cleared.",
    "made.undo": "Undone: {move}.",
    "made.no_undo": "There is nothing to undo.",
    "made.no_redo": "There is nothing to redo.",
    "made.finish": "Finishing the game.",
    "refused.stock_empty": "The stock is empty.",
    "refused.stock_not_empty": "Draw the rest of the stock first.",
    "refused.nothing_to_recycle": "The stock and the waste are empty.",
    "refused.no_pass_left": "You may not go through the stock again.",
    "refused.closed": "That card is still face down.",
    "refused.covered": "Another card lies on the {card}.",
    "refused.same_pile": "The {card} is already there.",
    "refused.between_foundations": "A card cannot move to another foundation.",
    "refused.needs_ace": "A foundation starts with an ace.",
    "refused.needs_next_in_suit": "This takes the next card of the same suit.",
    "refused.needs_king": "Only a king may fill an empty column.",
    "refused.needs_lower_other_colour": "Build down by one, red and black in turn.",
    "refused.no_foundation": "The {card} cannot go to a foundation now.",
    "refused.no_place": "The {card} has nowhere to go now.",
    # Buttons
    "do.undo": "Undo",
    "do.redo": "Redo",
    "do.hint": "Hint",
    "do.new": "New game",
    "do.menu": "Menu",
    "do.restart": "Start again",
    "do.back": "Back to previous game",
    "do.verdict": "Can I still win?",
    "do.finish": "Finish",
    "do.choose": "Choose a game",
    "do.calendar": "Daily deal",
    "do.share": "Share",
    "do.statistics": "Statistics",
    "do.settings": "Settings",
    "do.rules": "How to play",
    "do.backup": "Backup",
    "do.keys": "Keys",
    "do.close": "Close",
    "offer.rewind": "Back to where I could win",
    "offer.restart": "Start again",
    "offer.again": "New game",
    "offer.redo": "Never mind",
    "offer.back": "Back to previous game",
    "offer.offer": "Go to that deal",
    "offer.single_tap": "Use one tap",
    # The line under the table
    "status.moves": ("{n} move", "{n} moves"),
    "status.score": ("{n} point", "{n} points"),
    "status.not_saved": "Not saved",
    "notice.taps": "Tap a card, then where it goes.",
    "notice.single_tap": "One tap now moves a card. You can turn this off in Settings.",
    "notice.dealt": "New game dealt.",
    "notice.restarted": "You are starting again.",
    "notice.back": "You are back in deal {deal}.",
    "notice.won": "You have already won this game.",
    "notice.stuck": "No moves left that get you any further.",
    "notice.install": "Tap Share and choose ‘Add to Home Screen’. That keeps your games safe.",
    "link.known": "You have played deal {deal} from this link before.",
    "link.deal": (
        "‘{value}’ in the link is not a deal number (1 or more, up to 20 digits). "
        "Check the link, or play this game."
    ),
    "link.draw": (
        "The link asks to draw ‘{value}’ cards; that must be 1 or 3. "
        "Check the link, or play this game."
    ),
    "link.scoring": (
        "The link asks for ‘{value}’ scoring, which does not exist. "
        "Check the link, or play this game."
    ),
    "link.lang": "The link's language ‘{value}’ is not available. The menu also offers Dutch.",
    # When things go wrong
    "trouble.not_saved": (
        "Your game is not being saved: your browser's storage is full or switched off. "
        "You can play on."
    ),
    "trouble.unreadable": (
        "Part of what was saved ({what}) is unreadable. It has been set aside; you can play."
    ),
    "trouble.newer": (
        "Part of what was saved ({what}) comes from a newer version. "
        "It has been set aside; you can play."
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
    "offline.ready": "Ready to play offline",
    "offline.pending": "Getting ready to play offline…",
    "offline.unavailable": "Offline play is not available here: it needs https and storage.",
    # The coach
    "coach.broken": "The coach is not working right now; you can play on.",
    "verdict.thinking": "Thinking…",
    "verdict.winnable": "Yes, you can still win.",
    "verdict.unwinnable": "No, you cannot win from here.",
    "verdict.unknown": "I don't know: this position is too hard for me.",
    "tip.lay": "put the {card} {place}",
    "tip.send": "play the {card} {place}",
    "tip.after_draws": ("tap the stock and {deed}", "tap the stock {n} times and {deed}"),
    "tip.uncovers": "that turns up a card",
    "tip.empties": "that clears a column for a king",
    "tip.frees": "that frees the {other}",
    "tip.carries": "then the {other} can go on it",
    "tip.builds": "that is one more card home",
    "tip.clears_waste": "that brings it into play",
    "tip.prepares": "that makes room for later",
    "tip.lost": "You cannot win from here.",
    "tip.unsure": "I am not sure.",
    "tip.guess": "This is a guess.",
    "tip.none": "I see no move that helps.",
    "rewind.back": ("{n} move back, you can still win.", "{n} moves back, you can still win."),
    "rewind.fatal": "The fatal move was {move}. Try this instead.",
    "rewind.unsure": "I am not sure which move was fatal.",
    "rewind.never": "This deal could never be won. It is not your fault.",
    "rewind.unknown": "I can find no earlier position that is sure to win.",
    # Menu and sharing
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
    # Choosing a game
    "choose.number": "Or play a deal by number",
    "choose.open": "Play",
    "choose.bad_number": "A deal number is 1 or more and has at most 20 digits.",
    "scoring.vegas_note": (
        "Vegas allows one pass through the stock, or three when you draw three. "
        "You get a random deal, which may not be winnable."
    ),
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
    # Results
    "win.title": "You won!",
    "win.told": "You have won!",
    "win.moves": "Moves",
    "win.time": "Time",
    "win.score": "Points",
    "win.again": "Another game",
    "record.first": "Record: your first win with these rules",
    "record.time": "New record: your best time",
    "record.moves": "New record: the fewest moves",
    "record.streak": "New record: your longest streak",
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
        "A game counts when you win it, or leave it for another after a move. "
        "Help is a hint or a question to the coach."
    ),
    "statistics.reset": "Erase statistics",
    "reset.title": "Erase your statistics?",
    "reset.about": "All your results, records and days won will be gone. This cannot be undone.",
    "reset.no": "No, keep them",
    "reset.yes": "Yes, erase",
    # Settings
    "settings.playing": "Playing",
    "settings.seeing": "Seeing",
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
    "setting.draw": "Cards at a time|Starts with the next game",
    "setting.scoring": "Scoring|Starts with the next game",
    "setting.level": "Kind of deal|Only a random deal may be unwinnable",
    "setting.felt": "Table",
    "setting.back": "Card back",
    "setting.lang": "Language",
    "draw.1": "1 card",
    "draw.3": "3 cards",
    "scoring.none": "None",
    "scoring.standard": "Standard",
    "scoring.vegas": "Vegas",
    "level.winnable": "Any winnable",
    "level.easy": "Easy",
    "level.medium": "Medium",
    "level.hard": "Hard",
    "level.random": "Random",
    "felt.green": "Green",
    "felt.blue": "Blue",
    "felt.wine": "Wine",
    "felt.slate": "Slate",
    "back.blue": "Blue",
    "back.red": "Red",
    "back.teal": "Teal",
    "back.plum": "Plum",
    "lang.nl": "Nederlands",
    "lang.en": "English",
    # Backup
    "backup.about": (
        "One file with your game, your settings and your statistics. "
        "Use it to take everything to another device or to your home screen."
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
    # Help
    "rules.stock": "Stock",
    "rules.waste": "Waste",
    "rules.foundations": "Foundations",
    "rules.tableau": "Tableau",
    "rules.picture": (
        "The stock at top left with the waste beside it, the four foundations at top right, "
        "and beneath them the seven columns of the tableau."
    ),
    "rules.list": (
        "You win when every card is on the foundations, each suit from ace to king.\n"
        "On the tableau, build down, red and black in turn. A run moves as one, "
        "and only a king may fill an empty column.\n"
        "Tap the stock for a new card. When it is empty, tap again to turn the waste over.\n"
        "Drag a card, or tap it and then where it goes. A double tap sends it to its "
        "foundation, and from there it may come back down."
    ),
    "rules.coach": "The coach",
    "rules.coach_text": (
        "For ‘Hint’ and ‘Can I still win?’ the coach can see the face-down cards too. "
        "Its yes and no are proven; when it does not know, it says so."
    ),
    "rules.scoring": "Points",
    "rules.scoring_text": (
        "Standard: 10 for a card to a foundation, 5 for a card from the waste to the tableau and "
        "5 for a card turned up. Taking a card back down costs 15. Turning the waste over costs "
        "100, or 20 from the third time on when you draw three. "
        "Vegas: you start at minus 52 and get 5 for each card on the foundations."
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
}
