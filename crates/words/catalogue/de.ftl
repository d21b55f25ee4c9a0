### Starhop in German. This translation is model-made, and not yet checked by native speakers.
###
### The player is "du". Where a name may be "Du", it stands beside a colon and governs no verb.
### Chinese Checkers Sternhalma · marble Murmel · hole Loch · step Schritt · hop Sprung
### chain Sprungkette, Kette · ladder Leiter · rung Sprosse · target Ziel · home (finished) im Ziel
### point of the star Zacke · side point Seitenzacke · race Wettlauf · Capture Schlagspiel
### take schlagen · bin, haul Beute · set Farbe · seat Platz · place Rang · side, team Team
### table Tisch · game Partie · move Zug · round Runde · position Stellung · draw Remis
### resign aufgeben · takeback Rücknahme · call off abbrechen · rematch Revanche · head start Vorgabe
### level Stufe · rating Wertung · rated gewertet · coach Trainer · hint Tipp · review Rückblick
### turning point Wendepunkt · study Studie · study board Analysebrett · variation, line Variante
### lesson Lektion · puzzle Rätsel · record Bilanz (results), Rekord (best), Partiedatei (file)
### host Gastgeber · organiser Turnierleitung · Swiss Schweizer System · bye Freilos
### standings Tabelle · leaderboard Rangliste · account Konto · recovery code Notfallcode
### settings Optionen (label), Einstellungen (prose) · clock Uhr, Bedenkzeit · solitaire Solo

## Joining and counting

language-name = Deutsch
date = { $day }.{ $month }.{ $year }
date-and-time = { $date }, { $time }
decimal = { $whole },{ $fraction }
sentence = { $clause }.
list = { $first }, { $next }
list-and = { $others } und { $last }
count-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
place = { $place }.

## Presets

preset-classic = Klassisch
preset-classic-explanation = Bring deine Murmeln in die Zacke gegenüber.
preset-tournament = Turnier
preset-tournament-explanation = Derselbe Wettlauf, aber Mauern hilft nicht.
preset-super = Super
preset-super-explanation = Schneller: Spring auch über ferne Murmeln.
preset-capture = Schlagspiel
preset-capture-explanation = Überspringen schlägt. Die größte Beute gewinnt.

## Tables that people ask for by name

table-usual = Standard
table-usual-explanation = Jeder spielt für sich, auf dem großen Brett.
table-quick = Kurz
table-quick-explanation = Kleines Brett und je sechs Murmeln: nur halb so viele Züge.
table-two-v-two = 2 gegen 2
table-two-v-two-explanation = Dein Partner sitzt gegenüber. Das erste Paar im Ziel gewinnt.
table-three-pairs = 2 gegen 2 gegen 2
table-three-pairs-explanation = Drei Paare, Partner sitzen gegenüber. Das erste im Ziel gewinnt.
table-three-v-three = 3 gegen 3
table-three-v-three-explanation = Zwei Teams sitzen im Wechsel. Das erste Trio im Ziel gewinnt.
table-two-sets = Je zwei Farben
table-two-sets-explanation = Zwei Spieler mit je zwei Farben. Bring beide ins Ziel.
table-two-sets-for-three = Je zwei Farben, zu dritt
table-two-sets-for-three-explanation = Drei Spieler mit je zwei Farben. Bring beide ins Ziel.
table-three-sets = Je drei Farben
table-three-sets-explanation = Zwei Spieler mit je drei Farben. Bring alle drei ins Ziel.
table-diamond = Diamant
table-diamond-explanation = Wie in Japan und Korea: zu dritt mit je zehn Murmeln, auf kleinem Brett.
table-large-diamond = Diamant, groß
table-large-diamond-explanation = Zu dritt mit je fünfzehn Murmeln, auf dem großen Brett.

## Rule options

option-players = Spieler
option-players-number = { $number ->
    [1] Solo
   *[other] { $number } Spieler
}
option-teams = Teams
option-teams-none = keine Teams
option-teams-opposite = Zweierteams
option-teams-alternate = Dreierteams
option-teams-sets-each = { $players } Spieler mit je { $sets } Farben
option-board = Brett
option-board-full = großes Brett
option-board-small = kleines Brett
option-pieces = Murmeln
option-pieces-6 = je sechs Murmeln
option-pieces-10 = je zehn Murmeln
option-pieces-15 = je fünfzehn Murmeln
option-hops = Sprünge
option-hops-adjacent = über Nachbarn
option-hops-long = auch über ferne Murmeln
option-corners = Seitenzacken
option-corners-open = Seitenzacken offen
option-corners-pass = kein Halt in Seitenzacken
option-corners-closed = Seitenzacken gesperrt
option-goal = Eigenes Ziel
option-goal-free = Murmeln dürfen aus dem Ziel
option-goal-locked = Murmeln bleiben im Ziel
option-win = Zum Sieg
option-win-all = Ziel mit eigenen füllen
option-win-filled = Blockierer zählen mit
option-finish = Spielende
option-finish-first = mit dem Ersten im Ziel
option-finish-places = alle Ränge ausspielen
option-turns = Endrunde
option-turns-free = endet beim Zieleinlauf
option-turns-equal = gleich viele Züge
option-repetition = Wiederholung
option-repetition-off = Wiederholen erlaubt
option-repetition-end = Ende bei 3. Wiederholung
option-limit = Zuglimit
option-limit-number = { $number ->
    [0] kein Zuglimit
    [one] je { $number } Zug
   *[other] je { $number } Züge
}
option-stall = Stillstand
option-stall-draw = Remis bei Stillstand
option-stall-distance = kürzester Restweg gewinnt

## Warnings about a table

rules-warning-crowd = Bei über sechs Spielern kommen nicht alle fair zum Zug.
rules-warning-five = Zu fünft ist es ungleich: Nur Platz 3 hat ein leeres Ziel.

## Levels

level-easy = leicht
level-medium = mittel
level-hard = schwer
level-expert = Experte
level-master = Meister
level-unknown = es gibt keine Stufe { $given }; die Stufen sind { $levels }
strength-unknown = es gibt keine Stufe { $given }; die Stufen sind { $levels } oder eine Zahl von 1 bis 20
strength-number = Stufe { $number }
strength-rung = Stufe { $number }
strength-rung-named = Stufe { $number }: { $name }

## Head starts

