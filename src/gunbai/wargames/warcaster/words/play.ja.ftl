## How a model, unit or weapon is named. An imported one bears its owner's text

actor = { WHO($actor, actor-name) }
actor-name = { $actor_id ->
        [custom] { OR($actor_name, nameless-unit) }
       *[other] { NAME($actor_id) }
    }
target = { WHO($target, target-name) }
target-name = { $target_id ->
        [custom] { OR($target_name, nameless-unit) }
       *[other] { NAME($target_id) }
    }
weapon = { $weapon_id ->
        [custom] { OR($weapon_name, nameless-weapon) }
       *[other] { NAME($weapon_id) }
    }
nameless-unit = 名前のないユニット
nameless-weapon = 名前のない武器
outcome-points = 得点による決着
outcome-level = 同点
outcome-mercy = 「最後の慈悲」ルールによる決着

## What is being asked

prompt-roll_off = 先攻か、テーブルの辺を選んでください。
prompt-edge = テーブルの辺を選んでください。
prompt-secondary = 副次目標を選んでください。
prompt-set_up = リザーブから展開してください（残りDC { $left }）。
prompt-charge = アークを1点チャージするか、好きなだけ除去できます。
prompt-first_cypher = サイファーを1枚使えます。
prompt-activate = アクティベーションするユニットを選んでください。
prompt-activation = { actor }：移動と攻撃を行えます。
prompt-second_cypher = サイファーをもう1枚使えます。
prompt-deploy = ゲートから展開するか、ユニットをリコールできます。
prompt-gate = ヴォイドゲートを設置できます。
prompt-discard = サイファーを1枚捨てられます。
prompt-shift = { actor }は{ $inches }″移動できます。
prompt-revive = { actor }の倒れたメンバーを配置してください。
choice-charge = チャージ
choice-clear = 除去
choice-activate = 行動
choice-attack = 攻撃
choice-spike = スパイク
choice-recall = リコール
choice-discard = 捨てる
button-first = 先攻を取る
button-edge-south = 南の辺
button-edge-north = 北の辺
button-secondary-headhunt = 首狩り：ソロ撃破で2点
button-secondary-breach = 浸透：ラウンドごとに2点
button-secondary-gatebreaker = 門破り：ゲート破壊で2点
button-decline = 行わない
button-end-activation = 行動を終える
button-end-set_up = 展開を終える
button-end-charge = 次へ
button-end-first_cypher = 使わない
button-end-activate = これ以上行動しない
button-end-second_cypher = 使わない
button-end-deploy = 次へ
button-end-gate = 設置しない
button-end-discard = ターン終了

## The log

event-roll-off = { SEAT($seat) }がロールオフに勝ちました。
event-first = { SEAT($seat) }が先攻を取りました。
event-edge = { SEAT($seat) }は{ $edge ->
        [0] 南
       *[1] 北
    }の辺を選びました。
event-secondary = { SEAT($seat) }の副次目標は{ NAME($secondary) }。
event-round = 第{ $round }ラウンド 第{ $turn }ターン：{ SEAT($seat) }
event-round-end = 第{ $round }パルスラウンドが終了しました。
event-score = { SEAT($seat) }が{ $cause ->
        [kill] 撃破
        [secondary] 副次目標
       *[objectives] オブジェクティブ
    }で{ $points }点を得ました。
event-drew = { SEAT($seat) }は{ $count }枚引きました。
event-drew-secret = { SEAT($seat) }は{ NAME($cyphers) }を引きました。
event-discarded = { SEAT($seat) }は{ NAME($cypher) }を捨てました。
event-cypher = { SEAT($seat) }は{ target }に{ NAME($cypher) }を使いました。
event-charged = { actor }にチャージしました（アーク{ $amount }）。
event-cleared = { actor }からアークを1点除去しました。
event-drained = { actor }はアークを1点失いました。
event-spiked = { actor }は{ NAME($effect) }をスパイクしました。
event-activated = { actor }が行動を始めました。
event-moved = { actor }が移動しました。
event-deployed = { actor }が展開しました。
event-recalled = { actor }をリコールしました。
event-revived = { actor }が復活しました。
event-gate = { actor }をアーク{ $amount }点で設置しました。
event-collapsed = { actor }が消えました。
event-hit = { actor }の{ weapon }が{ target }にヒットしました（{ $attack }対{ $defence }）。
event-hit-brief = { actor }の{ weapon }が{ target }にヒット。
event-miss = { actor }の{ weapon }は{ target }を外れました（{ $attack }対{ $defence }）。
event-miss-brief = { actor }の{ weapon }は{ target }を外れました。
event-damage = ARM { $arm }に{ $strikes }ストライク。{ actor }に{ $amount }ダメージ。
event-damage-brief = { actor }{ $amount ->
        [0] は無傷。
       *[other] に{ $amount }ダメージ。
    }
