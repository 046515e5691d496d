<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<extra-origin>Model-translated. No native speaker has reviewed it.</extra-origin>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About {app}</source>
        <translation>关于 {app}</translation>
    </message>
    <message>
        <source>This is an unofficial adaptation. The makers of the printed games have no part in it, and its pictures, sounds and words are its own.</source>
        <translation>这是非官方改编版，与原版桌游的制作方无关。其中的图画、声音和文字均为原创。</translation>
    </message>
    <message>
        <source>Two building games for the whole family: BLDR and Block Rush.</source>
        <translation>两款适合全家一起玩的建造游戏：BLDR 和 Block Rush。</translation>
    </message>
    <message>
        <source>It uses Qt {version} under the GNU LGPL, version 3.</source>
        <translation>本应用依据 GNU LGPL 第 3 版使用 Qt {version}。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
</context>
<context>
    <name>ActivityScreen</name>
    <message>
        <source>{game} practice</source>
        <translation>{game} 练习</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>{game} 教程</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Bringing your games over to this version…</source>
        <translation>正在把你的游戏转到这个版本…</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>The backup cannot be written.</source>
        <translation>无法写入备份。</translation>
    </message>
    <message>
        <source>“{file}” holds all players, games, decks and house rules. On another computer, open it with Restore.</source>
        <translation>“{file}”包含所有玩家、游戏、卡组和自家规则。在另一台电脑上，用“从备份恢复”打开它。</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>已备份</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored.</source>
        <translation>无法恢复“{file}”。</translation>
    </message>
    <message>
        <source>Players added: {count}</source>
        <translation>新增玩家：{count}</translation>
    </message>
    <message>
        <source>Results added: {count}</source>
        <translation>新增成绩：{count}</translation>
    </message>
    <message>
        <source>Saved games added: {count}</source>
        <translation>新增存档：{count}</translation>
    </message>
    <message>
        <source>Decks and house rules added: {count}</source>
        <translation>新增卡组和自家规则：{count}</translation>
    </message>
    <message>
        <source>All its players, games and decks were here already.</source>
        <translation>其中的玩家、游戏和卡组这里都已经有了。</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>The file with the players&apos; records was damaged. It has been restored from its last good backup and the saved games, so only the very latest changes may be missing. The damaged file is kept here: {path}</source>
        <translation>玩家记录文件已损坏。已用最近的完好备份和存档恢复，最多只会缺少最后的改动。损坏的文件保存在：{path}</translation>
    </message>
    <message>
        <source>Records restored</source>
        <translation>记录已恢复</translation>
    </message>
    <message>
        <source>The settings that could not be read are back at their defaults. The old file is kept here: {path}</source>
        <translation>无法读取的设置已恢复为默认值。原文件保存在：{path}</translation>
    </message>
    <message>
        <source>Settings reset</source>
        <translation>设置已重置</translation>
    </message>
</context>
<context>
    <name>Bldr</name>
    <message>
        <source>Wait for your turn.</source>
        <translation>还没轮到你哦。</translation>
    </message>
    <message>
        <source>Discard one card at a time.</source>
        <translation>一次只能弃一张牌。</translation>
    </message>
    <message>
        <source>You can use only your own perks.</source>
        <translation>你只能用自己的特技。</translation>
    </message>
    <message>
        <source>A perk takes one card.</source>
        <translation>特技一次只收一张牌。</translation>
    </message>
    <message>
        <source>{perk}: swap {card}</source>
        <translation>{perk}：换掉{card}</translation>
    </message>
    <message>
        <source>You pick from: {cards}</source>
        <translation>可选：{cards}</translation>
    </message>
    <message>
        <source>Playing cards go in the exchange zones.</source>
        <translation>游戏牌要放到兑换区。</translation>
    </message>
    <message>
        <source>Money buys only your own pieces.</source>
        <translation>钱只能用来买自己的部件。</translation>
    </message>
    <message>
        <source>You have no policeman.</source>
        <translation>你没有警察。</translation>
    </message>
    <message>
        <source>Drag a set or a run here</source>
        <translation>把同牌组或顺子拖到这里</translation>
    </message>
    <message numerus="yes">
        <source>But the pile can pay only %n card(s).</source>
        <translation>
            <numerusform>不过牌堆只够给你 %n 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>It pays nothing just now.</source>
        <translation>现在换不到任何东西。</translation>
    </message>
    <message>
        <source>Wild = {cards}</source>
        <translation>万能牌 = {cards}</translation>
    </message>
    <message>
        <source>Add any playing card.</source>
        <translation>再加任意一张游戏牌。</translation>
    </message>
    <message>
        <source>Add another {cards}, or its neighbours for a run.</source>
        <translation>再加一张{cards}，或者加相邻的牌凑顺子。</translation>
    </message>
    <message>
        <source>To make a run, add: {cards}</source>
        <translation>凑顺子还需要：{cards}</translation>
    </message>
    <message>
        <source>To make a run, add {count} of these: {cards}</source>
        <translation>凑顺子还需要其中 {count} 张：{cards}</translation>
    </message>
    <message>
        <source>${paid} of ${price} million</source>
        <translation>${paid} / ${price} 百万</translation>
    </message>
    <message>
        <source>Add {money} more.</source>
        <translation>还差 {money}。</translation>
    </message>
    <message>
        <source>This wins the game!</source>
        <translation>这样就赢了！</translation>
    </message>
    <message>
        <source>{money} too much, and you get no change.</source>
        <translation>多付了 {money}，不找零哦。</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>正好！</translation>
    </message>
    <message>
        <source>{name} built all four pieces and won!</source>
        <translation>{name}建好了四个部件，获胜！</translation>
    </message>
    <message>
        <source>Will {name} call the police?</source>
        <translation>{name}会叫警察吗？</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name}正在出牌…</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw a card.</source>
        <translation>轮到你了，{name}！摸一张牌吧。</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw your cards.</source>
        <translation>轮到你了，{name}！摸牌吧。</translation>
    </message>
    <message>
        <source>That is enough! Press Buy to build the piece.</source>
        <translation>钱够啦！按“购买”建好这个部件。</translation>
    </message>
    <message>
        <source>Too many playing cards. Exchange some, or drag one to the discard pile.</source>
        <translation>游戏牌太多了。兑换一些，或者拖一张到弃牌堆。</translation>
    </message>
    <message>
        <source>Too many action cards. Play some, or drag one to the discard pile.</source>
        <translation>行动牌太多了。打出一些，或者拖一张到弃牌堆。</translation>
    </message>
    <message>
        <source>Add more money, or take it back.</source>
        <translation>再加些钱，或者把钱收回来。</translation>
    </message>
    <message>
        <source>Press Exchange to get your reward.</source>
        <translation>按“兑换”领取奖励。</translation>
    </message>
    <message>
        <source>You built all four pieces and won!</source>
        <translation>你建好了全部四个部件，赢了！</translation>
    </message>
    <message>
        <source>Drag your police to the middle, or let it happen.</source>
        <translation>把警察拖到中间，或者随它去。</translation>
    </message>
    <message>
        <source>Your turn! Draw from the playing pile.</source>
        <translation>轮到你了！从游戏牌堆摸牌。</translation>
    </message>
    <message>
        <source>You won a free piece! Drag its card onto your building.</source>
        <translation>你赢得一个免费部件！把它的牌拖到你的建筑上。</translation>
    </message>
    <message>
        <source>You can afford a piece! Drag your money onto it.</source>
        <translation>你的钱够买部件了！把钱拖上去。</translation>
    </message>
    <message>
        <source>Drag a group to the middle, or keep it for a longer set or run.</source>
        <translation>把一组牌拖到中间，或者留着凑得更长。</translation>
    </message>
    <message>
        <source>Drag a set or a run to the middle, or save your cards and end your turn.</source>
        <translation>把同牌组或顺子拖到中间，或者留着牌结束回合。</translation>
    </message>
    <message>
        <source>Drag your robber onto a player, or end your turn.</source>
        <translation>把小偷拖到一位玩家身上，或者结束回合。</translation>
    </message>
    <message>
        <source>Drag your wrecking ball onto a built piece, or end your turn.</source>
        <translation>把大铁球拖到建好的部件上，或者结束回合。</translation>
    </message>
    <message>
        <source>Drag a card onto a lit perk, or end your turn.</source>
        <translation>把一张牌拖到亮起的特技上，或者结束回合。</translation>
    </message>
    <message>
        <source>Nothing to play just now. End your turn.</source>
        <translation>现在没有牌可出，结束回合吧。</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is wrecking your piece {piece}.</source>
        <translation>{target}，小心！{name}要砸你的部件 {piece}。</translation>
    </message>
    <message>
        <source>Look out! {name} is wrecking your piece {piece}.</source>
        <translation>小心！{name}要拆你的部件 {piece}。</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is robbing you.</source>
        <translation>{target}，小心！{name}要偷你的牌。</translation>
    </message>
    <message>
        <source>Look out! {name} is robbing you.</source>
        <translation>小心！{name}要偷你的牌。</translation>
    </message>
    <message>
        <source>Over to {name}</source>
        <translation>请交给{name}</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>其他人不要偷看哦！</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>看我的牌</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>你现在就能赢！</translation>
    </message>
    <message>
        <source>Do you really want to end your turn?</source>
        <translation>真的要结束回合吗？</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>建好并获胜</translation>
    </message>
    <message>
        <source>With a hint the whole season is marked as assisted.</source>
        <translation>使用提示后，整个赛季都会标为“有辅助”。</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>要看提示吗？</translation>
    </message>
    <message>
        <source>With a hint this game earns no stars.</source>
        <translation>看了提示，这局就得不到星星了。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>看提示</translation>
    </message>
    <message>
        <source>Welcome back! It is round {number}.</source>
        <translation>欢迎回来！现在是第 {number} 轮。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Which card do you want for your {card}?</source>
        <translation>你想用{card}换哪张牌？</translation>
    </message>
    <message>
        <source>Wreck your own piece?</source>
        <translation>要砸掉自己的部件吗？</translation>
    </message>
    <message>
        <source>You would have to buy it again.</source>
        <translation>砸掉后得重新买。</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>留着</translation>
    </message>
    <message>
        <source>Wreck it</source>
        <translation>砸掉</translation>
    </message>
    <message>
        <source>${amount} million</source>
        <translation>${amount} 百万</translation>
    </message>
    <message>
        <source>Forklift</source>
        <translation>叉车</translation>
    </message>
    <message>
        <source>Bulldozer</source>
        <translation>推土机</translation>
    </message>
    <message>
        <source>Cement mixer</source>
        <translation>搅拌车</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>起重机</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>万能牌</translation>
    </message>
    <message>
        <source>Robber</source>
        <translation>小偷</translation>
    </message>
    <message>
        <source>Wrecking ball</source>
        <translation>大铁球</translation>
    </message>
    <message>
        <source>Policeman</source>
        <translation>警察</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a robber.</source>
        <translation>
            <numerusform>挡住小偷要 %n 名警察。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a wrecking ball.</source>
        <translation>
            <numerusform>挡住大铁球要 %n 名警察。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wild: it stands for any number or machine in a set or a run.</source>
        <translation>万能牌：在同牌组或顺子里，可以代替任何数字或工程车。</translation>
    </message>
    <message>
        <source>Robber: drop it on another player to take two of their action cards.</source>
        <translation>小偷：放到别的玩家身上，拿走对方两张行动牌。</translation>
    </message>
    <message>
        <source>Wrecking ball: drop it on a built piece to knock it down.</source>
        <translation>大铁球：放到建好的部件上，把它砸倒。</translation>
    </message>
    <message>
        <source>Policeman: keep him. One stops a robber, and two stop a wrecking ball.</source>
        <translation>警察：先留着。一名能挡住小偷，两名能挡住大铁球。</translation>
    </message>
    <message>
        <source>{card}: worth nothing, but a robber may take it instead of real money.</source>
        <translation>{card}：不值钱，但小偷可能会拿走它，而不是真正的钱。</translation>
    </message>
    <message>
        <source>{card}: drop money on one of your pieces to buy it.</source>
        <translation>{card}：把钱放到自己的部件上就能买下它。</translation>
    </message>
    <message>
        <source>{card}: sets of machines pay extra. Runs go 10, J, Q, K, A.</source>
        <translation>{card}：工程车同牌组奖励更多。顺子的顺序是 10、J、Q、K、A。</translation>
    </message>
    <message>
        <source>Set of {count} machines</source>
        <translation>{count} 辆工程车的同牌组</translation>
    </message>
    <message>
        <source>Run of {count}</source>
        <translation>{count} 张顺子</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Set of {count}</source>
        <translation>{count} 张同牌</translation>
    </message>
    <message>
        <source>{perk}: throw in {card}</source>
        <translation>{perk}：交出{card}</translation>
    </message>
    <message>
        <source>{perk}: swap {card} for {wanted}</source>
        <translation>{perk}：用{card}换{wanted}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>摸 %n 张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw first.</source>
        <translation>先摸牌吧。</translation>
    </message>
    <message>
        <source>You have already drawn this turn.</source>
        <translation>这回合你已经摸过牌了。</translation>
    </message>
    <message>
        <source>You have too few policemen.</source>
        <translation>你的警察不够。</translation>
    </message>
    <message>
        <source>That perk works by itself.</source>
        <translation>这个特技会自动生效。</translation>
    </message>
    <message>
        <source>That perk is not ready again yet.</source>
        <translation>这个特技还不能再用。</translation>
    </message>
    <message>
        <source>That perk does not take that card.</source>
        <translation>这个特技不收这张牌。</translation>
    </message>
    <message>
        <source>You only discard when you have more than {limit} cards in that hand.</source>
        <translation>这种手牌超过 {limit} 张时才能弃牌。</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>每种手牌最多留 {limit} 张，多的要打出或弃掉。</translation>
    </message>
    <message>
        <source>{card}: match it with the same number, or make a run of three or more.</source>
        <translation>{card}：和相同的数字配对，或者凑成三张以上的顺子。</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>大桥</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>体育场</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>机场</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>博物馆</translation>
    </message>
    <message>
        <source>{count} of 4 pieces</source>
        <translation>部件 {count}/4</translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n 个免费部件</numerusform>
        </translation>
    </message>
    <message>
        <source>Used up.</source>
        <translation>已用完。</translation>
    </message>
    <message>
        <source>Not ready in this turn.</source>
        <translation>本回合不能用。</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) left.</source>
        <translation>
            <numerusform>还能用 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <comment>the only person at the table</comment>
        <translation>你</translation>
    </message>
    <message>
        <source>Level {number} of {count}</source>
        <translation>等级 {number}/{count}</translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n 张游戏牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n 张行动牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Known to hold: {cards}</source>
        <translation>已知持有：{cards}</translation>
    </message>
    <message>
        <source>Run {low} to {high}</source>
        <translation>顺子 {low}～{high}</translation>
    </message>
    <message>
        <source>{count} of a kind ({rank})</source>
        <translation>{count} 张相同（{rank}）</translation>
    </message>
    <message>
        <source>{exchange}: {reward}</source>
        <translation>{exchange}: {reward}</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>摸一张牌</translation>
    </message>
    <message>
        <source>Exchange {cards}</source>
        <translation>兑换 {cards}</translation>
    </message>
    <message>
        <source>Take piece {piece}</source>
        <translation>领取部件 {piece}</translation>
    </message>
    <message>
        <source>Buy piece {piece} with {money}</source>
        <translation>用 {money}买部件 {piece}</translation>
    </message>
    <message>
        <source>Rob {name}</source>
        <translation>偷{name}的牌</translation>
    </message>
    <message>
        <source>Wreck piece {piece} of {name}</source>
        <translation>砸{name}的部件 {piece}</translation>
    </message>
    <message>
        <source>Call the police</source>
        <translation>叫警察</translation>
    </message>
    <message>
        <source>Let it happen</source>
        <translation>不阻挡</translation>
    </message>
    <message>
        <source>Discard {card}</source>
        <translation>弃掉 {card}</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>结束回合</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>游戏已经结束了。</translation>
    </message>
    <message>
        <source>Pick your free piece first.</source>
        <translation>先选好你的免费部件。</translation>
    </message>
    <message>
        <source>Only six of a kind wins a free piece.</source>
        <translation>六张相同的牌才能换免费部件。</translation>
    </message>
    <message>
        <source>The attack needs an answer first.</source>
        <translation>要先回应这次攻击。</translation>
    </message>
    <message>
        <source>Keep your policeman until someone attacks you.</source>
        <translation>把警察留到有人攻击你的时候。</translation>
    </message>
    <message>
        <source>You do not have those cards.</source>
        <translation>你没有这些牌。</translation>
    </message>
    <message>
        <source>Only playing cards go in here.</source>
        <translation>这里只能放游戏牌。</translation>
    </message>
    <message>
        <source>Those cards are not a set or a run yet.</source>
        <translation>这些牌还不是同牌组或顺子。</translation>
    </message>
    <message>
        <source>Six cards at most. Split a long run in two.</source>
        <translation>最多六张牌。长顺子可以拆成两个。</translation>
    </message>
    <message>
        <source>Cards must be all the same, or all in a row.</source>
        <translation>牌必须全都相同，或者全都相连。</translation>
    </message>
    <message>
        <source>Those cards are too far apart for a run.</source>
        <translation>这些牌隔得太远，凑不成顺子。</translation>
    </message>
    <message>
        <source>The Crane is the top card. No 2 comes after it.</source>
        <translation>起重机是最大的牌，后面不能接 2。</translation>
    </message>
    <message>
        <source>Only money buys a piece.</source>
        <translation>只有钱才能买部件。</translation>
    </message>
    <message>
        <source>That is not enough money yet.</source>
        <translation>钱还不够。</translation>
    </message>
    <message>
        <source>In this game you must pay the exact price.</source>
        <translation>这一局必须付正好的价钱。</translation>
    </message>
    <message>
        <source>There is no such piece.</source>
        <translation>没有这个部件。</translation>
    </message>
    <message>
        <source>That piece is already built.</source>
        <translation>这个部件已经建好了。</translation>
    </message>
    <message>
        <source>Only a built piece can be wrecked.</source>
        <translation>只能砸已经建好的部件。</translation>
    </message>
    <message>
        <source>Nobody sits there.</source>
        <translation>那里没有人。</translation>
    </message>
    <message>
        <source>You cannot rob yourself.</source>
        <translation>不能偷自己的牌。</translation>
    </message>
    <message>
        <source>They have no action cards to take.</source>
        <translation>对方没有行动牌可拿。</translation>
    </message>
    <message>
        <source>Trade sets and runs for money, and be the first to finish your building.</source>
        <translation>用同牌组和顺子换钱，抢先建好你的建筑。</translation>
    </message>
    <message>
        <source>Best exchange</source>
        <translation>最佳兑换</translation>
    </message>
    <message>
        <source>Tab, ↑ ↓</source>
        <translation>Tab、↑ ↓</translation>
    </message>
    <message>
        <source>Go to another part of the table</source>
        <translation>移到牌桌的其他区域</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>在牌之间移动</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Select a card, or put the selected cards here</source>
        <translation>选中一张牌，或把选中的牌放到这里</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Send a card where it belongs, or confirm</source>
        <translation>把牌送到合适的位置，或确认</translation>
    </message>
    <message>
        <source>Put cards in that exchange zone</source>
        <translation>把牌放进对应的兑换区</translation>
    </message>
    <message>
        <source>Take the card to a perk that can be used, which Space then uses</source>
        <translation>把牌带到可用的特技，再按空格使用</translation>
    </message>
    <message>
        <source>Shift + ← →</source>
        <translation>Shift + ← →</translation>
    </message>
    <message>
        <source>Move a card along your hand</source>
        <translation>调整手牌的位置</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>弃一张牌</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put cards back in your hand</source>
        <translation>把牌收回手中</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>摸牌</translation>
    </message>
    <message>
        <source>Make the first, second or third exchange</source>
        <translation>进行第一、第二或第三个兑换</translation>
    </message>
    <message>
        <source>Buy the piece that your money is on, or the best offer</source>
        <translation>购买放了钱的部件，或最划算的部件</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>完整记录</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>整理手牌</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Follow the hint, or make the winning move</source>
        <translation>照提示走，或走出获胜的一步</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>跳过机器人的行动</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>记牌器</translation>
    </message>
    <message>
        <source>You were attacked.</source>
        <translation>你被攻击了。</translation>
    </message>
    <message>
        <source>A rival needs just one more piece.</source>
        <translation>有对手只差一个部件了。</translation>
    </message>
    <message>
        <source>You have a better exchange.</source>
        <translation>你有更好的兑换了。</translation>
    </message>
    <message>
        <source>You can afford a piece!</source>
        <translation>你的钱够买部件了！</translation>
    </message>
    <message>
        <source>A perk could improve your hand.</source>
        <translation>用特技可以让手牌更好。</translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation>你的手牌满了。</translation>
    </message>
    <message>
        <source>You have a new target.</source>
        <translation>你有新的攻击目标了。</translation>
    </message>
    <message>
        <source>Draw for me</source>
        <translation>自动摸牌</translation>
    </message>
    <message>
        <source>End my turn when I have no other move</source>
        <translation>无牌可出时自动结束回合</translation>
    </message>
    <message>
        <source>Offer to hold until something happens</source>
        <translation>显示“观望”，等有情况再出手</translation>
    </message>
    <message>
        <source>Keep the bots’ turns short</source>
        <translation>缩短机器人的回合</translation>
    </message>
    <message>
        <source>Show what I can exchange and buy</source>
        <translation>显示我能兑换和购买什么</translation>
    </message>
    <message>
        <source>Exchange and buy on the drop, without confirming</source>
        <translation>放下即兑换或购买，无需确认</translation>
    </message>
    <message>
        <source>Recap what happened</source>
        <translation>回顾刚才发生的事</translation>
    </message>
    <message>
        <source>Your cards are already in order.</source>
        <translation>手牌已经排好了。</translation>
    </message>
    <message>
        <source>Hold: pass my turns until something is worth a look</source>
        <translation>观望：跳过我的回合，直到有新情况</translation>
    </message>
    <message>
        <source>You have no perk to use just now.</source>
        <translation>你现在没有可用的特技。</translation>
    </message>
</context>
<context>
    <name>BldrGoals</name>
    <message numerus="yes">
        <source>Win within %n round(s)</source>
        <translation>
            <numerusform>在 %n 轮内获胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n piece(s)</source>
        <translation>
            <numerusform>领先 %n 个部件获胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Exchange a run of {number}</source>
        <translation>兑换 {number} 张的顺子</translation>
    </message>
    <message>
        <source>Exchange {number} of a kind</source>
        <translation>兑换 {number} 张相同的牌</translation>
    </message>
    <message>
        <source>Overpay by at most {millions} in all</source>
        <translation>总共最多多付 {millions}</translation>
    </message>
    <message numerus="yes">
        <source>Build %n piece(s) in one turn</source>
        <translation>
            <numerusform>一回合建好 %n 个部件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make at most %n exchange(s)</source>
        <translation>
            <numerusform>最多兑换 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard at most %n card(s)</source>
        <translation>
            <numerusform>最多弃 %n 张牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack at most %n time(s)</source>
        <translation>
            <numerusform>最多攻击 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lose at most %n piece(s)</source>
        <translation>
            <numerusform>最多损失 %n 个部件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rob %n time(s)</source>
        <translation>
            <numerusform>偷 %n 次牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Block %n attack(s)</source>
        <translation>
            <numerusform>挡住 %n 次攻击</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wreck %n piece(s)</source>
        <translation>
            <numerusform>砸掉 %n 个部件</numerusform>
        </translation>
    </message>
    <message>
        <source>Never overpay</source>
        <translation>从不多付</translation>
    </message>
    <message>
        <source>Never discard</source>
        <translation>从不弃牌</translation>
    </message>
    <message>
        <source>Win without attacking</source>
        <translation>不攻击就获胜</translation>
    </message>
    <message>
        <source>Lose no piece</source>
        <translation>不损失部件</translation>
    </message>
</context>
<context>
    <name>BldrOptions</name>
    <message>
        <source>Open hands</source>
        <translation>明牌</translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>张数</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Structure of player {number}</source>
        <translation>玩家 {number} 的建筑</translation>
    </message>
    <message>
        <source>Any building</source>
        <translation>随机建筑</translation>
    </message>
    <message>
        <source>Everyone’s cards lie face up, so you all watch and help. It is not rated.</source>
        <translation>所有手牌都亮开，大家一起看、一起帮忙。不计等级分。</translation>
    </message>
    <message>
        <source>The others look away during your turn.</source>
        <translation>轮到你时，其他人不要看。</translation>
    </message>
</context>
<context>
    <name>BldrTable</name>
    <message>
        <source>BLDR table</source>
        <translation>BLDR 牌桌</translation>
    </message>
</context>
<context>
    <name>BldrTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>退出教程</translation>
    </message>
    <message>
        <source>Longer sets and runs pay more, so it can be wise to save your cards.</source>
        <translation>同牌组和顺子越长，换得越多，所以攒牌也是好办法。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>建得真棒！</translation>
    </message>
</context>
<context>
    <name>BldrUi</name>
    <message>
        <source>Head start</source>
        <translation>先行优势</translation>
    </message>
    <message>
        <source>Big head start</source>
        <translation>更大优势</translation>
    </message>
</context>
<context>
    <name>BlockRushGoals</name>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>得到 %n 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n point(s)</source>
        <translation>
            <numerusform>领先 %n 分获胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n card(s)</source>
        <translation>
            <numerusform>搭好 %n 张卡片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n three-point card(s)</source>
        <translation>
            <numerusform>搭好 %n 张三分卡片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in one turn</source>
        <translation>
            <numerusform>一回合得 %n 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in every turn</source>
        <translation>
            <numerusform>每回合都得 %n 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish a card within %n second(s)</source>
        <translation>
            <numerusform>在 %n 秒内搭好一张卡片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject at most %n card(s)</source>
        <translation>
            <numerusform>最多放弃 %n 张卡片</numerusform>
        </translation>
    </message>
    <message>
        <source>Reject no card</source>
        <translation>不放弃卡片</translation>
    </message>
