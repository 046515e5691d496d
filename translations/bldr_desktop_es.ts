<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<extra-origin>Model-translated. No native speaker has reviewed it.</extra-origin>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About {app}</source>
        <translation>Acerca de {app}</translation>
    </message>
    <message>
        <source>This is an unofficial adaptation. The makers of the printed games have no part in it, and its pictures, sounds and words are its own.</source>
        <translation>Esta es una adaptación no oficial. Los creadores de los juegos de mesa no han participado en ella, y sus imágenes, sonidos y textos son propios.</translation>
    </message>
    <message>
        <source>Two building games for the whole family: BLDR and Block Rush.</source>
        <translation>Dos juegos de construcción para toda la familia: BLDR y Block Rush.</translation>
    </message>
    <message>
        <source>It uses Qt {version} under the GNU LGPL, version 3.</source>
        <translation>Usa Qt {version} bajo la licencia GNU LGPL, versión 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
</context>
<context>
    <name>ActivityScreen</name>
    <message>
        <source>{game} practice</source>
        <translation>Práctica de {game}</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>Tutorial de {game}</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Bringing your games over to this version…</source>
        <translation>Pasando tus partidas a esta versión…</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Haciendo la copia…</translation>
    </message>
    <message>
        <source>The backup cannot be written.</source>
        <translation>No se puede escribir la copia.</translation>
    </message>
    <message>
        <source>“{file}” holds all players, games, decks and house rules. On another computer, open it with Restore.</source>
        <translation>«{file}» contiene todos los jugadores, partidas, barajas y reglas de la casa. En otro equipo, ábrelo con «Restaurar una copia».</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Copia hecha</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored.</source>
        <translation>No se puede restaurar «{file}».</translation>
    </message>
    <message>
        <source>Players added: {count}</source>
        <translation>Jugadores añadidos: {count}</translation>
    </message>
    <message>
        <source>Results added: {count}</source>
        <translation>Resultados añadidos: {count}</translation>
    </message>
    <message>
        <source>Saved games added: {count}</source>
        <translation>Partidas guardadas añadidas: {count}</translation>
    </message>
    <message>
        <source>Decks and house rules added: {count}</source>
        <translation>Barajas y reglas de la casa añadidas: {count}</translation>
    </message>
    <message>
        <source>All its players, games and decks were here already.</source>
        <translation>Todos sus jugadores, partidas y barajas ya estaban aquí.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Copia restaurada</translation>
    </message>
    <message>
        <source>The file with the players&apos; records was damaged. It has been restored from its last good backup and the saved games, so only the very latest changes may be missing. The damaged file is kept here: {path}</source>
        <translation>El archivo con los datos de los jugadores estaba dañado. Se ha restaurado con su última copia buena y las partidas guardadas, así que solo pueden faltar los últimos cambios. El archivo dañado se guarda aquí: {path}</translation>
    </message>
    <message>
        <source>Records restored</source>
        <translation>Datos restaurados</translation>
    </message>
    <message>
        <source>The settings that could not be read are back at their defaults. The old file is kept here: {path}</source>
        <translation>Los ajustes que no se han podido leer han vuelto a sus valores iniciales. El archivo anterior se guarda aquí: {path}</translation>
    </message>
    <message>
        <source>Settings reset</source>
        <translation>Ajustes restablecidos</translation>
    </message>
</context>
<context>
    <name>Bldr</name>
    <message>
        <source>Wait for your turn.</source>
        <translation>Espera tu turno.</translation>
    </message>
    <message>
        <source>Discard one card at a time.</source>
        <translation>Descarta las cartas de una en una.</translation>
    </message>
    <message>
        <source>You can use only your own perks.</source>
        <translation>Solo puedes usar tus propios trucos.</translation>
    </message>
    <message>
        <source>A perk takes one card.</source>
        <translation>Un truco acepta una sola carta.</translation>
    </message>
    <message>
        <source>{perk}: swap {card}</source>
        <translation>{perk}: cambiar {card}</translation>
    </message>
    <message>
        <source>You pick from: {cards}</source>
        <translation>Eliges entre: {cards}</translation>
    </message>
    <message>
        <source>Playing cards go in the exchange zones.</source>
        <translation>Las cartas de juego van en las zonas de canje.</translation>
    </message>
    <message>
        <source>Money buys only your own pieces.</source>
        <translation>El dinero solo compra tus propias piezas.</translation>
    </message>
    <message>
        <source>You have no policeman.</source>
        <translation>No tienes ningún policía.</translation>
    </message>
    <message>
        <source>Drag a set or a run here</source>
        <translation>Arrastra aquí un grupo o una escalera</translation>
    </message>
    <message numerus="yes">
        <source>But the pile can pay only %n card(s).</source>
        <translation>
            <numerusform>Pero el mazo solo puede dar %n carta.</numerusform>
            <numerusform>Pero el mazo solo puede dar %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It pays nothing just now.</source>
        <translation>Ahora mismo no da nada.</translation>
    </message>
    <message>
        <source>Wild = {cards}</source>
        <translation>Comodín = {cards}</translation>
    </message>
    <message>
        <source>Add any playing card.</source>
        <translation>Añade cualquier carta de juego.</translation>
    </message>
    <message>
        <source>Add another {cards}, or its neighbours for a run.</source>
        <translation>Añade otra carta {cards}, o sus vecinas para una escalera.</translation>
    </message>
    <message>
        <source>To make a run, add: {cards}</source>
        <translation>Para una escalera, añade: {cards}</translation>
    </message>
    <message>
        <source>To make a run, add {count} of these: {cards}</source>
        <translation>Para una escalera, añade {count} de estas: {cards}</translation>
    </message>
    <message>
        <source>${paid} of ${price} million</source>
        <translation>${paid} de ${price} millones</translation>
    </message>
    <message>
        <source>Add {money} more.</source>
        <translation>Faltan {money}.</translation>
    </message>
    <message>
        <source>This wins the game!</source>
        <translation>¡Con esto ganas!</translation>
    </message>
    <message>
        <source>{money} too much, and you get no change.</source>
        <translation>Sobran {money}, y no hay cambio.</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>¡Justo!</translation>
    </message>
    <message>
        <source>{name} built all four pieces and won!</source>
        <translation>¡{name} construyó las cuatro piezas y ganó!</translation>
    </message>
    <message>
        <source>Will {name} call the police?</source>
        <translation>¿Llamará {name} a la policía?</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>Juega {name}…</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw a card.</source>
        <translation>¡Te toca, {name}! Toma una carta.</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw your cards.</source>
        <translation>¡Tu turno, {name}! Toma tus cartas.</translation>
    </message>
    <message>
        <source>That is enough! Press Buy to build the piece.</source>
        <translation>¡Ya alcanza! Pulsa Comprar para construir la pieza.</translation>
    </message>
    <message>
        <source>Too many playing cards. Exchange some, or drag one to the discard pile.</source>
        <translation>Demasiadas cartas de juego. Canjea algunas o arrastra una al descarte.</translation>
    </message>
    <message>
        <source>Too many action cards. Play some, or drag one to the discard pile.</source>
        <translation>Demasiadas cartas de acción. Juega algunas o arrastra una al descarte.</translation>
    </message>
    <message>
        <source>Add more money, or take it back.</source>
        <translation>Añade más dinero o recógelo.</translation>
    </message>
    <message>
        <source>Press Exchange to get your reward.</source>
        <translation>Pulsa Canjear para recibir tu premio.</translation>
    </message>
    <message>
        <source>You built all four pieces and won!</source>
        <translation>¡Has construido las cuatro piezas y has ganado!</translation>
    </message>
    <message>
        <source>Drag your police to the middle, or let it happen.</source>
        <translation>Arrastra a tu policía al centro o deja que pase.</translation>
    </message>
    <message>
        <source>Your turn! Draw from the playing pile.</source>
        <translation>¡Te toca! Toma del mazo de juego.</translation>
    </message>
    <message>
        <source>You won a free piece! Drag its card onto your building.</source>
        <translation>¡Has ganado una pieza gratis! Arrastra su carta a tu construcción.</translation>
    </message>
    <message>
        <source>You can afford a piece! Drag your money onto it.</source>
        <translation>¡Te alcanza para una pieza! Arrastra tu dinero hasta ella.</translation>
    </message>
    <message>
        <source>Drag a group to the middle, or keep it for a longer set or run.</source>
        <translation>Arrastra una combinación al centro o guárdala para alargarla.</translation>
    </message>
    <message>
        <source>Drag a set or a run to the middle, or save your cards and end your turn.</source>
        <translation>Arrastra un grupo o una escalera al centro, o guarda tus cartas y termina el turno.</translation>
    </message>
    <message>
        <source>Drag your robber onto a player, or end your turn.</source>
        <translation>Arrastra tu ladrón hasta un jugador, o termina el turno.</translation>
    </message>
    <message>
        <source>Drag your wrecking ball onto a built piece, or end your turn.</source>
        <translation>Arrastra tu bola de demolición a una pieza construida, o termina el turno.</translation>
    </message>
    <message>
        <source>Drag a card onto a lit perk, or end your turn.</source>
        <translation>Arrastra una carta a un truco iluminado o termina el turno.</translation>
    </message>
    <message>
        <source>Nothing to play just now. End your turn.</source>
        <translation>Ahora no tienes nada que jugar. Termina el turno.</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is wrecking your piece {piece}.</source>
        <translation>¡Cuidado, {target}! {name} quiere derribar tu pieza {piece}.</translation>
    </message>
    <message>
        <source>Look out! {name} is wrecking your piece {piece}.</source>
        <translation>¡Cuidado! {name} va a demoler tu pieza {piece}.</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is robbing you.</source>
        <translation>¡Cuidado, {target}! {name} quiere robarte.</translation>
    </message>
    <message>
        <source>Look out! {name} is robbing you.</source>
        <translation>¡Cuidado! {name} te está robando.</translation>
    </message>
    <message>
        <source>Over to {name}</source>
        <translation>Le toca a {name}</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>¡Los demás, a mirar a otro lado!</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Ver mis cartas</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>¡Puedes ganar ahora mismo!</translation>
    </message>
    <message>
        <source>Do you really want to end your turn?</source>
        <translation>¿Seguro que quieres terminar el turno?</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>Construir y ganar</translation>
    </message>
    <message>
        <source>With a hint the whole season is marked as assisted.</source>
        <translation>Con una pista, toda la temporada queda marcada «con ayuda».</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>¿Quieres una pista?</translation>
    </message>
    <message>
        <source>With a hint this game earns no stars.</source>
        <translation>Con una pista, esta partida no da estrellas.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Ver la pista</translation>
    </message>
    <message>
        <source>Welcome back! It is round {number}.</source>
        <translation>¡Hola de nuevo! Es la ronda {number}.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Which card do you want for your {card}?</source>
        <translation>¿Qué carta quieres a cambio de {card}?</translation>
    </message>
    <message>
        <source>Wreck your own piece?</source>
        <translation>¿Derribar tu propia pieza?</translation>
    </message>
    <message>
        <source>You would have to buy it again.</source>
        <translation>Tendrías que comprarla otra vez.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarla</translation>
    </message>
    <message>
        <source>Wreck it</source>
        <translation>Derribarla</translation>
    </message>
    <message>
        <source>${amount} million</source>
        <translation>${amount} millones</translation>
    </message>
    <message>
        <source>Forklift</source>
        <translation>Montacargas</translation>
    </message>
    <message>
        <source>Bulldozer</source>
        <translation>Buldócer</translation>
    </message>
    <message>
        <source>Cement mixer</source>
        <translation>Hormigonera</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Grúa</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Comodín</translation>
    </message>
    <message>
        <source>Robber</source>
        <translation>Ladrón</translation>
    </message>
    <message>
        <source>Wrecking ball</source>
        <translation>Bola de demolición</translation>
    </message>
    <message>
        <source>Policeman</source>
        <translation>Policía</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a robber.</source>
        <translation>
            <numerusform>Hace falta %n policía para detener a un ladrón.</numerusform>
            <numerusform>Hacen falta %n policías para detener a un ladrón.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a wrecking ball.</source>
        <translation>
            <numerusform>Hace falta %n policía para detener una bola de demolición.</numerusform>
            <numerusform>Hacen falta %n policías para detener una bola de demolición.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wild: it stands for any number or machine in a set or a run.</source>
        <translation>Comodín: vale por cualquier número o máquina en un grupo o una escalera.</translation>
    </message>
    <message>
        <source>Robber: drop it on another player to take two of their action cards.</source>
        <translation>Ladrón: suéltalo sobre otro jugador para quitarle dos cartas de acción.</translation>
    </message>
    <message>
        <source>Wrecking ball: drop it on a built piece to knock it down.</source>
        <translation>Bola de demolición: suéltala sobre una pieza construida para derribarla.</translation>
    </message>
    <message>
        <source>Policeman: keep him. One stops a robber, and two stop a wrecking ball.</source>
        <translation>Policía: guárdalo. Uno detiene a un ladrón, y dos detienen una bola de demolición.</translation>
    </message>
    <message>
        <source>{card}: worth nothing, but a robber may take it instead of real money.</source>
        <translation>{card}: no vale nada, pero un ladrón puede llevársela en vez de dinero de verdad.</translation>
    </message>
    <message>
        <source>{card}: drop money on one of your pieces to buy it.</source>
        <translation>{card}: suelta dinero sobre una de tus piezas para comprarla.</translation>
    </message>
    <message>
        <source>{card}: sets of machines pay extra. Runs go 10, J, Q, K, A.</source>
        <translation>{card}: los grupos de máquinas dan más. Las escaleras van 10, J, Q, K, A.</translation>
    </message>
    <message>
        <source>Set of {count} machines</source>
        <translation>Grupo de {count} máquinas</translation>
    </message>
    <message>
        <source>Run of {count}</source>
        <translation>Escalera de {count}</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Set of {count}</source>
        <translation>Grupo de {count}</translation>
    </message>
    <message>
        <source>{perk}: throw in {card}</source>
        <translation>{perk}: entregar {card}</translation>
    </message>
    <message>
        <source>{perk}: swap {card} for {wanted}</source>
        <translation>{perk}: cambiar {card} por {wanted}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>Tomar %n carta</numerusform>
            <numerusform>Tomar %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw first.</source>
        <translation>Primero toma del mazo.</translation>
    </message>
    <message>
        <source>You have already drawn this turn.</source>
        <translation>Ya tomaste del mazo en este turno.</translation>
    </message>
    <message>
        <source>You have too few policemen.</source>
        <translation>No tienes suficientes policías.</translation>
    </message>
    <message>
        <source>That perk works by itself.</source>
        <translation>Ese truco funciona solo.</translation>
    </message>
    <message>
        <source>That perk is not ready again yet.</source>
        <translation>Ese truco aún no está listo de nuevo.</translation>
    </message>
    <message>
        <source>That perk does not take that card.</source>
        <translation>Ese truco no acepta esa carta.</translation>
    </message>
    <message>
        <source>You only discard when you have more than {limit} cards in that hand.</source>
        <translation>Solo descartas si tienes más de {limit} cartas en esa mano.</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>Puedes guardar {limit} cartas en cada mano. Juega o descarta el resto.</translation>
    </message>
    <message>
        <source>{card}: match it with the same number, or make a run of three or more.</source>
        <translation>{card}: júntala con el mismo número, o haz una escalera de tres o más.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Estadio</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Aeropuerto</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Museo</translation>
    </message>
    <message>
        <source>{count} of 4 pieces</source>
        <translation>{count} de 4 piezas</translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n pieza gratis</numerusform>
            <numerusform>%n piezas gratis</numerusform>
        </translation>
    </message>
    <message>
        <source>Used up.</source>
        <translation>Agotado.</translation>
    </message>
    <message>
        <source>Not ready in this turn.</source>
        <translation>No está listo en este turno.</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) left.</source>
        <translation>
            <numerusform>Queda %n uso.</numerusform>
            <numerusform>Quedan %n usos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <comment>the only person at the table</comment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Level {number} of {count}</source>
        <translation>Nivel {number} de {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n carta de juego</numerusform>
            <numerusform>%n cartas de juego</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n carta de acción</numerusform>
            <numerusform>%n cartas de acción</numerusform>
        </translation>
    </message>
    <message>
        <source>Known to hold: {cards}</source>
        <translation>Se sabe que tiene: {cards}</translation>
    </message>
    <message>
        <source>Run {low} to {high}</source>
        <translation>Escalera de {low} a {high}</translation>
    </message>
    <message>
        <source>{count} of a kind ({rank})</source>
        <translation>{count} iguales ({rank})</translation>
    </message>
    <message>
        <source>{exchange}: {reward}</source>
        <translation>{exchange}: {reward}</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Tomar carta</translation>
    </message>
    <message>
        <source>Exchange {cards}</source>
        <translation>Canjear {cards}</translation>
    </message>
    <message>
        <source>Take piece {piece}</source>
        <translation>Tomar la pieza {piece}</translation>
    </message>
    <message>
        <source>Buy piece {piece} with {money}</source>
        <translation>Comprar la pieza {piece} con {money}</translation>
    </message>
    <message>
        <source>Rob {name}</source>
        <translation>Robar a {name}</translation>
    </message>
    <message>
        <source>Wreck piece {piece} of {name}</source>
        <translation>Derribar la pieza {piece} de {name}</translation>
    </message>
    <message>
        <source>Call the police</source>
        <translation>Llamar a la policía</translation>
    </message>
    <message>
        <source>Let it happen</source>
        <translation>Dejar que pase</translation>
    </message>
    <message>
        <source>Discard {card}</source>
        <translation>Descartar {card}</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin del turno</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Pick your free piece first.</source>
        <translation>Primero elige tu pieza gratis.</translation>
    </message>
    <message>
        <source>Only six of a kind wins a free piece.</source>
        <translation>Solo seis iguales dan una pieza gratis.</translation>
    </message>
    <message>
        <source>The attack needs an answer first.</source>
        <translation>Primero hay que responder al ataque.</translation>
    </message>
    <message>
        <source>Keep your policeman until someone attacks you.</source>
        <translation>Guarda tu policía hasta que alguien te ataque.</translation>
    </message>
    <message>
        <source>You do not have those cards.</source>
        <translation>No tienes esas cartas.</translation>
    </message>
    <message>
        <source>Only playing cards go in here.</source>
        <translation>Aquí solo van cartas de juego.</translation>
    </message>
    <message>
        <source>Those cards are not a set or a run yet.</source>
        <translation>Esas cartas aún no son un grupo ni una escalera.</translation>
    </message>
    <message>
        <source>Six cards at most. Split a long run in two.</source>
        <translation>Seis cartas como máximo. Divide una escalera larga en dos.</translation>
    </message>
    <message>
        <source>Cards must be all the same, or all in a row.</source>
        <translation>Las cartas deben ser todas iguales o todas seguidas.</translation>
    </message>
    <message>
        <source>Those cards are too far apart for a run.</source>
        <translation>Esas cartas están demasiado separadas para una escalera.</translation>
    </message>
    <message>
        <source>The Crane is the top card. No 2 comes after it.</source>
        <translation>La Grúa es la carta más alta. Después no va el 2.</translation>
    </message>
    <message>
        <source>Only money buys a piece.</source>
        <translation>Las piezas solo se compran con dinero.</translation>
    </message>
    <message>
        <source>That is not enough money yet.</source>
        <translation>Todavía no es suficiente dinero.</translation>
    </message>
    <message>
        <source>In this game you must pay the exact price.</source>
        <translation>En esta partida debes pagar el precio exacto.</translation>
    </message>
    <message>
        <source>There is no such piece.</source>
        <translation>Esa pieza no existe.</translation>
    </message>
    <message>
        <source>That piece is already built.</source>
        <translation>Esa pieza ya está construida.</translation>
    </message>
    <message>
        <source>Only a built piece can be wrecked.</source>
        <translation>Solo se puede derribar una pieza construida.</translation>
    </message>
    <message>
        <source>Nobody sits there.</source>
        <translation>Ahí no se sienta nadie.</translation>
    </message>
    <message>
        <source>You cannot rob yourself.</source>
        <translation>No puedes robarte tus propias cartas.</translation>
    </message>
    <message>
        <source>They have no action cards to take.</source>
        <translation>No tiene cartas de acción que quitarle.</translation>
    </message>
    <message>
        <source>Trade sets and runs for money, and be the first to finish your building.</source>
        <translation>Canjea grupos y escaleras por dinero y termina tu construcción antes que nadie.</translation>
    </message>
    <message>
        <source>Best exchange</source>
        <translation>Mejor canje</translation>
    </message>
    <message>
        <source>Tab, ↑ ↓</source>
        <translation>Tab, ↑ ↓</translation>
    </message>
    <message>
        <source>Go to another part of the table</source>
        <translation>Ir a otra parte de la mesa</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>Pasar de carta en carta</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Select a card, or put the selected cards here</source>
        <translation>Elegir una carta, o poner aquí las elegidas</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Send a card where it belongs, or confirm</source>
        <translation>Enviar una carta a su sitio, o confirmar</translation>
    </message>
    <message>
        <source>Put cards in that exchange zone</source>
        <translation>Poner cartas en esa zona de canje</translation>
    </message>
    <message>
        <source>Take the card to a perk that can be used, which Space then uses</source>
        <translation>Llevar la carta a un truco disponible; Espacio lo usa</translation>
    </message>
    <message>
        <source>Shift + ← →</source>
        <translation>Mayús + ← →</translation>
    </message>
    <message>
        <source>Move a card along your hand</source>
        <translation>Mover una carta por tu mano</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Descartar una carta</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put cards back in your hand</source>
        <translation>Devolver las cartas a tu mano</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tomar del mazo</translation>
    </message>
    <message>
        <source>Make the first, second or third exchange</source>
        <translation>Hacer el primer, segundo o tercer canje</translation>
    </message>
    <message>
        <source>Buy the piece that your money is on, or the best offer</source>
        <translation>Comprar la pieza donde está tu dinero, o la mejor oferta</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Todo el registro</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>Ordenar mis cartas</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Follow the hint, or make the winning move</source>
        <translation>Seguir la pista, o hacer la jugada ganadora</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>Saltar las jugadas de los bots</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Contador de cartas</translation>
    </message>
    <message>
        <source>You were attacked.</source>
        <translation>Te atacaron.</translation>
    </message>
    <message>
        <source>A rival needs just one more piece.</source>
        <translation>A un rival solo le falta una pieza.</translation>
    </message>
    <message>
        <source>You have a better exchange.</source>
        <translation>Tienes un canje mejor.</translation>
    </message>
    <message>
        <source>You can afford a piece!</source>
        <translation>¡Te alcanza para una pieza!</translation>
    </message>
    <message>
        <source>A perk could improve your hand.</source>
        <translation>Un truco podría mejorar tu mano.</translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation>Tu mano está llena.</translation>
    </message>
    <message>
        <source>You have a new target.</source>
        <translation>Tienes un nuevo objetivo.</translation>
    </message>
    <message>
        <source>Draw for me</source>
        <translation>Tomar cartas por mí</translation>
    </message>
    <message>
        <source>End my turn when I have no other move</source>
        <translation>Terminar mi turno si no tengo otra jugada</translation>
    </message>
    <message>
        <source>Offer to hold until something happens</source>
        <translation>Ofrecer esperar hasta que pase algo</translation>
    </message>
    <message>
        <source>Keep the bots’ turns short</source>
        <translation>Acortar los turnos de los bots</translation>
    </message>
    <message>
        <source>Show what I can exchange and buy</source>
        <translation>Mostrar qué puedo canjear y comprar</translation>
    </message>
    <message>
        <source>Exchange and buy on the drop, without confirming</source>
        <translation>Canjear y comprar al soltar, sin confirmar</translation>
    </message>
    <message>
        <source>Recap what happened</source>
        <translation>Resumir lo que pasó</translation>
    </message>
    <message>
        <source>Your cards are already in order.</source>
        <translation>Tus cartas ya están en orden.</translation>
    </message>
    <message>
        <source>Hold: pass my turns until something is worth a look</source>
        <translation>Esperar: pasar mis turnos hasta que haya algo interesante</translation>
    </message>
    <message>
        <source>You have no perk to use just now.</source>
        <translation>Ahora no tienes ningún truco que usar.</translation>
    </message>
</context>
<context>
    <name>BldrGoals</name>
    <message numerus="yes">
        <source>Win within %n round(s)</source>
        <translation>
            <numerusform>Gana en %n ronda o menos</numerusform>
            <numerusform>Gana en %n rondas o menos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n piece(s)</source>
        <translation>
            <numerusform>Gana por %n pieza</numerusform>
            <numerusform>Gana por %n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>Exchange a run of {number}</source>
        <translation>Canjea una escalera de {number}</translation>
    </message>
    <message>
        <source>Exchange {number} of a kind</source>
        <translation>Canjea {number} iguales</translation>
    </message>
    <message>
        <source>Overpay by at most {millions} in all</source>
        <translation>No pierdas más de {millions} al pagar, en total</translation>
    </message>
    <message numerus="yes">
        <source>Build %n piece(s) in one turn</source>
        <translation>
            <numerusform>Construye %n pieza en un turno</numerusform>
            <numerusform>Construye %n piezas en un turno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make at most %n exchange(s)</source>
        <translation>
            <numerusform>No hagas más de %n canje</numerusform>
            <numerusform>No hagas más de %n canjes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard at most %n card(s)</source>
        <translation>
            <numerusform>No descartes más de %n carta</numerusform>
            <numerusform>No descartes más de %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack at most %n time(s)</source>
        <translation>
            <numerusform>No ataques más de %n vez</numerusform>
            <numerusform>No ataques más de %n veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lose at most %n piece(s)</source>
        <translation>
            <numerusform>No pierdas más de %n pieza</numerusform>
            <numerusform>No pierdas más de %n piezas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rob %n time(s)</source>
        <translation>
            <numerusform>Roba %n vez</numerusform>
            <numerusform>Roba %n veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Block %n attack(s)</source>
        <translation>
            <numerusform>Detén %n ataque</numerusform>
            <numerusform>Detén %n ataques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wreck %n piece(s)</source>
        <translation>
            <numerusform>Derriba %n pieza</numerusform>
            <numerusform>Derriba %n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>Never overpay</source>
        <translation>Nunca pagues de más</translation>
    </message>
    <message>
        <source>Never discard</source>
        <translation>Nunca descartes</translation>
    </message>
    <message>
        <source>Win without attacking</source>
        <translation>Gana sin atacar</translation>
    </message>
    <message>
        <source>Lose no piece</source>
        <translation>No pierdas piezas</translation>
    </message>
</context>
<context>
    <name>BldrOptions</name>
    <message>
        <source>Open hands</source>
        <translation>Cartas a la vista</translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation>Cartas ocultas</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Structure of player {number}</source>
        <translation>Construcción del jugador {number}</translation>
    </message>
    <message>
        <source>Any building</source>
        <translation>Cualquier construcción</translation>
    </message>
    <message>
        <source>Everyone’s cards lie face up, so you all watch and help. It is not rated.</source>
        <translation>Las cartas están boca arriba: todos miran y ayudan. No puntúa.</translation>
    </message>
    <message>
        <source>The others look away during your turn.</source>
        <translation>Los demás no miran durante tu turno.</translation>
    </message>
</context>
<context>
    <name>BldrTable</name>
    <message>
        <source>BLDR table</source>
        <translation>Mesa de BLDR</translation>
    </message>
</context>
<context>
    <name>BldrTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>Salir del tutorial</translation>
    </message>
    <message>
        <source>Longer sets and runs pay more, so it can be wise to save your cards.</source>
        <translation>Los grupos y escaleras largos dan más, así que puede convenir guardar las cartas.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>¡Bien construido!</translation>
    </message>
</context>
<context>
    <name>BldrUi</name>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Big head start</source>
        <translation>Gran ventaja</translation>
    </message>
</context>
<context>
    <name>BlockRushGoals</name>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>Consigue %n punto</numerusform>
            <numerusform>Consigue %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n point(s)</source>
        <translation>
            <numerusform>Gana por %n punto</numerusform>
            <numerusform>Gana por %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n card(s)</source>
        <translation>
            <numerusform>Termina %n carta</numerusform>
            <numerusform>Termina %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n three-point card(s)</source>
        <translation>
            <numerusform>Termina %n carta de 3 puntos</numerusform>
            <numerusform>Termina %n cartas de 3 puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in one turn</source>
        <translation>
            <numerusform>Consigue %n punto en un turno</numerusform>
            <numerusform>Consigue %n puntos en un turno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in every turn</source>
        <translation>
            <numerusform>Consigue %n punto en cada turno</numerusform>
            <numerusform>Consigue %n puntos en cada turno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish a card within %n second(s)</source>
        <translation>
            <numerusform>Termina una carta en %n segundo</numerusform>
            <numerusform>Termina una carta en %n segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject at most %n card(s)</source>
        <translation>
            <numerusform>No rechaces más de %n carta</numerusform>
            <numerusform>No rechaces más de %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Reject no card</source>
        <translation>No rechaces cartas</translation>
    </message>
</context>
<context>
    <name>BlockRushUi</name>
    <message>
        <source>Copy the pictured structures with ten wooden blocks before the timer runs out.</source>
        <translation>Copia las figuras con diez bloques de madera antes de que se acabe el tiempo.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Más tiempo</translation>
    </message>
    <message>
        <source>Time and outlines</source>
        <translation>Tiempo y siluetas</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Mejor turno</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>Espacio o Intro</translation>
    </message>
    <message>
        <source>Roll, start or resume; pick up or set down a block</source>
        <translation>Tirar, empezar o seguir; tomar o soltar un bloque</translation>
    </message>
    <message>
        <source>Pick up that block, from the tray or the table</source>
        <translation>Tomar ese bloque, de la bandeja o de la mesa</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a block, while none is held</source>
        <translation>Elegir un bloque, si no sostienes ninguno</translation>
    </message>
    <message>
        <source>Move the held block one step; three with Shift</source>
        <translation>Mover el bloque un paso; tres con Mayús</translation>
    </message>
    <message>
        <source>Turn the held block</source>
        <translation>Girar el bloque que sostienes</translation>
    </message>
    <message>
        <source>Set the held block down</source>
        <translation>Soltar el bloque que sostienes</translation>
    </message>
    <message>
        <source>Esc or Delete</source>
        <translation>Esc o Supr</translation>
    </message>
    <message>
        <source>Put the held block back in the tray</source>
        <translation>Devolver el bloque a la bandeja</translation>
    </message>
    <message>
        <source>Clear the table</source>
        <translation>Despejar la mesa</translation>
    </message>
    <message>
        <source>Describe the card to a screen reader</source>
        <translation>Describir la carta al lector de pantalla</translation>
    </message>
    <message>
        <source>Reject the card, in the expert variant</source>
        <translation>Rechazar la carta, en la variante experta</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>Pausar o seguir</translation>
    </message>
    <message>
        <source>Skip the bots’ turns</source>
        <translation>Saltar los turnos de los bots</translation>
    </message>
</context>
<context>
    <name>BuildArea</name>
    <message>
        <source>Building table</source>
        <translation>Mesa de construcción</translation>
    </message>
    <message>
        <source>Keys 1 to 0 pick up a block, Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>Las teclas del 1 al 0 toman un bloque, Izquierda y Derecha lo mueven, Arriba lo gira y Abajo lo suelta.</translation>
    </message>
</context>
<context>
    <name>BuildingCard</name>
    <message>
        <source>Airplane</source>
        <translation>Avión</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>Acueducto</translation>
    </message>
    <message>
        <source>Balancing act</source>
        <translation>Equilibrista</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Cama</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <translation>Estantería</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>Bota</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Botella</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Pastel</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Camello</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Vela</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Coche</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>Oruga</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Silla</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Iglesia</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Taza</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dinosaurio</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Clavadista</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Puente levadizo</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Fábrica</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Valla</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Abeto</translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation>Chimenea</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>Flamenco</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portón</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>Jirafa</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martillo</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Sombrero</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>Helicóptero</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>House of cards</source>
        <translation>Castillo de naipes</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Leaning tower</source>
        <translation>Torre inclinada</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Llama</source>
        <translation>Llama</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Monumento</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>Ocean liner</source>
        <translation>Crucero</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagoda</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>Palacio</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periscopio</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pirámide</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Reindeer</source>
        <translation>Reno</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Shrine gate</source>
        <translation>Torii</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>Letrero</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Monopatín</translation>
    </message>
    <message>
        <source>Skyline</source>
        <translation>Gran ciudad</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation>Sofá</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Esfinge</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>Carrete</translation>
    </message>
    <message>
        <source>Coil spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalones</translation>
    </message>
    <message>
        <source>Steamboat</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Farola</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Submarino</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>Cisne</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Ayuntamiento</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Tren</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Trofeo</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Camión</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipán</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>Torre de agua</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Ballena</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
</context>
<context>
    <name>CardButton</name>
    <message>
        <source>New</source>
        <comment>a card</comment>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Match!</source>
        <comment>a card that completes a set or a run</comment>
        <translation>¡Encaja!</translation>
    </message>
    <message>
        <source>Better!</source>
        <comment>a card that lengthens a set or a run</comment>
        <translation>¡Mejor!</translation>
    </message>
</context>
<context>
    <name>CardCounter</name>
    <message>
        <source>Printed game: {number}</source>
        <translation>Juego original: {number}</translation>
    </message>
    <message>
        <source>Less: {name}</source>
        <translation>Menos: {name}</translation>
    </message>
    <message>
        <source>More: {name}</source>
        <translation>Más: {name}</translation>
    </message>
</context>
<context>
    <name>CardLayer</name>
    <message>
        <source>{card}, in zone {number}</source>
        <translation>{card}, en la zona {number}</translation>
    </message>
    <message>
        <source>{card}, on piece {piece}</source>
        <translation>{card}, sobre la pieza {piece}</translation>
    </message>
    <message>
        <source>{card}, new</source>
        <translation>{card}, carta nueva</translation>
    </message>
</context>
<context>
    <name>CardPicker</name>
    <message>
        <source>Building cards</source>
        <translation>Cartas de construcción</translation>
    </message>
</context>
<context>
    <name>CardStand</name>
    <message>
        <source>Card, face down</source>
        <translation>Carta boca abajo</translation>
    </message>
</context>
<context>
    <name>ChallengeEnding</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Siguiente obra</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>La ciudad</translation>
    </message>
</context>
<context>
    <name>ChallengeWords</name>
    <message>
        <source>Win the game</source>
        <translation>Gana la partida</translation>
    </message>
    <message>
        <source>Daily deal {date}</source>
        <translation>Reto diario {date}</translation>
    </message>
    <message>
        <source>Season, stage {number}</source>
        <translation>Temporada, etapa {number}</translation>
    </message>
    <message>
        <source>Stars: {earned} of {total}</source>
        <translation>Estrellas: {earned} de {total}</translation>
    </message>
    <message>
        <source>Scored {score}</source>
        <translation>Puntos: {score}</translation>
    </message>
    <message>
        <source>Won {score}</source>
        <translation>Victoria {score}</translation>
    </message>
    <message>
        <source>Lost {score}</source>
        <translation>Derrota {score}</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>Juega con el código {code}</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Evolución de la fuerza</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Evolución de los puntos</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>Porcentaje de victorias</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message numerus="yes">
        <source>Last %n game(s)</source>
        <translation>
            <numerusform>Última %n partida</numerusform>
            <numerusform>Últimas %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Récord hasta ahora</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>CityMap</name>
    <message>
        <source>Map of the city</source>
        <translation>Mapa de la ciudad</translation>
    </message>
    <message>
        <source>The arrow keys go from lot to lot.</source>
        <translation>Las flechas pasan de un terreno a otro.</translation>
    </message>
</context>
<context>
    <name>CityScreen</name>
    <message>
        <source>The city</source>
        <translation>La ciudad</translation>
    </message>
    <message>
        <source>Built: {building}</source>
        <translation>Obra terminada: {building}</translation>
    </message>
    <message>
        <source>Every building stands. Well built!</source>
        <translation>Todos los edificios están en pie. ¡Bien construido!</translation>
    </message>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>Edificios: {built} de {total}</translation>
    </message>
    <message>
        <source>Pick a lot with a rival on it. Each win raises a building.</source>
        <translation>Elige un terreno con un rival. Cada victoria levanta un edificio.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>{reason} End your turn.</source>
        <translation>{reason} Termina el turno.</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <translation>{move}. {reason}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <translation>Jugada: {move}</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation>Mejor: {advice}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>Cost {share} of the chance to win</source>
        <translation>Costó un {share} de probabilidad de ganar</translation>
    </message>
    <message>
        <source>Best decision: worth {share}</source>
        <translation>Mejor decisión: valió un {share}</translation>
    </message>
    <message>
        <source>Instead of: {move}</source>
        <translation>En vez de: {move}</translation>
    </message>
    <message>
        <source>About {share} of this game was luck.</source>
        <translation>Cerca del {share} de esta partida fue suerte.</translation>
    </message>
    <message>
        <source>Every turn starts that way.</source>
        <translation>Todos los turnos empiezan así.</translation>
    </message>
    <message>
        <source>You can win this turn!</source>
        <translation>¡Puedes ganar en este turno!</translation>
    </message>
    <message numerus="yes">
        <source>Six of a kind wins you %n free piece(s).</source>
        <translation>
            <numerusform>Seis iguales te dan %n pieza gratis.</numerusform>
            <numerusform>Seis iguales te dan %n piezas gratis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n action card(s), and with luck your last piece.</source>
        <translation>
            <numerusform>Recibes %n carta de acción y, con suerte, tu última pieza.</numerusform>
            <numerusform>Recibes %n cartas de acción y, con suerte, tu última pieza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand is full, and this pays %n action card(s).</source>
        <translation>
            <numerusform>Tienes la mano llena, y esto da %n carta de acción.</numerusform>
            <numerusform>Tienes la mano llena, y esto da %n cartas de acción.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rival needs just one more piece, so take %n action card(s) now.</source>
        <translation>
            <numerusform>A un rival solo le falta una pieza, así que toma ya %n carta de acción.</numerusform>
            <numerusform>A un rival solo le falta una pieza, así que toma ya %n cartas de acción.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing in your hand pays more: %n action card(s).</source>
        <translation>
            <numerusform>Nada en tu mano da más: %n carta de acción.</numerusform>
            <numerusform>Nada en tu mano da más: %n cartas de acción.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It pays %n action card(s).</source>
        <translation>
            <numerusform>Da %n carta de acción.</numerusform>
            <numerusform>Da %n cartas de acción.</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece you need costs more, so you save {money}.</source>
        <translation>Ninguna pieza que te falta cuesta más, así que ahorras {money}.</translation>
    </message>
    <message>
        <source>You save {money}.</source>
        <translation>Ahorras {money}.</translation>
    </message>
    <message>
        <source>That is the exact price, so nothing is wasted.</source>
        <translation>Es el precio exacto, así que no pierdes nada.</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have too many cards to keep.</source>
        <translation>Pierdes {money}, pero tienes demasiadas cartas para guardarlas.</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have no closer way to pay for it.</source>
        <translation>Pierdes {money}, pero no puedes ajustar más el pago.</translation>
    </message>
    <message>
        <source>It wastes {money}, but a piece cannot be robbed.</source>
        <translation>Pierdes {money}, pero una pieza no se puede robar.</translation>
    </message>
    <message>
        <source>{name} cannot have the police to stop you.</source>
        <translation>{name} no puede tener policías suficientes para detenerte.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s), and no rival has more.</source>
        <translation>
            <numerusform>{name} tiene %n carta de acción, y ningún rival tiene más.</numerusform>
            <numerusform>{name} tiene %n cartas de acción, y ningún rival tiene más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s) to take from.</source>
        <translation>
            <numerusform>{name} tiene %n carta de acción en la mano.</numerusform>
            <numerusform>{name} tiene %n cartas de acción en la mano.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rival has built more, and that piece costs {money}.</source>
        <translation>Ningún rival ha construido más, y esa pieza cuesta {money}.</translation>
    </message>
    <message>
        <source>That piece costs {money} to build again.</source>
        <translation>Reconstruir esa pieza cuesta {money}.</translation>
    </message>
    <message>
        <source>One policeman stops the robber.</source>
        <translation>Un policía detiene al ladrón.</translation>
    </message>
    <message>
        <source>Two policemen save a piece worth {money}.</source>
        <translation>Dos policías salvan una pieza que vale {money}.</translation>
    </message>
    <message>
        <source>You do not have enough policemen to stop it.</source>
        <translation>No tienes policías suficientes para impedirlo.</translation>
    </message>
    <message>
        <source>Your police may be worth more later.</source>
        <translation>Tus policías pueden servirte más después.</translation>
    </message>
    <message>
        <source>You have too many cards, and yours pay just as much without it.</source>
        <translation>Tienes demasiadas cartas, y las demás dan lo mismo sin esta.</translation>
    </message>
    <message>
        <source>You have too many cards, and the others are worth keeping.</source>
        <translation>Tienes demasiadas cartas, y vale la pena guardar las otras.</translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a run.</source>
        <translation>
            <numerusform>Guarda «{cards}»: hay %n carta sin ver que haría escalera.</numerusform>
            <numerusform>Guarda «{cards}»: hay %n cartas sin ver que harían escalera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a set.</source>
        <translation>
            <numerusform>Guarda «{cards}»: hay %n carta sin ver que haría grupo.</numerusform>
            <numerusform>Guarda «{cards}»: hay %n cartas sin ver que harían grupo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make them pay more.</source>
        <translation>
            <numerusform>Guarda «{cards}»: hay %n carta sin ver que mejoraría el canje.</numerusform>
            <numerusform>Guarda «{cards}»: hay %n cartas sin ver que mejorarían el canje.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep {cards} for now: robbers cannot take playing cards.</source>
        <translation>Guarda «{cards}» por ahora: los ladrones no se llevan cartas de juego.</translation>
    </message>
    <message>
        <source>Keep your money: buying now would waste at least {money}.</source>
        <translation>Guarda tu dinero: si compras ahora, pierdes al menos {money}.</translation>
    </message>
    <message numerus="yes">
        <source>Keep your money: %n wrecking ball(s) could still hit a new piece.</source>
        <translation>
            <numerusform>Guarda tu dinero: %n bola de demolición aún podría derribar una pieza nueva.</numerusform>
            <numerusform>Guarda tu dinero: %n bolas de demolición aún podrían derribar una pieza nueva.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep your money: more cards will give you more ways to pay.</source>
        <translation>Guarda tu dinero: con más cartas tendrás más formas de pagar.</translation>
    </message>
    <message>
        <source>Keep your {cards} for a better moment.</source>
        <translation>Guarda tu {cards} para un momento mejor.</translation>
    </message>
    <message numerus="yes">
        <source>Your hand then pays %n action card(s) more.</source>
        <translation>
            <numerusform>Así tu mano da %n carta de acción más.</numerusform>
            <numerusform>Así tu mano da %n cartas de acción más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n card(s) for this one.</source>
        <translation>
            <numerusform>Recibes %n carta por esta.</numerusform>
            <numerusform>Recibes %n cartas por esta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The perk is ready, and this card can be spared.</source>
        <translation>El truco está listo, y esta carta no te hace falta.</translation>
    </message>
    <message>
        <source>You have nothing to exchange or buy.</source>
        <translation>No tienes nada que canjear ni comprar.</translation>
    </message>
    <message>
        <source>Step {number} of {total}: {move}</source>
        <translation>Paso {number} de {total}: {move}</translation>
    </message>
    <message>
        <source>In round {round}, your chance rose from {before} to {after}.</source>
        <translation>En la ronda {round}, tu probabilidad subió del {before} al {after}.</translation>
    </message>
    <message>
        <source>In round {round}, the chance of {name} rose from {before} to {after}.</source>
        <translation>En la ronda {round}, la probabilidad de {name} subió del {before} al {after}.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Momento clave</translation>
    </message>
    <message>
        <source>{name}, in round {round}. {exchange}.</source>
        <translation>{name}, en la ronda {round}. {exchange}.</translation>
    </message>
    <message>
        <source>Biggest exchange</source>
        <translation>Mayor canje</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Enter a code</source>
        <translation>Usar un código</translation>
    </message>
    <message>
        <source>Paste a friend’s code, or their whole message.</source>
        <translation>Pega el código de un amigo, o todo su mensaje.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>There is no code in this text.</source>
        <translation>No hay ningún código en este texto.</translation>
    </message>
    <message>
        <source>The code is mistyped or cut short.</source>
        <translation>El código está mal escrito o incompleto.</translation>
    </message>
    <message>
        <source>The code is from a version with other cards or prices.</source>
        <translation>El código es de una versión con otras cartas u otros precios.</translation>
    </message>
    <message>
        <source>This code cannot be played: {cause}</source>
        <translation>No se puede jugar con este código: {cause}</translation>
    </message>
