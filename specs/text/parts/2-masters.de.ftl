## XL-Masters

masters-red = Rot
masters-yellow = Gelb
masters-green = Grün
masters-blue = Blau
masters-white = Weiß
masters-black = Schwarz
masters-orange = Orange
masters-purple = Lila
masters-pink = Rosa
masters-brown = Braun
masters-grey = Grau
masters-turquoise = Türkis
masters-word-peg = { $made-of ->
        [wood] Stift
       *[print] Marker
    }
masters-word-pegs = { $made-of ->
        [wood] Stifte
       *[print] Marker
    }
masters-word-screen = { $made-of ->
        [wood] Haube
       *[print] Sichtschirm
    }
masters-kicker = Spielregeln für zwei Personen
masters-maker = Codierer
masters-breaker = Codeknacker
masters-goal = Der *Codierer* versteckt eine Farbreihe. Der *Codeknacker* soll sie in möglichst wenigen Zügen knacken,
    allein anhand der { masters-word-pegs }. Ihr wechselt euch ab; wer mehr Punkte hat, gewinnt.
masters-contents-table = Ein *Spielbrett* von { $width } × { $height } cm mit { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    } und einer Ablage, { $made-of ->
        [wood] eine *Haube*
       *[print] ein *Sichtschirm*
    } für den Code und Wertungsblätter.
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] { masters-word-peg }
       *[other] { masters-word-pegs }
    }*, auf einer Seite schwarz, auf der anderen weiß{ $made-of ->
        [wood] {" "}(unbemalt).
       *[print] .
    }
masters-contents-pawns = *{ $pawns } Spielsteine* mit einer anderen Farbe auf jeder Seite{ $pairs ->
        [listed] , immer in denselben Paaren
       *[all] {""}
    }. Jede der { $colours } Farben hat ein eigenes Symbol:
masters-contents-pairs = Hakt sie beim Einpacken nach Farbpaaren ab:
masters-setup = Vereinbart eine *gerade Zahl von Runden* und wer den ersten Code legt. Der Codierer { $line ->
        [yes] steht
       *[no] sitzt
    } hinter { $made-of ->
        [wood] der Haube
       *[print] dem Sichtschirm
    }{ $line ->
        [yes] {" "}und darf herumgehen. Der Codeknacker darf an den Seiten *bis zur Linie* gehen, sich aber nicht
            darüber beugen.
       *[no] , der Codeknacker bleibt am anderen Ende.
    } { $on-ground ->
        [yes] Ihr dürft das Brett betreten.
       *[no] {""}
    }
masters-setup-tray = { $made-of ->
        [wood] Stellt die Haube über die Plätze für den Code.
       *[print] Stellt den Sichtschirm um die Fragezeichen.
    } { $stack ->
        [0] Stapelt alle Steine unsortiert in der Ablage und legt die { masters-word-pegs } bereit.
       *[other] Füllt die Ablage: *{ $stack } von jeder Farbe* auf ihren Platz, diese Farbe oben, die übrigen Steine auf
            den Reservestapel, die { masters-word-pegs } in ihr Feld.
    } Es zählt die obere Seite{ $made-of ->
        [wood] .
       *[print] ; der Punkt zeigt die untere.
    }
masters-step-code = *Code verstecken.* Während der Codeknacker wegschaut, legt der Codierer { $length } { $length ->
        [one] Stein
       *[other] Steine
    } { $made-of ->
        [wood] unter die Haube.
       *[print] hinter den Sichtschirm.
    } { $length ->
        [1] {""}
       *[other] { $code-repeats ->
            [yes] Eine Farbe darf im Code mehrmals vorkommen.
           *[no] Keine Farbe darf im Code doppelt vorkommen.
        }
    }
masters-step-tray = *Auffüllen.* Noch unbeobachtet füllt er jede Farbe aus der Reserve auf { $stack } auf; dafür darf er
    Steine tauschen und wenden.
masters-step-guess = *Raten.* Der Codeknacker füllt die nächste freie Reihe, zuerst Reihe 1. { $length ->
        [1] {""}
       *[other] { $guess-repeats ->
            [no] Keine Farbe darf darin doppelt vorkommen.
           *[yes] Eine Farbe darf darin mehrmals vorkommen.
        }
    } Reihen und { masters-word-pegs } bleiben liegen. Die Steine in der Ablage darf er nicht zählen.
masters-step-answer = *Antworten.* Der Codierer vergleicht Reihe und Code Spalte für Spalte und { $made-of ->
        [wood] steckt
       *[print] legt
    } daneben:
