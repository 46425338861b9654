game-title = ウォークライ
game-blurb = 軍を雇い、相手を選び、ダイスを兼ねたカードで戦術を競う。バトル2本先取のカードゲーム。
game-credit = ウォークライは Sabertooth Games が発売したゲームです。カードの文面と日本語名、および基本セット以外のカードは軍配独自のものです。
sentence-gap = {""}

## Cards

cost-army = コスト: { $cost }ゴールド
cost-actions = コスト: 戦術ポイント{ $cost }
die = 出目{ $die }
shoots = { NAME($range) }射撃
not-enforced = 自動処理されません:
printed-text = 印刷テキスト:
by-hand-mark = 手動
about-terror = 恐怖: 恐怖を持たない敗者の統率力を下げる。
about-scout = 斥候: 先攻を決める合計に加える。
about-victory = 勝利点: バトルの勝敗を決める合計に加える。
about-faith = 信仰: テストの出目から引く。
about-wizard = 魔術師: バトル開始時に同じ数の呪文ポイントを得る。
about-guard = 護衛: 同じ速度の攻撃もブロックできる。
about-elusive = 神出鬼没: ブロックされない。
about-hardy = 頑強: レディ状態なら、通常戦で破壊される代わりにコミットする。
about-lucky = 強運: 2回ロールして高い方を使う。
about-fierce = 猛攻: 同点なら勝つ。
about-short = 短距離: バトルラインから敵のバトルラインへ。
about-medium = 中距離: リザーブ同士以外なら届く。
about-long = 長距離: どこからでも、どこへでも届く。

## The table

line-battle = バトルライン
line-reserve = リザーブライン
line-battle-short = バトル
line-reserve-short = リザーブ
unit-label = { SEAT($seat) }、{ NAME($type) }、{ $line ->
        [reserve] リザーブライン
       *[battle] バトルライン
    }、{ $state ->
        [committed] コミット
       *[ready] レディ
    }
owed = { $gold }G
damage = ダメージ{ $damage }
army-strength = 総戦力
gold = ゴールド
hand = 手札
battles-won = 勝利回数: { $count }
part-army = アーミー
part-actions = アクション
stock = デッキ: { $count }枚
discards = 捨て札: { $count }枚
last-discard = 最後に捨てたカード
removed = ゲームから除外: { $count }枚
from-top = 上から{ $place }枚目
spell-points = 呪文ポイント
tokens = トークン: { $count }個
x-is = 現在の数: { $x }
theirs = 相手の
search-offers = 検索
fighter-gone = 戦闘から離脱
stage = 第{ $battle }バトル{ $phase ->
        [upkeep] ・再雇用
        [muster] ・召集
        [tiebreak] ・同点
       *[commands] {""}
    }
fight-melee = 通常戦
fight-blocked = ブロック
fight-follow_up = 追撃
fight-duel = 一騎打ち
fight-ranged = 射撃戦
chances = { SEAT($seat) }の勝率{ $win }{ $tie ->
        [0] {""}
       *[other] {" "}相打ち{ $tie }
    }
pass-keys = P: パス　Shift+P: すべてパス
attacker-note = 攻撃
defender-note = 防御
points-left = 残りポイント
battle-result = 第{ $battle }バトルは{ SEAT($seat) }の勝ち（{ $high }対{ $low }）
standing-note = パス済み
about-upkeep = 生き残りには再びゴールドを支払います。残りで新しいカードを雇います。
about-muster = 歩兵はバトルラインから攻撃します。リザーブに届くのは飛行兵と中・長距離射撃だけです。
about-commands = 行動したユニットはコミットします。両者が続けてパスすると、総戦力の高い方が勝ちます。
about-tiebreak = 一騎打ちで勝敗を決めます。
last-fight = 直前の戦闘
won = 勝ち
lost = 負け
tied = 相打ち

## Choosing decks

place-in-list = { $list ->
    [decks] { deck-of }
   *[other] {""}
}
deck-of = { SEAT($seat) }のデッキ
about-grand_alliance = 基本セットの人間・ドワーフ・エルフが支え合う
about-hordes_of_darkness = 基本セットのケイオス・オーク・ダークエルフが恐怖で崩す
about-lantern_watch = 歩兵で受け止め、射撃で崩す
about-gale_riders = 騎兵と飛行兵で相手を選んで先に叩く
about-mire_horde = 安い大群が身を捨てて強敵を沈める
about-hollow_court = 少数の貴族が恐怖と打ち消しで圧倒する
yours = 自作のデッキ
build-your-own = 自分のデッキを作る

## The deck builder

page-decks = デッキ構築
cards = カード
deck-sizes = デッキ（{ $army }＋{ $actions }枚）
search = 名前やテキストで検索
filter-side = 属性
filter-set = セット
filter-tag = タグ
filter-enforced = 自動処理
enforced-yes = 自動処理される
enforced-no = 手動で処理
set-own = 持ち込みカード
set-base = 基本セット
set-dusk = 軍配独自のセット
filter-type = タイプ
filter-timing = タイミング
filter-cost = コスト
side-good = 善と中立
side-evil = 悪と中立
side-neutral = 中立のみ
faction-lantern = 灯の同盟
faction-gale = 疾風の辺境
faction-mire = 大沼
faction-hollow = 虚ろの宮廷
faction-free = 自由傭兵団
found = 該当するカード: { $count }枚
show-more = さらに表示
add-card = { $name }を増やす
remove-card = { $name }を減らす
legal = このデッキは使用できます。
deck-enforced = { $size }枚のうち{ $count }枚が自動で処理されます。{ $rest ->
        [0] {""}
       *[other] 残りは手動で処理します。CPUはそのテキストを使いません。
    }
mean-die = 平均の出目 { $die }
curve-bar = コスト{ $cost }: { $count }枚
empty-deck = 空のデッキ
play-deck = このデッキで対戦
deck-text = デッキのテキスト
deck-text-hint = 3 門の衛士
import-text = テキストを読む
export-text = テキストにする
import-rest = 読めた行だけ取り込む
import-deck = このデッキを取り込む
what-was-read = 読み取った内容
own-cards = 持ち込みカード
about-own-cards = CSV・.xlsx のカードリストや TOML のパックを読み込めます。英文のテキストをすべて読み取れたカードは自動で処理されます。それ以外は、能力を組むか、対局中に手動で処理します。
bring-cards = カードリストを追加
rows-refused = 読めなかった行は{ $count }行です。
cards-known = すでにあるカードは{ $known }枚で、うち{ $changed }枚は内容が違います。保存済みのデッキも含め、このリストの内容に置き換わります。
list-name-taken = 「{ $name }」というリストがすでにあります。置き換えると{ $lost }枚のカードがなくなります。
keep-cards = このカードを保存
keep-both-lists = 両方のリストを残す
replace-list = 古いリストを置き換える
template = { $kind } テンプレート
pack = { $name }（{ $count }枚）
remove-pack = 取り除く
ask-remove-pack = 「{ $name }」を取り除きますか？保存済みのデッキが使っているカードは残ります。
row = { $row }行目
