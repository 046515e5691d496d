<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-origin>Model-translated. No native speaker has reviewed it.</extra-origin>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About {app}</source>
        <translation>Über {app}</translation>
    </message>
    <message>
        <source>This is an unofficial adaptation. The makers of the printed games have no part in it, and its pictures, sounds and words are its own.</source>
        <translation>Dies ist eine inoffizielle Umsetzung. Die Hersteller der gedruckten Spiele sind daran nicht beteiligt. Bilder, Klänge und Texte wurden eigens dafür gemacht.</translation>
    </message>
    <message>
        <source>Two building games for the whole family: BLDR and Block Rush.</source>
        <translation>Zwei Bauspiele für die ganze Familie: BLDR und Block Rush.</translation>
    </message>
    <message>
        <source>It uses Qt {version} under the GNU LGPL, version 3.</source>
        <translation>Die App nutzt Qt {version} unter der GNU LGPL, Version 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
</context>
<context>
    <name>ActivityScreen</name>
    <message>
        <source>{game} practice</source>
        <translation>{game} üben</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>Einführung in {game}</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Bringing your games over to this version…</source>
        <translation>Deine Spiele werden in diese Version übernommen…</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Wird gesichert…</translation>
    </message>
    <message>
        <source>The backup cannot be written.</source>
        <translation>Die Sicherung lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>“{file}” holds all players, games, decks and house rules. On another computer, open it with Restore.</source>
        <translation>„{file}“ enthält alle Spieler, Spiele, Decks und Hausregeln. Öffne die Datei auf einem anderen Computer mit „Sicherung laden“.</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Gesichert</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Sicherung wird geladen…</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored.</source>
        <translation>„{file}“ lässt sich nicht laden.</translation>
    </message>
    <message>
        <source>Players added: {count}</source>
        <translation>Neue Spieler: {count}</translation>
    </message>
    <message>
        <source>Results added: {count}</source>
        <translation>Neue Ergebnisse: {count}</translation>
    </message>
    <message>
        <source>Saved games added: {count}</source>
        <translation>Neue gespeicherte Spiele: {count}</translation>
    </message>
    <message>
        <source>Decks and house rules added: {count}</source>
        <translation>Neue Decks und Hausregeln: {count}</translation>
    </message>
    <message>
        <source>All its players, games and decks were here already.</source>
        <translation>Alle Spieler, Spiele und Decks daraus waren schon da.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Sicherung geladen</translation>
    </message>
    <message>
        <source>The file with the players&apos; records was damaged. It has been restored from its last good backup and the saved games, so only the very latest changes may be missing. The damaged file is kept here: {path}</source>
        <translation>Die Datei mit den Spielerdaten war beschädigt. Sie wurde aus der letzten guten Sicherung und den gespeicherten Spielen wiederhergestellt. Höchstens die allerletzten Änderungen fehlen. Die beschädigte Datei liegt hier: {path}</translation>
    </message>
    <message>
        <source>Records restored</source>
        <translation>Spielerdaten wiederhergestellt</translation>
    </message>
    <message>
        <source>The settings that could not be read are back at their defaults. The old file is kept here: {path}</source>
        <translation>Die Einstellungen, die nicht lesbar waren, stehen wieder auf ihren Standardwerten. Die alte Datei liegt hier: {path}</translation>
    </message>
    <message>
        <source>Settings reset</source>
        <translation>Einstellungen zurückgesetzt</translation>
    </message>
</context>
<context>
    <name>Bldr</name>
    <message>
        <source>Wait for your turn.</source>
        <translation>Warte, bis du dran bist.</translation>
    </message>
    <message>
        <source>Discard one card at a time.</source>
        <translation>Wirf die Karten einzeln ab.</translation>
    </message>
    <message>
        <source>You can use only your own perks.</source>
        <translation>Du kannst nur deine eigenen Kniffe nutzen.</translation>
    </message>
    <message>
        <source>A perk takes one card.</source>
        <translation>Ein Kniff nimmt nur eine Karte.</translation>
    </message>
    <message>
        <source>{perk}: swap {card}</source>
        <translation>{perk}: {card} auswechseln</translation>
    </message>
    <message>
        <source>You pick from: {cards}</source>
        <translation>Du hast die Wahl: {cards}</translation>
    </message>
    <message>
        <source>Playing cards go in the exchange zones.</source>
        <translation>Spielkarten gehören in die Tauschfelder.</translation>
    </message>
    <message>
        <source>Money buys only your own pieces.</source>
        <translation>Mit Geld kaufst du nur deine eigenen Teile.</translation>
    </message>
    <message>
        <source>You have no policeman.</source>
        <translation>Du hast keinen Polizisten.</translation>
    </message>
    <message>
        <source>Drag a set or a run here</source>
        <translation>Zieh einen Satz oder eine Straße hierher</translation>
    </message>
    <message numerus="yes">
        <source>But the pile can pay only %n card(s).</source>
        <translation>
            <numerusform>Der Stapel hat aber nur noch %n Karte.</numerusform>
            <numerusform>Der Stapel hat aber nur noch %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>It pays nothing just now.</source>
        <translation>Das bringt gerade nichts ein.</translation>
    </message>
    <message>
        <source>Wild = {cards}</source>
        <translation>Joker = {cards}</translation>
    </message>
    <message>
        <source>Add any playing card.</source>
        <translation>Lege irgendeine Spielkarte dazu.</translation>
    </message>
    <message>
        <source>Add another {cards}, or its neighbours for a run.</source>
        <translation>Lege noch einmal {cards} dazu, oder Nachbarn für eine Straße.</translation>
    </message>
    <message>
        <source>To make a run, add: {cards}</source>
        <translation>Zur Straße fehlt noch: {cards}</translation>
    </message>
    <message>
        <source>To make a run, add {count} of these: {cards}</source>
        <translation>Zur Straße brauchst du {count} davon: {cards}</translation>
    </message>
    <message>
        <source>${paid} of ${price} million</source>
        <translation>{paid} von {price}&#xa0;Mio.&#xa0;$</translation>
    </message>
    <message>
        <source>Add {money} more.</source>
        <translation>Es fehlen noch {money}.</translation>
    </message>
    <message>
        <source>This wins the game!</source>
        <translation>Damit gewinnst du!</translation>
    </message>
    <message>
        <source>{money} too much, and you get no change.</source>
        <translation>{money} zu viel, und es gibt kein Wechselgeld.</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>Passt genau!</translation>
    </message>
    <message>
        <source>{name} built all four pieces and won!</source>
        <translation>{name} hat alle vier Teile gebaut und gewonnen!</translation>
    </message>
    <message>
        <source>Will {name} call the police?</source>
        <translation>Ruft {name} die Polizei?</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} ist dran…</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw a card.</source>
        <translation>Du bist dran, {name}! Zieh eine Karte.</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw your cards.</source>
        <translation>Du bist dran, {name}! Zieh deine Karten.</translation>
    </message>
    <message>
        <source>That is enough! Press Buy to build the piece.</source>
        <translation>Das reicht! Drücke „Kaufen“, um das Teil zu bauen.</translation>
    </message>
    <message>
        <source>Too many playing cards. Exchange some, or drag one to the discard pile.</source>
        <translation>Zu viele Spielkarten. Tausche welche oder zieh eine auf die Ablage.</translation>
    </message>
    <message>
        <source>Too many action cards. Play some, or drag one to the discard pile.</source>
        <translation>Zu viele Aktionskarten. Spiele welche oder zieh eine auf die Ablage.</translation>
    </message>
    <message>
        <source>Add more money, or take it back.</source>
        <translation>Leg mehr Geld dazu oder nimm es zurück.</translation>
    </message>
    <message>
        <source>Press Exchange to get your reward.</source>
        <translation>Drücke „Tauschen“ und hol dir deine Belohnung.</translation>
    </message>
    <message>
        <source>You built all four pieces and won!</source>
        <translation>Du hast alle vier Teile gebaut und gewonnen!</translation>
    </message>
    <message>
        <source>Drag your police to the middle, or let it happen.</source>
        <translation>Zieh deine Polizei in die Mitte oder lass es geschehen.</translation>
    </message>
    <message>
        <source>Your turn! Draw from the playing pile.</source>
        <translation>Du bist dran! Zieh vom Spielkartenstapel.</translation>
    </message>
    <message>
        <source>You won a free piece! Drag its card onto your building.</source>
        <translation>Du hast ein Teil geschenkt bekommen! Zieh seine Karte auf dein Bauwerk.</translation>
    </message>
    <message>
        <source>You can afford a piece! Drag your money onto it.</source>
        <translation>Dein Geld reicht für ein Teil! Zieh es darauf.</translation>
    </message>
    <message>
        <source>Drag a group to the middle, or keep it for a longer set or run.</source>
        <translation>Zieh eine Gruppe in die Mitte oder warte, bis sie länger wird.</translation>
    </message>
    <message>
        <source>Drag a set or a run to the middle, or save your cards and end your turn.</source>
        <translation>Zieh einen Satz oder eine Straße in die Mitte, oder spare deine Karten und beende den Zug.</translation>
    </message>
    <message>
        <source>Drag your robber onto a player, or end your turn.</source>
        <translation>Zieh deinen Räuber auf einen Mitspieler oder beende den Zug.</translation>
    </message>
    <message>
        <source>Drag your wrecking ball onto a built piece, or end your turn.</source>
        <translation>Zieh deine Abrissbirne auf ein gebautes Teil oder beende den Zug.</translation>
    </message>
    <message>
        <source>Drag a card onto a lit perk, or end your turn.</source>
        <translation>Zieh eine Karte auf einen leuchtenden Kniff oder beende den Zug.</translation>
    </message>
    <message>
        <source>Nothing to play just now. End your turn.</source>
        <translation>Gerade kannst du nichts spielen. Beende deinen Zug.</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is wrecking your piece {piece}.</source>
        <translation>Achtung, {target}! {name} will dein Teil {piece} abreißen.</translation>
    </message>
    <message>
        <source>Look out! {name} is wrecking your piece {piece}.</source>
        <translation>Achtung! {name} reißt dein Teil {piece} ab.</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is robbing you.</source>
        <translation>Achtung, {target}! {name} will dich ausrauben.</translation>
    </message>
    <message>
        <source>Look out! {name} is robbing you.</source>
        <translation>Achtung! {name} raubt dich aus.</translation>
    </message>
    <message>
        <source>Over to {name}</source>
        <translation>Weiter an {name}</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Alle anderen: wegschauen!</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Meine Karten zeigen</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>Du kannst jetzt sofort gewinnen!</translation>
    </message>
    <message>
        <source>Do you really want to end your turn?</source>
        <translation>Willst du deinen Zug wirklich beenden?</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>Bauen und gewinnen</translation>
    </message>
    <message>
        <source>With a hint the whole season is marked as assisted.</source>
        <translation>Mit einem Tipp gilt die ganze Saison als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>Einen Tipp holen?</translation>
    </message>
    <message>
        <source>With a hint this game earns no stars.</source>
        <translation>Mit einem Tipp bringt dieses Spiel keine Sterne.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>Welcome back! It is round {number}.</source>
        <translation>Willkommen zurück! Es läuft Runde {number}.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Which card do you want for your {card}?</source>
        <translation>Welche Karte möchtest du für {card}?</translation>
    </message>
    <message>
        <source>Wreck your own piece?</source>
        <translation>Dein eigenes Teil abreißen?</translation>
    </message>
    <message>
        <source>You would have to buy it again.</source>
        <translation>Du müsstest es noch einmal kaufen.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Wreck it</source>
        <translation>Abreißen</translation>
    </message>
    <message>
        <source>${amount} million</source>
        <translation>{amount}&#xa0;Mio.&#xa0;$</translation>
    </message>
    <message>
        <source>Forklift</source>
        <translation>Gabelstapler</translation>
    </message>
    <message>
        <source>Bulldozer</source>
        <translation>Planierraupe</translation>
    </message>
    <message>
        <source>Cement mixer</source>
        <translation>Betonmischer</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Kran</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Robber</source>
        <translation>Räuber</translation>
    </message>
    <message>
        <source>Wrecking ball</source>
        <translation>Abrissbirne</translation>
    </message>
    <message>
        <source>Policeman</source>
        <translation>Polizist</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a robber.</source>
        <translation>
            <numerusform>Gegen einen Räuber braucht es %n Polizisten.</numerusform>
            <numerusform>Gegen einen Räuber braucht es %n Polizisten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a wrecking ball.</source>
        <translation>
            <numerusform>Gegen eine Abrissbirne braucht es %n Polizisten.</numerusform>
            <numerusform>Gegen eine Abrissbirne braucht es %n Polizisten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wild: it stands for any number or machine in a set or a run.</source>
        <translation>Joker: Er ersetzt in einem Satz oder einer Straße jede Zahl und jede Maschine.</translation>
    </message>
    <message>
        <source>Robber: drop it on another player to take two of their action cards.</source>
        <translation>Räuber: Lege ihn auf einen Mitspieler und nimm ihm zwei Aktionskarten weg.</translation>
    </message>
    <message>
        <source>Wrecking ball: drop it on a built piece to knock it down.</source>
        <translation>Abrissbirne: Lege sie auf ein gebautes Teil, um es abzureißen.</translation>
    </message>
    <message>
        <source>Policeman: keep him. One stops a robber, and two stop a wrecking ball.</source>
        <translation>Polizist: Behalte ihn. Einer stoppt einen Räuber, zwei stoppen eine Abrissbirne.</translation>
    </message>
    <message>
        <source>{card}: worth nothing, but a robber may take it instead of real money.</source>
        <translation>{card}: nichts wert, aber vielleicht erwischt ein Räuber diese Karte statt echtem Geld.</translation>
    </message>
    <message>
        <source>{card}: drop money on one of your pieces to buy it.</source>
        <translation>{card}: Lege Geld auf eines deiner Teile, um es zu kaufen.</translation>
    </message>
    <message>
        <source>{card}: sets of machines pay extra. Runs go 10, J, Q, K, A.</source>
        <translation>{card}: Sätze aus Maschinen bringen mehr. Straßen gehen 10, J, Q, K, A.</translation>
    </message>
    <message>
        <source>Set of {count} machines</source>
        <translation>Satz aus {count} Maschinen</translation>
    </message>
    <message>
        <source>Run of {count}</source>
        <translation>{count}er-Straße</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Set of {count}</source>
        <translation>{count}er-Satz</translation>
    </message>
    <message>
        <source>{perk}: throw in {card}</source>
        <translation>{perk}: {card} abgeben</translation>
    </message>
    <message>
        <source>{perk}: swap {card} for {wanted}</source>
        <translation>{perk}: {card} gegen {wanted} auswechseln</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>%n Karte ziehen</numerusform>
            <numerusform>%n Karten ziehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw first.</source>
        <translation>Zieh zuerst.</translation>
    </message>
    <message>
        <source>You have already drawn this turn.</source>
        <translation>Du hast in diesem Zug schon gezogen.</translation>
    </message>
    <message>
        <source>You have too few policemen.</source>
        <translation>Du hast zu wenige Polizisten.</translation>
    </message>
    <message>
        <source>That perk works by itself.</source>
        <translation>Dieser Kniff wirkt von selbst.</translation>
    </message>
    <message>
        <source>That perk is not ready again yet.</source>
        <translation>Dieser Kniff ist noch nicht wieder bereit.</translation>
    </message>
    <message>
        <source>That perk does not take that card.</source>
        <translation>Diese Karte nimmt der Kniff nicht.</translation>
    </message>
    <message>
        <source>You only discard when you have more than {limit} cards in that hand.</source>
        <translation>Du wirfst nur ab, wenn du mehr als {limit} Karten dieser Art hast.</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>Du darfst {limit} Karten jeder Art behalten. Spiele den Rest oder wirf ihn ab.</translation>
    </message>
    <message>
        <source>{card}: match it with the same number, or make a run of three or more.</source>
        <translation>{card}: Sammle gleiche Zahlen oder bilde eine Straße aus mindestens drei Karten.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Hochhaus</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Stadion</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Flughafen</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Museum</translation>
    </message>
    <message>
        <source>{count} of 4 pieces</source>
        <translation>{count} von 4 Teilen</translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n Gratisteil</numerusform>
            <numerusform>%n Gratisteile</numerusform>
        </translation>
    </message>
    <message>
        <source>Used up.</source>
        <translation>Aufgebraucht.</translation>
    </message>
    <message>
        <source>Not ready in this turn.</source>
        <translation>In diesem Zug nicht bereit.</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) left.</source>
        <translation>
            <numerusform>Noch %n-mal nutzbar.</numerusform>
            <numerusform>Noch %n-mal nutzbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <comment>the only person at the table</comment>
        <translation>Du</translation>
    </message>
    <message>
        <source>Level {number} of {count}</source>
        <translation>Stufe {number} von {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n Spielkarte</numerusform>
            <numerusform>%n Spielkarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n Aktionskarte</numerusform>
            <numerusform>%n Aktionskarten</numerusform>
        </translation>
    </message>
    <message>
        <source>Known to hold: {cards}</source>
        <translation>Hat sicher: {cards}</translation>
    </message>
    <message>
        <source>Run {low} to {high}</source>
        <translation>Straße {low} bis {high}</translation>
    </message>
    <message>
        <source>{count} of a kind ({rank})</source>
        <translation>{count} Gleiche ({rank})</translation>
    </message>
    <message>
        <source>{exchange}: {reward}</source>
        <translation>{exchange}: {reward}</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Karte ziehen</translation>
    </message>
    <message>
        <source>Exchange {cards}</source>
        <translation>{cards} tauschen</translation>
    </message>
    <message>
        <source>Take piece {piece}</source>
        <translation>Teil {piece} nehmen</translation>
    </message>
    <message>
        <source>Buy piece {piece} with {money}</source>
        <translation>Teil {piece} mit {money} kaufen</translation>
    </message>
    <message>
        <source>Rob {name}</source>
        <translation>{name} ausrauben</translation>
    </message>
    <message>
        <source>Wreck piece {piece} of {name}</source>
        <translation>Teil {piece} von {name} abreißen</translation>
    </message>
    <message>
        <source>Call the police</source>
        <translation>Polizei rufen</translation>
    </message>
    <message>
        <source>Let it happen</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>Discard {card}</source>
        <translation>{card} abwerfen</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>Pick your free piece first.</source>
        <translation>Wähle zuerst dein Gratisteil.</translation>
    </message>
    <message>
        <source>Only six of a kind wins a free piece.</source>
        <translation>Ein Gratisteil gibt es nur für sechs Gleiche.</translation>
    </message>
    <message>
        <source>The attack needs an answer first.</source>
        <translation>Der Angriff braucht erst eine Antwort.</translation>
    </message>
    <message>
        <source>Keep your policeman until someone attacks you.</source>
        <translation>Behalte deinen Polizisten, bis dich jemand angreift.</translation>
    </message>
    <message>
        <source>You do not have those cards.</source>
        <translation>Diese Karten hast du nicht.</translation>
    </message>
    <message>
        <source>Only playing cards go in here.</source>
        <translation>Hierher gehören nur Spielkarten.</translation>
    </message>
    <message>
        <source>Those cards are not a set or a run yet.</source>
        <translation>Das ist noch kein Satz und keine Straße.</translation>
    </message>
    <message>
        <source>Six cards at most. Split a long run in two.</source>
        <translation>Höchstens sechs Karten. Teile eine lange Straße auf.</translation>
    </message>
    <message>
        <source>Cards must be all the same, or all in a row.</source>
        <translation>Die Karten müssen alle gleich sein oder aufeinander folgen.</translation>
    </message>
    <message>
        <source>Those cards are too far apart for a run.</source>
        <translation>Für eine Straße liegen die Karten zu weit auseinander.</translation>
    </message>
    <message>
        <source>The Crane is the top card. No 2 comes after it.</source>
        <translation>Der Kran ist die höchste Karte. Danach kommt keine 2.</translation>
    </message>
    <message>
        <source>Only money buys a piece.</source>
        <translation>Ein Teil kaufst du nur mit Geld.</translation>
    </message>
    <message>
        <source>That is not enough money yet.</source>
        <translation>Das ist noch nicht genug Geld.</translation>
    </message>
    <message>
        <source>In this game you must pay the exact price.</source>
        <translation>In diesem Spiel musst du passend zahlen.</translation>
    </message>
    <message>
        <source>There is no such piece.</source>
        <translation>Dieses Teil gibt es nicht.</translation>
    </message>
    <message>
        <source>That piece is already built.</source>
        <translation>Dieses Teil ist schon gebaut.</translation>
    </message>
    <message>
        <source>Only a built piece can be wrecked.</source>
        <translation>Abreißen kannst du nur gebaute Teile.</translation>
    </message>
    <message>
        <source>Nobody sits there.</source>
        <translation>Dort sitzt niemand.</translation>
    </message>
    <message>
        <source>You cannot rob yourself.</source>
        <translation>Du kannst dich nicht selbst ausrauben.</translation>
    </message>
    <message>
        <source>They have no action cards to take.</source>
        <translation>Dort gibt es keine Aktionskarten zu holen.</translation>
    </message>
    <message>
        <source>Trade sets and runs for money, and be the first to finish your building.</source>
        <translation>Tausche Sätze und Straßen gegen Geld und baue dein Bauwerk zuerst fertig.</translation>
    </message>
    <message>
        <source>Best exchange</source>
        <translation>Bester Tausch</translation>
    </message>
    <message>
        <source>Tab, ↑ ↓</source>
        <translation>Tab, ↑ ↓</translation>
    </message>
    <message>
        <source>Go to another part of the table</source>
        <translation>Zu einem anderen Bereich des Tisches</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>Von Karte zu Karte</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Select a card, or put the selected cards here</source>
        <translation>Karte wählen oder gewählte Karten hier ablegen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Send a card where it belongs, or confirm</source>
        <translation>Karte an ihren Platz schicken oder bestätigen</translation>
    </message>
    <message>
        <source>Put cards in that exchange zone</source>
        <translation>Karten in dieses Tauschfeld legen</translation>
    </message>
    <message>
        <source>Take the card to a perk that can be used, which Space then uses</source>
        <translation>Mit der Karte zu einem nutzbaren Kniff gehen; die Leertaste nutzt ihn dann</translation>
    </message>
    <message>
        <source>Shift + ← →</source>
        <translation>Umschalt + ← →</translation>
    </message>
    <message>
        <source>Move a card along your hand</source>
        <translation>Karte in der Hand verschieben</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Karte abwerfen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put cards back in your hand</source>
        <translation>Karten zurück auf die Hand nehmen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Make the first, second or third exchange</source>
        <translation>Ersten, zweiten oder dritten Tausch machen</translation>
    </message>
    <message>
        <source>Buy the piece that your money is on, or the best offer</source>
        <translation>Das Teil kaufen, auf dem dein Geld liegt, oder das beste Angebot</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Ganzer Verlauf</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>Karten sortieren</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Follow the hint, or make the winning move</source>
        <translation>Dem Tipp folgen oder den Siegzug machen</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>Züge der Bots überspringen</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Kartenzähler</translation>
    </message>
    <message>
        <source>You were attacked.</source>
        <translation>Du wurdest angegriffen.</translation>
    </message>
    <message>
        <source>A rival needs just one more piece.</source>
        <translation>Einem Gegner fehlt nur noch ein Teil.</translation>
    </message>
    <message>
        <source>You have a better exchange.</source>
        <translation>Du hast einen besseren Tausch.</translation>
    </message>
    <message>
        <source>You can afford a piece!</source>
        <translation>Dein Geld reicht für ein Teil!</translation>
    </message>
    <message>
        <source>A perk could improve your hand.</source>
        <translation>Ein Kniff könnte deine Hand verbessern.</translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation>Deine Hand ist voll.</translation>
    </message>
    <message>
        <source>You have a new target.</source>
        <translation>Du hast ein neues Ziel.</translation>
    </message>
    <message>
        <source>Draw for me</source>
        <translation>Für mich ziehen</translation>
    </message>
    <message>
        <source>End my turn when I have no other move</source>
        <translation>Zug beenden, wenn nichts anderes geht</translation>
    </message>
    <message>
        <source>Offer to hold until something happens</source>
        <translation>Abwarten anbieten, bis etwas passiert</translation>
    </message>
    <message>
        <source>Keep the bots’ turns short</source>
        <translation>Züge der Bots kurz halten</translation>
    </message>
    <message>
        <source>Show what I can exchange and buy</source>
        <translation>Zeigen, was ich tauschen und kaufen kann</translation>
    </message>
    <message>
        <source>Exchange and buy on the drop, without confirming</source>
        <translation>Beim Ablegen sofort tauschen und kaufen</translation>
    </message>
    <message>
        <source>Recap what happened</source>
        <translation>Zusammenfassen, was passiert ist</translation>
    </message>
    <message>
        <source>Your cards are already in order.</source>
        <translation>Deine Karten sind schon sortiert.</translation>
    </message>
    <message>
        <source>Hold: pass my turns until something is worth a look</source>
        <translation>Abwarten: passen, bis sich ein Blick lohnt</translation>
    </message>
    <message>
        <source>You have no perk to use just now.</source>
        <translation>Du kannst gerade keinen Kniff nutzen.</translation>
    </message>
</context>
<context>
    <name>BldrGoals</name>
    <message numerus="yes">
        <source>Win within %n round(s)</source>
        <translation>
            <numerusform>Gewinne in höchstens %n Runde</numerusform>
            <numerusform>Gewinne in höchstens %n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n piece(s)</source>
        <translation>
            <numerusform>Gewinne mit %n Teil Vorsprung</numerusform>
            <numerusform>Gewinne mit %n Teilen Vorsprung</numerusform>
        </translation>
    </message>
    <message>
        <source>Exchange a run of {number}</source>
        <translation>Tausche eine {number}er-Straße</translation>
    </message>
    <message>
        <source>Exchange {number} of a kind</source>
        <translation>Tausche {number} Gleiche</translation>
    </message>
    <message>
        <source>Overpay by at most {millions} in all</source>
        <translation>Zahle insgesamt höchstens {millions} zu viel</translation>
    </message>
    <message numerus="yes">
        <source>Build %n piece(s) in one turn</source>
        <translation>
            <numerusform>Baue %n Teil in einem Zug</numerusform>
            <numerusform>Baue %n Teile in einem Zug</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make at most %n exchange(s)</source>
        <translation>
            <numerusform>Tausche höchstens %n-mal</numerusform>
            <numerusform>Tausche höchstens %n-mal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard at most %n card(s)</source>
        <translation>
            <numerusform>Wirf höchstens %n Karte ab</numerusform>
            <numerusform>Wirf höchstens %n Karten ab</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack at most %n time(s)</source>
        <translation>
            <numerusform>Greife höchstens %n-mal an</numerusform>
            <numerusform>Greife höchstens %n-mal an</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lose at most %n piece(s)</source>
        <translation>
            <numerusform>Verliere höchstens %n Teil</numerusform>
            <numerusform>Verliere höchstens %n Teile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rob %n time(s)</source>
        <translation>
            <numerusform>Raube %n-mal</numerusform>
            <numerusform>Raube %n-mal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Block %n attack(s)</source>
        <translation>
            <numerusform>Wehre %n Angriff ab</numerusform>
            <numerusform>Wehre %n Angriffe ab</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wreck %n piece(s)</source>
        <translation>
            <numerusform>Reiße %n Teil ab</numerusform>
            <numerusform>Reiße %n Teile ab</numerusform>
        </translation>
    </message>
    <message>
        <source>Never overpay</source>
        <translation>Zahle nie zu viel</translation>
    </message>
    <message>
        <source>Never discard</source>
        <translation>Wirf nie ab</translation>
    </message>
    <message>
        <source>Win without attacking</source>
        <translation>Gewinne ohne Angriff</translation>
    </message>
    <message>
        <source>Lose no piece</source>
        <translation>Verliere kein Teil</translation>
    </message>
</context>
<context>
    <name>BldrOptions</name>
    <message>
        <source>Open hands</source>
        <translation>Offene Karten</translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation>Verdeckte Karten</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Structure of player {number}</source>
        <translation>Bauwerk von Spieler {number}</translation>
    </message>
    <message>
        <source>Any building</source>
        <translation>Irgendein Bauwerk</translation>
    </message>
    <message>
        <source>Everyone’s cards lie face up, so you all watch and help. It is not rated.</source>
        <translation>Alle Karten liegen offen: Jeder schaut zu und hilft. Ohne Wertung.</translation>
    </message>
    <message>
        <source>The others look away during your turn.</source>
        <translation>Die anderen schauen weg, wenn du dran bist.</translation>
    </message>
</context>
<context>
    <name>BldrTable</name>
    <message>
        <source>BLDR table</source>
        <translation>BLDR-Tisch</translation>
    </message>
</context>
<context>
    <name>BldrTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>Einführung beenden</translation>
    </message>
    <message>
        <source>Longer sets and runs pay more, so it can be wise to save your cards.</source>
        <translation>Längere Sätze und Straßen bringen mehr. Sparen kann sich also lohnen.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Gut gebaut!</translation>
    </message>
</context>
<context>
    <name>BldrUi</name>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Big head start</source>
        <translation>Viel Vorsprung</translation>
    </message>
</context>
<context>
    <name>BlockRushGoals</name>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>Hole %n Punkt</numerusform>
            <numerusform>Hole %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n point(s)</source>
        <translation>
            <numerusform>Gewinne mit %n Punkt Vorsprung</numerusform>
            <numerusform>Gewinne mit %n Punkten Vorsprung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n card(s)</source>
        <translation>
            <numerusform>Schaffe %n Karte</numerusform>
            <numerusform>Schaffe %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n three-point card(s)</source>
        <translation>
            <numerusform>Schaffe %n Drei-Punkte-Karte</numerusform>
            <numerusform>Schaffe %n Drei-Punkte-Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in one turn</source>
        <translation>
            <numerusform>Hole %n Punkt in einem Zug</numerusform>
            <numerusform>Hole %n Punkte in einem Zug</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in every turn</source>
        <translation>
            <numerusform>Hole %n Punkt in jedem Zug</numerusform>
            <numerusform>Hole %n Punkte in jedem Zug</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish a card within %n second(s)</source>
        <translation>
            <numerusform>Schaffe eine Karte in %n Sekunde</numerusform>
            <numerusform>Schaffe eine Karte in %n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject at most %n card(s)</source>
        <translation>
            <numerusform>Lehne höchstens %n Karte ab</numerusform>
            <numerusform>Lehne höchstens %n Karten ab</numerusform>
        </translation>
    </message>
    <message>
        <source>Reject no card</source>
        <translation>Lehne keine Karte ab</translation>
    </message>
</context>
<context>
    <name>BlockRushUi</name>
    <message>
        <source>Copy the pictured structures with ten wooden blocks before the timer runs out.</source>
        <translation>Baue die Bilder mit zehn Holzklötzen nach, bevor die Zeit abläuft.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>Time and outlines</source>
        <translation>Zeit und Umrisse</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>Leertaste oder Eingabe</translation>
    </message>
    <message>
        <source>Roll, start or resume; pick up or set down a block</source>
        <translation>Würfeln, starten, fortsetzen; Klotz nehmen oder absetzen</translation>
    </message>
    <message>
        <source>Pick up that block, from the tray or the table</source>
        <translation>Diesen Klotz aus der Kiste oder vom Tisch nehmen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Choose a block, while none is held</source>
        <translation>Klotz wählen, solange du keinen hältst</translation>
    </message>
    <message>
        <source>Move the held block one step; three with Shift</source>
        <translation>Klotz einen Schritt bewegen; mit Umschalt drei</translation>
    </message>
    <message>
        <source>Turn the held block</source>
        <translation>Gehaltenen Klotz drehen</translation>
    </message>
    <message>
        <source>Set the held block down</source>
        <translation>Gehaltenen Klotz absetzen</translation>
    </message>
    <message>
        <source>Esc or Delete</source>
        <translation>Esc oder Entf</translation>
    </message>
    <message>
        <source>Put the held block back in the tray</source>
        <translation>Gehaltenen Klotz zurück in die Kiste legen</translation>
    </message>
    <message>
        <source>Clear the table</source>
        <translation>Tisch abräumen</translation>
    </message>
    <message>
        <source>Describe the card to a screen reader</source>
        <translation>Karte für den Screenreader beschreiben</translation>
    </message>
    <message>
        <source>Reject the card, in the expert variant</source>
        <translation>Karte ablehnen (Profi-Variante)</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>Anhalten oder fortsetzen</translation>
    </message>
    <message>
        <source>Skip the bots’ turns</source>
        <translation>Züge der Bots überspringen</translation>
    </message>
</context>
<context>
    <name>BuildArea</name>
    <message>
        <source>Building table</source>
        <translation>Bautisch</translation>
    </message>
    <message>
        <source>Keys 1 to 0 pick up a block, Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>Die Tasten 1 bis 0 nehmen einen Klotz auf. Links und Rechts bewegen ihn, Hoch dreht ihn und Runter setzt ihn ab.</translation>
    </message>
</context>
<context>
    <name>BuildingCard</name>
    <message>
        <source>Airplane</source>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>Aquädukt</translation>
    </message>
    <message>
        <source>Balancing act</source>
        <translation>Balanceakt</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Bett</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <translation>Bücherregal</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>Stiefel</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Flasche</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Torte</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Kamel</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Kerze</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>Raupe</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Stuhl</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Kirche</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Tasse</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dinosaurier</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Turmspringer</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Zugbrücke</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Fabrik</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation>Kamin</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>Flamingo</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>Giraffe</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Hut</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>Hubschrauber</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>House of cards</source>
        <translation>Kartenhaus</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Leaning tower</source>
        <translation>Schiefer Turm</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Llama</source>
        <translation>Lama</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Denkmal</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Ocean liner</source>
        <translation>Ozeanriese</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagode</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>Palast</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periskop</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Reindeer</source>
        <translation>Rentier</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Shrine gate</source>
        <translation>Schreintor</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>Wegweiser</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Skateboard</translation>
    </message>
    <message>
        <source>Skyline</source>
        <translation>Skyline</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation>Sofa</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Sphinx</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>Garnrolle</translation>
    </message>
    <message>
        <source>Coil spring</source>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Steamboat</source>
        <translation>Dampfer</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>U-Boot</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>Schwan</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Rathaus</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Eisenbahn</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Pokal</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Lastwagen</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulpe</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>Wasserturm</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Wal</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
</context>
<context>
    <name>CardButton</name>
    <message>
        <source>New</source>
        <comment>a card</comment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Match!</source>
        <comment>a card that completes a set or a run</comment>
        <translation>Passt!</translation>
    </message>
    <message>
        <source>Better!</source>
        <comment>a card that lengthens a set or a run</comment>
        <translation>Besser!</translation>
    </message>
</context>
<context>
    <name>CardCounter</name>
    <message>
        <source>Printed game: {number}</source>
        <translation>Im Original: {number}</translation>
    </message>
    <message>
        <source>Less: {name}</source>
        <translation>Weniger: {name}</translation>
    </message>
    <message>
        <source>More: {name}</source>
        <translation>Mehr: {name}</translation>
    </message>
</context>
<context>
    <name>CardLayer</name>
    <message>
        <source>{card}, in zone {number}</source>
        <translation>{card}, in Feld {number}</translation>
    </message>
    <message>
        <source>{card}, on piece {piece}</source>
        <translation>{card}, auf Teil {piece}</translation>
    </message>
    <message>
        <source>{card}, new</source>
        <translation>{card}, neu</translation>
    </message>
</context>
<context>
    <name>CardPicker</name>
    <message>
        <source>Building cards</source>
        <translation>Baukarten</translation>
    </message>
</context>
<context>
    <name>CardStand</name>
    <message>
        <source>Card, face down</source>
        <translation>Karte, verdeckt</translation>
    </message>
</context>
<context>
    <name>ChallengeEnding</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Nächster Auftrag</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>Zur Stadt</translation>
    </message>
</context>
<context>
    <name>ChallengeWords</name>
    <message>
        <source>Win the game</source>
        <translation>Gewinne das Spiel</translation>
    </message>
    <message>
        <source>Daily deal {date}</source>
        <translation>Tagesspiel {date}</translation>
    </message>
    <message>
        <source>Season, stage {number}</source>
        <translation>Saison, Etappe {number}</translation>
    </message>
    <message>
        <source>Stars: {earned} of {total}</source>
        <translation>Sterne: {earned} von {total}</translation>
    </message>
    <message>
        <source>Scored {score}</source>
        <translation>Punkte: {score}</translation>
    </message>
    <message>
        <source>Won {score}</source>
        <translation>Gewonnen {score}</translation>
    </message>
    <message>
        <source>Lost {score}</source>
        <translation>Verloren {score}</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>Spiel es nach mit dem Code {code}</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Wertung im Verlauf</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Punkte im Verlauf</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>Anteil gewonnener Spiele</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message numerus="yes">
        <source>Last %n game(s)</source>
        <translation>
            <numerusform>Letztes %n Spiel</numerusform>
            <numerusform>Letzte %n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Bisheriger Rekord</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>CityMap</name>
    <message>
        <source>Map of the city</source>
        <translation>Stadtplan</translation>
    </message>
    <message>
        <source>The arrow keys go from lot to lot.</source>
        <translation>Die Pfeiltasten führen von Bauplatz zu Bauplatz.</translation>
    </message>
</context>
<context>
    <name>CityScreen</name>
    <message>
        <source>The city</source>
        <translation>Die Stadt</translation>
    </message>
    <message>
        <source>Built: {building}</source>
        <translation>Gebaut: {building}</translation>
    </message>
    <message>
        <source>Every building stands. Well built!</source>
        <translation>Alle Gebäude stehen. Gut gebaut!</translation>
    </message>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>Gebäude: {built} von {total}</translation>
    </message>
    <message>
        <source>Pick a lot with a rival on it. Each win raises a building.</source>
        <translation>Wähle einen Bauplatz mit Gegner. Jeder Sieg bringt ein Gebäude.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>{reason} End your turn.</source>
        <translation>{reason} Beende deinen Zug.</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <translation>{move}. {reason}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <translation>Gespielt: {move}</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation>Besser: {advice}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Cost {share} of the chance to win</source>
        <translation>Kostete {share} Siegchance</translation>
    </message>
    <message>
        <source>Best decision: worth {share}</source>
        <translation>Beste Entscheidung: brachte {share}</translation>
    </message>
    <message>
        <source>Instead of: {move}</source>
        <translation>Statt: {move}</translation>
    </message>
    <message>
        <source>About {share} of this game was luck.</source>
        <translation>Etwa {share} dieses Spiels waren Glück.</translation>
    </message>
    <message>
        <source>Every turn starts that way.</source>
        <translation>So beginnt jeder Zug.</translation>
    </message>
    <message>
        <source>You can win this turn!</source>
        <translation>Du kannst in diesem Zug gewinnen!</translation>
    </message>
    <message numerus="yes">
        <source>Six of a kind wins you %n free piece(s).</source>
        <translation>
            <numerusform>Sechs Gleiche bringen dir %n Gratisteil.</numerusform>
            <numerusform>Sechs Gleiche bringen dir %n Gratisteile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n action card(s), and with luck your last piece.</source>
        <translation>
            <numerusform>Du bekommst %n Aktionskarte und mit Glück dein letztes Teil.</numerusform>
            <numerusform>Du bekommst %n Aktionskarten und mit Glück dein letztes Teil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand is full, and this pays %n action card(s).</source>
        <translation>
            <numerusform>Deine Hand ist voll, und das bringt %n Aktionskarte.</numerusform>
            <numerusform>Deine Hand ist voll, und das bringt %n Aktionskarten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rival needs just one more piece, so take %n action card(s) now.</source>
        <translation>
            <numerusform>Einem Gegner fehlt nur noch ein Teil, also nimm jetzt %n Aktionskarte.</numerusform>
            <numerusform>Einem Gegner fehlt nur noch ein Teil, also nimm jetzt %n Aktionskarten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing in your hand pays more: %n action card(s).</source>
        <translation>
            <numerusform>Nichts auf deiner Hand bringt mehr: %n Aktionskarte.</numerusform>
            <numerusform>Nichts auf deiner Hand bringt mehr: %n Aktionskarten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It pays %n action card(s).</source>
        <translation>
            <numerusform>Das bringt %n Aktionskarte.</numerusform>
            <numerusform>Das bringt %n Aktionskarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece you need costs more, so you save {money}.</source>
        <translation>Keines deiner fehlenden Teile ist teurer. Du sparst {money}.</translation>
    </message>
    <message>
        <source>You save {money}.</source>
        <translation>Du sparst {money}.</translation>
    </message>
    <message>
        <source>That is the exact price, so nothing is wasted.</source>
        <translation>Das ist genau der Preis, also geht nichts verloren.</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have too many cards to keep.</source>
        <translation>Das verschenkt {money}, aber du hast zu viele Karten.</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have no closer way to pay for it.</source>
        <translation>Das verschenkt {money}, aber genauer kannst du nicht zahlen.</translation>
    </message>
    <message>
        <source>It wastes {money}, but a piece cannot be robbed.</source>
        <translation>Das verschenkt {money}, aber ein Teil kann niemand rauben.</translation>
    </message>
    <message>
        <source>{name} cannot have the police to stop you.</source>
        <translation>{name} kann nicht genug Polizisten haben, um dich zu stoppen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s), and no rival has more.</source>
        <translation>
            <numerusform>{name} hat %n Aktionskarte, und kein Gegner hat mehr.</numerusform>
            <numerusform>{name} hat %n Aktionskarten, und kein Gegner hat mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s) to take from.</source>
        <translation>
            <numerusform>Bei {name} gibt es %n Aktionskarte zu holen.</numerusform>
            <numerusform>Bei {name} gibt es %n Aktionskarten zu holen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rival has built more, and that piece costs {money}.</source>
        <translation>Kein Gegner hat mehr gebaut, und das Teil kostet {money}.</translation>
    </message>
    <message>
        <source>That piece costs {money} to build again.</source>
        <translation>Das Teil neu zu bauen kostet {money}.</translation>
    </message>
    <message>
        <source>One policeman stops the robber.</source>
        <translation>Ein Polizist stoppt den Räuber.</translation>
    </message>
    <message>
        <source>Two policemen save a piece worth {money}.</source>
        <translation>Zwei Polizisten retten ein Teil im Wert von {money}.</translation>
    </message>
    <message>
        <source>You do not have enough policemen to stop it.</source>
        <translation>Du hast nicht genug Polizisten, um das zu stoppen.</translation>
    </message>
    <message>
        <source>Your police may be worth more later.</source>
        <translation>Deine Polizisten sind später vielleicht mehr wert.</translation>
    </message>
    <message>
        <source>You have too many cards, and yours pay just as much without it.</source>
        <translation>Du hast zu viele Karten, und ohne diese bringen sie genauso viel.</translation>
    </message>
    <message>
        <source>You have too many cards, and the others are worth keeping.</source>
        <translation>Du hast zu viele Karten, und die anderen lohnen sich mehr.</translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a run.</source>
        <translation>
            <numerusform>Behalte „{cards}“: %n ungesehene Karte ergäbe eine Straße.</numerusform>
            <numerusform>Behalte „{cards}“: %n ungesehene Karten ergäben eine Straße.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a set.</source>
        <translation>
            <numerusform>Behalte „{cards}“: %n ungesehene Karte ergäbe einen Satz.</numerusform>
            <numerusform>Behalte „{cards}“: %n ungesehene Karten ergäben einen Satz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make them pay more.</source>
        <translation>
            <numerusform>Behalte „{cards}“: Mit %n ungesehenen Karte gäbe es mehr dafür.</numerusform>
            <numerusform>Behalte „{cards}“: Mit %n ungesehenen Karten gäbe es mehr dafür.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep {cards} for now: robbers cannot take playing cards.</source>
        <translation>Behalte „{cards}“ vorerst: Spielkarten kann kein Räuber stehlen.</translation>
    </message>
    <message>
        <source>Keep your money: buying now would waste at least {money}.</source>
        <translation>Behalte dein Geld: Ein Kauf würde jetzt mindestens {money} verschenken.</translation>
    </message>
    <message numerus="yes">
        <source>Keep your money: %n wrecking ball(s) could still hit a new piece.</source>
        <translation>
            <numerusform>Behalte dein Geld: %n Abrissbirne könnte ein neues Teil noch treffen.</numerusform>
            <numerusform>Behalte dein Geld: %n Abrissbirnen könnten ein neues Teil noch treffen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep your money: more cards will give you more ways to pay.</source>
        <translation>Behalte dein Geld: Mit mehr Karten kannst du passender zahlen.</translation>
    </message>
    <message>
        <source>Keep your {cards} for a better moment.</source>
        <translation>Heb dir das für später auf: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Your hand then pays %n action card(s) more.</source>
        <translation>
            <numerusform>Deine Hand bringt dann %n Aktionskarte mehr.</numerusform>
            <numerusform>Deine Hand bringt dann %n Aktionskarten mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n card(s) for this one.</source>
        <translation>
            <numerusform>Du bekommst %n Karte für diese eine.</numerusform>
            <numerusform>Du bekommst %n Karten für diese eine.</numerusform>
        </translation>
    </message>
    <message>
        <source>The perk is ready, and this card can be spared.</source>
        <translation>Der Kniff ist bereit, und diese Karte ist entbehrlich.</translation>
    </message>
    <message>
        <source>You have nothing to exchange or buy.</source>
        <translation>Du hast nichts zu tauschen oder zu kaufen.</translation>
    </message>
    <message>
        <source>Step {number} of {total}: {move}</source>
        <translation>Schritt {number} von {total}: {move}</translation>
    </message>
    <message>
        <source>In round {round}, your chance rose from {before} to {after}.</source>
        <translation>In Runde {round} stieg deine Chance von {before} auf {after}.</translation>
    </message>
    <message>
        <source>In round {round}, the chance of {name} rose from {before} to {after}.</source>
        <translation>In Runde {round} stieg die Chance von {name} von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Wendepunkt</translation>
    </message>
    <message>
        <source>{name}, in round {round}. {exchange}.</source>
        <translation>{name}, in Runde {round}. {exchange}.</translation>
    </message>
    <message>
        <source>Biggest exchange</source>
        <translation>Größter Tausch</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Enter a code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>Paste a friend’s code, or their whole message.</source>
        <translation>Füge den Code von Freunden ein, oder ihre ganze Nachricht.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>There is no code in this text.</source>
        <translation>In diesem Text steht kein Code.</translation>
    </message>
    <message>
        <source>The code is mistyped or cut short.</source>
        <translation>Der Code ist vertippt oder unvollständig.</translation>
    </message>
    <message>
        <source>The code is from a version with other cards or prices.</source>
        <translation>Der Code stammt aus einer Version mit anderen Karten oder Preisen.</translation>
    </message>
    <message>
        <source>This code cannot be played: {cause}</source>
        <translation>Dieser Code lässt sich nicht spielen: {cause}</translation>
    </message>
