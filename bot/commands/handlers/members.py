"""An officer's commands about the members, and announcements."""

from dataclasses import replace
from functools import partial

from bot.commands.arguments import PLAYER, SWITCH, number
from bot.commands.declaration import Argument, Audience, Effect, Topic, command
from bot.commands.request import Request
from bot.facts import lines, name
from bot.notice import File, FileKind, Notice
from bot.referee import announcements, officer_log
from bot.referee.context import RefusalError
from bot.referee.people import addresses, members, roll
from bot.referee.people.administration import LONGEST_REASON, Administration
from bot.store.rows import Account, Person
from engine.sentence import Item, Sentence, joined, shortened

MOST_LISTED = 200
ACTS_A_PAGE = 30

NAME = Argument("name", "about-member-name", r"[^!?]{1,80}", lead="becomes")

officers = partial(command, topic=Topic.OFFICERS, audience=Audience.OFFICERS, private=True)


@officers("members", loose=True)
def list_members(request: Request) -> None:
    context = request.context
    people = roll.listed(context)
    listed = shortened([_member_line(request, person) for person in people], MOST_LISTED)
    count = sum(not person.banned for person in people)
    has_roll = context.store.people.on_roll()
    heading = Sentence("members-count" if has_roll else "members-no-roll", count=count)
    file = File(FileKind.MEMBERS, 0)
    request.reply(Notice(Sentence("subject-members"), (heading, lines(listed)), files=(file,)))


def _member_line(request: Request, person: Person) -> Item:
    known = addresses.of(request.context, person)
    status = roll.status(request.context, person)
    notes = [Sentence("members-status", status=status)] if status else []
    return joined([name(person.id), *map(addresses.shown, known), *notes], ", ")


@officers(
    "enrol", PLAYER, replace(NAME, lead="named", optional=True), effect=Effect.ACTION, loose=True
)
def enrol(request: Request, player: str, name: str = "") -> None:
    _done(request, _administration(request, player).enrol(name))


@officers("unenrol", PLAYER, effect=Effect.ACTION, loose=True)
def unenrol(request: Request, player: str) -> None:
    _done(request, _administration(request, player).unenrol())


@officers("rename-member", PLAYER, NAME, effect=Effect.ACTION)
def rename_member(request: Request, player: str, name: str) -> None:
    _done(request, _administration(request, player).rename(name))


@officers(
    "readdress",
    PLAYER,
    Argument("address", "about-new-address", r"\S+?", lead="becomes"),
    effect=Effect.IRREVERSIBLE,
)
def readdress(request: Request, player: str, address: str) -> None:
    new = addresses.account_at(request.context, address)
    _done(request, _administration(request, player).readdress(_account(request, player), new))


@officers(
    "ban",
    PLAYER,
    Argument(
        "reason", "about-ban-reason", rf".{{1,{LONGEST_REASON}}}", optional=True, lead="because"
    ),
    effect=Effect.IRREVERSIBLE,
    loose=True,
)
def ban(request: Request, player: str, reason: str = "") -> None:
    _done(request, _administration(request, player).ban(reason))


@officers("unban", PLAYER, effect=Effect.ACTION, loose=True)
def unban(request: Request, player: str) -> None:
    _done(request, _administration(request, player).unban())


def _account(request: Request, player: str) -> Account:
    account = members.named_account(request.context, player)
    if account.former_owner:
        raise RefusalError("address-former", player=name(account.former_owner))
    return account


def _administration(request: Request, player: str) -> Administration:
    person = request.context.store.people[_account(request, player).person]
    return Administration(request.context, request.person, person)


def _done(request: Request, act: Sentence) -> None:
    request.say(act, subject="subject-members")


@officers(
    "announce",
    Argument("event", "about-announced-event", r"\d{1,9}[:,]?", number, True, lead="to-tournament"),
    Argument("text", "about-announcement", r".+"),
    effect=Effect.IRREVERSIBLE,
    takes_rest=True,
)
def announce(request: Request, text: str, event: int | None = None) -> None:
    count = announcements.announce(request.context, request.person, text, event)
    if not request.confirmed:  # a tournament that is named in other words is part of the text
        scope = "club" if event is None else "tournament"
        request.notes.append(Sentence("announcement-audience", scope=scope, count=count))
    request.say(Sentence("announcement-sent", count=count), subject="subject-announcements")


@command("announcements", SWITCH, topic=Topic.YOU, effect=Effect.ACTION, private=True)
def choose_announcements(request: Request, setting: bool) -> None:
    request.person.gets_announcements = setting
    request.context.store.people.save(request.person)
    told = Sentence("announcements-on" if setting else "announcements-off")
    request.say(told, subject="subject-announcements")


@officers("log", Argument("page", "about-log-page", r"[1-9]\d{0,5}", number, True), loose=True)
def log(request: Request, page: int = 1) -> None:
    skipped = (page - 1) * ACTS_A_PAGE
    acts = request.context.store.officer_log.latest(request.person.id, ACTS_A_PAGE + 1, skipped)
    shown = [officer_log.line(act) for act in acts[:ACTS_A_PAGE]]
    older = [Sentence("log-older", page=page + 1)] if len(acts) > ACTS_A_PAGE else []
    request.say(*(shown or [Sentence("log-empty")]), *older, subject="subject-log")