</context>
<context>
    <name>BlockRushUi</name>
    <message>
        <source>Copy the pictured structures with ten wooden blocks before the timer runs out.</source>
        <translation>在限定时间内，用十块积木搭出图上的造型。</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>更多时间</translation>
    </message>
    <message>
        <source>Time and outlines</source>
        <translation>时间和轮廓</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>最佳回合</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>空格或回车</translation>
    </message>
    <message>
        <source>Roll, start or resume; pick up or set down a block</source>
        <translation>掷骰子、开始或继续；拿起或放下积木</translation>
    </message>
    <message>
        <source>Pick up that block, from the tray or the table</source>
        <translation>从托盘或桌上拿起对应的积木</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a block, while none is held</source>
        <translation>选择积木（手上没有积木时）</translation>
    </message>
    <message>
        <source>Move the held block one step; three with Shift</source>
        <translation>把手上的积木移动一格；按住 Shift 移动三格</translation>
    </message>
    <message>
        <source>Turn the held block</source>
        <translation>旋转手上的积木</translation>
    </message>
    <message>
        <source>Set the held block down</source>
        <translation>放下手上的积木</translation>
    </message>
    <message>
        <source>Esc or Delete</source>
        <translation>Esc 或 Delete</translation>
    </message>
    <message>
        <source>Put the held block back in the tray</source>
        <translation>把手上的积木放回托盘</translation>
    </message>
    <message>
        <source>Clear the table</source>
        <translation>清空桌面</translation>
    </message>
    <message>
        <source>Describe the card to a screen reader</source>
        <translation>用屏幕阅读器描述卡片</translation>
    </message>
    <message>
        <source>Reject the card, in the expert variant</source>
        <translation>放弃卡片（高手玩法）</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>暂停或继续</translation>
    </message>
    <message>
        <source>Skip the bots’ turns</source>
        <translation>跳过机器人的回合</translation>
    </message>
</context>
<context>
    <name>BuildArea</name>
    <message>
        <source>Building table</source>
        <translation>积木桌</translation>
    </message>
    <message>
        <source>Keys 1 to 0 pick up a block, Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>按 1 到 0 拿起积木，左右键移动，上键旋转，下键放下。</translation>
    </message>
</context>
<context>
    <name>BuildingCard</name>
    <message>
        <source>Airplane</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>水道桥</translation>
    </message>
    <message>
        <source>Balancing act</source>
        <translation>平衡杂技</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <translation>书架</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>靴子</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>瓶子</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>仙人掌</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>蛋糕</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>骆驼</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>蜡烛</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>小汽车</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>毛毛虫</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>椅子</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>教堂</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>杯子</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>恐龙</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>跳水运动员</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>小狗</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龙</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>吊桥</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>工厂</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>栅栏</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>杉树</translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation>壁炉</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>火烈鸟</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>大门</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>长颈鹿</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>锤子</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>直升机</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>马</translation>
    </message>
    <message>
        <source>House</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>House of cards</source>
        <translation>纸牌屋</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Leaning tower</source>
        <translation>斜塔</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Llama</source>
        <translation>羊驼</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>纪念碑</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Ocean liner</source>
        <translation>远洋邮轮</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>宝塔</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>宫殿</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>潜望镜</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>领奖台</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>金字塔</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Reindeer</source>
        <translation>驯鹿</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Shrine gate</source>
        <translation>鸟居</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>路标</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>滑板</translation>
    </message>
    <message>
        <source>Skyline</source>
        <translation>城市高楼</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation>沙发</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>狮身人面像</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>线轴</translation>
    </message>
    <message>
        <source>Coil spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Steamboat</source>
        <translation>蒸汽船</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>路灯</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>潜水艇</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>天鹅</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>桌子</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>高塔</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>市政厅</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>火车</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>大树</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>奖杯</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>卡车</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>水塔</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鲸鱼</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗户</translation>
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
        <translation>凑成了！</translation>
    </message>
    <message>
        <source>Better!</source>
        <comment>a card that lengthens a set or a run</comment>
        <translation>更好了！</translation>
    </message>
</context>
<context>
    <name>CardCounter</name>
    <message>
        <source>Printed game: {number}</source>
        <translation>原版：{number}</translation>
    </message>
    <message>
        <source>Less: {name}</source>
        <translation>减少：{name}</translation>
    </message>
    <message>
        <source>More: {name}</source>
        <translation>增加：{name}</translation>
    </message>
</context>
<context>
    <name>CardLayer</name>
    <message>
        <source>{card}, in zone {number}</source>
        <translation>{card}，在兑换区 {number}</translation>
    </message>
    <message>
        <source>{card}, on piece {piece}</source>
        <translation>{card}，在部件 {piece} 上</translation>
    </message>
    <message>
        <source>{card}, new</source>
        <translation>{card}，新牌</translation>
    </message>
</context>
<context>
    <name>CardPicker</name>
    <message>
        <source>Building cards</source>
        <translation>建筑卡</translation>
    </message>
</context>
<context>
    <name>CardStand</name>
    <message>
        <source>Card, face down</source>
        <translation>背面朝上的卡片</translation>
    </message>
</context>
<context>
    <name>ChallengeEnding</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>连续%n天</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>下一个工程</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>回城市</translation>
    </message>
</context>
<context>
    <name>ChallengeWords</name>
    <message>
        <source>Win the game</source>
        <translation>赢下这局</translation>
    </message>
    <message>
        <source>Daily deal {date}</source>
        <translation>每日一局 {date}</translation>
    </message>
    <message>
        <source>Season, stage {number}</source>
        <translation>赛季第{number}关</translation>
    </message>
    <message>
        <source>Stars: {earned} of {total}</source>
        <translation>星星：{earned}/{total}</translation>
    </message>
    <message>
        <source>Scored {score}</source>
        <translation>得分 {score}</translation>
    </message>
    <message>
        <source>Won {score}</source>
        <translation>{score} 获胜</translation>
    </message>
    <message>
        <source>Lost {score}</source>
        <translation>{score} 落败</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>用代码 {code} 来玩这一局</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>等级分变化</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>得分变化</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部对局</translation>
    </message>
    <message numerus="yes">
        <source>Last %n game(s)</source>
        <translation>
            <numerusform>最近 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>历史最佳</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>CityMap</name>
    <message>
        <source>Map of the city</source>
        <translation>城市地图</translation>
    </message>
    <message>
        <source>The arrow keys go from lot to lot.</source>
        <translation>用方向键在地块之间移动。</translation>
    </message>
</context>
<context>
    <name>CityScreen</name>
    <message>
        <source>The city</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>Built: {building}</source>
        <translation>已建成：{building}</translation>
    </message>
    <message>
        <source>Every building stands. Well built!</source>
        <translation>所有建筑都建好了。真棒！</translation>
    </message>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>建筑：{built}/{total}</translation>
    </message>
    <message>
        <source>Pick a lot with a rival on it. Each win raises a building.</source>
        <translation>选一块有对手的地。每赢一局，就建起一座建筑。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>{reason} End your turn.</source>
        <translation>{reason}结束回合吧。</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <translation>{move}。{reason}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <translation>实际走法：{move}</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation>更好的走法：{advice}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第 {number} 轮</translation>
    </message>
    <message>
        <source>Cost {share} of the chance to win</source>
        <translation>损失了 {share} 的获胜机会</translation>
    </message>
    <message>
        <source>Best decision: worth {share}</source>
        <translation>最佳决定：获胜机会增加 {share}</translation>
    </message>
    <message>
        <source>Instead of: {move}</source>
        <translation>而不是：{move}</translation>
    </message>
    <message>
        <source>About {share} of this game was luck.</source>
        <translation>这局大约 {share} 靠运气。</translation>
    </message>
    <message>
        <source>Every turn starts that way.</source>
        <translation>每个回合都是这样开始的。</translation>
    </message>
    <message>
        <source>You can win this turn!</source>
        <translation>这个回合你就能赢！</translation>
    </message>
    <message numerus="yes">
        <source>Six of a kind wins you %n free piece(s).</source>
        <translation>
            <numerusform>六张相同的牌能换 %n 个免费部件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n action card(s), and with luck your last piece.</source>
        <translation>
            <numerusform>你能得到 %n 张行动牌，运气好就能建最后一个部件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand is full, and this pays %n action card(s).</source>
        <translation>
            <numerusform>你的手牌满了，这样能换 %n 张行动牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rival needs just one more piece, so take %n action card(s) now.</source>
        <translation>
            <numerusform>有对手只差一个部件了，现在就拿 %n 张行动牌吧。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing in your hand pays more: %n action card(s).</source>
        <translation>
            <numerusform>这是你手里换得最多的：%n 张行动牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It pays %n action card(s).</source>
        <translation>
            <numerusform>能换 %n 张行动牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece you need costs more, so you save {money}.</source>
        <translation>你缺的部件里它最贵，能省下 {money}。</translation>
    </message>
    <message>
        <source>You save {money}.</source>
        <translation>能省下 {money}。</translation>
    </message>
    <message>
        <source>That is the exact price, so nothing is wasted.</source>
        <translation>价钱正好，一点也不浪费。</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have too many cards to keep.</source>
        <translation>会浪费 {money}，但你的牌太多，留不下了。</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have no closer way to pay for it.</source>
        <translation>会浪费 {money}，但没有更接近的付法了。</translation>
    </message>
    <message>
        <source>It wastes {money}, but a piece cannot be robbed.</source>
        <translation>会浪费 {money}，但部件不会被偷走。</translation>
    </message>
    <message>
        <source>{name} cannot have the police to stop you.</source>
        <translation>{name}不可能有足够的警察来挡你。</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s), and no rival has more.</source>
        <translation>
            <numerusform>{name}有 %n 张行动牌，没有对手比这更多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s) to take from.</source>
        <translation>
            <numerusform>{name}手里有 %n 张行动牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>No rival has built more, and that piece costs {money}.</source>
        <translation>没有对手建得更多，而且这个部件值 {money}。</translation>
    </message>
    <message>
        <source>That piece costs {money} to build again.</source>
        <translation>重建这个部件要花 {money}。</translation>
    </message>
    <message>
        <source>One policeman stops the robber.</source>
        <translation>一名警察就能挡住小偷。</translation>
    </message>
    <message>
        <source>Two policemen save a piece worth {money}.</source>
        <translation>两名警察能保住价值 {money}的部件。</translation>
    </message>
    <message>
        <source>You do not have enough policemen to stop it.</source>
        <translation>你的警察不够，挡不住。</translation>
    </message>
    <message>
        <source>Your police may be worth more later.</source>
        <translation>你的警察以后可能更有用。</translation>
    </message>
    <message>
        <source>You have too many cards, and yours pay just as much without it.</source>
        <translation>你的牌太多了，少了这张也能换一样多。</translation>
    </message>
    <message>
        <source>You have too many cards, and the others are worth keeping.</source>
        <translation>你的牌太多了，其他牌更值得留。</translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a run.</source>
        <translation>
            <numerusform>留着“{cards}”，有 %n 张还没出现的牌能凑成顺子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a set.</source>
        <translation>
            <numerusform>留着“{cards}”，有 %n 张还没出现的牌能凑成同牌组。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make them pay more.</source>
        <translation>
            <numerusform>留着“{cards}”，有 %n 张还没出现的牌能让你换得更多。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep {cards} for now: robbers cannot take playing cards.</source>
        <translation>先留着“{cards}”：小偷偷不走游戏牌。</translation>
    </message>
    <message>
        <source>Keep your money: buying now would waste at least {money}.</source>
        <translation>把钱留着：现在买至少会浪费 {money}。</translation>
    </message>
    <message numerus="yes">
        <source>Keep your money: %n wrecking ball(s) could still hit a new piece.</source>
        <translation>
            <numerusform>把钱留着：还有 %n 个大铁球可能砸到新部件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep your money: more cards will give you more ways to pay.</source>
        <translation>把钱留着：牌多了，付法也更多。</translation>
    </message>
    <message>
        <source>Keep your {cards} for a better moment.</source>
        <translation>把{cards}留到更好的时机。</translation>
    </message>
    <message numerus="yes">
        <source>Your hand then pays %n action card(s) more.</source>
        <translation>
            <numerusform>这样手牌能多换 %n 张行动牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n card(s) for this one.</source>
        <translation>
            <numerusform>这一张能换 %n 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>The perk is ready, and this card can be spared.</source>
        <translation>特技可以用了，这张牌可以不要。</translation>
    </message>
    <message>
        <source>You have nothing to exchange or buy.</source>
        <translation>你没有可以兑换或购买的东西。</translation>
    </message>
    <message>
        <source>Step {number} of {total}: {move}</source>
        <translation>第 {number}/{total} 步：{move}</translation>
    </message>
    <message>
        <source>In round {round}, your chance rose from {before} to {after}.</source>
        <translation>第{round}轮，你的胜率从{before}升到了{after}。</translation>
    </message>
    <message>
        <source>In round {round}, the chance of {name} rose from {before} to {after}.</source>
        <translation>第 {round} 轮，{name}的获胜机会从 {before} 升到了 {after}。</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>转折点</translation>
    </message>
    <message>
        <source>{name}, in round {round}. {exchange}.</source>
        <translation>{name}，第 {round} 轮。{exchange}。</translation>
    </message>
    <message>
        <source>Biggest exchange</source>
        <translation>最大的兑换</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Enter a code</source>
        <translation>输入代码</translation>
    </message>
    <message>
        <source>Paste a friend’s code, or their whole message.</source>
        <translation>粘贴朋友的代码，或者整条消息。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>There is no code in this text.</source>
        <translation>这段文字里没有代码。</translation>
    </message>
    <message>
        <source>The code is mistyped or cut short.</source>
        <translation>代码输错了，或者不完整。</translation>
    </message>
    <message>
        <source>The code is from a version with other cards or prices.</source>
        <translation>这个代码来自牌或价格不同的版本。</translation>
    </message>
    <message>
        <source>This code cannot be played: {cause}</source>
        <translation>这个代码不能玩：{cause}</translation>
    </message>
</context>
<context>
    <name>CollectionScene</name>
    <message>
        <source>Perks met: {met} of {total}</source>
        <translation>已见特技：{met} / {total}</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>尚未遇到</translation>
    </message>
    <message>
        <source>You have won a season with it.</source>
        <translation>你用它赢过一个赛季。</translation>
    </message>
</context>
<context>
    <name>CollectionScreen</name>
    <message>
        <source>Collection</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>ContractScene</name>
    <message>
        <source>One win to go</source>
        <translation>还差一胜</translation>
    </message>
    <message>
        <source>Choose your terms</source>
        <translation>选择条件</translation>
    </message>
    <message>
        <source>Choose a contract</source>
        <translation>选择一份合同</translation>
    </message>
    <message>
        <source>Win nine contracts before your hard hats run out. Point at a perk or a boss to read it.</source>
        <translation>在安全帽用完前赢下九份合同。指向特技或头目可查看说明。</translation>
    </message>
    <message>
        <source>All the coins that you earn, spent or not, are the score to beat next season.</source>
        <translation>赚到的金币不论花没花，都是下个赛季要超越的分数。</translation>
    </message>
    <message>
        <source>Harder contracts pay more coins, and more coins buy better perks for the games to come.</source>
        <translation>更难的合同给的金币更多，金币多就能买更好的特技。</translation>
    </message>
    <message>
        <source>A boss changes the rules. Beat one, and you get a rare perk for free.</source>
        <translation>头目会改变规则。打败它就能免费得到一个稀有特技。</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>签约</translation>
    </message>
    <message>
        <source>Last boss</source>
        <translation>最终头目</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>较难</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>较易</translation>
    </message>
    <message>
        <source>Win this, and the season is yours.</source>
        <translation>赢下这局，赛季就是你的。</translation>
    </message>
    <message>
        <source>Bonus: {goal}</source>
        <translation>奖励：{goal}</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>报酬</translation>
    </message>
    <message>
        <source>and a rare perk</source>
        <translation>外加稀有特技</translation>
    </message>
    <message>
        <source>No perks</source>
        <translation>没有特技</translation>
    </message>
    <message>
        <source>Plain sailing</source>
        <translation>一切照常</translation>
    </message>
    <message>
        <source>The usual rules, with two cards drawn a turn.</source>
        <translation>常规规则，每回合摸两张牌。</translation>
    </message>
</context>
<context>
    <name>CrashHook</name>
    <message>
        <source>Your game is saved.</source>
        <translation>你的游戏已保存。</translation>
    </message>
    <message>
        <source>Your game could not be saved.</source>
        <translation>你的游戏没能保存。</translation>
    </message>
    <message>
        <source>If the table seems stuck, go to the start screen and choose Continue.</source>
        <translation>如果牌桌卡住了，请回到主页并选择“继续”。</translation>
    </message>
    <message>
        <source>The details are in this file:
{path}</source>
        <translation>详细信息在这个文件里：
{path}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出了点问题</translation>
    </message>
    <message>
        <source>Sorry, something went wrong.</source>
        <translation>抱歉，出了点问题。</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>查看日志</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Daily deal</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>输入代码</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>First try: {outcome}</source>
        <translation>第一次：{outcome}</translation>
    </message>
    <message>
        <source>The first try was abandoned.</source>
        <translation>第一次没有玩完。</translation>
    </message>
    <message>
        <source>Everyone gets the same deal, and the first try counts.</source>
        <translation>大家的牌都一样，只算第一次的成绩。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>连续%n天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>最佳：%n天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message>
        <source>Making fresh cards…</source>
        <translation>正在生成全新卡片…</translation>
    </message>
    <message>
        <source>Delete the deck {deck}?</source>
        <translation>要删除卡组“{deck}”吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n card(s) from {deck}?</source>
        <translation>
            <numerusform>要从“{deck}”移除 %n 张卡片吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added to {deck}.</source>
        <translation>
            <numerusform>已把 %n 张卡片加入“{deck}”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>卡组</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>已保存为 {file}。</translation>
    </message>
    <message>
        <source>Drawing the cards…</source>
        <translation>正在绘制卡片…</translation>
    </message>
    <message>
        <source>Name of the deck:</source>
        <translation>卡组名称：</translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Deck</source>
        <translation>卡组</translation>
    </message>
</context>
<context>
    <name>DeckWords</name>
    <message>
        <source>Card studio</source>
        <translation>卡片工坊</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>我的卡片</translation>
    </message>
    <message>
        <source>Fresh cards</source>
        <translation>全新卡片</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>经典卡组</translation>
    </message>
    <message numerus="yes">
        <source>{deck}, %n round(s)</source>
        <translation>
            <numerusform>{deck}，%n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>{deck}, as a team</source>
        <translation>{deck}，组队</translation>
    </message>
    <message>
        <source>{deck}, with a handicap</source>
        <translation>{deck}（有让时）</translation>
    </message>
    <message>
        <source>{deck} (deleted)</source>
        <translation>{deck}(已删除)</translation>
    </message>
    <message>
        <source>A deck from elsewhere</source>
        <translation>来自别处的卡组</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>A card is written like this: {example}</source>
        <translation>卡片要这样写：{example}</translation>
    </message>
    <message>
        <source>A card’s name has at most 40 characters.</source>
        <translation>卡片名称最多 40 个字符。</translation>
    </message>
    <message>
        <source>A card needs 3 to 10 blocks.</source>
        <translation>一张卡片需要 3 到 10 块积木。</translation>
    </message>
    <message>
        <source>A card must be all in colours or all grey.</source>
        <translation>卡片必须全是彩色，或者全是灰色。</translation>
    </message>
    <message>
        <source>There is only one block of each colour.</source>
        <translation>每种颜色只有一块积木。</translation>
    </message>
    <message>
        <source>A card has room for 12 units across and 10 up.</source>
        <translation>卡片最多宽 12 格、高 10 格。</translation>
    </message>
    <message>
        <source>Every block must lie flat or stand upright.</source>
        <translation>每块积木都必须平放或竖放。</translation>
    </message>
    <message>
        <source>The blocks must touch, as one structure.</source>
        <translation>积木必须挨在一起，连成一个整体。</translation>
    </message>
    <message>
        <source>It falls when it is built block by block.</source>
        <translation>一块一块搭的时候，它会倒。</translation>
    </message>
    <message>
        <source>The deck already has this structure, or its mirror image.</source>
        <translation>卡组里已有这个造型，或它左右相反的样子。</translation>
    </message>
    <message>
        <source>The deck already has a card of this name.</source>
        <translation>卡组里已有同名的卡片。</translation>
    </message>
    <message>
        <source>A deck holds at most 500 cards.</source>
        <translation>一个卡组最多 500 张卡片。</translation>
    </message>
    <message>
        <source>The file is not a deck of cards.</source>
        <translation>这个文件不是卡组。</translation>
    </message>
    <message>
        <source>The file has no cards.</source>
        <translation>文件里没有卡片。</translation>
    </message>
    <message>
        <source>The file is too large to be a deck.</source>
        <translation>文件太大，不可能是卡组。</translation>
    </message>
    <message>
        <source>This deck needs a newer version of the app.</source>
        <translation>这个卡组需要更新版本的应用。</translation>
    </message>
</context>
<context>
    <name>DecksScreen</name>
    <message>
        <source>Decks</source>
        <translation>卡组</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>新建卡组</translation>
    </message>
    <message>
        <source>Empty deck</source>
        <translation>空卡组</translation>
    </message>
    <message>
        <source>Copy of this deck</source>
        <translation>此卡组的副本</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>No cards yet. Build one, or copy some from another deck.</source>
        <translation>还没有卡片。搭一张，或者从别的卡组复制几张吧。</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>新建卡片</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>复制到</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>This deck</source>
        <translation>此卡组</translation>
    </message>
    <message>
        <source>Print as PDF…</source>
        <translation>打印为 PDF…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Die</source>
        <translation>骰子</translation>
    </message>
</context>
<context>
    <name>DiscardPile</name>
    <message numerus="yes">
        <source>Playing discards, %n card(s)</source>
        <translation>
            <numerusform>游戏牌弃牌堆，%n 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Action discards, %n card(s)</source>
        <translation>
            <numerusform>行动牌弃牌堆，%n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to look through the discards.</source>
        <translation>点击查看弃牌。</translation>
    </message>
</context>
<context>
    <name>DrawPile</name>
    <message numerus="yes">
        <source>Playing pile, %n card(s)</source>
        <translation>
            <numerusform>游戏牌堆，%n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>on top: {cards}</source>
        <translation>顶上是：{cards}</translation>
    </message>
    <message>
        <source>Draw from here to begin your turn.</source>
        <translation>从这里摸牌，开始你的回合。</translation>
    </message>
    <message numerus="yes">
        <source>Action pile, %n card(s)</source>
        <translation>
            <numerusform>行动牌堆，%n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>You win action cards by exchanging sets and runs.</source>
        <translation>兑换同牌组和顺子，就能得到行动牌。</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
</context>
<context>
    <name>EndingScene</name>
    <message>
        <source>Your best earnings yet at this tier!</source>
        <translation>刷新了这个难度的最佳成绩！</translation>
    </message>
    <message>
        <source>Season won!</source>
        <translation>赛季获胜！</translation>
    </message>
    <message>
        <source>The season is over</source>
        <translation>赛季结束</translation>
    </message>
    <message>
        <source>New season</source>
        <translation>新赛季</translation>
    </message>
    <message>
        <source>{tier} is open: {handicap}</source>
        <translation>{tier}已开放：{handicap}</translation>
    </message>
    <message>
        <source>That was the highest tier. Can you do it with every kit?</source>
        <translation>这是最高难度。你能用每个工具包都赢一次吗？</translation>
    </message>
    <message numerus="yes">
        <source>There are still %n perk(s) that you have never met.</source>
        <translation>
            <numerusform>还有%n个特技你从未见过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every season deals new perks and new bosses.</source>
        <translation>每个赛季都有不同的特技和头目。</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>The file is not there any more.</source>
        <translation>文件已经不在了。</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>无法读取文件。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The end of the file is missing.</source>
        <translation>文件的结尾缺失了。</translation>
    </message>
    <message>
        <source>The text in the file is garbled.</source>
        <translation>文件里的文字是乱码。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it again with that encoding.</source>
        <translation>该文件不是 UTF-8 文本。请用这种编码重新保存。</translation>
    </message>
    <message>
        <source>The file is not a saved game.</source>
        <translation>这个文件不是存档。</translation>
    </message>
    <message>
        <source>The game in the file does not add up.</source>
        <translation>文件里的对局前后对不上。</translation>
    </message>
    <message>
        <source>The file is too large to be a game.</source>
        <translation>文件太大，不可能是存档。</translation>
    </message>
    <message>
        <source>A newer version of BLDR Desktop wrote this file. Update the app to open it.</source>
        <translation>这个文件来自更新版本的 BLDR Desktop。请更新应用后再打开。</translation>
    </message>
    <message>
        <source>The file is not a backup of BLDR Desktop.</source>
        <translation>这个文件不是 BLDR Desktop 的备份。</translation>
    </message>
    <message>
        <source>The backup is damaged.</source>
        <translation>备份已损坏。</translation>
    </message>
    <message>
        <source>The file is too large to be a backup.</source>
        <translation>文件太大，不可能是备份。</translation>
    </message>
    <message>
        <source>The backup would write outside the app&apos;s own folder.</source>
        <translation>这个备份会写到应用自己的文件夹之外。</translation>
    </message>
    <message>
        <source>Another program is using the file.</source>
        <translation>另一个程序正在使用这个文件。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>文件夹是只读的。</translation>
    </message>
    <message>
        <source>The file cannot be written.</source>
        <translation>无法写入文件。</translation>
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
        <translation>今天 {time}</translation>
    </message>
    <message>
        <source>Yesterday, {time}</source>
        <translation>昨天 {time}</translation>
    </message>
</context>
<context>
    <name>GameGrid</name>
    <message>
        <source>Saved games</source>
        <translation>存档</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>{game}: {title} (assisted)</source>
        <translation>{game}：{title}（有辅助）</translation>
    </message>
    <message>
        <source>{game}: {title}</source>
        <translation>{game}：{title}</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>要撤销这一步吗？</translation>
    </message>
    <message>
        <source>You have seen what came next, so this game will count as assisted in the statistics.</source>
        <translation>你已经看到了后面的情况，所以这局在统计中会算作有辅助的对局。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>The game will count as lost for {name}.</source>
        <translation>这局会算{name}输。</translation>
    </message>
    <message>
        <source>The game will count as lost.</source>
        <translation>这局将算作输。</translation>
    </message>
    <message>
        <source>The game has only just begun, so it will not count.</source>
        <translation>这局才刚开始，不会计入成绩。</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>要认输吗？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>{name} has run into a fault. A simpler bot plays that seat from here.</source>
        <translation>{name}出了故障。接下来由简单一些的机器人代玩。</translation>
    </message>
