<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<extra-origin>Model-translated. No native speaker has reviewed it.</extra-origin>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About {app}</source>
        <translation>{app} について</translation>
    </message>
    <message>
        <source>This is an unofficial adaptation. The makers of the printed games have no part in it, and its pictures, sounds and words are its own.</source>
        <translation>これは非公式のアプリ版です。もとのボードゲームの制作者は関わっていません。絵・音・文章はこのアプリ独自のものです。</translation>
    </message>
    <message>
        <source>Two building games for the whole family: BLDR and Block Rush.</source>
        <translation>家族みんなで遊べる2つの建築ゲーム、BLDR と Block Rush。</translation>
    </message>
    <message>
        <source>It uses Qt {version} under the GNU LGPL, version 3.</source>
        <translation>Qt {version} を GNU LGPL バージョン3にもとづいて使用しています。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
</context>
<context>
    <name>ActivityScreen</name>
    <message>
        <source>{game} practice</source>
        <translation>{game} の練習</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>{game} のチュートリアル</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Bringing your games over to this version…</source>
        <translation>これまでのゲームをこのバージョンに引きついでいます…</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>バックアップしています…</translation>
    </message>
    <message>
        <source>The backup cannot be written.</source>
        <translation>バックアップを書きこめません。</translation>
    </message>
    <message>
        <source>“{file}” holds all players, games, decks and house rules. On another computer, open it with Restore.</source>
        <translation>「{file}」に、すべてのプレイヤー、ゲーム、デッキ、わが家ルールが入っています。ほかのパソコンでは「バックアップから復元」で開いてね。</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>バックアップしました</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>復元しています…</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored.</source>
        <translation>「{file}」を復元できません。</translation>
    </message>
    <message>
        <source>Players added: {count}</source>
        <translation>追加したプレイヤー：{count}</translation>
    </message>
    <message>
        <source>Results added: {count}</source>
        <translation>追加した結果：{count}</translation>
    </message>
    <message>
        <source>Saved games added: {count}</source>
        <translation>追加したセーブ：{count}</translation>
    </message>
    <message>
        <source>Decks and house rules added: {count}</source>
        <translation>追加したデッキとわが家ルール：{count}</translation>
    </message>
    <message>
        <source>All its players, games and decks were here already.</source>
        <translation>中のプレイヤー、ゲーム、デッキは、もうぜんぶあります。</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>復元しました</translation>
    </message>
    <message>
        <source>The file with the players&apos; records was damaged. It has been restored from its last good backup and the saved games, so only the very latest changes may be missing. The damaged file is kept here: {path}</source>
        <translation>プレイヤーの記録のファイルがこわれていました。最後のバックアップと保存したゲームから復元したので、なくなったとしても直前の変更だけです。こわれたファイルはここにあります：{path}</translation>
    </message>
    <message>
        <source>Records restored</source>
        <translation>記録を復元しました</translation>
    </message>
    <message>
        <source>The settings that could not be read are back at their defaults. The old file is kept here: {path}</source>
        <translation>読みこめなかった設定は、はじめの値にもどしました。もとのファイルはここにあります：{path}</translation>
    </message>
    <message>
        <source>Settings reset</source>
        <translation>設定をリセットしました</translation>
    </message>
</context>
<context>
    <name>Bldr</name>
    <message>
        <source>Wait for your turn.</source>
        <translation>自分の番まで待ってね。</translation>
    </message>
    <message>
        <source>Discard one card at a time.</source>
        <translation>カードは1枚ずつ捨ててね。</translation>
    </message>
    <message>
        <source>You can use only your own perks.</source>
        <translation>使えるのは自分のとくぎだけだよ。</translation>
    </message>
    <message>
        <source>A perk takes one card.</source>
        <translation>とくぎに使うカードは1枚だよ。</translation>
    </message>
    <message>
        <source>{perk}: swap {card}</source>
        <translation>{perk}：{card}を取りかえる</translation>
    </message>
    <message>
        <source>You pick from: {cards}</source>
        <translation>えらべるカード：{cards}</translation>
    </message>
    <message>
        <source>Playing cards go in the exchange zones.</source>
        <translation>プレイカードは交換エリアに置こう。</translation>
    </message>
    <message>
        <source>Money buys only your own pieces.</source>
        <translation>お金で買えるのは自分のパーツだけだよ。</translation>
    </message>
    <message>
        <source>You have no policeman.</source>
        <translation>おまわりさんを持っていないよ。</translation>
    </message>
    <message>
        <source>Drag a set or a run here</source>
        <translation>セットか連番をここへドラッグ</translation>
    </message>
    <message numerus="yes">
        <source>But the pile can pay only %n card(s).</source>
        <translation>
            <numerusform>でも、山札からは%n枚しかもらえないよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>It pays nothing just now.</source>
        <translation>今は何ももらえないよ。</translation>
    </message>
    <message>
        <source>Wild = {cards}</source>
        <translation>ワイルド＝{cards}</translation>
    </message>
    <message>
        <source>Add any playing card.</source>
        <translation>プレイカードをどれか足そう。</translation>
    </message>
    <message>
        <source>Add another {cards}, or its neighbours for a run.</source>
        <translation>{cards}をもう1枚足すか、となりの数で連番にしよう。</translation>
    </message>
    <message>
        <source>To make a run, add: {cards}</source>
        <translation>連番にするには：{cards}</translation>
    </message>
    <message>
        <source>To make a run, add {count} of these: {cards}</source>
        <translation>連番にするには、この中から{count}枚：{cards}</translation>
    </message>
    <message>
        <source>${paid} of ${price} million</source>
        <translation>${paid} / ${price}ミリオン</translation>
    </message>
    <message>
        <source>Add {money} more.</source>
        <translation>あと{money}足そう。</translation>
    </message>
    <message>
        <source>This wins the game!</source>
        <translation>これで勝ちだよ！</translation>
    </message>
    <message>
        <source>{money} too much, and you get no change.</source>
        <translation>{money}多いよ。おつりは出ないよ。</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>ぴったり！</translation>
    </message>
    <message>
        <source>{name} built all four pieces and won!</source>
        <translation>{name}がパーツを4つ建てて勝ったよ！</translation>
    </message>
    <message>
        <source>Will {name} call the police?</source>
        <translation>{name}はおまわりさんを呼ぶかな？</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name}がプレイ中…</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw a card.</source>
        <translation>{name}の番だよ！カードを引こう。</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw your cards.</source>
        <translation>{name}の番だよ！カードを引こう。</translation>
    </message>
    <message>
        <source>That is enough! Press Buy to build the piece.</source>
        <translation>これで足りるよ！「買う」を押してパーツを建てよう。</translation>
    </message>
    <message>
        <source>Too many playing cards. Exchange some, or drag one to the discard pile.</source>
        <translation>プレイカードが多すぎるよ。交換するか、捨て札にドラッグしよう。</translation>
    </message>
    <message>
        <source>Too many action cards. Play some, or drag one to the discard pile.</source>
        <translation>アクションカードが多すぎるよ。使うか、捨て札にドラッグしよう。</translation>
    </message>
    <message>
        <source>Add more money, or take it back.</source>
        <translation>お金を足すか、手札にもどそう。</translation>
    </message>
    <message>
        <source>Press Exchange to get your reward.</source>
        <translation>「交換」を押して、ごほうびをもらおう。</translation>
    </message>
    <message>
        <source>You built all four pieces and won!</source>
        <translation>4つのパーツを全部建てて、勝ったよ！</translation>
    </message>
    <message>
        <source>Drag your police to the middle, or let it happen.</source>
        <translation>おまわりさんをまん中へドラッグするか、そのままにしよう。</translation>
    </message>
    <message>
        <source>Your turn! Draw from the playing pile.</source>
        <translation>きみの番！プレイカードの山から引こう。</translation>
    </message>
    <message>
        <source>You won a free piece! Drag its card onto your building.</source>
        <translation>無料のパーツをもらったよ！そのカードを建物へドラッグしよう。</translation>
    </message>
    <message>
        <source>You can afford a piece! Drag your money onto it.</source>
        <translation>パーツが買えるよ！お金をパーツへドラッグしよう。</translation>
    </message>
    <message>
        <source>Drag a group to the middle, or keep it for a longer set or run.</source>
        <translation>そろったカードをまん中へドラッグするか、もっと長くなるまで待とう。</translation>
    </message>
    <message>
        <source>Drag a set or a run to the middle, or save your cards and end your turn.</source>
        <translation>セットか連番をまん中へドラッグするか、カードを残して番を終えよう。</translation>
    </message>
    <message>
        <source>Drag your robber onto a player, or end your turn.</source>
        <translation>どろぼうを相手にドラッグするか、番を終えよう。</translation>
    </message>
    <message>
        <source>Drag your wrecking ball onto a built piece, or end your turn.</source>
        <translation>鉄球を建っているパーツにドラッグするか、番を終えよう。</translation>
    </message>
    <message>
        <source>Drag a card onto a lit perk, or end your turn.</source>
        <translation>光っているとくぎへカードをドラッグするか、番を終えよう。</translation>
    </message>
    <message>
        <source>Nothing to play just now. End your turn.</source>
        <translation>今は出せるカードがないよ。番を終えよう。</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is wrecking your piece {piece}.</source>
        <translation>{target}、あぶない！{name}がパーツ{piece}をこわしに来たよ。</translation>
    </message>
    <message>
        <source>Look out! {name} is wrecking your piece {piece}.</source>
        <translation>あぶない！{name}がパーツ{piece}をこわそうとしているよ。</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is robbing you.</source>
        <translation>{target}、あぶない！{name}のどろぼうだ。</translation>
    </message>
    <message>
        <source>Look out! {name} is robbing you.</source>
        <translation>あぶない！{name}がカードをぬすもうとしているよ。</translation>
    </message>
    <message>
        <source>Over to {name}</source>
        <translation>{name}に交代</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>ほかの人は見ないでね！</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>手札を見る</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>今すぐ勝てるよ！</translation>
    </message>
    <message>
        <source>Do you really want to end your turn?</source>
        <translation>本当に番を終える？</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>建てて勝つ</translation>
    </message>
    <message>
        <source>With a hint the whole season is marked as assisted.</source>
        <translation>ヒントを見ると、シーズン全体が「お助けあり」になるよ。</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>ヒントを見る？</translation>
    </message>
    <message>
        <source>With a hint this game earns no stars.</source>
        <translation>ヒントを見ると、このゲームでは星がもらえないよ。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>そのまま続ける</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>ヒントを見る</translation>
    </message>
    <message>
        <source>Welcome back! It is round {number}.</source>
        <translation>おかえり！今はラウンド{number}だよ。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Which card do you want for your {card}?</source>
        <translation>{card}のかわりに、どのカードがほしい？</translation>
    </message>
    <message>
        <source>Wreck your own piece?</source>
        <translation>自分のパーツをこわす？</translation>
    </message>
    <message>
        <source>You would have to buy it again.</source>
        <translation>もう一度買うことになるよ。</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Wreck it</source>
        <translation>こわす</translation>
    </message>
    <message>
        <source>${amount} million</source>
        <translation>${amount}ミリオン</translation>
    </message>
    <message>
        <source>Forklift</source>
        <translation>フォークリフト</translation>
    </message>
    <message>
        <source>Bulldozer</source>
        <translation>ブルドーザー</translation>
    </message>
    <message>
        <source>Cement mixer</source>
        <translation>ミキサー車</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>クレーン</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>ワイルド</translation>
    </message>
    <message>
        <source>Robber</source>
        <translation>どろぼう</translation>
    </message>
    <message>
        <source>Wrecking ball</source>
        <translation>鉄球</translation>
    </message>
    <message>
        <source>Policeman</source>
        <translation>おまわりさん</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a robber.</source>
        <translation>
            <numerusform>どろぼうを止めるには、おまわりさんが%n人必要だよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a wrecking ball.</source>
        <translation>
            <numerusform>鉄球を止めるには、おまわりさんが%n人必要だよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wild: it stands for any number or machine in a set or a run.</source>
        <translation>ワイルド：セットや連番で、どの数字や重機の代わりにもなるよ。</translation>
    </message>
    <message>
        <source>Robber: drop it on another player to take two of their action cards.</source>
        <translation>どろぼう：相手の上に置くと、アクションカードを2枚とれるよ。</translation>
    </message>
    <message>
        <source>Wrecking ball: drop it on a built piece to knock it down.</source>
        <translation>鉄球：建っているパーツの上に置くと、こわせるよ。</translation>
    </message>
    <message>
        <source>Policeman: keep him. One stops a robber, and two stop a wrecking ball.</source>
        <translation>おまわりさん：とっておこう。1人でどろぼうを、2人で鉄球を止められるよ。</translation>
    </message>
    <message>
        <source>{card}: worth nothing, but a robber may take it instead of real money.</source>
        <translation>{card}：価値はないけれど、どろぼうが本物のお金の代わりに持っていくかも。</translation>
    </message>
    <message>
        <source>{card}: drop money on one of your pieces to buy it.</source>
        <translation>{card}：お金を自分のパーツの上に置くと買えるよ。</translation>
    </message>
    <message>
        <source>{card}: sets of machines pay extra. Runs go 10, J, Q, K, A.</source>
        <translation>{card}：重機のセットは多くもらえるよ。連番は 10、J、Q、K、A の順。</translation>
    </message>
    <message>
        <source>Set of {count} machines</source>
        <translation>重機{count}台のセット</translation>
    </message>
    <message>
        <source>Run of {count}</source>
        <translation>連番{count}枚</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Set of {count}</source>
        <translation>セット{count}枚</translation>
    </message>
    <message>
        <source>{perk}: throw in {card}</source>
        <translation>{perk}：{card}を出す</translation>
    </message>
    <message>
        <source>{perk}: swap {card} for {wanted}</source>
        <translation>{perk}：{card}を{wanted}に取りかえる</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>%n枚引く</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw first.</source>
        <translation>先にカードを引こう。</translation>
    </message>
    <message>
        <source>You have already drawn this turn.</source>
        <translation>この番ではもう引いたよ。</translation>
    </message>
    <message>
        <source>You have too few policemen.</source>
        <translation>おまわりさんが足りないよ。</translation>
    </message>
    <message>
        <source>That perk works by itself.</source>
        <translation>そのとくぎは自動ではたらくよ。</translation>
    </message>
    <message>
        <source>That perk is not ready again yet.</source>
        <translation>そのとくぎは、まだ使えないよ。</translation>
    </message>
    <message>
        <source>That perk does not take that card.</source>
        <translation>そのとくぎに、そのカードは使えないよ。</translation>
    </message>
    <message>
        <source>You only discard when you have more than {limit} cards in that hand.</source>
        <translation>捨てるのは、その手札が{limit}枚より多いときだけだよ。</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>手札はそれぞれ{limit}枚まで。残りは使うか捨てよう。</translation>
    </message>
    <message>
        <source>{card}: match it with the same number, or make a run of three or more.</source>
        <translation>{card}：同じ数字をそろえるか、3枚以上の連番を作ろう。</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>高層ビル</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>スタジアム</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯台</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>空港</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>博物館</translation>
    </message>
    <message>
        <source>{count} of 4 pieces</source>
        <translation>パーツ {count}/4</translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>無料パーツ%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Used up.</source>
        <translation>使い切ったよ。</translation>
    </message>
    <message>
        <source>Not ready in this turn.</source>
        <translation>この番は使えないよ。</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) left.</source>
        <translation>
            <numerusform>あと%n回使えるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <comment>the only person at the table</comment>
        <translation>きみ</translation>
    </message>
    <message>
        <source>Level {number} of {count}</source>
        <translation>レベル {number}/{count}</translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>プレイカード%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>アクションカード%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Known to hold: {cards}</source>
        <translation>わかっている手札：{cards}</translation>
    </message>
    <message>
        <source>Run {low} to {high}</source>
        <translation>連番 {low}〜{high}</translation>
    </message>
    <message>
        <source>{count} of a kind ({rank})</source>
        <translation>{rank}が{count}枚</translation>
    </message>
    <message>
        <source>{exchange}: {reward}</source>
        <translation>{exchange}: {reward}</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>カードを引く</translation>
    </message>
    <message>
        <source>Exchange {cards}</source>
        <translation>{cards}を交換する</translation>
    </message>
    <message>
        <source>Take piece {piece}</source>
        <translation>パーツ{piece}をもらう</translation>
    </message>
    <message>
        <source>Buy piece {piece} with {money}</source>
        <translation>パーツ{piece}を{money}で買う</translation>
    </message>
    <message>
        <source>Rob {name}</source>
        <translation>{name}からぬすむ</translation>
    </message>
    <message>
        <source>Wreck piece {piece} of {name}</source>
        <translation>{name}のパーツ{piece}をこわす</translation>
    </message>
    <message>
        <source>Call the police</source>
        <translation>おまわりさんを呼ぶ</translation>
    </message>
    <message>
        <source>Let it happen</source>
        <translation>止めない</translation>
    </message>
    <message>
        <source>Discard {card}</source>
        <translation>{card}を捨てる</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>番を終える</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは終わったよ。</translation>
    </message>
    <message>
        <source>Pick your free piece first.</source>
        <translation>先に無料パーツを選ぼう。</translation>
    </message>
    <message>
        <source>Only six of a kind wins a free piece.</source>
        <translation>無料パーツは、同じカード6枚でもらえるよ。</translation>
    </message>
    <message>
        <source>The attack needs an answer first.</source>
        <translation>先に、攻撃を止めるかどうか決めてね。</translation>
    </message>
    <message>
        <source>Keep your policeman until someone attacks you.</source>
        <translation>おまわりさんは、攻撃されるまでとっておこう。</translation>
    </message>
    <message>
        <source>You do not have those cards.</source>
        <translation>そのカードは持っていないよ。</translation>
    </message>
    <message>
        <source>Only playing cards go in here.</source>
        <translation>ここに置けるのはプレイカードだけだよ。</translation>
    </message>
    <message>
        <source>Those cards are not a set or a run yet.</source>
        <translation>まだセットにも連番にもなっていないよ。</translation>
    </message>
    <message>
        <source>Six cards at most. Split a long run in two.</source>
        <translation>6枚までだよ。長い連番は2つに分けよう。</translation>
    </message>
    <message>
        <source>Cards must be all the same, or all in a row.</source>
        <translation>全部同じカードか、続いたカードにしてね。</translation>
    </message>
    <message>
        <source>Those cards are too far apart for a run.</source>
        <translation>連番にするには、はなれすぎているよ。</translation>
    </message>
    <message>
        <source>The Crane is the top card. No 2 comes after it.</source>
        <translation>クレーンがいちばん上。その次に2は続かないよ。</translation>
    </message>
    <message>
        <source>Only money buys a piece.</source>
        <translation>パーツを買えるのはお金だけだよ。</translation>
    </message>
    <message>
        <source>That is not enough money yet.</source>
        <translation>まだお金が足りないよ。</translation>
    </message>
    <message>
        <source>In this game you must pay the exact price.</source>
        <translation>このゲームでは、ぴったりはらってね。</translation>
    </message>
    <message>
        <source>There is no such piece.</source>
        <translation>そのパーツはないよ。</translation>
    </message>
    <message>
        <source>That piece is already built.</source>
        <translation>そのパーツはもう建っているよ。</translation>
    </message>
    <message>
        <source>Only a built piece can be wrecked.</source>
        <translation>こわせるのは建っているパーツだけだよ。</translation>
    </message>
    <message>
        <source>Nobody sits there.</source>
        <translation>そこにはだれもいないよ。</translation>
    </message>
    <message>
        <source>You cannot rob yourself.</source>
        <translation>自分からはぬすめないよ。</translation>
    </message>
    <message>
        <source>They have no action cards to take.</source>
        <translation>その人はアクションカードを持っていないよ。</translation>
    </message>
    <message>
        <source>Trade sets and runs for money, and be the first to finish your building.</source>
        <translation>セットや連番をお金に交換して、いちばん先に建物を完成させよう。</translation>
    </message>
    <message>
        <source>Best exchange</source>
        <translation>最高の交換</translation>
    </message>
    <message>
        <source>Tab, ↑ ↓</source>
        <translation>Tab、↑ ↓</translation>
    </message>
    <message>
        <source>Go to another part of the table</source>
        <translation>テーブルの別の場所へ移る</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>となりのカードへ移る</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Select a card, or put the selected cards here</source>
        <translation>カードを選ぶ、または選んだカードをここに置く</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Send a card where it belongs, or confirm</source>
        <translation>カードを合う場所へ送る、または決定する</translation>
    </message>
    <message>
        <source>Put cards in that exchange zone</source>
        <translation>その交換エリアにカードを置く</translation>
    </message>
    <message>
        <source>Take the card to a perk that can be used, which Space then uses</source>
        <translation>カードを使えるとくぎへ運ぶ（スペースで使う）</translation>
    </message>
    <message>
        <source>Shift + ← →</source>
        <translation>Shift + ← →</translation>
    </message>
    <message>
        <source>Move a card along your hand</source>
        <translation>手札の中でカードを動かす</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>カードを捨てる</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put cards back in your hand</source>
        <translation>カードを手札にもどす</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>カードを引く</translation>
    </message>
    <message>
        <source>Make the first, second or third exchange</source>
        <translation>1つ目・2つ目・3つ目の交換をする</translation>
    </message>
    <message>
        <source>Buy the piece that your money is on, or the best offer</source>
        <translation>お金を置いたパーツか、おすすめのパーツを買う</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>すべての記録</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>手札を並べる</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Follow the hint, or make the winning move</source>
        <translation>ヒントどおりにする、または勝つ手を打つ</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>ロボの手をスキップ</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>残りカード表</translation>
    </message>
    <message>
        <source>You were attacked.</source>
        <translation>攻撃されたよ。</translation>
    </message>
    <message>
        <source>A rival needs just one more piece.</source>
        <translation>あとパーツ1つのライバルがいるよ。</translation>
    </message>
    <message>
        <source>You have a better exchange.</source>
        <translation>もっといい交換ができるよ。</translation>
    </message>
    <message>
        <source>You can afford a piece!</source>
        <translation>パーツが買えるよ！</translation>
    </message>
    <message>
        <source>A perk could improve your hand.</source>
        <translation>とくぎで手札がよくなりそうだよ。</translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation>手札がいっぱいだよ。</translation>
    </message>
    <message>
        <source>You have a new target.</source>
        <translation>新しくねらえる相手がいるよ。</translation>
    </message>
    <message>
        <source>Draw for me</source>
        <translation>自動でカードを引く</translation>
    </message>
    <message>
        <source>End my turn when I have no other move</source>
        <translation>できることがなければ番を終える</translation>
    </message>
    <message>
        <source>Offer to hold until something happens</source>
        <translation>何か起きるまでの「様子見」を出す</translation>
    </message>
    <message>
        <source>Keep the bots’ turns short</source>
        <translation>ロボの番を短くする</translation>
    </message>
    <message>
        <source>Show what I can exchange and buy</source>
        <translation>交換できるもの・買えるものを表示</translation>
    </message>
    <message>
        <source>Exchange and buy on the drop, without confirming</source>
        <translation>置いたらすぐ交換・購入する（確認なし）</translation>
    </message>
    <message>
        <source>Recap what happened</source>
        <translation>起きたことのまとめを表示</translation>
    </message>
    <message>
        <source>Your cards are already in order.</source>
        <translation>手札はもう並んでいるよ。</translation>
    </message>
    <message>
        <source>Hold: pass my turns until something is worth a look</source>
        <translation>様子見：何か起きるまで自分の番をとばす</translation>
    </message>
    <message>
        <source>You have no perk to use just now.</source>
        <translation>今使えるとくぎはないよ。</translation>
    </message>
</context>
<context>
    <name>BldrGoals</name>
    <message numerus="yes">
        <source>Win within %n round(s)</source>
        <translation>
            <numerusform>%nラウンド以内に勝つ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n piece(s)</source>
        <translation>
            <numerusform>パーツ%n個差で勝つ</numerusform>
        </translation>
    </message>
    <message>
        <source>Exchange a run of {number}</source>
        <translation>{number}枚の連番を交換する</translation>
    </message>
    <message>
        <source>Exchange {number} of a kind</source>
        <translation>同じカード{number}枚を交換する</translation>
    </message>
    <message>
        <source>Overpay by at most {millions} in all</source>
        <translation>はらいすぎは合計{millions}まで</translation>
    </message>
    <message numerus="yes">
        <source>Build %n piece(s) in one turn</source>
        <translation>
            <numerusform>1回の番でパーツを%n個建てる</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make at most %n exchange(s)</source>
        <translation>
            <numerusform>交換は%n回まで</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard at most %n card(s)</source>
        <translation>
            <numerusform>捨てるのは%n枚まで</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack at most %n time(s)</source>
        <translation>
            <numerusform>攻撃は%n回まで</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lose at most %n piece(s)</source>
        <translation>
            <numerusform>こわされるパーツは%n個まで</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rob %n time(s)</source>
        <translation>
            <numerusform>%n回ぬすむ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Block %n attack(s)</source>
        <translation>
            <numerusform>攻撃を%n回止める</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wreck %n piece(s)</source>
        <translation>
            <numerusform>パーツを%n個こわす</numerusform>
        </translation>
    </message>
    <message>
        <source>Never overpay</source>
        <translation>一度もはらいすぎない</translation>
    </message>
    <message>
        <source>Never discard</source>
        <translation>1枚も捨てない</translation>
    </message>
    <message>
        <source>Win without attacking</source>
        <translation>攻撃しないで勝つ</translation>
    </message>
    <message>
        <source>Lose no piece</source>
        <translation>パーツをこわされない</translation>
    </message>
</context>
<context>
    <name>BldrOptions</name>
    <message>
        <source>Open hands</source>
        <translation>手札オープン</translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation>手札をかくす</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>枚数</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Structure of player {number}</source>
        <translation>プレイヤー{number}の建物</translation>
    </message>
    <message>
        <source>Any building</source>
        <translation>おまかせの建物</translation>
    </message>
    <message>
        <source>Everyone’s cards lie face up, so you all watch and help. It is not rated.</source>
        <translation>全員の手札が見えるので、みんなで応援できるよ。レートには入らない。</translation>
    </message>
    <message>
        <source>The others look away during your turn.</source>
        <translation>きみの番のあいだ、ほかの人は見ないでね。</translation>
    </message>
</context>
<context>
    <name>BldrTable</name>
    <message>
        <source>BLDR table</source>
        <translation>BLDR のテーブル</translation>
    </message>
</context>
<context>
    <name>BldrTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>チュートリアルをやめる</translation>
    </message>
    <message>
        <source>Longer sets and runs pay more, so it can be wise to save your cards.</source>
        <translation>長いセットや連番ほど多くもらえるよ。カードをためるのも作戦だね。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>よくできました！</translation>
    </message>
</context>
<context>
    <name>BldrUi</name>
    <message>
        <source>Head start</source>
        <translation>ハンデつき</translation>
    </message>
    <message>
        <source>Big head start</source>
        <translation>大きなハンデ</translation>
    </message>
</context>
<context>
    <name>BlockRushGoals</name>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>%n点とる</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n point(s)</source>
        <translation>
            <numerusform>%n点差で勝つ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n card(s)</source>
        <translation>
            <numerusform>カードを%n枚完成させる</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n three-point card(s)</source>
        <translation>
            <numerusform>3点のカードを%n枚完成させる</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in one turn</source>
        <translation>
            <numerusform>1回の番で%n点とる</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in every turn</source>
        <translation>
            <numerusform>毎回の番で%n点とる</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish a card within %n second(s)</source>
        <translation>
            <numerusform>%n秒以内に1枚完成させる</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject at most %n card(s)</source>
        <translation>
            <numerusform>パスは%n枚まで</numerusform>
        </translation>
    </message>
    <message>
        <source>Reject no card</source>
        <translation>1枚もパスしない</translation>
    </message>
