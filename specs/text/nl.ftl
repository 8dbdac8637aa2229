# De Nederlandse teksten. In en.ftl staat hoe dit bestand werkt.

common-contents = Inhoud
common-setup = Voorbereiding
common-round = Een ronde
common-example = Voorbeeld
common-end = Einde
common-score-sheet = Scoreblad
common-round-number = Ronde
common-name = Naam

## 49 Shades Darker

shades-cyan = cyaan
shades-magenta = magenta
shades-yellow = geel
shades-black = zwart
shades-kicker = Spelregels voor { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } tot { $max-players }
    } spelers
shades-goal = Sorteer je kaarten op het oog *van licht naar donker in één { $ink-letters }-kleur*. Donkerder betekent:
    meer van die kleur.
shades-cards = Kaarten
shades-sides = De ene kant toont een mengkleur, de andere hoeveel er van elke basiskleur in zit: { $lightest } tot
    { $darkest }.
shades-setup = Schud de { $cards } kaarten en geef iedereen er *{ $hand }*, met de cirkel boven. Niet spieken!
shades-round = Iedereen speelt tegelijk.
shades-step-first = *Draai een kaart om* die weinig van één basiskleur lijkt te bevatten.
shades-step-second = *Draai een tweede om.* Welke basiskleuren zijn gestegen?
shades-step-declare = { $declare ->
        [never] *Dat zijn jouw kleuren.* Een kleur die later niet stijgt, vervalt.
       *[after_second] *Noem één gestegen kleur.* Alleen die telt nog voor jou.
    }
shades-step-on = *{ $hand ->
        [3] Draai de laatste om.
       *[other] Draai de rest één voor één om.
    }* { $hand ->
        [3] Die
       *[other] Elke kaart
    } moet meer van { $declare ->
        [never] een van jouw kleuren
       *[after_second] jouw kleur
    } hebben dan de vorige.
shades-penalties-heading = Strafkaarten
shades-miss = { $declare ->
        [never] Stijgt geen van jouw kleuren
       *[after_second] Stijgt jouw kleur niet
    }, { $hand ->
        [3] dan wordt die kaart een *strafkaart*.
       *[other] dan stop je: die kaart en je resterende kaarten worden *strafkaarten*.
    }
shades-keeping = { $penalty-cards ->
        [noted] Houd je totaal bij op het scoreblad.
       *[kept] Ze blijven in latere rondes meetellen.
    }
shades-after-heading = Na elke ronde
shades-limit = Wie { $fixed-limit ->
        [no] *meer strafkaarten heeft dan de limiet*
        [0] *een strafkaart* heeft
        [one] *meer dan één strafkaart* heeft
       *[other] *meer dan { $fixed-limit } strafkaarten* heeft
    }, valt af.
shades-players-in = Spelers deze ronde
shades-allowed = Toegestaan
shades-out = { $penalty-cards ->
        [noted] Schud alle kaarten en deel opnieuw.
       *[kept] Wie nog meedoet, houdt zijn strafkaarten. Schud de rest en deel opnieuw.
    }
shades-winner = *Wie als laatste overblijft, wint.*
shades-all-out = Zou iedereen afvallen, dan wint wie de minste strafkaarten heeft.
shades-tie = Zijn dat er meer, dan volgt een barrage (zie achterkant).
shades-playoff-heading = Barrage
shades-playoff = Zou iedereen afvallen en hebben meerdere spelers de minste strafkaarten, dan speelt iedereen uit die
    ronde door. Er is *geen limiet* en *de totalen tellen door*{ $penalty-cards ->
        [noted] .
       *[kept] : noteer ze en schud elke ronde alle kaarten.
    } Wie na een ronde als enige de minste strafkaarten heeft, wint.
shades-rounds-heading = Punten
shades-rounds-miss = { $declare ->
        [never] Stijgt geen van jouw kleuren
       *[after_second] Stijgt jouw kleur niet
    }, dan is dat een misser en stop je.
