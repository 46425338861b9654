## How a piece moves

gait-ways = { $ways ->
         [forward] 前
         [orthogonal] 縦横
         [diagonal] 斜め
        *[any] 8方向
    }
gait-slides = { $length ->
         [1] { gait-ways }へ1マス動き、攻撃します。
        *[other] { gait-ways }へ{ $length }マスまで動き、攻撃します。
    }
gait-jumps-knight = 2マス先の左右へ、何でも越えて跳びます（8か所）。
gait-jumps-double = 8方向のちょうど2マス先へ、何でも越えて跳びます。
gait-jumps = { $short ->
         [0] 縦横のちょうど{ $long }マス先へ、何でも越えて跳びます。
        *[other] 縦横に{ $long }マス、そこから脇へ{ $short }マスの位置へ、何でも越えて跳びます。
    }
gait-shoots = その場から{ gait-ways }へ{ $length }マスまで射ます。
gait-casts = 術「{ NAME($spell) }」を使えます。
gait-promotes = いちばん奥の列で{ NAME($piece) }に成ります。

## Whom a card, spell or trait is aimed at

aim-subject = { $to ->
         [friend] 味方1体
         [friends] 味方すべて
         [enemy] 敵1体
         [enemies] 敵すべて
        *[square] 空きマス
    }
aim-anchor = { $near ->
         [user] この駒
         [friend] 味方の駒
        *[other] 味方の{ NAME($near) }
    }
aim-anywhere = { aim-subject }。
aim-camp = 陣地の{ aim-subject }。
aim-within = { aim-anchor }から{ $reach }マス以内の{ aim-subject }。
aim-around = { aim-anchor }の周囲{ $reach }マスの{ aim-subject }。
aim-only = { NAME($kinds) }に限ります。
aim-spares-king = 王を除く。
aim-splash = その周囲{ $reach }マスの敵も巻き込みます。
when-entry = 伏せ札：次にこちら側の4列で動きを終えた敵。
when-taking = 伏せ札：次に味方の駒を取った敵。
when-card = 伏せ札：相手が次に切る札。
when-king_attack = 伏せ札：王への次の攻撃。

## What it does

under-one_hit = 段制では：
under-hp = 通常ルールでは：
does-lengthen = このターン、移動が{ $amount }マス伸びます（跳躍と射撃は伸びません）。
does-enrage = このターン、駒を取ったらもう一度動けます。
does-embolden = このターン、攻撃+{ $amount }。
does-sharpen = 攻撃+{ $amount }（ずっと続きます）。
does-toughen = 最大体力と体力+{ $amount }。
does-lengthen-less = その駒のターンが終わるまで、移動が{ $amount }マス縮みます（跳躍と射撃は縮みません）。
does-embolden-less = その駒のターンが終わるまで、攻撃−{ $amount }。
does-sharpen-less = 攻撃−{ $amount }（ずっと続きます）。
does-toughen-less = 最大体力と体力−{ $amount }（1未満にはなりません）。
does-heal = 体力を{ $amount }回復します。
does-shield = 盾+{ $amount }（重なりません）。
does-poison = 毒を与えます。2ターン後に倒れます。
does-poison-hp = 毒を与えます。2ターンのあいだ、番の終わりに{ $amount }の傷。
does-bind = 束縛します。次の番は何もできません。
does-ward = 一度だけ身を防ぐ守りを与え、毒と束縛を解きます。
does-cleanse = 味方の毒と束縛をすべて解きます。解くものが無ければ{ $amount }枚引きます。
does-take = 取ります。
does-wound = { $amount }の傷を与えます。
does-advance = 進めるなら1マス前へ進めます。
does-push = { $amount }マスまで押し戻します。
does-recall = 自陣の外から陣地へ下げます。
does-swap = 王と入れ替えます。
does-promote = { NAME($piece) }にします。
does-turn = 寝返らせます。
does-summon = { NAME($piece) }を召喚します。
does-fence = 左右のマスごと柵でふさぎ、次の自分の番まで敵を通しません。拠点はふさげません。
does-hasten = このターン、行動+{ $amount }。
does-draw = 札を{ $amount }枚引きます。
does-discard = 相手の手札を無作為に1枚捨てさせます。
does-cancel = 無効にします。