</context>
<context>
    <name>BlockRushUi</name>
    <message>
        <source>Copy the pictured structures with ten wooden blocks before the timer runs out.</source>
        <translation>時間切れになる前に、10個の積み木で絵と同じ形を作ろう。</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>時間をふやす</translation>
    </message>
    <message>
        <source>Time and outlines</source>
        <translation>時間とお手本</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>最高の1回</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>スペース / Enter</translation>
    </message>
    <message>
        <source>Roll, start or resume; pick up or set down a block</source>
        <translation>サイコロ・スタート・再開、積み木を持つ・置く</translation>
    </message>
    <message>
        <source>Pick up that block, from the tray or the table</source>
        <translation>その積み木をトレイかテーブルから持つ</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Choose a block, while none is held</source>
        <translation>積み木を選ぶ（何も持っていないとき）</translation>
    </message>
    <message>
        <source>Move the held block one step; three with Shift</source>
        <translation>持った積み木を1マス動かす（Shift で3マス）</translation>
    </message>
    <message>
        <source>Turn the held block</source>
        <translation>持った積み木を回す</translation>
    </message>
    <message>
        <source>Set the held block down</source>
        <translation>持った積み木を置く</translation>
    </message>
    <message>
        <source>Esc or Delete</source>
        <translation>Esc / Delete</translation>
    </message>
    <message>
        <source>Put the held block back in the tray</source>
        <translation>持った積み木をトレイにもどす</translation>
    </message>
    <message>
        <source>Clear the table</source>
        <translation>テーブルをかたづける</translation>
    </message>
    <message>
        <source>Describe the card to a screen reader</source>
        <translation>スクリーンリーダーでカードを説明する</translation>
    </message>
    <message>
        <source>Reject the card, in the expert variant</source>
        <translation>カードをパスする（上級ルール）</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>一時停止・再開</translation>
    </message>
    <message>
        <source>Skip the bots’ turns</source>
        <translation>ロボの番をスキップ</translation>
    </message>
</context>
<context>
    <name>BuildArea</name>
    <message>
        <source>Building table</source>
        <translation>積み木のテーブル</translation>
    </message>
    <message>
        <source>Keys 1 to 0 pick up a block, Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>1〜0 のキーで積み木を持ち、左右キーで動かし、上キーで回し、下キーで置きます。</translation>
    </message>
</context>
<context>
    <name>BuildingCard</name>
    <message>
        <source>Airplane</source>
        <translation>飛行機</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>水道橋</translation>
    </message>
    <message>
        <source>Balancing act</source>
        <translation>バランス芸</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>ベッド</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <translation>本だな</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>長ぐつ</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>びん</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>サボテン</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>ケーキ</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>ラクダ</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>ろうそく</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>車</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>お城</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>いもむし</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>いす</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>教会</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>カニ</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王かん</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>カップ</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>きょうりゅう</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>とびこみ選手</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>イヌ</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>はね橋</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>アヒル</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>ゾウ</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>工場</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>さく</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>もみの木</translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation>だんろ</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>フラミンゴ</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>ふん水</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>門</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>キリン</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>かなづち</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>ぼうし</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>ヘリコプター</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>ウマ</translation>
    </message>
    <message>
        <source>House</source>
        <translation>家</translation>
    </message>
    <message>
        <source>House of cards</source>
        <translation>トランプタワー</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Leaning tower</source>
        <translation>ななめの塔</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯台</translation>
    </message>
    <message>
        <source>Llama</source>
        <translation>ラマ</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>記念碑</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>きのこ</translation>
    </message>
    <message>
        <source>Ocean liner</source>
        <translation>大型客船</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>五重の塔</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>宮殿</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>潜望鏡</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>表彰台</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>ピラミッド</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>Reindeer</source>
        <translation>トナカイ</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>Shrine gate</source>
        <translation>鳥居</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>道しるべ</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>スケボー</translation>
    </message>
    <message>
        <source>Skyline</source>
        <translation>ビルの街</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>カタツムリ</translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation>ソファ</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>スフィンクス</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>糸まき</translation>
    </message>
    <message>
        <source>Coil spring</source>
        <translation>ばね</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Steamboat</source>
        <translation>蒸気船</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>街灯</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>潜水艦</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>白鳥</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>市役所</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>汽車</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>トロフィー</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>トラック</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>チューリップ</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>トンネル</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>給水塔</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>クジラ</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>まど</translation>
    </message>
</context>
<context>
    <name>CardButton</name>
    <message>
        <source>New</source>
        <comment>a card</comment>
        <translation>新</translation>
    </message>
    <message>
        <source>Match!</source>
        <comment>a card that completes a set or a run</comment>
        <translation>そろった</translation>
    </message>
    <message>
        <source>Better!</source>
        <comment>a card that lengthens a set or a run</comment>
        <translation>のびた！</translation>
    </message>
</context>
<context>
    <name>CardCounter</name>
    <message>
        <source>Printed game: {number}</source>
        <translation>もとのゲーム：{number}</translation>
    </message>
    <message>
        <source>Less: {name}</source>
        <translation>へらす：{name}</translation>
    </message>
    <message>
        <source>More: {name}</source>
        <translation>ふやす：{name}</translation>
    </message>
</context>
<context>
    <name>CardLayer</name>
    <message>
        <source>{card}, in zone {number}</source>
        <translation>{card}、エリア{number}の中</translation>
    </message>
    <message>
        <source>{card}, on piece {piece}</source>
        <translation>{card}、パーツ{piece}の上</translation>
    </message>
    <message>
        <source>{card}, new</source>
        <translation>{card}、新しいカード</translation>
    </message>
</context>
<context>
    <name>CardPicker</name>
    <message>
        <source>Building cards</source>
        <translation>建築カード</translation>
    </message>
</context>
<context>
    <name>CardStand</name>
    <message>
        <source>Card, face down</source>
        <translation>うら向きのカード</translation>
    </message>
</context>
<context>
    <name>ChallengeEnding</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>%n日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>つぎの仕事</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>街へ</translation>
    </message>
</context>
<context>
    <name>ChallengeWords</name>
    <message>
        <source>Win the game</source>
        <translation>ゲームに勝つ</translation>
    </message>
    <message>
        <source>Daily deal {date}</source>
        <translation>日がわり勝負 {date}</translation>
    </message>
    <message>
        <source>Season, stage {number}</source>
        <translation>シーズン ステージ{number}</translation>
    </message>
    <message>
        <source>Stars: {earned} of {total}</source>
        <translation>星：{earned}/{total}</translation>
    </message>
    <message>
        <source>Scored {score}</source>
        <translation>{score}点</translation>
    </message>
    <message>
        <source>Won {score}</source>
        <translation>{score}で勝ち</translation>
    </message>
    <message>
        <source>Lost {score}</source>
        <translation>{score}で負け</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%nラウンド</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>お助けあり</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>コード {code} で遊べるよ</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>レートの変化</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>点数の変化</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message numerus="yes">
        <source>Last %n game(s)</source>
        <translation>
            <numerusform>最近の%nゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>これまでの最高</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>CityMap</name>
    <message>
        <source>Map of the city</source>
        <translation>街の地図</translation>
    </message>
    <message>
        <source>The arrow keys go from lot to lot.</source>
        <translation>矢印キーでとなりの土地へ移れるよ。</translation>
    </message>
</context>
<context>
    <name>CityScreen</name>
    <message>
        <source>The city</source>
        <translation>街</translation>
    </message>
    <message>
        <source>Built: {building}</source>
        <translation>{building}ができた！</translation>
    </message>
    <message>
        <source>Every building stands. Well built!</source>
        <translation>建物がぜんぶ建ったよ。よくできました！</translation>
    </message>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>建物：{built}/{total}</translation>
    </message>
    <message>
        <source>Pick a lot with a rival on it. Each win raises a building.</source>
        <translation>ライバルのいる土地を選ぼう。勝つたびに建物が建つよ。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>{reason} End your turn.</source>
        <translation>{reason}番を終えよう。</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <translation>{move}。{reason}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <translation>選んだ手：{move}</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation>もっといい手：{advice}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>ラウンド{number}</translation>
    </message>
    <message>
        <source>Cost {share} of the chance to win</source>
        <translation>勝つ確率が{share}ダウン</translation>
    </message>
    <message>
        <source>Best decision: worth {share}</source>
        <translation>いちばんいい手：勝つ確率が{share}アップ</translation>
    </message>
    <message>
        <source>Instead of: {move}</source>
        <translation>選ばなかった手：{move}</translation>
    </message>
    <message>
        <source>About {share} of this game was luck.</source>
        <translation>このゲームの約{share}は運だったよ。</translation>
    </message>
    <message>
        <source>Every turn starts that way.</source>
        <translation>自分の番はいつもこれで始まるよ。</translation>
    </message>
    <message>
        <source>You can win this turn!</source>
        <translation>この番で勝てるよ！</translation>
    </message>
    <message numerus="yes">
        <source>Six of a kind wins you %n free piece(s).</source>
        <translation>
            <numerusform>同じカード6枚で、無料パーツが%n個もらえるよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n action card(s), and with luck your last piece.</source>
        <translation>
            <numerusform>アクションカードが%n枚もらえて、運がよければ最後のパーツが建つよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand is full, and this pays %n action card(s).</source>
        <translation>
            <numerusform>手札がいっぱいだし、アクションカードが%n枚もらえるよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rival needs just one more piece, so take %n action card(s) now.</source>
        <translation>
            <numerusform>相手はあとパーツ1つ。今のうちにアクションカードを%n枚もらおう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing in your hand pays more: %n action card(s).</source>
        <translation>
            <numerusform>今の手札ではこれがいちばん。アクションカード%n枚だよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It pays %n action card(s).</source>
        <translation>
            <numerusform>アクションカードが%n枚もらえるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece you need costs more, so you save {money}.</source>
        <translation>残りでいちばん高いパーツだから、{money}おトクだよ。</translation>
    </message>
    <message>
        <source>You save {money}.</source>
        <translation>{money}おトクだよ。</translation>
    </message>
    <message>
        <source>That is the exact price, so nothing is wasted.</source>
        <translation>値段ぴったりで、むだがないよ。</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have too many cards to keep.</source>
        <translation>{money}むだになるけれど、カードが多すぎて残せないよ。</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have no closer way to pay for it.</source>
        <translation>{money}むだになるけれど、これより近いはらい方はないよ。</translation>
    </message>
    <message>
        <source>It wastes {money}, but a piece cannot be robbed.</source>
        <translation>{money}むだになるけれど、パーツならぬすまれないよ。</translation>
    </message>
    <message>
        <source>{name} cannot have the police to stop you.</source>
        <translation>{name}には、止められるだけのおまわりさんがいないはずだよ。</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s), and no rival has more.</source>
        <translation>
            <numerusform>{name}のアクションカードは%n枚。それより多い相手はいないよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s) to take from.</source>
        <translation>
            <numerusform>{name}はアクションカードを%n枚持っているよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>No rival has built more, and that piece costs {money}.</source>
        <translation>いちばん建てている相手で、そのパーツは{money}もするよ。</translation>
    </message>
    <message>
        <source>That piece costs {money} to build again.</source>
        <translation>そのパーツを建て直すには{money}かかるよ。</translation>
    </message>
    <message>
        <source>One policeman stops the robber.</source>
        <translation>おまわりさん1人でどろぼうを止められるよ。</translation>
    </message>
    <message>
        <source>Two policemen save a piece worth {money}.</source>
        <translation>おまわりさん2人で{money}のパーツを守れるよ。</translation>
    </message>
    <message>
        <source>You do not have enough policemen to stop it.</source>
        <translation>止めるにはおまわりさんが足りないよ。</translation>
    </message>
    <message>
        <source>Your police may be worth more later.</source>
        <translation>おまわりさんは、あとでもっと役に立つかも。</translation>
    </message>
    <message>
        <source>You have too many cards, and yours pay just as much without it.</source>
        <translation>カードが多すぎるよ。これがなくても、もらえる枚数は同じだよ。</translation>
    </message>
    <message>
        <source>You have too many cards, and the others are worth keeping.</source>
        <translation>カードが多すぎるよ。ほかのカードを残すほうがいいよ。</translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a run.</source>
        <translation>
            <numerusform>「{cards}」は残そう。まだ見ていない%n枚のどれかで連番になるよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a set.</source>
        <translation>
            <numerusform>「{cards}」は残そう。まだ見ていない%n枚のどれかでセットになるよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make them pay more.</source>
        <translation>
            <numerusform>「{cards}」は残そう。まだ見ていない%n枚のどれかで、もっともらえるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep {cards} for now: robbers cannot take playing cards.</source>
        <translation>今は「{cards}」を残そう。プレイカードはぬすまれないよ。</translation>
    </message>
    <message>
        <source>Keep your money: buying now would waste at least {money}.</source>
        <translation>お金は残そう。今買うと{money}以上むだになるよ。</translation>
    </message>
    <message numerus="yes">
        <source>Keep your money: %n wrecking ball(s) could still hit a new piece.</source>
        <translation>
            <numerusform>お金は残そう。鉄球がまだ%n枚あって、新しいパーツがこわされるかも。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep your money: more cards will give you more ways to pay.</source>
        <translation>お金は残そう。カードが増えれば、はらい方も増えるよ。</translation>
    </message>
    <message>
        <source>Keep your {cards} for a better moment.</source>
        <translation>{cards}は、もっといいときのために残そう。</translation>
    </message>
    <message numerus="yes">
        <source>Your hand then pays %n action card(s) more.</source>
        <translation>
            <numerusform>手札でもらえるアクションカードが%n枚ふえます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n card(s) for this one.</source>
        <translation>
            <numerusform>この1枚で%n枚もらえます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The perk is ready, and this card can be spared.</source>
        <translation>とくぎが使えて、このカードはなくても平気です。</translation>
    </message>
    <message>
        <source>You have nothing to exchange or buy.</source>
        <translation>交換できるものも買えるものもないよ。</translation>
    </message>
    <message>
        <source>Step {number} of {total}: {move}</source>
        <translation>手順 {number}/{total}：{move}</translation>
    </message>
    <message>
        <source>In round {round}, your chance rose from {before} to {after}.</source>
        <translation>ラウンド{round}で、きみの勝率が{before}から{after}に上がった。</translation>
    </message>
    <message>
        <source>In round {round}, the chance of {name} rose from {before} to {after}.</source>
        <translation>ラウンド{round}で、{name}の勝つ確率が{before}から{after}に上がったよ。</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>勝負の分かれ目</translation>
    </message>
    <message>
        <source>{name}, in round {round}. {exchange}.</source>
        <translation>ラウンド{round}の{name}。{exchange}。</translation>
    </message>
    <message>
        <source>Biggest exchange</source>
        <translation>いちばん大きな交換</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Enter a code</source>
        <translation>コードを入力</translation>
    </message>
    <message>
        <source>Paste a friend’s code, or their whole message.</source>
        <translation>友だちのコードをはりつけてね。メッセージごとでもいいよ。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>There is no code in this text.</source>
        <translation>この文にはコードがないよ。</translation>
    </message>
    <message>
        <source>The code is mistyped or cut short.</source>
        <translation>コードがまちがっているか、途中で切れているよ。</translation>
    </message>
    <message>
        <source>The code is from a version with other cards or prices.</source>
        <translation>カードや値段がちがうバージョンのコードだよ。</translation>
    </message>
    <message>
        <source>This code cannot be played: {cause}</source>
        <translation>このコードでは遊べないよ：{cause}</translation>
    </message>
</context>
<context>
    <name>CollectionScene</name>
    <message>
        <source>Perks met: {met} of {total}</source>
        <translation>出会ったとくぎ：{met} / {total}</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>まだ出会っていない</translation>
    </message>
    <message>
        <source>You have won a season with it.</source>
        <translation>これでシーズンをクリアしたよ。</translation>
    </message>
</context>
<context>
    <name>CollectionScreen</name>
    <message>
        <source>Collection</source>
        <translation>コレクション</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>ContractScene</name>
    <message>
        <source>One win to go</source>
        <translation>あと1勝</translation>
    </message>
    <message>
        <source>Choose your terms</source>
        <translation>条件をえらぼう</translation>
    </message>
    <message>
        <source>Choose a contract</source>
        <translation>契約をえらぼう</translation>
    </message>
    <message>
        <source>Win nine contracts before your hard hats run out. Point at a perk or a boss to read it.</source>
        <translation>ヘルメットがなくなる前に契約を9つ勝ちとろう。とくぎやボスを指すと説明が出るよ。</translation>
    </message>
    <message>
        <source>All the coins that you earn, spent or not, are the score to beat next season.</source>
        <translation>かせいだコインは、使っても全部スコアになるよ。次のシーズンでこえよう。</translation>
    </message>
    <message>
        <source>Harder contracts pay more coins, and more coins buy better perks for the games to come.</source>
        <translation>むずかしい契約ほどコインが多く、もっといいとくぎが買えるよ。</translation>
    </message>
    <message>
        <source>A boss changes the rules. Beat one, and you get a rare perk for free.</source>
        <translation>ボスはルールを変えてくる。たおすとレアなとくぎがもらえるよ。</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>契約する</translation>
    </message>
    <message>
        <source>Last boss</source>
        <translation>ラスボス</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>むずかしめ</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>やさしめ</translation>
    </message>
    <message>
        <source>Win this, and the season is yours.</source>
        <translation>勝てばシーズンクリア！</translation>
    </message>
    <message>
        <source>Bonus: {goal}</source>
        <translation>ボーナス：{goal}</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>ほうび</translation>
    </message>
    <message>
        <source>and a rare perk</source>
        <translation>＋レアなとくぎ</translation>
    </message>
    <message>
        <source>No perks</source>
        <translation>とくぎなし</translation>
    </message>
    <message>
        <source>Plain sailing</source>
        <translation>いつもどおり</translation>
    </message>
    <message>
        <source>The usual rules, with two cards drawn a turn.</source>
        <translation>いつものルール。毎回2枚引く。</translation>
    </message>
</context>
<context>
    <name>CrashHook</name>
    <message>
        <source>Your game is saved.</source>
        <translation>ゲームは保存されています。</translation>
    </message>
    <message>
        <source>Your game could not be saved.</source>
        <translation>ゲームを保存できませんでした。</translation>
    </message>
    <message>
        <source>If the table seems stuck, go to the start screen and choose Continue.</source>
        <translation>テーブルが動かないときは、ホームにもどって「つづきから」を選んでください。</translation>
    </message>
    <message>
        <source>The details are in this file:
{path}</source>
        <translation>くわしい内容はこのファイルにあります：
{path}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>問題が起きました</translation>
    </message>
    <message>
        <source>Sorry, something went wrong.</source>
        <translation>ごめんなさい、問題が起きました。</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>ログを表示</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Daily deal</source>
        <translation>日がわり勝負</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>コードを入力</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>First try: {outcome}</source>
        <translation>1回目：{outcome}</translation>
    </message>
    <message>
        <source>The first try was abandoned.</source>
        <translation>1回目は途中でやめたよ。</translation>
    </message>
    <message>
        <source>Everyone gets the same deal, and the first try counts.</source>
        <translation>配り方はみんな同じ。記録に残るのは1回目だよ。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>%n日連続</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>最高：%n日</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message>
        <source>Making fresh cards…</source>
        <translation>できたてカードを作成中…</translation>
    </message>
    <message>
        <source>Delete the deck {deck}?</source>
        <translation>デッキ「{deck}」を削除する？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n card(s) from {deck}?</source>
        <translation>
            <numerusform>「{deck}」からカードを%n枚はずす？</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>はずす</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added to {deck}.</source>
        <translation>
            <numerusform>「{deck}」にカードを%n枚入れたよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>デッキ</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>{file} に保存しました。</translation>
    </message>
    <message>
        <source>Drawing the cards…</source>
        <translation>カードをえがいています…</translation>
    </message>
    <message>
        <source>Name of the deck:</source>
        <translation>デッキの名前：</translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Deck</source>
        <translation>デッキ</translation>
    </message>
</context>
<context>
    <name>DeckWords</name>
    <message>
        <source>Card studio</source>
        <translation>カード工房</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>マイカード</translation>
    </message>
    <message>
        <source>Fresh cards</source>
        <translation>できたてカード</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>カスタムルール</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>定番デッキ</translation>
    </message>
    <message numerus="yes">
        <source>{deck}, %n round(s)</source>
        <translation>
            <numerusform>{deck}、%nラウンド</numerusform>
        </translation>
    </message>
    <message>
        <source>{deck}, as a team</source>
        <translation>{deck}、チーム戦</translation>
    </message>
    <message>
        <source>{deck}, with a handicap</source>
        <translation>{deck}（ハンデあり）</translation>
    </message>
    <message>
        <source>{deck} (deleted)</source>
        <translation>{deck}(削除ずみ)</translation>
    </message>
    <message>
        <source>A deck from elsewhere</source>
        <translation>よそのデッキ</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>A card is written like this: {example}</source>
        <translation>カードはこう書きます：{example}</translation>
    </message>
    <message>
        <source>A card’s name has at most 40 characters.</source>
        <translation>カードの名前は40文字までだよ。</translation>
    </message>
    <message>
        <source>A card needs 3 to 10 blocks.</source>
        <translation>カードには積み木が3〜10個必要だよ。</translation>
    </message>
    <message>
        <source>A card must be all in colours or all grey.</source>
        <translation>カードは、全部カラーか全部グレーにしてね。</translation>
    </message>
    <message>
        <source>There is only one block of each colour.</source>
        <translation>積み木は、どの色も1個ずつだよ。</translation>
    </message>
    <message>
        <source>A card has room for 12 units across and 10 up.</source>
        <translation>カードに入るのは、横12マス、たて10マスまでだよ。</translation>
    </message>
    <message>
        <source>Every block must lie flat or stand upright.</source>
        <translation>積み木は、横にねかせるか、たてに立ててね。</translation>
    </message>
    <message>
        <source>The blocks must touch, as one structure.</source>
        <translation>積み木はくっつけて、1つの形にしてね。</translation>
    </message>
    <message>
        <source>It falls when it is built block by block.</source>
        <translation>1個ずつ積むと、くずれてしまうよ。</translation>
    </message>
    <message>
        <source>The deck already has this structure, or its mirror image.</source>
        <translation>同じ形か左右が逆の形が、もうデッキにあるよ。</translation>
    </message>
    <message>
        <source>The deck already has a card of this name.</source>
        <translation>同じ名前のカードが、もうデッキにあるよ。</translation>
    </message>
    <message>
        <source>A deck holds at most 500 cards.</source>
        <translation>デッキに入るのは500枚までだよ。</translation>
    </message>
    <message>
        <source>The file is not a deck of cards.</source>
        <translation>このファイルはデッキではありません。</translation>
    </message>
    <message>
        <source>The file has no cards.</source>
        <translation>ファイルにカードがありません。</translation>
    </message>
    <message>
        <source>The file is too large to be a deck.</source>
        <translation>デッキにしてはファイルが大きすぎます。</translation>
    </message>
    <message>
        <source>This deck needs a newer version of the app.</source>
        <translation>このデッキには新しいバージョンのアプリが必要です。</translation>
    </message>
</context>
<context>
    <name>DecksScreen</name>
    <message>
        <source>Decks</source>
        <translation>デッキ</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>新しいデッキ</translation>
    </message>
    <message>
        <source>Empty deck</source>
        <translation>空のデッキ</translation>
    </message>
    <message>
        <source>Copy of this deck</source>
        <translation>このデッキのコピー</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>取りこむ…</translation>
    </message>
    <message>
        <source>No cards yet. Build one, or copy some from another deck.</source>
        <translation>カードはまだないよ。作るか、ほかのデッキからコピーしよう。</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>新しいカード</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>コピー先</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>はずす</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>練習する</translation>
    </message>
    <message>
        <source>This deck</source>
        <translation>このデッキ</translation>
    </message>
    <message>
        <source>Print as PDF…</source>
        <translation>PDF で印刷…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Die</source>
        <translation>サイコロ</translation>
    </message>
</context>
<context>
    <name>DiscardPile</name>
    <message numerus="yes">
        <source>Playing discards, %n card(s)</source>
        <translation>
            <numerusform>プレイカードの捨て札、%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Action discards, %n card(s)</source>
        <translation>
            <numerusform>アクションカードの捨て札、%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to look through the discards.</source>
        <translation>クリックすると捨て札を見られるよ。</translation>
    </message>
</context>
<context>
    <name>DrawPile</name>
    <message numerus="yes">
        <source>Playing pile, %n card(s)</source>
        <translation>
            <numerusform>プレイカードの山札、%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>on top: {cards}</source>
        <translation>上から：{cards}</translation>
    </message>
    <message>
        <source>Draw from here to begin your turn.</source>
        <translation>自分の番は、まずここから引こう。</translation>
    </message>
    <message numerus="yes">
        <source>Action pile, %n card(s)</source>
        <translation>
            <numerusform>アクションカードの山札、%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>You win action cards by exchanging sets and runs.</source>
        <translation>セットや連番を交換すると、アクションカードがもらえるよ。</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
</context>
<context>
    <name>EndingScene</name>
    <message>
        <source>Your best earnings yet at this tier!</source>
        <translation>このランクの自己ベスト！</translation>
    </message>
    <message>
        <source>Season won!</source>
        <translation>シーズンクリア！</translation>
    </message>
    <message>
        <source>The season is over</source>
        <translation>シーズン終了</translation>
    </message>
    <message>
        <source>New season</source>
        <translation>新しいシーズン</translation>
    </message>
    <message>
        <source>{tier} is open: {handicap}</source>
        <translation>{tier}がひらいた：{handicap}</translation>
    </message>
    <message>
        <source>That was the highest tier. Can you do it with every kit?</source>
        <translation>これが最高ランク。どの道具箱でもできるかな？</translation>
    </message>
    <message numerus="yes">
        <source>There are still %n perk(s) that you have never met.</source>
        <translation>
            <numerusform>まだ出会っていないとくぎが%n個あるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every season deals new perks and new bosses.</source>
        <translation>シーズンごとに、とくぎもボスも変わるよ。</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>The file is not there any more.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>ファイルを読みこめません。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The end of the file is missing.</source>
        <translation>ファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>The text in the file is garbled.</source>
        <translation>ファイルが文字化けしています。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it again with that encoding.</source>
        <translation>このファイルはUTF-8のテキストではないよ。UTF-8で保存しなおしてね。</translation>
    </message>
    <message>
        <source>The file is not a saved game.</source>
        <translation>このファイルはセーブデータではありません。</translation>
    </message>
    <message>
        <source>The game in the file does not add up.</source>
        <translation>ファイルの中のゲームのつじつまが合いません。</translation>
    </message>
    <message>
        <source>The file is too large to be a game.</source>
        <translation>セーブデータにしてはファイルが大きすぎます。</translation>
    </message>
    <message>
        <source>A newer version of BLDR Desktop wrote this file. Update the app to open it.</source>
        <translation>このファイルは新しいバージョンの BLDR Desktop で作られました。開くにはアプリを更新してね。</translation>
    </message>
    <message>
        <source>The file is not a backup of BLDR Desktop.</source>
        <translation>このファイルは BLDR Desktop のバックアップではありません。</translation>
    </message>
    <message>
        <source>The backup is damaged.</source>
        <translation>バックアップがこわれています。</translation>
    </message>
    <message>
        <source>The file is too large to be a backup.</source>
        <translation>バックアップにしてはファイルが大きすぎます。</translation>
    </message>
    <message>
        <source>The backup would write outside the app&apos;s own folder.</source>
        <translation>このバックアップはアプリのフォルダーの外に書きこもうとします。</translation>
    </message>
    <message>
        <source>Another program is using the file.</source>
        <translation>ほかのプログラムがファイルを使っています。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>フォルダーが読み取り専用です。</translation>
    </message>
    <message>
        <source>The file cannot be written.</source>
        <translation>ファイルに書きこめません。</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>今日 {time}</translation>
    </message>
    <message>
        <source>Yesterday, {time}</source>
        <translation>昨日 {time}</translation>
    </message>
</context>
<context>
    <name>GameGrid</name>
    <message>
        <source>Saved games</source>
        <translation>保存したゲーム</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>{game}: {title} (assisted)</source>
        <translation>{game}：{title}（お助けあり）</translation>
    </message>
    <message>
        <source>{game}: {title}</source>
        <translation>{game}：{title}</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>手をもどす？</translation>
    </message>
    <message>
        <source>You have seen what came next, so this game will count as assisted in the statistics.</source>
        <translation>この先を見てしまったので、このゲームは成績で「お助けあり」になります。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>そのまま続ける</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>The game will count as lost for {name}.</source>
        <translation>このゲームは{name}の負けになるよ。</translation>
    </message>
    <message>
        <source>The game will count as lost.</source>
        <translation>この勝負は負けになるよ。</translation>
    </message>
    <message>
        <source>The game has only just begun, so it will not count.</source>
        <translation>始まったばかりだから、このゲームは記録されないよ。</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>降参する？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>降参する</translation>
    </message>
    <message>
        <source>{name} has run into a fault. A simpler bot plays that seat from here.</source>
        <translation>{name}の調子が悪くなったよ。ここからは、かんたんなロボが代わりに遊ぶね。</translation>
    </message>
