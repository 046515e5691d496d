<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Bldr</name>
    <message numerus="yes">
        <source>But the pile can pay only %n card(s).</source>
        <translation>
            <numerusform>But the pile can pay only %n card.</numerusform>
            <numerusform>But the pile can pay only %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a robber.</source>
        <translation>
            <numerusform>It takes %n policeman to stop a robber.</numerusform>
            <numerusform>It takes %n policemen to stop a robber.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a wrecking ball.</source>
        <translation>
            <numerusform>It takes %n policeman to stop a wrecking ball.</numerusform>
            <numerusform>It takes %n policemen to stop a wrecking ball.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n free piece</numerusform>
            <numerusform>%n free pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>Draw %n card</numerusform>
            <numerusform>Draw %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) left.</source>
        <translation>
            <numerusform>%n use left.</numerusform>
            <numerusform>%n uses left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n playing card</numerusform>
            <numerusform>%n playing cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n action card</numerusform>
            <numerusform>%n action cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BldrGoals</name>
    <message numerus="yes">
        <source>Win within %n round(s)</source>
        <translation>
            <numerusform>Win within %n round</numerusform>
            <numerusform>Win within %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n piece(s)</source>
        <translation>
            <numerusform>Win by %n piece</numerusform>
            <numerusform>Win by %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build %n piece(s) in one turn</source>
        <translation>
            <numerusform>Build %n piece in one turn</numerusform>
            <numerusform>Build %n pieces in one turn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make at most %n exchange(s)</source>
        <translation>
            <numerusform>Make at most %n exchange</numerusform>
            <numerusform>Make at most %n exchanges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard at most %n card(s)</source>
        <translation>
            <numerusform>Discard at most %n card</numerusform>
            <numerusform>Discard at most %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack at most %n time(s)</source>
        <translation>
            <numerusform>Attack at most %n time</numerusform>
            <numerusform>Attack at most %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lose at most %n piece(s)</source>
        <translation>
            <numerusform>Lose at most %n piece</numerusform>
            <numerusform>Lose at most %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rob %n time(s)</source>
        <translation>
            <numerusform>Rob %n time</numerusform>
            <numerusform>Rob %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Block %n attack(s)</source>
        <translation>
            <numerusform>Block %n attack</numerusform>
            <numerusform>Block %n attacks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wreck %n piece(s)</source>
        <translation>
            <numerusform>Wreck %n piece</numerusform>
            <numerusform>Wreck %n pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BlockRushGoals</name>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>Score %n point</numerusform>
            <numerusform>Score %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n point(s)</source>
        <translation>
            <numerusform>Win by %n point</numerusform>
            <numerusform>Win by %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n card(s)</source>
        <translation>
            <numerusform>Finish %n card</numerusform>
            <numerusform>Finish %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n three-point card(s)</source>
        <translation>
            <numerusform>Finish %n three-point card</numerusform>
            <numerusform>Finish %n three-point cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in one turn</source>
        <translation>
            <numerusform>Score %n point in one turn</numerusform>
            <numerusform>Score %n points in one turn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in every turn</source>
        <translation>
            <numerusform>Score %n point in every turn</numerusform>
            <numerusform>Score %n points in every turn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish a card within %n second(s)</source>
        <translation>
            <numerusform>Finish a card within %n second</numerusform>
            <numerusform>Finish a card within %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject at most %n card(s)</source>
        <translation>
            <numerusform>Reject at most %n card</numerusform>
            <numerusform>Reject at most %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BlockRushUi</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChallengeEnding</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChallengeWords</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message numerus="yes">
        <source>Last %n game(s)</source>
        <translation>
            <numerusform>Last %n game</numerusform>
            <numerusform>Last %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>Six of a kind wins you %n free piece(s).</source>
        <translation>
            <numerusform>Six of a kind wins you %n free piece.</numerusform>
            <numerusform>Six of a kind wins you %n free pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n action card(s), and with luck your last piece.</source>
        <translation>
            <numerusform>You get %n action card, and with luck your last piece.</numerusform>
            <numerusform>You get %n action cards, and with luck your last piece.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand is full, and this pays %n action card(s).</source>
        <translation>
            <numerusform>Your hand is full, and this pays %n action card.</numerusform>
            <numerusform>Your hand is full, and this pays %n action cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rival needs just one more piece, so take %n action card(s) now.</source>
        <translation>
            <numerusform>A rival needs just one more piece, so take %n action card now.</numerusform>
            <numerusform>A rival needs just one more piece, so take %n action cards now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing in your hand pays more: %n action card(s).</source>
        <translation>
            <numerusform>Nothing in your hand pays more: %n action card.</numerusform>
            <numerusform>Nothing in your hand pays more: %n action cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It pays %n action card(s).</source>
        <translation>
            <numerusform>It pays %n action card.</numerusform>
            <numerusform>It pays %n action cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s), and no rival has more.</source>
        <translation>
            <numerusform>{name} has %n action card, and no rival has more.</numerusform>
            <numerusform>{name} has %n action cards, and no rival has more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s) to take from.</source>
        <translation>
            <numerusform>{name} has %n action card to take from.</numerusform>
            <numerusform>{name} has %n action cards to take from.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a run.</source>
        <translation>
            <numerusform>Keep {cards}, as %n unseen card would make a run.</numerusform>
            <numerusform>Keep {cards}, as %n unseen cards would make a run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a set.</source>
        <translation>
            <numerusform>Keep {cards}, as %n unseen card would make a set.</numerusform>
            <numerusform>Keep {cards}, as %n unseen cards would make a set.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make them pay more.</source>
        <translation>
            <numerusform>Keep {cards}, as %n unseen card would make them pay more.</numerusform>
            <numerusform>Keep {cards}, as %n unseen cards would make them pay more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep your money: %n wrecking ball(s) could still hit a new piece.</source>
        <translation>
            <numerusform>Keep your money: %n wrecking ball could still hit a new piece.</numerusform>
            <numerusform>Keep your money: %n wrecking balls could still hit a new piece.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand then pays %n action card(s) more.</source>
        <translation>
            <numerusform>Your hand then pays %n action card more.</numerusform>
            <numerusform>Your hand then pays %n action cards more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n card(s) for this one.</source>
        <translation>
            <numerusform>You get %n card for this one.</numerusform>
            <numerusform>You get %n cards for this one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Best: %n day</numerusform>
            <numerusform>Best: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message numerus="yes">
        <source>Remove %n card(s) from {deck}?</source>
        <translation>
            <numerusform>Remove %n card from {deck}?</numerusform>
            <numerusform>Remove %n cards from {deck}?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added to {deck}.</source>
        <translation>
            <numerusform>%n card added to {deck}.</numerusform>
            <numerusform>%n cards added to {deck}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckWords</name>
    <message numerus="yes">
        <source>{deck}, %n round(s)</source>
        <translation>
            <numerusform>{deck}, %n round</numerusform>
            <numerusform>{deck}, %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiscardPile</name>
    <message numerus="yes">
        <source>Playing discards, %n card(s)</source>
        <translation>
            <numerusform>Playing discards, %n card</numerusform>
            <numerusform>Playing discards, %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Action discards, %n card(s)</source>
        <translation>
            <numerusform>Action discards, %n card</numerusform>
            <numerusform>Action discards, %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawPile</name>
    <message numerus="yes">
        <source>Playing pile, %n card(s)</source>
        <translation>
            <numerusform>Playing pile, %n card</numerusform>
            <numerusform>Playing pile, %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Action pile, %n card(s)</source>
        <translation>
            <numerusform>Action pile, %n card</numerusform>
            <numerusform>Action pile, %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndingScene</name>
    <message numerus="yes">
        <source>There are still %n perk(s) that you have never met.</source>
        <translation>
            <numerusform>There is still %n perk that you have never met.</numerusform>
            <numerusform>There are still %n perks that you have never met.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseRulesEditor</name>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>%n file could not be read.</numerusform>
            <numerusform>%n files could not be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Introductions</name>
    <message numerus="yes">
        <source>%n rated game(s)</source>
        <translation>
            <numerusform>%n rated game</numerusform>
            <numerusform>%n rated games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KitScene</name>
    <message numerus="yes">
        <source>Your best: %n coin(s) earned</source>
        <translation>
            <numerusform>Your best: %n coin earned</numerusform>
            <numerusform>Your best: %n coins earned</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LengthPanel</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LibraryActions</name>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>Imported %n game.</numerusform>
            <numerusform>Imported %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>News</name>
    <message numerus="yes">
        <source>%n turn(s) with only a draw.</source>
        <translation>
            <numerusform>%n turn with only a draw.</numerusform>
            <numerusform>%n turns with only a draw.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You drew %n card(s).</source>
        <translation>
            <numerusform>You drew %n card.</numerusform>
            <numerusform>You drew %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} drew %n card(s).</source>
        <translation>
            <numerusform>{name} drew %n card.</numerusform>
            <numerusform>{name} drew %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n action card(s).</source>
        <translation>
            <numerusform>You got %n action card.</numerusform>
            <numerusform>You got %n action cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} got %n action card(s).</source>
        <translation>
            <numerusform>{name} got %n action card.</numerusform>
            <numerusform>{name} got %n action cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n card(s) from {target}.</source>
        <translation>
            <numerusform>{name} took %n card from {target}.</numerusform>
            <numerusform>{name} took %n cards from {target}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n action card</numerusform>
            <numerusform>%n action cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n playing card</numerusform>
            <numerusform>%n playing cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n free piece</numerusform>
            <numerusform>%n free pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n coin</numerusform>
            <numerusform>%n coins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NotePanel</name>
    <message numerus="yes">
        <source>%n more in the log.</source>
        <translation>
            <numerusform>%n more in the log.</numerusform>
            <numerusform>%n more in the log.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ParLabel</name>
    <message numerus="yes">
        <source>Par: {name} wins it in %n round(s).</source>
        <translation>
            <numerusform>Par: {name} wins it in %n round.</numerusform>
            <numerusform>Par: {name} wins it in %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On par! {name} needs %n round(s) too.</source>
        <translation>
            <numerusform>On par! {name} needs %n round too.</numerusform>
            <numerusform>On par! {name} needs %n rounds too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under par! {name} needs %n round(s).</source>
        <translation>
            <numerusform>Under par! {name} needs %n round.</numerusform>
            <numerusform>Under par! {name} needs %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PayoutScene</name>
    <message numerus="yes">
        <source>That cost a hard hat. You have %n left.</source>
        <translation>
            <numerusform>That cost a hard hat. You have %n left.</numerusform>
            <numerusform>That cost a hard hat. You have %n left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProfilesScreen</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message numerus="yes">
        <source>You ended the turn with %n piece(s) still to build.</source>
        <translation>
            <numerusform>You ended the turn with %n piece still to build.</numerusform>
            <numerusform>You ended the turn with %n pieces still to build.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand could have won %n more action card(s).</source>
        <translation>
            <numerusform>Your hand could have won %n more action card.</numerusform>
            <numerusform>Your hand could have won %n more action cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message numerus="yes">
        <source>You needed %n policeman card(s) to stop it.</source>
        <translation>
            <numerusform>You needed %n policeman to stop it.</numerusform>
            <numerusform>You needed %n policemen to stop it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultScreen</name>
    <message numerus="yes">
        <source>The game took %n round(s).</source>
        <translation>
            <numerusform>The game took %n round.</numerusform>
            <numerusform>The game took %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleChanges</name>
    <message numerus="yes">
        <source>Everyone draws %n card(s) a turn.</source>
        <translation>
            <numerusform>Everyone draws %n card a turn.</numerusform>
            <numerusform>Everyone draws %n cards a turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hand may keep %n card(s).</source>
        <translation>
            <numerusform>A hand may keep %n card.</numerusform>
            <numerusform>A hand may keep %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) built</source>
        <translation>
            <numerusform>%n piece built</numerusform>
            <numerusform>%n pieces built</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesBoard</name>
    <message numerus="yes">
        <source>%n card(s), worth {money}</source>
        <translation>
            <numerusform>%n card, worth {money}</numerusform>
            <numerusform>%n cards, worth {money}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RushOptions</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RushTable</name>
    <message numerus="yes">
        <source>%n card(s) in the stack</source>
        <translation>
            <numerusform>%n card in the stack</numerusform>
            <numerusform>%n cards in the stack</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n second(s) left.</source>
        <translation>
            <numerusform>{name} has %n second left.</numerusform>
            <numerusform>{name} has %n seconds left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your personal best is %n point(s).</source>
        <translation>
            <numerusform>Your personal best is %n point.</numerusform>
            <numerusform>Your personal best is %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RushWords</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, %n point(s)</source>
        <translation>
            <numerusform>{card}, %n point</numerusform>
            <numerusform>{card}, %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Good so far! %n block(s) to go.</source>
        <translation>
            <numerusform>Good so far! %n block to go.</numerusform>
            <numerusform>Good so far! %n blocks to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled a {die}: %n second(s) to build.</source>
        <translation>
            <numerusform>{name} rolled a {die}: %n second to build.</numerusform>
            <numerusform>{name} rolled a {die}: %n seconds to build.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is finished: %n point(s)!</source>
        <translation>
            <numerusform>{card} is finished: %n point!</numerusform>
            <numerusform>{card} is finished: %n points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} scored %n point(s).</source>
        <translation>
            <numerusform>{name} scored %n point.</numerusform>
            <numerusform>{name} scored %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message numerus="yes">
        <source>and %n earlier game(s)</source>
        <translation>
            <numerusform>and %n earlier game</numerusform>
            <numerusform>and %n earlier games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n coin</numerusform>
            <numerusform>%n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n hard hat</numerusform>
            <numerusform>%n hard hats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>room for %n perk(s)</source>
        <translation>
            <numerusform>room for %n perk</numerusform>
            <numerusform>room for %n perks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n action card</numerusform>
            <numerusform>%n action cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n playing card</numerusform>
            <numerusform>%n playing cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worked %n time(s)</source>
        <translation>
            <numerusform>Worked %n time</numerusform>
            <numerusform>Worked %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) earned</source>
        <translation>
            <numerusform>%n coin earned</numerusform>
            <numerusform>%n coins earned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are %n coin(s) short.</source>
        <translation>
            <numerusform>You are %n coin short.</numerusform>
            <numerusform>You are %n coins short.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatPlaque</name>
    <message numerus="yes">
        <source>%n passed card(s)</source>
        <translation>
            <numerusform>%n passed card</numerusform>
            <numerusform>%n passed cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartNews</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n hard hat</numerusform>
            <numerusform>%n hard hats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n coin</numerusform>
            <numerusform>%n coins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TimerDial</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Towers</name>
    <message numerus="yes">
        <source>{name}: %n star(s)</source>
        <translation>
            <numerusform>{name}: %n star</numerusform>
            <numerusform>{name}: %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WinsModel</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
</TS>
