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
shades-goal = How much of each ink is in a colour? Going by the circles alone, turn over your cards so that *the amount
    of one ink keeps rising*. Misses cost penalty cards. The last player left wins.
shades-cards = Cards
shades-sides = One side shows a circle, mixed from { $inks ->
        [3] three
       *[other] four
    } inks. The other gives the parts of each ink: { $parts } in all.
shades-setup = Shuffle with the circles up, and deal *{ $hand } cards* to each player. Lay yours out, circles up, and put
    the rest of the deck aside. Nobody may peek at the numbers.
shades-round = All play at once. Lay your turned cards in a row, choosing the order as you go.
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
       *[other] That card and your unturned cards become penalty cards.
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
shades-players-in = Players at round start
shades-allowed = Penalty cards allowed
shades-out = Gather { $penalty-cards ->
        [noted] all cards
       *[kept] all cards, except the penalty cards of those still in
    }. Shuffle, and deal { $hand } cards again to each player who is left.
shades-winner = *The last player left wins.*
shades-all-out = *Is everyone over the limit?* Then the fewest penalty cards win. On a tie for fewest, there is a
    play-off.
shades-playoff = *Play-off.* Everyone from that round plays on, tied or not, with no limit. Totals carry
    on{ $penalty-cards ->
        [noted] .
       *[kept] : note them each round, and shuffle all cards back in.
    } Once a round ends with just one player lowest, that player wins.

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
    } { $declare ->
        [never] Inks that are out of play do not count.
       *[after_second] Only the named ink counts now.
    }
shades-example-miss = A miss: *{ $after }* is not higher than { $before }. That costs { $penalty ->
        [one] one penalty card
       *[other] { $penalty } penalty cards
    }.
shades-contents = There are *{ $cards } cards*, all different. The inks of each add up to { $parts } { $parts ->
        [one] part
       *[other] parts
    }, and each ink ranges from { $lightest } to { $darkest }{ $step ->
        [1] {""}
       *[other] , in steps of { $step }
    }. Study the ink chart before you play. When you pack, tick off what is here; the cards are numbered, so you can
    tell which is missing.
shades-pack-box = The box, and what goes in it
shades-pack-sheets = Sheets, to keep beside the box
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
masters-word-peg = peg
masters-word-pegs = pegs
masters-word-screen = { $made-of ->
        [wood] hood
       *[print] screen
    }
masters-kicker = Rules for two players
masters-maker = Codemaker
masters-breaker = Codebreaker
masters-goal = The *codemaker* hides a row of colours. The *codebreaker* tries to crack it in as few guesses as
    possible, with only the pegs for clues. You take turns in both roles, and the higher total wins.
masters-contents-table = A *board* of { $width } × { $height } cm with { $rows } { $rows ->
        [one] row
       *[other] rows
    } and a tray, a *{ masters-word-screen }* for the code, and score sheets.
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] peg
       *[other] pegs
    }*, { $made-of ->
        [wood] black at one end and white (unpainted) at the other.
       *[print] black on one side and white on the other.
    }
masters-contents-pawns = *{ $pawns } pawns* with a different colour on each side{ $pairs ->
        [listed] , always in the same pairs
       *[all] {""}
    }. Each of the { $colours } colours has its own symbol:
masters-contents-pairs = Tick them off by their two sides as you pack:
masters-setup =
    - Agree on an *even number of rounds*, and on who makes the first code.
    - The *codemaker* takes the pegs from the tray and { $line ->
        [yes] stands behind the { masters-word-screen }, free to walk round.
       *[no] sits behind the { masters-word-screen }.
    }
    - The *codebreaker* { $line ->
        [yes] may walk along the sides *up to the line*, but not lean over it.
       *[no] stays at the other end.
    } { $on-ground ->
        [yes] You may walk on the board.
       *[no] {""}
    }
masters-setup-tray =
    - { $made-of ->
        [wood] Put the *hood* over the places for the code.
       *[print] Stand the *screen* round the question marks.
    }
    - { $stack ->
        [0] Stack all pawns in the *tray*, unsorted.
       *[other] In the tray, stack *{ $stack } of each colour* in its { $made-of ->
            [wood] well
           *[print] ring
        }, that colour up. The rest is the spare stack.
    }
