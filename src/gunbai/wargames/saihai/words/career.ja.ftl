## The camp

career = 本陣（戦記・遠征・詰め采配）
home-camp = 本陣
home-camp-title = 采配　本陣
to-home-camp = 本陣へ
career-rules = 本陣のルール
coins-name = 軍資金
coins = ◎{ $coins }
part-chronicle = 戦記
part-free = 自由戦
part-expedition = 遠征
part-puzzles = 詰め采配
part-overlord = 覇王の陣
part-recruiting = 募兵
part-army = 編成
part-deck = 山札
part-backup = 保存
about-free = 段制でも通常ルールでも
about-own-army = 後列の駒と特性
about-own-deck = 30枚の軍令札
about-backup = 別のブラウザへ引き継ぐ
kinds-owned = { $of }種のうち{ $count }種を所持
expedition-closed = 第{ $chapter }章を突破すると現れます
overlord-closed = 遠征を完遂すると現れます
in-hand = 途中の対戦：{ $title }
carry-on = 続きから
open-chronicle = 戦記へ
chronicle-done = 戦記を勝ち抜きました
outline-coins = 軍資金：◎{ $coins }
outline-chapters = 戦記：{ $of }章のうち{ $count }章を突破
outline-puzzles = { $of }問のうち{ $count }問を正解
outline-collection = 駒とレア札：{ $count }
outline-expeditions = 遠征の完遂：{ $count }回
outline-on-the-road = 遠征中（{ $count }陣を突破）
outline-at-home = 遠征には出ていません
outline-overlord = 覇王に勝った回数：{ $count }

## Before a battle

chapter-number = 第{ $number }章
chapter-titled = 第{ $number }章　{ $title }
expedition-number = 第{ $number }陣
puzzle-number = 第{ $number }問
lesson = 心得
foe-trait = 特性：{ NAME($trait) }
foe-pieces = この駒たちの動き
extra-cards = はじめの手札+{ $count }
pays-first = 初回クリアは報酬が大きくなります。
pays-again = クリア済みの章なので、報酬は少なめです。
win-pays = 勝てば◎{ $coins }
enemy-level = 辰砂の段位
prize-at-level = ◎{ $coins }（×{ $share }）
free-rules = 自由戦のルール
march = 出陣
about-career-practice = 待ったは自由、報酬はなし。
ask-abandon = 「{ $title }」が途中です。それを捨てて出陣しますか？
abandon = 捨てて出陣

## After a battle

practice-pays-nothing = 練習対局では、報酬も進行もありません。
first-time = 初回
next-chapter = 次の章へ
next-puzzle = 次の問題へ
fight-again = はじめから戦い直す
opened-expedition = 遠征に出られるようになりました！
opened-overlord = 覇王の陣が現れました！
revive = ◎{ $price }で立て直す
about-revive = 1試合に1度だけ。王が戻り、歩兵が2体駆けつけ、こちらの番になります（軍資金 ◎{ $coins }）。
event-revive = { SEAT($seat) }が戦線を立て直しました。
event-returns = { SEAT($seat) }の{ NAME($piece) }が{ $at }に復帰しました。

## Recruiting

pull = { $count ->
         [1] 1回引く
        *[other] { $count }連
    }　◎{ $price }
about-guarantee = 10連では★4以上の札が1枚確定します。
until-pity = あと{ $count }回のうちに★5の札が必ず出ます。
about-refund = 同じ札・駒の所持は{ $most }まで。超過分と、はじめから揃っている★3の札は◎{ $coins }で還元されます。
rates = 出る割合
rate-of-cards = 札のうち
rate-of-all = 全体で
a-piece = 駒
a-card = ★{ $stars }の札
last-pulls = 直前の募兵
gained = 獲得
refunded = ◎{ $coins }還元
owed-to-guarantee = 確定枠
owed-to-pity = 天井
collection = 所持している駒と札
from-expedition = 遠征で入手
only-what-is-owned = 持っている駒と札だけが並びます。増やすには：
in-use = 保存済み。本陣からの対戦で使われます。
not-saved-yet = 条件を満たすと自動で保存されます。

## The expedition