</context>
<context>
    <name>CollectionScene</name>
    <message>
        <source>Perks met: {met} of {total}</source>
        <translation>Trucos vistos: {met} de {total}</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Aún sin descubrir</translation>
    </message>
    <message>
        <source>You have won a season with it.</source>
        <translation>Has ganado una temporada con él.</translation>
    </message>
</context>
<context>
    <name>CollectionScreen</name>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>ContractScene</name>
    <message>
        <source>One win to go</source>
        <translation>Falta una victoria</translation>
    </message>
    <message>
        <source>Choose your terms</source>
        <translation>Elige tus condiciones</translation>
    </message>
    <message>
        <source>Choose a contract</source>
        <translation>Elige un contrato</translation>
    </message>
    <message>
        <source>Win nine contracts before your hard hats run out. Point at a perk or a boss to read it.</source>
        <translation>Gana nueve contratos antes de quedarte sin cascos. Señala un truco o un jefe para leerlo.</translation>
    </message>
    <message>
        <source>All the coins that you earn, spent or not, are the score to beat next season.</source>
        <translation>Todas las monedas que ganes, gastadas o no, son la marca que batir la próxima temporada.</translation>
    </message>
    <message>
        <source>Harder contracts pay more coins, and more coins buy better perks for the games to come.</source>
        <translation>Los contratos difíciles dan más monedas, y con ellas compras mejores trucos.</translation>
    </message>
    <message>
        <source>A boss changes the rules. Beat one, and you get a rare perk for free.</source>
        <translation>Un jefe cambia las reglas. Si le ganas, te llevas gratis un truco raro.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Firmar</translation>
    </message>
    <message>
        <source>Last boss</source>
        <translation>Jefe final</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Más difícil</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Más fácil</translation>
    </message>
    <message>
        <source>Win this, and the season is yours.</source>
        <translation>Gana y la temporada es tuya.</translation>
    </message>
    <message>
        <source>Bonus: {goal}</source>
        <translation>Extra: {goal}</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Paga</translation>
    </message>
    <message>
        <source>and a rare perk</source>
        <translation>y un truco raro</translation>
    </message>
    <message>
        <source>No perks</source>
        <translation>Sin trucos</translation>
    </message>
    <message>
        <source>Plain sailing</source>
        <translation>Sin sorpresas</translation>
    </message>
    <message>
        <source>The usual rules, with two cards drawn a turn.</source>
        <translation>Las reglas de siempre, robando dos cartas por turno.</translation>
    </message>
</context>
<context>
    <name>CrashHook</name>
    <message>
        <source>Your game is saved.</source>
        <translation>Tu partida está guardada.</translation>
    </message>
    <message>
        <source>Your game could not be saved.</source>
        <translation>No se pudo guardar tu partida.</translation>
    </message>
    <message>
        <source>If the table seems stuck, go to the start screen and choose Continue.</source>
        <translation>Si la mesa parece atascada, ve al inicio y elige Continuar.</translation>
    </message>
    <message>
        <source>The details are in this file:
{path}</source>
        <translation>Los detalles están en este archivo:
{path}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo salió mal</translation>
    </message>
    <message>
        <source>Sorry, something went wrong.</source>
        <translation>Lo sentimos, algo salió mal.</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Ver el registro</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Daily deal</source>
        <translation>Reto diario</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Usar un código</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>First try: {outcome}</source>
        <translation>Primer intento: {outcome}</translation>
    </message>
    <message>
        <source>The first try was abandoned.</source>
        <translation>El primer intento quedó sin terminar.</translation>
    </message>
    <message>
        <source>Everyone gets the same deal, and the first try counts.</source>
        <translation>Todos reciben las mismas cartas, y cuenta el primer intento.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Récord: %n día</numerusform>
            <numerusform>Récord: %n días</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message>
        <source>Making fresh cards…</source>
        <translation>Creando cartas sorpresa…</translation>
    </message>
    <message>
        <source>Delete the deck {deck}?</source>
        <translation>¿Eliminar la baraja {deck}?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n card(s) from {deck}?</source>
        <translation>
            <numerusform>¿Quitar %n carta de {deck}?</numerusform>
            <numerusform>¿Quitar %n cartas de {deck}?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added to {deck}.</source>
        <translation>
            <numerusform>%n carta añadida a {deck}.</numerusform>
            <numerusform>%n cartas añadidas a {deck}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Barajas</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Se guardó como {file}.</translation>
    </message>
    <message>
        <source>Drawing the cards…</source>
        <translation>Dibujando las cartas…</translation>
    </message>
    <message>
        <source>Name of the deck:</source>
        <translation>Nombre de la baraja:</translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Deck</source>
        <translation>Baraja</translation>
    </message>
</context>
<context>
    <name>DeckWords</name>
    <message>
        <source>Card studio</source>
        <translation>Taller de cartas</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Mis cartas</translation>
    </message>
    <message>
        <source>Fresh cards</source>
        <translation>Cartas sorpresa</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>Reglas propias</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>Baraja clásica</translation>
    </message>
    <message numerus="yes">
        <source>{deck}, %n round(s)</source>
        <translation>
            <numerusform>{deck}, %n ronda</numerusform>
            <numerusform>{deck}, %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>{deck}, as a team</source>
        <translation>{deck}, en equipo</translation>
    </message>
    <message>
        <source>{deck}, with a handicap</source>
        <translation>{deck}, con ventaja</translation>
    </message>
    <message>
        <source>{deck} (deleted)</source>
        <translation>{deck} (eliminada)</translation>
    </message>
    <message>
        <source>A deck from elsewhere</source>
        <translation>Una baraja de otro lugar</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>A card is written like this: {example}</source>
        <translation>Una carta se escribe así: {example}</translation>
    </message>
    <message>
        <source>A card’s name has at most 40 characters.</source>
        <translation>El nombre de una carta tiene 40 caracteres como máximo.</translation>
    </message>
    <message>
        <source>A card needs 3 to 10 blocks.</source>
        <translation>Una carta necesita de 3 a 10 bloques.</translation>
    </message>
    <message>
        <source>A card must be all in colours or all grey.</source>
        <translation>Una carta debe ser toda de colores o toda gris.</translation>
    </message>
    <message>
        <source>There is only one block of each colour.</source>
        <translation>Solo hay un bloque de cada color.</translation>
    </message>
    <message>
        <source>A card has room for 12 units across and 10 up.</source>
        <translation>En una carta caben 12 unidades de ancho y 10 de alto.</translation>
    </message>
    <message>
        <source>Every block must lie flat or stand upright.</source>
        <translation>Cada bloque debe ir acostado o de pie.</translation>
    </message>
    <message>
        <source>The blocks must touch, as one structure.</source>
        <translation>Los bloques deben tocarse y formar una sola figura.</translation>
    </message>
    <message>
        <source>It falls when it is built block by block.</source>
        <translation>Se cae al construirla bloque a bloque.</translation>
    </message>
    <message>
        <source>The deck already has this structure, or its mirror image.</source>
        <translation>La baraja ya tiene esta figura, o su reflejo.</translation>
    </message>
    <message>
        <source>The deck already has a card of this name.</source>
        <translation>La baraja ya tiene una carta con este nombre.</translation>
    </message>
    <message>
        <source>A deck holds at most 500 cards.</source>
        <translation>En una baraja caben 500 cartas como máximo.</translation>
    </message>
    <message>
        <source>The file is not a deck of cards.</source>
        <translation>El archivo no es una baraja.</translation>
    </message>
    <message>
        <source>The file has no cards.</source>
        <translation>El archivo no tiene cartas.</translation>
    </message>
    <message>
        <source>The file is too large to be a deck.</source>
        <translation>El archivo es demasiado grande para ser una baraja.</translation>
    </message>
    <message>
        <source>This deck needs a newer version of the app.</source>
        <translation>Esta baraja necesita una versión más nueva de la app.</translation>
    </message>
</context>
<context>
    <name>DecksScreen</name>
    <message>
        <source>Decks</source>
        <translation>Barajas</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nueva baraja</translation>
    </message>
    <message>
        <source>Empty deck</source>
        <translation>Baraja vacía</translation>
    </message>
    <message>
        <source>Copy of this deck</source>
        <translation>Copia de esta baraja</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>No cards yet. Build one, or copy some from another deck.</source>
        <translation>Aún no hay cartas. Construye una o copia algunas de otra baraja.</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nueva carta</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>Copiar a</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>This deck</source>
        <translation>Esta baraja</translation>
    </message>
    <message>
        <source>Print as PDF…</source>
        <translation>Imprimir en PDF…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Die</source>
        <translation>Dado</translation>
    </message>
</context>
<context>
    <name>DiscardPile</name>
    <message numerus="yes">
        <source>Playing discards, %n card(s)</source>
        <translation>
            <numerusform>Descarte de cartas de juego, %n carta</numerusform>
            <numerusform>Descarte de cartas de juego, %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Action discards, %n card(s)</source>
        <translation>
            <numerusform>Descarte de cartas de acción, %n carta</numerusform>
            <numerusform>Descarte de cartas de acción, %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to look through the discards.</source>
        <translation>Haz clic para mirar el descarte.</translation>
    </message>
</context>
<context>
    <name>DrawPile</name>
    <message numerus="yes">
        <source>Playing pile, %n card(s)</source>
        <translation>
            <numerusform>Mazo de cartas de juego, %n carta</numerusform>
            <numerusform>Mazo de cartas de juego, %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>on top: {cards}</source>
        <translation>encima: {cards}</translation>
    </message>
    <message>
        <source>Draw from here to begin your turn.</source>
        <translation>Toma de aquí para empezar tu turno.</translation>
    </message>
    <message numerus="yes">
        <source>Action pile, %n card(s)</source>
        <translation>
            <numerusform>Mazo de cartas de acción, %n carta</numerusform>
            <numerusform>Mazo de cartas de acción, %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>You win action cards by exchanging sets and runs.</source>
        <translation>Ganas cartas de acción al canjear grupos y escaleras.</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>EndingScene</name>
    <message>
        <source>Your best earnings yet at this tier!</source>
        <translation>¡Tu récord en este nivel!</translation>
    </message>
    <message>
        <source>Season won!</source>
        <translation>¡Temporada ganada!</translation>
    </message>
    <message>
        <source>The season is over</source>
        <translation>La temporada ha terminado</translation>
    </message>
    <message>
        <source>New season</source>
        <translation>Nueva temporada</translation>
    </message>
    <message>
        <source>{tier} is open: {handicap}</source>
        <translation>{tier} abierto: {handicap}</translation>
    </message>
    <message>
        <source>That was the highest tier. Can you do it with every kit?</source>
        <translation>Era el nivel más alto. ¿Lo logras con todos los equipos?</translation>
    </message>
    <message numerus="yes">
        <source>There are still %n perk(s) that you have never met.</source>
        <translation>
            <numerusform>Aún queda %n truco que nunca has visto.</numerusform>
            <numerusform>Aún quedan %n trucos que nunca has visto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every season deals new perks and new bosses.</source>
        <translation>Cada temporada trae otros trucos y otros jefes.</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>The file is not there any more.</source>
        <translation>El archivo ya no está.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>No se puede leer el archivo.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The end of the file is missing.</source>
        <translation>Falta el final del archivo.</translation>
    </message>
    <message>
        <source>The text in the file is garbled.</source>
        <translation>El texto del archivo es ilegible.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it again with that encoding.</source>
        <translation>El archivo no es texto UTF-8. Guárdalo de nuevo con esa codificación.</translation>
    </message>
    <message>
        <source>The file is not a saved game.</source>
        <translation>El archivo no es una partida guardada.</translation>
    </message>
    <message>
        <source>The game in the file does not add up.</source>
        <translation>La partida del archivo no cuadra.</translation>
    </message>
    <message>
        <source>The file is too large to be a game.</source>
        <translation>El archivo es demasiado grande para ser una partida.</translation>
    </message>
    <message>
        <source>A newer version of BLDR Desktop wrote this file. Update the app to open it.</source>
        <translation>Este archivo es de una versión más nueva de BLDR Desktop. Actualiza la aplicación para abrirlo.</translation>
    </message>
    <message>
        <source>The file is not a backup of BLDR Desktop.</source>
        <translation>El archivo no es una copia de BLDR Desktop.</translation>
    </message>
    <message>
        <source>The backup is damaged.</source>
        <translation>La copia está dañada.</translation>
    </message>
    <message>
        <source>The file is too large to be a backup.</source>
        <translation>El archivo es demasiado grande para ser una copia.</translation>
    </message>
    <message>
        <source>The backup would write outside the app&apos;s own folder.</source>
        <translation>La copia escribiría fuera de la carpeta de la aplicación.</translation>
    </message>
    <message>
        <source>Another program is using the file.</source>
        <translation>Otro programa está usando el archivo.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>La carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>The file cannot be written.</source>
        <translation>No se puede escribir el archivo.</translation>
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
        <translation>Hoy, {time}</translation>
    </message>
    <message>
        <source>Yesterday, {time}</source>
        <translation>Ayer, {time}</translation>
    </message>