masters-setup-sides = Pawns have two sides, and *the top counts*. { $made-of ->
        [wood] The other has another colour.
       *[print] The dot shows the colour underneath.
    }
masters-step-code = *Hide the code.* While the codebreaker looks away, the codemaker takes { $length } { $length ->
        [one] pawn and lays it
       *[other] pawns and lays them
    } { $made-of ->
        [wood] under the hood.
       *[print] behind the screen.
    } { $length ->
        [1] {""}
       *[other] { $code-repeats ->
            [yes] The code may contain a colour more than once.
           *[no] No colour may be in the code twice.
        }
    }
masters-step-tray = *Refill the tray.* Still unseen, the codemaker brings each colour back to { $stack } from the spare
    stack, swapping and turning pawns as needed.
masters-step-guess = *Guess.* The codebreaker fills the next free row, starting at row 1. { $length ->
        [1] {""}
       *[other] { $guess-repeats ->
            [no] No colour may be in a guess twice.
           *[yes] A guess may contain a colour more than once.
        }
    } Rows and pegs stay. Searching the tray is allowed; counting its pawns is not.
masters-step-answer = *Answer.* The codemaker compares the row with the code, place by place, and { $made-of ->
        [wood] sets pegs in the holes
       *[print] lays pegs on the spots
    } beside it:
masters-peg-black = a *black peg* for each pawn of the right colour in the right place;
masters-peg-blank = a *white peg* for each pawn of the right colour in a wrong place;
masters-peg-none = *no peg* for each remaining pawn.
masters-step-order = *Give nothing else away.* The order of the pegs must not show which pawn they mean.
    { $guess-repeats ->
        [no] Each pawn earns one peg at most.
       *[yes] Each pawn of the code earns one peg at most: count black first, then white.
    }
masters-step-on = *Go on guessing and answering* until a row earns { $length ->
        [one] a black peg
       *[other] { $length } black pegs
    }, or row { $rows } has been answered. Then show the code.
masters-example-code = The hidden code.
masters-example-black = *{ $count } { $count ->
        [one] black peg
       *[other] black pegs
    }:* { $names } in the right place.
masters-example-blank = *{ $count } { $count ->
        [one] white peg
       *[other] white pegs
    }:* { $names } in a wrong place.
masters-example-none = Not in the code: { $names }.
masters-example-surplus = The row has more { $names } than the code: no peg for the extra { $count ->
        [one] pawn
       *[other] pawns
    }.
masters-example-cracked = *Cracked* in { $laid } { $laid ->
        [one] row
       *[other] rows
    }: the codemaker scores { $points } { $points ->
        [one] point
       *[other] points
    }.
masters-tray-heading = A colour has run out
masters-tray = { $stack ->
        [0] Look
       *[other] Is its stack empty? Look
    } through the whole tray, undersides too. If no pawn there has it, find the first row that does, on
    top or underneath, from row 1 on. Note the colours of that row on the score sheet, then *take the pawn back*.
    You may turn it over. The row keeps its pegs and still counts.
masters-scoring-heading = Scoring
masters-scoring = The codemaker scores *{ $per-row } { $per-row ->
        [one] point
       *[other] points
    } for each row* that was laid, the last one included.
masters-uncracked = If the code is not cracked, that makes { $all-rows } { $all-rows ->
        [one] point
       *[other] points
    }{ $uncracked-bonus ->
        [0] {" "}in all
        [one] , plus a bonus of one point
       *[other] , plus a bonus of { $uncracked-bonus } points
    }.
masters-swap = Write the score down, clear the board, fill the tray again and *swap roles* and places.
masters-wrong-heading = Wrong pegs
masters-wrong = If the codemaker answered wrongly, the round does not count. Play it again, in the same roles and with a
    new code. { $wrong-pegs-bonus ->
        [0] {""}
        [one] The codebreaker gets *one extra point*.
       *[other] The codebreaker gets *{ $wrong-pegs-bonus } extra points*.
    }
