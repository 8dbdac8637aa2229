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
common-end = Winning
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
shades-goal = Sort your cards by eye, *from light to dark in one { $ink-letters } ink*. Darker means more of that ink.
shades-cards = Cards
shades-sides = One side shows a coloured circle, the other how much of each ink it has, from { $lightest } to
    { $darkest }.
shades-setup = Shuffle the { $cards } cards and deal *{ $hand } each*, circles up. No peeking
    underneath!
shades-round = Everyone plays at once.
shades-step-first = *Turn over a card* that looks low in one ink.
shades-step-second = *Turn over another.* See which inks went up.
shades-step-declare = { $declare ->
        [never] *Those are your inks.* Drop any that later fails to go up.
       *[after_second] *Name one of those inks.* Now ignore the others.
    }
shades-step-on = *{ $hand ->
        [3] Turn over the last card.
       *[other] Turn over the rest, one by one.
    }* { $hand ->
        [3] It
       *[other] Each
    } needs more of { $declare ->
        [never] one of your inks
       *[after_second] your ink
    } than the card before.
shades-penalties-heading = Penalty cards
shades-miss = { $declare ->
        [never] If none of your inks goes up
       *[after_second] If your ink does not go up
    }, { $hand ->
        [3] that card becomes a *penalty card*.
       *[other] stop: that card and your unturned cards become *penalty cards*.
    }
shades-keeping = { $penalty-cards ->
        [noted] Write down your running total.
       *[kept] They add up from round to round.
    }
shades-after-heading = After each round
shades-limit = Anyone with { $fixed-limit ->
        [no] *more penalty cards than the limit*
        [0] *a penalty card*
        [one] *more than one penalty card*
       *[other] *more than { $fixed-limit } penalty cards*
    } is out.
shades-players-in = Players this round
shades-allowed = Penalties allowed
shades-out = { $penalty-cards ->
        [noted] Shuffle all cards and deal again.
       *[kept] Those still in keep their penalty cards. Shuffle the rest and deal again.
    }
shades-winner = *The last player left wins.*
shades-all-out = If everyone would go out, whoever has the fewest penalty cards wins.
shades-tie = A tie for the fewest leads to a play-off (see the back).
shades-playoff-heading = Play-off
shades-playoff = If all would go out and the fewest penalty cards are a tie, everyone from that round plays on. There
    is *no limit*, and *the totals carry on*{ $penalty-cards ->
        [noted] .
       *[kept] : write them down, and shuffle all cards for every round.
    } The first to end a round with fewer than everyone else wins.
shades-rounds-heading = Points
shades-rounds-miss = { $declare ->
        [never] If none of your inks goes up
       *[after_second] If your ink does not go up
    }, that card is a miss, and you stop.
shades-rounds-points = Score *one point for each card before the miss*. No miss? { $hand } points!
shades-rounds-next = Write down the points. Shuffle all cards and deal again.
shades-rounds-winner = After *{ $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }*, the highest total wins. Equal totals share the win.

shades-example-first = The first card has little *{ $ink }*, only { $value }, so that ink is likely to go up. You do not
    have to choose yet.
shades-example-second = { $count ->
        [one] On the second card, only one ink has gone up: *{ $rising }*.
       *[other] On the second card, these inks have gone up: *{ $rising }*. { $declare ->
            [never] They are your inks.
           *[after_second] You name { $ink }.
        }
    }
shades-example-rise = { $count ->
        [one] The third card is higher again: *{ $rising }*.
       *[other] Cards 3 to { $last } keep rising, up to *{ $rising }*.
    } The other inks no longer count.
shades-example-miss = A miss: *{ $after }* is not higher than { $before }. You take { $penalty ->
        [one] one penalty card
       *[other] { $penalty } penalty cards
    }.
shades-example-penalty = { $penalty } { $penalty ->
        [one] penalty card
       *[other] penalty cards
    }