</context>
<context>
    <name>GameGrid</name>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>{game}: {title} (assisted)</source>
        <translation>{game}: {title} (con ayuda)</translation>
    </message>
    <message>
        <source>{game}: {title}</source>
        <translation>{game}: {title}</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>¿Deshacer la jugada?</translation>
    </message>
    <message>
        <source>You have seen what came next, so this game will count as assisted in the statistics.</source>
        <translation>Ya viste lo que venía después, así que esta partida contará como partida con ayuda en las estadísticas.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The game will count as lost for {name}.</source>
        <translation>La partida contará como derrota para {name}.</translation>
    </message>
    <message>
        <source>The game will count as lost.</source>
        <translation>La partida contará como perdida.</translation>
    </message>
    <message>
        <source>The game has only just begun, so it will not count.</source>
        <translation>La partida acaba de empezar, así que no contará.</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>¿Te rindes?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>{name} has run into a fault. A simpler bot plays that seat from here.</source>
        <translation>{name} tuvo un fallo. Un bot más sencillo juega ahora en su lugar.</translation>
    </message>
</context>
<context>
    <name>GameTabs</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Random bot</source>
        <translation>Bot al azar</translation>
    </message>
    <message>
        <source>Greedy bot</source>
        <translation>Bot glotón</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Bot fácil</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation>Bot normal</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Bot experto</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>Ganó {name}</translation>
    </message>
    <message>
        <source>{names} shared the win</source>
        <translation>Victoria compartida: {names}</translation>
    </message>
</context>
<context>
    <name>GoalList</name>
    <message>
        <source>{goal} (earned)</source>
        <translation>{goal} (conseguido)</translation>
    </message>
</context>
<context>
    <name>GoalStrip</name>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Assisted: no stars</source>
        <translation>Con ayuda: sin estrellas</translation>
    </message>
    <message>
        <source>{goal} (missed)</source>
        <translation>{goal} (no logrado)</translation>
    </message>
    <message>
        <source>{goal} (reached)</source>
        <translation>{goal} (logrado)</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Holding… Any key or click takes your turn back.</source>
        <translation>Esperando… Pulsa una tecla o haz clic para volver a jugar.</translation>
    </message>
    <message>
        <source>Now pick a target.</source>
        <translation>Ahora elige un objetivo.</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>¡Puedes ganar ahora mismo!</translation>
    </message>
    <message>
        <source>Drawn: {cards}. Nothing to play yet.</source>
        <translation>Tomaste: {cards}. Aún nada que jugar.</translation>
    </message>
    <message>
        <source>Nothing more to play this turn.</source>
        <translation>Nada más que jugar en este turno.</translation>
    </message>
</context>
<context>
    <name>HelpButton</name>
    <message>
        <source>Help for {name}</source>
        <translation>Ayuda para {name}</translation>
    </message>
    <message>
        <source>Press for more help, or for none again.</source>
        <translation>Pulsa para tener más ayuda, o para quitarla.</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>Some help</source>
        <translation>Algo de ayuda</translation>
    </message>
    <message>
        <source>A lot of help</source>
        <translation>Mucha ayuda</translation>
    </message>
</context>
<context>
    <name>HomePanel</name>
    <message>
        <source>Pay ${amount}</source>
        <translation>Paga ${amount}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Speed play: fewer attacks among three or four</source>
        <translation>Partida rápida: menos ataques con tres o cuatro</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>Pago exacto</translation>
    </message>
    <message>
        <source>Draw {count}</source>
        <translation>Tomar {count}</translation>
    </message>
    <message>
        <source>Keep {count}</source>
        <translation>Guardar {count}</translation>
    </message>
    <message>
        <source>Prices {prices}</source>
        <translation>Precios {prices}</translation>
    </message>
    <message>
        <source>{rules}, with a head start</source>
        <translation>{rules}, con ventaja</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, but the whole deck holds {money}.</source>
        <translation>Nadie podría ganar: la pieza {piece} cuesta {price}, pero en toda la baraja hay {money}.</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, and no cards add up to exactly that.</source>
        <translation>Nadie podría ganar: la pieza {piece} cuesta {price}, y no hay cartas que sumen justo eso.</translation>
    </message>
    <message>
        <source>The file does not hold house rules.</source>
        <translation>El archivo no contiene reglas de la casa.</translation>
    </message>
    <message>
        <source>The file is too large to be a set of house rules.</source>
        <translation>El archivo es demasiado grande para ser de reglas de la casa.</translation>
    </message>
    <message>
        <source>The file gives one rule twice.</source>
        <translation>El archivo repite una regla.</translation>
    </message>
    <message>
        <source>“{key}” must be a whole number from {low} to {high}.</source>
        <translation>«{key}» debe ser un número entero de {low} a {high}.</translation>
    </message>
    <message>
        <source>“{key}” must be a list of four whole numbers from {low} to {high}.</source>
        <translation>«{key}» debe ser una lista de cuatro números enteros de {low} a {high}.</translation>
    </message>
    <message>
        <source>“{key}” must give action cards ({cards}) a count from {low} to {high}.</source>
        <translation>«{key}» debe dar a las cartas de acción ({cards}) una cantidad de {low} a {high}.</translation>
    </message>
    <message>
        <source>“{key}” must be text of at most {high} characters.</source>
        <translation>«{key}» debe ser un texto de {high} caracteres como máximo.</translation>
    </message>
    <message>
        <source>“{key}” must be true or false.</source>
        <translation>«{key}» debe ser true o false.</translation>
    </message>
    <message>
        <source>“{key}” is not a house rule.</source>
        <translation>«{key}» no es una regla de la casa.</translation>
    </message>
</context>
<context>
    <name>HouseRulesEditor</name>
    <message>
        <source>These rules are not saved yet.</source>
        <translation>Estas reglas aún no están guardadas.</translation>
    </message>
    <message>
        <source>{file} was not imported.</source>
        <translation>No se importó {file}.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Sets of rules</source>
        <translation>Conjuntos de reglas</translation>
    </message>
    <message>
        <source>Name your rules</source>
        <translation>Ponles un nombre</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>Pago exacto</translation>
    </message>
    <message>
        <source>Fewer robbers and wrecking balls. For three or four players.</source>
        <translation>Menos ladrones y bolas de demolición. Para tres o cuatro jugadores.</translation>
    </message>
    <message>
        <source>Money must add up to the very price of a piece.</source>
        <translation>El dinero debe sumar justo el precio de la pieza.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>No se pudo leer %n archivo.</numerusform>
            <numerusform>No se pudieron leer %n archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>Nuestras reglas</translation>
    </message>
    <message>
        <source>The rules were not saved.</source>
        <translation>Las reglas no se guardaron.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Se guardó como {name}.</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>¿Eliminar «{name}»?</translation>
    </message>
    <message>
        <source>Saved games keep their rules.</source>
        <translation>Las partidas guardadas conservan sus reglas.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The rules were not deleted.</source>
        <translation>Las reglas no se eliminaron.</translation>
    </message>
</context>
<context>
    <name>Introductions</name>
    <message>
        <source>No rating yet</source>
        <translation>Fuerza sin medir</translation>
    </message>
    <message numerus="yes">
        <source>%n rated game(s)</source>
        <translation>
            <numerusform>%n partida puntuable</numerusform>
            <numerusform>%n partidas puntuables</numerusform>
        </translation>
    </message>
    <message>
        <source>Even match</source>
        <translation>A tu altura</translation>
    </message>
</context>
<context>
    <name>JobBrief</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Win earlier jobs to open this one.</source>
        <translation>Gana las obras anteriores para abrir esta.</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Mayús+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Ir al control siguiente o al anterior</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espacio, Intro</translation>
    </message>
    <message>
        <source>Press the button</source>
        <translation>Pulsar el botón</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Izquierda, Derecha</translation>
    </message>
    <message>
        <source>One move back or on</source>
        <translation>Una jugada atrás o adelante</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Re Pág, Av Pág</translation>
    </message>
    <message>
        <source>A tenth of the game on or back</source>
        <translation>Una décima parte de la partida adelante o atrás</translation>
    </message>
    <message>
        <source>Home, End</source>
        <comment>keys</comment>
        <translation>Inicio, Fin</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>Ir al principio o al final</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
</context>
<context>
    <name>KitScene</name>
    <message>
        <source>A new season</source>
        <translation>Una nueva temporada</translation>
    </message>
    <message>
        <source>Win nine contracts, and build an engine of perks on the way.</source>
        <translation>Gana nueve contratos y reúne trucos que se ayuden entre sí.</translation>
    </message>
    <message>
        <source>Its offers and deals are those of seed {seed}.</source>
        <translation>Sus ofertas y repartos son los de la semilla {seed}.</translation>
    </message>
    <message>
        <source>Start the season</source>
        <translation>Empezar la temporada</translation>
    </message>
    <message>
        <source>Opens with {needed} stars in the city. You have {stars}.</source>
        <translation>Se abre con {needed} estrellas en la ciudad. Tienes {stars}.</translation>
    </message>
    <message>
        <source>Win tier {number} to open it.</source>
        <translation>Gana el nivel {number} para abrirlo.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n coin(s) earned</source>
        <translation>
            <numerusform>Tu récord: %n moneda ganada</numerusform>
            <numerusform>Tu récord: %n monedas ganadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Escalafón</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>Rivales vencidos: {beaten} de {total}</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafiar</translation>
    </message>
</context>
<context>
    <name>LengthPanel</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>This game may never end. Try lower prices or more money.</source>
        <translation>Esta partida podría no acabar nunca. Baja los precios o pon más dinero.</translation>
    </message>
    <message>
        <source>This is how long the bots took to win.</source>
        <translation>Esto tardaron los bots en ganar.</translation>
    </message>
    <message>
        <source>The bots are trying your rules…</source>
        <translation>Los bots están probando tus reglas…</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Nadie gana</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>mostly {low} to {high}</source>
        <translation>suele ser {low} a {high}</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Apprentice</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Foreman</source>
        <translation>Capataz</translation>
    </message>
    <message>
        <source>Now it is the Foreman’s turn. Watch out!</source>
        <translation>Ahora le toca al Capataz. ¡Cuidado!</translation>
    </message>
    <message>
        <source>Build your last two pieces to win! Every turn starts by drawing a card.</source>
        <translation>¡Construye tus dos últimas piezas para ganar! Cada turno empieza tomando una carta.</translation>
    </message>
    <message>
        <source>Two of a kind is a set. Drag a 7 to the middle, and its twin comes along.</source>
        <translation>Dos iguales son un grupo. Arrastra un 7 al centro y el otro lo seguirá.</translation>
    </message>
    <message>
        <source>A robber! Drag your policeman to the middle to stop him.</source>
        <translation>¡Un ladrón! Arrastra a tu policía al centro para detenerlo.</translation>
    </message>
    <message>
        <source>A wild is any card you like. Drag the run 9, 10, wild, Q to the middle.</source>
        <translation>Un comodín vale por cualquier carta. Arrastra la escalera 9, 10, comodín, Q al centro.</translation>
    </message>
    <message>
        <source>Money! Drag it onto your $80 piece to build it.</source>
        <translation>¡Dinero! Arrástralo a tu pieza de $80 para construirla.</translation>
    </message>
    <message>
        <source>Now drag the $100 onto your last piece, and win!</source>
        <translation>¡Ahora arrastra los $100 a tu última pieza y gana!</translation>
    </message>
    <message>
        <source>You won a policeman! Keep him, and end your turn.</source>
        <translation>¡Ganaste un policía! Guárdalo y termina el turno.</translation>
    </message>
    <message>
        <source>Stopped! The Foreman gets nothing.</source>
        <translation>¡Detenido! El Capataz no se lleva nada.</translation>
    </message>
    <message>
        <source>Your turn again. Draw a card.</source>
        <translation>Te toca otra vez. Toma una carta.</translation>
    </message>
    <message>
        <source>One piece to go. Drag your robber onto the Foreman.</source>
        <translation>Falta una pieza. Arrastra tu ladrón hasta el Capataz.</translation>
    </message>
    <message>
        <source>The Foreman has no policeman…</source>
        <translation>El Capataz no tiene policías…</translation>
    </message>
    <message>
        <source>You took two cards! Drag the wrecking ball onto the Foreman’s piece 2.</source>
        <translation>¡Te llevaste dos cartas! Arrastra la bola de demolición a la pieza 2 del Capataz.</translation>
    </message>
    <message>
        <source>It would take two policemen to stop that…</source>
        <translation>Harían falta dos policías para detener eso…</translation>
    </message>
    <message>
        <source>You won! You are ready for a real game.</source>
        <translation>¡Ganaste! Ya puedes jugar una partida de verdad.</translation>
    </message>
    <message>
        <source>Not yet. {instruction}</source>
        <translation>Todavía no. {instruction}</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Constructor</translation>
    </message>
    <message>
        <source>A pause stops the clock and hides the card. Press Resume when you are ready.</source>
        <translation>La pausa detiene el reloj y oculta la carta. Pulsa Continuar cuando quieras.</translation>
    </message>
    <message>
        <source>It matches! The blocks go back by themselves, and that costs no time.</source>
        <translation>¡Coincide! Los bloques vuelven solos, y eso no gasta tiempo.</translation>
    </message>
    <message>
        <source>The die has set your timer, but in this lesson it waits for you. Press Start.</source>
        <translation>El dado puso tu reloj, pero en esta lección te espera. Pulsa «¡Ya!».</translation>
    </message>
    <message>
        <source>Put its shadow on the outline, then click or let go. Or press Left and Right, then Down.</source>
        <translation>Pon su sombra en el contorno y haz clic o suelta. O pulsa Izquierda y Derecha, y luego Abajo.</translation>
    </message>
    <message>
        <source>This card is grey, so take any block.</source>
        <translation>Esta carta es gris: toma cualquier bloque.</translation>
    </message>
    <message>
        <source>Next block: {block} (key {key}).</source>
        <translation>Siguiente bloque: {block} (tecla {key}).</translation>
    </message>
    <message>
        <source>It stands upright: click it to pick it up, then turn it with R or a right click.</source>
        <translation>Va de pie: haz clic para tomarlo y gíralo con R o un clic derecho.</translation>
    </message>
    <message>
        <source>Drag it to the pale outline.</source>
        <translation>Arrástralo al contorno claro.</translation>
    </message>
    <message>
        <source>Each finished card scores its points. You are ready for a real game!</source>
        <translation>Cada carta terminada da sus puntos. ¡Ya puedes jugar una partida de verdad!</translation>
    </message>
    <message>
        <source>Welcome to the site! Copy the cards before the timer runs out. First, roll the die.</source>
        <translation>¡Manos a la obra! Copia las cartas antes de que se acabe el tiempo. Primero, tira el dado.</translation>
    </message>
    <message>
        <source>Now turn it: roll the wheel, click the right button, or press R.</source>
        <translation>Ahora gíralo: mueve la rueda, haz clic derecho o pulsa R.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Details: {detail}</source>
        <translation>Detalles: {detail}</translation>
    </message>
    <message>
        <source>Name of this game:</source>
        <translation>Nombre de esta partida:</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>The game cannot be opened.</source>
        <translation>No se puede abrir la partida.</translation>
    </message>
    <message>
        <source>This saved game is damaged, and has been set aside.</source>
        <translation>Esta partida guardada está dañada y se ha apartado.</translation>
    </message>
    <message>
        <source>It has no backup. The file is kept here: {path}</source>
        <translation>No tiene copia de seguridad. El archivo se guarda aquí: {path}</translation>
    </message>
    <message>
        <source>There is a good backup: {standing}, saved {time}.</source>
        <translation>Hay una copia de seguridad en buen estado: {standing} ({time}).</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Abrir la copia</translation>
    </message>
    <message>
        <source>The game cannot be saved there either.</source>
        <translation>Tampoco se puede guardar la partida ahí.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>Tus últimas jugadas no están guardadas.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>Your latest results and changes are not saved.</source>
        <translation>Tus últimos resultados y cambios no están guardados.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Salir sin guardar</translation>
    </message>
    <message>
        <source>This game comes from elsewhere. If you played in it, choose your seat and it counts for {name}.</source>
        <translation>Esta partida viene de otro sitio. Si jugaste en ella, elige tu asiento y contará para {name}.</translation>
    </message>
    <message>
        <source>Which of these is you?</source>
        <translation>¿Quién de estos eres tú?</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>LibraryActions</name>
    <message>
        <source>The game cannot be renamed.</source>
        <translation>No se puede renombrar la partida.</translation>
    </message>
    <message>
        <source>The game cannot be duplicated.</source>
        <translation>No se puede duplicar la partida.</translation>
    </message>
    <message>
        <source>{title} (copy)</source>
        <translation>{title} (copia)</translation>
    </message>
    <message>
        <source>Duplicated. The statistics count the game once.</source>
        <translation>Duplicada. Las estadísticas cuentan la partida una sola vez.</translation>
    </message>
    <message>
        <source>Duplicated. The copy counts as an assisted game.</source>
        <translation>Duplicada. La copia cuenta como partida con ayuda.</translation>
    </message>
    <message>
        <source>The game cannot be exported.</source>
        <translation>No se puede exportar la partida.</translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <translation>Exportada a {path}</translation>
    </message>
    <message>
        <source>“{file}” cannot be imported.</source>
        <translation>No se puede importar «{file}».</translation>
    </message>
    <message>
        <source>That game is already here.</source>
        <translation>Esa partida ya está aquí.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>%n partida importada.</numerusform>
            <numerusform>%n partidas importadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game cannot be deleted.</source>
        <translation>No se puede eliminar la partida.</translation>
    </message>
    <message>
        <source>“{title}” is a rated game. If you delete it, it counts as lost.</source>
        <translation>«{title}» es una partida puntuable. Si la eliminas, cuenta como derrota.</translation>
    </message>
    <message>
        <source>“{title}” is your first try at that deal, and no other try counts. If you delete it, the day is missing from your streak.</source>
        <translation>«{title}» es tu primer intento de ese reto, y ningún otro cuenta. Si lo eliminas, ese día faltará en tu racha.</translation>
    </message>
    <message>
        <source>“{title}” is a season’s game. If you delete it, it costs a hard hat.</source>
        <translation>«{title}» es una partida de temporada. Si la borras, pierdes un casco.</translation>
    </message>
    <message>
        <source>To undo that, put it back from the deleted games.</source>
        <translation>Para deshacerlo, recupérala de las partidas eliminadas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>“{title}” is now among the deleted games.</source>
        <translation>«{title}» está ahora entre las partidas eliminadas.</translation>
    </message>
    <message>
        <source>The game cannot be put back.</source>
        <translation>No se puede recuperar la partida.</translation>
    </message>
    <message>
        <source>“{title}” is back.</source>
        <translation>«{title}» está de vuelta.</translation>
    </message>
    <message>
        <source>Delete “{title}” for good? This cannot be undone.</source>
        <translation>¿Eliminar «{title}» para siempre? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Eliminar para siempre</translation>
    </message>
    <message>
        <source>The backup cannot be restored.</source>
        <translation>No se puede restaurar la copia de seguridad.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Copia de seguridad restaurada.</translation>
    </message>
    <message>
        <source>The file cannot be moved.</source>
        <translation>No se puede mover el archivo.</translation>
    </message>
    <message>
        <source>The damaged file is kept here: {path}</source>
        <translation>El archivo dañado se guarda aquí: {path}</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>Cannot be opened</source>
        <translation>No se puede abrir</translation>
    </message>
    <message>
        <source>Damaged; has a backup</source>
        <translation>Dañada; tiene copia</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Saved by a newer version</source>
        <translation>De una versión más nueva</translation>
    </message>
    <message>
        <source>Damaged save</source>
        <translation>Partida dañada</translation>
    </message>
    <message>
        <source>Unreadable save</source>
        <translation>Partida ilegible</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Search by name or player</source>
        <translation>Buscar por nombre o jugador</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The game now counts for you.</source>
        <translation>La partida ya cuenta para ti.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restaurar la copia</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>Soy yo…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Eliminar para siempre…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>Partidas eliminadas</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>Más recientes</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Más antiguas</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Por juego</translation>
    </message>
    <message>
        <source>Furthest first</source>
        <translation>Más avanzadas</translation>
    </message>
    <message>
        <source>No saved games yet</source>
        <translation>Aún no hay partidas guardadas</translation>
    </message>
    <message>
        <source>Every game is saved here as you play.</source>
        <translation>Cada partida se guarda aquí mientras juegas.</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>No hay partidas eliminadas</translation>
    </message>
    <message>
        <source>A game that you delete waits here.</source>
        <translation>Las partidas que eliminas esperan aquí.</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>Ninguna partida coincide</translation>
    </message>
    <message>
        <source>Try another search, or show all games.</source>
        <translation>Prueba otra búsqueda o muestra todas las partidas.</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Texto de la licencia</translation>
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
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happened</source>
        <translation>Qué ha pasado</translation>
    </message>
</context>
<context>
    <name>LotButton</name>
    <message>
        <source>Open job</source>
        <translation>Obra disponible</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Aún no disponible</translation>
    </message>
</context>
<context>
    <name>LuckTable</name>
    <message>
        <source>Luck of the draw</source>
        <translation>Suerte con las cartas</translation>
    </message>
    <message>
        <source>How far the cards drawn moved the chance of winning, in all.</source>
        <translation>Cuánto cambiaron en total las cartas tomadas la probabilidad de ganar.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>How much chance of winning was lost by not playing the coach&apos;s moves.</source>
        <translation>Cuánta probabilidad de ganar se perdió por no hacer las jugadas del entrenador.</translation>
    </message>
    <message>
        <source>{name}, {topic}: {change}</source>
        <translation>{name}, {topic}: {change}</translation>
    </message>
    <message>
        <source>In points of winning chance, added up over the game.</source>
        <translation>En puntos de probabilidad de ganar, sumados en toda la partida.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Jugada</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opciones</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>New {game} game…</source>
        <translation>Nueva partida de {game}…</translation>
    </message>
    <message>
        <source>&amp;Play together…</source>
        <translation>Jugar &amp;juntos…</translation>
    </message>
    <message>
        <source>Saved &amp;games</source>
        <translation>Partidas &amp;guardadas</translation>
    </message>
    <message>
        <source>&amp;Open a saved game file…</source>
        <translation>&amp;Abrir un archivo de partida…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Make your own</source>
        <translation>&amp;Crea lo tuyo</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Hacer una copia…</translation>
    </message>
    <message>
        <source>Restore from a b&amp;ackup…</source>
        <translation>Restaurar &amp;una copia…</translation>
    </message>
    <message>
        <source>&amp;Seats…</source>
        <translation>Asien&amp;tos…</translation>
    </message>
    <message>
        <source>&amp;Replay so far</source>
        <translation>&amp;Repetición hasta aquí</translation>
    </message>
    <message>
        <source>R&amp;esign…</source>
        <translation>Re&amp;ndirse…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>Ritmo de los &amp;bots</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>Tutorial de {game}</translation>
    </message>
    <message>
        <source>&amp;About {app}</source>
        <translation>&amp;Acerca de {app}</translation>
    </message>
</context>
<context>
    <name>MonthView</name>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