head-start = { $name }, { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
head-start-in-force = Vorgabe: { $head_start }

## Why rules text was refused

rules-too-long = die Regeln sind länger als { $most } Bytes
rules-unknown-preset = es gibt kein Regelwerk { $given }; zur Wahl stehen { $presets }
rules-unknown-option = unbekannte Option { $given }; die Optionen sind { $options }
rules-not-in-capture = capture erlaubt { $option } nicht; seine Optionen sind { $options }
rules-bad-word = { $option } kann nicht { $given } sein, nur { $words }
rules-bad-number = { $option } kann nicht { $given } sein, nur eine Zahl von { $least } bis { $most }
rules-given-twice = { $option } ist zweimal angegeben, mit verschiedenen Werten
rules-no-opposites = teams=opposite braucht players=4 oder players=6, nicht { $players }
rules-no-alternates = teams=alternate braucht players=6, nicht { $players }
rules-six-on-full-board = pieces=6 braucht board=small; auf dem großen Brett ist pieces 10 oder 15
rules-fifteen-on-small-board = pieces=15 passt nicht zu board=small; dort ist pieces 6 oder 10
rules-too-many-for-fifteen = pieces=15 geht nur mit bis zu drei Spielern; bei { $players } muss pieces 10 sein
rules-too-many-for-ten = pieces=10 geht bei board=small nur mit bis zu drei Spielern; bei { $players } muss pieces 6 sein
rules-list-or = { $first } oder { $next }

## Why position text was refused

position-too-long = die Stellung ist länger als { $most } Bytes
position-row-count = eine Stellung hat 17 Reihen, getrennt durch /, diese hat { $found }
position-row-length = Reihe { $row } hat { $holes ->
        [one] { $holes } Loch
       *[other] { $holes } Löcher
    }, nicht { $found }
position-absent-seat = auf { $hole } liegt eine Murmel von Platz { $seat }, der nicht mitspielt
position-capture-symbol = auf { $hole } steht { $symbol }; im Schlagspiel ist ein Loch . oder o
position-race-symbol = auf { $hole } steht { $symbol }; im Wettlauf ist ein Loch . oder eine Platznummer
position-no-turn = nach dem Brett fehlt der Platz, der am Zug ist
position-absent-turn = der Platz am Zug, { $given }, spielt nicht mit
position-bins-in-race = auf den Platz am Zug folgt { $given }, doch Beute gibt es nur im Schlagspiel
position-bad-bins = die Beute besteht aus { $players } Zahlen mit Kommas dazwischen, nicht aus { $given }
position-closed-point = die Murmel auf { $hole } liegt in einer Zacke, und die Zacken sind gesperrt
position-capture-total = Brett und Beute ergeben { $found } statt { $pieces } Murmeln
position-army-size = Platz { $seat } hat { $found } statt { $pieces } Murmeln
position-off-board = eine Murmel liegt auf { $hole }, außerhalb des kleinen Bretts
position-half-a-side = Platz { $seat } hat keine Murmeln, sein Partner aber schon; ein Team scheidet gemeinsam aus
position-no-stopping = Platz { $seat } hat eine Murmel auf { $hole }, in einer Zacke, in der sie nicht halten darf

## Why text is not a move

unreadable-no-such-hole = es gibt kein Loch { $name }
unreadable-not-a-move = ein Zug besteht aus zwei oder mehr Löchern mit Bindestrichen, etwa j4-k5, oder aus pass
unreadable-too-long = ein Zug darf höchstens { $most } Löcher haben
unreadable-no-seat = resign und timeout brauchen eine Platznummer, etwa resign:2

## Why a move is not allowed

illegal-game-over = die Partie ist zu Ende
illegal-game-too-long = die Partie hat die Grenze von 100.000 Zügen erreicht
illegal-not-playing = Platz { $seat } spielt nicht mit
illegal-no-piece = auf { $hole } liegt keine Murmel
illegal-not-yours = die Murmel auf { $hole } gehört Platz { $owner }, am Zug ist aber Platz { $turn }
illegal-needless-pass = solange ein Zug möglich ist, darf man nicht passen
illegal-back-to-start = ein Zug darf nicht dort enden, wo er begann
illegal-taken = { $hole } ist schon besetzt
illegal-nothing-to-hop = auf { $hole } liegt keine Murmel zum Überspringen
illegal-in-the-way = die Murmel auf { $hole } ist im Weg
illegal-step-in-chain = Schritt und Sprung lassen sich in einem Zug nicht mischen, und ein Schritt geht nur ein Loch weit
illegal-step-in-capture = im Schlagspiel gibt es keine Schritte: Jeder Zug überspringt eine Murmel
illegal-not-a-hop = von { $from } nach { $to } führt kein einzelner Sprung
illegal-no-way = von { $from } nach { $to } führt weder ein Schritt noch eine Sprungkette
illegal-closed = { $hole } liegt in einer Seitenzacke, und die sind hier gesperrt
illegal-off-board = { $hole } liegt nicht auf dem kleinen Brett
illegal-no-stopping = ein Zug darf bei { $hole } durch die Seitenzacke führen, aber nicht dort enden
illegal-locked = die Murmel ist auf { $hole } im Ziel und darf es nicht verlassen

## Why the referee refuses

refusal-not-your-turn = du bist nicht am Zug
refusal-paused = die Partie ist pausiert
refusal-out-of-time = die Zeit ist abgelaufen
refusal-nothing-to-take-back = du hast keinen Zug zum Zurücknehmen
refusal-no-offer = es liegt kein Angebot vor
refusal-no-hints = gegen andere Menschen gibt es keine Tipps
refusal-not-host = nur der Gastgeber darf dem Computer einen Platz geben
refusal-seat-taken = dieser Platz ist weder frei noch verlassen
refusal-not-seated = du hast keinen Platz in dieser Partie
refusal-not-over = die Partie ist noch nicht zu Ende
refusal-full = in der Partie ist kein Platz frei
refusal-finished-since = seit diesem Zug ist jemand ins Ziel gekommen, er lässt sich nicht mehr zurücknehmen
refusal-stale-offer = zu spät: Am Tisch hat sich inzwischen etwas geändert
refusal-under-way = die Partie läuft schon, du kannst nur noch aufgeben
refusal-not-yours-to-cancel = nur der Gastgeber darf die Partie abbrechen
refusal-host-stays = der Gastgeber kann den Tisch nicht verlassen, aber die Partie abbrechen
refusal-nothing-to-reclaim = der Computer spielt auf keinem deiner Plätze
refusal-absent-player = als Vertretung kann der Computer dem nicht zustimmen
refusal-called-off = die Partie wurde abgebrochen
refusal-seats-fixed = Plätze wechseln geht nur vor Spielbeginn, im Wettlauf ab drei Spielern
refusal-not-free = dieser Platz ist nicht mehr frei
refusal-not-yours-to-arrange = nur der Gastgeber darf andere umsetzen
refusal-no-partner = in deinem Team spielt kein anderer Mensch
refusal-home-too-long = du bist seit über einer Runde im Ziel, der Zug lässt sich nicht mehr zurücknehmen
refusal-rated = das ist in einer gewerteten Partie nicht erlaubt
refusal-competing = das ist in einer Turnierpartie nicht erlaubt
refusal-too-early = in einer gewerteten Partie gibt es erst Remis, wenn alle gezogen haben
refusal-last-round = die letzte Runde wird ausgespielt, ein Remis geht jetzt nicht mehr

## What has just happened at a table

news-resigned = Aufgegeben: { $name }. Es geht weiter.
news-resigned-race = Aufgegeben: { $name }. Es geht ohne diese Murmeln weiter.
news-timed-out = Zeit abgelaufen: { $name }. Es geht weiter.
news-timed-out-race = Zeit abgelaufen: { $name }. Es geht ohne diese Murmeln weiter.
news-resigned-team = Aufgegeben: { $name }. Es geht ohne { $team } weiter.
news-timed-out-team = Zeit abgelaufen: { $name }. Es geht ohne { $team } weiter.
news-home = Im Ziel: { $name }. Ein Team ist fertig, wenn alle seine Farben im Ziel sind.
news-finished-last-round = Im Ziel: { $name }. Wer in dieser Runde noch dran ist, kann gleichziehen.
news-finished = Im Ziel: { $name }, auf dem { $place } Rang. Die übrigen Ränge werden ausgespielt.
news-draw-declined = { $name }: Remis abgelehnt.
news-draw-withdrawn = { $name }: Remisangebot zurückgezogen.
news-takeback-declined = { $name }: Rücknahme abgelehnt.
news-takeback-withdrawn = { $name }: Bitte um Rücknahme zurückgezogen.
news-offer-lapsed = { $name }: Angebot verfallen.
news-took-back = { $name }: Zug zurückgenommen.
news-joined = Neu am Tisch: { $name }.
news-left = Nicht mehr am Tisch: { $name }.
news-moved = { $name }: Platz gewechselt.
news-moved-team = Jetzt in { $team }: { $name }.
news-replaced = Vom Computer vertreten: { $name }. Der Platz lässt sich zurückholen.
news-returned = { $name }: Platz vom Computer zurückgeholt.

limit-near-draw = { $count ->
    [one] Noch ein Zug bis zum Zuglimit. Dann endet die Partie remis.
   *[other] Noch { $count } Züge bis zum Zuglimit. Dann endet die Partie remis.
}
limit-near-distance = { $count ->
    [one] Noch ein Zug bis zum Zuglimit. Dann gewinnt der kürzeste Restweg.
   *[other] Noch { $count } Züge bis zum Zuglimit. Dann gewinnt der kürzeste Restweg.
}

## Time controls

time-for-each-move = { $base } pro Zug
time-each = je { $base }
time-with-increment = { $base } + { $increment }/Zug
time-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
time-hours = { $count } h
time-minutes = { $count } min
time-seconds = { $count } s
time-unreadable = eine Bedenkzeit schreibt man wie 10m+5s oder 30s/move, in s, m, h oder d, von 1s bis 30d

## What seats and games are called

name-you = Du
name-computer = Computer ({ $level })
name-numbered = Spieler { $seat }
name-stand-in = Computer ({ $level }) für { $name }
name-reserved = Reserviert für { $name }
name-open = Freier Platz
name-marked = { $name } ({ $mark })
name-computer-marked = { $mark }: Computer ({ $level })
name-seat-mark = Platz { $seat }
name-game-alone = { $name }, Solo
name-game-pair = { $first } – { $second }
name-game-crowd = { $first } und { $others } weitere
team-a = Team A
team-b = Team B
team-c = Team C

colour-red = Rot
colour-blue = Blau
colour-yellow = Gelb
colour-green = Grün
colour-pink = Rosa
colour-sky = Azur

## How a game ended

outcome-home = { $moves ->
    [one] In { $moves } Zug ins Ziel
   *[other] In { $moves } Zügen ins Ziel
}
outcome-called-off = Die Partie wurde abgebrochen
outcome-not-home = Das Ziel wurde nicht erreicht

outcome-you-win = Du gewinnst
outcome-winner = { $name } gewinnt
outcome-winners = Siegerteam: { $names }
outcome-draw = Remis
outcome-shared = { $count } Spieler teilen sich den Sieg
outcome-teams-share = { $teams } teilen sich den Sieg

outcome-no-hops = { $verdict } – kein Sprung mehr möglich
outcome-repetition = { $verdict } – dreimal dieselbe Stellung
outcome-limit = { $verdict } – Zuglimit erreicht
outcome-resigned = { $verdict } durch Aufgabe ({ $name })
outcome-others-resigned = { $verdict } – die anderen haben aufgegeben
outcome-timeout = { $verdict } – Zeit abgelaufen: { $name }
outcome-others-timeout = { $verdict } – die Zeit der anderen ist abgelaufen
outcome-agreed = { $verdict } durch Einigung
outcome-same-round = { $verdict } – in derselben Runde im Ziel

blockade-notice = { $blocked }: Nur die Murmel auf { $hole } ({ $by }) blockiert noch das Ziel. Es hilft nur Wegziehen, Aufgeben oder ein Remis.
blockade-shut-in = { $side }: Das Ziel ist nicht mehr zu füllen, denn die Murmel auf { $hole } ist für immer eingesperrt.
blockade-partner-at-risk = { $by }: Erst die Murmel auf { $hole } herauslassen, dann das Ziel füllen. Sonst ist sie eingesperrt, und das Team wird nie fertig.

## Who won, in a list of games

listed-you-won = Gewonnen
listed-computer-won = Sieg: Computer
listed-winner = Sieg: { $name }

## After a game

summary-margin-moves = Sieg mit { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    } Vorsprung.
summary-margin-pieces = Sieg mit { $count ->
        [one] 1 Murmel
       *[other] { $count } Murmeln
    } Vorsprung.
summary-rating-rose = Deine Wertung steigt um { $change } auf { $rating }.
summary-rating-fell = Deine Wertung sinkt um { $change } auf { $rating }.
summary-rating-stayed = Deine Wertung bleibt bei { $rating }.
summary-next-level = Dein nächster Gegner, passend zu deinen Zügen: { $level }.
unrated-set-up = Nicht gewertet: Die Stellung war selbst aufgebaut.
unrated-partnered = Nicht gewertet: Dein Partner ist ein Computer.
unrated-hinted = Nicht gewertet: Der Trainer hat geholfen.
unrated-taken-back = Nicht gewertet: Ein Zug wurde zurückgenommen.
unrated-agreed = Nicht gewertet: Das Remis war vereinbart.
unrated-untracked = Nicht gewertet: Die Partie begann ungewertet.

## Narrowing a list of games

filter-any-result = Jedes Ergebnis
filter-any-opponent = Alle Gegner
filter-any-rules = Alle Regeln
filter-won = Gewonnen
filter-drawn = Remis
filter-lost = Verloren
filter-unfinished = Unvollendet
filter-computer = Alle Computer
filter-person = Alle Menschen
filter-unknown-result = dieses Ergebnis gibt es nicht; möglich sind { $results }

## Beside a name, under a saved picture of the board

picture-place = Rang { $place }

## Why a picture cannot be drawn

picture-too-long = eine Animation darf höchstens { $most } Züge haben
picture-failed = das Bild konnte nicht erstellt werden ({ $cause })

## Why a record cannot be read

record-at-line = Zeile { $line }: { $reason }
record-at-move = Zug { $number } ({ $written }): { $reason }
record-too-large = die Partiedatei ist größer als die erlaubten 8 MiB
record-not-unicode = das ist kein Unicode-Text; speichere ihn als UTF-8
record-too-many-notes = es sind mehr als die erlaubten 200.000 Tags oder Kommentare
record-open-comment = dieser Kommentar wird nie mit { "}" } geschlossen
record-bad-tag = ein Tag steht als [Name "Wert"] in einer Zeile
record-trailing-tag = Tags gehören über die Züge, und auf diese folgt keine Partie
record-too-many-games = eine Datei darf höchstens { $most } Partien enthalten
record-bad-mark = ein Zug darf nur ein Zeichen tragen: !, ?, !!, ??, !? oder ?!
record-early-mark = ein Zeichen gehört hinter seinen Zug
record-early-variation = eine Variante gehört hinter den Zug, den sie ersetzt, ein Kommentar in geschweifte Klammern
record-empty-variation = eine Variante braucht einen Zug
record-open-variation = hier beginnt eine Variante, die nie geschlossen wird
record-stray-bracket = diese Klammer schließt keine Variante
record-too-deep = Varianten dürfen höchstens { $most } Ebenen tief liegen
record-too-many-variations = die Varianten einer Partie dürfen höchstens { $most } Züge haben
record-in-variation = in einer Variante ({ $written }): { $reason }
record-after-result = auf ein Ergebnis dürfen nur die Tags der nächsten Partie folgen
record-wrong-result = das Ergebnis passt nicht zu den Zügen
record-result-needs-two = ein Ergebnis kann eine unvollendete Partie nur beenden, wenn sie zwei Parteien hat
record-late-tag = Tags gehören über die Züge, und eine Datei enthält nur eine Partie
record-repeated-tag = das Tag { $name } steht mit anderem Wert schon in Zeile { $line }
record-too-new = Format { $format } stammt von einem neueren Starhop; dieses liest Format { $newest }, bitte aktualisiere es
record-bad-format = das Tag Starhop enthält eine Formatnummer, etwa 1
record-bad-seed = ein Seed ist eine ganze Zahl
record-bad-times = TimeLeft enthält { $count } Zeiten in Millisekunden, durch Kommas getrennt
record-bad-paused = Paused ist yes oder no

## Why something cannot be saved or opened

store-file = { $path }: { $reason }
store-damaged = { $path } ist beschädigt ({ $reason }). Die Datei bleibt unverändert; stell sie wieder her oder verschiebe sie
store-too-new = { $path } stammt von einem neueren Starhop und bleibt unverändert; bitte aktualisiere Starhop
store-no-such-game = es gibt keine gespeicherte Partie { $id }
store-no-home = es gibt keinen Benutzerordner für die Partien; setze STARHOP_HOME

store-disk-full = der Datenträger ist voll
store-not-found = Datei oder Ordner nicht gefunden
store-empty = die Datei ist leer, enthält also keine Partie
store-picture-over-record = das Bild würde eine Partiedatei ersetzen; gib ihm einen anderen Namen
store-permission-denied = Zugriff verweigert
store-write-failed = das Schreiben ist fehlgeschlagen; vielleicht ist der Datenträger voll
store-read-only = die Datei oder ihr Ordner ist schreibgeschützt
store-cannot-open = lässt sich nicht öffnen; ist der Ordner beschreibbar?
store-busy = ein anderes Programm blockiert die Datei
store-other-database = das ist eine fremde Datenbank
store-in-game = Partie { $id }, { $reason }
store-game-too-large = die Partie ist größer als die erlaubten 8 MiB
store-settings-too-large = die Einstellungen sind größer als die erlaubten 64 KiB

## How fast marbles move

animation-off = Aus
animation-fast = Schnell
animation-normal = Normal
animation-slow = Langsam

## Hints

hint-shortest-finish = { $moves ->
    [one] So beginnt der kürzeste Weg: in { $moves } Zug ins Ziel.
   *[other] So beginnt der kürzeste Weg: in { $moves } Zügen ins Ziel.
}
hint-shortest-finish-in-traffic = { $moves ->
    [one] Bleiben die anderen Murmeln liegen, beginnt so der kürzeste Weg: in { $moves } Zug ins Ziel.
   *[other] Bleiben die anderen Murmeln liegen, beginnt so der kürzeste Weg: in { $moves } Zügen ins Ziel.
}
hint-pass = Keine Murmel kann ziehen, also musst du passen.
hint-fills-target = Das füllt dein Ziel.
hint-ends-game = Das ist der letzte Zug der Partie.
hint-rescues = Das holt die Murmel auf { $piece } nach, die den Anschluss zu verlieren drohte.
hint-long-chain = Eine Kette aus { $hops } Sprüngen bringt { $rows } Reihen.
hint-builds-ladder = { $hops ->
    [one] Das bereitet einen Weitsprung vor: Bleibt er frei, springt { $from } dann nach { $to }, { $rows } Reihen weit.
   *[other] Das baut eine Leiter: Bleibt sie frei, springt { $from } dann nach { $to }, { $rows } Reihen weit.
}
hint-ladder-for-partner = Das hilft deinem Team: Bleibt der Weg frei, springt { $from } nach { $to }, { $rows } Reihen weit.
hint-clears-partners-target = Das räumt eine Murmel aus einem Ziel, das dein Team füllen muss.
hint-lets-partner-out = Das lässt die Murmel auf { $hole } heraus, die dein Team auf der anderen Seite braucht.
hint-spoils-chain = { $hops ->
    [one] Das verbaut dem nächsten Spieler den Sprung über { $rows } Reihen von { $from } nach { $to }.
   *[other] Das verbaut dem nächsten Spieler die Kette über { $rows } Reihen von { $from } nach { $to }.
}
hint-packs-target = Das füllt das Ziel von hinten und schafft vorne Platz.
hint-goes-deeper = Das bringt eine Murmel tiefer ins Ziel.
hint-brings-home = Das bringt eine Murmel ins Ziel.
hint-readies-hop = { $hops ->
    [one] Das bringt eine Reihe und bereitet einen Sprung von { $from } nach { $to } vor.
   *[other] Das bringt eine Reihe und bereitet eine Kette von { $from } nach { $to } vor.
}
hint-gains-rows = { $rows ->
    [one] Das bringt { $rows } Reihe.
   *[other] Das bringt { $rows } Reihen.
}
hint-better-hole = { $lost ->
    [0] Das bringt noch nichts, aber von { $to } aus geht es wohl besser weiter.
    [one] Das kostet { $lost } Reihe, aber von { $to } aus geht es wohl besser weiter.
   *[other] Das kostet { $lost } Reihen, aber von { $to } aus geht es wohl besser weiter.
}
hint-takes = { $taken ->
    [one] Das schlägt { $taken } Murmel.
   *[other] Das schlägt { $taken } Murmeln.
}
hint-takes-and-ends = { $taken ->
    [one] Das schlägt { $taken } Murmel und beendet die Partie.
   *[other] Das schlägt { $taken } Murmeln und beendet die Partie.
}
hint-takes-and-leaves = { $taken ->
    [one] Das schlägt { $taken } Murmel und lässt dem nächsten Spieler höchstens { $left }.
   *[other] Das schlägt { $taken } Murmeln und lässt dem nächsten Spieler höchstens { $left }.
}

## Turning points of a review

mistake-two-sentences = { $first } { $second }
mistake-stranded = Das lässt die Murmel auf { $piece } zurück, ohne Kette nach vorn.
mistake-stranded-brings-up = { $better } holt diese Murmel nach.
mistake-stranded-leaves-chain = Nach { $better } hat sie eine.
mistake-stranded-keeps-company = Nach { $better } ist sie nicht allein.
mistake-missed-chain = { $hops ->
    [one] { $gained ->
        [0] Es gab einen Weitsprung: { $better } bringt { $rows } Reihen, dieser Zug keine.
       *[other] Es gab einen Weitsprung: { $better } bringt { $rows } Reihen, dieser Zug nur { $gained }.
    }
   *[other] { $gained ->
        [0] Es gab eine längere Kette: { $better } bringt { $rows } Reihen, dieser Zug keine.
       *[other] Es gab eine längere Kette: { $better } bringt { $rows } Reihen, dieser Zug nur { $gained }.
    }
}
mistake-gave-ladder = { $hops ->
    [one] Das schenkt dem nächsten Spieler einen Weitsprung: { $from } nach { $to }, { $rows } Reihen.
   *[other] Das schenkt dem nächsten Spieler eine Leiter: { $from } nach { $to }, { $rows } Reihen.
}
mistake-left-ladder = { $hops ->
    [one] Das lässt dem nächsten Spieler seinen Weitsprung: { $from } nach { $to }, { $rows } Reihen.
   *[other] Das lässt dem nächsten Spieler seine Leiter: { $from } nach { $to }, { $rows } Reihen.
}
mistake-ladder-otherwise = { $rows ->
    [0] Nach { $better } hat er keinen Sprung nach vorn.
    [one] Nach { $better } bringen seine Sprünge höchstens { $rows } Reihe.
   *[other] Nach { $better } bringen seine Sprünge höchstens { $rows } Reihen.
}
mistake-packing = { $best ->
    [0] Das füllt das Ziel in falscher Reihenfolge: { $better } füllt es sofort.
   *[other] Das füllt das Ziel in falscher Reihenfolge: Jetzt fehlen noch { $now } Züge, nach { $better } nur { $best }.
}
mistake-slower-finish = { $best ->
    [0] Das ist der langsamere Weg: { $better } füllt das Ziel sofort.
   *[other] Das ist der langsamere Weg ins Ziel: Jetzt fehlen noch { $now } Züge, nach { $better } nur { $best }.
}
mistake-seems-slower = { $best ->
    [0] Das ist der langsamere Weg: { $better } füllt das Ziel sofort.
    [one] Das ist wohl der langsamere Weg ins Ziel: Nach { $better } genügt { $best } weiterer Zug, und hier fand der Trainer nichts so Schnelles.
   *[other] Das ist wohl der langsamere Weg ins Ziel: Nach { $better } genügen { $best } weitere Züge, und hier fand der Trainer nichts so Schnelles.
}
mistake-in-traffic = Vorausgesetzt, die anderen Murmeln bleiben liegen.
mistake-missed-ladder = { $hops ->
    [one] { $better } bereitet einen Weitsprung vor, falls er frei bleibt: { $from } nach { $to }, { $rows } Reihen.
   *[other] { $better } bereitet eine Leiter vor, falls sie frei bleibt: { $from } nach { $to }, { $rows } Reihen.
}
mistake-missed-ladder-for-partner = { $better } hilft dem Team mehr, falls der Weg frei bleibt: { $from } nach { $to }, { $rows } Reihen.
mistake-fewer-rows = { $rows ->
    [one] { $better } bringt { $rows } Reihe mehr als dieser Zug.
   *[other] { $better } bringt { $rows } Reihen mehr als dieser Zug.
}
mistake-behind-later = Der Trainer erwartet, dass { $better } am Ende weiter nach vorn führt.
mistake-smaller-haul = Das schlägt { $taken }, { $better } dagegen { $more }.
mistake-left-haul = { $left ->
    [one] Danach kann der nächste Spieler { $left } Murmel schlagen, nach { $better } nur { $fewer }.
   *[other] Danach kann der nächste Spieler { $left } Murmeln schlagen, nach { $better } nur { $fewer }.
}
mistake-poorer-later = Der Trainer erwartet, dass { $better } am Ende mehr Murmeln einbringt.

## The kind of mistake that one seat made most

habit-times = { $count ->
        [one] einmal
       *[other] { $count }-mal
    }
habit-missed-chain = lange Kette übersehen, { habit-times }
habit-gave-ladder = Leiter verschenkt, { habit-times }
habit-stranded = Murmel zurückgelassen, { habit-times }
habit-packing = Ziel umständlich gefüllt, { habit-times }
habit-slower = stärkeren Zug ausgelassen, { habit-times }
habit-smaller-haul = größere Beute übersehen, { habit-times }
habit-left-haul = dem nächsten Spieler zu viel gelassen, { habit-times }

## Lessons

lesson-step = Der Schritt
lesson-step-task = Eine Murmel darf in jedes freie Nachbarloch ziehen. Mach einen Schritt in das markierte Loch.
lesson-step-correction = Das war ein Sprung. Zieh von einem Loch direkt neben dem markierten. Versuch es noch mal.
lesson-hop = Der Sprung
lesson-hop-task = Eine Murmel darf über einen Nachbarn jeder Farbe ins freie Loch direkt dahinter springen. Geschlagen wird nicht. Spring so, dass beide markierten Löcher besetzt sind.
lesson-chain = Ketten mit Kurven
lesson-chain-task = Nach einem Sprung darf dieselbe Murmel in jede Richtung weiterspringen. Spring in einem Zug im Zickzack nach oben, sodass beide markierten Löcher besetzt sind.
lesson-stop = Früher anhalten
lesson-stop-task = Eine Kette darf nach jedem Sprung enden, und eine Murmel auf halbem Weg ist eine Sprosse für die nächste. Halte so an, dass alle drei markierten Löcher besetzt sind.
lesson-ladder = Bau eine Leiter
lesson-ladder-task = Murmeln mit je einer Lücke dazwischen bilden eine Leiter. Dieser fehlt eine Sprosse. Ergänze sie mit einem Schritt und klettere dann hoch, um die markierten Löcher zu besetzen: zwei Züge.
lesson-ladder-correction = Die Sprosse kam per Sprung. Hol sie mit einem einzigen Schritt. Versuch es noch mal.
lesson-spread = Weg von der Mitte
lesson-spread-task = Murmeln dicht auf einer Linie nehmen einander die Landeplätze. Zieh die auf der Mittellinie zur Seite, dann kann eine Kette in ihrem Loch abbiegen. Besetze die markierten Löcher in zwei Zügen.
lesson-spread-correction = Schaff erst Platz: Zieh m7 zur Seite und spring dann durch dieses Loch. Versuch es noch mal.
lesson-last = Lass keine zurück
lesson-last-task = Eine einsame Murmel muss laufen, ein Loch pro Zug, und das kostet meist die Partie. Hol die letzte nach, solange ihre Leiter noch steht, und besetze die markierten Löcher.
lesson-pack = Das Ziel füllen
lesson-pack-task = Ist die vordere Reihe voll, erreichst du die hinteren Löcher nur per Sprung. Schick die Murmel, die springen kann, nach hinten und die andere nach vorn. Komm in zwei Zügen ins Ziel.
lesson-capture = Schlagspiel
lesson-capture-task = Im Schlagspiel gehören die Murmeln niemandem, es gibt keine Schritte, und jede übersprungene Murmel wird deine Beute. Schlag drei mit einer Kette.

## Puzzles

puzzle-home = Ins Ziel in { $moves }
puzzle-home-task = { $moves ->
    [one] Füll das Ziel in { $moves } Zug.
   *[other] Füll das Ziel in { $moves } Zügen.
}
puzzle-best = Bester Zug
puzzle-best-task = Ein Zug ist klar besser als alle anderen. Finde ihn.
puzzle-mistake = Aus deiner Partie
puzzle-mistake-task = Hier hast du { $played } gespielt. Finde einen besseren Zug.
puzzle-take = Größte Beute
puzzle-take-task = Finde die Kette, die die meisten Murmeln schlägt.

## How an attempt at a lesson or puzzle stands

attempt-moves-left = { $moves ->
    [one] Noch { $moves } Zug.
   *[other] Noch { $moves } Züge.
}
attempt-filled = Gelöst. Gut gespielt!
attempt-not-filled = Nicht ganz: Nicht alle markierten Löcher sind besetzt. Versuch es noch mal.
attempt-too-many-moves = { $moves ->
    [one] Nicht ganz: Es muss in { $moves } Zug klappen. Versuch es noch mal.
   *[other] Nicht ganz: Es muss in { $moves } Zügen klappen. Versuch es noch mal.
}
attempt-no-move-yet = Wähl eine Murmel und mach einen Zug.
attempt-found-best = Gelöst: Der Trainer kennt nichts deutlich Besseres.
attempt-missed-best = Der Trainer sieht einen besseren Zug. Versuch es noch mal.
attempt-same-mistake = Das ist dein Zug aus der Partie. Versuch es noch mal.
attempt-no-chain-yet = Bau eine Kette, Sprung für Sprung.
attempt-took-most = Gelöst: Mehr als { $taken } geht nicht.
attempt-took-too-few = Das schlägt { $taken }. Eine Kette schlägt mehr; versuch es noch mal.

## The guide

guide-aim = Worum es geht
guide-aim-text = Jeder startet in einer Zacke des Sterns und will in die Zacke gegenüber, die in seiner Farbe getönt ist. Wer sie zuerst füllt, gewinnt. Bist du dran, ziehst du eine Murmel.
guide-steps = Schritte
guide-steps-text = Eine Murmel darf in ein freies Nachbarloch ziehen, in jede der sechs Richtungen. Damit endet der Zug.
guide-hops = Sprünge
guide-hops-text = Oder sie springt über einen Nachbarn beliebiger Farbe ins freie Loch direkt dahinter. Geschlagen wird nicht.
guide-chains = Sprungketten
guide-chains-text = Nach einem Sprung darf sie weiterspringen, beliebig abbiegen und anhalten, wo du willst. Schritte und Sprünge mischen sich nie in einem Zug. Lange Ketten gewinnen Partien, also halte deine Murmeln zusammen.
guide-capture = Schlagspiel
guide-capture-text = Ein anderes Spiel auf demselben Brett. Sechzig Murmeln gehören niemandem. Spring mit irgendeiner, und jede übersprungene wird deine Beute. Geht kein Sprung mehr, gewinnt die größte Beute.
guide-blocking = Wenn jemand mauert
guide-blocking-text = Nach den klassischen Regeln verhindert eine Murmel, die in ihrer Startzacke bleibt, dass der Gegner je fertig wird. Gib auf, einigt euch auf Remis oder wähl die Turnierregeln: Dort zählt ein blockiertes Loch als gefüllt.
guide-history = Woher das Spiel kommt
guide-history-text = Es erschien 1892 in Deutschland als „Stern-Halma“. Den englischen Namen „Chinese Checkers“ gab ihm 1928 die amerikanische Werbung, dabei ist es weder chinesisch noch ein Damespiel. Sein Vorbild Halma spielt man auf 16 mal 16 Feldern, zu zweit mit je 19 Steinen und in acht Richtungen. Der Stern hat sechs Richtungen, zehn Murmeln pro Farbe und Platz für sechs Spieler.

## Why the solver has no finish

unsolved-capture = im Schlagspiel gibt es kein Ziel, also auch keinen Weg dorthin
unsolved-blocked = solange die anderen stillstehen, wird dieser Platz nicht fertig: Die Murmel auf { $piece } liegt in seinem Ziel
unsolved-not-found = es wurde kein Weg ins Ziel gefunden, solange die anderen stillstehen

## Buttons beside the board

control-stop-here = Anhalten
control-back-hop = Rücksprung
control-undo = Rückgängig
control-redo = Wieder vor
control-hint = Tipp
control-pause = Pause
control-resume = Weiter
control-draw = Remis
control-resign = Aufgeben
control-rematch = Revanche
control-next-game = Folgepartie
control-study = Analyse
control-promote = Aufwerten
control-delete-move = Zug löschen
control-add-better-moves = Varianten einfügen
control-replay-mistakes = Fehler üben
control-review = Rückblick
control-close-review = Rückblick aus
control-play-from-here = Ab hier spielen
control-back-to-game = Zur Partie
control-turn-board = Drehen
control-try-again = Noch mal
control-show-answer = Lösung
control-next-exercise = Weiter
control-seat-computer = Computer holen
control-join = Mitspielen
control-reclaim = Übernehmen
control-withdraw = Zurückziehen
control-leave = Aufstehen
control-cancel-game = Partieabbruch

## Why something cannot be done now

cannot-use-control = „{ $control }“ geht gerade nicht
cannot-move-in-past = das ist eine frühere Stellung; geh zum letzten Zug oder spiel ab hier
cannot-move-attempt-over = dieser Versuch ist vorbei
cannot-move-sending = dein letzter Zug ist noch unterwegs
cannot-pick-others = die Murmel auf { $hole } gehört jemand anderem
cannot-pick-partners = die Murmel auf { $hole } gehört zu deinem Team, aber { $colour } ist am Zug
cannot-pick-stuck = die Murmel auf { $hole } kann nirgends hin
cannot-undo = es gibt nichts zurückzunehmen
cannot-send-locally = das ist keine Online-Partie
cannot-seat-computer = der Platz ist nicht mehr frei

## The status line

status-at-start = Anfang der Partie
status-looking-back = Zug { $shown } von { $total }
status-sending = Dein Zug wird gesendet…
status-move-waiting = Dein Zug wartet auf den Server
status-server-lost = Warten auf den Server…
status-hop-or-stop = Spring weiter, oder wähl sie erneut zum Halten
status-must-hop = Spring weiter: Hier ist kein Halt
status-choose-destination = Wohin soll sie?
status-paused = Pause
status-your-turn = Dein Zug: Wähl eine Murmel
status-your-turn-with = Dein Zug mit { $colour }: Wähl eine Murmel
status-open-seat = Warten auf Mitspieler
status-thinking = { $name } überlegt…
status-to-move = { $name } am Zug

## Notices

notice-passed = { $name }: kein Zug möglich, gepasst.
notice-drawing = Animation wird erstellt…
notice-rated = Die Partie wird gewertet, außer mit Trainer, Rücknahme oder Remisabsprache.
notice-straggler = Deine Murmel auf { $hole } verliert den Anschluss.
notice-draw-offered = { $name }: Remis angeboten.
notice-takeback-asked = { $name }: um Rücknahme gebeten.
notice-rematch-waiting = Eine Revanche wartet.
notice-seeking-hint = Suche den besten Zug…
notice-hint = Versuch { $best }. { $reason }
notice-turning-point = { $played }: { $reason }
notice-answer = Versuch { $path }.
notice-not-saved = Nicht gespeichert, aber du kannst weiterspielen. { $reason }
notice-not-kept = Die Partie liegt auf dem Server, aber nicht in deiner Sammlung. { $reason }
notice-undid-move = { $name }: letzter Zug zurückgenommen.
notice-undid-leaving = Wieder im Spiel: { $name }.
notice-slept = Starhop war im Ruhezustand, daher stand die Uhr still.
notice-copy-begun = Das ist jetzt eine Kopie. Das Original bleibt unverändert.
notice-changed-elsewhere = Die Partie wurde in einem anderen Fenster geändert oder gelöscht und geht als Kopie weiter.
news-server-halted = Der Server kann gerade keine Züge speichern. Bis dahin stehen die Uhren still.
news-my-seat-replaced = Der Computer vertritt dich. Du kannst wieder übernehmen.
news-my-seat-reserved = In dieser Partie ist ein Platz für dich reserviert.
news-my-team = Du bist in { $team }.
news-my-team-with = Du bist mit { $names } in { $team }.
news-seats-still-open = Nach dem ersten Zug stehen die Plätze fest, sobald der Tisch voll ist.
news-awaiting-answer = Warten auf Antwort von { $names }.
news-game-stays-whole = Die gespeicherte Partie bleibt erhalten. Ein Zug ab hier beginnt eine Kopie.

## Questions, answered by yes or no

question-resign = Partie aufgeben?
question-resign-team = Für dein ganzes Team aufgeben?
question-resign-for = { $name }: aufgeben?
question-takeback-for = { $name }: letzten Zug zurücknehmen?
question-offer-draw = Remis anbieten?
question-all-draw = Sind alle mit Remis einverstanden?
question-end-as-draw = Partie mit Remis beenden?
question-seat-computer = Platz { $seat } dem Computer geben?
question-replace-player = Den Computer für { $name } spielen lassen?
question-join = Bedenkzeit: { $clock }. Die Uhr kann sofort loslaufen. Mitspielen?
question-leave-seat = Deinen Platz für jemand anderen freigeben?
question-cancel-game = Diese Partie für alle abbrechen?
question-clock-runs-on = Deine Uhr läuft in dieser Partie weiter. Trotzdem ab hier spielen?
question-leave-animation = Die Animation wird noch erstellt. Trotzdem verlassen?
question-leave-unsaved = Die Partie ließ sich nicht speichern. Trotzdem verlassen?
question-leave-unsent = Deine letzte Aktion hat den Server nicht erreicht. Trotzdem verlassen?
question-accept-draw = { $name } bietet Remis an. Annehmen?
question-allow-takeback = { $name } möchte einen Zug zurücknehmen. Erlauben?

## A player's card

card-empty-seat = Platz frei
card-taken = Beute { $count }
card-moves = { count-moves }
card-solitaire = { count-moves }, Rekord { $record }
card-out-with-place = { $why }, { $place }
card-resigned = Aufgabe
card-timed-out = Zeit um
card-out = raus
card-home-with-place = im Ziel, { $place }
card-home = im Ziel
card-to-go = noch { $distance }
clock-face-days = { $days }T { $hours }h
clock-face-hours = { $hours }:{ $minutes }:{ $seconds }
clock-face-minutes = { $minutes }:{ $seconds }

## The new-game form

setup-preset = Spiel
setup-table = Tisch
setup-head-start = Vorgabe
setup-no-head-start = keine
setup-seat-in-team = { $team }: { $colour }
setup-clock = Uhr
setup-no-clock = ohne Uhr
setup-visibility = Offen für
setup-private = alle mit dem Link
setup-public = alle in der Lobby
setup-sitter-me = ich
setup-sitter-person = Mensch
setup-sitter-friend = ein Freund
setup-sitter-computer = Computer, { $level }
setup-sitter-named-level = Computer, Stufe { $number }: { $name }
setup-matched = angepasst
setup-rated = Gewertet, außer mit Trainer, Rücknahme oder Remisabsprache.
setup-rated-and-matched = Die Stufe passt sich an. { setup-rated }
setup-summary = { $rules } · { $players }
setup-summary-human = Mensch
setup-summary-open = frei
setup-unknown-sitter = ein Spieler ist human oder eine Stufe, und { $reason }
setup-unknown-occupant = ein Spieler ist human, match oder eine Stufe, und { $reason }

## The lobby

lobby-finished = Beendet
lobby-your-turn = Dein Zug
lobby-free-seats = { $count ->
    [one] { $count } Platz frei
   *[other] { $count } Plätze frei
}
lobby-nobody = …
lobby-identity-not-saved = Beim Beenden kann dein Platz verloren gehen. { $reason }
link-unreadable = das ist weder eine Serveradresse noch ein Partielink wie http://192.168.1.5:8080/g/…

## The line to a server

connection-unreachable = Server nicht erreichbar: { $reason }
connection-strange-answer = seine Antwort ({ $status }) ist nicht die eines Starhop-Servers
connection-silent = er antwortet nicht
connection-moved = er leitet zu { $address } weiter, wohin deine Identität nicht ungefragt gesendet wird. Öffne diese Adresse, wenn sie stimmt
connection-strange-redirect = er leitet zu { $address } weiter, und das ist keine Adresse eines Starhop-Servers
connection-redirect-loop = er leitet im Kreis weiter
connection-unplayable-game = diese Partie ist hier nicht spielbar und braucht vielleicht ein neueres Starhop: { $reason }
connection-lost = Verbinde neu… ({ $reason })

## Around a game

client-versus = { $first } – { $next }
client-rules-and-clock = { $rules }, { $clock }
client-rated = gewertet
client-not-rated = ungewertet
review-habit-yours = Dein häufigster Fehler: { $habit }.
review-habit-of = { $name }, häufigster Fehler: { $habit }.
review-lesson = Lektion: { $title }
review-accuracy = Präzision
review-percent = { $percent }%
client-move-name = { $number }. { $name }
client-move-number = Zug { $number }
row-pass = passt
row-draw = remis
row-called-off = Abbruch
row-limit = Zuglimit
client-clock-terms = Uhr: { $clock }. Sie läuft, sobald alle Plätze besetzt sind und der erste Zug gemacht ist.
client-settings-not-read = Es gelten die Standardeinstellungen. { $reason }
client-settings-not-saved = Einstellungen werden nicht gespeichert. { $reason }
seat-change-own = Auf { $seat } wechseln
seat-change-other = { $name } auf { $seat } setzen
seat-change-swap = { $seat } (Tausch mit { $name })

## A player's record

stats-title = Deine Bilanz
stats-title-of = Bilanz von { $name }
stats-rating = Wertung
stats-rating-value = { $rating } ± { $spread }
stats-none-yet = Noch keine
stats-no-rated-games = keine gewertete Partie
stats-rated-games = { $count ->
        [one] 1 gewertete Partie
       *[other] { $count } gewertete Partien
    }
stats-provisional = { stats-rated-games }, vorläufig
stats-games = Partien
stats-tally = { $won } gew., { $drawn } remis, { $lost } verloren
stats-highest-level = Höchste Stufe besiegt
stats-without-help = nur Siege ohne Hilfe
stats-matched-level = Nächster Gegner
stats-matched-in-capture = im Schlagspiel Stufe { $level }
stats-history = Wertungsverlauf
stats-history-summary = Von { $first } am { $since } auf { $last } am { $until }
stats-by-level = Nach Stufe
stats-level-rating = Wertung { $rating }
stats-people = Gegen Menschen
stats-by-kind = Nach Spielart
stats-won = Siege
stats-drawn = Remis
stats-lost = Verl.
stats-fastest-wins = Schnellste Siege
stats-fast-win-title = { count-moves } · { $rules }
stats-fast-win = gegen { $against }, { $date }
stats-empty = Spiel eine Partie zu Ende, dann stehen hier deine Ergebnisse. Partien gegen den Computer bringen dir eine Wertung.

## The study board

study-title = Analysebrett
study-to-move = Am Zug: { $name }
study-to-take = { study-to-move } · Beute: { $taken }
study-filed = Deine Notizen liegen als Studie bei den gespeicherten Partien.
study-copy-begun = Die Partie bleibt, wie sie gespielt wurde. Du bist jetzt in einer Kopie.
study-reviewing = Der Trainer geht die Partie durch…
study-better-moves-added = { $count ->
        [0] Der Trainer hat keinen besseren Zug zu ergänzen.
        [one] Der bessere Zug des Trainers steht als Variante in der Liste.
       *[other] Die { $count } besseren Züge des Trainers stehen als Varianten in der Liste.
    }
study-engine = Engine
study-engine-off = Aus
study-lines = { $count ->
        [one] 1 Variante
       *[other] { $count } Varianten
    }
study-depth = Tiefe { $depth }
study-comment = Kommentar
study-mark = Zug mit { $mark } markieren
study-details = Details
study-details-title = Titel
study-details-date = Datum
study-details-name = Name für Platz { $seat }
study-edit-position = Stellung ändern
study-listed = Studie
study-no-such-place = diese Stellung gibt es in der Studie nicht
study-is-main-line = das ist schon die Hauptvariante
study-needs-move = geh zuerst zu einem Zug
study-comment-too-long = ein Kommentar darf höchstens { $most } Zeichen haben
study-better-move = Statt { $played }. { $reason }
study-wins = siegt
study-loses = verl.

## Setting up a position

editor-title = Stellung aufbauen
editor-marble = Murmel
editor-eraser = Radierer
editor-to-move = Am Zug
editor-taken = Beute
editor-seat-count = { $name }: { $count }
editor-one-more = Diesem Platz eine weitere der geschlagenen Murmeln geben
editor-clear = Leeren
editor-reset = Grundstellung
editor-position-text = Stellung als Text
editor-study = Analysieren
editor-play = Spielen
editor-play-online = Online spielen
editor-ready = Die Stellung ist fertig.
editor-no-such-seat = diesen Platz gibt es bei diesen Regeln nicht
editor-army-size = { $colour } braucht { $pieces } Murmeln und hat { $found }
editor-game-over = die Partie wäre schon zu Ende

## Practice

practice-rating = Rätselwertung { $rating } ± { $spread }
practice-due-title = Rätsel wiederholen
practice-due = { $count ->
        [one] 1 ist heute wieder dran
       *[other] { $count } sind heute wieder dran
    }
practice-no-rating = Mit dem ersten Rätsel gibt es eine Wertung

## In more than one app

app-name = Starhop
app-game-name = Sternhalma
app-continue = Fortsetzen
app-play-now = Losspielen
app-new-game = Neue Partie
app-new-online-game = Neue Online-Partie
app-online = Online spielen
app-saved-games = Deine Partien
app-learn = Lektionen und Rätsel
app-guide = Anleitung
app-settings = Optionen
app-quit = Beenden
app-cancel = Abbrechen
app-house-rules = Hausregeln
app-start-game = Partie starten
app-player-name = Name
app-your-name = Dein Name
app-guest-name = Gast
app-server-key = Serverschlüssel
app-server-address = Einladung oder Serveradresse
app-asking-server = Anfrage an den Server…
app-spectators = { $count } Zuschauer
app-chat-line = { $name }: { $text }
app-partner-chat-line = { $name }, ans Team: { $text }
app-partner-chat-prompt-alone = Nur ans Team
app-partner-chat-prompt = Nur an { $names }
app-chat-prompt = Schreib etwas
app-change-seats = Platzwechsel
app-saved-as = Gespeichert als { $path }.
app-not-saved = Nicht gespeichert. { $reason }
app-search = Suchen
app-no-game-matches = Keine Partie passt.
app-game-title = Titel
app-lesson = Lektion { $number }
app-animation = Animation
app-language = Sprache
app-same-as-device = Wie dieses Gerät
app-theme = Design
app-theme-light = Hell
app-theme-dark = Dunkel
app-moves = Züge
app-previous-move = Voriger Zug
app-next-move = Nächster Zug
app-review-heading = Rückblick
app-hole-empty = leer
app-hole-marble = Murmel in { $colour }
app-hole-goal = Ziel

## The terminal app: every screen

terminal-too-small = Starhop braucht ein Fenster von mindestens { $width } mal { $height }, dieses hat { $columns } mal { $rows }.
terminal-dumb = das Spiel braucht ein Terminal, das den Cursor bewegen kann, und laut TERM=dumb kann dieses das nicht; starhop --help nennt die Befehle, die überall gehen
terminal-prompt = { $label }:
terminal-ending = { $ending ->
    [goal] Ziel
    [no-hops] kein Sprung
    [repetition] Wiederh.
    [limit] Zuglimit
    [resign] Aufgabe
    [timeout] Zeit um
    [agreed] Einigung
   *[other] { $ending }
}
terminal-unfinished = unvollendet

## The terminal app: the names of keys

terminal-key-arrows = Pfeile
terminal-key-backspace = Rücktaste
terminal-key-backspace-short = Rück
terminal-key-control-c = Strg-C
terminal-key-control-g = Strg-G
terminal-key-control-l = Strg-L
terminal-key-control-u = Strg-U
terminal-key-control-z = Strg-Z
terminal-key-enter = Enter
terminal-key-escape = Esc
terminal-key-ends = < > Pos1 Ende
terminal-key-space = Leer
terminal-key-tab = Tab

## The terminal app: what a key does

terminal-does-all-keys = Tasten
terminal-does-back = zurück
terminal-does-back-hop = zurück
terminal-does-begin = los
terminal-does-cancel = Abbruch
terminal-does-change = ändern
terminal-does-chat = Chat
terminal-does-partner-chat = Teamchat
terminal-does-change-seats = Platzwechsel
terminal-does-choose = wählen
terminal-does-choose-topic = Thema wählen
terminal-does-clear = leeren
terminal-does-cursor = Cursor
terminal-does-delete = löschen
terminal-does-delete-it = löschen
terminal-does-done = fertig
terminal-does-history = Verlauf
terminal-does-hop-on = Sprung
terminal-does-house-rules = Hausregeln
terminal-does-join = spielen
terminal-does-keep-it = behalten
terminal-does-menu = Menü
terminal-does-move = ziehen/anhalten
terminal-does-name = Name
terminal-does-new-game = neu
terminal-does-next = weiter
terminal-does-next-turning-point = zum Wendepunkt
terminal-does-no = nein
terminal-does-open = öffnen
terminal-does-open-file = Datei laden
terminal-does-open-link = Link öffnen
terminal-does-pick = Wahl
terminal-does-play-as = als { $name } spielen
terminal-does-players = Spieler
terminal-does-private-link = privater Link
terminal-does-quit = Ende
terminal-does-read-more = mehr
terminal-does-rename = Titel
terminal-does-save-as = sichern
terminal-does-scroll = rollen
terminal-does-search = suchen
terminal-does-filter = Filter
terminal-does-lesson = Lektion
terminal-does-other-person = andere Person
terminal-does-see-board = zum Brett
terminal-does-server-key = Schlüssel
terminal-does-start = Start
terminal-does-type = tippen
terminal-does-find-game = Gegnersuche
terminal-does-tournaments = Turniere
terminal-does-standings = Tabelle
terminal-does-account = Konto
terminal-does-next-page = blättern
terminal-reminder = { $words } · Strg-G
terminal-does-watch = zusehen
terminal-does-yes = ja

## The terminal app: the home screen

terminal-home-about-continue = { $title }, { count-moves }
terminal-home-about-new-game = Wähl Regeln, Spieler und Uhr.
terminal-home-about-saved = Jede Partie wird laufend gespeichert.
terminal-home-about-online = Lade Freunde per Link auf einen Server ein.
terminal-home-about-learn = Je eine Minute, und täglich ein Rätsel.
terminal-home-about-record = Deine Wertung, Ergebnisse und besten Siege.
terminal-home-about-guide = Die Regeln in ein paar Bildern.
terminal-home-about-settings = Animation, Nachzügler-Warnung und dein Name.

## The terminal app: a new game

## The terminal app: a game

terminal-game-move = Zug
terminal-game-how-to-type = Zum Eintippen erst / drücken.
terminal-game-long-move = { $from }…{ $to } ({ $hops } Spr.)
terminal-game-save-as = Sichern als (.hop, .png, .gif, .svg)
terminal-game-file-name = partie.hop
terminal-game-replace-file = { $path } gibt es schon. Ersetzen?
terminal-game-invite = Zum Einladen: { $link }
terminal-game-away = (weg)
terminal-game-say = Chat
terminal-game-unsent-chat = Nicht gesendet; mit { $key } bearbeiten: { $text }
terminal-game-clock-runs-on = Deine Online-Partie läuft weiter, die Uhr auch. Mit fg kommst du zurück.

## The terminal app: the study board and the editor

terminal-home-about-study = Züge mit der Engine testen, Stellungen aufbauen.
terminal-study-title = { study-title }: { $rules }
terminal-study-engine = { study-engine }: { $state }
terminal-study-arrow-from = Pfeil ab { $hole }: Drück a an seinem Ende, oder gleich hier für einen Ring.
terminal-editor-title = { editor-title }: { $rules }
terminal-editor-copy = Zum Kopieren mit Umschalt über den Text ziehen.
terminal-does-play-line = Enginezug
terminal-does-alternative = Variante
terminal-does-comment = Notiz
terminal-does-mark = Zeichen
terminal-does-lines = Linien
terminal-does-arrow = Pfeil
terminal-does-place = setzen/nehmen
terminal-does-rules = Regeln
terminal-does-copy = Kopie
terminal-does-paste = einfügen
terminal-does-bin = Beute +1
terminal-does-retry = { $count } wiederholen
terminal-guide-alternatives = andere hier probierte Züge
terminal-guide-play-line = einen Zug der Engine spielen
terminal-guide-lines = mehr/weniger Enginezeilen
terminal-guide-annotate = Zeichen, Kommentar
terminal-guide-arrow = Pfeil oder Ring ab Cursor
terminal-guide-details = Titel, Datum und Namen
terminal-guide-position = Stellung ändern, ausspielen

## The terminal app: a review

terminal-review-working = Rückblick…
terminal-review-leads = { $unit ->
    [pieces] Vorsprung (Murmeln)
   *[moves] Vorsprung (Züge)
}
terminal-review-turning-points = Wendepunkte
terminal-review-no-turning-points = Kein grober Fehler.

## The terminal app: saved games

terminal-saved = Deine Partien ({ $count })
terminal-saved-none = Noch keine Partien.
terminal-saved-about = { $rules }, { count-moves }, { $ending }
terminal-saved-deleted = gelöscht
terminal-saved-confirm-delete = „{ $title }“ endgültig löschen?
terminal-saved-open-file = Datei laden

## The terminal app: the lobby

terminal-online-no-games = Noch keine Partien. Starte eine mit n.
terminal-online-no-server = Eigener Server? Starte starhop-server.
terminal-online-private-link = Wer das öffnet, spielt als du. Halte es geheim:

## The terminal app: lessons and puzzles

terminal-learn-puzzle = Rätsel { $number }
terminal-learn-today = Heute
terminal-learn-progress = { $solved } von { $total } gelöst
terminal-learn-progress-and-solitaire = { $solved } von { $total } gelöst · bestes Solo { $best } Züge, Rekord { $record }

## The terminal app: how to play

terminal-guide-keys = Tasten, Zeichen
terminal-guide-about-keys = Enter zeigt alle Tasten und was die Zeichen auf dem Brett bedeuten. In der Partie zeigt ? dieselbe Liste.
terminal-guide-move-cursor = Cursor bewegen
terminal-guide-next-stop = nächste Murmel, Zielloch
terminal-guide-pick = wählen, dann ziehen
terminal-guide-hop = einzeln springen
terminal-guide-back-hop = Sprung zurück
terminal-guide-put-down = Murmel ablegen
terminal-guide-type = Zug tippen: j4-k5
terminal-guide-history = Partie durchblättern
terminal-guide-ends = zum Anfang oder Ende
terminal-guide-redraw = Bild neu aufbauen
terminal-guide-suspend = anhalten; zurück: fg
terminal-guide-next-game = wartende Partie
terminal-guide-read = Meldungen und Chat
terminal-guide-either = { $first }, { $second }
terminal-guide-face = Platz nach unten drehen
terminal-guide-save = Partie oder Bild sichern
terminal-guide-chat = Chat, online
terminal-guide-partner-chat = Chat mit dem Team
terminal-guide-change-seats = Platzwechsel vor Beginn
terminal-guide-leave = speichern und verlassen
terminal-mark-destination = Halt oder nur Durchgang
terminal-mark-trail = letzter Zug und sein Ende
terminal-mark-advice = Zug des Trainers
terminal-mark-ladder = vom Trainer genannte Kette
terminal-mark-hopped-over = unterwegs übersprungen
terminal-mark-straggler = Nachzügler

## The terminal app: settings

terminal-settings-straggler-warning = Nachzügler-Warnung
terminal-settings-follow-turn = Brett zur Person am Zug drehen
terminal-settings-bell = Ton in Online-Partien
terminal-settings-on = An
terminal-settings-off = Aus

## The command line: errors

command-no-terminal = das Spiel braucht ein Terminal
command-output-not-terminal = das Spiel braucht ein Terminal; starhop --help nennt die Befehle, die ohne auskommen
command-standard-input = Standardeingabe
command-players-against-rules = --players nennt { $listed }, die Regeln sind aber für { $players }
command-players-against-game = --players nennt { $listed }, die Partie hat aber { $players }
command-clock-for-record = --clock gilt für neue Partien; eine Partiedatei behält ihre Uhr
command-best-game-over = die Partie ist zu Ende, es gibt keinen Zug mehr
command-solve-game-over = die Partie ist zu Ende, es gibt nichts zu lösen

## The command line: output

command-show-seat = { $seat } { $name }: { $standing }
command-show-placed-seat = { $seat } { $name }: { $standing }, Rang { $place }
command-show-left = ausgeschieden
command-solve-proved = Ins Ziel in { $count }: nachweislich der kürzeste Weg.
command-solve-unproved = Ins Ziel in { $count }: der beste gefundene Weg, vielleicht nicht der kürzeste.
command-called-off = abgebrochen
command-games-none = Es gibt keine gespeicherten Partien.
command-games-none-match = Keine gespeicherte Partie passt.
command-stats-others = Hier gibt es mehrere Bilanzen: { $people }. Wähl eine mit --player.
command-stats-no-such-player = niemand namens „{ $name }“ hat hier eine Partie beendet; vorhandene Bilanzen: { $people }
command-which-game = { $count ->
        [one] die Datei enthält nur eine Partie, --game kann also nur 1 sein
       *[other] die Datei enthält { $count } Partien; wähl eine mit --game, von 1 bis { $count }
    }
command-analyse-heading = Am Zug: { $name }. Vorsprung in { $unit ->
        [pieces] Murmeln
       *[moves] Zügen
    }, bei Tiefe { $depth }:
command-review-accuracy = Genauigkeit:
command-review-habit = Häufigster Fehler: { $habit }. Lektion: { $lesson }.
command-import-known = Diese Partie ist schon unter der ID { $id } gespeichert und wurde nicht erneut hinzugefügt.
command-import-odd-date = „{ $date }“ ist kein Datum der Form 2026-12-25, daher steht die Partie unter dem heutigen Tag.
command-match-overview = { $rules }: { $endings }; Median { $median } Züge, längste { $longest }
command-match-ending = { $count }× { $ending }
command-match-tally = { $wins }× Rang 1 ({ $share } %), Punkte { $score } %
command-review-finished = { $title }: { $outcome }
command-review-unfinished = { $title }: nicht beendet
command-review-leads = { $unit ->
    [pieces] Vorsprung oder Rückstand, in Murmeln:
   *[moves] Vorsprung oder Rückstand, in Zügen:
}
command-review-turning-points = Wendepunkte:
command-review-turning-point = { $unit ->
    [pieces] { $round }. { $name }: { $played } kostete etwa { $loss } Murmeln. Besser: { $better }
   *[moves] { $round }. { $name }: { $played } kostete etwa { $loss } Züge. Besser: { $better }
}
command-review-comment = { $unit ->
    [pieces] { $reason } Besser: { $better } (um etwa { $loss } Murmeln).
   *[moves] { $reason } Besser: { $better } (um etwa { $loss } Züge).
}

## The command line: starhop --help

help-starhop = Sternhalma. Ohne Befehl startet das Spiel in diesem Terminal
help-home-folder = STARHOP_HOME legt einen anderen Ordner für Partien und Einstellungen fest.
help-ascii = Nur mit einfachen ASCII-Zeichen zeichnen
help-json = JSON ausgeben
help-record = Eine .hop-Datei, oder - für die Standardeingabe
help-rules = Ein Regelwerk und beliebige Optionen, etwa classic,players=3,hops=long
help-position = Die Reihen von 17 bis 1, getrennt durch /, der Platz am Zug und im Schlagspiel die Beute
help-seed = Derselbe Seed ergibt dieselben Züge, außer bei begrenzter Zeit
help-movetime = Höchstens so viele Millisekunden pro Zug [Standard für master: 900]
help-nodes = Höchstens so viele Stellungen pro Zug durchsuchen; exakt wiederholbar
help-play = Eine Partie sofort starten oder fortsetzen
help-play-players = Wer wo sitzt: human, match oder eine Stufe, etwa human,7. Ein Eintrag pro Team spielt alle seine Farben
help-play-clock = Etwa 10m+5s oder 30s/move
help-join = Online mitspielen oder zusehen
help-join-link = Eine Einladung, eine Serveradresse oder dein privater Link
help-join-name = Der Name, unter dem du ab jetzt spielst
help-join-watch = Zusehen, ohne einen freien Platz zu nehmen
help-show = Brett und Züge ausgeben
help-moves = Die erlaubten Züge ausgeben, einen pro Zeile
help-perft = Die Zugfolgen einer bestimmten Länge zählen
help-best = Den Zug eines Computers ausgeben
help-best-level = 1 bis 20, oder easy, medium, hard, expert oder master
help-best-threads = Mit wie vielen Threads master rechnet
help-match = Computer gegeneinander spielen lassen, mit wechselnden Plätzen
help-match-players = Eine Stufe pro Platz oder Team, etwa hard,7
help-match-rules = Ein Regelwerk und beliebige Optionen
help-match-games = Wie viele Partien gespielt werden
help-match-jobs = Wie viele Partien gleichzeitig laufen
help-match-json = Jede Partie als JSON ausgeben
help-review = Die Wendepunkte einer Partie finden und Besseres vorschlagen
help-review-output = Zusätzlich eine Kopie der Partiedatei mit dem Rückblick als Kommentaren schreiben
help-solve = Den kürzesten Weg ins Ziel für den Platz am Zug ausgeben, wenn die anderen stillstehen
help-solve-movetime = Nach so vielen Millisekunden das bisher Beste ausgeben
help-review-variations = Die besseren Züge als Varianten in die Kopie schreiben
help-analyse = Die besten Züge auflisten, je mit Vorsprung und erwarteter Fortsetzung
help-analyse-lines = Wie viele Züge aufgelistet werden
help-study = Eine Partie oder Stellung auf dem Analysebrett öffnen
help-game-number = Welche Partie einer Datei mit mehreren, ab 1
help-render = Die Stellung als SVG oder PNG zeichnen, oder die ganze Partie als animiertes GIF
help-render-output = Die zu schreibende .svg-, .png- oder .gif-Datei, oder - für SVG auf der Standardausgabe
help-engine = Das Engine-Protokoll CCP über Standardein- und -ausgabe sprechen
help-games = Die gespeicherten Partien auflisten
help-games-search = Nur die mit diesem Text in Titel, Spielern, Regeln oder Datum
help-games-result = Nur gewonnene (won), remisierte (drawn), verlorene (lost) oder unvollendete (unfinished)
help-games-opponent = Nur die gegen computer, person, eine Stufe oder einen Namen
help-games-rules = Nur die mit diesem Regelwerk und diesen Optionen
help-stats = Deine Wertung und Ergebnisse ausgeben
help-stats-player = Wessen Bilanz, wenn hier mehrere spielen
help-import = Die Partien einer .hop-Datei zu den gespeicherten hinzufügen und ihre IDs ausgeben
help-export = Eine gespeicherte Partie in eine .hop-Datei schreiben, oder mit - auf die Standardausgabe
help-delete = Eine gespeicherte Partie löschen
help-usage = Aufruf
help-commands = Befehle
help-arguments = Argumente
help-options = Optionen
help-help = Die Hilfe ausgeben
help-version = Die Version ausgeben
help-with-default = { $help } [Standard: { $default }]
arguments-no-value = { $name } braucht einen Wert
arguments-unknown = „{ $name }“ ist hier unbekannt
arguments-missing = es fehlt { $name }
arguments-conflict = { $name } geht nicht zusammen mit { $other }
arguments-bad-value = { $name } kann nicht „{ $value }“ sein
arguments-bad-value-because = { arguments-bad-value }: { $reason }
arguments-unreadable = die Befehlszeile ist nicht lesbar
arguments-refusal = { $reason } --help zeigt, was möglich ist.
server-help-about = Betreibt Sternhalma online. Freunde kommen per Link dazu, im Browser, in der Desktop-App oder im Terminal
server-help-listen = Adresse und Port; 0.0.0.0:8080 öffnet den Server für das Heimnetz
server-help-data = Wo die Partien liegen [Standard: "server" im Datenordner von Starhop]
server-help-create-key = Ein Wort, das angeben muss, wer eine Partie oder ein Turnier anlegt oder Gegner sucht
server-help-trusted-proxy = Ein Reverse-Proxy, dessen X-Forwarded-For-Header gilt
server-help-thinkers = Wie viele Computerzüge, Tipps und Rückblicke zugleich berechnet werden [Standard: ein Kern weniger als vorhanden]
server-help-metrics = Prometheus-Metriken unter /metrics anbieten
server-help-no-rate-limits = Die Grenzen je Adresse und Spieler aufheben, für Lasttests
server-help-backup = Die Datenbank in eine neue Datei kopieren; geht auch bei laufendem Server
server-help-restore = Die Datenbank durch eine Sicherung ersetzen und die alte aufheben; vorher den Server beenden
server-help-admin = Den Spieler mit diesem Benutzernamen zum Administrator machen; geht auch bei laufendem Server
server-help-revoke = Wieder zum gewöhnlichen Spieler machen

## The desktop app

desktop-help-about = Sternhalma für den Desktop
desktop-help-game = Eine .hop-Datei zum Öffnen oder der Link einer Online-Partie
desktop-no-window =
    es lässt sich kein Fenster öffnen ({ $cause }).
    Ohne Display kannst du im Terminal spielen: Starte starhop.
desktop-dismiss = Schließen

## The desktop app: menu

desktop-back = Zurück
desktop-home = Start
desktop-menu = Spiel
desktop-key-control = Strg
desktop-menu-new-game = Neue Partie…
desktop-menu-open = Öffnen…
desktop-menu-save = Speichern unter…
desktop-menu-export = Bild exportieren…
desktop-menu-animate = Animation exportieren…
desktop-menu-copy = Als Text kopieren
desktop-menu-paste = Partie einfügen
desktop-menu-settings = Optionen…
desktop-copied-game = Die Partie wurde als Text kopiert.
desktop-pasted-nothing = Der eingefügte Text ist leer, enthält also keine Partie.
desktop-pasted-no-game = Der eingefügte Text ist keine Partie: { $reason }

## The desktop app: files

desktop-file-open-heading = Partie öffnen
desktop-file-save-heading = Partie speichern
desktop-file-export-heading = Bild exportieren
desktop-file-animate-heading = Partie als Animation exportieren
desktop-file-open = Öffnen
desktop-file-save = Speichern
desktop-file-export = Exportieren
desktop-file-replace = Ersetzen
desktop-file-browse = Wählen…
desktop-file-path = Dateipfad
desktop-file-stem = partie
desktop-file-kind-game = Starhop-Partie
desktop-file-kind-picture = Bild
desktop-file-exists = Diese Datei gibt es schon.
desktop-file-none-chosen = Keine Datei gewählt. Du kannst auch den Pfad eintippen.

## The desktop app: settings

desktop-settings-theme-system = System
desktop-settings-sound = Zuggeräusche
desktop-settings-coordinates = Lochnamen zeigen
desktop-settings-stragglers = Vor Nachzüglern warnen
desktop-settings-follow-turn = Brett zur Person drehen, die hier am Zug ist
desktop-settings-done = Fertig

## The desktop app: home

desktop-tagline = Mit Murmeln quer über den Stern. Alles wird gespeichert.
desktop-moves-played = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}
desktop-continue-about = { $title } · { desktop-moves-played }
desktop-new-game-about = Regeln, Spieler und Uhr
desktop-online-about = Freunde per Link einladen
desktop-library-about = Fortsetzen oder ansehen
desktop-record-about = Wertung und Ergebnisse
desktop-study-about = Varianten und Engine
desktop-guide-about = Die Regeln in Bildern
desktop-learn-about = Je eine Minute
desktop-daily = Tagesrätsel
desktop-daily-about = Jeden Tag ein neues

