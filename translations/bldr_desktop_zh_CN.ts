<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<extra-origin>Model-translated. No native speaker has reviewed it.</extra-origin>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About {app}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an unofficial adaptation. The makers of the printed games have no part in it, and its pictures, sounds and words are its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two building games for the whole family: BLDR and Block Rush.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses Qt {version} under the GNU LGPL, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Bldr</name>
    <message>
        <source>Wait for your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard one card at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange cards go in the exchange zones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money buys only your own pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a set or a run here</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>But the pile can pay only %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Wild = {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add any orange card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another {cards}, or its neighbours for a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To make a run, add: {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To make a run, add {count} of these: {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>${paid} of ${price} million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add {money} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{money} too much, and you get no change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} built all four pieces and won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will {name} call the police?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won a free piece! Pick one of your yellow cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many orange cards. Exchange some, or drag one to the discard pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many black cards. Play some, or drag one to the discard pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can afford a piece! Drag money onto a yellow card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a set or a run into a zone, or save your cards and end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag your robber onto a player, or end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag your wrecking ball onto a built piece, or end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to play just now. End your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{target}, look out! {name} is wrecking your piece {piece}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two policemen stop a wrecking ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{target}, look out! {name} is robbing you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One policeman stops a robber.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over to {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wreck your own piece?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You would have to buy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wreck it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>${amount} million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forklift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulldozer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cement mixer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wild</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrecking ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policeman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wild: it stands for any number or machine in a set or a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robber: drop it on another player to take two of their action cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrecking ball: drop it on a built piece to knock it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policeman: keep him. One stops a robber, and two stop a wrecking ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card}: worth nothing, but a robber may take it instead of real money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card}: drop money on one of your pieces to buy it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card} ({letter}): sets of machines pay extra. Runs go 10, J, Q, K, A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card}: match it with the same number, or make a run of three or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} of 4 pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Run {low} to {high}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} of a kind ({rank})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{exchange}: {reward}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchange {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take piece {piece}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy piece {piece} with {money}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rob {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wreck piece {piece} of {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call the police</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it happen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You draw just one card each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick your free piece first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only six of a kind wins a free piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attack needs an answer first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep your policeman until someone attacks you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You do not have those cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only orange cards go in here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those cards are not a set or a run yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six cards at most. Split a long run in two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards must be all the same, or all in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those cards are too far apart for a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Crane is the top card. No 2 comes after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only money buys a piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not enough money yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game you must pay the exact price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That piece is already built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a built piece can be wrecked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody sits there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot rob yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have no action cards to take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes one policeman for a robber, and two for a wrecking ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You only discard when you have more than eight of a colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may keep eight cards of each colour. Play or discard the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade sets and runs for money, and be the first to finish your building.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best exchange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab, ↑ ↓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to another part of the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a card, or put the selected cards here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a card where it belongs, or confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put cards in that exchange zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift + ← →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a card along your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put cards back in your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the exchange that is laid out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy the piece that your money is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BldrOptions</name>
    <message>
        <source>Speed play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer robbers and wrecking balls. For three or four players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money must add up to the very price of a piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure of player {number}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BldrTable</name>
    <message>
        <source>BLDR table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BldrTutorial</name>
    <message>
        <source>Longer sets and runs pay more, so it can be wise to save your cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BlockRushFront</name>
    <message>
        <source>Copy the pictured structures with ten wooden blocks before the timer runs out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll, start or resume; pick up or set down a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up that block, from the tray or the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a block, while none is held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the held block one step; three with Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the held block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the held block down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc or Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the held block back in the tray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe the card to a screen reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject the card, in the expert variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip the bots’ turns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BuildingCard</name>
    <message>
        <source>Airplane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookcase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Castle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Church</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House of cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaning tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Llama</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ocean liner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Podium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reindeer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrine gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skyline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coil spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steamboat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardLayer</name>
    <message>
        <source>{card}, in zone {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card}, on piece {piece}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardPicker</name>
    <message>
        <source>Building cards</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardStand</name>
    <message>
        <source>Card, face down</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>{reason} End your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every turn starts that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can win this turn!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Six of a kind wins you %n free piece(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n action card(s), and with luck your last piece.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand is full, and this pays %n action card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing in your hand pays more: %n action card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It pays %n action card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No piece you need costs more, so you save {money}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You save {money}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the exact price, so nothing is wasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wastes {money}, but you have too many cards to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wastes {money}, but you have no closer way to pay for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wastes {money}, but a piece cannot be robbed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot have the police to stop you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s), and no rival has more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s) to take from.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No rival has built more, and that piece costs {money}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That piece costs {money} to build again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One policeman stops the robber.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two policemen save a piece worth {money}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You do not have enough policemen to stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your police may be worth more later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have too many cards, and yours pay just as much without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have too many cards, and the others are worth keeping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}. Any of %n unseen card(s) would make a run.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}. Any of %n unseen card(s) would make a set.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}. Any of %n unseen card(s) would make them pay more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Keep {cards} for now: robbers cannot take orange cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep your money: buying now would waste at least {money}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Keep your money: %n wrecking ball(s) could still hit a new piece.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Keep your money: more cards will give you more ways to pay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep your {cards} for a better moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have nothing to exchange or buy.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Exchange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be renamed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be duplicated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{title} (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicated. The statistics count the game once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicated. The copy counts as an assisted game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{file}” cannot be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game is already here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The game cannot be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{title}” is now among the deleted games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be put back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{title}” is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “{title}” for good? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup cannot be restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged file is kept here: {path}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue {game}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CrashHook</name>
    <message>
        <source>Your game is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the table seems stuck, go to the start screen and choose Continue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in this file:
{path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorry, something went wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Now pick a target.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Die</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiscardPile</name>
    <message numerus="yes">
        <source>Playing discards, %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Action discards, %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Click to look through the discards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>a pile</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DrawPile</name>
    <message numerus="yes">
        <source>Playing pile, %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Draw one card from here to begin your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Action pile, %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You win action cards by exchanging sets and runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a pile</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <comment>a pile</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameGrid</name>
    <message>
        <source>Saved games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>{game}: {title} (assisted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game}: {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have seen what came next, so this game will count as assisted in the statistics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move back or on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tenth of the game on or back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home, End</source>
        <comment>keys</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Apprentice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foreman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now it is the Foreman’s turn. Watch out!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build your last two pieces to win! Every turn starts by drawing a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two of a kind is a set. Drag both 7s into a zone, then press Exchange.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won a policeman! Keep him, and end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A robber! Call the police to stop him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped! The Foreman gets nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn again. Draw a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wild is any card you like. Exchange the run 9, 10, wild, Q.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money! Drag $50 and $30 onto your $80 piece, then buy it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One piece to go. Drag your robber onto the Foreman.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Foreman has no policeman…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You took two cards! Drag the wrecking ball onto the Foreman’s piece 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would take two policemen to stop that…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now buy your last piece, and win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won! You are ready for a real game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet. {instruction}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Details: {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of this game:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import saved games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This saved game is damaged, and has been set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no backup. The file is kept here: {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a good backup: {standing}, saved {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be saved there either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>Cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged; has a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved by a newer version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Saved games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Search by name or player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Furthest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No saved games yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game is saved here as you play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game that you delete waits here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another search, or show all games.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LineChart</name>
    <message>
        <source>{name}: {value}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogModel</name>
    <message>
        <source>{name} turned up {card} in the draw to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} drew: {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} drew a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} got %n action card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The orange discards were shuffled into a new pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The black discards were shuffled into a new pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} exchanged: {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} took piece {piece} for free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} bought piece {piece} for {money}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} sent a robber to {target}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at piece {piece} of {target}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} called the police and stopped it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} robbed {target} of: {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n card(s) from {target}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} lost piece {piece}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} discarded: {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} won!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happened</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LuckTable</name>
    <message>
        <source>Luck of the draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the cards drawn moved the chance of winning, in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much chance of winning was lost by not playing the coach&apos;s moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, {topic}: {change}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In points of winning chance, added up over the game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New {game} game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved &amp;games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a saved game file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seats…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replay so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About {app}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>New to {game}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I can show you the ropes at a real table. It takes under three minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I know how to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NothingHere</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Payouts</name>
    <message>
        <source>What exchanges pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same number: {payouts}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same machine: {payouts}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run: {payouts}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} cards pay {reward}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Piece</name>
    <message>
        <source>Piece {piece} of {name}, built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, costs {price}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PileViewer</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose any card. There is no time limit. You have built {built} of {all}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well built! Try it without help to set a best time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new best time: {time}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well built, in {time}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PracticeScreen</name>
    <message>
        <source>{game} practice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PromptBar</name>
    <message>
        <source>Skip ahead</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Replay: {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a new game at this moment. It counts as assisted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As {name} saw it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose cards are shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>The coach is going over the game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach cannot judge a game with such unusual prices or cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About {share} of this game was luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} had a better move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>BLDR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards, exchange them for money, and watch out for robbers and wrecking balls! BLDR is for two to four players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printed rules leave some questions open. Wherever this app had to decide one, the line is marked as a ruling. Everything else is the printed game&apos;s rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Playing cards** are orange. You collect them and exchange them. There are 54.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** There are four of each number from 2 to 10, four of each machine, and two wilds. The machines are the Forklift (J), the Bulldozer (Q), the Cement mixer (K) and the Crane (A). Suits do not matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money, your attacks and your defence. There are 38.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** There are 4 robbers, 3 wrecking balls and 6 policemen. The rest is money, in millions: two $0, four $10, five $20, four $30, six $50 and four $100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Building cards** are yellow. They are the pieces: four structures with four pieces each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** The structures are the Skyscraper, the Bridge, the Stadium and the Lighthouse. The four pieces of each cost $60, $80, $100 and $120 million, and you may build them in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone picks a different structure. None of its pieces is built yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone draws a playing card. The highest card starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those cards go back, the deck is shuffled, and everyone gets five playing cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** In the draw, a wild beats a Crane. Players who tie for the highest card draw again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** Play goes clockwise. When everyone has had a turn, that is one round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw one playing card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make as many exchanges and play as many action cards as you like, in any order. You can use new cards straight away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End your turn when you are ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may keep up to 8 playing cards and 8 action cards. If you have more, play or discard the extra ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** You may hold more than 8 during your turn, but you cannot end it that way. You may only discard a kind of card that you have too many of, and you may play on afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchanges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand in cards that belong together, and take action cards from the pile. The more cards you hand in, the more you get. Six of a kind even build for free!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Same number:** two or more cards with one number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Same machine:** two or more of one machine. A wild can stand for any number or machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Run:** three or more cards in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 action card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 action cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 action cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 action cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 action cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**1 free piece**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**2 free pieces**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** A run counts up from 2 to 10 and goes on with Forklift, Bulldozer, Cement mixer and Crane. It stops at the Crane and never starts again at 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** You can lay the cards down in any order. If they can be read in more than one way, you get the best reward. Two wilds on their own count as two of the same machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** One exchange has six cards at most. Split a longer run into two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** You choose which pieces you get for free. If you win two but need only one, you get that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay with money cards to build one of your own pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** You must pay at least the price, and you get no change. With the exact payment option, you must pay exactly the price. One payment buys one piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Robber:** take two action cards from another player, without looking first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** You can only rob someone who holds an action card. If they have just one, you take that one. Only the two of you find out which cards were taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Wrecking ball:** knock down any player&apos;s built piece. Its owner has to buy it or win it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** You may even knock down a piece of your own. The app asks if you are sure, and nobody can block it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Policeman:** play him when you are attacked. One policeman stops a robber. It takes two to stop a wrecking ball. The attacker&apos;s card is used up either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** Only the player who is attacked may block, and they do not have to. Nothing can stop a block. Then the attacker&apos;s turn goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** Whoever is attacked is always asked, even with no policeman in hand, so that nobody learns what they hold. If you are the only person among bots, you are asked only when you have a choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchanged, played and discarded cards go on the discard pile of their colour. When a pile runs out, its discards are shuffled into a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** The shuffle happens when the next card is needed. If there are still too few cards, you get the ones there are. The app warns you before such an exchange.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** Anyone may look through the discard piles, and everyone can see how many cards you hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player to have all four pieces built wins at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a quicker game with fewer attacks, some action cards stay in the box. Speed play needs three or four players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With three players, take out one robber and one wrecking ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With four players, take out two policemen as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block Rush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the structures on the cards with ten blocks, as many as you can before the timer runs out. Everyone has four turns, and the most points wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A paragraph marked as a ruling is this app&apos;s own: it settles something that the printed game leaves open, or that works differently on a screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you play with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten blocks. Each has its own colour and its own symbol, and can lie flat or stand upright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eighty building cards. Each shows a structure, in colours or in grey, and is worth 1, 2 or 3 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die that shows 1, 2 or 3, and a timer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens worth 1 and 10 points, which show your score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards with a blue circle are for beginners. Cards with a red diamond have overhangs and narrow bases, so they need a steadier hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** Every card can be built one block at a time, from above. You never need a second hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The youngest player starts, and then play goes round the table in the order of the seats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** One to four can play. If you play alone, try to beat your personal best. Each pace has its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die. It sets the timer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Start when you are ready. Only then is the first card turned over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build what the card shows. When it matches, the next card is turned over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the time is up, you score the points on all the cards that you finished. The card that you were still building scores nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** A 1 on the die gives 40 seconds, a 2 gives 60 and a 3 gives 80. The relaxed pace gives half as much time again, and the slow pace three times as much. Each player has their own pace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a block out of the tray, or click it once to pick it up and again to set it down. It lands on its shadow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the block that you hold with the mouse wheel, a right click, the R key or the Turn button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To put a block back, drop it in the tray. A block that falls off the table comes back by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the keyboard, the keys 1 to 0 pick up a block. Left and Right move it, Up turns it and Down sets it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take care: if you drag a block into your tower, you can knock it over!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does it match?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a card in colours, every block must have the right colour and be in the right place. On a grey card any colours will do, but every block must lie or stand just as it does in the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must put a wrong build right before you get the next card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** The app checks your build whenever you are holding nothing and the blocks are still. It marks each wrong block with a cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** You may build anywhere on the table, and a little wobble is fine. A block one grid step out of place is wrong. So is a spare block on the table, and so is a mirror image of the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** After a match the blocks go back to the tray by themselves, and the clock waits for the next card. A match in the very last moment still counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After your turn, all the cards that you turned over go to the used stack. When the stack runs short, the used cards are shuffled back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** This happens before a turn if fewer than 15 cards are left, and the used cards go underneath. If you ever have no card left to take, your turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** When you pause, switch to another window or close the app, the clock stops and the card and the blocks are hidden. You carry on with the same card and the time that you had left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When everyone has had four turns, the player with the most points wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** Players with the same top score share the win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may reject the card that you are building, at any time. It goes to the next player, who takes one point at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On their turn, that player must build the cards passed to them first, the oldest first. These score as usual. Any that are not finished in time go to the used stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the last round the next player still takes the point, but does not have to build the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** You cannot reject a card that was passed to you. This variant needs at least two players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Novice variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginners build from a stack of the blue cards, and everyone else from a stack of the red cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every finished card scores one point, whatever it shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ruling:** Each stack has its own used stack. The expert and novice variants are not played together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Practice you can build any card with no time limit. The app keeps your best time for each card.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RushOptions</name>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Novice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is the youngest? They start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each finished card scores the 1, 2 or 3 points that it shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may reject a card. The next player takes a point, but has to build it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginners build the blue cards and the others the red. Each card scores 1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RushResult</name>
    <message>
        <source>Personal best: {points}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RushTable</name>
    <message>
        <source>Reject card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip bots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed to you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in the stack</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n second(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die sets the timer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Ready, {name}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock is stopped and the card is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the block with the wheel, a right click or R.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is building.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your personal best is %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Copy as many cards as you can before the time runs out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RushTutorial</name>
    <message>
        <source>Builder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave tutorial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a real game everyone has four turns, and the most points wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pause stops the clock and hides the card. Press Resume when you are ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It matches! The blocks go back by themselves, and that costs no time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time ran out. No harm done: let’s try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each finished card scores its points. You are ready for a real game!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to the site! Copy the cards before the timer runs out. First, roll the die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die has set your timer. Press Start to turn over the first card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block with the cross is wrong. Pick it up, and move it or drop it in the tray.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card is grey, so any colour will do. Take any block to the pale outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next block: {block}. Drag it to the pale outline, or press {key} to pick it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now turn it: roll the wheel, click the right button, or press R.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go when its shadow is on the outline. With the keys: Left and Right, then Down.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RushWords</name>
    <message>
        <source>Red heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turquoise ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violet moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White lightning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any block</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxed: time ×1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow: time ×3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{block}: upright, position {position}, height {height}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{block}: lying, position {position}, height {height}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{block}: in the tray.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{card}, %n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A grey card: copy the layout with any colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the card, with each colour in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue circle: a card for beginners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red diamond: mind the balance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not like the card yet: move the %n marked block(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Good so far! %n block(s) to go.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Marked: {blocks}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{block}: fell off the table and is back in the tray.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled a {die}: %n second(s) to build.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Passed card: {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New card: {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{card} is finished: %n point(s)!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rejected the card. {neighbour} takes a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} scored %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The used cards are shuffled back under the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SaveBanner</name>
    <message>
        <source>Save elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game is not being saved. {reason} You can play on; the app keeps trying.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatChoices</name>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More time for children, and for anyone who wants it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatListModel</name>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Known to hold: {cards}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatPlaque</name>
    <message>
        <source>{name}: {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+{points} this turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n passed card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Building now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Name of player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays seat {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digger</source>
        <comment>a robot&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rivet</source>
        <comment>a robot&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bolt</source>
        <comment>a robot&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprocket</source>
        <comment>a robot&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatsDialog</name>
    <message>
        <source>Seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does someone have to leave? A bot can play until they are back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is here and plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away: {bot}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a bot plays for you, this game will count as assisted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>New {game} game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Two players are called {name}. Change one of the names.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SlipCard</name>
    <message>
        <source>Round {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost {share} of the chance to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SlipList</name>
    <message>
        <source>Tips for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well played! The coach found no move that cost much.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game}: {choice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsScreen</name>
    <message>
        <source>Include assisted games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins by table and bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games with a move taken back, and games that a bot finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a game to its end, and it counts here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Last %n game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rings mark assisted games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Random bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} shared the win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yesterday, {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not there any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the file is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in the file is garbled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a saved game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game in the file does not add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too large to be a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer version of BLDR Desktop saved this game. Update the app to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is open in another window. Close it there first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Assisted: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest win, in rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Till</name>
    <message>
        <source>Take the money back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy piece {piece}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimerDial</name>
    <message>
        <source>Timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>Not yet seen: {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards not yet seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next card helps: {percent}%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Exchange orange cards to win money, robbers and more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing cards {count} / {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action cards {count} / {limit}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TutorialScreen</name>
    <message>
        <source>{game} tutorial</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VictoryScreen</name>
    <message>
        <source>Well built, {name}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The game took %n round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It counts as assisted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards come in the same order, so the game counts as assisted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WinsModel</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share won</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>People only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WinsTable</name>
    <message>
        <source>Wins by table size and strongest bot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Worksite</name>
    <message>
        <source>Turn block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe the card</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Yard</name>
    <message>
        <source>Building table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys 1 to 0 pick up a block, Left and Right move it, Up turns it and Down sets it down.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Zone</name>
    <message>
        <source>Exchange zone {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchange anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
