"""What a study shows beyond chance. The error rate holds for each family of findings as a whole."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from statistics import NormalDist, median

from ..simulation.totals import SeatTotals
from .inference import ERROR_RATE, binomial_p_value, significant
from .study import Study

SHUNNED = 1 / 5  # of the usual play rate in its deck, below which a card is not worth playing
IDLE = 1 / 10  # firings a play, below which a card's effect does next to nothing


class Findings:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._designs = {design.id: design for design in study.model.nouns.designs}

    @cached_property
    def seats(self) -> list[str] | None:
        """The seats that win more or less than their share. None if different bots kept to their own seats."""
        study = self._study
        if not study.has_rivals or (len(study.bots) > 1 and not study.plan.rotate):
            return None
        wins = {str(number): seat.wins for number, seat in enumerate(study.tally.seats, 1)}
        p_values = {seat: binomial_p_value(own, sum(wins.values()), 1 / study.players) for seat, own in wins.items()}
        if study.players == 2:  # both seats' tests are the same one, so there is nothing to correct for
            return list(wins) if p_values["1"] <= ERROR_RATE else []
        return sorted(significant(p_values))

    @cached_property
    def identities(self) -> list[str] | None:
        study = self._study
        if len(study["identity_wins"]) < 2 or study.model.nouns.referee:
            return None
        return self._uneven({id: study.tally.cards[self._designs[id].face] for id in study["identity_wins"]})

    @cached_property
    def bots(self) -> list[str] | None:
        """The bots that win more or less than their share. None unless each has had every seat."""
        study = self._study
        if len(study.bots) < 2 or not study.plan.rotate or not study.has_rivals:
            return None
        return self._uneven(study.tally.bots)

    def _uneven(self, standings: Mapping[str, SeatTotals]) -> list[str]:
        fair = self._study.fair_share
        flagged = significant({key: binomial_p_value(one.wins, one.played, fair) for key, one in standings.items()})
        return sorted(flagged, key=lambda key: (-standings[key].wins / standings[key].played, key))

    @property
    def worth_group(self) -> str:
        """How cards are ranked: by points where there are any, since those vary less than wins do."""
        return "worth_points" if "worth_points" in self._study.estimates else "worth_wins"

    @cached_property
    def ranking(self) -> list[str]:
        """The cards that were dealt at random often enough, from the best."""
        worth = self._study[self.worth_group]
        return sorted(worth, key=lambda id: -worth[id].value)

    @cached_property
    def _p_values(self) -> dict[tuple[str, str], float]:
        groups = "worth_wins", "worth_points"
        return {(group, id): one.p_value for group in groups for id, one in self._study[group].items()}

    @cached_property
    def _clear(self) -> dict[str, bool]:
        """For each card whose worth is beyond chance, whether it is above average. Wins overrule points."""
        return {id: self._study[group][id].value > 0 for group, id in sorted(significant(self._p_values))}

    @property
    def strong(self) -> list[str]:
        return [id for id in self.ranking if self._clear.get(id) is True]

    @property
    def weak(self) -> list[str]:
        return [id for id in reversed(self.ranking) if self._clear.get(id) is False]

    @property
    def least_seen(self) -> float:
        """How far from the average a typical card must be to have an even chance of being flagged."""
        quantile, worth = NormalDist().inv_cdf, self._study[self.worth_group].values()
        widening = quantile(ERROR_RATE / 2 / len(self._p_values)) / quantile(ERROR_RATE / 2)
        return median(one.high - one.value for one in worth) * widening

    @cached_property
    def usual_rates(self) -> dict[str, float]:
        """For each card, the median play rate of its deck."""
        rates, designs = self._study["play_rate"], self._designs
        decks = {designs[id].deck for id in rates}
        usual = {deck: median(one.value for id, one in rates.items() if designs[id].deck == deck) for deck in decks}
        return {id: usual[designs[id].deck] for id in rates}

    @cached_property
    def shunned(self) -> list[str]:
        rates = self._study.estimated("play_rate", ERROR_RATE / max(1, len(self.usual_rates)))
        found = (id for id, one in rates.items() if one.high < SHUNNED * self.usual_rates[id])
        return sorted(found, key=lambda id: rates[id].value)

    @cached_property
    def idle(self) -> list[str]:
        study = self._study
        able = [id for id in study["fire_rate"] if study.model.abilities[self._designs[id]]]
        rates = study.estimated("fire_rate", ERROR_RATE / max(1, len(able)))
        return sorted((id for id in able if rates[id].high < IDLE), key=lambda id: rates[id].value)

    @cached_property
    def unreached(self) -> list[int]:
        """The passages of the rules that no match entered, leaving out those inside another such passage."""
        never = {int(at) for at, one in self._study["reached"].items() if not one.value}
        return sorted(at for at in never if self._study.counted.passages[at].inside not in never)