## The desktop app: learning

desktop-solved = { $count } gelöst.
desktop-solved-with-solitaire = { $count } gelöst. Dein bestes Solo: { $best } Züge; der Rekord liegt bei { $record }.
desktop-lesson-done = Lektion { $number } · fertig
desktop-puzzle-grade = Rätsel, Stufe { $grade }
desktop-puzzle = Rätsel { $number }: { $title }
desktop-puzzle-solved = Rätsel { $number }: { $title }, gelöst
desktop-all-exercises = Alle Lektionen und Rätsel
desktop-guide-try = Üben: { $title }
desktop-guide-moving = Ziehen
desktop-guide-pointer = Klick auf eine Murmel und dann auf ein markiertes Loch, oder zieh sie dorthin. Für einen eigenen Weg klickst du Sprung für Sprung und zum Anhalten noch einmal auf die Murmel.
desktop-guide-keyboard = Mit der Tastatur: Die Pfeile bewegen den Cursor, N führt zur nächsten Murmel oder zum nächsten Zielloch. Enter wählt und zieht, die Leertaste springt einzeln, die Rücktaste nimmt einen Sprung zurück und Esc legt die Murmel ab. H gibt einen Tipp, T dreht das Brett, Bild auf und Bild ab blättern durch die Partie.

## The desktop app: saved games