</context>
<context>
    <name>GameTabs</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Random bot</source>
        <translation>きまぐれロボ</translation>
    </message>
    <message>
        <source>Greedy bot</source>
        <translation>よくばりロボ</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>やさしいロボ</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation>ふつうのロボ</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>達人ロボ</translation>
    </message>
    <message>
        <source>You</source>
        <translation>きみ</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>ラウンド{number}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name}の勝ち</translation>
    </message>
    <message>
        <source>{names} shared the win</source>
        <translation>{names}が同点で勝ち</translation>
    </message>
</context>
<context>
    <name>GoalList</name>
    <message>
        <source>{goal} (earned)</source>
        <translation>{goal}（獲得ずみ）</translation>
    </message>
</context>
<context>
    <name>GoalStrip</name>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Assisted: no stars</source>
        <translation>お助けあり：星なし</translation>
    </message>
    <message>
        <source>{goal} (missed)</source>
        <translation>{goal}（失敗）</translation>
    </message>
    <message>
        <source>{goal} (reached)</source>
        <translation>{goal}（達成）</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Holding… Any key or click takes your turn back.</source>
        <translation>様子見中… キーかクリックで自分の番にもどれるよ。</translation>
    </message>
    <message>
        <source>Now pick a target.</source>
        <translation>ねらう先を選ぼう。</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>今すぐ勝てるよ！</translation>
    </message>
    <message>
        <source>Drawn: {cards}. Nothing to play yet.</source>
        <translation>引いたカード：{cards}。まだ出せるものはないよ。</translation>
    </message>
    <message>
        <source>Nothing more to play this turn.</source>
        <translation>この番では、もう出せるカードがないよ。</translation>
    </message>
</context>
<context>
    <name>HelpButton</name>
    <message>
        <source>Help for {name}</source>
        <translation>{name}のお助け</translation>
    </message>
    <message>
        <source>Press for more help, or for none again.</source>
        <translation>押すとお助けがふえて、さいごは「なし」にもどるよ。</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>お助けなし</translation>
    </message>
    <message>
        <source>Some help</source>
        <translation>お助け少し</translation>
    </message>
    <message>
        <source>A lot of help</source>
        <translation>お助けたくさん</translation>
    </message>
</context>
<context>
    <name>HomePanel</name>
    <message>
        <source>Pay ${amount}</source>
        <translation>${amount}払う</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>ラウンド{number}</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>House rules</source>
        <translation>わが家ルール</translation>
    </message>
    <message>
        <source>Speed play: fewer attacks among three or four</source>
        <translation>スピードプレイ：3〜4人なら攻撃がへる</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>ぴったりばらい</translation>
    </message>
    <message>
        <source>Draw {count}</source>
        <translation>{count}枚引く</translation>
    </message>
    <message>
        <source>Keep {count}</source>
        <translation>手札{count}枚</translation>
    </message>
    <message>
        <source>Prices {prices}</source>
        <translation>値段 {prices}</translation>
    </message>
    <message>
        <source>{rules}, with a head start</source>
        <translation>{rules}(ハンデあり)</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, but the whole deck holds {money}.</source>
        <translation>これではだれも勝てないよ。パーツ{piece}は{price}なのに、お金は全部で{money}しかないよ。</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, and no cards add up to exactly that.</source>
        <translation>これではだれも勝てないよ。パーツ{piece}の{price}を、ぴったりはらえる組み合わせがないよ。</translation>
    </message>
    <message>
        <source>The file does not hold house rules.</source>
        <translation>このファイルは、わが家ルールではありません。</translation>
    </message>
    <message>
        <source>The file is too large to be a set of house rules.</source>
        <translation>わが家ルールにしてはファイルが大きすぎます。</translation>
    </message>
    <message>
        <source>The file gives one rule twice.</source>
        <translation>ファイルに同じルールが2回書かれています。</translation>
    </message>
    <message>
        <source>“{key}” must be a whole number from {low} to {high}.</source>
        <translation>「{key}」は{low}〜{high}の整数にしてください。</translation>
    </message>
    <message>
        <source>“{key}” must be a list of four whole numbers from {low} to {high}.</source>
        <translation>「{key}」は{low}〜{high}の整数4つのリストにしてください。</translation>
    </message>
    <message>
        <source>“{key}” must give action cards ({cards}) a count from {low} to {high}.</source>
        <translation>「{key}」では、アクションカード（{cards}）の枚数を{low}〜{high}にしてください。</translation>
    </message>
    <message>
        <source>“{key}” must be text of at most {high} characters.</source>
        <translation>「{key}」は{high}文字以内のテキストにしてください。</translation>
    </message>
    <message>
        <source>“{key}” must be true or false.</source>
        <translation>「{key}」は true か false にしてください。</translation>
    </message>
    <message>
        <source>“{key}” is not a house rule.</source>
        <translation>「{key}」は、わが家ルールの項目ではありません。</translation>
    </message>
</context>
<context>
    <name>HouseRulesEditor</name>
    <message>
        <source>These rules are not saved yet.</source>
        <translation>このルールはまだ保存されていないよ。</translation>
    </message>
    <message>
        <source>{file} was not imported.</source>
        <translation>{file} を取りこめませんでした。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取りこむ</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Sets of rules</source>
        <translation>ルール一覧</translation>
    </message>
    <message>
        <source>Name your rules</source>
        <translation>ルールに名前をつけよう</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>スピードプレイ</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>ぴったりばらい</translation>
    </message>
    <message>
        <source>Fewer robbers and wrecking balls. For three or four players.</source>
        <translation>どろぼうと鉄球が少なくなるよ。3〜4人用。</translation>
    </message>
    <message>
        <source>Money must add up to the very price of a piece.</source>
        <translation>パーツの値段ぴったりのお金が必要になるよ。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>%n個のファイルを読みこめませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>うちのルール</translation>
    </message>
    <message>
        <source>The rules were not saved.</source>
        <translation>ルールを保存できませんでした。</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>「{name}」として保存しました。</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>「{name}」を削除する？</translation>
    </message>
    <message>
        <source>Saved games keep their rules.</source>
        <translation>保存したゲームのルールはそのまま残るよ。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The rules were not deleted.</source>
        <translation>ルールを削除できませんでした。</translation>
    </message>
</context>
<context>
    <name>Introductions</name>
    <message>
        <source>No rating yet</source>
        <translation>レートはまだなし</translation>
    </message>
    <message numerus="yes">
        <source>%n rated game(s)</source>
        <translation>
            <numerusform>レート戦%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Even match</source>
        <translation>いい勝負</translation>
    </message>
</context>
<context>
    <name>JobBrief</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Win earlier jobs to open this one.</source>
        <translation>前の仕事で勝つと遊べるよ。</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab、Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>次の項目・前の項目へ移る</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>スペース、Enter</translation>
    </message>
    <message>
        <source>Press the button</source>
        <translation>ボタンを押す</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>←、→</translation>
    </message>
    <message>
        <source>One move back or on</source>
        <translation>1手もどる・進む</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>A tenth of the game on or back</source>
        <translation>ゲームの10分の1だけ進む・もどる</translation>
    </message>
    <message>
        <source>Home, End</source>
        <comment>keys</comment>
        <translation>Home、End</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>最初・最後へ移る</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生・一時停止</translation>
    </message>
</context>
<context>
    <name>KitScene</name>
    <message>
        <source>A new season</source>
        <translation>新しいシーズン</translation>
    </message>
    <message>
        <source>Win nine contracts, and build an engine of perks on the way.</source>
        <translation>とくぎを組み合わせながら、契約を9つ勝ちとろう。</translation>
    </message>
    <message>
        <source>Its offers and deals are those of seed {seed}.</source>
        <translation>品ぞろえと配り札はシード{seed}で決まる。</translation>
    </message>
    <message>
        <source>Start the season</source>
        <translation>シーズンをはじめる</translation>
    </message>
    <message>
        <source>Opens with {needed} stars in the city. You have {stars}.</source>
        <translation>街の星{needed}個でひらく。今は{stars}個。</translation>
    </message>
    <message>
        <source>Win tier {number} to open it.</source>
        <translation>ランク{number}をクリアするとひらく。</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n coin(s) earned</source>
        <translation>
            <numerusform>自己ベスト：コイン%n枚</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>たおしたライバル：{beaten}/{total}</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>いどむ</translation>
    </message>
</context>
<context>
    <name>LengthPanel</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>This game may never end. Try lower prices or more money.</source>
        <translation>ゲームが終わらないかも。値段を下げるか、お金をふやそう。</translation>
    </message>
    <message>
        <source>This is how long the bots took to win.</source>
        <translation>ロボが勝つまでにかかった長さだよ。</translation>
    </message>
    <message>
        <source>The bots are trying your rules…</source>
        <translation>ロボがきみのルールをためしているよ…</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>勝者なし</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%nラウンド</numerusform>
        </translation>
    </message>
    <message>
        <source>mostly {low} to {high}</source>
        <translation>だいたい{low}〜{high}</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Apprentice</source>
        <translation>見習い</translation>
    </message>
    <message>
        <source>Foreman</source>
        <translation>親方</translation>
    </message>
    <message>
        <source>Now it is the Foreman’s turn. Watch out!</source>
        <translation>次は親方の番。気をつけて！</translation>
    </message>
    <message>
        <source>Build your last two pieces to win! Every turn starts by drawing a card.</source>
        <translation>残り2つのパーツを建てれば勝ち！自分の番は、まずカードを引くところから。</translation>
    </message>
    <message>
        <source>Two of a kind is a set. Drag a 7 to the middle, and its twin comes along.</source>
        <translation>同じ2枚でセットだよ。7をまん中へドラッグすると、もう1枚もついてくるよ。</translation>
    </message>
    <message>
        <source>A robber! Drag your policeman to the middle to stop him.</source>
        <translation>どろぼうだ！おまわりさんをまん中へドラッグして止めよう。</translation>
    </message>
    <message>
        <source>A wild is any card you like. Drag the run 9, 10, wild, Q to the middle.</source>
        <translation>ワイルドはどのカードにもなるよ。連番9、10、ワイルド、Qをまん中へドラッグしよう。</translation>
    </message>
    <message>
        <source>Money! Drag it onto your $80 piece to build it.</source>
        <translation>お金だ！$80のパーツへドラッグして建てよう。</translation>
    </message>
    <message>
        <source>Now drag the $100 onto your last piece, and win!</source>
        <translation>$100を最後のパーツへドラッグして、勝とう！</translation>
    </message>
    <message>
        <source>You won a policeman! Keep him, and end your turn.</source>
        <translation>おまわりさんをもらったよ！とっておいて、番を終えよう。</translation>
    </message>
    <message>
        <source>Stopped! The Foreman gets nothing.</source>
        <translation>止めたよ！親方は何もとれなかったね。</translation>
    </message>
    <message>
        <source>Your turn again. Draw a card.</source>
        <translation>またきみの番だよ。カードを引こう。</translation>
    </message>
    <message>
        <source>One piece to go. Drag your robber onto the Foreman.</source>
        <translation>パーツはあと1つ。どろぼうを親方にドラッグしよう。</translation>
    </message>
    <message>
        <source>The Foreman has no policeman…</source>
        <translation>親方におまわりさんはいないみたい…</translation>
    </message>
    <message>
        <source>You took two cards! Drag the wrecking ball onto the Foreman’s piece 2.</source>
        <translation>カードを2枚とったよ！鉄球を親方のパーツ2にドラッグしよう。</translation>
    </message>
    <message>
        <source>It would take two policemen to stop that…</source>
        <translation>止めるには、おまわりさんが2人必要だけど…</translation>
    </message>
    <message>
        <source>You won! You are ready for a real game.</source>
        <translation>勝ったよ！もう本番で遊べるね。</translation>
    </message>
    <message>
        <source>Not yet. {instruction}</source>
        <translation>それはまだだよ。{instruction}</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>大工さん</translation>
    </message>
    <message>
        <source>A pause stops the clock and hides the card. Press Resume when you are ready.</source>
        <translation>一時停止中は時計が止まって、カードがかくれるよ。準備ができたら「再開」を押そう。</translation>
    </message>
    <message>
        <source>It matches! The blocks go back by themselves, and that costs no time.</source>
        <translation>できた！積み木はひとりでにもどるよ。その間、時間は減らないよ。</translation>
    </message>
    <message>
        <source>The die has set your timer, but in this lesson it waits for you. Press Start.</source>
        <translation>サイコロで時間が決まったよ。でも、このレッスンでは時計が待ってくれるよ。「スタート！」を押そう。</translation>
    </message>
    <message>
        <source>Put its shadow on the outline, then click or let go. Or press Left and Right, then Down.</source>
        <translation>かげをわくに合わせて、クリックするか手をはなそう。← → で動かして ↓ でもいいよ。</translation>
    </message>
    <message>
        <source>This card is grey, so take any block.</source>
        <translation>グレーのカードだから、どの積み木でもいいよ。</translation>
    </message>
    <message>
        <source>Next block: {block} (key {key}).</source>
        <translation>次の積み木：{block}（{key} キー）。</translation>
    </message>
    <message>
        <source>It stands upright: click it to pick it up, then turn it with R or a right click.</source>
        <translation>これはたてに立てるよ。クリックで持って、R か右クリックで回そう。</translation>
    </message>
    <message>
        <source>Drag it to the pale outline.</source>
        <translation>うすいわくまでドラッグしよう。</translation>
    </message>
    <message>
        <source>Each finished card scores its points. You are ready for a real game!</source>
        <translation>完成したカードの点数がもらえるよ。もう本番で遊べるね！</translation>
    </message>
    <message>
        <source>Welcome to the site! Copy the cards before the timer runs out. First, roll the die.</source>
        <translation>工事現場へようこそ！時間内にカードと同じ形を作ろう。まずはサイコロをふってね。</translation>
    </message>
    <message>
        <source>Now turn it: roll the wheel, click the right button, or press R.</source>
        <translation>今度は回そう。ホイールか右クリック、または R キーだよ。</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Details: {detail}</source>
        <translation>詳細：{detail}</translation>
    </message>
    <message>
        <source>Name of this game:</source>
        <translation>このゲームの名前：</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>保存したゲーム</translation>
    </message>
    <message>
        <source>The game cannot be opened.</source>
        <translation>ゲームを開けません。</translation>
    </message>
    <message>
        <source>This saved game is damaged, and has been set aside.</source>
        <translation>このセーブデータはこわれているため、別の場所に移しました。</translation>
    </message>
    <message>
        <source>It has no backup. The file is kept here: {path}</source>
        <translation>バックアップはありません。ファイルはここに残してあります：{path}</translation>
    </message>
    <message>
        <source>There is a good backup: {standing}, saved {time}.</source>
        <translation>使えるバックアップがあります：{standing}（{time} に保存）</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>バックアップを開く</translation>
    </message>
    <message>
        <source>The game cannot be saved there either.</source>
        <translation>そこにも保存できません。</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>最新の手が保存されていません。</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>Your latest results and changes are not saved.</source>
        <translation>最新の結果と変更が保存されていません。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>保存せずに終了</translation>
    </message>
    <message>
        <source>This game comes from elsewhere. If you played in it, choose your seat and it counts for {name}.</source>
        <translation>これはほかの場所から来たゲームです。きみが遊んだなら、自分の席をえらぶと {name} の成績になります。</translation>
    </message>
    <message>
        <source>Which of these is you?</source>
        <translation>きみはどの人？</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>どれでもない</translation>
    </message>
</context>
<context>
    <name>LibraryActions</name>
    <message>
        <source>The game cannot be renamed.</source>
        <translation>ゲームの名前を変更できません。</translation>
    </message>
    <message>
        <source>The game cannot be duplicated.</source>
        <translation>ゲームを複製できません。</translation>
    </message>
    <message>
        <source>{title} (copy)</source>
        <translation>{title}（コピー）</translation>
    </message>
    <message>
        <source>Duplicated. The statistics count the game once.</source>
        <translation>複製しました。成績には1回だけ数えます。</translation>
    </message>
    <message>
        <source>Duplicated. The copy counts as an assisted game.</source>
        <translation>複製しました。コピーは「お助けあり」になります。</translation>
    </message>
    <message>
        <source>The game cannot be exported.</source>
        <translation>ゲームを書き出せません。</translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <translation>{path} に書き出しました</translation>
    </message>
    <message>
        <source>“{file}” cannot be imported.</source>
        <translation>「{file}」を取りこめません。</translation>
    </message>
    <message>
        <source>That game is already here.</source>
        <translation>そのゲームはもうここにあります。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>ゲームを%n件取りこみました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game cannot be deleted.</source>
        <translation>ゲームを削除できません。</translation>
    </message>
    <message>
        <source>“{title}” is a rated game. If you delete it, it counts as lost.</source>
        <translation>「{title}」はレート戦です。削除すると負けになります。</translation>
    </message>
    <message>
        <source>“{title}” is your first try at that deal, and no other try counts. If you delete it, the day is missing from your streak.</source>
        <translation>「{title}」はその日の最初のちょうせんで、ほかは数えられません。削除すると、連続記録からその日がぬけます。</translation>
    </message>
    <message>
        <source>“{title}” is a season’s game. If you delete it, it costs a hard hat.</source>
        <translation>「{title}」はシーズンのゲーム。消すとヘルメットが1つへるよ。</translation>
    </message>
    <message>
        <source>To undo that, put it back from the deleted games.</source>
        <translation>取り消すには、「削除したゲーム」から元にもどしてね。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>“{title}” is now among the deleted games.</source>
        <translation>「{title}」を「削除したゲーム」に移しました。</translation>
    </message>
    <message>
        <source>The game cannot be put back.</source>
        <translation>ゲームを元にもどせません。</translation>
    </message>
    <message>
        <source>“{title}” is back.</source>
        <translation>「{title}」を元にもどしました。</translation>
    </message>
    <message>
        <source>Delete “{title}” for good? This cannot be undone.</source>
        <translation>「{title}」を完全に削除しますか？元にはもどせません。</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>完全に削除</translation>
    </message>
    <message>
        <source>The backup cannot be restored.</source>
        <translation>バックアップを復元できません。</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>バックアップを復元しました。</translation>
    </message>
    <message>
        <source>The file cannot be moved.</source>
        <translation>ファイルを移動できません。</translation>
    </message>
    <message>
        <source>The damaged file is kept here: {path}</source>
        <translation>こわれたファイルはここに残してあります：{path}</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>Cannot be opened</source>
        <translation>開けません</translation>
    </message>
    <message>
        <source>Damaged; has a backup</source>
        <translation>破損（バックアップあり）</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>お助けあり</translation>
    </message>
    <message>
        <source>Saved by a newer version</source>
        <translation>新しいバージョンで保存</translation>
    </message>
    <message>
        <source>Damaged save</source>
        <translation>こわれたセーブデータ</translation>
    </message>
    <message>
        <source>Unreadable save</source>
        <translation>読めないセーブデータ</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Saved games</source>
        <translation>保存したゲーム</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Search by name or player</source>
        <translation>名前やプレイヤーで検索</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>取りこむ…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元にもどす</translation>
    </message>
    <message>
        <source>The game now counts for you.</source>
        <translation>このゲームはきみの成績になりました。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>元にもどす</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>これは自分…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>リストから外す</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>完全に削除…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>削除したゲーム</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>並び順</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>新しい順</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>古い順</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>名前順</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>ゲーム別</translation>
    </message>
    <message>
        <source>Furthest first</source>
        <translation>進んでいる順</translation>
    </message>
    <message>
        <source>No saved games yet</source>
        <translation>保存したゲームはまだありません</translation>
    </message>
    <message>
        <source>Every game is saved here as you play.</source>
        <translation>遊んだゲームは自動でここに保存されます。</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>削除したゲームはありません</translation>
    </message>
    <message>
        <source>A game that you delete waits here.</source>
        <translation>削除したゲームはここに残ります。</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Try another search, or show all games.</source>
        <translation>別の言葉で検索するか、すべてのゲームを表示してください。</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>ライセンス本文</translation>
    </message>
</context>
<context>
    <name>LineChart</name>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}：{value}</translation>
    </message>
</context>
<context>
    <name>ListOverlay</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happened</source>
        <translation>これまでの流れ</translation>
    </message>
</context>
<context>
    <name>LotButton</name>
    <message>
        <source>Open job</source>
        <translation>挑戦できる仕事</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>まだ遊べないよ</translation>
    </message>
