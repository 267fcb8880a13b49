"""鋤大D on the start page, in the help, in the API's document and in circles."""

from paumajai.games.bigtwo.game import BigTwo
from paumajai.games.profile import Count, Profile
from paumajai.ledger.phrases import say

PROFILE = Profile(
    modes=(BigTwo(),),
    label=BigTwo.title,
    about=say("With real cards: tap how many each loser has left"),
    counts={key: Count(label, BigTwo.titles[key]) for key, label in BigTwo.count_labels.items()},
)