desktop-library-empty = Deine Partien werden laufend hier gespeichert.
desktop-library-open = { $title } öffnen
desktop-library-finished = { $date } · { desktop-moves-played } · beendet
desktop-library-decided = { $date } · { desktop-moves-played } · { $winners }
desktop-library-study = Studie, { $date } · { desktop-moves-played }
desktop-library-called-off = { $date } · abgebrochen
desktop-library-unfinished = { $date } · { desktop-moves-played } · läuft noch
desktop-library-rename = Umbenennen
desktop-library-rename-confirm = Übernehmen
desktop-library-delete = Löschen
desktop-library-delete-question = „{ $title }“ endgültig löschen?
desktop-library-delete-confirm = Ja, löschen

## The desktop app: a new game

desktop-server-key = Serverschlüssel, falls nötig
desktop-field = { $title }: { $value }

## The desktop app: online

desktop-online-help = Füg eine Einladung ein oder gib eine Serveradresse an. Oder wähl oben „{ hosting-start }“.
desktop-online-connect = Verbinden
desktop-online-copy-private-link = Privaten Link kopieren
desktop-online-copied-private-link = Kopiert. Wer ihn öffnet, spielt als du.
desktop-online-my-games = Meine Partien
desktop-online-public-games = Öffentliche Partien
desktop-online-no-games = Noch keine.
desktop-online-game-about = { $state } · { $rules }
desktop-online-join = Mitspielen
desktop-online-open = Öffnen
desktop-online-watch = Zusehen
desktop-copy-invitation = Einladung kopieren
desktop-copy-link = Link kopieren
desktop-chat-new = Neues im Chat

