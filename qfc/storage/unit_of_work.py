from sqlalchemy import Connection

from qfc.storage.campaigns import Campaigns, Plans
from qfc.storage.lines import Lines
from qfc.storage.marks import Notes, Saves
from qfc.storage.portraits import Portraits
from qfc.storage.shelves import Bestiary, Parties, Roster, Worlds
from qfc.storage.steps import Steps
from qfc.storage.tavern import TavernGames, TavernResults


class UnitOfWork:
    """The repositories of one transaction."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.roster = Roster(connection)
        self.bestiary = Bestiary(connection)
        self.worlds = Worlds(connection)
        self.parties = Parties(connection)
        self.portraits = Portraits(connection)
        self.campaigns = Campaigns(connection)
        self.plans = Plans(connection)
        self.steps = Steps(connection)
        self.lines = Lines(connection)
        self.saves = Saves(connection)
        self.notes = Notes(connection)
        self.tavern_results = TavernResults(connection)
        self.tavern_games = TavernGames(connection)

    def restore_starter(self) -> None:
        """Puts every starter entry back as it shipped; the user's own entries stay as they are."""
        from qfc.rules.starter import starter

        self.roster.reinstate(starter().players)
        self.bestiary.reinstate(starter().monsters)
        self.worlds.reinstate(starter().worlds)