</context>
<context>
    <name>MorePage</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>{game}: {choice}</source>
        <translation>{game}: {choice}</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Usar un código</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>New to {game}?</source>
        <translation>¿Primera vez en {game}?</translation>
    </message>
    <message>
        <source>I can show you the ropes at a real table. It takes under three minutes.</source>
        <translation>Puedo enseñarte en una mesa de verdad. Son menos de tres minutos.</translation>
    </message>
    <message>
        <source>I know how to play</source>
        <translation>Ya sé jugar</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Marcador</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>You</source>
        <comment>under the player&apos;s picture</comment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>The playing discards were shuffled into a new pile.</source>
        <translation>Se barajó el descarte de juego para hacer un mazo nuevo.</translation>
    </message>
    <message>
        <source>The action discards were shuffled into a new pile.</source>
        <translation>Se barajó el descarte de acción para hacer un mazo nuevo.</translation>
    </message>
    <message>
        <source>You exchanged: {cards}</source>
        <translation>Canjeaste: {cards}</translation>
    </message>
    <message>
        <source>{name} exchanged: {cards}</source>
        <translation>{name} canjeó: {cards}</translation>
    </message>
    <message>
        <source>You called the police and stopped it.</source>
        <translation>Llamaste a la policía y lo impediste.</translation>
    </message>
    <message>
        <source>{name} called the police and stopped it.</source>
        <translation>{name} llamó a la policía y detuvo el ataque.</translation>
    </message>
    <message>
        <source>You lost piece {piece}.</source>
        <translation>Perdiste la pieza {piece}.</translation>
    </message>
    <message>
        <source>{name} lost piece {piece}.</source>
        <translation>{name} perdió la pieza {piece}.</translation>
    </message>
    <message>
        <source>You discarded: {card}</source>
        <translation>Descartaste: {card}</translation>
    </message>
    <message>
        <source>{name} discarded: {card}</source>
        <translation>{name} descartó: {card}</translation>
    </message>
    <message>
        <source>You took from the piles: {card}</source>
        <translation>Tomaste de los montones: {card}</translation>
    </message>
    <message>
        <source>{name} took from the piles: {card}</source>
        <translation>{name} tomó de los montones: {card}</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>{name} won!</source>
        <translation>¡Ganó {name}!</translation>
    </message>
    <message>
        <source>You turned up {card} in the draw to start.</source>
        <translation>Sacaste {card} en el sorteo inicial.</translation>
    </message>
    <message>
        <source>{name} turned up {card} in the draw to start.</source>
        <translation>{name} sacó {card} en el sorteo inicial.</translation>
    </message>
    <message>
        <source>You go first.</source>
        <translation>Empiezas tú.</translation>
    </message>
    <message>
        <source>{name} goes first.</source>
        <translation>Empieza {name}.</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) with only a draw.</source>
        <translation>
            <numerusform>%n turno solo tomando cartas.</numerusform>
            <numerusform>%n turnos solo tomando cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only drew: {names}</source>
        <translation>Solo tomar cartas: {names}</translation>
    </message>
    <message>
        <source>You drew: {cards}</source>
        <translation>Tomaste: {cards}</translation>
    </message>
    <message>
        <source>{name} drew: {cards}</source>
        <translation>{name} tomó: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>You drew %n card(s).</source>
        <translation>
            <numerusform>Tomaste %n carta.</numerusform>
            <numerusform>Tomaste %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} drew %n card(s).</source>
        <translation>
            <numerusform>{name} tomó %n carta.</numerusform>
            <numerusform>{name} tomó %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n action card(s).</source>
        <translation>
            <numerusform>Recibiste %n carta de acción.</numerusform>
            <numerusform>Recibiste %n cartas de acción.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} got %n action card(s).</source>
        <translation>
            <numerusform>{name} recibió %n carta de acción.</numerusform>
            <numerusform>{name} recibió %n cartas de acción.</numerusform>
        </translation>
    </message>
    <message>
        <source>You bought piece {piece} for {money}.</source>
        <translation>Compraste la pieza {piece} por {money}.</translation>
    </message>
    <message>
        <source>{name} bought piece {piece} for {money}.</source>
        <translation>{name} compró la pieza {piece} por {money}.</translation>
    </message>
    <message>
        <source>You took piece {piece} for free.</source>
        <translation>Te llevaste gratis la pieza {piece}.</translation>
    </message>
    <message>
        <source>{name} took piece {piece} for free.</source>
        <translation>{name} se llevó gratis la pieza {piece}.</translation>
    </message>
    <message>
        <source>You used {perk}.</source>
        <translation>Usaste «{perk}».</translation>
    </message>
    <message>
        <source>{name} used {perk}.</source>
        <translation>{name} usó «{perk}».</translation>
    </message>
    <message>
        <source>Your {perk}: {gain}</source>
        <translation>Tu truco «{perk}»: {gain}</translation>
    </message>
    <message>
        <source>{name}’s {perk}: {gain}</source>
        <translation>«{perk}» de {name}: {gain}</translation>
    </message>
    <message>
        <source>Your {perk} took effect.</source>
        <translation>Tu truco «{perk}» hizo efecto.</translation>
    </message>
    <message>
        <source>{name}’s {perk} took effect.</source>
        <translation>«{perk}» de {name} hizo efecto.</translation>
    </message>
    <message>
        <source>You sent a robber to {target}.</source>
        <translation>Enviaste un ladrón a {target}.</translation>
    </message>
    <message>
        <source>{name} sent a robber to {target}.</source>
        <translation>{name} le envió un ladrón a {target}.</translation>
    </message>
    <message>
        <source>{name} sent a robber to you.</source>
        <translation>{name} te envió un ladrón.</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>Lanzaste una bola de demolición contra la pieza {piece} de {target}.</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>{name} lanzó una bola de demolición contra la pieza {piece} de {target}.</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at your own piece {piece}.</source>
        <translation>Lanzaste una bola de demolición contra tu propia pieza {piece}.</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at your piece {piece}.</source>
        <translation>{name} lanzó una bola de demolición contra tu pieza {piece}.</translation>
    </message>
    <message>
        <source>You robbed {target} and took: {cards}</source>
        <translation>Le quitaste a {target}: {cards}</translation>
    </message>
    <message>
        <source>{name} robbed {target} and took: {cards}</source>
        <translation>{name} le quitó a {target}: {cards}</translation>
    </message>
    <message>
        <source>{name} robbed you and took: {cards}</source>
        <translation>{name} te quitó: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n card(s) from {target}.</source>
        <translation>
            <numerusform>{name} le quitó %n carta a {target}.</numerusform>
            <numerusform>{name} le quitó %n cartas a {target}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n carta de acción</numerusform>
            <numerusform>%n cartas de acción</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n carta de juego</numerusform>
            <numerusform>%n cartas de juego</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n pieza gratis</numerusform>
            <numerusform>%n piezas gratis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n moneda</numerusform>
            <numerusform>%n monedas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NotePanel</name>
    <message numerus="yes">
        <source>%n more in the log.</source>
        <translation>
            <numerusform>%n más en el registro.</numerusform>
            <numerusform>%n más en el registro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Since your last move</source>
        <translation>Desde tu última jugada</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>{name} goes from {low} to {high}, so it is now {number}.</source>
        <translation>{name} va de {low} a {high}, así que ahora es {number}.</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Al instante</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Which paper?</source>
        <translation>¿Qué papel?</translation>
    </message>
    <message>
        <source>Nine cards fit on a sheet. Print at actual size, not scaled to fit.</source>
        <translation>Caben nueve cartas por hoja. Imprime a tamaño real, sin ajustar a la página.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ParLabel</name>
    <message>
        <source>Par: {name} is trying this deal…</source>
        <translation>Par: {name} está probando el reto…</translation>
    </message>
    <message>
        <source>No par: even {name} loses this deal.</source>
        <translation>Sin par: aquí pierde hasta {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Par: {name} wins it in %n round(s).</source>
        <translation>
            <numerusform>Par: {name} gana en %n ronda.</numerusform>
            <numerusform>Par: {name} gana en %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On par! {name} needs %n round(s) too.</source>
        <translation>
            <numerusform>¡En el par! {name} también tarda %n ronda.</numerusform>
            <numerusform>¡En el par! {name} también tarda %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under par! {name} needs %n round(s).</source>
        <translation>
            <numerusform>¡Bajo par! {name} tarda %n ronda.</numerusform>
            <numerusform>¡Bajo par! {name} tarda %n rondas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaymentArea</name>
    <message>
        <source>Take the money back</source>
        <translation>Recuperar el dinero</translation>
    </message>
    <message>
        <source>Buy piece {piece}</source>
        <translation>Comprar la pieza {piece}</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>Comprar igual</translation>
    </message>
</context>
<context>
    <name>PayoutScene</name>
    <message>
        <source>Take your reward</source>
        <translation>Recoger el premio</translation>
    </message>
    <message>
        <source>To the shop</source>
        <translation>A la tienda</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>A loss costs a hard hat, but you keep your perks. The stage comes again with new contracts.</source>
        <translation>Perder cuesta un casco, pero conservas tus trucos. La etapa vuelve con otros contratos.</translation>
    </message>
    <message>
        <source>Every {money} left in your hand when you win pays a coin, up to {most}.</source>
        <translation>Cada {money} que te queden al ganar dan una moneda, hasta {most}.</translation>
    </message>
    <message>
        <source>Contract lost</source>
        <translation>Contrato perdido</translation>
    </message>
    <message>
        <source>Boss beaten!</source>
        <translation>¡Jefe vencido!</translation>
    </message>
    <message>
        <source>Contract won!</source>
        <translation>¡Contrato ganado!</translation>
    </message>
    <message>
        <source>New in your street: {building}</source>
        <translation>Nuevo en tu calle: {building}</translation>
    </message>
    <message numerus="yes">
        <source>That cost a hard hat. You have %n left.</source>
        <translation>
            <numerusform>Pierdes un casco. Te queda %n.</numerusform>
            <numerusform>Pierdes un casco. Te quedan %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The contract’s pay</source>
        <translation>Paga del contrato</translation>
    </message>
    <message>
        <source>For your trouble</source>
        <translation>Por las molestias</translation>
    </message>
    <message>
        <source>{money} left in hand</source>
        <translation>{money} en la mano</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Perks in this game</source>
        <translation>Trucos en esta partida</translation>
    </message>
    <message>
        <source>No perk had anything to do.</source>
        <translation>Ningún truco entró en juego.</translation>
    </message>
</context>
<context>
    <name>Payouts</name>
    <message>
        <source>Find the row for how many cards you exchange, and the column for their kind.</source>
        <translation>Busca la fila de cuántas cartas canjeas y la columna de su tipo.</translation>
    </message>
    <message>
        <source>What exchanges pay</source>
        <translation>Qué da cada canje</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Same number: {payouts}</source>
        <translation>Mismo número: {payouts}</translation>
    </message>
    <message>
        <source>Same machine: {payouts}</source>
        <translation>Misma máquina: {payouts}</translation>
    </message>
    <message>
        <source>Run: {payouts}</source>
        <translation>Escalera: {payouts}</translation>
    </message>
    <message>
        <source>{count} cards pay {reward}</source>
        <translation>{count} cartas dan {reward}</translation>
    </message>
</context>
<context>
    <name>Piece</name>
    <message>
        <source>Your piece {piece}, built</source>
        <translation>Tu pieza {piece}, construida</translation>
    </message>
    <message>
        <source>Your piece {piece}, costs {price}</source>
        <translation>Tu pieza {piece}, cuesta {price}</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, built</source>
        <translation>Pieza {piece} de {name}, construida</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, costs {price}</source>
        <translation>Pieza {piece} de {name}, cuesta {price}</translation>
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
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Dime dónde</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Ver cartas</translation>
    </message>
    <message>
        <source>Choose any card. There is no time limit. You have built {built} of {all}.</source>
        <translation>Elige cualquier carta. No hay límite de tiempo. Has construido {built} de {all}.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Well built! Try it without help to set a best time.</source>
        <translation>¡Bien construido! Hazlo sin ayuda para marcar un récord.</translation>
    </message>
    <message>
        <source>A new best time: {time}!</source>
        <translation>¡Nuevo récord: {time}!</translation>
    </message>
    <message>
        <source>Well built, in {time}.</source>
        <translation>Bien construido, en {time}.</translation>
    </message>
</context>
<context>
    <name>ProfileButton</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Who is playing: {name}</source>
        <translation>Quién juega: {name}</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nuevo jugador…</translation>
    </message>
    <message>
        <source>Edit players…</source>
        <translation>Editar jugadores…</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>Edit player</source>
        <translation>Editar jugador</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Imagen {number}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Dorado</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Ya hay alguien que se llama {name}.</translation>
    </message>
</context>
<context>
    <name>ProfilesScreen</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>All games and bests of {name} go to the player below. This cannot be undone.</source>
        <translation>Todas las partidas y los récords de {name} pasan al jugador de abajo. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Merge two players?</source>
        <translation>¿Unir dos jugadores?</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Unir con</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Uniendo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The statistics, ratings, stars and bests of {name} go too. This cannot be undone.</source>
        <translation>También se borran las estadísticas, la fuerza, las estrellas y los récords de {name}. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete this player?</source>
        <translation>¿Eliminar este jugador?</translation>
    </message>
</context>
<context>
    <name>PromptBar</name>
    <message>
        <source>Skip ahead</source>
        <translation>Adelantar</translation>
    </message>
    <message>
        <source>Stop holding</source>
        <translation>Dejar de esperar</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Splitting a hand</source>
        <translation>Dividir la mano</translation>
    </message>
    <message>
        <source>Placing a wild</source>
        <translation>Colocar un comodín</translation>
    </message>
    <message>
        <source>Paying without waste</source>
        <translation>Pagar sin perder</translation>
    </message>
    <message>
        <source>Drawing out a policeman</source>
        <translation>Hacer gastar un policía</translation>
    </message>
    <message>
        <source>Six of a kind</source>
        <translation>Seis iguales</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Muy difícil</translation>
    </message>
    <message>
        <source>Your puzzle rating: {rating}</source>
        <translation>Tu fuerza en acertijos: {rating}</translation>
    </message>
    <message numerus="yes">
        <source>You ended the turn with %n piece(s) still to build.</source>
        <translation>
            <numerusform>Terminaste el turno con %n pieza por construir.</numerusform>
            <numerusform>Terminaste el turno con %n piezas por construir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand could have won %n more action card(s).</source>
        <translation>
            <numerusform>Tu mano podía dar %n carta de acción más.</numerusform>
            <numerusform>Tu mano podía dar %n cartas de acción más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Six of a kind wins no action cards.</source>
        <translation>Seis iguales no dan cartas de acción.</translation>
    </message>
    <message>
        <source>That breaks up six of a kind.</source>
        <translation>Así separas seis iguales.</translation>
    </message>
    <message>
        <source>That wastes {money}.</source>
        <translation>Así pierdes {money}.</translation>
    </message>
    <message>
        <source>{name} called the police.</source>
        <translation>{name} llamó a la policía.</translation>
    </message>
    <message>
        <source>Now you can get {funds} at most, and you need {owed}.</source>
        <translation>Ahora puedes reunir {funds} como mucho, y necesitas {owed}.</translation>
    </message>
    <message>
        <source>Now your money cannot make the exact price of every piece left.</source>
        <translation>Ahora tu dinero no da el precio exacto de cada pieza que falta.</translation>
    </message>
    <message>
        <source>Now your money cannot cover every piece left, as no change is given.</source>
        <translation>Ahora tu dinero no alcanza para todas las piezas que faltan, porque no hay cambio.</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle</source>
        <translation>Acertijo</translation>
    </message>
    <message>
        <source>Next action cards:</source>
        <translation>Próximas cartas de acción:</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>Gana en este turno</translation>
    </message>
    <message>
        <source>Exact money only</source>
        <translation>Solo pago exacto</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>Build all your pieces before the turn ends.</source>
        <translation>Construye todas tus piezas en este turno.</translation>
    </message>
    <message>
        <source>Pay the exact price for each.</source>
        <translation>Paga el precio exacto de cada una.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Otro acertijo</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>This puzzle has no sure win.</source>
        <translation>Este acertijo no tiene una victoria segura.</translation>
    </message>
</context>
<context>
    <name>PuzzlesPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>Win in one turn. The cards that matter lie face up, and rivals always call the police.</source>
        <translation>Gana en un turno. Las cartas que importan están a la vista, y los rivales siempre llaman a la policía.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Otro acertijo</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>{count} of {total} solved</source>
        <translation>Resueltos: {count} de {total}</translation>
    </message>
</context>
<context>
    <name>QuestionPanel</name>
    <message>
        <source>Choose with a button.</source>
        <translation>Elige con un botón.</translation>
    </message>
</context>
<context>
    <name>RatingTrack</name>
    <message>
        <source>Your first game gives you a rating</source>
        <translation>Tu primera partida mide tu fuerza</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Tu fuerza: {rating}</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>{name} built piece {piece}.</source>
        <translation>{name} construyó la pieza {piece}.</translation>
    </message>
    <message>
        <source>{name} wrecked your piece {piece}.</source>
        <translation>{name} derribó tu pieza {piece}.</translation>
    </message>
    <message>
        <source>{name} wrecked {target}’s piece {piece}.</source>
        <translation>{name} derribó la pieza {piece} de {target}.</translation>
    </message>
    <message>
        <source>{name} stopped your robber.</source>
        <translation>{name} detuvo a tu ladrón.</translation>
    </message>
    <message>
        <source>{name} stopped your wrecking ball.</source>
        <translation>{name} detuvo tu bola de demolición.</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s robber.</source>
        <translation>{name} detuvo al ladrón de {attacker}.</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s wrecking ball.</source>
        <translation>{name} detuvo la bola de demolición de {attacker}.</translation>
    </message>
    <message>
        <source>{name}: {pieces}</source>
        <comment>such as Ann: 2 of 4 pieces</comment>
        <translation>{name}: {pieces}</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n policeman card(s) to stop it.</source>
        <translation>
            <numerusform>Necesitabas %n policía para impedirlo.</numerusform>
            <numerusform>Necesitabas %n policías para impedirlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>One policeman stops a robber; you had none.</source>
        <translation>Un policía detiene a un ladrón; no tenías ninguno.</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had one.</source>
        <translation>Contra una bola de demolición hacen falta dos policías; tenías uno.</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had none.</source>
        <translation>Contra una bola de demolición hacen falta dos policías; no tenías ninguno.</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Replay: {title}</source>
        <translation>Repetición: {title}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Starts a new game at this moment. It counts as assisted.</source>
        <translation>Empieza una partida nueva en este momento. Cuenta como partida con ayuda.</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Ir al principio</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation>Todas las manos a la vista</translation>
    </message>
    <message>
        <source>As {name} saw it</source>
        <translation>Como lo vio {name}</translation>
    </message>
    <message>
        <source>Whose cards are shown</source>
        <translation>De quién se ven las cartas</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>Jugada {number} de {total}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>ResultScreen</name>
    <message>
        <source>{name} wins!</source>
        <translation>¡Gana {name}!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>¡{names} comparten la victoria!</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n round(s).</source>
        <translation>
            <numerusform>La partida duró %n ronda.</numerusform>
            <numerusform>La partida duró %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only its first ending counts.</source>
        <translation>Solo cuenta su primer final.</translation>
    </message>
    <message>
        <source>It does not count.</source>
        <translation>No cuenta.</translation>
    </message>
    <message>
        <source>It counts as assisted.</source>
        <translation>Cuenta como partida con ayuda.</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>Rivales vencidos: {beaten} de {total}</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Mismo reparto</translation>
    </message>
    <message>
        <source>Next rival: {name}</source>
        <translation>Siguiente rival: {name}</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalafón</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiado. Pégalo en un mensaje.</translation>
    </message>
    <message>
        <source>The cards come in the same order, so the game counts as assisted.</source>
        <translation>Las cartas salen en el mismo orden, así que cuenta como partida con ayuda.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>¡Bien construido!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Decision {number} of {total}</source>
        <translation>Decisión {number} de {total}</translation>
    </message>
    <message>
        <source>That does no harm. What next?</source>
        <translation>Eso no hace daño. ¿Y ahora?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>¿Encuentras una jugada mejor?</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>That is the best move!</source>
        <translation>¡Esa es la mejor jugada!</translation>
    </message>
    <message>
        <source>That is good too!</source>
        <translation>¡Esa también es buena!</translation>
    </message>
    <message>
        <source>The coach’s move: {advice}</source>
        <translation>La jugada del entrenador: {advice}</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Hay una jugada mejor</translation>
    </message>
    <message>
        <source>That costs {share} of the chance to win.</source>
        <translation>Eso cuesta un {share} de probabilidad de ganar.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>The coach is going over the game…</source>
        <translation>El entrenador está repasando la partida…</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>{name} had a better move</source>
        <translation>{name} tenía una jugada mejor</translation>
    </message>
    <message>
        <source>You had a better move</source>
        <translation>Tenías una jugada mejor</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Final</translation>
    </message>
</context>
<context>
    <name>RewardScene</name>
    <message>
        <source>Choose one rare perk</source>
        <translation>Elige un truco raro</translation>
    </message>
    <message>
        <source>Take none</source>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>RivalList</name>
    <message>
        <source>Against {rivals}</source>
        <translation>Contra {rivals}</translation>
    </message>
</context>
<context>
    <name>RivalPanel</name>
    <message>
        <source>One piece to go!</source>
        <translation>¡Falta una pieza!</translation>
    </message>
</context>
<context>
    <name>RivalPicker</name>
    <message>
        <source>Choose a rival</source>
        <translation>Elige un rival</translation>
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
        <translation>**Reglas de la casa:** {changes}. Este libro muestra las reglas de tu partida.</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards and exchange them for money.</source>
        <translation>Levanta las cuatro piezas de tu construcción antes que nadie. Reúne cartas que combinen y canjéalas por dinero.</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards, exchange them for money, and watch out for robbers and wrecking balls! BLDR is for two to four players.</source>
        <translation>Levanta las cuatro piezas de tu construcción antes que nadie. Reúne cartas que combinen, canjéalas por dinero y ¡cuidado con los ladrones y las bolas de demolición! BLDR es para dos, tres o cuatro jugadores.</translation>
    </message>
    <message>
        <source>The printed rules leave some questions open. Wherever this app had to decide one, the line is marked as a ruling. Everything else is the printed game&apos;s rule.</source>
        <translation>Las reglas impresas dejan algunas dudas. Donde esta aplicación tuvo que decidir, la línea está marcada como aclaración. Todo lo demás es regla del juego de mesa.</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Las cartas</translation>
    </message>
    <message>
        <source>**Playing cards** are orange. You collect them and exchange them. There are 54.</source>
        <translation>Las **cartas de juego** son naranjas. Las reúnes y las canjeas. Hay 54.</translation>
    </message>
    <message>
        <source>**Ruling:** There are four of each number from 2 to 10, four of each machine, and two wilds. The machines are the Forklift (J), the Bulldozer (Q), the Cement mixer (K) and the Crane (A). Suits do not matter.</source>
        <translation>**Aclaración:** Hay cuatro de cada número del 2 al 10, cuatro de cada máquina y dos comodines. Las máquinas son el Montacargas (J), el Buldócer (Q), la Hormigonera (K) y la Grúa (A). Los palos no importan.</translation>
    </message>
    <message>
        <source>**Ruling:** There are 4 robbers, 3 wrecking balls and 6 policemen. The rest is money, in millions: two $0, four $10, five $20, four $30, six $50 and four $100.</source>
        <translation>**Aclaración:** Hay 4 ladrones, 3 bolas de demolición y 6 policías. El resto es dinero, en millones: dos de $0, cuatro de $10, cinco de $20, cuatro de $30, seis de $50 y cuatro de $100.</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Everyone picks a different structure. None of its pieces is built yet.</source>
        <translation>Cada jugador elige una construcción distinta. Todavía no tiene ninguna pieza construida.</translation>
    </message>
    <message>
        <source>Everyone draws a playing card. The highest card starts.</source>
        <translation>Cada jugador saca una carta de juego. Empieza la más alta.</translation>
    </message>
    <message>
        <source>Those cards go back, the deck is shuffled, and everyone gets five playing cards.</source>
        <translation>Esas cartas se devuelven, se baraja el mazo y cada jugador recibe cinco cartas de juego.</translation>
    </message>
    <message>
        <source>**Ruling:** In the draw, a wild beats a Crane. Players who tie for the highest card draw again.</source>
        <translation>**Aclaración:** En el sorteo, el comodín gana a la Grúa. Quienes empatan con la carta más alta vuelven a sacar.</translation>
    </message>
    <message>
        <source>**Ruling:** Play goes clockwise. When everyone has had a turn, that is one round.</source>
        <translation>**Aclaración:** Se juega en el sentido de las agujas del reloj. Cuando todos han jugado un turno, termina una ronda.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Draw one playing card.</source>
        <translation>Toma una carta de juego.</translation>
    </message>
    <message>
        <source>Make as many exchanges and play as many action cards as you like, in any order. You can use new cards straight away.</source>
        <translation>Haz todos los canjes y juega todas las cartas de acción que quieras, en cualquier orden. Puedes usar las cartas nuevas enseguida.</translation>
    </message>
    <message>
        <source>End your turn when you are ready.</source>
        <translation>Termina el turno cuando quieras.</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money. There are {action_cards}.</source>
        <translation>Las **cartas de acción** son negras. Son tu dinero. Hay {action_cards}.</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money, your attacks and your defence. There are {action_cards}.</source>
        <translation>Las **cartas de acción** son negras. Son tu dinero, tus ataques y tu defensa. Hay {action_cards}.</translation>
    </message>
    <message>
        <source>**Building cards** are yellow. They are the pieces of the Airport, the Museum, the Skyscraper and the Bridge. Each has four.</source>
        <translation>Las **cartas de construcción** son amarillas. Son las piezas del Aeropuerto, el Museo, el Rascacielos y el Puente. Cada uno tiene cuatro.</translation>
    </message>
    <message>
        <source>**Ruling:** You may also build the Stadium or the Lighthouse. Pieces may be built in any order.</source>
        <translation>**Aclaración:** También puedes construir el Estadio o el Faro. Las piezas se construyen en cualquier orden.</translation>
    </message>
    <message>
        <source>**Ruling:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**Aclaración:** Las cuatro piezas cuestan ${price_1}, ${price_2}, ${price_3} y ${price_4} millones.</translation>
    </message>
    <message>
        <source>**House rule:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**Regla de la casa:** Las cuatro piezas cuestan ${price_1}, ${price_2}, ${price_3} y ${price_4} millones.</translation>
    </message>
    <message>
        <source>**House rule:** Draw {draw} playing cards.</source>
        <translation>**Regla de la casa:** Toma {draw} cartas de juego.</translation>
    </message>
    <message>
        <source>You may keep up to {hand_limit} playing cards and {hand_limit} action cards. If you have more, play or discard the extra ones.</source>
        <translation>Puedes guardar hasta {hand_limit} cartas de juego y {hand_limit} de acción. Si tienes más, juega o descarta las que sobren.</translation>
    </message>
    <message>
        <source>**Ruling:** You may hold more than {hand_limit} during your turn, but you cannot end it that way. You may only discard a kind of card that you have too many of, and you may play on afterwards.</source>
        <translation>**Aclaración:** Puedes tener más de {hand_limit} durante tu turno, pero no terminarlo así. Solo puedes descartar del tipo de carta que te sobra, y después puedes seguir jugando.</translation>
    </message>
    <message>
        <source>Exchanges</source>
        <translation>Los canjes</translation>
    </message>
    <message>
        <source>Hand in cards that belong together, and take action cards from the pile. The more cards you hand in, the more you get. Six of a kind even build for free!</source>
        <translation>Entrega cartas que combinen y toma cartas de acción del mazo. Cuantas más entregues, más recibes. ¡Con seis iguales hasta construyes gratis!</translation>
    </message>
    <message>
        <source>**Same number:** two or more cards with one number.</source>
        <translation>**Mismo número:** dos o más cartas con el mismo número.</translation>
    </message>
    <message>
        <source>**Same machine:** two or more of one machine. A wild can stand for any number or machine.</source>
        <translation>**Misma máquina:** dos o más de una misma máquina. Un comodín vale por cualquier número o máquina.</translation>
    </message>
    <message>
        <source>**Run:** three or more cards in a row.</source>
        <translation>**Escalera:** tres o más cartas seguidas.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Same number</source>
        <translation>Mismo número</translation>
    </message>
    <message>
        <source>Same machine</source>
        <translation>Misma máquina</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>**Ruling:** A run counts up from 2 to 10 and goes on with Forklift, Bulldozer, Cement mixer and Crane. It stops at the Crane and never starts again at 2.</source>
        <translation>**Aclaración:** Una escalera sube del 2 al 10 y sigue con Montacargas, Buldócer, Hormigonera y Grúa. Acaba en la Grúa y nunca vuelve a empezar en el 2.</translation>
    </message>
    <message>
        <source>**Ruling:** You can lay the cards down in any order. If they can be read in more than one way, you get the best reward. Two wilds on their own count as two of the same machine.</source>
        <translation>**Aclaración:** Puedes colocar las cartas en cualquier orden. Si se pueden leer de varias formas, recibes el mejor premio. Dos comodines solos cuentan como dos máquinas iguales.</translation>
    </message>
    <message>
        <source>**Ruling:** One exchange has six cards at most. Split a longer run into two.</source>
        <translation>**Aclaración:** Un canje tiene seis cartas como máximo. Divide en dos una escalera más larga.</translation>
    </message>
    <message>
        <source>**Ruling:** You choose which pieces you get for free. If you win two but need only one, you get that one.</source>
        <translation>**Aclaración:** Tú eliges qué piezas te llevas gratis. Si ganas dos pero solo te falta una, te llevas esa.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>El dinero</translation>
    </message>
    <message>
        <source>Pay with money cards to build one of your own pieces.</source>
        <translation>Paga con cartas de dinero para construir una de tus piezas.</translation>
    </message>
    <message>
        <source>**Ruling:** You must pay at least the price, and you get no change. With the exact payment option, you must pay exactly the price. One payment buys one piece.</source>
        <translation>**Aclaración:** Debes pagar al menos el precio, y no hay cambio. Con la opción de pago exacto, debes pagar justo el precio. Cada pago compra una pieza.</translation>
    </message>
    <message>
        <source>**Ruling:** In this game you must pay exactly the price. One payment buys one piece.</source>
        <translation>**Aclaración:** En esta partida debes pagar justo el precio. Cada pago compra una pieza.</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>Ataque y defensa</translation>
    </message>
    <message>
        <source>**House rule:** This game has no robbers and no wrecking balls, so nobody can attack.</source>
        <translation>**Regla de la casa:** En esta partida no hay ladrones ni bolas de demolición, así que nadie puede atacar.</translation>
    </message>
    <message>
        <source>**Robber:** take two action cards from another player, without looking first.</source>
        <translation>**Ladrón:** quítale dos cartas de acción a otro jugador, sin mirarlas antes.</translation>
    </message>
    <message>
        <source>**Ruling:** You can only rob someone who holds an action card. If they have just one, you take that one. Only the two of you find out which cards were taken.</source>
        <translation>**Aclaración:** Solo puedes robar a quien tenga alguna carta de acción. Si solo tiene una, te llevas esa. Solo esa persona y tú saben qué cartas eran.</translation>
    </message>
    <message>
        <source>**Wrecking ball:** knock down any player&apos;s built piece. Its owner has to buy it or win it again.</source>
        <translation>**Bola de demolición:** derriba una pieza construida de cualquier jugador. Su dueño tendrá que comprarla o ganarla otra vez.</translation>
    </message>
    <message>
        <source>**Ruling:** You may even knock down a piece of your own. The app asks if you are sure, and nobody can block it.</source>
        <translation>**Aclaración:** Puedes derribar incluso una pieza tuya. La aplicación te pide confirmarlo, y nadie puede impedirlo.</translation>
    </message>
    <message>
        <source>**House rule:** This game has no policemen, so nothing stops an attack.</source>
        <translation>**Regla de la casa:** En esta partida no hay policías, así que nada detiene un ataque.</translation>
    </message>
    <message>
        <source>**Policeman:** play him when you are attacked. One policeman stops a robber. It takes two to stop a wrecking ball. The attacker&apos;s card is used up either way.</source>
        <translation>**Policía:** juégalo cuando te ataquen. Un policía detiene a un ladrón. Hacen falta dos para detener una bola de demolición. La carta del atacante se gasta de todos modos.</translation>
    </message>
    <message>
        <source>**Perks:** {perk_police}</source>
        <translation>**Trucos:** {perk_police}</translation>
    </message>
    <message>
        <source>**Ruling:** Only the player who is attacked may block, and they do not have to. Nothing can stop a block. Then the attacker&apos;s turn goes on.</source>
        <translation>**Aclaración:** Solo puede defenderse el jugador atacado, y no está obligado. Nada anula una defensa. Después sigue el turno del atacante.</translation>
    </message>
    <message>
        <source>**Ruling:** Whoever is attacked is always asked, even with no policeman in hand, so that nobody learns what they hold. If you are the only person among bots, you are asked only when you have a choice.</source>
        <translation>**Aclaración:** Siempre se pregunta a quien recibe el ataque, aunque no tenga policías, para que nadie sepa qué cartas tiene. Si eres la única persona entre bots, solo se te pregunta cuando puedes elegir.</translation>
    </message>
    <message>
        <source>The piles</source>
        <translation>Los mazos</translation>
    </message>
    <message>
        <source>Exchanged, played and discarded cards go on the discard pile of their colour. When a pile runs out, its discards are shuffled into a new one.</source>
        <translation>Las cartas canjeadas, jugadas y descartadas van al descarte de su color. Cuando un mazo se acaba, se baraja su descarte para hacer uno nuevo.</translation>
    </message>
    <message>
        <source>**Ruling:** The shuffle happens when the next card is needed. If there are still too few cards, you get the ones there are. The app warns you before such an exchange.</source>
        <translation>**Aclaración:** Se baraja cuando hace falta la siguiente carta. Si aun así no hay suficientes, recibes las que haya. La aplicación te avisa antes de un canje así.</translation>
    </message>
    <message>
        <source>**Ruling:** Anyone may look through the discard piles, and everyone can see how many cards you hold.</source>
        <translation>**Aclaración:** Cualquiera puede mirar los descartes, y todos ven cuántas cartas tienes.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Quién gana</translation>
    </message>
    <message>
        <source>The first player to have all four pieces built wins at once.</source>
        <translation>El primer jugador que tenga sus cuatro piezas construidas gana al instante.</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>For a quicker game with fewer attacks, some action cards stay in the box. Speed play needs three or four players.</source>
        <translation>Para una partida más corta y con menos ataques, algunas cartas de acción se quedan en la caja. Hacen falta tres o cuatro jugadores.</translation>
    </message>
    <message>
        <source>With three players, take out one robber and one wrecking ball.</source>
        <translation>Con tres jugadores, se quitan un ladrón y una bola de demolición.</translation>
    </message>
    <message>
        <source>With four players, take out two policemen as well.</source>
        <translation>Con cuatro jugadores, se quitan además dos policías.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>When you start a game, you can pick other rules, or make your own: the cards drawn each turn, the hand limit, the prices and the action deck. If you own the box, you can enter its prices and cards.</source>
        <translation>Al empezar una partida puedes elegir otras reglas o crear las tuyas: las cartas que se toman por turno, el límite de la mano, los precios y la baraja de acción. Si tienes el juego de mesa, puedes poner sus precios y sus cartas.</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Trucos</translation>
    </message>
    <message>
        <source>Most perks work by themselves. An active perk works when you drop a card on it, after your draw. That card goes on its discard pile.</source>
        <translation>La mayoría de los trucos funcionan solos. Un truco activo funciona cuando sueltas una carta sobre él, después de robar. Esa carta va a su descarte.</translation>
    </message>
    <message>
        <source>Each perk that moves cards does so at most once in a turn.</source>
        <translation>Cada truco que mueve cartas lo hace como mucho una vez por turno.</translation>
    </message>
    <message>
        <source>To take a card “from the piles”, look in its discard pile first, and then in its draw pile. If neither has one, you draw the top card instead.</source>
        <translation>Para tomar una carta «de los mazos», búscala primero en su descarte y luego en su mazo. Si no está en ninguno, robas la carta de arriba.</translation>
    </message>
    <message>
        <source>A wild counts as the card that it stands for.</source>
        <translation>Un comodín cuenta como la carta a la que sustituye.</translation>
    </message>
    <message>
        <source>Extra cards are added first, then the reward is doubled, and then a drawback takes its share. A free piece stays a free piece.</source>
        <translation>Primero se suman las cartas extra, luego se dobla el premio y al final una desventaja quita su parte. Una pieza gratis sigue siendo una pieza gratis.</translation>
    </message>
    <message>
        <source>Block Rush</source>
        <translation>Block Rush</translation>
    </message>
    <message>
        <source>Copy the structures on the cards with ten blocks, as many as you can before the timer runs out. Everyone has four turns, and the most points wins.</source>
        <translation>Copia con diez bloques todas las figuras de las cartas que puedas antes de que se acabe el tiempo. Cada jugador tiene cuatro turnos, y gana quien sume más puntos.</translation>
    </message>
    <message>
        <source>A paragraph marked as a ruling is this app&apos;s own: it settles something that the printed game leaves open, or that works differently on a screen.</source>
        <translation>Los párrafos marcados como aclaración son de esta aplicación: resuelven algo que el juego de mesa deja abierto o que funciona distinto en una pantalla.</translation>
    </message>
    <message>
        <source>What you play with</source>
        <translation>Con qué se juega</translation>
    </message>
    <message>
        <source>Ten blocks. Each has its own colour and its own symbol, and can lie flat or stand upright.</source>
        <translation>Diez bloques. Cada uno tiene su color y su símbolo, y puede ir acostado o de pie.</translation>
    </message>
    <message>
        <source>Building cards, eighty in the classic deck. Each shows a structure, in colours or in grey, and is worth 1, 2 or 3 points.</source>
        <translation>Cartas de construcción, ochenta en la baraja clásica. Cada una muestra una figura, en colores o en gris, y vale 1, 2 o 3 puntos.</translation>
    </message>
    <message>
        <source>A die that shows 1, 2 or 3, and a timer.</source>
        <translation>Un dado que marca 1, 2 o 3, y un reloj.</translation>
    </message>
    <message>
        <source>Tokens worth 1 and 10 points, which show your score.</source>
        <translation>Fichas de 1 y de 10 puntos, que muestran tu puntuación.</translation>
    </message>
    <message>
        <source>Cards with a blue circle are for beginners. Cards with a red diamond have overhangs and narrow bases, so they need a steadier hand.</source>
        <translation>Las cartas con un círculo azul son para principiantes. Las que tienen un rombo rojo llevan salientes y bases estrechas, y piden mejor pulso.</translation>
    </message>
    <message>
        <source>**Ruling:** Every card can be built one block at a time, from above. You never need a second hand.</source>
        <translation>**Aclaración:** Todas las cartas se pueden construir bloque a bloque, desde arriba. Nunca necesitas una segunda mano.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>The youngest player starts, and then play goes round the table in the order of the seats.</source>
        <translation>Empieza el jugador más joven, y luego se sigue en el orden de los asientos.</translation>
    </message>
    <message>
        <source>**Ruling:** One to four can play. If you play alone, try to beat your personal best. Each level of help has its own.</source>
        <translation>**Aclaración:** Pueden jugar de una a cuatro personas. Si juegas en solitario, intenta batir tu récord. Cada nivel de ayuda tiene el suyo.</translation>
    </message>
    <message>
        <source>**Ruling:** A 1 on the die gives 40 seconds, a 2 gives 60 and a 3 gives 80.</source>
        <translation>**Aclaración:** Un 1 en el dado da 40 segundos, un 2 da 60 y un 3 da 80.</translation>
    </message>
    <message>
        <source>**Ruling:** Each person chooses their own help. Some help gives half as much time again. A lot gives three times as much, outlines the next block, and puts an arrow on a wrong one.</source>
        <translation>**Aclaración:** Cada persona elige su ayuda. Algo de ayuda da la mitad más de tiempo. Mucha ayuda da el triple, muestra la silueta del siguiente bloque y pone una flecha en el que esté mal.</translation>
    </message>
    <message>
        <source>**Ruling:** This happens before a turn if fewer than 15 cards are left, and the used cards go underneath. If you ever have no card left to take, your turn ends. With a deck of your own, the cards come round again instead.</source>
        <translation>**Aclaración:** Esto ocurre antes de un turno si quedan menos de 15 cartas, y las usadas van debajo. Si alguna vez no te queda ninguna carta que tomar, tu turno termina. Con una baraja propia, en cambio, las cartas se repiten.</translation>
    </message>
    <message>
        <source>Roll the die. It sets the timer.</source>
        <translation>Tira el dado. El dado pone el reloj.</translation>
    </message>
    <message>
        <source>**Perks:** This book shows the numbers that hold for you, with your perks:</source>
        <translation>**Trucos:** Este libro muestra los números que valen para ti con tus trucos:</translation>
    </message>
    <message>
        <source>**Perks:** Your four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**Trucos:** Tus cuatro piezas cuestan ${price_1}, ${price_2}, ${price_3} y ${price_4} millones.</translation>
    </message>
    <message>
        <source>**Perks:** Draw {draw} playing cards.</source>
        <translation>**Trucos:** Toma {draw} cartas de juego.</translation>
    </message>
    <message>
        <source>Perks are not in the printed game. You collect them in a season. A perk lies face up, belongs to one player, and says all that it does. Where a perk and this book disagree, the perk is right.</source>
        <translation>Los trucos no están en el juego impreso. Los reúnes en una temporada. Un truco está boca arriba, es de un solo jugador y dice todo lo que hace. Si un truco contradice este libro, manda el truco.</translation>
    </message>
    <message>
        <source>Press Start when you are ready. Only then is the first card turned over.</source>
        <translation>Pulsa «¡Ya!» cuando quieras. Solo entonces se descubre la primera carta.</translation>
    </message>
    <message>
        <source>Build what the card shows. When it matches, the next card is turned over.</source>
        <translation>Construye lo que muestra la carta. Cuando coincida, se descubre la siguiente.</translation>
    </message>
    <message>
        <source>When the time is up, you score the points on all the cards that you finished. The card that you were still building scores nothing.</source>
        <translation>Cuando se acaba el tiempo, sumas los puntos de todas las cartas que terminaste. La que aún estabas construyendo no puntúa.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Cómo construir</translation>
    </message>
    <message>
        <source>Drag a block out of the tray, or click it once to pick it up and again to set it down. It lands on its shadow.</source>
        <translation>Arrastra un bloque fuera de la bandeja, o haz un clic para tomarlo y otro para soltarlo. Cae sobre su sombra.</translation>
    </message>
    <message>
        <source>Turn the block that you hold with the mouse wheel, a right click, the R key or the Turn button.</source>
        <translation>Gira el bloque que sostienes con la rueda del ratón, un clic derecho, la tecla R o el botón Girar.</translation>
    </message>
    <message>
        <source>To put a block back, drop it in the tray. A block that falls off the table comes back by itself.</source>
        <translation>Para devolver un bloque, suéltalo en la bandeja. Si uno se cae de la mesa, vuelve solo.</translation>
    </message>
    <message>
        <source>With the keyboard, the keys 1 to 0 pick up a block. Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>Con el teclado, las teclas del 1 al 0 toman un bloque. Izquierda y Derecha lo mueven, Arriba lo gira y Abajo lo suelta.</translation>
    </message>
    <message>
        <source>Take care: if you drag a block into your tower, you can knock it over!</source>
        <translation>Cuidado: si chocas un bloque contra tu torre, ¡puedes derribarla!</translation>
    </message>
    <message>
        <source>Does it match?</source>
        <translation>¿Coincide?</translation>
    </message>
    <message>
        <source>On a card in colours, every block must have the right colour and be in the right place. On a grey card any colours will do, but every block must lie or stand just as it does in the picture.</source>
        <translation>En una carta de colores, cada bloque debe tener el color correcto y estar en su sitio. En una carta gris vale cualquier color, pero cada bloque debe estar acostado o de pie igual que en el dibujo.</translation>
    </message>
    <message>
        <source>You must put a wrong build right before you get the next card.</source>
        <translation>Debes corregir una figura equivocada antes de recibir la siguiente carta.</translation>
    </message>
    <message>
        <source>**Ruling:** The app checks your build whenever you are holding nothing and the blocks are still. It marks each wrong block with a cross.</source>
        <translation>**Aclaración:** La aplicación revisa tu figura cuando no sostienes nada y los bloques están quietos. Marca con una cruz cada bloque equivocado.</translation>
    </message>
    <message>
        <source>**Ruling:** You may build anywhere on the table, and a little wobble is fine. A block one grid step out of place is wrong. So is a spare block on the table, and so is a mirror image of the card.</source>
        <translation>**Aclaración:** Puedes construir en cualquier parte de la mesa, y no importa si queda un poco torcido. Un bloque corrido un paso de la cuadrícula está mal. También lo está un bloque de más en la mesa, o la figura hecha en espejo.</translation>
    </message>
    <message>
        <source>**Ruling:** After a match the blocks go back to the tray by themselves, and the clock waits for the next card. A match in the very last moment still counts.</source>
        <translation>**Aclaración:** Tras un acierto, los bloques vuelven solos a la bandeja y el reloj espera a la siguiente carta. Un acierto en el último instante también cuenta.</translation>
    </message>
    <message>
        <source>The stack</source>
        <translation>El mazo</translation>
    </message>
    <message>
        <source>After your turn, all the cards that you turned over go to the used stack. When the stack runs short, the used cards are shuffled back in.</source>
        <translation>Después de tu turno, todas las cartas que descubriste van al descarte. Cuando quedan pocas en el mazo, las usadas se barajan y vuelven a él.</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>La pausa</translation>
    </message>
    <message>
        <source>**Ruling:** When you pause, switch to another window or close the app, the clock stops and the card and the blocks are hidden. You carry on with the same card and the time that you had left.</source>
        <translation>**Aclaración:** Cuando pausas, cambias de ventana o cierras la aplicación, el reloj se detiene y se ocultan la carta y los bloques. Sigues con la misma carta y el tiempo que te quedaba.</translation>
    </message>
    <message>
        <source>When everyone has had four turns, the player with the most points wins.</source>
        <translation>Cuando todos han jugado cuatro turnos, gana quien tenga más puntos.</translation>
    </message>
    <message>
        <source>**Ruling:** Players with the same top score share the win.</source>
        <translation>**Aclaración:** Quienes empatan con la puntuación más alta comparten la victoria.</translation>
    </message>
    <message>
        <source>**Ruling:** For a shorter game, choose one, two or three rounds.</source>
        <translation>**Aclaración:** Para una partida más corta, elige una, dos o tres rondas.</translation>
    </message>
    <message>
        <source>**Ruling:** As a team, the people add up their points, and win together if they have as many as their rivals or more. A team does not play the expert variant.</source>
        <translation>**Aclaración:** En equipo, las personas suman sus puntos y ganan juntas si tienen tantos como sus rivales o más. Un equipo no juega la variante experta.</translation>
    </message>
    <message>
        <source>Expert variant</source>
        <translation>Variante experta</translation>
    </message>
    <message>
        <source>You may reject the card that you are building, at any time. It goes to the next player, who takes one point at once.</source>
        <translation>Puedes rechazar en cualquier momento la carta que estás construyendo. Pasa al siguiente jugador, que gana un punto al instante.</translation>
    </message>
    <message>
        <source>On their turn, that player must build the cards passed to them first, the oldest first. These score as usual. Any that are not finished in time go to the used stack.</source>
        <translation>En su turno, ese jugador debe construir primero las cartas que le pasaron, empezando por la más antigua. Puntúan como siempre. Las que no termine a tiempo van al descarte.</translation>
    </message>
    <message>
        <source>In the last round the next player still takes the point, but does not have to build the card.</source>
        <translation>En la última ronda, el siguiente jugador también gana el punto, pero no tiene que construir la carta.</translation>
    </message>
    <message>
        <source>**Ruling:** You cannot reject a card that was passed to you. This variant needs at least two players.</source>
        <translation>**Aclaración:** No puedes rechazar una carta que te hayan pasado. Esta variante necesita al menos dos jugadores.</translation>
    </message>
    <message>
        <source>Novice variant</source>
        <translation>Variante de iniciación</translation>
    </message>
    <message>
        <source>Beginners build from a stack of the blue cards, and everyone else from a stack of the red cards.</source>
        <translation>Los principiantes construyen con un mazo de cartas azules, y los demás con uno de cartas rojas.</translation>
    </message>
    <message>
        <source>Every finished card scores one point, whatever it shows.</source>
        <translation>Cada carta terminada da un punto, marque lo que marque.</translation>
    </message>
    <message>
        <source>**Ruling:** Each stack has its own used stack. The expert and novice variants are not played together.</source>
        <translation>**Aclaración:** Cada mazo tiene su propio descarte. La variante experta y la de iniciación no se juegan juntas.</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>Más cartas</translation>
    </message>
    <message>
        <source>When you start a game you can choose the classic deck, fresh cards that the app makes up for that game, or a deck of your own.</source>
        <translation>Al empezar una partida puedes elegir la baraja clásica, cartas sorpresa que la app inventa para esa partida, o una baraja tuya.</translation>
    </message>
    <message>
        <source>In the Card studio you can build anything and save it as a card. The app works out its points, and shows you if it would fall. You can share your decks as files, or print them to play with real blocks.</source>
        <translation>En el Taller de cartas puedes construir lo que quieras y guardarlo como carta. La app calcula sus puntos y te muestra si se caería. Puedes compartir tus barajas como archivos, o imprimirlas para jugar con bloques de verdad.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>In Practice you can build any card with no time limit. The app keeps your best time for each card.</source>
        <translation>En Práctica puedes construir cualquier carta sin límite de tiempo. La aplicación guarda tu mejor tiempo con cada carta.</translation>
    </message>
</context>
<context>
    <name>RuleChanges</name>
    <message numerus="yes">
        <source>Everyone draws %n card(s) a turn.</source>
        <translation>
            <numerusform>Se roba %n carta por turno.</numerusform>
            <numerusform>Se roban %n cartas por turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hand may keep %n card(s).</source>
        <translation>
            <numerusform>En la mano cabe %n carta.</numerusform>
            <numerusform>En la mano caben %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces cost {prices} million.</source>
        <translation>Las piezas cuestan {prices} millones.</translation>
    </message>
    <message>
        <source>A piece must be paid exactly.</source>
        <translation>Las piezas se pagan con el dinero justo.</translation>
    </message>
    <message>
        <source>Left out of the deck: {cards}.</source>
        <translation>Fuera de la baraja: {cards}.</translation>
    </message>
    <message>
        <source>Rarer than usual: {cards}.</source>
        <translation>Menos de lo normal: {cards}.</translation>
    </message>
    <message>
        <source>More common than usual: {cards}.</source>
        <translation>Más de lo normal: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) built</source>
        <translation>
            <numerusform>%n pieza construida</numerusform>
            <numerusform>%n piezas construidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Only grey cards are dealt.</source>
        <translation>Solo hay cartas grises.</translation>
    </message>
    <message>
        <source>Only coloured cards are dealt.</source>
        <translation>Solo hay cartas de colores.</translation>
    </message>
    <message>
        <source>Only cards from the blue stack are dealt.</source>
        <translation>Solo hay cartas del montón azul.</translation>
    </message>
    <message>
        <source>Only cards from the red stack are dealt.</source>
        <translation>Solo hay cartas del montón rojo.</translation>
    </message>
    <message>
        <source>Only small buildings are dealt.</source>
        <translation>Solo hay construcciones pequeñas.</translation>
    </message>
    <message>
        <source>Only big buildings are dealt.</source>
        <translation>Solo hay construcciones grandes.</translation>
    </message>
    <message>
        <source>Only tall buildings are dealt.</source>
        <translation>Solo hay construcciones altas.</translation>
    </message>
    <message>
        <source>Only wide buildings are dealt.</source>
        <translation>Solo hay construcciones anchas.</translation>
    </message>
    <message>
        <source>Every card scores one point.</source>
        <translation>Cada carta vale un punto.</translation>
    </message>
    <message>
        <source>You may reject a card, which gives a rival a point.</source>
        <translation>Puedes rechazar una carta, pero un rival gana un punto.</translation>
    </message>
    <message>
        <source>The die shows {seconds} seconds.</source>
        <translation>El dado marca {seconds} segundos.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Your head start: {what}.</source>
        <translation>Tu ventaja: {what}.</translation>
    </message>
    <message>
        <source>{name}’s head start: {what}.</source>
        <translation>Ventaja de {name}: {what}.</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>The printed rules apply.</source>
        <translation>Se juega con las reglas impresas.</translation>
    </message>
