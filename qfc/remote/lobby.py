"""The lobby: phones that have the table's code but no seat, and what they ask for.

A guest is shown the heroes' names and faces, and the numbers and talents of those who are on offer.
"""

import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec

from qfc import art
from qfc.errors import BadRequest, QfcError
from qfc.remote.guard import TokenBucket
from qfc.remote.inbound import FromGuest, MakeHero, PickHero, StopAsking
from qfc.remote.routing import Caller, guest_channel, why_unseated
from qfc.rules.limits import NAME_LENGTH
from qfc.rules.point_buy import POINTS, PRICES, stats_of
from qfc.rules.roster import Player
from qfc.rules.secrets import as_known
from qfc.services.playing.made_heroes import check_newcomer, is_adjustable, made_hero
from qfc.services.playing.seat_keys import SeatKeys
from qfc.services.views.pictures import party_faces, picture_of
from qfc.starter import ready_made_heroes
from qfc.wording import seats as words
from qfc.wording.point_buy import price_words
from qfc.wording.refusals import phones as refusals

MOST_ASKING = 20
MOST_PER_ADDRESS = 4
ASKING_LIMIT = (6, 1 / 30)  # requests from one address: at once, and then each second


class JoinRequest(NamedTuple):
    """A guest's wish to play a hero of the party, or a new one."""

    number: int  # which the phone shows too, so that the Tactician can ask whose it is
    phone: str
    address: str
    hero: Player
    is_new: bool