shades-rounds-example-miss = A miss: *{ $after }* is not higher than { $before }. You score { $points } points.
shades-rounds-example-points = { $points } points
shades-contents = All *{ $cards } cards* are different. On each, the inks add up to { $parts }{ $step ->
        [1] {""}
       *[other] , in steps of { $step }
    }. The cards are numbered, so you can tell which one is missing.
shades-pack-box = The box, and what goes in it
shades-pack-sheets = Sheets, to keep beside the box
shades-rule-cards = Rule cards
shades-tuck-box = Box
shades-rule-sheet = { $count ->
        [one] Rule sheet
       *[other] Rule sheets
    }
shades-score-sheet = { $count ->
        [one] Score sheet
       *[other] Score sheets
    }

shades-score-help = { $penalty-cards ->
        [noted] After each round, write down each player’s total of penalty cards. Cross out anyone who is over the
            limit, unless everyone is.
       *[kept] You need this sheet *only for a play-off*. Start with each player’s penalty cards, and write down the new
            totals after every round.
    }
shades-rounds-score-help = After each round, write down each player’s points. The highest total wins.
shades-score-start = Start
shades-rounds-total = Total
shades-score-limit = Limit
shades-box = *Can you see what is in a colour?* Sort your cards from light to dark in one { $ink-letters } ink.
shades-box-length = { $rounds ->
        [0] About { $count }
       *[other] { $count }
    } { $count ->
        [one] round
       *[other] rounds
    }.
shades-ink-chart = Ink chart
shades-ink-chart-whole = Train your eye before you play: along each row, the circles have more and more of one ink.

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
masters-unpainted = unpainted
masters-peg-adjective = { $name }
masters-word-peg = peg
masters-word-pegs = pegs
masters-word-screen = { $own-table ->
        [yes] cover
       *[no] hood
    }
masters-kicker = Rules for two players
masters-maker = Codemaker
masters-breaker = Codebreaker
masters-goal = The *codemaker* hides a row of colours. The *codebreaker* cracks it in as few guesses as possible.
masters-contents-table = { $own-table ->
        [yes] A *table* with { $rows } { $rows ->
            [one] row
           *[other] rows
        }, a tray and a covered compartment for the code.
       *[no] A *board* of { $width } × { $height } cm with { $rows } { $rows ->
            [one] row
           *[other] rows
        } and a tray, and a *{ masters-word-screen }* for the code.
    } { $on-ground ->
        [yes] You may walk on the board.
       *[no] {""}
    }
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] peg
       *[other] pegs
    }*, { $own-table ->
        [yes] { $right } and { $wrong }.
       *[no] { $made-of ->
            [wood] black at one end and white (unpainted) at the other.
           *[print] black on one side and white on the other.
        }
    } { $tiny-pegs ->
        [yes] Too fiddly? Use a pencil instead: fill in a ring for black, and put a stroke through it for white.
       *[no] {""}
    }
masters-contents-pawns = *{ $pawns } pawns* { $sides ->
        [1] in { $colours } colours
       *[2] with a different colour on each side
    }{ $pairs ->
        [listed] , always in the same pairs
       *[all] {""}
    }. { $made-of ->
        [wood] {""}
       *[print] The dot shows the colour underneath.
    }
masters-contents-pairs = When you pack up, count them by their two colours:
masters-setup = Choose an *even number of rounds* and the first codemaker.
masters-setup-tray = Put the pawns in the tray{ $own-table ->
        [yes] .
       *[no] {" "}and the { masters-word-screen } over the code spaces.
    }
masters-setup-sides = { $sides ->
        [1] {""}
       *[2] Each pawn has *a different colour on each side*.
    }
masters-step-code = *Hide.* While the codebreaker looks away, the codemaker puts { $length } { $length ->
        [one] pawn
       *[other] pawns
    } under the { masters-word-screen }. { $length ->
        [1] {""}
       *[other] { $code-repeats ->
            [yes] Colours may repeat.
           *[no] No colour twice!
        }
    }
