# Die deutschen Texte. Wie diese Datei funktioniert, steht in en.ftl.

common-contents = Spielmaterial
common-setup = Vorbereitung
common-round = Eine Runde
common-example = Beispiel
common-end = Spielende
common-score-sheet = Wertungsblatt
common-round-number = Runde
common-name = Name

## 49 Shades Darker

shades-cyan = Cyan
shades-magenta = Magenta
shades-yellow = Gelb
shades-black = Schwarz
shades-kicker = Spielregeln für { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } bis { $max-players }
    } Personen
shades-goal = Wie viel von jeder Druckfarbe steckt in einem Farbton? Decke deine Karten so auf, dass *ein Farbanteil von hell
    nach dunkel steigt*, obwohl du nur die Kreise siehst. Fehler kosten Strafkarten. Wer übrig bleibt, gewinnt.
shades-contents = *{ $cards } Karten* und ein Wertungsblatt. Eine Kartenseite zeigt einen Kreis, gemischt aus vier Farben:
    zusammen { $parts } { $parts ->
        [one] Teil
       *[other] Teile
    }. Die andere Seite nennt die vier Farbanteile, jeweils von { $lightest } (hell) bis { $darkest } (dunkel).
shades-setup = Mischt die Karten mit den Kreisen nach oben und gebt jeder Person *{ $hand } Karten*. Lege deine so vor dir aus;
    der Rest kommt beiseite. Niemand darf eine Zahlenseite ansehen, bevor die Karte aufgedeckt wird.
shades-round = Alle spielen gleichzeitig mit den eigenen Karten. Welche Karte du als Nächstes aufdeckst, entscheidest du.
shades-step-first = *Decke eine erste Karte auf.* Wähle eine, in der von einer Farbe wenig zu stecken scheint.
shades-step-second = *Decke eine zweite Karte auf* und lege sie neben die erste. Jede Farbe, deren Anteil gestiegen ist, bleibt
    im Spiel. Das ist immer mindestens eine.
shades-step-declare = { $declare ->
        [never] *Du sagst keine Farbe an.* Eine Farbe bleibt im Spiel, solange sie auf jeder Karte steigt. Es genügt,
            wenn eine durchhält.
       *[after_second] *Sage deine Farbe an.* Sind mehrere gestiegen, sagst du vor der dritten Karte laut, auf welche davon
            du setzt. Ab jetzt zählt nur diese Farbe.
    }
shades-step-on = *{ $hand ->
        [3] Decke die dritte Karte auf.
       *[other] Decke die übrigen Karten einzeln auf.
    }* { $hand ->
        [3] Sie
       *[other] Jede
    } muss höher sein als die Karte direkt davor, und zwar in { $declare ->
        [never] mindestens einer Farbe, die noch im Spiel ist
       *[after_second] deiner Farbe
    }. Steigen alle { $hand } Karten, bleibst du straffrei.
shades-penalties-heading = Strafkarten
shades-miss = Eine Karte, die nicht höher ist, ist ein *Fehler*; ein gleicher Wert ist nicht höher. Deine Runde endet sofort. { $hand ->
        [3] Diese Karte wird zur Strafkarte.
       *[other] Diese Karte und alle, die du noch nicht aufgedeckt hast, werden zu Strafkarten.
    }
shades-miss-on = Fehler bei Karte
shades-cost = Strafkarten
shades-keeping = { $penalty-cards ->
        [noted] Die Strafkarten aller Runden zählen zusammen. Trage deine Summe auf dem Wertungsblatt ein; die Karten selbst
            kommen zurück in den Stapel.
       *[kept] Die Strafkarten aller Runden zählen zusammen. Sie bleiben vor dir liegen und kommen erst zurück in den
            Stapel, wenn du ausscheidest.
    }
shades-example-first = Die erste Karte hat wenig *{ $ink }*: { $value }. Auf diese Farbe hoffst du.
shades-example-second = { $count ->
        [one] Auf der zweiten Karte ist nur ein Anteil höher: *{ $rising }*. Die anderen Farben sind aus dem Spiel.
       *[other] Auf der zweiten Karte sind diese Anteile höher: *{ $rising }*. { $declare ->
            [never] Sie alle bleiben im Spiel.
           *[after_second] Du sagst { $ink } an.
        }
    }
shades-example-rise = { $count ->
        [one] Die dritte Karte ist wieder höher: *{ $rising }*.
       *[other] Die Karten 3 bis { $last } steigen weiter, bis auf *{ $rising }*.
    }
shades-example-miss = Ein Fehler: *{ $after }* ist nicht höher als { $before }. Das kostet { $penalty ->
        [one] eine Strafkarte
       *[other] { $penalty } Strafkarten
    }.
shades-after-heading = Nach jeder Runde
shades-limit = Wer jetzt *mehr* Strafkarten hat, als das Limit erlaubt, scheidet aus. Es gilt das Limit für die Zahl der
    Personen, die diese Runde begonnen haben; alle, die darüber liegen, scheiden gleichzeitig aus.
shades-players-in = Personen im Spiel
shades-allowed = Erlaubte Strafkarten
shades-out = Sammelt { $penalty-cards ->
        [noted] alle Karten ein
       *[kept] alle Karten ein, außer den Strafkarten derer, die noch mitspielen
    }. Mischt und gebt allen Verbliebenen wieder je { $hand } Karten.
shades-winner = *Wer zuletzt übrig bleibt, gewinnt.*
shades-all-out = *Würden alle zugleich ausscheiden?* Dann scheidet niemand aus. Hat eine Person weniger Strafkarten als jede
    andere, gewinnt sie sofort. Sonst folgt ein Stechen.