masters-peg-black = einen *schwarzen { masters-word-peg }* für jeden Stein der richtigen Farbe am richtigen Platz,
masters-peg-blank = einen *weißen { masters-word-peg }* für jeden Stein der richtigen Farbe am falschen Platz,
masters-peg-none = *keinen { masters-word-peg }* für jeden übrigen Stein.
masters-step-order = *Sonst nichts verraten.* Die Reihenfolge der { masters-word-pegs } sagt nicht, welcher Stein
    gemeint ist. { $guess-repeats ->
        [no] Jeder Stein bringt höchstens einen { masters-word-peg }.
       *[yes] Jeder Stein des Codes bringt höchstens einen { masters-word-peg }: Zählt erst Schwarz, dann Weiß.
    }
masters-step-on = *Weiter raten und antworten,* bis eine Reihe { $length ->
        [one] einen schwarzen { masters-word-peg }
       *[other] { $length } schwarze { masters-word-pegs }
    } erhält oder Reihe { $rows } beantwortet ist. Zeigt dann den Code.
masters-example-code = Der geheime Code.
masters-example-black = *{ $count } { $count ->
        [one] schwarzer { masters-word-peg }
       *[other] schwarze { masters-word-pegs }
    }:* { $names } am richtigen Platz.
masters-example-blank = *{ $count } { $count ->
        [one] weißer { masters-word-peg }
       *[other] weiße { masters-word-pegs }
    }:* { $names } am falschen Platz.
masters-example-none = Nicht im Code: { $names }.
masters-example-surplus = Die Reihe enthält öfter { $names } als der Code: { $count ->
        [one] Der Stein zu viel bringt
       *[other] Die Steine zu viel bringen
    } nichts.
masters-example-cracked = *Geknackt* in { $laid } { $laid ->
        [one] Reihe
       *[other] Reihen
    }: Der Codierer erhält { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }.
masters-tray-heading = Eine Farbe geht aus
masters-tray = { $stack ->
        [0] Suche
       *[other] Stapel leer? Suche
    } in der ganzen Ablage, auch auf den Unterseiten. Nichts? Suche ab Reihe 1 die erste Reihe mit der Farbe, oben oder
    unten. Notiere ihre Farben und *nimm den Stein zurück*. Du darfst ihn wenden. Die Reihe behält ihre
    { masters-word-pegs } und zählt mit.
masters-scoring-heading = Wertung
masters-scoring = Der Codierer erhält *{ $per-row } { $per-row ->
        [one] Punkt
       *[other] Punkte
    } für jede gelegte Reihe*, auch für die letzte.
masters-uncracked = Ein nicht geknackter Code bringt ihm { $all-rows } { $all-rows ->
        [one] Punkt
       *[other] Punkte
    }{ $uncracked-bonus ->
        [0] {""}
        [one] , plus einen Bonuspunkt
       *[other] , plus { $uncracked-bonus } Bonuspunkte
    }.
masters-swap = Schreibt die Punkte auf, räumt das Brett ab, füllt die Ablage neu und *tauscht Rollen* und Plätze.
masters-wrong-heading = Falsche { masters-word-pegs }
masters-wrong = Hat der Codierer falsch geantwortet, zählt die Runde nicht. Wiederholt sie mit gleichen Rollen und
    neuem Code. { $wrong-pegs-bonus ->
        [0] {""}
        [one] Der Codeknacker erhält *einen Zusatzpunkt*.
       *[other] Der Codeknacker erhält *{ $wrong-pegs-bonus } Zusatzpunkte*.
    }
masters-winner = Nach der letzten Runde *gewinnt, wer mehr Punkte hat*. Gleichstand ist ein Remis.
masters-score-help = A legt den ersten Code. Der Codierer erhält { $per-row } { $per-row ->
        [one] Punkt
       *[other] Punkte
    } pro Reihe. { $wrong-pegs-bonus ->
        [0] {""}
       *[other] Bonus für falsche { masters-word-pegs }: { $wrong-pegs-bonus } für den Codeknacker.
    } { $uncracked-bonus ->
        [0] {""}
       *[other] Bonus für einen ungeknackten Code: { $uncracked-bonus } für den Codierer.
    }
masters-score-rows = { $per-row ->
        [1] Reihen
       *[other] Reihen × { $per-row }
    }
masters-score-bonus = Bonus
masters-score-total = Summe
masters-notes-heading = Bevor du einen Stein zurücknimmst
masters-notes-help = Notiere die Nummer der Reihe und die Symbole ihrer Steine. Ihre { masters-word-pegs } bleiben auf
    dem Brett.
masters-notes-row = Reihe
masters-key-black = richtige Farbe, richtiger Platz
masters-key-blank = richtige Farbe, falscher Platz
masters-key-none = kein Treffer: kein { masters-word-peg }
masters-line = Codeknacker: bis hier
masters-label-tray = Ablage
masters-label-answer = Antwort
masters-label-code = Code
masters-label-spare = Reservestapel
masters-label-row = Reihe 1
masters-label-line = Linie
