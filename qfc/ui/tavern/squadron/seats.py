"""A player's place at the table: the points, the squadrons and the last turn."""

from collections import Counter

from qfc.tavern.squadron.battle import Side
from qfc.tavern.squadron.turn import TurnResult
from qfc.tavern.squadron.war import Seat
from qfc.ui.kit import (
    STRETCH,
    ElideLabel,
    Face,
    FlowLayout,
    Glyph,
    Label,
    Note,
    Panel,
    Token,
    WrapLabel,
    initials,
    plain_tooltip,
    row,
)
from qfc.ui.tavern.squadron.cards import ALLIANCES, ROLE_ICONS
from qfc.ui.tavern.view import signed


def tell(turn: TurnResult) -> str:
    count = turn.source.from_stack
    deeds = [f"Took {count} from the stack" if count else "Drew from the deck"]
    if len(turn.discards) > 2:
        deeds.append(f"laid down {len(turn.discards)} squadrons")
    else:
        deeds += [f"laid down {squadron.aircraft}" for squadron in turn.discards]
    deeds += [f"shot down {attack.bombers.aircraft}" for attack in turn.attacks]
    if turn.ended:
        deeds.append("went out")
    return ", ".join(deeds) + "."


def chip(icon: str, ink: str, text: str, tip: str) -> Panel:
    panel = Panel(row(Glyph(icon, ink, 14), Label(text, "small", "text"), gap=4), margin=(7, 3))
    panel.setToolTip(plain_tooltip(tip))
    return panel


def seat_panel(seat: Seat, side: Side, *, current: bool, battle_over: bool) -> Panel:
    current = current and not battle_over
    face = Face("monster", icon="robot") if seat.bot else Face("player", initials(seat.name))
    heading = row(
        Token(face._replace(current=current), 26, seat.name),
        (ElideLabel(seat.name, "strong", "gold" if current else ""), 1),
        Label(signed(seat.total), "heading"),
    )
    standing = f"{len(side.hand)} in hand · {side.squadron_points} laid down"
    if battle_over:
        held = side.squadron_points - side.score
        standing = f"{side.squadron_points} laid down − {held} in hand = {signed(side.score)}"
    chips = FlowLayout(gap=4)
    for kind, count in Counter(squadron.kind for squadron in side.laid).items():
        names = "\n".join(squadron.aircraft for squadron in side.laid if squadron.kind == kind)
        text = f"{kind.alliance} {kind.role}s ×{count}"
        chips.addWidget(chip(ROLE_ICONS[kind.role], ALLIANCES[kind.alliance][0], text, names))
    if side.kept:
        names = "\n".join(squadron.aircraft for squadron in side.kept)
        chips.addWidget(chip("medal", "gold", f"Kills ×{len(side.kept) // 2}", names))
    last = Note(tell(seat.last_turn) if seat.last_turn else "", "small")
    parts = (heading, WrapLabel(standing, "dim"), chips, last, STRETCH)
    return Panel(*parts, surface="raised", gap=4, margin=(10, 6))
