## 49 Shades Darker

shades-cyan = cyan
shades-magenta = magenta
shades-yellow = yellow
shades-black = black
shades-kicker = Rules for { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } to { $max-players }
    } players
shades-goal = How much of each ink is in a colour? Turn over your cards so that *one ink rises from light to dark*, with
    only the circles to go by. Every miss costs penalty cards, and the last player left wins.
shades-contents = *{ $cards } cards*, a score sheet, and an ink chart to study before you play. One side of a card shows
    a circle, mixed from { $parts } { $parts ->
        [one] part
       *[other] parts
    } of four inks. The other side shows how many parts of each ink there are, from { $lightest } (that ink at its
    lightest) to { $darkest } (at its darkest).
shades-setup = Shuffle the cards with the circles up, and deal *{ $hand } cards* to each player. Lay yours in front of
    you, circles up, and put the rest aside. Nobody may look at a number side before the card is turned over.
shades-round = Everybody plays at the same time, each with their own cards. You choose which card to turn over next.
shades-step-first = *Turn over a first card.* Pick one that looks low in some ink.
shades-step-second = *Turn over a second card* and lay it beside the first. Every ink with a higher number than before
    is still in play. There is always at least one.
shades-step-declare = { $declare ->
        [never] *You do not name an ink.* An ink stays in play for as long as it rises on every card, and you need only
            one to last.
       *[after_second] *Name your ink.* If several rose, say aloud which of them you play, before you turn over the
            third card. From now on only that ink counts.
    }
shades-step-on = *{ $hand ->
        [3] Turn over the third card.
       *[other] Turn over the other cards, one by one.
    }* { $hand ->
        [3] It
       *[other] Each
    } must be higher than the card just before it, in { $declare ->
        [never] at least one ink that is still in play
       *[after_second] your ink
    }. If all { $hand } cards rise, you take no penalty.
shades-penalties-heading = Penalty cards
shades-miss = A card whose number is not higher is a *miss*; an equal value is a miss too. Your round ends at once.
    { $hand ->
        [3] That card becomes a penalty card.
       *[other] That card and all those that you have not yet turned over become penalty cards.
    }
shades-miss-on = Miss on card
shades-cost = Penalty cards
shades-keeping = { $penalty-cards ->
        [noted] Penalty cards add up from round to round. Write your total on the score sheet; the cards themselves go
            back into the deck.
       *[kept] Penalty cards add up from round to round. Keep them in a pile of their own, apart from your hand. They go
            back into the deck only when you are out.
    }
shades-example-first = The first card is low in *{ $ink }*, at { $value }. That is the ink to hope for.
shades-example-second = { $count ->
        [one] On the second card only one ink is higher: *{ $rising }*. The others are out of play.
       *[other] On the second card these inks are higher: *{ $rising }*. { $declare ->
            [never] They all stay in play.
           *[after_second] The player names { $ink }.
        }
    }
shades-example-rise = { $count ->
        [one] The third card is higher again: *{ $rising }*.
       *[other] Cards 3 to { $last } keep rising, up to *{ $rising }*.
    } Inks that are out of play do not count.
shades-example-miss = A miss: *{ $after }* is not higher than { $before }. That costs { $penalty ->
        [one] one penalty card
       *[other] { $penalty } penalty cards
    }.
shades-after-heading = After each round
shades-limit = Whoever now has *more* penalty cards than the limit is out. Use the limit for the number of players who
    began this round; all who are over it go out together.
shades-players-in = Players still in
shades-allowed = Penalty cards allowed
shades-out = Gather { $penalty-cards ->
        [noted] all cards
       *[kept] all cards, except the penalty cards of those still in
    }. Shuffle, and deal { $hand } cards again to each player who remains.
shades-winner = *The last player left wins.*
shades-all-out = *Would everybody go out at once?* Then nobody does. If one of you has fewer penalty cards than every
    other, that player wins straight away. If not, there is a play-off.
shades-playoff = *Play-off.* All who played that round play on, with no limit. Write the totals on the score sheet and
    add new penalties there; all cards go back into the deck before each deal. As soon as a round ends with one player
    on a lower total than every other, that player wins.
shades-score-help = After each round, note the limit that applies and each player's total of penalty cards. Cross out
    whoever is over the limit, unless that is everybody. A long game continues on a second sheet.
shades-score-limit = Limit
shades-box = *Can you see the inks?* From light to dark with { $cards } cards, for { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } to { $max-players }
    } players.
shades-ink-chart = Ink chart
shades-ink-chart-single = One ink
shades-ink-chart-mixed = Two inks mixed