masters-winner = After the agreed rounds, *the higher total wins*. If the totals are equal, it is a draw.
masters-score-help = Player A makes the first code. The codemaker scores { $per-row } { $per-row ->
        [one] point
       *[other] points
    } for each row. { $wrong-pegs-bonus ->
        [0] {""}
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
masters-notes-help = Note the number of the row and the symbols of its pawns. Its pegs stay on the board.
masters-notes-row = Row
masters-key-black = right colour, right place
masters-key-blank = right colour, wrong place
masters-key-none = no match: no peg
masters-remind-code = { $code-repeats ->
        [yes] code: colours may repeat
       *[no] code: no colour twice
    }
masters-remind-tray = new code: refill to { $stack }
masters-remind-order = count black first, then white
masters-line = Codebreaker: stand behind the line
masters-label-tray = tray
masters-label-answer = answer
masters-label-code = code
masters-label-spare = spare stack
masters-label-row = row 1
masters-label-line = line

## play.html
#
# Here the page fills in $number, $count and the like while it runs, so they cannot choose between plural forms.

common-play-rules = Rules
common-play-close = Close
common-play-language = Language
common-play-new-game = New game
common-play-no-logo = The logo is too large for this page.
shades-play-players = Players, you included
shades-play-skill = The others (hands without a miss)
shades-play-guessing = guessing
shades-play-beginner = beginner
shades-play-practised = practised
shades-play-expert = expert
shades-play-deal = Deal
shades-play-you = You
shades-play-model = Model { $number }
shades-play-card = Card { $number }, circle up
shades-play-first-card = *Pick your first card:* one that looks low in some ink.
shades-play-next-card = *Pick the next card.* It must be higher in an ink that is in play.
shades-play-declare = Several inks rose. *Name the one that you play.*
shades-play-in-play = In play:
shades-play-clean = *No miss!*
shades-play-missed = *A miss.* Penalty cards: { $count }.
shades-play-solution = This order would have worked, in *{ $ink }*:
shades-play-next-round = Next round
shades-play-limit = Whoever has more than *{ $count }* is out.
shades-play-out = out
shades-play-playoff-on = *Play-off:* the first to have fewer than all others wins.
shades-play-you-are-out = *You are out.*
shades-play-play-out = See who wins
shades-play-you-win = *You win!*
shades-play-wins = *{ $name } wins.*
shades-play-again = Play again
shades-play-your-eye = Your eye
shades-play-record = Hands without a miss: *{ $count } of { $hands }* ({ $share }).
shades-play-too-few = After { $count } hands you see which model you are nearest.
shades-play-nearest = The nearest model: *{ $name }* ({ $share }).
shades-play-screen = A screen is not a press: these circles only come near the printed ones. The other players are
    models.
shades-play-too-large = This deck is too large to draw whole, so its number sides are simplified here.
masters-play-crack = Crack a code
masters-play-hide = Hide a code
masters-play-lay = *Lay row { $number }.*
masters-play-guess = Guess
masters-play-undo = Take back
masters-play-pegs = black: { $blacks }, white: { $whites }
masters-play-earned = Row { $number }: { $blacks } black, { $whites } white.
masters-play-cracked = *Cracked in row { $number }.*
masters-play-not-cracked = *Not cracked.*
masters-play-points = Points for the codemaker: { $count }.
masters-play-left = Beside each row: how many of the { $count } codes its pegs left open.
masters-play-lay-code = *Lay your code.* The strategy does not look: it goes by your answers alone.
masters-play-ready = Ready
masters-play-your-code = Your code:
masters-play-set-pegs = *Answer row { $number }.* Black: right colour, right place. White: right colour, wrong place.
masters-play-black = Add black
masters-play-blank = Add white
masters-play-answer = Answer
masters-play-clash = *Your answers to rows { $number } contradict each other:* no code earns them all.
masters-play-impossible = *No code earns your answer to row { $number }.*
masters-play-should-be = With your code, row { $number } earns { $blacks } black and { $whites } white.
masters-play-redo = Answer row { $number } again
masters-play-too-large = This game’s strategy is too large for one page, so you cannot hide a code here.