shades-rounds-points = Je krijgt *één punt voor elke kaart vóór de misser*. Foutloos? { $hand } punten!
shades-rounds-next = Noteer de punten. Schud alle kaarten en deel opnieuw.
shades-rounds-winner = Na *{ $rounds } { $rounds ->
        [one] ronde
       *[other] rondes
    }* wint het hoogste totaal. Bij evenveel punten winnen jullie samen.

shades-example-first = In de eerste kaart zit weinig *{ $ink }*, slechts { $value }. Die kleur gaat dus vast stijgen. Je
    hoeft nog niet te kiezen.
shades-example-second = { $count ->
        [one] Op de tweede kaart is maar één basiskleur gestegen: *{ $rising }*.
       *[other] Op de tweede kaart zijn deze basiskleuren gestegen: *{ $rising }*. { $declare ->
            [never] Dat zijn jouw kleuren.
           *[after_second] Je kiest { $ink }.
        }
    }
shades-example-rise = { $count ->
        [one] De derde kaart is weer hoger: *{ $rising }*.
       *[other] Kaart 3 tot en met { $last } lopen verder op, tot *{ $rising }*.
    } De andere kleuren tellen niet meer mee.
shades-example-miss = Mis: *{ $after }* is niet hoger dan { $before }. Je krijgt { $penalty ->
        [one] één strafkaart
       *[other] { $penalty } strafkaarten
    }.
shades-example-penalty = { $penalty } { $penalty ->
        [one] strafkaart
       *[other] strafkaarten
    }
shades-rounds-example-miss = Mis: *{ $after }* is niet hoger dan { $before }. Je krijgt { $points } punten.
shades-rounds-example-points = { $points } punten
shades-contents = Alle *{ $cards } kaarten* zijn verschillend. Op elke kaart zijn de basiskleuren samen
    { $parts }{ $step ->
        [1] {""}
       *[other] , in stappen van { $step }
    }. De kaarten zijn genummerd, zodat je ziet welke er ontbreekt.
shades-pack-box = Het doosje en wat erin gaat
shades-pack-sheets = Losse bladen, naast het doosje
shades-rule-cards = Regelkaarten
shades-tuck-box = Doosje
shades-rule-sheet = { $count ->
        [one] Regelblad
       *[other] Regelbladen
    }
shades-score-sheet = { $count ->
        [one] Scoreblad
       *[other] Scorebladen
    }

shades-score-help = { $penalty-cards ->
        [noted] Noteer na elke ronde hoeveel strafkaarten iedereen in totaal heeft. Streep door wie boven de limiet zit,
            tenzij dat voor iedereen geldt.
       *[kept] Dit blad heb je *alleen nodig voor een barrage*. Begin met ieders strafkaarten en noteer na elke ronde de
            nieuwe totalen.
    }
shades-rounds-score-help = Noteer na elke ronde ieders punten. Het hoogste totaal wint.
shades-score-start = Begin
shades-rounds-total = Totaal
shades-score-limit = Limiet
shades-box = *Zie jij wat er in een kleur zit?* Sorteer je kaarten van licht naar donker in één { $ink-letters }-kleur.
shades-box-length = { $rounds ->
        [0] Ongeveer { $count }
       *[other] { $count }
    } { $count ->
        [one] ronde
       *[other] rondes
    }.
shades-ink-chart = Kleurenkaart
shades-ink-chart-whole = Train je oog voordat je speelt: in elke rij bevatten de cirkels steeds meer van één basiskleur.

## XL-Masters

masters-red = rood
masters-yellow = geel
masters-green = groen
masters-blue = blauw
masters-white = wit
masters-black = zwart
masters-orange = oranje
masters-purple = paars
masters-pink = roze
masters-brown = bruin
masters-grey = grijs
masters-turquoise = turquoise
masters-unpainted = blank
masters-peg-adjective = { $count ->
        [one] { $name }
       *[other] { $colour ->
            [red] rode
            [yellow] gele
            [white] witte
            [grey] grijze
            [orange] { $name }
            [pink] { $name }
            [turquoise] { $name }
           *[other] { $name }e
        }
    }
masters-word-peg = { $made-of ->
        [wood] pinnetje
       *[print] fiche
    }