## The desktop app: a game

desktop-card = { $name }: { $standing }
desktop-card-with-clock = { $name }: { $standing } { $clock }
desktop-card-away = { $name } (weg)
desktop-type-move = Zug eingeben
desktop-engine-line = Variante { $number }, { $lead }: { $moves }
desktop-study-help = Zieh für jeden Platz. Geh zurück und spiel einen anderen Zug, um eine Variante zu beginnen. Die rechte Maustaste zeichnet Pfeile und Ringe.
desktop-move = { $name }: { $move }
desktop-moves-first = Anfang der Partie
desktop-moves-last = Letzter Zug
desktop-yes = Ja
desktop-no = Nein
desktop-ending-again = Noch mal
desktop-ending-review = Zum Rückblick
desktop-ending-board = Zum Brett
desktop-review-working = Partie wird durchgesehen…
desktop-review-flawless = Kein grober Fehler. Gut gespielt.
desktop-review-point = { $round }. { $move }
desktop-review-lost-moves = { $name }: −{ $amount } Züge
desktop-review-lost-pieces = { $name }: −{ $amount } Murmeln
desktop-review-lead-moves = { $name }: { $amount } Züge
desktop-review-lead-pieces = { $name }: { $amount } Murmeln
desktop-review-graph = Diagramm, wer vorn lag. { $lead }

## The desktop app: the board, for a screen reader

desktop-board = Brett. Benutze die Pfeiltasten
desktop-board-at = Brett, auf { $hole }
desktop-hole = { $hole }: { $facts }
desktop-hole-marble = Murmel
desktop-hole-team-marble = Murmel in { $colour } von { $team }
desktop-hole-picked = gewählt
desktop-hole-destination = erreichbar
desktop-hole-to-be-taken = wird geschlagen
desktop-hole-left-behind = Nachzügler

## The server's refusals

api-needs-token = dafür ist das Token eines Spielers auf diesem Server nötig
api-needs-key = für eine neue Partie verlangt dieser Server seinen Schlüssel
api-no-such-route = nicht gefunden
api-wrong-method = Methode nicht erlaubt
api-no-such-file = diese Datei gibt es nicht
api-no-such-game = diese Partie gibt es nicht
api-no-such-seat = diesen Platz gibt es nicht
api-no-such-position = diese Stellung gibt es in der Partie nicht
api-no-such-study = diese Studie gibt es nicht
api-not-your-study = diese Studie gehört jemand anderem; leg eine Kopie an
api-study-stale = die Studie wurde woanders geändert, du siehst jetzt den aktuellen Stand
api-study-too-large = eine Studie darf höchstens { $kibibytes } KiB groß sein
api-too-many-studies = du hast { $most } Studien, mehr geht nicht; lösch erst eine
api-study-in-play = die Engine hilft nicht, solange Menschen diese Partie spielen
api-which-game = die Datei enthält { $count } Partien; gib eine Nummer an, ab 1
api-bad-lines = möglich sind 1 bis { $most } Varianten
api-not-reviewed = starte erst den Rückblick auf die Partie
api-no-such-exercise = diese Lektion oder dieses Rätsel gibt es nicht

api-body-too-large = ein Anfrageinhalt darf höchstens { $bytes } Bytes haben
api-body-incomplete = der Anfrageinhalt kam nicht vollständig an
api-unreadable-json = unlesbares JSON: { $cause }
api-unknown-command = diesen Befehl kennt der Server nicht
api-unknown-message = diese Nachricht kennt der Server nicht
api-needs-game-id = auf diesem Socket braucht die Nachricht eine game_id
api-not-followed = dieser Socket verfolgt die Partie nicht
api-unknown-offer = ein Angebot ist draw oder takeback
api-bad-idempotency-key = ein Idempotency-Key hat höchstens { $most } Zeichen, alle in einfachem ASCII
api-name-length = ein Name hat 1 bis { $most } Zeichen
api-chat-length = eine Chatnachricht hat 1 bis { $most } Zeichen
api-seat-count = diese Regeln sind für { $players } Spieler, seats nennt aber { $seats }
api-seat-or-team-count = diese Regeln sind für { $players } Spieler, oder für { $teams } mit je mehreren Farben, seats nennt aber { $seats }
api-not-at-table = dieser Spieler hat keinen Platz in der Partie
api-partners-changed = dein Team hat sich gerade geändert, daher wurde die Nachricht nicht gesendet
api-update-needed = diese Partie nutzt Regeln, die dein Starhop nicht kennt. Bitte aktualisiere es oder öffne den Link im Browser
api-update-to-play = Nur mit neuerem Starhop: { $rules }
api-unknown-seat = ein Platz ist me, open oder eine Computerstufe, und { $cause }
api-path-too-long = der Weg hat mehr Löcher als das Brett
api-unreadable-date = ein Datum schreibt man wie 2026-12-25