masters-step-guess = *Guess.* The codebreaker fills the next row. { $length ->
        [1] {""}
       *[other] { $guess-repeats ->
            [no] No colour twice!
           *[yes] Colours may repeat.
        }
    } Leave earlier rows in place.
masters-step-answer = *Answer.* The codemaker checks each pawn and puts pegs beside the row:
masters-peg-black = *{ $right }:* right colour, right place
masters-peg-blank = *{ $wrong }:* right colour, wrong place
masters-peg-none = *no peg:* no match
masters-step-order = { $guess-repeats ->
        [no] {""}
       *[yes] Match each hidden pawn only once, { $right-many } pegs first.
    } The pegs’ order means nothing.
masters-step-on = *Keep guessing* until a row earns { $length } { $length ->
        [one] { $right-one } peg
       *[other] { $right-many } pegs
    } (cracked!) or row { $rows } is answered.
masters-step-reveal = *Reveal the code* and check the answers together.
masters-example-code = The hidden code.
masters-example-black = *{ $count } { $count ->
        [one] { $right-one } peg
       *[other] { $right-many } pegs
    }:* { $names } in the right place.
masters-example-blank = *{ $count } { $count ->
        [one] { $wrong-one } peg
       *[other] { $wrong-many } pegs
    }:* { $names } in the wrong place.
masters-example-none = Not in the code: { $names }.
masters-example-surplus = The row has more { $names } than the code, so the extra { $count ->
        [one] pawn earns
       *[other] pawns earn
    } no peg.
masters-example-cracked = *Cracked* in { $laid } { $laid ->
        [one] row
       *[other] rows
    }: the codemaker scores { $points } { $points ->
        [one] point
       *[other] points
    }.
masters-tray-heading = Run out of a colour?
masters-tray = You may take a pawn back from the earliest row with that colour{ $sides ->
        [1] .
       *[2] {" "}on either face.
    } { $own-table ->
        [yes] The same goes for pegs.
       *[no] {""}
    }
masters-scoring-heading = Scoring
masters-scoring = The codemaker scores *{ $per-row } { $per-row ->
        [one] point
       *[other] points
    } for each row* played, cracked or not.
masters-uncracked = { $uncracked-bonus ->
        [0] {""}
       *[other] An uncracked code earns { $uncracked-bonus } extra.
    }
masters-swap = Note the score, clear the board and *swap roles*.
masters-wrong-heading = Wrong answer?
masters-wrong = { $wrong-pegs-bonus ->
        [0] {""}
        [one] The codebreaker gets *one point*.
       *[other] The codebreaker gets *{ $wrong-pegs-bonus } points*.
    } Rows score nothing: replay the round with the same roles.
