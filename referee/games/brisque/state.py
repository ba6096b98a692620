"""A deal of Brisque."""

from referee.games.common.events import Deals
from referee.games.common.melding import MeldingDeal


class BrisqueDeal(MeldingDeal):
    events = (*MeldingDeal.events, Deals)