api-not-your-seat = das ist nicht dein Platz
api-stale-revision = die Partie ist inzwischen bei Revision { $revision }
api-review-not-over = einen Rückblick gibt es erst nach der Partie
api-summary-not-over = die Partie ist nicht zu Ende
api-not-against-computers = eine Folgepartie gibt es nur allein gegen Computer; bitte um eine Revanche

api-too-many-requests = zu viele Anfragen von dieser Adresse; warte kurz
api-too-many-players = zu viele neue Spieler von dieser Adresse; warte kurz
api-link-too-long = ein Link darf höchstens { $bytes } Bytes haben
api-too-many-creations = zu viele neue Partien von dieser Adresse; warte kurz
api-too-many-chat-lines = zu viele Chatnachrichten von dieser Adresse; warte kurz
api-too-many-hints = zu viele Tipps und Rückblicke von dieser Adresse; warte kurz
api-too-many-connections = zu viele offene Verbindungen
api-too-many-followed = ein Socket darf höchstens { $most } Partien verfolgen
api-too-many-games = du hast { $count } laufende Partien; beende erst einige oder gib sie auf
api-server-full = mehr laufende Partien kann der Server nicht aufnehmen

api-stopping = der Server wird gerade beendet; versuch es gleich noch mal
api-storage-failed = der Server kann seinen Speicher nicht nutzen, daher wurde nichts geändert: { $cause }
api-storage-damaged = der Server kann seinen Speicher nicht nutzen, daher wurde nichts geändert: Seine Datenbank ist beschädigt

## The server's refusals about accounts and other people

api-no-such-player = diesen Spieler gibt es nicht
api-no-such-username = diesen Benutzernamen hat hier niemand
api-no-such-kind = diese Spielart gibt es nicht
api-banned = du bist auf diesem Server gesperrt
api-muted = ein Admin hat dich im Chat stummgeschaltet
api-blocked = einer der Spieler nimmt keine Partien mit dir an
api-username-length = ein Benutzername hat { $least } bis { $most } Zeichen
api-username-letters = ein Benutzername darf Buchstaben, Ziffern, Leerzeichen, Punkte, Binde- und Unterstriche enthalten
api-username-reserved = dieses Wort geht nicht als Benutzername
api-name-taken = dieser Benutzername ist vergeben oder einem vergebenen zu ähnlich
api-password-length = ein Passwort hat { $least } bis { $most } Zeichen
api-has-account = du hast schon ein Konto
api-no-account = du hast kein Konto
api-registration-closed = dieser Server nimmt keine neuen Konten an
api-wrong-sign-in = Benutzername oder Passwort ist falsch
api-wrong-password = das Passwort ist falsch
api-wrong-recovery = Benutzername oder Code ist falsch, oder der Code wurde schon benutzt
api-too-many-guesses = zu viele falsche Passwörter; versuch es später wieder oder nutze einen Notfallcode
api-too-many-sign-ins = gerade melden sich viele an; versuch es gleich noch mal
api-rated-needs-account = für eine gewertete Partie ist ein Konto nötig
api-rated-needs-clock = eine gewertete Partie braucht eine Uhr
api-rated-set-up = eine gewertete Partie beginnt in der Grundstellung
api-rated-seats = in einer gewerteten Partie muss auf jedem Platz ein anderer Mensch sitzen
rated-unfair-table = eine gewertete Partie hat zwei bis sechs Spieler, im Wettlauf aber nicht fünf
rated-blockable = ein gewerteter Wettlauf braucht die Turnierregeln oder die Hausregel, dass Blockierer im Ziel mitzählen
rated-short-limit = das Zuglimit einer gewerteten Partie darf nicht unter { $least } Zügen liegen
api-not-yourself = das bist du selbst
api-too-many-relations = du kannst höchstens { $most } Spielern folgen oder sie blockieren
api-pool-size = die Gegnersuche gibt es für 2, 3, 4 oder 6 Spieler
api-rematch-player-gone = Jemand aus dieser Partie hat den Server verlassen, daher gibt es keine Revanche
api-not-seeking = du wartest auf keine Partie
api-push-unknown-service = dieser Server sendet Push-Nachrichten nur über die Dienste von Chrome, Firefox, Safari und Edge
api-push-bad-keys = die Schlüssel des Abonnements sind nicht lesbar
api-not-admin = das darf nur ein Admin
api-is-admin = dieser Spieler ist Admin, und das lässt sich nur über die Befehlszeile ändern
api-is-guest = ein Gast hat kein Passwort
api-report-length = eine Meldung hat 1 bis { $most } Zeichen
api-too-many-reports = { $most } deiner Meldungen sind noch ungelesen
api-too-few-days = aufgeräumt wird frühestens nach { $least } Tagen

## Ratings among people

kind-race = Wettlauf
kind-long-hops = Weitsprung
kind-small-board = Kleines Brett
kind-capture = Schlagspiel
kind-duel = { $game } zu zweit
kind-table = { $game } ab drei Spielern
kind-teams = { $game } in Teams
rating-provisional = { $rating }?
summary-rating-of = { $name }: neue Wertung { $rating } ({ $gain }).
notice-on-trial = Macht jemand seinen ersten Zug nicht, wird die Partie abgebrochen.
notice-no-show = Wer für den ersten Zug länger als { $time } braucht, verliert kampflos.
setup-rating = Wertung
setup-rated-among-people = Alle brauchen ein Konto, und die Partie eine Uhr. Es gibt keine Tipps, Rücknahmen oder Computer.
name-with-rating = { $name } ({ $rating })
pool-players = { $count } Spieler

## A player's news

nudge-turn = Du bist dran in der Partie mit { $names }
nudge-clock = Deine Zeit wird knapp in der Partie mit { $names }
nudge-challenge = Eine Herausforderung von { $names }
nudge-rematch = Eine Revanche mit { $names } wartet
nudge-round = { $name }: Runde { $round } hat begonnen
nudge-the-computer = dem Computer
news-game-found = Deine Partie hat begonnen
news-title = ({ $count }) { $title }
news-seeking = Gegnersuche läuft…
news-next-game = Nächste Partie ({ $count })

## The pages about people: finding a game

portal-no-server = verbinde dich erst mit einem Server
portal-old-server = dieser Server ist zu alt für Konten
portal-needs-update = dafür ist ein neueres Starhop nötig
portal-play = Spielen
portal-play-title = Gegnersuche
portal-pools = Sofort spielen
portal-pools-guest = Wähl eine Bedenkzeit und spiel gegen jemanden, der dieselbe will. Mit einem Konto werden diese Partien gewertet.
portal-pools-rated = Wähl eine Bedenkzeit und spiel gegen jemanden mit ähnlicher Wertung. Diese Partien werden gewertet.
portal-pools-casual = Wähl eine Bedenkzeit und spiel gegen jemanden, der dieselbe will. Diese Partien werden nicht gewertet.
portal-play-casual = Ohne Wertung
portal-play-rated = Mit Wertung
portal-waiting = { $count ->
        [0] Niemand wartet
        [one] { $count } wartet
       *[other] { $count } warten
    }
portal-seeking-for = { $terms }. Sobald die Partie beginnt, kommst du automatisch hin.
portal-seeking-alone = { $terms }. Das sucht gerade sonst niemand. Du kannst warten oder gegen einen Computer deiner Stärke spielen; deine Wertung hier ändert sich dadurch nicht.
portal-stop-seeking = Suche beenden
portal-challenge-heading = Gegen Bekannte
portal-challenge-help = Du kannst jeden herausfordern, der ein Konto hat. Er erfährt es sofort oder beim nächsten Besuch.
portal-challenge = Fordern
portal-their-username = Benutzername

## The pages about people: players

portal-players = Spieler
portal-online-now = Jetzt online
portal-online-count = { $count ->
        [one] 1 Person ist hier, Gäste mitgezählt.
       *[other] { $count } Personen sind hier, Gäste mitgezählt.
    }
portal-nobody-online = Niemand mit Konto ist online.
portal-is-online = Online
portal-is-away = Offline
portal-guest = Gast
portal-deleted-player = Gelöschter Spieler
portal-find = Spieler suchen
portal-followed = Wem du folgst
portal-follow-help = Wem du über sein Profil folgst, der erscheint hier.
portal-follow = Folgen
portal-unfollow = Entfolgen
portal-blocked = Wen du blockierst
portal-block = Blockieren
portal-block-help = Die Person wird dir nicht zugelost und kann dich weder herausfordern noch deinen Partien beitreten.
portal-unblock = Freigeben
portal-report = Melden
portal-report-help = Das lesen nur die Admins dieses Servers.
portal-report-text = Was ist passiert?
portal-reported = Deine Meldung wurde gesendet.
portal-table = Spieler an diesem Tisch
portal-leaderboard = Rangliste
portal-leaderboard-about = Eine Wertung mit Fragezeichen ist vorläufig und steht hinter den gefestigten.
portal-no-leaders = Noch hat niemand eine gewertete Partie dieser Art beendet.
portal-ratings = Wertungen
portal-no-ratings = Noch keine gewertete Partie.
portal-past-games = Letzte gewertete Partien
portal-never-met = Ihr habt noch keine Partie gegeneinander beendet.
portal-score = Deine Bilanz gegen diese Person: { stats-tally }.

## The pages about people: one's account

portal-tournaments = Turniere
portal-archive = Archiv
portal-study = Analyse
portal-time-example = 19:30 oder 2027-01-31 19:30
portal-date-example = 2027-01-31
portal-unreadable-time = gib eine Zeit ein, etwa { portal-time-example }
portal-sentences = { $first } { $next }
portal-account = Konto
portal-sign-in = Anmelden
portal-signed-in = Du bist angemeldet.
portal-sign-out = Abmelden
portal-known-here = Schon ein Konto?
portal-new-here = Neu hier?
portal-playing-as-guest = Du spielst als Gast unter dem Namen { $name }.
portal-you-are-banned = Du bist auf diesem Server gesperrt. Du kannst weiter zusehen und deine Daten herunterladen oder löschen.
portal-register = Konto erstellen
portal-register-help = Mit einem Konto hast du eine Wertung und deine Partien auf jedem Gerät. Deine bisherigen Partien bleiben dir. Eine E-Mail-Adresse ist nicht nötig.
portal-register-note = Dein Benutzername wird dein Name in Partien und lässt sich nicht ändern.
portal-registration-open = Jeder kann ein Konto erstellen.
portal-registration-closed = Dieser Server nimmt keine neuen Konten an. Gäste können trotzdem spielen.
portal-username = Benutzername
portal-password = Passwort
portal-new-password = Neues Passwort (mind. { $least } Zeichen)
portal-guests-games = { $count ->
        [one] Deine Partie als Gast
       *[other] Deine { $count } Partien als Gast
    }
portal-bring = Mitnehmen
portal-leave-behind = Beim Gast lassen
portal-recover = Notfallcode nutzen
portal-recover-help = Damit setzt du ein neues Passwort und meldest deine anderen Geräte ab. Hast du keinen Code, kann dir ein Admin einen geben.
portal-recovery-code = Notfallcode
portal-codes-title = Notfallcodes
portal-codes-help = Falls du dein Passwort vergisst, kommst du mit jedem Code einmal hinein. Bewahre sie sicher auf: Sie werden nie wieder angezeigt.
portal-codes-left = { $count ->
        [0] Du hast keine Notfallcodes mehr. Erstelle neue, falls du dein Passwort vergisst.
        [one] Du hast noch 1 Notfallcode.
       *[other] Du hast noch { $count } Notfallcodes.
    }
portal-new-codes = Neue Notfallcodes
portal-new-codes-help = Die alten werden ungültig.
portal-my-profile = Mein Profil
portal-change-password = Passwort ändern
portal-others-signed-out = Deine anderen Geräte werden abgemeldet.
portal-password-changed = Dein Passwort wurde geändert.
portal-devices = Angemeldete Geräte
portal-unknown-device = Unbekanntes Gerät
portal-this-device = Dieses Gerät
portal-last-used = Zuletzt am { $date }
portal-end-device = Gerät abmelden
portal-own-data = Deine Daten
portal-download = Alles herunterladen
portal-downloaded = Gespeichert als { $file }
portal-replace-link = Privaten Link ersetzen
portal-replace-link-help = Der alte Link wird ungültig, und alle anderen Geräte werden abgemeldet.
portal-link-replaced = Du hast einen neuen privaten Link.
portal-delete-account = Mein Konto löschen
portal-delete-guest = Diesen Gast löschen
portal-delete-help = Das lässt sich nicht rückgängig machen. Deine Wertungen, Studien und Chatnachrichten werden gelöscht, deine laufenden Partien aufgegeben. Deine Gegner behalten ihre Partien, ohne deinen Namen.

## The pages about people: administration

