## Sides and players

name-side_0 = 群青
name-side_1 = 辰砂
name-side_2 = 常磐
name-side_3 = 藤
seat-0 = プレイヤー1
seat-1 = プレイヤー2
seat-2 = プレイヤー3
seat-3 = プレイヤー4
seat-4 = プレイヤー5
seat-5 = プレイヤー6
seat-6 = プレイヤー7
seat-7 = プレイヤー8
seat-8 = プレイヤー9
seat-9 = プレイヤー10

## Profiles

name-terrier = テリア
name-badger = バジャー
name-mantis = マンティス
name-ox = オックス
name-tortoise = トータス
about-terrier = 軽量・高速
about-badger = 標準機
about-mantis = 白兵戦向き
about-ox = ヘビー級
about-tortoise = ヘビー級・重装甲

## Ready-made ATs

name-trooper = 汎用型
name-raider = 強襲型
name-gunner = 砲撃型
name-scout = 偵察型
name-lancer = 突撃型
name-marksman = 狙撃型
name-guard = 護衛型
name-bastion = 拠点防衛型

## Items and weapons

name-machine_gun = マシンガン
name-pistol = ハンドガン
name-long_rifle = ロングライフル
name-shotgun = ショットガン
name-gatling = ガトリング
name-bazooka = バズーカ
name-grenades = グレネード
name-smoke_launcher = スモークランチャー
name-shell = 榴弾
name-axe = アックス
name-lance = ランス
name-gun_claw = ガン＆クロー
name-arm_gun = アームガン
name-claw = クロー
name-bayonet_rifle = 銃剣付きカービン
name-carbine = カービン
name-bayonet = 銃剣
name-shield = シールド
name-tower_shield = 大型シールド
name-armour_plates = 増加装甲
name-booster = ブースター
name-fists = 格闘

## Poses and modifiers

name-stand = 立ち
name-kneel = 膝立ち
name-prone = 伏せ
name-long_range = 有効射程外
name-shooter_dashed = 自機がRD移動
name-target_dashed = 目標がRD移動
name-partial_cover = 部分遮蔽
name-dashed = RD中
name-overloaded = 過積載
name-attacked = 先に受けた攻撃

## Desks

name-study = 書斎
name-tea_break = おやつの時間
name-library = 図書室
name-workbench = 作業台
name-box = 箱
name-book = 本
name-mug = マグカップ
name-tin = 缶
name-eraser = 消しゴム
name-cloth = 布
name-paper = 紙