</context>
<context>
    <name>LuckTable</name>
    <message>
        <source>Luck of the draw</source>
        <translation>引きの運</translation>
    </message>
    <message>
        <source>How far the cards drawn moved the chance of winning, in all.</source>
        <translation>引いたカードで、勝つ確率が合計どれだけ動いたか。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選んだ手</translation>
    </message>
    <message>
        <source>How much chance of winning was lost by not playing the coach&apos;s moves.</source>
        <translation>コーチの手を選ばなかったことで、勝つ確率がどれだけ下がったか。</translation>
    </message>
    <message>
        <source>{name}, {topic}: {change}</source>
        <translation>{name}、{topic}：{change}</translation>
    </message>
    <message>
        <source>In points of winning chance, added up over the game.</source>
        <translation>勝つ確率の変化（ポイント）を、ゲーム全体で合計したもの。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>オプション(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元にもどす</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>New {game} game…</source>
        <translation>{game} を新しく始める…</translation>
    </message>
    <message>
        <source>&amp;Play together…</source>
        <translation>みんなで遊ぶ(&amp;P)…</translation>
    </message>
    <message>
        <source>Saved &amp;games</source>
        <translation>保存したゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open a saved game file…</source>
        <translation>セーブファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>成績(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Make your own</source>
        <translation>自分で作る(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>バックアップ(&amp;B)…</translation>
    </message>
    <message>
        <source>Restore from a b&amp;ackup…</source>
        <translation>バックアップから復元(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Seats…</source>
        <translation>席(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Replay so far</source>
        <translation>ここまでのリプレイ(&amp;R)</translation>
    </message>
    <message>
        <source>R&amp;esign…</source>
        <translation>降参する(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>ホーム(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元にもどす(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>ロボの速さ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>{game} のチュートリアル</translation>
    </message>
    <message>
        <source>&amp;About {app}</source>
        <translation>{app} について(&amp;A)</translation>
    </message>
</context>
<context>
    <name>MonthView</name>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
</context>
<context>
    <name>MorePage</name>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>{game}: {choice}</source>
        <translation>{game}：{choice}</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>保存したゲーム</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>コードを入力</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>New to {game}?</source>
        <translation>{game} ははじめて？</translation>
    </message>
    <message>
        <source>I can show you the ropes at a real table. It takes under three minutes.</source>
        <translation>本物のテーブルで遊び方を教えるよ。3分もかからないよ。</translation>
    </message>
    <message>
        <source>I know how to play</source>
        <translation>遊び方は知っている</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>教えて</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>スコアボード</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>You</source>
        <comment>under the player&apos;s picture</comment>
        <translation>きみ</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>自分の番</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name}の番</translation>
    </message>
    <message>
        <source>The playing discards were shuffled into a new pile.</source>
        <translation>プレイカードの捨て札をまぜて新しい山札にした。</translation>
    </message>
    <message>
        <source>The action discards were shuffled into a new pile.</source>
        <translation>アクションカードの捨て札をまぜて新しい山札にした。</translation>
    </message>
    <message>
        <source>You exchanged: {cards}</source>
        <translation>きみが交換した：{cards}</translation>
    </message>
    <message>
        <source>{name} exchanged: {cards}</source>
        <translation>{name}が交換した：{cards}</translation>
    </message>
    <message>
        <source>You called the police and stopped it.</source>
        <translation>きみはおまわりさんを呼んで止めた。</translation>
    </message>
    <message>
        <source>{name} called the police and stopped it.</source>
        <translation>{name}がおまわりさんを呼んで止めた。</translation>
    </message>
    <message>
        <source>You lost piece {piece}.</source>
        <translation>きみはパーツ{piece}を失った。</translation>
    </message>
    <message>
        <source>{name} lost piece {piece}.</source>
        <translation>{name}のパーツ{piece}がこわれた。</translation>
    </message>
    <message>
        <source>You discarded: {card}</source>
        <translation>きみが捨てた：{card}</translation>
    </message>
    <message>
        <source>{name} discarded: {card}</source>
        <translation>{name}が捨てた：{card}</translation>
    </message>
    <message>
        <source>You took from the piles: {card}</source>
        <translation>きみが山から取った：{card}</translation>
    </message>
    <message>
        <source>{name} took from the piles: {card}</source>
        <translation>{name}が山から取った：{card}</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>きみの勝ち！</translation>
    </message>
    <message>
        <source>{name} won!</source>
        <translation>{name}の勝ち！</translation>
    </message>
    <message>
        <source>You turned up {card} in the draw to start.</source>
        <translation>順番決めで、きみは{card}を引いた。</translation>
    </message>
    <message>
        <source>{name} turned up {card} in the draw to start.</source>
        <translation>順番決めで{name}は{card}を引いた。</translation>
    </message>
    <message>
        <source>You go first.</source>
        <translation>きみが先だよ。</translation>
    </message>
    <message>
        <source>{name} goes first.</source>
        <translation>{name}が先だよ。</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) with only a draw.</source>
        <translation>
            <numerusform>引いただけの番が%n回。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only drew: {names}</source>
        <translation>引いただけ：{names}</translation>
    </message>
    <message>
        <source>You drew: {cards}</source>
        <translation>きみが引いた：{cards}</translation>
    </message>
    <message>
        <source>{name} drew: {cards}</source>
        <translation>{name}が引いた：{cards}</translation>
    </message>
    <message numerus="yes">
        <source>You drew %n card(s).</source>
        <translation>
            <numerusform>きみはカードを%n枚引いた。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} drew %n card(s).</source>
        <translation>
            <numerusform>{name}はカードを%n枚引いた。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n action card(s).</source>
        <translation>
            <numerusform>きみはアクションカードを%n枚もらった。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} got %n action card(s).</source>
        <translation>
            <numerusform>{name}がアクションカードを%n枚もらった。</numerusform>
        </translation>
    </message>
    <message>
        <source>You bought piece {piece} for {money}.</source>
        <translation>きみはパーツ{piece}を{money}で買った。</translation>
    </message>
    <message>
        <source>{name} bought piece {piece} for {money}.</source>
        <translation>{name}がパーツ{piece}を{money}で買った。</translation>
    </message>
    <message>
        <source>You took piece {piece} for free.</source>
        <translation>きみはパーツ{piece}をタダでもらった。</translation>
    </message>
    <message>
        <source>{name} took piece {piece} for free.</source>
        <translation>{name}がパーツ{piece}を無料でもらった。</translation>
    </message>
    <message>
        <source>You used {perk}.</source>
        <translation>きみは「{perk}」を使った。</translation>
    </message>
    <message>
        <source>{name} used {perk}.</source>
        <translation>{name}は「{perk}」を使った。</translation>
    </message>
    <message>
        <source>Your {perk}: {gain}</source>
        <translation>きみの「{perk}」：{gain}</translation>
    </message>
    <message>
        <source>{name}’s {perk}: {gain}</source>
        <translation>{name}の「{perk}」：{gain}</translation>
    </message>
    <message>
        <source>Your {perk} took effect.</source>
        <translation>きみの「{perk}」がはたらいた。</translation>
    </message>
    <message>
        <source>{name}’s {perk} took effect.</source>
        <translation>{name}の「{perk}」がはたらいた。</translation>
    </message>
    <message>
        <source>You sent a robber to {target}.</source>
        <translation>きみは{target}にどろぼうを送った。</translation>
    </message>
    <message>
        <source>{name} sent a robber to {target}.</source>
        <translation>{name}が{target}にどろぼうを送った。</translation>
    </message>
    <message>
        <source>{name} sent a robber to you.</source>
        <translation>{name}がきみにどろぼうを送った。</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>きみは{target}のパーツ{piece}を鉄球でねらった。</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>{name}は{target}のパーツ{piece}を鉄球でねらった。</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at your own piece {piece}.</source>
        <translation>きみは自分のパーツ{piece}を鉄球でねらった。</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at your piece {piece}.</source>
        <translation>{name}がきみのパーツ{piece}を鉄球でねらった。</translation>
    </message>
    <message>
        <source>You robbed {target} and took: {cards}</source>
        <translation>きみが{target}からぬすんだ：{cards}</translation>
    </message>
    <message>
        <source>{name} robbed {target} and took: {cards}</source>
        <translation>{name}が{target}からぬすんだ：{cards}</translation>
    </message>
    <message>
        <source>{name} robbed you and took: {cards}</source>
        <translation>{name}がきみからぬすんだ：{cards}</translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n card(s) from {target}.</source>
        <translation>
            <numerusform>{name}が{target}からカードを%n枚とった。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>アクションカード%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>プレイカード%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>無料パーツ%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>コイン%n枚</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NotePanel</name>
    <message numerus="yes">
        <source>%n more in the log.</source>
        <translation>
            <numerusform>ほか%n件は記録にあるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>コツ</translation>
    </message>
    <message>
        <source>Since your last move</source>
        <translation>前の番からのできごと</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>{name} goes from {low} to {high}, so it is now {number}.</source>
        <translation>{name}は{low}から{high}までなので、{number}にしたよ。</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source>Slow</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>すぐ</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Which paper?</source>
        <translation>どの用紙にしますか？</translation>
    </message>
    <message>
        <source>Nine cards fit on a sheet. Print at actual size, not scaled to fit.</source>
        <translation>1枚に9枚のカードが入ります。用紙に合わせず、実際のサイズで印刷してください。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>ParLabel</name>
    <message>
        <source>Par: {name} is trying this deal…</source>
        <translation>パー：{name}がためしているよ…</translation>
    </message>
    <message>
        <source>No par: even {name} loses this deal.</source>
        <translation>パーなし：{name}でも負ける勝負。</translation>
    </message>
    <message numerus="yes">
        <source>Par: {name} wins it in %n round(s).</source>
        <translation>
            <numerusform>パー：{name}は%nラウンドで勝つ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On par! {name} needs %n round(s) too.</source>
        <translation>
            <numerusform>パー！{name}も%nラウンド。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under par! {name} needs %n round(s).</source>
        <translation>
            <numerusform>アンダーパー！{name}は%nラウンド。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaymentArea</name>
    <message>
        <source>Take the money back</source>
        <translation>お金をもどす</translation>
    </message>
    <message>
        <source>Buy piece {piece}</source>
        <translation>パーツ{piece}を買う</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>それでも買う</translation>
    </message>
</context>
<context>
    <name>PayoutScene</name>
    <message>
        <source>Take your reward</source>
        <translation>ごほうびをもらう</translation>
    </message>
    <message>
        <source>To the shop</source>
        <translation>お店へ</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>A loss costs a hard hat, but you keep your perks. The stage comes again with new contracts.</source>
        <translation>負けるとヘルメットがへるけど、とくぎはそのまま。新しい契約でやり直せるよ。</translation>
    </message>
    <message>
        <source>Every {money} left in your hand when you win pays a coin, up to {most}.</source>
        <translation>勝ったとき手もとに残った{money}ごとにコイン1枚（{most}枚まで）。</translation>
    </message>
    <message>
        <source>Contract lost</source>
        <translation>契約をのがした</translation>
    </message>
    <message>
        <source>Boss beaten!</source>
        <translation>ボスをたおした！</translation>
    </message>
    <message>
        <source>Contract won!</source>
        <translation>契約ゲット！</translation>
    </message>
    <message>
        <source>New in your street: {building}</source>
        <translation>きみの通りに完成：{building}</translation>
    </message>
    <message numerus="yes">
        <source>That cost a hard hat. You have %n left.</source>
        <translation>
            <numerusform>ヘルメットがへった。のこり%n個。</numerusform>
        </translation>
    </message>
    <message>
        <source>The contract’s pay</source>
        <translation>契約のほうび</translation>
    </message>
    <message>
        <source>For your trouble</source>
        <translation>おつかれさま代</translation>
    </message>
    <message>
        <source>{money} left in hand</source>
        <translation>手もとに{money}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Perks in this game</source>
        <translation>このゲームのとくぎ</translation>
    </message>
    <message>
        <source>No perk had anything to do.</source>
        <translation>とくぎの出番はなかった。</translation>
    </message>
</context>
<context>
    <name>Payouts</name>
    <message>
        <source>Find the row for how many cards you exchange, and the column for their kind.</source>
        <translation>交換する枚数の行と、カードの種類の列を見てね。</translation>
    </message>
    <message>
        <source>What exchanges pay</source>
        <translation>交換でもらえる枚数</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>枚数</translation>
    </message>
    <message>
        <source>Same number: {payouts}</source>
        <translation>同じ数字：{payouts}</translation>
    </message>
    <message>
        <source>Same machine: {payouts}</source>
        <translation>同じ重機：{payouts}</translation>
    </message>
    <message>
        <source>Run: {payouts}</source>
        <translation>連番：{payouts}</translation>
    </message>
    <message>
        <source>{count} cards pay {reward}</source>
        <translation>{count}枚で{reward}</translation>
    </message>
</context>
<context>
    <name>Piece</name>
    <message>
        <source>Your piece {piece}, built</source>
        <translation>自分のパーツ{piece}、建設ずみ</translation>
    </message>
    <message>
        <source>Your piece {piece}, costs {price}</source>
        <translation>自分のパーツ{piece}、{price}</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, built</source>
        <translation>{name}のパーツ{piece}、完成</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, costs {price}</source>
        <translation>{name}のパーツ{piece}、値段は{price}</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>{title}: {name}</source>
        <translation>{title}：{name}</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>場所を見る</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>次のカード</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>カード一覧</translation>
    </message>
    <message>
        <source>Choose any card. There is no time limit. You have built {built} of {all}.</source>
        <translation>好きなカードを選ぼう。時間制限はないよ。{all}枚のうち{built}枚できたよ。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Well built! Try it without help to set a best time.</source>
        <translation>よくできました！ヒントなしで作るとタイムが記録されるよ。</translation>
    </message>
    <message>
        <source>A new best time: {time}!</source>
        <translation>ベストタイム更新：{time}！</translation>
    </message>
    <message>
        <source>Well built, in {time}.</source>
        <translation>よくできました。タイムは{time}。</translation>
    </message>
</context>
<context>
    <name>ProfileButton</name>
    <message>
        <source>You</source>
        <translation>きみ</translation>
    </message>
    <message>
        <source>Who is playing: {name}</source>
        <translation>遊ぶ人：{name}</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>新しいプレイヤー…</translation>
    </message>
    <message>
        <source>Edit players…</source>
        <translation>プレイヤーを編集…</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>Edit player</source>
        <translation>プレイヤーを編集</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新しいプレイヤー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>絵{number}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>むらさき</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青緑</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>{name}というプレイヤーはもういるよ。</translation>
    </message>
</context>
<context>
    <name>ProfilesScreen</name>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新しいプレイヤー</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%nゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>まとめる</translation>
    </message>
    <message>
        <source>All games and bests of {name} go to the player below. This cannot be undone.</source>
        <translation>{name}のゲームとベスト記録は、すべて下のプレイヤーに移ります。元にはもどせません。</translation>
    </message>
    <message>
        <source>Merge two players?</source>
        <translation>2人のプレイヤーをまとめる？</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>まとめる先</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>まとめています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The statistics, ratings, stars and bests of {name} go too. This cannot be undone.</source>
        <translation>{name}の成績、レート、星、ベスト記録も消えます。元にはもどせません。</translation>
    </message>
    <message>
        <source>Delete this player?</source>
        <translation>このプレイヤーを削除する？</translation>
    </message>
</context>
<context>
    <name>PromptBar</name>
    <message>
        <source>Skip ahead</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Stop holding</source>
        <translation>様子見をやめる</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Splitting a hand</source>
        <translation>手札の分け方</translation>
    </message>
    <message>
        <source>Placing a wild</source>
        <translation>ワイルドの使い方</translation>
    </message>
    <message>
        <source>Paying without waste</source>
        <translation>むだのないはらい方</translation>
    </message>
    <message>
        <source>Drawing out a policeman</source>
        <translation>おまわりさんをさそい出す</translation>
    </message>
    <message>
        <source>Six of a kind</source>
        <translation>同じカード6枚</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>超むずかしい</translation>
    </message>
    <message>
        <source>Your puzzle rating: {rating}</source>
        <translation>きみのパズルレート：{rating}</translation>
    </message>
    <message numerus="yes">
        <source>You ended the turn with %n piece(s) still to build.</source>
        <translation>
            <numerusform>パーツを%n個残したまま、番を終えてしまったよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand could have won %n more action card(s).</source>
        <translation>
            <numerusform>その手札なら、アクションカードをあと%n枚もらえたよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Six of a kind wins no action cards.</source>
        <translation>同じカード6枚では、アクションカードはもらえないよ。</translation>
    </message>
    <message>
        <source>That breaks up six of a kind.</source>
        <translation>それだと、同じカード6枚がくずれるよ。</translation>
    </message>
    <message>
        <source>That wastes {money}.</source>
        <translation>それだと{money}むだになるよ。</translation>
    </message>
    <message>
        <source>{name} called the police.</source>
        <translation>{name}がおまわりさんを呼んだよ。</translation>
    </message>
    <message>
        <source>Now you can get {funds} at most, and you need {owed}.</source>
        <translation>これだと多くても{funds}。でも{owed}必要だよ。</translation>
    </message>
    <message>
        <source>Now your money cannot make the exact price of every piece left.</source>
        <translation>これだと、残りのパーツ全部をぴったりはらえないよ。</translation>
    </message>
    <message>
        <source>Now your money cannot cover every piece left, as no change is given.</source>
        <translation>おつりが出ないから、これだと残りのパーツ全部は買えないよ。</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Next action cards:</source>
        <translation>次のアクションカード：</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>この番で勝とう</translation>
    </message>
    <message>
        <source>Exact money only</source>
        <translation>ぴったりばらいだけ</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>ざんねん</translation>
    </message>
    <message>
        <source>Build all your pieces before the turn ends.</source>
        <translation>番が終わるまでに、パーツを全部建てよう。</translation>
    </message>
    <message>
        <source>Pay the exact price for each.</source>
        <translation>どれも値段ぴったりではらってね。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>とけた！</translation>
    </message>
    <message>
        <source>This puzzle has no sure win.</source>
        <translation>このパズルには、かならず勝てる手がないよ。</translation>
    </message>
</context>
<context>
    <name>PuzzlesPage</name>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Win in one turn. The cards that matter lie face up, and rivals always call the police.</source>
        <translation>1回の番で勝とう。大事なカードは表向きで、ライバルはかならずおまわりさんを呼ぶよ。</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>練習する</translation>
    </message>
    <message>
        <source>{count} of {total} solved</source>
        <translation>{count}/{total} クリア</translation>
    </message>
</context>
<context>
    <name>QuestionPanel</name>
    <message>
        <source>Choose with a button.</source>
        <translation>ボタンで選んでね。</translation>
    </message>
</context>
<context>
    <name>RatingTrack</name>
    <message>
        <source>Your first game gives you a rating</source>
        <translation>さいしょの勝負でレートがつくよ</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>きみのレート：{rating}</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>{name} built piece {piece}.</source>
        <translation>{name}がパーツ{piece}を建てた。</translation>
    </message>
    <message>
        <source>{name} wrecked your piece {piece}.</source>
        <translation>{name}がきみのパーツ{piece}をこわした。</translation>
    </message>
    <message>
        <source>{name} wrecked {target}’s piece {piece}.</source>
        <translation>{name}が{target}のパーツ{piece}をこわした。</translation>
    </message>
    <message>
        <source>{name} stopped your robber.</source>
        <translation>{name}がきみのどろぼうを止めた。</translation>
    </message>
    <message>
        <source>{name} stopped your wrecking ball.</source>
        <translation>{name}がきみの鉄球を止めた。</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s robber.</source>
        <translation>{name}が{attacker}のどろぼうを止めた。</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s wrecking ball.</source>
        <translation>{name}が{attacker}の鉄球を止めた。</translation>
    </message>
    <message>
        <source>{name}: {pieces}</source>
        <comment>such as Ann: 2 of 4 pieces</comment>
        <translation>{name}：{pieces}</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n policeman card(s) to stop it.</source>
        <translation>
            <numerusform>止めるには、おまわりさんが%n人必要だった。</numerusform>
        </translation>
    </message>
    <message>
        <source>One policeman stops a robber; you had none.</source>
        <translation>どろぼうはおまわりさん1人で止められるけれど、1人もいなかったよ。</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had one.</source>
        <translation>鉄球にはおまわりさんが2人必要だけど、1人しかいなかったよ。</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had none.</source>
        <translation>鉄球にはおまわりさんが2人必要だけど、1人もいなかったよ。</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Replay: {title}</source>
        <translation>リプレイ：{title}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから遊ぶ</translation>
    </message>
    <message>
        <source>Starts a new game at this moment. It counts as assisted.</source>
        <translation>この場面から新しいゲームを始めます。「お助けあり」になります。</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>1手もどる</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>再生</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手</translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation>全員の手札を表示</translation>
    </message>
    <message>
        <source>As {name} saw it</source>
        <translation>{name}の視点</translation>
    </message>
    <message>
        <source>Whose cards are shown</source>
        <translation>だれの手札を表示するか</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>{number}手目 / {total}手</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
</context>
<context>
    <name>ResultScreen</name>
    <message>
        <source>{name} wins!</source>
        <translation>{name}の勝ち！</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names}が同点で勝ち！</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n round(s).</source>
        <translation>
            <numerusform>%nラウンドのゲームでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only its first ending counts.</source>
        <translation>記録に残るのは、最初の結果だけです。</translation>
    </message>
    <message>
        <source>It does not count.</source>
        <translation>記録には残りません。</translation>
    </message>
    <message>
        <source>It counts as assisted.</source>
        <translation>「お助けあり」になります。</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>たおしたライバル：{beaten}/{total}</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>シェア</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>同じ配り方で</translation>
    </message>
    <message>
        <source>Next rival: {name}</source>
        <translation>つぎのライバル：{name}</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>コピーしたよ。メッセージにはりつけてね。</translation>
    </message>
    <message>
        <source>The cards come in the same order, so the game counts as assisted.</source>
        <translation>カードが同じ順に出るので、「お助けあり」になります。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>ざんねん</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>ゲーム終了</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>よくできたね！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>きみの勝ち！</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ふり返り</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Decision {number} of {total}</source>
        <translation>場面 {number}/{total}</translation>
    </message>
    <message>
        <source>That does no harm. What next?</source>
        <translation>それなら大丈夫。次はどうする？</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>もっといい手を見つけられるかな？</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>That is the best move!</source>
        <translation>それがいちばんいい手！</translation>
    </message>
    <message>
        <source>That is good too!</source>
        <translation>それもいい手だね！</translation>
    </message>
    <message>
        <source>The coach’s move: {advice}</source>
        <translation>コーチの手：{advice}</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>もっといい手があるよ</translation>
    </message>
    <message>
        <source>That costs {share} of the chance to win.</source>
        <translation>それだと勝つ確率が{share}下がるよ。</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>ふり返り</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>The coach is going over the game…</source>
        <translation>コーチがゲームを見直しているよ…</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>勝つ確率</translation>
    </message>
    <message>
        <source>{name} had a better move</source>
        <translation>{name}にはもっといい手があった</translation>
    </message>
    <message>
        <source>You had a better move</source>
        <translation>もっといい手があった</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>RewardScene</name>
    <message>
        <source>Choose one rare perk</source>
        <translation>レアなとくぎを1つえらぼう</translation>
    </message>
    <message>
        <source>Take none</source>
        <translation>もらわない</translation>
    </message>
</context>
<context>
    <name>RivalList</name>
    <message>
        <source>Against {rivals}</source>
        <translation>相手：{rivals}</translation>
    </message>
</context>
<context>
    <name>RivalPanel</name>
    <message>
        <source>One piece to go!</source>
        <translation>あと1パーツ！</translation>
    </message>
</context>
<context>
    <name>RivalPicker</name>
    <message>
        <source>Choose a rival</source>
        <translation>ライバルをえらぶ</translation>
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
        <translation>**わが家ルール：** {changes}。このルールブックには、今のゲームのルールが書いてあります。</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards and exchange them for money.</source>
        <translation>自分の建物のパーツ4つを、いちばん先に建てましょう。そろうカードを集めて、お金に交換します。</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards, exchange them for money, and watch out for robbers and wrecking balls! BLDR is for two to four players.</source>
        <translation>自分の建物の4つのパーツを、いちばん先に建てましょう。カードをそろえてお金に交換します。どろぼうと鉄球には気をつけて！BLDR は2〜4人で遊べます。</translation>
    </message>
    <message>
        <source>The printed rules leave some questions open. Wherever this app had to decide one, the line is marked as a ruling. Everything else is the printed game&apos;s rule.</source>
        <translation>もとの説明書には、決められていないことがいくつかあります。このアプリで決めたところには「アプリのルール」と書いてあります。それ以外は、もとのゲームのルールです。</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>**Playing cards** are orange. You collect them and exchange them. There are 54.</source>
        <translation>**プレイカード**はオレンジ色。集めて交換します。全部で54枚あります。</translation>
    </message>
    <message>
        <source>**Ruling:** There are four of each number from 2 to 10, four of each machine, and two wilds. The machines are the Forklift (J), the Bulldozer (Q), the Cement mixer (K) and the Crane (A). Suits do not matter.</source>
        <translation>**アプリのルール：** 2から10の数字が4枚ずつ、重機が4枚ずつ、ワイルドが2枚あります。重機はフォークリフト（J）、ブルドーザー（Q）、ミキサー車（K）、クレーン（A）です。トランプのようなマークの区別はありません。</translation>
    </message>
    <message>
        <source>**Ruling:** There are 4 robbers, 3 wrecking balls and 6 policemen. The rest is money, in millions: two $0, four $10, five $20, four $30, six $50 and four $100.</source>
        <translation>**アプリのルール：** どろぼうが4枚、鉄球が3枚、おまわりさんが6枚あります。残りはお金で、単位はミリオン（100万）です。$0 が2枚、$10 が4枚、$20 が5枚、$30 が4枚、$50 が6枚、$100 が4枚あります。</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>準備</translation>
    </message>
    <message>
        <source>Everyone picks a different structure. None of its pieces is built yet.</source>
        <translation>それぞれ、ちがう建物を選びます。パーツはまだ1つも建っていません。</translation>
    </message>
    <message>
        <source>Everyone draws a playing card. The highest card starts.</source>
        <translation>全員がプレイカードを1枚引きます。いちばん大きいカードの人から始めます。</translation>
    </message>
    <message>
        <source>Those cards go back, the deck is shuffled, and everyone gets five playing cards.</source>
        <translation>引いたカードをもどしてよくまぜ、プレイカードを5枚ずつ配ります。</translation>
    </message>
    <message>
        <source>**Ruling:** In the draw, a wild beats a Crane. Players who tie for the highest card draw again.</source>
        <translation>**アプリのルール：** 順番決めでは、ワイルドはクレーンより強いカードです。いちばん大きいカードが同じだった人どうしは、引き直します。</translation>
    </message>
    <message>
        <source>**Ruling:** Play goes clockwise. When everyone has had a turn, that is one round.</source>
        <translation>**アプリのルール：** 順番は時計回りです。全員が1回ずつプレイすると1ラウンドです。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>自分の番</translation>
    </message>
    <message>
        <source>Draw one playing card.</source>
        <translation>プレイカードを1枚引きます。</translation>
    </message>
    <message>
        <source>Make as many exchanges and play as many action cards as you like, in any order. You can use new cards straight away.</source>
        <translation>交換やアクションカードは、好きな順に何回でも使えます。もらったカードもすぐに使えます。</translation>
    </message>
    <message>
        <source>End your turn when you are ready.</source>
        <translation>すんだら、自分の番を終えます。</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money. There are {action_cards}.</source>
        <translation>**アクションカード**は黒。お金になります。全部で{action_cards}枚あります。</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money, your attacks and your defence. There are {action_cards}.</source>
        <translation>**アクションカード**は黒。お金と攻撃と守りのカードです。全部で{action_cards}枚あります。</translation>
    </message>
    <message>
        <source>**Building cards** are yellow. They are the pieces of the Airport, the Museum, the Skyscraper and the Bridge. Each has four.</source>
        <translation>**建築カード**は黄色。空港、博物館、高層ビル、橋のパーツです。それぞれ4枚あります。</translation>
    </message>
    <message>
        <source>**Ruling:** You may also build the Stadium or the Lighthouse. Pieces may be built in any order.</source>
        <translation>**アプリのルール：** スタジアムや灯台も建てられます。パーツはどの順に建ててもかまいません。</translation>
    </message>
    <message>
        <source>**Ruling:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**アプリのルール：** 4つのパーツの値段は、${price_1}、${price_2}、${price_3}、${price_4}ミリオンです。</translation>
    </message>
    <message>
        <source>**House rule:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**わが家ルール：** 4つのパーツの値段は、${price_1}、${price_2}、${price_3}、${price_4}ミリオンです。</translation>
    </message>
    <message>
        <source>**House rule:** Draw {draw} playing cards.</source>
        <translation>**わが家ルール：** プレイカードを{draw}枚引きます。</translation>
    </message>
    <message>
        <source>You may keep up to {hand_limit} playing cards and {hand_limit} action cards. If you have more, play or discard the extra ones.</source>
        <translation>手札に残せるのは、プレイカード{hand_limit}枚とアクションカード{hand_limit}枚までです。多い分は、使うか捨てます。</translation>
    </message>
    <message>
        <source>**Ruling:** You may hold more than {hand_limit} during your turn, but you cannot end it that way. You may only discard a kind of card that you have too many of, and you may play on afterwards.</source>
        <translation>**アプリのルール：** 自分の番の間は{hand_limit}枚より多く持てますが、そのまま番を終えることはできません。捨てられるのは多すぎる種類のカードだけで、捨てたあともプレイを続けられます。</translation>
    </message>
    <message>
        <source>Exchanges</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>Hand in cards that belong together, and take action cards from the pile. The more cards you hand in, the more you get. Six of a kind even build for free!</source>
        <translation>そろったカードを出して、山札からアクションカードをもらいます。たくさん出すほど、たくさんもらえます。同じカードが6枚なら、なんとタダで建てられます！</translation>
    </message>
    <message>
        <source>**Same number:** two or more cards with one number.</source>
        <translation>**同じ数字：** 同じ数字のカード2枚以上。</translation>
    </message>
    <message>
        <source>**Same machine:** two or more of one machine. A wild can stand for any number or machine.</source>
        <translation>**同じ重機：** 同じ重機のカード2枚以上。ワイルドは、どの数字や重機の代わりにもなります。</translation>
    </message>
    <message>
        <source>**Run:** three or more cards in a row.</source>
        <translation>**連番：** 順番に続くカード3枚以上。</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>枚数</translation>
    </message>
    <message>
        <source>Same number</source>
        <translation>同じ数字</translation>
    </message>
    <message>
        <source>Same machine</source>
        <translation>同じ重機</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>連番</translation>
    </message>
    <message>
        <source>**Ruling:** A run counts up from 2 to 10 and goes on with Forklift, Bulldozer, Cement mixer and Crane. It stops at the Crane and never starts again at 2.</source>
        <translation>**アプリのルール：** 連番は2から10へ進み、フォークリフト、ブルドーザー、ミキサー車、クレーンと続きます。クレーンで終わりで、2にはもどりません。</translation>
    </message>
    <message>
        <source>**Ruling:** You can lay the cards down in any order. If they can be read in more than one way, you get the best reward. Two wilds on their own count as two of the same machine.</source>
        <translation>**アプリのルール：** カードはどの順に置いてもかまいません。読み方が何通りかあるときは、いちばんトクなものになります。ワイルド2枚だけなら、同じ重機2枚として数えます。</translation>
    </message>
    <message>
        <source>**Ruling:** One exchange has six cards at most. Split a longer run into two.</source>
        <translation>**アプリのルール：** 1回の交換は6枚までです。もっと長い連番は2つに分けます。</translation>
    </message>
    <message>
        <source>**Ruling:** You choose which pieces you get for free. If you win two but need only one, you get that one.</source>
        <translation>**アプリのルール：** 無料でもらうパーツは自分で選べます。2個もらえるときに残りが1個なら、その1個をもらいます。</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>お金</translation>
    </message>
    <message>
        <source>Pay with money cards to build one of your own pieces.</source>
        <translation>お金のカードをはらって、自分のパーツを1つ建てます。</translation>
    </message>
    <message>
        <source>**Ruling:** You must pay at least the price, and you get no change. With the exact payment option, you must pay exactly the price. One payment buys one piece.</source>
        <translation>**アプリのルール：** 値段以上のお金をはらいます。おつりは出ません。「ぴったりばらい」のときは、値段ちょうどをはらいます。1回のしはらいで買えるパーツは1つです。</translation>
    </message>
    <message>
        <source>**Ruling:** In this game you must pay exactly the price. One payment buys one piece.</source>
        <translation>**アプリのルール：** このゲームでは、値段ちょうどをはらいます。1回のしはらいで買えるパーツは1つです。</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>攻撃と守り</translation>
    </message>
    <message>
        <source>**House rule:** This game has no robbers and no wrecking balls, so nobody can attack.</source>
        <translation>**わが家ルール：** このゲームには、どろぼうも鉄球もないので、だれも攻撃できません。</translation>
    </message>
    <message>
        <source>**Robber:** take two action cards from another player, without looking first.</source>
        <translation>**どろぼう：** ほかの人のアクションカードを、見ないで2枚とります。</translation>
    </message>
    <message>
        <source>**Ruling:** You can only rob someone who holds an action card. If they have just one, you take that one. Only the two of you find out which cards were taken.</source>
        <translation>**アプリのルール：** ぬすめるのは、アクションカードを持っている人からだけです。1枚しかなければ、その1枚をとります。何をとったかがわかるのは、その2人だけです。</translation>
    </message>
    <message>
        <source>**Wrecking ball:** knock down any player&apos;s built piece. Its owner has to buy it or win it again.</source>
        <translation>**鉄球：** だれかの建っているパーツを1つこわします。持ち主は、もう一度買うか、もらわなければなりません。</translation>
    </message>
    <message>
        <source>**Ruling:** You may even knock down a piece of your own. The app asks if you are sure, and nobody can block it.</source>
        <translation>**アプリのルール：** 自分のパーツをこわすこともできます。本当にいいかアプリが確かめます。だれも止められません。</translation>
    </message>
    <message>
        <source>**House rule:** This game has no policemen, so nothing stops an attack.</source>
        <translation>**わが家ルール：** このゲームには、おまわりさんがいないので、攻撃は止められません。</translation>
    </message>
    <message>
        <source>**Policeman:** play him when you are attacked. One policeman stops a robber. It takes two to stop a wrecking ball. The attacker&apos;s card is used up either way.</source>
        <translation>**おまわりさん：** 攻撃されたときに使います。どろぼうは1人で、鉄球は2人で止められます。止めても止めなくても、攻撃のカードはなくなります。</translation>
    </message>
    <message>
        <source>**Perks:** {perk_police}</source>
        <translation>**とくぎ：** {perk_police}</translation>
    </message>
    <message>
        <source>**Ruling:** Only the player who is attacked may block, and they do not have to. Nothing can stop a block. Then the attacker&apos;s turn goes on.</source>
        <translation>**アプリのルール：** 止められるのは攻撃された人だけで、止めなくてもかまいません。守りを打ち消す方法はありません。そのあと、攻撃した人の番が続きます。</translation>
    </message>
    <message>
        <source>**Ruling:** Whoever is attacked is always asked, even with no policeman in hand, so that nobody learns what they hold. If you are the only person among bots, you are asked only when you have a choice.</source>
        <translation>**アプリのルール：** 手札がばれないように、攻撃された人には、おまわりさんがいなくても必ずたずねます。相手がロボだけのときは、選べるときにだけたずねます。</translation>
    </message>
    <message>
        <source>The piles</source>
        <translation>山札と捨て札</translation>
    </message>
    <message>
        <source>Exchanged, played and discarded cards go on the discard pile of their colour. When a pile runs out, its discards are shuffled into a new one.</source>
        <translation>交換したカード、使ったカード、捨てたカードは、同じ色の捨て札に置きます。山札がなくなったら、捨て札をまぜて新しい山札にします。</translation>
    </message>
    <message>
        <source>**Ruling:** The shuffle happens when the next card is needed. If there are still too few cards, you get the ones there are. The app warns you before such an exchange.</source>
        <translation>**アプリのルール：** まぜるのは、次のカードが必要になったときです。それでも足りなければ、あるだけもらいます。そうなる交換の前には、アプリが知らせます。</translation>
    </message>
    <message>
        <source>**Ruling:** Anyone may look through the discard piles, and everyone can see how many cards you hold.</source>
        <translation>**アプリのルール：** 捨て札はだれでも見られます。手札の枚数も全員に見えます。</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>勝ち負け</translation>
    </message>
    <message>
        <source>The first player to have all four pieces built wins at once.</source>
        <translation>最初にパーツを4つとも建てた人が、その場で勝ちです。</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>スピードプレイ</translation>
    </message>
    <message>
        <source>For a quicker game with fewer attacks, some action cards stay in the box. Speed play needs three or four players.</source>
        <translation>アクションカードを何枚かぬいて、攻撃の少ない短いゲームにします。3人か4人で遊びます。</translation>
    </message>
    <message>
        <source>With three players, take out one robber and one wrecking ball.</source>
        <translation>3人のときは、どろぼう1枚と鉄球1枚をぬきます。</translation>
    </message>
    <message>
        <source>With four players, take out two policemen as well.</source>
        <translation>4人のときは、さらにおまわりさんを2枚ぬきます。</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>わが家ルール</translation>
    </message>
    <message>
        <source>When you start a game, you can pick other rules, or make your own: the cards drawn each turn, the hand limit, the prices and the action deck. If you own the box, you can enter its prices and cards.</source>
        <translation>ゲームを始めるときに、ほかのルールを選んだり、自分で作ったりできます。変えられるのは、毎回引く枚数、手札の上限、値段、アクションカードの中身です。もとのゲームを持っていれば、その値段とカードを入力することもできます。</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>とくぎ</translation>
    </message>
    <message>
        <source>Most perks work by themselves. An active perk works when you drop a card on it, after your draw. That card goes on its discard pile.</source>
        <translation>たいていのとくぎは自動ではたらきます。自分で使うとくぎは、カードを引いたあと、その上にカードを置くとはたらきます。置いたカードは捨て札になります。</translation>
    </message>
    <message>
        <source>Each perk that moves cards does so at most once in a turn.</source>
        <translation>カードを動かすとくぎがはたらくのは、どれも番ごとに1回までです。</translation>
    </message>
    <message>
        <source>To take a card “from the piles”, look in its discard pile first, and then in its draw pile. If neither has one, you draw the top card instead.</source>
        <translation>「山の中」のカードを取るときは、まず捨て札、次に山札をさがします。どちらにもなければ、かわりにいちばん上のカードを引きます。</translation>
    </message>
    <message>
        <source>A wild counts as the card that it stands for.</source>
        <translation>ワイルドは、かわりをしているカードとして数えます。</translation>
    </message>
    <message>
        <source>Extra cards are added first, then the reward is doubled, and then a drawback takes its share. A free piece stays a free piece.</source>
        <translation>まずふえる枚数を足し、次に2倍にして、最後に不利な効果の分をへらします。ただでもらえるパーツは、そのままです。</translation>
    </message>
    <message>
        <source>Block Rush</source>
        <translation>Block Rush</translation>
    </message>
    <message>
        <source>Copy the structures on the cards with ten blocks, as many as you can before the timer runs out. Everyone has four turns, and the most points wins.</source>
        <translation>時間切れになるまでに、10個の積み木でカードと同じ形をできるだけたくさん作ります。1人4回ずつプレイして、点数がいちばん高い人の勝ちです。</translation>
    </message>
    <message>
        <source>A paragraph marked as a ruling is this app&apos;s own: it settles something that the printed game leaves open, or that works differently on a screen.</source>
        <translation>「アプリのルール」と書いてあるところは、このアプリで決めたことです。もとのゲームで決められていないことや、画面ではやり方がちがうことを説明しています。</translation>
    </message>
    <message>
        <source>What you play with</source>
        <translation>使うもの</translation>
    </message>
    <message>
        <source>Ten blocks. Each has its own colour and its own symbol, and can lie flat or stand upright.</source>
        <translation>積み木10個。それぞれ色とマークがちがい、横にねかせることも、たてに立てることもできます。</translation>
    </message>
    <message>
        <source>Building cards, eighty in the classic deck. Each shows a structure, in colours or in grey, and is worth 1, 2 or 3 points.</source>
        <translation>建築カード。定番デッキには80枚あります。カラーかグレーで形がかかれていて、1点、2点、3点のどれかです。</translation>
    </message>
    <message>
        <source>A die that shows 1, 2 or 3, and a timer.</source>
        <translation>1、2、3の目があるサイコロと、タイマー。</translation>
    </message>
    <message>
        <source>Tokens worth 1 and 10 points, which show your score.</source>
        <translation>点数を表す、1点と10点のチップ。</translation>
    </message>
    <message>
        <source>Cards with a blue circle are for beginners. Cards with a red diamond have overhangs and narrow bases, so they need a steadier hand.</source>
        <translation>青い丸のカードは初心者向けです。赤いひし形のカードは、はみ出しがあったり土台がせまかったりするので、ていねいに積みましょう。</translation>
    </message>
    <message>
        <source>**Ruling:** Every card can be built one block at a time, from above. You never need a second hand.</source>
        <translation>**アプリのルール：** どのカードも、上から1個ずつ積んで作れます。もう片方の手でささえる必要はありません。</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>最初の人</translation>
    </message>
    <message>
        <source>The youngest player starts, and then play goes round the table in the order of the seats.</source>
        <translation>いちばん年下の人から始めて、席の順に進みます。</translation>
    </message>
    <message>
        <source>**Ruling:** One to four can play. If you play alone, try to beat your personal best. Each level of help has its own.</source>
        <translation>**アプリのルール：** 1〜4人で遊べます。1人のときは自己ベストをめざしましょう。自己ベストはお助けの量ごとに記録されます。</translation>
    </message>
    <message>
        <source>**Ruling:** A 1 on the die gives 40 seconds, a 2 gives 60 and a 3 gives 80.</source>
        <translation>**アプリのルール：** サイコロの1は40秒、2は60秒、3は80秒です。</translation>
    </message>
    <message>
        <source>**Ruling:** Each person chooses their own help. Some help gives half as much time again. A lot gives three times as much, outlines the next block, and puts an arrow on a wrong one.</source>
        <translation>**アプリのルール：** お助けは1人ずつ選べます。「お助け少し」は時間が1.5倍です。「お助けたくさん」は時間が3倍になり、つぎの積み木の場所が示され、まちがった積み木には矢印がつきます。</translation>
    </message>
    <message>
        <source>**Ruling:** This happens before a turn if fewer than 15 cards are left, and the used cards go underneath. If you ever have no card left to take, your turn ends. With a deck of your own, the cards come round again instead.</source>
        <translation>**アプリのルール：** 番の前に山札が14枚以下なら、捨て札をまぜて山札の下に入れます。引くカードがなくなったら、その番は終わりです。自分のデッキでは、終わらずに同じカードがもう一度出ます。</translation>
    </message>
    <message>
        <source>Roll the die. It sets the timer.</source>
        <translation>サイコロをふります。出た目で時間が決まります。</translation>
    </message>
    <message>
        <source>**Perks:** This book shows the numbers that hold for you, with your perks:</source>
        <translation>**とくぎ：** この本の数字は、次のとくぎを入れたものです。</translation>
    </message>
    <message>
        <source>**Perks:** Your four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**とくぎ：** あなたの4つのパーツの値段は、${price_1}、${price_2}、${price_3}、${price_4}ミリオンです。</translation>
    </message>
    <message>
        <source>**Perks:** Draw {draw} playing cards.</source>
        <translation>**とくぎ：** プレイカードを{draw}枚引く。</translation>
    </message>
    <message>
        <source>Perks are not in the printed game. You collect them in a season. A perk lies face up, belongs to one player, and says all that it does. Where a perk and this book disagree, the perk is right.</source>
        <translation>とくぎは、もとのゲームにはありません。シーズンの中で集めます。とくぎは表向きに置かれ、ひとりのプレイヤーのもので、効果はすべて書いてあるとおりです。この本とちがうときは、とくぎにしたがいます。</translation>
    </message>
    <message>
        <source>Press Start when you are ready. Only then is the first card turned over.</source>
        <translation>準備ができたら「スタート！」を押します。そこで最初のカードがめくられます。</translation>
    </message>
    <message>
        <source>Build what the card shows. When it matches, the next card is turned over.</source>
        <translation>カードと同じ形を作ります。できたら次のカードがめくられます。</translation>
    </message>
    <message>
        <source>When the time is up, you score the points on all the cards that you finished. The card that you were still building scores nothing.</source>
        <translation>時間切れになったら、完成したカードの点数を全部もらいます。作りかけのカードは点になりません。</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>積み方</translation>
    </message>
    <message>
        <source>Drag a block out of the tray, or click it once to pick it up and again to set it down. It lands on its shadow.</source>
        <translation>積み木をトレイからドラッグします。クリックで持ち、もう一度クリックで置くこともできます。積み木は、かげの場所に落ちます。</translation>
    </message>
    <message>
        <source>Turn the block that you hold with the mouse wheel, a right click, the R key or the Turn button.</source>
        <translation>持っている積み木は、マウスホイール、右クリック、R キー、「回す」ボタンで回せます。</translation>
    </message>
    <message>
        <source>To put a block back, drop it in the tray. A block that falls off the table comes back by itself.</source>
        <translation>積み木をもどすときは、トレイに入れます。テーブルから落ちた積み木は、ひとりでにもどります。</translation>
    </message>
    <message>
        <source>With the keyboard, the keys 1 to 0 pick up a block. Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>キーボードでは、1〜0 のキーで積み木を持ちます。← → で動かし、↑ で回し、↓ で置きます。</translation>
    </message>
    <message>
        <source>Take care: if you drag a block into your tower, you can knock it over!</source>
        <translation>気をつけて。積み木をぶつけると、積んだものがくずれることがあります！</translation>
    </message>
    <message>
        <source>Does it match?</source>
        <translation>合っているかな？</translation>
    </message>
    <message>
        <source>On a card in colours, every block must have the right colour and be in the right place. On a grey card any colours will do, but every block must lie or stand just as it does in the picture.</source>
        <translation>カラーのカードでは、すべての積み木の色と場所を合わせます。グレーのカードでは何色でもかまいませんが、たて・横の向きは絵のとおりにします。</translation>
    </message>
    <message>
        <source>You must put a wrong build right before you get the next card.</source>
        <translation>まちがっているときは、直すまで次のカードに進めません。</translation>
    </message>
    <message>
        <source>**Ruling:** The app checks your build whenever you are holding nothing and the blocks are still. It marks each wrong block with a cross.</source>
        <translation>**アプリのルール：** 何も持っていなくて積み木が止まっているときに、アプリが形を確かめます。まちがっている積み木には×がつきます。</translation>
    </message>
    <message>
        <source>**Ruling:** You may build anywhere on the table, and a little wobble is fine. A block one grid step out of place is wrong. So is a spare block on the table, and so is a mirror image of the card.</source>
        <translation>**アプリのルール：** テーブルのどこに作ってもよく、少しのずれは大丈夫です。1マスずれた積み木はまちがいです。テーブルに余分な積み木があるときや、左右が逆のときもまちがいです。</translation>
    </message>
    <message>
        <source>**Ruling:** After a match the blocks go back to the tray by themselves, and the clock waits for the next card. A match in the very last moment still counts.</source>
        <translation>**アプリのルール：** 完成すると積み木はひとりでにトレイにもどり、次のカードまで時計は止まります。時間ぎりぎりの完成も点になります。</translation>
    </message>
    <message>
        <source>The stack</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>After your turn, all the cards that you turned over go to the used stack. When the stack runs short, the used cards are shuffled back in.</source>
        <translation>自分の番が終わったら、めくったカードは全部捨て札にします。山札が少なくなったら、捨て札をまぜてもどします。</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>**Ruling:** When you pause, switch to another window or close the app, the clock stops and the card and the blocks are hidden. You carry on with the same card and the time that you had left.</source>
        <translation>**アプリのルール：** 一時停止したとき、別のウィンドウに切りかえたとき、アプリを閉じたときは、時計が止まり、カードと積み木がかくれます。同じカードと残り時間で続きから遊べます。</translation>
    </message>
    <message>
        <source>When everyone has had four turns, the player with the most points wins.</source>
        <translation>全員が4回ずつプレイしたら、点数がいちばん高い人の勝ちです。</translation>
    </message>
    <message>
        <source>**Ruling:** Players with the same top score share the win.</source>
        <translation>**アプリのルール：** 最高点が同じなら、その人たち全員の勝ちです。</translation>
    </message>
    <message>
        <source>**Ruling:** For a shorter game, choose one, two or three rounds.</source>
        <translation>**アプリのルール：** 短く遊びたいときは、1〜3ラウンドを選べます。</translation>
    </message>
    <message>
        <source>**Ruling:** As a team, the people add up their points, and win together if they have as many as their rivals or more. A team does not play the expert variant.</source>
        <translation>**アプリのルール：** チーム戦では全員の点を合わせ、ライバルと同点以上ならみんなの勝ちです。チーム戦では上級ルールは使えません。</translation>
    </message>
    <message>
        <source>Expert variant</source>
        <translation>上級ルール</translation>
    </message>
    <message>
        <source>You may reject the card that you are building, at any time. It goes to the next player, who takes one point at once.</source>
        <translation>作っているカードは、いつでもパスできます。カードは次の人にわたり、その人はすぐに1点もらいます。</translation>
    </message>
    <message>
        <source>On their turn, that player must build the cards passed to them first, the oldest first. These score as usual. Any that are not finished in time go to the used stack.</source>
        <translation>わたされた人は、自分の番にそのカードを古い順に先に作ります。点数はふつうと同じです。時間内にできなかったカードは捨て札になります。</translation>
    </message>
    <message>
        <source>In the last round the next player still takes the point, but does not have to build the card.</source>
        <translation>最後のラウンドでも次の人は1点もらいますが、そのカードを作る必要はありません。</translation>
    </message>
    <message>
        <source>**Ruling:** You cannot reject a card that was passed to you. This variant needs at least two players.</source>
        <translation>**アプリのルール：** わたされたカードはパスできません。このルールは2人以上で遊びます。</translation>
    </message>
    <message>
        <source>Novice variant</source>
        <translation>初級ルール</translation>
    </message>
    <message>
        <source>Beginners build from a stack of the blue cards, and everyone else from a stack of the red cards.</source>
        <translation>初心者は青いカードの山札から、ほかの人は赤いカードの山札から作ります。</translation>
    </message>
    <message>
        <source>Every finished card scores one point, whatever it shows.</source>
        <translation>完成したカードは、書いてある点数にかかわらず1点です。</translation>
    </message>
    <message>
        <source>**Ruling:** Each stack has its own used stack. The expert and novice variants are not played together.</source>
        <translation>**アプリのルール：** 捨て札は山札ごとに分けます。上級ルールと初級ルールは、いっしょには使えません。</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>もっとカードを</translation>
    </message>
    <message>
        <source>When you start a game you can choose the classic deck, fresh cards that the app makes up for that game, or a deck of your own.</source>
        <translation>ゲームを始めるときに、定番デッキ、アプリがそのゲームのために作る「できたてカード」、自分のデッキから選べます。</translation>
    </message>
    <message>
        <source>In the Card studio you can build anything and save it as a card. The app works out its points, and shows you if it would fall. You can share your decks as files, or print them to play with real blocks.</source>
        <translation>カード工房では、好きな形を作ってカードとして保存できます。アプリが点数を計算し、くずれる形なら教えてくれます。デッキはファイルにして人にあげたり、印刷して本物の積み木で遊んだりできます。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>In Practice you can build any card with no time limit. The app keeps your best time for each card.</source>
        <translation>「練習」では、好きなカードを時間制限なしで作れます。カードごとにベストタイムが記録されます。</translation>
    </message>
</context>
<context>
    <name>RuleChanges</name>
    <message numerus="yes">
        <source>Everyone draws %n card(s) a turn.</source>
        <translation>
            <numerusform>自分の番に%n枚ずつひく。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hand may keep %n card(s).</source>
        <translation>
            <numerusform>手札は%n枚まで持てる。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces cost {prices} million.</source>
        <translation>パーツのねだんは{prices}（百万ドル）。</translation>
    </message>
    <message>
        <source>A piece must be paid exactly.</source>
        <translation>パーツはぴったりの金額ではらう。</translation>
    </message>
    <message>
        <source>Left out of the deck: {cards}.</source>
        <translation>山札にないもの：{cards}。</translation>
    </message>
    <message>
        <source>Rarer than usual: {cards}.</source>
        <translation>いつもより少ない：{cards}。</translation>
    </message>
    <message>
        <source>More common than usual: {cards}.</source>
        <translation>いつもより多い：{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) built</source>
        <translation>
            <numerusform>パーツ%n個が完成ずみ</numerusform>
        </translation>
    </message>
    <message>
        <source>Only grey cards are dealt.</source>
        <translation>グレーのカードだけ。</translation>
    </message>
    <message>
        <source>Only coloured cards are dealt.</source>
        <translation>カラーのカードだけ。</translation>
    </message>
    <message>
        <source>Only cards from the blue stack are dealt.</source>
        <translation>青の山のカードだけ。</translation>
    </message>
    <message>
        <source>Only cards from the red stack are dealt.</source>
        <translation>赤の山のカードだけ。</translation>
    </message>
    <message>
        <source>Only small buildings are dealt.</source>
        <translation>小さい建物だけ。</translation>
    </message>
    <message>
        <source>Only big buildings are dealt.</source>
        <translation>大きい建物だけ。</translation>
    </message>
    <message>
        <source>Only tall buildings are dealt.</source>
        <translation>高い建物だけ。</translation>
    </message>
    <message>
        <source>Only wide buildings are dealt.</source>
        <translation>横に広い建物だけ。</translation>
    </message>
    <message>
        <source>Every card scores one point.</source>
        <translation>どのカードも1点。</translation>
    </message>
    <message>
        <source>You may reject a card, which gives a rival a point.</source>
        <translation>カードをパスできるが、ライバルに1点入る。</translation>
    </message>
    <message>
        <source>The die shows {seconds} seconds.</source>
        <translation>サイコロの目は{seconds}秒。</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>Your head start: {what}.</source>
        <translation>きみのスタート：{what}。</translation>
    </message>
    <message>
        <source>{name}’s head start: {what}.</source>
        <translation>{name}のスタート：{what}。</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>The printed rules apply.</source>
        <translation>ふつうのルールで遊ぶ。</translation>
    </message>
</context>
<context>
    <name>RuleSetChooser</name>
    <message>
        <source>As last time</source>
        <translation>前回と同じ</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>オリジナル</translation>
    </message>
</context>
<context>
    <name>RulesBoard</name>
    <message>
        <source>Cards a turn</source>
        <translation>毎回引く枚数</translation>
    </message>
    <message>
        <source>Hand limit</source>
        <translation>手札の上限</translation>
    </message>
    <message>
        <source>Prices, in millions</source>
        <translation>値段（ミリオン）</translation>
    </message>
    <message>
        <source>Action deck</source>
        <translation>アクションカード</translation>
    </message>
    <message>
        <source>Price of piece {piece}</source>
        <translation>パーツ{piece}の値段</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), worth {money}</source>
        <translation>
            <numerusform>%n枚、合計{money}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>もくじ</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>ルールブック</translation>
    </message>
</context>
<context>
    <name>RungButton</name>
    <message>
        <source>Not played yet</source>
        <translation>まだ遊んでいない</translation>
    </message>
    <message>
        <source>Won {wins}, lost {losses}</source>
        <translation>{wins}勝{losses}敗</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>つぎのライバル</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>勝利ずみ</translation>
    </message>
</context>
<context>
    <name>RushOptions</name>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <translation>個人戦</translation>
    </message>
    <message>
        <source>As a team</source>
        <translation>チーム戦</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%nラウンド</numerusform>
        </translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>いちばん年下</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Youngest starts</source>
        <translation>年下からスタート</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Each finished card scores the 1, 2 or 3 points that it shows.</source>
        <translation>完成したカードに書いてある点数（1〜3点）がもらえるよ。</translation>
    </message>
    <message>
        <source>You may reject a card. The next player takes a point, but has to build it.</source>
        <translation>カードをパスできるよ。次の人は1点もらう代わりに、それを作るよ。</translation>
    </message>
    <message>
        <source>Beginners build the blue cards and the others the red. Each card scores 1.</source>
        <translation>初心者は青、ほかの人は赤のカードを作るよ。どのカードも1点。</translation>
    </message>
</context>
<context>
    <name>RushResult</name>
    <message>
        <source>Personal best: {points}</source>
        <translation>自己ベスト：{points}</translation>
    </message>
</context>
<context>
    <name>RushTable</name>
    <message>
        <source>Reject card</source>
        <translation>パスする</translation>
    </message>
    <message>
        <source>Skip bots</source>
        <translation>ロボをスキップ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Passed to you</source>
        <translation>わたされたカード</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>ラウンド {round}/{rounds}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in the stack</source>
        <translation>
            <numerusform>山札 残り%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n second(s) left.</source>
        <translation>
            <numerusform>{name}の残り時間は%n秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name}の番</translation>
    </message>
    <message>
        <source>The die sets the timer.</source>
        <translation>サイコロで時間が決まるよ。</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>サイコロをふる</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready, {name}?</source>
        <translation>{name}、準備はいい？</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>スタート！</translation>
    </message>
    <message>
        <source>The clock is stopped and the card is hidden.</source>
        <translation>時計を止めて、カードをかくしているよ。</translation>
    </message>
    <message>
        <source>Turn the block with the wheel, a right click or R.</source>
        <translation>ホイール、右クリック、R キーで積み木を回せるよ。</translation>
    </message>
    <message>
        <source>{name} is building.</source>
        <translation>{name}が作っているよ。</translation>
    </message>
    <message numerus="yes">
        <source>Your personal best is %n point(s).</source>
        <translation>
            <numerusform>自己ベストは%n点だよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>You are one team: all your points count together against the rivals’.</source>
        <translation>みんなで1つのチーム。全員の点を合わせてライバルと勝負しよう。</translation>
    </message>
    <message>
        <source>Copy as many cards as you can before the time runs out.</source>
        <translation>時間切れまでに、できるだけたくさん作ろう。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>残り%n秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RushTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>チュートリアルをやめる</translation>
    </message>
    <message>
        <source>In a real game everyone has four turns, and the most points wins.</source>
        <translation>本番では1人4回ずつプレイして、点数がいちばん高い人の勝ちだよ。</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>よくできました！</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>おわり</translation>
    </message>
</context>
<context>
    <name>RushWords</name>
    <message>
        <source>Red heart</source>
        <translation>赤のハート</translation>
    </message>
    <message>
        <source>Orange triangle</source>
        <translation>オレンジの三角</translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation>黄色の星</translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation>緑の葉っぱ</translation>
    </message>
    <message>
        <source>Turquoise ring</source>
        <translation>水色の輪</translation>
    </message>
    <message>
        <source>Blue drop</source>
        <translation>青のしずく</translation>
    </message>
    <message>
        <source>Violet moon</source>
        <translation>むらさきの月</translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation>ピンクの花</translation>
    </message>
    <message>
        <source>Brown square</source>
        <translation>茶色の四角</translation>
    </message>
    <message>
        <source>White lightning</source>
        <translation>白のいなずま</translation>
    </message>
    <message>
        <source>Any block</source>
        <translation>好きな積み木</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>ベスト：{time}</translation>
    </message>
    <message>
        <source>Time ×{factor}</source>
        <translation>時間×{factor}</translation>
    </message>
    <message>
        <source>{block}: upright, position {position}, height {height}.</source>
        <translation>{block}：たて向き、位置{position}、高さ{height}。</translation>
    </message>
    <message>
        <source>{block}: lying, position {position}, height {height}.</source>
        <translation>{block}：横向き、位置{position}、高さ{height}。</translation>
    </message>
    <message>
        <source>{block}: in the tray.</source>
        <translation>{block}：トレイの中。</translation>
    </message>
    <message numerus="yes">
        <source>{card}, %n point(s)</source>
        <translation>
            <numerusform>{card}、%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>A grey card: copy the layout with any colours.</source>
        <translation>グレーのカード：好きな色で同じ形を作ろう。</translation>
    </message>
    <message>
        <source>Copy the card, with each colour in its place.</source>
        <translation>色も場所もカードと同じに作ろう。</translation>
    </message>
    <message>
        <source>Blue circle: a card for beginners.</source>
        <translation>青い丸：初心者向けのカード。</translation>
    </message>
    <message>
        <source>Red diamond: mind the balance.</source>
        <translation>赤いひし形：バランスに注意。</translation>
    </message>
    <message>
        <source>{block}: not needed for this card. Drop it in the tray.</source>
        <translation>{block}：このカードでは使わないよ。トレイにもどそう。</translation>
    </message>
    <message>
        <source>{block}: crooked. Pick it up and set it down again.</source>
        <translation>{block}：かたむいているよ。持って置き直そう。</translation>
    </message>
    <message>
        <source>{block}: another colour goes in that place.</source>
        <translation>{block}：そこには別の色が入るよ。</translation>
    </message>
    <message>
        <source>{block}: needs turning. Press Turn block, or R.</source>
        <translation>{block}：向きがちがうよ。「回す」か R を押そう。</translation>
    </message>
    <message>
        <source>{block}: goes higher up. First build what is under it.</source>
        <translation>{block}：もっと上だよ。先にその下を作ろう。</translation>
    </message>
    <message>
        <source>{block}: goes lower down.</source>
        <translation>{block}：もっと下だよ。</translation>
    </message>
    <message>
        <source>{block}: goes further to the right.</source>
        <translation>{block}：もっと右だよ。</translation>
    </message>
    <message>
        <source>{block}: goes further to the left.</source>
        <translation>{block}：もっと左だよ。</translation>
    </message>
    <message numerus="yes">
        <source>Good so far! %n block(s) to go.</source>
        <translation>
            <numerusform>いい調子！あと%n個。</numerusform>
        </translation>
    </message>
    <message>
        <source>Marked: {blocks}.</source>
        <translation>×の積み木：{blocks}。</translation>
    </message>
    <message>
        <source>{block}: fell off the table and is back in the tray.</source>
        <translation>{block}：テーブルから落ちて、トレイにもどったよ。</translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled a {die}: %n second(s) to build.</source>
        <translation>
            <numerusform>{name}のサイコロは{die}。時間は%n秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed card: {card}.</source>
        <translation>わたされたカード：{card}。</translation>
    </message>
    <message>
        <source>New card: {card}.</source>
        <translation>新しいカード：{card}。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is finished: %n point(s)!</source>
        <translation>
            <numerusform>{card}が完成。%n点！</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rejected the card. {neighbour} takes a point.</source>
        <translation>{name}がカードをパス。{neighbour}に1点。</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>時間切れ！</translation>
    </message>
    <message numerus="yes">
        <source>{name} scored %n point(s).</source>
        <translation>
            <numerusform>{name}は%n点とったよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>The used cards are shuffled back under the stack.</source>
        <translation>捨て札をまぜて山札の下にもどしたよ。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは終わったよ。</translation>
    </message>
</context>
<context>
    <name>SaveBanner</name>
    <message>
        <source>Save elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>Your game is not being saved. {reason} You can play on; the app keeps trying.</source>
        <translation>ゲームを保存できていません。{reason}このまま遊べます。保存はくり返し試します。</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. {reason} The app keeps trying.</source>
        <translation>最新の変更が保存されていません。{reason} アプリは保存をためし続けます。</translation>
    </message>
</context>
<context>
    <name>SaveCardDialog</name>
    <message>
        <source>Save card</source>
        <translation>カードを保存</translation>
    </message>
    <message>
        <source>Grey card: any colours will do</source>
        <translation>グレーのカード：何色でもOK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>デッキ</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Points after each round</source>
        <translation>ラウンドごとの合計点</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>ラウンド{round}</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Tonight’s scoreboard</source>
        <translation>きょうのスコアボード</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>きょうの勝負</translation>
    </message>
    <message>
        <source>A win earns three stars, and taking part earns one.</source>
        <translation>勝つと星3つ、参加すると星1つ。</translation>
    </message>
    <message numerus="yes">
        <source>and %n earlier game(s)</source>
        <translation>
            <numerusform>ほか%nゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>つぎのゲーム</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>{names}の勝ち</translation>
    </message>
    <message>
        <source>No games yet tonight</source>
        <translation>きょうはまだ遊んでいないよ</translation>
    </message>
    <message>
        <source>{name} is in the lead!</source>
        <translation>{name}がトップ！</translation>
    </message>
    <message>
        <source>You are all level!</source>
        <translation>みんな同点！</translation>
    </message>
    <message>
        <source>{names} share the lead!</source>
        <translation>{names}がそろってトップ！</translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>コイン%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>ヘルメット%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier {number}</source>
        <translation>ランク{number}</translation>
    </message>
    <message>
        <source>Drawback</source>
        <translation>デメリット</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>めずらしい</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>レア</translation>
    </message>
    <message>
        <source>Bosses only</source>
        <translation>ボス専用</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>使う</translation>
    </message>
    <message>
        <source>Has the perk {perk}: “{sentence}”</source>
        <translation>とくぎ「{perk}」を持つ：{sentence}</translation>
    </message>
    <message>
        <source>Pieces cost {least} to {most}</source>
        <translation>パーツは{least}〜{most}</translation>
    </message>
    <message>
        <source>Pays {coins}, and {bonus} more for the bonus goal: {goal}</source>
        <translation>ほうびは{coins}。ボーナス目標でさらに{bonus}：{goal}</translation>
    </message>
    <message numerus="yes">
        <source>room for %n perk(s)</source>
        <translation>
            <numerusform>とくぎは%n個まで</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>パーツ%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>アクションカード%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>プレイカード%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worked %n time(s)</source>
        <translation>
            <numerusform>%n回はたらいた</numerusform>
        </translation>
    </message>
    <message>
        <source>{won} of {total} contracts won</source>
        <translation>契約 {won} / {total}</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) earned</source>
        <translation>
            <numerusform>かせぎはコイン%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>お助けあり</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>コード {code} で遊べるよ</translation>
    </message>
    <message>
        <source>BLDR season</source>
        <translation>BLDRシーズン</translation>
    </message>
    <message>
        <source>Stage {number} of {total}</source>
        <translation>ステージ {number} / {total}</translation>
    </message>
    <message>
        <source>choosing a contract</source>
        <translation>契約えらび</translation>
    </message>
    <message>
        <source>at the table</source>
        <translation>ゲーム中</translation>
    </message>
    <message>
        <source>collecting your pay</source>
        <translation>ほうびの受けとり</translation>
    </message>
    <message>
        <source>choosing a reward</source>
        <translation>ごほうびえらび</translation>
    </message>
    <message>
        <source>in the shop</source>
        <translation>お店</translation>
    </message>
    <message>
        <source>Room for a perk</source>
        <translation>とくぎの空き</translation>
    </message>
    <message>
        <source>Sells for {coins}</source>
        <translation>売ると{coins}</translation>
    </message>
    <message>
        <source>Next boss: {boss}</source>
        <translation>次のボス：{boss}</translation>
    </message>
    <message>
        <source>Fair is fair. Take one of my best tools.</source>
        <translation>まいった。じまんの道具を1つ持っていって。</translation>
    </message>
    <message>
        <source>Your belt is full. Drop one of these on a perk to trade it in.</source>
        <translation>ベルトがいっぱい。とくぎの上に落とすと入れかえられるよ。</translation>
    </message>
    <message>
        <source>A saved season cannot be opened</source>
        <translation>保存したシーズンをひらけません</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Put it back from the deleted games to play on, or count the contract as lost.</source>
        <translation>消したゲームからもどして続けるか、この契約を負けにしてね。</translation>
    </message>
    <message>
        <source>This contract’s game was deleted</source>
        <translation>この契約のゲームは消されています</translation>
    </message>
    <message>
        <source>Count it as lost</source>
        <translation>負けにする</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>保存したゲーム</translation>
    </message>
    <message>
        <source>Buy for {coins}</source>
        <translation>{coins}で買う</translation>
    </message>
    <message>
        <source>Drag a perk down to your belt to buy it. It works for the rest of the season.</source>
        <translation>とくぎを下のベルトへドラッグすると買えるよ。シーズン中ずっと使える。</translation>
    </message>
    <message>
        <source>Look for perks that help each other. Drag one to me to sell it for half.</source>
        <translation>相性のいいとくぎをさがそう。わしにドラッグすれば半額で買いとるよ。</translation>
    </message>
    <message>
        <source>Chin up. The right tool makes all the difference.</source>
        <translation>元気を出して。いい道具があれば変わるよ。</translation>
    </message>
    <message>
        <source>A boss is next. Will your perks stand up to that rule?</source>
        <translation>次はボスだ。そのとくぎであのルールに勝てるかな？</translation>
    </message>
    <message>
        <source>Fine work out there! What will it be?</source>
        <translation>いい仕事だったね！何にする？</translation>
    </message>
    <message>
        <source>New stock, just in this morning.</source>
        <translation>けさ入ったばかりの品だよ。</translation>
    </message>
    <message>
        <source>A coin saved today still counts tomorrow.</source>
        <translation>ためたコインは次も使えるよ。</translation>
    </message>
    <message>
        <source>Your street: {buildings}</source>
        <translation>きみの通り：{buildings}</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>もらう</translation>
    </message>
    <message numerus="yes">
        <source>You are %n coin(s) short.</source>
        <translation>
            <numerusform>コインが%n枚たりないよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>{perk} is yours. Use it well!</source>
        <translation>{perk}はきみのもの。うまく使ってね！</translation>
    </message>
    <message>
        <source>Your belt is full. Which perk will you sell to make room?</source>
        <translation>ベルトがいっぱい。どのとくぎを売る？</translation>
    </message>
    <message>
        <source>Sell for {coins}</source>
        <translation>{coins}で売る</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>とっておく</translation>
    </message>
    <message>
        <source>I’ll find a good home for {perk}.</source>
        <translation>{perk}はだいじにあずかるよ。</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>売り切れ</translation>
    </message>