event-destroyed = { actor }が破壊されました。
event-afflicted = { actor }は{ NAME($condition) }を受けました。
event-lingers = { actor }の{ NAME($condition) }は継続しました{ $amount ->
        [0] 。
       *[other] （{ $amount }ダメージ）。
    }
event-wears-off = { actor }の{ NAME($condition) }が消えました。
event-slammed = { actor }がスラムされました。
event-winched = { actor }が引き寄せられました。
event-collateral = { actor }が巻き込まれました。
event-fell = { actor }が{ $amount }″落下しました。
event-stunned = { actor }にアクティベーショントークンが付きました。
event-displaced = { actor }が場所を空けました。

## Refusals

refusal-wrong-phase = ターンのこの時点では行えません。
refusal-not-an-enemy = 対象は盤上の敵モデルでなければなりません。
refusal-out-of-range = 対象までは{ $measured }″、射程は{ $limit }″です。
refusal-stealth = 対象はステルスを持ち、{ $limit }″より遠く（{ $measured }″）にいます。
refusal-out-of-sight = テレインが射線をすべて遮っています。
refusal-not-active = そのモデルは行動中ではありません。
refusal-attacks-over = 攻撃してから移動したユニットは、もう攻撃できません。
refusal-system-failure = システムフェイラー中は移動か攻撃の一方しか行えません。
refusal-already-attacked = そのモデルはすでに攻撃しています。
refusal-off-table = ベース全体がテーブル内になければなりません。
refusal-occupied = そこには別のモデルがいます。
refusal-no-footing = そこにはベースを置けません。
refusal-outside-zone = ベースが自分の辺から{ $measured }″に達し、{ $limit }″を超えています。
refusal-near-objective = オブジェクティブの{ $limit }″以内には展開できません（{ $measured }″）。
refusal-out-of-formation = スカッドから{ $measured }″離れます。上限は{ $limit }″です。
refusal-already-moved = このユニットはすでに移動しています。
refusal-too-far = その経路には{ $measured }″必要ですが、移動力は{ $limit }″です。
refusal-no-room-for-squad = スカッドの全モデルを配置しなければなりません。
refusal-not-in-squad = 同じスカッドのモデルだけが追従できます。
refusal-too-high = 1″より高いテレインには、はしご、エレベーターかフライトが必要です。
refusal-enemy-in-the-way = 敵モデルが経路を塞いでいます。
refusal-leap = 飛び降りると、縁のすぐ下で移動が終わります。
refusal-not-in-reserve = それはリザーブから出撃できる状態ではありません。
refusal-needs-a-squad = アタッチメントはスカッドと共に展開します。他のモデルは合流できません。
refusal-needs-a-gate = 最初のユニットは自分の辺から、それ以外は自分のゲートから展開します。
refusal-too-costly = コストは{ $measured }ですが、使えるのは{ $limit }だけです。
refusal-far-from-gate = 最初のモデルがゲートから{ $measured }″離れています。上限は{ $limit }″です。
refusal-not-your-unit = それは盤上の自分のユニットではありません。
refusal-recall-after-deploying = 展開とリコールは同じターンに行えません。
refusal-last-model = 盤上の最後のモデルを取り除くことはできません。
refusal-two-gates = ゲートはすでに2つあります。
refusal-gate-arc = ゲートには1〜{ $limit }点のアークが必要です。
refusal-far-from-warrior = 自分の辺、またはこのターンに展開していないウォリアーから{ $measured }″です。上限は{ $limit }″です。
refusal-not-fallen = それは復活できるメンバーではありません。
refusal-charge-after-clearing = アークを除去したターンにはチャージできません。
refusal-empty-well = ウェルにアークがありません。
refusal-fully-charged = これ以上チャージできません。
refusal-no-arc = アークがチャージされていません。
refusal-already-spiked = そのスパイクはこのアクティベーションで使用済みです。
refusal-not-in-hand = そのサイファーは手札にありません。
refusal-wrong-target = そのサイファーの対象にはできません。
refusal-one-fury = フューリーは1ターンに1枚までです。
refusal-no-relay = フューリーには盤上の自分のリレーモデルが必要です。
refusal-already-activated = 同じユニットのアクティベーションは1ターンに1度までです。
refusal-has-token = アクティベーショントークンが付いています。
refusal-only-a-solo = 1ターンに行動できるのはユニット1つとソロ1体です。
refusal-nothing-deployed = 少なくとも1ユニットを展開してください。

## Faults in forces, positions and rosters

