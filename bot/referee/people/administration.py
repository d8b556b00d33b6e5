"""What an officer can do to a member. Each act is logged, and told to the member."""

from typing import NamedTuple

from bot.facts import name, other_languages, typed
from bot.notice import Notice, button
from bot.referee import officer_log
from bot.referee.context import Context, RefusalError
from bot.referee.matches import challenges, seeking
from bot.referee.notices import outbox, stranger_allowance
from bot.referee.people import addresses, forgetting, members, roll, web_sessions
from bot.store.rows import Account, Pause, Person, Priority, State
from engine.sentence import Sentence

LONGEST_REASON = 300


def enrol(context: Context, person: Person, priority: Priority = Priority.NEWS) -> None:
    """Put someone on the roll. The club vouches for them, so the strangers' caps do not apply."""
    store, account = context.store, context.store.accounts[person.main_account]
    was_stranger = not account.member
    person.on_roll, account.member = True, True
    store.people.save(person)
    store.accounts.save(account)
    stranger_allowance.release_for(context, account)
    if account.paused:
        return
    club = context.config.club
    welcome = Notice(
        Sentence("subject-enrolled", club=club),
        (Sentence("roll-welcome", club=club, player=name(person.id)), other_languages()),
        actions=(button("button-tournaments", "tournament"), button("button-commands", "help")),
    )
    item = outbox.send(context, account, welcome)
    item.priority = max(item.priority, priority)
    store.outbox.save(item)
    if was_stranger:
        challenges.send_held(context, account)


class Administration(NamedTuple):
    """An officer at work on one person. Each act returns what is logged."""

    context: Context
    officer: Person
    person: Person

    def enrol(self, wish: str) -> Sentence:
        person = self.person
        if person.banned:
            raise self._refusal("roll-banned")
        if person.on_roll:
            raise self._refusal("roll-already-on")
        if wish:
            members.choose_name(self.context, self.person, wish)
        enrol(self.context, person)
        return self._log(Sentence("log-enrolled", player=name(person.id)))

    def unenrol(self) -> Sentence:
        person = self.person
        if not person.on_roll:
            raise self._refusal("roll-not-on")
        person.on_roll = False
        self.context.store.people.save(person)
        seeking.stop_seeking(self.context, person)
        self._tell(Sentence("roll-taken-off", officer=name(self.officer.id)))
        return self._log(Sentence("log-unenrolled", player=name(person.id)))

    def rename(self, wish: str) -> Sentence:
        old = typed(self.person.name)
        members.choose_name(self.context, self.person, wish)
        new = typed(self.person.name)
        self._tell(Sentence("member-renamed", officer=name(self.officer.id), name=new))
        return self._log(Sentence("log-renamed", old=old, new=new, player=name(self.person.id)))

    def readdress(self, named: Account, new: Account) -> Sentence:
        """`named` is the address to replace, if it is one. Otherwise that is their first."""
        context, person = self.context, self.person
        known = addresses.of(context, person)
        if not known:
            raise self._refusal("readdress-no-address")
        old = named if named in known else known[0]
        # Or one officer could take over the account, and with it the office, of another.
        if roll.is_officer(context, person):
            raise self._refusal("member-is-officer")
        addresses.require_no_office(context, new)
        # A slip in an address must not make one person of two players.
        if new is old or (new.person != person.id and addresses.is_in_use(context, new)):
            raise RefusalError("readdress-in-use", address=addresses.shown(new))
        if new.person != person.id:
            addresses.add(context, person, new)
        new.paused = Pause.NONE
        context.store.accounts.save(new)
        was_stopped = old.paused == Pause.STOPPED
        addresses.take_off(context, old, new)
        officer, player = name(self.officer.id), name(person.id)
        here = Sentence("readdressed-here", officer=officer, player=player)
        away = Sentence("readdressed-away", officer=officer, player=player)
        outbox.send(context, new, _notice(here))
        if not was_stopped:  # it does not name the new address: a thief may be reading
            outbox.send(context, old, _notice(away))
        return self._log(
            Sentence(
                "log-readdressed", player=player, old=addresses.shown(old), new=addresses.shown(new)
            )
        )

    def ban(self, reason: str) -> Sentence:
        context, person = self.context, self.person
        if roll.is_officer(context, person):
            raise self._refusal("member-is-officer")
        if person.banned:
            raise self._refusal("roll-banned")
        person.banned = True
        web_sessions.end_all(context, person)
        context.store.people.save(person)
        explained, why = "yes" if reason else "no", typed(reason, LONGEST_REASON)
        officer = name(self.officer.id)
        self._tell(Sentence("ban-told", officer=officer, explained=explained, reason=why))
        forgetting.end_games(
            context, person, context.matches_of(person, State.OFFERED, State.RUNNING)
        )
        return self._log(
            Sentence("log-banned", player=name(person.id), explained=explained, reason=why)
        )

    def unban(self) -> Sentence:
        person = self.person
        if not person.banned:
            raise self._refusal("ban-none")
        person.banned = False
        self.context.store.people.save(person)
        self._tell(Sentence("ban-lifted", officer=name(self.officer.id)))
        return self._log(Sentence("log-unbanned", player=name(person.id)))

    def _refusal(self, key: str) -> RefusalError:
        """It holds the name and not the id, as a refusal undoes the row of someone who is new."""
        return RefusalError(key, player=typed(self.person.name))

    def _tell(self, news: Sentence) -> None:
        outbox.tell(self.context, self.person, _notice(news))

    def _log(self, act: Sentence) -> Sentence:
        officer_log.record(self.context, self.officer, act)
        return act


def _notice(news: Sentence) -> Notice:
    return Notice(Sentence("subject-membership"), (news,))