</context>
<context>
    <name>CollectionScene</name>
    <message>
        <source>Perks met: {met} of {total}</source>
        <translation>Entdeckte Kniffe: {met} von {total}</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Noch nicht entdeckt</translation>
    </message>
    <message>
        <source>You have won a season with it.</source>
        <translation>Damit hast du eine Saison gewonnen.</translation>
    </message>
</context>
<context>
    <name>CollectionScreen</name>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>ContractScene</name>
    <message>
        <source>One win to go</source>
        <translation>Noch ein Sieg</translation>
    </message>
    <message>
        <source>Choose your terms</source>
        <translation>Wähle deine Bedingungen</translation>
    </message>
    <message>
        <source>Choose a contract</source>
        <translation>Wähle einen Vertrag</translation>
    </message>
    <message>
        <source>Win nine contracts before your hard hats run out. Point at a perk or a boss to read it.</source>
        <translation>Gewinne neun Verträge, bevor dir die Helme ausgehen. Zeige auf einen Kniff oder Boss, um mehr zu lesen.</translation>
    </message>
    <message>
        <source>All the coins that you earn, spent or not, are the score to beat next season.</source>
        <translation>Alle verdienten Münzen, ausgegeben oder nicht, sind der Rekord für die nächste Saison.</translation>
    </message>
    <message>
        <source>Harder contracts pay more coins, and more coins buy better perks for the games to come.</source>
        <translation>Schwerere Verträge bringen mehr Münzen, und damit bessere Kniffe für die nächsten Spiele.</translation>
    </message>
    <message>
        <source>A boss changes the rules. Beat one, and you get a rare perk for free.</source>
        <translation>Ein Boss ändert die Regeln. Besiegst du ihn, bekommst du einen seltenen Kniff geschenkt.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Unterschreiben</translation>
    </message>
    <message>
        <source>Last boss</source>
        <translation>Letzter Boss</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Schwerer</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Leichter</translation>
    </message>
    <message>
        <source>Win this, and the season is yours.</source>
        <translation>Gewinne, und die Saison gehört dir.</translation>
    </message>
    <message>
        <source>Bonus: {goal}</source>
        <translation>Bonus: {goal}</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Lohn</translation>
    </message>
    <message>
        <source>and a rare perk</source>
        <translation>und ein seltener Kniff</translation>
    </message>
    <message>
        <source>No perks</source>
        <translation>Keine Kniffe</translation>
    </message>
    <message>
        <source>Plain sailing</source>
        <translation>Alles wie immer</translation>
    </message>
    <message>
        <source>The usual rules, with two cards drawn a turn.</source>
        <translation>Die üblichen Regeln, mit zwei Karten pro Zug.</translation>
    </message>
</context>
<context>
    <name>CrashHook</name>
    <message>
        <source>Your game is saved.</source>
        <translation>Dein Spiel ist gespeichert.</translation>
    </message>
    <message>
        <source>Your game could not be saved.</source>
        <translation>Dein Spiel konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>If the table seems stuck, go to the start screen and choose Continue.</source>
        <translation>Falls der Tisch hängt, geh zur Startseite und setze das Spiel dort fort.</translation>
    </message>
    <message>
        <source>The details are in this file:
{path}</source>
        <translation>Einzelheiten stehen in dieser Datei:
{path}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>Sorry, something went wrong.</source>
        <translation>Entschuldige, etwas ist schiefgegangen.</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Protokoll zeigen</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Daily deal</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>First try: {outcome}</source>
        <translation>Erster Versuch: {outcome}</translation>
    </message>
    <message>
        <source>The first try was abandoned.</source>
        <translation>Der erste Versuch wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Everyone gets the same deal, and the first try counts.</source>
        <translation>Alle bekommen die gleichen Karten, und der erste Versuch zählt.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Rekord: %n Tag</numerusform>
            <numerusform>Rekord: %n Tage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message>
        <source>Making fresh cards…</source>
        <translation>Frische Karten entstehen…</translation>
    </message>
    <message>
        <source>Delete the deck {deck}?</source>
        <translation>Das Deck „{deck}“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n card(s) from {deck}?</source>
        <translation>
            <numerusform>%n Karte aus „{deck}“ entfernen?</numerusform>
            <numerusform>%n Karten aus „{deck}“ entfernen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added to {deck}.</source>
        <translation>
            <numerusform>%n Karte zu „{deck}“ hinzugefügt.</numerusform>
            <numerusform>%n Karten zu „{deck}“ hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Gespeichert als {file}.</translation>
    </message>
    <message>
        <source>Drawing the cards…</source>
        <translation>Die Karten werden gezeichnet…</translation>
    </message>
    <message>
        <source>Name of the deck:</source>
        <translation>Name des Decks:</translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
</context>
<context>
    <name>DeckWords</name>
    <message>
        <source>Card studio</source>
        <translation>Kartenwerkstatt</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Meine Karten</translation>
    </message>
    <message>
        <source>Fresh cards</source>
        <translation>Frische Karten</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>Klassisches Deck</translation>
    </message>
    <message numerus="yes">
        <source>{deck}, %n round(s)</source>
        <translation>
            <numerusform>{deck}, %n Runde</numerusform>
            <numerusform>{deck}, %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>{deck}, as a team</source>
        <translation>{deck}, als Team</translation>
    </message>
    <message>
        <source>{deck}, with a handicap</source>
        <translation>{deck}, mit Ausgleich</translation>
    </message>
    <message>
        <source>{deck} (deleted)</source>
        <translation>{deck} (gelöscht)</translation>
    </message>
    <message>
        <source>A deck from elsewhere</source>
        <translation>Ein Deck von anderswo</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>A card is written like this: {example}</source>
        <translation>Eine Karte schreibt man so: {example}</translation>
    </message>
    <message>
        <source>A card’s name has at most 40 characters.</source>
        <translation>Der Name einer Karte hat höchstens 40 Zeichen.</translation>
    </message>
    <message>
        <source>A card needs 3 to 10 blocks.</source>
        <translation>Eine Karte braucht 3 bis 10 Klötze.</translation>
    </message>
    <message>
        <source>A card must be all in colours or all grey.</source>
        <translation>Eine Karte muss ganz bunt oder ganz grau sein.</translation>
    </message>
    <message>
        <source>There is only one block of each colour.</source>
        <translation>Von jeder Farbe gibt es nur einen Klotz.</translation>
    </message>
    <message>
        <source>A card has room for 12 units across and 10 up.</source>
        <translation>Eine Karte ist höchstens 12 Einheiten breit und 10 hoch.</translation>
    </message>
    <message>
        <source>Every block must lie flat or stand upright.</source>
        <translation>Jeder Klotz muss flach liegen oder aufrecht stehen.</translation>
    </message>
    <message>
        <source>The blocks must touch, as one structure.</source>
        <translation>Die Klötze müssen sich berühren und ein einziges Bauwerk bilden.</translation>
    </message>
    <message>
        <source>It falls when it is built block by block.</source>
        <translation>Es fällt um, wenn man es Klotz für Klotz baut.</translation>
    </message>
    <message>
        <source>The deck already has this structure, or its mirror image.</source>
        <translation>Dieses Bauwerk oder sein Spiegelbild ist schon im Deck.</translation>
    </message>
    <message>
        <source>The deck already has a card of this name.</source>
        <translation>Im Deck gibt es schon eine Karte mit diesem Namen.</translation>
    </message>
    <message>
        <source>A deck holds at most 500 cards.</source>
        <translation>In ein Deck passen höchstens 500 Karten.</translation>
    </message>
    <message>
        <source>The file is not a deck of cards.</source>
        <translation>Die Datei ist kein Kartendeck.</translation>
    </message>
    <message>
        <source>The file has no cards.</source>
        <translation>Die Datei enthält keine Karten.</translation>
    </message>
    <message>
        <source>The file is too large to be a deck.</source>
        <translation>Die Datei ist zu groß für ein Deck.</translation>
    </message>
    <message>
        <source>This deck needs a newer version of the app.</source>
        <translation>Dieses Deck braucht eine neuere Version der App.</translation>
    </message>
</context>
<context>
    <name>DecksScreen</name>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Neues Deck</translation>
    </message>
    <message>
        <source>Empty deck</source>
        <translation>Leeres Deck</translation>
    </message>
    <message>
        <source>Copy of this deck</source>
        <translation>Kopie dieses Decks</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>No cards yet. Build one, or copy some from another deck.</source>
        <translation>Noch keine Karten. Baue eine oder kopiere welche aus einem anderen Deck.</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>Kopieren nach</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>This deck</source>
        <translation>Dieses Deck</translation>
    </message>
    <message>
        <source>Print as PDF…</source>
        <translation>Als PDF drucken…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Die</source>
        <translation>Würfel</translation>
    </message>
</context>
<context>
    <name>DiscardPile</name>
    <message numerus="yes">
        <source>Playing discards, %n card(s)</source>
        <translation>
            <numerusform>Ablage der Spielkarten, %n Karte</numerusform>
            <numerusform>Ablage der Spielkarten, %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Action discards, %n card(s)</source>
        <translation>
            <numerusform>Ablage der Aktionskarten, %n Karte</numerusform>
            <numerusform>Ablage der Aktionskarten, %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to look through the discards.</source>
        <translation>Klicke, um die Ablage durchzusehen.</translation>
    </message>
</context>
<context>
    <name>DrawPile</name>
    <message numerus="yes">
        <source>Playing pile, %n card(s)</source>
        <translation>
            <numerusform>Spielkartenstapel, %n Karte</numerusform>
            <numerusform>Spielkartenstapel, %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>on top: {cards}</source>
        <translation>obenauf: {cards}</translation>
    </message>
    <message>
        <source>Draw from here to begin your turn.</source>
        <translation>Zieh hier, um deinen Zug zu beginnen.</translation>
    </message>
    <message numerus="yes">
        <source>Action pile, %n card(s)</source>
        <translation>
            <numerusform>Aktionskartenstapel, %n Karte</numerusform>
            <numerusform>Aktionskartenstapel, %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>You win action cards by exchanging sets and runs.</source>
        <translation>Aktionskarten bekommst du im Tausch gegen Sätze und Straßen.</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
</context>
<context>
    <name>EndingScene</name>
    <message>
        <source>Your best earnings yet at this tier!</source>
        <translation>Dein Rekord auf dieser Stufe!</translation>
    </message>
    <message>
        <source>Season won!</source>
        <translation>Saison gewonnen!</translation>
    </message>
    <message>
        <source>The season is over</source>
        <translation>Die Saison ist vorbei</translation>
    </message>
    <message>
        <source>New season</source>
        <translation>Neue Saison</translation>
    </message>
    <message>
        <source>{tier} is open: {handicap}</source>
        <translation>{tier} ist offen: {handicap}</translation>
    </message>
    <message>
        <source>That was the highest tier. Can you do it with every kit?</source>
        <translation>Das war die höchste Stufe. Schaffst du sie mit jeder Ausrüstung?</translation>
    </message>
    <message numerus="yes">
        <source>There are still %n perk(s) that you have never met.</source>
        <translation>
            <numerusform>%n Kniff hast du noch nie gesehen.</numerusform>
            <numerusform>%n Kniffe hast du noch nie gesehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every season deals new perks and new bosses.</source>
        <translation>Jede Saison bringt andere Kniffe und andere Bosse.</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>The file is not there any more.</source>
        <translation>Die Datei ist nicht mehr da.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Die Datei lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The end of the file is missing.</source>
        <translation>Das Ende der Datei fehlt.</translation>
    </message>
    <message>
        <source>The text in the file is garbled.</source>
        <translation>Der Text in der Datei ist verstümmelt.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it again with that encoding.</source>
        <translation>Die Datei ist kein UTF-8-Text. Speichere sie noch einmal mit dieser Kodierung.</translation>
    </message>
    <message>
        <source>The file is not a saved game.</source>
        <translation>Die Datei ist kein Spielstand.</translation>
    </message>
    <message>
        <source>The game in the file does not add up.</source>
        <translation>Das Spiel in der Datei ist nicht stimmig.</translation>
    </message>
    <message>
        <source>The file is too large to be a game.</source>
        <translation>Die Datei ist zu groß für einen Spielstand.</translation>
    </message>
    <message>
        <source>A newer version of BLDR Desktop wrote this file. Update the app to open it.</source>
        <translation>Diese Datei stammt von einer neueren Version von BLDR Desktop. Aktualisiere die App, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The file is not a backup of BLDR Desktop.</source>
        <translation>Die Datei ist keine Sicherung von BLDR Desktop.</translation>
    </message>
    <message>
        <source>The backup is damaged.</source>
        <translation>Die Sicherung ist beschädigt.</translation>
    </message>
    <message>
        <source>The file is too large to be a backup.</source>
        <translation>Die Datei ist zu groß für eine Sicherung.</translation>
    </message>
    <message>
        <source>The backup would write outside the app&apos;s own folder.</source>
        <translation>Die Sicherung würde außerhalb des Ordners der App schreiben.</translation>
    </message>
    <message>
        <source>Another program is using the file.</source>
        <translation>Ein anderes Programm benutzt die Datei gerade.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>Der Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The file cannot be written.</source>
        <translation>Die Datei lässt sich nicht schreiben.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>Heute, {time}</translation>
    </message>
    <message>
        <source>Yesterday, {time}</source>
        <translation>Gestern, {time}</translation>
    </message>