masters-word-pegs = { $made-of ->
        [wood] pinnetjes
       *[print] fiches
    }
masters-word-screen = kap
masters-kicker = Spelregels voor twee spelers
masters-maker = Codemaker
masters-breaker = Codekraker
masters-goal = De *codemaker* verstopt een rij kleuren. De *codekraker* kraakt die code in zo min mogelijk beurten.
masters-contents-table = { $own-table ->
        [yes] Een *speeltafel* met { $rows } { $rows ->
            [one] rij
           *[other] rijen
        }, een bak en een overdekt vak voor de code.
       *[no] Een *speelbord* van { $width } × { $height } cm met { $rows } { $rows ->
            [one] rij
           *[other] rijen
        } en een bak, en een *{ masters-word-screen }* voor de code.
    } { $on-ground ->
        [yes] Jullie mogen over het bord lopen.
       *[no] {""}
    }
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] { masters-word-peg }
       *[other] { masters-word-pegs }
    }*, { $own-table ->
        [yes] { $right } en { $wrong }.
       *[no] aan de ene kant zwart en aan de andere wit{ $made-of ->
            [wood] {" "}(ongeverfd).
           *[print] .
        }
    } { $tiny-pegs ->
        [yes] Te veel gepriegel? Neem dan een potlood: kleur een rondje in voor zwart, en zet er een streep door voor
            wit.
       *[no] {""}
    }
masters-contents-pawns = *{ $pawns } pionnen* { $sides ->
        [1] in { $colours } kleuren
       *[2] met aan elke kant een andere kleur
    }{ $pairs ->
        [listed] , steeds in dezelfde paren
       *[all] {""}
    }. { $made-of ->
        [wood] {""}
       *[print] De stip toont de kleur van de onderkant.
    }
masters-contents-pairs = Tel ze bij het opruimen per kleurenpaar:
masters-setup = Kies een *even aantal rondes* en de eerste codemaker.
masters-setup-tray = Leg de pionnen in de bak{ $own-table ->
        [yes] .
       *[no] {" "}en zet de { masters-word-screen } over de codevakken.
    }
masters-setup-sides = { $sides ->
        [1] {""}
       *[2] Elke pion heeft twee kanten: *leg de kleur die je nodig hebt boven*.
    }
masters-step-code = *Verstoppen.* Terwijl de codekraker wegkijkt, legt de codemaker { $length } { $length ->
        [one] pion
       *[other] pionnen
    } onder de { masters-word-screen }. { $length ->
        [1] {""}
       *[other] { $code-repeats ->
            [yes] Dubbele kleuren mogen.
           *[no] Geen dubbele kleuren!
        }
    }
masters-step-guess = *Raden.* De codekraker vult de volgende rij. { $length ->
        [1] {""}
       *[other] { $guess-repeats ->
            [no] Geen dubbele kleuren!
           *[yes] Dubbele kleuren mogen.
        }
    } Rijen blijven liggen.
masters-step-answer = *Antwoorden.* De codemaker bekijkt elke pion en { $made-of ->
        [wood] zet
       *[print] legt
    } { masters-word-pegs } naast de rij:
masters-peg-black = *{ $right }:* goede kleur, goede plaats
masters-peg-blank = *{ $wrong }:* goede kleur, verkeerde plaats
masters-peg-none = *geen { masters-word-peg }:* geen treffer
masters-step-order = { $guess-repeats ->
        [no] {""}
       *[yes] Elke verstopte pion telt één keer; { $right } gaat voor.
    } De volgorde van de { masters-word-pegs } zegt niets.
masters-step-on = *Ga door* tot { $length } { $length ->
        [one] { $right-one } { masters-word-peg }
       *[other] { $right-many } { masters-word-pegs }
    } (gekraakt!) of tot en met rij { $rows }.
masters-step-reveal = *Toon de code* en controleer samen de antwoorden.
masters-example-code = De geheime code.
masters-example-black = *{ $count } { $count ->
        [one] { $right-one } { masters-word-peg }
       *[other] { $right-many } { masters-word-pegs }
    }:* { $names } op de goede plaats.