</context>
<context>
    <name>GameTabs</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Random bot</source>
        <translation>随机机器人</translation>
    </message>
    <message>
        <source>Greedy bot</source>
        <translation>贪心机器人</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>简单机器人</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation>普通机器人</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>高手机器人</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第 {number} 轮</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name}获胜</translation>
    </message>
    <message>
        <source>{names} shared the win</source>
        <translation>{names}并列获胜</translation>
    </message>
</context>
<context>
    <name>GoalList</name>
    <message>
        <source>{goal} (earned)</source>
        <translation>{goal}（已获得）</translation>
    </message>
</context>
<context>
    <name>GoalStrip</name>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Assisted: no stars</source>
        <translation>有辅助：没有星星</translation>
    </message>
    <message>
        <source>{goal} (missed)</source>
        <translation>{goal}（未达成）</translation>
    </message>
    <message>
        <source>{goal} (reached)</source>
        <translation>{goal}（已达成）</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Holding… Any key or click takes your turn back.</source>
        <translation>观望中… 按任意键或点一下就能接着玩。</translation>
    </message>
    <message>
        <source>Now pick a target.</source>
        <translation>现在选一个目标。</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>你现在就能赢！</translation>
    </message>
    <message>
        <source>Drawn: {cards}. Nothing to play yet.</source>
        <translation>摸到：{cards}。还没有牌可出。</translation>
    </message>
    <message>
        <source>Nothing more to play this turn.</source>
        <translation>这回合没有别的牌可出了。</translation>
    </message>
</context>
<context>
    <name>HelpButton</name>
    <message>
        <source>Help for {name}</source>
        <translation>给{name}的帮助</translation>
    </message>
    <message>
        <source>Press for more help, or for none again.</source>
        <translation>按一下增加帮助，再按可回到不用帮助。</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>不用帮助</translation>
    </message>
    <message>
        <source>Some help</source>
        <translation>一点帮助</translation>
    </message>
    <message>
        <source>A lot of help</source>
        <translation>很多帮助</translation>
    </message>
</context>
<context>
    <name>HomePanel</name>
    <message>
        <source>Pay ${amount}</source>
        <translation>付 ${amount}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第 {number} 轮</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>House rules</source>
        <translation>自家规则</translation>
    </message>
    <message>
        <source>Speed play: fewer attacks among three or four</source>
        <translation>快速模式：三四人时攻击更少</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>正好付款</translation>
    </message>
    <message>
        <source>Draw {count}</source>
        <translation>摸 {count} 张</translation>
    </message>
    <message>
        <source>Keep {count}</source>
        <translation>留 {count} 张</translation>
    </message>
    <message>
        <source>Prices {prices}</source>
        <translation>价格 {prices}</translation>
    </message>
    <message>
        <source>{rules}, with a head start</source>
        <translation>{rules}(有起步优势)</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, but the whole deck holds {money}.</source>
        <translation>谁也赢不了：部件 {piece} 要 {price}，可整副牌只有 {money}。</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, and no cards add up to exactly that.</source>
        <translation>谁也赢不了：部件 {piece} 要 {price}，可怎么也凑不出正好的数。</translation>
    </message>
    <message>
        <source>The file does not hold house rules.</source>
        <translation>文件里没有自家规则。</translation>
    </message>
    <message>
        <source>The file is too large to be a set of house rules.</source>
        <translation>文件太大，不可能是自家规则。</translation>
    </message>
    <message>
        <source>The file gives one rule twice.</source>
        <translation>文件里有一条规则写了两次。</translation>
    </message>
    <message>
        <source>“{key}” must be a whole number from {low} to {high}.</source>
        <translation>“{key}”必须是 {low} 到 {high} 的整数。</translation>
    </message>
    <message>
        <source>“{key}” must be a list of four whole numbers from {low} to {high}.</source>
        <translation>“{key}”必须是四个 {low} 到 {high} 的整数组成的列表。</translation>
    </message>
    <message>
        <source>“{key}” must give action cards ({cards}) a count from {low} to {high}.</source>
        <translation>“{key}”中行动牌（{cards}）的张数必须是 {low} 到 {high}。</translation>
    </message>
    <message>
        <source>“{key}” must be text of at most {high} characters.</source>
        <translation>“{key}”必须是最多 {high} 个字符的文字。</translation>
    </message>
    <message>
        <source>“{key}” must be true or false.</source>
        <translation>“{key}”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>“{key}” is not a house rule.</source>
        <translation>“{key}”不是自家规则中的一项。</translation>
    </message>
</context>
<context>
    <name>HouseRulesEditor</name>
    <message>
        <source>These rules are not saved yet.</source>
        <translation>这套规则还没保存。</translation>
    </message>
    <message>
        <source>{file} was not imported.</source>
        <translation>未能导入 {file}。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Sets of rules</source>
        <translation>规则列表</translation>
    </message>
    <message>
        <source>Name your rules</source>
        <translation>给规则起个名字</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>快速模式</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>正好付款</translation>
    </message>
    <message>
        <source>Fewer robbers and wrecking balls. For three or four players.</source>
        <translation>小偷和大铁球更少。适合三到四人。</translation>
    </message>
    <message>
        <source>Money must add up to the very price of a piece.</source>
        <translation>付的钱必须正好等于部件的价钱。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>有 %n 个文件无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>我们的规则</translation>
    </message>
    <message>
        <source>The rules were not saved.</source>
        <translation>未能保存规则。</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>已保存为“{name}”。</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>要删除“{name}”吗？</translation>
    </message>
    <message>
        <source>Saved games keep their rules.</source>
        <translation>存档仍会保留各自的规则。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The rules were not deleted.</source>
        <translation>未能删除规则。</translation>
    </message>
</context>
<context>
    <name>Introductions</name>
    <message>
        <source>No rating yet</source>
        <translation>还没有等级分</translation>
    </message>
    <message numerus="yes">
        <source>%n rated game(s)</source>
        <translation>
            <numerusform>%n 局计分对局</numerusform>
        </translation>
    </message>
    <message>
        <source>Even match</source>
        <translation>势均力敌</translation>
    </message>
</context>
<context>
    <name>JobBrief</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Win earlier jobs to open this one.</source>
        <translation>赢下前面的工程才能解锁。</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab、Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>移到下一个或上一个控件</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>空格、回车</translation>
    </message>
    <message>
        <source>Press the button</source>
        <translation>按下按钮</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右</translation>
    </message>
    <message>
        <source>One move back or on</source>
        <translation>后退或前进一步</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>A tenth of the game on or back</source>
        <translation>前进或后退全局的十分之一</translation>
    </message>
    <message>
        <source>Home, End</source>
        <comment>keys</comment>
        <translation>Home、End</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>跳到开头或结尾</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
</context>
<context>
    <name>KitScene</name>
    <message>
        <source>A new season</source>
        <translation>新的赛季</translation>
    </message>
    <message>
        <source>Win nine contracts, and build an engine of perks on the way.</source>
        <translation>赢下九份合同，一路搭配出自己的特技组合。</translation>
    </message>
    <message>
        <source>Its offers and deals are those of seed {seed}.</source>
        <translation>商品和发牌由种子{seed}决定。</translation>
    </message>
    <message>
        <source>Start the season</source>
        <translation>开始赛季</translation>
    </message>
    <message>
        <source>Opens with {needed} stars in the city. You have {stars}.</source>
        <translation>在城市获得{needed}颗星后开放。你有{stars}颗。</translation>
    </message>
    <message>
        <source>Win tier {number} to open it.</source>
        <translation>赢下难度{number}即可开放。</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n coin(s) earned</source>
        <translation>
            <numerusform>最佳成绩：赚得%n枚金币</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>已战胜对手：{beaten}/{total}</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
</context>
<context>
    <name>LengthPanel</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>This game may never end. Try lower prices or more money.</source>
        <translation>这局可能永远玩不完。试试降低价格，或者多放些钱。</translation>
    </message>
    <message>
        <source>This is how long the bots took to win.</source>
        <translation>这是机器人获胜所用的轮数。</translation>
    </message>
    <message>
        <source>The bots are trying your rules…</source>
        <translation>机器人正在试玩你的规则…</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>无人获胜</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>mostly {low} to {high}</source>
        <translation>多为 {low}～{high}</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Apprentice</source>
        <translation>学徒</translation>
    </message>
    <message>
        <source>Foreman</source>
        <translation>工长</translation>
    </message>
    <message>
        <source>Now it is the Foreman’s turn. Watch out!</source>
        <translation>现在轮到工长了，小心！</translation>
    </message>
    <message>
        <source>Build your last two pieces to win! Every turn starts by drawing a card.</source>
        <translation>建好最后两个部件就能获胜！每个回合都从摸一张牌开始。</translation>
    </message>
    <message>
        <source>Two of a kind is a set. Drag a 7 to the middle, and its twin comes along.</source>
        <translation>两张相同就是同牌组。把一张 7 拖到中间，另一张会跟着来。</translation>
    </message>
    <message>
        <source>A robber! Drag your policeman to the middle to stop him.</source>
        <translation>小偷来了！把警察拖到中间挡住他。</translation>
    </message>
    <message>
        <source>A wild is any card you like. Drag the run 9, 10, wild, Q to the middle.</source>
        <translation>万能牌可以当任何牌。把顺子 9、10、万能牌、Q 拖到中间。</translation>
    </message>
    <message>
        <source>Money! Drag it onto your $80 piece to build it.</source>
        <translation>有钱了！把钱拖到 $80 的部件上，把它建起来。</translation>
    </message>
    <message>
        <source>Now drag the $100 onto your last piece, and win!</source>
        <translation>现在把 $100 拖到最后一个部件上，赢下这局！</translation>
    </message>
    <message>
        <source>You won a policeman! Keep him, and end your turn.</source>
        <translation>你得到了一名警察！留着他，结束回合吧。</translation>
    </message>
    <message>
        <source>Stopped! The Foreman gets nothing.</source>
        <translation>挡住了！工长什么也没拿到。</translation>
    </message>
    <message>
        <source>Your turn again. Draw a card.</source>
        <translation>又轮到你了。摸一张牌吧。</translation>
    </message>
    <message>
        <source>One piece to go. Drag your robber onto the Foreman.</source>
        <translation>还差一个部件。把小偷拖到工长身上。</translation>
    </message>
    <message>
        <source>The Foreman has no policeman…</source>
        <translation>工长没有警察…</translation>
    </message>
    <message>
        <source>You took two cards! Drag the wrecking ball onto the Foreman’s piece 2.</source>
        <translation>你拿到了两张牌！把大铁球拖到工长的部件 2 上。</translation>
    </message>
    <message>
        <source>It would take two policemen to stop that…</source>
        <translation>要两名警察才挡得住…</translation>
    </message>
    <message>
        <source>You won! You are ready for a real game.</source>
        <translation>你赢了！可以去玩真正的对局了。</translation>
    </message>
    <message>
        <source>Not yet. {instruction}</source>
        <translation>先别急。{instruction}</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>小建筑师</translation>
    </message>
    <message>
        <source>A pause stops the clock and hides the card. Press Resume when you are ready.</source>
        <translation>暂停时计时会停止，卡片会被遮住。准备好了就按“继续”。</translation>
    </message>
    <message>
        <source>It matches! The blocks go back by themselves, and that costs no time.</source>
        <translation>搭对了！积木会自己回去，不占用时间。</translation>
    </message>
    <message>
        <source>The die has set your timer, but in this lesson it waits for you. Press Start.</source>
        <translation>骰子定好了时间，不过这节课里计时器会等你。按“开始”吧。</translation>
    </message>
    <message>
        <source>Put its shadow on the outline, then click or let go. Or press Left and Right, then Down.</source>
        <translation>让影子对准轮廓，再点一下或松手。也可以按左右键，再按下键。</translation>
    </message>
    <message>
        <source>This card is grey, so take any block.</source>
        <translation>这张卡片是灰色的，拿哪块积木都行。</translation>
    </message>
    <message>
        <source>Next block: {block} (key {key}).</source>
        <translation>下一块：{block}（按 {key} 键）。</translation>
    </message>
    <message>
        <source>It stands upright: click it to pick it up, then turn it with R or a right click.</source>
        <translation>它要竖着放：点一下拿起来，再用 R 键或右键旋转。</translation>
    </message>
    <message>
        <source>Drag it to the pale outline.</source>
        <translation>把它拖到浅色轮廓上。</translation>
    </message>
    <message>
        <source>Each finished card scores its points. You are ready for a real game!</source>
        <translation>每张搭好的卡片都能得分。可以去玩真正的对局了！</translation>
    </message>
    <message>
        <source>Welcome to the site! Copy the cards before the timer runs out. First, roll the die.</source>
        <translation>欢迎来到工地！在时间用完之前照着卡片搭。先掷骰子吧。</translation>
    </message>
    <message>
        <source>Now turn it: roll the wheel, click the right button, or press R.</source>
        <translation>现在旋转它：滚动滚轮、点右键或按 R 键。</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Details: {detail}</source>
        <translation>详情：{detail}</translation>
    </message>
    <message>
        <source>Name of this game:</source>
        <translation>这局游戏的名称：</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>The game cannot be opened.</source>
        <translation>无法打开这局游戏。</translation>
    </message>
    <message>
        <source>This saved game is damaged, and has been set aside.</source>
        <translation>这个存档已损坏，已被移到别处。</translation>
    </message>
    <message>
        <source>It has no backup. The file is kept here: {path}</source>
        <translation>它没有备份。文件保留在这里：{path}</translation>
    </message>
    <message>
        <source>There is a good backup: {standing}, saved {time}.</source>
        <translation>有一份完好的备份：{standing}，保存于{time}。</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>打开备份</translation>
    </message>
    <message>
        <source>The game cannot be saved there either.</source>
        <translation>那里也无法保存游戏。</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>你最近的几步还没有保存。</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>Your latest results and changes are not saved.</source>
        <translation>你最新的成绩和改动还没有保存。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>不保存并退出</translation>
    </message>
    <message>
        <source>This game comes from elsewhere. If you played in it, choose your seat and it counts for {name}.</source>
        <translation>这局游戏来自别处。如果你参加了，选出你的座位，它就会算给{name}。</translation>
    </message>
    <message>
        <source>Which of these is you?</source>
        <translation>哪一位是你？</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>都不是</translation>
    </message>
</context>
<context>
    <name>LibraryActions</name>
    <message>
        <source>The game cannot be renamed.</source>
        <translation>无法重命名这局游戏。</translation>
    </message>
    <message>
        <source>The game cannot be duplicated.</source>
        <translation>无法复制这局游戏。</translation>
    </message>
    <message>
        <source>{title} (copy)</source>
        <translation>{title}（副本）</translation>
    </message>
    <message>
        <source>Duplicated. The statistics count the game once.</source>
        <translation>已复制。统计中这局只算一次。</translation>
    </message>
    <message>
        <source>Duplicated. The copy counts as an assisted game.</source>
        <translation>已复制。副本算作有辅助的对局。</translation>
    </message>
    <message>
        <source>The game cannot be exported.</source>
        <translation>无法导出这局游戏。</translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <translation>已导出到 {path}</translation>
    </message>
    <message>
        <source>“{file}” cannot be imported.</source>
        <translation>无法导入“{file}”。</translation>
    </message>
    <message>
        <source>That game is already here.</source>
        <translation>这局游戏已经在这里了。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>已导入 %n 局游戏。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game cannot be deleted.</source>
        <translation>无法删除这局游戏。</translation>
    </message>
    <message>
        <source>“{title}” is a rated game. If you delete it, it counts as lost.</source>
        <translation>“{title}”是计分对局。删除后会算作输。</translation>
    </message>
    <message>
        <source>“{title}” is your first try at that deal, and no other try counts. If you delete it, the day is missing from your streak.</source>
        <translation>“{title}”是你对这一局的首次尝试，其他尝试都不算。删除后，连续记录里就会缺这一天。</translation>
    </message>
    <message>
        <source>“{title}” is a season’s game. If you delete it, it costs a hard hat.</source>
        <translation>“{title}”是赛季中的一局。删除它会失去一顶安全帽。</translation>
    </message>
    <message>
        <source>To undo that, put it back from the deleted games.</source>
        <translation>想撤销的话，从“已删除”里还原它。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>“{title}” is now among the deleted games.</source>
        <translation>“{title}”已移到“已删除”。</translation>
    </message>
    <message>
        <source>The game cannot be put back.</source>
        <translation>无法还原这局游戏。</translation>
    </message>
    <message>
        <source>“{title}” is back.</source>
        <translation>“{title}”已还原。</translation>
    </message>
    <message>
        <source>Delete “{title}” for good? This cannot be undone.</source>
        <translation>要永久删除“{title}”吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>永久删除</translation>
    </message>
    <message>
        <source>The backup cannot be restored.</source>
        <translation>无法恢复备份。</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>备份已恢复。</translation>
    </message>
    <message>
        <source>The file cannot be moved.</source>
        <translation>无法移动文件。</translation>
    </message>
    <message>
        <source>The damaged file is kept here: {path}</source>
        <translation>损坏的文件保留在这里：{path}</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>Cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Damaged; has a backup</source>
        <translation>已损坏，有备份</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Saved by a newer version</source>
        <translation>由更新的版本保存</translation>
    </message>
    <message>
        <source>Damaged save</source>
        <translation>存档已损坏</translation>
    </message>
    <message>
        <source>Unreadable save</source>
        <translation>存档无法读取</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Saved games</source>
        <translation>存档</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Search by name or player</source>
        <translation>按名称或玩家搜索</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>The game now counts for you.</source>
        <translation>这局游戏现在算给你了。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>这是我…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>永久删除…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部对局</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>最新的在前</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>最早的在前</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>按游戏</translation>
    </message>
    <message>
        <source>Furthest first</source>
        <translation>按进度</translation>
    </message>
    <message>
        <source>No saved games yet</source>
        <translation>还没有存档</translation>
    </message>
    <message>
        <source>Every game is saved here as you play.</source>
        <translation>每局游戏都会自动保存在这里。</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>没有已删除的存档</translation>
    </message>
    <message>
        <source>A game that you delete waits here.</source>
        <translation>你删除的存档会留在这里。</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>没有符合的存档</translation>
    </message>
    <message>
        <source>Try another search, or show all games.</source>
        <translation>换个词搜索，或者显示全部对局。</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>许可证全文</translation>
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
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happened</source>
        <translation>对局记录</translation>
    </message>
</context>
<context>
    <name>LotButton</name>
    <message>
        <source>Open job</source>
        <translation>可接的工程</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>尚未解锁</translation>
    </message>