shades-playoff = *Stechen.* Alle aus dieser Runde spielen weiter, ohne Limit. Tragt eure Summen auf dem Wertungsblatt ein und
    zählt neue Strafkarten dort hinzu; vor jedem Geben kommen alle Karten zurück in den Stapel. Sobald am Ende einer
    Runde eine Person eine niedrigere Summe hat als jede andere, gewinnt sie.
shades-score-help = Trage nach jeder Runde das geltende Limit und für alle die Summe ihrer Strafkarten ein. Streiche durch, wer
    über dem Limit liegt.
shades-score-limit = Limit
shades-box = *Erkennst du die Farben?* Von hell nach dunkel mit { $cards } Karten, für { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } bis { $max-players }
    } Personen.
shades-ink-chart = Farbtafel
shades-ink-chart-single = Eine Farbe
shades-ink-chart-mixed = Zwei Farben gemischt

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
masters-goal = Der *Codierer* versteckt eine Reihe von Farben. Der *Codeknacker* will sie mit möglichst wenigen Versuchen
    herausfinden, und nur die Stifte helfen ihm dabei. Ihr wechselt euch ab. Wer mehr Punkte hat, gewinnt.
masters-contents = Ein *Spieltisch* von { $width } × { $height } cm mit { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    }, einer Ablage und einem Fach mit Sichtschirm für den Code; *{ $pegs } { $pegs ->
        [one] Wertungsstift
       *[other] Wertungsstifte
    }*, an einem Ende schwarz, am anderen hell; ein Wertungsblatt; und *{ $pawns } Spielsteine* mit zwei verschiedenfarbigen
    Seiten, { $pairs ->
        [listed] in festen Paaren
       *[all] in gemischten Paaren
    }. Es zählt die obere Seite. Jede der { $colours } Farben hat ein eigenes Symbol:
masters-setup = Einigt euch auf eine *gerade Zahl von Runden* und darauf, wer den ersten Code legt. Der Codierer geht ans Ende mit
    dem Sichtschirm und nimmt die Stifte. Der Codeknacker geht ans Ende mit der Ablage. Legt alle Steine in die Ablage.
masters-step-code = *Code verstecken.* Während der Codeknacker wegschaut, legt der Codierer { $length } { $length ->
        [one] Stein
       *[other] Steine
    } aus der Ablage unter den Sichtschirm. { $code-repeats ->
        [yes] Eine Farbe darf im Code mehrmals vorkommen.
       *[no] Keine Farbe darf im Code doppelt vorkommen.
    }
masters-step-guess = *Raten.* Der Codeknacker füllt die nächste freie Reihe mit Steinen, zuerst Reihe 1. { $guess-repeats ->
        [no] Keine Farbe darf in einem Versuch doppelt vorkommen.
       *[yes] In einem Versuch darf eine Farbe mehrmals vorkommen.
    } Die Reihen bleiben samt Stiften liegen.
masters-step-answer = *Antworten.* Der Codierer vergleicht jeden Stein mit dem Stein des Codes, der auf derselben Linie liegt,
    und steckt Stifte in die Löcher neben der Reihe:
masters-peg-black = ein *schwarzer Stift* für jede richtige Farbe am richtigen Platz;
masters-peg-blank = ein *heller Stift* für jede richtige Farbe am falschen Platz;
masters-peg-none = ein *leeres Loch* für jeden anderen Stein.
masters-step-order = *Sonst nichts verraten.* Die Reihenfolge der Stifte sagt nicht, welcher Stein gemeint ist. { $guess-repeats ->
        [no] Jeder Stein bringt höchstens einen Stift.
       *[yes] Jeder Stein des Codes bringt höchstens einen Stift: Zähle erst die schwarzen, dann die hellen.
    }
masters-step-on = *Weiter raten und antworten,* bis eine Reihe in jedem Loch einen schwarzen Stift erhält oder Reihe { $rows }
    beantwortet ist. Dann deckt der Codierer den Code auf.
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
masters-example-surplus = Überzähliges { $names } bringt nichts.
masters-example-cracked = *Geknackt* in { $laid } { $laid ->
        [one] Reihe
       *[other] Reihen
    }: Der Codierer erhält { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }.
masters-tray-heading = Eine Farbe geht aus
masters-tray = Hat kein Stein in der Ablage die Farbe, die du brauchst, auch nicht auf der Unterseite? Dann *nimm einen aus
    Reihe 1 zurück*. Gibt es sie dort nicht, suche in Reihe 2 und so weiter. Du darfst diesen Stein umdrehen. Notiere die
    Reihe vorher auf dem Wertungsblatt; sie zählt weiterhin mit.
masters-no-counting = Der Codeknacker darf die Steine in der Ablage nicht zählen, um auf den Code zu schließen.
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
    Wiederholt sie mit denselben Rollen und einem neuen Code. { $wrong-pegs-bonus ->
        [0] Zusatzpunkte gibt es nicht.
        [one] Der Codeknacker erhält *einen Zusatzpunkt*.
       *[other] Der Codeknacker erhält *{ $wrong-pegs-bonus } Zusatzpunkte*.
    }
masters-winner = Nach den vereinbarten Runden *gewinnt, wer mehr Punkte hat*. Bei Gleichstand endet das Spiel unentschieden.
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
masters-score-rows = Gelegte Reihen
masters-score-points = Punkte
masters-score-bonus = Bonus
masters-score-total = Summe
masters-notes-heading = Bevor du einen Stein zurücknimmst
masters-notes-help = Notiere die Nummer der Reihe, die Symbole ihrer Steine und die Zahl der schwarzen und hellen Stifte.
masters-notes-row = Reihe