</context>
<context>
    <name>RuleSetChooser</name>
    <message>
        <source>As last time</source>
        <translation>Como la última vez</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Las tuyas</translation>
    </message>
</context>
<context>
    <name>RulesBoard</name>
    <message>
        <source>Cards a turn</source>
        <translation>Cartas por turno</translation>
    </message>
    <message>
        <source>Hand limit</source>
        <translation>Límite de mano</translation>
    </message>
    <message>
        <source>Prices, in millions</source>
        <translation>Precios, en millones</translation>
    </message>
    <message>
        <source>Action deck</source>
        <translation>Baraja de acción</translation>
    </message>
    <message>
        <source>Price of piece {piece}</source>
        <translation>Precio de la pieza {piece}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), worth {money}</source>
        <translation>
            <numerusform>%n carta, vale {money}</numerusform>
            <numerusform>%n cartas, valen {money}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Reglas del juego</translation>
    </message>
</context>
<context>
    <name>RungButton</name>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>Won {wins}, lost {losses}</source>
        <translation>Victorias: {wins}, derrotas: {losses}</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Siguiente rival</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Vencido</translation>
    </message>
</context>
<context>
    <name>RushOptions</name>
    <message>
        <source>Standard</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experta</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Iniciación</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <translation>Cada uno por su lado</translation>
    </message>
    <message>
        <source>As a team</source>
        <translation>En equipo</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>Más joven</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>Principiantes</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Youngest starts</source>
        <translation>Empieza el más joven</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Each finished card scores the 1, 2 or 3 points that it shows.</source>
        <translation>Cada carta terminada da los puntos que marca: 1, 2 o 3.</translation>
    </message>
    <message>
        <source>You may reject a card. The next player takes a point, but has to build it.</source>
        <translation>Puedes rechazar una carta. El siguiente gana un punto, pero debe construirla.</translation>
    </message>
    <message>
        <source>Beginners build the blue cards and the others the red. Each card scores 1.</source>
        <translation>Cartas azules para principiantes y rojas para los demás. Cada una vale 1.</translation>
    </message>
</context>
<context>
    <name>RushResult</name>
    <message>
        <source>Personal best: {points}</source>
        <translation>Tu récord: {points}</translation>
    </message>