</context>
<context>
    <name>LuckTable</name>
    <message>
        <source>Luck of the draw</source>
        <translation>摸牌运气</translation>
    </message>
    <message>
        <source>How far the cards drawn moved the chance of winning, in all.</source>
        <translation>摸到的牌一共让获胜机会变化了多少。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>出牌选择</translation>
    </message>
    <message>
        <source>How much chance of winning was lost by not playing the coach&apos;s moves.</source>
        <translation>因为没按教练的走法，损失了多少获胜机会。</translation>
    </message>
    <message>
        <source>{name}, {topic}: {change}</source>
        <translation>{name}，{topic}：{change}</translation>
    </message>
    <message>
        <source>In points of winning chance, added up over the game.</source>
        <translation>以获胜机会的百分点计，整局累加。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>New {game} game…</source>
        <translation>新的 {game} 游戏…</translation>
    </message>
    <message>
        <source>&amp;Play together…</source>
        <translation>一起玩(&amp;P)…</translation>
    </message>
    <message>
        <source>Saved &amp;games</source>
        <translation>存档(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open a saved game file…</source>
        <translation>打开存档文件(&amp;O)…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>统计(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Make your own</source>
        <translation>自己创作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>Restore from a b&amp;ackup…</source>
        <translation>从备份恢复(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Seats…</source>
        <translation>座位(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Replay so far</source>
        <translation>回放到目前为止(&amp;R)</translation>
    </message>
    <message>
        <source>R&amp;esign…</source>
        <translation>认输(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>机器人速度(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>{game} 教程</translation>
    </message>
    <message>
        <source>&amp;About {app}</source>
        <translation>关于 {app}(&amp;A)</translation>
    </message>
</context>
<context>
    <name>MonthView</name>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
</context>
<context>
    <name>MorePage</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>{game}: {choice}</source>
        <translation>{game}：{choice}</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>输入代码</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>New to {game}?</source>
        <translation>第一次玩 {game}？</translation>
    </message>
    <message>
        <source>I can show you the ropes at a real table. It takes under three minutes.</source>
        <translation>我可以在真正的桌上带你玩一遍，用不了三分钟。</translation>
    </message>
    <message>
        <source>I know how to play</source>
        <translation>我会玩</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>教教我</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>计分板</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>You</source>
        <comment>under the player&apos;s picture</comment>
        <translation>你</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>你的回合</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name}的回合</translation>
    </message>
    <message>
        <source>The playing discards were shuffled into a new pile.</source>
        <translation>游戏牌的弃牌洗成了新的牌堆。</translation>
    </message>
    <message>
        <source>The action discards were shuffled into a new pile.</source>
        <translation>行动牌的弃牌洗成了新的牌堆。</translation>
    </message>
    <message>
        <source>You exchanged: {cards}</source>
        <translation>你兑换了：{cards}</translation>
    </message>
    <message>
        <source>{name} exchanged: {cards}</source>
        <translation>{name}兑换了：{cards}</translation>
    </message>
    <message>
        <source>You called the police and stopped it.</source>
        <translation>你叫来警察，挡住了攻击。</translation>
    </message>
    <message>
        <source>{name} called the police and stopped it.</source>
        <translation>{name}叫来警察挡住了。</translation>
    </message>
    <message>
        <source>You lost piece {piece}.</source>
        <translation>你失去了部件 {piece}。</translation>
    </message>
    <message>
        <source>{name} lost piece {piece}.</source>
        <translation>{name}失去了部件 {piece}。</translation>
    </message>
    <message>
        <source>You discarded: {card}</source>
        <translation>你弃掉了：{card}</translation>
    </message>
    <message>
        <source>{name} discarded: {card}</source>
        <translation>{name}弃掉：{card}</translation>
    </message>
    <message>
        <source>You took from the piles: {card}</source>
        <translation>你从牌堆里拿了：{card}</translation>
    </message>
    <message>
        <source>{name} took from the piles: {card}</source>
        <translation>{name}从牌堆里拿了：{card}</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>{name} won!</source>
        <translation>{name}赢了！</translation>
    </message>
    <message>
        <source>You turned up {card} in the draw to start.</source>
        <translation>决定先手时，你翻出了{card}。</translation>
    </message>
    <message>
        <source>{name} turned up {card} in the draw to start.</source>
        <translation>决定先手时，{name}翻到了 {card}。</translation>
    </message>
    <message>
        <source>You go first.</source>
        <translation>你先来。</translation>
    </message>
    <message>
        <source>{name} goes first.</source>
        <translation>{name}先来。</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) with only a draw.</source>
        <translation>
            <numerusform>%n 个回合只摸了牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only drew: {names}</source>
        <translation>只摸了牌：{names}</translation>
    </message>
    <message>
        <source>You drew: {cards}</source>
        <translation>你摸到了：{cards}</translation>
    </message>
    <message>
        <source>{name} drew: {cards}</source>
        <translation>{name}摸到：{cards}</translation>
    </message>
    <message numerus="yes">
        <source>You drew %n card(s).</source>
        <translation>
            <numerusform>你摸了 %n 张牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} drew %n card(s).</source>
        <translation>
            <numerusform>{name}摸了 %n 张牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n action card(s).</source>
        <translation>
            <numerusform>你得到了 %n 张行动牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} got %n action card(s).</source>
        <translation>
            <numerusform>{name}得到 %n 张行动牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>You bought piece {piece} for {money}.</source>
        <translation>你花{money}买下了部件 {piece}。</translation>
    </message>
    <message>
        <source>{name} bought piece {piece} for {money}.</source>
        <translation>{name}花 {money}买下部件 {piece}。</translation>
    </message>
    <message>
        <source>You took piece {piece} for free.</source>
        <translation>你免费拿到了部件 {piece}。</translation>
    </message>
    <message>
        <source>{name} took piece {piece} for free.</source>
        <translation>{name}免费领取了部件 {piece}。</translation>
    </message>
    <message>
        <source>You used {perk}.</source>
        <translation>你使用了“{perk}”。</translation>
    </message>
    <message>
        <source>{name} used {perk}.</source>
        <translation>{name}使用了“{perk}”。</translation>
    </message>
    <message>
        <source>Your {perk}: {gain}</source>
        <translation>你的“{perk}”：{gain}</translation>
    </message>
    <message>
        <source>{name}’s {perk}: {gain}</source>
        <translation>{name}的“{perk}”：{gain}</translation>
    </message>
    <message>
        <source>Your {perk} took effect.</source>
        <translation>你的“{perk}”生效了。</translation>
    </message>
    <message>
        <source>{name}’s {perk} took effect.</source>
        <translation>{name}的“{perk}”生效了。</translation>
    </message>
    <message>
        <source>You sent a robber to {target}.</source>
        <translation>你派小偷去找{target}。</translation>
    </message>
    <message>
        <source>{name} sent a robber to {target}.</source>
        <translation>{name}派小偷去找{target}。</translation>
    </message>
    <message>
        <source>{name} sent a robber to you.</source>
        <translation>{name}派小偷来找你。</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>你把大铁球砸向{target}的部件 {piece}。</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>{name}把大铁球砸向{target}的部件 {piece}。</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at your own piece {piece}.</source>
        <translation>你把大铁球砸向自己的部件 {piece}。</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at your piece {piece}.</source>
        <translation>{name}把大铁球砸向你的部件 {piece}。</translation>
    </message>
    <message>
        <source>You robbed {target} and took: {cards}</source>
        <translation>你从{target}那里偷走了：{cards}</translation>
    </message>
    <message>
        <source>{name} robbed {target} and took: {cards}</source>
        <translation>{name}从{target}那里偷走了：{cards}</translation>
    </message>
    <message>
        <source>{name} robbed you and took: {cards}</source>
        <translation>{name}从你这里偷走了：{cards}</translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n card(s) from {target}.</source>
        <translation>
            <numerusform>{name}从{target}那里拿走 %n 张牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n 张行动牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n 张游戏牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n 个免费部件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n枚金币</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NotePanel</name>
    <message numerus="yes">
        <source>%n more in the log.</source>
        <translation>
            <numerusform>记录里还有 %n 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>小窍门</translation>
    </message>
    <message>
        <source>Since your last move</source>
        <translation>你上次出牌之后</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>{name} goes from {low} to {high}, so it is now {number}.</source>
        <translation>{name}的范围是 {low} 到 {high}，所以已改为 {number}。</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>立即</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Which paper?</source>
        <translation>用哪种纸？</translation>
    </message>
    <message>
        <source>Nine cards fit on a sheet. Print at actual size, not scaled to fit.</source>
        <translation>每张纸可放九张卡。请按实际大小打印，不要缩放。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ParLabel</name>
    <message>
        <source>Par: {name} is trying this deal…</source>
        <translation>标准杆：{name}正在试玩……</translation>
    </message>
    <message>
        <source>No par: even {name} loses this deal.</source>
        <translation>没有标准杆：这局连{name}也会输。</translation>
    </message>
    <message numerus="yes">
        <source>Par: {name} wins it in %n round(s).</source>
        <translation>
            <numerusform>标准杆：{name}用%n轮获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On par! {name} needs %n round(s) too.</source>
        <translation>
            <numerusform>平标准杆！{name}也要%n轮。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under par! {name} needs %n round(s).</source>
        <translation>
            <numerusform>低于标准杆！{name}要%n轮。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaymentArea</name>
    <message>
        <source>Take the money back</source>
        <translation>把钱收回</translation>
    </message>
    <message>
        <source>Buy piece {piece}</source>
        <translation>购买部件 {piece}</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>仍然购买</translation>
    </message>
</context>
<context>
    <name>PayoutScene</name>
    <message>
        <source>Take your reward</source>
        <translation>领取奖励</translation>
    </message>
    <message>
        <source>To the shop</source>
        <translation>去商店</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>A loss costs a hard hat, but you keep your perks. The stage comes again with new contracts.</source>
        <translation>输一局会失去一顶安全帽，但特技还在。这一关会换新合同重来。</translation>
    </message>
    <message>
        <source>Every {money} left in your hand when you win pays a coin, up to {most}.</source>
        <translation>获胜时手里每剩{money}可得一枚金币，最多{most}枚。</translation>
    </message>
    <message>
        <source>Contract lost</source>
        <translation>合同丢了</translation>
    </message>
    <message>
        <source>Boss beaten!</source>
        <translation>打败头目！</translation>
    </message>
    <message>
        <source>Contract won!</source>
        <translation>赢得合同！</translation>
    </message>
    <message>
        <source>New in your street: {building}</source>
        <translation>你的街上新添了：{building}</translation>
    </message>
    <message numerus="yes">
        <source>That cost a hard hat. You have %n left.</source>
        <translation>
            <numerusform>失去一顶安全帽，还剩%n顶。</numerusform>
        </translation>
    </message>
    <message>
        <source>The contract’s pay</source>
        <translation>合同报酬</translation>
    </message>
    <message>
        <source>For your trouble</source>
        <translation>辛苦费</translation>
    </message>
    <message>
        <source>{money} left in hand</source>
        <translation>手里还剩{money}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Perks in this game</source>
        <translation>本局特技</translation>
    </message>
    <message>
        <source>No perk had anything to do.</source>
        <translation>没有特技派上用场。</translation>
    </message>
</context>
<context>
    <name>Payouts</name>
    <message>
        <source>Find the row for how many cards you exchange, and the column for their kind.</source>
        <translation>按兑换的张数找行，按牌的种类找列。</translation>
    </message>
    <message>
        <source>What exchanges pay</source>
        <translation>兑换奖励</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>张数</translation>
    </message>
    <message>
        <source>Same number: {payouts}</source>
        <translation>相同数字：{payouts}</translation>
    </message>
    <message>
        <source>Same machine: {payouts}</source>
        <translation>相同工程车：{payouts}</translation>
    </message>
    <message>
        <source>Run: {payouts}</source>
        <translation>顺子：{payouts}</translation>
    </message>
    <message>
        <source>{count} cards pay {reward}</source>
        <translation>{count} 张换 {reward}</translation>
    </message>
</context>
<context>
    <name>Piece</name>
    <message>
        <source>Your piece {piece}, built</source>
        <translation>你的部件 {piece}，已建好</translation>
    </message>
    <message>
        <source>Your piece {piece}, costs {price}</source>
        <translation>你的部件 {piece}，价格 {price}</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, built</source>
        <translation>{name}的部件 {piece}，已建好</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, costs {price}</source>
        <translation>{name}的部件 {piece}，价钱 {price}</translation>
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
        <translation>返回</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>提示位置</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>下一张</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>全部卡片</translation>
    </message>
    <message>
        <source>Choose any card. There is no time limit. You have built {built} of {all}.</source>
        <translation>任选一张卡片，不限时间。{all} 张里你已经搭好了 {built} 张。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Well built! Try it without help to set a best time.</source>
        <translation>搭得真棒！不用提示再试一次，就能记下最佳用时。</translation>
    </message>
    <message>
        <source>A new best time: {time}!</source>
        <translation>新的最佳用时：{time}！</translation>
    </message>
    <message>
        <source>Well built, in {time}.</source>
        <translation>搭得真棒，用时 {time}。</translation>
    </message>
</context>
<context>
    <name>ProfileButton</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Who is playing: {name}</source>
        <translation>谁在玩：{name}</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>新玩家…</translation>
    </message>
    <message>
        <source>Edit players…</source>
        <translation>编辑玩家…</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>Edit player</source>
        <translation>编辑玩家</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>头像 {number}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>已经有叫{name}的玩家了。</translation>
    </message>
</context>
<context>
    <name>ProfilesScreen</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>All games and bests of {name} go to the player below. This cannot be undone.</source>
        <translation>{name}的所有对局和纪录都会转给下面的玩家。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Merge two players?</source>
        <translation>要合并两位玩家吗？</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>合并到</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合并…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The statistics, ratings, stars and bests of {name} go too. This cannot be undone.</source>
        <translation>{name}的统计、等级分、星星和纪录也会删除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete this player?</source>
        <translation>要删除这位玩家吗？</translation>
    </message>
</context>
<context>
    <name>PromptBar</name>
    <message>
        <source>Skip ahead</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Stop holding</source>
        <translation>停止观望</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Splitting a hand</source>
        <translation>拆分手牌</translation>
    </message>
    <message>
        <source>Placing a wild</source>
        <translation>巧用万能牌</translation>
    </message>
    <message>
        <source>Paying without waste</source>
        <translation>付钱不浪费</translation>
    </message>
    <message>
        <source>Drawing out a policeman</source>
        <translation>引出警察</translation>
    </message>
    <message>
        <source>Six of a kind</source>
        <translation>六张相同</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>超难</translation>
    </message>
    <message>
        <source>Your puzzle rating: {rating}</source>
        <translation>你的谜题等级分：{rating}</translation>
    </message>
    <message numerus="yes">
        <source>You ended the turn with %n piece(s) still to build.</source>
        <translation>
            <numerusform>回合结束了，你还有 %n 个部件没建。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand could have won %n more action card(s).</source>
        <translation>
            <numerusform>你的手牌本来还能多换 %n 张行动牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Six of a kind wins no action cards.</source>
        <translation>六张相同的牌换不到行动牌。</translation>
    </message>
    <message>
        <source>That breaks up six of a kind.</source>
        <translation>这样就把六张相同的牌拆散了。</translation>
    </message>
    <message>
        <source>That wastes {money}.</source>
        <translation>这样会浪费 {money}。</translation>
    </message>
    <message>
        <source>{name} called the police.</source>
        <translation>{name}叫来了警察。</translation>
    </message>
    <message>
        <source>Now you can get {funds} at most, and you need {owed}.</source>
        <translation>现在你最多能拿到 {funds}，可你需要 {owed}。</translation>
    </message>
    <message>
        <source>Now your money cannot make the exact price of every piece left.</source>
        <translation>现在你的钱没法正好付清剩下的每个部件了。</translation>
    </message>
    <message>
        <source>Now your money cannot cover every piece left, as no change is given.</source>
        <translation>因为不找零，现在你的钱不够买剩下的所有部件了。</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Next action cards:</source>
        <translation>接下来的行动牌：</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>本回合获胜</translation>
    </message>
    <message>
        <source>Exact money only</source>
        <translation>必须正好付款</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>这次没成功</translation>
    </message>
    <message>
        <source>Build all your pieces before the turn ends.</source>
        <translation>在回合结束前建好所有部件。</translation>
    </message>
    <message>
        <source>Pay the exact price for each.</source>
        <translation>每个都要付正好的价钱。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>This puzzle has no sure win.</source>
        <translation>这道谜题没有必胜的走法。</translation>
    </message>
</context>
<context>
    <name>PuzzlesPage</name>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Win in one turn. The cards that matter lie face up, and rivals always call the police.</source>
        <translation>在一个回合内获胜。关键的牌都是亮着的，对手总会叫警察。</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>{count} of {total} solved</source>
        <translation>已解开 {count}/{total}</translation>
    </message>
</context>
<context>
    <name>QuestionPanel</name>
    <message>
        <source>Choose with a button.</source>
        <translation>请按按钮来选择。</translation>
    </message>
</context>
<context>
    <name>RatingTrack</name>
    <message>
        <source>Your first game gives you a rating</source>
        <translation>玩一局就有等级分</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>你的等级分：{rating}</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>{name} built piece {piece}.</source>
        <translation>{name}建好了部件 {piece}。</translation>
    </message>
    <message>
        <source>{name} wrecked your piece {piece}.</source>
        <translation>{name}砸掉了你的部件 {piece}。</translation>
    </message>
    <message>
        <source>{name} wrecked {target}’s piece {piece}.</source>
        <translation>{name}砸掉了{target}的部件 {piece}。</translation>
    </message>
    <message>
        <source>{name} stopped your robber.</source>
        <translation>{name}挡住了你的小偷。</translation>
    </message>
    <message>
        <source>{name} stopped your wrecking ball.</source>
        <translation>{name}挡住了你的大铁球。</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s robber.</source>
        <translation>{name}挡住了{attacker}的小偷。</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s wrecking ball.</source>
        <translation>{name}挡住了{attacker}的大铁球。</translation>
    </message>
    <message>
        <source>{name}: {pieces}</source>
        <comment>such as Ann: 2 of 4 pieces</comment>
        <translation>{name}：{pieces}</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n policeman card(s) to stop it.</source>
        <translation>
            <numerusform>需要 %n 名警察才能挡住。</numerusform>
        </translation>
    </message>
    <message>
        <source>One policeman stops a robber; you had none.</source>
        <translation>一名警察能挡住小偷，可你一名也没有。</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had one.</source>
        <translation>挡大铁球要两名警察，可你只有一名。</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had none.</source>
        <translation>挡大铁球要两名警察，可你一名也没有。</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Replay: {title}</source>
        <translation>回放：{title}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里接着玩</translation>
    </message>
    <message>
        <source>Starts a new game at this moment. It counts as assisted.</source>
        <translation>从这一刻开始一局新游戏，算作有辅助的对局。</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation>显示所有手牌</translation>
    </message>
    <message>
        <source>As {name} saw it</source>
        <translation>{name}的视角</translation>
    </message>
    <message>
        <source>Whose cards are shown</source>
        <translation>显示谁的牌</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>第 {number} 步，共 {total} 步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>ResultScreen</name>
    <message>
        <source>{name} wins!</source>
        <translation>{name}获胜！</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names}并列获胜！</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n round(s).</source>
        <translation>
            <numerusform>这局一共 %n 轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only its first ending counts.</source>
        <translation>只有第一次的结果算数。</translation>
    </message>
    <message>
        <source>It does not count.</source>
        <translation>这局不计入成绩。</translation>
    </message>
    <message>
        <source>It counts as assisted.</source>
        <translation>算作有辅助的对局。</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>已战胜对手：{beaten}/{total}</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>同样的牌再来</translation>
    </message>
    <message>
        <source>Next rival: {name}</source>
        <translation>下一位对手：{name}</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>已复制，粘贴到消息里吧。</translation>
    </message>
    <message>
        <source>The cards come in the same order, so the game counts as assisted.</source>
        <translation>牌的顺序和上次一样，所以算作有辅助的对局。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>这次没成功</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>盖得好！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Decision {number} of {total}</source>
        <translation>决定 {number}/{total}</translation>
    </message>
    <message>
        <source>That does no harm. What next?</source>
        <translation>这步没问题。接下来呢？</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>你能找到更好的走法吗？</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>That is the best move!</source>
        <translation>这就是最好的走法！</translation>
    </message>
    <message>
        <source>That is good too!</source>
        <translation>这样走也不错！</translation>
    </message>
    <message>
        <source>The coach’s move: {advice}</source>
        <translation>教练的走法：{advice}</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>还有更好的走法</translation>
    </message>
    <message>
        <source>That costs {share} of the chance to win.</source>
        <translation>这样获胜机会会少 {share}。</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>The coach is going over the game…</source>
        <translation>教练正在复盘…</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>获胜机会</translation>
    </message>
    <message>
        <source>{name} had a better move</source>
        <translation>{name}有更好的走法</translation>
    </message>
    <message>
        <source>You had a better move</source>
        <translation>你有更好的走法</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
</context>
<context>
    <name>RewardScene</name>
    <message>
        <source>Choose one rare perk</source>
        <translation>选一个稀有特技</translation>
    </message>
    <message>
        <source>Take none</source>
        <translation>都不要</translation>
    </message>
</context>
<context>
    <name>RivalList</name>
    <message>
        <source>Against {rivals}</source>
        <translation>对手：{rivals}</translation>
    </message>
</context>
<context>
    <name>RivalPanel</name>
    <message>
        <source>One piece to go!</source>
        <translation>只差一个部件！</translation>
    </message>
</context>
<context>
    <name>RivalPicker</name>
    <message>
        <source>Choose a rival</source>
        <translation>选择对手</translation>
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
        <translation>**自家规则：** {changes}。本规则书显示的是你这局的规则。</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards and exchange them for money.</source>
        <translation>抢先建好你建筑的全部四个部件。收集能配在一起的牌，用它们换钱。</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards, exchange them for money, and watch out for robbers and wrecking balls! BLDR is for two to four players.</source>
        <translation>抢先建好你的建筑的全部四个部件。收集能配在一起的牌，把它们换成钱，还要当心小偷和大铁球！BLDR 适合两到四人玩。</translation>
    </message>
    <message>
        <source>The printed rules leave some questions open. Wherever this app had to decide one, the line is marked as a ruling. Everything else is the printed game&apos;s rule.</source>
        <translation>原版规则有些问题没有说明。凡是由本应用决定的地方，都标为“补充规则”。其余都是原版桌游的规则。</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>牌的种类</translation>
    </message>
    <message>
        <source>**Playing cards** are orange. You collect them and exchange them. There are 54.</source>
        <translation>**游戏牌**是橙色的，用来收集和兑换，共 54 张。</translation>
    </message>
    <message>
        <source>**Ruling:** There are four of each number from 2 to 10, four of each machine, and two wilds. The machines are the Forklift (J), the Bulldozer (Q), the Cement mixer (K) and the Crane (A). Suits do not matter.</source>
        <translation>**补充规则：** 数字 2 到 10 各四张，每种工程车各四张，还有两张万能牌。工程车是叉车（J）、推土机（Q）、搅拌车（K）和起重机（A）。不分花色。</translation>
    </message>
    <message>
        <source>**Ruling:** There are 4 robbers, 3 wrecking balls and 6 policemen. The rest is money, in millions: two $0, four $10, five $20, four $30, six $50 and four $100.</source>
        <translation>**补充规则：** 有 4 张小偷、3 张大铁球和 6 张警察。其余是钱，单位是百万：$0 两张、$10 四张、$20 五张、$30 四张、$50 六张、$100 四张。</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Everyone picks a different structure. None of its pieces is built yet.</source>
        <translation>每人选一座不同的建筑。开始时一个部件都还没建。</translation>
    </message>
    <message>
        <source>Everyone draws a playing card. The highest card starts.</source>
        <translation>每人抽一张游戏牌，牌最大的人先开始。</translation>
    </message>
    <message>
        <source>Those cards go back, the deck is shuffled, and everyone gets five playing cards.</source>
        <translation>把这些牌放回去洗匀，每人发五张游戏牌。</translation>
    </message>
    <message>
        <source>**Ruling:** In the draw, a wild beats a Crane. Players who tie for the highest card draw again.</source>
        <translation>**补充规则：** 决定先手时，万能牌比起重机大。并列最大的人重新抽。</translation>
    </message>
    <message>
        <source>**Ruling:** Play goes clockwise. When everyone has had a turn, that is one round.</source>
        <translation>**补充规则：** 按顺时针方向轮流。每人都玩过一个回合，就是一轮。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>你的回合</translation>
    </message>
    <message>
        <source>Draw one playing card.</source>
        <translation>摸一张游戏牌。</translation>
    </message>
    <message>
        <source>Make as many exchanges and play as many action cards as you like, in any order. You can use new cards straight away.</source>
        <translation>兑换和打出行动牌，次数不限，顺序随意。新得到的牌马上就能用。</translation>
    </message>
    <message>
        <source>End your turn when you are ready.</source>
        <translation>都做完了，就结束回合。</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money. There are {action_cards}.</source>
        <translation>**行动牌**是黑色的，是你的钱，共 {action_cards} 张。</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money, your attacks and your defence. There are {action_cards}.</source>
        <translation>**行动牌**是黑色的，用来付钱、攻击和防守，共 {action_cards} 张。</translation>
    </message>
    <message>
        <source>**Building cards** are yellow. They are the pieces of the Airport, the Museum, the Skyscraper and the Bridge. Each has four.</source>
        <translation>**建筑卡**是黄色的，是机场、博物馆、摩天楼和大桥的部件，每座建筑四张。</translation>
    </message>
    <message>
        <source>**Ruling:** You may also build the Stadium or the Lighthouse. Pieces may be built in any order.</source>
        <translation>**补充规则：** 你也可以建体育场或灯塔。部件可以按任意顺序建造。</translation>
    </message>
    <message>
        <source>**Ruling:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**补充规则：** 四个部件的价格分别是 ${price_1}、${price_2}、${price_3} 和 ${price_4} 百万。</translation>
    </message>
    <message>
        <source>**House rule:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**自家规则：** 四个部件的价格分别是 ${price_1}、${price_2}、${price_3} 和 ${price_4} 百万。</translation>
    </message>
    <message>
        <source>**House rule:** Draw {draw} playing cards.</source>
        <translation>**自家规则：** 摸 {draw} 张游戏牌。</translation>
    </message>
    <message>
        <source>You may keep up to {hand_limit} playing cards and {hand_limit} action cards. If you have more, play or discard the extra ones.</source>
        <translation>你最多可以留 {hand_limit} 张游戏牌和 {hand_limit} 张行动牌。多出来的要打出或弃掉。</translation>
    </message>
    <message>
        <source>**Ruling:** You may hold more than {hand_limit} during your turn, but you cannot end it that way. You may only discard a kind of card that you have too many of, and you may play on afterwards.</source>
        <translation>**补充规则：** 回合中手牌可以超过 {hand_limit} 张，但不能这样结束回合。只能弃超出上限的那种牌，弃牌后还可以继续出牌。</translation>
    </message>
    <message>
        <source>Exchanges</source>
        <translation>兑换</translation>
    </message>
    <message>
        <source>Hand in cards that belong together, and take action cards from the pile. The more cards you hand in, the more you get. Six of a kind even build for free!</source>
        <translation>交出能配在一起的牌，从牌堆拿行动牌。交得越多，拿得越多。六张相同的牌还能免费建造！</translation>
    </message>
    <message>
        <source>**Same number:** two or more cards with one number.</source>
        <translation>**相同数字：** 两张或更多数字相同的牌。</translation>
    </message>
    <message>
        <source>**Same machine:** two or more of one machine. A wild can stand for any number or machine.</source>
        <translation>**相同工程车：** 两张或更多同一种工程车。万能牌可以代替任何数字或工程车。</translation>
    </message>
    <message>
        <source>**Run:** three or more cards in a row.</source>
        <translation>**顺子：** 三张或更多相连的牌。</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>张数</translation>
    </message>
    <message>
        <source>Same number</source>
        <translation>相同数字</translation>
    </message>
    <message>
        <source>Same machine</source>
        <translation>相同工程车</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>**Ruling:** A run counts up from 2 to 10 and goes on with Forklift, Bulldozer, Cement mixer and Crane. It stops at the Crane and never starts again at 2.</source>
        <translation>**补充规则：** 顺子从 2 排到 10，接着是叉车、推土机、搅拌车和起重机。到起重机为止，不能再绕回 2。</translation>
    </message>
    <message>
        <source>**Ruling:** You can lay the cards down in any order. If they can be read in more than one way, you get the best reward. Two wilds on their own count as two of the same machine.</source>
        <translation>**补充规则：** 牌可以按任意顺序摆放。如果有不止一种算法，按奖励最高的算。单独两张万能牌算作两张相同的工程车。</translation>
    </message>
    <message>
        <source>**Ruling:** One exchange has six cards at most. Split a longer run into two.</source>
        <translation>**补充规则：** 一次兑换最多六张牌。更长的顺子要拆成两个。</translation>
    </message>
    <message>
        <source>**Ruling:** You choose which pieces you get for free. If you win two but need only one, you get that one.</source>
        <translation>**补充规则：** 免费部件由你自己选。如果赢得两个但只缺一个，就只拿那一个。</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>钱</translation>
    </message>
    <message>
        <source>Pay with money cards to build one of your own pieces.</source>
        <translation>付出钱牌，就能建一个自己的部件。</translation>
    </message>
    <message>
        <source>**Ruling:** You must pay at least the price, and you get no change. With the exact payment option, you must pay exactly the price. One payment buys one piece.</source>
        <translation>**补充规则：** 付的钱不能少于价钱，而且不找零。选了“正好付款”时，必须付正好的价钱。付一次钱只能买一个部件。</translation>
    </message>
    <message>
        <source>**Ruling:** In this game you must pay exactly the price. One payment buys one piece.</source>
        <translation>**补充规则：** 这一局必须付正好的价钱。付一次钱只能买一个部件。</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>攻击与防御</translation>
    </message>
    <message>
        <source>**House rule:** This game has no robbers and no wrecking balls, so nobody can attack.</source>
        <translation>**自家规则：** 这一局没有小偷和大铁球，所以谁也不能攻击。</translation>
    </message>
    <message>
        <source>**Robber:** take two action cards from another player, without looking first.</source>
        <translation>**小偷：** 从另一位玩家手里拿走两张行动牌，不能先看。</translation>
    </message>
    <message>
        <source>**Ruling:** You can only rob someone who holds an action card. If they have just one, you take that one. Only the two of you find out which cards were taken.</source>
        <translation>**补充规则：** 只能偷手里有行动牌的人。如果对方只有一张，就拿那一张。只有你们两个知道拿走的是什么牌。</translation>
    </message>
    <message>
        <source>**Wrecking ball:** knock down any player&apos;s built piece. Its owner has to buy it or win it again.</source>
        <translation>**大铁球：** 砸倒任意玩家建好的一个部件。它的主人得重新买或重新赢回来。</translation>
    </message>
    <message>
        <source>**Ruling:** You may even knock down a piece of your own. The app asks if you are sure, and nobody can block it.</source>
        <translation>**补充规则：** 你甚至可以砸自己的部件。应用会请你确认，而且谁也不能阻挡。</translation>
    </message>
    <message>
        <source>**House rule:** This game has no policemen, so nothing stops an attack.</source>
        <translation>**自家规则：** 这一局没有警察，所以攻击无法阻挡。</translation>
    </message>
    <message>
        <source>**Policeman:** play him when you are attacked. One policeman stops a robber. It takes two to stop a wrecking ball. The attacker&apos;s card is used up either way.</source>
        <translation>**警察：** 受到攻击时打出。一名警察能挡住小偷，两名才能挡住大铁球。不管挡没挡住，攻击方的牌都会用掉。</translation>
    </message>
    <message>
        <source>**Perks:** {perk_police}</source>
        <translation>**特技：** {perk_police}</translation>
    </message>
    <message>
        <source>**Ruling:** Only the player who is attacked may block, and they do not have to. Nothing can stop a block. Then the attacker&apos;s turn goes on.</source>
        <translation>**补充规则：** 只有被攻击的玩家可以阻挡，也可以不挡。阻挡不能被抵消。之后攻击方继续自己的回合。</translation>
    </message>
    <message>
        <source>**Ruling:** Whoever is attacked is always asked, even with no policeman in hand, so that nobody learns what they hold. If you are the only person among bots, you are asked only when you have a choice.</source>
        <translation>**补充规则：** 被攻击的人即使没有警察也总会被询问，这样别人就猜不出他的手牌。如果其他玩家都是机器人，就只在你有得选时才问。</translation>
    </message>
    <message>
        <source>The piles</source>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>Exchanged, played and discarded cards go on the discard pile of their colour. When a pile runs out, its discards are shuffled into a new one.</source>
        <translation>兑换掉、打出和弃掉的牌，都放进同色的弃牌堆。牌堆用完时，把弃牌洗成新的牌堆。</translation>
    </message>
    <message>
        <source>**Ruling:** The shuffle happens when the next card is needed. If there are still too few cards, you get the ones there are. The app warns you before such an exchange.</source>
        <translation>**补充规则：** 需要下一张牌时才洗牌。如果牌还是不够，有多少就拿多少。遇到这样的兑换，应用会事先提醒你。</translation>
    </message>
    <message>
        <source>**Ruling:** Anyone may look through the discard piles, and everyone can see how many cards you hold.</source>
        <translation>**补充规则：** 任何人都可以翻看弃牌堆，大家也都能看到你有几张牌。</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>The first player to have all four pieces built wins at once.</source>
        <translation>最先建好全部四个部件的玩家立即获胜。</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>快速模式</translation>
    </message>
    <message>
        <source>For a quicker game with fewer attacks, some action cards stay in the box. Speed play needs three or four players.</source>
        <translation>把一些行动牌留在盒子里，攻击更少，游戏更快。快速模式需要三到四人。</translation>
    </message>
    <message>
        <source>With three players, take out one robber and one wrecking ball.</source>
        <translation>三人玩时，拿掉一张小偷和一张大铁球。</translation>
    </message>
    <message>
        <source>With four players, take out two policemen as well.</source>
        <translation>四人玩时，再拿掉两张警察。</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自家规则</translation>
    </message>
    <message>
        <source>When you start a game, you can pick other rules, or make your own: the cards drawn each turn, the hand limit, the prices and the action deck. If you own the box, you can enter its prices and cards.</source>
        <translation>开始游戏时，你可以选别的规则，也可以自己定：每回合摸几张牌、手牌上限、价格和行动牌组。如果你有原版桌游，还可以输入它的价格和牌。</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>特技</translation>
    </message>
    <message>
        <source>Most perks work by themselves. An active perk works when you drop a card on it, after your draw. That card goes on its discard pile.</source>
        <translation>大多数特技会自动生效。主动特技要在摸牌后把一张牌放上去才生效，那张牌进入弃牌堆。</translation>
    </message>
    <message>
        <source>Each perk that moves cards does so at most once in a turn.</source>
        <translation>会移动牌的特技，每回合最多生效一次。</translation>
    </message>
    <message>
        <source>To take a card “from the piles”, look in its discard pile first, and then in its draw pile. If neither has one, you draw the top card instead.</source>
        <translation>“从牌堆里”拿牌时，先找弃牌堆，再找牌堆。两处都没有，就改摸最上面的一张。</translation>
    </message>
    <message>
        <source>A wild counts as the card that it stands for.</source>
        <translation>万能牌算作它所代替的那张牌。</translation>
    </message>
    <message>
        <source>Extra cards are added first, then the reward is doubled, and then a drawback takes its share. A free piece stays a free piece.</source>
        <translation>先加上额外的牌，再翻倍，最后扣除不利效果。免费部件仍是免费部件。</translation>
    </message>
    <message>
        <source>Block Rush</source>
        <translation>Block Rush</translation>
    </message>
    <message>
        <source>Copy the structures on the cards with ten blocks, as many as you can before the timer runs out. Everyone has four turns, and the most points wins.</source>
        <translation>在时间用完之前，用十块积木搭出卡片上的造型，越多越好。每人玩四个回合，得分最高的人获胜。</translation>
    </message>
    <message>
        <source>A paragraph marked as a ruling is this app&apos;s own: it settles something that the printed game leaves open, or that works differently on a screen.</source>
        <translation>标为“补充规则”的段落是本应用自己定的：它说明原版桌游没讲到的地方，或者在屏幕上玩法不同的地方。</translation>
    </message>
    <message>
        <source>What you play with</source>
        <translation>游戏配件</translation>
    </message>
    <message>
        <source>Ten blocks. Each has its own colour and its own symbol, and can lie flat or stand upright.</source>
        <translation>十块积木。每块都有自己的颜色和图案，可以平放，也可以竖放。</translation>
    </message>
    <message>
        <source>Building cards, eighty in the classic deck. Each shows a structure, in colours or in grey, and is worth 1, 2 or 3 points.</source>
        <translation>建筑卡，经典卡组里有八十张。每张画着一个彩色或灰色的造型，值 1、2 或 3 分。</translation>
    </message>
    <message>
        <source>A die that shows 1, 2 or 3, and a timer.</source>
        <translation>一颗点数为 1、2、3 的骰子和一个计时器。</translation>
    </message>
    <message>
        <source>Tokens worth 1 and 10 points, which show your score.</source>
        <translation>1 分和 10 分的计分币，用来显示你的得分。</translation>
    </message>
    <message>
        <source>Cards with a blue circle are for beginners. Cards with a red diamond have overhangs and narrow bases, so they need a steadier hand.</source>
        <translation>带蓝色圆形的卡片适合新手。带红色菱形的卡片有悬空部分和窄底座，手要更稳才行。</translation>
    </message>
    <message>
        <source>**Ruling:** Every card can be built one block at a time, from above. You never need a second hand.</source>
        <translation>**补充规则：** 每张卡片都能一块一块从上方放好，不需要另一只手扶着。</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>谁先开始</translation>
    </message>
    <message>
        <source>The youngest player starts, and then play goes round the table in the order of the seats.</source>
        <translation>年龄最小的玩家先开始，然后按座位顺序轮流。</translation>
    </message>
    <message>
        <source>**Ruling:** One to four can play. If you play alone, try to beat your personal best. Each level of help has its own.</source>
        <translation>**补充规则：** 一到四人都能玩。一个人玩时，试着打破自己的纪录吧。每种帮助程度分别记录。</translation>
    </message>
    <message>
        <source>**Ruling:** A 1 on the die gives 40 seconds, a 2 gives 60 and a 3 gives 80.</source>
        <translation>**补充规则：** 掷出 1 有 40 秒，2 有 60 秒，3 有 80 秒。</translation>
    </message>
    <message>
        <source>**Ruling:** Each person chooses their own help. Some help gives half as much time again. A lot gives three times as much, outlines the next block, and puts an arrow on a wrong one.</source>
        <translation>**补充规则：** 每个人可以选自己的帮助。“一点帮助”的时间是 1.5 倍。“很多帮助”的时间是 3 倍，还会显示下一块积木的轮廓，并在放错的积木上画出箭头。</translation>
    </message>
    <message>
        <source>**Ruling:** This happens before a turn if fewer than 15 cards are left, and the used cards go underneath. If you ever have no card left to take, your turn ends. With a deck of your own, the cards come round again instead.</source>
        <translation>**补充规则：** 回合开始前，如果剩下不到 15 张，就把弃卡洗匀放到卡堆下面。如果没有卡片可拿，你的回合就结束。用自己的卡组时，卡片则会再轮一遍。</translation>
    </message>
    <message>
        <source>Roll the die. It sets the timer.</source>
        <translation>掷骰子，点数决定时间。</translation>
    </message>
    <message>
        <source>**Perks:** This book shows the numbers that hold for you, with your perks:</source>
        <translation>**特技：** 本书中的数字已算上你的这些特技：</translation>
    </message>
    <message>
        <source>**Perks:** Your four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**特技：** 你的四个部件分别要 ${price_1}、${price_2}、${price_3} 和 ${price_4} 百万。</translation>
    </message>
    <message>
        <source>**Perks:** Draw {draw} playing cards.</source>
        <translation>**特技：** 摸 {draw} 张游戏牌。</translation>
    </message>
    <message>
        <source>Perks are not in the printed game. You collect them in a season. A perk lies face up, belongs to one player, and says all that it does. Where a perk and this book disagree, the perk is right.</source>
        <translation>印刷版游戏里没有特技，要在赛季中收集。特技正面朝上，只属于一位玩家，效果都写在上面。特技与本书不一致时，以特技为准。</translation>
    </message>
    <message>
        <source>Press Start when you are ready. Only then is the first card turned over.</source>
        <translation>准备好后按“开始！”，这时才会翻开第一张卡片。</translation>
    </message>
    <message>
        <source>Build what the card shows. When it matches, the next card is turned over.</source>
        <translation>照着卡片搭。搭对了就翻开下一张。</translation>
    </message>
    <message>
        <source>When the time is up, you score the points on all the cards that you finished. The card that you were still building scores nothing.</source>
        <translation>时间到了，所有搭好的卡片都计分。还没搭完的那张不得分。</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>搭积木</translation>
    </message>
    <message>
        <source>Drag a block out of the tray, or click it once to pick it up and again to set it down. It lands on its shadow.</source>
        <translation>把积木从托盘里拖出来；也可以点一下拿起，再点一下放下。积木会落在它的影子上。</translation>
    </message>
    <message>
        <source>Turn the block that you hold with the mouse wheel, a right click, the R key or the Turn button.</source>
        <translation>用鼠标滚轮、右键、R 键或“旋转”按钮，可以旋转手上的积木。</translation>
    </message>
    <message>
        <source>To put a block back, drop it in the tray. A block that falls off the table comes back by itself.</source>
        <translation>想把积木放回去，就把它放进托盘。掉下桌子的积木会自己回来。</translation>
    </message>
    <message>
        <source>With the keyboard, the keys 1 to 0 pick up a block. Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>用键盘时，按 1 到 0 拿起积木。左右键移动，上键旋转，下键放下。</translation>
    </message>
    <message>
        <source>Take care: if you drag a block into your tower, you can knock it over!</source>
        <translation>小心：拖着积木撞到你的塔，可能会把它撞倒！</translation>
    </message>
    <message>
        <source>Does it match?</source>
        <translation>搭对了吗？</translation>
    </message>
    <message>
        <source>On a card in colours, every block must have the right colour and be in the right place. On a grey card any colours will do, but every block must lie or stand just as it does in the picture.</source>
        <translation>彩色卡片上，每块积木的颜色和位置都要对。灰色卡片不限颜色，但每块积木平放还是竖放，都要和图上一样。</translation>
    </message>
    <message>
        <source>You must put a wrong build right before you get the next card.</source>
        <translation>搭错了要先改对，才能拿到下一张卡片。</translation>
    </message>
    <message>
        <source>**Ruling:** The app checks your build whenever you are holding nothing and the blocks are still. It marks each wrong block with a cross.</source>
        <translation>**补充规则：** 当你手上没有积木、桌上的积木也都静止时，应用就会检查。放错的积木会标上叉号。</translation>
    </message>
    <message>
        <source>**Ruling:** You may build anywhere on the table, and a little wobble is fine. A block one grid step out of place is wrong. So is a spare block on the table, and so is a mirror image of the card.</source>
        <translation>**补充规则：** 可以搭在桌上任何地方，稍微歪一点没关系。积木偏了一格就算错。桌上有多余的积木，或者左右搭反了，也算错。</translation>
    </message>
    <message>
        <source>**Ruling:** After a match the blocks go back to the tray by themselves, and the clock waits for the next card. A match in the very last moment still counts.</source>
        <translation>**补充规则：** 搭对后，积木会自己回到托盘，计时器会等下一张卡片。在最后一刻搭对也算数。</translation>
    </message>
    <message>
        <source>The stack</source>
        <translation>卡堆</translation>
    </message>
    <message>
        <source>After your turn, all the cards that you turned over go to the used stack. When the stack runs short, the used cards are shuffled back in.</source>
        <translation>你的回合结束后，翻开过的卡片都放进弃卡堆。卡堆快用完时，把弃卡洗匀放回去。</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>**Ruling:** When you pause, switch to another window or close the app, the clock stops and the card and the blocks are hidden. You carry on with the same card and the time that you had left.</source>
        <translation>**补充规则：** 暂停、切换到别的窗口或关闭应用时，计时会停止，卡片和积木会被遮住。回来后用同一张卡片和剩下的时间继续。</translation>
    </message>
    <message>
        <source>When everyone has had four turns, the player with the most points wins.</source>
        <translation>每人都玩过四个回合后，得分最高的玩家获胜。</translation>
    </message>
    <message>
        <source>**Ruling:** Players with the same top score share the win.</source>
        <translation>**补充规则：** 最高分相同的玩家并列获胜。</translation>
    </message>
    <message>
        <source>**Ruling:** For a shorter game, choose one, two or three rounds.</source>
        <translation>**补充规则：** 想玩得短一些，可以选一轮、两轮或三轮。</translation>
    </message>
    <message>
        <source>**Ruling:** As a team, the people add up their points, and win together if they have as many as their rivals or more. A team does not play the expert variant.</source>
        <translation>**补充规则：** 组队时，大家的分数加在一起，不低于对手就一起获胜。组队时不能用高手玩法。</translation>
    </message>
    <message>
        <source>Expert variant</source>
        <translation>高手玩法</translation>
    </message>
    <message>
        <source>You may reject the card that you are building, at any time. It goes to the next player, who takes one point at once.</source>
        <translation>你随时可以放弃正在搭的卡片。它会传给下一位玩家，对方立即得一分。</translation>
    </message>
    <message>
        <source>On their turn, that player must build the cards passed to them first, the oldest first. These score as usual. Any that are not finished in time go to the used stack.</source>
        <translation>轮到那位玩家时，必须先搭传来的卡片，从最早的一张开始。这些卡片照常计分。没来得及搭好的放进弃卡堆。</translation>
    </message>
    <message>
        <source>In the last round the next player still takes the point, but does not have to build the card.</source>
        <translation>在最后一轮，下一位玩家仍然得一分，但不用搭那张卡片。</translation>
    </message>
    <message>
        <source>**Ruling:** You cannot reject a card that was passed to you. This variant needs at least two players.</source>
        <translation>**补充规则：** 传给你的卡片不能再放弃。这种玩法至少需要两人。</translation>
    </message>
    <message>
        <source>Novice variant</source>
        <translation>新手玩法</translation>
    </message>
    <message>
        <source>Beginners build from a stack of the blue cards, and everyone else from a stack of the red cards.</source>
        <translation>新手用蓝色卡片的卡堆，其他人用红色卡片的卡堆。</translation>
    </message>
    <message>
        <source>Every finished card scores one point, whatever it shows.</source>
        <translation>每张搭好的卡片都得一分，不管上面写着几分。</translation>
    </message>
    <message>
        <source>**Ruling:** Each stack has its own used stack. The expert and novice variants are not played together.</source>
        <translation>**补充规则：** 每个卡堆有自己的弃卡堆。高手玩法和新手玩法不能同时使用。</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>更多卡片</translation>
    </message>
    <message>
        <source>When you start a game you can choose the classic deck, fresh cards that the app makes up for that game, or a deck of your own.</source>
        <translation>开始游戏时，你可以选经典卡组、应用专为这局生成的全新卡片，或者你自己的卡组。</translation>
    </message>
    <message>
        <source>In the Card studio you can build anything and save it as a card. The app works out its points, and shows you if it would fall. You can share your decks as files, or print them to play with real blocks.</source>
        <translation>在卡片工坊里，你可以随意搭建，再存成卡片。应用会算出它的分数，还会告诉你它会不会倒。卡组可以存成文件分享，也可以打印出来，用真的积木玩。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>In Practice you can build any card with no time limit. The app keeps your best time for each card.</source>
        <translation>在“练习”里，你可以搭任意一张卡片，不限时间。应用会记下每张卡片的最佳用时。</translation>
    </message>
</context>
<context>
    <name>RuleChanges</name>
    <message numerus="yes">
        <source>Everyone draws %n card(s) a turn.</source>
        <translation>
            <numerusform>每回合摸%n张牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hand may keep %n card(s).</source>
        <translation>
            <numerusform>手牌最多留%n张。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces cost {prices} million.</source>
        <translation>部件价格为{prices}（百万美元）。</translation>
    </message>
    <message>
        <source>A piece must be paid exactly.</source>
        <translation>部件必须正好付清。</translation>
    </message>
    <message>
        <source>Left out of the deck: {cards}.</source>
        <translation>牌堆里没有：{cards}。</translation>
    </message>
    <message>
        <source>Rarer than usual: {cards}.</source>
        <translation>比平时少：{cards}。</translation>
    </message>
    <message>
        <source>More common than usual: {cards}.</source>
        <translation>比平时多：{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) built</source>
        <translation>
            <numerusform>已建%n个部件</numerusform>
        </translation>
    </message>
    <message>
        <source>Only grey cards are dealt.</source>
        <translation>只有灰色卡片。</translation>
    </message>
    <message>
        <source>Only coloured cards are dealt.</source>
        <translation>只有彩色卡片。</translation>
    </message>
    <message>
        <source>Only cards from the blue stack are dealt.</source>
        <translation>只有蓝色牌堆的卡片。</translation>
    </message>
    <message>
        <source>Only cards from the red stack are dealt.</source>
        <translation>只有红色牌堆的卡片。</translation>
    </message>
    <message>
        <source>Only small buildings are dealt.</source>
        <translation>只有小建筑。</translation>
    </message>
    <message>
        <source>Only big buildings are dealt.</source>
        <translation>只有大建筑。</translation>
    </message>
    <message>
        <source>Only tall buildings are dealt.</source>
        <translation>只有高建筑。</translation>
    </message>
    <message>
        <source>Only wide buildings are dealt.</source>
        <translation>只有宽建筑。</translation>
    </message>
    <message>
        <source>Every card scores one point.</source>
        <translation>每张卡片得1分。</translation>
    </message>
    <message>
        <source>You may reject a card, which gives a rival a point.</source>
        <translation>你可以拒绝卡片，但对手会得1分。</translation>
    </message>
    <message>
        <source>The die shows {seconds} seconds.</source>
        <translation>骰子上是{seconds}秒。</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Your head start: {what}.</source>
        <translation>你的起手优势：{what}。</translation>
    </message>
    <message>
        <source>{name}’s head start: {what}.</source>
        <translation>{name}的起手优势：{what}。</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>The printed rules apply.</source>
        <translation>使用标准规则。</translation>
    </message>
</context>
<context>
    <name>RuleSetChooser</name>
    <message>
        <source>As last time</source>
        <translation>和上次一样</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自己的规则</translation>
    </message>
</context>
<context>
    <name>RulesBoard</name>
    <message>
        <source>Cards a turn</source>
        <translation>每回合摸牌</translation>
    </message>
    <message>
        <source>Hand limit</source>
        <translation>手牌上限</translation>
    </message>
    <message>
        <source>Prices, in millions</source>
        <translation>价格（百万）</translation>
    </message>
    <message>
        <source>Action deck</source>
        <translation>行动牌组</translation>
    </message>
    <message>
        <source>Price of piece {piece}</source>
        <translation>部件 {piece} 的价格</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), worth {money}</source>
        <translation>
            <numerusform>%n 张，共值 {money}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>规则书</translation>
    </message>