masters-example-blank = *{ $count } { $count ->
        [one] { $wrong-one } { masters-word-peg }
       *[other] { $wrong-many } { masters-word-pegs }
    }:* { $names } op de verkeerde plaats.
masters-example-none = Niet in de code: { $names }.
masters-example-surplus = In de rij zit meer { $names } dan in de code, dus de extra { $count ->
        [one] pion levert
       *[other] pionnen leveren
    } niets op.
masters-example-cracked = *Gekraakt* in { $laid } { $laid ->
        [one] rij
       *[other] rijen
    }: de codemaker krijgt { $points } { $points ->
        [one] punt
       *[other] punten
    }.
masters-tray-heading = Kleur op?
masters-tray = Je mag een pion terugpakken uit de oudste rij waarin die kleur { $sides ->
        [1] ligt.
       *[2] boven of onder ligt.
    } { $own-table ->
        [yes] Dat geldt ook voor { masters-word-pegs }.
       *[no] {""}
    }
masters-scoring-heading = Puntentelling
masters-scoring = De codemaker krijgt *{ $per-row } { $per-row ->
        [one] punt
       *[other] punten
    } per gelegde rij*, gekraakt of niet.
masters-uncracked = { $uncracked-bonus ->
        [0] {""}
       *[other] Een ongekraakte code levert er { $uncracked-bonus } extra op.
    }
masters-swap = Noteer de score, maak het bord leeg en *wissel van rol*.
masters-wrong-heading = Fout antwoord?
masters-wrong = { $wrong-pegs-bonus ->
        [0] {""}
        [one] De codekraker krijgt *één punt*.
       *[other] De codekraker krijgt *{ $wrong-pegs-bonus } punten*.
    } De rijen tellen niet: speel de ronde opnieuw, met dezelfde rollen.
masters-winner = Na de laatste ronde *wint het hoogste totaal*. Bij evenveel punten is het gelijkspel.
masters-score-help = Speler A maakt de eerste code. De codemaker krijgt { $per-row } { $per-row ->
        [one] punt
       *[other] punten
    } per rij. { $wrong-pegs-bonus ->
        [0] {""}
        [one] Fout antwoord? De codekraker krijgt één bonuspunt.
       *[other] Fout antwoord? De codekraker krijgt { $wrong-pegs-bonus } bonuspunten.
    } { $uncracked-bonus ->
        [0] {""}
       *[other] Bonus voor een ongekraakte code: { $uncracked-bonus } voor de codemaker.
    }
masters-score-rows = { $per-row ->
        [1] Rijen
       *[other] Rijen × { $per-row }
    }
masters-score-bonus = Bonus
masters-score-total = Totaal
masters-key-black = goede kleur, goede plaats
masters-key-blank = goede kleur, verkeerde plaats
masters-key-none = geen treffer: geen { masters-word-peg }
masters-label-tray = bak
masters-label-answer = antwoord
masters-label-code = code
masters-label-hood = { masters-word-screen }
masters-label-row = rij 1

## play.html