</context>
<context>
    <name>GameGrid</name>
    <message>
        <source>Saved games</source>
        <translation>Gespeicherte Spiele</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>{game}: {title} (assisted)</source>
        <translation>{game}: {title} (mit Hilfe)</translation>
    </message>
    <message>
        <source>{game}: {title}</source>
        <translation>{game}: {title}</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Zug zurücknehmen?</translation>
    </message>
    <message>
        <source>You have seen what came next, so this game will count as assisted in the statistics.</source>
        <translation>Du hast gesehen, was danach kam. Darum zählt das Spiel in der Statistik als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>The game will count as lost for {name}.</source>
        <translation>Das Spiel zählt für {name} als verloren.</translation>
    </message>
    <message>
        <source>The game will count as lost.</source>
        <translation>Das Spiel zählt als verloren.</translation>
    </message>
    <message>
        <source>The game has only just begun, so it will not count.</source>
        <translation>Das Spiel hat gerade erst begonnen und zählt deshalb nicht.</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Aufgeben?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>{name} has run into a fault. A simpler bot plays that seat from here.</source>
        <translation>{name} hat eine Panne. Ab jetzt spielt dort ein einfacherer Bot.</translation>
    </message>
</context>
<context>
    <name>GameTabs</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Random bot</source>
        <translation>Zufalls-Bot</translation>
    </message>
    <message>
        <source>Greedy bot</source>
        <translation>Gieriger Bot</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Leichter Bot</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation>Normaler Bot</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Profi-Bot</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendete</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>Sieg: {name}</translation>
    </message>
    <message>
        <source>{names} shared the win</source>
        <translation>{names} teilen sich den Sieg</translation>
    </message>
</context>
<context>
    <name>GoalList</name>
    <message>
        <source>{goal} (earned)</source>
        <translation>{goal} (geschafft)</translation>
    </message>
</context>
<context>
    <name>GoalStrip</name>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Assisted: no stars</source>
        <translation>Mit Hilfe: keine Sterne</translation>
    </message>
    <message>
        <source>{goal} (missed)</source>
        <translation>{goal} (verpasst)</translation>
    </message>
    <message>
        <source>{goal} (reached)</source>
        <translation>{goal} (erreicht)</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Holding… Any key or click takes your turn back.</source>
        <translation>Du wartest ab… Mit einer Taste oder einem Klick spielst du wieder selbst.</translation>
    </message>
    <message>
        <source>Now pick a target.</source>
        <translation>Wähle jetzt ein Ziel.</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>Du kannst jetzt sofort gewinnen!</translation>
    </message>
    <message>
        <source>Drawn: {cards}. Nothing to play yet.</source>
        <translation>Gezogen: {cards}. Noch nichts zu spielen.</translation>
    </message>
    <message>
        <source>Nothing more to play this turn.</source>
        <translation>In diesem Zug gibt es nichts mehr zu spielen.</translation>
    </message>
</context>
<context>
    <name>HelpButton</name>
    <message>
        <source>Help for {name}</source>
        <translation>Hilfe für {name}</translation>
    </message>
    <message>
        <source>Press for more help, or for none again.</source>
        <translation>Drücke für mehr Hilfe, oder wieder für keine.</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Keine Hilfe</translation>
    </message>
    <message>
        <source>Some help</source>
        <translation>Etwas Hilfe</translation>
    </message>
    <message>
        <source>A lot of help</source>
        <translation>Viel Hilfe</translation>
    </message>
</context>
<context>
    <name>HomePanel</name>
    <message>
        <source>Pay ${amount}</source>
        <translation>Zahl ${amount}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Speed play: fewer attacks among three or four</source>
        <translation>Schnelles Spiel: weniger Angriffe zu dritt oder viert</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>Passend zahlen</translation>
    </message>
    <message>
        <source>Draw {count}</source>
        <translation>{count} ziehen</translation>
    </message>
    <message>
        <source>Keep {count}</source>
        <translation>{count} behalten</translation>
    </message>
    <message>
        <source>Prices {prices}</source>
        <translation>Preise {prices}</translation>
    </message>
    <message>
        <source>{rules}, with a head start</source>
        <translation>{rules}, mit Vorsprung</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, but the whole deck holds {money}.</source>
        <translation>Niemand könnte gewinnen: Teil {piece} kostet {price}, aber im ganzen Deck sind nur {money}.</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, and no cards add up to exactly that.</source>
        <translation>Niemand könnte gewinnen: Teil {piece} kostet {price}, und das lässt sich mit diesen Karten nicht passend zahlen.</translation>
    </message>
    <message>
        <source>The file does not hold house rules.</source>
        <translation>Die Datei enthält keine Hausregeln.</translation>
    </message>
    <message>
        <source>The file is too large to be a set of house rules.</source>
        <translation>Die Datei ist zu groß für Hausregeln.</translation>
    </message>
    <message>
        <source>The file gives one rule twice.</source>
        <translation>Eine Regel steht doppelt in der Datei.</translation>
    </message>
    <message>
        <source>“{key}” must be a whole number from {low} to {high}.</source>
        <translation>„{key}“ muss eine ganze Zahl von {low} bis {high} sein.</translation>
    </message>
    <message>
        <source>“{key}” must be a list of four whole numbers from {low} to {high}.</source>
        <translation>„{key}“ muss eine Liste aus vier ganzen Zahlen von {low} bis {high} sein.</translation>
    </message>
    <message>
        <source>“{key}” must give action cards ({cards}) a count from {low} to {high}.</source>
        <translation>„{key}“ muss für Aktionskarten ({cards}) eine Anzahl von {low} bis {high} angeben.</translation>
    </message>
    <message>
        <source>“{key}” must be text of at most {high} characters.</source>
        <translation>„{key}“ muss ein Text mit höchstens {high} Zeichen sein.</translation>
    </message>
    <message>
        <source>“{key}” must be true or false.</source>
        <translation>„{key}“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“{key}” is not a house rule.</source>
        <translation>„{key}“ ist keine Hausregel.</translation>
    </message>
</context>
<context>
    <name>HouseRulesEditor</name>
    <message>
        <source>These rules are not saved yet.</source>
        <translation>Diese Regeln sind noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>{file} was not imported.</source>
        <translation>{file} wurde nicht importiert.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Sets of rules</source>
        <translation>Regelwerke</translation>
    </message>
    <message>
        <source>Name your rules</source>
        <translation>Name deiner Regeln</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>Schnelles Spiel</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>Passend zahlen</translation>
    </message>
    <message>
        <source>Fewer robbers and wrecking balls. For three or four players.</source>
        <translation>Weniger Räuber und Abrissbirnen. Für drei oder vier Spieler.</translation>
    </message>
    <message>
        <source>Money must add up to the very price of a piece.</source>
        <translation>Das Geld muss genau den Preis des Teils ergeben.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>%n Datei ließ sich nicht lesen.</numerusform>
            <numerusform>%n Dateien ließen sich nicht lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>Unsere Regeln</translation>
    </message>
    <message>
        <source>The rules were not saved.</source>
        <translation>Die Regeln wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Gespeichert als „{name}“.</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>„{name}“ löschen?</translation>
    </message>
    <message>
        <source>Saved games keep their rules.</source>
        <translation>Gespeicherte Spiele behalten ihre Regeln.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The rules were not deleted.</source>
        <translation>Die Regeln wurden nicht gelöscht.</translation>
    </message>
</context>
<context>
    <name>Introductions</name>
    <message>
        <source>No rating yet</source>
        <translation>Noch keine Wertung</translation>
    </message>
    <message numerus="yes">
        <source>%n rated game(s)</source>
        <translation>
            <numerusform>%n gewertetes Spiel</numerusform>
            <numerusform>%n gewertete Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Even match</source>
        <translation>Gleich stark</translation>
    </message>
</context>
<context>
    <name>JobBrief</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Win earlier jobs to open this one.</source>
        <translation>Gewinne frühere Aufträge, um diesen zu öffnen.</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Umschalt+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Zum nächsten oder vorigen Element</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Leertaste, Eingabe</translation>
    </message>
    <message>
        <source>Press the button</source>
        <translation>Schaltfläche drücken</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Links, Rechts</translation>
    </message>
    <message>
        <source>One move back or on</source>
        <translation>Einen Zug zurück oder vor</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>A tenth of the game on or back</source>
        <translation>Ein Zehntel des Spiels vor oder zurück</translation>
    </message>
    <message>
        <source>Home, End</source>
        <comment>keys</comment>
        <translation>Pos1, Ende</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>Zum Anfang oder zum Ende</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
</context>
<context>
    <name>KitScene</name>
    <message>
        <source>A new season</source>
        <translation>Eine neue Saison</translation>
    </message>
    <message>
        <source>Win nine contracts, and build an engine of perks on the way.</source>
        <translation>Gewinne neun Verträge und sammle dabei Kniffe, die zusammenspielen.</translation>
    </message>
    <message>
        <source>Its offers and deals are those of seed {seed}.</source>
        <translation>Angebote und Karten folgen dem Startwert {seed}.</translation>
    </message>
    <message>
        <source>Start the season</source>
        <translation>Saison starten</translation>
    </message>
    <message>
        <source>Opens with {needed} stars in the city. You have {stars}.</source>
        <translation>Öffnet sich mit {needed} Sternen in der Stadt. Du hast {stars}.</translation>
    </message>
    <message>
        <source>Win tier {number} to open it.</source>
        <translation>Gewinne Stufe {number}, um sie zu öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n coin(s) earned</source>
        <translation>
            <numerusform>Dein Rekord: %n Münze verdient</numerusform>
            <numerusform>Dein Rekord: %n Münzen verdient</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>Besiegte Gegner: {beaten} von {total}</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Herausfordern</translation>
    </message>
</context>
<context>
    <name>LengthPanel</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>This game may never end. Try lower prices or more money.</source>
        <translation>Dieses Spiel endet vielleicht nie. Nimm kleinere Preise oder mehr Geld.</translation>
    </message>
    <message>
        <source>This is how long the bots took to win.</source>
        <translation>So lange brauchten die Bots bis zum Sieg.</translation>
    </message>
    <message>
        <source>The bots are trying your rules…</source>
        <translation>Die Bots testen deine Regeln…</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Kein Sieger</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>mostly {low} to {high}</source>
        <translation>meist {low} bis {high}</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Apprentice</source>
        <translation>Lehrling</translation>
    </message>
    <message>
        <source>Foreman</source>
        <translation>Bauleiter</translation>
    </message>
    <message>
        <source>Now it is the Foreman’s turn. Watch out!</source>
        <translation>Jetzt ist der Bauleiter dran. Pass auf!</translation>
    </message>
    <message>
        <source>Build your last two pieces to win! Every turn starts by drawing a card.</source>
        <translation>Baue deine letzten zwei Teile und gewinne! Jeder Zug beginnt mit dem Ziehen einer Karte.</translation>
    </message>
    <message>
        <source>Two of a kind is a set. Drag a 7 to the middle, and its twin comes along.</source>
        <translation>Zwei Gleiche sind ein Satz. Zieh eine 7 in die Mitte, die andere kommt mit.</translation>
    </message>
    <message>
        <source>A robber! Drag your policeman to the middle to stop him.</source>
        <translation>Ein Räuber! Zieh deinen Polizisten in die Mitte, um ihn zu stoppen.</translation>
    </message>
    <message>
        <source>A wild is any card you like. Drag the run 9, 10, wild, Q to the middle.</source>
        <translation>Ein Joker ersetzt jede Karte. Zieh die Straße 9, 10, Joker, Q in die Mitte.</translation>
    </message>
    <message>
        <source>Money! Drag it onto your $80 piece to build it.</source>
        <translation>Geld! Zieh es auf dein Teil für $80, um es zu bauen.</translation>
    </message>
    <message>
        <source>Now drag the $100 onto your last piece, and win!</source>
        <translation>Zieh jetzt die $100 auf dein letztes Teil und gewinne!</translation>
    </message>
    <message>
        <source>You won a policeman! Keep him, and end your turn.</source>
        <translation>Du hast einen Polizisten bekommen! Behalte ihn und beende deinen Zug.</translation>
    </message>
    <message>
        <source>Stopped! The Foreman gets nothing.</source>
        <translation>Gestoppt! Der Bauleiter geht leer aus.</translation>
    </message>
    <message>
        <source>Your turn again. Draw a card.</source>
        <translation>Du bist wieder dran. Zieh eine Karte.</translation>
    </message>
    <message>
        <source>One piece to go. Drag your robber onto the Foreman.</source>
        <translation>Nur noch ein Teil. Zieh deinen Räuber auf den Bauleiter.</translation>
    </message>
    <message>
        <source>The Foreman has no policeman…</source>
        <translation>Der Bauleiter hat keinen Polizisten…</translation>
    </message>
    <message>
        <source>You took two cards! Drag the wrecking ball onto the Foreman’s piece 2.</source>
        <translation>Zwei Karten erbeutet! Zieh die Abrissbirne auf Teil 2 des Bauleiters.</translation>
    </message>
    <message>
        <source>It would take two policemen to stop that…</source>
        <translation>Dagegen bräuchte er zwei Polizisten…</translation>
    </message>
    <message>
        <source>You won! You are ready for a real game.</source>
        <translation>Gewonnen! Du bist bereit für ein echtes Spiel.</translation>
    </message>
    <message>
        <source>Not yet. {instruction}</source>
        <translation>Noch nicht. {instruction}</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Baumeister</translation>
    </message>
    <message>
        <source>A pause stops the clock and hides the card. Press Resume when you are ready.</source>
        <translation>Eine Pause hält die Uhr an und verdeckt die Karte. Drücke „Fortsetzen“, wenn du bereit bist.</translation>
    </message>
    <message>
        <source>It matches! The blocks go back by themselves, and that costs no time.</source>
        <translation>Es stimmt! Die Klötze gehen von selbst zurück, und das kostet keine Zeit.</translation>
    </message>
    <message>
        <source>The die has set your timer, but in this lesson it waits for you. Press Start.</source>
        <translation>Der Würfel hat die Uhr gestellt, aber hier wartet sie auf dich. Drücke „Los!“.</translation>
    </message>
    <message>
        <source>Put its shadow on the outline, then click or let go. Or press Left and Right, then Down.</source>
        <translation>Bring seinen Schatten auf den Umriss, dann klicke oder lass los. Oder drücke Links und Rechts, dann Runter.</translation>
    </message>
    <message>
        <source>This card is grey, so take any block.</source>
        <translation>Diese Karte ist grau, also nimm irgendeinen Klotz.</translation>
    </message>
    <message>
        <source>Next block: {block} (key {key}).</source>
        <translation>Nächster Klotz: {block} (Taste {key}).</translation>
    </message>
    <message>
        <source>It stands upright: click it to pick it up, then turn it with R or a right click.</source>
        <translation>Er steht aufrecht: Nimm ihn mit einem Klick und dreh ihn mit R oder Rechtsklick.</translation>
    </message>
    <message>
        <source>Drag it to the pale outline.</source>
        <translation>Zieh ihn auf den blassen Umriss.</translation>
    </message>
    <message>
        <source>Each finished card scores its points. You are ready for a real game!</source>
        <translation>Jede fertige Karte bringt ihre Punkte. Du bist bereit für ein echtes Spiel!</translation>
    </message>
    <message>
        <source>Welcome to the site! Copy the cards before the timer runs out. First, roll the die.</source>
        <translation>Willkommen! Baue die Karten nach, bevor die Zeit abläuft. Würfle zuerst.</translation>
    </message>
    <message>
        <source>Now turn it: roll the wheel, click the right button, or press R.</source>
        <translation>Jetzt dreh ihn: mit dem Mausrad, einem Rechtsklick oder der Taste R.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Details: {detail}</source>
        <translation>Einzelheiten: {detail}</translation>
    </message>
    <message>
        <source>Name of this game:</source>
        <translation>Name dieses Spiels:</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Gespeicherte Spiele</translation>
    </message>
    <message>
        <source>The game cannot be opened.</source>
        <translation>Das Spiel lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>This saved game is damaged, and has been set aside.</source>
        <translation>Dieser Spielstand ist beschädigt und wurde beiseitegelegt.</translation>
    </message>
    <message>
        <source>It has no backup. The file is kept here: {path}</source>
        <translation>Es gibt keine Sicherung. Die Datei liegt hier: {path}</translation>
    </message>
    <message>
        <source>There is a good backup: {standing}, saved {time}.</source>
        <translation>Es gibt eine intakte Sicherung: {standing}, gespeichert: {time}.</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Sicherung öffnen</translation>
    </message>
    <message>
        <source>The game cannot be saved there either.</source>
        <translation>Auch dort lässt sich das Spiel nicht speichern.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>Deine letzten Züge sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Your latest results and changes are not saved.</source>
        <translation>Deine letzten Ergebnisse und Änderungen sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Ohne Speichern beenden</translation>
    </message>
    <message>
        <source>This game comes from elsewhere. If you played in it, choose your seat and it counts for {name}.</source>
        <translation>Dieses Spiel kommt von woanders. Wenn du mitgespielt hast, wähle deinen Platz, dann zählt es für {name}.</translation>
    </message>
    <message>
        <source>Which of these is you?</source>
        <translation>Wer davon bist du?</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>Niemand davon</translation>
    </message>
</context>
<context>
    <name>LibraryActions</name>
    <message>
        <source>The game cannot be renamed.</source>
        <translation>Das Spiel lässt sich nicht umbenennen.</translation>
    </message>
    <message>
        <source>The game cannot be duplicated.</source>
        <translation>Das Spiel lässt sich nicht kopieren.</translation>
    </message>
    <message>
        <source>{title} (copy)</source>
        <translation>{title} (Kopie)</translation>
    </message>
    <message>
        <source>Duplicated. The statistics count the game once.</source>
        <translation>Kopiert. In der Statistik zählt das Spiel nur einmal.</translation>
    </message>
    <message>
        <source>Duplicated. The copy counts as an assisted game.</source>
        <translation>Kopiert. Die Kopie zählt als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>The game cannot be exported.</source>
        <translation>Das Spiel lässt sich nicht exportieren.</translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <translation>Exportiert nach {path}</translation>
    </message>
    <message>
        <source>“{file}” cannot be imported.</source>
        <translation>„{file}“ lässt sich nicht importieren.</translation>
    </message>
    <message>
        <source>That game is already here.</source>
        <translation>Dieses Spiel ist schon da.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>%n Spiel importiert.</numerusform>
            <numerusform>%n Spiele importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game cannot be deleted.</source>
        <translation>Das Spiel lässt sich nicht löschen.</translation>
    </message>
    <message>
        <source>“{title}” is a rated game. If you delete it, it counts as lost.</source>
        <translation>„{title}“ ist ein gewertetes Spiel. Wenn du es löschst, zählt es als verloren.</translation>
    </message>
    <message>
        <source>“{title}” is your first try at that deal, and no other try counts. If you delete it, the day is missing from your streak.</source>
        <translation>„{title}“ ist dein erster Versuch bei diesem Tagesspiel, und kein anderer zählt. Wenn du ihn löschst, fehlt der Tag in deiner Serie.</translation>
    </message>
    <message>
        <source>“{title}” is a season’s game. If you delete it, it costs a hard hat.</source>
        <translation>„{title}“ gehört zu einer Saison. Wenn du es löschst, kostet das einen Helm.</translation>
    </message>
    <message>
        <source>To undo that, put it back from the deleted games.</source>
        <translation>Du kannst das rückgängig machen, indem du es aus den gelöschten Spielen zurückholst.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>“{title}” is now among the deleted games.</source>
        <translation>„{title}“ liegt jetzt bei den gelöschten Spielen.</translation>
    </message>
    <message>
        <source>The game cannot be put back.</source>
        <translation>Das Spiel lässt sich nicht zurückholen.</translation>
    </message>
    <message>
        <source>“{title}” is back.</source>
        <translation>„{title}“ ist wieder da.</translation>
    </message>
    <message>
        <source>Delete “{title}” for good? This cannot be undone.</source>
        <translation>„{title}“ endgültig löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>The backup cannot be restored.</source>
        <translation>Die Sicherung lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Die Sicherung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>The file cannot be moved.</source>
        <translation>Die Datei lässt sich nicht verschieben.</translation>
    </message>
    <message>
        <source>The damaged file is kept here: {path}</source>
        <translation>Die beschädigte Datei liegt hier: {path}</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>Cannot be opened</source>
        <translation>Lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Damaged; has a backup</source>
        <translation>Beschädigt; mit Sicherung</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Saved by a newer version</source>
        <translation>Aus einer neueren Version</translation>
    </message>
    <message>
        <source>Damaged save</source>
        <translation>Beschädigter Spielstand</translation>
    </message>
    <message>
        <source>Unreadable save</source>
        <translation>Unlesbarer Spielstand</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Saved games</source>
        <translation>Gespeicherte Spiele</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Search by name or player</source>
        <translation>Name oder Spieler suchen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>The game now counts for you.</source>
        <translation>Das Spiel zählt jetzt für dich.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Sicherung laden</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>Das bin ich…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Endgültig löschen…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Laufende</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendete</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>Gelöschte Spiele</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Älteste zuerst</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Nach Spiel</translation>
    </message>
    <message>
        <source>Furthest first</source>
        <translation>Nach Fortschritt</translation>
    </message>
    <message>
        <source>No saved games yet</source>
        <translation>Noch keine gespeicherten Spiele</translation>
    </message>
    <message>
        <source>Every game is saved here as you play.</source>
        <translation>Jedes Spiel wird hier beim Spielen gespeichert.</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>Keine gelöschten Spiele</translation>
    </message>
    <message>
        <source>A game that you delete waits here.</source>
        <translation>Ein Spiel, das du löschst, wartet hier.</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>Kein Spiel passt</translation>
    </message>
    <message>
        <source>Try another search, or show all games.</source>
        <translation>Suche nach etwas anderem oder zeige alle Spiele.</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Text der Lizenz</translation>
    </message>
</context>
<context>
    <name>LineChart</name>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
</context>
<context>
    <name>ListOverlay</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happened</source>
        <translation>Spielverlauf</translation>
    </message>
</context>
<context>
    <name>LotButton</name>
    <message>
        <source>Open job</source>
        <translation>Offener Auftrag</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Noch nicht offen</translation>
    </message>
</context>
<context>
    <name>LuckTable</name>
    <message>
        <source>Luck of the draw</source>
        <translation>Kartenglück</translation>
    </message>
    <message>
        <source>How far the cards drawn moved the chance of winning, in all.</source>
        <translation>Wie stark die gezogenen Karten die Siegchance insgesamt verändert haben.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>How much chance of winning was lost by not playing the coach&apos;s moves.</source>
        <translation>Wie viel Siegchance durch andere Züge als die des Trainers verloren ging.</translation>
    </message>
    <message>
        <source>{name}, {topic}: {change}</source>
        <translation>{name}, {topic}: {change}</translation>
    </message>
    <message>
        <source>In points of winning chance, added up over the game.</source>
        <translation>In Prozentpunkten der Siegchance, über das ganze Spiel addiert.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>New {game} game…</source>
        <translation>Neues Spiel: {game}…</translation>
    </message>
    <message>
        <source>&amp;Play together…</source>
        <translation>&amp;Zusammen spielen…</translation>
    </message>
    <message>
        <source>Saved &amp;games</source>
        <translation>&amp;Gespeicherte Spiele</translation>
    </message>
    <message>
        <source>&amp;Open a saved game file…</source>
        <translation>Spielstand ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistik</translation>
    </message>
    <message>
        <source>&amp;Make your own</source>
        <translation>Selbst &amp;machen</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Alles si&amp;chern…</translation>
    </message>
    <message>
        <source>Restore from a b&amp;ackup…</source>
        <translation>Sicherung &amp;laden…</translation>
    </message>
    <message>
        <source>&amp;Seats…</source>
        <translation>&amp;Plätze…</translation>
    </message>
    <message>
        <source>&amp;Replay so far</source>
        <translation>&amp;Wiederholung bis hier</translation>
    </message>
    <message>
        <source>R&amp;esign…</source>
        <translation>&amp;Aufgeben…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>&amp;Bot-Tempo</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>Einführung in {game}</translation>
    </message>
    <message>
        <source>&amp;About {app}</source>
        <translation>Ü&amp;ber {app}</translation>
    </message>
