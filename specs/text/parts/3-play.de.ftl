
## play.html

common-play-rules = Regeln
common-play-close = Schließen
common-play-language = Sprache
common-play-new-game = Neues Spiel
common-play-no-logo = Das Logo ist zu groß für diese Seite.
shades-play-players = Personen, dich mitgezählt
shades-play-skill = Die anderen (fehlerfreie Runden)
shades-play-guessing = ratend
shades-play-beginner = Anfänger
shades-play-practised = geübt
shades-play-expert = Profi
shades-play-deal = Geben
shades-play-you = Du
shades-play-model = Modell { $number }
shades-play-card = Karte { $number }, Kreis oben
shades-play-first-card = *Wähle deine erste Karte:* eine, die von einer Grundfarbe wenig zu enthalten scheint.
shades-play-next-card = *Wähle die nächste Karte.* Sie muss in einer Grundfarbe höher sein, die noch zählt.
shades-play-declare = Mehrere Grundfarben sind gestiegen. *Sage eine davon an.*
shades-play-in-play = Es zählt:
shades-play-clean = *Fehlerfrei!*
shades-play-missed = *Ein Fehler.* Strafkarten: { $count }.
shades-play-solution = Diese Reihenfolge hätte geklappt, in *{ $ink }*:
shades-play-next-round = Nächste Runde
shades-play-limit = Wer mehr als *{ $count }* hat, scheidet aus.
shades-play-out = raus
shades-play-playoff-on = *Stechen:* Wer zuerst weniger hat als alle anderen, gewinnt.
shades-play-you-are-out = *Du scheidest aus.*
shades-play-play-out = Sehen, wer gewinnt
shades-play-you-win = *Du gewinnst!*
shades-play-wins = *{ $name } gewinnt.*
shades-play-again = Noch einmal
shades-play-your-eye = Dein Auge
shades-play-record = Fehlerfreie Runden: *{ $count } von { $hands }* ({ $share }).
shades-play-too-few = Nach { $count } Runden siehst du, welchem Modell du am nächsten kommst.
shades-play-nearest = Das ähnlichste Modell: *{ $name }* ({ $share }).
shades-play-screen = Ein Bildschirm ist keine Druckmaschine: Diese Kreise kommen den gedruckten nur nahe. Die
    anderen am Tisch sind Modelle.
shades-play-too-large = Es sind zu viele Karten, um sie ganz zu zeichnen; die Zahlenseiten sind hier vereinfacht.
masters-play-crack = Code knacken
masters-play-hide = Code verstecken
masters-play-lay = *Lege Reihe { $number }.*
masters-play-guess = Raten
masters-play-undo = Zurück
masters-play-pegs = schwarz: { $blacks }, weiß: { $whites }
masters-play-earned = Reihe { $number }: { $blacks } schwarz, { $whites } weiß.
masters-play-cracked = *Geknackt in Reihe { $number }.*
masters-play-not-cracked = *Nicht geknackt.*
masters-play-points = Punkte für den Codierer: { $count }.
masters-play-left = Neben jeder Reihe: wie viele der { $count } Codes danach noch möglich waren.
masters-play-lay-code = *Lege deinen Code.* Die Strategie schaut nicht hin: Sie folgt nur deinen Antworten.
masters-play-ready = Fertig
masters-play-your-code = Dein Code:
masters-play-set-pegs = *Beantworte Reihe { $number }.* Schwarz: richtige Farbe, richtiger Platz. Weiß: richtige
    Farbe, falscher Platz.
masters-play-black = Schwarz dazu
masters-play-blank = Weiß dazu
masters-play-answer = Antworten
masters-play-clash = *Deine Antworten auf die Reihen { $number } widersprechen sich:* Kein Code passt zu allen.
masters-play-impossible = *Kein Code passt zu deiner Antwort auf Reihe { $number }.*
masters-play-should-be = Bei deinem Code bekommt Reihe { $number } { $blacks }-mal Schwarz und { $whites }-mal Weiß.
masters-play-redo = Reihe { $number } neu beantworten
masters-play-too-large = Die Strategie für dieses Spiel ist zu groß für eine Seite, daher kannst du hier keinen Code
    verstecken.
