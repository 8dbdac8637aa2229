## 49 Shades Darker

shades-cyan = cyan
shades-magenta = magenta
shades-yellow = yellow
shades-black = black
shades-kicker = Rules for { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } to { $max-players }
    } players
shades-goal = How much of each ink is in a colour? Going by the circles alone, turn over your cards so that *one ink
    rises, from little to much*. Misses cost penalty cards. The last player left wins.
shades-cards = Cards
shades-sides = One side shows a circle, mixed from { $inks ->
        [3] three
       *[other] four
    } inks. The other shows how many parts of each ink are in it.
shades-setup = Shuffle with the circles up, and deal *{ $hand } cards* to each player. Lay yours out, circles up, and put
    the rest of the deck aside. Nobody may peek at the numbers.
shades-round = All play at once, each with their own cards. You choose the order as you go.
shades-step-first = *Turn over a first card:* one that seems to have little of some ink.
shades-step-second = *Turn over a second card.* Every ink that is higher than on the first is in play. There is always
    at least one.
shades-step-declare = { $declare ->
        [never] *Follow the inks in play.* An ink that fails to rise on a later card is out of play for the rest of
            your round.
       *[after_second] *Name your ink:* say aloud one of those in play. For the rest of the round, only that ink
            counts for you.
    }
shades-step-on = *{ $hand ->
        [3] Turn over the third card.
       *[other] Turn over the rest, one by one.
    }* { $hand ->
        [3] It
       *[other] Each
    } must be higher { $declare ->
        [never] than the card before it in at least one ink that is still in play
       *[after_second] in your ink than the card before it
    }. Reach the end, and you take no penalty.
shades-penalties-heading = Penalty cards
shades-miss = { $declare ->
        [never] If every ink in play is equal or lower, that
       *[after_second] An equal or lower number
    } is a *miss*, and ends your round. { $hand ->
        [3] That card becomes a penalty card.
       *[other] That card and all that you have not yet turned over become penalty cards.
    }
shades-miss-on = Miss on card
shades-cost = Penalty cards
shades-keeping = { $penalty-cards ->
        [noted] Penalty cards add up from round to round. Write down your total; the cards go back into the deck.
       *[kept] Keep your penalty cards in a pile beside you. They add up from round to round.
    }
shades-after-heading = After each round
shades-limit = Whoever has *more* penalty cards than the limit is out of the game.{ $max-players ->
        [2] {""}
       *[other] {" "}Use the limit for the number of players who began this round.
    }
shades-players-in = Players still in
shades-allowed = Penalty cards allowed
shades-out = Gather { $penalty-cards ->
        [noted] all cards
       *[kept] all cards, except the penalty cards of those still in
    }. Shuffle, and deal { $hand } cards again to each player who is left.
shades-winner = *The last player left wins.*
shades-all-out = *Would all go out at once?* Then the fewest penalty cards win. On a tie for fewest, there is a play-off.
shades-playoff = *Play-off.* All who played that round play on, with no limit. { $penalty-cards ->
        [noted] Keep adding to your totals.
       *[kept] From now on, write down your totals and shuffle all cards back in.
    } The first to end a round alone on the lowest total wins.

shades-example-first = The first card has little *{ $ink }*, only { $value }, so that ink is likely to rise. Nothing is
    decided yet.
shades-example-second = { $count ->
        [one] On the second card only one ink is higher: *{ $rising }*. The others are out of play.
       *[other] On the second card these inks are higher: *{ $rising }*. { $declare ->
            [never] These inks stay in play.
           *[after_second] You have the choice, and name { $ink }.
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
shades-contents = There are *{ $cards } cards*, all different. The inks of each add up to { $parts } { $parts ->
        [one] part
       *[other] parts
    }, and one ink has from { $lightest } to { $darkest }{ $step ->
        [1] {""}
       *[other] , in steps of { $step }
    }. Study the ink chart before you play. When you pack, tick off what is here; the cards are numbered, so you can
    tell which is missing.
shades-rule-cards = Rule cards
shades-tuck-box = Box
shades-rule-sheet = { $count ->
        [one] Rule sheet
       *[other] Rule sheets
    }

shades-score-help = { $penalty-cards ->
        [noted] After each round, write down each player’s total of penalty cards, and the limit. Cross out whoever is
            over it, unless that is everybody.
       *[kept] You need this sheet *only in a play-off*: start with each player’s total of penalty cards, and write the
            new totals after each round. Before that you may keep track here, with the limit beside each round.
    }
shades-score-limit = Limit
shades-box = *Can you see the inks?* Turn over your cards so that one ink keeps rising. Too many misses, and you are out!
shades-ink-chart = Ink chart
shades-ink-chart-whole = One ink rises in a mix
shades-ink-chart-single = One ink
shades-ink-chart-mixed = Two inks mixed