</context>
<context>
    <name>RushTable</name>
    <message>
        <source>Reject card</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Skip bots</source>
        <translation>Saltar bots</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Passed to you</source>
        <translation>Te la pasaron</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Ronda {round} de {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in the stack</source>
        <translation>
            <numerusform>%n carta en el mazo</numerusform>
            <numerusform>%n cartas en el mazo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n second(s) left.</source>
        <translation>
            <numerusform>A {name} le queda %n segundo.</numerusform>
            <numerusform>A {name} le quedan %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>The die sets the timer.</source>
        <translation>El dado pone el reloj.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Tirar el dado</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready, {name}?</source>
        <translation>¿Empezamos, {name}?</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>The clock is stopped and the card is hidden.</source>
        <translation>El reloj está parado y la carta, oculta.</translation>
    </message>
    <message>
        <source>Turn the block with the wheel, a right click or R.</source>
        <translation>Gira el bloque con la rueda, un clic derecho o R.</translation>
    </message>
    <message>
        <source>{name} is building.</source>
        <translation>{name} está construyendo.</translation>
    </message>
    <message numerus="yes">
        <source>Your personal best is %n point(s).</source>
        <translation>
            <numerusform>Tu récord es de %n punto.</numerusform>
            <numerusform>Tu récord es de %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are one team: all your points count together against the rivals’.</source>
        <translation>Todos forman un equipo: sus puntos se suman contra los de los rivales.</translation>
    </message>
    <message>
        <source>Copy as many cards as you can before the time runs out.</source>
        <translation>Copia todas las cartas que puedas antes de que se acabe el tiempo.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Queda %n segundo</numerusform>
            <numerusform>Quedan %n segundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RushTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>Salir del tutorial</translation>
    </message>
    <message>
        <source>In a real game everyone has four turns, and the most points wins.</source>
        <translation>En una partida de verdad, cada jugador tiene cuatro turnos y gana quien sume más puntos.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>¡Bien construido!</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>RushWords</name>
    <message>
        <source>Red heart</source>
        <translation>Corazón rojo</translation>
    </message>
    <message>
        <source>Orange triangle</source>
        <translation>Triángulo naranja</translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation>Estrella amarilla</translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation>Hoja verde</translation>
    </message>
    <message>
        <source>Turquoise ring</source>
        <translation>Aro turquesa</translation>
    </message>
    <message>
        <source>Blue drop</source>
        <translation>Gota azul</translation>
    </message>
    <message>
        <source>Violet moon</source>
        <translation>Luna violeta</translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation>Flor rosa</translation>
    </message>
    <message>
        <source>Brown square</source>
        <translation>Cuadrado marrón</translation>
    </message>
    <message>
        <source>White lightning</source>
        <translation>Rayo blanco</translation>
    </message>
    <message>
        <source>Any block</source>
        <translation>Cualquier bloque</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>Récord: {time}</translation>
    </message>
    <message>
        <source>Time ×{factor}</source>
        <translation>Tiempo ×{factor}</translation>
    </message>
    <message>
        <source>{block}: upright, position {position}, height {height}.</source>
        <translation>{block}: de pie, posición {position}, altura {height}.</translation>
    </message>
    <message>
        <source>{block}: lying, position {position}, height {height}.</source>
        <translation>{block}: en horizontal, posición {position}, altura {height}.</translation>
    </message>
    <message>
        <source>{block}: in the tray.</source>
        <translation>{block}: en la bandeja.</translation>
    </message>
    <message numerus="yes">
        <source>{card}, %n point(s)</source>
        <translation>
            <numerusform>{card}, %n punto</numerusform>
            <numerusform>{card}, %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>A grey card: copy the layout with any colours.</source>
        <translation>Carta gris: copia la forma con cualquier color.</translation>
    </message>
    <message>
        <source>Copy the card, with each colour in its place.</source>
        <translation>Copia la carta, con cada color en su sitio.</translation>
    </message>
    <message>
        <source>Blue circle: a card for beginners.</source>
        <translation>Círculo azul: una carta para principiantes.</translation>
    </message>
    <message>
        <source>Red diamond: mind the balance.</source>
        <translation>Rombo rojo: cuida el equilibrio.</translation>
    </message>
    <message>
        <source>{block}: not needed for this card. Drop it in the tray.</source>
        <translation>{block}: sobra en esta carta. Déjalo en la bandeja.</translation>
    </message>
    <message>
        <source>{block}: crooked. Pick it up and set it down again.</source>
        <translation>{block}: el bloque está torcido. Tómalo y colócalo otra vez.</translation>
    </message>
    <message>
        <source>{block}: another colour goes in that place.</source>
        <translation>{block}: en ese sitio va otro color.</translation>
    </message>
    <message>
        <source>{block}: needs turning. Press Turn block, or R.</source>
        <translation>{block}: hay que girarlo. Pulsa Girar o R.</translation>
    </message>
    <message>
        <source>{block}: goes higher up. First build what is under it.</source>
        <translation>{block}: va más arriba. Construye primero lo de abajo.</translation>
    </message>
    <message>
        <source>{block}: goes lower down.</source>
        <translation>{block}: va más abajo.</translation>
    </message>
    <message>
        <source>{block}: goes further to the right.</source>
        <translation>{block}: va más a la derecha.</translation>
    </message>
    <message>
        <source>{block}: goes further to the left.</source>
        <translation>{block}: va más a la izquierda.</translation>
    </message>
    <message numerus="yes">
        <source>Good so far! %n block(s) to go.</source>
        <translation>
            <numerusform>¡Vas bien! Falta %n bloque.</numerusform>
            <numerusform>¡Vas bien! Faltan %n bloques.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marked: {blocks}.</source>
        <translation>Marcados: {blocks}.</translation>
    </message>
    <message>
        <source>{block}: fell off the table and is back in the tray.</source>
        <translation>{block}: se cayó de la mesa y volvió a la bandeja.</translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled a {die}: %n second(s) to build.</source>
        <translation>
            <numerusform>{name} sacó un {die}: %n segundo para construir.</numerusform>
            <numerusform>{name} sacó un {die}: %n segundos para construir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed card: {card}.</source>
        <translation>Carta recibida: {card}.</translation>
    </message>
    <message>
        <source>New card: {card}.</source>
        <translation>Carta nueva: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is finished: %n point(s)!</source>
        <translation>
            <numerusform>{card}, ¡hecho! %n punto.</numerusform>
            <numerusform>{card}, ¡hecho! %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rejected the card. {neighbour} takes a point.</source>
        <translation>{name} rechazó la carta. {neighbour} gana un punto.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message numerus="yes">
        <source>{name} scored %n point(s).</source>
        <translation>
            <numerusform>{name} sumó %n punto.</numerusform>
            <numerusform>{name} sumó %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The used cards are shuffled back under the stack.</source>
        <translation>Las cartas usadas se barajan y van debajo del mazo.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
</context>
<context>
    <name>SaveBanner</name>
    <message>
        <source>Save elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>Your game is not being saved. {reason} You can play on; the app keeps trying.</source>
        <translation>Tu partida no se está guardando. {reason} Puedes seguir jugando; la aplicación lo seguirá intentando.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. {reason} The app keeps trying.</source>
        <translation>Tus últimos cambios no están guardados. {reason} La aplicación sigue intentándolo.</translation>
    </message>
</context>
<context>
    <name>SaveCardDialog</name>
    <message>
        <source>Save card</source>
        <translation>Guardar carta</translation>
    </message>
    <message>
        <source>Grey card: any colours will do</source>
        <translation>Carta gris: sirve cualquier color</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Baraja</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Points after each round</source>
        <translation>Puntos tras cada ronda</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Ronda {round}</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Tonight’s scoreboard</source>
        <translation>El marcador de hoy</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>A win earns three stars, and taking part earns one.</source>
        <translation>Ganar da tres estrellas, y participar, una.</translation>
    </message>
    <message numerus="yes">
        <source>and %n earlier game(s)</source>
        <translation>
            <numerusform>y %n partida anterior</numerusform>
            <numerusform>y %n partidas anteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>Victoria de {names}</translation>
    </message>
    <message>
        <source>No games yet tonight</source>
        <translation>Aún no hay partidas hoy</translation>
    </message>
    <message>
        <source>{name} is in the lead!</source>
        <translation>¡{name} va en cabeza!</translation>
    </message>
    <message>
        <source>You are all level!</source>
        <translation>¡Todos empatados!</translation>
    </message>
    <message>
        <source>{names} share the lead!</source>
        <translation>¡{names} van en cabeza!</translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n moneda</numerusform>
            <numerusform>%n monedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n casco</numerusform>
            <numerusform>%n cascos</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier {number}</source>
        <translation>Nivel {number}</translation>
    </message>
    <message>
        <source>Drawback</source>
        <translation>Desventaja</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Común</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>Especial</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Raro</translation>
    </message>
    <message>
        <source>Bosses only</source>
        <translation>Solo jefes</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Has the perk {perk}: “{sentence}”</source>
        <translation>Tiene el truco {perk}: «{sentence}»</translation>
    </message>
    <message>
        <source>Pieces cost {least} to {most}</source>
        <translation>Piezas de {least} a {most}</translation>
    </message>
    <message>
        <source>Pays {coins}, and {bonus} more for the bonus goal: {goal}</source>
        <translation>Paga {coins}, y {bonus} más por el objetivo extra: {goal}</translation>
    </message>
    <message numerus="yes">
        <source>room for %n perk(s)</source>
        <translation>
            <numerusform>sitio para %n truco</numerusform>
            <numerusform>sitio para %n trucos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n pieza</numerusform>
            <numerusform>%n piezas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n carta de acción</numerusform>
            <numerusform>%n cartas de acción</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n carta de juego</numerusform>
            <numerusform>%n cartas de juego</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worked %n time(s)</source>
        <translation>
            <numerusform>Actuó %n vez</numerusform>
            <numerusform>Actuó %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>{won} of {total} contracts won</source>
        <translation>{won} de {total} contratos ganados</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) earned</source>
        <translation>
            <numerusform>%n moneda ganada</numerusform>
            <numerusform>%n monedas ganadas</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>Juega con el código {code}</translation>
    </message>
    <message>
        <source>BLDR season</source>
        <translation>Temporada de BLDR</translation>
    </message>
    <message>
        <source>Stage {number} of {total}</source>
        <translation>Etapa {number} de {total}</translation>
    </message>
    <message>
        <source>choosing a contract</source>
        <translation>eligiendo contrato</translation>
    </message>
    <message>
        <source>at the table</source>
        <translation>en la mesa</translation>
    </message>
    <message>
        <source>collecting your pay</source>
        <translation>cobrando</translation>
    </message>
    <message>
        <source>choosing a reward</source>
        <translation>eligiendo premio</translation>
    </message>
    <message>
        <source>in the shop</source>
        <translation>en la tienda</translation>
    </message>
    <message>
        <source>Room for a perk</source>
        <translation>Sitio para un truco</translation>
    </message>
    <message>
        <source>Sells for {coins}</source>
        <translation>Se vende por {coins}</translation>
    </message>
    <message>
        <source>Next boss: {boss}</source>
        <translation>Próximo jefe: {boss}</translation>
    </message>
    <message>
        <source>Fair is fair. Take one of my best tools.</source>
        <translation>Lo justo es justo. Llévate una de mis mejores herramientas.</translation>
    </message>
    <message>
        <source>Your belt is full. Drop one of these on a perk to trade it in.</source>
        <translation>Tu cinturón está lleno. Suelta uno sobre un truco para cambiarlo.</translation>
    </message>
    <message>
        <source>A saved season cannot be opened</source>
        <translation>No se puede abrir una temporada guardada</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Put it back from the deleted games to play on, or count the contract as lost.</source>
        <translation>Recupérala de las partidas borradas para seguir, o da el contrato por perdido.</translation>
    </message>
    <message>
        <source>This contract’s game was deleted</source>
        <translation>Se borró la partida de este contrato</translation>
    </message>
    <message>
        <source>Count it as lost</source>
        <translation>Darlo por perdido</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Buy for {coins}</source>
        <translation>Comprar: {coins}</translation>
    </message>
    <message>
        <source>Drag a perk down to your belt to buy it. It works for the rest of the season.</source>
        <translation>Arrastra un truco a tu cinturón para comprarlo. Dura toda la temporada.</translation>
    </message>
    <message>
        <source>Look for perks that help each other. Drag one to me to sell it for half.</source>
        <translation>Busca trucos que se ayuden. Arrástrame uno y te doy la mitad.</translation>
    </message>
    <message>
        <source>Chin up. The right tool makes all the difference.</source>
        <translation>¡Ánimo! Una buena herramienta lo cambia todo.</translation>
    </message>
    <message>
        <source>A boss is next. Will your perks stand up to that rule?</source>
        <translation>Ahora toca un jefe. ¿Aguantarán tus trucos su regla?</translation>
    </message>
    <message>
        <source>Fine work out there! What will it be?</source>
        <translation>¡Buen trabajo! ¿Qué te pongo?</translation>
    </message>
    <message>
        <source>New stock, just in this morning.</source>
        <translation>Género nuevo, llegado esta mañana.</translation>
    </message>
    <message>
        <source>A coin saved today still counts tomorrow.</source>
        <translation>La moneda que ahorras hoy te sirve mañana.</translation>
    </message>
    <message>
        <source>Your street: {buildings}</source>
        <translation>Tu calle: {buildings}</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Tomar</translation>
    </message>
    <message numerus="yes">
        <source>You are %n coin(s) short.</source>
        <translation>
            <numerusform>Te falta %n moneda.</numerusform>
            <numerusform>Te faltan %n monedas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{perk} is yours. Use it well!</source>
        <translation>Te llevas {perk}. ¡Aprovéchalo!</translation>
    </message>
    <message>
        <source>Your belt is full. Which perk will you sell to make room?</source>
        <translation>Tu cinturón está lleno. ¿Qué truco vendes para hacer sitio?</translation>
    </message>
    <message>
        <source>Sell for {coins}</source>
        <translation>Vender por {coins}</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Quedármelo</translation>
    </message>
    <message>
        <source>I’ll find a good home for {perk}.</source>
        <translation>Ya encontraré dueño para {perk}.</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Vendido</translation>
    </message>
</context>
<context>
    <name>SeasonScreen</name>
    <message>
        <source>Season</source>
        <translation>Temporada</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Usar un código</translation>
    </message>
    <message>
        <source>Last season</source>
        <translation>Última temporada</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Give it up and start anew</source>
        <translation>Dejarla y empezar otra</translation>
    </message>
    <message>
        <source>It will count as lost.</source>
        <translation>Contará como perdida.</translation>
    </message>
    <message>
        <source>Give up your season?</source>
        <translation>¿Dejar la temporada?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Copy this season’s code</source>
        <translation>Copiar el código de la temporada</translation>
    </message>
    <message>
        <source>Give up the season…</source>
        <translation>Dejar la temporada…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Dejarla</translation>
    </message>
</context>
<context>
    <name>SeatColumn</name>
    <message>
        <source>Add a player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>Asiento {number}: {name}</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Who plays seat {number}</source>
        <translation>Quién juega en el asiento {number}</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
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
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>+{points} this turn</source>
        <translation>+{points} este turno</translation>
    </message>
    <message numerus="yes">
        <source>%n passed card(s)</source>
        <translation>
            <numerusform>%n carta recibida</numerusform>
            <numerusform>%n cartas recibidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Building now</source>
        <translation>Construyendo</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>Digger</source>
        <comment>a robot&apos;s name</comment>
        <translation>Palita</translation>
    </message>
    <message>
        <source>Rivet</source>
        <comment>a robot&apos;s name</comment>
        <translation>Remache</translation>
    </message>
    <message>
        <source>Bolt</source>
        <comment>a robot&apos;s name</comment>
        <translation>Tornillo</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <comment>a robot&apos;s name</comment>
        <translation>Piñón</translation>
    </message>