common-play-rules = Spelregels
common-play-close = Sluiten
common-play-language = Taal
common-play-new-game = Nieuw spel
common-play-give-up = Dit spel is nog niet afgelopen. *Wil je stoppen en opnieuw beginnen?*
common-play-stay = Doorspelen
common-play-no-logo = Het logo is te groot voor deze pagina.
shades-play-players = Spelers, met jou erbij
shades-play-skill = De anderen (rondes zonder misser)
shades-play-guessing = gokker
shades-play-beginner = beginner
shades-play-practised = geoefend
shades-play-expert = expert
shades-play-deal = Delen
shades-play-you = Jij
shades-play-model = Model { $number }
shades-play-card = Kaart { $number }, cirkel boven
shades-play-first-card = *Kies je eerste kaart:* een die weinig van één basiskleur lijkt te bevatten.
shades-play-next-card = *Kies de volgende kaart.* Minstens één kleur die nog meedoet, moet stijgen.
shades-play-declare = Meerdere basiskleuren zijn gestegen. *Noem er één.*
shades-play-in-play = Nog in het spel:
shades-play-clean = *Geen misser!*
shades-play-missed = *Een misser.* Strafkaarten: { $count }.
shades-play-rounds-missed = *Een misser.* Punten: { $count }.
shades-play-rounds-left = Wie na ronde { $rounds } de meeste punten heeft, wint.
shades-play-no-rise = Geen van de kleuren die nog meededen is gestegen: { $names }.
shades-play-solution = Deze volgorde was goed geweest, in *{ $ink }*:
shades-play-next-round = Volgende ronde
shades-play-limit = Nog { $number } spelers: wie meer strafkaarten heeft dan *{ $count }*, valt af.
shades-play-all-over = Iedereen heeft er meer dan { $count }, dus *wie de minste heeft, wint*.
shades-play-tied = Iedereen heeft er meer dan { $count }, en niemand heeft als enige de minste.
shades-play-out = af
shades-play-playoff-on = *Verlenging:* wie als eerste minder heeft dan alle anderen, wint.
shades-play-you-are-out = *Je valt af.*
shades-play-others-out = Afgevallen: { $names }.
shades-play-play-out = Kijk wie er wint
shades-play-you-win = *Jij wint!*
shades-play-wins = *{ $name } wint.*
shades-play-share-win = *Gedeelde winst:* { $names }.
shades-play-again = Nog een keer
shades-play-your-eye = Jouw oog
shades-play-record = Rondes zonder misser: *{ $count } van { $hands }* ({ $share }).
shades-play-too-few = Na { $count } rondes zie je op welk model je het meest lijkt.
shades-play-nearest = Het model dat het dichtst in de buurt komt: *{ $name }* ({ $share }).
shades-play-screen = Een scherm is geen drukpers: deze cirkels geven de gedrukte kleuren slechts bij benadering weer. De
    andere spelers zijn computermodellen.
shades-play-too-large = Dit spel heeft te veel kaarten om ze volledig te tekenen, dus de getalzijden zijn hier
    vereenvoudigd.
masters-play-rounds = Rondes
masters-play-maker = Wie maakt de eerste code?
masters-play-you = Jij
masters-play-computer = Computer
masters-play-start = Begin de partij
masters-play-practise = Of oefen met één losse ronde:
masters-play-crack = Kraak een code
masters-play-hide = Verstop een code
masters-play-round = Ronde { $number } van { $count }
masters-play-lay = *Leg rij { $number }.*
masters-play-guess = Raden
masters-play-undo = Terug
masters-play-pegs = { $right }: { $blacks }, { $wrong }: { $whites }
masters-play-earned = Rij { $number }: { $blacks } { $right }, { $whites } { $wrong }.
masters-play-cracked = *Gekraakt in rij { $number }.*
masters-play-not-cracked = *Niet gekraakt.*
masters-play-points = Punten voor de codemaker: { $count }.
masters-play-left = Naast elke rij: hoeveel van de { $count } codes er daarna nog mogelijk waren.
masters-play-lay-code = *Leg je code.* De computer raadt alleen op basis van je antwoorden.
masters-play-ready = Klaar
masters-play-your-code = Jouw code:
masters-play-set-pegs = *Beantwoord rij { $number }:* { $right } voor een goede kleur op de goede plaats, { $wrong }
    voor een op de verkeerde plaats.
masters-play-black = Eén { $right }
masters-play-blank = Eén { $wrong }
masters-play-no-pegs = Geen { masters-word-peg }
masters-play-answer = Antwoorden
masters-play-void = *Dat antwoord klopt niet!*
masters-play-should-be = Bij jouw code is dit het juiste antwoord op rij { $number }: { $blacks } { $right } en
    { $whites } { $wrong }.
masters-play-replay = Ronde overspelen
masters-play-next-round = Volgende ronde
masters-play-you-win = *Jij wint de partij!*
masters-play-you-lose = *De computer wint de partij.*
masters-play-draw = *De partij eindigt in een gelijkspel.*
masters-play-again = Nog een keer
