# The English texts, in Fluent (projectfluent.org). To reword one, copy its entry to text/en.ftl beside your spec.
# To add a language, translate the common entries and those of your game, and save them as text/<code>.ftl.
#
# *Stars* make bold text. { $name } is a value from the spec. A choice such as { $hand -> ... } picks the
# line that matches the value or its plural form; the line with a star in front is for all other cases.
# A text may go on over indented lines, but those cannot start with a star, a bracket or a full stop.

common-contents = Contents
common-setup = Set-up
common-round = A round
common-example = Example
common-end = End of the game
common-score-sheet = Score sheet
common-round-number = Round
common-name = Name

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

## XL-Masters

masters-red = red
masters-yellow = yellow
masters-green = green
masters-blue = blue
masters-white = white
masters-black = black
masters-orange = orange
masters-purple = purple
masters-pink = pink
masters-brown = brown
masters-grey = grey
masters-turquoise = turquoise
masters-kicker = Rules for two players
masters-maker = Codemaker
masters-breaker = Codebreaker
masters-goal = The *codemaker* hides a row of colours. The *codebreaker* tries to crack it in as few guesses as
    possible, with only the pegs for clues. You take turns in both roles, and the higher total wins.
masters-contents-table = A *board* of { $width } × { $height } cm with { $rows } { $rows ->
        [one] row
       *[other] rows
    } and a tray, a *screen* for the code, and a score sheet.
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] peg
       *[other] pegs
    }*, black on one side and blank (unpainted) on the other.
masters-contents-pawns = *{ $pawns } pawns* with a different colour on each side{ $pairs ->
        [listed] , always in the same pairs
       *[all] {""}
    }. The side that faces up counts. Each of the { $colours } colours has its own symbol:
masters-setup = Agree on an *even number of rounds*, and on who makes the first code. The codemaker takes the pegs and
    the end with the screen, and may walk round to reach the rows. The codebreaker stays away from that end. Stack all
    pawns in the tray.
masters-step-code = *Hide the code.* While the codebreaker looks away, the codemaker lays { $length } { $length ->
        [one] pawn
       *[other] pawns
    } from the tray under the screen. { $code-repeats ->
        [yes] The code may hold a colour more than once.
       *[no] No colour may be in the code twice.
    }
masters-step-guess = *Guess.* The codebreaker fills the next free row with pawns, starting at row 1. { $guess-repeats ->
        [no] No colour may be in a guess twice.
       *[yes] A guess may hold a colour more than once.
    } Rows stay on the table, with their pegs. Counting the tray to find the missing pawns is not allowed.
masters-step-answer = *Answer.* The codemaker compares the colour on top of each pawn with the pawn of the code that
    lies straight in line with it, and sets pegs in the holes beside the row:
masters-peg-black = a *black peg* for each pawn of the right colour in the right place;
masters-peg-blank = a *blank peg* for each pawn of the right colour in a wrong place;
masters-peg-none = an *empty hole* for each other pawn.
masters-step-order = *Give nothing else away.* The order of the pegs does not say which pawn they mean.
    { $guess-repeats ->
        [no] Each pawn earns one peg at most.
       *[yes] Each pawn of the code earns one peg at most: count the black pegs first, then the blank ones.
    }
masters-step-on = *Go on guessing and answering* until a row earns only black pegs, one in every hole, or until row
    { $rows } has been answered. Then the codemaker shows the code.
masters-example-code = The hidden code.
masters-example-black = *{ $count } { $count ->
        [one] black peg
       *[other] black pegs
    }:* { $names } in the right place.
masters-example-blank = *{ $count } { $count ->
        [one] blank peg
       *[other] blank pegs
    }:* { $names } in a wrong place.
masters-example-none = Not in the code: { $names }.
masters-example-surplus = The extra { $count ->
        [one] { $names } earns
       *[other] pawns in { $names } earn
    } nothing.
masters-example-cracked = *Cracked* in { $laid } { $laid ->
        [one] row
       *[other] rows
    }: the codemaker scores { $points } { $points ->
        [one] point
       *[other] points
    }.
masters-tray-heading = A colour has run out
masters-tray = Is the colour that you need on neither side of any pawn in the tray? Find the first row that has it, on
    top or underneath, starting at row 1. Note that row on the score sheet, then *take the pawn back*. You may turn it
    over. The row still counts.
masters-scoring-heading = Scoring
masters-scoring = The codemaker scores *{ $per-row } { $per-row ->
        [one] point
       *[other] points
    } for each row* that was laid, the last one included.
masters-uncracked = A code that is not cracked scores all the rows, which makes { $all-rows } { $all-rows ->
        [one] point
       *[other] points
    }{ $uncracked-bonus ->
        [0] , with no bonus
        [one] , plus a bonus of one point
       *[other] , plus a bonus of { $uncracked-bonus } points
    }.
masters-swap = Write the score down, clear the table and *swap roles* and places.
masters-wrong-heading = Wrong pegs
masters-wrong = If the codemaker turns out to have set pegs wrongly, the rows of that round do not count. Play it again,
    in the same roles and with a new code. { $wrong-pegs-bonus ->
        [0] Nobody gets extra points.
        [one] The codebreaker gets *one extra point*.
       *[other] The codebreaker gets *{ $wrong-pegs-bonus } extra points*.
    }
masters-winner = After the agreed rounds, *the higher total wins*. Equal totals are a draw.
masters-score-help = Player A makes the first code. The codemaker scores { $per-row } { $per-row ->
        [one] point
       *[other] points
    } for each row. { $wrong-pegs-bonus ->
        [0] Wrong pegs earn no bonus.
       *[other] Bonus for wrong pegs: { $wrong-pegs-bonus } for the codebreaker.
    } { $uncracked-bonus ->
        [0] {""}
       *[other] Bonus for an uncracked code: { $uncracked-bonus } for the codemaker.
    }
masters-score-rows = { $per-row ->
        [1] Rows
       *[other] Rows × { $per-row }
    }
masters-score-bonus = Bonus
masters-score-total = Total
masters-notes-heading = Before you take a pawn back
masters-notes-help = Note the row's number, the symbols of its pawns, and how many black and blank pegs it has.
masters-notes-row = Row