</context>
<context>
    <name>RungButton</name>
    <message>
        <source>Not played yet</source>
        <translation>还没玩过</translation>
    </message>
    <message>
        <source>Won {wins}, lost {losses}</source>
        <translation>{wins}胜{losses}负</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>下一位对手</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>已战胜</translation>
    </message>
</context>
<context>
    <name>RushOptions</name>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <translation>各自为战</translation>
    </message>
    <message>
        <source>As a team</source>
        <translation>组队</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>年纪最小</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Youngest starts</source>
        <translation>最小的先来</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>计分</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Each finished card scores the 1, 2 or 3 points that it shows.</source>
        <translation>每张搭好的卡片按上面的分数得 1、2 或 3 分。</translation>
    </message>
    <message>
        <source>You may reject a card. The next player takes a point, but has to build it.</source>
        <translation>你可以放弃卡片。下一位玩家得一分，但必须搭它。</translation>
    </message>
    <message>
        <source>Beginners build the blue cards and the others the red. Each card scores 1.</source>
        <translation>新手搭蓝色卡片，其他人搭红色卡片。每张得 1 分。</translation>
    </message>
</context>
<context>
    <name>RushResult</name>
    <message>
        <source>Personal best: {points}</source>
        <translation>个人纪录：{points}</translation>
    </message>
</context>
<context>
    <name>RushTable</name>
    <message>
        <source>Reject card</source>
        <translation>放弃卡片</translation>
    </message>
    <message>
        <source>Skip bots</source>
        <translation>跳过机器人</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Passed to you</source>
        <translation>传给你的</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>第 {round}/{rounds} 轮</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in the stack</source>
        <translation>
            <numerusform>卡堆还有 %n 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n second(s) left.</source>
        <translation>
            <numerusform>{name}还剩 %n 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name}的回合</translation>
    </message>
    <message>
        <source>The die sets the timer.</source>
        <translation>骰子决定时间。</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>掷骰子</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready, {name}?</source>
        <translation>{name}，准备好了吗？</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>开始！</translation>
    </message>
    <message>
        <source>The clock is stopped and the card is hidden.</source>
        <translation>计时已停止，卡片已遮住。</translation>
    </message>
    <message>
        <source>Turn the block with the wheel, a right click or R.</source>
        <translation>用滚轮、右键或 R 键旋转积木。</translation>
    </message>
    <message>
        <source>{name} is building.</source>
        <translation>{name}正在搭。</translation>
    </message>
    <message numerus="yes">
        <source>Your personal best is %n point(s).</source>
        <translation>
            <numerusform>你的个人纪录是 %n 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>You are one team: all your points count together against the rivals’.</source>
        <translation>你们是一队：大家的分数加在一起，和对手比。</translation>
    </message>
    <message>
        <source>Copy as many cards as you can before the time runs out.</source>
        <translation>在时间用完之前，尽量多搭几张。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>还剩 %n 秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RushTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>退出教程</translation>
    </message>
    <message>
        <source>In a real game everyone has four turns, and the most points wins.</source>
        <translation>真正的对局里，每人玩四个回合，得分最高的人获胜。</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>搭得真棒！</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>RushWords</name>
    <message>
        <source>Red heart</source>
        <translation>红色爱心</translation>
    </message>
    <message>
        <source>Orange triangle</source>
        <translation>橙色三角</translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation>黄色星星</translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation>绿色叶子</translation>
    </message>
    <message>
        <source>Turquoise ring</source>
        <translation>青色圆环</translation>
    </message>
    <message>
        <source>Blue drop</source>
        <translation>蓝色水滴</translation>
    </message>
    <message>
        <source>Violet moon</source>
        <translation>紫色月亮</translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation>粉色花朵</translation>
    </message>
    <message>
        <source>Brown square</source>
        <translation>棕色方块</translation>
    </message>
    <message>
        <source>White lightning</source>
        <translation>白色闪电</translation>
    </message>
    <message>
        <source>Any block</source>
        <translation>任意积木</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>最佳：{time}</translation>
    </message>
    <message>
        <source>Time ×{factor}</source>
        <translation>时间 ×{factor}</translation>
    </message>
    <message>
        <source>{block}: upright, position {position}, height {height}.</source>
        <translation>{block}：竖放，位置 {position}，高度 {height}。</translation>
    </message>
    <message>
        <source>{block}: lying, position {position}, height {height}.</source>
        <translation>{block}：平放，位置 {position}，高度 {height}。</translation>
    </message>
    <message>
        <source>{block}: in the tray.</source>
        <translation>{block}：在托盘里。</translation>
    </message>
    <message numerus="yes">
        <source>{card}, %n point(s)</source>
        <translation>
            <numerusform>{card}，%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>A grey card: copy the layout with any colours.</source>
        <translation>灰色卡片：用任意颜色搭出同样的形状。</translation>
    </message>
    <message>
        <source>Copy the card, with each colour in its place.</source>
        <translation>照着卡片搭，每种颜色都要放对位置。</translation>
    </message>
    <message>
        <source>Blue circle: a card for beginners.</source>
        <translation>蓝色圆形：适合新手的卡片。</translation>
    </message>
    <message>
        <source>Red diamond: mind the balance.</source>
        <translation>红色菱形：注意平衡。</translation>
    </message>
    <message>
        <source>{block}: not needed for this card. Drop it in the tray.</source>
        <translation>{block}：这张卡片用不到它，放回托盘吧。</translation>
    </message>
    <message>
        <source>{block}: crooked. Pick it up and set it down again.</source>
        <translation>{block}：放歪了，拿起来重新放吧。</translation>
    </message>
    <message>
        <source>{block}: another colour goes in that place.</source>
        <translation>{block}：那里要放别的颜色。</translation>
    </message>
    <message>
        <source>{block}: needs turning. Press Turn block, or R.</source>
        <translation>{block}：要转一下。按“旋转”或 R 键。</translation>
    </message>
    <message>
        <source>{block}: goes higher up. First build what is under it.</source>
        <translation>{block}：要放得更高。先搭好它下面的。</translation>
    </message>
    <message>
        <source>{block}: goes lower down.</source>
        <translation>{block}：要放得更低。</translation>
    </message>
    <message>
        <source>{block}: goes further to the right.</source>
        <translation>{block}：要再往右一些。</translation>
    </message>
    <message>
        <source>{block}: goes further to the left.</source>
        <translation>{block}：要再往左一些。</translation>
    </message>
    <message numerus="yes">
        <source>Good so far! %n block(s) to go.</source>
        <translation>
            <numerusform>不错！还差 %n 块。</numerusform>
        </translation>
    </message>
    <message>
        <source>Marked: {blocks}.</source>
        <translation>标出的积木：{blocks}。</translation>
    </message>
    <message>
        <source>{block}: fell off the table and is back in the tray.</source>
        <translation>{block}：掉下了桌子，已回到托盘。</translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled a {die}: %n second(s) to build.</source>
        <translation>
            <numerusform>{name}掷出了 {die}：有 %n 秒可以搭。</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed card: {card}.</source>
        <translation>传来的卡片：{card}。</translation>
    </message>
    <message>
        <source>New card: {card}.</source>
        <translation>新卡片：{card}。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is finished: %n point(s)!</source>
        <translation>
            <numerusform>{card}搭好了：%n 分！</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rejected the card. {neighbour} takes a point.</source>
        <translation>{name}放弃了卡片。{neighbour}得一分。</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>时间到！</translation>
    </message>
    <message numerus="yes">
        <source>{name} scored %n point(s).</source>
        <translation>
            <numerusform>{name}得了 %n 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>The used cards are shuffled back under the stack.</source>
        <translation>弃卡已洗匀放到卡堆下面。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>游戏已经结束了。</translation>
    </message>
</context>
<context>
    <name>SaveBanner</name>
    <message>
        <source>Save elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>Your game is not being saved. {reason} You can play on; the app keeps trying.</source>
        <translation>游戏目前无法保存。{reason}你可以继续玩，应用会不断重试。</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. {reason} The app keeps trying.</source>
        <translation>你最新的改动还没有保存。{reason} 应用会继续尝试。</translation>
    </message>