</context>
<context>
    <name>SeasonScreen</name>
    <message>
        <source>Season</source>
        <translation>シーズン</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>コレクション</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>コードを入力</translation>
    </message>
    <message>
        <source>Last season</source>
        <translation>前のシーズン</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Give it up and start anew</source>
        <translation>やめて新しくはじめる</translation>
    </message>
    <message>
        <source>It will count as lost.</source>
        <translation>負けとして記録されるよ。</translation>
    </message>
    <message>
        <source>Give up your season?</source>
        <translation>シーズンをやめる？</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Copy this season’s code</source>
        <translation>このシーズンのコードをコピー</translation>
    </message>
    <message>
        <source>Give up the season…</source>
        <translation>シーズンをやめる…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>やめる</translation>
    </message>
</context>
<context>
    <name>SeatColumn</name>
    <message>
        <source>Add a player</source>
        <translation>プレイヤーを追加</translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>席{number}：{name}</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Who plays seat {number}</source>
        <translation>席{number}で遊ぶ人</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新しいプレイヤー</translation>
    </message>
</context>
<context>
    <name>SeatPlaque</name>
    <message>
        <source>{name}: {points}</source>
        <translation>{name}：{points}</translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation>勝ち！</translation>
    </message>
    <message>
        <source>+{points} this turn</source>
        <translation>今回 +{points}</translation>
    </message>
    <message numerus="yes">
        <source>%n passed card(s)</source>
        <translation>
            <numerusform>わたされた：%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Building now</source>
        <translation>作っています</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初心者</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Player {number}</source>
        <translation>プレイヤー{number}</translation>
    </message>
    <message>
        <source>Digger</source>
        <comment>a robot&apos;s name</comment>
        <translation>ショベル</translation>
    </message>
    <message>
        <source>Rivet</source>
        <comment>a robot&apos;s name</comment>
        <translation>リベット</translation>
    </message>
    <message>
        <source>Bolt</source>
        <comment>a robot&apos;s name</comment>
        <translation>ボルト</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <comment>a robot&apos;s name</comment>
        <translation>ギア</translation>
    </message>
