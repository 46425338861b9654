## Models

name-gate = ヴォイドゲート
name-mantlet = マントレット
name-watch_rifles = 灯守小銃隊
name-breakers = 突入隊
name-bulwarks = 重装防壁隊
name-field_surgeon = 従軍医
name-ensign_mirelle = 旗手ミレル
name-lamplighter = 点灯師
name-longshot = 遠射手
name-marshal_orsolya = オルショヤ元帥
name-ranger_ilse = 斥候長イルゼ
name-artificer_bram = 技師ブラム
name-sentry = セントリー
name-citadel = シタデル
name-land_barge = 陸上艀
name-old_beacon = 古灯台号
name-cutthroats = 斬り込み隊
name-shades = 影衆
name-kite_raiders = 凧乗り隊
name-torchbearer = 火付け役
name-bosun_grell = 甲板長グレル
name-wind_caller = 風呼び
name-duellist = 決闘士
name-captain_sable = セイブル船長
name-mother_cinder = 燃えさしの母
name-lookout_finch = 見張りのフィンチ
name-jackal = ジャッカル
name-kraken = クラーケン
name-storm_skiff = 嵐の小艇
name-black_gull = 黒鴎号

## Weapons

name-sidearm = 拳銃
name-carbine = カービン
name-long_rifle = 長銃
name-marksman_rifle = 狙撃銃
name-scattergun = 散弾銃
name-acid_darts = 酸の矢
name-bayonet = 銃剣
name-cutlass = カトラス
name-shock_maul = 電撃槌
name-boarding_axe = 斬り込み斧
name-ram_cannon = 衝撃砲
name-rail_gun = レールガン
name-mortar = 迫撃砲
name-arc_lance = アークランス
name-pile_driver = 杭打ち機
name-tower_shield = 大盾
name-flamer = 火炎放射器
name-harpoon = 銛
name-acid_cannon = 酸弾砲
name-fire_rockets = 焼夷ロケット
name-ripper = 裂き爪
name-anchor_flail = 錨のフレイル

## Special rules and cortexes

name-unseen = 隠形
name-winged = 翼
name-sure_footed = 健脚
name-steady_aim = 精密照準
name-brace = 防御姿勢
name-deadeye = 必中の目
name-frenzy = 狂騒
name-dig_in = 塹壕
name-vanish = 雲隠れ
name-quickstep = 早足
name-triage = 救護
name-rally = 鼓舞
name-self_repair = 自己修復
name-watcher_cortex = 監視コーテックス
name-beacon_cortex = 灯台コーテックス
name-gunner_cortex = 砲手コーテックス
name-stalker_cortex = 追跡コーテックス
name-leaper_cortex = 跳躍コーテックス
name-butcher_cortex = 剛腕コーテックス

## Cyphers

name-hammer_of_noon = 真昼の鉄槌
name-binding_light = 縛りの光
name-starfall = 星降り
name-null_spark = 虚無の火花
name-ember_tongue = 熾火の舌
name-rust_bloom = 錆の花
name-undertow = 引き波
name-iron_lattice = 鉄の格子
name-roll_call = 点呼
name-volley_drill = 斉射
name-hedgehog = 針鼠の陣
name-forced_march = 強行軍
name-smoke_screen = 煙幕
name-keen_edges = 研ぎ澄まし
name-siege_plating = 攻城装甲
name-patchwork = 応急修理
name-overclock = 過負荷運転
name-red_line = 限界出力
name-jump_jets = 跳躍噴射
name-fine_tuning = 微調整
name-restart = 再起動
name-second_wind = 奮起
name-long_stride = 大股
name-clear_sight = 千里眼
name-clean_slate = 浄化
name-sidestep = 横跳び
name-wellspring = 湧き水

## Terms

name-fury = フューリー
name-geometric = ジオメトリック
name-overdrive = オーバードライブ
name-harmonic = ハーモニック
name-squad = スカッド
name-solo = ソロ
name-warjack = ウォージャック
name-vehicle = ビークル
name-attachment = アタッチメント
name-hero = ヒーロー
name-corrosion = コロージョン
name-fire = ファイア
name-lock_down = ロックダウン
name-system_failure = システムフェイラー
name-tune_up = チューンアップ
name-spd = SPD
name-mat = MAT
name-rat = RAT
name-def = DEF
name-arm = ARM
name-foc = FOC
name-pow = POW
name-rng = 射程
name-dice = 攻撃のパワーダイス
name-relay = リレー射程
name-charged = チャージ中
name-cover = カバー
name-stealth = ステルス
name-flight = フライト
name-pathfinder = パスファインダー
name-keen = ステルスを無視
name-marksman = カバーを無視
name-arsenal = すべての武器で攻撃

## Factions, missions and tables

name-lantern = 灯台守備隊
name-ashwind = 灰風海賊団
name-starter = スターター
name-modified_demo = 変則デモ
name-demo = デモ
name-modified_skirmish = 中規模戦
name-skirmish = スカーミッシュ
name-full = フルサイズ
name-signal_line = 通信線
name-deep_strike = 縦深突破
name-attrition = 消耗戦
name-depot = 補給所
name-spire = 尖塔
name-terraces = 段丘
name-headhunt = 首狩り
name-breach = 浸透
name-gatebreaker = 門破り