</context>
<context>
    <name>SaveCardDialog</name>
    <message>
        <source>Save card</source>
        <translation>保存卡片</translation>
    </message>
    <message>
        <source>Grey card: any colours will do</source>
        <translation>灰色卡片：不限颜色</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>卡组</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Points after each round</source>
        <translation>每轮过后的得分</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>第 {round} 轮</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Tonight’s scoreboard</source>
        <translation>今天的计分板</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>A win earns three stars, and taking part earns one.</source>
        <translation>获胜得三颗星，参加得一颗星。</translation>
    </message>
    <message numerus="yes">
        <source>and %n earlier game(s)</source>
        <translation>
            <numerusform>还有之前的 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>{names}获胜</translation>
    </message>
    <message>
        <source>No games yet tonight</source>
        <translation>今天还没有玩过</translation>
    </message>
    <message>
        <source>{name} is in the lead!</source>
        <translation>{name}领先！</translation>
    </message>
    <message>
        <source>You are all level!</source>
        <translation>大家不分上下！</translation>
    </message>
    <message>
        <source>{names} share the lead!</source>
        <translation>{names}并列领先！</translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n枚金币</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n顶安全帽</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier {number}</source>
        <translation>难度{number}</translation>
    </message>
    <message>
        <source>Drawback</source>
        <translation>缺点</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>少见</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>稀有</translation>
    </message>
    <message>
        <source>Bosses only</source>
        <translation>头目专用</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>主动</translation>
    </message>
    <message>
        <source>Has the perk {perk}: “{sentence}”</source>
        <translation>拥有特技{perk}：“{sentence}”</translation>
    </message>
    <message>
        <source>Pieces cost {least} to {most}</source>
        <translation>部件价格{least}至{most}</translation>
    </message>
    <message>
        <source>Pays {coins}, and {bonus} more for the bonus goal: {goal}</source>
        <translation>报酬{coins}，完成奖励目标再加{bonus}：{goal}</translation>
    </message>
    <message numerus="yes">
        <source>room for %n perk(s)</source>
        <translation>
            <numerusform>可带%n个特技</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n个部件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n 张行动牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n 张游戏牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worked %n time(s)</source>
        <translation>
            <numerusform>生效%n次</numerusform>
        </translation>
    </message>
    <message>
        <source>{won} of {total} contracts won</source>
        <translation>赢得合同 {won} / {total}</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) earned</source>
        <translation>
            <numerusform>赚得%n枚金币</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>用代码 {code} 来玩这一局</translation>
    </message>
    <message>
        <source>BLDR season</source>
        <translation>BLDR赛季</translation>
    </message>
    <message>
        <source>Stage {number} of {total}</source>
        <translation>第{number}关，共{total}关</translation>
    </message>
    <message>
        <source>choosing a contract</source>
        <translation>选择合同</translation>
    </message>
    <message>
        <source>at the table</source>
        <translation>对局中</translation>
    </message>
    <message>
        <source>collecting your pay</source>
        <translation>领取报酬</translation>
    </message>
    <message>
        <source>choosing a reward</source>
        <translation>选择奖励</translation>
    </message>
    <message>
        <source>in the shop</source>
        <translation>在商店</translation>
    </message>
    <message>
        <source>Room for a perk</source>
        <translation>特技空位</translation>
    </message>
    <message>
        <source>Sells for {coins}</source>
        <translation>可卖{coins}</translation>
    </message>
    <message>
        <source>Next boss: {boss}</source>
        <translation>下个头目：{boss}</translation>
    </message>
    <message>
        <source>Fair is fair. Take one of my best tools.</source>
        <translation>愿赌服输。挑一件我最好的工具吧。</translation>
    </message>
    <message>
        <source>Your belt is full. Drop one of these on a perk to trade it in.</source>
        <translation>腰带满了。把它拖到一个特技上就能替换。</translation>
    </message>
    <message>
        <source>A saved season cannot be opened</source>
        <translation>无法打开已保存的赛季</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Put it back from the deleted games to play on, or count the contract as lost.</source>
        <translation>从已删除的对局中恢复它以继续，或把这份合同算作失败。</translation>
    </message>
    <message>
        <source>This contract’s game was deleted</source>
        <translation>这份合同的对局已被删除</translation>
    </message>
    <message>
        <source>Count it as lost</source>
        <translation>算作失败</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Buy for {coins}</source>
        <translation>花{coins}购买</translation>
    </message>
    <message>
        <source>Drag a perk down to your belt to buy it. It works for the rest of the season.</source>
        <translation>把特技拖到下面的腰带上即可购买，整个赛季都有效。</translation>
    </message>
    <message>
        <source>Look for perks that help each other. Drag one to me to sell it for half.</source>
        <translation>找能互相配合的特技。把特技拖给我，可以半价卖出。</translation>
    </message>
    <message>
        <source>Chin up. The right tool makes all the difference.</source>
        <translation>别灰心，工具对了就大不一样。</translation>
    </message>
    <message>
        <source>A boss is next. Will your perks stand up to that rule?</source>
        <translation>下一个是头目。你的特技顶得住那条规则吗？</translation>
    </message>
    <message>
        <source>Fine work out there! What will it be?</source>
        <translation>干得漂亮！想来点什么？</translation>
    </message>
    <message>
        <source>New stock, just in this morning.</source>
        <translation>新货，今早刚到。</translation>
    </message>
    <message>
        <source>A coin saved today still counts tomorrow.</source>
        <translation>今天省下的金币，明天照样能用。</translation>
    </message>
    <message>
        <source>Your street: {buildings}</source>
        <translation>你的街道：{buildings}</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>拿走</translation>
    </message>
    <message numerus="yes">
        <source>You are %n coin(s) short.</source>
        <translation>
            <numerusform>还差%n枚金币。</numerusform>
        </translation>
    </message>
    <message>
        <source>{perk} is yours. Use it well!</source>
        <translation>{perk}归你了，好好用！</translation>
    </message>
    <message>
        <source>Your belt is full. Which perk will you sell to make room?</source>
        <translation>腰带满了。要卖掉哪个特技腾位置？</translation>
    </message>
    <message>
        <source>Sell for {coins}</source>
        <translation>卖出得{coins}</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>留着</translation>
    </message>
    <message>
        <source>I’ll find a good home for {perk}.</source>
        <translation>我会给{perk}找个好主人。</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>已售出</translation>
    </message>
</context>
<context>
    <name>SeasonScreen</name>
    <message>
        <source>Season</source>
        <translation>赛季</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>输入代码</translation>
    </message>
    <message>
        <source>Last season</source>
        <translation>上个赛季</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Give it up and start anew</source>
        <translation>放弃并重新开始</translation>
    </message>
    <message>
        <source>It will count as lost.</source>
        <translation>这将算作失败。</translation>
    </message>
    <message>
        <source>Give up your season?</source>
        <translation>放弃这个赛季？</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Copy this season’s code</source>
        <translation>复制本赛季的代码</translation>
    </message>
    <message>
        <source>Give up the season…</source>
        <translation>放弃赛季…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>SeatColumn</name>
    <message>
        <source>Add a player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>座位 {number}：{name}</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Who plays seat {number}</source>
        <translation>谁坐 {number} 号座位</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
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
        <translation>获胜！</translation>
    </message>
    <message>
        <source>+{points} this turn</source>
        <translation>本回合 +{points}</translation>
    </message>
    <message numerus="yes">
        <source>%n passed card(s)</source>
        <translation>
            <numerusform>传来 %n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Building now</source>
        <translation>正在搭</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Player {number}</source>
        <translation>{number}号玩家</translation>
    </message>
    <message>
        <source>Digger</source>
        <comment>a robot&apos;s name</comment>
        <translation>挖挖</translation>
    </message>
    <message>
        <source>Rivet</source>
        <comment>a robot&apos;s name</comment>
        <translation>小铆钉</translation>
    </message>
    <message>
        <source>Bolt</source>
        <comment>a robot&apos;s name</comment>
        <translation>小螺栓</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <comment>a robot&apos;s name</comment>
        <translation>小齿轮</translation>
    </message>