masters-winner = After the last round, *the higher total wins*. Equal totals are a draw.
masters-score-help = Player A makes the first code. The codemaker scores { $per-row } { $per-row ->
        [one] point
       *[other] points
    } for each row. { $wrong-pegs-bonus ->
        [0] {""}
        [one] Wrong answer? The codebreaker gets one bonus point.
       *[other] Wrong answer? The codebreaker gets { $wrong-pegs-bonus } bonus points.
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
masters-key-black = right colour, right place
masters-key-blank = right colour, wrong place
masters-key-none = no match: no peg
masters-label-tray = tray
masters-label-answer = answer
masters-label-code = code
masters-label-hood = { masters-word-screen }
masters-label-row = row 1

## play.html
#
# Here the page fills in $number, $count and the like while it runs, so they cannot choose between plural forms.

common-play-rules = Rules
common-play-close = Close
common-play-language = Language
common-play-new-game = New game
common-play-give-up = This game is not over yet. *Give it up and start a new one?*
common-play-stay = Keep playing
common-play-no-logo = The logo is too large for this page.
shades-play-players = Players, you included
shades-play-skill = Opponents’ skill (hands without a miss)
shades-play-guessing = guessing
shades-play-beginner = beginner
shades-play-practised = practised
shades-play-expert = expert
shades-play-deal = Deal
shades-play-you = You
shades-play-model = Model { $number }
shades-play-card = Card { $number }, circle up
shades-play-first-card = *Pick your first card:* one that looks low in one ink.
shades-play-next-card = *Pick the next card.* It must be higher in an ink that is in play.
shades-play-declare = Several inks went up. *Name the one you want to play.*
shades-play-in-play = In play:
shades-play-clean = *No miss!*
shades-play-missed = *A miss.* Penalty cards: { $count }.
shades-play-rounds-missed = *A miss.* Points: { $count }.
shades-play-rounds-left = Whoever has the most points after round { $rounds } wins.
shades-play-no-rise = No ink that was still in play went up: { $names }.
shades-play-solution = This order would have worked, in *{ $ink }*:
shades-play-next-round = Next round
shades-play-limit = With { $number } players left, whoever has more than *{ $count }* is out.
shades-play-all-over = Everyone has more than { $count }, so *whoever has the fewest wins*.
shades-play-tied = Everyone has more than { $count }, and there is a tie for the fewest.
shades-play-out = out
shades-play-playoff-on = *Play-off:* the first to end a round with fewer penalty cards than everyone else wins.
shades-play-you-are-out = *You are out.*
shades-play-others-out = Out of the game: { $names }.
shades-play-play-out = See who wins
shades-play-you-win = *You win!*
shades-play-wins = *{ $name } wins.*
shades-play-share-win = *The win is shared:* { $names }.
shades-play-again = Play again
shades-play-your-eye = Your eye
shades-play-record = Hands without a miss: *{ $count } of { $hands }* ({ $share }).
shades-play-too-few = After { $count } hands, you will see which model you are closest to.
shades-play-nearest = The nearest model: *{ $name }* ({ $share }).
shades-play-screen = A screen is not a printing press: these circles only approximate the printed ones. The other
    players are computer models.
shades-play-too-large = This deck is too large to display in full, so its number sides are simplified here.
masters-play-rounds = Rounds
masters-play-maker = Who makes the first code?
masters-play-you = You
masters-play-computer = Computer
masters-play-start = Start the match
masters-play-practise = Or practise a single round:
masters-play-crack = Crack a code
masters-play-hide = Hide a code
masters-play-round = Round { $number } of { $count }
masters-play-lay = *Fill row { $number }.*
masters-play-guess = Guess
masters-play-undo = Take back
masters-play-pegs = { $right }: { $blacks }, { $wrong }: { $whites }
masters-play-earned = Row { $number }: { $blacks } { $right }, { $whites } { $wrong }.
masters-play-cracked = *Cracked in row { $number }.*
masters-play-not-cracked = *Not cracked.*
masters-play-points = Points for the codemaker: { $count }.
masters-play-left = Beside each row: how many of the { $count } codes were still possible after that answer.
masters-play-lay-code = *Set your code.* The computer guesses from your answers alone.
masters-play-ready = Ready
masters-play-your-code = Your code:
masters-play-set-pegs = *Answer row { $number }:* { $right } for a right colour in the right place, { $wrong } for one
    in a wrong place.
masters-play-black = Add { $right }
masters-play-blank = Add { $wrong }
masters-play-no-pegs = No pegs
masters-play-answer = Answer
masters-play-void = *Wrong pegs!*
masters-play-should-be = With your code, row { $number } earns { $blacks } { $right } and { $whites } { $wrong }.
masters-play-replay = Replay the round
masters-play-next-round = Next round
masters-play-you-win = *You win the match!*
masters-play-you-lose = *The computer wins the match.*
masters-play-draw = *The match is a draw.*
masters-play-again = Play again