about-expedition = この編成といまの山札で、5つの陣を続けて抜きます。倒れた駒は戻らず、組み替えもできません。1勝ごとに、選んだ褒美が1つ付きます。
about-purse = 軍資金は陣ごとにたまり、撤退すれば全額、敗れると半分を持ち帰ります。5つすべてを抜けば◎{ $bonus }が加わり、生き延びた新しい駒も迎え入れられます。
depart = 遠征に出る
your-host = 遠征軍
purse = 積んだ軍資金 ◎{ $coins }
purse-at-stake = 倒れた駒は戻りません。敗れると、積んだ◎{ $coins }は半分になります。
retreat = 撤退する
retreat-with = ◎{ $coins }を持って撤退
ask-retreat = 遠征を終えて◎{ $coins }を持ち帰りますか？　道中で加わった駒は連れ帰れません。
choose-spoils = 褒美をひとつ選ぶ
spoils-reinforcements = 増援
spoils-strategist = 軍師
spoils-promotion = 昇進
about-spoils-reinforcements = 印の空きマスに槍兵が加わります。
about-spoils-strategist = これからの戦いで、はじめの手札が1枚増えます。
about-spoils-promotion = 印の歩兵・槍兵が戦士になります。
about-spoils-piece = 印のマスに入ります。最後まで生き延びれば迎え入れられます。
back-to-the-road = 遠征を続ける
fallen = 倒れた駒：{ NAME($pieces) }
joined = 迎え入れた駒：{ NAME($pieces) }
expedition-completed = 5つの陣をすべて抜きました。
expedition-lost = 遠征はここまで。積んだ軍資金の半分を持ち帰ります。
bonus-expedition = 完遂の褒美◎{ $coins }を含みます。

## Puzzles

about-puzzles = 決められた手数のうちに、最善を尽くす辰砂の王を取ります。初めて解くと◎{ $pay }、全{ $count }問を解くとさらに◎{ $bonus }。
puzzle-turns = { $turns }手
puzzle-goal = { $turns }手のうちに王を取ります。
solved = 正解
retry = やり直す
ask-undo-puzzle = 戻すとこの挑戦は練習になり、このあと解いても正解には数えられません。「やり直す」なら何も失いません。
hint-piece = { $at }の{ NAME($name) }を使います。
hint-card = { NAME($name) }を切ります。
hint-end = ターンを終えます。
hint-target = { $verb ->
         [move] { $to }へ動かします。
         [attack] { $to }へ進んで攻撃します。
         [shoot] { $to }を射ます。
         [cast] { $to }に術を唱えます。
        *[play] 狙いは{ $to }です。
    }
hint-no-target = { $verb ->
         [cast] 術を唱えます。
        *[play] 狙いを選ぶ必要はありません。
    }
hint-too-late = ここからは詰みません。待ったをするか、やり直してください。
bonus-puzzle = 全問正解の褒美◎{ $coins }を含みます。

## Backups

about-saving = 軍資金・所持札・編成・進行度と対戦の途中経過は、自動で保存されます。控えのファイルで、ほかの端末へ移すこともできます。
save-backup = 控えを取る
restore-file = 控えから戻す…
career-now = いまのデータ（置き換わります）
career-in-backup = 控えのデータ
about-restoring = いまのデータはこのページに残るので、あとで戻せます。
restore = 置き換える
restored = 控えのデータに置き換えました。
old-copies = 取っておいたデータ
replaced-at = { $when }に保管
go-back-to-copy = このデータに戻す…

## Refusals

refusal-too-few-coins = ◎{ $price }が必要ですが、軍資金は◎{ $coins }です。
refusal-chapter-closed = 先に前の章を突破してください。
refusal-overlord-closed = 覇王の陣は、遠征を完遂すると現れます。
refusal-expedition-closed = 遠征は、第{ $chapter }章を突破すると現れます。
refusal-expedition-under-way = すでに遠征に出ています。
refusal-no-expedition = いまは遠征に出ていません。
refusal-still-fighting = 先に遠征の戦いを終えてください。
refusal-spoils-first = 先に褒美を選んでください。
refusal-no-spoils = いま選べる褒美はありません。
refusal-no-revive-here = 遠征・詰め采配・練習対局では立て直せません。
refusal-revived-already = 立て直しは1試合に1度だけです。
refusal-not-beaten = 立て直せるのは、最後の巡より前に、王か拠点で敗れたときだけです。
refusal-no-hint = ヒントは、詰め采配の自分の番でだけ見られます。
invalid-not-owned = { NAME($name) }を{ $used }使っていますが、所持は{ $owned }です。
