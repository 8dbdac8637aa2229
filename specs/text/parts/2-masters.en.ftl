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
masters-setup = Agree on an *even number of rounds*, and on who makes the first code. { $line ->
        [yes] The codemaker stands behind the { masters-word-screen } and may walk round. The codebreaker may go along
            the sides, but *not past the line*, nor lean over it.
       *[no] The codemaker sits behind the { masters-word-screen }, and the codebreaker stays at the other end.
    } { $on-ground ->
        [yes] You may walk on the board.
       *[no] {""}
    }
masters-setup-tray = { $made-of ->
        [wood] Put the hood over the places for the code.
       *[print] Stand the screen round the question marks.
    } { $stack ->
        [0] Stack all pawns in the tray, unsorted, and keep the pegs at hand.
       *[other] Fill the tray: *{ $stack } of each colour* on its place, that colour up, the other pawns on the spare
            stack, and the pegs in their field.
    } The top side of a pawn counts{ $made-of ->
        [wood] .
       *[print] ; its dot shows the other side.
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
    } Rows and pegs stay. The codebreaker may not count the pawns in the tray.
masters-step-answer = *Answer.* The codemaker compares the row with the code, column by column, and { $made-of ->
        [wood] sets pegs in the holes
       *[print] lays pegs on the spots
    } beside it:
masters-peg-black = a *black peg* for each pawn of the right colour in the right place;
masters-peg-blank = a *white peg* for each pawn of the right colour in a wrong place;
masters-peg-none = *no peg* for each remaining pawn.
masters-step-order = *Give nothing else away.* The order of the pegs does not say which pawn they mean.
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
masters-uncracked = A code that is not cracked earns the codemaker { $all-rows } { $all-rows ->
        [one] point
       *[other] points
    }{ $uncracked-bonus ->
        [0] {""}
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
masters-winner = After the agreed rounds, *the higher total wins*. Equal totals are a draw.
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
masters-line = Codebreaker: up to here
masters-label-tray = tray
masters-label-answer = answer
masters-label-code = code
masters-label-spare = spare stack
masters-label-row = row 1
masters-label-line = line
