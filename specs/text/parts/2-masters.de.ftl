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
masters-kicker = Spielregeln für zwei Personen
masters-maker = Codierer
masters-breaker = Codeknacker
masters-goal = Der *Codierer* versteckt eine Reihe von Farben. Der *Codeknacker* versucht, sie in möglichst wenigen
    Zügen zu knacken. Hinweise geben ihm nur die Stifte. Ihr wechselt euch ab; wer mehr Punkte hat, gewinnt.
masters-contents-table = Ein *Spielbrett* von { $width } × { $height } cm mit { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    } und einer Ablage, ein *Sichtschirm* für den Code und ein Wertungsblatt.
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] Wertungsstift
       *[other] Wertungsstifte
    }*, auf einer Seite schwarz, auf der anderen hell (unbemalt).
masters-contents-pawns = *{ $pawns } Spielsteine* mit einer anderen Farbe auf jeder Seite{ $pairs ->
        [listed] , immer in denselben Paaren
       *[all] {""}
    }. Es zählt die obere Seite. Jede der { $colours } Farben hat ein eigenes Symbol:
masters-setup = Einigt euch auf eine *gerade Zahl von Runden* und darauf, wer den ersten Code legt. Der Codierer nimmt
    die Stifte und den Platz hinter dem Sichtschirm; zum Stecken darf er um den Tisch gehen. Der Codeknacker bleibt auf
    seiner Seite. Stapelt alle Steine in der Ablage.
masters-step-code = *Code verstecken.* Während der Codeknacker wegschaut, legt der Codierer { $length } { $length ->
        [one] Stein
       *[other] Steine
    } aus der Ablage unter den Sichtschirm. { $code-repeats ->
        [yes] Eine Farbe darf im Code mehrmals vorkommen.
       *[no] Keine Farbe darf im Code doppelt vorkommen.
    }
masters-step-guess = *Raten.* Der Codeknacker füllt die nächste freie Reihe mit Steinen, zuerst Reihe 1.
    { $guess-repeats ->
        [no] Keine Farbe darf in einem Versuch doppelt vorkommen.
       *[yes] In einem Versuch darf eine Farbe mehrmals vorkommen.
    } Die Reihen bleiben samt Stiften liegen. Die Ablage nachzuzählen, um auf den Code zu schließen, ist verboten.
masters-step-answer = *Antworten.* Der Codierer vergleicht die obere Farbe jedes Steins mit dem Stein des Codes, der auf
    derselben Linie liegt, und steckt Stifte in die Löcher neben der Reihe:
masters-peg-black = einen *schwarzen Stift* für jeden Stein der richtigen Farbe am richtigen Platz,
masters-peg-blank = einen *hellen Stift* für jeden Stein der richtigen Farbe am falschen Platz.
masters-peg-none = Für jeden anderen Stein bleibt ein *Loch leer*.
masters-step-order = *Sonst nichts verraten.* Die Reihenfolge der Stifte sagt nicht, welcher Stein gemeint ist.
    { $guess-repeats ->
        [no] Jeder Stein bringt höchstens einen Stift.
       *[yes] Jeder Stein des Codes bringt höchstens einen Stift: Zähle erst die schwarzen, dann die hellen.
    }
masters-step-on = *Weiter raten und antworten,* bis eine Reihe in jedem Loch einen schwarzen Stift erhält oder Reihe
    { $rows } beantwortet ist. Dann deckt der Codierer den Code auf.
masters-example-code = Der geheime Code.
masters-example-black = *{ $count } { $count ->
        [one] schwarzer Stift
       *[other] schwarze Stifte
    }:* { $names } am richtigen Platz.
masters-example-blank = *{ $count } { $count ->
        [one] heller Stift
       *[other] helle Stifte
    }:* { $names } am falschen Platz.
masters-example-none = Nicht im Code: { $names }.
masters-example-surplus = Für { $count ->
        [one] den überzähligen Stein
       *[other] die überzähligen Steine
    } in { $names } gibt es keinen Stift.
masters-example-cracked = *Geknackt* in { $laid } { $laid ->
        [one] Reihe
       *[other] Reihen
    }: Der Codierer erhält { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }.
masters-tray-heading = Eine Farbe geht aus
masters-tray = Hat kein Stein in der Ablage die Farbe, die du brauchst, auch nicht auf der Unterseite? Suche ab Reihe 1
    die erste Reihe mit dieser Farbe, oben oder unten. Notiere die Reihe auf dem Wertungsblatt und *nimm den Stein
    zurück*. Du darfst ihn umdrehen. Die Reihe zählt weiterhin mit.
masters-scoring-heading = Wertung
masters-scoring = Der Codierer erhält *{ $per-row } { $per-row ->
        [one] Punkt
       *[other] Punkte
    } für jede gelegte Reihe*, auch für die letzte.
masters-uncracked = Wird der Code nicht geknackt, zählen alle Reihen: { $all-rows } { $all-rows ->
        [one] Punkt
       *[other] Punkte
    }{ $uncracked-bonus ->
        [0] , ohne Bonus
        [one] , dazu ein Bonuspunkt
       *[other] , dazu { $uncracked-bonus } Bonuspunkte
    }.
masters-swap = Schreibt die Punkte auf, räumt den Tisch ab und *tauscht die Rollen* und die Plätze.
masters-wrong-heading = Falsche Stifte
masters-wrong = Stellt sich heraus, dass der Codierer Stifte falsch gesteckt hat, zählen die Reihen dieser Runde nicht.
    Wiederholt die Runde mit denselben Rollen und einem neuen Code. { $wrong-pegs-bonus ->
        [0] Zusatzpunkte gibt es nicht.
        [one] Der Codeknacker erhält *einen Zusatzpunkt*.
       *[other] Der Codeknacker erhält *{ $wrong-pegs-bonus } Zusatzpunkte*.
    }
masters-winner = Nach den vereinbarten Runden *gewinnt, wer mehr Punkte hat*. Bei Gleichstand endet das Spiel
    unentschieden.
masters-score-help = A legt den ersten Code. Der Codierer erhält { $per-row } { $per-row ->
        [one] Punkt
       *[other] Punkte
    } pro Reihe. { $wrong-pegs-bonus ->
        [0] Für falsche Stifte gibt es keinen Bonus.
       *[other] Bonus bei falschen Stiften: { $wrong-pegs-bonus } für den Codeknacker.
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
masters-notes-help = Notiere die Nummer der Reihe, die Symbole ihrer Steine und die Zahl der schwarzen und hellen
    Stifte.
masters-notes-row = Reihe