portal-admin = Admin
portal-reports = Meldungen
portal-no-reports = Keine offene Meldung.
portal-report-by = „{ $text }“ Von { $name }, am { $date }.
portal-see-table = Zum Tisch
portal-close-report = Erledigt
portal-restricted = Stumm und gesperrt
portal-restricted-help = Niemand. Im Profil eines Spielers kannst du ihn stummschalten, sperren oder sein Passwort zurücksetzen.
portal-muted = Stumm
portal-banned = Gesperrt
portal-mute = Chat sperren
portal-unmute = Chat erlauben
portal-ban = Sperren
portal-ban-help = Die Person kann dann weder spielen noch sich anmelden. Ihre Uhren laufen weiter.
portal-unban = Entsperren
portal-reset = Passwort zurücksetzen
portal-reset-help = Passwort und Notfallcodes der Person werden ungültig, und alle ihre Geräte werden abgemeldet. Du bekommst einen Code zum Weitergeben.
portal-reset-done = Gib diesen Code an { $name } weiter. Damit lässt sich unter „{ portal-recover }“ ein neues Passwort setzen.
portal-end-game = Partie beenden
portal-end-game-help = Sie wird abgebrochen, ohne Ergebnis und ohne Folgen für die Wertungen.
portal-upkeep = Dieser Server
portal-open-registration = Neue Konten erlauben
portal-close-registration = Neue Konten stoppen
portal-clear-games = Verwaiste Partien löschen
portal-clear-games-help = Unvollendete Partien, in denen keine Uhr läuft, werden endgültig gelöscht.
portal-clear-guests = Alte Gäste löschen
portal-clear-guests-help = Gäste ohne laufende Partie werden samt ihren Studien endgültig gelöscht. Ihre beendeten Partien bleiben.
portal-idle-for = Mindestens ungenutzt
portal-days = { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
portal-cleared = Erledigt. Die Anzahl steht im Protokoll.
portal-log = Protokoll
portal-command-line = Die Befehlszeile
portal-utc = { $time } UTC
portal-logged = { $act ->
        [appoint] { $name } zum Admin ernannt
        [dismiss] { $name } als Admin abgesetzt
        [mute] { $name } stummgeschaltet
        [unmute] Stummschaltung von { $name } aufgehoben
        [ban] { $name } gesperrt
        [unban] { $name } entsperrt
        [reset_password] Passwort von { $name } zurückgesetzt
        [end_game] Partie { $subject } beendet
        [close_report] Meldung { $subject } erledigt
        [open_registration] Neue Konten erlaubt
        [close_registration] Neue Konten gestoppt
        [clear_games] Seit { $subject } Tagen ungenutzte Partien gelöscht: { $count }
        [clear_guests] Seit { $subject } Tagen inaktive Gäste gelöscht: { $count }
       *[other] { $act }
    }

## What the server program tells its host

server-only-this-computer = Nur dieser Rechner kann mitspielen. Für dein Heimnetz ergänze { $option }
server-friends-can-open = Freunde in deinem Netzwerk öffnen { $link }
server-cannot-listen = auf { $address } lassen sich keine Verbindungen annehmen
server-folder-in-use = ein anderer Server nutzt bereits { $folder }
server-halted = der Server kann keine Züge speichern, daher stehen seine Uhren still
server-backup-no-database = in { $folder } liegt keine Serverdatenbank
server-backup-exists = { $file } gibt es schon, und eine Sicherung ersetzt nie eine Datei
server-backup-not-unicode = der Dateiname ist kein Unicode
server-not-its-database = { $file } ist nicht die Datenbank eines Starhop-Servers
server-start-first = { $folder } enthält keine Datenbank dieser Version; starte dort erst den Server
server-admin-unknown = diesen Benutzernamen hat niemand; erstelle das Konto erst auf der Seite des Servers
server-admin-made = { $name } ist jetzt Admin.
server-admin-revoked = { $name } ist nicht mehr Admin.
server-restore-kept = Die ersetzte Datenbank liegt jetzt in { $folder }

## The page: its frame

page-description = Spiel Sternhalma mit Freunden oder gegen den Computer. Ganz ohne Konto.
page-needs-scripts = Starhop braucht JavaScript
page-needs-scripts-help = Schalte JavaScript für diese Website ein und lade die Seite neu.
page-too-old = Dieser Browser ist zu alt für Starhop
page-too-old-help = Auf iPhone und iPad braucht es mindestens iOS 16, sonst mindestens Safari 16, Chrome 105 oder Firefox 110. Aktualisiere dieses Gerät oder öffne den Link auf einem anderen.
page-not-loaded = Starhop konnte nicht geladen werden
page-not-loaded-help = Prüf deine Verbindung und lade die Seite neu.
page-navigation = Hauptmenü
page-learn = Lernen
page-title-home = Starhop · Sternhalma
page-title-of = { $subject } · Starhop
page-title-your-turn = ● Dein Zug
page-failure-heading = Diese Seite ließ sich nicht öffnen
page-failure-retry = Noch mal
page-failure-home = Startseite
page-no-game-heading = Unter diesem Link gibt es keine Partie
page-no-game-help = Vielleicht ist der Link unvollständig oder die Partie wurde entfernt. Lass dir einen neuen schicken.
page-no-page-heading = Unter dieser Adresse gibt es nichts
page-no-page-help = Vielleicht ist der Link unvollständig oder vertippt.
page-unreachable = Der Server ist nicht erreichbar. Prüf deine Verbindung.

## The page: used throughout

page-done = Fertig
page-copy = Kopieren
page-copied = Kopiert.
page-copy-by-hand = Der Link ist markiert: Kopiere ihn von dort.
page-facts = { $first } · { $next }
page-level = Stufe
page-level-name = { $level ->
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
    [expert] Experte
    [master] Meister
   *[other] Stufe { $level }
}
page-computer-marked = Computer ({ page-level-name }, { $mark })
page-match-me = Passend

## The page: home

page-home-heading = Spring über den Stern.
page-home-pitch = Bau eine Leiter, spring übers ganze Brett und sei zuerst im Ziel. Spiel gegen den Computer oder schick Freunden einen Link. Ganz ohne Konto.
page-home-play = Gegen Computer
page-home-level = Computerstufe
page-home-more-people = Größere Tische und Herausforderungen
page-home-more = Mehr Spieler, Uhren und andere Regeln
page-home-practice = Besser werden
page-my-games = Deine Partien
page-lobby = Lobby
page-lobby-empty = Gerade keine öffentlichen Partien. Erstelle eine, dann kann jeder hier mitspielen.
page-listing-more = Mehr zeigen
page-filter = { $list } filtern
page-filter-result = Ergebnis
page-filter-opponent = Gegner
page-filter-rules = Regeln
page-listing-empty-table = Freier Tisch

## The page: setting up a game

page-setup-kind = Spielart
page-setup-rules = Regeln
page-setup-options = Regeln anpassen
page-setup-how-many = Anzahl
page-setup-seat = Platz { $seat }
page-setup-seat-colour = Platz { $seat }: { $colour }
page-setup-player = Spieler { $number }
page-setup-player-colours = Spieler { $number }: { $colours }
page-setup-me = Ich, an diesem Gerät
page-setup-friend = Ein Freund, per Link
page-setup-computer = Computer · { $level }
page-setup-no-head-start = Keine
page-setup-clash = Das passt nicht zu den anderen Regeln.
page-setup-table = Tisch
page-setup-no-clock = Ohne Uhr
page-setup-rated = Mit Wertung
page-setup-listed = In der Lobby zeigen, zum Mitspielen und Zusehen
page-key-heading = Dieser Server verlangt einen Schlüssel
page-key-help = Frag den Betreiber. Zum Mitspielen brauchst du keinen.

## The page: names and settings

page-server-slow = Der Server antwortet langsam. Bitte warten…
page-name-question = Wie sollen Freunde dich nennen?
page-name-continue = Weiter
page-switch-question = Als { $name } spielen?
page-switch-warning = Dieser Browser spielt gerade als { $name }. In den Optionen kannst du zurückwechseln.
page-switch-accept = Wechseln
page-switch-done = Du spielst als { $name }.
page-identity-unknown = Dieser Server kennt { $name } nicht mehr. Kehren seine Daten zurück, sind auch deine Partien wieder da.
page-identity-doubtful = Schon mal hier gespielt? Wechsle in den Optionen den Spieler, um deine Partien zurückzubekommen.
link-unknown-player = dieser Server kennt den Spieler zu diesem privaten Link nicht
app-play-as = Als { $name } spielen
page-settings-animation = Züge animieren
page-settings-stragglers = Vor Nachzüglern warnen
page-settings-sound = Ton, wenn ich dran bin
page-notifications = Mitteilung, wenn ich dran bin oder gefordert werde
page-notifications-denied = Der Browser blockiert Mitteilungen dieser Website. Erlaube sie in seinen Einstellungen.
page-notifications-no-push = Mitteilungen sind an, aber nur, solange diese Seite offen ist.
page-notifications-https = Für Mitteilungen muss der Server per https erreichbar sein.
page-notifications-install = Für Mitteilungen auf iPhone oder iPad füge diese Seite zum Home-Bildschirm hinzu und öffne sie von dort.
page-name-is-username = Dein Name bleibt { $name }, denn das ist dein Benutzername.
page-settings-hole-names = Lochnamen zeigen
page-settings-other-device = Auf anderem Gerät spielen
page-settings-other-player = Spieler wechseln
page-settings-no-other-player = Dieser Server kennt keinen anderen Spieler aus diesem Browser.
page-settings-private-link = Privater Link
page-settings-private-link-help = Öffne dort diesen Link. Behalte ihn für dich: Wer ihn hat, kann als du spielen.

## The server: names, and the cookie that keeps a browser's tokens

api-name-invisible = ein Name braucht mindestens ein sichtbares Zeichen
api-recovery-foreign = das darf nur die eigene Seite dieses Servers anfragen
api-recovery-tokens = sende 1 bis { $most } Tokens

## The apps: a server's lobby, and who I am there

lobby-called-off = Abgebrochen
lobby-reserved-for-you = Für dich reserviert
lobby-reserved-seats = { $count ->
    [one] { $count } Platz reserviert
   *[other] { $count } Plätze reserviert
}
lobby-server-back = der Server ist wieder erreichbar. Bitte versuch es noch mal
link-switch-question = dieser Link gehört { $name }, und du hast hier Partien als anderer Spieler. Öffne ihn erneut, um als { $name } zu spielen; du kannst zurückwechseln

## The page: the board

page-board = Brett
page-board-instructions = Brett. Die Pfeiltasten wechseln zwischen den Löchern, N und P zwischen den wählbaren. Enter wählt, die Rücktaste nimmt einen Sprung zurück, Escape bricht ab.
page-colour-neutral = Neutral
page-choose-marble = Wähl eine Murmel.
page-turn-rated = Wähl eine Murmel. Gewertet, außer mit Tipp, Rücknahme oder Remisabsprache.
page-chain-picked = Murmel auf { $hole }
page-chain-choose-hole = Wähl ein markiertes Loch.
page-chain-takes = { $move } schlägt { $count }
page-chain-may-stop = Spring weiter oder halte mit OK hier an.
page-chain-must-hop = Hier ist kein Halt. Spring weiter.
page-chain-ready = Diesen Zug spielen?
page-chain-sending = Zug läuft…
page-chain-back = Sprung zurück
page-chain-confirm = OK

## The page: what a screen reader lists after a hole's name

page-hole-selected = gewählt
page-hole-movable = kann ziehen
page-hole-reached = erreichbar über { $path }
page-hole-takes = { $count ->
    [one] schlägt { $count } Murmel
   *[other] schlägt { $count } Murmeln
}
page-hole-straggler = Nachzügler

## The page: whose turn it is

page-turn-yours-as = Dein Zug mit { $colour }
page-turn-stragglers = Lass { $holes } nicht zurück.
page-turn-watching = Du siehst zu.
page-turn-home = Du bist im Ziel, dein Team spielt weiter.
page-turn-cut-off = Warten auf den Server
page-turn-cut-off-help = Das ist der letzte bekannte Stand der Partie.
page-game-over = Partie beendet
page-hint-try = Versuch { $move }
page-past-start = Der Anfang
page-past-after = Nach Zug { $number } von { $total }
page-past-better = Besser: { $move }
page-past-played = Gespielt wurde { $move } (gepunktet).
page-past-play-on = Ab hier spielen

## The page: players

page-player-open = Freier Platz
page-player-here = Da
page-player-away = Weg
page-player-resigned = Aufgegeben
page-player-timed-out = Zeit um
page-player-home = Im Ziel
page-player-out = Raus
page-player-progress = Fortschritt
page-player-share = Anteil an den geschlagenen Murmeln
page-clock-hours = { $hours }h { $minutes }m

## The page: seats changing hands

page-seat = Platz
page-seat-computer = Computer holen
page-seat-computer-question = Den Platz von { $name } dem Computer geben?
page-seat-computer-empty = Den freien Platz dem Computer geben?
page-seat-computer-which = Dem Computer einen Platz geben?
page-seat-computer-help = Wer dort saß, erfährt es und kann wieder übernehmen.
page-absent = { $count ->
    [one] { $names } ist wohl gegangen
   *[other] { $names } sind wohl gegangen
}
page-replaced = Der Computer hat übernommen, während du weg warst
page-reserved-rated = In dieser gewerteten Partie ist ein Platz für dich reserviert
page-reserved-for-you = Ein Platz ist für dich reserviert
page-reserved-waiting = Warten auf { $names }
page-leave-question = { $count ->
    [one] Deinen Platz freigeben?
   *[other] Deine Plätze freigeben?
}
page-leave-help = { $count ->
    [one] Dann kann ihn jemand anderes nehmen. Niemand gewinnt oder verliert.
   *[other] Dann können andere sie nehmen. Niemand gewinnt oder verliert.
}
page-leave-decline = Bleiben
page-cancel-question = Diese Partie abbrechen?
page-cancel-help = Sie endet für alle ohne Sieger, und über den Link kann niemand mehr beitreten.
page-cancel-decline = Partie behalten

## The page: choosing seats

page-sit-here = Hierher
page-sit-here-as = Hierher: { $seat }
page-own-team = Du bist in { $team }
page-own-team-with = Du bist mit { $names } in { $team }
page-own-sets = Du spielst { $colours }
page-own-team-switch = Zum Wechseln wähl „Hierher“ an einem freien Platz.
page-own-team-fixed = Der Gastgeber kann Spieler umsetzen, bis der Tisch voll ist und jemand gezogen hat.
page-arrange = Umsetzen
page-arrange-pick = Wähl einen Spieler und dann seinen neuen Platz.
page-arrange-place = Wähl einen Platz für { $name }. Sitzt dort jemand, tauschen die beiden.

## The page: invitations

page-invite = Freunde einladen
page-invite-link = Einladungslink
page-invite-help = Verschick diesen Link. Wer ihn öffnet, bekommt einen freien Platz.
page-invite-loopback = Diese Adresse geht nur auf diesem Rechner. Öffne die Seite für andere Geräte über die Netzwerkadresse des Servers.
page-clock-terms-begun = Uhr: { $clock }. Sie läuft, sobald alle Plätze besetzt sind.
page-clock-terms-none = Gespielt wird ohne Uhr.
page-join = Platz nehmen
page-join-heading = Ein Platz ist frei
page-join-invited = Du bist zum Spielen eingeladen
page-join-invited-by = { $name } lädt dich zum Spielen ein
page-join-help = Sternhalma: { $rules }. Ganz ohne Konto.
page-join-rated = Diese Partie wird gewertet, daher brauchst du ein Konto.
page-join-accept = Mitspielen
page-join-decline = Nur zusehen
page-share = Teilen
page-share-heading = Partie teilen
page-share-help = Wer den Link hat, kann zusehen oder einen freien Platz nehmen.

## The page: during a game

page-sending = Wird gesendet…
page-own-draw-offer = Du bietest Remis an.
page-own-takeback-offer = Du möchtest einen Zug zurücknehmen.
page-game-maybe-elsewhere = Dieser Server kennt auch dich nicht, vielleicht läuft er mit anderen Daten. Die Seite versucht es weiter.
page-review-no-moves = Ohne Züge gibt es keinen Rückblick.
page-game = Partie
page-game-polling = Kein WebSocket: Stand wird abgefragt
page-reconnecting = Verbindung verloren. Verbinde neu…
page-halted = Der Server kann gerade keine Züge speichern. Nichts geht verloren.
page-halted-with-clock = Der Server kann gerade keine Züge speichern, daher stehen die Uhren still.
page-download = Download
page-take-back = Rücknahme
page-take-back-for = Für { $name } zurücknehmen?
page-take-back-help = Der letzte Zug dieser Person wird zurückgenommen, und alle Züge danach auch.
page-draw-computers = Der Computer stimmt immer zu, die Partie endet also sofort.
page-draw-accept = Remis geben
page-offer-draw = Remis bieten
page-offer-of-draw = { $name } bietet Remis an
page-offer-of-takeback = { $name } möchte einen Zug zurücknehmen
page-offer-waiting = Warten auf Antwort.
page-offer-waiting-for = Warten auf Antwort von { $names }.
page-offer-accept = Annehmen
page-offer-decline = Ablehnen
page-offer-withdraw = Zurückziehen
page-resign-warning = Du bekommst den letzten noch freien Rang.
page-resign-who = Wer gibt auf?
page-resign-warning-shared = Nur dieser Spieler gibt auf und bekommt den letzten noch freien Rang.
page-resign-warning-team = Du gibst für das ganze { $team } auf. Es bekommt den letzten noch freien Rang.
page-resign-warning-shared-team = Das ganze Team gibt auf und bekommt den letzten noch freien Rang.
page-keep-playing = Weiterspielen
page-chat = Chat
page-chat-empty = Noch keine Nachrichten.
page-chat-log = Chatverlauf
page-chat-unread = { $count } neu
page-chat-send = Senden
page-chat-audience = Wer es liest
page-chat-everyone = Alle
page-chat-partners = Team
page-chat-to-partners = Nur an { $names }
page-chat-no-partner = Kein Partner ist am Tisch
page-chat-send-partners = Ans Team senden
page-chat-for-partners = Nur fürs Team

## The page: the move list

page-moves-empty = Noch keine Züge.
page-moves-first = Erste Stellung
page-moves-latest = Letzte Stellung
page-moves-type = Zug eingeben, z. B. { $example }
page-moves-play = Ziehen
page-entry-move = { $name } zieht { $path }
page-entry-path = { $from } nach { $to }
page-entry-pass = { $name } passt
page-entry-resign = { $name } gibt auf
page-entry-timeout = { $name } überschreitet die Zeit
page-entry-draw = Remis vereinbart
page-entry-cap = Am Zuglimit des Servers beendet

## The page: after a game

page-result = Ergebnis
page-called-off = Abgebrochen
page-solitaire-not-counted = Für deinen Bestwert zählt nur ein Solo aus der Grundstellung, ohne Tipps.
page-result-you-win = Du gewinnst!
page-result-your-team-wins = Dein Team gewinnt!
page-result-same-round = Gleichstand: in derselben Runde im Ziel.
page-result-shared = { $names } teilen sich den Sieg
page-result-home = { $count ->
    [one] In { $count } Zug ins Ziel
   *[other] In { $count } Zügen ins Ziel
}
page-rematch-join = Zur Revanche
page-rematch-watch = Revanche ansehen
page-review-close = Rückblick schließen
page-review-working = Züge werden durchgesehen…
page-review-progress = Fortschritt des Rückblicks
page-review-flawless = Kein grober Fehler. Gut gespielt.
page-review-move = Zug { $number }
page-review-played = { $name }: { $played }. Besser: { $better }.
page-review-loss = { $unit ->
    [pieces] etwa −{ $loss } Murmeln
   *[moves] etwa −{ $loss } Züge
}
page-graph-label = { $unit ->
    [pieces] Wer nach jedem Zug vorn lag, in Murmeln
   *[moves] Wer nach jedem Zug vorn lag, in Zügen
}
page-graph-scale = { $unit ->
    [pieces] Murmeln Vorsprung, bis { $widest }
   *[moves] Züge Vorsprung, bis { $widest }
}

## The page: lists of games

page-listing-hosted = du bist Gastgeber

## The page: the study board and the editor

page-study-about = Probier Züge für jeden Platz aus, sieh, was die Engine davon hält, und teile das Ergebnis per Link.
page-study-new = Neue Studie
page-study-open-file = .hop-Datei öffnen
page-study-mine = Deine Studien
page-study-none = Noch keine. Auch jede beendete Partie hat einen Knopf „Studie“.
page-study-several = Die Datei enthält { $count } Partien
page-study-numbered = { $number }. { $heading }
page-study-delete = Löschen
page-study-delete-question = „{ $heading }“ löschen?
page-study-delete-help = Der Link dazu wird ungültig.
page-study-copied = Das ist jetzt deine eigene Kopie, mit eigenem Link.
page-study-help = Zieh für jeden Platz. Geh zurück und spiel einen anderen Zug, um eine Variante zu beginnen. Die rechte Maustaste zeichnet Pfeile und Ringe.
page-study-edit-or-play = Ändern/spielen
page-study-share = Studie teilen
page-study-share-help = Wer den Link hat, kann sie lesen. Änderungen anderer landen in einer Kopie.
page-study-link = Link zu dieser Stellung
page-study-picture = Bild
page-study-drawing = SVG
page-study-animation = Animation
page-study-record = .hop-Datei
page-editor-against = Gegen
page-editor-here = jemanden an diesem Gerät
page-editor-you-move = Du nimmst den Platz, der am Zug ist.
page-editor-paste = Oder andere einfügen
page-editor-use = Laden

## The page: learning

page-practice-lessons = Minuten-Lektionen
page-practice-lessons-next = { $done } von { $total } geschafft. Weiter: { $title }
page-practice-lessons-done = { $done } von { $total } geschafft.
page-practice-daily = Tagesrätsel
page-practice-daily-solved = Gelöst. Morgen kommt das nächste.
page-solitaire = Solo
page-solitaire-task = In möglichst wenigen Zügen ins Ziel. { $standing }
page-solitaire-record = Der Rekord liegt bei { $record }.
page-solitaire-best = Dein Bestwert: { $best } Züge. Der Rekord liegt bei { $record }.
page-learn-lessons = Lektionen
page-learn-lesson-done = Fertig
page-learn-puzzles = Rätsel
page-learn-puzzle = { $number }. { $title }
page-learn-puzzle-solved = { $number }. { $title }, gelöst
page-learn-solved = Gelöst
page-learn-solved-count = { $solved } von { $total }
page-learn-guide = Über das Spiel
page-learn-try = Üben
page-grade = { $grade ->
    [1] Aufwärmen
    [2] Leicht
    [3] Knifflig
    [4] Schwer
   *[5] Teuflisch
}
page-exercise-lesson = Lektion { $number } von { $total }
page-exercise-puzzle = Rätsel · { $grade }
page-exercise-daily = Tagesrätsel · { $grade }
page-exercise-trying = Dein Zug
page-exercise-play = Spiel { $move }
page-exercise-so-far = { $count ->
    [one] Bisher { $count } Zug.
   *[other] Bisher { $count } Züge.
}
page-exercise-solved = Gelöst!
page-exercise-failed = Noch nicht gelöst
page-exercise-restart = Von vorn
page-exercise-next-lesson = Nächste Lektion
page-exercise-next-puzzle = Nächstes Rätsel
page-exercise-finish = Fertig

## Tournaments

tournament-swiss = Schweizer System
tournament-round-robin = Rundenturnier
tournament-double-round-robin = Doppelrundenturnier
tournament-knockout = K.-o.-System
tournament-buchholz = Buchholz
tournament-sonneborn-berger = SoBe
tournament-wins = Siege
tournament-game-of = { $name }, Runde { $round }
tournament-numbered = { $name } { $number }
tournament-pitch = Ein ganzes Turnier mit einem einzigen Link. Starhop lost die Runden aus, bringt alle zu ihren Partien und führt die Tabelle.
tournament-organise = Turnier ausrichten
tournament-list-own = Deine Turniere
tournament-list-open = Offen für alle
tournament-list-none = Gerade läuft kein öffentliches Turnier.
tournament-list-over = Beendet
tournament-all = Alle Turniere
tournament-name = Name
tournament-system = System
tournament-table = Pro Tisch
tournament-rounds = Runden
tournament-rounds-as-needed = so viele wie nötig
tournament-options = Mehr Regeln, etwa board=small
tournament-venue = Gespielt an
tournament-on-screens = Bildschirmen
tournament-on-boards = Holzbrettern
tournament-public = alle: öffentlich gelistet
tournament-no-show = Kampflos verloren nach
tournament-no-show-usual = 2 Minuten oder langer Bedenkzeit
tournament-start-time = Startzeit (optional)

## How far a tournament has got

tournament-not-started = Noch nicht begonnen
tournament-round = Runde { $round }
tournament-round-of = Runde { $round } von { $rounds }
tournament-finished = Beendet
tournament-starts-by-hand = Die Turnierleitung startet, wenn alle da sind.
tournament-starts-by-itself = Es beginnt zur unten genannten Zeit.
tournament-games-left = { $count ->
    [one] Eine Partie läuft noch.
   *[other] { $count } Partien laufen.
}
tournament-next-round-in = Noch höchstens { $time } bis zur nächsten Runde.
tournament-is-held = Die Turnierleitung startet die nächste Runde.
tournament-needs-two = Die nächste Runde beginnt erst, wenn zwei Spieler bereit sind.
tournament-called-off = Es wurde beendet, bevor eine Partie ein Ergebnis hatte.
tournament-winner = { $name } hat das Turnier gewonnen.
tournament-winners = { $names } teilen sich den Sieg.

## A player in a tournament

tournament-may-join = Du kannst noch einsteigen.
tournament-organiser-may-play = Nimm teil, wenn du auch spielen willst.
tournament-no-entry = Du kannst nicht teilnehmen: { $reason }.
tournament-needs-account = Es wird gewertet, daher brauchst du ein Konto.
tournament-you-are-in = Du bist dabei. Bleib hier, dann kommst du automatisch zu jeder Partie. Für den ersten Zug hast du { $time }, sonst verlierst du kampflos.
tournament-you-are-in-on-boards = Du bist dabei. Zu Beginn jeder Runde steht hier dein Tisch.
tournament-your-game = Deine Partie: { $names }.
tournament-your-board = Du spielst am Holzbrett, an Tisch { $table }: { $names }.
tournament-your-bye = Du hast in dieser Runde ein Freilos.
tournament-you-sit-out = Du setzt die nächste Runde aus.
tournament-you-are-away = Du hast deine Partie verpasst und bekommst erst wieder eine, wenn du dich zurückmeldest.
tournament-you-withdrew = Du bist ausgestiegen.
tournament-you-are-out = Du bist ausgeschieden.
tournament-join = Teilnehmen
tournament-to-game = Zu deiner Partie
tournament-sit-out = Runde aussetzen
tournament-play-next = Nächste Runde spielen
tournament-back = Wieder da
tournament-join-again = Wieder einsteigen
tournament-withdraw = Aussteigen
tournament-withdraw-help = Du bekommst keine Partien mehr, und eine laufende gilt als aufgegeben. Deine bisherigen Ergebnisse bleiben.
tournament-to-standings = Gleich geht es zurück zur Tabelle.

## The organiser of a tournament

tournament-you-organise = Du leitest das Turnier
tournament-invite-first = Du kannst starten, sobald zwei Spieler dabei sind.
tournament-start = Jetzt starten
tournament-start-round = Runde { $round } starten
tournament-schedule = Startzeit setzen
tournament-schedule-help = Lass das Feld leer, um von Hand zu starten.
tournament-hold = Nächste Runde zurückhalten
tournament-release = Runden freigeben
tournament-finish = Turnier beenden
tournament-finish-help = Laufende Partien werden abgebrochen, und die jetzige Tabelle ist der Endstand. Das lässt sich nicht rückgängig machen.
tournament-add-player = Spieler eintragen
tournament-add-player-help = Für jemanden ohne Gerät. Diese Partien werden am Holzbrett gespielt, und du trägst die Ergebnisse ein.
tournament-their-name = Name
tournament-add-computer = Computer holen
tournament-remove = Entfernen
tournament-remove-help = { $name } bekommt keine Partien mehr, und eine laufende gilt als aufgegeben. Nur du kannst die Person wieder zulassen.
tournament-readmit = Wieder zulassen
tournament-results-awaited = { $count ->
    [one] Für eine Partie am Holzbrett musst du noch das Ergebnis eintragen.
   *[other] Für { $count } Partien am Holzbrett musst du noch das Ergebnis eintragen.
}
tournament-enter-results = Zu den Partien
tournament-enter-result = Ergebnis eintragen
tournament-decide = Entscheiden
tournament-decide-help = Die Partie wird abgebrochen, und alle sehen, dass du dieses Ergebnis festgelegt hast.
tournament-correct = Ändern
tournament-correct-help = Alle sehen, dass das Ergebnis korrigiert wurde. Das ändert die Tabelle, aber keine Wertung.

## The players, games and standings of a tournament

tournament-standings = Tabelle
tournament-games = Partien
tournament-cross-table = Kreuztabelle
tournament-bracket = Spielplan
tournament-projector = Beamer
tournament-invite = Spieler einladen
tournament-invite-help = Zum Teilnehmen scanne den Code oder öffne den Link.
tournament-qr-code = Der Link als QR-Code
tournament-entrants = { $count } Spieler
tournament-nobody-yet = Noch ist niemand dabei.
tournament-no-device = Spielt am Holzbrett
tournament-organiser = Leitung
tournament-status-sits-out = setzt aus
tournament-status-away = weg
tournament-status-withdrawn = ausgestiegen
tournament-status-removed = entfernt
tournament-lines = { $first }–{ $last }
tournament-rank = #
tournament-number = Nr.
tournament-player = Spieler
tournament-points = Punkte
tournament-rounds-won = Rundensiege
tournament-not-paired = Diese Runde ist noch nicht ausgelost.
tournament-bye = Freilos
tournament-being-played = Läuft
tournament-on-a-board = Am Holzbrett
tournament-placed = { $place } { $name }
tournament-did-not-come = Abwesend: { $names }
tournament-nobody-came = Niemand kam
tournament-absent = Abwesend
tournament-corrected = Von der Leitung korrigiert
tournament-corrections = { $count ->
    [one] Die Turnierleitung hat ein Ergebnis korrigiert.
   *[other] Die Turnierleitung hat { $count } Ergebnisse korrigiert.
}
tournament-corrections-marked = Ein * markiert ein Ergebnis, das die Turnierleitung korrigiert hat.
tournament-final = Finale
tournament-semi-finals = Halbfinale
tournament-quarter-finals = Viertelfinale
tournament-by-opponent = Jede Spalte zeigt die Punkte gegen den Spieler mit dieser Nummer.
tournament-by-round = Jede Spalte ist eine Runde: erst die Punkte, dann die Nummer des Gegners.
tournament-by-round-at-tables = Jede Spalte zeigt die Punkte einer Runde.
tournament-score-against = { $score } vs { $line }
tournament-score-by-bye = { $score } frei
tournament-swiss-points = Sieg oder Freilos zählt 1, ein Remis 0,5.
tournament-round-robin-points = Ein Sieg zählt 1, ein Remis 0,5.
tournament-table-points = Du bekommst 1 für jeden Spieler hinter dir und 0,5 für jeden gleichauf. An einem kleineren Tisch gibt es so viel zu holen wie an einem vollen, und ein Freilos bringt die Hälfte davon.
tournament-swiss-ties = Bei Gleichstand entscheidet Buchholz (die Punkte deiner Gegner), dann Sonneborn-Berger (die Punkte der von dir Besiegten, bei Remis die Hälfte), dann die Zahl der Siege.
tournament-round-robin-ties = Bei Gleichstand entscheidet Sonneborn-Berger (die Punkte der von dir Besiegten, bei Remis die Hälfte), dann die Zahl der Siege.
tournament-knockout-rules = Nach einem Remis wird mit getauschten Plätzen noch einmal gespielt. Endet auch das remis, kommt weiter, wer dabei als Zweiter zog.
tournament-download-standings = Tabelle herunterladen
tournament-download-games = Partien herunterladen

## Hosting from the desktop

hosting-start = Server starten
hosting-is-on = Dein Server
hosting-title = Dein Server
hosting-reach-network = Alle im selben WLAN oder LAN können das im Browser öffnen oder den Code scannen. Aus dem Internet geht das nur, wenn dein Router es zulässt.
hosting-reach-local = Dieser Rechner ist in keinem Heimnetz, daher kann nur er den Link öffnen. Verbinde ihn mit einem und schau wieder hier vorbei.
hosting-firewall = Wenn dein Rechner fragt, ob Starhop das Netzwerk nutzen darf, erlaube es.
hosting-other-address = Lieber { $address } nutzen
hosting-lasts = Er läuft, bis du ihn stoppst oder Starhop schließt. Seine Partien und Turniere bleiben fürs nächste Mal erhalten, und ihre Uhren warten.
hosting-play = Hier spielen
hosting-stop = Server stoppen
hosting-stop-question = Deinen Server beenden? Alle werden getrennt, und seine Partien warten bis zum nächsten Mal.
hosting-failed = Der Server konnte nicht starten: { $reason }
hosting-closing-question = Starhop schließen und deinen Server stoppen? Seine Partien warten bis zum nächsten Mal.

## The archive

archive-about = Die beendeten öffentlichen Partien dieses Servers, neueste zuerst.
archive-search = Suchen
archive-search-help = Lass weg, was egal ist. Das Ergebnis gilt für den genannten Spieler, ohne Namen für den, der zuerst zog.
archive-player = Ganzer Spielername
archive-from = Von
archive-to = Bis
archive-since = ab { $date }
archive-until = bis { $date }
archive-all = Alle zeigen
archive-older = Ältere Partien
archive-none = Keine Partie gefunden.
archive-none-so-far = Keine neuere Partie passt. Es gibt noch ältere zum Durchsuchen.

## Why a tournament refuses

tournament-unknown-system = als System geht nur { $systems }
tournament-table-size = ein Turnier braucht 2 bis { $most } Spieler oder Teams pro Tisch
tournament-knockout-of-two = das K.-o.-System geht nur mit zwei pro Tisch
tournament-round-count = ein Turnier hat 1 bis { $most } Runden
tournament-is-over = das Turnier ist zu Ende
tournament-full = dieses Turnier ist voll: Es hat Platz für { $most }
tournament-bracket-full = der Spielplan ist ausgelost und hat keinen freien Platz
tournament-last-round = die letzte Runde hat begonnen
tournament-you-were-removed = die Turnierleitung hat dich aus diesem Turnier genommen
tournament-no-sitting-out = im K.-o.-System kann niemand eine Runde aussetzen
tournament-too-few = mindestens zwei Spieler müssen bereit sein
tournament-round-not-over = diese Runde ist noch nicht zu Ende
tournament-no-such-pairing = diese Partie gibt es in dem Turnier nicht
tournament-bad-places = gib für jeden der { $count } Plätze einen Rang von 1 bis { $count } an, oder 0 für Abwesende
tournament-played-on = das würde die Paarungen einer späteren Runde ändern, die schon ein Ergebnis hat
tournament-needs-winner = das K.-o.-Turnier ist zu Ende, daher braucht diese Partie einen Sieger
tournament-rated-needs-clock = ein gewertetes Turnier braucht eine Uhr und wird auf dem Server gespielt
tournament-bad-seconds = { $field } muss zwischen { $least } und { $most } Sekunden liegen
tournament-bad-time = der Start muss eine Zeit wie 2027-01-31T19:30:00Z sein
tournament-time-passed = diese Zeit ist schon vorbei
tournament-not-organiser = das darf nur die Turnierleitung
tournament-too-many-computers = ein Turnier hat höchstens { $most } Computer
tournament-not-entered = dieser Spieler nimmt nicht am Turnier teil
tournament-has-withdrawn = die Person ist ausgestiegen und kann nur selbst wieder einsteigen
tournament-too-many = du leitest { $count } laufende Turniere; beende erst eines
tournament-unknown = dieses Turnier gibt es nicht
tournament-no-games = keine Partie dieses Turniers wurde auf dem Server gespielt
archive-unknown-result = als Ergebnis geht nur { $results }
