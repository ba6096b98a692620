"""A small whist engine that speaks the conformance protocol. It needs only Python.

It knows one deal of long whist, from four known hands or from a score sheet.
"""

import json
import sys

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
GAME, BOOK, FOR_HONOURS = 10, 6, {3: 2, 4: 4}
HEADERS = {"players", "dealer", "turn-up", "trump", "score"}
CARD_PLAY, SCORE_SHEET = {"holds", "plays", "trick"}, {"took", "honours"}


class Illegal(Exception):
    pass


class Deal:
    def __init__(self, players):
        self.players, self.dealer, self.trump = players, players[-1], None
        self.hands, self.trick, self.leader = {}, [], None
        self.tricks, self.counted = dict.fromkeys(players, 0), set()
        self.score, self.honours = [0, 0], [0, 0]

    def side(self, player):
        return self.players.index(player) % 2

    def after(self, player, seats=1):
        return self.players[(self.players.index(player) + seats) % 4]

    def to_play(self):
        return self.after(self.leader or self.after(self.dealer), len(self.trick))

    def hear(self, event):
        match event:
            case {"type": "dealer", "dealer": dealer}:
                self.dealer = dealer
            case {"type": "turn-up", "card": card}:
                self.trump = card[-1]
            case {"type": "trump", "suit": suit}:
                self.trump = suit
            case {"type": "score", "points": points}:
                for player, figure in points:
                    self.score[self.side(player)] = figure
                if max(self.score) >= GAME:
                    raise Illegal
            case {"type": "holds", "player": player, "cards": cards}:
                self.hands[player] = set(cards)
                honours = {rank + self.trump for rank in "AKQJ"}
                self.honours[self.side(player)] += len(honours & set(cards))
            case {"type": "plays", "player": player, "card": card}:
                self.play(player, card)
            case {"type": "trick", "cards": cards}:
                for card in cards:
                    self.play(self.to_play(), card)
            case {"type": "took", "player": player, "tricks": tricks}:
                self.tricks[player] = tricks
                self.counted.add(player)
            case {"type": "honours", "player": player, "honours": honours}:
                self.honours[self.side(player)] = honours
                self.honours[1 - self.side(player)] = 4 - honours

    def play(self, player, card):
        hand, led = self.hands[player], (self.trick or [card])[0][-1]
        if player != self.to_play() or card not in hand:
            raise Illegal
        if card[-1] != led and any(held[-1] == led for held in hand):
            raise Illegal
        hand.remove(card)
        self.trick.append(card)
        if len(self.trick) == 4:
            best = max(self.trick, key=lambda card: self.strength(card, led))
            self.leader = self.after(self.to_play(), self.trick.index(best))
            self.tricks[self.leader] += 1
            self.trick = []

    def strength(self, card, led):
        return card[-1] == self.trump, card[-1] == led, RANKS.index(card[:-1])

    def points(self):
        """Tricks are counted before honours, and the losers of the game mark no more."""
        taken = [sum(self.tricks[player] for player in self.players[side::2]) for side in (0, 1)]
        for side in 0, 1:
            if self.counted >= set(self.players[side::2]):
                taken[1 - side] = 13 - taken[side]
        if sum(taken) < 13:
            return dict.fromkeys(self.players, 0)
        marked = [max(0, tricks - BOOK) for tricks in taken]
        for side in 0, 1:
            beaten = self.score[1 - side] + marked[1 - side] >= GAME
            if not beaten and self.score[side] != GAME - 1:
                marked[side] += FOR_HONOURS.get(self.honours[side], 0)
        return {player: marked[self.side(player)] for player in self.players}


def is_supported(request):
    events = request["events"]
    types = {event["type"] for event in events} - HEADERS
    hands = [event for event in events if event["type"] == "holds" and not event["more"]]
    known = types <= SCORE_SHEET or (types <= CARD_PLAY and len(hands) == 4)
    return request["rules"] == "whist" and not request["readings"] and known


def answer(request):
    if not is_supported(request):
        return {"unsupported": True}
    players = request["events"][0]["players"]
    if len(players) != 4:
        return {"illegal": 0}
    deal = Deal(players)
    for place, event in enumerate(request["events"]):
        try:
            deal.hear(event)
        except Illegal:
            return {"illegal": place}
    return {"illegal": None, "tricks": deal.tricks, "points": deal.points()}


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **answer(request)}), flush=True)