</context>
<context>
    <name>SeatsDialog</name>
    <message>
        <source>Seats</source>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>Does someone have to leave? A bot can play until they are back.</source>
        <translation>¿Alguien tiene que irse? Un bot puede jugar hasta que vuelva.</translation>
    </message>
    <message>
        <source>Is here and plays</source>
        <translation>Está aquí y juega</translation>
    </message>
    <message>
        <source>Away: {bot}</source>
        <translation>Ausente: {bot}</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Se rindió</translation>
    </message>
    <message>
        <source>If a bot plays for you, this game will count as assisted.</source>
        <translation>Si un bot juega por ti, la partida contará como partida con ayuda.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>Ritmo de los &amp;bots</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>Velocidad de &amp;animación</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Reducir el movimiento</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volumen</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>Rivals ma&amp;ke remarks</source>
        <translation>Los rivales &amp;comentan</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation>{language} (traducido por IA)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Muy rápida</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>New {game} game</source>
        <translation>Nueva partida de {game}</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Copies the result, with a code from which a friend gets the same game.</source>
        <translation>Copia el resultado, con un código para que un amigo juegue la misma partida.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>Shipped</name>
    <message>
        <source>Cottage</source>
        <translation>Casita</translation>
    </message>
    <message>
        <source>Two pieces to go! Lay down cards of the same number to earn money, then buy them.</source>
        <translation>¡Faltan dos piezas! Canjea cartas del mismo número para ganar dinero y cómpralas.</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>Granero</translation>
    </message>
    <message>
        <source>Three or more cards in a row pay too. The longer the run, the more you earn.</source>
        <translation>Tres o más cartas seguidas también dan premio. Cuanto más larga la escalera, más ganas.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>Machines pay better than numbers. You start with two cement mixers.</source>
        <translation>Las máquinas dan más que los números. Empiezas con dos hormigoneras.</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Casa del árbol</translation>
    </message>
    <message>
        <source>A wild stands for any card. You hold one: find the place where it earns most.</source>
        <translation>Un comodín vale por cualquier carta. Tienes uno: busca dónde te da más.</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Invernadero</translation>
    </message>
    <message>
        <source>Nobody gives change here, so pick your money with care.</source>
        <translation>Aquí nadie da cambio, así que elige bien tu dinero.</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>Torre de agua</translation>
    </message>
    <message>
        <source>Robbers have come to town, and one works for you. Tumble has money lying about.</source>
        <translation>Llegaron ladrones a la ciudad, y uno trabaja para ti. Trompo deja su dinero por ahí.</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Panadería</translation>
    </message>
    <message>
        <source>Tumble has two robbers. Each of your policemen can stop one.</source>
        <translation>Trompo tiene dos ladrones. Cada policía tuyo puede detener a uno.</translation>
    </message>
    <message>
        <source>Flower shop</source>
        <translation>Floristería</translation>
    </message>
    <message>
        <source>Daisy is a piece ahead, but you have a wrecking ball. It hurts most on a dear piece.</source>
        <translation>Margarita te lleva una pieza, pero tienes una bola de demolición. Duele más en una pieza cara.</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>Cafetería</translation>
    </message>
    <message>
        <source>Three builders share the town. Keep an eye on whoever is ahead.</source>
        <translation>Tres constructores comparten la ciudad. Vigila a quien vaya ganando.</translation>
    </message>
    <message>
        <source>Toy shop</source>
        <translation>Juguetería</translation>
    </message>
    <message>
        <source>You hold four nines and both wilds. Six of a kind builds a piece for free!</source>
        <translation>Tienes cuatro nueves y los dos comodines. ¡Seis iguales dan una pieza gratis!</translation>
    </message>
    <message>
        <source>Post office</source>
        <translation>Correos</translation>
    </message>
    <message>
        <source>Dash spends every card at once. With one card a turn, patience pays.</source>
        <translation>Flecha gasta cada carta enseguida. Con una carta por turno, la paciencia tiene premio.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>Exact money only! Small notes are worth keeping.</source>
        <translation>¡Solo pago exacto! Vale la pena guardar los billetes pequeños.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escuela</translation>
    </message>
    <message>
        <source>Nutmeg hoards, then builds all at once. With room for twelve cards, so can you.</source>
        <translation>Avellana ahorra y luego construye de golpe. Con sitio para doce cartas, tú también puedes.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>The library is paid for in small change: there is no note above 30.</source>
        <translation>La biblioteca se paga con dinero suelto: no hay billetes de más de 30.</translation>
    </message>
    <message>
        <source>Fire station</source>
        <translation>Bomberos</translation>
    </message>
    <message>
        <source>This one is urgent: win within twelve rounds.</source>
        <translation>Esta obra es urgente: gana en doce rondas o menos.</translation>
    </message>
    <message>
        <source>Police station</source>
        <translation>Comisaría</translation>
    </message>
    <message>
        <source>There are no policemen in town until their station is built.</source>
        <translation>No habrá policías en la ciudad hasta que tengan su comisaría.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Hospital</translation>
    </message>
    <message>
        <source>Stretch lives for long runs. Draw three cards a turn and beat the giraffe at its own game.</source>
        <translation>A Zancas le encantan las escaleras largas. Toma tres cartas por turno y gánale a la jirafa en su propio juego.</translation>
    </message>
    <message>
        <source>Railway station</source>
        <translation>Estación de tren</translation>
    </message>
    <message>
        <source>You are running late: Tumble starts two pieces ahead.</source>
        <translation>Vas con retraso: Trompo empieza con dos piezas de ventaja.</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>Cine</translation>
    </message>
    <message>
        <source>Bruno pays back every attack, and starts with a wrecking ball. Dare you strike first?</source>
        <translation>Bruno devuelve cada ataque y empieza con una bola de demolición. ¿Te atreves a atacar primero?</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>Hotel</translation>
    </message>
    <message>
        <source>The rooms are small: a hand holds only six cards.</source>
        <translation>Las habitaciones son pequeñas: en una mano solo caben seis cartas.</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Museo</translation>
    </message>
    <message>
        <source>Old prices: every piece costs 50. It will be over in a flash.</source>
        <translation>Precios de antes: cada pieza cuesta 50. Terminará en un abrir y cerrar de ojos.</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Ayuntamiento</translation>
    </message>
    <message>
        <source>By the book: the printed rules, against a rival with money in the bank.</source>
        <translation>Al pie de la letra: las reglas originales, contra un rival con dinero en el banco.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Bandit has brought the whole gang: ten robbers. Don’t sit on your money.</source>
        <translation>Bandido trajo a toda la banda: diez ladrones. No te quedes con el dinero en la mano.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>Big money: draw three cards a turn, and pay up to 250 for a piece.</source>
        <translation>A lo grande: toma tres cartas por turno y paga hasta 250 por pieza.</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Aeropuerto</translation>
    </message>
    <message>
        <source>Timber wastes nothing, and only exact money will do.</source>
        <translation>Tablón no desperdicia nada, y solo vale el pago exacto.</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Fábrica</translation>
    </message>
    <message>
        <source>Three hoarders! Their sites look empty, until suddenly they don’t.</source>
        <translation>¡Tres ahorradores! Sus terrenos parecen vacíos, hasta que de pronto ya no.</translation>
    </message>
    <message>
        <source>Harbour crane</source>
        <translation>Grúa del puerto</translation>
    </message>
    <message>
        <source>Hoist swings six wrecking balls. What you build early may not stand for long.</source>
        <translation>Gancho lanza seis bolas de demolición. Lo que construyas pronto puede durar poco.</translation>
    </message>
    <message>
        <source>Boathouse</source>
        <translation>Embarcadero</translation>
    </message>
    <message>
        <source>A robber on one side, a wrecker on the other, and only two policemen in town.</source>
        <translation>A un lado roban, al otro derriban, y solo hay dos policías en la ciudad.</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>Acuario</translation>
    </message>
    <message>
        <source>The two best firms in town both want this job.</source>
        <translation>Las dos mejores constructoras de la ciudad quieren esta obra.</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>The last job. Sage, the wisest builder of all, has already laid the first piece.</source>
        <translation>La última obra. Sabio, el constructor que más sabe, ya puso la primera pieza.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Parque infantil</translation>
    </message>
    <message>
        <source>Small cards only. Copy as many as you can before the timer runs out.</source>
        <translation>Solo cartas pequeñas. Copia todas las que puedas antes de que se acabe el tiempo.</translation>
    </message>
    <message>
        <source>Ice cream stand</source>
        <translation>Heladería</translation>
    </message>
    <message>
        <source>A deck of grey cards: any block will do, so grab the nearest.</source>
        <translation>Una baraja de cartas grises: sirve cualquier bloque, así que toma el más cercano.</translation>
    </message>
    <message>
        <source>Campsite</source>
        <translation>Campamento</translation>
    </message>
    <message>
        <source>Every card is in colour. Find each block by its colour or its symbol.</source>
        <translation>Todas las cartas son de colores. Busca cada bloque por su color o su símbolo.</translation>
    </message>
    <message>
        <source>Bandstand</source>
        <translation>Quiosco de música</translation>
    </message>
    <message>
        <source>Wide buildings: start at one end and leave room for the rest.</source>
        <translation>Edificios anchos: empieza por un extremo y deja sitio para el resto.</translation>
    </message>
    <message>
        <source>Swimming pool</source>
        <translation>Piscina</translation>
    </message>
    <message>
        <source>Daisy starts two points ahead. Dive in!</source>
        <translation>Margarita empieza con dos puntos de ventaja. ¡Al agua!</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Carrusel</translation>
    </message>
    <message>
        <source>Round and round: every turn lasts thirty seconds, with small cards.</source>
        <translation>Vueltas y vueltas: cada turno dura treinta segundos, con cartas pequeñas.</translation>
    </message>
    <message>
        <source>Circus</source>
        <translation>Circo</translation>
    </message>
    <message>
        <source>A balancing act: only red cards, with overhangs and narrow bases.</source>
        <translation>Un número de equilibrio: solo cartas rojas, con salientes y bases estrechas.</translation>
    </message>
    <message>
        <source>Helter-skelter</source>
        <translation>Tobogán</translation>
    </message>
    <message>
        <source>Tall towers only. Keep a steady hand.</source>
        <translation>Solo torres altas. Mantén el pulso firme.</translation>
    </message>
    <message>
        <source>Ferris wheel</source>
        <translation>Noria</translation>
    </message>
    <message>
        <source>What goes round comes round: you may reject a card, but Stretch gets a point for it.</source>
        <translation>Todo da vueltas: puedes rechazar una carta, pero Zancas gana un punto.</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <translation>Montaña rusa</translation>
    </message>
    <message>
        <source>Ups and downs: the die gives 20, 60 or 120 seconds.</source>
        <translation>Subidas y bajadas: el dado da 20, 60 o 120 segundos.</translation>
    </message>
    <message>
        <source>Zoo</source>
        <translation>Zoo</translation>
    </message>
    <message>
        <source>The animals build their own home, and all three want to win.</source>
        <translation>Los animales construyen su propia casa, y los tres quieren ganar.</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Estadio</translation>
    </message>
    <message>
        <source>A sprint! Every card scores one point, however big it is.</source>
        <translation>¡A correr! Cada carta da un punto, por grande que sea.</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>Observatorio</translation>
    </message>
    <message>
        <source>Big cards only, of seven blocks or more. Look well before you build.</source>
        <translation>Solo cartas grandes, de siete bloques o más. Mira bien antes de construir.</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Countdown! Hoist is fast, so you lift off with some points in hand.</source>
        <translation>¡Cuenta atrás! Gancho es veloz, así que despegas con unos puntos de ventaja.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>The last job: the whole deck, against Sage. You will need your head start.</source>
        <translation>La última obra: toda la baraja, contra Sabio. Vas a necesitar tu ventaja.</translation>
    </message>
    <message>
        <source>Two cards a turn.</source>
        <translation>Dos cartas por turno.</translation>
    </message>
    <message>
        <source>The printed rules.</source>
        <translation>Las reglas originales.</translation>
    </message>
    <message>
        <source>Two cards a turn, and exact money only.</source>
        <translation>Dos cartas por turno, y solo pago exacto.</translation>
    </message>
    <message>
        <source>Blue cards only.</source>
        <translation>Solo cartas azules.</translation>
    </message>
    <message>
        <source>The whole deck.</source>
        <translation>Toda la baraja.</translation>
    </message>
    <message>
        <source>Grey cards only.</source>
        <translation>Solo cartas grises.</translation>
    </message>
    <message>
        <source>Red cards only.</source>
        <translation>Solo cartas rojas.</translation>
    </message>
    <message>
        <source>You may reject a card.</source>
        <translation>Puedes rechazar una carta.</translation>
    </message>
    <message>
        <source>Hilltop Farm</source>
        <translation>Granja del Cerro</translation>
    </message>
    <message>
        <source>Market Street</source>
        <translation>Calle del Mercado</translation>
    </message>
    <message>
        <source>School Avenue</source>
        <translation>Avenida Escolar</translation>
    </message>
    <message>
        <source>Town Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Riverside Park</source>
        <translation>Parque del Río</translation>
    </message>
    <message>
        <source>Funfair</source>
        <translation>Feria</translation>
    </message>
    <message>
        <source>Discovery Point</source>
        <translation>Cabo Explorador</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelos</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays one action card more.</source>
        <translation>Un canje de exactamente dos cartas da una carta de acción más.</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rotonda</translation>
    </message>
    <message>
        <source>Your runs may wrap round, so that the 2 follows the Crane.</source>
        <translation>Tus escaleras pueden dar la vuelta: el 2 sigue a la Grúa.</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>Piedra de paso</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>Two neighbouring cards make a run, which pays one action card.</source>
        <translation>Dos cartas seguidas forman una escalera, que da una carta de acción.</translation>
    </message>
    <message>
        <source>Motor Pool</source>
        <translation>Parque móvil</translation>
    </message>
    <message>
        <source>Wild Twos</source>
        <translation>Doses comodín</translation>
    </message>
    <message>
        <source>Your 2s are wild.</source>
        <translation>Tus doses son comodines.</translation>
    </message>
    <message>
        <source>Long Haul</source>
        <translation>Largo recorrido</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays double.</source>
        <translation>Una escalera de {length} cartas o más da el doble.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Triplete</translation>
    </message>
    <message>
        <source>A set of three or more cards pays {cards} extra.</source>
        <translation>Un grupo de tres cartas o más da {cards} más.</translation>
    </message>
    <message>
        <source>Lucky Seven</source>
        <translation>Siete de la suerte</translation>
    </message>
    <message>
        <source>Each 7 in an exchange pays {cards} extra.</source>
        <translation>Cada 7 de un canje da {cards} más.</translation>
    </message>
    <message>
        <source>Tall Order</source>
        <translation>Por todo lo alto</translation>
    </message>
    <message>
        <source>A run with a Crane in it pays {cards} extra.</source>
        <translation>Una escalera con una Grúa da {cards} más.</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>En cadena</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays {cards} extra.</source>
        <translation>Cada canje tras el primero del turno da {cards} más.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>An exchange that leaves you fewer than {left} playing cards pays {cards} extra.</source>
        <translation>Un canje que te deja con menos de {left} cartas de juego da {cards} más.</translation>
    </message>
    <message>
        <source>Full Load</source>
        <translation>Carga completa</translation>
    </message>
    <message>
        <source>An exchange made while you hold {held} or more playing cards pays {cards} extra.</source>
        <translation>Un canje hecho con {held} cartas de juego o más en la mano da {cards} más.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefabricado</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>Criba</translation>
    </message>
    <message>
        <source>The first time in a turn that an exchange pays you money under ${least} million, you swap that money for new cards.</source>
        <translation>La primera vez en un turno que un canje te da dinero de menos de ${least} millones, lo cambias por cartas nuevas.</translation>
    </message>
    <message>
        <source>Conveyor Belt</source>
        <translation>Cinta transportadora</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Bumerán</translation>
    </message>
    <message>
        <source>The first wild that you exchange in a turn comes back to your hand.</source>
        <translation>El primer comodín que canjeas en un turno vuelve a tu mano.</translation>
    </message>
    <message>
        <source>Topping Out</source>
        <translation>Fin de obra</translation>
    </message>
    <message>
        <source>When you build your first piece in a turn, you draw {cards} playing cards.</source>
        <translation>Al construir tu primera pieza del turno, robas {cards} cartas de juego.</translation>
    </message>
    <message>
        <source>Restock</source>
        <translation>Reposición</translation>
    </message>
    <message>
        <source>If you begin a turn with fewer than {held} playing cards, you draw one more.</source>
        <translation>Si empiezas un turno con menos de {held} cartas de juego, robas una más.</translation>
    </message>
    <message>
        <source>Double Shift</source>
        <translation>Doble turno</translation>
    </message>
    <message>
        <source>You draw one more card each turn, but each of your pieces costs ${more} million more.</source>
        <translation>Robas una carta más cada turno, pero cada pieza tuya cuesta ${more} millones más.</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Intereses</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you draw an action card.</source>
        <translation>Si empiezas un turno con ${least} millones o más, robas una carta de acción.</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Descuento</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${less} million less, and at least $10 million.</source>
        <translation>Cada pieza tuya cuesta ${less} millones menos, y como mínimo $10 millones.</translation>
    </message>
    <message>
        <source>Cashback</source>
        <translation>Reembolso</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Contable</translation>
    </message>
    <message>
        <source>In {times} turns of a game, paying the exact price of a piece earns you a coin.</source>
        <translation>En {times} turnos por partida, pagar el precio exacto de una pieza te da una moneda.</translation>
    </message>
    <message>
        <source>Big Pockets</source>
        <translation>Bolsillos grandes</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} higher.</source>
        <translation>Tus dos límites de mano suben en {cards}.</translation>
    </message>
    <message>
        <source>Guard Dog</source>
        <translation>Perro guardián</translation>
    </message>
    <message>
        <source>One policeman stops a wrecking ball aimed at you.</source>
        <translation>Un solo policía detiene una bola de demolición dirigida a ti.</translation>
    </message>
    <message>
        <source>Master Thief</source>
        <translation>Ladrón maestro</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Recompensa</translation>
    </message>
    <message>
        <source>The first time in a turn that you block an attack, you draw {cards} action cards.</source>
        <translation>La primera vez en un turno que bloqueas un ataque, robas {cards} cartas de acción.</translation>
    </message>
    <message>
        <source>Good Name</source>
        <translation>Buena fama</translation>
    </message>
    <message>
        <source>Your piece 4 costs ${less} million less, and each contract that you win takes off another ${growth} million.</source>
        <translation>Tu pieza 4 cuesta ${less} millones menos, y cada contrato que ganas le quita otros ${growth} millones.</translation>
    </message>
    <message>
        <source>Seed Money</source>
        <translation>Capital inicial</translation>
    </message>
    <message>
        <source>Your first turn brings you action cards: {cards} now, and one more for each boss that you beat.</source>
        <translation>Tu primer turno te da cartas de acción: {cards} ahora, y una más por cada jefe que venzas.</translation>
    </message>
    <message>
        <source>Surveyor</source>
        <translation>Topógrafo</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays {cards} extra, which grows by one for each game that you win with such a run.</source>
        <translation>Una escalera de {length} cartas o más da {cards} más, y sube en una por cada partida que ganes con una escalera así.</translation>
    </message>
    <message>
        <source>Scrapyard</source>
        <translation>Desguace</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one of the top {depth} playing discards.</source>
        <translation>Una vez por turno, cambia una carta de juego por una de las {depth} de arriba de su descarte.</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Caja sorpresa</translation>
    </message>
    <message>
        <source>Once a turn, throw in a playing card and draw a new one.</source>
        <translation>Una vez por turno, descarta una carta de juego y roba otra.</translation>
    </message>
    <message>
        <source>Stepladder</source>
        <translation>Escalerilla</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one a rank higher or lower from the piles.</source>
        <translation>Una vez por turno, cambia una carta de juego por una de un valor más o menos, sacada de los mazos.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one from the piles that matches a number in your hand.</source>
        <translation>Una vez por turno, cambia una carta de juego por una de los mazos igual a un número de tu mano.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periscopio</translation>
    </message>
    <message>
        <source>You see the top {depth} cards of the playing pile, and once a turn may swap a playing card for one of them.</source>
        <translation>Ves las {depth} primeras cartas del mazo de juego y, una vez por turno, puedes cambiar una carta de juego por una de ellas.</translation>
    </message>
    <message>
        <source>Odd Jobs</source>
        <translation>Chapuzas</translation>
    </message>
    <message>
        <source>Once a turn, throw in a card from 2 to {highest} and draw {cards} playing cards.</source>
        <translation>Una vez por turno, descarta una carta del 2 al {highest} y roba {cards} cartas de juego.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Horas extra</translation>
    </message>
    <message>
        <source>Any machines make a set, even if they differ.</source>
        <translation>Las máquinas forman un grupo aunque sean distintas.</translation>
    </message>
    <message>
        <source>Each of your runs may skip one rank, as in 4&#xa0;5&#xa0;7.</source>
        <translation>Cada escalera tuya puede saltarse un valor, como 4&#xa0;5&#xa0;7.</translation>
    </message>
    <message>
        <source>A set of {length} or more cards wins a free piece.</source>
        <translation>Un grupo de {length} cartas o más gana una pieza gratis.</translation>
    </message>
    <message>
        <source>After your first run in a turn, you draw {cards} playing cards.</source>
        <translation>Tras tu primera escalera del turno, robas {cards} cartas de juego.</translation>
    </message>
    <message>
        <source>The first time in a turn that you overpay for a piece, you draw {cards} action cards.</source>
        <translation>La primera vez en un turno que pagas de más por una pieza, robas {cards} cartas de acción.</translation>
    </message>
    <message>
        <source>Your first turn brings you a robber, and your robbers take the largest money first.</source>
        <translation>Tu primer turno te da un ladrón, y tus ladrones se llevan primero el dinero más grande.</translation>
    </message>
    <message>
        <source>Once a turn, throw in a money card of ${least} million or more and draw {cards} playing cards.</source>
        <translation>Una vez por turno, descarta una carta de dinero de ${least} millones o más y roba {cards} cartas de juego.</translation>
    </message>
    <message>
        <source>Pawnshop</source>
        <translation>Casa de empeños</translation>
    </message>
    <message>
        <source>Once a turn, throw in a machine and draw an action card.</source>
        <translation>Una vez por turno, descarta una máquina y roba una carta de acción.</translation>
    </message>
    <message>
        <source>Coin Toss</source>
        <translation>Cara o cruz</translation>
    </message>
    <message>
        <source>Once a turn, throw in an action card and draw a new one.</source>
        <translation>Una vez por turno, descarta una carta de acción y roba otra.</translation>
    </message>
    <message>
        <source>Money Changer</source>
        <translation>Cambista</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for the next larger one from the piles, up to ${most} million.</source>
        <translation>Una vez por turno, cambia una carta de dinero por la siguiente más grande de los mazos, hasta ${most} millones.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Silbato</translation>
    </message>
    <message>
        <source>Once a turn, throw in a policeman and draw {cards} action cards.</source>
        <translation>Una vez por turno, descarta un policía y roba {cards} cartas de acción.</translation>
    </message>
    <message>
        <source>Hotline</source>
        <translation>Línea directa</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for a policeman from the piles.</source>
        <translation>Una vez por turno, cambia una carta de dinero por un policía de los mazos.</translation>
    </message>
    <message>
        <source>Hideout</source>
        <translation>Guarida</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a machine for a robber from the piles.</source>
        <translation>En {times} turnos por partida, cambia una máquina por un ladrón de los mazos.</translation>
    </message>
    <message>
        <source>Magic Hat</source>
        <translation>Chistera</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a playing card for a wild from the piles.</source>
        <translation>En {times} turnos por partida, cambia una carta de juego por un comodín de los mazos.</translation>
    </message>
    <message>
        <source>Lost and Found</source>
        <translation>Objetos perdidos</translation>
    </message>
    <message>
        <source>Once a game, swap an action card for one of the top {depth} action discards.</source>
        <translation>Una vez por partida, cambia una carta de acción por una de las {depth} de arriba de su descarte.</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Hucha</translation>
    </message>
    <message>
        <source>In {times} turns of a game, throw in a money card of ${least} million or more to earn a coin.</source>
        <translation>En {times} turnos por partida, descarta una carta de dinero de ${least} millones o más para ganar una moneda.</translation>
    </message>
    <message>
        <source>Big Delivery</source>
        <translation>Gran entrega</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card and draw until you hold {held}.</source>
        <translation>Una vez por partida, descarta una carta de juego y roba hasta tener {held}.</translation>
    </message>
    <message>
        <source>Big Day</source>
        <translation>Gran día</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card, and your exchanges pay double for the rest of the turn.</source>
        <translation>Una vez por partida, descarta una carta de juego y tus canjes dan el doble el resto del turno.</translation>
    </message>
    <message>
        <source>No Pairs</source>
        <translation>Sin parejas</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays you nothing.</source>
        <translation>Un canje de exactamente dos cartas no te da nada.</translation>
    </message>
    <message>
        <source>Roadworks</source>
        <translation>Obras</translation>
    </message>
    <message>
        <source>Each of your runs pays {cards} less.</source>
        <translation>Cada escalera tuya da {cards} menos.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Óxido</translation>
    </message>
    <message>
        <source>Each exchange with a machine in it pays you {cards} less.</source>
        <translation>Cada canje con una máquina te da {cards} menos.</translation>
    </message>
    <message>
        <source>Red Tape</source>
        <translation>Papeleo</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays you nothing.</source>
        <translation>Los canjes tras el primero del turno no te dan nada.</translation>
    </message>
    <message>
        <source>Pay Cap</source>
        <translation>Tope</translation>
    </message>
    <message>
        <source>No exchange pays you more than {most} action cards.</source>
        <translation>Ningún canje te da más de {most} cartas de acción.</translation>
    </message>
    <message>
        <source>Power Cut</source>
        <translation>Apagón</translation>
    </message>
    <message>
        <source>Your active perks work only in every second round.</source>
        <translation>Tus trucos activos solo funcionan una ronda de cada dos.</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Peaje</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you lose your smallest money card.</source>
        <translation>Si empiezas un turno con ${least} millones o más, pierdes tu carta de dinero más pequeña.</translation>
    </message>
    <message>
        <source>Tight Pockets</source>
        <translation>Bolsillos pequeños</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} lower.</source>
        <translation>Tus dos límites de mano bajan en {cards}.</translation>
    </message>
    <message>
        <source>Inflation</source>
        <translation>Inflación</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${more} million more.</source>
        <translation>Cada pieza tuya cuesta ${more} millones más.</translation>
    </message>
    <message>
        <source>Open Gate</source>
        <translation>Puerta abierta</translation>
    </message>
    <message>
        <source>It takes one policeman more to stop an attack on you.</source>
        <translation>Hace falta un policía más para detener un ataque contra ti.</translation>
    </message>
    <message>
        <source>Gang</source>
        <translation>Banda</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a robber from the piles.</source>
        <translation>Cada {rounds} rondas, tomas un ladrón de los mazos.</translation>
    </message>
    <message>
        <source>Wrecking Crew</source>
        <translation>Equipo de derribo</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a wrecking ball from the piles.</source>
        <translation>Cada {rounds} rondas, tomas una bola de demolición de los mazos.</translation>
    </message>
    <message>
        <source>Only just learning. Misses a lot, and hardly ever attacks.</source>
        <translation>Está aprendiendo. Se le escapan muchas cosas y casi nunca ataca.</translation>
    </message>
    <message>
        <source>Spots a pair at once, but often rolls past a run.</source>
        <translation>Ve una pareja al instante, pero suele pasar de largo las escaleras.</translation>
    </message>
    <message>
        <source>Mixes things up. You never know what comes next.</source>
        <translation>Lo mezcla todo. Nunca sabes qué hará.</translation>
    </message>
    <message>
        <source>Never attacks anyone.</source>
        <translation>Nunca ataca a nadie.</translation>
    </message>
    <message>
        <source>Spends everything as soon as it can.</source>
        <translation>Lo gasta todo en cuanto puede.</translation>
    </message>
    <message>
        <source>Hoards money, then builds all at once.</source>
        <translation>Ahorra y luego construye de golpe.</translation>
    </message>
    <message>
        <source>Holds out for long runs.</source>
        <translation>Espera a tener escaleras largas.</translation>
    </message>
    <message>
        <source>Pays back whoever attacks.</source>
        <translation>Devuelve cada ataque.</translation>
    </message>
    <message>
        <source>Robs you at the first chance.</source>
        <translation>Te roba a la primera ocasión.</translation>
    </message>
    <message>
        <source>A careful builder who seldom slips.</source>
        <translation>Construye con cuidado y rara vez falla.</translation>
    </message>
    <message>
        <source>Weighs every plan, like an expert.</source>
        <translation>Estudia cada plan, como un experto.</translation>
    </message>
    <message>
        <source>Thinks ahead about the cards that nobody can see.</source>
        <translation>Piensa hasta en las cartas que nadie ve.</translation>
    </message>
    <message>
        <source>Builds very slowly, and often picks the wrong block.</source>
        <translation>Construye muy despacio y suele equivocarse de bloque.</translation>
    </message>
    <message>
        <source>Takes its time, and wobbles when the timer runs low.</source>
        <translation>Va con calma, y tiembla cuando queda poco tiempo.</translation>
    </message>
    <message>
        <source>Mixes up blocks, and has good turns and bad ones.</source>
        <translation>Confunde los bloques, y tiene turnos buenos y malos.</translation>
    </message>
    <message>
        <source>Slow and steady, and hardly ever slips.</source>
        <translation>Sin prisa pero sin pausa, y casi nunca falla.</translation>
    </message>
    <message>
        <source>Has quick paws, but slips all the time.</source>
        <translation>Tiene patas rápidas, pero falla a cada rato.</translation>
    </message>
    <message>
        <source>Builds briskly, but panics in the last seconds.</source>
        <translation>Construye rápido, pero se asusta en los últimos segundos.</translation>
    </message>
    <message>
        <source>Takes a long look at the card, then builds it right.</source>
        <translation>Mira la carta un buen rato y luego la construye bien.</translation>
    </message>
    <message>
        <source>Starts without looking, and fixes mistakes later.</source>
        <translation>Empieza sin mirar y corrige después.</translation>
    </message>
    <message>
        <source>Speeds up in the last seconds to snatch one more card.</source>
        <translation>Acelera en los últimos segundos para llevarse otra carta.</translation>
    </message>
    <message>
        <source>A quick, tidy builder.</source>
        <translation>Construye rápido y con orden.</translation>
    </message>
    <message>
        <source>Fast and precise, and the timer never bothers it.</source>
        <translation>Veloz y preciso, y el reloj nunca le preocupa.</translation>
    </message>
    <message>
        <source>The fastest of all, and faster still at the finish.</source>
        <translation>El más rápido de todos, y aún más al final.</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Charquito</translation>
    </message>
    <message>
        <source>Hello! Is this where we build?</source>
        <translation>¡Hola! ¿Se construye aquí?</translation>
    </message>
    <message>
        <source>I brought my very own helmet!</source>
        <translation>¡He traído mi propio casco!</translation>
    </message>
    <message>
        <source>Quack! I did it!</source>
        <translation>¡Cuac! ¡Lo logré!</translation>
    </message>
    <message>
        <source>Look what I made!</source>
        <translation>¡Mira lo que hice!</translation>
    </message>
    <message>
        <source>I’m getting good at this!</source>
        <translation>¡Ya le voy pillando el truco!</translation>
    </message>
    <message>
        <source>Sorry! Is this allowed?</source>
        <translation>¡Perdón! ¿Esto se vale?</translation>
    </message>
    <message>
        <source>Splash! Was that too hard?</source>
        <translation>¡Chof! ¿Me he pasado?</translation>
    </message>
    <message>
        <source>Eyes shut… here I go!</source>
        <translation>Ojos cerrados… ¡allá voy!</translation>
    </message>
    <message>
        <source>Mum said I could!</source>
        <translation>¡Mamá me deja!</translation>
    </message>
    <message>
        <source>Oh no, my feathers!</source>
        <translation>¡Ay, mis plumas!</translation>
    </message>
    <message>
        <source>Peep! That was scary!</source>
        <translation>¡Pío! ¡Qué susto!</translation>
    </message>
    <message>
        <source>But I only just got that!</source>
        <translation>¡Pero si era nuevo!</translation>
    </message>
    <message>
        <source>I’m telling my mum!</source>
        <translation>¡Se lo diré a mamá!</translation>
    </message>
    <message>
        <source>Oopsie!</source>
        <translation>¡Ups!</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>¡Espérame!</translation>
    </message>
    <message>
        <source>My legs are only little.</source>
        <translation>Tengo las patitas cortas.</translation>
    </message>
    <message>
        <source>I won? I really won!</source>
        <translation>¿He ganado? ¡He ganado!</translation>
    </message>
    <message>
        <source>Best. Day. Ever!</source>
        <translation>¡El mejor día de mi vida!</translation>
    </message>
    <message>
        <source>Will you teach me that?</source>
        <translation>¿Me enseñas a hacer eso?</translation>
    </message>
    <message>
        <source>I still had fun. Sniff.</source>
        <translation>Me he divertido igual. Snif.</translation>
    </message>
    <message>
        <source>Wheelie</source>
        <translation>Ruedita</translation>
    </message>
    <message>
        <source>Tyre pumped. Let’s roll!</source>
        <translation>Rueda inflada. ¡A rodar!</translation>
    </message>
    <message>
        <source>Hop in, it’s a bumpy ride!</source>
        <translation>¡Sube, que vienen baches!</translation>
    </message>
    <message>
        <source>Load me up!</source>
        <translation>¡Cárgame más!</translation>
    </message>
    <message>
        <source>Rolling along!</source>
        <translation>¡Sobre ruedas!</translation>
    </message>
    <message>
        <source>A full load!</source>
        <translation>¡Carga completa!</translation>
    </message>
    <message>
        <source>Coming through!</source>
        <translation>¡Abran paso!</translation>
    </message>
    <message>
        <source>Mind your toes!</source>
        <translation>¡Cuidado con los pies!</translation>
    </message>
    <message>
        <source>No brakes! No brakes!</source>
        <translation>¡Sin frenos! ¡Sin frenos!</translation>
    </message>
    <message>
        <source>Special delivery!</source>
        <translation>¡Entrega especial!</translation>
    </message>
    <message>
        <source>You tipped me over!</source>
        <translation>¡Me volcaste!</translation>
    </message>
    <message>
        <source>My bricks went everywhere!</source>
        <translation>¡Mis ladrillos por el suelo!</translation>
    </message>
    <message>
        <source>Who put that bump there?</source>
        <translation>¿Quién ha puesto ese bache?</translation>
    </message>
    <message>
        <source>Ow, right in the tyre!</source>
        <translation>¡Ay, en toda la rueda!</translation>
    </message>
    <message>
        <source>Wobbly wheel!</source>
        <translation>¡Rueda floja!</translation>
    </message>
    <message>
        <source>It’s all uphill from here.</source>
        <translation>Todo se me hace cuesta arriba.</translation>
    </message>
    <message>
        <source>Could someone give me a push?</source>
        <translation>¿Alguien me empuja?</translation>
    </message>
    <message>
        <source>First in, on one wheel!</source>
        <translation>¡A la meta con una sola rueda!</translation>
    </message>
    <message>
        <source>Wheee! Victory lap!</source>
        <translation>¡Yujuu! ¡Vuelta de honor!</translation>
    </message>
    <message>
        <source>I feel a bit flat.</source>
        <translation>Me he desinflado.</translation>
    </message>
    <message>
        <source>You ran rings around me.</source>
        <translation>Me has dado mil vueltas.</translation>
    </message>
    <message>
        <source>Tumble</source>
        <translation>Trompo</translation>
    </message>
    <message>
        <source>Plan? What plan?</source>
        <translation>¿Plan? ¿Qué plan?</translation>
    </message>
    <message>
        <source>Let’s give it a whirl!</source>
        <translation>¡Vamos a darle vueltas!</translation>
    </message>
    <message>
        <source>A perfect mix!</source>
        <translation>¡Mezcla perfecta!</translation>
    </message>
    <message>
        <source>Round and round!</source>
        <translation>¡Vueltas y vueltas!</translation>
    </message>
    <message>
        <source>I meant to do that. I think.</source>
        <translation>Ha sido aposta. Creo.</translation>
    </message>
    <message>
        <source>Let’s mix things up!</source>
        <translation>¡A revolverlo todo!</translation>
    </message>
    <message>
        <source>Splat! Surprise!</source>
        <translation>¡Plaf! ¡Sorpresa!</translation>
    </message>
    <message>
        <source>Eeny, meeny… you!</source>
        <translation>Pito, pito… ¡tú!</translation>
    </message>
    <message>
        <source>Whoops, I spun your way!</source>
        <translation>¡Uy, he girado hacia ti!</translation>
    </message>
    <message>
        <source>Now I’m dizzy.</source>
        <translation>Qué mareo.</translation>
    </message>
    <message>
        <source>Which way is up?</source>
        <translation>¿Dónde es arriba?</translation>
    </message>
    <message>
        <source>Hey, you made me spill!</source>
        <translation>¡Eh, se me ha derramado!</translation>
    </message>
    <message>
        <source>That shook my gravel!</source>
        <translation>¡Me tiembla la grava!</translation>
    </message>
    <message>
        <source>All mixed up!</source>
        <translation>¡Qué revoltijo!</translation>
    </message>
    <message>
        <source>Am I going backwards?</source>
        <translation>¿Voy marcha atrás?</translation>
    </message>
    <message>
        <source>I think I’m starting to set.</source>
        <translation>Creo que estoy fraguando.</translation>
    </message>
    <message>
        <source>I won! How did that happen?</source>
        <translation>¡He ganado! ¿Cómo ha sido?</translation>
    </message>
    <message>
        <source>Time for a victory spin!</source>
        <translation>¡Toca giro de la victoria!</translation>
    </message>
    <message>
        <source>Is it over? Who won?</source>
        <translation>¿Ya está? ¿Quién ha ganado?</translation>
    </message>
    <message>
        <source>Too much sand, I suppose.</source>
        <translation>Demasiada arena, supongo.</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>Margarita</translation>
    </message>
    <message>
        <source>Good morning, dear. Shall we?</source>
        <translation>Buenos días, cielo. ¿Empezamos?</translation>
    </message>
    <message>
        <source>What a fine day for building.</source>
        <translation>Qué buen día para construir.</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>¡Qué bonito!</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Sin prisa, sin pausa.</translation>
    </message>
    <message>
        <source>Sweet as clover.</source>
        <translation>Dulce como el trébol.</translation>
    </message>
    <message>
        <source>Pardon me, dear.</source>
        <translation>Con permiso, cielo.</translation>
    </message>
    <message>
        <source>I do hope you don’t mind.</source>
        <translation>Espero que no te importe.</translation>
    </message>
    <message>
        <source>Oh my, was that me?</source>
        <translation>Vaya, ¿he sido yo?</translation>
    </message>
    <message>
        <source>Just a little nudge.</source>
        <translation>Solo un empujoncito.</translation>
    </message>
    <message>
        <source>That was not very kind.</source>
        <translation>Eso no fue muy amable.</translation>
    </message>
    <message>
        <source>Moo! Manners, please!</source>
        <translation>¡Muu! ¡Esos modales!</translation>
    </message>
    <message>
        <source>My poor flower!</source>
        <translation>¡Mi pobre flor!</translation>
    </message>
    <message>
        <source>I forgive you, dear.</source>
        <translation>Te perdono, cielo.</translation>
    </message>
    <message>
        <source>Oh, buttercups.</source>
        <translation>¡Ay, mis tréboles!</translation>
    </message>
    <message>
        <source>No hurry. The grass will wait.</source>
        <translation>Sin prisa. La hierba espera.</translation>
    </message>
    <message>
        <source>You are doing so well, dear.</source>
        <translation>Qué bien lo haces, cielo.</translation>
    </message>
    <message>
        <source>Milk and biscuits for everyone!</source>
        <translation>¡Leche y galletas para todos!</translation>
    </message>
    <message>
        <source>Kindness builds best.</source>
        <translation>Con cariño se construye mejor.</translation>
    </message>
    <message>
        <source>Yours is lovely, dear.</source>
        <translation>Te ha quedado precioso, cielo.</translation>
    </message>
    <message>
        <source>Well done. Come to tea!</source>
        <translation>Bien hecho. ¡Ven a merendar!</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Ready, set… I’ve started!</source>
        <translation>Preparados, listos… ¡ya salí!</translation>
    </message>
    <message>
        <source>Make it quick, I’m busy!</source>
        <translation>¡Rápido, que tengo prisa!</translation>
    </message>
    <message>
        <source>Done! Next!</source>
        <translation>¡Listo! ¡Otra!</translation>
    </message>
    <message>
        <source>Keep up!</source>
        <translation>¡Alcánzame!</translation>
    </message>
    <message>
        <source>Blink and you missed it!</source>
        <translation>¡Visto y no visto!</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>¡Qué lentitud!</translation>
    </message>
    <message>
        <source>Zoom! Got you!</source>
        <translation>¡Zas! ¡Te pillé!</translation>
    </message>
    <message>
        <source>Didn’t see me, did you?</source>
        <translation>Ni me has visto, ¿eh?</translation>
    </message>
    <message>
        <source>Out of my lane!</source>
        <translation>¡Fuera de mi carril!</translation>
    </message>
    <message>
        <source>Hey, I was using that!</source>
        <translation>¡Oye, lo estaba usando!</translation>
    </message>
    <message>
        <source>Foul! That’s a foul!</source>
        <translation>¡Falta! ¡Eso es falta!</translation>
    </message>
    <message>
        <source>No fair, I wasn’t looking!</source>
        <translation>¡No vale, no miraba!</translation>
    </message>
    <message>
        <source>You trod on my ears!</source>
        <translation>¡Me has pisado las orejas!</translation>
    </message>
    <message>
        <source>Too fast, too fast!</source>
        <translation>¡Demasiado rápido!</translation>
    </message>
    <message>
        <source>Behind? Me? Impossible!</source>
        <translation>¿Detrás? ¿Yo? ¡Imposible!</translation>
    </message>
    <message>
        <source>I only took a tiny nap.</source>
        <translation>Solo fue una siestecita.</translation>
    </message>
    <message>
        <source>First! What kept you?</source>
        <translation>¡Primero! ¿Por qué tardas?</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Not the tortoise story again!</source>
        <translation>¡Otra vez lo de la tortuga, no!</translation>
    </message>
    <message>
        <source>Rematch! Now! Right now!</source>
        <translation>¡Revancha! ¡Ya! ¡Ahora mismo!</translation>
    </message>
    <message>
        <source>Nutmeg</source>
        <translation>Avellana</translation>
    </message>
    <message>
        <source>Paws off my acorns, all right?</source>
        <translation>Mis bellotas ni tocarlas, ¿eh?</translation>
    </message>
    <message>
        <source>Winter is long. Let’s save up.</source>
        <translation>El invierno es largo. A ahorrar.</translation>
    </message>
    <message>
        <source>One for the store!</source>
        <translation>¡Para la despensa!</translation>
    </message>
    <message>
        <source>Mine, all mine.</source>
        <translation>Mío, todo mío.</translation>
    </message>
    <message>
        <source>Every acorn counts.</source>
        <translation>Cada bellota cuenta.</translation>
    </message>
    <message>
        <source>I’ll take care of that.</source>
        <translation>Yo te lo guardo.</translation>
    </message>
    <message>
        <source>You weren’t using that.</source>
        <translation>Eso no lo usabas.</translation>
    </message>
    <message>
        <source>It’s for a rainy day!</source>
        <translation>¡Por si vienen vacas flacas!</translation>
    </message>
    <message>
        <source>Chitter, chatter, smash and scatter!</source>
        <translation>¡Cric, crac, cataplás!</translation>
    </message>
    <message>
        <source>Not my stash!</source>
        <translation>¡Mis ahorros no!</translation>
    </message>
    <message>
        <source>I counted those twice!</source>
        <translation>¡Lo había contado dos veces!</translation>
    </message>
    <message>
        <source>That took me all autumn!</source>
        <translation>¡Me costó todo el otoño!</translation>
    </message>
    <message>
        <source>Eek! My poor tail!</source>
        <translation>¡Ay! ¡Mi pobre cola!</translation>
    </message>
    <message>
        <source>Oh, nuts!</source>
        <translation>¡Ay, bellotas!</translation>
    </message>
    <message>
        <source>Where did I bury my plans?</source>
        <translation>¿Dónde enterré los planos?</translation>
    </message>
    <message>
        <source>Perhaps I saved too long.</source>
        <translation>Quizá esperé demasiado.</translation>
    </message>
    <message>
        <source>Saving pays!</source>
        <translation>¡Quien guarda, halla!</translation>
    </message>
    <message>
        <source>A snug home for the winter!</source>
        <translation>¡Una casita para el invierno!</translation>
    </message>
    <message>
        <source>All that saving for nothing!</source>
        <translation>¡Tanto ahorrar para nada!</translation>
    </message>
    <message>
        <source>You’re a tough nut to crack.</source>
        <translation>Eres una nuez dura de pelar.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Zancas</translation>
    </message>
    <message>
        <source>Hello, down there!</source>
        <translation>¡Hola, ahí abajo!</translation>
    </message>
    <message>
        <source>I have high hopes today.</source>
        <translation>Hoy apunto muy alto.</translation>
    </message>
    <message>
        <source>Aim high!</source>
        <translation>¡Apunta alto!</translation>
    </message>
    <message>
        <source>Worth the wait.</source>
        <translation>Valió la pena esperar.</translation>
    </message>
    <message>
        <source>Onwards and upwards!</source>
        <translation>¡Siempre hacia arriba!</translation>
    </message>
    <message>
        <source>Heads up!</source>
        <translation>¡Ojo arriba!</translation>
    </message>
    <message>
        <source>Look out below!</source>
        <translation>¡Cuidado abajo!</translation>
    </message>
    <message>
        <source>You’re within my reach.</source>
        <translation>Estás a mi alcance.</translation>
    </message>
    <message>
        <source>Sorry, didn’t see you down there.</source>
        <translation>Perdón, no te vi ahí abajo.</translation>
    </message>
    <message>
        <source>What a pain in the neck.</source>
        <translation>Estoy hasta el cuello.</translation>
    </message>
    <message>
        <source>That was a low blow.</source>
        <translation>Eso ha sido un golpe bajo.</translation>
    </message>
    <message>
        <source>My knees are wobbling!</source>
        <translation>¡Me tiemblan las rodillas!</translation>
    </message>
    <message>
        <source>It’s a long way down!</source>
        <translation>¡Qué caída tan larga!</translation>
    </message>
    <message>
        <source>I reached too far.</source>
        <translation>Me estiré de más.</translation>
    </message>
    <message>
        <source>I’m not used to looking up.</source>
        <translation>No suelo mirar hacia arriba.</translation>
    </message>
    <message>
        <source>This will be a tall order.</source>
        <translation>El listón está muy alto.</translation>
    </message>
    <message>
        <source>Head and shoulders above!</source>
        <translation>¡Te saco una cabeza!</translation>
    </message>
    <message>
        <source>What a view from the top!</source>
        <translation>¡Qué vistas desde arriba!</translation>
    </message>
    <message>
        <source>I bow to you. It takes a while.</source>
        <translation>Me inclino. Tardo un poco.</translation>
    </message>
    <message>
        <source>I fell a little short.</source>
        <translation>No he estado a la altura.</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>Bruno</translation>
    </message>
    <message>
        <source>Leave me be, and we’ll get along.</source>
        <translation>No me toques y todo irá bien.</translation>
    </message>
    <message>
        <source>Less talk. More work.</source>
        <translation>Menos charla. Más obra.</translation>
    </message>
    <message>
        <source>Solid work.</source>
        <translation>Trabajo sólido.</translation>
    </message>
    <message>
        <source>That will hold.</source>
        <translation>Eso aguanta.</translation>
    </message>
    <message>
        <source>Job done.</source>
        <translation>Hecho.</translation>
    </message>
    <message>
        <source>Now we’re even.</source>
        <translation>Estamos en paz.</translation>
    </message>
    <message>
        <source>Move it.</source>
        <translation>Aparta.</translation>
    </message>
    <message>
        <source>Here comes the blade.</source>
        <translation>Ahí va la pala.</translation>
    </message>
    <message>
        <source>Flat. Just how I like it.</source>
        <translation>Plano. Como me gusta.</translation>
    </message>
    <message>
        <source>I’ll remember that.</source>
        <translation>No lo olvidaré.</translation>
    </message>
    <message>
        <source>Big mistake.</source>
        <translation>Grave error.</translation>
    </message>
    <message>
        <source>You scratched my paint.</source>
        <translation>Me has rayado la pintura.</translation>
    </message>
    <message>
        <source>That’s going on my list.</source>
        <translation>Esa me la apunto.</translation>
    </message>
    <message>
        <source>Grr. Again.</source>
        <translation>Grr. Otra vez.</translation>
    </message>
    <message>
        <source>Stuck in the mud. For now.</source>
        <translation>Atascado en el barro. Por ahora.</translation>
    </message>
    <message>
        <source>Hmph. Low gear.</source>
        <translation>Hum. Marcha corta.</translation>
    </message>
    <message>
        <source>Nobody pushes Bruno around.</source>
        <translation>A Bruno no lo empuja nadie.</translation>
    </message>
    <message>
        <source>Done. Time for lunch.</source>
        <translation>Listo. A comer.</translation>
    </message>
    <message>
        <source>Hmph. Good work, kid.</source>
        <translation>Hum. Buen trabajo, peque.</translation>
    </message>
    <message>
        <source>That’s oil, not a tear.</source>
        <translation>Es aceite, no una lágrima.</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Bandido</translation>
    </message>
    <message>
        <source>Nice pockets you have there.</source>
        <translation>Bonitos bolsillos.</translation>
    </message>
    <message>
        <source>The mask? Just fashion.</source>
        <translation>¿El antifaz? Es la moda.</translation>
    </message>
    <message>
        <source>Ooh, shiny!</source>
        <translation>¡Oh, cómo brilla!</translation>
    </message>
    <message>
        <source>Finders keepers!</source>
        <translation>¡Yo lo vi primero!</translation>
    </message>
    <message>
        <source>All honestly earned. Mostly.</source>
        <translation>Todo bien ganado. Casi.</translation>
    </message>
    <message>
        <source>Is this yours? Not any more!</source>
        <translation>¿Es tuyo? ¡Ya no!</translation>
    </message>
    <message>
        <source>Look, a bird! Heh heh.</source>
        <translation>¡Mira, un pájaro! Je, je.</translation>
    </message>
    <message>
        <source>Just borrowing!</source>
        <translation>¡Solo es un préstamo!</translation>
    </message>
    <message>
        <source>Quick paws, no flaws.</source>
        <translation>Pata ligera, jugada certera.</translation>
    </message>
    <message>
        <source>Hey, that’s my trick!</source>
        <translation>¡Oye, ese truco es mío!</translation>
    </message>
    <message>
        <source>Help! Police! Did I say that?</source>
        <translation>¡Socorro! ¡Policía! ¿Yo he dicho eso?</translation>
    </message>
    <message>
        <source>Is nobody honest any more?</source>
        <translation>¿Ya no queda gente honrada?</translation>
    </message>
    <message>
        <source>Sneaky. I’m almost proud.</source>
        <translation>Qué astucia. Casi me emociono.</translation>
    </message>
    <message>
        <source>You saw nothing.</source>
        <translation>No viste nada.</translation>
    </message>
    <message>
        <source>Crime isn’t paying today.</source>
        <translation>Hoy el crimen no compensa.</translation>
    </message>
    <message>
        <source>Time for a cunning plan.</source>
        <translation>Hora de un plan astuto.</translation>
    </message>
    <message>
        <source>I stole the show!</source>
        <translation>¡He robado el protagonismo!</translation>
    </message>
    <message>
        <source>The perfect heist!</source>
        <translation>¡El golpe perfecto!</translation>
    </message>
    <message>
        <source>Caught red-pawed!</source>
        <translation>¡Con las patas en la masa!</translation>
    </message>
    <message>
        <source>Back to the bins for me.</source>
        <translation>Me vuelvo a los cubos de basura.</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>Tablón</translation>
    </message>
    <message>
        <source>Plans checked. Pencil sharp.</source>
        <translation>Planos revisados. Lápiz afilado.</translation>
    </message>
    <message>
        <source>Let’s do this properly.</source>
        <translation>Hagámoslo como es debido.</translation>
    </message>
    <message>
        <source>Measure twice, build once.</source>
        <translation>Mide dos veces, construye una.</translation>
    </message>
    <message>
        <source>Just as planned.</source>
        <translation>Tal como lo planeé.</translation>
    </message>
    <message>
        <source>A perfect fit.</source>
        <translation>Encaja perfecto.</translation>
    </message>
    <message>
        <source>Timberrr!</source>
        <translation>¡Árbol vaaa!</translation>
    </message>
    <message>
        <source>That wasn’t up to code.</source>
        <translation>Eso no cumplía la norma.</translation>
    </message>
    <message>
        <source>Just a little gnaw.</source>
        <translation>Solo un mordisquito.</translation>
    </message>
    <message>
        <source>I found a weak spot.</source>
        <translation>He visto un punto débil.</translation>
    </message>
    <message>
        <source>I can rebuild that.</source>
        <translation>Puedo reconstruirlo.</translation>
    </message>
    <message>
        <source>That was load-bearing!</source>
        <translation>¡Eso era un muro de carga!</translation>
    </message>
    <message>
        <source>Splinters and sawdust!</source>
        <translation>¡Astillas y serrín!</translation>
    </message>
    <message>
        <source>There’s a leak in my dam!</source>
        <translation>¡Mi presa tiene una fuga!</translation>
    </message>
    <message>
        <source>Back to the drawing board.</source>
        <translation>De vuelta a los planos.</translation>
    </message>
    <message>
        <source>We’re behind schedule.</source>
        <translation>Vamos con retraso.</translation>
    </message>
    <message>
        <source>Overtime it is, then.</source>
        <translation>Tocan horas extra.</translation>
    </message>
    <message>
        <source>Built to last.</source>
        <translation>Hecho para durar.</translation>
    </message>
    <message>
        <source>On time, and not a nail spare.</source>
        <translation>A tiempo, y sin sobrar un clavo.</translation>
    </message>
    <message>
        <source>Fine work. I checked it twice.</source>
        <translation>Buen trabajo. Lo revisé dos veces.</translation>
    </message>
    <message>
        <source>I must have measured wrong.</source>
        <translation>Habré medido mal.</translation>
    </message>
    <message>
        <source>Hoist</source>
        <translation>Gancho</translation>
    </message>
    <message>
        <source>Cables checked. Ready to lift.</source>
        <translation>Cables revisados. Todo listo para izar.</translation>
    </message>
    <message>
        <source>Let’s see what you can carry.</source>
        <translation>A ver cuánto aguantas.</translation>
    </message>
    <message>
        <source>Going up!</source>
        <translation>¡Arriba!</translation>
    </message>
    <message>
        <source>Right on the mark.</source>
        <translation>Justo en su sitio.</translation>
    </message>
    <message>
        <source>Lowered gently into place.</source>
        <translation>Posado con suavidad.</translation>
    </message>
    <message>
        <source>Mind the hook!</source>
        <translation>¡Ojo con el gancho!</translation>
    </message>
    <message>
        <source>Swinging left. Stand clear.</source>
        <translation>Giro a la izquierda. Apártense.</translation>
    </message>
    <message>
        <source>Target in range.</source>
        <translation>Objetivo al alcance.</translation>
    </message>
    <message>
        <source>Precisely calculated.</source>
        <translation>Calculado con precisión.</translation>
    </message>
    <message>
        <source>A small delay.</source>
        <translation>Un pequeño retraso.</translation>
    </message>
    <message>
        <source>That upset my balance.</source>
        <translation>Eso me ha desequilibrado.</translation>
    </message>
    <message>
        <source>Recalculating.</source>
        <translation>Recalculando.</translation>
    </message>
    <message>
        <source>My cables are in a knot!</source>
        <translation>¡Se me han liado los cables!</translation>
    </message>
    <message>
        <source>Too much wind.</source>
        <translation>Demasiado viento.</translation>
    </message>
    <message>
        <source>The numbers look heavy.</source>
        <translation>Los números pesan.</translation>
    </message>
    <message>
        <source>I need more leverage.</source>
        <translation>Necesito más palanca.</translation>
    </message>
    <message>
        <source>Topped out, to the millimetre.</source>
        <translation>Rematado al milímetro.</translation>
    </message>
    <message>
        <source>The sums never lie.</source>
        <translation>Las cuentas no mienten.</translation>
    </message>
    <message>
        <source>You outweighed me.</source>
        <translation>Has pesado más que yo.</translation>
    </message>
    <message>
        <source>I take my hook off to you.</source>
        <translation>Me quito el gancho ante ti.</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Sabio</translation>
    </message>
    <message>
        <source>So, you have climbed this far.</source>
        <translation>Así que has llegado hasta aquí.</translation>
    </message>
    <message>
        <source>Show me what you have learned.</source>
        <translation>Muéstrame lo que has aprendido.</translation>
    </message>
    <message>
        <source>As I expected.</source>
        <translation>Como esperaba.</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>La paciencia da frutos.</translation>
    </message>
    <message>
        <source>One stone upon another.</source>
        <translation>Piedra sobre piedra.</translation>
    </message>
    <message>
        <source>Nothing personal.</source>
        <translation>No es nada personal.</translation>
    </message>
    <message>
        <source>Consider this a lesson.</source>
        <translation>Tómalo como una lección.</translation>
    </message>
    <message>
        <source>Owls fly without a sound.</source>
        <translation>Los búhos vuelan sin ruido.</translation>
    </message>
    <message>
        <source>I saw this three turns ago.</source>
        <translation>Lo vi hace tres turnos.</translation>
    </message>
    <message>
        <source>Hoo! Well played.</source>
        <translation>¡Uh, uh! Bien jugado.</translation>
    </message>
    <message>
        <source>Bold. Was it wise?</source>
        <translation>Audaz. ¿Pero sabio?</translation>
    </message>
    <message>
        <source>You ruffle my feathers.</source>
        <translation>Me alborotas las plumas.</translation>
    </message>
    <message>
        <source>Now that, I did not foresee.</source>
        <translation>Eso no lo había previsto.</translation>
    </message>
    <message>
        <source>Even owls blink.</source>
        <translation>Hasta los búhos parpadean.</translation>
    </message>
    <message>
        <source>Interesting. Most interesting.</source>
        <translation>Interesante. Muy interesante.</translation>
    </message>
    <message>
        <source>The night is still young.</source>
        <translation>La noche es joven.</translation>
    </message>
    <message>
        <source>Come back when you are ready.</source>
        <translation>Vuelve cuando llegue tu hora.</translation>
    </message>
    <message>
        <source>Wisdom takes many games.</source>
        <translation>La sabiduría lleva muchas partidas.</translation>
    </message>
    <message>
        <source>The pupil is now the master.</source>
        <translation>Ahora me enseñas tú.</translation>
    </message>
    <message>
        <source>Hoo! Today I learned something.</source>
        <translation>¡Uh, uh! Hoy he aprendido algo.</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The printed rules: one card a turn.</source>
        <translation>Las reglas originales: una carta por turno.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Exprés</translation>
    </message>
    <message>
        <source>Draw two cards a turn: half as long, and more to do.</source>
        <translation>Toma dos cartas por turno: dura la mitad y hay más que hacer.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>En paz</translation>
    </message>
    <message>
        <source>No robbers, wrecking balls or policemen.</source>
        <translation>Sin ladrones, bolas de demolición ni policías.</translation>
    </message>
    <message>
        <source>Mayhem</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Draw two, with twice the robbers and wrecking balls.</source>
        <translation>Toma dos, con el doble de ladrones y bolas de demolición.</translation>
    </message>
    <message>
        <source>Tycoon</source>
        <translation>Magnate</translation>
    </message>
    <message>
        <source>Draw three, keep ten, and pay big money for every piece.</source>
        <translation>Toma tres, guarda diez y paga una fortuna por cada pieza.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>One good tool, and no catch.</source>
        <translation>Una buena herramienta, sin pegas.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Albañil</translation>
    </message>
    <message>
        <source>Lay pair after pair, and travel light.</source>
        <translation>Pareja tras pareja, y ligero de equipaje.</translation>
    </message>
    <message>
        <source>Road Builder</source>
        <translation>Caminero</translation>
    </message>
    <message>
        <source>Everything rides on runs.</source>
        <translation>Todo depende de las escaleras.</translation>
    </message>
    <message>
        <source>Scrap Dealer</source>
        <translation>Chatarrero</translation>
    </message>
    <message>
        <source>What others throw away is your fortune.</source>
        <translation>Lo que otros tiran es tu fortuna.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Sereno</translation>
    </message>
    <message>
        <source>Your policemen earn more than they guard.</source>
        <translation>Tus policías ganan más de lo que vigilan.</translation>
    </message>
    <message>
        <source>Rich, roomy and reckless.</source>
        <translation>Rico, con sitio y temerario.</translation>
    </message>
    <message>
        <source>No handicap.</source>
        <translation>Sin dificultad añadida.</translation>
    </message>
    <message>
        <source>Rivals start with $50 million.</source>
        <translation>Los rivales empiezan con $50 millones.</translation>
    </message>
    <message>
        <source>Rivals have one more perk.</source>
        <translation>Los rivales tienen un truco más.</translation>
    </message>
    <message>
        <source>You can hold one perk fewer.</source>
        <translation>Puedes tener un truco menos.</translation>
    </message>
    <message>
        <source>You have one hard hat fewer.</source>
        <translation>Tienes un casco menos.</translation>
    </message>
    <message>
        <source>Paid in advance</source>
        <translation>Pago por adelantado</translation>
    </message>
    <message>
        <source>You start with $50 million.</source>
        <translation>Empiezas con $50 millones.</translation>
    </message>
    <message>
        <source>Quiet street</source>
        <translation>Calle tranquila</translation>
    </message>
    <message>
        <source>There are no robbers and no wrecking balls.</source>
        <translation>No hay ladrones ni bolas de demolición.</translation>
    </message>
    <message>
        <source>Big yard</source>
        <translation>Patio grande</translation>
    </message>
    <message>
        <source>A hand holds twelve cards.</source>
        <translation>En la mano caben doce cartas.</translation>
    </message>
    <message>
        <source>Rush job</source>
        <translation>Obra urgente</translation>
    </message>
    <message>
        <source>Everyone draws three cards a turn.</source>
        <translation>Todos roban tres cartas por turno.</translation>
    </message>
    <message>
        <source>Carnival</source>
        <translation>Carnaval</translation>
    </message>
    <message>
        <source>Everyone’s 2s are wild.</source>
        <translation>Los doses de todos son comodines.</translation>
    </message>
    <message>
        <source>Jumble sale</source>
        <translation>Mercadillo</translation>
    </message>
    <message>
        <source>Everyone may swap with the discards.</source>
        <translation>Todos pueden cambiar con los descartes.</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambio</translation>
    </message>
    <message>
        <source>Only exact money buys a piece.</source>
        <translation>Las piezas solo se pagan con el importe exacto.</translation>
    </message>
    <message>
        <source>Wild west</source>
        <translation>Salvaje oeste</translation>
    </message>
    <message>
        <source>There are no policemen.</source>
        <translation>No hay policías.</translation>
    </message>
    <message>
        <source>Crime wave</source>
        <translation>Ola de robos</translation>
    </message>
    <message>
        <source>The deck holds eight robbers.</source>
        <translation>La baraja tiene ocho ladrones.</translation>
    </message>
    <message>
        <source>Demolition week</source>
        <translation>Semana de derribos</translation>
    </message>
    <message>
        <source>The deck holds six wrecking balls, and more big money.</source>
        <translation>La baraja tiene seis bolas de demolición y más billetes grandes.</translation>
    </message>
    <message>
        <source>Late start</source>
        <translation>Salida tardía</translation>
    </message>
    <message>
        <source>Your rival is one piece ahead.</source>
        <translation>Tu rival lleva una pieza de ventaja.</translation>
    </message>
    <message>
        <source>Open tender</source>
        <translation>Concurso abierto</translation>
    </message>
    <message>
        <source>Two rivals want this contract.</source>
        <translation>Dos rivales quieren este contrato.</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>La aldea</translation>
    </message>
    <message>
        <source>The Early Bird</source>
        <translation>El Madrugador</translation>
    </message>
    <message>
        <source>Starts two pieces ahead.</source>
        <translation>Empieza con dos piezas de ventaja.</translation>
    </message>
    <message>
        <source>The Rust Bucket</source>
        <translation>El Cacharro</translation>
    </message>
    <message>
        <source>The Toll Keeper</source>
        <translation>La del Peaje</translation>
    </message>
    <message>
        <source>The Road Hog</source>
        <translation>El Rey del Asfalto</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>El pueblo</translation>
    </message>
    <message>
        <source>The Snob</source>
        <translation>El Esnob</translation>
    </message>
    <message>
        <source>The Landlord</source>
        <translation>El Casero</translation>
    </message>
    <message>
        <source>The Ringleader</source>
        <translation>El Cabecilla</translation>
    </message>
    <message>
        <source>The Wrecker</source>
        <translation>El Demoledor</translation>
    </message>
    <message>
        <source>The Big City</source>
        <translation>La gran ciudad</translation>
    </message>
    <message>
        <source>The Inspector</source>
        <translation>El Inspector</translation>
    </message>
    <message>
        <source>The Blackout</source>
        <translation>El Apagón</translation>
    </message>
    <message>
        <source>The Auditor</source>
        <translation>El Auditor</translation>
    </message>
    <message>
        <source>The Kingpin</source>
        <translation>El Capo</translation>
    </message>
