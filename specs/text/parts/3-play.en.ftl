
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
