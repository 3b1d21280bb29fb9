"""Shortest ways through a world, or through as much of it as the party knows."""

from collections.abc import Iterable
from functools import lru_cache

from qfc.rules.commands import Move
from qfc.rules.value import Value
from qfc.rules.world import Zone, exits


class Route(Value):
    steps: int
    move: Move  # the first of them
    to: Zone


class Atlas:
    def __init__(self, zones: tuple[Zone, ...], unexplored: Iterable[str] = ()) -> None:
        self._exits = exits(zones)
        self.routes = {zone.id: self._routes_from(zone.id) for zone in zones}
        self.unexplored = tuple(unexplored)
        self.tour = self._tour(zones[0].id, set())[:-1]

    def nearest(self, start: str, goals: Iterable[str]) -> Route | None:
        """The way to the closest goal other than `start`; of equals, the first."""
        routes, best = self.routes[start], None
        for goal in goals:
            route = routes.get(goal)
            if route and (best is None or route.steps < best.steps):
                best = route
        return best

    def _routes_from(self, start: str) -> dict[str, Route]:
        queue = [Route(1, Move(way), zone) for way, zone in self._exits[start].items()]
        routes: dict[str, Route] = {}
        for route in queue:
            if route.to.id != start and routes.setdefault(route.to.id, route) is route:
                onward = self._exits[route.to.id].values()
                queue += [Route(route.steps + 1, route.move, zone) for zone in onward]
        return routes

    def _tour(self, start: str, visited: set[str]) -> list[str]:
        """A walk through every zone and back."""
        visited.add(start)
        walk = [start]
        for zone in self._exits[start].values():
            if zone.id not in visited:
                walk += [*self._tour(zone.id, visited), start]
        return walk


@lru_cache(maxsize=64)
def whole_atlas(zones: tuple[Zone, ...]) -> Atlas:
    return Atlas(zones)


@lru_cache(maxsize=1024)  # nine zones have 512 subsets
def known_atlas(zones: tuple[Zone, ...], seen: tuple[str, ...]) -> Atlas:
    """The zones that were seen, and those that their exits lead to."""
    ways = exits(zones)
    beyond = {zone.id for id in seen for zone in ways[id].values()}.difference(seen)
    known = tuple(zone for zone in zones if zone.id in seen or zone.id in beyond)
    return Atlas(known, (zone.id for zone in known if zone.id in beyond))