</context>
<context>
    <name>MonthView</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>MorePage</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>{game}: {choice}</source>
        <translation>{game}: {choice}</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Gespeicherte Spiele</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>New to {game}?</source>
        <translation>Neu bei {game}?</translation>
    </message>
    <message>
        <source>I can show you the ropes at a real table. It takes under three minutes.</source>
        <translation>Ich zeige dir alles an einem echten Tisch. Das dauert keine drei Minuten.</translation>
    </message>
    <message>
        <source>I know how to play</source>
        <translation>Ich kenne das Spiel</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Punktetafel</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>You</source>
        <comment>under the player&apos;s picture</comment>
        <translation>Du</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>The playing discards were shuffled into a new pile.</source>
        <translation>Die abgelegten Spielkarten werden zu einem neuen Stapel gemischt.</translation>
    </message>
    <message>
        <source>The action discards were shuffled into a new pile.</source>
        <translation>Die abgelegten Aktionskarten werden zu einem neuen Stapel gemischt.</translation>
    </message>
    <message>
        <source>You exchanged: {cards}</source>
        <translation>Du tauschst: {cards}</translation>
    </message>
    <message>
        <source>{name} exchanged: {cards}</source>
        <translation>{name} tauscht: {cards}</translation>
    </message>
    <message>
        <source>You called the police and stopped it.</source>
        <translation>Du rufst die Polizei und stoppst den Angriff.</translation>
    </message>
    <message>
        <source>{name} called the police and stopped it.</source>
        <translation>{name} ruft die Polizei und stoppt den Angriff.</translation>
    </message>
    <message>
        <source>You lost piece {piece}.</source>
        <translation>Du verlierst Teil {piece}.</translation>
    </message>
    <message>
        <source>{name} lost piece {piece}.</source>
        <translation>{name} verliert Teil {piece}.</translation>
    </message>
    <message>
        <source>You discarded: {card}</source>
        <translation>Du legst ab: {card}</translation>
    </message>
    <message>
        <source>{name} discarded: {card}</source>
        <translation>{name} wirft ab: {card}</translation>
    </message>
    <message>
        <source>You took from the piles: {card}</source>
        <translation>Du nimmst aus den Stapeln: {card}</translation>
    </message>
    <message>
        <source>{name} took from the piles: {card}</source>
        <translation>{name} nimmt aus den Stapeln: {card}</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>{name} won!</source>
        <translation>{name} hat gewonnen!</translation>
    </message>
    <message>
        <source>You turned up {card} in the draw to start.</source>
        <translation>Du deckst beim Auslosen {card} auf.</translation>
    </message>
    <message>
        <source>{name} turned up {card} in the draw to start.</source>
        <translation>{name} hat beim Auslosen gezogen: {card}</translation>
    </message>
    <message>
        <source>You go first.</source>
        <translation>Du fängst an.</translation>
    </message>
    <message>
        <source>{name} goes first.</source>
        <translation>{name} fängt an.</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) with only a draw.</source>
        <translation>
            <numerusform>%n Zug lang nur gezogen.</numerusform>
            <numerusform>%n Züge lang nur gezogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only drew: {names}</source>
        <translation>Nur gezogen: {names}</translation>
    </message>
    <message>
        <source>You drew: {cards}</source>
        <translation>Du ziehst: {cards}</translation>
    </message>
    <message>
        <source>{name} drew: {cards}</source>
        <translation>{name} zieht: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>You drew %n card(s).</source>
        <translation>
            <numerusform>Du ziehst %n Karte.</numerusform>
            <numerusform>Du ziehst %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} drew %n card(s).</source>
        <translation>
            <numerusform>{name} zieht %n Karte.</numerusform>
            <numerusform>{name} zieht %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n action card(s).</source>
        <translation>
            <numerusform>Du bekommst %n Aktionskarte.</numerusform>
            <numerusform>Du bekommst %n Aktionskarten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} got %n action card(s).</source>
        <translation>
            <numerusform>{name} bekommt %n Aktionskarte.</numerusform>
            <numerusform>{name} bekommt %n Aktionskarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>You bought piece {piece} for {money}.</source>
        <translation>Du kaufst Teil {piece} für {money}.</translation>
    </message>
    <message>
        <source>{name} bought piece {piece} for {money}.</source>
        <translation>{name} kauft Teil {piece} für {money}.</translation>
    </message>
    <message>
        <source>You took piece {piece} for free.</source>
        <translation>Du nimmst Teil {piece} gratis.</translation>
    </message>
    <message>
        <source>{name} took piece {piece} for free.</source>
        <translation>{name} nimmt Teil {piece} gratis.</translation>
    </message>
    <message>
        <source>You used {perk}.</source>
        <translation>Du setzt „{perk}“ ein.</translation>
    </message>
    <message>
        <source>{name} used {perk}.</source>
        <translation>{name} setzt „{perk}“ ein.</translation>
    </message>
    <message>
        <source>Your {perk}: {gain}</source>
        <translation>Dein Kniff „{perk}“: {gain}</translation>
    </message>
    <message>
        <source>{name}’s {perk}: {gain}</source>
        <translation>„{perk}“ von {name}: {gain}</translation>
    </message>
    <message>
        <source>Your {perk} took effect.</source>
        <translation>Dein Kniff „{perk}“ wirkt.</translation>
    </message>
    <message>
        <source>{name}’s {perk} took effect.</source>
        <translation>„{perk}“ von {name} wirkt.</translation>
    </message>
    <message>
        <source>You sent a robber to {target}.</source>
        <translation>Du schickst einen Räuber zu {target}.</translation>
    </message>
    <message>
        <source>{name} sent a robber to {target}.</source>
        <translation>{name} schickt einen Räuber zu {target}.</translation>
    </message>
    <message>
        <source>{name} sent a robber to you.</source>
        <translation>{name} schickt dir einen Räuber.</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>Du schwingst die Abrissbirne auf Teil {piece} von {target}.</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>{name} schwingt die Abrissbirne auf Teil {piece} von {target}.</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at your own piece {piece}.</source>
        <translation>Du schwingst die Abrissbirne auf dein eigenes Teil {piece}.</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at your piece {piece}.</source>
        <translation>{name} schwingt die Abrissbirne auf dein Teil {piece}.</translation>
    </message>
    <message>
        <source>You robbed {target} and took: {cards}</source>
        <translation>Du bestiehlst {target}: {cards}</translation>
    </message>
    <message>
        <source>{name} robbed {target} and took: {cards}</source>
        <translation>{name} bestiehlt {target}: {cards}</translation>
    </message>
    <message>
        <source>{name} robbed you and took: {cards}</source>
        <translation>{name} stiehlt dir: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n card(s) from {target}.</source>
        <translation>
            <numerusform>{name} raubt %n Karte von {target}.</numerusform>
            <numerusform>{name} raubt %n Karten von {target}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n Aktionskarte</numerusform>
            <numerusform>%n Aktionskarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n Spielkarte</numerusform>
            <numerusform>%n Spielkarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n Gratisteil</numerusform>
            <numerusform>%n Gratisteile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n Münze</numerusform>
            <numerusform>%n Münzen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NotePanel</name>
    <message numerus="yes">
        <source>%n more in the log.</source>
        <translation>
            <numerusform>%n weiterer Eintrag im Verlauf.</numerusform>
            <numerusform>%n weitere Einträge im Verlauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Since your last move</source>
        <translation>Seit deinem letzten Zug</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>{name} goes from {low} to {high}, so it is now {number}.</source>
        <translation>{name}: Erlaubt sind {low} bis {high}, darum gilt jetzt {number}.</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Which paper?</source>
        <translation>Welches Papier?</translation>
    </message>
    <message>
        <source>Nine cards fit on a sheet. Print at actual size, not scaled to fit.</source>
        <translation>Auf ein Blatt passen neun Karten. Drucke in Originalgröße, ohne Seitenanpassung.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ParLabel</name>
    <message>
        <source>Par: {name} is trying this deal…</source>
        <translation>Par: {name} probiert dieses Spiel …</translation>
    </message>
    <message>
        <source>No par: even {name} loses this deal.</source>
        <translation>Kein Par: Hier verliert sogar {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Par: {name} wins it in %n round(s).</source>
        <translation>
            <numerusform>Par: {name} gewinnt in %n Runde.</numerusform>
            <numerusform>Par: {name} gewinnt in %n Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On par! {name} needs %n round(s) too.</source>
        <translation>
            <numerusform>Par! Auch {name} braucht %n Runde.</numerusform>
            <numerusform>Par! Auch {name} braucht %n Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under par! {name} needs %n round(s).</source>
        <translation>
            <numerusform>Unter Par! {name} braucht %n Runde.</numerusform>
            <numerusform>Unter Par! {name} braucht %n Runden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaymentArea</name>
    <message>
        <source>Take the money back</source>
        <translation>Geld zurücknehmen</translation>
    </message>
    <message>
        <source>Buy piece {piece}</source>
        <translation>Teil {piece} kaufen</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>Trotzdem kaufen</translation>
    </message>
</context>
<context>
    <name>PayoutScene</name>
    <message>
        <source>Take your reward</source>
        <translation>Belohnung holen</translation>
    </message>
    <message>
        <source>To the shop</source>
        <translation>Zum Laden</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>A loss costs a hard hat, but you keep your perks. The stage comes again with new contracts.</source>
        <translation>Eine Niederlage kostet einen Helm, deine Kniffe bleiben. Die Etappe kommt mit neuen Verträgen wieder.</translation>
    </message>
    <message>
        <source>Every {money} left in your hand when you win pays a coin, up to {most}.</source>
        <translation>Je {money}, die du beim Sieg noch auf der Hand hast, gibt es eine Münze, höchstens {most}.</translation>
    </message>
    <message>
        <source>Contract lost</source>
        <translation>Vertrag verloren</translation>
    </message>
    <message>
        <source>Boss beaten!</source>
        <translation>Boss besiegt!</translation>
    </message>
    <message>
        <source>Contract won!</source>
        <translation>Vertrag gewonnen!</translation>
    </message>
    <message>
        <source>New in your street: {building}</source>
        <translation>Neu in deiner Straße: {building}</translation>
    </message>
    <message numerus="yes">
        <source>That cost a hard hat. You have %n left.</source>
        <translation>
            <numerusform>Das kostet einen Helm. Dir bleibt %n.</numerusform>
            <numerusform>Das kostet einen Helm. Dir bleiben %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The contract’s pay</source>
        <translation>Lohn für den Vertrag</translation>
    </message>
    <message>
        <source>For your trouble</source>
        <translation>Für deine Mühe</translation>
    </message>
    <message>
        <source>{money} left in hand</source>
        <translation>{money} auf der Hand</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Perks in this game</source>
        <translation>Kniffe in diesem Spiel</translation>
    </message>
    <message>
        <source>No perk had anything to do.</source>
        <translation>Kein Kniff kam zum Zug.</translation>
    </message>
</context>
<context>
    <name>Payouts</name>
    <message>
        <source>Find the row for how many cards you exchange, and the column for their kind.</source>
        <translation>Die Zeile zeigt, wie viele Karten du tauschst, die Spalte ihre Art.</translation>
    </message>
    <message>
        <source>What exchanges pay</source>
        <translation>Das bringt ein Tausch</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Same number: {payouts}</source>
        <translation>Gleiche Zahl: {payouts}</translation>
    </message>
    <message>
        <source>Same machine: {payouts}</source>
        <translation>Gleiche Maschine: {payouts}</translation>
    </message>
    <message>
        <source>Run: {payouts}</source>
        <translation>Straße: {payouts}</translation>
    </message>
    <message>
        <source>{count} cards pay {reward}</source>
        <translation>{count} Karten bringen {reward}</translation>
    </message>
</context>
<context>
    <name>Piece</name>
    <message>
        <source>Your piece {piece}, built</source>
        <translation>Dein Teil {piece}, gebaut</translation>
    </message>
    <message>
        <source>Your piece {piece}, costs {price}</source>
        <translation>Dein Teil {piece}, kostet {price}</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, built</source>
        <translation>Teil {piece} von {name}, gebaut</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, costs {price}</source>
        <translation>Teil {piece} von {name}, kostet {price}</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>{title}: {name}</source>
        <translation>{title}: {name}</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Zeig mir, wo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Nächste Karte</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>Choose any card. There is no time limit. You have built {built} of {all}.</source>
        <translation>Wähle eine Karte. Es gibt kein Zeitlimit. Du hast {built} von {all} gebaut.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Well built! Try it without help to set a best time.</source>
        <translation>Gut gebaut! Für eine Bestzeit versuch es ohne Hilfe.</translation>
    </message>
    <message>
        <source>A new best time: {time}!</source>
        <translation>Neue Bestzeit: {time}!</translation>
    </message>
    <message>
        <source>Well built, in {time}.</source>
        <translation>Gut gebaut, in {time}.</translation>
    </message>
</context>
<context>
    <name>ProfileButton</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Who is playing: {name}</source>
        <translation>Wer spielt: {name}</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Neuer Spieler…</translation>
    </message>
    <message>
        <source>Edit players…</source>
        <translation>Spieler bearbeiten…</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>Edit player</source>
        <translation>Spieler bearbeiten</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Bild {number}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Es gibt schon einen Spieler namens {name}.</translation>
    </message>
</context>
<context>
    <name>ProfilesScreen</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenlegen</translation>
    </message>
    <message>
        <source>All games and bests of {name} go to the player below. This cannot be undone.</source>
        <translation>Alle Spiele und Rekorde von {name} gehen an den Spieler unten. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Merge two players?</source>
        <translation>Zwei Spieler zusammenlegen?</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Zusammenlegen mit</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Wird zusammengelegt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The statistics, ratings, stars and bests of {name} go too. This cannot be undone.</source>
        <translation>Auch Statistik, Wertungen, Sterne und Rekorde von {name} werden gelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete this player?</source>
        <translation>Diesen Spieler löschen?</translation>
    </message>
</context>
<context>
    <name>PromptBar</name>
    <message>
        <source>Skip ahead</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Stop holding</source>
        <translation>Nicht mehr warten</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Splitting a hand</source>
        <translation>Die Hand aufteilen</translation>
    </message>
    <message>
        <source>Placing a wild</source>
        <translation>Den Joker einsetzen</translation>
    </message>
    <message>
        <source>Paying without waste</source>
        <translation>Ohne Verlust zahlen</translation>
    </message>
    <message>
        <source>Drawing out a policeman</source>
        <translation>Einen Polizisten herauslocken</translation>
    </message>
    <message>
        <source>Six of a kind</source>
        <translation>Sechs Gleiche</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Sehr schwer</translation>
    </message>
    <message>
        <source>Your puzzle rating: {rating}</source>
        <translation>Deine Rätsel-Wertung: {rating}</translation>
    </message>
    <message numerus="yes">
        <source>You ended the turn with %n piece(s) still to build.</source>
        <translation>
            <numerusform>Du hast den Zug beendet, obwohl noch %n Teil fehlte.</numerusform>
            <numerusform>Du hast den Zug beendet, obwohl noch %n Teile fehlten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand could have won %n more action card(s).</source>
        <translation>
            <numerusform>Deine Hand hätte %n Aktionskarte mehr bringen können.</numerusform>
            <numerusform>Deine Hand hätte %n Aktionskarten mehr bringen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>Six of a kind wins no action cards.</source>
        <translation>Sechs Gleiche bringen keine Aktionskarten.</translation>
    </message>
    <message>
        <source>That breaks up six of a kind.</source>
        <translation>Das reißt sechs Gleiche auseinander.</translation>
    </message>
    <message>
        <source>That wastes {money}.</source>
        <translation>Das verschenkt {money}.</translation>
    </message>
    <message>
        <source>{name} called the police.</source>
        <translation>{name} hat die Polizei gerufen.</translation>
    </message>
    <message>
        <source>Now you can get {funds} at most, and you need {owed}.</source>
        <translation>Jetzt kommst du höchstens auf {funds}, brauchst aber {owed}.</translation>
    </message>
    <message>
        <source>Now your money cannot make the exact price of every piece left.</source>
        <translation>Jetzt kannst du nicht mehr jedes fehlende Teil passend zahlen.</translation>
    </message>
    <message>
        <source>Now your money cannot cover every piece left, as no change is given.</source>
        <translation>Jetzt reicht dein Geld nicht mehr für alle Teile, denn es gibt kein Wechselgeld.</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Next action cards:</source>
        <translation>Nächste Aktionskarten:</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>Gewinne in diesem Zug</translation>
    </message>
    <message>
        <source>Exact money only</source>
        <translation>Nur passend zahlen</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>Build all your pieces before the turn ends.</source>
        <translation>Baue alle deine Teile, bevor der Zug endet.</translation>
    </message>
    <message>
        <source>Pay the exact price for each.</source>
        <translation>Zahle jedes passend.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>This puzzle has no sure win.</source>
        <translation>Dieses Rätsel hat keinen sicheren Sieg.</translation>
    </message>
</context>
<context>
    <name>PuzzlesPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Win in one turn. The cards that matter lie face up, and rivals always call the police.</source>
        <translation>Gewinne in einem Zug. Die wichtigen Karten liegen offen, und Gegner rufen immer die Polizei.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>{count} of {total} solved</source>
        <translation>{count} von {total} gelöst</translation>
    </message>
</context>
<context>
    <name>QuestionPanel</name>
    <message>
        <source>Choose with a button.</source>
        <translation>Wähle mit einem Knopf.</translation>
    </message>
</context>
<context>
    <name>RatingTrack</name>
    <message>
        <source>Your first game gives you a rating</source>
        <translation>Dein erstes Spiel gibt dir eine Wertung</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Deine Wertung: {rating}</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>{name} built piece {piece}.</source>
        <translation>{name} baut Teil {piece}.</translation>
    </message>
    <message>
        <source>{name} wrecked your piece {piece}.</source>
        <translation>{name} reißt dein Teil {piece} ab.</translation>
    </message>
    <message>
        <source>{name} wrecked {target}’s piece {piece}.</source>
        <translation>{name} reißt Teil {piece} von {target} ab.</translation>
    </message>
    <message>
        <source>{name} stopped your robber.</source>
        <translation>{name} stoppt deinen Räuber.</translation>
    </message>
    <message>
        <source>{name} stopped your wrecking ball.</source>
        <translation>{name} stoppt deine Abrissbirne.</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s robber.</source>
        <translation>{name} stoppt den Räuber von {attacker}.</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s wrecking ball.</source>
        <translation>{name} stoppt die Abrissbirne von {attacker}.</translation>
    </message>
    <message>
        <source>{name}: {pieces}</source>
        <comment>such as Ann: 2 of 4 pieces</comment>
        <translation>{name}: {pieces}</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n policeman card(s) to stop it.</source>
        <translation>
            <numerusform>Zum Stoppen hättest du %n Polizisten gebraucht.</numerusform>
            <numerusform>Zum Stoppen hättest du %n Polizisten gebraucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>One policeman stops a robber; you had none.</source>
        <translation>Ein Polizist stoppt einen Räuber; du hattest keinen.</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had one.</source>
        <translation>Gegen eine Abrissbirne braucht es zwei Polizisten; du hattest einen.</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had none.</source>
        <translation>Gegen eine Abrissbirne braucht es zwei Polizisten; du hattest keinen.</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Replay: {title}</source>
        <translation>Wiederholung: {title}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Starts a new game at this moment. It counts as assisted.</source>
        <translation>Beginnt an dieser Stelle ein neues Spiel. Es zählt als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation>Alle Karten offen</translation>
    </message>
    <message>
        <source>As {name} saw it</source>
        <translation>Aus Sicht von {name}</translation>
    </message>
    <message>
        <source>Whose cards are shown</source>
        <translation>Wessen Karten zu sehen sind</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>Zug {number} von {total}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>ResultScreen</name>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} teilen sich den Sieg!</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n round(s).</source>
        <translation>
            <numerusform>Das Spiel dauerte %n Runde.</numerusform>
            <numerusform>Das Spiel dauerte %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only its first ending counts.</source>
        <translation>Nur das erste Ergebnis zählt.</translation>
    </message>
    <message>
        <source>It does not count.</source>
        <translation>Es zählt nicht.</translation>
    </message>
    <message>
        <source>It counts as assisted.</source>
        <translation>Es zählt als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>Besiegte Gegner: {beaten} von {total}</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Gleiche Karten</translation>
    </message>
    <message>
        <source>Next rival: {name}</source>
        <translation>Nächster Gegner: {name}</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopiert. Füge es in eine Nachricht ein.</translation>
    </message>
    <message>
        <source>The cards come in the same order, so the game counts as assisted.</source>
        <translation>Die Karten kommen in derselben Reihenfolge. Darum zählt das Spiel als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Das Spiel ist vorbei</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Gut gebaut!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Decision {number} of {total}</source>
        <translation>Entscheidung {number} von {total}</translation>
    </message>
    <message>
        <source>That does no harm. What next?</source>
        <translation>Das schadet nicht. Und jetzt?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Findest du einen besseren Zug?</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>That is the best move!</source>
        <translation>Das ist der beste Zug!</translation>
    </message>
    <message>
        <source>That is good too!</source>
        <translation>Das ist auch gut!</translation>
    </message>
    <message>
        <source>The coach’s move: {advice}</source>
        <translation>Zug des Trainers: {advice}</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Es gibt einen besseren Zug</translation>
    </message>
    <message>
        <source>That costs {share} of the chance to win.</source>
        <translation>Das kostet {share} Siegchance.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>The coach is going over the game…</source>
        <translation>Der Trainer geht das Spiel durch…</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>{name} had a better move</source>
        <translation>{name} hatte einen besseren Zug</translation>
    </message>
    <message>
        <source>You had a better move</source>
        <translation>Du hattest einen besseren Zug</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
</context>
<context>
    <name>RewardScene</name>
    <message>
        <source>Choose one rare perk</source>
        <translation>Wähle einen seltenen Kniff</translation>
    </message>
    <message>
        <source>Take none</source>
        <translation>Keinen nehmen</translation>
    </message>
</context>
<context>
    <name>RivalList</name>
    <message>
        <source>Against {rivals}</source>
        <translation>Gegen {rivals}</translation>
    </message>
</context>
<context>
    <name>RivalPanel</name>
    <message>
        <source>One piece to go!</source>
        <translation>Nur noch ein Teil!</translation>
    </message>
