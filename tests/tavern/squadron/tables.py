"""Cards and tables for Squadron Scramble's tests."""

from qfc.tavern.chance import Chance
from qfc.tavern.squadron.battle import Battle, Side
from qfc.tavern.squadron.cards import KEEP_EM, Card, Squadron
from qfc.tavern.squadron.war import Seat, War


def three(name):
    return Squadron(tuple(Card(name, tag) for tag in (1, 2, 3)))


SPITFIRES, STIRLINGS = three("Supermarine Spitfire"), three("Short Stirling")
NAKAJIMAS, DORNIERS = three("Nakajima 97"), three("Dornier Do 26")
WILDS = three(KEEP_EM)
FIGHTER, BOMBER = Card("I-16"), Card("Martin B-26C")
SPARE = [*three("Mitsubishi 96").cards, *three("Mitsubishi 98").cards]


def war_with(hand, *, deck=SPARE[:3], stack=SPARE[3:], rival_laid=(), bot=None, **fields):
    """Orla is to play, against Sefa, who holds one fighter."""
    sides = [Side([*hand]), Side([Card("Sento KI-001")], [*rival_laid])]
    battle = Battle(Chance(1), sides, [*deck], [*stack], current=0)
    return War([Seat("Orla"), Seat("Sefa", bot)], battle, **fields)
