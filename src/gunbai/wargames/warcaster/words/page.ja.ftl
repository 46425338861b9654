game-title = ウォーキャスター
game-blurb = ゲートを開き、ウォージャックにアークを注ぎ、拠点を奪い合う。距離も射線もテーブルが判定します。
game-credit = Warcaster: Neo-MechanikaはPrivateer Pressの作品です。ミッション、テーブル、6陣営のうち2つはGunbai独自のものです。

## The table

phase-charge = チャージ
phase-first_cypher = サイファー
phase-activate = 行動
phase-second_cypher = サイファー
phase-deploy = 展開
phase-gate = ゲート
phase-discard = 補充
round-count = ラウンド { $round }/{ $rounds }
turn-count = ターン { $turn }/{ $turns }
points = { $points }点
well = ウェル：アーク{ $arc }
in-play = 盤上
reserve = リザーブ
hand = サイファー
cost = DC { $cost }
health = ヘルス { $left }/{ $whole }
arc = アーク{ $arc }
has-token = 行動済み
not-enforced = 適用されないルール：{ $rules }
confirm = 確定
will-fall = { $inches }″落下します。
other-gate = 光っているゲートに触れると、そちらから出撃します。
aim-dice = ダイス { $attack } 対 { $defence }
tile-relay = リレー
with-adept = アデプト
weapon-in-mode = { $weapon }：{ NAME($mode) }
shove = { $inches }″{ $kind ->
        [pull] 引き寄せます
       *[slam] スラムします
    }。
shove-offered = 続けて{ $inches }″{ $kind ->
        [pull] 引き寄せられます
       *[slam] スラムできます
    }。
shove-chance = 最も出やすい距離です（{ $chance }）。
shove-strikes = { WHO($models) }に当たります。
shove-collides = 衝突でダイス+1。
shove-off-table = 盤外に出て破壊されます。
plan-fall = { $inches }″落下
plan-objective = オブジェクティブ圏内
plan-targets = 目標{ $count }体
how-to-act = テーブルに触れて移動、敵に触れて攻撃します。
how-to-end = 移動も攻撃も残っていません。
also-hits = { WHO($models) }も巻き込みます。
no-targets = これで攻撃できる敵はいません。
short-out-of-sight = 射線なし
short-stealth = ステルス
how-to-move = テーブルに触れて移動します。ここから攻撃できる敵はいません。
how-to-place = テーブルか金色の点に触れます。
how-to-aim = 光る敵に触れると確率が、他の敵なら撃てない理由が出ます。
how-to-aid = 対象にする、光っているユニットに触れます。
needs-fury = 盤上にリレーモデルが必要です。
needs-geometric = 盤上にスカッドが必要です。
needs-overdrive = 盤上にウォージャックが必要です。
needs-harmonic = 盤上にユニットが必要です。
roll-damage = { $name }：{ $amount }ダメージ
roll-hit = { $name }：命中 { $attack }–{ $defence }
roll-miss = { $name }：外れ { $attack }–{ $defence }
secondary-of = { SEAT($seat) }の副次目標。
rack-of = { SEAT($seat) }のラック
discards = 捨て札
objective = オブジェクティブ
about-objective = 1″以内に入り、敵ユニットが1″以内にいなければ確保できます。フルサイズではスカッドだけが確保できます。
secured-by = { SEAT($seat) }が確保中
terrain-obstacle = オブスタクル
terrain-block = ストラクチャー
terrain-rough = 荒地
terrain-ladder = はしご
terrain-lift = エレベーター
about-obstacle = 高さ{ $height }″。消費なしで乗り越えられ、上に留まるには1″を消費します。1″以内でカバーを与えます。
about-block = 高さ{ $height }″。1″を超える段差には、はしご、エレベーター、フライトが必要です。1″以内でカバーを与えます。
about-rough = 1″につき2″を消費します。
about-ladder = 1″以内から、移動力2″で高さ{ $height }″を昇り降りできます。
about-corrosion = ARM −1。ラウンド終了時に継続するとダメージ
about-fire = MATとRAT −1。ラウンド終了時に継続するとダメージ
about-lock_down = 移動力が半分
about-system_failure = 移動か攻撃の一方しかできない
about-tune_up = 攻撃のパワーダイス +1

## Options