</context>
<context>
    <name>RivalPicker</name>
    <message>
        <source>Choose a rival</source>
        <translation>Wähle einen Gegner</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>BLDR</source>
        <translation>BLDR</translation>
    </message>
    <message>
        <source>**House rules:** {changes}. This book shows the rules of your game.</source>
        <translation>**Hausregeln:** {changes}. Hier stehen die Regeln deines Spiels.</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards and exchange them for money.</source>
        <translation>Baue vor allen anderen die vier Teile deines Bauwerks. Sammle passende Karten und tausche sie gegen Geld.</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards, exchange them for money, and watch out for robbers and wrecking balls! BLDR is for two to four players.</source>
        <translation>Baue vor allen anderen die vier Teile deines Bauwerks. Sammle passende Karten, tausche sie gegen Geld und nimm dich vor Räubern und Abrissbirnen in Acht! BLDR ist für zwei bis vier Spieler.</translation>
    </message>
    <message>
        <source>The printed rules leave some questions open. Wherever this app had to decide one, the line is marked as a ruling. Everything else is the printed game&apos;s rule.</source>
        <translation>Die gedruckten Regeln lassen manche Fragen offen. Wo diese App eine davon entscheiden musste, ist die Zeile als App-Regel markiert. Alles andere ist die Regel des gedruckten Spiels.</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Die Karten</translation>
    </message>
    <message>
        <source>**Playing cards** are orange. You collect them and exchange them. There are 54.</source>
        <translation>**Spielkarten** sind orange. Du sammelst und tauschst sie. Es gibt 54.</translation>
    </message>
    <message>
        <source>**Ruling:** There are four of each number from 2 to 10, four of each machine, and two wilds. The machines are the Forklift (J), the Bulldozer (Q), the Cement mixer (K) and the Crane (A). Suits do not matter.</source>
        <translation>**App-Regel:** Jede Zahl von 2 bis 10 und jede Maschine gibt es viermal, dazu zwei Joker. Die Maschinen sind Gabelstapler (J), Planierraupe (Q), Betonmischer (K) und Kran (A). Kartenfarben wie Herz oder Pik spielen keine Rolle.</translation>
    </message>
    <message>
        <source>**Ruling:** There are 4 robbers, 3 wrecking balls and 6 policemen. The rest is money, in millions: two $0, four $10, five $20, four $30, six $50 and four $100.</source>
        <translation>**App-Regel:** Es gibt 4 Räuber, 3 Abrissbirnen und 6 Polizisten. Der Rest ist Geld, in Millionen: zweimal 0&#xa0;$, viermal 10&#xa0;$, fünfmal 20&#xa0;$, viermal 30&#xa0;$, sechsmal 50&#xa0;$ und viermal 100&#xa0;$.</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Everyone picks a different structure. None of its pieces is built yet.</source>
        <translation>Alle wählen ein anderes Bauwerk. Noch ist kein Teil gebaut.</translation>
    </message>
    <message>
        <source>Everyone draws a playing card. The highest card starts.</source>
        <translation>Alle ziehen eine Spielkarte. Die höchste Karte beginnt.</translation>
    </message>
    <message>
        <source>Those cards go back, the deck is shuffled, and everyone gets five playing cards.</source>
        <translation>Diese Karten kommen zurück, der Stapel wird gemischt, und alle bekommen fünf Spielkarten.</translation>
    </message>
    <message>
        <source>**Ruling:** In the draw, a wild beats a Crane. Players who tie for the highest card draw again.</source>
        <translation>**App-Regel:** Beim Auslosen schlägt ein Joker den Kran. Haben mehrere die höchste Karte, ziehen sie noch einmal.</translation>
    </message>
    <message>
        <source>**Ruling:** Play goes clockwise. When everyone has had a turn, that is one round.</source>
        <translation>**App-Regel:** Gespielt wird im Uhrzeigersinn. Wenn alle einmal dran waren, ist eine Runde um.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Draw one playing card.</source>
        <translation>Zieh eine Spielkarte.</translation>
    </message>
    <message>
        <source>Make as many exchanges and play as many action cards as you like, in any order. You can use new cards straight away.</source>
        <translation>Tausche und spiele Aktionskarten, so oft du willst und in beliebiger Reihenfolge. Neue Karten darfst du sofort benutzen.</translation>
    </message>
    <message>
        <source>End your turn when you are ready.</source>
        <translation>Beende deinen Zug, wenn du fertig bist.</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money. There are {action_cards}.</source>
        <translation>**Aktionskarten** sind schwarz. Sie sind dein Geld. Es gibt {action_cards}.</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money, your attacks and your defence. There are {action_cards}.</source>
        <translation>**Aktionskarten** sind schwarz. Sie sind dein Geld, dein Angriff und deine Abwehr. Es gibt {action_cards}.</translation>
    </message>
    <message>
        <source>**Building cards** are yellow. They are the pieces of the Airport, the Museum, the Skyscraper and the Bridge. Each has four.</source>
        <translation>**Baukarten** sind gelb. Sie sind die Teile von Flughafen, Museum, Hochhaus und Brücke. Jedes Bauwerk hat vier.</translation>
    </message>
    <message>
        <source>**Ruling:** You may also build the Stadium or the Lighthouse. Pieces may be built in any order.</source>
        <translation>**App-Regel:** Du darfst auch das Stadion oder den Leuchtturm bauen. Die Reihenfolge der Teile ist egal.</translation>
    </message>
    <message>
        <source>**Ruling:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**App-Regel:** Die vier Teile kosten {price_1}, {price_2}, {price_3} und {price_4} Mio. $.</translation>
    </message>
    <message>
        <source>**House rule:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**Hausregel:** Die vier Teile kosten {price_1}, {price_2}, {price_3} und {price_4} Mio. $.</translation>
    </message>
    <message>
        <source>**House rule:** Draw {draw} playing cards.</source>
        <translation>**Hausregel:** Zieh {draw} Spielkarten.</translation>
    </message>
    <message>
        <source>You may keep up to {hand_limit} playing cards and {hand_limit} action cards. If you have more, play or discard the extra ones.</source>
        <translation>Du darfst bis zu {hand_limit} Spielkarten und {hand_limit} Aktionskarten behalten. Hast du mehr, spiele die überzähligen oder wirf sie ab.</translation>
    </message>
    <message>
        <source>**Ruling:** You may hold more than {hand_limit} during your turn, but you cannot end it that way. You may only discard a kind of card that you have too many of, and you may play on afterwards.</source>
        <translation>**App-Regel:** Während deines Zuges darfst du mehr als {hand_limit} haben, aber so kannst du ihn nicht beenden. Abwerfen darfst du nur die Kartenart, von der du zu viele hast, und danach darfst du weiterspielen.</translation>
    </message>
    <message>
        <source>Exchanges</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Hand in cards that belong together, and take action cards from the pile. The more cards you hand in, the more you get. Six of a kind even build for free!</source>
        <translation>Gib Karten ab, die zusammengehören, und nimm dafür Aktionskarten vom Stapel. Je mehr Karten du abgibst, desto mehr bekommst du. Mit sechs Gleichen baust du sogar gratis!</translation>
    </message>
    <message>
        <source>**Same number:** two or more cards with one number.</source>
        <translation>**Gleiche Zahl:** zwei oder mehr Karten mit derselben Zahl.</translation>
    </message>
    <message>
        <source>**Same machine:** two or more of one machine. A wild can stand for any number or machine.</source>
        <translation>**Gleiche Maschine:** zwei oder mehr Karten mit derselben Maschine. Ein Joker ersetzt jede Zahl und jede Maschine.</translation>
    </message>
    <message>
        <source>**Run:** three or more cards in a row.</source>
        <translation>**Straße:** drei oder mehr Karten, die aufeinander folgen.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Same number</source>
        <translation>Gleiche Zahl</translation>
    </message>
    <message>
        <source>Same machine</source>
        <translation>Gleiche Maschine</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>**Ruling:** A run counts up from 2 to 10 and goes on with Forklift, Bulldozer, Cement mixer and Crane. It stops at the Crane and never starts again at 2.</source>
        <translation>**App-Regel:** Eine Straße zählt von 2 bis 10 und geht mit Gabelstapler, Planierraupe, Betonmischer und Kran weiter. Beim Kran ist Schluss; sie fängt nie wieder bei 2 an.</translation>
    </message>
    <message>
        <source>**Ruling:** You can lay the cards down in any order. If they can be read in more than one way, you get the best reward. Two wilds on their own count as two of the same machine.</source>
        <translation>**App-Regel:** Du kannst die Karten in beliebiger Reihenfolge ablegen. Lassen sie sich verschieden deuten, bekommst du die beste Belohnung. Zwei Joker allein zählen als zwei gleiche Maschinen.</translation>
    </message>
    <message>
        <source>**Ruling:** One exchange has six cards at most. Split a longer run into two.</source>
        <translation>**App-Regel:** Ein Tausch hat höchstens sechs Karten. Teile eine längere Straße in zwei.</translation>
    </message>
    <message>
        <source>**Ruling:** You choose which pieces you get for free. If you win two but need only one, you get that one.</source>
        <translation>**App-Regel:** Du wählst, welche Teile du gratis bekommst. Gewinnst du zwei, brauchst aber nur eines, bekommst du dieses eine.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Pay with money cards to build one of your own pieces.</source>
        <translation>Bezahle mit Geldkarten, um eines deiner eigenen Teile zu bauen.</translation>
    </message>
    <message>
        <source>**Ruling:** You must pay at least the price, and you get no change. With the exact payment option, you must pay exactly the price. One payment buys one piece.</source>
        <translation>**App-Regel:** Du musst mindestens den Preis zahlen und bekommst kein Wechselgeld. Mit der Option „Passend zahlen“ musst du genau den Preis zahlen. Eine Zahlung kauft ein Teil.</translation>
    </message>
    <message>
        <source>**Ruling:** In this game you must pay exactly the price. One payment buys one piece.</source>
        <translation>**App-Regel:** In diesem Spiel musst du genau den Preis zahlen. Eine Zahlung kauft ein Teil.</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>Angriff und Abwehr</translation>
    </message>
    <message>
        <source>**House rule:** This game has no robbers and no wrecking balls, so nobody can attack.</source>
        <translation>**Hausregel:** In diesem Spiel gibt es keine Räuber und keine Abrissbirnen, also kann niemand angreifen.</translation>
    </message>
    <message>
        <source>**Robber:** take two action cards from another player, without looking first.</source>
        <translation>**Räuber:** Nimm einem Mitspieler zwei Aktionskarten weg, ohne sie vorher anzusehen.</translation>
    </message>
    <message>
        <source>**Ruling:** You can only rob someone who holds an action card. If they have just one, you take that one. Only the two of you find out which cards were taken.</source>
        <translation>**App-Regel:** Du kannst nur ausrauben, wer eine Aktionskarte hat. Ist es nur eine, nimmst du diese. Nur ihr beide erfahrt, welche Karten geraubt wurden.</translation>
    </message>
    <message>
        <source>**Wrecking ball:** knock down any player&apos;s built piece. Its owner has to buy it or win it again.</source>
        <translation>**Abrissbirne:** Reiße ein beliebiges gebautes Teil ab. Wem es gehört, der muss es neu kaufen oder gewinnen.</translation>
    </message>
    <message>
        <source>**Ruling:** You may even knock down a piece of your own. The app asks if you are sure, and nobody can block it.</source>
        <translation>**App-Regel:** Du darfst sogar ein eigenes Teil abreißen. Die App fragt, ob du sicher bist, und niemand kann es abwehren.</translation>
    </message>
    <message>
        <source>**House rule:** This game has no policemen, so nothing stops an attack.</source>
        <translation>**Hausregel:** In diesem Spiel gibt es keine Polizisten, also stoppt nichts einen Angriff.</translation>
    </message>
    <message>
        <source>**Policeman:** play him when you are attacked. One policeman stops a robber. It takes two to stop a wrecking ball. The attacker&apos;s card is used up either way.</source>
        <translation>**Polizist:** Spiele ihn, wenn du angegriffen wirst. Ein Polizist stoppt einen Räuber. Gegen eine Abrissbirne brauchst du zwei. Die Angriffskarte ist in jedem Fall verbraucht.</translation>
    </message>
    <message>
        <source>**Perks:** {perk_police}</source>
        <translation>**Kniffe:** {perk_police}</translation>
    </message>
    <message>
        <source>**Ruling:** Only the player who is attacked may block, and they do not have to. Nothing can stop a block. Then the attacker&apos;s turn goes on.</source>
        <translation>**App-Regel:** Nur wer angegriffen wird, darf abwehren, muss es aber nicht. Eine Abwehr lässt sich nicht aufhalten. Danach geht der Zug des Angreifers weiter.</translation>
    </message>
    <message>
        <source>**Ruling:** Whoever is attacked is always asked, even with no policeman in hand, so that nobody learns what they hold. If you are the only person among bots, you are asked only when you have a choice.</source>
        <translation>**App-Regel:** Wer angegriffen wird, wird immer gefragt, auch ohne Polizisten auf der Hand. So verrät sich niemand. Spielst du allein gegen Bots, wirst du nur gefragt, wenn du eine Wahl hast.</translation>
    </message>
    <message>
        <source>The piles</source>
        <translation>Die Stapel</translation>
    </message>
    <message>
        <source>Exchanged, played and discarded cards go on the discard pile of their colour. When a pile runs out, its discards are shuffled into a new one.</source>
        <translation>Getauschte, gespielte und abgeworfene Karten kommen auf die Ablage ihrer Farbe. Ist ein Stapel leer, wird seine Ablage zu einem neuen gemischt.</translation>
    </message>
    <message>
        <source>**Ruling:** The shuffle happens when the next card is needed. If there are still too few cards, you get the ones there are. The app warns you before such an exchange.</source>
        <translation>**App-Regel:** Gemischt wird, sobald die nächste Karte gebraucht wird. Reichen die Karten dann immer noch nicht, bekommst du die, die da sind. Die App warnt dich vor so einem Tausch.</translation>
    </message>
    <message>
        <source>**Ruling:** Anyone may look through the discard piles, and everyone can see how many cards you hold.</source>
        <translation>**App-Regel:** Alle dürfen die Ablagen durchsehen, und alle sehen, wie viele Karten du hast.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>The first player to have all four pieces built wins at once.</source>
        <translation>Wer zuerst alle vier Teile gebaut hat, gewinnt sofort.</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>Schnelles Spiel</translation>
    </message>
    <message>
        <source>For a quicker game with fewer attacks, some action cards stay in the box. Speed play needs three or four players.</source>
        <translation>Für ein kürzeres Spiel mit weniger Angriffen bleiben einige Aktionskarten in der Schachtel. Dafür braucht ihr drei oder vier Spieler.</translation>
    </message>
    <message>
        <source>With three players, take out one robber and one wrecking ball.</source>
        <translation>Zu dritt nehmt ihr einen Räuber und eine Abrissbirne heraus.</translation>
    </message>
    <message>
        <source>With four players, take out two policemen as well.</source>
        <translation>Zu viert nehmt ihr außerdem zwei Polizisten heraus.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>When you start a game, you can pick other rules, or make your own: the cards drawn each turn, the hand limit, the prices and the action deck. If you own the box, you can enter its prices and cards.</source>
        <translation>Wenn du ein Spiel startest, kannst du andere Regeln wählen oder eigene machen: die Karten pro Zug, das Handlimit, die Preise und das Aktionsdeck. Wenn du das gedruckte Spiel hast, kannst du seine Preise und Karten eintragen.</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Kniffe</translation>
    </message>
    <message>
        <source>Most perks work by themselves. An active perk works when you drop a card on it, after your draw. That card goes on its discard pile.</source>
        <translation>Die meisten Kniffe wirken von selbst. Ein aktiver Kniff wirkt, wenn du nach dem Ziehen eine Karte darauf legst. Diese Karte kommt auf ihre Ablage.</translation>
    </message>
    <message>
        <source>Each perk that moves cards does so at most once in a turn.</source>
        <translation>Jeder Kniff, der Karten bewegt, tut das höchstens einmal pro Zug.</translation>
    </message>
    <message>
        <source>To take a card “from the piles”, look in its discard pile first, and then in its draw pile. If neither has one, you draw the top card instead.</source>
        <translation>Nimmst du eine Karte „aus den Stapeln“, suchst du erst in ihrer Ablage und dann im Nachziehstapel. Ist dort keine, ziehst du stattdessen die oberste Karte.</translation>
    </message>
    <message>
        <source>A wild counts as the card that it stands for.</source>
        <translation>Ein Joker zählt als die Karte, für die er steht.</translation>
    </message>
    <message>
        <source>Extra cards are added first, then the reward is doubled, and then a drawback takes its share. A free piece stays a free piece.</source>
        <translation>Erst kommen die Extrakarten dazu, dann wird verdoppelt, und zuletzt zieht ein Nachteil seinen Teil ab. Ein Gratisteil bleibt ein Gratisteil.</translation>
    </message>
    <message>
        <source>Block Rush</source>
        <translation>Block Rush</translation>
    </message>
    <message>
        <source>Copy the structures on the cards with ten blocks, as many as you can before the timer runs out. Everyone has four turns, and the most points wins.</source>
        <translation>Baue mit zehn Klötzen so viele Bauwerke von den Karten nach, wie du schaffst, bevor die Zeit abläuft. Alle sind viermal dran, und wer die meisten Punkte hat, gewinnt.</translation>
    </message>
    <message>
        <source>A paragraph marked as a ruling is this app&apos;s own: it settles something that the printed game leaves open, or that works differently on a screen.</source>
        <translation>Ein Absatz mit dem Vermerk App-Regel stammt von dieser App: Er klärt etwas, das das gedruckte Spiel offenlässt oder das am Bildschirm anders läuft.</translation>
    </message>
    <message>
        <source>What you play with</source>
        <translation>Spielmaterial</translation>
    </message>
    <message>
        <source>Ten blocks. Each has its own colour and its own symbol, and can lie flat or stand upright.</source>
        <translation>Zehn Klötze. Jeder hat seine eigene Farbe und sein eigenes Symbol und kann liegen oder stehen.</translation>
    </message>
    <message>
        <source>Building cards, eighty in the classic deck. Each shows a structure, in colours or in grey, and is worth 1, 2 or 3 points.</source>
        <translation>Baukarten, achtzig im klassischen Deck. Jede zeigt ein Bauwerk, bunt oder grau, und zählt 1, 2 oder 3 Punkte.</translation>
    </message>
    <message>
        <source>A die that shows 1, 2 or 3, and a timer.</source>
        <translation>Ein Würfel mit den Zahlen 1, 2 und 3 und eine Uhr.</translation>
    </message>
    <message>
        <source>Tokens worth 1 and 10 points, which show your score.</source>
        <translation>Chips im Wert von 1 und 10 Punkten, die deinen Punktestand zeigen.</translation>
    </message>
    <message>
        <source>Cards with a blue circle are for beginners. Cards with a red diamond have overhangs and narrow bases, so they need a steadier hand.</source>
        <translation>Karten mit blauem Kreis sind für Anfänger. Karten mit roter Raute haben Überhänge und schmale Sockel und brauchen eine ruhigere Hand.</translation>
    </message>
    <message>
        <source>**Ruling:** Every card can be built one block at a time, from above. You never need a second hand.</source>
        <translation>**App-Regel:** Jede Karte lässt sich Klotz für Klotz von oben bauen. Du brauchst nie eine zweite Hand.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>The youngest player starts, and then play goes round the table in the order of the seats.</source>
        <translation>Wer am jüngsten ist, beginnt. Dann geht es in der Reihenfolge der Plätze reihum.</translation>
    </message>
    <message>
        <source>**Ruling:** One to four can play. If you play alone, try to beat your personal best. Each level of help has its own.</source>
        <translation>**App-Regel:** Es können eine bis vier Personen spielen. Allein versuchst du, deinen Rekord zu schlagen. Jede Stufe der Hilfe hat ihren eigenen.</translation>
    </message>
    <message>
        <source>**Ruling:** A 1 on the die gives 40 seconds, a 2 gives 60 and a 3 gives 80.</source>
        <translation>**App-Regel:** Eine 1 auf dem Würfel gibt 40 Sekunden, eine 2 gibt 60 und eine 3 gibt 80.</translation>
    </message>
    <message>
        <source>**Ruling:** Each person chooses their own help. Some help gives half as much time again. A lot gives three times as much, outlines the next block, and puts an arrow on a wrong one.</source>
        <translation>**App-Regel:** Alle wählen ihre Hilfe selbst. Etwas Hilfe gibt anderthalbmal so viel Zeit. Viel Hilfe gibt dreimal so viel, zeigt den Umriss des nächsten Klotzes und setzt einen Pfeil auf einen falschen.</translation>
    </message>
    <message>
        <source>**Ruling:** This happens before a turn if fewer than 15 cards are left, and the used cards go underneath. If you ever have no card left to take, your turn ends. With a deck of your own, the cards come round again instead.</source>
        <translation>**App-Regel:** Das geschieht vor einem Zug, wenn weniger als 15 Karten übrig sind. Die abgelegten Karten kommen nach unten. Gibt es einmal keine Karte mehr für dich, endet dein Zug. Bei einem eigenen Deck kommen die Karten stattdessen noch einmal dran.</translation>
    </message>
    <message>
        <source>Roll the die. It sets the timer.</source>
        <translation>Würfle. Der Würfel stellt die Uhr.</translation>
    </message>
    <message>
        <source>**Perks:** This book shows the numbers that hold for you, with your perks:</source>
        <translation>**Kniffe:** Dieses Buch zeigt die Zahlen, die mit deinen Kniffen für dich gelten:</translation>
    </message>
    <message>
        <source>**Perks:** Your four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**Kniffe:** Deine vier Teile kosten ${price_1}, ${price_2}, ${price_3} und ${price_4} Millionen.</translation>
    </message>
    <message>
        <source>**Perks:** Draw {draw} playing cards.</source>
        <translation>**Kniffe:** Zieh {draw} Spielkarten.</translation>
    </message>
    <message>
        <source>Perks are not in the printed game. You collect them in a season. A perk lies face up, belongs to one player, and says all that it does. Where a perk and this book disagree, the perk is right.</source>
        <translation>Kniffe gibt es im gedruckten Spiel nicht. Du sammelst sie in einer Saison. Ein Kniff liegt offen, gehört einem Spieler und sagt alles, was er tut. Widerspricht ein Kniff diesem Buch, gilt der Kniff.</translation>
    </message>
    <message>
        <source>Press Start when you are ready. Only then is the first card turned over.</source>
        <translation>Drücke „Los!“, wenn du bereit bist. Erst dann wird die erste Karte aufgedeckt.</translation>
    </message>
    <message>
        <source>Build what the card shows. When it matches, the next card is turned over.</source>
        <translation>Baue, was die Karte zeigt. Wenn es stimmt, wird die nächste Karte aufgedeckt.</translation>
    </message>
    <message>
        <source>When the time is up, you score the points on all the cards that you finished. The card that you were still building scores nothing.</source>
        <translation>Ist die Zeit um, bekommst du die Punkte aller fertigen Karten. Die Karte, an der du noch gebaut hast, bringt nichts.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Drag a block out of the tray, or click it once to pick it up and again to set it down. It lands on its shadow.</source>
        <translation>Zieh einen Klotz aus der Kiste, oder klicke einmal zum Aufnehmen und noch einmal zum Absetzen. Er landet auf seinem Schatten.</translation>
    </message>
    <message>
        <source>Turn the block that you hold with the mouse wheel, a right click, the R key or the Turn button.</source>
        <translation>Den Klotz in deiner Hand drehst du mit dem Mausrad, einem Rechtsklick, der Taste R oder der Schaltfläche „Drehen“.</translation>
    </message>
    <message>
        <source>To put a block back, drop it in the tray. A block that falls off the table comes back by itself.</source>
        <translation>Um einen Klotz zurückzulegen, lass ihn in die Kiste fallen. Fällt einer vom Tisch, kommt er von selbst zurück.</translation>
    </message>
    <message>
        <source>With the keyboard, the keys 1 to 0 pick up a block. Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>Auf der Tastatur nehmen die Tasten 1 bis 0 einen Klotz auf. Links und Rechts bewegen ihn, Hoch dreht ihn und Runter setzt ihn ab.</translation>
    </message>
    <message>
        <source>Take care: if you drag a block into your tower, you can knock it over!</source>
        <translation>Vorsicht: Wenn du einen Klotz gegen deinen Turm ziehst, kann der Turm umfallen!</translation>
    </message>
    <message>
        <source>Does it match?</source>
        <translation>Stimmt es?</translation>
    </message>
    <message>
        <source>On a card in colours, every block must have the right colour and be in the right place. On a grey card any colours will do, but every block must lie or stand just as it does in the picture.</source>
        <translation>Bei einer bunten Karte muss jeder Klotz die richtige Farbe haben und am richtigen Platz sein. Bei einer grauen Karte sind die Farben egal, aber jeder Klotz muss genau wie im Bild liegen oder stehen.</translation>
    </message>
    <message>
        <source>You must put a wrong build right before you get the next card.</source>
        <translation>Einen falschen Bau musst du berichtigen, bevor du die nächste Karte bekommst.</translation>
    </message>
    <message>
        <source>**Ruling:** The app checks your build whenever you are holding nothing and the blocks are still. It marks each wrong block with a cross.</source>
        <translation>**App-Regel:** Die App prüft deinen Bau, sobald du nichts hältst und die Klötze still stehen. Jeden falschen Klotz markiert sie mit einem Kreuz.</translation>
    </message>
    <message>
        <source>**Ruling:** You may build anywhere on the table, and a little wobble is fine. A block one grid step out of place is wrong. So is a spare block on the table, and so is a mirror image of the card.</source>
        <translation>**App-Regel:** Du darfst überall auf dem Tisch bauen, und ein bisschen schief ist in Ordnung. Ein Klotz, der einen Rasterschritt daneben liegt, ist falsch. Ebenso ein überzähliger Klotz auf dem Tisch und ein Spiegelbild der Karte.</translation>
    </message>
    <message>
        <source>**Ruling:** After a match the blocks go back to the tray by themselves, and the clock waits for the next card. A match in the very last moment still counts.</source>
        <translation>**App-Regel:** Stimmt der Bau, wandern die Klötze von selbst zurück in die Kiste, und die Uhr wartet auf die nächste Karte. Auch ein Treffer im allerletzten Moment zählt.</translation>
    </message>
    <message>
        <source>The stack</source>
        <translation>Der Stapel</translation>
    </message>
    <message>
        <source>After your turn, all the cards that you turned over go to the used stack. When the stack runs short, the used cards are shuffled back in.</source>
        <translation>Nach deinem Zug kommen alle aufgedeckten Karten auf die Ablage. Wird der Stapel knapp, werden die abgelegten Karten wieder eingemischt.</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>**Ruling:** When you pause, switch to another window or close the app, the clock stops and the card and the blocks are hidden. You carry on with the same card and the time that you had left.</source>
        <translation>**App-Regel:** Wenn du pausierst, das Fenster wechselst oder die App schließt, hält die Uhr an, und Karte und Klötze werden verdeckt. Du machst mit derselben Karte und deiner restlichen Zeit weiter.</translation>
    </message>
    <message>
        <source>When everyone has had four turns, the player with the most points wins.</source>
        <translation>Wenn alle viermal dran waren, gewinnt, wer die meisten Punkte hat.</translation>
    </message>
    <message>
        <source>**Ruling:** Players with the same top score share the win.</source>
        <translation>**App-Regel:** Bei Gleichstand an der Spitze wird der Sieg geteilt.</translation>
    </message>
    <message>
        <source>**Ruling:** For a shorter game, choose one, two or three rounds.</source>
        <translation>**App-Regel:** Für ein kürzeres Spiel wählst du eine, zwei oder drei Runden.</translation>
    </message>
    <message>
        <source>**Ruling:** As a team, the people add up their points, and win together if they have as many as their rivals or more. A team does not play the expert variant.</source>
        <translation>**App-Regel:** Als Team zählt ihr eure Punkte zusammen und gewinnt gemeinsam, wenn ihr mindestens so viele habt wie eure Gegner. Ein Team spielt nicht die Profi-Variante.</translation>
    </message>
    <message>
        <source>Expert variant</source>
        <translation>Profi-Variante</translation>
    </message>
    <message>
        <source>You may reject the card that you are building, at any time. It goes to the next player, who takes one point at once.</source>
        <translation>Du darfst die Karte, an der du baust, jederzeit ablehnen. Sie geht an den nächsten Spieler, der sofort einen Punkt bekommt.</translation>
    </message>
    <message>
        <source>On their turn, that player must build the cards passed to them first, the oldest first. These score as usual. Any that are not finished in time go to the used stack.</source>
        <translation>In seinem Zug muss er zuerst die weitergegebenen Karten bauen, die älteste zuerst. Sie zählen wie üblich. Was nicht rechtzeitig fertig wird, kommt auf die Ablage.</translation>
    </message>
    <message>
        <source>In the last round the next player still takes the point, but does not have to build the card.</source>
        <translation>In der letzten Runde bekommt der nächste Spieler den Punkt trotzdem, muss die Karte aber nicht bauen.</translation>
    </message>
    <message>
        <source>**Ruling:** You cannot reject a card that was passed to you. This variant needs at least two players.</source>
        <translation>**App-Regel:** Eine Karte, die an dich weitergegeben wurde, kannst du nicht ablehnen. Diese Variante braucht mindestens zwei Spieler.</translation>
    </message>
    <message>
        <source>Novice variant</source>
        <translation>Einsteiger-Variante</translation>
    </message>
    <message>
        <source>Beginners build from a stack of the blue cards, and everyone else from a stack of the red cards.</source>
        <translation>Anfänger bauen von einem Stapel mit den blauen Karten, alle anderen von einem mit den roten.</translation>
    </message>
    <message>
        <source>Every finished card scores one point, whatever it shows.</source>
        <translation>Jede fertige Karte bringt einen Punkt, egal, was darauf steht.</translation>
    </message>
    <message>
        <source>**Ruling:** Each stack has its own used stack. The expert and novice variants are not played together.</source>
        <translation>**App-Regel:** Jeder Stapel hat seine eigene Ablage. Profi- und Einsteiger-Variante werden nicht zusammen gespielt.</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>Mehr Karten</translation>
    </message>
    <message>
        <source>When you start a game you can choose the classic deck, fresh cards that the app makes up for that game, or a deck of your own.</source>
        <translation>Wenn du ein Spiel startest, wählst du das klassische Deck, frische Karten, die sich die App für dieses Spiel ausdenkt, oder ein eigenes Deck.</translation>
    </message>
    <message>
        <source>In the Card studio you can build anything and save it as a card. The app works out its points, and shows you if it would fall. You can share your decks as files, or print them to play with real blocks.</source>
        <translation>In der Kartenwerkstatt kannst du bauen, was du willst, und es als Karte speichern. Die App berechnet die Punkte und zeigt dir, ob es umfallen würde. Du kannst deine Decks als Dateien teilen oder sie ausdrucken und mit echten Klötzen spielen.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>In Practice you can build any card with no time limit. The app keeps your best time for each card.</source>
        <translation>Beim Üben kannst du jede Karte ohne Zeitlimit bauen. Die App merkt sich für jede Karte deine Bestzeit.</translation>
    </message>
</context>
<context>
    <name>RuleChanges</name>
    <message numerus="yes">
        <source>Everyone draws %n card(s) a turn.</source>
        <translation>
            <numerusform>Alle ziehen %n Karte pro Zug.</numerusform>
            <numerusform>Alle ziehen %n Karten pro Zug.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hand may keep %n card(s).</source>
        <translation>
            <numerusform>Du darfst %n Karte behalten.</numerusform>
            <numerusform>Du darfst %n Karten behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces cost {prices} million.</source>
        <translation>Die Teile kosten {prices} Millionen.</translation>
    </message>
    <message>
        <source>A piece must be paid exactly.</source>
        <translation>Ein Teil muss passend bezahlt werden.</translation>
    </message>
    <message>
        <source>Left out of the deck: {cards}.</source>
        <translation>Nicht im Stapel: {cards}.</translation>
    </message>
    <message>
        <source>Rarer than usual: {cards}.</source>
        <translation>Seltener als sonst: {cards}.</translation>
    </message>
    <message>
        <source>More common than usual: {cards}.</source>
        <translation>Häufiger als sonst: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) built</source>
        <translation>
            <numerusform>%n Teil gebaut</numerusform>
            <numerusform>%n Teile gebaut</numerusform>
        </translation>
    </message>
    <message>
        <source>Only grey cards are dealt.</source>
        <translation>Es gibt nur graue Karten.</translation>
    </message>
    <message>
        <source>Only coloured cards are dealt.</source>
        <translation>Es gibt nur farbige Karten.</translation>
    </message>
    <message>
        <source>Only cards from the blue stack are dealt.</source>
        <translation>Es gibt nur Karten vom blauen Stapel.</translation>
    </message>
    <message>
        <source>Only cards from the red stack are dealt.</source>
        <translation>Es gibt nur Karten vom roten Stapel.</translation>
    </message>
    <message>
        <source>Only small buildings are dealt.</source>
        <translation>Es gibt nur kleine Bauwerke.</translation>
    </message>
    <message>
        <source>Only big buildings are dealt.</source>
        <translation>Es gibt nur große Bauwerke.</translation>
    </message>
    <message>
        <source>Only tall buildings are dealt.</source>
        <translation>Es gibt nur hohe Bauwerke.</translation>
    </message>
    <message>
        <source>Only wide buildings are dealt.</source>
        <translation>Es gibt nur breite Bauwerke.</translation>
    </message>
    <message>
        <source>Every card scores one point.</source>
        <translation>Jede Karte zählt einen Punkt.</translation>
    </message>
    <message>
        <source>You may reject a card, which gives a rival a point.</source>
        <translation>Du darfst eine Karte ablehnen; ein Gegner bekommt dafür einen Punkt.</translation>
    </message>
    <message>
        <source>The die shows {seconds} seconds.</source>
        <translation>Der Würfel zeigt {seconds} Sekunden.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Your head start: {what}.</source>
        <translation>Dein Vorsprung: {what}.</translation>
    </message>
    <message>
        <source>{name}’s head start: {what}.</source>
        <translation>Vorsprung für {name}: {what}.</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>The printed rules apply.</source>
        <translation>Es gelten die gedruckten Regeln.</translation>
    </message>
</context>
<context>
    <name>RuleSetChooser</name>
    <message>
        <source>As last time</source>
        <translation>Wie letztes Mal</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
</context>
<context>
    <name>RulesBoard</name>
    <message>
        <source>Cards a turn</source>
        <translation>Karten pro Zug</translation>
    </message>
    <message>
        <source>Hand limit</source>
        <translation>Handlimit</translation>
    </message>
    <message>
        <source>Prices, in millions</source>
        <translation>Preise in Millionen</translation>
    </message>
    <message>
        <source>Action deck</source>
        <translation>Aktionsdeck</translation>
    </message>
    <message>
        <source>Price of piece {piece}</source>
        <translation>Preis von Teil {piece}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), worth {money}</source>
        <translation>
            <numerusform>%n Karte, Wert: {money}</numerusform>
            <numerusform>%n Karten, Wert: {money}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Spielregeln</translation>
    </message>
</context>
<context>
    <name>RungButton</name>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>Won {wins}, lost {losses}</source>
        <translation>{wins} gewonnen, {losses} verloren</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Nächster Gegner</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Besiegt</translation>
    </message>
</context>
<context>
    <name>RushOptions</name>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Einsteiger</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <translation>Jeder für sich</translation>
    </message>
    <message>
        <source>As a team</source>
        <translation>Als Team</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>Am jüngsten</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Youngest starts</source>
        <translation>Jüngste zuerst</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Each finished card scores the 1, 2 or 3 points that it shows.</source>
        <translation>Jede fertige Karte bringt die 1, 2 oder 3 Punkte, die sie zeigt.</translation>
    </message>
    <message>
        <source>You may reject a card. The next player takes a point, but has to build it.</source>
        <translation>Du darfst Karten ablehnen. Der Nächste bekommt einen Punkt, muss sie aber bauen.</translation>
    </message>
    <message>
        <source>Beginners build the blue cards and the others the red. Each card scores 1.</source>
        <translation>Anfänger bauen die blauen Karten, die anderen die roten. Jede Karte zählt 1.</translation>
    </message>
</context>
<context>
    <name>RushResult</name>
    <message>
        <source>Personal best: {points}</source>
        <translation>Dein Rekord: {points}</translation>
    </message>
</context>
<context>
    <name>RushTable</name>
    <message>
        <source>Reject card</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Skip bots</source>
        <translation>Bots vorspulen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Passed to you</source>
        <translation>An dich gegeben</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in the stack</source>
        <translation>
            <numerusform>%n Karte im Stapel</numerusform>
            <numerusform>%n Karten im Stapel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n second(s) left.</source>
        <translation>
            <numerusform>{name} hat noch %n Sekunde.</numerusform>
            <numerusform>{name} hat noch %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>The die sets the timer.</source>
        <translation>Der Würfel stellt die Uhr.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Würfeln</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready, {name}?</source>
        <translation>Bereit, {name}?</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>The clock is stopped and the card is hidden.</source>
        <translation>Die Uhr steht, und die Karte ist verdeckt.</translation>
    </message>
    <message>
        <source>Turn the block with the wheel, a right click or R.</source>
        <translation>Dreh den Klotz mit dem Mausrad, Rechtsklick oder R.</translation>
    </message>
    <message>
        <source>{name} is building.</source>
        <translation>{name} baut.</translation>
    </message>
    <message numerus="yes">
        <source>Your personal best is %n point(s).</source>
        <translation>
            <numerusform>Dein Rekord liegt bei %n Punkt.</numerusform>
            <numerusform>Dein Rekord liegt bei %n Punkten.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are one team: all your points count together against the rivals’.</source>
        <translation>Ihr seid ein Team: Eure Punkte zählen zusammen gegen die der Gegner.</translation>
    </message>
    <message>
        <source>Copy as many cards as you can before the time runs out.</source>
        <translation>Baue so viele Karten nach, wie du in der Zeit schaffst.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Noch %n Sekunde</numerusform>
            <numerusform>Noch %n Sekunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RushTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>Einführung beenden</translation>
    </message>
    <message>
        <source>In a real game everyone has four turns, and the most points wins.</source>
        <translation>Im echten Spiel sind alle viermal dran, und die meisten Punkte gewinnen.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Gut gebaut!</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>RushWords</name>
    <message>
        <source>Red heart</source>
        <translation>Rotes Herz</translation>
    </message>
    <message>
        <source>Orange triangle</source>
        <translation>Oranges Dreieck</translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation>Gelber Stern</translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation>Grünes Blatt</translation>
    </message>
    <message>
        <source>Turquoise ring</source>
        <translation>Türkiser Ring</translation>
    </message>
    <message>
        <source>Blue drop</source>
        <translation>Blauer Tropfen</translation>
    </message>
    <message>
        <source>Violet moon</source>
        <translation>Lila Mond</translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation>Rosa Blume</translation>
    </message>
    <message>
        <source>Brown square</source>
        <translation>Braunes Quadrat</translation>
    </message>
    <message>
        <source>White lightning</source>
        <translation>Weißer Blitz</translation>
    </message>
    <message>
        <source>Any block</source>
        <translation>Beliebiger Klotz</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>Bestzeit: {time}</translation>
    </message>
    <message>
        <source>Time ×{factor}</source>
        <translation>Zeit ×{factor}</translation>
    </message>
    <message>
        <source>{block}: upright, position {position}, height {height}.</source>
        <translation>{block}: stehend, Position {position}, Höhe {height}.</translation>
    </message>
    <message>
        <source>{block}: lying, position {position}, height {height}.</source>
        <translation>{block}: liegend, Position {position}, Höhe {height}.</translation>
    </message>
    <message>
        <source>{block}: in the tray.</source>
        <translation>{block}: in der Kiste.</translation>
    </message>
    <message numerus="yes">
        <source>{card}, %n point(s)</source>
        <translation>
            <numerusform>{card}, %n Punkt</numerusform>
            <numerusform>{card}, %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>A grey card: copy the layout with any colours.</source>
        <translation>Eine graue Karte: Baue sie mit beliebigen Farben nach.</translation>
    </message>
    <message>
        <source>Copy the card, with each colour in its place.</source>
        <translation>Baue die Karte nach, jede Farbe an ihrem Platz.</translation>
    </message>
    <message>
        <source>Blue circle: a card for beginners.</source>
        <translation>Blauer Kreis: eine Karte für Anfänger.</translation>
    </message>
    <message>
        <source>Red diamond: mind the balance.</source>
        <translation>Rote Raute: Achte aufs Gleichgewicht.</translation>
    </message>
    <message>
        <source>{block}: not needed for this card. Drop it in the tray.</source>
        <translation>{block}: gehört nicht zu dieser Karte. Leg den Klotz in die Kiste.</translation>
    </message>
    <message>
        <source>{block}: crooked. Pick it up and set it down again.</source>
        <translation>{block}: schief. Nimm den Klotz und setz ihn neu ab.</translation>
    </message>
    <message>
        <source>{block}: another colour goes in that place.</source>
        <translation>{block}: Dorthin gehört eine andere Farbe.</translation>
    </message>
    <message>
        <source>{block}: needs turning. Press Turn block, or R.</source>
        <translation>{block}: muss gedreht werden. Drücke „Drehen“ oder R.</translation>
    </message>
    <message>
        <source>{block}: goes higher up. First build what is under it.</source>
        <translation>{block}: gehört weiter nach oben. Baue erst, was darunter liegt.</translation>
    </message>
    <message>
        <source>{block}: goes lower down.</source>
        <translation>{block}: gehört weiter nach unten.</translation>
    </message>
    <message>
        <source>{block}: goes further to the right.</source>
        <translation>{block}: gehört weiter nach rechts.</translation>
    </message>
    <message>
        <source>{block}: goes further to the left.</source>
        <translation>{block}: gehört weiter nach links.</translation>
    </message>
    <message numerus="yes">
        <source>Good so far! %n block(s) to go.</source>
        <translation>
            <numerusform>Bis hierher gut! Noch %n Klotz.</numerusform>
            <numerusform>Bis hierher gut! Noch %n Klötze.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marked: {blocks}.</source>
        <translation>Markiert: {blocks}.</translation>
    </message>
    <message>
        <source>{block}: fell off the table and is back in the tray.</source>
        <translation>{block}: vom Tisch gefallen und wieder in der Kiste.</translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled a {die}: %n second(s) to build.</source>
        <translation>
            <numerusform>{name} würfelt eine {die}: %n Sekunde zum Bauen.</numerusform>
            <numerusform>{name} würfelt eine {die}: %n Sekunden zum Bauen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed card: {card}.</source>
        <translation>Weitergegebene Karte: {card}.</translation>
    </message>
    <message>
        <source>New card: {card}.</source>
        <translation>Neue Karte: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is finished: %n point(s)!</source>
        <translation>
            <numerusform>{card} ist fertig: %n Punkt!</numerusform>
            <numerusform>{card} ist fertig: %n Punkte!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rejected the card. {neighbour} takes a point.</source>
        <translation>{name} lehnt die Karte ab. {neighbour} bekommt einen Punkt.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message numerus="yes">
        <source>{name} scored %n point(s).</source>
        <translation>
            <numerusform>{name} holt %n Punkt.</numerusform>
            <numerusform>{name} holt %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The used cards are shuffled back under the stack.</source>
        <translation>Die abgelegten Karten kommen gemischt unter den Stapel.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