</context>
<context>
    <name>SeatsDialog</name>
    <message>
        <source>Seats</source>
        <translation>席</translation>
    </message>
    <message>
        <source>Does someone have to leave? A bot can play until they are back.</source>
        <translation>席をはなれる人がいる？もどるまでロボが代わりに遊べるよ。</translation>
    </message>
    <message>
        <source>Is here and plays</source>
        <translation>本人が遊ぶ</translation>
    </message>
    <message>
        <source>Away: {bot}</source>
        <translation>おるす：{bot}</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>降参した</translation>
    </message>
    <message>
        <source>If a bot plays for you, this game will count as assisted.</source>
        <translation>ロボが代わりに遊ぶと、このゲームは「お助けあり」になります。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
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
        <translation>設定</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>ロボの速さ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>アニメーションの速さ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>動きを減らす(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>Rivals ma&amp;ke remarks</source>
        <translation>ライバルがおしゃべりする(&amp;K)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation>{language}（AI 翻訳）</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>とても速い</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>New {game} game</source>
        <translation>{game} の新しいゲーム</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>ゲームスタート</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share</source>
        <translation>シェア</translation>
    </message>
    <message>
        <source>Copies the result, with a code from which a friend gets the same game.</source>
        <translation>結果とコードをコピーするよ。そのコードで、友だちも同じゲームを遊べるよ。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしたよ</translation>
    </message>
</context>
<context>
    <name>Shipped</name>
    <message>
        <source>Cottage</source>
        <translation>小さな家</translation>
    </message>
    <message>
        <source>Two pieces to go! Lay down cards of the same number to earn money, then buy them.</source>
        <translation>あとパーツ2つ！同じ数字のカードを出してお金をかせいで、パーツを買おう。</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>納屋</translation>
    </message>
    <message>
        <source>Three or more cards in a row pay too. The longer the run, the more you earn.</source>
        <translation>3枚以上続いたカードも交換できるよ。連番が長いほど、たくさんもらえるよ。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Machines pay better than numbers. You start with two cement mixers.</source>
        <translation>重機は数字よりたくさんもらえるよ。最初からミキサー車が2枚あるよ。</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>ツリーハウス</translation>
    </message>
    <message>
        <source>A wild stands for any card. You hold one: find the place where it earns most.</source>
        <translation>ワイルドはどのカードの代わりにもなるよ。手札の1枚を、いちばんトクな所に使おう。</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>温室</translation>
    </message>
    <message>
        <source>Nobody gives change here, so pick your money with care.</source>
        <translation>ここではおつりが出ないよ。はらうお金をよく選ぼう。</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>給水塔</translation>
    </message>
    <message>
        <source>Robbers have come to town, and one works for you. Tumble has money lying about.</source>
        <translation>町にどろぼうが来たよ。1人はきみの味方。グルリはお金を出しっぱなしだ。</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>パン屋</translation>
    </message>
    <message>
        <source>Tumble has two robbers. Each of your policemen can stop one.</source>
        <translation>グルリにはどろぼうが2人。きみのおまわりさんは、1人ずつ止められるよ。</translation>
    </message>
    <message>
        <source>Flower shop</source>
        <translation>花屋</translation>
    </message>
    <message>
        <source>Daisy is a piece ahead, but you have a wrecking ball. It hurts most on a dear piece.</source>
        <translation>デイジーがパーツ1つリード。でも、きみには鉄球がある。高いパーツほどよくきくよ。</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>カフェ</translation>
    </message>
    <message>
        <source>Three builders share the town. Keep an eye on whoever is ahead.</source>
        <translation>町の大工さんは3人。リードしている人から目をはなさないで。</translation>
    </message>
    <message>
        <source>Toy shop</source>
        <translation>おもちゃ屋</translation>
    </message>
    <message>
        <source>You hold four nines and both wilds. Six of a kind builds a piece for free!</source>
        <translation>手札には9が4枚とワイルドが2枚。同じカード6枚なら、パーツがタダで建つよ！</translation>
    </message>
    <message>
        <source>Post office</source>
        <translation>郵便局</translation>
    </message>
    <message>
        <source>Dash spends every card at once. With one card a turn, patience pays.</source>
        <translation>ダッシュはカードをすぐ使っちゃう。引くのは毎回1枚だから、待つのがトクだよ。</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>市場</translation>
    </message>
    <message>
        <source>Exact money only! Small notes are worth keeping.</source>
        <translation>ぴったりばらいだけ！細かいお金はとっておこう。</translation>
    </message>
    <message>
        <source>School</source>
        <translation>学校</translation>
    </message>
    <message>
        <source>Nutmeg hoards, then builds all at once. With room for twelve cards, so can you.</source>
        <translation>クルミはためこんで一気に建てるよ。手札は12枚まで持てるから、きみにもできるよ。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>図書館</translation>
    </message>
    <message>
        <source>The library is paid for in small change: there is no note above 30.</source>
        <translation>図書館は細かいお金ではらうよ。30より大きいお札はないんだ。</translation>
    </message>
    <message>
        <source>Fire station</source>
        <translation>消防署</translation>
    </message>
    <message>
        <source>This one is urgent: win within twelve rounds.</source>
        <translation>大急ぎの仕事だ。12ラウンド以内に勝とう。</translation>
    </message>
    <message>
        <source>Police station</source>
        <translation>警察署</translation>
    </message>
    <message>
        <source>There are no policemen in town until their station is built.</source>
        <translation>警察署ができるまで、町におまわりさんはいないよ。</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Stretch lives for long runs. Draw three cards a turn and beat the giraffe at its own game.</source>
        <translation>ノッポは長い連番が大好き。毎回3枚引いて、キリンの得意わざで勝負しよう。</translation>
    </message>
    <message>
        <source>Railway station</source>
        <translation>駅</translation>
    </message>
    <message>
        <source>You are running late: Tumble starts two pieces ahead.</source>
        <translation>出おくれた！グルリはパーツ2つリードでスタートするよ。</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>映画館</translation>
    </message>
    <message>
        <source>Bruno pays back every attack, and starts with a wrecking ball. Dare you strike first?</source>
        <translation>ブルーノはかならず仕返しするし、最初から鉄球を持っている。先にしかける勇気はある？</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>ホテル</translation>
    </message>
    <message>
        <source>The rooms are small: a hand holds only six cards.</source>
        <translation>部屋がせまいよ。手札は6枚までだ。</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>博物館</translation>
    </message>
    <message>
        <source>Old prices: every piece costs 50. It will be over in a flash.</source>
        <translation>昔の値段で、パーツはどれも50。あっという間に終わるよ。</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>市役所</translation>
    </message>
    <message>
        <source>By the book: the printed rules, against a rival with money in the bank.</source>
        <translation>説明書どおりのルールで、貯金のあるライバルと勝負だ。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>銀行</translation>
    </message>
    <message>
        <source>Bandit has brought the whole gang: ten robbers. Don’t sit on your money.</source>
        <translation>チャッカリが仲間をみんな連れてきた。どろぼうが10人！お金は早めに使おう。</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>高層ビル</translation>
    </message>
    <message>
        <source>Big money: draw three cards a turn, and pay up to 250 for a piece.</source>
        <translation>大金が動くよ。毎回3枚引いて、パーツの値段は最高250だ。</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>空港</translation>
    </message>
    <message>
        <source>Timber wastes nothing, and only exact money will do.</source>
        <translation>マルタは何もむだにしない。しはらいは、ぴったりだけだよ。</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>工場</translation>
    </message>
    <message>
        <source>Three hoarders! Their sites look empty, until suddenly they don’t.</source>
        <translation>ためこみ屋が3人！空っぽの工事現場に、とつぜん建物が建つよ。</translation>
    </message>
    <message>
        <source>Harbour crane</source>
        <translation>港のクレーン</translation>
    </message>
    <message>
        <source>Hoist swings six wrecking balls. What you build early may not stand for long.</source>
        <translation>フックが鉄球を6つふり回すよ。早く建てても、すぐこわされるかも。</translation>
    </message>
    <message>
        <source>Boathouse</source>
        <translation>ボート小屋</translation>
    </message>
    <message>
        <source>A robber on one side, a wrecker on the other, and only two policemen in town.</source>
        <translation>こっちはどろぼう、あっちはこわし屋。町のおまわりさんは2人だけ。</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>水族館</translation>
    </message>
    <message>
        <source>The two best firms in town both want this job.</source>
        <translation>町のトップ2社が、どちらもこの仕事をねらっているよ。</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯台</translation>
    </message>
    <message>
        <source>The last job. Sage, the wisest builder of all, has already laid the first piece.</source>
        <translation>最後の仕事。いちばんかしこいハカセは、もう1つ目のパーツを建てているよ。</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>遊び場</translation>
    </message>
    <message>
        <source>Small cards only. Copy as many as you can before the timer runs out.</source>
        <translation>小さいカードだけ。時間切れまでに、できるだけたくさん作ろう。</translation>
    </message>
    <message>
        <source>Ice cream stand</source>
        <translation>アイス屋</translation>
    </message>
    <message>
        <source>A deck of grey cards: any block will do, so grab the nearest.</source>
        <translation>グレーのカードのデッキ。どの積み木でもいいから、近くのを取ろう。</translation>
    </message>
    <message>
        <source>Campsite</source>
        <translation>キャンプ場</translation>
    </message>
    <message>
        <source>Every card is in colour. Find each block by its colour or its symbol.</source>
        <translation>カードは全部カラー。色かマークで積み木をさがそう。</translation>
    </message>
    <message>
        <source>Bandstand</source>
        <translation>野外ステージ</translation>
    </message>
    <message>
        <source>Wide buildings: start at one end and leave room for the rest.</source>
        <translation>横に長い建物だよ。はしから作って、残りの場所をあけておこう。</translation>
    </message>
    <message>
        <source>Swimming pool</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>Daisy starts two points ahead. Dive in!</source>
        <translation>デイジーが2点リードでスタート。さあ、とびこもう！</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>メリーゴーランド</translation>
    </message>
    <message>
        <source>Round and round: every turn lasts thirty seconds, with small cards.</source>
        <translation>くるくる回るよ。毎回30秒で、小さいカードを作ろう。</translation>
    </message>
    <message>
        <source>Circus</source>
        <translation>サーカス</translation>
    </message>
    <message>
        <source>A balancing act: only red cards, with overhangs and narrow bases.</source>
        <translation>バランス芸だ。はみ出しやせまい土台のある、赤いカードだけだよ。</translation>
    </message>
    <message>
        <source>Helter-skelter</source>
        <translation>ぐるぐるすべり台</translation>
    </message>
    <message>
        <source>Tall towers only. Keep a steady hand.</source>
        <translation>高い塔だけ。そーっと積もう。</translation>
    </message>
    <message>
        <source>Ferris wheel</source>
        <translation>観覧車</translation>
    </message>
    <message>
        <source>What goes round comes round: you may reject a card, but Stretch gets a point for it.</source>
        <translation>回りまわって相手の点に。カードはパスできるけれど、ノッポに1点入るよ。</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <translation>ジェットコースター</translation>
    </message>
    <message>
        <source>Ups and downs: the die gives 20, 60 or 120 seconds.</source>
        <translation>上がったり下がったり。サイコロで20秒、60秒、120秒のどれかになるよ。</translation>
    </message>
    <message>
        <source>Zoo</source>
        <translation>動物園</translation>
    </message>
    <message>
        <source>The animals build their own home, and all three want to win.</source>
        <translation>動物たちが自分の家を作るよ。3びきとも勝つ気まんまんだ。</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>スタジアム</translation>
    </message>
    <message>
        <source>A sprint! Every card scores one point, however big it is.</source>
        <translation>短距離走だ！どんなに大きいカードも1点だよ。</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>天文台</translation>
    </message>
    <message>
        <source>Big cards only, of seven blocks or more. Look well before you build.</source>
        <translation>積み木7個以上の大きいカードだけ。よく見てから作ろう。</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>Countdown! Hoist is fast, so you lift off with some points in hand.</source>
        <translation>カウントダウン！フックは速いから、きみは点をもらって発射だ。</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>お城</translation>
    </message>
    <message>
        <source>The last job: the whole deck, against Sage. You will need your head start.</source>
        <translation>最後の仕事。全部のカードでハカセと勝負だ。最初のリードを大切にね。</translation>
    </message>
    <message>
        <source>Two cards a turn.</source>
        <translation>毎回2枚引くよ。</translation>
    </message>
    <message>
        <source>The printed rules.</source>
        <translation>説明書どおりのルール。</translation>
    </message>
    <message>
        <source>Two cards a turn, and exact money only.</source>
        <translation>毎回2枚引いて、ぴったりばらいだけ。</translation>
    </message>
    <message>
        <source>Blue cards only.</source>
        <translation>青いカードだけ。</translation>
    </message>
    <message>
        <source>The whole deck.</source>
        <translation>全部のカード。</translation>
    </message>
    <message>
        <source>Grey cards only.</source>
        <translation>グレーのカードだけ。</translation>
    </message>
    <message>
        <source>Red cards only.</source>
        <translation>赤いカードだけ。</translation>
    </message>
    <message>
        <source>You may reject a card.</source>
        <translation>カードをパスできるよ。</translation>
    </message>
    <message>
        <source>Hilltop Farm</source>
        <translation>丘の上の農場</translation>
    </message>
    <message>
        <source>Market Street</source>
        <translation>市場通り</translation>
    </message>
    <message>
        <source>School Avenue</source>
        <translation>学校通り</translation>
    </message>
    <message>
        <source>Town Centre</source>
        <translation>中心街</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港</translation>
    </message>
    <message>
        <source>Riverside Park</source>
        <translation>川辺の公園</translation>
    </message>
    <message>
        <source>Funfair</source>
        <translation>遊園地</translation>
    </message>
    <message>
        <source>Discovery Point</source>
        <translation>発見みさき</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>ふたご</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays one action card more.</source>
        <translation>ちょうど2枚の交換は、アクションカードが1枚ふえます。</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>ロータリー</translation>
    </message>
    <message>
        <source>Your runs may wrap round, so that the 2 follows the Crane.</source>
        <translation>連番がひとまわりします。クレーンの次は2です。</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>とび石</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>近道</translation>
    </message>
    <message>
        <source>Two neighbouring cards make a run, which pays one action card.</source>
        <translation>となりあう2枚も連番になり、アクションカードを1枚もらえます。</translation>
    </message>
    <message>
        <source>Motor Pool</source>
        <translation>重機置き場</translation>
    </message>
    <message>
        <source>Wild Twos</source>
        <translation>ワイルドな2</translation>
    </message>
    <message>
        <source>Your 2s are wild.</source>
        <translation>きみの2はワイルドになります。</translation>
    </message>
    <message>
        <source>Long Haul</source>
        <translation>長距離便</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays double.</source>
        <translation>{length}枚以上の連番は、もらえる枚数が2倍になります。</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>ハットトリック</translation>
    </message>
    <message>
        <source>A set of three or more cards pays {cards} extra.</source>
        <translation>3枚以上のセットは、{cards}枚多くもらえます。</translation>
    </message>
    <message>
        <source>Lucky Seven</source>
        <translation>ラッキーセブン</translation>
    </message>
    <message>
        <source>Each 7 in an exchange pays {cards} extra.</source>
        <translation>交換する7の1枚ごとに、{cards}枚多くもらえます。</translation>
    </message>
    <message>
        <source>Tall Order</source>
        <translation>高所作業</translation>
    </message>
    <message>
        <source>A run with a Crane in it pays {cards} extra.</source>
        <translation>クレーン入りの連番は、{cards}枚多くもらえます。</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>流れ作業</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays {cards} extra.</source>
        <translation>同じ番の2回目からの交換は、{cards}枚多くもらえます。</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>おおそうじ</translation>
    </message>
    <message>
        <source>An exchange that leaves you fewer than {left} playing cards pays {cards} extra.</source>
        <translation>交換したあとのプレイカードが{left}枚より少なければ、{cards}枚多くもらえます。</translation>
    </message>
    <message>
        <source>Full Load</source>
        <translation>満載</translation>
    </message>
    <message>
        <source>An exchange made while you hold {held} or more playing cards pays {cards} extra.</source>
        <translation>プレイカードが{held}枚以上あるときの交換は、{cards}枚多くもらえます。</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>ふるい</translation>
    </message>
    <message>
        <source>The first time in a turn that an exchange pays you money under ${least} million, you swap that money for new cards.</source>
        <translation>番ごとに1回、交換でもらった${least}ミリオン未満のお金を引きなおします。</translation>
    </message>
    <message>
        <source>Conveyor Belt</source>
        <translation>ベルトコンベア</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>ブーメラン</translation>
    </message>
    <message>
        <source>The first wild that you exchange in a turn comes back to your hand.</source>
        <translation>番の最初に交換したワイルドは、手札にもどってきます。</translation>
    </message>
    <message>
        <source>Topping Out</source>
        <translation>むねあげ</translation>
    </message>
    <message>
        <source>When you build your first piece in a turn, you draw {cards} playing cards.</source>
        <translation>番の最初のパーツを建てると、プレイカードを{cards}枚引きます。</translation>
    </message>
    <message>
        <source>Restock</source>
        <translation>ほじゅう</translation>
    </message>
    <message>
        <source>If you begin a turn with fewer than {held} playing cards, you draw one more.</source>
        <translation>番のはじめにプレイカードが{held}枚より少なければ、1枚多く引きます。</translation>
    </message>
    <message>
        <source>Double Shift</source>
        <translation>二交代</translation>
    </message>
    <message>
        <source>You draw one more card each turn, but each of your pieces costs ${more} million more.</source>
        <translation>番ごとに1枚多く引きますが、パーツはどれも${more}ミリオン高くなります。</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>利息</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you draw an action card.</source>
        <translation>番のはじめに${least}ミリオン以上あれば、アクションカードを1枚引きます。</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>わりびき</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${less} million less, and at least $10 million.</source>
        <translation>パーツはどれも${less}ミリオン安くなります（最低$10ミリオン）。</translation>
    </message>
    <message>
        <source>Cashback</source>
        <translation>キャッシュバック</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>会計係</translation>
    </message>
    <message>
        <source>In {times} turns of a game, paying the exact price of a piece earns you a coin.</source>
        <translation>パーツの値段ぴったりにはらうと、コインを1枚もらえます（番ごとに1回、1ゲーム{times}回まで）。</translation>
    </message>
    <message>
        <source>Big Pockets</source>
        <translation>大きなポケット</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} higher.</source>
        <translation>手札の上限が、どちらも{cards}枚ふえます。</translation>
    </message>
    <message>
        <source>Guard Dog</source>
        <translation>番犬</translation>
    </message>
    <message>
        <source>One policeman stops a wrecking ball aimed at you.</source>
        <translation>きみをねらう鉄球を、おまわりさん1人で止められます。</translation>
    </message>
    <message>
        <source>Master Thief</source>
        <translation>大どろぼう</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>賞金</translation>
    </message>
    <message>
        <source>The first time in a turn that you block an attack, you draw {cards} action cards.</source>
        <translation>番ごとに1回、攻撃をふせぐと、アクションカードを{cards}枚引きます。</translation>
    </message>
    <message>
        <source>Good Name</source>
        <translation>評判</translation>
    </message>
    <message>
        <source>Your piece 4 costs ${less} million less, and each contract that you win takes off another ${growth} million.</source>
        <translation>パーツ4が${less}ミリオン安くなり、契約に勝つたびにさらに${growth}ミリオン安くなります。</translation>
    </message>
    <message>
        <source>Seed Money</source>
        <translation>元手</translation>
    </message>
    <message>
        <source>Your first turn brings you action cards: {cards} now, and one more for each boss that you beat.</source>
        <translation>最初の番にアクションカードをもらえます。いまは{cards}枚で、ボスをたおすたびに1枚ふえます。</translation>
    </message>
    <message>
        <source>Surveyor</source>
        <translation>測量士</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays {cards} extra, which grows by one for each game that you win with such a run.</source>
        <translation>{length}枚以上の連番は{cards}枚多くもらえ、その連番を作って勝つたびに1枚ふえます。</translation>
    </message>
    <message>
        <source>Scrapyard</source>
        <translation>スクラップ置き場</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one of the top {depth} playing discards.</source>
        <translation>番ごとに1回、プレイカード1枚を、捨て札の上から{depth}枚のどれかと取りかえます。</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>くじ引き</translation>
    </message>
    <message>
        <source>Once a turn, throw in a playing card and draw a new one.</source>
        <translation>番ごとに1回、プレイカードを1枚捨てて、1枚引きます。</translation>
    </message>
    <message>
        <source>Stepladder</source>
        <translation>きゃたつ</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one a rank higher or lower from the piles.</source>
        <translation>番ごとに1回、プレイカード1枚を、山の中の1つ上か下のカードと取りかえます。</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>じしゃく</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one from the piles that matches a number in your hand.</source>
        <translation>番ごとに1回、プレイカード1枚を、山の中の手札と同じ数字のカードと取りかえます。</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>せんぼうきょう</translation>
    </message>
    <message>
        <source>You see the top {depth} cards of the playing pile, and once a turn may swap a playing card for one of them.</source>
        <translation>プレイカードの山札の上から{depth}枚が見え、番ごとに1回、プレイカード1枚をそのどれかと取りかえられます。</translation>
    </message>
    <message>
        <source>Odd Jobs</source>
        <translation>おてつだい</translation>
    </message>
    <message>
        <source>Once a turn, throw in a card from 2 to {highest} and draw {cards} playing cards.</source>
        <translation>番ごとに1回、2から{highest}のカードを1枚捨てて、プレイカードを{cards}枚引きます。</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>ざんぎょう</translation>
    </message>
    <message>
        <source>Any machines make a set, even if they differ.</source>
        <translation>重機なら、種類がちがってもセットになります。</translation>
    </message>
    <message>
        <source>Each of your runs may skip one rank, as in 4&#xa0;5&#xa0;7.</source>
        <translation>連番は、4&#xa0;5&#xa0;7のように1か所だけとばせます。</translation>
    </message>
    <message>
        <source>A set of {length} or more cards wins a free piece.</source>
        <translation>{length}枚以上のセットで、パーツを1つただでもらえます。</translation>
    </message>
    <message>
        <source>After your first run in a turn, you draw {cards} playing cards.</source>
        <translation>番の最初の連番のあと、プレイカードを{cards}枚引きます。</translation>
    </message>
    <message>
        <source>The first time in a turn that you overpay for a piece, you draw {cards} action cards.</source>
        <translation>番ごとに1回、パーツに多くはらいすぎると、アクションカードを{cards}枚引きます。</translation>
    </message>
    <message>
        <source>Your first turn brings you a robber, and your robbers take the largest money first.</source>
        <translation>最初の番にどろぼうを1枚もらい、きみのどろぼうは大きいお金から取ります。</translation>
    </message>
    <message>
        <source>Once a turn, throw in a money card of ${least} million or more and draw {cards} playing cards.</source>
        <translation>番ごとに1回、${least}ミリオン以上のお金を1枚捨てて、プレイカードを{cards}枚引きます。</translation>
    </message>
    <message>
        <source>Pawnshop</source>
        <translation>しちや</translation>
    </message>
    <message>
        <source>Once a turn, throw in a machine and draw an action card.</source>
        <translation>番ごとに1回、重機を1枚捨てて、アクションカードを1枚引きます。</translation>
    </message>
    <message>
        <source>Coin Toss</source>
        <translation>コイントス</translation>
    </message>
    <message>
        <source>Once a turn, throw in an action card and draw a new one.</source>
        <translation>番ごとに1回、アクションカードを1枚捨てて、1枚引きます。</translation>
    </message>
    <message>
        <source>Money Changer</source>
        <translation>りょうがえ</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for the next larger one from the piles, up to ${most} million.</source>
        <translation>番ごとに1回、お金1枚を、山の中の1つ大きいお金（${most}ミリオンまで）と取りかえます。</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>ホイッスル</translation>
    </message>
    <message>
        <source>Once a turn, throw in a policeman and draw {cards} action cards.</source>
        <translation>番ごとに1回、おまわりさんを1枚捨てて、アクションカードを{cards}枚引きます。</translation>
    </message>
    <message>
        <source>Hotline</source>
        <translation>110番</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for a policeman from the piles.</source>
        <translation>番ごとに1回、お金1枚を、山の中のおまわりさんと取りかえます。</translation>
    </message>
    <message>
        <source>Hideout</source>
        <translation>かくれが</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a machine for a robber from the piles.</source>
        <translation>1ゲームに{times}回の番で、重機1枚を、山の中のどろぼうと取りかえます。</translation>
    </message>
    <message>
        <source>Magic Hat</source>
        <translation>まほうのぼうし</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a playing card for a wild from the piles.</source>
        <translation>1ゲームに{times}回の番で、プレイカード1枚を、山の中のワイルドと取りかえます。</translation>
    </message>
    <message>
        <source>Lost and Found</source>
        <translation>おとしもの</translation>
    </message>
    <message>
        <source>Once a game, swap an action card for one of the top {depth} action discards.</source>
        <translation>1ゲームに1回、アクションカード1枚を、捨て札の上から{depth}枚のどれかと取りかえます。</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>ちょきんばこ</translation>
    </message>
    <message>
        <source>In {times} turns of a game, throw in a money card of ${least} million or more to earn a coin.</source>
        <translation>1ゲームに{times}回の番で、${least}ミリオン以上のお金を1枚捨てて、コインを1枚もらいます。</translation>
    </message>
    <message>
        <source>Big Delivery</source>
        <translation>大口配達</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card and draw until you hold {held}.</source>
        <translation>1ゲームに1回、プレイカードを1枚捨てて、{held}枚になるまで引きます。</translation>
    </message>
    <message>
        <source>Big Day</source>
        <translation>晴れの日</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card, and your exchanges pay double for the rest of the turn.</source>
        <translation>1ゲームに1回、プレイカードを1枚捨てると、その番の交換は2倍もらえます。</translation>
    </message>
    <message>
        <source>No Pairs</source>
        <translation>ペアおことわり</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays you nothing.</source>
        <translation>ちょうど2枚の交換では、なにももらえません。</translation>
    </message>
    <message>
        <source>Roadworks</source>
        <translation>道路工事</translation>
    </message>
    <message>
        <source>Each of your runs pays {cards} less.</source>
        <translation>連番でもらえる枚数が{cards}枚へります。</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>さび</translation>
    </message>
    <message>
        <source>Each exchange with a machine in it pays you {cards} less.</source>
        <translation>重機入りの交換は、もらえる枚数が{cards}枚へります。</translation>
    </message>
    <message>
        <source>Red Tape</source>
        <translation>お役所仕事</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays you nothing.</source>
        <translation>同じ番の2回目からの交換では、なにももらえません。</translation>
    </message>
    <message>
        <source>Pay Cap</source>
        <translation>上限つき</translation>
    </message>
    <message>
        <source>No exchange pays you more than {most} action cards.</source>
        <translation>1回の交換でもらえるアクションカードは{most}枚までです。</translation>
    </message>
    <message>
        <source>Power Cut</source>
        <translation>ていでん</translation>
    </message>
    <message>
        <source>Your active perks work only in every second round.</source>
        <translation>自分で使うとくぎは、2ラウンドに1回しか使えません。</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>通行料</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you lose your smallest money card.</source>
        <translation>番のはじめに${least}ミリオン以上あると、いちばん小さいお金を失います。</translation>
    </message>
    <message>
        <source>Tight Pockets</source>
        <translation>小さなポケット</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} lower.</source>
        <translation>手札の上限が、どちらも{cards}枚へります。</translation>
    </message>
    <message>
        <source>Inflation</source>
        <translation>ねあがり</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${more} million more.</source>
        <translation>パーツはどれも${more}ミリオン高くなります。</translation>
    </message>
    <message>
        <source>Open Gate</source>
        <translation>あけっぱなし</translation>
    </message>
    <message>
        <source>It takes one policeman more to stop an attack on you.</source>
        <translation>きみへの攻撃を止めるには、おまわりさんが1人多くいります。</translation>
    </message>
    <message>
        <source>Gang</source>
        <translation>一味</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a robber from the piles.</source>
        <translation>{rounds}ラウンドごとに、山の中からどろぼうを1枚取ります。</translation>
    </message>
    <message>
        <source>Wrecking Crew</source>
        <translation>解体チーム</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a wrecking ball from the piles.</source>
        <translation>{rounds}ラウンドごとに、山の中から鉄球を1枚取ります。</translation>
    </message>
    <message>
        <source>Only just learning. Misses a lot, and hardly ever attacks.</source>
        <translation>まだ練習中。見落としが多くて、めったに攻撃しない。</translation>
    </message>
    <message>
        <source>Spots a pair at once, but often rolls past a run.</source>
        <translation>ペアはすぐ見つけるけれど、連番はよく通りすぎる。</translation>
    </message>
    <message>
        <source>Mixes things up. You never know what comes next.</source>
        <translation>何でもごちゃまぜ。次に何をするかわからない。</translation>
    </message>
    <message>
        <source>Never attacks anyone.</source>
        <translation>だれのことも攻撃しない。</translation>
    </message>
    <message>
        <source>Spends everything as soon as it can.</source>
        <translation>使えるものは、すぐ全部使う。</translation>
    </message>
    <message>
        <source>Hoards money, then builds all at once.</source>
        <translation>お金をためこんで、一気に建てる。</translation>
    </message>
    <message>
        <source>Holds out for long runs.</source>
        <translation>長い連番ができるまで待つ。</translation>
    </message>
    <message>
        <source>Pays back whoever attacks.</source>
        <translation>攻撃されたら、かならず仕返しする。</translation>
    </message>
    <message>
        <source>Robs you at the first chance.</source>
        <translation>すきあらば、ぬすみに来る。</translation>
    </message>
    <message>
        <source>A careful builder who seldom slips.</source>
        <translation>めったにミスしない、しんちょうな大工さん。</translation>
    </message>
    <message>
        <source>Weighs every plan, like an expert.</source>
        <translation>達人のように、どの作戦もよく考える。</translation>
    </message>
    <message>
        <source>Thinks ahead about the cards that nobody can see.</source>
        <translation>だれにも見えないカードまで先読みする。</translation>
    </message>
    <message>
        <source>Builds very slowly, and often picks the wrong block.</source>
        <translation>とてもゆっくりで、よく積み木をまちがえる。</translation>
    </message>
    <message>
        <source>Takes its time, and wobbles when the timer runs low.</source>
        <translation>のんびり屋で、時間がへるとぐらぐらする。</translation>
    </message>
    <message>
        <source>Mixes up blocks, and has good turns and bad ones.</source>
        <translation>積み木を取りちがえる。調子に波がある。</translation>
    </message>
    <message>
        <source>Slow and steady, and hardly ever slips.</source>
        <translation>ゆっくり着実。ほとんどミスしない。</translation>
    </message>
    <message>
        <source>Has quick paws, but slips all the time.</source>
        <translation>手は速いけれど、ミスばかり。</translation>
    </message>
    <message>
        <source>Builds briskly, but panics in the last seconds.</source>
        <translation>てきぱき作るけれど、最後の数秒であわてる。</translation>
    </message>
    <message>
        <source>Takes a long look at the card, then builds it right.</source>
        <translation>カードをじっくり見てから、正しく作る。</translation>
    </message>
    <message>
        <source>Starts without looking, and fixes mistakes later.</source>
        <translation>見ないで始めて、まちがいはあとで直す。</translation>
    </message>
    <message>
        <source>Speeds up in the last seconds to snatch one more card.</source>
        <translation>最後の数秒で加速して、もう1枚かっさらう。</translation>
    </message>
    <message>
        <source>A quick, tidy builder.</source>
        <translation>速くてきちんとした大工さん。</translation>
    </message>
    <message>
        <source>Fast and precise, and the timer never bothers it.</source>
        <translation>速くて正確。残り時間にもあわてない。</translation>
    </message>
    <message>
        <source>The fastest of all, and faster still at the finish.</source>
        <translation>だれよりも速く、最後はもっと速い。</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>ピチャ</translation>
    </message>
    <message>
        <source>Hello! Is this where we build?</source>
        <translation>こんにちは！ここでたてるの？</translation>
    </message>
    <message>
        <source>I brought my very own helmet!</source>
        <translation>じぶんのヘルメット、もってきたよ！</translation>
    </message>
    <message>
        <source>Quack! I did it!</source>
        <translation>クワッ！できた！</translation>
    </message>
    <message>
        <source>Look what I made!</source>
        <translation>見て、ぼくが作ったよ！</translation>
    </message>
    <message>
        <source>I’m getting good at this!</source>
        <translation>じょうずになってきた！</translation>
    </message>
    <message>
        <source>Sorry! Is this allowed?</source>
        <translation>ごめんね！これ、いいのかな？</translation>
    </message>
    <message>
        <source>Splash! Was that too hard?</source>
        <translation>ばしゃっ！つよすぎた？</translation>
    </message>
    <message>
        <source>Eyes shut… here I go!</source>
        <translation>目をつぶって…えいっ！</translation>
    </message>
    <message>
        <source>Mum said I could!</source>
        <translation>ママがいいって！</translation>
    </message>
    <message>
        <source>Oh no, my feathers!</source>
        <translation>わあ、ぼくの羽が！</translation>
    </message>
    <message>
        <source>Peep! That was scary!</source>
        <translation>ピヨッ！こわかった！</translation>
    </message>
    <message>
        <source>But I only just got that!</source>
        <translation>もらったばかりなのに！</translation>
    </message>
    <message>
        <source>I’m telling my mum!</source>
        <translation>ママにいいつけるよ！</translation>
    </message>
    <message>
        <source>Oopsie!</source>
        <translation>あちゃー！</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>まってよー！</translation>
    </message>
    <message>
        <source>My legs are only little.</source>
        <translation>あしがみじかいんだもん。</translation>
    </message>
    <message>
        <source>I won? I really won!</source>
        <translation>かった？ほんとにかった！</translation>
    </message>
    <message>
        <source>Best. Day. Ever!</source>
        <translation>さいこうの日だ！</translation>
    </message>
    <message>
        <source>Will you teach me that?</source>
        <translation>やりかた、おしえてくれる？</translation>
    </message>
    <message>
        <source>I still had fun. Sniff.</source>
        <translation>でもたのしかった。ぐすん。</translation>
    </message>
    <message>
        <source>Wheelie</source>
        <translation>コロン</translation>
    </message>
    <message>
        <source>Tyre pumped. Let’s roll!</source>
        <translation>空気よし。しゅっぱつ！</translation>
    </message>
    <message>
        <source>Hop in, it’s a bumpy ride!</source>
        <translation>のって！ゆれるよ！</translation>
    </message>
    <message>
        <source>Load me up!</source>
        <translation>どんどんのせて！</translation>
    </message>
    <message>
        <source>Rolling along!</source>
        <translation>コロコロ進むよ！</translation>
    </message>
    <message>
        <source>A full load!</source>
        <translation>まんぱいだ！</translation>
    </message>
    <message>
        <source>Coming through!</source>
        <translation>どいてどいて！</translation>
    </message>
    <message>
        <source>Mind your toes!</source>
        <translation>つま先にちゅうい！</translation>
    </message>
    <message>
        <source>No brakes! No brakes!</source>
        <translation>ブレーキがないよー！</translation>
    </message>
    <message>
        <source>Special delivery!</source>
        <translation>おとどけものでーす！</translation>
    </message>
    <message>
        <source>You tipped me over!</source>
        <translation>ひっくり返された！</translation>
    </message>
    <message>
        <source>My bricks went everywhere!</source>
        <translation>レンガがばらばらだ！</translation>
    </message>
    <message>
        <source>Who put that bump there?</source>
        <translation>こんなところにでこぼこ？</translation>
    </message>
    <message>
        <source>Ow, right in the tyre!</source>
        <translation>いたっ、タイヤにあたった！</translation>
    </message>
    <message>
        <source>Wobbly wheel!</source>
        <translation>タイヤがぐらぐら！</translation>
    </message>
    <message>
        <source>It’s all uphill from here.</source>
        <translation>ここからは上り坂だ。</translation>
    </message>
    <message>
        <source>Could someone give me a push?</source>
        <translation>だれか、おしてくれない？</translation>
    </message>
    <message>
        <source>First in, on one wheel!</source>
        <translation>一輪でいちばんのり！</translation>
    </message>
    <message>
        <source>Wheee! Victory lap!</source>
        <translation>わーい！ウイニングラン！</translation>
    </message>
    <message>
        <source>I feel a bit flat.</source>
        <translation>空気がぬけちゃった。</translation>
    </message>
    <message>
        <source>You ran rings around me.</source>
        <translation>周回おくれだよ。</translation>
    </message>
    <message>
        <source>Tumble</source>
        <translation>グルリ</translation>
    </message>
    <message>
        <source>Plan? What plan?</source>
        <translation>作戦？なにそれ？</translation>
    </message>
    <message>
        <source>Let’s give it a whirl!</source>
        <translation>ぐるっといってみよう！</translation>
    </message>
    <message>
        <source>A perfect mix!</source>
        <translation>いいまぜ具合！</translation>
    </message>
    <message>
        <source>Round and round!</source>
        <translation>ぐるぐるぐる！</translation>
    </message>
    <message>
        <source>I meant to do that. I think.</source>
        <translation>ねらいどおり。たぶん。</translation>
    </message>
    <message>
        <source>Let’s mix things up!</source>
        <translation>かきまぜちゃえ！</translation>
    </message>
    <message>
        <source>Splat! Surprise!</source>
        <translation>べちゃっ！びっくりした？</translation>
    </message>
    <message>
        <source>Eeny, meeny… you!</source>
        <translation>どれにしようかな…きみ！</translation>
    </message>
    <message>
        <source>Whoops, I spun your way!</source>
        <translation>おっと、そっちに回っちゃった！</translation>
    </message>
    <message>
        <source>Now I’m dizzy.</source>
        <translation>目が回る〜。</translation>
    </message>
    <message>
        <source>Which way is up?</source>
        <translation>どっちが上だっけ？</translation>
    </message>
    <message>
        <source>Hey, you made me spill!</source>
        <translation>もう、こぼれちゃった！</translation>
    </message>
    <message>
        <source>That shook my gravel!</source>
        <translation>じゃりがガラガラだ！</translation>
    </message>
    <message>
        <source>All mixed up!</source>
        <translation>ごちゃまぜだ！</translation>
    </message>
    <message>
        <source>Am I going backwards?</source>
        <translation>ぎゃくに回ってる？</translation>
    </message>
    <message>
        <source>I think I’m starting to set.</source>
        <translation>かたまってきたかも。</translation>
    </message>
    <message>
        <source>I won! How did that happen?</source>
        <translation>かった！なんでだろう？</translation>
    </message>
    <message>
        <source>Time for a victory spin!</source>
        <translation>勝利のぐるぐるだ！</translation>
    </message>
    <message>
        <source>Is it over? Who won?</source>
        <translation>おわり？だれがかったの？</translation>
    </message>
    <message>
        <source>Too much sand, I suppose.</source>
        <translation>すなが多すぎたかな。</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>デイジー</translation>
    </message>
    <message>
        <source>Good morning, dear. Shall we?</source>
        <translation>おはよう。はじめましょうか。</translation>
    </message>
    <message>
        <source>What a fine day for building.</source>
        <translation>いい建築びよりねえ。</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>まあ、すてき！</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>あわてず、ゆっくり。</translation>
    </message>
    <message>
        <source>Sweet as clover.</source>
        <translation>クローバーみたいにあまいわ。</translation>
    </message>
    <message>
        <source>Pardon me, dear.</source>
        <translation>ごめんなさいね。</translation>
    </message>
    <message>
        <source>I do hope you don’t mind.</source>
        <translation>わるく思わないでね。</translation>
    </message>
    <message>
        <source>Oh my, was that me?</source>
        <translation>あらまあ、わたしかしら？</translation>
    </message>
    <message>
        <source>Just a little nudge.</source>
        <translation>ちょっとつついただけよ。</translation>
    </message>
    <message>
        <source>That was not very kind.</source>
        <translation>モー、いじわるね。</translation>
    </message>
    <message>
        <source>Moo! Manners, please!</source>
        <translation>モー！おぎょうぎよくね！</translation>
    </message>
    <message>
        <source>My poor flower!</source>
        <translation>わたしのお花が！</translation>
    </message>
    <message>
        <source>I forgive you, dear.</source>
        <translation>ゆるしてあげるわ。</translation>
    </message>
    <message>
        <source>Oh, buttercups.</source>
        <translation>あらまあ、モー。</translation>
    </message>
    <message>
        <source>No hurry. The grass will wait.</source>
        <translation>あわてない。草はにげないわ。</translation>
    </message>
    <message>
        <source>You are doing so well, dear.</source>
        <translation>とってもじょうずねえ。</translation>
    </message>
    <message>
        <source>Milk and biscuits for everyone!</source>
        <translation>みんなにミルクとビスケットよ！</translation>
    </message>
    <message>
        <source>Kindness builds best.</source>
        <translation>やさしさがいちばんよ。</translation>
    </message>
    <message>
        <source>Yours is lovely, dear.</source>
        <translation>あなたの、すてきねえ。</translation>
    </message>
    <message>
        <source>Well done. Come to tea!</source>
        <translation>おみごと。お茶にいらっしゃい！</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>Ready, set… I’ve started!</source>
        <translation>よーい…もう走ってるよ！</translation>
    </message>
    <message>
        <source>Make it quick, I’m busy!</source>
        <translation>はやくして、いそいでるんだ！</translation>
    </message>
    <message>
        <source>Done! Next!</source>
        <translation>できた！次！</translation>
    </message>
    <message>
        <source>Keep up!</source>
        <translation>ついてきて！</translation>
    </message>
    <message>
        <source>Blink and you missed it!</source>
        <translation>まばたきしてたでしょ！</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>おそいおそい！</translation>
    </message>
    <message>
        <source>Zoom! Got you!</source>
        <translation>びゅん！つかまえた！</translation>
    </message>
    <message>
        <source>Didn’t see me, did you?</source>
        <translation>見えなかったでしょ？</translation>
    </message>
    <message>
        <source>Out of my lane!</source>
        <translation>ぼくのコースだ、どいて！</translation>
    </message>
    <message>
        <source>Hey, I was using that!</source>
        <translation>おい、それ使ってたのに！</translation>
    </message>
    <message>
        <source>Foul! That’s a foul!</source>
        <translation>反則！いまの反則！</translation>
    </message>
    <message>
        <source>No fair, I wasn’t looking!</source>
        <translation>ずるい、見てなかった！</translation>
    </message>
    <message>
        <source>You trod on my ears!</source>
        <translation>耳をふんだな！</translation>
    </message>
    <message>
        <source>Too fast, too fast!</source>
        <translation>急ぎすぎた！</translation>
    </message>
    <message>
        <source>Behind? Me? Impossible!</source>
        <translation>ぼくがおくれてる？まさか！</translation>
    </message>
    <message>
        <source>I only took a tiny nap.</source>
        <translation>ちょっと昼ねしただけなのに。</translation>
    </message>
    <message>
        <source>First! What kept you?</source>
        <translation>一着！おそかったね？</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>新記録だ！</translation>
    </message>
    <message>
        <source>Not the tortoise story again!</source>
        <translation>またカメの話になっちゃう！</translation>
    </message>
    <message>
        <source>Rematch! Now! Right now!</source>
        <translation>もう一回！いますぐ！</translation>
    </message>
    <message>
        <source>Nutmeg</source>
        <translation>クルミ</translation>
    </message>
    <message>
        <source>Paws off my acorns, all right?</source>
        <translation>どんぐりにはさわらないでね？</translation>
    </message>
    <message>
        <source>Winter is long. Let’s save up.</source>
        <translation>冬は長いの。ためなくちゃ。</translation>
    </message>
    <message>
        <source>One for the store!</source>
        <translation>またひとつ、ためちゃった！</translation>
    </message>
    <message>
        <source>Mine, all mine.</source>
        <translation>ぜーんぶ、わたしの。</translation>
    </message>
    <message>
        <source>Every acorn counts.</source>
        <translation>どんぐり一つもだいじ。</translation>
    </message>
    <message>
        <source>I’ll take care of that.</source>
        <translation>それはわたしにまかせて。</translation>
    </message>
    <message>
        <source>You weren’t using that.</source>
        <translation>それ、つかってなかったでしょ。</translation>
    </message>
    <message>
        <source>It’s for a rainy day!</source>
        <translation>いざというときのためよ！</translation>
    </message>
    <message>
        <source>Chitter, chatter, smash and scatter!</source>
        <translation>カリカリ、ポリポリ、ガッシャーン！</translation>
    </message>
    <message>
        <source>Not my stash!</source>
        <translation>わたしのへそくりが！</translation>
    </message>
    <message>
        <source>I counted those twice!</source>
        <translation>二回もかぞえたのに！</translation>
    </message>
    <message>
        <source>That took me all autumn!</source>
        <translation>秋じゅうかかったのに！</translation>
    </message>
    <message>
        <source>Eek! My poor tail!</source>
        <translation>きゃっ！しっぽが！</translation>
    </message>
    <message>
        <source>Oh, nuts!</source>
        <translation>びっくり、どんぐり！</translation>
    </message>
    <message>
        <source>Where did I bury my plans?</source>
        <translation>設計図、どこにうめたっけ？</translation>
    </message>
    <message>
        <source>Perhaps I saved too long.</source>
        <translation>まちすぎたかしら。</translation>
    </message>
    <message>
        <source>Saving pays!</source>
        <translation>貯金の勝ちね！</translation>
    </message>
    <message>
        <source>A snug home for the winter!</source>
        <translation>冬のあったかいおうちができた！</translation>
    </message>
    <message>
        <source>All that saving for nothing!</source>
        <translation>せっかくためたのに！</translation>
    </message>
    <message>
        <source>You’re a tough nut to crack.</source>
        <translation>クルミより手ごわいわね。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>ノッポ</translation>
    </message>
    <message>
        <source>Hello, down there!</source>
        <translation>やあ、下のきみ！</translation>
    </message>
    <message>
        <source>I have high hopes today.</source>
        <translation>きょうは望みも高いよ。</translation>
    </message>
    <message>
        <source>Aim high!</source>
        <translation>高くねらおう！</translation>
    </message>
    <message>
        <source>Worth the wait.</source>
        <translation>首を長くして待ったよ。</translation>
    </message>
    <message>
        <source>Onwards and upwards!</source>
        <translation>もっと上へ！</translation>
    </message>
    <message>
        <source>Heads up!</source>
        <translation>頭の上に注意！</translation>
    </message>
    <message>
        <source>Look out below!</source>
        <translation>下にちゅうい！</translation>
    </message>
    <message>
        <source>You’re within my reach.</source>
        <translation>そこまでとどくよ。</translation>
    </message>
    <message>
        <source>Sorry, didn’t see you down there.</source>
        <translation>ごめん、下は見えなくて。</translation>
    </message>
    <message>
        <source>What a pain in the neck.</source>
        <translation>首がいたくなるなあ。</translation>
    </message>
    <message>
        <source>That was a low blow.</source>
        <translation>足もとをねらったね。</translation>
    </message>
    <message>
        <source>My knees are wobbling!</source>
        <translation>ひざがガクガクだ！</translation>
    </message>
    <message>
        <source>It’s a long way down!</source>
        <translation>地面がとおいよ！</translation>
    </message>
    <message>
        <source>I reached too far.</source>
        <translation>首をのばしすぎた。</translation>
    </message>
    <message>
        <source>I’m not used to looking up.</source>
        <translation>見上げるのはなれてないな。</translation>
    </message>
    <message>
        <source>This will be a tall order.</source>
        <translation>これは高いハードルだ。</translation>
    </message>
    <message>
        <source>Head and shoulders above!</source>
        <translation>頭ひとつぬけたね！</translation>
    </message>
    <message>
        <source>What a view from the top!</source>
        <translation>てっぺんはいいながめ！</translation>
    </message>
    <message>
        <source>I bow to you. It takes a while.</source>
        <translation>おじぎするよ。時間がかかるけど。</translation>
    </message>
    <message>
        <source>I fell a little short.</source>
        <translation>ちょっととどかなかった。</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>ブルーノ</translation>
    </message>
    <message>
        <source>Leave me be, and we’ll get along.</source>
        <translation>手を出さなきゃ、なかよくやれる。</translation>
    </message>
    <message>
        <source>Less talk. More work.</source>
        <translation>口より手をうごかせ。</translation>
    </message>
    <message>
        <source>Solid work.</source>
        <translation>がっちりできた。</translation>
    </message>
    <message>
        <source>That will hold.</source>
        <translation>これならびくともしない。</translation>
    </message>
    <message>
        <source>Job done.</source>
        <translation>いっちょあがり。</translation>
    </message>
    <message>
        <source>Now we’re even.</source>
        <translation>これでおあいこだ。</translation>
    </message>
    <message>
        <source>Move it.</source>
        <translation>どきな。</translation>
    </message>
    <message>
        <source>Here comes the blade.</source>
        <translation>ブレードがいくぞ。</translation>
    </message>
    <message>
        <source>Flat. Just how I like it.</source>
        <translation>まったいら。これでいい。</translation>
    </message>
    <message>
        <source>I’ll remember that.</source>
        <translation>おぼえてろよ。</translation>
    </message>
    <message>
        <source>Big mistake.</source>
        <translation>やっちまったな。</translation>
    </message>
    <message>
        <source>You scratched my paint.</source>
        <translation>塗装にきずをつけたな。</translation>
    </message>
    <message>
        <source>That’s going on my list.</source>
        <translation>メモしておくぞ。</translation>
    </message>
    <message>
        <source>Grr. Again.</source>
        <translation>うぬぬ。もう一度だ。</translation>
    </message>
    <message>
        <source>Stuck in the mud. For now.</source>
        <translation>ぬかるみだ。いまはな。</translation>
    </message>
    <message>
        <source>Hmph. Low gear.</source>
        <translation>ふん。ローギアだ。</translation>
    </message>
    <message>
        <source>Nobody pushes Bruno around.</source>
        <translation>おれをおしのけるのはムリだ。</translation>
    </message>
    <message>
        <source>Done. Time for lunch.</source>
        <translation>おわり。めしにするか。</translation>
    </message>
    <message>
        <source>Hmph. Good work, kid.</source>
        <translation>ふん。やるじゃないか。</translation>
    </message>
    <message>
        <source>That’s oil, not a tear.</source>
        <translation>なみだじゃない。オイルだ。</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>チャッカリ</translation>
    </message>
    <message>
        <source>Nice pockets you have there.</source>
        <translation>いいポケットしてるねえ。</translation>
    </message>
    <message>
        <source>The mask? Just fashion.</source>
        <translation>このマスク？おしゃれだよ。</translation>
    </message>
    <message>
        <source>Ooh, shiny!</source>
        <translation>おっ、ピカピカ！</translation>
    </message>
    <message>
        <source>Finders keepers!</source>
        <translation>見つけた者勝ち！</translation>
    </message>
    <message>
        <source>All honestly earned. Mostly.</source>
        <translation>まじめにかせいだよ。だいたいね。</translation>
    </message>
    <message>
        <source>Is this yours? Not any more!</source>
        <translation>きみの？もうちがうよ！</translation>
    </message>
    <message>
        <source>Look, a bird! Heh heh.</source>
        <translation>あっ、鳥だ！へへっ。</translation>
    </message>
    <message>
        <source>Just borrowing!</source>
        <translation>かりるだけさ！</translation>
    </message>
    <message>
        <source>Quick paws, no flaws.</source>
        <translation>すばやい手ぎわ、ミスはなし。</translation>
    </message>
    <message>
        <source>Hey, that’s my trick!</source>
        <translation>おい、それはおいらのわざだ！</translation>
    </message>
    <message>
        <source>Help! Police! Did I say that?</source>
        <translation>おまわりさーん！…おれが言った？</translation>
    </message>
    <message>
        <source>Is nobody honest any more?</source>
        <translation>正直者はいないのかい？</translation>
    </message>
    <message>
        <source>Sneaky. I’m almost proud.</source>
        <translation>ずるいね。ほめたいくらいだ。</translation>
    </message>
    <message>
        <source>You saw nothing.</source>
        <translation>今のは見なかったことに。</translation>
    </message>
    <message>
        <source>Crime isn’t paying today.</source>
        <translation>きょうは商売あがったりだ。</translation>
    </message>
    <message>
        <source>Time for a cunning plan.</source>
        <translation>わるだくみの時間だ。</translation>
    </message>
    <message>
        <source>I stole the show!</source>
        <translation>主役の座はいただいた！</translation>
    </message>
    <message>
        <source>The perfect heist!</source>
        <translation>完全犯罪だ！</translation>
    </message>
    <message>
        <source>Caught red-pawed!</source>
        <translation>しっぽをつかまれた！</translation>
    </message>
    <message>
        <source>Back to the bins for me.</source>
        <translation>ゴミ箱あさりにもどるか。</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>マルタ</translation>
    </message>
    <message>
        <source>Plans checked. Pencil sharp.</source>
        <translation>図面よし。えんぴつよし。</translation>
    </message>
    <message>
        <source>Let’s do this properly.</source>
        <translation>きちんとやろう。</translation>
    </message>
    <message>
        <source>Measure twice, build once.</source>
        <translation>2回はかって、1回で作る。</translation>
    </message>
    <message>
        <source>Just as planned.</source>
        <translation>計画どおり。</translation>
    </message>
    <message>
        <source>A perfect fit.</source>
        <translation>ぴったりだ。</translation>
    </message>
    <message>
        <source>Timberrr!</source>
        <translation>たおれるぞー！</translation>
    </message>
    <message>
        <source>That wasn’t up to code.</source>
        <translation>それは基準に合わないね。</translation>
    </message>
    <message>
        <source>Just a little gnaw.</source>
        <translation>ちょっとかじるだけ。</translation>
    </message>
    <message>
        <source>I found a weak spot.</source>
        <translation>弱いところを見つけたよ。</translation>
    </message>
    <message>
        <source>I can rebuild that.</source>
        <translation>また建てればいいさ。</translation>
    </message>
    <message>
        <source>That was load-bearing!</source>
        <translation>それは大黒柱だぞ！</translation>
    </message>
    <message>
        <source>Splinters and sawdust!</source>
        <translation>なんてこった、木くずだらけ！</translation>
    </message>
    <message>
        <source>There’s a leak in my dam!</source>
        <translation>ダムが水もれだ！</translation>
    </message>
    <message>
        <source>Back to the drawing board.</source>
        <translation>設計からやり直しだ。</translation>
    </message>
    <message>
        <source>We’re behind schedule.</source>
        <translation>予定よりおくれている。</translation>
    </message>
    <message>
        <source>Overtime it is, then.</source>
        <translation>残業するしかないな。</translation>
    </message>
    <message>
        <source>Built to last.</source>
        <translation>長もちするよ。</translation>
    </message>
    <message>
        <source>On time, and not a nail spare.</source>
        <translation>予定どおり、くぎ一本むだなし。</translation>
    </message>
    <message>
        <source>Fine work. I checked it twice.</source>
        <translation>いい仕事だ。二回たしかめたよ。</translation>
    </message>
    <message>
        <source>I must have measured wrong.</source>
        <translation>はかりまちがえたかな。</translation>
    </message>
    <message>
        <source>Hoist</source>
        <translation>フック</translation>
    </message>
    <message>
        <source>Cables checked. Ready to lift.</source>
        <translation>ワイヤーよし。つり上げ準備完了。</translation>
    </message>
    <message>
        <source>Let’s see what you can carry.</source>
        <translation>どこまで持てるか見せてもらおう。</translation>
    </message>
    <message>
        <source>Going up!</source>
        <translation>上へまいりまーす！</translation>
    </message>
    <message>
        <source>Right on the mark.</source>
        <translation>ねらいどおり。</translation>
    </message>
    <message>
        <source>Lowered gently into place.</source>
        <translation>しずかに設置完了。</translation>
    </message>
    <message>
        <source>Mind the hook!</source>
        <translation>つり荷に注意！</translation>
    </message>
    <message>
        <source>Swinging left. Stand clear.</source>
        <translation>左に旋回。はなれて。</translation>
    </message>
    <message>
        <source>Target in range.</source>
        <translation>目標、範囲内。</translation>
    </message>
    <message>
        <source>Precisely calculated.</source>
        <translation>計算どおり。</translation>
    </message>
    <message>
        <source>A small delay.</source>
        <translation>ちょっとおくれるだけさ。</translation>
    </message>
    <message>
        <source>That upset my balance.</source>
        <translation>バランスがくずれた。</translation>
    </message>
    <message>
        <source>Recalculating.</source>
        <translation>再計算中。</translation>
    </message>
    <message>
        <source>My cables are in a knot!</source>
        <translation>ワイヤーがからまった！</translation>
    </message>
    <message>
        <source>Too much wind.</source>
        <translation>風が強すぎる。</translation>
    </message>
    <message>
        <source>The numbers look heavy.</source>
        <translation>数字が重いな。</translation>
    </message>
    <message>
        <source>I need more leverage.</source>
        <translation>もっと力がいる。</translation>
    </message>
    <message>
        <source>Topped out, to the millimetre.</source>
        <translation>ミリ単位で完成。</translation>
    </message>
    <message>
        <source>The sums never lie.</source>
        <translation>計算はうそをつかない。</translation>
    </message>
    <message>
        <source>You outweighed me.</source>
        <translation>きみのほうが重かった。</translation>
    </message>
    <message>
        <source>I take my hook off to you.</source>
        <translation>フックをぬいで敬礼だ。</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>ハカセ</translation>
    </message>
    <message>
        <source>So, you have climbed this far.</source>
        <translation>ほう、ここまで来たか。</translation>
    </message>
    <message>
        <source>Show me what you have learned.</source>
        <translation>学んだことを見せてごらん。</translation>
    </message>
    <message>
        <source>As I expected.</source>
        <translation>思ったとおりじゃ。</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>待てばいいことがある。</translation>
    </message>
    <message>
        <source>One stone upon another.</source>
        <translation>一つずつ、つみ上げるのじゃ。</translation>
    </message>
    <message>
        <source>Nothing personal.</source>
        <translation>悪く思わんでくれ。</translation>
    </message>
    <message>
        <source>Consider this a lesson.</source>
        <translation>これも勉強じゃ。</translation>
    </message>
    <message>
        <source>Owls fly without a sound.</source>
        <translation>フクロウは音もなくとぶ。</translation>
    </message>
    <message>
        <source>I saw this three turns ago.</source>
        <translation>三手前から見えておった。</translation>
    </message>
    <message>
        <source>Hoo! Well played.</source>
        <translation>ホー！おみごと。</translation>
    </message>
    <message>
        <source>Bold. Was it wise?</source>
        <translation>大胆じゃ。かしこいかのう？</translation>
    </message>
    <message>
        <source>You ruffle my feathers.</source>
        <translation>羽がみだれたわい。</translation>
    </message>
    <message>
        <source>Now that, I did not foresee.</source>
        <translation>これは読めなかった。</translation>
    </message>
    <message>
        <source>Even owls blink.</source>
        <translation>フクロウも木から落ちる。</translation>
    </message>
    <message>
        <source>Interesting. Most interesting.</source>
        <translation>おもしろい。じつにおもしろい。</translation>
    </message>
    <message>
        <source>The night is still young.</source>
        <translation>夜はまだこれからじゃ。</translation>
    </message>
    <message>
        <source>Come back when you are ready.</source>
        <translation>準備ができたら、またおいで。</translation>
    </message>
    <message>
        <source>Wisdom takes many games.</source>
        <translation>知恵は勝負をかさねてこそ。</translation>
    </message>
    <message>
        <source>The pupil is now the master.</source>
        <translation>弟子が師をこえたのう。</translation>
    </message>
    <message>
        <source>Hoo! Today I learned something.</source>
        <translation>ホー！きょうは学ばせてもらった。</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>説明書</translation>
    </message>
    <message>
        <source>The printed rules: one card a turn.</source>
        <translation>説明書どおりのルール。毎回1枚引くよ。</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>サクサク</translation>
    </message>
    <message>
        <source>Draw two cards a turn: half as long, and more to do.</source>
        <translation>毎回2枚引くよ。時間は半分、できることはたくさん。</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>なかよし</translation>
    </message>
    <message>
        <source>No robbers, wrecking balls or policemen.</source>
        <translation>どろぼう、鉄球、おまわりさんはなし。</translation>
    </message>
    <message>
        <source>Mayhem</source>
        <translation>大あばれ</translation>
    </message>
    <message>
        <source>Draw two, with twice the robbers and wrecking balls.</source>
        <translation>2枚引いて、どろぼうと鉄球は2倍。</translation>
    </message>
    <message>
        <source>Tycoon</source>
        <translation>大金持ち</translation>
    </message>
    <message>
        <source>Draw three, keep ten, and pay big money for every piece.</source>
        <translation>3枚引いて、手札は10枚まで。パーツはどれも高いよ。</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>見習い</translation>
    </message>
    <message>
        <source>One good tool, and no catch.</source>
        <translation>いい道具が1つ。デメリットなし。</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>れんが職人</translation>
    </message>
    <message>
        <source>Lay pair after pair, and travel light.</source>
        <translation>身軽に、ペアをどんどん積もう。</translation>
    </message>
    <message>
        <source>Road Builder</source>
        <translation>道路職人</translation>
    </message>
    <message>
        <source>Everything rides on runs.</source>
        <translation>連番がすべて。</translation>
    </message>
    <message>
        <source>Scrap Dealer</source>
        <translation>スクラップ屋</translation>
    </message>
    <message>
        <source>What others throw away is your fortune.</source>
        <translation>みんなのすて札が宝の山。</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>夜の見はり</translation>
    </message>
    <message>
        <source>Your policemen earn more than they guard.</source>
        <translation>おまわりさんは守るよりかせぐ。</translation>
    </message>
    <message>
        <source>Rich, roomy and reckless.</source>
        <translation>お金も空きもたっぷり、でも命知らず。</translation>
    </message>
    <message>
        <source>No handicap.</source>
        <translation>追加の条件なし。</translation>
    </message>
    <message>
        <source>Rivals start with $50 million.</source>
        <translation>ライバルは$50ミリオンを持ってスタート。</translation>
    </message>
    <message>
        <source>Rivals have one more perk.</source>
        <translation>ライバルのとくぎが1つふえる。</translation>
    </message>
    <message>
        <source>You can hold one perk fewer.</source>
        <translation>持てるとくぎが1つへります。</translation>
    </message>
    <message>
        <source>You have one hard hat fewer.</source>
        <translation>ヘルメットが1つ少ない。</translation>
    </message>
    <message>
        <source>Paid in advance</source>
        <translation>前ばらい</translation>
    </message>
    <message>
        <source>You start with $50 million.</source>
        <translation>きみは$50ミリオンを持ってスタート。</translation>
    </message>
    <message>
        <source>Quiet street</source>
        <translation>しずかな通り</translation>
    </message>
    <message>
        <source>There are no robbers and no wrecking balls.</source>
        <translation>どろぼうも鉄球もない。</translation>
    </message>
    <message>
        <source>Big yard</source>
        <translation>広い資材置き場</translation>
    </message>
    <message>
        <source>A hand holds twelve cards.</source>
        <translation>手札は12枚まで持てる。</translation>
    </message>
    <message>
        <source>Rush job</source>
        <translation>急ぎの仕事</translation>
    </message>
    <message>
        <source>Everyone draws three cards a turn.</source>
        <translation>みんな毎回3枚引く。</translation>
    </message>
    <message>
        <source>Carnival</source>
        <translation>カーニバル</translation>
    </message>
    <message>
        <source>Everyone’s 2s are wild.</source>
        <translation>みんなの2がワイルドになる。</translation>
    </message>
    <message>
        <source>Jumble sale</source>
        <translation>フリーマーケット</translation>
    </message>
    <message>
        <source>Everyone may swap with the discards.</source>
        <translation>みんなすて札と入れかえられる。</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>おつりなし</translation>
    </message>
    <message>
        <source>Only exact money buys a piece.</source>
        <translation>パーツはぴったりの金額でしか買えない。</translation>
    </message>
    <message>
        <source>Wild west</source>
        <translation>無法地帯</translation>
    </message>
    <message>
        <source>There are no policemen.</source>
        <translation>おまわりさんがいない。</translation>
    </message>
    <message>
        <source>Crime wave</source>
        <translation>どろぼう注意報</translation>
    </message>
    <message>
        <source>The deck holds eight robbers.</source>
        <translation>デッキにどろぼうが8枚。</translation>
    </message>
    <message>
        <source>Demolition week</source>
        <translation>解体ウィーク</translation>
    </message>
    <message>
        <source>The deck holds six wrecking balls, and more big money.</source>
        <translation>デッキに鉄球が6枚。大きなお金も多い。</translation>
    </message>
    <message>
        <source>Late start</source>
        <translation>出おくれ</translation>
    </message>
    <message>
        <source>Your rival is one piece ahead.</source>
        <translation>ライバルがパーツ1つ先行。</translation>
    </message>
    <message>
        <source>Open tender</source>
        <translation>公開入札</translation>
    </message>
    <message>
        <source>Two rivals want this contract.</source>
        <translation>ライバル2人がこの契約をねらう。</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>村</translation>
    </message>
    <message>
        <source>The Early Bird</source>
        <translation>早起き名人</translation>
    </message>
    <message>
        <source>Starts two pieces ahead.</source>
        <translation>パーツ2つ先行でスタート。</translation>
    </message>
    <message>
        <source>The Rust Bucket</source>
        <translation>さびだらけ</translation>
    </message>
    <message>
        <source>The Toll Keeper</source>
        <translation>料金所の番人</translation>
    </message>
    <message>
        <source>The Road Hog</source>
        <translation>道ふさぎ</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>町</translation>
    </message>
    <message>
        <source>The Snob</source>
        <translation>気どり屋</translation>
    </message>
    <message>
        <source>The Landlord</source>
        <translation>地主</translation>
    </message>
    <message>
        <source>The Ringleader</source>
        <translation>親分</translation>
    </message>
    <message>
        <source>The Wrecker</source>
        <translation>こわし屋</translation>
    </message>
    <message>
        <source>The Big City</source>
        <translation>大都会</translation>
    </message>
    <message>
        <source>The Inspector</source>
        <translation>検査官</translation>
    </message>
    <message>
        <source>The Blackout</source>
        <translation>大停電</translation>
    </message>
    <message>
        <source>The Auditor</source>
        <translation>監査役</translation>
    </message>
    <message>
        <source>The Kingpin</source>
        <translation>黒幕</translation>
    </message>
