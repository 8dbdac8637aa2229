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