</context>
<context>
    <name>SaveBanner</name>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Your game is not being saved. {reason} You can play on; the app keeps trying.</source>
        <translation>Dein Spiel wird nicht gespeichert. {reason} Du kannst weiterspielen; die App versucht es weiter.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. {reason} The app keeps trying.</source>
        <translation>Deine letzten Änderungen sind nicht gespeichert. {reason} Die App versucht es weiter.</translation>
    </message>
</context>
<context>
    <name>SaveCardDialog</name>
    <message>
        <source>Save card</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Grey card: any colours will do</source>
        <translation>Graue Karte: Die Farben sind egal</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Points after each round</source>
        <translation>Punkte nach jeder Runde</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runde {round}</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Tonight’s scoreboard</source>
        <translation>Die Punktetafel von heute</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>A win earns three stars, and taking part earns one.</source>
        <translation>Ein Sieg bringt drei Sterne, Mitspielen einen.</translation>
    </message>
    <message numerus="yes">
        <source>and %n earlier game(s)</source>
        <translation>
            <numerusform>und %n früheres Spiel</numerusform>
            <numerusform>und %n frühere Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>Sieg für {names}</translation>
    </message>
    <message>
        <source>No games yet tonight</source>
        <translation>Heute wurde noch nicht gespielt</translation>
    </message>
    <message>
        <source>{name} is in the lead!</source>
        <translation>{name} liegt vorn!</translation>
    </message>
    <message>
        <source>You are all level!</source>
        <translation>Ihr liegt alle gleichauf!</translation>
    </message>
    <message>
        <source>{names} share the lead!</source>
        <translation>{names} liegen vorn!</translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n Münze</numerusform>
            <numerusform>%n Münzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n Helm</numerusform>
            <numerusform>%n Helme</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier {number}</source>
        <translation>Stufe {number}</translation>
    </message>
    <message>
        <source>Drawback</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Gewöhnlich</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>Besonders</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>Bosses only</source>
        <translation>Nur Bosse</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Has the perk {perk}: “{sentence}”</source>
        <translation>Hat den Kniff {perk}: „{sentence}“</translation>
    </message>
    <message>
        <source>Pieces cost {least} to {most}</source>
        <translation>Teile kosten {least} bis {most}</translation>
    </message>
    <message>
        <source>Pays {coins}, and {bonus} more for the bonus goal: {goal}</source>
        <translation>Bringt {coins}, und {bonus} mehr für das Bonusziel: {goal}</translation>
    </message>
    <message numerus="yes">
        <source>room for %n perk(s)</source>
        <translation>
            <numerusform>Platz für %n Kniff</numerusform>
            <numerusform>Platz für %n Kniffe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n Teil</numerusform>
            <numerusform>%n Teile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n Aktionskarte</numerusform>
            <numerusform>%n Aktionskarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n Spielkarte</numerusform>
            <numerusform>%n Spielkarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worked %n time(s)</source>
        <translation>
            <numerusform>%n-mal gewirkt</numerusform>
            <numerusform>%n-mal gewirkt</numerusform>
        </translation>
    </message>
    <message>
        <source>{won} of {total} contracts won</source>
        <translation>{won} von {total} Verträgen gewonnen</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) earned</source>
        <translation>
            <numerusform>%n Münze verdient</numerusform>
            <numerusform>%n Münzen verdient</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>Spiel es nach mit dem Code {code}</translation>
    </message>
    <message>
        <source>BLDR season</source>
        <translation>BLDR-Saison</translation>
    </message>
    <message>
        <source>Stage {number} of {total}</source>
        <translation>Etappe {number} von {total}</translation>
    </message>
    <message>
        <source>choosing a contract</source>
        <translation>Vertrag wählen</translation>
    </message>
    <message>
        <source>at the table</source>
        <translation>am Tisch</translation>
    </message>
    <message>
        <source>collecting your pay</source>
        <translation>Lohn abholen</translation>
    </message>
    <message>
        <source>choosing a reward</source>
        <translation>Belohnung wählen</translation>
    </message>
    <message>
        <source>in the shop</source>
        <translation>im Laden</translation>
    </message>
    <message>
        <source>Room for a perk</source>
        <translation>Platz für einen Kniff</translation>
    </message>
    <message>
        <source>Sells for {coins}</source>
        <translation>Verkauf bringt {coins}</translation>
    </message>
    <message>
        <source>Next boss: {boss}</source>
        <translation>Nächster Boss: {boss}</translation>
    </message>
    <message>
        <source>Fair is fair. Take one of my best tools.</source>
        <translation>Verdient ist verdient. Nimm eins meiner besten Werkzeuge.</translation>
    </message>
    <message>
        <source>Your belt is full. Drop one of these on a perk to trade it in.</source>
        <translation>Dein Gürtel ist voll. Zieh einen davon auf einen Kniff, um zu tauschen.</translation>
    </message>
    <message>
        <source>A saved season cannot be opened</source>
        <translation>Eine gespeicherte Saison lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Put it back from the deleted games to play on, or count the contract as lost.</source>
        <translation>Hol es aus den gelöschten Spielen zurück, um weiterzuspielen, oder werte den Vertrag als verloren.</translation>
    </message>
    <message>
        <source>This contract’s game was deleted</source>
        <translation>Das Spiel zu diesem Vertrag wurde gelöscht</translation>
    </message>
    <message>
        <source>Count it as lost</source>
        <translation>Als verloren werten</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Gespeicherte Spiele</translation>
    </message>
    <message>
        <source>Buy for {coins}</source>
        <translation>Kaufen: {coins}</translation>
    </message>
    <message>
        <source>Drag a perk down to your belt to buy it. It works for the rest of the season.</source>
        <translation>Zieh einen Kniff auf deinen Gürtel, um ihn zu kaufen. Er wirkt die ganze Saison.</translation>
    </message>
    <message>
        <source>Look for perks that help each other. Drag one to me to sell it for half.</source>
        <translation>Such Kniffe, die sich ergänzen. Zieh einen zu mir, und ich zahle die Hälfte.</translation>
    </message>
    <message>
        <source>Chin up. The right tool makes all the difference.</source>
        <translation>Kopf hoch. Das richtige Werkzeug macht den Unterschied.</translation>
    </message>
    <message>
        <source>A boss is next. Will your perks stand up to that rule?</source>
        <translation>Gleich kommt ein Boss. Halten deine Kniffe seiner Regel stand?</translation>
    </message>
    <message>
        <source>Fine work out there! What will it be?</source>
        <translation>Gute Arbeit! Was darf’s sein?</translation>
    </message>
    <message>
        <source>New stock, just in this morning.</source>
        <translation>Neue Ware, heute früh gekommen.</translation>
    </message>
    <message>
        <source>A coin saved today still counts tomorrow.</source>
        <translation>Was du heute sparst, hast du morgen noch.</translation>
    </message>
    <message>
        <source>Your street: {buildings}</source>
        <translation>Deine Straße: {buildings}</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message numerus="yes">
        <source>You are %n coin(s) short.</source>
        <translation>
            <numerusform>Dir fehlt %n Münze.</numerusform>
            <numerusform>Dir fehlen %n Münzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{perk} is yours. Use it well!</source>
        <translation>{perk} gehört dir. Mach was draus!</translation>
    </message>
    <message>
        <source>Your belt is full. Which perk will you sell to make room?</source>
        <translation>Dein Gürtel ist voll. Welchen Kniff verkaufst du dafür?</translation>
    </message>
    <message>
        <source>Sell for {coins}</source>
        <translation>Verkaufen: {coins}</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>I’ll find a good home for {perk}.</source>
        <translation>Für {perk} finde ich schon jemanden.</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Verkauft</translation>
    </message>
</context>
<context>
    <name>SeasonScreen</name>
    <message>
        <source>Season</source>
        <translation>Saison</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>Last season</source>
        <translation>Letzte Saison</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Give it up and start anew</source>
        <translation>Aufgeben und neu starten</translation>
    </message>
    <message>
        <source>It will count as lost.</source>
        <translation>Sie zählt dann als verloren.</translation>
    </message>
    <message>
        <source>Give up your season?</source>
        <translation>Saison aufgeben?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Copy this season’s code</source>
        <translation>Code dieser Saison kopieren</translation>
    </message>
    <message>
        <source>Give up the season…</source>
        <translation>Saison aufgeben …</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
</context>
<context>
    <name>SeatColumn</name>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>Platz {number}: {name}</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Who plays seat {number}</source>
        <translation>Wer auf Platz {number} spielt</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
</context>
<context>
    <name>SeatPlaque</name>
    <message>
        <source>{name}: {points}</source>
        <translation>{name}: {points}</translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation>Sieg!</translation>
    </message>
    <message>
        <source>+{points} this turn</source>
        <translation>+{points} in diesem Zug</translation>
    </message>
    <message numerus="yes">
        <source>%n passed card(s)</source>
        <translation>
            <numerusform>%n Karte erhalten</numerusform>
            <numerusform>%n Karten erhalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Building now</source>
        <translation>Baut gerade</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Digger</source>
        <comment>a robot&apos;s name</comment>
        <translation>Buddel</translation>
    </message>
    <message>
        <source>Rivet</source>
        <comment>a robot&apos;s name</comment>
        <translation>Dübel</translation>
    </message>
    <message>
        <source>Bolt</source>
        <comment>a robot&apos;s name</comment>
        <translation>Bolzen</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <comment>a robot&apos;s name</comment>
        <translation>Ritzel</translation>
    </message>