</context>
<context>
    <name>ShopScene</name>
    <message>
        <source>Shop</source>
        <translation>お店</translation>
    </message>
    <message>
        <source>Next contract</source>
        <translation>次の契約へ</translation>
    </message>
    <message>
        <source>Reroll: {coins}</source>
        <translation>入れかえ：{coins}</translation>
    </message>
    <message>
        <source>Safety first!</source>
        <translation>安全第一！</translation>
    </message>
    <message>
        <source>Fresh from the back room.</source>
        <translation>おくから出してきたよ。</translation>
    </message>
    <message>
        <source>Hard hat</source>
        <translation>ヘルメット</translation>
    </message>
    <message>
        <source>Replaces one that you lost.</source>
        <translation>なくした分を1つもどす。</translation>
    </message>
</context>
<context>
    <name>SlipCard</name>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
</context>
<context>
    <name>SlipList</name>
    <message>
        <source>Tips for {name}</source>
        <translation>{name}へのアドバイス</translation>
    </message>
    <message>
        <source>Tips for you</source>
        <translation>きみへのアドバイス</translation>
    </message>
    <message>
        <source>Well played! The coach found no move that cost much.</source>
        <translation>おみごと！大きなミスは見つからなかったよ。</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Stopped!</source>
        <translation>ストップ！</translation>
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
        <translation>みんな、見て！</translation>
    </message>
    <message>
        <source>This is what {name} did.</source>
        <translation>{name}がやったことだよ。</translation>
    </message>