</context>
<context>
    <name>ShopScene</name>
    <message>
        <source>Shop</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Next contract</source>
        <translation>Siguiente contrato</translation>
    </message>
    <message>
        <source>Reroll: {coins}</source>
        <translation>Otros: {coins}</translation>
    </message>
    <message>
        <source>Safety first!</source>
        <translation>¡La seguridad es lo primero!</translation>
    </message>
    <message>
        <source>Fresh from the back room.</source>
        <translation>Recién sacados del almacén.</translation>
    </message>
    <message>
        <source>Hard hat</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>Replaces one that you lost.</source>
        <translation>Repone uno perdido.</translation>
    </message>
</context>
<context>
    <name>SlipCard</name>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
</context>
<context>
    <name>SlipList</name>
    <message>
        <source>Tips for {name}</source>
        <translation>Consejos para {name}</translation>
    </message>
    <message>
        <source>Tips for you</source>
        <translation>Consejos para ti</translation>
    </message>
    <message>
        <source>Well played! The coach found no move that cost much.</source>
        <translation>¡Bien jugado! El entrenador no encontró ningún error importante.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Stopped!</source>
        <translation>¡Alto!</translation>
    </message>
    <message>
        <source>${amount}</source>
        <comment>millions</comment>
        <translation>${amount}</translation>
    </message>
    <message>
        <source>VS</source>
        <comment>versus, between two players</comment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Everyone, look!</source>
        <translation>¡Que mire todo el mundo!</translation>
    </message>
    <message>
        <source>This is what {name} did.</source>
        <translation>Esto es lo que hizo {name}.</translation>
    </message>
</context>
<context>
    <name>StandingCard</name>
    <message>
        <source>Resigned</source>
        <translation>Se rindió</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2.º puesto</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>3.er puesto</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>4.º puesto</translation>
    </message>
    <message>
        <source>Rating {rating} ({change})</source>
        <translation>Fuerza {rating} ({change})</translation>
    </message>
</context>
<context>
    <name>StartNews</name>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>Edificios: {built} de {total}</translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation>Sigue: {name}</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Fuerza {rating}</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonado</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalafón</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Temporada</translation>
    </message>
    <message>
        <source>Collect perks and win nine contracts</source>
        <translation>Reúne trucos y gana nueve contratos</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jugar juntos</translation>
    </message>
    <message>
        <source>A game night at one screen</source>
        <translation>Noche de juegos en una pantalla</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jugar a {game}</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>Un rival a tu altura</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>La ciudad</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>Reto de hoy</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>Gana en este turno</translation>
    </message>
    <message>
        <source>Continue the season</source>
        <translation>Seguir con la temporada</translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n casco</numerusform>
            <numerusform>%n cascos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n moneda</numerusform>
            <numerusform>%n monedas</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue the puzzle</source>
        <translation>Seguir con el acertijo</translation>
    </message>
    <message>
        <source>Continue the daily deal</source>
        <translation>Seguir con el reto diario</translation>
    </message>
    <message>
        <source>Continue the job</source>
        <translation>Seguir con la obra</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Continuar {game}</translation>
    </message>
    <message>
        <source>Against {rivals}</source>
        <translation>Contra {rivals}</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
</context>
<context>
    <name>StatisticsScreen</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Assisted games</source>
        <translation>Partidas con ayuda</translation>
    </message>
    <message>
        <source>Games with a hint, a move taken back or a stand-in count for no win, streak or best.</source>
        <translation>Las partidas con pistas, jugadas deshechas o un suplente no cuentan para victorias, rachas ni récords.</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>Aún no hay partidas normales</translation>
    </message>
    <message>
        <source>Wins, streaks and ratings come from ordinary matches.</source>
        <translation>Las victorias, las rachas y la fuerza salen de las partidas normales.</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Aún no hay partidas terminadas</translation>
    </message>
    <message>
        <source>Play a game to its end, and it counts here.</source>
        <translation>Juega una partida hasta el final y contará aquí.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
</context>
<context>
    <name>StoryStrip</name>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>StudioScreen</name>
    <message>
        <source>This card is not saved.</source>
        <translation>Esta carta no está guardada.</translation>
    </message>
    <message>
        <source>This build is not a card yet, and would be lost.</source>
        <translation>Esta construcción aún no es una carta y se perdería.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Save card</source>
        <translation>Guardar carta</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Todas las barajas</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiarla</translation>
    </message>
    <message>
        <source>Built block by block, it falls when this one goes on: {block}.</source>
        <translation>Al construirla bloque a bloque, se cae al poner este: {block}.</translation>
    </message>
    <message>
        <source>With the blocks a little off, it falls when this one goes on: {block}.</source>
        <translation>Con los bloques algo movidos, se cae al poner este: {block}.</translation>
    </message>
    <message>
        <source>Saved in {deck}. Build another!</source>
        <translation>Guardada en {deck}. ¡Construye otra!</translation>
    </message>
    <message>
        <source>Build anything with 3 to 10 blocks, and save it as a card.</source>
        <translation>Construye lo que quieras con 3 a 10 bloques y guárdalo como carta.</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Exchange</source>
        <translation>Canjear</translation>
    </message>
    <message>
        <source>Second exchange</source>
        <translation>Segundo canje</translation>
    </message>
    <message>
        <source>Third exchange</source>
        <translation>Tercer canje</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>Ordenar mis cartas</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hint. The game then counts as assisted</source>
        <translation>Pista. La partida contará como partida con ayuda</translation>
    </message>
    <message>
        <source>Follow the hint</source>
        <translation>Seguir la pista</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>Saltar las jugadas de los bots</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Contador de cartas</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Todo el registro</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>Construir y ganar</translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>Turn block</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Clear table</source>
        <translation>Despejar mesa</translation>
    </message>
    <message>
        <source>Describe the card</source>
        <translation>Describir la carta</translation>
    </message>
    <message>
        <source>Pick up a block first, then turn it.</source>
        <translation>Primero toma un bloque y luego gíralo.</translation>
    </message>
    <message>
        <source>The table is already clear.</source>
        <translation>La mesa ya está despejada.</translation>
    </message>
</context>
<context>
    <name>TeamScore</name>
    <message>
        <source>Team {ours}, rivals {theirs}</source>
        <translation>Equipo {ours}, rivales {theirs}</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Best: {rating}</source>
        <translation>Récord: {rating}</translation>
    </message>
    <message>
        <source>Still settling</source>
        <translation>Aún provisional</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Assisted: {count}</source>
        <translation>Con ayuda: {count}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{share} de {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Now: {count}</source>
        <translation>Ahora: {count}</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas normales</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Obras</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Retos diarios</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>Season contracts</source>
        <translation>Contratos de temporada</translation>
    </message>
    <message>
        <source>Other challenges</source>
        <translation>Otros desafíos</translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation>{kind}: {count}</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Mejor puntuación</translation>
    </message>
    <message>
        <source>Fastest win, in rounds</source>
        <translation>Victoria más rápida (rondas)</translation>
    </message>
</context>
<context>
    <name>TimerDial</name>
    <message>
        <source>Timer</source>
        <translation>Reloj</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>One policeman stops a robber, but it takes two to stop a wrecking ball.</source>
        <translation>Un policía detiene a un ladrón, pero hacen falta dos para una bola de demolición.</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>Puedes guardar {limit} cartas en cada mano. Juega o descarta el resto.</translation>
    </message>
    <message>
        <source>You get no change. Whatever you pay above the price is lost.</source>
        <translation>No hay cambio. Lo que pagues de más se pierde.</translation>
    </message>
    <message>
        <source>Six of a kind wins a free piece, and six of one machine wins two.</source>
        <translation>Seis iguales dan una pieza gratis, y seis de la misma máquina dan dos.</translation>
    </message>
    <message>
        <source>Not sure? The bulb gives a hint, but the game then counts as assisted.</source>
        <translation>¿Dudas? La bombilla da una pista, pero será una partida con ayuda.</translation>
    </message>
    <message>
        <source>Saving your cards? Hold passes your turns until something is worth a look.</source>
        <translation>¿Guardas tus cartas? Esperar pasa tus turnos hasta que haya algo interesante.</translation>
    </message>
</context>
<context>
    <name>TogetherScreen</name>
    <message>
        <source>Who is playing together?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Añadir persona</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Añadir rival</translation>
    </message>
    <message>
        <source>Count for our ratings</source>
        <translation>Cuenta para nuestra fuerza</translation>
    </message>
    <message>
        <source>Only the printed game can be rated, with no open hands or head start.</source>
        <translation>Solo puntúa el juego con las reglas impresas, sin cartas a la vista ni ventaja.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>Un rival a tu altura</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Sin rival</translation>
    </message>
    <message>
        <source>Four can play at a time. Untick whoever sits this game out.</source>
        <translation>Pueden jugar cuatro a la vez. Desmarca a quien descanse.</translation>
    </message>
    <message>
        <source>Add everyone who is playing: two people or more.</source>
        <translation>Añade a todos los que juegan: dos o más.</translation>
    </message>
    <message>
        <source>Tick everyone who is playing: two people or more.</source>
        <translation>Marca a todos los que juegan: dos o más.</translation>
    </message>
</context>
<context>
    <name>Towers</name>
    <message numerus="yes">
        <source>{name}: %n star(s)</source>
        <translation>
            <numerusform>{name}: %n estrella</numerusform>
            <numerusform>{name}: %n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>The numbers count the cards that you have not seen. A lit card would improve your hand.</source>
        <translation>Los números cuentan las cartas que no has visto. Una carta iluminada mejoraría tu mano.</translation>
    </message>
    <message>
        <source>Not yet seen: {cards}</source>
        <translation>Aún sin ver: {cards}</translation>
    </message>
    <message>
        <source>Cards not yet seen</source>
        <translation>Cartas aún sin ver</translation>
    </message>
    <message>
        <source>Next draw helps: {percent}%</source>
        <translation>Próxima carta útil: {percent} %</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Exchange playing cards to win money and more.</source>
        <translation>Canjea cartas de juego para ganar dinero y más.</translation>
    </message>
    <message>
        <source>Playing cards {count} / {limit}</source>
        <translation>Cartas de juego {count} / {limit}</translation>
    </message>
    <message>
        <source>Action cards {count} / {limit}</source>
        <translation>Cartas de acción {count} / {limit}</translation>
    </message>
</context>
<context>
    <name>TryFrame</name>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>UnsavedWork</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>No guardar</translation>
    </message>
</context>
<context>
    <name>WinsModel</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Porcentaje</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>People only</source>
        <translation>Solo personas</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} de {games}</translation>
    </message>
</context>
<context>
    <name>WinsTable</name>
    <message>
        <source>Wins by table and rival</source>
        <translation>Victorias por mesa y rival</translation>
    </message>
</context>
<context>
    <name>Zone</name>
    <message>
        <source>Exchange zone {number}</source>
        <translation>Zona de canje {number}</translation>
    </message>
    <message>
        <source>Exchange anyway</source>
        <translation>Canjear igual</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Canjear</translation>
    </message>
</context>
<context>
    <name>_DecisionCard</name>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>_Picker</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
</TS>
