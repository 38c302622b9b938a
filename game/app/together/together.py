"""What a link with a game does, and what is different on a friend's table."""

from game.app.context import Context
from game.app.dealer import Dealer, day_of, linked_game
from game.app.dialogs import Dialogs
from game.app.effects import SetAddress
from game.app.events import Event
from game.app.markup import button
from game.app.messages import Action, Message, OpenReview
from game.app.notices import Notice
from game.app.reviewable import why_no_review
from game.app.together import outgoing
from game.app.together.dialogs import Comparison, ShareDialog, ToApp
from game.app.together.reply import FriendsReply
from game.app.together.visit import Visit
from game.app.together.wording import result_of, sender
from game.deals import linked_games
from game.deals.linked_games import LinkedGame
from game.deals.links import Link
from game.storage import friends


class Together:
    """Imported only when a link has a game, or a tip may be a friend's."""

    def __init__(self, context: Context, dealer: Dealer, dialogs: Dialogs) -> None:
        self._context, self._session, self._dealer = context, context.session, dealer
        self._dialogs, self._reply = dialogs, FriendsReply(context)
        self._query = ""  # of the last link that had a game
        self._is_in_address = False
        context.session.subscribe(self._on_event)

    def open(self, link: Link) -> Message | None:
        """A message that is returned is handled next."""
        context, start = self._context, linked_game(link, self._context.settings)
        self._query = ""
        try:
            linked = linked_games.read(link.game, start) if start else None
        except linked_games.Refused as refused:
            self._dealer.open_link(link)
            self._tell(context.say(f"together.{refused.fault}"))
            return None
        if not linked:  # the deal itself is in doubt, which the dealer tells
            self._dealer.open_link(link)
            return None
        day = day_of(linked.game, context.device, link)
        self._query = outgoing.query_of(linked, day)
        if linked.purpose == "result":
            return self._set_to_beat(linked, link)
        asked = self._session.attempts_at(linked.game)
        if linked.purpose == "reply" and any(a.has_moves or not linked.asked_at for a in asked):
            self._reply.arrive(linked)
        else:
            self._visit(linked, day)
        return None

    def on_action(self, action: Action) -> bool:
        """True if it has dealt with this."""
        session, visit = self._session, self._session.visit
        match action:
            case "hint":
                return self._reply.show_tip()
            case "dismiss":
                self._reply.stop_following()
                return False
            case "to_question":
                self._reply.go_back()
            case "to_app":
                self._dialogs.show(action, ToApp(self._context, self._query))
            case "send_back":  # its dialog says how that went
                self._dialogs.show("share", dialog := ShareDialog(self._context))
                dialog.choose("send", "")
            case "take_over" if visit:
                session.take_visited_game()
                self._context.notices.remark(self._context.say("together.taken_over"))
            case "new" if visit:
                self._go_home()
            case "restart" if visit:
                self._restart(visit)
            case _:
                return False
        return True

    def send_back(self) -> str:
        """The button beside the status, on the table of someone who asked."""
        visit = self._session.visit
        if not (visit and visit.is_asked):
            return ""
        label = self._context.say("together.send_back")
        return button("send_back", label, class_="main", data_share="reply", data_needs_tap=True)

    def keep_address(self) -> None:
        """A friend's table is stored nowhere, so the address has it for a reload."""
        visit = self._session.visit
        if visit or self._is_in_address:
            self._is_in_address = bool(visit)
            is_played_on = visit and visit.is_asked
            query = outgoing.query(self._context, "help") if is_played_on else self._query
            self._context.outbox.add(SetAddress(query if visit else ""))

    def _visit(self, linked: LinkedGame, day: int) -> None:
        """A reply to what was not asked on this device gets such a table too, with its tips."""
        self._session.start_visit(Visit(linked, day))
        self._context.outbox.add("deal")
        name = sender(self._context.words, linked)
        offers: tuple[Action, ...] = () if self._session.position.won else ("take_over",)
        self._tell(self._context.say(f"together.visit_{linked.purpose}", name=name), *offers)
        self.keep_address()

    def _restart(self, visit: Visit) -> None:
        """To the question, also for a player who has undone some of the asker's moves."""
        session, game, at = self._session, self._session.game, visit.linked.asked_at
        if game.cursor >= at and game.moves[:at] == visit.linked.game.moves[:at]:
            session.rewind(at)
        else:
            asked = visit.linked.game.rewind(at) if visit.is_asked else visit.linked.game
            linked = visit.linked._replace(game=asked, helped=session.attempt.helped)
            session.start_visit(visit._replace(linked=linked))

    def _go_home(self) -> None:
        """On a first visit the player's own game is the link's deal, which they have just seen."""
        seen = self._session.attempt.deal
        self._session.end_visit()
        if self._session.attempt.deal == seen and not self._session.attempt.begun:
            self._dealer.new()
        else:
            self._context.notices.remark(self._context.say("together.home"))

    def _set_to_beat(self, linked: LinkedGame, link: Link) -> Message | None:
        context, session, store = self._context, self._session, self._context.device.store
        if not (self._is_own(linked) and friends.received(store, "result", linked.game)):
            friends.keep(store, linked, session.now)
        if any(each.won for each in session.results_of(linked.game)):
            wins = (each for each in session.attempts_at(linked.game) if each.is_won)
            own = next((each for each in wins if not why_no_review(each)), None)
            if own:
                return OpenReview(own)
            self._dialogs.show("comparison", Comparison(context, linked.game))
            return None
        self._dealer.open_link(link)
        name, facts = sender(context.words, linked), result_of(context.words, linked)
        self._tell(context.say("together.to_beat", name=name, facts=facts))
        return None

    def _is_own(self, linked: LinkedGame) -> bool:
        """In a family's chat one's own result stands among the others, and must not replace one."""
        wins = (each for each in self._session.results_of(linked.game) if each.won)
        return linked.name == friends.name(self._context.device.store) and any(
            each.moves == linked.move_count and linked.seconds in (0, each.seconds) for each in wins
        )

    def _tell(self, text: str, *actions: Action) -> None:
        """It keeps the offer of a notice that it replaces. On an iPad a link opens in Safari."""
        device, notices = self._context.device, self._context.notices
        actions = actions or (notices.passing.actions if notices.passing else ())
        is_safari = device.is_ios and not device.is_installed and bool(self._query)
        notices.show(Notice(text, (*actions, "to_app") if is_safari else actions))

    def _on_event(self, event: Event) -> None:
        self._reply.on_event(event)
        if not self._session.visit:
            self.keep_address()
