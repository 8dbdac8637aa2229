## 49 Shades Darker

shades-cyan = Cyan
shades-magenta = Magenta
shades-yellow = Gelb
shades-black = Schwarz
shades-kicker = Spielregeln für { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } bis { $max-players }
    } Personen
shades-goal = Wie viel von jeder Druckfarbe steckt in einem Farbton? Du siehst nur die Kreise. Decke deine Karten so
    auf, dass *ein Farbanteil von hell nach dunkel steigt*. Fehler kosten Strafkarten. Wer übrig bleibt, gewinnt.
shades-contents = *{ $cards } Karten*, ein Wertungsblatt und eine Farbtafel zum Üben vor dem Spiel. Eine Kartenseite
    zeigt einen Kreis, gemischt aus vier Farben: zusammen { $parts } { $parts ->
        [one] Teil
       *[other] Teile
    }. Die andere Seite nennt die vier Farbanteile, jeweils von { $lightest } (hell) bis { $darkest } (dunkel).
shades-setup = Mischt die Karten mit den Kreisen nach oben und gebt jeder Person *{ $hand } Karten*. Legt eure Karten
    mit dem Kreis nach oben vor euch aus. Der Rest kommt beiseite. Niemand darf eine Zahlenseite ansehen, bevor die
    Karte aufgedeckt wird.
shades-round = Alle spielen gleichzeitig mit den eigenen Karten. Welche Karte du als Nächstes aufdeckst, entscheidest
    du.
shades-step-first = *Decke eine erste Karte auf.* Wähle eine, die vermutlich wenig von einer Farbe enthält.
shades-step-second = *Decke eine zweite Karte auf* und lege sie neben die erste. Jede Farbe, deren Anteil gestiegen ist,
    bleibt im Spiel. Das ist immer mindestens eine.
shades-step-declare = { $declare ->
        [never] *Du sagst keine Farbe an.* Eine Farbe bleibt im Spiel, solange sie auf jeder Karte steigt. Es genügt,
            wenn eine durchhält.
       *[after_second] *Sage deine Farbe an.* Sind mehrere gestiegen, sagst du vor der dritten Karte laut, auf welche
            davon du setzt. Ab jetzt zählt nur diese Farbe.
    }
shades-step-on = *{ $hand ->
        [3] Decke die dritte Karte auf.
       *[other] Decke die übrigen Karten einzeln auf.
    }* Der Wert { $declare ->
        [never] mindestens einer Farbe, die noch im Spiel ist,
       *[after_second] deiner Farbe
    } muss jedes Mal höher sein als auf der Karte davor. Gelingt das bis zur letzten Karte, bekommst du keine
    Strafkarte.
shades-penalties-heading = Strafkarten
shades-miss = Ist der Wert gleich oder niedriger, ist das ein *Fehler*. Deine Runde endet sofort. { $hand ->
        [3] Diese Karte wird zur Strafkarte.
       *[other] Diese Karte und alle, die du noch nicht aufgedeckt hast, werden zu Strafkarten.
    }
shades-miss-on = Fehler bei Karte
shades-cost = Strafkarten
shades-keeping = { $penalty-cards ->
        [noted] Die Strafkarten aller Runden werden zusammengezählt. Trage deine Summe auf dem Wertungsblatt ein; die
            Karten selbst kommen zurück in den Stapel.
       *[kept] Die Strafkarten aller Runden werden zusammengezählt. Sammle sie getrennt von deinen anderen Karten. Sie
            kommen erst zurück in den Stapel, wenn du ausscheidest.
    }
shades-example-first = Die erste Karte hat wenig *{ $ink }*: { $value }. Auf diese Farbe setzt du.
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
    } Farben, die aus dem Spiel sind, zählen nicht.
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
shades-all-out = *Würden alle zugleich ausscheiden?* Dann scheidet niemand aus. Hat eine Person weniger Strafkarten als
    jede andere, gewinnt sie sofort. Sonst folgt ein Stechen.
shades-playoff = *Stechen.* Alle, die diese Runde mitgespielt haben, spielen ohne Limit weiter. Tragt eure Summen auf
    dem Wertungsblatt ein und zählt neue Strafkarten dort hinzu; vor jedem Geben kommen alle Karten zurück in den
    Stapel. Sobald am Ende einer Runde eine Person eine niedrigere Summe hat als jede andere, gewinnt sie.
shades-score-help = Trage nach jeder Runde das geltende Limit und für alle die Summe ihrer Strafkarten ein. Streiche
    durch, wer über dem Limit liegt, außer es trifft alle. Ein langes Spiel geht auf einem zweiten Blatt weiter.
shades-score-limit = Limit
shades-box = *Erkennst du die Farben?* Von hell nach dunkel mit { $cards } Karten, für { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } bis { $max-players }
    } Personen.
shades-ink-chart = Farbtafel
shades-ink-chart-single = Eine Farbe
shades-ink-chart-mixed = Zwei Farben gemischt