class Lobby:
    """The guests, and their `requests` in the order of asking. Both are kept by channel.

    A request outlasts its phone's connection, since a phone that waits soon falls asleep.
    """

    def __init__(
        self,
        party: Callable[[], Sequence[Player]],
        keys: Callable[[], Mapping[str, SeatKeys]],
        models: Sequence[Player],
    ) -> None:
        self.requests: dict[str, JoinRequest] = {}
        self._party, self._keys = party, keys
        models = models or ready_made_heroes()
        self._models, self._maker = models, msgspec.Raw(msgspec.json.encode(_maker(models)))
        self._guests: dict[str, Caller] = {}
        self._notes: dict[str, str] = {}  # for a guest to read, until they do something else
        self._bucket_for = lru_cache(maxsize=1024)(lambda address: TokenBucket(*ASKING_LIMIT))

    @property
    def addresses(self) -> dict[str, str]:
        """That of each guest, by channel."""
        return {channel: guest.address for channel, guest in self._guests.items()}

    def is_taken(self, hero: str) -> bool:
        """Whether some phone has the hero's seat, though it may not be here."""
        keys = self._keys().get(hero)
        return bool(keys and (keys.phone or keys.link))

    def note_presence(self, channel: str, caller: Caller | None) -> None:
        if caller and channel == guest_channel(caller.phone):
            self._guests[channel] = caller
        elif self._guests.pop(channel, None):
            self._notes.pop(channel, None)

    def hear(self, channel: str, message: FromGuest) -> None:
        """Notes a guest's request, or tells them why not. Each has one request at a time."""
        guest = self._guests.get(channel)
        if guest is None or self._hero_of(guest):
            return
        self._notes.pop(channel, None)
        if isinstance(message, StopAsking):
            self.requests.pop(channel, None)
        elif channel not in self.requests:
            try:
                self.requests[channel] = self._request(guest, message)
            except QfcError as error:
                self._notes[channel] = str(error)

    def drop(self, request: JoinRequest, note: str = "") -> None:
        """Ends the request, and shows its guest the note."""
        if request in self.requests.values():
            self.forget(request.phone)
            self.leave_note(request.phone, note)

    def leave_note(self, phone: str, note: str) -> None:
        """Shows the phone this note when it is next in the lobby."""
        self._notes[guest_channel(phone)] = note

    def forget(self, phone: str) -> None:
        """Drops the phone's request and its note."""
        self.requests.pop(guest_channel(phone), None)
        self._notes.pop(guest_channel(phone), None)

    def refresh(self) -> None:
        """Follows a change of the party: nobody can ask for a hero who has left."""
        party = {hero.id for hero in self._party()}
        for request in list(self.requests.values()):
            if not request.is_new and request.hero.id not in party:
                self.drop(request, refusals.NO_SUCH_HERO)

    def messages(self) -> dict[str, bytes]:
        """Returns what each guest is shown, by channel."""
        if not self._guests:
            return {}
        shared = {"heroes": self._heroes(), "maker": self._maker}
        return {
            channel: msgspec.json.encode({"lobby": shared | self._own_part(channel)})
            for channel in self._guests
        }

    def _request(self, caller: Caller, message: PickHero | MakeHero) -> JoinRequest:
        hero = self._picked(message) if isinstance(message, PickHero) else self._made(message)
        addresses = [request.address for request in self.requests.values()]
        if len(addresses) >= MOST_ASKING or addresses.count(caller.address) >= MOST_PER_ADDRESS:
            raise BadRequest(refusals.TOO_MUCH_ASKING)
        if not self._bucket_for(caller.address).spend():
            raise BadRequest(refusals.TOO_MUCH_ASKING)
        in_use = {request.number for request in self.requests.values()}
        number = secrets.choice([each for each in range(10, 100) if each not in in_use])
        return JoinRequest(
            number, caller.phone, caller.address, hero, isinstance(message, MakeHero)
        )

    def _picked(self, message: PickHero) -> Player:
        for hero in self._party():
            if hero.id == message.hero:
                return hero
        raise BadRequest(refusals.NO_SUCH_HERO)

    def _made(self, message: MakeHero) -> Player:
        faces = art.catalogue("heroes")
        if message.model >= len(self._models) or (message.face or 0) >= len(faces):
            raise BadRequest(refusals.NOT_ON_OFFER)
        stats = {stat: getattr(message, stat) for stat in PRICES}
        face = None if message.face is None else faces[message.face].name
        hero = made_hero(self._models[message.model], message.name, face, stats, message.friend)
        check_newcomer(self._party(), hero)
        return hero

    def _heroes(self) -> list[dict[str, object]]:
        party = self._party()
        faces = party_faces(party)
        return [
            {
                "id": hero.id,
                "name": hero.name,
                "face": _face(faces[hero.id]),
                "taken": self.is_taken(hero.id),
            }
            | ({} if self.is_taken(hero.id) else _abilities(hero))
            for hero in party
        ]

    def _hero_of(self, guest: Caller) -> Player | None:
        """An admitted phone stays in the lobby only until there is a campaign."""
        phones = {id: keys.phone for id, keys in self._keys().items()}
        return next((hero for hero in self._party() if phones.get(hero.id) == guest.phone), None)

    def _own_part(self, channel: str) -> dict[str, object]:
        guest, request = self._guests[channel], self.requests.get(channel)
        if hero := self._hero_of(guest):
            admitted = {"hero": hero.id, "words": words.admitted(hero.name), **_abilities(hero)}
            return {"asked": None, "note": "", "admitted": admitted}
        note = self._notes.get(channel) or why_unseated(guest.phone, self._keys())
        asked = request and {"number": request.number, "words": words.asking(request.hero.name)}
        return {"asked": asked, "note": note}


def _face(picture: str) -> str | None:
    """A photograph is only for those whom the Tactician has admitted."""
    return picture if art.is_shipped(picture) else None


def _abilities(hero: Player) -> dict[str, object]:
    talents = as_known(hero.creature()).triggers
    return {"stats": stats_of(hero), "talents": list(map(words.talent_line, talents))}


def _maker(models: Sequence[Player]) -> dict[str, object]:
    """Returns all that a phone needs to make a hero."""
    shown = [
        {
            "name": hero.name,
            "blurb": hero.notes,
            "face": _face(picture_of(hero)),
            **_abilities(hero),
            "adjustable": is_adjustable(hero),
        }
        for hero in models
    ]
    return {
        "models": shown,
        "faces": [{"title": face.title, "face": face.name} for face in art.catalogue("heroes")],
        "points": POINTS,
        "name_length": NAME_LENGTH,
        "prices": {
            stat: {**price._asdict(), "words": price_words(price)} for stat, price in PRICES.items()
        },
    }