invalid-own-unit = 独自ユニットに装備は指定できず、ゲートやマントレットにもできません。複数モデルはスカッドだけで、スカッドはヒーローにできません。
invalid-copies = このユニットは{ $most }つまでしか編成できません。
invalid-cortex = このウォージャックにはコーテックスが必要です。
invalid-weapon-points = 装備コストは{ $found }、上限は{ $most }です。
invalid-hardpoints = { $mount ->
        [arm] 腕
        [shoulder] 肩
        [back] 背面
        [chest] 胸部
       *[hull] 本体
    }の武装が{ $found }個ありますが、ハードポイントは{ $most }つです。
invalid-misfit = このユニットは{ NAME($fitting) }を装備できません。
invalid-other-faction = このユニットは{ NAME($faction) }には編成できません。
invalid-cadre = チャンピオン1体ごとに、カドレ「{ NAME($cadre) }」がひと揃い必要です。不足：{ NAME($units) }。
invalid-no-squad = このアタッチメントを組み込めるスカッドがいません。組み込み先：{ NAME($units) }。
invalid-rack-faction = { NAME($faction) }は{ NAME($cyphers) }を使えません。
invalid-slots = 編成枠を{ $found }使っていますが、このサイズでは{ $most }までです。
invalid-only-attachments = アタッチメント以外のユニットが必要です。
invalid-rack-repeats = 同じサイファーは1枚しか入れられません。
invalid-rack-size = ラックは{ $found }枚です。12〜15枚にしてください。
invalid-rack-school = { NAME($school) }が{ $found }枚です。3枚以上必要です。
invalid-not-convex = これらの頂点は凸多角形になりません。
invalid-skirmish-only = これはスカーミッシュでのみ変更できます。
invalid-full-only = これはフルサイズゲーム専用です。
invalid-no-room = ここにはモデルを置けません。
invalid-not-lost = { $value }は盤外のヒーローではありません。
invalid-attachment = { $value }は味方スカッド1つのアタッチメントでなければなりません。
invalid-no-models = このユニットには盤上のモデルがありません。
invalid-arc-total = ウェルと盤上のアークの合計は7でなければなりません。
invalid-rack-total = 手札、山札、捨て札を合わせるとラックにならなければなりません。
invalid-cannot-act = { $value }は今は行動できません。
invalid-pow-and-arm = ダメージの計算にはPOWとARMの両方が必要です。
invalid-pool = 「{ $value }」は「3+1」のようなアクションダイス＋パワーダイス（各{ $most }個まで）ではありません。
invalid-roster-too-large = ロスターは展開後も含めて{ $most } MBまでです。
invalid-roster-too-deep = ロスターの入れ子は{ $deepest }段、要素は{ $most }個までです。
invalid-roster-xml = XMLの{ $line }行目が壊れています。
invalid-roster-doctype = ロスターにDOCTYPEはないため、このファイルは読みませんでした。
invalid-roster-archive = .rosファイルを1つ含む通常のzipアーカイブではありません。
invalid-not-a-roster = BattleScribe、New Recruit、Eschatonic Wellのロスターではありません。
invalid-other-game = これは「{ $value }」のロスターです。
invalid-no-units = 読み取れるプロファイルを持つユニットがありません。
import-summary = ウォーキャスターの編成「{ $name }」：{ $units }エントリー（{ NAME($size) }）
import-own = { $fitting ->
        [none] 「{ $unit }」は未収録のモデルのため
       *[other] { $unit }の「{ $fitting }」は未収録のため
    }、ロスターのプロファイルで扱います。{ $assumed ->
        [none] {""}
       *[other] 仮定した値：{ $assumed }。
    }{ $rules ->
        [none] {""}
       *[other] 適用されないもの：{ $rules }。
    }
import-taken = { NAME($unit) }：「{ $name }」を{ NAME($known) }とみなしました。
import-not-on-card = { NAME($unit) }はカードどおりに扱い、「{ $name }」は除きました。
import-unknown = 「{ $name }」は未収録のため除きました。
import-mantlet = 「{ $unit }」は未収録のため、この編成の通常のマントレットとして扱います。
import-rack = ラックの不足分を補いました：{ NAME($cyphers) }。
import-no-school = サイファー「{ $name }」は、ロスターに種類の記載がないため除きました。
import-choice = このロスターには編成が{ $count }つあります。一度に使えるのは1つです。
invalid-own-id = 独自の名前は ~ で始め、空白は _ にします。大文字と小文字の違いだけでは区別されません。
check-line = { $name }：{ $text }
check-pair = { $first }{ list-separator }{ $rest }
check-stat = { NAME($stat) } { $amount }
check-models = { $count }体
import-cypher = サイファー「{ $name }」には適用されない効果があります。
import-other = 「{ $name }」は適用されません。