</context>
<context>
    <name>SeatsDialog</name>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Does someone have to leave? A bot can play until they are back.</source>
        <translation>Muss jemand weg? Ein Bot kann so lange einspringen.</translation>
    </message>
    <message>
        <source>Is here and plays</source>
        <translation>Ist da und spielt</translation>
    </message>
    <message>
        <source>Away: {bot}</source>
        <translation>Ist weg: {bot}</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>If a bot plays for you, this game will count as assisted.</source>
        <translation>Wenn ein Bot für dich spielt, zählt das Spiel als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>&amp;Bot-Tempo</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>&amp;Animationstempo</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Weniger Bewegung</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lautstärke</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>Rivals ma&amp;ke remarks</source>
        <translation>&amp;Gegner machen Sprüche</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation>{language} (KI-übersetzt)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Sehr schnell</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>New {game} game</source>
        <translation>Neues Spiel: {game}</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Copies the result, with a code from which a friend gets the same game.</source>
        <translation>Kopiert das Ergebnis und einen Code, mit dem Freunde das gleiche Spiel bekommen.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>Shipped</name>
    <message>
        <source>Cottage</source>
        <translation>Häuschen</translation>
    </message>
    <message>
        <source>Two pieces to go! Lay down cards of the same number to earn money, then buy them.</source>
        <translation>Noch zwei Teile! Lege Karten mit gleicher Zahl ab, verdiene Geld und kaufe die Teile.</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>Scheune</translation>
    </message>
    <message>
        <source>Three or more cards in a row pay too. The longer the run, the more you earn.</source>
        <translation>Auch drei oder mehr Karten in Folge bringen Geld. Je länger die Straße, desto mehr.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Machines pay better than numbers. You start with two cement mixers.</source>
        <translation>Maschinen bringen mehr als Zahlen. Du startest mit zwei Betonmischern.</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Baumhaus</translation>
    </message>
    <message>
        <source>A wild stands for any card. You hold one: find the place where it earns most.</source>
        <translation>Ein Joker ersetzt jede Karte. Du hast einen: Finde heraus, wo er am meisten bringt.</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Gewächshaus</translation>
    </message>
    <message>
        <source>Nobody gives change here, so pick your money with care.</source>
        <translation>Hier gibt es kein Wechselgeld, also wähle dein Geld gut aus.</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>Wasserturm</translation>
    </message>
    <message>
        <source>Robbers have come to town, and one works for you. Tumble has money lying about.</source>
        <translation>Räuber sind in der Stadt, und einer arbeitet für dich. Bei Wirbel liegt Geld herum.</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Bäckerei</translation>
    </message>
    <message>
        <source>Tumble has two robbers. Each of your policemen can stop one.</source>
        <translation>Wirbel hat zwei Räuber. Jeder deiner Polizisten kann einen stoppen.</translation>
    </message>
    <message>
        <source>Flower shop</source>
        <translation>Blumenladen</translation>
    </message>
    <message>
        <source>Daisy is a piece ahead, but you have a wrecking ball. It hurts most on a dear piece.</source>
        <translation>Flora liegt ein Teil vorn, aber du hast eine Abrissbirne. Bei teuren Teilen tut sie am meisten weh.</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>Café</translation>
    </message>
    <message>
        <source>Three builders share the town. Keep an eye on whoever is ahead.</source>
        <translation>Drei Baumeister teilen sich die Stadt. Pass auf, wer vorn liegt.</translation>
    </message>
    <message>
        <source>Toy shop</source>
        <translation>Spielzeugladen</translation>
    </message>
    <message>
        <source>You hold four nines and both wilds. Six of a kind builds a piece for free!</source>
        <translation>Du hast vier Neunen und beide Joker. Sechs Gleiche bauen ein Teil gratis!</translation>
    </message>
    <message>
        <source>Post office</source>
        <translation>Post</translation>
    </message>
    <message>
        <source>Dash spends every card at once. With one card a turn, patience pays.</source>
        <translation>Flitzi gibt jede Karte sofort aus. Bei einer Karte pro Zug lohnt sich Geduld.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Exact money only! Small notes are worth keeping.</source>
        <translation>Nur passend zahlen! Heb dir kleine Scheine auf.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>Nutmeg hoards, then builds all at once. With room for twelve cards, so can you.</source>
        <translation>Hasel hamstert und baut dann alles auf einmal. Mit Platz für zwölf Karten kannst du das auch.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bücherei</translation>
    </message>
    <message>
        <source>The library is paid for in small change: there is no note above 30.</source>
        <translation>Die Bücherei wird mit Kleingeld bezahlt: Es gibt keinen Schein über 30.</translation>
    </message>
    <message>
        <source>Fire station</source>
        <translation>Feuerwache</translation>
    </message>
    <message>
        <source>This one is urgent: win within twelve rounds.</source>
        <translation>Es eilt: Gewinne in höchstens zwölf Runden.</translation>
    </message>
    <message>
        <source>Police station</source>
        <translation>Polizeiwache</translation>
    </message>
    <message>
        <source>There are no policemen in town until their station is built.</source>
        <translation>Bis die Wache steht, gibt es keine Polizisten in der Stadt.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Krankenhaus</translation>
    </message>
    <message>
        <source>Stretch lives for long runs. Draw three cards a turn and beat the giraffe at its own game.</source>
        <translation>Lulatsch liebt lange Straßen. Zieh drei Karten pro Zug und schlag die Giraffe mit ihren eigenen Tricks.</translation>
    </message>
    <message>
        <source>Railway station</source>
        <translation>Bahnhof</translation>
    </message>
    <message>
        <source>You are running late: Tumble starts two pieces ahead.</source>
        <translation>Du hast Verspätung: Wirbel startet mit zwei Teilen Vorsprung.</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>Kino</translation>
    </message>
    <message>
        <source>Bruno pays back every attack, and starts with a wrecking ball. Dare you strike first?</source>
        <translation>Bruno zahlt jeden Angriff heim und startet mit einer Abrissbirne. Traust du dich, anzufangen?</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>Hotel</translation>
    </message>
    <message>
        <source>The rooms are small: a hand holds only six cards.</source>
        <translation>Die Zimmer sind klein: Auf eine Hand passen nur sechs Karten.</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Museum</translation>
    </message>
    <message>
        <source>Old prices: every piece costs 50. It will be over in a flash.</source>
        <translation>Preise wie früher: Jedes Teil kostet 50. Das geht ruckzuck.</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Rathaus</translation>
    </message>
    <message>
        <source>By the book: the printed rules, against a rival with money in the bank.</source>
        <translation>Ganz nach Vorschrift: die Originalregeln, gegen einen Gegner mit Geld auf der Bank.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Bandit has brought the whole gang: ten robbers. Don’t sit on your money.</source>
        <translation>Bandit hat die ganze Bande dabei: zehn Räuber. Gib dein Geld lieber schnell aus.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Hochhaus</translation>
    </message>
    <message>
        <source>Big money: draw three cards a turn, and pay up to 250 for a piece.</source>
        <translation>Das große Geld: Zieh drei Karten pro Zug und zahle bis zu 250 für ein Teil.</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Flughafen</translation>
    </message>
    <message>
        <source>Timber wastes nothing, and only exact money will do.</source>
        <translation>Raspel verschwendet nichts, und gezahlt wird nur passend.</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Fabrik</translation>
    </message>
    <message>
        <source>Three hoarders! Their sites look empty, until suddenly they don’t.</source>
        <translation>Hier hamstern gleich drei! Ihre Baustellen sehen leer aus, und plötzlich steht alles.</translation>
    </message>
    <message>
        <source>Harbour crane</source>
        <translation>Hafenkran</translation>
    </message>
    <message>
        <source>Hoist swings six wrecking balls. What you build early may not stand for long.</source>
        <translation>Hauruck schwingt sechs Abrissbirnen. Was du früh baust, steht vielleicht nicht lange.</translation>
    </message>
    <message>
        <source>Boathouse</source>
        <translation>Bootshaus</translation>
    </message>
    <message>
        <source>A robber on one side, a wrecker on the other, and only two policemen in town.</source>
        <translation>Hier wird geraubt, dort abgerissen, und die Stadt hat nur zwei Polizisten.</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>Aquarium</translation>
    </message>
    <message>
        <source>The two best firms in town both want this job.</source>
        <translation>Die zwei besten Firmen der Stadt wollen beide diesen Auftrag.</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>The last job. Sage, the wisest builder of all, has already laid the first piece.</source>
        <translation>Der letzte Auftrag. Niemand baut klüger als Eulalia, und ihr erstes Teil steht schon.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Spielplatz</translation>
    </message>
    <message>
        <source>Small cards only. Copy as many as you can before the timer runs out.</source>
        <translation>Nur kleine Karten. Baue so viele nach, wie du schaffst, bevor die Zeit abläuft.</translation>
    </message>
    <message>
        <source>Ice cream stand</source>
        <translation>Eisstand</translation>
    </message>
    <message>
        <source>A deck of grey cards: any block will do, so grab the nearest.</source>
        <translation>Ein Deck aus grauen Karten: Jeder Klotz passt, also nimm den nächsten.</translation>
    </message>
    <message>
        <source>Campsite</source>
        <translation>Zeltplatz</translation>
    </message>
    <message>
        <source>Every card is in colour. Find each block by its colour or its symbol.</source>
        <translation>Alle Karten sind bunt. Finde jeden Klotz an seiner Farbe oder seinem Symbol.</translation>
    </message>
    <message>
        <source>Bandstand</source>
        <translation>Musikpavillon</translation>
    </message>
    <message>
        <source>Wide buildings: start at one end and leave room for the rest.</source>
        <translation>Breite Bauwerke: Fang an einem Ende an und lass Platz für den Rest.</translation>
    </message>
    <message>
        <source>Swimming pool</source>
        <translation>Schwimmbad</translation>
    </message>
    <message>
        <source>Daisy starts two points ahead. Dive in!</source>
        <translation>Flora startet mit zwei Punkten Vorsprung. Spring rein!</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Karussell</translation>
    </message>
    <message>
        <source>Round and round: every turn lasts thirty seconds, with small cards.</source>
        <translation>Immer im Kreis: Jeder Zug dauert dreißig Sekunden, mit kleinen Karten.</translation>
    </message>
    <message>
        <source>Circus</source>
        <translation>Zirkus</translation>
    </message>
    <message>
        <source>A balancing act: only red cards, with overhangs and narrow bases.</source>
        <translation>Ein Balanceakt: nur rote Karten, mit Überhängen und schmalen Sockeln.</translation>
    </message>
    <message>
        <source>Helter-skelter</source>
        <translation>Rutschturm</translation>
    </message>
    <message>
        <source>Tall towers only. Keep a steady hand.</source>
        <translation>Nur hohe Türme. Du brauchst eine ruhige Hand.</translation>
    </message>
    <message>
        <source>Ferris wheel</source>
        <translation>Riesenrad</translation>
    </message>
    <message>
        <source>What goes round comes round: you may reject a card, but Stretch gets a point for it.</source>
        <translation>Das Rad dreht sich: Du darfst eine Karte ablehnen, aber Lulatsch bekommt dafür einen Punkt.</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <translation>Achterbahn</translation>
    </message>
    <message>
        <source>Ups and downs: the die gives 20, 60 or 120 seconds.</source>
        <translation>Auf und ab: Der Würfel gibt 20, 60 oder 120 Sekunden.</translation>
    </message>
    <message>
        <source>Zoo</source>
        <translation>Zoo</translation>
    </message>
    <message>
        <source>The animals build their own home, and all three want to win.</source>
        <translation>Die Tiere bauen ihr Zuhause selbst, und alle drei wollen gewinnen.</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Stadion</translation>
    </message>
    <message>
        <source>A sprint! Every card scores one point, however big it is.</source>
        <translation>Ein Sprint! Jede Karte zählt einen Punkt, egal wie groß sie ist.</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>Sternwarte</translation>
    </message>
    <message>
        <source>Big cards only, of seven blocks or more. Look well before you build.</source>
        <translation>Nur große Karten mit sieben oder mehr Klötzen. Schau genau hin, bevor du baust.</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Countdown! Hoist is fast, so you lift off with some points in hand.</source>
        <translation>Countdown! Hauruck ist schnell, darum hebst du mit ein paar Punkten Vorsprung ab.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>The last job: the whole deck, against Sage. You will need your head start.</source>
        <translation>Der letzte Auftrag: das ganze Deck, gegen Eulalia. Du wirst deinen Vorsprung brauchen.</translation>
    </message>
    <message>
        <source>Two cards a turn.</source>
        <translation>Zwei Karten pro Zug.</translation>
    </message>
    <message>
        <source>The printed rules.</source>
        <translation>Die Originalregeln.</translation>
    </message>
    <message>
        <source>Two cards a turn, and exact money only.</source>
        <translation>Zwei Karten pro Zug, und nur passend zahlen.</translation>
    </message>
    <message>
        <source>Blue cards only.</source>
        <translation>Nur blaue Karten.</translation>
    </message>
    <message>
        <source>The whole deck.</source>
        <translation>Das ganze Deck.</translation>
    </message>
    <message>
        <source>Grey cards only.</source>
        <translation>Nur graue Karten.</translation>
    </message>
    <message>
        <source>Red cards only.</source>
        <translation>Nur rote Karten.</translation>
    </message>
    <message>
        <source>You may reject a card.</source>
        <translation>Du darfst eine Karte ablehnen.</translation>
    </message>
    <message>
        <source>Hilltop Farm</source>
        <translation>Hügelhof</translation>
    </message>
    <message>
        <source>Market Street</source>
        <translation>Marktstraße</translation>
    </message>
    <message>
        <source>School Avenue</source>
        <translation>Schulallee</translation>
    </message>
    <message>
        <source>Town Centre</source>
        <translation>Stadtmitte</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>Riverside Park</source>
        <translation>Uferpark</translation>
    </message>
    <message>
        <source>Funfair</source>
        <translation>Jahrmarkt</translation>
    </message>
    <message>
        <source>Discovery Point</source>
        <translation>Entdeckerkap</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays one action card more.</source>
        <translation>Ein Tausch von genau zwei Karten bringt eine Aktionskarte mehr.</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>Your runs may wrap round, so that the 2 follows the Crane.</source>
        <translation>Deine Straßen dürfen im Kreis laufen: Auf den Kran folgt die 2.</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>Trittstein</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>Two neighbouring cards make a run, which pays one action card.</source>
        <translation>Zwei benachbarte Karten sind eine Straße und bringen eine Aktionskarte.</translation>
    </message>
    <message>
        <source>Motor Pool</source>
        <translation>Fuhrpark</translation>
    </message>
    <message>
        <source>Wild Twos</source>
        <translation>Joker-Zweien</translation>
    </message>
    <message>
        <source>Your 2s are wild.</source>
        <translation>Deine 2en sind Joker.</translation>
    </message>
    <message>
        <source>Long Haul</source>
        <translation>Langstrecke</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays double.</source>
        <translation>Eine Straße aus {length} oder mehr Karten bringt das Doppelte.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Hattrick</translation>
    </message>
    <message>
        <source>A set of three or more cards pays {cards} extra.</source>
        <translation>Ein Satz aus drei oder mehr Karten bringt {cards} extra.</translation>
    </message>
    <message>
        <source>Lucky Seven</source>
        <translation>Glückssieben</translation>
    </message>
    <message>
        <source>Each 7 in an exchange pays {cards} extra.</source>
        <translation>Jede 7 in einem Tausch bringt {cards} extra.</translation>
    </message>
    <message>
        <source>Tall Order</source>
        <translation>Hoch hinaus</translation>
    </message>
    <message>
        <source>A run with a Crane in it pays {cards} extra.</source>
        <translation>Eine Straße mit einem Kran bringt {cards} extra.</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>Fließband</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays {cards} extra.</source>
        <translation>Jeder Tausch nach dem ersten eines Zugs bringt {cards} extra.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Kehraus</translation>
    </message>
    <message>
        <source>An exchange that leaves you fewer than {left} playing cards pays {cards} extra.</source>
        <translation>Ein Tausch, nach dem du weniger als {left} Spielkarten hast, bringt {cards} extra.</translation>
    </message>
    <message>
        <source>Full Load</source>
        <translation>Volle Ladung</translation>
    </message>
    <message>
        <source>An exchange made while you hold {held} or more playing cards pays {cards} extra.</source>
        <translation>Ein Tausch mit {held} oder mehr Spielkarten auf der Hand bringt {cards} extra.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Fertigteil</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>Sieb</translation>
    </message>
    <message>
        <source>The first time in a turn that an exchange pays you money under ${least} million, you swap that money for new cards.</source>
        <translation>Bringt dir ein Tausch zum ersten Mal im Zug Geld unter {least}&#xa0;Mio.&#xa0;$, ersetzt du es durch neue Karten.</translation>
    </message>
    <message>
        <source>Conveyor Belt</source>
        <translation>Förderband</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Bumerang</translation>
    </message>
    <message>
        <source>The first wild that you exchange in a turn comes back to your hand.</source>
        <translation>Der erste Joker, den du im Zug tauschst, kommt auf deine Hand zurück.</translation>
    </message>
    <message>
        <source>Topping Out</source>
        <translation>Richtfest</translation>
    </message>
    <message>
        <source>When you build your first piece in a turn, you draw {cards} playing cards.</source>
        <translation>Baust du dein erstes Teil im Zug, ziehst du {cards} Spielkarten.</translation>
    </message>
    <message>
        <source>Restock</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>If you begin a turn with fewer than {held} playing cards, you draw one more.</source>
        <translation>Beginnst du einen Zug mit weniger als {held} Spielkarten, ziehst du eine mehr.</translation>
    </message>
    <message>
        <source>Double Shift</source>
        <translation>Doppelschicht</translation>
    </message>
    <message>
        <source>You draw one more card each turn, but each of your pieces costs ${more} million more.</source>
        <translation>Du ziehst jeden Zug eine Karte mehr, aber jedes deiner Teile kostet {more}&#xa0;Mio.&#xa0;$ mehr.</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Zinsen</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you draw an action card.</source>
        <translation>Beginnst du einen Zug mit {least}&#xa0;Mio.&#xa0;$ oder mehr, ziehst du eine Aktionskarte.</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Rabatt</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${less} million less, and at least $10 million.</source>
        <translation>Jedes deiner Teile kostet {less}&#xa0;Mio.&#xa0;$ weniger, aber mindestens 10&#xa0;Mio.&#xa0;$.</translation>
    </message>
    <message>
        <source>Cashback</source>
        <translation>Rückgeld</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Buchhalter</translation>
    </message>
    <message>
        <source>In {times} turns of a game, paying the exact price of a piece earns you a coin.</source>
        <translation>In {times} Zügen pro Spiel bringt dir ein genau bezahltes Teil eine Münze.</translation>
    </message>
    <message>
        <source>Big Pockets</source>
        <translation>Große Taschen</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} higher.</source>
        <translation>Deine beiden Handlimits sind um {cards} höher.</translation>
    </message>
    <message>
        <source>Guard Dog</source>
        <translation>Wachhund</translation>
    </message>
    <message>
        <source>One policeman stops a wrecking ball aimed at you.</source>
        <translation>Ein Polizist stoppt eine Abrissbirne, die dir gilt.</translation>
    </message>
    <message>
        <source>Master Thief</source>
        <translation>Meisterdieb</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>The first time in a turn that you block an attack, you draw {cards} action cards.</source>
        <translation>Wehrst du zum ersten Mal in einem Zug einen Angriff ab, ziehst du {cards} Aktionskarten.</translation>
    </message>
    <message>
        <source>Good Name</source>
        <translation>Guter Ruf</translation>
    </message>
    <message>
        <source>Your piece 4 costs ${less} million less, and each contract that you win takes off another ${growth} million.</source>
        <translation>Dein Teil 4 kostet {less}&#xa0;Mio.&#xa0;$ weniger, und jeder gewonnene Vertrag zieht weitere {growth}&#xa0;Mio.&#xa0;$ ab.</translation>
    </message>
    <message>
        <source>Seed Money</source>
        <translation>Startkapital</translation>
    </message>
    <message>
        <source>Your first turn brings you action cards: {cards} now, and one more for each boss that you beat.</source>
        <translation>Dein erster Zug bringt dir Aktionskarten: jetzt {cards}, und eine mehr für jeden besiegten Boss.</translation>
    </message>
    <message>
        <source>Surveyor</source>
        <translation>Vermesser</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays {cards} extra, which grows by one for each game that you win with such a run.</source>
        <translation>Eine Straße aus {length} oder mehr Karten bringt {cards} extra, und eine mehr für jedes Spiel, das du mit so einer Straße gewinnst.</translation>
    </message>
    <message>
        <source>Scrapyard</source>
        <translation>Schrottplatz</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one of the top {depth} playing discards.</source>
        <translation>Einmal pro Zug: Ersetze eine Spielkarte durch eine der obersten {depth} Spielkarten der Ablage.</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Wundertüte</translation>
    </message>
    <message>
        <source>Once a turn, throw in a playing card and draw a new one.</source>
        <translation>Einmal pro Zug: Wirf eine Spielkarte ab und zieh eine neue.</translation>
    </message>
    <message>
        <source>Stepladder</source>
        <translation>Trittleiter</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one a rank higher or lower from the piles.</source>
        <translation>Einmal pro Zug: Ersetze eine Spielkarte durch die nächsthöhere oder nächstniedrigere aus den Stapeln.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one from the piles that matches a number in your hand.</source>
        <translation>Einmal pro Zug: Ersetze eine Spielkarte durch eine aus den Stapeln, die zu einer Zahl auf deiner Hand passt.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periskop</translation>
    </message>
    <message>
        <source>You see the top {depth} cards of the playing pile, and once a turn may swap a playing card for one of them.</source>
        <translation>Du siehst die obersten {depth} Karten des Spielkartenstapels und darfst einmal pro Zug eine Spielkarte durch eine davon ersetzen.</translation>
    </message>
    <message>
        <source>Odd Jobs</source>
        <translation>Aushilfe</translation>
    </message>
    <message>
        <source>Once a turn, throw in a card from 2 to {highest} and draw {cards} playing cards.</source>
        <translation>Einmal pro Zug: Wirf eine Karte von 2 bis {highest} ab und zieh {cards} Spielkarten.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Überstunden</translation>
    </message>
    <message>
        <source>Any machines make a set, even if they differ.</source>
        <translation>Alle Maschinen bilden einen Satz, auch wenn sie verschieden sind.</translation>
    </message>
    <message>
        <source>Each of your runs may skip one rank, as in 4&#xa0;5&#xa0;7.</source>
        <translation>Jede deiner Straßen darf einen Wert überspringen, etwa 4&#xa0;5&#xa0;7.</translation>
    </message>
    <message>
        <source>A set of {length} or more cards wins a free piece.</source>
        <translation>Ein Satz aus {length} oder mehr Karten bringt ein Gratisteil.</translation>
    </message>
    <message>
        <source>After your first run in a turn, you draw {cards} playing cards.</source>
        <translation>Nach deiner ersten Straße im Zug ziehst du {cards} Spielkarten.</translation>
    </message>
    <message>
        <source>The first time in a turn that you overpay for a piece, you draw {cards} action cards.</source>
        <translation>Zahlst du zum ersten Mal im Zug zu viel für ein Teil, ziehst du {cards} Aktionskarten.</translation>
    </message>
    <message>
        <source>Your first turn brings you a robber, and your robbers take the largest money first.</source>
        <translation>Dein erster Zug bringt dir einen Räuber, und deine Räuber nehmen zuerst das größte Geld.</translation>
    </message>
    <message>
        <source>Once a turn, throw in a money card of ${least} million or more and draw {cards} playing cards.</source>
        <translation>Einmal pro Zug: Wirf eine Geldkarte von mindestens {least}&#xa0;Mio.&#xa0;$ ab und zieh {cards} Spielkarten.</translation>
    </message>
    <message>
        <source>Pawnshop</source>
        <translation>Pfandhaus</translation>
    </message>
    <message>
        <source>Once a turn, throw in a machine and draw an action card.</source>
        <translation>Einmal pro Zug: Wirf eine Maschine ab und zieh eine Aktionskarte.</translation>
    </message>
    <message>
        <source>Coin Toss</source>
        <translation>Münzwurf</translation>
    </message>
    <message>
        <source>Once a turn, throw in an action card and draw a new one.</source>
        <translation>Einmal pro Zug: Wirf eine Aktionskarte ab und zieh eine neue.</translation>
    </message>
    <message>
        <source>Money Changer</source>
        <translation>Wechselstube</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for the next larger one from the piles, up to ${most} million.</source>
        <translation>Einmal pro Zug: Ersetze eine Geldkarte durch die nächstgrößere aus den Stapeln, bis {most}&#xa0;Mio.&#xa0;$.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Trillerpfeife</translation>
    </message>
    <message>
        <source>Once a turn, throw in a policeman and draw {cards} action cards.</source>
        <translation>Einmal pro Zug: Wirf einen Polizisten ab und zieh {cards} Aktionskarten.</translation>
    </message>
    <message>
        <source>Hotline</source>
        <translation>Notruf</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for a policeman from the piles.</source>
        <translation>Einmal pro Zug: Ersetze eine Geldkarte durch einen Polizisten aus den Stapeln.</translation>
    </message>
    <message>
        <source>Hideout</source>
        <translation>Versteck</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a machine for a robber from the piles.</source>
        <translation>In {times} Zügen pro Spiel: Ersetze eine Maschine durch einen Räuber aus den Stapeln.</translation>
    </message>
    <message>
        <source>Magic Hat</source>
        <translation>Zauberhut</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a playing card for a wild from the piles.</source>
        <translation>In {times} Zügen pro Spiel: Ersetze eine Spielkarte durch einen Joker aus den Stapeln.</translation>
    </message>
    <message>
        <source>Lost and Found</source>
        <translation>Fundbüro</translation>
    </message>
    <message>
        <source>Once a game, swap an action card for one of the top {depth} action discards.</source>
        <translation>Einmal pro Spiel: Ersetze eine Aktionskarte durch eine der obersten {depth} Aktionskarten der Ablage.</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Sparschwein</translation>
    </message>
    <message>
        <source>In {times} turns of a game, throw in a money card of ${least} million or more to earn a coin.</source>
        <translation>In {times} Zügen pro Spiel: Wirf eine Geldkarte von mindestens {least}&#xa0;Mio.&#xa0;$ ab und verdiene eine Münze.</translation>
    </message>
    <message>
        <source>Big Delivery</source>
        <translation>Großlieferung</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card and draw until you hold {held}.</source>
        <translation>Einmal pro Spiel: Wirf eine Spielkarte ab und zieh, bis du {held} hast.</translation>
    </message>
    <message>
        <source>Big Day</source>
        <translation>Großer Tag</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card, and your exchanges pay double for the rest of the turn.</source>
        <translation>Einmal pro Spiel: Wirf eine Spielkarte ab, und für den Rest des Zugs bringt jeder Tausch das Doppelte.</translation>
    </message>
    <message>
        <source>No Pairs</source>
        <translation>Keine Paare</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays you nothing.</source>
        <translation>Ein Tausch von genau zwei Karten bringt dir nichts.</translation>
    </message>
    <message>
        <source>Roadworks</source>
        <translation>Straßensperre</translation>
    </message>
    <message>
        <source>Each of your runs pays {cards} less.</source>
        <translation>Jede deiner Straßen bringt {cards} weniger.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rost</translation>
    </message>
    <message>
        <source>Each exchange with a machine in it pays you {cards} less.</source>
        <translation>Jeder Tausch mit einer Maschine bringt dir {cards} weniger.</translation>
    </message>
    <message>
        <source>Red Tape</source>
        <translation>Papierkram</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays you nothing.</source>
        <translation>Jeder Tausch nach dem ersten eines Zugs bringt dir nichts.</translation>
    </message>
    <message>
        <source>Pay Cap</source>
        <translation>Lohndeckel</translation>
    </message>
    <message>
        <source>No exchange pays you more than {most} action cards.</source>
        <translation>Kein Tausch bringt dir mehr als {most} Aktionskarten.</translation>
    </message>
    <message>
        <source>Power Cut</source>
        <translation>Stromausfall</translation>
    </message>
    <message>
        <source>Your active perks work only in every second round.</source>
        <translation>Deine aktiven Kniffe wirken nur in jeder zweiten Runde.</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Maut</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you lose your smallest money card.</source>
        <translation>Beginnst du einen Zug mit {least}&#xa0;Mio.&#xa0;$ oder mehr, verlierst du deine kleinste Geldkarte.</translation>
    </message>
    <message>
        <source>Tight Pockets</source>
        <translation>Enge Taschen</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} lower.</source>
        <translation>Deine beiden Handlimits sind um {cards} niedriger.</translation>
    </message>
    <message>
        <source>Inflation</source>
        <translation>Inflation</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${more} million more.</source>
        <translation>Jedes deiner Teile kostet {more}&#xa0;Mio.&#xa0;$ mehr.</translation>
    </message>
    <message>
        <source>Open Gate</source>
        <translation>Offenes Tor</translation>
    </message>
    <message>
        <source>It takes one policeman more to stop an attack on you.</source>
        <translation>Du brauchst einen Polizisten mehr, um einen Angriff zu stoppen.</translation>
    </message>
    <message>
        <source>Gang</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a robber from the piles.</source>
        <translation>Alle {rounds} Runden nimmst du einen Räuber aus den Stapeln.</translation>
    </message>
    <message>
        <source>Wrecking Crew</source>
        <translation>Abrisstrupp</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a wrecking ball from the piles.</source>
        <translation>Alle {rounds} Runden nimmst du eine Abrissbirne aus den Stapeln.</translation>
    </message>
    <message>
        <source>Only just learning. Misses a lot, and hardly ever attacks.</source>
        <translation>Lernt noch. Übersieht viel und greift fast nie an.</translation>
    </message>
    <message>
        <source>Spots a pair at once, but often rolls past a run.</source>
        <translation>Sieht Paare sofort, rollt aber oft an Straßen vorbei.</translation>
    </message>
    <message>
        <source>Mixes things up. You never know what comes next.</source>
        <translation>Mischt alles auf. Du weißt nie, was als Nächstes kommt.</translation>
    </message>
    <message>
        <source>Never attacks anyone.</source>
        <translation>Greift nie jemanden an.</translation>
    </message>
    <message>
        <source>Spends everything as soon as it can.</source>
        <translation>Gibt alles aus, sobald es geht.</translation>
    </message>
    <message>
        <source>Hoards money, then builds all at once.</source>
        <translation>Hamstert Geld und baut dann alles auf einmal.</translation>
    </message>
    <message>
        <source>Holds out for long runs.</source>
        <translation>Wartet auf lange Straßen.</translation>
    </message>
    <message>
        <source>Pays back whoever attacks.</source>
        <translation>Zahlt jeden Angriff heim.</translation>
    </message>
    <message>
        <source>Robs you at the first chance.</source>
        <translation>Raubt dich bei der ersten Gelegenheit aus.</translation>
    </message>
    <message>
        <source>A careful builder who seldom slips.</source>
        <translation>Baut sorgfältig und patzt selten.</translation>
    </message>
    <message>
        <source>Weighs every plan, like an expert.</source>
        <translation>Wägt jeden Plan ab, wie ein Profi.</translation>
    </message>
    <message>
        <source>Thinks ahead about the cards that nobody can see.</source>
        <translation>Denkt auch an die Karten, die niemand sieht.</translation>
    </message>
    <message>
        <source>Builds very slowly, and often picks the wrong block.</source>
        <translation>Baut sehr langsam und nimmt oft den falschen Klotz.</translation>
    </message>
    <message>
        <source>Takes its time, and wobbles when the timer runs low.</source>
        <translation>Lässt sich Zeit und wackelt, wenn es knapp wird.</translation>
    </message>
    <message>
        <source>Mixes up blocks, and has good turns and bad ones.</source>
        <translation>Verwechselt Klötze und hat gute und schlechte Züge.</translation>
    </message>
    <message>
        <source>Slow and steady, and hardly ever slips.</source>
        <translation>Baut langsam, aber sicher, und patzt fast nie.</translation>
    </message>
    <message>
        <source>Has quick paws, but slips all the time.</source>
        <translation>Hat flinke Pfoten, patzt aber ständig.</translation>
    </message>
    <message>
        <source>Builds briskly, but panics in the last seconds.</source>
        <translation>Baut flott, gerät aber in den letzten Sekunden in Panik.</translation>
    </message>
    <message>
        <source>Takes a long look at the card, then builds it right.</source>
        <translation>Schaut die Karte lange an und baut sie dann richtig.</translation>
    </message>
    <message>
        <source>Starts without looking, and fixes mistakes later.</source>
        <translation>Legt los, ohne hinzusehen, und bessert später nach.</translation>
    </message>
    <message>
        <source>Speeds up in the last seconds to snatch one more card.</source>
        <translation>Gibt in den letzten Sekunden Gas und schnappt sich noch eine Karte.</translation>
    </message>
    <message>
        <source>A quick, tidy builder.</source>
        <translation>Baut schnell und ordentlich.</translation>
    </message>
    <message>
        <source>Fast and precise, and the timer never bothers it.</source>
        <translation>Ist schnell und genau, ganz egal, was die Uhr sagt.</translation>
    </message>
    <message>
        <source>The fastest of all, and faster still at the finish.</source>
        <translation>Baut am schnellsten, und im Endspurt noch schneller.</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Platschi</translation>
    </message>
    <message>
        <source>Hello! Is this where we build?</source>
        <translation>Hallo! Wird hier gebaut?</translation>
    </message>
    <message>
        <source>I brought my very own helmet!</source>
        <translation>Ich hab meinen eigenen Helm dabei!</translation>
    </message>
    <message>
        <source>Quack! I did it!</source>
        <translation>Quak! Geschafft!</translation>
    </message>
    <message>
        <source>Look what I made!</source>
        <translation>Guck mal, das war ich!</translation>
    </message>
    <message>
        <source>I’m getting good at this!</source>
        <translation>Ich werde richtig gut!</translation>
    </message>
    <message>
        <source>Sorry! Is this allowed?</source>
        <translation>Huch! Darf ich das?</translation>
    </message>
    <message>
        <source>Splash! Was that too hard?</source>
        <translation>Platsch! War das zu doll?</translation>
    </message>
    <message>
        <source>Eyes shut… here I go!</source>
        <translation>Augen zu … und los!</translation>
    </message>
    <message>
        <source>Mum said I could!</source>
        <translation>Mama hat’s erlaubt!</translation>
    </message>
    <message>
        <source>Oh no, my feathers!</source>
        <translation>Oh nein, meine Federn!</translation>
    </message>
    <message>
        <source>Peep! That was scary!</source>
        <translation>Piep! Das war gruselig!</translation>
    </message>
    <message>
        <source>But I only just got that!</source>
        <translation>Das hatte ich doch gerade erst!</translation>
    </message>
    <message>
        <source>I’m telling my mum!</source>
        <translation>Das sag ich meiner Mama!</translation>
    </message>
    <message>
        <source>Oopsie!</source>
        <translation>Hoppla!</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>Wartet auf mich!</translation>
    </message>
    <message>
        <source>My legs are only little.</source>
        <translation>Ich hab doch so kurze Beine.</translation>
    </message>
    <message>
        <source>I won? I really won!</source>
        <translation>Gewonnen? Wirklich gewonnen!</translation>
    </message>
    <message>
        <source>Best. Day. Ever!</source>
        <translation>Der. Beste. Tag!</translation>
    </message>
    <message>
        <source>Will you teach me that?</source>
        <translation>Bringst du mir das bei?</translation>
    </message>
    <message>
        <source>I still had fun. Sniff.</source>
        <translation>Hat trotzdem Spaß gemacht. Schnief.</translation>
    </message>
    <message>
        <source>Wheelie</source>
        <translation>Kuller</translation>
    </message>
    <message>
        <source>Tyre pumped. Let’s roll!</source>
        <translation>Reifen aufgepumpt. Los geht’s!</translation>
    </message>
    <message>
        <source>Hop in, it’s a bumpy ride!</source>
        <translation>Steig ein, es wird holprig!</translation>
    </message>
    <message>
        <source>Load me up!</source>
        <translation>Immer rauf damit!</translation>
    </message>
    <message>
        <source>Rolling along!</source>
        <translation>Das rollt!</translation>
    </message>
    <message>
        <source>A full load!</source>
        <translation>Voll beladen!</translation>
    </message>
    <message>
        <source>Coming through!</source>
        <translation>Bahn frei!</translation>
    </message>
    <message>
        <source>Mind your toes!</source>
        <translation>Vorsicht, die Zehen!</translation>
    </message>
    <message>
        <source>No brakes! No brakes!</source>
        <translation>Keine Bremse! Keine Bremse!</translation>
    </message>
    <message>
        <source>Special delivery!</source>
        <translation>Sonderlieferung!</translation>
    </message>
    <message>
        <source>You tipped me over!</source>
        <translation>Du hast mich umgekippt!</translation>
    </message>
    <message>
        <source>My bricks went everywhere!</source>
        <translation>Meine Ziegel liegen überall!</translation>
    </message>
    <message>
        <source>Who put that bump there?</source>
        <translation>Wo kommt denn der Huckel her?</translation>
    </message>
    <message>
        <source>Ow, right in the tyre!</source>
        <translation>Au, voll auf den Reifen!</translation>
    </message>
    <message>
        <source>Wobbly wheel!</source>
        <translation>Mein Rad eiert!</translation>
    </message>
    <message>
        <source>It’s all uphill from here.</source>
        <translation>Ab jetzt geht’s nur bergauf.</translation>
    </message>
    <message>
        <source>Could someone give me a push?</source>
        <translation>Kann mich mal jemand schieben?</translation>
    </message>
    <message>
        <source>First in, on one wheel!</source>
        <translation>Als Erstes da, auf einem Rad!</translation>
    </message>
    <message>
        <source>Wheee! Victory lap!</source>
        <translation>Juchhu! Ehrenrunde!</translation>
    </message>
    <message>
        <source>I feel a bit flat.</source>
        <translation>Bei mir ist die Luft raus.</translation>
    </message>
    <message>
        <source>You ran rings around me.</source>
        <translation>Du hast mich überrundet.</translation>
    </message>
    <message>
        <source>Tumble</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Plan? What plan?</source>
        <translation>Plan? Welcher Plan?</translation>
    </message>
    <message>
        <source>Let’s give it a whirl!</source>
        <translation>Drehen wir eine Runde!</translation>
    </message>
    <message>
        <source>A perfect mix!</source>
        <translation>Die perfekte Mischung!</translation>
    </message>
    <message>
        <source>Round and round!</source>
        <translation>Immer rundherum!</translation>
    </message>
    <message>
        <source>I meant to do that. I think.</source>
        <translation>Das war Absicht. Glaub ich.</translation>
    </message>
    <message>
        <source>Let’s mix things up!</source>
        <translation>Jetzt misch ich mit!</translation>
    </message>
    <message>
        <source>Splat! Surprise!</source>
        <translation>Klatsch! Überraschung!</translation>
    </message>
    <message>
        <source>Eeny, meeny… you!</source>
        <translation>Ene, mene … du!</translation>
    </message>
    <message>
        <source>Whoops, I spun your way!</source>
        <translation>Hoppla, in deine Richtung gedreht!</translation>
    </message>
    <message>
        <source>Now I’m dizzy.</source>
        <translation>Mir ist schwindlig.</translation>
    </message>
    <message>
        <source>Which way is up?</source>
        <translation>Wo ist oben?</translation>
    </message>
    <message>
        <source>Hey, you made me spill!</source>
        <translation>He, jetzt hab ich gekleckert!</translation>
    </message>
    <message>
        <source>That shook my gravel!</source>
        <translation>Da klappert mein Kies!</translation>
    </message>
    <message>
        <source>All mixed up!</source>
        <translation>Alles durcheinander!</translation>
    </message>
    <message>
        <source>Am I going backwards?</source>
        <translation>Dreh ich mich rückwärts?</translation>
    </message>
    <message>
        <source>I think I’m starting to set.</source>
        <translation>Ich glaub, ich werde schon fest.</translation>
    </message>
    <message>
        <source>I won! How did that happen?</source>
        <translation>Gewonnen! Wie ist das passiert?</translation>
    </message>
    <message>
        <source>Time for a victory spin!</source>
        <translation>Zeit für eine Siegesdrehung!</translation>
    </message>
    <message>
        <source>Is it over? Who won?</source>
        <translation>Schon aus? Wer hat gewonnen?</translation>
    </message>
    <message>
        <source>Too much sand, I suppose.</source>
        <translation>Wohl zu viel Sand.</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>Flora</translation>
    </message>
    <message>
        <source>Good morning, dear. Shall we?</source>
        <translation>Guten Morgen, Schätzchen. Wollen wir?</translation>
    </message>
    <message>
        <source>What a fine day for building.</source>
        <translation>Was für ein schöner Tag zum Bauen.</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Wie schön!</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Eile mit Weile.</translation>
    </message>
    <message>
        <source>Sweet as clover.</source>
        <translation>Süß wie Klee.</translation>
    </message>
    <message>
        <source>Pardon me, dear.</source>
        <translation>Verzeihung, Schätzchen.</translation>
    </message>
    <message>
        <source>I do hope you don’t mind.</source>
        <translation>Du nimmst es mir hoffentlich nicht übel.</translation>
    </message>
    <message>
        <source>Oh my, was that me?</source>
        <translation>Ach herrje, war ich das?</translation>
    </message>
    <message>
        <source>Just a little nudge.</source>
        <translation>Nur ein kleiner Stups.</translation>
    </message>
    <message>
        <source>That was not very kind.</source>
        <translation>Das war aber nicht nett.</translation>
    </message>
    <message>
        <source>Moo! Manners, please!</source>
        <translation>Muh! Benimm dich, bitte!</translation>
    </message>
    <message>
        <source>My poor flower!</source>
        <translation>Meine arme Blume!</translation>
    </message>
    <message>
        <source>I forgive you, dear.</source>
        <translation>Ich verzeihe dir, Schätzchen.</translation>
    </message>
    <message>
        <source>Oh, buttercups.</source>
        <translation>Ach, du Butterblume.</translation>
    </message>
    <message>
        <source>No hurry. The grass will wait.</source>
        <translation>Keine Eile. Das Gras läuft nicht weg.</translation>
    </message>
    <message>
        <source>You are doing so well, dear.</source>
        <translation>Du machst das so schön, Schätzchen.</translation>
    </message>
    <message>
        <source>Milk and biscuits for everyone!</source>
        <translation>Milch und Kekse für alle!</translation>
    </message>
    <message>
        <source>Kindness builds best.</source>
        <translation>Freundlich baut es sich am besten.</translation>
    </message>
    <message>
        <source>Yours is lovely, dear.</source>
        <translation>Deins ist entzückend, Schätzchen.</translation>
    </message>
    <message>
        <source>Well done. Come to tea!</source>
        <translation>Gut gemacht. Komm zum Tee!</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Flitzi</translation>
    </message>
    <message>
        <source>Ready, set… I’ve started!</source>
        <translation>Auf die Plätze, fertig … bin weg!</translation>
    </message>
    <message>
        <source>Make it quick, I’m busy!</source>
        <translation>Mach schnell, ich hab zu tun!</translation>
    </message>
    <message>
        <source>Done! Next!</source>
        <translation>Fertig! Weiter!</translation>
    </message>
    <message>
        <source>Keep up!</source>
        <translation>Komm hinterher!</translation>
    </message>
    <message>
        <source>Blink and you missed it!</source>
        <translation>Geblinzelt? Verpasst!</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>Zu langsam!</translation>
    </message>
    <message>
        <source>Zoom! Got you!</source>
        <translation>Zisch! Erwischt!</translation>
    </message>
    <message>
        <source>Didn’t see me, did you?</source>
        <translation>Hast mich nicht gesehen, was?</translation>
    </message>
    <message>
        <source>Out of my lane!</source>
        <translation>Runter von meiner Bahn!</translation>
    </message>
    <message>
        <source>Hey, I was using that!</source>
        <translation>He, das brauch ich noch!</translation>
    </message>
    <message>
        <source>Foul! That’s a foul!</source>
        <translation>Foul! Das war ein Foul!</translation>
    </message>
    <message>
        <source>No fair, I wasn’t looking!</source>
        <translation>Unfair, ich hab nicht geguckt!</translation>
    </message>
    <message>
        <source>You trod on my ears!</source>
        <translation>Du stehst auf meinen Ohren!</translation>
    </message>
    <message>
        <source>Too fast, too fast!</source>
        <translation>Zu schnell, zu schnell!</translation>
    </message>
    <message>
        <source>Behind? Me? Impossible!</source>
        <translation>Hinten? Ich? Unmöglich!</translation>
    </message>
    <message>
        <source>I only took a tiny nap.</source>
        <translation>Ich hab nur kurz gedöst.</translation>
    </message>
    <message>
        <source>First! What kept you?</source>
        <translation>Erster! Wo bleibst du denn?</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Not the tortoise story again!</source>
        <translation>Nicht schon wieder wie beim Igel!</translation>
    </message>
    <message>
        <source>Rematch! Now! Right now!</source>
        <translation>Revanche! Jetzt! Sofort!</translation>
    </message>
    <message>
        <source>Nutmeg</source>
        <translation>Hasel</translation>
    </message>
    <message>
        <source>Paws off my acorns, all right?</source>
        <translation>Pfoten weg von meinen Eicheln, klar?</translation>
    </message>
    <message>
        <source>Winter is long. Let’s save up.</source>
        <translation>Der Winter ist lang. Also sparen.</translation>
    </message>
    <message>
        <source>One for the store!</source>
        <translation>Ab in den Vorrat!</translation>
    </message>
    <message>
        <source>Mine, all mine.</source>
        <translation>Meins, alles meins.</translation>
    </message>
    <message>
        <source>Every acorn counts.</source>
        <translation>Jede Eichel zählt.</translation>
    </message>
    <message>
        <source>I’ll take care of that.</source>
        <translation>Ich kümmere mich darum.</translation>
    </message>
    <message>
        <source>You weren’t using that.</source>
        <translation>Das hast du doch nicht gebraucht.</translation>
    </message>
    <message>
        <source>It’s for a rainy day!</source>
        <translation>Für schlechte Zeiten!</translation>
    </message>
    <message>
        <source>Chitter, chatter, smash and scatter!</source>
        <translation>Knusper, knacks, das war ein Klacks!</translation>
    </message>
    <message>
        <source>Not my stash!</source>
        <translation>Nicht mein Vorrat!</translation>
    </message>
    <message>
        <source>I counted those twice!</source>
        <translation>Das hatte ich zweimal gezählt!</translation>
    </message>
    <message>
        <source>That took me all autumn!</source>
        <translation>Dafür ging der ganze Herbst drauf!</translation>
    </message>
    <message>
        <source>Eek! My poor tail!</source>
        <translation>Iiih! Mein armer Schweif!</translation>
    </message>
    <message>
        <source>Oh, nuts!</source>
        <translation>Ach, du dicke Nuss!</translation>
    </message>
    <message>
        <source>Where did I bury my plans?</source>
        <translation>Wo hab ich meine Pläne vergraben?</translation>
    </message>
    <message>
        <source>Perhaps I saved too long.</source>
        <translation>Vielleicht hab ich zu lange gewartet.</translation>
    </message>
    <message>
        <source>Saving pays!</source>
        <translation>Sparen lohnt sich!</translation>
    </message>
    <message>
        <source>A snug home for the winter!</source>
        <translation>Ein warmes Nest für den Winter!</translation>
    </message>
    <message>
        <source>All that saving for nothing!</source>
        <translation>Die ganze Sparerei umsonst!</translation>
    </message>
    <message>
        <source>You’re a tough nut to crack.</source>
        <translation>Du bist eine harte Nuss.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Lulatsch</translation>
    </message>
    <message>
        <source>Hello, down there!</source>
        <translation>Hallo, da unten!</translation>
    </message>
    <message>
        <source>I have high hopes today.</source>
        <translation>Heute will ich hoch hinaus.</translation>
    </message>
    <message>
        <source>Aim high!</source>
        <translation>Hoch hinaus!</translation>
    </message>
    <message>
        <source>Worth the wait.</source>
        <translation>Das Warten lohnt sich.</translation>
    </message>
    <message>
        <source>Onwards and upwards!</source>
        <translation>Immer höher!</translation>
    </message>
    <message>
        <source>Heads up!</source>
        <translation>Kopf einziehen!</translation>
    </message>
    <message>
        <source>Look out below!</source>
        <translation>Achtung, da unten!</translation>
    </message>
    <message>
        <source>You’re within my reach.</source>
        <translation>An dich komm ich locker ran.</translation>
    </message>
    <message>
        <source>Sorry, didn’t see you down there.</source>
        <translation>Oh, hab dich da unten übersehen.</translation>
    </message>
    <message>
        <source>What a pain in the neck.</source>
        <translation>Da krieg ich so einen Hals.</translation>
    </message>
    <message>
        <source>That was a low blow.</source>
        <translation>Das war ein Tiefschlag.</translation>
    </message>
    <message>
        <source>My knees are wobbling!</source>
        <translation>Mir schlottern die Knie!</translation>
    </message>
    <message>
        <source>It’s a long way down!</source>
        <translation>Da geht’s aber tief runter!</translation>
    </message>
    <message>
        <source>I reached too far.</source>
        <translation>Zu weit gereckt.</translation>
    </message>
    <message>
        <source>I’m not used to looking up.</source>
        <translation>Hochschauen bin ich nicht gewohnt.</translation>
    </message>
    <message>
        <source>This will be a tall order.</source>
        <translation>Das wird eine hohe Hürde.</translation>
    </message>
    <message>
        <source>Head and shoulders above!</source>
        <translation>Um eine Halslänge voraus!</translation>
    </message>
    <message>
        <source>What a view from the top!</source>
        <translation>Was für eine Aussicht hier oben!</translation>
    </message>
    <message>
        <source>I bow to you. It takes a while.</source>
        <translation>Ich verneige mich. Das dauert etwas.</translation>
    </message>
    <message>
        <source>I fell a little short.</source>
        <translation>Da war ich wohl zu kurz.</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>Bruno</translation>
    </message>
    <message>
        <source>Leave me be, and we’ll get along.</source>
        <translation>Lass mich in Ruhe, dann passt das.</translation>
    </message>
    <message>
        <source>Less talk. More work.</source>
        <translation>Nicht reden. Machen.</translation>
    </message>
    <message>
        <source>Solid work.</source>
        <translation>Solide Arbeit.</translation>
    </message>
    <message>
        <source>That will hold.</source>
        <translation>Das hält.</translation>
    </message>
    <message>
        <source>Job done.</source>
        <translation>Erledigt.</translation>
    </message>
    <message>
        <source>Now we’re even.</source>
        <translation>Jetzt sind wir quitt.</translation>
    </message>
    <message>
        <source>Move it.</source>
        <translation>Platz da.</translation>
    </message>
    <message>
        <source>Here comes the blade.</source>
        <translation>Jetzt kommt das Schild.</translation>
    </message>
    <message>
        <source>Flat. Just how I like it.</source>
        <translation>Platt. So mag ich das.</translation>
    </message>
    <message>
        <source>I’ll remember that.</source>
        <translation>Das merke ich mir.</translation>
    </message>
    <message>
        <source>Big mistake.</source>
        <translation>Großer Fehler.</translation>
    </message>
    <message>
        <source>You scratched my paint.</source>
        <translation>Du hast meinen Lack zerkratzt.</translation>
    </message>
    <message>
        <source>That’s going on my list.</source>
        <translation>Das kommt auf meine Liste.</translation>
    </message>
    <message>
        <source>Grr. Again.</source>
        <translation>Grr. Noch mal.</translation>
    </message>
    <message>
        <source>Stuck in the mud. For now.</source>
        <translation>Im Schlamm festgefahren. Noch.</translation>
    </message>
    <message>
        <source>Hmph. Low gear.</source>
        <translation>Hmpf. Kleiner Gang.</translation>
    </message>
    <message>
        <source>Nobody pushes Bruno around.</source>
        <translation>Bruno schiebt keiner weg.</translation>
    </message>
    <message>
        <source>Done. Time for lunch.</source>
        <translation>Fertig. Mittagspause.</translation>
    </message>
    <message>
        <source>Hmph. Good work, kid.</source>
        <translation>Hmpf. Gute Arbeit, Knirps.</translation>
    </message>
    <message>
        <source>That’s oil, not a tear.</source>
        <translation>Das ist Öl, keine Träne.</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Bandit</translation>
    </message>
    <message>
        <source>Nice pockets you have there.</source>
        <translation>Schöne Taschen hast du da.</translation>
    </message>
    <message>
        <source>The mask? Just fashion.</source>
        <translation>Die Maske? Nur Mode.</translation>
    </message>
    <message>
        <source>Ooh, shiny!</source>
        <translation>Oh, das glitzert!</translation>
    </message>
    <message>
        <source>Finders keepers!</source>
        <translation>Wer’s findet, dem gehört’s!</translation>
    </message>
    <message>
        <source>All honestly earned. Mostly.</source>
        <translation>Alles ehrlich verdient. Fast.</translation>
    </message>
    <message>
        <source>Is this yours? Not any more!</source>
        <translation>Deins? Jetzt nicht mehr!</translation>
    </message>
    <message>
        <source>Look, a bird! Heh heh.</source>
        <translation>Guck mal, ein Vogel! Hehe.</translation>
    </message>
    <message>
        <source>Just borrowing!</source>
        <translation>Nur geliehen!</translation>
    </message>
    <message>
        <source>Quick paws, no flaws.</source>
        <translation>Flinke Pfoten, beste Noten.</translation>
    </message>
    <message>
        <source>Hey, that’s my trick!</source>
        <translation>He, das ist mein Trick!</translation>
    </message>
    <message>
        <source>Help! Police! Did I say that?</source>
        <translation>Hilfe! Polizei! War ich das gerade?</translation>
    </message>
    <message>
        <source>Is nobody honest any more?</source>
        <translation>Ist denn keiner mehr ehrlich?</translation>
    </message>
    <message>
        <source>Sneaky. I’m almost proud.</source>
        <translation>Gerissen. Ich bin fast stolz.</translation>
    </message>
    <message>
        <source>You saw nothing.</source>
        <translation>Du hast nichts gesehen.</translation>
    </message>
    <message>
        <source>Crime isn’t paying today.</source>
        <translation>Heute lohnt sich das Gaunern nicht.</translation>
    </message>
    <message>
        <source>Time for a cunning plan.</source>
        <translation>Zeit für einen listigen Plan.</translation>
    </message>
    <message>
        <source>I stole the show!</source>
        <translation>Ich hab allen die Schau gestohlen!</translation>
    </message>
    <message>
        <source>The perfect heist!</source>
        <translation>Der perfekte Coup!</translation>
    </message>
    <message>
        <source>Caught red-pawed!</source>
        <translation>Auf frischer Tatze ertappt!</translation>
    </message>
    <message>
        <source>Back to the bins for me.</source>
        <translation>Dann zurück zu den Mülltonnen.</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>Raspel</translation>
    </message>
    <message>
        <source>Plans checked. Pencil sharp.</source>
        <translation>Pläne geprüft. Bleistift gespitzt.</translation>
    </message>
    <message>
        <source>Let’s do this properly.</source>
        <translation>Machen wir es ordentlich.</translation>
    </message>
    <message>
        <source>Measure twice, build once.</source>
        <translation>Erst messen, dann bauen.</translation>
    </message>
    <message>
        <source>Just as planned.</source>
        <translation>Genau nach Plan.</translation>
    </message>
    <message>
        <source>A perfect fit.</source>
        <translation>Passt genau.</translation>
    </message>
    <message>
        <source>Timberrr!</source>
        <translation>Baum fääällt!</translation>
    </message>
    <message>
        <source>That wasn’t up to code.</source>
        <translation>Das war nicht nach Vorschrift.</translation>
    </message>
    <message>
        <source>Just a little gnaw.</source>
        <translation>Nur ein bisschen angenagt.</translation>
    </message>
    <message>
        <source>I found a weak spot.</source>
        <translation>Ich hab eine Schwachstelle gefunden.</translation>
    </message>
    <message>
        <source>I can rebuild that.</source>
        <translation>Das bau ich wieder auf.</translation>
    </message>
    <message>
        <source>That was load-bearing!</source>
        <translation>Das war tragend!</translation>
    </message>
    <message>
        <source>Splinters and sawdust!</source>
        <translation>Splitter und Späne!</translation>
    </message>
    <message>
        <source>There’s a leak in my dam!</source>
        <translation>Mein Damm hat ein Leck!</translation>
    </message>
    <message>
        <source>Back to the drawing board.</source>
        <translation>Zurück ans Reißbrett.</translation>
    </message>
    <message>
        <source>We’re behind schedule.</source>
        <translation>Wir sind im Verzug.</translation>
    </message>
    <message>
        <source>Overtime it is, then.</source>
        <translation>Dann eben Überstunden.</translation>
    </message>
    <message>
        <source>Built to last.</source>
        <translation>Für die Ewigkeit gebaut.</translation>
    </message>
    <message>
        <source>On time, and not a nail spare.</source>
        <translation>Pünktlich, und kein Nagel übrig.</translation>
    </message>
    <message>
        <source>Fine work. I checked it twice.</source>
        <translation>Saubere Arbeit. Zweimal geprüft.</translation>
    </message>
    <message>
        <source>I must have measured wrong.</source>
        <translation>Ich muss mich vermessen haben.</translation>
    </message>
    <message>
        <source>Hoist</source>
        <translation>Hauruck</translation>
    </message>
    <message>
        <source>Cables checked. Ready to lift.</source>
        <translation>Seile geprüft. Bereit zum Heben.</translation>
    </message>
    <message>
        <source>Let’s see what you can carry.</source>
        <translation>Mal sehen, was du stemmen kannst.</translation>
    </message>
    <message>
        <source>Going up!</source>
        <translation>Es geht aufwärts!</translation>
    </message>
    <message>
        <source>Right on the mark.</source>
        <translation>Punktlandung.</translation>
    </message>
    <message>
        <source>Lowered gently into place.</source>
        <translation>Sanft abgesetzt.</translation>
    </message>
    <message>
        <source>Mind the hook!</source>
        <translation>Vorsicht, Haken!</translation>
    </message>
    <message>
        <source>Swinging left. Stand clear.</source>
        <translation>Schwenke links. Abstand halten.</translation>
    </message>
    <message>
        <source>Target in range.</source>
        <translation>Ziel in Reichweite.</translation>
    </message>
    <message>
        <source>Precisely calculated.</source>
        <translation>Genau berechnet.</translation>
    </message>
    <message>
        <source>A small delay.</source>
        <translation>Eine kleine Verzögerung.</translation>
    </message>
    <message>
        <source>That upset my balance.</source>
        <translation>Das stört mein Gleichgewicht.</translation>
    </message>
    <message>
        <source>Recalculating.</source>
        <translation>Berechne neu.</translation>
    </message>
    <message>
        <source>My cables are in a knot!</source>
        <translation>Meine Seile sind verknotet!</translation>
    </message>
    <message>
        <source>Too much wind.</source>
        <translation>Zu viel Wind.</translation>
    </message>
    <message>
        <source>The numbers look heavy.</source>
        <translation>Die Zahlen wiegen schwer.</translation>
    </message>
    <message>
        <source>I need more leverage.</source>
        <translation>Ich brauche einen längeren Hebel.</translation>
    </message>
    <message>
        <source>Topped out, to the millimetre.</source>
        <translation>Richtfest, auf den Millimeter.</translation>
    </message>
    <message>
        <source>The sums never lie.</source>
        <translation>Zahlen lügen nie.</translation>
    </message>
    <message>
        <source>You outweighed me.</source>
        <translation>Du hattest mehr Gewicht.</translation>
    </message>
    <message>
        <source>I take my hook off to you.</source>
        <translation>Ich ziehe meinen Haken vor dir.</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Eulalia</translation>
    </message>
    <message>
        <source>So, you have climbed this far.</source>
        <translation>So weit bist du also gekommen.</translation>
    </message>
    <message>
        <source>Show me what you have learned.</source>
        <translation>Zeig mir, was du gelernt hast.</translation>
    </message>
    <message>
        <source>As I expected.</source>
        <translation>Wie erwartet.</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>Geduld zahlt sich aus.</translation>
    </message>
    <message>
        <source>One stone upon another.</source>
        <translation>Ein Stein auf den anderen.</translation>
    </message>
    <message>
        <source>Nothing personal.</source>
        <translation>Nimm’s nicht persönlich.</translation>
    </message>
    <message>
        <source>Consider this a lesson.</source>
        <translation>Nimm es als Lektion.</translation>
    </message>
    <message>
        <source>Owls fly without a sound.</source>
        <translation>Eulen fliegen lautlos.</translation>
    </message>
    <message>
        <source>I saw this three turns ago.</source>
        <translation>Das sah ich vor drei Zügen.</translation>
    </message>
    <message>
        <source>Hoo! Well played.</source>
        <translation>Huhu! Gut gespielt.</translation>
    </message>
    <message>
        <source>Bold. Was it wise?</source>
        <translation>Kühn. Aber war es weise?</translation>
    </message>
    <message>
        <source>You ruffle my feathers.</source>
        <translation>Du zerzaust mir die Federn.</translation>
    </message>
    <message>
        <source>Now that, I did not foresee.</source>
        <translation>Das habe ich nicht vorhergesehen.</translation>
    </message>
    <message>
        <source>Even owls blink.</source>
        <translation>Auch Eulen blinzeln mal.</translation>
    </message>
    <message>
        <source>Interesting. Most interesting.</source>
        <translation>Interessant. Höchst interessant.</translation>
    </message>
    <message>
        <source>The night is still young.</source>
        <translation>Die Nacht ist noch jung.</translation>
    </message>
    <message>
        <source>Come back when you are ready.</source>
        <translation>Komm wieder, wenn du bereit bist.</translation>
    </message>
    <message>
        <source>Wisdom takes many games.</source>
        <translation>Weisheit braucht viele Partien.</translation>
    </message>
    <message>
        <source>The pupil is now the master.</source>
        <translation>Nun lerne ich von dir.</translation>
    </message>
    <message>
        <source>Hoo! Today I learned something.</source>
        <translation>Huhu! Heute habe ich etwas gelernt.</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The printed rules: one card a turn.</source>
        <translation>Die Originalregeln: eine Karte pro Zug.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Flott</translation>
    </message>
    <message>
        <source>Draw two cards a turn: half as long, and more to do.</source>
        <translation>Zwei Karten pro Zug: halb so lang und mehr zu tun.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Friedlich</translation>
    </message>
    <message>
        <source>No robbers, wrecking balls or policemen.</source>
        <translation>Keine Räuber, Abrissbirnen oder Polizisten.</translation>
    </message>
    <message>
        <source>Mayhem</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Draw two, with twice the robbers and wrecking balls.</source>
        <translation>Zieh zwei, mit doppelt so vielen Räubern und Abrissbirnen.</translation>
    </message>
    <message>
        <source>Tycoon</source>
        <translation>Baulöwe</translation>
    </message>
    <message>
        <source>Draw three, keep ten, and pay big money for every piece.</source>
        <translation>Zieh drei, behalte zehn und zahle viel Geld für jedes Teil.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>Lehrling</translation>
    </message>
    <message>
        <source>One good tool, and no catch.</source>
        <translation>Ein gutes Werkzeug, ohne Haken.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Maurer</translation>
    </message>
    <message>
        <source>Lay pair after pair, and travel light.</source>
        <translation>Paar um Paar, mit leichtem Gepäck.</translation>
    </message>
    <message>
        <source>Road Builder</source>
        <translation>Straßenbauer</translation>
    </message>
    <message>
        <source>Everything rides on runs.</source>
        <translation>Alles hängt an Straßen.</translation>
    </message>
    <message>
        <source>Scrap Dealer</source>
        <translation>Schrotthändler</translation>
    </message>
    <message>
        <source>What others throw away is your fortune.</source>
        <translation>Was andere wegwerfen, ist dein Glück.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Nachtwache</translation>
    </message>
    <message>
        <source>Your policemen earn more than they guard.</source>
        <translation>Deine Polizisten verdienen mehr, als sie bewachen.</translation>
    </message>
    <message>
        <source>Rich, roomy and reckless.</source>
        <translation>Reich, geräumig und waghalsig.</translation>
    </message>
    <message>
        <source>No handicap.</source>
        <translation>Keine Erschwernis.</translation>
    </message>
    <message>
        <source>Rivals start with $50 million.</source>
        <translation>Die Gegner beginnen mit 50&#xa0;Mio.&#xa0;$.</translation>
    </message>
    <message>
        <source>Rivals have one more perk.</source>
        <translation>Gegner haben einen Kniff mehr.</translation>
    </message>
    <message>
        <source>You can hold one perk fewer.</source>
        <translation>Du kannst einen Kniff weniger halten.</translation>
    </message>
    <message>
        <source>You have one hard hat fewer.</source>
        <translation>Du hast einen Helm weniger.</translation>
    </message>
    <message>
        <source>Paid in advance</source>
        <translation>Vorschuss</translation>
    </message>
    <message>
        <source>You start with $50 million.</source>
        <translation>Du beginnst mit 50&#xa0;Mio.&#xa0;$.</translation>
    </message>
    <message>
        <source>Quiet street</source>
        <translation>Ruhige Straße</translation>
    </message>
    <message>
        <source>There are no robbers and no wrecking balls.</source>
        <translation>Es gibt keine Räuber und keine Abrissbirnen.</translation>
    </message>
    <message>
        <source>Big yard</source>
        <translation>Großer Bauhof</translation>
    </message>
    <message>
        <source>A hand holds twelve cards.</source>
        <translation>Eine Hand fasst zwölf Karten.</translation>
    </message>
    <message>
        <source>Rush job</source>
        <translation>Eilauftrag</translation>
    </message>
    <message>
        <source>Everyone draws three cards a turn.</source>
        <translation>Alle ziehen drei Karten pro Zug.</translation>
    </message>
    <message>
        <source>Carnival</source>
        <translation>Karneval</translation>
    </message>
    <message>
        <source>Everyone’s 2s are wild.</source>
        <translation>Für alle sind Zweien Joker.</translation>
    </message>
    <message>
        <source>Jumble sale</source>
        <translation>Flohmarkt</translation>
    </message>
    <message>
        <source>Everyone may swap with the discards.</source>
        <translation>Alle dürfen mit der Ablage tauschen.</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Kein Wechselgeld</translation>
    </message>
    <message>
        <source>Only exact money buys a piece.</source>
        <translation>Teile gibt es nur für passendes Geld.</translation>
    </message>
    <message>
        <source>Wild west</source>
        <translation>Wilder Westen</translation>
    </message>
    <message>
        <source>There are no policemen.</source>
        <translation>Es gibt keine Polizisten.</translation>
    </message>
    <message>
        <source>Crime wave</source>
        <translation>Diebeswelle</translation>
    </message>
    <message>
        <source>The deck holds eight robbers.</source>
        <translation>Im Deck sind acht Räuber.</translation>
    </message>
    <message>
        <source>Demolition week</source>
        <translation>Abrisswoche</translation>
    </message>
    <message>
        <source>The deck holds six wrecking balls, and more big money.</source>
        <translation>Im Deck sind sechs Abrissbirnen und mehr große Scheine.</translation>
    </message>
    <message>
        <source>Late start</source>
        <translation>Später Start</translation>
    </message>
    <message>
        <source>Your rival is one piece ahead.</source>
        <translation>Dein Gegner ist ein Teil voraus.</translation>
    </message>
    <message>
        <source>Open tender</source>
        <translation>Ausschreibung</translation>
    </message>
    <message>
        <source>Two rivals want this contract.</source>
        <translation>Zwei Gegner wollen diesen Vertrag.</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>Das Dorf</translation>
    </message>
    <message>
        <source>The Early Bird</source>
        <translation>Der frühe Vogel</translation>
    </message>
    <message>
        <source>Starts two pieces ahead.</source>
        <translation>Beginnt mit zwei Teilen Vorsprung.</translation>
    </message>
    <message>
        <source>The Rust Bucket</source>
        <translation>Die Rostlaube</translation>
    </message>
    <message>
        <source>The Toll Keeper</source>
        <translation>Die Zöllnerin</translation>
    </message>
    <message>
        <source>The Road Hog</source>
        <translation>Der Rowdy</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>Die Kleinstadt</translation>
    </message>
    <message>
        <source>The Snob</source>
        <translation>Der Snob</translation>
    </message>
    <message>
        <source>The Landlord</source>
        <translation>Der Miethai</translation>
    </message>
    <message>
        <source>The Ringleader</source>
        <translation>Der Bandenchef</translation>
    </message>
    <message>
        <source>The Wrecker</source>
        <translation>Der Abreißer</translation>
    </message>
    <message>
        <source>The Big City</source>
        <translation>Die Großstadt</translation>
    </message>
    <message>
        <source>The Inspector</source>
        <translation>Der Inspektor</translation>
    </message>
    <message>
        <source>The Blackout</source>
        <translation>Der Blackout</translation>
    </message>
    <message>
        <source>The Auditor</source>
        <translation>Die Rechnungsprüfung</translation>
    </message>
    <message>
        <source>The Kingpin</source>
        <translation>Der Oberganove</translation>
    </message>