</context>
<context>
    <name>StandingCard</name>
    <message>
        <source>Resigned</source>
        <translation>降参した</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>1位</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2位</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>3位</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>4位</translation>
    </message>
    <message>
        <source>Rating {rating} ({change})</source>
        <translation>レート {rating}（{change}）</translation>
    </message>
</context>
<context>
    <name>StartNews</name>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>建物：{built}/{total}</translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation>つぎ：{name}</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>レート {rating}</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>とちゅう</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>まだ遊んでいないよ</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>連続%n日</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>シーズン</translation>
    </message>
    <message>
        <source>Collect perks and win nine contracts</source>
        <translation>とくぎを集めて、9つの契約に勝とう</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>みんなで遊ぶ</translation>
    </message>
    <message>
        <source>A game night at one screen</source>
        <translation>1つの画面でゲーム大会</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>{game} で遊ぶ</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>いい勝負</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>街</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>今日の勝負</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>この番で勝とう</translation>
    </message>
    <message>
        <source>Continue the season</source>
        <translation>シーズンのつづき</translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>ヘルメット%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>コイン%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue the puzzle</source>
        <translation>パズルのつづき</translation>
    </message>
    <message>
        <source>Continue the daily deal</source>
        <translation>日がわり勝負のつづき</translation>
    </message>
    <message>
        <source>Continue the job</source>
        <translation>仕事のつづき</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>{game} のつづきから</translation>
    </message>
    <message>
        <source>Against {rivals}</source>
        <translation>相手：{rivals}</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>成績</translation>
    </message>
</context>
<context>
    <name>StatisticsScreen</name>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Assisted games</source>
        <translation>お助けありのゲーム</translation>
    </message>
    <message>
        <source>Games with a hint, a move taken back or a stand-in count for no win, streak or best.</source>
        <translation>ヒントを見た、手をもどした、ロボが代わりに遊んだゲームは、勝ち数・連勝・ベスト記録に入りません。</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>対戦はまだありません</translation>
    </message>
    <message>
        <source>Wins, streaks and ratings come from ordinary matches.</source>
        <translation>勝ち数、連勝、レートは、ふつうの対戦で決まります。</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>終わったゲームはまだありません</translation>
    </message>
    <message>
        <source>Play a game to its end, and it counts here.</source>
        <translation>最後まで遊ぶと、ここに記録されます。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
</context>
<context>
    <name>StoryStrip</name>
    <message>
        <source>Watch</source>
        <translation>見る</translation>
    </message>
</context>
<context>
    <name>StudioScreen</name>
    <message>
        <source>This card is not saved.</source>
        <translation>このカードは保存されていないよ。</translation>
    </message>
    <message>
        <source>This build is not a card yet, and would be lost.</source>
        <translation>この形はまだカードになっていないので、消えてしまうよ。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元にもどす</translation>
    </message>
    <message>
        <source>Save card</source>
        <translation>カードを保存</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>デッキ一覧</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>直す</translation>
    </message>
    <message>
        <source>Built block by block, it falls when this one goes on: {block}.</source>
        <translation>1個ずつ積むと、これをのせたときにくずれるよ：{block}。</translation>
    </message>
    <message>
        <source>With the blocks a little off, it falls when this one goes on: {block}.</source>
        <translation>積み木が少しずれると、これをのせたときにくずれるよ：{block}。</translation>
    </message>
    <message>
        <source>Saved in {deck}. Build another!</source>
        <translation>「{deck}」に保存したよ。もう1つ作ろう！</translation>
    </message>
    <message>
        <source>Build anything with 3 to 10 blocks, and save it as a card.</source>
        <translation>積み木3〜10個で好きな形を作って、カードにしよう。</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Exchange</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>Second exchange</source>
        <translation>2つ目の交換</translation>
    </message>
    <message>
        <source>Third exchange</source>
        <translation>3つ目の交換</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>買う</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>様子見</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>手札を並べる</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Hint. The game then counts as assisted</source>
        <translation>ヒント。使うと「お助けあり」になるよ</translation>
    </message>
    <message>
        <source>Follow the hint</source>
        <translation>ヒントどおりにする</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>ロボの手をスキップ</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>残りカード表</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>すべての記録</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>建てて勝つ</translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>Turn block</source>
        <translation>回す</translation>
    </message>
    <message>
        <source>Clear table</source>
        <translation>かたづける</translation>
    </message>
    <message>
        <source>Describe the card</source>
        <translation>カードの説明</translation>
    </message>
    <message>
        <source>Pick up a block first, then turn it.</source>
        <translation>先に積み木を持ってから回そう。</translation>
    </message>
    <message>
        <source>The table is already clear.</source>
        <translation>テーブルはもうかたづいているよ。</translation>
    </message>
</context>
<context>
    <name>TeamScore</name>
    <message>
        <source>Team {ours}, rivals {theirs}</source>
        <translation>チーム{ours}点、ライバル{theirs}点</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>ライバル</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Best: {rating}</source>
        <translation>最高：{rating}</translation>
    </message>
    <message>
        <source>Still settling</source>
        <translation>まだ計測中</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Assisted: {count}</source>
        <translation>お助けあり：{count}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{games} 戦の {share}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝ち数</translation>
    </message>
    <message>
        <source>Now: {count}</source>
        <translation>現在：{count}</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>最多連勝</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>仕事</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>日がわり勝負</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Season contracts</source>
        <translation>シーズンの契約</translation>
    </message>
    <message>
        <source>Other challenges</source>
        <translation>そのほかのチャレンジ</translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation>{kind}：{count}</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>Fastest win, in rounds</source>
        <translation>最速勝利（ラウンド数）</translation>
    </message>
</context>
<context>
    <name>TimerDial</name>
    <message>
        <source>Timer</source>
        <translation>タイマー</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>One policeman stops a robber, but it takes two to stop a wrecking ball.</source>
        <translation>どろぼうはおまわりさん1人で止められるけれど、鉄球には2人必要だよ。</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>手札はそれぞれ{limit}枚まで。残りは使うか捨てよう。</translation>
    </message>
    <message>
        <source>You get no change. Whatever you pay above the price is lost.</source>
        <translation>おつりは出ないよ。値段より多くはらった分は、なくなるよ。</translation>
    </message>
    <message>
        <source>Six of a kind wins a free piece, and six of one machine wins two.</source>
        <translation>同じカード6枚で無料パーツが1個、同じ重機6枚なら2個もらえるよ。</translation>
    </message>
    <message>
        <source>Not sure? The bulb gives a hint, but the game then counts as assisted.</source>
        <translation>まよったら電球でヒントを見よう。ただし「お助けあり」になるよ。</translation>
    </message>
    <message>
        <source>Saving your cards? Hold passes your turns until something is worth a look.</source>
        <translation>カードをためたい？「様子見」なら、何か起きるまで番をとばせるよ。</translation>
    </message>
</context>
<context>
    <name>TogetherScreen</name>
    <message>
        <source>Who is playing together?</source>
        <translation>だれが遊ぶ？</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>スコアボード</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>人をふやす</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>ライバルを入れる</translation>
    </message>
    <message>
        <source>Count for our ratings</source>
        <translation>レートに入れる</translation>
    </message>
    <message>
        <source>Only the printed game can be rated, with no open hands or head start.</source>
        <translation>レートに入るのは、手札オープンもハンデもない基本ルールのゲームだけ。</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>ゲームスタート</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>いい勝負</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>ライバルなし</translation>
    </message>
    <message>
        <source>Four can play at a time. Untick whoever sits this game out.</source>
        <translation>一度に遊べるのは4人まで。お休みする人のチェックをはずそう。</translation>
    </message>
    <message>
        <source>Add everyone who is playing: two people or more.</source>
        <translation>遊ぶ人を2人以上ふやそう。</translation>
    </message>
    <message>
        <source>Tick everyone who is playing: two people or more.</source>
        <translation>遊ぶ人を2人以上チェックしよう。</translation>
    </message>
</context>
<context>
    <name>Towers</name>
    <message numerus="yes">
        <source>{name}: %n star(s)</source>
        <translation>
            <numerusform>{name}：星%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>The numbers count the cards that you have not seen. A lit card would improve your hand.</source>
        <translation>数字は、まだ見ていないカードの枚数だよ。光っているカードが来ると手札がよくなるよ。</translation>
    </message>
    <message>
        <source>Not yet seen: {cards}</source>
        <translation>まだ見ていない：{cards}</translation>
    </message>
    <message>
        <source>Cards not yet seen</source>
        <translation>まだ見ていないカード</translation>
    </message>
    <message>
        <source>Next draw helps: {percent}%</source>
        <translation>次に役立つ確率：{percent}%</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Exchange playing cards to win money and more.</source>
        <translation>プレイカードを交換して、お金などをもらおう。</translation>
    </message>
    <message>
        <source>Playing cards {count} / {limit}</source>
        <translation>プレイカード {count} / {limit}</translation>
    </message>
    <message>
        <source>Action cards {count} / {limit}</source>
        <translation>アクションカード {count} / {limit}</translation>
    </message>
</context>
<context>
    <name>TryFrame</name>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>UnsavedWork</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>保存しない</translation>
    </message>
</context>
<context>
    <name>WinsModel</name>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>勝率</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>People only</source>
        <translation>人だけ</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} / {games}</translation>
    </message>
</context>
<context>
    <name>WinsTable</name>
    <message>
        <source>Wins by table and rival</source>
        <translation>テーブル・ライバル別の勝ち数</translation>
    </message>
</context>
<context>
    <name>Zone</name>
    <message>
        <source>Exchange zone {number}</source>
        <translation>交換エリア{number}</translation>
    </message>
    <message>
        <source>Exchange anyway</source>
        <translation>それでも交換</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>交換</translation>
    </message>
</context>
<context>
    <name>_DecisionCard</name>
    <message>
        <source>Watch</source>
        <translation>見る</translation>
    </message>
</context>
<context>
    <name>_Picker</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
</TS>