</context>
<context>
    <name>SeatsDialog</name>
    <message>
        <source>Seats</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>Does someone have to leave? A bot can play until they are back.</source>
        <translation>有人要离开吗？机器人可以代玩，直到他回来。</translation>
    </message>
    <message>
        <source>Is here and plays</source>
        <translation>本人在玩</translation>
    </message>
    <message>
        <source>Away: {bot}</source>
        <translation>暂离：{bot}</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>已认输</translation>
    </message>
    <message>
        <source>If a bot plays for you, this game will count as assisted.</source>
        <translation>如果机器人替你玩，这局会算作有辅助的对局。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>机器人速度(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>动画速度(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>减少动态效果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>Rivals ma&amp;ke remarks</source>
        <translation>对手会说话(&amp;K)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation>{language}（AI 翻译）</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>很快</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>New {game} game</source>
        <translation>新的 {game} 游戏</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Copies the result, with a code from which a friend gets the same game.</source>
        <translation>复制结果和代码，朋友用这个代码就能玩同一局。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>Shipped</name>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Two pieces to go! Lay down cards of the same number to earn money, then buy them.</source>
        <translation>还差两个部件！打出数字相同的牌赚钱，再把部件买下来。</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>谷仓</translation>
    </message>
    <message>
        <source>Three or more cards in a row pay too. The longer the run, the more you earn.</source>
        <translation>三张以上相连的牌也能兑换。顺子越长，赚得越多。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Machines pay better than numbers. You start with two cement mixers.</source>
        <translation>工程车比数字牌赚得多。你开局就有两张搅拌车。</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>树屋</translation>
    </message>
    <message>
        <source>A wild stands for any card. You hold one: find the place where it earns most.</source>
        <translation>万能牌可以代替任何牌。你手里有一张，看看放在哪里赚得最多。</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>温室</translation>
    </message>
    <message>
        <source>Nobody gives change here, so pick your money with care.</source>
        <translation>这里不找零，付钱时要仔细挑。</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>水塔</translation>
    </message>
    <message>
        <source>Robbers have come to town, and one works for you. Tumble has money lying about.</source>
        <translation>小偷进城了，其中一个听你的。滚滚的钱正到处乱放呢。</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>面包店</translation>
    </message>
    <message>
        <source>Tumble has two robbers. Each of your policemen can stop one.</source>
        <translation>滚滚有两个小偷。你的每名警察都能挡住一个。</translation>
    </message>
    <message>
        <source>Flower shop</source>
        <translation>花店</translation>
    </message>
    <message>
        <source>Daisy is a piece ahead, but you have a wrecking ball. It hurts most on a dear piece.</source>
        <translation>花花领先一个部件，但你有大铁球。砸贵的部件最管用。</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>咖啡馆</translation>
    </message>
    <message>
        <source>Three builders share the town. Keep an eye on whoever is ahead.</source>
        <translation>城里有三位建筑师。盯紧领先的那一位。</translation>
    </message>
    <message>
        <source>Toy shop</source>
        <translation>玩具店</translation>
    </message>
    <message>
        <source>You hold four nines and both wilds. Six of a kind builds a piece for free!</source>
        <translation>你有四张 9 和两张万能牌。六张相同的牌能免费建一个部件！</translation>
    </message>
    <message>
        <source>Post office</source>
        <translation>邮局</translation>
    </message>
    <message>
        <source>Dash spends every card at once. With one card a turn, patience pays.</source>
        <translation>跑跑一有牌就花掉。每回合只摸一张，耐心才有回报。</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>市场</translation>
    </message>
    <message>
        <source>Exact money only! Small notes are worth keeping.</source>
        <translation>必须正好付款！小面额的钱值得留着。</translation>
    </message>
    <message>
        <source>School</source>
        <translation>学校</translation>
    </message>
    <message>
        <source>Nutmeg hoards, then builds all at once. With room for twelve cards, so can you.</source>
        <translation>栗栗先攒着，再一口气建好。手牌能留十二张，你也可以这样。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>图书馆</translation>
    </message>
    <message>
        <source>The library is paid for in small change: there is no note above 30.</source>
        <translation>图书馆要用零钱来付：没有面额超过 30 的钱。</translation>
    </message>
    <message>
        <source>Fire station</source>
        <translation>消防站</translation>
    </message>
    <message>
        <source>This one is urgent: win within twelve rounds.</source>
        <translation>这个工程很急：要在十二轮内获胜。</translation>
    </message>
    <message>
        <source>Police station</source>
        <translation>警察局</translation>
    </message>
    <message>
        <source>There are no policemen in town until their station is built.</source>
        <translation>警察局建好之前，城里没有警察。</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>医院</translation>
    </message>
    <message>
        <source>Stretch lives for long runs. Draw three cards a turn and beat the giraffe at its own game.</source>
        <translation>高高最爱长顺子。每回合摸三张，用长颈鹿的拿手本领打败它。</translation>
    </message>
    <message>
        <source>Railway station</source>
        <translation>火车站</translation>
    </message>
    <message>
        <source>You are running late: Tumble starts two pieces ahead.</source>
        <translation>你晚点了：滚滚开局就领先两个部件。</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>电影院</translation>
    </message>
    <message>
        <source>Bruno pays back every attack, and starts with a wrecking ball. Dare you strike first?</source>
        <translation>壮壮挨了打一定还手，开局还有大铁球。你敢先出手吗？</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>酒店</translation>
    </message>
    <message>
        <source>The rooms are small: a hand holds only six cards.</source>
        <translation>房间很小：每种手牌只能留六张。</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>博物馆</translation>
    </message>
    <message>
        <source>Old prices: every piece costs 50. It will be over in a flash.</source>
        <translation>老价钱：每个部件都是 50。一眨眼就结束了。</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>市政厅</translation>
    </message>
    <message>
        <source>By the book: the printed rules, against a rival with money in the bank.</source>
        <translation>照章办事：用原版规则，对阵一位有存款的对手。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>银行</translation>
    </message>
    <message>
        <source>Bandit has brought the whole gang: ten robbers. Don’t sit on your money.</source>
        <translation>淘淘把同伙全带来了：十个小偷。别把钱攥在手里。</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>Big money: draw three cards a turn, and pay up to 250 for a piece.</source>
        <translation>大手笔：每回合摸三张，一个部件最贵要 250。</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>机场</translation>
    </message>
    <message>
        <source>Timber wastes nothing, and only exact money will do.</source>
        <translation>木木从不浪费，而且必须正好付款。</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>工厂</translation>
    </message>
    <message>
        <source>Three hoarders! Their sites look empty, until suddenly they don’t.</source>
        <translation>三个攒钱迷！他们的工地看着空空的，转眼就不一样了。</translation>
    </message>
    <message>
        <source>Harbour crane</source>
        <translation>港口起重机</translation>
    </message>
    <message>
        <source>Hoist swings six wrecking balls. What you build early may not stand for long.</source>
        <translation>钩钩挥着六个大铁球。建得太早，可能立不了多久。</translation>
    </message>
    <message>
        <source>Boathouse</source>
        <translation>船屋</translation>
    </message>
    <message>
        <source>A robber on one side, a wrecker on the other, and only two policemen in town.</source>
        <translation>一边是小偷，一边是拆楼高手，城里却只有两名警察。</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>水族馆</translation>
    </message>
    <message>
        <source>The two best firms in town both want this job.</source>
        <translation>城里最好的两家公司都想要这个工程。</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>The last job. Sage, the wisest builder of all, has already laid the first piece.</source>
        <translation>最后一个工程。最聪明的建筑师博士已经建好了第一个部件。</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>儿童乐园</translation>
    </message>
    <message>
        <source>Small cards only. Copy as many as you can before the timer runs out.</source>
        <translation>只有小造型卡片。在时间用完之前，尽量多搭几张。</translation>
    </message>
    <message>
        <source>Ice cream stand</source>
        <translation>冰淇淋摊</translation>
    </message>
    <message>
        <source>A deck of grey cards: any block will do, so grab the nearest.</source>
        <translation>全是灰色卡片：哪块积木都行，就拿最近的吧。</translation>
    </message>
    <message>
        <source>Campsite</source>
        <translation>露营地</translation>
    </message>
    <message>
        <source>Every card is in colour. Find each block by its colour or its symbol.</source>
        <translation>每张卡片都是彩色的。按颜色或图案找积木。</translation>
    </message>
    <message>
        <source>Bandstand</source>
        <translation>音乐亭</translation>
    </message>
    <message>
        <source>Wide buildings: start at one end and leave room for the rest.</source>
        <translation>宽宽的建筑：从一头开始搭，给后面留出地方。</translation>
    </message>
    <message>
        <source>Swimming pool</source>
        <translation>游泳池</translation>
    </message>
    <message>
        <source>Daisy starts two points ahead. Dive in!</source>
        <translation>花花开局领先两分。跳下水追吧！</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>旋转木马</translation>
    </message>
    <message>
        <source>Round and round: every turn lasts thirty seconds, with small cards.</source>
        <translation>转呀转：每回合三十秒，都是小造型卡片。</translation>
    </message>
    <message>
        <source>Circus</source>
        <translation>马戏团</translation>
    </message>
    <message>
        <source>A balancing act: only red cards, with overhangs and narrow bases.</source>
        <translation>平衡杂技：只有红色卡片，有悬空部分和窄底座。</translation>
    </message>
    <message>
        <source>Helter-skelter</source>
        <translation>螺旋滑梯</translation>
    </message>
    <message>
        <source>Tall towers only. Keep a steady hand.</source>
        <translation>只有高塔。手要稳哦。</translation>
    </message>
    <message>
        <source>Ferris wheel</source>
        <translation>摩天轮</translation>
    </message>
    <message>
        <source>What goes round comes round: you may reject a card, but Stretch gets a point for it.</source>
        <translation>风水轮流转：你可以放弃卡片，但高高会得一分。</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <translation>过山车</translation>
    </message>
    <message>
        <source>Ups and downs: the die gives 20, 60 or 120 seconds.</source>
        <translation>忽上忽下：骰子会给你 20、60 或 120 秒。</translation>
    </message>
    <message>
        <source>Zoo</source>
        <translation>动物园</translation>
    </message>
    <message>
        <source>The animals build their own home, and all three want to win.</source>
        <translation>动物们自己盖家，三个都想赢。</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>体育场</translation>
    </message>
    <message>
        <source>A sprint! Every card scores one point, however big it is.</source>
        <translation>冲刺！不管造型多大，每张卡片都得一分。</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>天文台</translation>
    </message>
    <message>
        <source>Big cards only, of seven blocks or more. Look well before you build.</source>
        <translation>只有七块以上的大造型卡片。看清楚再搭。</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Countdown! Hoist is fast, so you lift off with some points in hand.</source>
        <translation>倒计时！钩钩很快，所以你先带着几分起飞。</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>The last job: the whole deck, against Sage. You will need your head start.</source>
        <translation>最后一个工程：用整个卡组对阵博士。开局领先的分数可少不了。</translation>
    </message>
    <message>
        <source>Two cards a turn.</source>
        <translation>每回合摸两张。</translation>
    </message>
    <message>
        <source>The printed rules.</source>
        <translation>原版规则。</translation>
    </message>
    <message>
        <source>Two cards a turn, and exact money only.</source>
        <translation>每回合摸两张，必须正好付款。</translation>
    </message>
    <message>
        <source>Blue cards only.</source>
        <translation>只有蓝色卡片。</translation>
    </message>
    <message>
        <source>The whole deck.</source>
        <translation>整个卡组。</translation>
    </message>
    <message>
        <source>Grey cards only.</source>
        <translation>只有灰色卡片。</translation>
    </message>
    <message>
        <source>Red cards only.</source>
        <translation>只有红色卡片。</translation>
    </message>
    <message>
        <source>You may reject a card.</source>
        <translation>可以放弃卡片。</translation>
    </message>
    <message>
        <source>Hilltop Farm</source>
        <translation>山顶农场</translation>
    </message>
    <message>
        <source>Market Street</source>
        <translation>集市街</translation>
    </message>
    <message>
        <source>School Avenue</source>
        <translation>学校大道</translation>
    </message>
    <message>
        <source>Town Centre</source>
        <translation>市中心</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港口</translation>
    </message>
    <message>
        <source>Riverside Park</source>
        <translation>河滨公园</translation>
    </message>
    <message>
        <source>Funfair</source>
        <translation>游乐场</translation>
    </message>
    <message>
        <source>Discovery Point</source>
        <translation>探索角</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>双胞胎</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays one action card more.</source>
        <translation>正好两张牌的兑换多得一张行动牌。</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>环岛</translation>
    </message>
    <message>
        <source>Your runs may wrap round, so that the 2 follows the Crane.</source>
        <translation>你的顺子可以首尾相连：起重机后面接 2。</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>垫脚石</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>捷径</translation>
    </message>
    <message>
        <source>Two neighbouring cards make a run, which pays one action card.</source>
        <translation>相邻的两张牌也算顺子，可得一张行动牌。</translation>
    </message>
    <message>
        <source>Motor Pool</source>
        <translation>车队</translation>
    </message>
    <message>
        <source>Wild Twos</source>
        <translation>万能 2</translation>
    </message>
    <message>
        <source>Your 2s are wild.</source>
        <translation>你的 2 是万能牌。</translation>
    </message>
    <message>
        <source>Long Haul</source>
        <translation>长途</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays double.</source>
        <translation>{length} 张或更多的顺子，奖励翻倍。</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>帽子戏法</translation>
    </message>
    <message>
        <source>A set of three or more cards pays {cards} extra.</source>
        <translation>三张或更多的同牌组多得 {cards} 张。</translation>
    </message>
    <message>
        <source>Lucky Seven</source>
        <translation>幸运 7</translation>
    </message>
    <message>
        <source>Each 7 in an exchange pays {cards} extra.</source>
        <translation>兑换中的每张 7 多得 {cards} 张。</translation>
    </message>
    <message>
        <source>Tall Order</source>
        <translation>高空作业</translation>
    </message>
    <message>
        <source>A run with a Crane in it pays {cards} extra.</source>
        <translation>带起重机的顺子多得 {cards} 张。</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays {cards} extra.</source>
        <translation>一回合中第一次之后的每次兑换多得 {cards} 张。</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>一扫而空</translation>
    </message>
    <message>
        <source>An exchange that leaves you fewer than {left} playing cards pays {cards} extra.</source>
        <translation>兑换后游戏牌少于 {left} 张时，多得 {cards} 张。</translation>
    </message>
    <message>
        <source>Full Load</source>
        <translation>满载</translation>
    </message>
    <message>
        <source>An exchange made while you hold {held} or more playing cards pays {cards} extra.</source>
        <translation>手里有 {held} 张或更多游戏牌时兑换，多得 {cards} 张。</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>预制件</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>筛子</translation>
    </message>
    <message>
        <source>The first time in a turn that an exchange pays you money under ${least} million, you swap that money for new cards.</source>
        <translation>每回合第一次兑换到低于 ${least} 百万的钱时，把这些钱换成新牌。</translation>
    </message>
    <message>
        <source>Conveyor Belt</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>回旋镖</translation>
    </message>
    <message>
        <source>The first wild that you exchange in a turn comes back to your hand.</source>
        <translation>每回合兑换的第一张万能牌会回到你手里。</translation>
    </message>
    <message>
        <source>Topping Out</source>
        <translation>封顶</translation>
    </message>
    <message>
        <source>When you build your first piece in a turn, you draw {cards} playing cards.</source>
        <translation>每回合建好第一个部件时，摸 {cards} 张游戏牌。</translation>
    </message>
    <message>
        <source>Restock</source>
        <translation>补货</translation>
    </message>
    <message>
        <source>If you begin a turn with fewer than {held} playing cards, you draw one more.</source>
        <translation>回合开始时游戏牌少于 {held} 张，就多摸一张。</translation>
    </message>
    <message>
        <source>Double Shift</source>
        <translation>两班倒</translation>
    </message>
    <message>
        <source>You draw one more card each turn, but each of your pieces costs ${more} million more.</source>
        <translation>每回合多摸一张牌，但你的每个部件贵 ${more} 百万。</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>利息</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you draw an action card.</source>
        <translation>回合开始时有 ${least} 百万或更多，就摸一张行动牌。</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>折扣</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${less} million less, and at least $10 million.</source>
        <translation>你的每个部件便宜 ${less} 百万，但至少 $10 百万。</translation>
    </message>
    <message>
        <source>Cashback</source>
        <translation>返现</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>会计</translation>
    </message>
    <message>
        <source>In {times} turns of a game, paying the exact price of a piece earns you a coin.</source>
        <translation>每局有 {times} 个回合，正好付清部件价格可得一枚金币。</translation>
    </message>
    <message>
        <source>Big Pockets</source>
        <translation>大口袋</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} higher.</source>
        <translation>你的两种手牌上限都增加 {cards} 张。</translation>
    </message>
    <message>
        <source>Guard Dog</source>
        <translation>看门狗</translation>
    </message>
    <message>
        <source>One policeman stops a wrecking ball aimed at you.</source>
        <translation>一名警察就能挡住砸向你的大铁球。</translation>
    </message>
    <message>
        <source>Master Thief</source>
        <translation>神偷</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>赏金</translation>
    </message>
    <message>
        <source>The first time in a turn that you block an attack, you draw {cards} action cards.</source>
        <translation>每回合第一次挡住攻击时，摸 {cards} 张行动牌。</translation>
    </message>
    <message>
        <source>Good Name</source>
        <translation>好口碑</translation>
    </message>
    <message>
        <source>Your piece 4 costs ${less} million less, and each contract that you win takes off another ${growth} million.</source>
        <translation>你的部件 4 便宜 ${less} 百万，每赢一份合同再便宜 ${growth} 百万。</translation>
    </message>
    <message>
        <source>Seed Money</source>
        <translation>启动资金</translation>
    </message>
    <message>
        <source>Your first turn brings you action cards: {cards} now, and one more for each boss that you beat.</source>
        <translation>第一个回合得到行动牌：现在是 {cards} 张，每打败一个头目多一张。</translation>
    </message>
    <message>
        <source>Surveyor</source>
        <translation>测量员</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays {cards} extra, which grows by one for each game that you win with such a run.</source>
        <translation>{length} 张或更多的顺子多得 {cards} 张；每用这样的顺子赢一局，再多一张。</translation>
    </message>
    <message>
        <source>Scrapyard</source>
        <translation>废料场</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one of the top {depth} playing discards.</source>
        <translation>每回合一次，用一张游戏牌换弃牌堆顶 {depth} 张游戏牌中的一张。</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>摸彩</translation>
    </message>
    <message>
        <source>Once a turn, throw in a playing card and draw a new one.</source>
        <translation>每回合一次，弃一张游戏牌，再摸一张。</translation>
    </message>
    <message>
        <source>Stepladder</source>
        <translation>折梯</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one a rank higher or lower from the piles.</source>
        <translation>每回合一次，用一张游戏牌从牌堆里换一张大一点或小一点的牌。</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁铁</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one from the piles that matches a number in your hand.</source>
        <translation>每回合一次，用一张游戏牌从牌堆里换一张与手中数字相同的牌。</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>潜望镜</translation>
    </message>
    <message>
        <source>You see the top {depth} cards of the playing pile, and once a turn may swap a playing card for one of them.</source>
        <translation>你能看到游戏牌堆顶的 {depth} 张牌，每回合一次可用一张游戏牌换其中一张。</translation>
    </message>
    <message>
        <source>Odd Jobs</source>
        <translation>零工</translation>
    </message>
    <message>
        <source>Once a turn, throw in a card from 2 to {highest} and draw {cards} playing cards.</source>
        <translation>每回合一次，弃一张 2 到 {highest} 的牌，摸 {cards} 张游戏牌。</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>加班</translation>
    </message>
    <message>
        <source>Any machines make a set, even if they differ.</source>
        <translation>任何工程车都能组成同牌组，种类不同也可以。</translation>
    </message>
    <message>
        <source>Each of your runs may skip one rank, as in 4&#xa0;5&#xa0;7.</source>
        <translation>你的每个顺子可以跳过一个点数，比如 4&#xa0;5&#xa0;7。</translation>
    </message>
    <message>
        <source>A set of {length} or more cards wins a free piece.</source>
        <translation>{length} 张或更多的同牌组赢得一个免费部件。</translation>
    </message>
    <message>
        <source>After your first run in a turn, you draw {cards} playing cards.</source>
        <translation>每回合第一个顺子之后，摸 {cards} 张游戏牌。</translation>
    </message>
    <message>
        <source>The first time in a turn that you overpay for a piece, you draw {cards} action cards.</source>
        <translation>每回合第一次为部件多付钱时，摸 {cards} 张行动牌。</translation>
    </message>
    <message>
        <source>Your first turn brings you a robber, and your robbers take the largest money first.</source>
        <translation>第一个回合得到一张小偷，你的小偷先拿面额最大的钱。</translation>
    </message>
    <message>
        <source>Once a turn, throw in a money card of ${least} million or more and draw {cards} playing cards.</source>
        <translation>每回合一次，弃一张 ${least} 百万或更多的钱，摸 {cards} 张游戏牌。</translation>
    </message>
    <message>
        <source>Pawnshop</source>
        <translation>当铺</translation>
    </message>
    <message>
        <source>Once a turn, throw in a machine and draw an action card.</source>
        <translation>每回合一次，弃一张工程车，摸一张行动牌。</translation>
    </message>
    <message>
        <source>Coin Toss</source>
        <translation>抛硬币</translation>
    </message>
    <message>
        <source>Once a turn, throw in an action card and draw a new one.</source>
        <translation>每回合一次，弃一张行动牌，再摸一张。</translation>
    </message>
    <message>
        <source>Money Changer</source>
        <translation>钱庄</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for the next larger one from the piles, up to ${most} million.</source>
        <translation>每回合一次，用一张钱从牌堆里换大一档的钱，最多到 ${most} 百万。</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>哨子</translation>
    </message>
    <message>
        <source>Once a turn, throw in a policeman and draw {cards} action cards.</source>
        <translation>每回合一次，弃一张警察，摸 {cards} 张行动牌。</translation>
    </message>
    <message>
        <source>Hotline</source>
        <translation>报警热线</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for a policeman from the piles.</source>
        <translation>每回合一次，用一张钱从牌堆里换一张警察。</translation>
    </message>
    <message>
        <source>Hideout</source>
        <translation>贼窝</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a machine for a robber from the piles.</source>
        <translation>每局有 {times} 个回合，可用一张工程车从牌堆里换一张小偷。</translation>
    </message>
    <message>
        <source>Magic Hat</source>
        <translation>魔术帽</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a playing card for a wild from the piles.</source>
        <translation>每局有 {times} 个回合，可用一张游戏牌从牌堆里换一张万能牌。</translation>
    </message>
    <message>
        <source>Lost and Found</source>
        <translation>失物招领</translation>
    </message>
    <message>
        <source>Once a game, swap an action card for one of the top {depth} action discards.</source>
        <translation>每局一次，用一张行动牌换弃牌堆顶 {depth} 张行动牌中的一张。</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>存钱罐</translation>
    </message>
    <message>
        <source>In {times} turns of a game, throw in a money card of ${least} million or more to earn a coin.</source>
        <translation>每局有 {times} 个回合，可弃一张 ${least} 百万或更多的钱，换一枚金币。</translation>
    </message>
    <message>
        <source>Big Delivery</source>
        <translation>大批送货</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card and draw until you hold {held}.</source>
        <translation>每局一次，弃一张游戏牌，再摸到 {held} 张。</translation>
    </message>
    <message>
        <source>Big Day</source>
        <translation>大日子</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card, and your exchanges pay double for the rest of the turn.</source>
        <translation>每局一次，弃一张游戏牌，本回合余下的兑换奖励翻倍。</translation>
    </message>
    <message>
        <source>No Pairs</source>
        <translation>对子无效</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays you nothing.</source>
        <translation>正好两张牌的兑换什么也得不到。</translation>
    </message>
    <message>
        <source>Roadworks</source>
        <translation>道路施工</translation>
    </message>
    <message>
        <source>Each of your runs pays {cards} less.</source>
        <translation>你的每个顺子少得 {cards} 张。</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>生锈</translation>
    </message>
    <message>
        <source>Each exchange with a machine in it pays you {cards} less.</source>
        <translation>带工程车的每次兑换少得 {cards} 张。</translation>
    </message>
    <message>
        <source>Red Tape</source>
        <translation>繁文缛节</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays you nothing.</source>
        <translation>一回合中第一次之后的兑换什么也得不到。</translation>
    </message>
    <message>
        <source>Pay Cap</source>
        <translation>封顶工资</translation>
    </message>
    <message>
        <source>No exchange pays you more than {most} action cards.</source>
        <translation>每次兑换最多得到 {most} 张行动牌。</translation>
    </message>
    <message>
        <source>Power Cut</source>
        <translation>停电</translation>
    </message>
    <message>
        <source>Your active perks work only in every second round.</source>
        <translation>你的主动特技每两轮才能用一次。</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>过路费</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you lose your smallest money card.</source>
        <translation>回合开始时有 ${least} 百万或更多，就失去面额最小的一张钱。</translation>
    </message>
    <message>
        <source>Tight Pockets</source>
        <translation>小口袋</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} lower.</source>
        <translation>你的两种手牌上限都减少 {cards} 张。</translation>
    </message>
    <message>
        <source>Inflation</source>
        <translation>涨价</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${more} million more.</source>
        <translation>你的每个部件贵 ${more} 百万。</translation>
    </message>
    <message>
        <source>Open Gate</source>
        <translation>大门敞开</translation>
    </message>
    <message>
        <source>It takes one policeman more to stop an attack on you.</source>
        <translation>挡住对你的攻击需要多一名警察。</translation>
    </message>
    <message>
        <source>Gang</source>
        <translation>团伙</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a robber from the piles.</source>
        <translation>每 {rounds} 轮，从牌堆里拿一张小偷。</translation>
    </message>
    <message>
        <source>Wrecking Crew</source>
        <translation>拆迁队</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a wrecking ball from the piles.</source>
        <translation>每 {rounds} 轮，从牌堆里拿一张大铁球。</translation>
    </message>
    <message>
        <source>Only just learning. Misses a lot, and hardly ever attacks.</source>
        <translation>刚开始学。常常看漏，几乎不攻击。</translation>
    </message>
    <message>
        <source>Spots a pair at once, but often rolls past a run.</source>
        <translation>对子一眼就看到，顺子却常常错过。</translation>
    </message>
    <message>
        <source>Mixes things up. You never know what comes next.</source>
        <translation>爱乱搅一通，你永远猜不到下一步。</translation>
    </message>
    <message>
        <source>Never attacks anyone.</source>
        <translation>从不攻击别人。</translation>
    </message>
    <message>
        <source>Spends everything as soon as it can.</source>
        <translation>有什么就马上花掉。</translation>
    </message>
    <message>
        <source>Hoards money, then builds all at once.</source>
        <translation>先攒钱，再一口气建好。</translation>
    </message>
    <message>
        <source>Holds out for long runs.</source>
        <translation>一心等着长顺子。</translation>
    </message>
    <message>
        <source>Pays back whoever attacks.</source>
        <translation>谁攻击它，它就还手。</translation>
    </message>
    <message>
        <source>Robs you at the first chance.</source>
        <translation>一有机会就偷你的牌。</translation>
    </message>
    <message>
        <source>A careful builder who seldom slips.</source>
        <translation>细心的建筑师，很少失误。</translation>
    </message>
    <message>
        <source>Weighs every plan, like an expert.</source>
        <translation>像高手一样，权衡每个计划。</translation>
    </message>
    <message>
        <source>Thinks ahead about the cards that nobody can see.</source>
        <translation>连谁也看不见的牌都提前算到。</translation>
    </message>
    <message>
        <source>Builds very slowly, and often picks the wrong block.</source>
        <translation>搭得很慢，还常常拿错积木。</translation>
    </message>
    <message>
        <source>Takes its time, and wobbles when the timer runs low.</source>
        <translation>慢悠悠的，时间快到时就手抖。</translation>
    </message>
    <message>
        <source>Mixes up blocks, and has good turns and bad ones.</source>
        <translation>会弄混积木，发挥时好时坏。</translation>
    </message>
    <message>
        <source>Slow and steady, and hardly ever slips.</source>
        <translation>又慢又稳，几乎不失误。</translation>
    </message>
    <message>
        <source>Has quick paws, but slips all the time.</source>
        <translation>爪子很快，可总是失误。</translation>
    </message>
    <message>
        <source>Builds briskly, but panics in the last seconds.</source>
        <translation>搭得利落，可最后几秒会慌。</translation>
    </message>
    <message>
        <source>Takes a long look at the card, then builds it right.</source>
        <translation>先仔细看卡片，再一次搭对。</translation>
    </message>
    <message>
        <source>Starts without looking, and fixes mistakes later.</source>
        <translation>不看就动手，错了再改。</translation>
    </message>
    <message>
        <source>Speeds up in the last seconds to snatch one more card.</source>
        <translation>最后几秒会加速，再抢一张。</translation>
    </message>
    <message>
        <source>A quick, tidy builder.</source>
        <translation>又快又整齐的建筑师。</translation>
    </message>
    <message>
        <source>Fast and precise, and the timer never bothers it.</source>
        <translation>又快又准，从不怕计时器。</translation>
    </message>
    <message>
        <source>The fastest of all, and faster still at the finish.</source>
        <translation>最快的一位，冲刺时还更快。</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>小水花</translation>
    </message>
    <message>
        <source>Hello! Is this where we build?</source>
        <translation>你好！是在这儿盖房子吗？</translation>
    </message>
    <message>
        <source>I brought my very own helmet!</source>
        <translation>我带了自己的安全帽哦！</translation>
    </message>
    <message>
        <source>Quack! I did it!</source>
        <translation>嘎！我做到啦！</translation>
    </message>
    <message>
        <source>Look what I made!</source>
        <translation>看我搭的！</translation>
    </message>
    <message>
        <source>I’m getting good at this!</source>
        <translation>我越来越厉害啦！</translation>
    </message>
    <message>
        <source>Sorry! Is this allowed?</source>
        <translation>对不起！可以这样吗？</translation>
    </message>
    <message>
        <source>Splash! Was that too hard?</source>
        <translation>扑通！是不是太用力了？</translation>
    </message>
    <message>
        <source>Eyes shut… here I go!</source>
        <translation>闭上眼睛……我来啦！</translation>
    </message>
    <message>
        <source>Mum said I could!</source>
        <translation>妈妈说可以的！</translation>
    </message>
    <message>
        <source>Oh no, my feathers!</source>
        <translation>哎呀，我的羽毛！</translation>
    </message>
    <message>
        <source>Peep! That was scary!</source>
        <translation>叽！吓死我了！</translation>
    </message>
    <message>
        <source>But I only just got that!</source>
        <translation>我才刚拿到呀！</translation>
    </message>
    <message>
        <source>I’m telling my mum!</source>
        <translation>我要告诉妈妈！</translation>
    </message>
    <message>
        <source>Oopsie!</source>
        <translation>哎哟喂！</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>等等我！</translation>
    </message>
    <message>
        <source>My legs are only little.</source>
        <translation>我的腿太短啦。</translation>
    </message>
    <message>
        <source>I won? I really won!</source>
        <translation>我赢了？真的赢了！</translation>
    </message>
    <message>
        <source>Best. Day. Ever!</source>
        <translation>今天最最最棒！</translation>
    </message>
    <message>
        <source>Will you teach me that?</source>
        <translation>你能教教我吗？</translation>
    </message>
    <message>
        <source>I still had fun. Sniff.</source>
        <translation>还是很好玩的。呜。</translation>
    </message>
    <message>
        <source>Wheelie</source>
        <translation>小轱辘</translation>
    </message>
    <message>
        <source>Tyre pumped. Let’s roll!</source>
        <translation>气打足了，出发！</translation>
    </message>
    <message>
        <source>Hop in, it’s a bumpy ride!</source>
        <translation>上来吧，路有点颠！</translation>
    </message>
    <message>
        <source>Load me up!</source>
        <translation>给我装满！</translation>
    </message>
    <message>
        <source>Rolling along!</source>
        <translation>一路向前滚！</translation>
    </message>
    <message>
        <source>A full load!</source>
        <translation>装得满满的！</translation>
    </message>
    <message>
        <source>Coming through!</source>
        <translation>借过借过！</translation>
    </message>
    <message>
        <source>Mind your toes!</source>
        <translation>小心脚趾头！</translation>
    </message>
    <message>
        <source>No brakes! No brakes!</source>
        <translation>刹不住啦！刹不住啦！</translation>
    </message>
    <message>
        <source>Special delivery!</source>
        <translation>特快专递！</translation>
    </message>
    <message>
        <source>You tipped me over!</source>
        <translation>你把我掀翻啦！</translation>
    </message>
    <message>
        <source>My bricks went everywhere!</source>
        <translation>我的砖撒了一地！</translation>
    </message>
    <message>
        <source>Who put that bump there?</source>
        <translation>谁在这儿放了个坎？</translation>
    </message>
    <message>
        <source>Ow, right in the tyre!</source>
        <translation>哎哟，正中轮胎！</translation>
    </message>
    <message>
        <source>Wobbly wheel!</source>
        <translation>轮子晃啦！</translation>
    </message>
    <message>
        <source>It’s all uphill from here.</source>
        <translation>接下来全是上坡路。</translation>
    </message>
    <message>
        <source>Could someone give me a push?</source>
        <translation>谁来推我一把？</translation>
    </message>
    <message>
        <source>First in, on one wheel!</source>
        <translation>一个轮子也能得第一！</translation>
    </message>
    <message>
        <source>Wheee! Victory lap!</source>
        <translation>哇哦！绕场一周！</translation>
    </message>
    <message>
        <source>I feel a bit flat.</source>
        <translation>我有点泄气了。</translation>
    </message>
    <message>
        <source>You ran rings around me.</source>
        <translation>你甩了我好几圈。</translation>
    </message>
    <message>
        <source>Tumble</source>
        <translation>滚滚</translation>
    </message>
    <message>
        <source>Plan? What plan?</source>
        <translation>计划？什么计划？</translation>
    </message>
    <message>
        <source>Let’s give it a whirl!</source>
        <translation>转起来吧！</translation>
    </message>
    <message>
        <source>A perfect mix!</source>
        <translation>搅得刚刚好！</translation>
    </message>
    <message>
        <source>Round and round!</source>
        <translation>转呀转！</translation>
    </message>
    <message>
        <source>I meant to do that. I think.</source>
        <translation>我是故意的。大概吧。</translation>
    </message>
    <message>
        <source>Let’s mix things up!</source>
        <translation>来搅一搅吧！</translation>
    </message>
    <message>
        <source>Splat! Surprise!</source>
        <translation>啪叽！没想到吧！</translation>
    </message>
    <message>
        <source>Eeny, meeny… you!</source>
        <translation>点兵点将……就是你！</translation>
    </message>
    <message>
        <source>Whoops, I spun your way!</source>
        <translation>哎呀，转到你那边了！</translation>
    </message>
    <message>
        <source>Now I’m dizzy.</source>
        <translation>我转晕了。</translation>
    </message>
    <message>
        <source>Which way is up?</source>
        <translation>哪边是上面？</translation>
    </message>
    <message>
        <source>Hey, you made me spill!</source>
        <translation>喂，害我洒出来了！</translation>
    </message>
    <message>
        <source>That shook my gravel!</source>
        <translation>石子都被震响了！</translation>
    </message>
    <message>
        <source>All mixed up!</source>
        <translation>全搅乱啦！</translation>
    </message>
    <message>
        <source>Am I going backwards?</source>
        <translation>我是在倒着转吗？</translation>
    </message>
    <message>
        <source>I think I’m starting to set.</source>
        <translation>我好像快凝固了。</translation>
    </message>
    <message>
        <source>I won! How did that happen?</source>
        <translation>赢了！怎么回事？</translation>
    </message>
    <message>
        <source>Time for a victory spin!</source>
        <translation>转个圈庆祝一下！</translation>
    </message>
    <message>
        <source>Is it over? Who won?</source>
        <translation>结束了？谁赢了？</translation>
    </message>
    <message>
        <source>Too much sand, I suppose.</source>
        <translation>大概是沙子放多了。</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>花花</translation>
    </message>
    <message>
        <source>Good morning, dear. Shall we?</source>
        <translation>早上好，亲爱的。开始吧？</translation>
    </message>
    <message>
        <source>What a fine day for building.</source>
        <translation>真是盖房子的好天气。</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>真好呀！</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>慢慢来，稳稳的。</translation>
    </message>
    <message>
        <source>Sweet as clover.</source>
        <translation>像三叶草一样甜。</translation>
    </message>
    <message>
        <source>Pardon me, dear.</source>
        <translation>不好意思，亲爱的。</translation>
    </message>
    <message>
        <source>I do hope you don’t mind.</source>
        <translation>希望你别介意。</translation>
    </message>
    <message>
        <source>Oh my, was that me?</source>
        <translation>哎呀，是我吗？</translation>
    </message>
    <message>
        <source>Just a little nudge.</source>
        <translation>只是轻轻碰一下。</translation>
    </message>
    <message>
        <source>That was not very kind.</source>
        <translation>这可不太友好。</translation>
    </message>
    <message>
        <source>Moo! Manners, please!</source>
        <translation>哞！要有礼貌哦！</translation>
    </message>
    <message>
        <source>My poor flower!</source>
        <translation>我可怜的小花！</translation>
    </message>
    <message>
        <source>I forgive you, dear.</source>
        <translation>我原谅你，亲爱的。</translation>
    </message>
    <message>
        <source>Oh, buttercups.</source>
        <translation>哞，真糟糕。</translation>
    </message>
    <message>
        <source>No hurry. The grass will wait.</source>
        <translation>不急，草又不会跑。</translation>
    </message>
    <message>
        <source>You are doing so well, dear.</source>
        <translation>你做得真好，亲爱的。</translation>
    </message>
    <message>
        <source>Milk and biscuits for everyone!</source>
        <translation>请大家喝牛奶吃饼干！</translation>
    </message>
    <message>
        <source>Kindness builds best.</source>
        <translation>和气才能盖好房。</translation>
    </message>
    <message>
        <source>Yours is lovely, dear.</source>
        <translation>你盖得真漂亮，亲爱的。</translation>
    </message>
    <message>
        <source>Well done. Come to tea!</source>
        <translation>真棒。来喝茶吧！</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>跑跑</translation>
    </message>
    <message>
        <source>Ready, set… I’ve started!</source>
        <translation>各就各位……我先跑啦！</translation>
    </message>
    <message>
        <source>Make it quick, I’m busy!</source>
        <translation>快点，我忙着呢！</translation>
    </message>
    <message>
        <source>Done! Next!</source>
        <translation>好了！下一个！</translation>
    </message>
    <message>
        <source>Keep up!</source>
        <translation>跟上呀！</translation>
    </message>
    <message>
        <source>Blink and you missed it!</source>
        <translation>一眨眼就错过啦！</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>太慢啦！</translation>
    </message>
    <message>
        <source>Zoom! Got you!</source>
        <translation>嗖！抓到你了！</translation>
    </message>
    <message>
        <source>Didn’t see me, did you?</source>
        <translation>没看见我吧？</translation>
    </message>
    <message>
        <source>Out of my lane!</source>
        <translation>别占我的跑道！</translation>
    </message>
    <message>
        <source>Hey, I was using that!</source>
        <translation>喂，我还要用呢！</translation>
    </message>
    <message>
        <source>Foul! That’s a foul!</source>
        <translation>犯规！这是犯规！</translation>
    </message>
    <message>
        <source>No fair, I wasn’t looking!</source>
        <translation>不算，我没注意！</translation>
    </message>
    <message>
        <source>You trod on my ears!</source>
        <translation>你踩到我耳朵了！</translation>
    </message>
    <message>
        <source>Too fast, too fast!</source>
        <translation>太快了，太快了！</translation>
    </message>
    <message>
        <source>Behind? Me? Impossible!</source>
        <translation>落后？我？不可能！</translation>
    </message>
    <message>
        <source>I only took a tiny nap.</source>
        <translation>我只打了个小盹儿。</translation>
    </message>
    <message>
        <source>First! What kept you?</source>
        <translation>第一！你怎么才来？</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Not the tortoise story again!</source>
        <translation>又成龟兔赛跑了！</translation>
    </message>
    <message>
        <source>Rematch! Now! Right now!</source>
        <translation>再来！现在！马上！</translation>
    </message>
    <message>
        <source>Nutmeg</source>
        <translation>栗栗</translation>
    </message>
    <message>
        <source>Paws off my acorns, all right?</source>
        <translation>别碰我的橡果，好吗？</translation>
    </message>
    <message>
        <source>Winter is long. Let’s save up.</source>
        <translation>冬天很长，攒起来吧。</translation>
    </message>
    <message>
        <source>One for the store!</source>
        <translation>又存一个！</translation>
    </message>
    <message>
        <source>Mine, all mine.</source>
        <translation>我的，都是我的。</translation>
    </message>
    <message>
        <source>Every acorn counts.</source>
        <translation>每颗橡果都重要。</translation>
    </message>
    <message>
        <source>I’ll take care of that.</source>
        <translation>这个交给我吧。</translation>
    </message>
    <message>
        <source>You weren’t using that.</source>
        <translation>反正你也用不着。</translation>
    </message>
    <message>
        <source>It’s for a rainy day!</source>
        <translation>这叫有备无患！</translation>
    </message>
    <message>
        <source>Chitter, chatter, smash and scatter!</source>
        <translation>咔嚓咔嚓，稀里哗啦！</translation>
    </message>
    <message>
        <source>Not my stash!</source>
        <translation>别动我的存货！</translation>
    </message>
    <message>
        <source>I counted those twice!</source>
        <translation>我数过两遍的！</translation>
    </message>
    <message>
        <source>That took me all autumn!</source>
        <translation>我忙了整整一个秋天！</translation>
    </message>
    <message>
        <source>Eek! My poor tail!</source>
        <translation>呀！我可怜的尾巴！</translation>
    </message>
    <message>
        <source>Oh, nuts!</source>
        <translation>哎呀，我的松果！</translation>
    </message>
    <message>
        <source>Where did I bury my plans?</source>
        <translation>我把图纸埋哪儿了？</translation>
    </message>
    <message>
        <source>Perhaps I saved too long.</source>
        <translation>也许我等得太久了。</translation>
    </message>
    <message>
        <source>Saving pays!</source>
        <translation>攒钱果然有用！</translation>
    </message>
    <message>
        <source>A snug home for the winter!</source>
        <translation>有暖和的窝过冬啦！</translation>
    </message>
    <message>
        <source>All that saving for nothing!</source>
        <translation>白攒了这么久！</translation>
    </message>
    <message>
        <source>You’re a tough nut to crack.</source>
        <translation>你比核桃还难啃。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>高高</translation>
    </message>
    <message>
        <source>Hello, down there!</source>
        <translation>下面的朋友，你好！</translation>
    </message>
    <message>
        <source>I have high hopes today.</source>
        <translation>今天我的期望很高。</translation>
    </message>
    <message>
        <source>Aim high!</source>
        <translation>目标要高！</translation>
    </message>
    <message>
        <source>Worth the wait.</source>
        <translation>没白等。</translation>
    </message>
    <message>
        <source>Onwards and upwards!</source>
        <translation>步步高升！</translation>
    </message>
    <message>
        <source>Heads up!</source>
        <translation>小心头顶！</translation>
    </message>
    <message>
        <source>Look out below!</source>
        <translation>下面小心！</translation>
    </message>
    <message>
        <source>You’re within my reach.</source>
        <translation>我够得着你。</translation>
    </message>
    <message>
        <source>Sorry, didn’t see you down there.</source>
        <translation>抱歉，没看见你在下面。</translation>
    </message>
    <message>
        <source>What a pain in the neck.</source>
        <translation>气得我脖子疼。</translation>
    </message>
    <message>
        <source>That was a low blow.</source>
        <translation>专攻下盘，真狡猾。</translation>
    </message>
    <message>
        <source>My knees are wobbling!</source>
        <translation>我的膝盖在发抖！</translation>
    </message>
    <message>
        <source>It’s a long way down!</source>
        <translation>摔下去可高了！</translation>
    </message>
    <message>
        <source>I reached too far.</source>
        <translation>脖子伸太长了。</translation>
    </message>
    <message>
        <source>I’m not used to looking up.</source>
        <translation>我可不习惯抬头看。</translation>
    </message>
    <message>
        <source>This will be a tall order.</source>
        <translation>这难度可真高。</translation>
    </message>
    <message>
        <source>Head and shoulders above!</source>
        <translation>高出一头！</translation>
    </message>
    <message>
        <source>What a view from the top!</source>
        <translation>顶上的风景真好！</translation>
    </message>
    <message>
        <source>I bow to you. It takes a while.</source>
        <translation>向你鞠躬。得花点时间。</translation>
    </message>
    <message>
        <source>I fell a little short.</source>
        <translation>就差那么一点儿。</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>壮壮</translation>
    </message>
    <message>
        <source>Leave me be, and we’ll get along.</source>
        <translation>别惹我，咱们就没事。</translation>
    </message>
    <message>
        <source>Less talk. More work.</source>
        <translation>少说话，多干活。</translation>
    </message>
    <message>
        <source>Solid work.</source>
        <translation>干得扎实。</translation>
    </message>
    <message>
        <source>That will hold.</source>
        <translation>这下牢了。</translation>
    </message>
    <message>
        <source>Job done.</source>
        <translation>搞定。</translation>
    </message>
    <message>
        <source>Now we’re even.</source>
        <translation>这下扯平了。</translation>
    </message>
    <message>
        <source>Move it.</source>
        <translation>让开。</translation>
    </message>
    <message>
        <source>Here comes the blade.</source>
        <translation>铲子来了。</translation>
    </message>
    <message>
        <source>Flat. Just how I like it.</source>
        <translation>推平。我就喜欢这样。</translation>
    </message>
    <message>
        <source>I’ll remember that.</source>
        <translation>我记住了。</translation>
    </message>
    <message>
        <source>Big mistake.</source>
        <translation>你犯了个大错。</translation>
    </message>
    <message>
        <source>You scratched my paint.</source>
        <translation>你刮花了我的漆。</translation>
    </message>
    <message>
        <source>That’s going on my list.</source>
        <translation>这笔账我记下了。</translation>
    </message>
    <message>
        <source>Grr. Again.</source>
        <translation>哼，再来。</translation>
    </message>
    <message>
        <source>Stuck in the mud. For now.</source>
        <translation>陷在泥里了。暂时的。</translation>
    </message>
    <message>
        <source>Hmph. Low gear.</source>
        <translation>哼。挂的低速挡。</translation>
    </message>
    <message>
        <source>Nobody pushes Bruno around.</source>
        <translation>谁也别想推动我。</translation>
    </message>
    <message>
        <source>Done. Time for lunch.</source>
        <translation>完工。吃饭。</translation>
    </message>
    <message>
        <source>Hmph. Good work, kid.</source>
        <translation>哼。干得不错，小家伙。</translation>
    </message>
    <message>
        <source>That’s oil, not a tear.</source>
        <translation>这是机油，不是眼泪。</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>淘淘</translation>
    </message>
    <message>
        <source>Nice pockets you have there.</source>
        <translation>你的口袋不错嘛。</translation>
    </message>
    <message>
        <source>The mask? Just fashion.</source>
        <translation>这面具？时尚而已。</translation>
    </message>
    <message>
        <source>Ooh, shiny!</source>
        <translation>哇，亮闪闪！</translation>
    </message>
    <message>
        <source>Finders keepers!</source>
        <translation>谁捡到归谁！</translation>
    </message>
    <message>
        <source>All honestly earned. Mostly.</source>
        <translation>都是正经挣的。基本上。</translation>
    </message>
    <message>
        <source>Is this yours? Not any more!</source>
        <translation>是你的？现在不是啦！</translation>
    </message>
    <message>
        <source>Look, a bird! Heh heh.</source>
        <translation>看，有只鸟！嘿嘿。</translation>
    </message>
    <message>
        <source>Just borrowing!</source>
        <translation>借用一下！</translation>
    </message>
    <message>
        <source>Quick paws, no flaws.</source>
        <translation>爪子快，不失败。</translation>
    </message>
    <message>
        <source>Hey, that’s my trick!</source>
        <translation>喂，那是我的招数！</translation>
    </message>
    <message>
        <source>Help! Police! Did I say that?</source>
        <translation>救命！警察！这是我喊的？</translation>
    </message>
    <message>
        <source>Is nobody honest any more?</source>
        <translation>就没有老实人了吗？</translation>
    </message>
    <message>
        <source>Sneaky. I’m almost proud.</source>
        <translation>真狡猾。我都想夸你了。</translation>
    </message>
    <message>
        <source>You saw nothing.</source>
        <translation>你什么都没看见。</translation>
    </message>
    <message>
        <source>Crime isn’t paying today.</source>
        <translation>今天生意不好做。</translation>
    </message>
    <message>
        <source>Time for a cunning plan.</source>
        <translation>该想个鬼点子了。</translation>
    </message>
    <message>
        <source>I stole the show!</source>
        <translation>风头被我偷走啦！</translation>
    </message>
    <message>
        <source>The perfect heist!</source>
        <translation>完美得手！</translation>
    </message>
    <message>
        <source>Caught red-pawed!</source>
        <translation>被逮个正着！</translation>
    </message>
    <message>
        <source>Back to the bins for me.</source>
        <translation>我还是回去翻垃圾桶吧。</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>木木</translation>
    </message>
    <message>
        <source>Plans checked. Pencil sharp.</source>
        <translation>图纸查过，铅笔削好。</translation>
    </message>
    <message>
        <source>Let’s do this properly.</source>
        <translation>咱们好好干。</translation>
    </message>
    <message>
        <source>Measure twice, build once.</source>
        <translation>量两次，搭一次。</translation>
    </message>
    <message>
        <source>Just as planned.</source>
        <translation>一切按计划。</translation>
    </message>
    <message>
        <source>A perfect fit.</source>
        <translation>严丝合缝。</translation>
    </message>
    <message>
        <source>Timberrr!</source>
        <translation>树倒喽——！</translation>
    </message>
    <message>
        <source>That wasn’t up to code.</source>
        <translation>那个不合规范。</translation>
    </message>
    <message>
        <source>Just a little gnaw.</source>
        <translation>只啃一小口。</translation>
    </message>
    <message>
        <source>I found a weak spot.</source>
        <translation>我找到薄弱处了。</translation>
    </message>
    <message>
        <source>I can rebuild that.</source>
        <translation>我能重新建好。</translation>
    </message>
    <message>
        <source>That was load-bearing!</source>
        <translation>那可是承重的！</translation>
    </message>
    <message>
        <source>Splinters and sawdust!</source>
        <translation>哎呀，木屑满天飞！</translation>
    </message>
    <message>
        <source>There’s a leak in my dam!</source>
        <translation>我的水坝漏了！</translation>
    </message>
    <message>
        <source>Back to the drawing board.</source>
        <translation>回去重画图纸。</translation>
    </message>
    <message>
        <source>We’re behind schedule.</source>
        <translation>工期落后了。</translation>
    </message>
    <message>
        <source>Overtime it is, then.</source>
        <translation>那就加班吧。</translation>
    </message>
    <message>
        <source>Built to last.</source>
        <translation>经久耐用。</translation>
    </message>
    <message>
        <source>On time, and not a nail spare.</source>
        <translation>按时完工，一颗钉子没浪费。</translation>
    </message>
    <message>
        <source>Fine work. I checked it twice.</source>
        <translation>好手艺。我查了两遍。</translation>
    </message>
    <message>
        <source>I must have measured wrong.</source>
        <translation>一定是我量错了。</translation>
    </message>
    <message>
        <source>Hoist</source>
        <translation>钩钩</translation>
    </message>
    <message>
        <source>Cables checked. Ready to lift.</source>
        <translation>钢索正常，准备起吊。</translation>
    </message>
    <message>
        <source>Let’s see what you can carry.</source>
        <translation>看看你能扛多重。</translation>
    </message>
    <message>
        <source>Going up!</source>
        <translation>往上吊喽！</translation>
    </message>
    <message>
        <source>Right on the mark.</source>
        <translation>分毫不差。</translation>
    </message>
    <message>
        <source>Lowered gently into place.</source>
        <translation>稳稳就位。</translation>
    </message>
    <message>
        <source>Mind the hook!</source>
        <translation>小心吊钩！</translation>
    </message>
    <message>
        <source>Swinging left. Stand clear.</source>
        <translation>向左回转，请避让。</translation>
    </message>
    <message>
        <source>Target in range.</source>
        <translation>目标进入范围。</translation>
    </message>
    <message>
        <source>Precisely calculated.</source>
        <translation>经过精确计算。</translation>
    </message>
    <message>
        <source>A small delay.</source>
        <translation>耽误一下而已。</translation>
    </message>
    <message>
        <source>That upset my balance.</source>
        <translation>我的平衡被打乱了。</translation>
    </message>
    <message>
        <source>Recalculating.</source>
        <translation>重新计算中。</translation>
    </message>
    <message>
        <source>My cables are in a knot!</source>
        <translation>我的钢索打结了！</translation>
    </message>
    <message>
        <source>Too much wind.</source>
        <translation>风太大了。</translation>
    </message>
    <message>
        <source>The numbers look heavy.</source>
        <translation>数字很沉重。</translation>
    </message>
    <message>
        <source>I need more leverage.</source>
        <translation>我需要更大的力臂。</translation>
    </message>
    <message>
        <source>Topped out, to the millimetre.</source>
        <translation>封顶，分毫不差。</translation>
    </message>
    <message>
        <source>The sums never lie.</source>
        <translation>计算从不说谎。</translation>
    </message>
    <message>
        <source>You outweighed me.</source>
        <translation>你的分量更重。</translation>
    </message>
    <message>
        <source>I take my hook off to you.</source>
        <translation>我向你脱钩致敬。</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>博士</translation>
    </message>
    <message>
        <source>So, you have climbed this far.</source>
        <translation>哦，你已经走到这一步了。</translation>
    </message>
    <message>
        <source>Show me what you have learned.</source>
        <translation>让我看看你学到了什么。</translation>
    </message>
    <message>
        <source>As I expected.</source>
        <translation>不出我所料。</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>耐心总有回报。</translation>
    </message>
    <message>
        <source>One stone upon another.</source>
        <translation>一砖一瓦，循序渐进。</translation>
    </message>
    <message>
        <source>Nothing personal.</source>
        <translation>别往心里去。</translation>
    </message>
    <message>
        <source>Consider this a lesson.</source>
        <translation>就当是上了一课吧。</translation>
    </message>
    <message>
        <source>Owls fly without a sound.</source>
        <translation>猫头鹰飞起来悄无声息。</translation>
    </message>
    <message>
        <source>I saw this three turns ago.</source>
        <translation>三回合前我就料到了。</translation>
    </message>
    <message>
        <source>Hoo! Well played.</source>
        <translation>咕！好一招。</translation>
    </message>
    <message>
        <source>Bold. Was it wise?</source>
        <translation>够大胆。可明智吗？</translation>
    </message>
    <message>
        <source>You ruffle my feathers.</source>
        <translation>你弄乱了我的羽毛。</translation>
    </message>
    <message>
        <source>Now that, I did not foresee.</source>
        <translation>这我倒没料到。</translation>
    </message>
    <message>
        <source>Even owls blink.</source>
        <translation>猫头鹰也会打盹。</translation>
    </message>
    <message>
        <source>Interesting. Most interesting.</source>
        <translation>有意思。真有意思。</translation>
    </message>
    <message>
        <source>The night is still young.</source>
        <translation>夜还长着呢。</translation>
    </message>
    <message>
        <source>Come back when you are ready.</source>
        <translation>准备好了再来吧。</translation>
    </message>
    <message>
        <source>Wisdom takes many games.</source>
        <translation>智慧来自一局又一局。</translation>
    </message>
    <message>
        <source>The pupil is now the master.</source>
        <translation>青出于蓝了。</translation>
    </message>
    <message>
        <source>Hoo! Today I learned something.</source>
        <translation>咕！今天我学到了。</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>原版</translation>
    </message>
    <message>
        <source>The printed rules: one card a turn.</source>
        <translation>原版规则：每回合摸一张。</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>速战</translation>
    </message>
    <message>
        <source>Draw two cards a turn: half as long, and more to do.</source>
        <translation>每回合摸两张：时间减半，能做的更多。</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>和平</translation>
    </message>
    <message>
        <source>No robbers, wrecking balls or policemen.</source>
        <translation>没有小偷、大铁球和警察。</translation>
    </message>
    <message>
        <source>Mayhem</source>
        <translation>大乱斗</translation>
    </message>
    <message>
        <source>Draw two, with twice the robbers and wrecking balls.</source>
        <translation>摸两张，小偷和大铁球翻倍。</translation>
    </message>
    <message>
        <source>Tycoon</source>
        <translation>大亨</translation>
    </message>
    <message>
        <source>Draw three, keep ten, and pay big money for every piece.</source>
        <translation>摸三张，留十张，每个部件都很贵。</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>学徒</translation>
    </message>
    <message>
        <source>One good tool, and no catch.</source>
        <translation>一件好工具，没有代价。</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>砌砖工</translation>
    </message>
    <message>
        <source>Lay pair after pair, and travel light.</source>
        <translation>一对接一对，轻装上阵。</translation>
    </message>
    <message>
        <source>Road Builder</source>
        <translation>筑路工</translation>
    </message>
    <message>
        <source>Everything rides on runs.</source>
        <translation>全靠顺子。</translation>
    </message>
    <message>
        <source>Scrap Dealer</source>
        <translation>废品商</translation>
    </message>
    <message>
        <source>What others throw away is your fortune.</source>
        <translation>别人扔掉的就是你的财富。</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>守夜人</translation>
    </message>
    <message>
        <source>Your policemen earn more than they guard.</source>
        <translation>你的警察赚钱多过站岗。</translation>
    </message>
    <message>
        <source>Rich, roomy and reckless.</source>
        <translation>有钱、有位置，就是冒失。</translation>
    </message>
    <message>
        <source>No handicap.</source>
        <translation>没有额外难度。</translation>
    </message>
    <message>
        <source>Rivals start with $50 million.</source>
        <translation>对手开局时有 $50 百万。</translation>
    </message>
    <message>
        <source>Rivals have one more perk.</source>
        <translation>对手多一个特技。</translation>
    </message>
    <message>
        <source>You can hold one perk fewer.</source>
        <translation>你能持有的特技少一个。</translation>
    </message>
    <message>
        <source>You have one hard hat fewer.</source>
        <translation>你少一顶安全帽。</translation>
    </message>
    <message>
        <source>Paid in advance</source>
        <translation>预付款</translation>
    </message>
    <message>
        <source>You start with $50 million.</source>
        <translation>你开局时有 $50 百万。</translation>
    </message>
    <message>
        <source>Quiet street</source>
        <translation>安静的街道</translation>
    </message>
    <message>
        <source>There are no robbers and no wrecking balls.</source>
        <translation>没有小偷，也没有大铁球。</translation>
    </message>
    <message>
        <source>Big yard</source>
        <translation>大堆场</translation>
    </message>
    <message>
        <source>A hand holds twelve cards.</source>
        <translation>手牌上限为十二张。</translation>
    </message>
    <message>
        <source>Rush job</source>
        <translation>加急工程</translation>
    </message>
    <message>
        <source>Everyone draws three cards a turn.</source>
        <translation>每人每回合摸三张牌。</translation>
    </message>
    <message>
        <source>Carnival</source>
        <translation>狂欢节</translation>
    </message>
    <message>
        <source>Everyone’s 2s are wild.</source>
        <translation>所有人的2都是万能牌。</translation>
    </message>
    <message>
        <source>Jumble sale</source>
        <translation>跳蚤市场</translation>
    </message>
    <message>
        <source>Everyone may swap with the discards.</source>
        <translation>所有人都能与弃牌交换。</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>恕不找零</translation>
    </message>
    <message>
        <source>Only exact money buys a piece.</source>
        <translation>必须正好付清才能买部件。</translation>
    </message>
    <message>
        <source>Wild west</source>
        <translation>狂野西部</translation>
    </message>
    <message>
        <source>There are no policemen.</source>
        <translation>没有警察。</translation>
    </message>
    <message>
        <source>Crime wave</source>
        <translation>盗窃成风</translation>
    </message>
    <message>
        <source>The deck holds eight robbers.</source>
        <translation>卡组里有八个小偷。</translation>
    </message>
    <message>
        <source>Demolition week</source>
        <translation>拆除周</translation>
    </message>
    <message>
        <source>The deck holds six wrecking balls, and more big money.</source>
        <translation>卡组里有六个大铁球，大额钱也更多。</translation>
    </message>
    <message>
        <source>Late start</source>
        <translation>起步晚了</translation>
    </message>
    <message>
        <source>Your rival is one piece ahead.</source>
        <translation>对手领先一个部件。</translation>
    </message>
    <message>
        <source>Open tender</source>
        <translation>公开招标</translation>
    </message>
    <message>
        <source>Two rivals want this contract.</source>
        <translation>两个对手都想要这份合同。</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>村庄</translation>
    </message>
    <message>
        <source>The Early Bird</source>
        <translation>早起的鸟儿</translation>
    </message>
    <message>
        <source>Starts two pieces ahead.</source>
        <translation>开局领先两个部件。</translation>
    </message>
    <message>
        <source>The Rust Bucket</source>
        <translation>锈铁桶</translation>
    </message>
    <message>
        <source>The Toll Keeper</source>
        <translation>收费员</translation>
    </message>
    <message>
        <source>The Road Hog</source>
        <translation>路霸</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>小镇</translation>
    </message>
    <message>
        <source>The Snob</source>
        <translation>势利眼</translation>
    </message>
    <message>
        <source>The Landlord</source>
        <translation>房东</translation>
    </message>
    <message>
        <source>The Ringleader</source>
        <translation>贼头</translation>
    </message>
    <message>
        <source>The Wrecker</source>
        <translation>拆迁王</translation>
    </message>
    <message>
        <source>The Big City</source>
        <translation>大都市</translation>
    </message>
    <message>
        <source>The Inspector</source>
        <translation>检查员</translation>
    </message>
    <message>
        <source>The Blackout</source>
        <translation>大停电</translation>
    </message>
    <message>
        <source>The Auditor</source>
        <translation>审计员</translation>
    </message>
    <message>
        <source>The Kingpin</source>
        <translation>幕后老大</translation>
    </message>