</context>
<context>
    <name>ShopScene</name>
    <message>
        <source>Shop</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Next contract</source>
        <translation>Nächster Vertrag</translation>
    </message>
    <message>
        <source>Reroll: {coins}</source>
        <translation>Neue Ware: {coins}</translation>
    </message>
    <message>
        <source>Safety first!</source>
        <translation>Sicherheit geht vor!</translation>
    </message>
    <message>
        <source>Fresh from the back room.</source>
        <translation>Frisch aus dem Lager.</translation>
    </message>
    <message>
        <source>Hard hat</source>
        <translation>Helm</translation>
    </message>
    <message>
        <source>Replaces one that you lost.</source>
        <translation>Ersetzt einen verlorenen.</translation>
    </message>
</context>
<context>
    <name>SlipCard</name>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
</context>
<context>
    <name>SlipList</name>
    <message>
        <source>Tips for {name}</source>
        <translation>Tipps für {name}</translation>
    </message>
    <message>
        <source>Tips for you</source>
        <translation>Tipps für dich</translation>
    </message>
    <message>
        <source>Well played! The coach found no move that cost much.</source>
        <translation>Gut gespielt! Der Trainer hat keinen teuren Fehler gefunden.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Stopped!</source>
        <translation>Gestoppt!</translation>
    </message>
    <message>
        <source>${amount}</source>
        <comment>millions</comment>
        <translation>{amount}&#xa0;$</translation>
    </message>
    <message>
        <source>VS</source>
        <comment>versus, between two players</comment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Everyone, look!</source>
        <translation>Alle herschauen!</translation>
    </message>
    <message>
        <source>This is what {name} did.</source>
        <translation>Das hat {name} gemacht.</translation>
    </message>
</context>
<context>
    <name>StandingCard</name>
    <message>
        <source>Resigned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Platz 2</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Platz 3</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>Platz 4</translation>
    </message>
    <message>
        <source>Rating {rating} ({change})</source>
        <translation>Wertung {rating} ({change})</translation>
    </message>
</context>
<context>
    <name>StartNews</name>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>Gebäude: {built} von {total}</translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation>Weiter: {name}</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Wertung {rating}</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Angefangen</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Saison</translation>
    </message>
    <message>
        <source>Collect perks and win nine contracts</source>
        <translation>Sammle Kniffe, gewinne neun Verträge</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Zusammen spielen</translation>
    </message>
    <message>
        <source>A game night at one screen</source>
        <translation>Spieleabend an einem Bildschirm</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>{game} spielen</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>Ein Spiel auf Augenhöhe</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>Die Stadt</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>Heutiges Spiel</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>Gewinne in diesem Zug</translation>
    </message>
    <message>
        <source>Continue the season</source>
        <translation>Saison fortsetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n Helm</numerusform>
            <numerusform>%n Helme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n Münze</numerusform>
            <numerusform>%n Münzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue the puzzle</source>
        <translation>Rätsel fortsetzen</translation>
    </message>
    <message>
        <source>Continue the daily deal</source>
        <translation>Tagesspiel fortsetzen</translation>
    </message>
    <message>
        <source>Continue the job</source>
        <translation>Auftrag fortsetzen</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>{game} fortsetzen</translation>
    </message>
    <message>
        <source>Against {rivals}</source>
        <translation>Gegen {rivals}</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
</context>
<context>
    <name>StatisticsScreen</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Assisted games</source>
        <translation>Spiele mit Hilfe</translation>
    </message>
    <message>
        <source>Games with a hint, a move taken back or a stand-in count for no win, streak or best.</source>
        <translation>Spiele mit Tipp, zurückgenommenem Zug oder Vertretung zählen nicht für Siege, Serien und Rekorde.</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message>
        <source>Wins, streaks and ratings come from ordinary matches.</source>
        <translation>Siege, Serien und Wertungen kommen aus normalen Partien.</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Noch keine beendeten Spiele</translation>
    </message>
    <message>
        <source>Play a game to its end, and it counts here.</source>
        <translation>Spiele eine Partie zu Ende, dann zählt sie hier.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
</context>
<context>
    <name>StoryStrip</name>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>StudioScreen</name>
    <message>
        <source>This card is not saved.</source>
        <translation>Diese Karte ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>This build is not a card yet, and would be lost.</source>
        <translation>Dieses Bauwerk ist noch keine Karte und ginge verloren.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Save card</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Alle Decks</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Built block by block, it falls when this one goes on: {block}.</source>
        <translation>Klotz für Klotz gebaut, fällt es bei diesem um: {block}.</translation>
    </message>
    <message>
        <source>With the blocks a little off, it falls when this one goes on: {block}.</source>
        <translation>Liegen die Klötze etwas daneben, fällt es bei diesem um: {block}.</translation>
    </message>
    <message>
        <source>Saved in {deck}. Build another!</source>
        <translation>In „{deck}“ gespeichert. Bau noch eine!</translation>
    </message>
    <message>
        <source>Build anything with 3 to 10 blocks, and save it as a card.</source>
        <translation>Baue etwas aus 3 bis 10 Klötzen und speichere es als Karte.</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Exchange</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Second exchange</source>
        <translation>Zweiter Tausch</translation>
    </message>
    <message>
        <source>Third exchange</source>
        <translation>Dritter Tausch</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Abwarten</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>Karten sortieren</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hint. The game then counts as assisted</source>
        <translation>Tipp. Das Spiel zählt dann als Spiel mit Hilfe</translation>
    </message>
    <message>
        <source>Follow the hint</source>
        <translation>Dem Tipp folgen</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>Züge der Bots überspringen</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Kartenzähler</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Ganzer Verlauf</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>Bauen und gewinnen</translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>Turn block</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Clear table</source>
        <translation>Abräumen</translation>
    </message>
    <message>
        <source>Describe the card</source>
        <translation>Karte beschreiben</translation>
    </message>
    <message>
        <source>Pick up a block first, then turn it.</source>
        <translation>Nimm erst einen Klotz, dann dreh ihn.</translation>
    </message>
    <message>
        <source>The table is already clear.</source>
        <translation>Der Tisch ist schon leer.</translation>
    </message>
</context>
<context>
    <name>TeamScore</name>
    <message>
        <source>Team {ours}, rivals {theirs}</source>
        <translation>Team {ours}, Gegner {theirs}</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Gegner</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Best: {rating}</source>
        <translation>Rekord: {rating}</translation>
    </message>
    <message>
        <source>Still settling</source>
        <translation>Noch vorläufig</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Assisted: {count}</source>
        <translation>Mit Hilfe: {count}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{share} von {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Now: {count}</source>
        <translation>Aktuell: {count}</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Längste Siegesserie</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Tagesspiele</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Season contracts</source>
        <translation>Saisonverträge</translation>
    </message>
    <message>
        <source>Other challenges</source>
        <translation>Andere Aufgaben</translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation>{kind}: {count}</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Meiste Punkte</translation>
    </message>
    <message>
        <source>Fastest win, in rounds</source>
        <translation>Schnellster Sieg (Runden)</translation>
    </message>
</context>
<context>
    <name>TimerDial</name>
    <message>
        <source>Timer</source>
        <translation>Uhr</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>One policeman stops a robber, but it takes two to stop a wrecking ball.</source>
        <translation>Ein Polizist stoppt einen Räuber, aber gegen eine Abrissbirne braucht es zwei.</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>Du darfst {limit} Karten jeder Art behalten. Spiele den Rest oder wirf ihn ab.</translation>
    </message>
    <message>
        <source>You get no change. Whatever you pay above the price is lost.</source>
        <translation>Es gibt kein Wechselgeld. Was du zu viel zahlst, ist weg.</translation>
    </message>
    <message>
        <source>Six of a kind wins a free piece, and six of one machine wins two.</source>
        <translation>Sechs Gleiche bringen ein Gratisteil, sechs gleiche Maschinen sogar zwei.</translation>
    </message>
    <message>
        <source>Not sure? The bulb gives a hint, but the game then counts as assisted.</source>
        <translation>Unsicher? Die Glühbirne gibt einen Tipp, aber dann zählt es als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Saving your cards? Hold passes your turns until something is worth a look.</source>
        <translation>Du sparst Karten? Mit „Abwarten“ passt du, bis sich ein Blick lohnt.</translation>
    </message>
</context>
<context>
    <name>TogetherScreen</name>
    <message>
        <source>Who is playing together?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Punktetafel</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Neue Person</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Gegner dazu</translation>
    </message>
    <message>
        <source>Count for our ratings</source>
        <translation>Zählt für unsere Wertung</translation>
    </message>
    <message>
        <source>Only the printed game can be rated, with no open hands or head start.</source>
        <translation>Gewertet wird nur nach den gedruckten Regeln, ohne offene Karten und ohne Vorsprung.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>Ein Spiel auf Augenhöhe</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Kein Gegner</translation>
    </message>
    <message>
        <source>Four can play at a time. Untick whoever sits this game out.</source>
        <translation>Es können vier mitspielen. Wer aussetzt, nimmt den Haken weg.</translation>
    </message>
    <message>
        <source>Add everyone who is playing: two people or more.</source>
        <translation>Füge alle hinzu, die mitspielen: zwei oder mehr.</translation>
    </message>
    <message>
        <source>Tick everyone who is playing: two people or more.</source>
        <translation>Hake alle an, die mitspielen: zwei oder mehr.</translation>
    </message>
</context>
<context>
    <name>Towers</name>
    <message numerus="yes">
        <source>{name}: %n star(s)</source>
        <translation>
            <numerusform>{name}: %n Stern</numerusform>
            <numerusform>{name}: %n Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>The numbers count the cards that you have not seen. A lit card would improve your hand.</source>
        <translation>Die Zahlen zeigen, wie viele Karten du noch nicht gesehen hast. Leuchtende Karten würden dir helfen.</translation>
    </message>
    <message>
        <source>Not yet seen: {cards}</source>
        <translation>Noch nicht gesehen: {cards}</translation>
    </message>
    <message>
        <source>Cards not yet seen</source>
        <translation>Noch nicht gesehen</translation>
    </message>
    <message>
        <source>Next draw helps: {percent}%</source>
        <translation>Nächste Karte hilft: {percent}&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Exchange playing cards to win money and more.</source>
        <translation>Tausche Spielkarten gegen Geld und mehr.</translation>
    </message>
    <message>
        <source>Playing cards {count} / {limit}</source>
        <translation>Spielkarten {count} / {limit}</translation>
    </message>
    <message>
        <source>Action cards {count} / {limit}</source>
        <translation>Aktionskarten {count} / {limit}</translation>
    </message>
</context>
<context>
    <name>TryFrame</name>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>UnsavedWork</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Nicht speichern</translation>
    </message>
</context>
<context>
    <name>WinsModel</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Siegquote</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>People only</source>
        <translation>Nur Menschen</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} von {games}</translation>
    </message>
</context>
<context>
    <name>WinsTable</name>
    <message>
        <source>Wins by table and rival</source>
        <translation>Siege nach Tisch und Gegner</translation>
    </message>
</context>
<context>
    <name>Zone</name>
    <message>
        <source>Exchange zone {number}</source>
        <translation>Tauschfeld {number}</translation>
    </message>
    <message>
        <source>Exchange anyway</source>
        <translation>Trotzdem tauschen</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Tauschen</translation>
    </message>
</context>
<context>
    <name>_DecisionCard</name>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>_Picker</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
</TS>