size = ゲームサイズ
about-starter = 4ユニット、30″四方
about-modified_demo = 5ユニットとヒーロー、30″四方
about-demo = 6ユニット、30″四方
about-modified_skirmish = 11ユニットとヒーロー2体、36″四方
about-skirmish = 8ユニットとヒーロー、30″四方
about-full = 15ユニットとヒーロー3体、48″四方
about-iron_star_alliance = 重装甲と力場で固めた精鋭パラディン
about-marcher_worlds = 撃っては離れるレンジャーと頑丈なウォージャック
about-aeternus_continuum = すり抜け、蝕み、蘇る教団
about-empyreans = サイファーを糧とする太古の機械
about-lantern = 独自の陣営。装甲、長射程、スラム
about-ashwind = 独自の陣営。速度、ステルス、飛行、炎
place-in-list = { $list ->
    [forces] { force-of }
   *[other] {""}
}
force-of = { SEAT($seat) }の編成
mission = ミッション
mission-text = オブジェクティブ1つにつき、自分のターン開始時に{ $turn }点、ラウンド終了時に{ $round }点。
mission-far = 敵陣側は+{ $far }点。
mission-kill = ユニット撃破ごとに+{ $kill }点。
table = テーブル
option-mercy = 最後の慈悲：盤上のモデルがなくなると敗北
option-short = パルスラウンドを2回にする
option-secondaries = 副次目標を使う

## The force builder

page-forces = 編成
import-roster = ロスターか編成を読み込む
imported = 読み込んだ編成
own-base = ベース（mm）
own-health = ヘルス
cortex = コーテックス
empty = （なし）
weapon-points = 装備コスト { $used }/{ $most }
mantlets = マントレット
faction = 陣営
house-faction = { NAME($faction) }（Gunbai独自）
force-size = サイズ
base-size = ベース { $mm } mm
size-offer = { NAME($size) }：{ $about }
import-whole = すべてのユニットとサイファーを認識しました。ルールはすべて適用されます。
match-offer = 製品と同じ名前のユニットがあります。照合すると、正しいベース、ヘルス、ルールになります。
match-again = 製品のユニットと照合
units = ユニット
tab-force = 編成
tab-recruits = ユニット追加
tab-rack = ラック（{ $count }）
search-recruits = 名前・武器・ルールで検索
search-rack = サイファーを検索
nothing-found = 該当するものがありません。
recruits-squad = スカッド
recruits-attachment = アタッチメント
recruits-solo = ソロ
recruits-warjack = ウォージャック
recruits-vehicle = ビークル
recruits-wild-card = ワイルドカード
champion = チャンピオン
joins = 組み込み先：{ $squads }
cadre = カドレ：{ NAME($cadre) }
about-cadre = { NAME($units) }がひと揃いあるごとに、{ NAME($champion) }を編成枠の外で加えられます。
add-cadre = { $lacking ->
    [0] チャンピオンを加える
   *[other] { $lacking }ユニットとチャンピオンを加える
}
add-unit = { NAME($unit) }を加える
remove-unit = { $unit }を外す
own-profile = 独自プロファイル
nickname = 愛称
mount-arm = 腕
mount-shoulder = 肩
mount-back = 背面
mount-chest = 胸部
mount-hull = 武装
mount-none = 装備不可
weapon-offer = { NAME($weapon) }（{ $points }）{ $profile }
about-rack = 12〜15枚を選びます。各タイプ3枚以上が必要です。
racked-of = { NAME($school) }（{ $count }枚）
signature = 陣営専用
slots = 編成枠 { $used }/{ $most }
hero-slots = ヒーロー枠 { $used }/{ $most }
legal = ✓ この編成で遊べます。
faults = ✕ 要修正 { $count }件

## The odds

page-odds = 確率計算
odds-attack = 攻撃：MAT、RAT、FOC
odds-attack_power = 攻撃のパワーダイス（アーク）
odds-defence = 防御：DEF
odds-defence_power = 防御パワーダイス（カバー2）
odds-pow = POW
odds-arm = ARM
odds-health = ヘルス
odds-blast = ブラスト：外れてもダメージロールを行う
odds-hit = 命中
odds-kill = 撃破
odds-mean = 平均ダメージ
odds-damage = { $points }ダメージ