</context>
<context>
    <name>ShopScene</name>
    <message>
        <source>Shop</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>Next contract</source>
        <translation>下一份合同</translation>
    </message>
    <message>
        <source>Reroll: {coins}</source>
        <translation>刷新：{coins}</translation>
    </message>
    <message>
        <source>Safety first!</source>
        <translation>安全第一！</translation>
    </message>
    <message>
        <source>Fresh from the back room.</source>
        <translation>刚从库房拿出来的。</translation>
    </message>
    <message>
        <source>Hard hat</source>
        <translation>安全帽</translation>
    </message>
    <message>
        <source>Replaces one that you lost.</source>
        <translation>补回一顶失去的。</translation>
    </message>
</context>
<context>
    <name>SlipCard</name>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>看答案</translation>
    </message>
</context>
<context>
    <name>SlipList</name>
    <message>
        <source>Tips for {name}</source>
        <translation>给{name}的建议</translation>
    </message>
    <message>
        <source>Tips for you</source>
        <translation>给你的建议</translation>
    </message>
    <message>
        <source>Well played! The coach found no move that cost much.</source>
        <translation>玩得真好！教练没有发现大的失误。</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Stopped!</source>
        <translation>挡住了！</translation>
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
        <translation>大家快看！</translation>
    </message>
    <message>
        <source>This is what {name} did.</source>
        <translation>这是{name}刚才做的。</translation>
    </message>
</context>
<context>
    <name>StandingCard</name>
    <message>
        <source>Resigned</source>
        <translation>已认输</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>第一名</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二名</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>第三名</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>第四名</translation>
    </message>
    <message>
        <source>Rating {rating} ({change})</source>
        <translation>等级分 {rating}（{change}）</translation>
    </message>
</context>
<context>
    <name>StartNews</name>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>建筑：{built}/{total}</translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation>下一位：{name}</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>等级分 {rating}</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>还没玩</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>赛季</translation>
    </message>
    <message>
        <source>Collect perks and win nine contracts</source>
        <translation>收集特技，赢下九份合同</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>A game night at one screen</source>
        <translation>同屏游戏之夜</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>玩 {game}</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>势均力敌</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>今日一局</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>本回合获胜</translation>
    </message>
    <message>
        <source>Continue the season</source>
        <translation>继续赛季</translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n顶安全帽</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n枚金币</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue the puzzle</source>
        <translation>继续谜题</translation>
    </message>
    <message>
        <source>Continue the daily deal</source>
        <translation>继续每日一局</translation>
    </message>
    <message>
        <source>Continue the job</source>
        <translation>继续工程</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>继续 {game}</translation>
    </message>
    <message>
        <source>Against {rivals}</source>
        <translation>对手：{rivals}</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
</context>
<context>
    <name>StatisticsScreen</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Assisted games</source>
        <translation>有辅助的对局</translation>
    </message>
    <message>
        <source>Games with a hint, a move taken back or a stand-in count for no win, streak or best.</source>
        <translation>用过提示、撤销或代玩的对局，不计入胜场、连胜和纪录。</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>还没有对局</translation>
    </message>
    <message>
        <source>Wins, streaks and ratings come from ordinary matches.</source>
        <translation>胜场、连胜和等级分来自普通对局。</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>还没有玩完的对局</translation>
    </message>
    <message>
        <source>Play a game to its end, and it counts here.</source>
        <translation>玩完一局，就会记在这里。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜场</translation>
    </message>
</context>
<context>
    <name>StoryStrip</name>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
</context>
<context>
    <name>StudioScreen</name>
    <message>
        <source>This card is not saved.</source>
        <translation>这张卡片还没保存。</translation>
    </message>
    <message>
        <source>This build is not a card yet, and would be lost.</source>
        <translation>这个造型还不是卡片，离开就会丢失。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Save card</source>
        <translation>保存卡片</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>全部卡组</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Built block by block, it falls when this one goes on: {block}.</source>
        <translation>一块一块搭时，放上这块就会倒：{block}。</translation>
    </message>
    <message>
        <source>With the blocks a little off, it falls when this one goes on: {block}.</source>
        <translation>积木稍微偏一点，放上这块就会倒：{block}。</translation>
    </message>
    <message>
        <source>Saved in {deck}. Build another!</source>
        <translation>已存入“{deck}”。再搭一个吧！</translation>
    </message>
    <message>
        <source>Build anything with 3 to 10 blocks, and save it as a card.</source>
        <translation>用 3 到 10 块积木随意搭，再存成卡片。</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Exchange</source>
        <translation>兑换</translation>
    </message>
    <message>
        <source>Second exchange</source>
        <translation>第二个兑换</translation>
    </message>
    <message>
        <source>Third exchange</source>
        <translation>第三个兑换</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>购买</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>观望</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>整理手牌</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hint. The game then counts as assisted</source>
        <translation>提示。用了就算作有辅助的对局</translation>
    </message>
    <message>
        <source>Follow the hint</source>
        <translation>照提示走</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>跳过机器人的行动</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>记牌器</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>完整记录</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>建好并获胜</translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>Turn block</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Clear table</source>
        <translation>清空桌面</translation>
    </message>
    <message>
        <source>Describe the card</source>
        <translation>描述卡片</translation>
    </message>
    <message>
        <source>Pick up a block first, then turn it.</source>
        <translation>先拿起一块积木，再旋转。</translation>
    </message>
    <message>
        <source>The table is already clear.</source>
        <translation>桌面已经是空的了。</translation>
    </message>
</context>
<context>
    <name>TeamScore</name>
    <message>
        <source>Team {ours}, rivals {theirs}</source>
        <translation>我队 {ours} 分，对手 {theirs} 分</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>我队</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>对手</translation>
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
        <translation>还在评定中</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Assisted: {count}</source>
        <translation>有辅助：{count}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{games} 局的 {share}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜场</translation>
    </message>
    <message>
        <source>Now: {count}</source>
        <translation>当前：{count}</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>最多连胜</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>工程</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Season contracts</source>
        <translation>赛季合同</translation>
    </message>
    <message>
        <source>Other challenges</source>
        <translation>其他挑战</translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation>{kind}：{count}</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>Fastest win, in rounds</source>
        <translation>最快获胜（轮数）</translation>
    </message>
</context>
<context>
    <name>TimerDial</name>
    <message>
        <source>Timer</source>
        <translation>计时器</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>One policeman stops a robber, but it takes two to stop a wrecking ball.</source>
        <translation>一名警察能挡住小偷，但挡大铁球要两名。</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>每种手牌最多留 {limit} 张，多的要打出或弃掉。</translation>
    </message>
    <message>
        <source>You get no change. Whatever you pay above the price is lost.</source>
        <translation>不找零哦。多付的钱就没有了。</translation>
    </message>
    <message>
        <source>Six of a kind wins a free piece, and six of one machine wins two.</source>
        <translation>六张相同的牌换一个免费部件，六张相同的工程车换两个。</translation>
    </message>
    <message>
        <source>Not sure? The bulb gives a hint, but the game then counts as assisted.</source>
        <translation>拿不准？点灯泡看提示，不过这局就算有辅助了。</translation>
    </message>
    <message>
        <source>Saving your cards? Hold passes your turns until something is worth a look.</source>
        <translation>想攒牌？“观望”会跳过你的回合，直到有新情况。</translation>
    </message>
</context>
<context>
    <name>TogetherScreen</name>
    <message>
        <source>Who is playing together?</source>
        <translation>谁一起玩？</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>计分板</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>添加一个人</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>添加对手</translation>
    </message>
    <message>
        <source>Count for our ratings</source>
        <translation>计入等级分</translation>
    </message>
    <message>
        <source>Only the printed game can be rated, with no open hands or head start.</source>
        <translation>只有按原版规则、不明牌也没有先行优势的对局才计等级分。</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>势均力敌</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>不要对手</translation>
    </message>
    <message>
        <source>Four can play at a time. Untick whoever sits this game out.</source>
        <translation>一次最多四人。请取消勾选这局休息的人。</translation>
    </message>
    <message>
        <source>Add everyone who is playing: two people or more.</source>
        <translation>添加所有要玩的人：至少两人。</translation>
    </message>
    <message>
        <source>Tick everyone who is playing: two people or more.</source>
        <translation>勾选所有要玩的人：至少两人。</translation>
    </message>
</context>
<context>
    <name>Towers</name>
    <message numerus="yes">
        <source>{name}: %n star(s)</source>
        <translation>
            <numerusform>{name}：%n 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>The numbers count the cards that you have not seen. A lit card would improve your hand.</source>
        <translation>数字是你还没见过的牌的张数。亮着的牌能让你的手牌更好。</translation>
    </message>
    <message>
        <source>Not yet seen: {cards}</source>
        <translation>还没出现：{cards}</translation>
    </message>
    <message>
        <source>Cards not yet seen</source>
        <translation>还没见过的牌</translation>
    </message>
    <message>
        <source>Next draw helps: {percent}%</source>
        <translation>下张有用：{percent}%</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Exchange playing cards to win money and more.</source>
        <translation>兑换游戏牌，赢得钱和其他奖励。</translation>
    </message>
    <message>
        <source>Playing cards {count} / {limit}</source>
        <translation>游戏牌 {count} / {limit}</translation>
    </message>
    <message>
        <source>Action cards {count} / {limit}</source>
        <translation>行动牌 {count} / {limit}</translation>
    </message>
</context>
<context>
    <name>TryFrame</name>
    <message>
        <source>Show the answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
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
        <translation>不保存</translation>
    </message>
</context>
<context>
    <name>WinsModel</name>
    <message>
        <source>Table</source>
        <translation>对局类型</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜场</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>胜率</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>People only</source>
        <translation>只有真人</translation>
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
        <translation>按对局类型和对手统计的胜场</translation>
    </message>
</context>
<context>
    <name>Zone</name>
    <message>
        <source>Exchange zone {number}</source>
        <translation>兑换区 {number}</translation>
    </message>
    <message>
        <source>Exchange anyway</source>
        <translation>仍然兑换</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>兑换</translation>
    </message>
</context>
<context>
    <name>_DecisionCard</name>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
</context>
<context>
    <name>_Picker</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
</TS>
