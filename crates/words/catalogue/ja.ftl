### Japanese. This translation is model-made, and not yet checked by native speakers.
###
### Chinese Checkers ダイヤモンドゲーム; the table "Diamond Game" 日本式; race レース; Capture 駒取り; bin 駒台
### marble, piece 駒; hole マス; row 段; point 陣地; side point 脇の陣地; target ゴール; to get home 上がる
### step ステップ; hop ジャンプ, 跳ぶ; chain 連続ジャンプ; long hop ロングジャンプ; ladder はしご; rung 足場
### game 対局; move 手; round 巡 (of moves), 回戦 (of a tournament); seat 席; table 卓, 形式 (its kind)
### side, team チーム; partner 味方; computer CPU; solitaire ひとり遊び; head start ハンデ; clock 持ち時間, 時計
### undo, takeback 待った; resign 投了; draw 引き分け; call off 中止; pause 中断; house rules 詳細ルール
### rating レーティング; rated レート戦; not rated レート対象外; record 棋譜 (of a game), 戦績 (of a player)
### study 検討; variation 変化; main line 本譜; review 振り返り; coach コーチ; better move 改善手; lead 形勢
### turning point 勝負どころ; puzzle 問題; tournament 大会, 競技用 (the preset); Swiss スイス式
### round-robin 総当たり; knockout トーナメント; bye 不戦勝; standings 順位表; Buchholz ソルコフ
###
### Sentences are in です・ます with full-width punctuation, and are joined with no space.

## Joining and counting

language-name = 日本語
date = { $year }年{ $month }月{ $day }日
date-and-time = { $date } { $time }
decimal = { $whole }.{ $fraction }
sentence = { $clause }。
list = { $first }、{ $next }
list-and = { $others }と{ $last }
count-moves = { $count }手
place = { $place }位

## Presets

preset-classic = クラシック
preset-classic-explanation = 向かいの陣地をめざして駒を進めます。
preset-tournament = 競技用
preset-tournament-explanation = 同じレースですが、居座りでは勝てません。
preset-super = スーパー
preset-super-explanation = 離れた駒も跳び越せる、速いレースです。
preset-capture = 駒取り
preset-capture-explanation = 駒を跳び越して取り、その数を競います。

## Tables that people ask for by name

table-usual = 標準
table-usual-explanation = 通常の盤で行う個人戦です。
table-quick = ショート戦
table-quick-explanation = 小さい盤に駒は6個ずつ。半分の手数で終わります。
table-two-v-two = 2対2
table-two-v-two-explanation = 味方は向かいの席。先に2人とも上がったペアの勝ちです。
table-three-pairs = 2対2対2
table-three-pairs-explanation = 向かい合う3組で対戦。先に2人とも上がったペアの勝ちです。
table-three-v-three = 3対3
table-three-v-three-explanation = 2チームが交互に着席。先に3人とも上がったチームの勝ちです。
table-two-sets = 2色持ち
table-two-sets-explanation = 2人が2色ずつ持ちます。2色とも上がれば勝ちです。
table-two-sets-for-three = 2色持ち（3人）
table-two-sets-for-three-explanation = 3人が2色ずつ持ちます。2色とも上がれば勝ちです。
table-three-sets = 3色持ち
table-three-sets-explanation = 2人が3色ずつ持ちます。3色とも上がれば勝ちです。
table-diamond = 日本式
table-diamond-explanation = 日本や韓国でおなじみの形。小さい盤で、3人が駒を10個ずつ使います。
table-large-diamond = 日本式（駒15個）
table-large-diamond-explanation = 通常の盤で、3人が駒を15個ずつ使います。

## Rule options

option-players = 人数
option-players-number = { $number ->
    [1] ひとり遊び
   *[other] { $number }人
}
option-teams = チーム
option-teams-none = 個人戦
option-teams-opposite = 2人1組
option-teams-alternate = 3人1組
option-teams-sets-each = { $players }人で{ $sets }色ずつ
option-board = 盤
option-board-full = 通常の盤
option-board-small = 小さい盤
option-pieces = 駒の数
option-pieces-6 = 駒6個ずつ
option-pieces-10 = 駒10個ずつ
option-pieces-15 = 駒15個ずつ
option-hops = 跳び方
option-hops-adjacent = 隣の駒を跳ぶ
option-hops-long = 離れた駒も跳べる
option-corners = 脇の陣地
option-corners-open = 脇の陣地に入れる
option-corners-pass = 脇の陣地は通過のみ
option-corners-closed = 脇の陣地に入れない
option-goal = ゴール
option-goal-free = ゴールから出られる
option-goal-locked = ゴールから出られない
option-win = 上がり
option-win-all = 自分の駒だけで埋める
option-win-filled = 居座る駒も数に入れる
option-finish = 終局
option-finish-first = 誰かが上がれば終局
option-finish-places = 全順位が決まるまで
option-turns = 最後の1巡
option-turns-free = 上がりで打ち切る
option-turns-equal = 全員の手数をそろえる
option-repetition = 千日手
option-repetition-off = 繰り返しは自由
option-repetition-end = 同一局面3回で終局
option-limit = 手数上限
option-limit-number = { $number ->
    [0] 手数上限なし
   *[other] 各{ $number }手まで
}
option-stall = 未決着時
option-stall-draw = 未決着なら引き分け
option-stall-distance = 残り距離で勝敗を判定

## Warnings about a table

rules-warning-crowd = 7人以上では、手番が全員に公平には回りません。
rules-warning-five = 5人では不公平です。席3だけ、ゴールが最初から空いています。

## Levels

level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 達人
level-master = 名人
level-unknown = { $given }というレベルはありません。指定できるのは{ $levels }です
strength-unknown = { $given }というレベルはありません。指定できるのは{ $levels }、または1～20の数です
strength-number = レベル{ $number }
strength-rung = レベル{ $number }
strength-rung-named = レベル{ $number }：{ $name }

## Head starts

head-start = { $name }が{ $moves }手先行
head-start-in-force = ハンデ：{ $head_start }

## Why rules text was refused

rules-too-long = ルールが{ $most }バイトを超えています
rules-unknown-preset = { $given }というプリセットはありません。指定できるのは{ $presets }です
rules-unknown-option = { $given }というオプションはありません。指定できるのは{ $options }です
rules-not-in-capture = プリセットcaptureでは{ $option }は使えません。指定できるのは{ $options }です
rules-bad-word = { $option }に{ $given }は使えません。指定できるのは{ $words }です
rules-bad-number = { $option }に{ $given }は使えません。指定できるのは{ $least }～{ $most }の数です
rules-given-twice = { $option }が別々の値で2回指定されています
rules-no-opposites = teams=oppositeにはplayers=4かplayers=6が必要です（現在は{ $players }）
rules-no-alternates = teams=alternateにはplayers=6が必要です（現在は{ $players }）
rules-six-on-full-board = pieces=6にはboard=smallが必要です。通常の盤では、piecesは10か15です
rules-fifteen-on-small-board = pieces=15はboard=smallでは使えません。小さい盤では、piecesは6か10です
rules-too-many-for-fifteen = pieces=15は1～3人用です。{ $players }人では、piecesは10です
rules-too-many-for-ten = board=smallのpieces=10は1～3人用です。{ $players }人では、piecesは6です
rules-list-or = { $first }または{ $next }

## Why position text was refused

position-too-long = 局面が{ $most }バイトを超えています
position-row-count = 局面は17段を「/」でつないで書きますが、{ $found }段になっています
position-row-length = { $row }段目は{ $holes }マスのはずですが、{ $found }マスになっています
position-absent-seat = { $hole }に、参加していない席{ $seat }の駒があります
position-capture-symbol = { $hole }が{ $symbol }になっています。駒取りのマスは「.」か「o」で書きます
position-race-symbol = { $hole }が{ $symbol }になっています。レースのマスは「.」か席の番号で書きます
position-no-turn = 盤面のあとに手番の席がありません
position-absent-turn = 手番の席{ $given }は参加していません
position-bins-in-race = 手番の席のあとに{ $given }がありますが、駒台があるのは駒取りだけです
position-bad-bins = 駒台は{ $players }個の数をカンマでつないで書きます。{ $given }は使えません
position-closed-point = { $hole }の駒は陣地の中にありますが、陣地には入れないルールです
position-capture-total = 盤と駒台の駒は合計{ $pieces }個のはずですが、{ $found }個になっています
position-army-size = 席{ $seat }の駒は{ $pieces }個のはずですが、{ $found }個になっています
position-off-board = 小さい盤にはないマス{ $hole }に駒があります
position-half-a-side = 席{ $seat }には駒がないのに、味方には駒があります。対局を抜けるときはチーム全員で抜けます
position-no-stopping = 席{ $seat }の駒が、止まれない陣地の{ $hole }にあります

## Why text is not a move

unreadable-no-such-hole = { $name }というマスはありません
unreadable-not-a-move = 手はj4-k5のように2つ以上のマスをハイフンでつなぐか、passと書きます
unreadable-too-long = 1手に書けるのは{ $most }マスまでです
unreadable-no-seat = 席の番号が必要です。resignとtimeoutはresign:2のように書きます

## Why a move is not allowed

illegal-game-over = 対局は終了しています
illegal-game-too-long = 上限の100,000手に達しました
illegal-not-playing = 席{ $seat }は参加していません
illegal-no-piece = { $hole }に駒はありません
illegal-not-yours = { $hole }は席{ $owner }の駒ですが、今は席{ $turn }の番です
illegal-needless-pass = 指せる手があるので、パスはできません
illegal-back-to-start = 元のマスに戻って止まることはできません
illegal-taken = { $hole }にはすでに駒があります
illegal-nothing-to-hop = { $hole }には跳び越す駒がありません
illegal-in-the-way = { $hole }の駒が道をふさいでいます
illegal-step-in-chain = 1手の中でステップとジャンプは混ぜられません。ステップで進めるのは1マスだけです
illegal-step-in-capture = 駒取りにステップはありません。必ず駒を跳び越します
illegal-not-a-hop = { $from }から{ $to }へは1回のジャンプでは行けません
illegal-no-way = { $from }から{ $to }へは、ステップでもジャンプでも行けません
illegal-closed = { $hole }は脇の陣地で、このルールでは入れません
illegal-off-board = { $hole }は小さい盤にはありません
illegal-no-stopping = { $hole }は脇の陣地なので、通過はできますが止まれません
illegal-locked = この駒は{ $hole }でゴールに入ったので、もう外へは出られません

## Why the referee refuses

refusal-not-your-turn = あなたの番ではありません
refusal-paused = 対局は中断しています
refusal-out-of-time = 時間切れです
refusal-nothing-to-take-back = 待ったで戻せる手がありません
refusal-no-offer = 返答する提案がありません
refusal-no-hints = 対人戦ではヒントを使えません
refusal-not-host = 席をCPUに任せられるのはホストだけです
refusal-seat-taken = その席は空席ではなく、放置されてもいません
refusal-not-seated = この対局にあなたの席はありません
refusal-not-over = 対局はまだ終わっていません
refusal-full = この対局に空席はありません
refusal-finished-since = その手のあとに上がった人がいるので、待ったはできません
refusal-stale-offer = 卓の状況が変わったため、間に合いませんでした
refusal-under-way = 対局が始まっているので、抜けるには投了してください
refusal-not-yours-to-cancel = 対局を中止できるのはホストだけです
refusal-host-stays = ホストは退席できませんが、対局の中止はできます
refusal-nothing-to-reclaim = CPUが代行しているあなたの席はありません
refusal-absent-player = 代行中のCPUは、本人に代わって同意できません
refusal-called-off = 対局は中止されました
refusal-seats-fixed = 席替えができるのは、3人以上のレースの開始前だけです
refusal-not-free = その席はもう空いていません
refusal-not-yours-to-arrange = ほかの人の席を替えられるのはホストだけです
refusal-no-partner = 味方にほかの人がいません
refusal-home-too-long = 上がってから1巡を過ぎたので、待ったはできません
refusal-rated = レート戦ではできません
refusal-competing = 大会の対局ではできません
refusal-too-early = レート戦は、全員が1手指すまで引き分けにできません
refusal-last-round = 最後の1巡は最後まで指すので、もう引き分けにはできません

## What has just happened at a table

news-resigned = { $name }が投了しました。対局は続きます。
news-resigned-race = { $name }が投了しました。その駒を除いて対局を続けます。
news-timed-out = { $name }が時間切れになりました。対局は続きます。
news-timed-out-race = { $name }が時間切れになりました。その駒を除いて対局を続けます。
news-resigned-team = { $name }が投了しました。{ $team }を除いて対局を続けます。
news-timed-out-team = { $name }が時間切れになりました。{ $team }を除いて対局を続けます。
news-home = { $name }が上がりました。味方の色がすべて上がれば、チームの上がりです。
news-finished-last-round = { $name }が上がりました。この1巡でまだ指していない人も、上がれば同着です。
news-finished = { $name }が{ $place }で上がりました。残りの順位が決まるまで続けます。
news-draw-declined = { $name }が引き分けを断りました。
news-draw-withdrawn = { $name }が引き分けの提案を取り下げました。
news-takeback-declined = { $name }が待ったを断りました。
news-takeback-withdrawn = { $name }が待ったを取り下げました。
news-offer-lapsed = { $name }の提案は無効になりました。
news-took-back = { $name }が待ったをしました。
news-joined = { $name }が参加しました。
news-left = { $name }が退席しました。
news-moved = { $name }が席を替えました。
news-moved-team = { $name }が{ $team }の席に移りました。
news-replaced = CPUが{ $name }の代わりに指します。本人は席に戻れます。
news-returned = { $name }がCPUと交代して席に戻りました。
limit-near-draw = 手数上限まであと{ $count }手です。上限に達すると引き分けになります。
limit-near-distance = 手数上限まであと{ $count }手です。上限に達すると、残り距離が最も短い人の勝ちです。

## Time controls

time-for-each-move = 1手{ $base }
time-each = 各{ $base }
time-with-increment = { $base }＋1手ごと{ $increment }
time-days = { $count }日
time-hours = { $count }時間
time-minutes = { $count }分
time-seconds = { $count }秒
time-unreadable = 持ち時間は10m+5sや30s/moveのように書きます。単位はs、m、h、dで、1sから30dまでです

## What seats and games are called

name-you = あなた
name-computer = CPU（{ $level }）
name-numbered = プレイヤー{ $seat }
name-stand-in = { $name }の代行CPU（{ $level }）
name-reserved = { $name }の予約席
name-open = 空席
name-marked = { $name }（{ $mark }）
name-computer-marked = { $mark }：CPU（{ $level }）
name-seat-mark = 席{ $seat }
name-game-alone = { $name }のひとり遊び
name-game-pair = { $first } 対 { $second }
name-game-crowd = { $first }ほか{ $others }人
team-a = Aチーム
team-b = Bチーム
team-c = Cチーム
colour-red = 赤
colour-blue = 青
colour-yellow = 黄
colour-green = 緑
colour-pink = ピンク
colour-sky = 水色

## How a game ended

outcome-home = { $moves }手で上がり
outcome-called-off = 対局中止
outcome-not-home = 上がらずに終了
outcome-you-win = あなたの勝ち
outcome-winner = { $name }の勝ち
outcome-winners = { $names }の勝ち
outcome-draw = 引き分け
outcome-shared = { $count }人が同率1位
outcome-teams-share = { $teams }が同率1位
outcome-no-hops = { $verdict }（跳べる駒なし）
outcome-repetition = { $verdict }（同一局面3回）
outcome-limit = { $verdict }（手数上限に到達）
outcome-resigned = { $verdict }（{ $name }が投了）
outcome-others-resigned = { $verdict }（ほかの全員が投了）
outcome-timeout = { $verdict }（{ $name }が時間切れ）
outcome-others-timeout = { $verdict }（ほかの全員が時間切れ）
outcome-agreed = 合意により{ $verdict }
outcome-same-round = { $verdict }（同じ巡目で上がり）
blockade-notice = { $hole }の駒（{ $by }）さえどけば、{ $blocked }は上がれます。駒を動かすか、投了するか、引き分けに合意してください。
blockade-shut-in = { $hole }の駒が閉じ込められて出られないため、{ $side }は上がれません。
blockade-partner-at-risk = { $by }は上がる前に{ $hole }の駒を外に出してください。閉じ込めると、チームが上がれなくなります。

## Who won, in a list of games

listed-you-won = あなたの勝ち
listed-computer-won = CPUの勝ち
listed-winner = { $name }の勝ち

## After a game

summary-margin-moves = { $count }手差での決着です。
summary-margin-pieces = { $count }個差での決着です。
summary-rating-rose = レーティングが{ $change }上がって{ $rating }になりました。
summary-rating-fell = レーティングが{ $change }下がって{ $rating }になりました。
summary-rating-stayed = レーティングは{ $rating }のままです。
summary-next-level = 指し手の内容から、次の相手は{ $level }です。
unrated-set-up = 編集した局面から始めたため、レート対象外です。
unrated-partnered = 味方がCPUのため、レート対象外です。
unrated-hinted = コーチを使ったため、レート対象外です。
unrated-taken-back = 待ったをしたため、レート対象外です。
unrated-agreed = 合意による引き分けのため、レート対象外です。
unrated-untracked = レート戦として始めていないため、レート対象外です。

## Narrowing a list of games

filter-any-result = 全結果
filter-any-opponent = すべての相手
filter-any-rules = 全ルール
filter-won = 勝ち
filter-drawn = 引き分け
filter-lost = 負け
filter-unfinished = 対局途中
filter-computer = CPU戦
filter-person = 対人戦
filter-unknown-result = そのような結果はありません。指定できるのは{ $results }です

## Beside a name, under a saved picture of the board

picture-place = { $place }位

## Why a picture cannot be drawn

picture-too-long = アニメーションにできるのは{ $most }手までです
picture-failed = 画像を作成できませんでした（{ $cause }）

## Why a record cannot be read

record-at-line = { $line }行目：{ $reason }
record-at-move = { $number }手目（{ $written }）：{ $reason }
record-too-large = 棋譜が上限の8 MiBを超えています
record-not-unicode = Unicodeのテキストではありません。UTF-8で保存してください
record-too-many-notes = タグやコメントが上限の200,000個を超えています
record-open-comment = このコメントは「{ "}" }」で閉じられていません
record-bad-tag = タグは [Name "value"] の形で1行に書きます
record-trailing-tag = タグは指し手の上に書きますが、このタグのあとには対局がありません
record-too-many-games = 1つのファイルに入れられるのは{ $most }局までです
record-bad-mark = 1手に付けられる記号は、!、?、!!、??、!?、?!のどれか1つです
record-early-mark = 記号は手のあとに書きます
record-early-variation = 変化は、置き換える手のあとに書きます。コメントは波かっこで囲みます
record-empty-variation = 変化には1手以上が必要です
record-open-variation = ここで始まる変化が閉じられていません
record-stray-bracket = このかっこに対応する変化がありません
record-too-deep = 変化の入れ子は{ $most }重までです
record-too-many-variations = 1局の変化は合計{ $most }手までです
record-in-variation = 変化（{ $written }）の中：{ $reason }
record-after-result = 結果のあとに書けるのは、次の対局のタグだけです
record-wrong-result = 結果が指し手と一致しません
record-result-needs-two = 途中の対局を結果で終了できるのは、2人または2チームの対局だけです
record-late-tag = タグは指し手の上に書きます。1つのファイルに入るのは1局です
record-repeated-tag = タグ{ $name }は、{ $line }行目で別の値が指定されています
record-too-new = 形式{ $format }は新しいStarhopのものです。このバージョンで読めるのは形式{ $newest }までなので、更新してください
record-bad-format = Starhopタグには、1などの形式番号を書きます
record-bad-seed = シードは整数で書きます
record-bad-times = TimeLeftには、ミリ秒単位の時間を{ $count }個、カンマでつないで書きます
record-bad-paused = Pausedはyesかnoです

## Why something cannot be saved or opened

store-file = { $path }：{ $reason }
store-damaged = { $path }が壊れています（{ $reason }）。変更は加えていません。復元するか、別の場所へ移してください
store-too-new = { $path }は新しいStarhopのものなので、変更は加えていません。Starhopを更新してください
store-no-such-game = 保存した対局に{ $id }はありません
store-no-home = 対局を保存するホームフォルダーがありません。STARHOP_HOMEを設定してください
store-disk-full = ディスクがいっぱいです
store-not-found = ファイルまたはフォルダーがありません
store-empty = 中身が空で、対局が入っていません
store-picture-over-record = 棋譜が画像で上書きされてしまいます。画像には別の名前を付けてください
store-permission-denied = アクセスが拒否されました
store-write-failed = ディスクに書き込めませんでした。空きがないかもしれません
store-read-only = ファイルまたはフォルダーが読み取り専用です
store-cannot-open = 開けません。フォルダーに書き込めるか確認してください
store-busy = ほかのプログラムが使用中です
store-other-database = 別のデータベースです
store-in-game = 対局{ $id }、{ $reason }
store-game-too-large = 対局が上限の8 MiBを超えています
store-settings-too-large = 設定が上限の64 KiBを超えています

## How fast marbles move

animation-off = オフ
animation-fast = 速い
animation-normal = 普通
animation-slow = 遅い

## Hints

hint-shortest-finish = 最短手順の1手目です。{ $moves }手で上がれます。
hint-shortest-finish-in-traffic = ほかの駒が動かなければ、最短手順の1手目です。{ $moves }手で上がれます。
hint-pass = 動かせる駒がないので、パスするしかありません。
hint-fills-target = これでゴールが埋まります。
hint-ends-game = これが対局の最後の1手です。
hint-rescues = 取り残されかけていた{ $piece }の駒を進めます。
hint-long-chain = { $hops }連続ジャンプで{ $rows }段進みます。
hint-builds-ladder = { $hops ->
    [1] ロングジャンプの準備です。ふさがれなければ、次に{ $from }から{ $to }へ跳んで{ $rows }段進めます。
   *[other] はしごを作る手です。ふさがれなければ、次に{ $from }から{ $to }へ跳んで{ $rows }段進めます。
}
hint-ladder-for-partner = 味方を助ける手です。ふさがれなければ、{ $from }から{ $to }へ跳んで{ $rows }段進めます。
hint-clears-partners-target = 味方が埋めるゴールから駒をどかします。
hint-lets-partner-out = { $hole }の駒の出口を開けます。この駒が向こう側に着かないと、チームは上がれません。
hint-spoils-chain = { $hops ->
    [1] 次の人が{ $from }から{ $to }へ{ $rows }段進むジャンプを防ぎます。
   *[other] 次の人が{ $from }から{ $to }へ{ $rows }段進む連続ジャンプを防ぎます。
}
hint-packs-target = ゴールの奥に詰めて、手前を空けます。
hint-goes-deeper = 駒をゴールの奥へ進めます。
hint-brings-home = 駒をゴールに入れます。
hint-readies-hop = { $hops ->
    [1] 1段進みながら、{ $from }から{ $to }へのジャンプを用意します。
   *[other] 1段進みながら、{ $from }から{ $to }への連続ジャンプを用意します。
}
hint-gains-rows = { $rows }段進みます。
hint-better-hole = { $lost ->
    [0] すぐには進みませんが、{ $to }のほうが先へつながりそうです。
   *[other] { $lost }段下がりますが、{ $to }のほうが先へつながりそうです。
}
hint-takes = 駒を{ $taken }個取ります。
hint-takes-and-ends = 駒を{ $taken }個取って終局です。
hint-takes-and-leaves = 駒を{ $taken }個取ります。次の人が取れるのは多くても{ $left }個です。

## Turning points of a review

mistake-two-sentences = { $first }{ $second }
mistake-stranded = { $piece }の駒が取り残され、前へ跳ぶ道がなくなります。
mistake-stranded-brings-up = { $better }なら、その駒を進められます。
mistake-stranded-leaves-chain = { $better }なら、その駒に道が残ります。
mistake-stranded-keeps-company = { $better }なら、その駒は孤立しません。
mistake-missed-chain = { $hops ->
    [1] { $gained ->
        [0] ロングジャンプがありました。{ $better }なら{ $rows }段進めますが、この手では前に進みません。
       *[other] ロングジャンプがありました。{ $better }なら{ $rows }段進めますが、この手では{ $gained }段です。
    }
   *[other] { $gained ->
        [0] もっと長い連続ジャンプがありました。{ $better }なら{ $rows }段進めますが、この手では前に進みません。
       *[other] もっと長い連続ジャンプがありました。{ $better }なら{ $rows }段進めますが、この手では{ $gained }段です。
    }
}
mistake-gave-ladder = { $hops ->
    [1] 次の人に、{ $from }から{ $to }へ{ $rows }段のロングジャンプを与えてしまいます。
   *[other] 次の人に、{ $from }から{ $to }へ{ $rows }段のはしごを与えてしまいます。
}
mistake-left-ladder = { $hops ->
    [1] 次の人に、{ $from }から{ $to }へ{ $rows }段のロングジャンプが残ったままです。
   *[other] 次の人に、{ $from }から{ $to }へ{ $rows }段のはしごが残ったままです。
}
mistake-ladder-otherwise = { $rows ->
    [0] { $better }なら、相手は前へ跳べません。
   *[other] { $better }なら、相手は跳んでも{ $rows }段までです。
}
mistake-packing = { $best ->
    [0] ゴールに詰める順番が違います。{ $better }ならすぐに上がりでした。
   *[other] ゴールに詰める順番が違います。上がりまであと{ $now }手かかりますが、{ $better }ならあと{ $best }手でした。
}
mistake-slower-finish = { $best ->
    [0] 遠回りです。{ $better }ならすぐに上がりでした。
   *[other] 遠回りです。上がりまであと{ $now }手かかりますが、{ $better }ならあと{ $best }手でした。
}
mistake-seems-slower = { $best ->
    [0] 遠回りです。{ $better }ならすぐに上がりでした。
   *[other] 遠回りのようです。{ $better }ならあと{ $best }手で上がれますが、この手のあとでは、同じ速さの手順をコーチは見つけられませんでした。
}
mistake-in-traffic = ただし、ほかの駒が動かない場合です。
mistake-missed-ladder = { $hops ->
    [1] { $better }なら、ふさがれない限り、{ $from }から{ $to }へ{ $rows }段のロングジャンプができます。
   *[other] { $better }なら、ふさがれない限り、{ $from }から{ $to }へ{ $rows }段のはしごが使えます。
}
mistake-missed-ladder-for-partner = { $better }のほうが味方の助けになります。ふさがれなければ、{ $from }から{ $to }へ{ $rows }段進めます。
mistake-fewer-rows = { $better }なら、この手より{ $rows }段多く進めます。
mistake-behind-later = コーチの読みでは、{ $better }のほうが後々有利になりそうです。
mistake-smaller-haul = この手で取れるのは{ $taken }個ですが、{ $better }なら{ $more }個です。
mistake-left-haul = 次の人に{ $left }個取る手が残ります。{ $better }なら{ $fewer }個で済みます。
mistake-poorer-later = コーチの読みでは、{ $better }のほうが後々駒得になりそうです。

## The kind of mistake that one seat made most

habit-times = { $count }回
habit-missed-chain = 長い連続ジャンプの見落とし（{ habit-times }）
habit-gave-ladder = 相手にはしごを与える手（{ habit-times }）
habit-stranded = 駒の置き去り（{ habit-times }）
habit-packing = ゴールに詰める順番の誤り（{ habit-times }）
habit-slower = もっと良い手の見逃し（{ habit-times }）
habit-smaller-haul = 多く取れる手の見落とし（{ habit-times }）
habit-left-haul = 次の人に取らせすぎる手（{ habit-times }）

## Lessons

lesson-step = ステップ
lesson-step-task = 駒は隣の空いたマスへ1つ進めます。これがステップです。印のマスへステップしましょう。
lesson-step-correction = 今のはジャンプです。印の隣のマスからステップします。もう一度どうぞ。
lesson-hop = ジャンプ
lesson-hop-task = 駒は、隣の駒を何色でも跳び越して、すぐ向こうの空いたマスへ進めます。駒は取りません。ジャンプして、印のマスを2つとも埋めましょう。
lesson-chain = 曲がる連続ジャンプ
lesson-chain-task = 跳んだ駒は、どの方向へでも続けて跳べます。1手でジグザグに進んで、印のマスを2つとも埋めましょう。
lesson-stop = 途中で止まる
lesson-stop-task = 連続ジャンプはどこで止めてもかまいません。途中に残した駒は、次の駒の足場になります。手前で止まって、印のマスを3つとも埋めましょう。
lesson-ladder = はしごを作る
lesson-ladder-task = 1マスおきに並んだ駒は「はしご」になります。このはしごには足場が1つ足りません。ステップで補ってから登り、合計2手で印のマスを埋めましょう。
lesson-ladder-correction = 足場をジャンプで運びました。ステップ1回で運びます。もう一度どうぞ。
lesson-spread = 中央の列を空ける
lesson-spread-task = 駒が1列に固まると、お互いの着地点をふさいでしまいます。中央の列の駒を横へどければ、そのマスで曲がって跳べます。2手で印のマスを埋めましょう。
lesson-spread-correction = まず場所を空けます。m7を横へどけてから、そのマスを通って跳びます。もう一度どうぞ。
lesson-last = 置き去りにしない
lesson-last-task = 取り残された駒は1手に1マスずつ歩くしかなく、たいていはそれが敗因になります。はしごがあるうちに最後の駒を進めて、印のマスを埋めましょう。
lesson-pack = ゴールの詰め方
lesson-pack-task = 手前の段が埋まると、奥のマスへはジャンプでしか入れません。跳べる駒を奥へ、もう1つを手前へ入れて、2手で上がりましょう。
lesson-capture = 駒取り
lesson-capture-task = 駒取りでは、駒は誰のものでもなく、ステップもありません。跳び越した駒は自分の駒台に入ります。連続ジャンプで一度に3個取りましょう。

## Puzzles

puzzle-home = { $moves }手で上がり
puzzle-home-task = { $moves }手でゴールを埋めましょう。
puzzle-best = 次の一手
puzzle-best-task = ほかより明らかに良い手が1つあります。見つけましょう。
puzzle-mistake = 実戦から
puzzle-mistake-task = 実戦ではここで{ $played }と指しました。もっと良い手を探しましょう。
puzzle-take = 最多取り
puzzle-take-task = いちばん多く駒を取れる連続ジャンプを探しましょう。

## How an attempt at a lesson or puzzle stands

attempt-moves-left = 残り{ $moves }手です。
attempt-filled = 正解です。お見事！
attempt-not-filled = 惜しい！印のマスが埋まりきっていません。もう一度どうぞ。
attempt-too-many-moves = 惜しい！{ $moves }手で決める問題です。もう一度どうぞ。
attempt-no-move-yet = 駒を選んで、1手指してください。
attempt-found-best = 正解です。コーチにも、これより明らかに良い手は見つかりません。
attempt-missed-best = コーチによると、もっと良い手があります。もう一度どうぞ。
attempt-same-mistake = それは実戦で指した手です。もう一度どうぞ。
attempt-no-chain-yet = 1回ずつ跳んで、連続ジャンプをつなげてください。
attempt-took-most = 正解です。{ $taken }個が最多です。
attempt-took-too-few = それでは{ $taken }個です。もっと取れる跳び方があります。もう一度どうぞ。

## The guide

guide-aim = 目的
guide-aim-text = 星の先にある陣地から出発して、自分の色が付いた向かいの陣地（ゴール）をめざします。最初にゴールを埋めた人の勝ちです。自分の番には、駒を1つ動かします。
guide-steps = ステップ
guide-steps-text = 駒は、6方向のどれでも、隣の空いたマスへ1つ進めます。これで手番は終わりです。
guide-hops = ジャンプ
guide-hops-text = 隣の駒を何色でも跳び越して、すぐ向こうの空いたマスへ進むこともできます。駒は取りません。
guide-chains = 連続ジャンプ
guide-chains-text = 跳んだあとは、向きを自由に変えて続けて跳べます。どこで止まってもかまいません。1手の中でステップとジャンプは混ぜられません。長い連続ジャンプが勝利のかぎなので、駒はまとめて進めましょう。
guide-capture = 駒取り
guide-capture-text = 同じ盤で遊ぶ別のゲームです。60個の駒は誰のものでもありません。好きな駒で跳び、跳び越した駒を自分の駒台に取ります。跳べる駒がなくなったとき、いちばん多く取った人の勝ちです。
guide-blocking = 居座られたら
guide-blocking-text = クラシックのルールでは、駒が1つでも自陣に居座ると、向かいの相手はいつまでも上がれません。投了するか、引き分けに合意するか、競技用ルールを選んでください。競技用では、居座る駒のマスも埋まったものと数えます。
guide-history = ゲームの由来
guide-history-text = 英語ではチャイニーズ・チェッカーと呼ばれますが、中国生まれでもチェッカーでもありません。1892年にドイツでシュテルン・ハルマ（星形のハルマ）として発売され、1928年にアメリカで売り出す際にこの英語名が付きました。もとになったハルマは16×16の正方形の盤を使い、2人が19個ずつの駒を8方向に動かします。星形の盤では6方向、駒は10個ずつで、6人まで遊べます。

## Why the solver has no finish

unsolved-capture = 駒取りにはゴールがないので、上がりの手順は求められません
unsolved-blocked = { $piece }の駒がゴールにあるため、ほかの駒が動かない限り、この席は上がれません
unsolved-not-found = ほかの駒が動かない条件では、上がりの手順が見つかりませんでした

## Buttons beside the board

control-stop-here = ここで停止
control-back-hop = 1つ戻る
control-undo = 待った
control-redo = 進む
control-hint = ヒント
control-pause = 中断
control-resume = 再開
control-draw = 引き分け
control-resign = 投了
control-rematch = 再戦
control-next-game = 次の対局
control-study = 検討
control-promote = 変化昇格
control-delete-move = 手を削除
control-add-better-moves = 改善手を追加
control-replay-mistakes = ミスを復習
control-review = 振り返り
control-close-review = 振り返り終了
control-play-from-here = ここから対局
control-back-to-game = 対局に戻る
control-turn-board = 盤を回転
control-try-again = 再挑戦
control-show-answer = 答え
control-next-exercise = 次へ
control-seat-computer = CPUを追加
control-join = 着席
control-reclaim = 席に復帰
control-withdraw = 提案を撤回
control-leave = 退席
control-cancel-game = 対局を中止

## Why something cannot be done now

cannot-use-control = 今は「{ $control }」を使えません
cannot-move-in-past = これは過去の局面です。最後の手まで進むか、「ここから対局」を選んでください
cannot-move-attempt-over = この挑戦は終了しています
cannot-move-sending = 前の手をまだ送信中です
cannot-pick-others = { $hole }はほかのプレイヤーの駒です
cannot-pick-partners = { $hole }は味方の駒ですが、今は{ $colour }の番です
cannot-pick-stuck = { $hole }の駒はどこへも動けません
cannot-undo = 戻せる手がありません
cannot-send-locally = オンライン対局ではありません
cannot-seat-computer = その席はもう空いていません

## The status line

status-at-start = 開始局面
status-looking-back = { $shown }手目（全{ $total }手）
status-sending = 手を送信中…
status-move-waiting = 手の送信を待っています
status-server-lost = サーバーの応答待ち…
status-hop-or-stop = 続けて跳ぶか、駒をもう一度選んで止まります
status-must-hop = ここでは止まれません。続けて跳んでください
status-choose-destination = 行き先を選んでください
status-paused = 中断しています
status-your-turn = あなたの番：駒を選びます
status-your-turn-with = あなたの番（{ $colour }）：駒を選びます
status-open-seat = 参加者を待っています
status-thinking = { $name }が考え中…
status-to-move = { $name }の番

## Notices

notice-passed = { $name }は指せる手がなく、パスしました。
notice-drawing = アニメーションを作成中…
notice-rated = レート戦です。コーチ、待った、合意の引き分けを使うと対象外になります。
notice-straggler = { $hole }の駒が取り残されそうです。
notice-draw-offered = { $name }が引き分けを提案しました。
notice-takeback-asked = { $name }が待ったを求めています。
notice-rematch-waiting = 再戦の申し込みがあります。
notice-seeking-hint = 最善手を探しています…
notice-hint = おすすめは{ $best }です。{ $reason }
notice-turning-point = { $played }：{ $reason }
notice-answer = { $path }と指してみましょう。
notice-not-saved = 保存できませんでしたが、対局は続けられます。{ $reason }
notice-not-kept = 対局はサーバーにありますが、この端末には保存されていません。{ $reason }
notice-undid-move = { $name }の最後の手を戻しました。
notice-undid-leaving = { $name }が対局に復帰しました。
notice-slept = Starhopがスリープしていたため、時計を止めました。
notice-copy-begun = ここからはコピーです。元の対局はそのまま残ります。
notice-changed-elsewhere = この対局は別のウィンドウで変更または削除されたため、コピーとして続けます。
news-server-halted = 現在、サーバーに手を保存できません。復旧するまで時計は止まります。
news-my-seat-replaced = CPUがあなたの代わりに指しています。席に戻ることもできます。
news-my-seat-reserved = この対局には、あなたの予約席があります。
news-my-team = あなたは{ $team }です。
news-my-team-with = あなたは{ $team }で、味方は{ $names }です。
news-seats-still-open = 誰かが指したあとは、満席になった時点で席が確定します。
news-awaiting-answer = { $names }の返答を待っています。
news-game-stays-whole = 保存した対局はそのまま残ります。ここから指すとコピーになります。

## Questions, answered by yes or no

question-resign = 投了しますか？
question-resign-team = チーム全体で投了しますか？
question-resign-for = { $name }の投了でよろしいですか？
question-takeback-for = { $name }の最後の手を戻しますか？
question-offer-draw = 引き分けを提案しますか？
question-all-draw = 全員が引き分けに同意しますか？
question-end-as-draw = 引き分けで終局しますか？
question-seat-computer = 席{ $seat }をCPUに任せますか？
question-replace-player = { $name }の代わりをCPUに任せますか？
question-join = 持ち時間は{ $clock }で、着席と同時に時計が動くことがあります。着席しますか？
question-leave-seat = 退席して、ほかの人に席を譲りますか？
question-cancel-game = この対局を中止して、全員終了にしますか？
question-clock-runs-on = この対局の時計は止まりません。それでもここから対局しますか？
question-leave-animation = アニメーションを作成中です。それでも閉じますか？
question-leave-unsaved = この対局は保存できませんでした。それでも閉じますか？
question-leave-unsent = 最後の操作がサーバーに届いていません。それでも閉じますか？
question-accept-draw = { $name }が引き分けを提案しています。受けますか？
question-allow-takeback = { $name }が待ったを求めています。認めますか？

## A player's card

card-empty-seat = 空席
card-taken = { $count }個獲得
card-moves = { count-moves }
card-solitaire = { count-moves }、最短{ $record }手
card-out-with-place = { $why }、{ $place }
card-resigned = 投了
card-timed-out = 時間切れ
card-out = 敗退
card-home-with-place = { $place }上がり
card-home = 上がり
card-to-go = 残り{ $distance }
clock-face-days = { $days }日{ $hours }時間
clock-face-hours = { $hours }:{ $minutes }:{ $seconds }
clock-face-minutes = { $minutes }:{ $seconds }

## The new-game form

setup-preset = ゲーム
setup-table = 形式
setup-head-start = ハンデ
setup-no-head-start = なし
setup-seat-in-team = { $team }：{ $colour }
setup-clock = 持ち時間
setup-no-clock = 時間無制限
setup-visibility = 参加できる人
setup-private = リンクを知っている人
setup-public = ロビーの誰でも
setup-sitter-me = 自分
setup-sitter-person = 人
setup-sitter-friend = 友だち
setup-sitter-computer = CPU・{ $level }
setup-sitter-named-level = CPU・レベル{ $number }：{ $name }
setup-matched = おまかせ
setup-rated = レート戦です（コーチ、待った、合意の引き分けで対象外）。
setup-rated-and-matched = レベルは実力に合わせます。{ setup-rated }
setup-summary = { $rules } · { $players }
setup-summary-human = 人
setup-summary-open = 空席
setup-unknown-sitter = プレイヤーにはhumanかレベルを指定します。{ $reason }
setup-unknown-occupant = プレイヤーにはhuman、match、またはレベルを指定します。{ $reason }

## The lobby

lobby-finished = 終局
lobby-your-turn = あなたの番
lobby-free-seats = 空き{ $count }席
lobby-nobody = …
lobby-identity-not-saved = 終了すると席を失うおそれがあります。{ $reason }
link-unreadable = サーバーのアドレスでも対局のリンクでもありません（例：http://192.168.1.5:8080/g/…）

## The line to a server

connection-unreachable = サーバーに接続できません：{ $reason }
connection-strange-answer = 応答（{ $status }）がStarhopサーバーのものではありません
connection-silent = 応答がありません
connection-moved = 転送先の { $address } は信頼済みでないため、本人情報は送りません。正しいアドレスなら、直接開いてください
connection-strange-redirect = 転送先の { $address } はStarhopサーバーのアドレスではありません
connection-redirect-loop = 転送が循環しています
connection-unplayable-game = この対局はここでは指せません。新しいStarhopが必要かもしれません：{ $reason }
connection-lost = 再接続中…（{ $reason }）

## Around a game

client-versus = { $first } 対 { $next }
client-rules-and-clock = { $rules }、{ $clock }
client-rated = レート戦
client-not-rated = レート対象外
review-habit-yours = あなたに最も多かったミスは、{ $habit }です。
review-habit-of = { $name }に最も多かったミスは、{ $habit }です。
review-lesson = レッスン：{ $title }
review-accuracy = 正確度
review-percent = { $percent }%
client-move-name = { $number }. { $name }
client-move-number = { $number }手目
row-pass = パス
row-draw = 引き分け
row-called-off = 中止
row-limit = 手数上限
client-clock-terms = 持ち時間は{ $clock }です。全員が着席して初手が指されると、時計が動きます。
client-settings-not-read = 標準の設定を使います。{ $reason }
client-settings-not-saved = 設定は保存されません。{ $reason }
seat-change-own = 自分を移動：{ $seat }
seat-change-other = { $name }を移動：{ $seat }
seat-change-swap = { $seat }（{ $name }と交換）

## A player's record

stats-title = あなたの戦績
stats-title-of = { $name }の戦績
stats-rating = レーティング
stats-rating-value = { $rating } ± { $spread }
stats-none-yet = まだなし
stats-no-rated-games = レート戦はまだありません
stats-rated-games = レート戦{ $count }局
stats-provisional = { stats-rated-games }、暫定
stats-games = 対局数
stats-tally = { $won }勝{ $drawn }分{ $lost }敗
stats-highest-level = 勝った最高レベル
stats-without-help = 自力での勝利のみ
stats-matched-level = 次の相手
stats-matched-in-capture = 駒取りではレベル{ $level }
stats-history = レーティング推移
stats-history-summary = { $since }の{ $first }から、{ $until }の{ $last }まで
stats-by-level = レベル別
stats-level-rating = レート{ $rating }
stats-people = 対人戦
stats-by-kind = 種目別
stats-won = 勝
stats-drawn = 分
stats-lost = 敗
stats-fastest-wins = 最短勝利
stats-fast-win-title = { count-moves } · { $rules }
stats-fast-win = 対{ $against }、{ $date }
stats-empty = 対局を終えると、ここに戦績が表示されます。CPUと対局するとレーティングが付きます。

## The study board

study-title = 検討盤
study-to-move = 手番：{ $name }
study-to-take = { study-to-move } · 獲得：{ $taken }
study-filed = 書き込みは、検討として「保存した対局」に残ります。
study-copy-begun = 元の対局はそのまま残ります。今はそのコピーを開いています。
study-reviewing = コーチが対局を調べています…
study-better-moves-added = { $count ->
    [0] コーチが追加する改善手はありません。
   *[other] コーチの改善手を{ $count }件、変化として棋譜に追加しました。
}
study-engine = エンジン
study-engine-off = オフ
study-lines = 候補{ $count }手
study-depth = 深さ{ $depth }
study-comment = コメント
study-mark = この手に{ $mark }を付ける
study-details = 詳細
study-details-title = 題名
study-details-date = 日付
study-details-name = 席{ $seat }の名前
study-edit-position = 局面を編集
study-listed = 検討
study-no-such-place = この検討にその局面はありません
study-is-main-line = すでに本譜です
study-needs-move = 先に手を選んでください
study-comment-too-long = コメントは{ $most }文字までです
study-better-move = { $played }に代わる手です。実戦の手について：{ $reason }
study-wins = 勝ち
study-loses = 負け

## Setting up a position

editor-title = 局面の編集
editor-marble = 駒
editor-eraser = 消去
editor-to-move = 手番
editor-taken = 獲得
editor-seat-count = { $name }：{ $count }
editor-one-more = 取られた駒のうち、この席の分を1個増やします
editor-clear = 全消去
editor-reset = 初期配置
editor-position-text = 局面のテキスト
editor-study = 検討
editor-play = 対局
editor-play-online = オンライン対局
editor-ready = この局面で始められます。
editor-no-such-seat = このルールにその席はありません
editor-army-size = { $colour }の駒は{ $pieces }個必要ですが、今は{ $found }個です
editor-game-over = この局面はすでに終局しています

## Practice

practice-rating = 問題レーティング { $rating } ± { $spread }
practice-due-title = 復習する問題
practice-due = 今日の復習は{ $count }問
practice-no-rating = 問題を解くとレーティングが付きます

## In more than one app

app-name = Starhop
app-game-name = ダイヤモンドゲーム
app-continue = 続きから
app-play-now = すぐ対局
app-new-game = 新規対局
app-new-online-game = 新規オンライン対局
app-online = オンライン
app-saved-games = 保存した対局
app-learn = レッスンと問題
app-guide = 遊び方
app-settings = 設定
app-quit = 終了
app-cancel = キャンセル
app-house-rules = 詳細ルール
app-start-game = 対局開始
app-player-name = 名前
app-your-name = 自分の名前
app-guest-name = ゲスト
app-server-key = サーバーキー
app-server-address = 招待リンクかサーバーアドレス
app-asking-server = 問い合わせ中…
app-spectators = 観戦{ $count }人
app-chat-line = { $name }：{ $text }
app-partner-chat-line = { $name }（味方へ）：{ $text }
app-partner-chat-prompt-alone = 味方だけに送信
app-partner-chat-prompt = { $names }だけに送信
app-chat-prompt = メッセージ
app-change-seats = 席替え
app-saved-as = { $path }に保存しました。
app-not-saved = 保存できませんでした。{ $reason }
app-search = 検索
app-no-game-matches = 該当する対局はありません。
app-game-title = 題名
app-lesson = レッスン{ $number }
app-animation = 駒の動き
app-language = 言語
app-same-as-device = 端末と同じ
app-theme = テーマ
app-theme-light = ライト
app-theme-dark = ダーク
app-moves = 棋譜
app-previous-move = 前の手
app-next-move = 次の手
app-review-heading = 振り返り
app-hole-empty = 空き
app-hole-marble = { $colour }の駒
app-hole-goal = 目標

## The terminal app: every screen

terminal-too-small = Starhopには{ $width }×{ $height }以上のウィンドウが必要です。現在は{ $columns }×{ $rows }です。
terminal-dumb = カーソルを動かせるターミナルが必要ですが、TERM=dumb では動かせません。どこでも使えるコマンドは starhop --help で確認できます
terminal-prompt = { $label }：
terminal-ending = { $ending ->
    [goal] 上がり
    [no-hops] 手詰まり
    [repetition] 千日手
    [limit] 手数上限
    [resign] 投了
    [timeout] 時間切れ
    [agreed] 合意
   *[other] { $ending }
}
terminal-unfinished = 対局途中

## The terminal app: the names of keys

terminal-key-arrows = 矢印
terminal-key-backspace = Backspace
terminal-key-backspace-short = Bksp
terminal-key-control-c = Ctrl-C
terminal-key-control-g = Ctrl-G
terminal-key-control-l = Ctrl-L
terminal-key-control-u = Ctrl-U
terminal-key-control-z = Ctrl-Z
terminal-key-enter = Enter
terminal-key-escape = Esc
terminal-key-ends = < > Home End
terminal-key-space = Space
terminal-key-tab = Tab

## The terminal app: what a key does

terminal-does-all-keys = キー一覧
terminal-does-back = 戻る
terminal-does-back-hop = 戻す
terminal-does-begin = 開始
terminal-does-cancel = 取消
terminal-does-change = 変更
terminal-does-chat = 発言
terminal-does-partner-chat = 味方へ発言
terminal-does-change-seats = 席替え
terminal-does-choose = 選択
terminal-does-choose-topic = 項目を選択
terminal-does-clear = 消去
terminal-does-cursor = 移動
terminal-does-delete = 削除
terminal-does-delete-it = 削除する
terminal-does-done = 完了
terminal-does-history = 棋譜
terminal-does-hop-on = 跳ぶ
terminal-does-house-rules = 詳細ルール
terminal-does-join = 参加
terminal-does-keep-it = 残す
terminal-does-menu = メニュー
terminal-does-move = ここに指す
terminal-does-name = 名前
terminal-does-new-game = 新規対局
terminal-does-next = 次へ
terminal-does-next-turning-point = 次の勝負どころ
terminal-does-no = いいえ
terminal-does-open = 開く
terminal-does-open-file = ファイル読込
terminal-does-open-link = リンクを開く
terminal-does-pick = 選択
terminal-does-play-as = { $name }に切替
terminal-does-players = 対局者
terminal-does-private-link = 自分専用リンク
terminal-does-quit = 終了
terminal-does-read-more = 続き
terminal-does-rename = 改名
terminal-does-save-as = 保存
terminal-does-scroll = 上下
terminal-does-search = 検索
terminal-does-filter = 絞込
terminal-does-lesson = レッスン
terminal-does-other-person = ほかの人
terminal-does-see-board = 盤を見る
terminal-does-server-key = サーバーキー
terminal-does-start = 開始
terminal-does-type = 入力
terminal-does-find-game = 相手を探す
terminal-does-tournaments = 大会
terminal-does-standings = 順位表
terminal-does-account = アカウント
terminal-does-next-page = 次ページ
terminal-reminder = { $words } · Ctrl-G
terminal-does-watch = 観戦
terminal-does-yes = はい

## The terminal app: the home screen

terminal-home-about-continue = { $title }、{ count-moves }
terminal-home-about-new-game = ルール、対局者、持ち時間を選びます。
terminal-home-about-saved = 対局はすべて自動で保存されます。
terminal-home-about-online = Starhopサーバーに友だちをリンクで招きます。
terminal-home-about-learn = どれも1分。日替わりの問題もあります。
terminal-home-about-record = レーティング、成績、会心の勝利です。
terminal-home-about-guide = ルールを図で説明します。
terminal-home-about-settings = 駒の動き、置き去りの警告、名前の設定です。

## The terminal app: a new game

## The terminal app: a game

terminal-game-move = 手
terminal-game-how-to-type = 手の入力は、先に / を押します。
terminal-game-long-move = { $from }…{ $to }（{ $hops }連続）
terminal-game-save-as = 保存先（.hop、.png、.gif、.svg）
terminal-game-file-name = 棋譜.hop
terminal-game-replace-file = { $path }はすでにあります。上書きしますか？
terminal-game-invite = 友だちを招待：{ $link }
terminal-game-away = （不在）
terminal-game-say = 発言
terminal-game-unsent-chat = 未送信（{ $key }で編集）：{ $text }
terminal-game-clock-runs-on = オンライン対局は続いていて、時計も動いています。fg と入力すると戻れます。

## The terminal app: the study board and the editor

terminal-home-about-study = エンジンで手を試したり、局面を作ったりできます。
terminal-study-title = { study-title }：{ $rules }
terminal-study-engine = { study-engine }：{ $state }
terminal-study-arrow-from = { $hole }からの矢印：終点で a を押します。ここで a を押すと丸になります。
terminal-editor-title = { editor-title }：{ $rules }
terminal-editor-copy = Shiftを押しながらドラッグでコピーできます。
terminal-does-play-line = 候補手
terminal-does-alternative = 変化
terminal-does-comment = コメント
terminal-does-mark = 記号
terminal-does-lines = 候補数
terminal-does-arrow = 矢印
terminal-does-place = 置く／消す
terminal-does-rules = ルール
terminal-does-copy = コピー
terminal-does-paste = 貼付
terminal-does-bin = 獲得数＋1
terminal-does-retry = { $count }問を復習
terminal-guide-alternatives = ここで試したほかの手
terminal-guide-play-line = エンジンの候補手を指す
terminal-guide-lines = 候補手の数を増減
terminal-guide-annotate = 記号、コメント
terminal-guide-arrow = カーソル位置から矢印や丸
terminal-guide-details = 題名、日付、名前
terminal-guide-position = 局面を編集、ここから対局

## The terminal app: a review

terminal-review-working = 解析中…
terminal-review-leads = { $unit ->
    [pieces] 形勢（駒数）
   *[moves] 形勢（手数）
}
terminal-review-turning-points = 勝負どころ
terminal-review-no-turning-points = 大きなミスはありません。

## The terminal app: saved games

terminal-saved = 保存した対局（{ $count }）
terminal-saved-none = まだ対局がありません。
terminal-saved-about = { $rules }、{ count-moves }、{ $ending }
terminal-saved-deleted = 削除済み
terminal-saved-confirm-delete = 「{ $title }」を完全に削除しますか？
terminal-saved-open-file = ファイル

## The terminal app: the lobby

terminal-online-no-games = 対局はまだありません。n で作れます。
terminal-online-no-server = starhop-server で誰でも開設できます。
terminal-online-private-link = 開けばあなたとして指せるので、秘密にしてください：

## The terminal app: lessons and puzzles

terminal-learn-puzzle = 第{ $number }問
terminal-learn-today = 今日
terminal-learn-progress = { $total }問中{ $solved }問正解
terminal-learn-progress-and-solitaire = { $total }問中{ $solved }問正解 · ひとり遊びのベスト{ $best }手、最短{ $record }手

## The terminal app: how to play

terminal-guide-keys = キーと印
terminal-guide-about-keys = Enterを押すと、すべてのキーと盤上の印の意味を表示します。対局中は ? で同じ一覧が出ます。
terminal-guide-move-cursor = カーソルを移動
terminal-guide-next-stop = 次の駒・行き先へ
terminal-guide-pick = 駒を選び、一気に移動
terminal-guide-hop = 1回ずつ跳ぶ
terminal-guide-back-hop = ジャンプを戻す
terminal-guide-put-down = 駒の選択を解除
terminal-guide-type = 手を入力：j4-k5
terminal-guide-history = 棋譜をたどる
terminal-guide-ends = 最初・最後の局面へ
terminal-guide-redraw = 画面を再描画
terminal-guide-suspend = 一時停止、fgで復帰
terminal-guide-next-game = 手番の来た対局へ
terminal-guide-read = 全メッセージと発言
terminal-guide-either = { $first }、{ $second }
terminal-guide-face = 指定の席を手前に
terminal-guide-save = 棋譜や画像を保存
terminal-guide-chat = チャット
terminal-guide-partner-chat = 味方へ発言
terminal-guide-change-seats = 開始前の席替え
terminal-guide-leave = 保存して閉じる
terminal-mark-destination = 止まれる／通過のみ
terminal-mark-trail = 最近の手とその終点
terminal-mark-advice = コーチの手
terminal-mark-ladder = コーチが示す連続ジャンプ
terminal-mark-hopped-over = 途中で跳び越す駒
terminal-mark-straggler = 置き去りの駒

## The terminal app: settings

terminal-settings-straggler-warning = 置き去りを警告
terminal-settings-follow-turn = 手番の人に盤を向ける
terminal-settings-bell = オンライン対局のベル
terminal-settings-on = オン
terminal-settings-off = オフ

## The command line: errors

command-no-terminal = 対局にはターミナルが必要です
command-output-not-terminal = 対局にはターミナルが必要です。ターミナルなしで使えるコマンドは starhop --help で確認できます
command-standard-input = 標準入力
command-players-against-rules = --players の指定は{ $listed }人ですが、ルールは{ $players }人用です
command-players-against-game = --players の指定は{ $listed }人ですが、この対局は{ $players }人です
command-clock-for-record = --clock は新規対局用です。棋譜では、記録された持ち時間を使います
command-best-game-over = 終局しているので、指せる手はありません
command-solve-game-over = 終局しているので、求める手順はありません

## The command line: output

command-show-seat = { $seat } { $name }：{ $standing }
command-show-placed-seat = { $seat } { $name }：{ $standing }、{ $place }位
command-show-left = 離脱
command-solve-proved = { $count }手で上がれます。最短であることは証明済みです。
command-solve-unproved = { $count }手で上がれます。見つかった中では最短ですが、証明はできていません。
command-called-off = 中止
command-games-none = 保存した対局はありません。
command-games-none-match = 該当する対局は保存されていません。
command-stats-others = { $people }の戦績があります。--player で選べます。
command-stats-no-such-player = 「{ $name }」という人が終えた対局はありません。戦績があるのは{ $people }です
command-which-game = { $count ->
    [1] ファイルには1局しかないので、--game に指定できるのは1だけです
   *[other] ファイルには{ $count }局あります。--game で1～{ $count }から選んでください
}
command-analyse-heading = 手番は{ $name }。形勢（{ $unit ->
        [pieces] 駒数
       *[moves] 手数
    }）、深さ{ $depth }：
command-review-accuracy = 正確度：
command-review-habit = 最も多かったミス：{ $habit }。レッスン：{ $lesson }。
command-import-known = この対局はID { $id }で保存済みのため、追加しませんでした。
command-import-odd-date = 日付「{ $date }」は2026-12-25の形式ではないため、今日の対局として登録します。
command-match-overview = { $rules }：{ $endings }。中央値{ $median }手、最長{ $longest }手
command-match-ending = { $ending }{ $count }局
command-match-tally = 1位{ $wins }回（{ $share }%）、得点率{ $score }%
command-review-finished = { $title }：{ $outcome }
command-review-unfinished = { $title }：対局途中
command-review-leads = { $unit ->
    [pieces] 形勢（駒数）：
   *[moves] 形勢（手数）：
}
command-review-turning-points = 勝負どころ：
command-review-turning-point = { $unit ->
    [pieces] { $round }. { $name }の{ $played }は約{ $loss }個の損です。改善手：{ $better }
   *[moves] { $round }. { $name }の{ $played }は約{ $loss }手の損です。改善手：{ $better }
}
command-review-comment = { $unit ->
    [pieces] { $reason }改善手：{ $better }（約{ $loss }個の差）。
   *[moves] { $reason }改善手：{ $better }（約{ $loss }手の差）。
}

## The command line: starhop --help

help-starhop = ダイヤモンドゲーム。コマンドを省くと、このターミナルでゲームを開きます
help-home-folder = STARHOP_HOME で、対局と設定を保存するフォルダーを変更できます。
help-ascii = ASCII文字だけで描画します
help-json = JSONで出力します
help-record = .hop形式の棋譜。- なら標準入力
help-rules = プリセットとオプション。例：classic,players=3,hops=long
help-position = 17段目から1段目までを / でつないだものと、手番の席。駒取りでは駒台も
help-seed = シードが同じなら同じ手を指します（時間で打ち切る場合を除く）
help-movetime = 1手の思考時間の上限（ミリ秒） [masterの既定値：900]
help-nodes = 1手に探索する局面数の上限。結果を正確に再現できます
help-play = すぐに対局を開始または再開します
help-play-players = 各席のプレイヤー（human、match、またはレベル）。例：human,7。チームごとに1人を指定すると、その全色を受け持ちます
help-play-clock = 例：10m+5s、30s/move
help-join = オンライン対局に参加、または観戦します
help-join-link = 招待リンク、サーバーのアドレス、または自分専用リンク
help-join-name = 今後の対局で使う名前
help-join-watch = 空席に座らずに観戦します
help-show = 盤面と指し手を表示します
help-moves = 合法手を1行に1つずつ表示します
help-perft = 指定した長さの手順の数を数えます
help-best = CPUの手を表示します
help-best-level = 1～20、または easy、medium、hard、expert、master
help-best-threads = masterが思考に使うスレッド数
help-match = 席を入れ替えながらCPU同士を対局させます
help-match-players = 各席または各チームのレベル。例：hard,7
help-match-rules = プリセットとオプション
help-match-games = 対局数
help-match-jobs = 同時に進める対局数
help-match-json = 全対局をJSONで出力します
help-review = 対局の勝負どころを探し、改善手を示します
help-review-output = 振り返りをコメントにした棋譜のコピーも書き出します
help-solve = ほかの駒は動かないものとして、手番の席の最短の上がりを表示します
help-solve-movetime = この時間（ミリ秒）が過ぎたら、その時点の最善を返します
help-review-variations = 改善手を変化としてコピーに書き込みます
help-analyse = 候補手を、形勢と読み筋を添えて一覧にします
help-analyse-lines = 表示する候補手の数
help-study = 対局または局面を検討盤で開きます
help-game-number = 複数の対局があるファイルの何局目か（1から）
help-render = 局面をSVGやPNGに、または対局全体をGIFアニメーションにします
help-render-output = 書き出す.svg、.png、.gifファイル。- なら標準出力にSVG
help-engine = 標準入出力でCCPエンジンプロトコルの通信をします
help-games = 保存した対局を一覧にします
help-games-search = 題名、対局者、ルール、日付にこの文字列を含む対局のみ
help-games-result = 勝ち（won）、引き分け（drawn）、負け（lost）、対局途中（unfinished）のいずれかのみ
help-games-opponent = 相手がcomputer、person、指定のレベルや名前の対局のみ
help-games-rules = このプリセットとオプションの対局のみ
help-stats = レーティングと戦績を表示します
help-stats-player = 複数の人が使っている場合に、誰の戦績を表示するか
help-import = .hopファイルの対局を保存し、そのIDを表示します
help-export = 保存した対局を.hop形式の棋譜に書き出します。- なら標準出力
help-delete = 保存した対局を削除します
help-usage = 使い方
help-commands = コマンド
help-arguments = 引数
help-options = オプション
help-help = ヘルプを表示します
help-version = バージョンを表示します
help-with-default = { $help } [既定：{ $default }]
arguments-no-value = { $name } には値が必要です
arguments-unknown = 「{ $name }」はここでは使えません
arguments-missing = { $name } が必要です
arguments-conflict = { $name } は { $other } と同時に指定できません
arguments-bad-value = { $name } に「{ $value }」は指定できません
arguments-bad-value-because = { arguments-bad-value }：{ $reason }
arguments-unreadable = コマンドラインを読み取れません
arguments-refusal = { $reason }使い方は --help で確認できます。
server-help-about = ダイヤモンドゲームのサーバーです。友だちはリンクから、ブラウザー、デスクトップ版、ターミナルで参加できます
server-help-listen = アドレスとポート。0.0.0.0:8080 で家庭内ネットワークに公開します
server-help-data = 対局の保存先 [既定：Starhop のデータフォルダー内の server]
server-help-create-key = 対局や大会を作るとき、相手を探すときに必要な合言葉
server-help-trusted-proxy = X-Forwarded-For ヘッダーを信頼するリバースプロキシ
server-help-thinkers = CPUの手、ヒント、振り返りを同時に計算する数 [既定：コア数より1少ない数]
server-help-metrics = /metrics で Prometheus のメトリクスを提供します
server-help-no-rate-limits = 負荷テスト用に、アドレスとプレイヤーごとの制限を外します
server-help-backup = データベースを新しいファイルにコピーします。サーバーの稼働中でも安全です
server-help-restore = データベースをバックアップで置き換え、元のものは残します。先にサーバーを止めてください
server-help-admin = このユーザー名のプレイヤーを管理者にします。サーバーの稼働中でも安全です
server-help-revoke = 一般のプレイヤーに戻します

## The desktop app

desktop-help-about = デスクトップ版ダイヤモンドゲーム
desktop-help-game = 開く.hop形式の棋譜、またはオンライン対局のリンク
desktop-no-window =
    ウィンドウを開けません（{ $cause }）。
    ディスプレイがない場合は、starhop を実行するとターミナルで遊べます。
desktop-dismiss = 閉じる

## The desktop app: menu

desktop-back = 戻る
desktop-home = ホーム
desktop-menu = 対局
desktop-key-control = Ctrl
desktop-menu-new-game = 新規対局…
desktop-menu-open = 開く…
desktop-menu-save = 名前を付けて保存…
desktop-menu-export = 画像の書き出し…
desktop-menu-animate = アニメーションの書き出し…
desktop-menu-copy = 棋譜をコピー
desktop-menu-paste = 棋譜を貼り付け
desktop-menu-settings = 設定…
desktop-copied-game = 棋譜をテキストでコピーしました。
desktop-pasted-nothing = 貼り付けたテキストが空で、棋譜がありません。
desktop-pasted-no-game = 貼り付けたテキストは棋譜ではありません：{ $reason }

## The desktop app: files

desktop-file-open-heading = 棋譜を開く
desktop-file-save-heading = 棋譜の保存
desktop-file-export-heading = 画像の書き出し
desktop-file-animate-heading = 対局のアニメーションの書き出し
desktop-file-open = 開く
desktop-file-save = 保存
desktop-file-export = 書き出し
desktop-file-replace = 上書き
desktop-file-browse = 参照…
desktop-file-path = ファイルパス
desktop-file-stem = 棋譜
desktop-file-kind-game = Starhopの棋譜
desktop-file-kind-picture = 画像
desktop-file-exists = 同じ名前のファイルがあります。
desktop-file-none-chosen = ファイルが選ばれていません。パスを直接入力することもできます。

## The desktop app: settings

desktop-settings-theme-system = システム
desktop-settings-sound = 駒音
desktop-settings-coordinates = マスの座標を表示
desktop-settings-stragglers = 駒の置き去りを警告
desktop-settings-follow-turn = この画面で指す人の番ごとに盤を回転
desktop-settings-done = 完了

## The desktop app: home

desktop-tagline = 星の向こうへ、駒の競走。対局はすべて保存されます。
desktop-moves-played = { $moves }手
desktop-continue-about = { $title } · { desktop-moves-played }
desktop-new-game-about = ルール、対局者、持ち時間
desktop-online-about = 友だちをリンクで招待
desktop-library-about = 再開や振り返り
desktop-record-about = レーティングと成績
desktop-study-about = 変化とエンジン解析
desktop-guide-about = 図でわかるルール
desktop-learn-about = どれも1分
desktop-daily = 今日の問題
desktop-daily-about = 毎日新しい1問

## The desktop app: learning

desktop-solved = { $count }問正解です。
desktop-solved-with-solitaire = { $count }問正解です。ひとり遊びの自己ベストは{ $best }手、最短記録は{ $record }手です。
desktop-lesson-done = レッスン{ $number } · 修了
desktop-puzzle-grade = 問題（難易度{ $grade }）
desktop-puzzle = 第{ $number }問：{ $title }
desktop-puzzle-solved = 第{ $number }問：{ $title }、正解済み
desktop-all-exercises = レッスンと問題の一覧
desktop-guide-try = 練習：{ $title }
desktop-guide-moving = 操作方法
desktop-guide-pointer = 駒をクリックしてから印のマスをクリックするか、そこまでドラッグします。道順を自分で選ぶには、着地点を1つずつクリックし、止まるところで駒をもう一度クリックします。
desktop-guide-keyboard = キーボードでは、矢印キーでカーソルを動かし、Nで次の駒や行き先へ移ります。Enterで駒の選択と移動、Spaceで1回ずつジャンプ、Backspaceでジャンプを1回戻し、Escで選択を解除します。Hはヒント、Tは盤の回転で、Page UpとPage Downで棋譜をたどれます。

## The desktop app: saved games

desktop-library-empty = 対局は自動でここに保存されます。
desktop-library-open = { $title }を開く
desktop-library-finished = { $date } · { desktop-moves-played } · 終局
desktop-library-decided = { $date } · { desktop-moves-played } · { $winners }
desktop-library-study = 検討、{ $date } · { desktop-moves-played }
desktop-library-called-off = { $date } · 中止
desktop-library-unfinished = { $date } · { desktop-moves-played } · 対局途中
desktop-library-rename = 題名変更
desktop-library-rename-confirm = 変更
desktop-library-delete = 削除
desktop-library-delete-question = 「{ $title }」を完全に削除しますか？
desktop-library-delete-confirm = 完全に削除

## The desktop app: a new game

desktop-server-key = サーバーキー（あれば）
desktop-field = { $title }：{ $value }

## The desktop app: online

desktop-online-help = 招待リンクを貼り付けるか、サーバーのアドレスを入力してください。上の「{ hosting-start }」も選べます。
desktop-online-connect = 接続
desktop-online-copy-private-link = 自分専用リンクをコピー
desktop-online-copied-private-link = コピーしました。開いた人はあなたとして指せます。
desktop-online-my-games = 自分の対局
desktop-online-public-games = 公開対局
desktop-online-no-games = まだありません。
desktop-online-game-about = { $state } · { $rules }
desktop-online-join = 参加
desktop-online-open = 開く
desktop-online-watch = 観戦
desktop-copy-invitation = 招待をコピー
desktop-copy-link = リンクをコピー
desktop-chat-new = 新着あり

## The desktop app: a game

desktop-card = { $name }：{ $standing }
desktop-card-with-clock = { $name }：{ $standing } { $clock }
desktop-card-away = { $name }（不在）
desktop-type-move = 手を入力
desktop-engine-line = 候補{ $number }、{ $lead }：{ $moves }
desktop-study-help = どの席の駒も動かせます。戻って別の手を指すと変化になります。右ボタンで矢印や丸を描けます。
desktop-move = { $name }：{ $move }
desktop-moves-first = 開始局面
desktop-moves-last = 最後の手
desktop-yes = はい
desktop-no = いいえ
desktop-ending-again = もう一局
desktop-ending-review = 振り返り
desktop-ending-board = 盤を表示
desktop-review-working = 対局を解析中…
desktop-review-flawless = 大きなミスはありません。お見事です。
desktop-review-point = { $round }. { $move }
desktop-review-lost-moves = { $name }：約{ $amount }手の損
desktop-review-lost-pieces = { $name }：約{ $amount }個の損
desktop-review-lead-moves = { $name }：{ $amount }手
desktop-review-lead-pieces = { $name }：{ $amount }個
desktop-review-graph = 形勢グラフ。{ $lead }

## The desktop app: the board, for a screen reader

desktop-board = 盤。矢印キーで操作します
desktop-board-at = 盤、現在位置は{ $hole }
desktop-hole = { $hole }：{ $facts }
desktop-hole-marble = 駒
desktop-hole-team-marble = { $team }の{ $colour }の駒
desktop-hole-picked = 選択中
desktop-hole-destination = 行き先
desktop-hole-to-be-taken = 取る駒
desktop-hole-left-behind = 置き去り

## The server's refusals

api-needs-token = このサーバーのプレイヤーのトークンが必要です
api-needs-key = このサーバーで対局を作るには、サーバーキーが必要です
api-no-such-route = 見つかりません
api-wrong-method = そのメソッドは使えません
api-no-such-file = そのファイルはありません
api-no-such-game = その対局はありません
api-no-such-seat = その席はありません
api-no-such-position = この対局にその局面はありません
api-no-such-study = その検討はありません
api-not-your-study = ほかの人の検討です。コピーを作ってください
api-study-stale = 検討が別の場所で変更されたため、最新の内容を表示しています
api-study-too-large = 検討の大きさは{ $kibibytes } KiBまでです
api-too-many-studies = 検討が上限の{ $most }件に達しています。先にどれかを削除してください
api-study-in-play = その対局は進行中のため、エンジンは使えません
api-which-game = 棋譜には{ $count }局あります。1から始まる番号で指定してください
api-bad-lines = 候補手の数は1～{ $most }で指定してください
api-not-reviewed = 先に対局を振り返ってください
api-no-such-exercise = そのレッスンや問題はありません
api-body-too-large = リクエストの本文は{ $bytes }バイトまでです
api-body-incomplete = リクエストの本文が途中までしか届きませんでした
api-unreadable-json = JSONを読み取れません：{ $cause }
api-unknown-command = このサーバーはそのコマンドに対応していません
api-unknown-message = このサーバーはそのメッセージに対応していません
api-needs-game-id = このソケットでは、そのメッセージにgame_idが必要です
api-not-followed = このソケットはその対局を購読していません
api-unknown-offer = 提案できるのはdrawかtakebackです
api-bad-idempotency-key = Idempotency-Keyは、ASCII文字のみで{ $most }文字までです
api-name-length = 名前は1～{ $most }文字にしてください
api-chat-length = チャットは1～{ $most }文字にしてください
api-seat-count = このルールは{ $players }人用ですが、seatsの指定は{ $seats }人です
api-seat-or-team-count = このルールは{ $players }人用（複数の色を持つなら{ $teams }人用）ですが、seatsの指定は{ $seats }人です
api-not-at-table = この対局にそのプレイヤーの席はありません
api-partners-changed = チームの顔ぶれが変わったため、送信しませんでした
api-update-needed = この対局のルールに、お使いのStarhopは対応していません。更新するか、リンクをブラウザーで開いてください
api-update-to-play = Starhopの更新が必要：{ $rules }
api-unknown-seat = 席にはme、open、またはCPUのレベルを指定します。{ $cause }
api-path-too-long = 道順のマスが盤のマスより多くなっています
api-unreadable-date = 日付は2026-12-25のように書きます
api-not-your-seat = あなたの席ではありません
api-stale-revision = 対局はリビジョン{ $revision }に進んでいます
api-review-not-over = 振り返りは終局後にできます
api-summary-not-over = 対局は終わっていません
api-not-against-computers = 「次の対局」は、1人でCPUと対局するときだけ使えます。再戦を申し込んでください
api-too-many-requests = このアドレスからのリクエストが多すぎます。少しお待ちください
api-too-many-players = このアドレスからの新規プレイヤーが多すぎます。少しお待ちください
api-link-too-long = リンクは{ $bytes }バイトまでです
api-too-many-creations = このアドレスからの新規対局が多すぎます。少しお待ちください
api-too-many-chat-lines = このアドレスからのチャットが多すぎます。少しお待ちください
api-too-many-hints = このアドレスからのヒントと振り返りが多すぎます。少しお待ちください
api-too-many-connections = 接続が多すぎます
api-too-many-followed = 1つのソケットで購読できるのは{ $most }局までです
api-too-many-games = 途中の対局が{ $count }局あります。先にいくつか終えるか、投了してください
api-server-full = サーバーの進行中の対局数が上限に達しています
api-stopping = サーバーは停止処理中です。しばらくしてからお試しください
api-storage-failed = サーバーがストレージを使えないため、何も変更していません：{ $cause }
api-storage-damaged = サーバーがストレージを使えないため、何も変更していません：データベースが壊れています

## The server's refusals about accounts and other people

api-no-such-player = そのプレイヤーはいません
api-no-such-username = そのユーザー名の人はいません
api-no-such-kind = その種目はありません
api-banned = このサーバーの利用を停止されています
api-muted = 管理者があなたのチャットをオフにしています
api-blocked = あなたとの対局を受け付けていないプレイヤーがいます
api-username-length = ユーザー名は{ $least }～{ $most }文字にしてください
api-username-letters = ユーザー名に使えるのは、文字、数字、スペース、ピリオド、ハイフン、アンダースコアです
api-username-reserved = その言葉はユーザー名にできません
api-name-taken = そのユーザー名か、よく似た名前がすでに使われています
api-password-length = パスワードは{ $least }～{ $most }文字にしてください
api-has-account = すでにアカウントがあります
api-no-account = アカウントがありません
api-registration-closed = このサーバーは新規登録を受け付けていません
api-wrong-sign-in = ユーザー名かパスワードが違います
api-wrong-password = パスワードが違います
api-wrong-recovery = ユーザー名かコードが違うか、コードが使用済みです
api-too-many-guesses = パスワードの誤りが多すぎます。時間をおいて試すか、復旧コードを使ってください
api-too-many-sign-ins = ログインが混み合っています。少し待ってからお試しください
api-rated-needs-account = レート戦にはアカウントが必要です
api-rated-needs-clock = レート戦には持ち時間の設定が必要です
api-rated-set-up = レート戦は初期配置から始めます
api-rated-seats = レート戦では、すべての席に別々の人が必要です
rated-unfair-table = レート戦は2～6人で行います。ただし5人のレースは対象外です
rated-blockable = レート戦のレースには、競技用ルールか、詳細ルールの「居座る駒も数に入れる」が必要です
rated-short-limit = レート戦の手数上限は{ $least }手以上にしてください
api-not-yourself = それはあなた自身です
api-too-many-relations = フォローやブロックができるのは{ $most }人までです
api-pool-size = マッチングは2人、3人、4人、6人のいずれかです
api-rematch-player-gone = この対局の参加者がサーバーを退会したため、再戦はできません
api-not-seeking = 現在、相手を探していません
api-push-unknown-service = このサーバーのプッシュ通知は、Chrome、Firefox、Safari、Edgeのサービスにのみ対応しています
api-push-bad-keys = 通知登録のキーを読み取れません
api-not-admin = 管理者だけができる操作です
api-is-admin = そのプレイヤーは管理者です。変更はコマンドラインからのみできます
api-is-guest = ゲストにパスワードはありません
api-report-length = 通報は1～{ $most }文字にしてください
api-too-many-reports = あなたの通報が{ $most }件、まだ確認待ちです
api-too-few-days = { $least }日たっていないものは整理できません

## Ratings among people

kind-race = レース
kind-long-hops = ロングジャンプ
kind-small-board = 小さい盤
kind-capture = 駒取り
kind-duel = { $game }（2人）
kind-table = { $game }（3人以上）
kind-teams = { $game }（チーム戦）
rating-provisional = { $rating }?
summary-rating-of = { $name }のレーティングは{ $rating }（{ $gain }）になりました。
notice-on-trial = 初手を指さない人がいると、対局は中止になります。
notice-no-show = { $time }以内に初手を指さないと不戦敗になります。
setup-rating = レーティング
setup-rated-among-people = 全員のアカウントと、持ち時間の設定が必要です。ヒント、待った、CPUは使えません。
name-with-rating = { $name }（{ $rating }）
pool-players = { $count }人

## A player's news

nudge-turn = { $names }との対局で、あなたの番です
nudge-clock = { $names }との対局で、残り時間がわずかです
nudge-challenge = { $names }から対局の申し込みがあります
nudge-rematch = { $names }との再戦が待っています
nudge-round = { $name }の{ $round }回戦が始まりました
nudge-the-computer = CPU
news-game-found = 対局が始まりました
news-title = （{ $count }）{ $title }
news-seeking = 相手を探しています…
news-next-game = 次の対局（{ $count }）

## The pages about people: finding a game

portal-no-server = 先にサーバーに接続してください
portal-old-server = このサーバーは古いため、アカウント機能がありません
portal-needs-update = 新しいStarhopが必要です
portal-play = 対局
portal-play-title = 相手を探す
portal-pools = クイック対局
portal-pools-guest = 持ち時間を選ぶと、同じ条件の人とマッチングします。アカウントがあればレート戦になります。
portal-pools-rated = 持ち時間を選ぶと、レーティングの近い人とマッチングします。対局はレート戦です。
portal-pools-casual = 持ち時間を選ぶと、同じ条件の人とマッチングします。対局はレート対象外です。
portal-play-casual = フリー対局
portal-play-rated = レート戦
portal-waiting = { $count ->
    [0] 待機者なし
   *[other] { $count }人待機中
}
portal-seeking-for = { $terms }。対局が始まると自動で移動します。
portal-seeking-alone = { $terms }。今は同じ条件の人がいません。このまま待つか、実力の近いCPUと対局できます。CPU戦では、ここでのレーティングは変わりません。
portal-stop-seeking = 待機を中止
portal-challenge-heading = 知り合いと対局
portal-challenge-help = アカウントのある人に対局を申し込めます。相手にはすぐに、不在なら次に来たときに通知されます。
portal-challenge = 対局申込
portal-their-username = 相手のユーザー名

## The pages about people: players

portal-players = プレイヤー
portal-online-now = オンライン中
portal-online-count = ゲストを含めて{ $count }人が接続しています。
portal-nobody-online = アカウントのある人は誰も接続していません。
portal-is-online = 接続中
portal-is-away = 不在
portal-guest = ゲスト
portal-deleted-player = 退会したプレイヤー
portal-find = プレイヤー検索
portal-followed = フォロー中
portal-follow-help = プロフィールからフォローした人が、ここに表示されます。
portal-follow = フォロー
portal-unfollow = フォロー解除
portal-blocked = ブロック中
portal-block = ブロック
portal-block-help = この人とはマッチングしなくなります。あなたへの対局の申し込みや、あなたの対局への参加もできなくなります。
portal-unblock = ブロック解除
portal-report = 通報
portal-report-help = 内容を読むのは、このサーバーの管理者だけです。
portal-report-text = 通報の内容
portal-reported = 通報を送信しました。
portal-table = この卓のプレイヤー
portal-leaderboard = ランキング
portal-leaderboard-about = 「?」付きのレーティングは暫定で、確定した人のあとに並びます。
portal-no-leaders = この種目のレート戦を終えた人は、まだいません。
portal-ratings = レーティング
portal-no-ratings = レート戦はまだありません。
portal-past-games = 最近のレート戦
portal-never-met = この人との対戦成績はまだありません。
portal-score = この人との対戦成績は{ stats-tally }です。

## The pages about people: one's account

portal-tournaments = 大会
portal-archive = 棋譜集
portal-study = 検討
portal-time-example = 19:30 または 2027-01-31 19:30
portal-date-example = 2027-01-31
portal-unreadable-time = 時刻は { portal-time-example } のように入力してください
portal-sentences = { $first }{ $next }
portal-account = アカウント
portal-sign-in = ログイン
portal-signed-in = ログインしています。
portal-sign-out = ログアウト
portal-known-here = アカウントをお持ちの方
portal-new-here = 初めての方
portal-playing-as-guest = 「{ $name }」という名前で、ゲストとして参加しています。
portal-you-are-banned = このサーバーの利用を停止されています。観戦と、自分のデータのダウンロードや削除はできます。
portal-register = アカウント作成
portal-register-help = アカウントを作るとレーティングが付き、どの端末からでも自分の対局を開けます。これまでの対局も引き継がれます。メールアドレスは不要です。
portal-register-note = ユーザー名は対局での名前になり、あとから変更できません。
portal-registration-open = 誰でもアカウントを作れます。
portal-registration-closed = このサーバーは新規登録を受け付けていません。ゲストとしては対局できます。
portal-username = ユーザー名
portal-password = パスワード
portal-new-password = 新しいパスワード（{ $least }文字以上）
portal-guests-games = ゲストとしての対局（{ $count }局）
portal-bring = 引き継ぐ
portal-leave-behind = ゲストに残す
portal-recover = 復旧コードを使用
portal-recover-help = 新しいパスワードを設定し、ほかの端末をログアウトさせます。コードがない場合は、管理者に発行してもらえます。
portal-recovery-code = 復旧コード
portal-codes-title = 復旧コード
portal-codes-help = パスワードを忘れたとき、各コードで1回ずつログインできます。再表示はできないので、安全な場所に保管してください。
portal-codes-left = { $count ->
    [0] 復旧コードが残っていません。パスワードを忘れたときのために、再発行してください。
   *[other] 復旧コードは残り{ $count }個です。
}
portal-new-codes = 復旧コードの再発行
portal-new-codes-help = 古いコードは使えなくなります。
portal-my-profile = プロフィール
portal-change-password = パスワード変更
portal-others-signed-out = ほかの端末はログアウトされます。
portal-password-changed = パスワードを変更しました。
portal-devices = ログイン中の端末
portal-unknown-device = 不明な端末
portal-this-device = この端末
portal-last-used = 最終利用日：{ $date }
portal-end-device = ログアウト
portal-own-data = 自分のデータ
portal-download = 一括ダウンロード
portal-downloaded = { $file }に保存しました
portal-replace-link = 自分専用リンクの再発行
portal-replace-link-help = 古いリンクは使えなくなり、ほかの端末はすべてログアウトされます。
portal-link-replaced = 自分専用リンクを再発行しました。
portal-delete-account = アカウント削除
portal-delete-guest = このゲストを削除
portal-delete-help = この操作は取り消せません。レーティング、検討、チャットは削除され、途中の対局は放棄されます。対戦相手には、あなたの名前を伏せた棋譜が残ります。

## The pages about people: administration

portal-admin = 管理
portal-reports = 通報
portal-no-reports = 未対応の通報はありません。
portal-report-by = 「{ $text }」（{ $name }、{ $date }）
portal-see-table = 卓を表示
portal-close-report = 対応済み
portal-restricted = ミュートと利用停止
portal-restricted-help = 該当者はいません。ミュート、利用停止、パスワードのリセットは、各プレイヤーのプロフィールから行えます。
portal-muted = ミュート中
portal-banned = 利用停止中
portal-mute = ミュート
portal-unmute = ミュート解除
portal-ban = 利用停止
portal-ban-help = この人は対局もログインもできなくなります。対局中の時計は止まりません。
portal-unban = 利用停止解除
portal-reset = パスワードリセット
portal-reset-help = この人のパスワードと復旧コードは無効になり、すべての端末がログアウトされます。本人に渡すコードが1つ発行されます。
portal-reset-done = このコードを{ $name }に渡してください。「{ portal-recover }」から新しいパスワードを設定できます。
portal-end-game = 対局を終了
portal-end-game-help = 対局は中止になります。勝敗は付かず、レーティングも変わりません。
portal-upkeep = このサーバー
portal-open-registration = 登録受付を開始
portal-close-registration = 登録受付を停止
portal-clear-games = 放置された対局の整理
portal-clear-games-help = 時計が動いていない途中の対局を、完全に削除します。
portal-clear-guests = 古いゲストの整理
portal-clear-guests-help = 途中の対局がないゲストを、その検討とともに完全に削除します。終了した対局は残ります。
portal-idle-for = 最低放置日数
portal-days = { $count }日
portal-cleared = 完了しました。件数はログで確認できます。
portal-log = ログ
portal-command-line = コマンドライン
portal-utc = { $time } UTC
portal-logged = { $act ->
    [appoint] { $name }を管理者に任命
    [dismiss] { $name }を一般プレイヤーに変更
    [mute] { $name }をミュート
    [unmute] { $name }のミュートを解除
    [ban] { $name }を利用停止
    [unban] { $name }の利用停止を解除
    [reset_password] { $name }のパスワードをリセット
    [end_game] 対局{ $subject }を終了
    [close_report] 通報{ $subject }を対応済みに変更
    [open_registration] 登録受付を開始
    [close_registration] 登録受付を停止
    [clear_games] { $subject }日間放置された対局を整理：{ $count }局
    [clear_guests] { $subject }日間利用のないゲストを整理：{ $count }人
   *[other] { $act }
}

## What the server program tells its host

server-only-this-computer = 参加できるのはこのコンピューターだけです。家庭内ネットワークに公開するには、{ $option } を付けてください
server-friends-can-open = 同じネットワークの友だちが開けるリンク：{ $link }
server-cannot-listen = アドレス { $address } で待ち受けできません
server-folder-in-use = 別のサーバーが { $folder } を使用中です
server-halted = サーバーに手を保存できないため、時計を止めています
server-backup-no-database = フォルダー { $folder } にサーバーのデータベースがありません
server-backup-exists = { $file } はすでにあります。バックアップでファイルを上書きすることはできません
server-backup-not-unicode = ファイル名がUnicodeではありません
server-not-its-database = { $file } はStarhopサーバーのデータベースではありません
server-start-first = { $folder } にこのバージョンのデータベースがありません。先にそこでサーバーを起動してください
server-admin-unknown = そのユーザー名の人はいません。先にサーバーのページでアカウントを作ってください
server-admin-made = { $name }を管理者にしました。
server-admin-revoked = { $name }を管理者から外しました。
server-restore-kept = 置き換える前のデータベースは { $folder } にあります

## The page: its frame

page-description = 友だちやCPUとダイヤモンドゲームで遊べます。アカウントは不要です。
page-needs-scripts = StarhopにはJavaScriptが必要です
page-needs-scripts-help = このサイトのJavaScriptを有効にして、ページを再読み込みしてください。
page-too-old = このブラウザーは古いため、Starhopを使えません
page-too-old-help = iPhoneやiPadではiOS 16以降、そのほかではSafari 16、Chrome 105、Firefox 110以降が必要です。この端末を更新するか、別の端末でリンクを開いてください。
page-not-loaded = Starhopを読み込めませんでした
page-not-loaded-help = 接続を確認して、ページを再読み込みしてください。
page-navigation = メイン
page-learn = 練習
page-title-home = Starhop · ダイヤモンドゲーム
page-title-of = { $subject } · Starhop
page-title-your-turn = ● あなたの番
page-failure-heading = このページを開けませんでした
page-failure-retry = 再試行
page-failure-home = ホーム
page-no-game-heading = このリンクの対局は見つかりません
page-no-game-help = リンクが途中で切れているか、対局が削除された可能性があります。送ってくれた人に、新しいリンクをもらってください。
page-no-page-heading = このアドレスのページは見つかりません
page-no-page-help = リンクが途中で切れているか、入力が間違っている可能性があります。
page-unreachable = サーバーにつながりません。接続を確認してください。

## The page: used throughout

page-done = 完了
page-copy = コピー
page-copied = コピーしました。
page-copy-by-hand = リンクを選択しました。そのままコピーしてください。
page-facts = { $first } · { $next }
page-level = レベル
page-level-name = { $level ->
    [easy] 初級
    [medium] 中級
    [hard] 上級
    [expert] 達人
    [master] 名人
   *[other] レベル{ $level }
}
page-computer-marked = CPU（{ page-level-name }、{ $mark }）
page-match-me = おまかせ

## The page: home

page-home-heading = 星の向こうへ。
page-home-pitch = はしごを作り、盤をひとっ跳びして、誰よりも先に上がりましょう。CPUとも、リンクを送って友だちとも遊べます。アカウントは不要です。
page-home-play = CPUと対局
page-home-level = CPUのレベル
page-home-more-people = 多人数戦と対局の申し込み
page-home-more = 人数、持ち時間、その他のルール
page-home-practice = 上達への道
page-my-games = 自分の対局
page-lobby = ロビー
page-lobby-empty = 今は公開対局がありません。作成すれば、ここにいる誰でも参加できます。
page-listing-more = さらに表示
page-filter = { $list }の絞り込み
page-filter-result = 結果
page-filter-opponent = 相手
page-filter-rules = ルール
page-listing-empty-table = 参加者募集中

## The page: setting up a game

page-setup-kind = ゲームの種類
page-setup-rules = ルール
page-setup-options = ルールの詳細設定
page-setup-how-many = 対局者の数
page-setup-seat = 席{ $seat }
page-setup-seat-colour = 席{ $seat }：{ $colour }
page-setup-player = プレイヤー{ $number }
page-setup-player-colours = プレイヤー{ $number }：{ $colours }
page-setup-me = 自分（この端末）
page-setup-friend = 友だち（リンク）
page-setup-computer = CPU · { $level }
page-setup-no-head-start = なし
page-setup-clash = その設定は、ほかのルールと両立しません。
page-setup-table = 形式
page-setup-no-clock = 時間無制限
page-setup-rated = レート戦
page-setup-listed = ロビーに公開（誰でも参加・観戦可）
page-key-heading = このサーバーにはキーが必要です
page-key-help = 運営者に聞いてください。対局に参加するだけなら、キーは不要です。

## The page: names and settings

page-server-slow = サーバーの応答が遅れています。再試行中…
page-name-question = 友だちに表示する名前は？
page-name-continue = 次へ
page-switch-question = { $name }に切り替えますか？
page-switch-warning = このブラウザーの現在のプレイヤーは{ $name }です。設定から元に戻せます。
page-switch-accept = 切り替え
page-switch-done = { $name }として参加しています。
page-identity-unknown = このサーバーに{ $name }の情報が見つかりません。サーバーのデータが復旧すれば、対局も戻ります。
page-identity-doubtful = 以前ここで遊んだ方は、設定でプレイヤーを切り替えると対局が戻ります。
link-unknown-player = その自分専用リンクのプレイヤーは、このサーバーにいません
app-play-as = { $name }に切り替え
page-settings-animation = 駒のアニメーション
page-settings-stragglers = 駒の置き去りを警告
page-settings-sound = 自分の番を音で通知
page-notifications = 自分の番と対局の申し込みを通知
page-notifications-denied = ブラウザーがこのサイトの通知をブロックしています。ブラウザーの設定で許可してください。
page-notifications-no-push = 通知はオンですが、届くのはこのページを開いている間だけです。
page-notifications-https = 通知には、httpsで接続できるサーバーが必要です。
page-notifications-install = iPhoneやiPadで通知を受け取るには、このページをホーム画面に追加して、そこから開いてください。
page-name-is-username = 名前はユーザー名の{ $name }のままです。
page-settings-hole-names = マスの座標を表示
page-settings-other-device = 別の端末で対局
page-settings-other-player = プレイヤー切替
page-settings-no-other-player = このブラウザーで使ったほかのプレイヤーは、このサーバーにいません。
page-settings-private-link = 自分専用リンク
page-settings-private-link-help = 別の端末でこのリンクを開いてください。知っている人は誰でもあなたとして指せるので、人には教えないでください。

## The server: names, and the cookie that keeps a browser's tokens

api-name-invisible = 名前には、目に見える文字が1文字以上必要です
api-recovery-foreign = その要求は、このサーバー自身のページからしかできません
api-recovery-tokens = トークンは1～{ $most }個送ってください

## The apps: a server's lobby, and who I am there

lobby-called-off = 中止
lobby-reserved-for-you = あなたの予約席
lobby-reserved-seats = 予約{ $count }席
lobby-server-back = サーバーにつながるようになりました。もう一度お試しください
link-switch-question = これは{ $name }のリンクですが、ここには別のプレイヤーとしての対局があります。もう一度開くと{ $name }に切り替わります。あとで元に戻せます

## The page: the board

page-board = 盤
page-board-instructions = 盤。矢印キーでマスを移動し、NとPで選べるマスを順に移動します。Enterで選択、Backspaceでジャンプを1回戻し、Escapeで取り消します。
page-colour-neutral = 中立
page-choose-marble = 駒を選んでください。
page-turn-rated = 駒を選んでください。レート戦です（ヒント、待った、合意の引き分けで対象外）。
page-chain-picked = { $hole }の駒
page-chain-choose-hole = 印のマスを選んでください。
page-chain-takes = { $move }で{ $count }個獲得
page-chain-may-stop = 続けて跳ぶか、確定してここで止まります。
page-chain-must-hop = ここでは止まれません。続けて跳んでください。
page-chain-ready = この手を指しますか？
page-chain-sending = 送信中…
page-chain-back = 1つ戻る
page-chain-confirm = 確定

## The page: what a screen reader lists after a hole's name

page-hole-selected = 選択中
page-hole-movable = 動かせます
page-hole-reached = 道順は{ $path }
page-hole-takes = { $count }個取れます
page-hole-straggler = 取り残されそうです

## The page: whose turn it is

page-turn-yours-as = あなたの番（{ $colour }）
page-turn-stragglers = { $holes }の置き去りに注意しましょう。
page-turn-watching = 観戦中です。
page-turn-home = あなたは上がりました。チームの対局は続きます。
page-turn-cut-off = サーバーの応答待ち
page-turn-cut-off-help = 最後に受信した局面を表示しています。
page-game-over = 終局
page-hint-try = おすすめ：{ $move }
page-past-start = 開始局面
page-past-after = { $number }手目の局面（全{ $total }手）
page-past-better = 改善手：{ $move }
page-past-played = 実戦の手は点線の{ $move }です。
page-past-play-on = ここから対局

## The page: players

page-player-open = 空席
page-player-here = 在席
page-player-away = 不在
page-player-resigned = 投了
page-player-timed-out = 時間切れ
page-player-home = 上がり
page-player-out = 敗退
page-player-progress = 進み具合
page-player-share = 取った駒の割合
page-clock-hours = { $hours }時間{ $minutes }分

## The page: seats changing hands

page-seat = 席
page-seat-computer = CPUを着席
page-seat-computer-question = { $name }の席をCPUに任せますか？
page-seat-computer-empty = 空席をCPUに任せますか？
page-seat-computer-which = 席をCPUに任せますか？
page-seat-computer-help = 本人に通知されます。本人は席に戻れます。
page-absent = { $names }が不在のようです
page-replaced = 不在の間に、CPUがあなたの席を引き継ぎました
page-reserved-rated = このレート戦には、あなたの予約席があります
page-reserved-for-you = あなたの予約席があります
page-reserved-waiting = { $names }の参加を待っています
page-leave-question = 退席しますか？
page-leave-help = 空いた席には、ほかの人が座れます。勝敗は付きません。
page-leave-decline = 退席しない
page-cancel-question = この対局を中止しますか？
page-cancel-help = 勝敗なしで全員が終了になり、リンクからも参加できなくなります。
page-cancel-decline = 対局を続行

## The page: choosing seats

page-sit-here = ここに着席
page-sit-here-as = ここに着席：{ $seat }
page-own-team = あなたは{ $team }です
page-own-team-with = あなたは{ $team }で、味方は{ $names }です
page-own-sets = あなたの色は{ $colours }です
page-own-team-switch = 席を替えるには、空席の「ここに着席」を選びます。
page-own-team-fixed = 満席になって誰かが指すまでは、ホストが席替えできます。
page-arrange = 席替え
page-arrange-pick = プレイヤーを選んでから、新しい席を選んでください。
page-arrange-place = { $name }の席を選んでください。誰かが座っていれば、入れ替わります。

## The page: invitations

page-invite = 友だちを招待
page-invite-link = 招待リンク
page-invite-help = このリンクを送ってください。開いた人が空席に座れます。
page-invite-loopback = このアドレスは、このコンピューターでしか使えません。ほかの端末を招くには、サーバーのネットワークアドレスでページを開いてください。
page-clock-terms-begun = 持ち時間は{ $clock }です。全員が着席すると、すぐに時計が動きます。
page-clock-terms-none = 時間は無制限です。
page-join = 着席
page-join-heading = 空席があります
page-join-invited = 対局に招待されています
page-join-invited-by = { $name }から対局に招待されています
page-join-help = ダイヤモンドゲーム：{ $rules }。アカウントは不要です。
page-join-rated = レート戦なので、アカウントが必要です。
page-join-accept = 対局に参加
page-join-decline = 観戦のみ
page-share = 共有
page-share-heading = この対局を共有
page-share-help = リンクを知っている人は誰でも、観戦したり空席に座ったりできます。

## The page: during a game

page-sending = 送信中…
page-own-draw-offer = 引き分けを提案しています。
page-own-takeback-offer = 待ったをお願いしています。
page-game-maybe-elsewhere = このサーバーにはあなたのプレイヤー情報もないため、別のデータで動いている可能性があります。このページは接続を試し続けます。
page-review-no-moves = 1手も指されていないので、振り返る内容がありません。
page-game = 対局
page-game-polling = WebSocketなし：ポーリングで更新中
page-reconnecting = 接続が切れました。再接続中…
page-halted = 現在、サーバーに手を保存できません。データは失われていません。
page-halted-with-clock = 現在、サーバーに手を保存できないため、時計を止めています。
page-download = ダウンロード
page-take-back = 待った
page-take-back-for = { $name }の手を戻しますか？
page-take-back-help = その人の最後の手と、それ以降の手がすべて取り消されます。
page-draw-computers = CPUは必ず同意するので、すぐに終局します。
page-draw-accept = 引き分けで終局
page-offer-draw = 引き分け提案
page-offer-of-draw = { $name }が引き分けを提案しています
page-offer-of-takeback = { $name }が待ったを求めています
page-offer-waiting = 返答を待っています。
page-offer-waiting-for = { $names }の返答を待っています。
page-offer-accept = 承諾
page-offer-decline = 拒否
page-offer-withdraw = 撤回
page-resign-warning = 残っている順位のうち、最下位になります。
page-resign-who = 誰が投了しますか？
page-resign-warning-shared = その席だけが投了し、残っている順位のうち最下位になります。
page-resign-warning-team = { $team }全体の投了となり、残っている順位のうち最下位になります。
page-resign-warning-shared-team = チーム全体が投了し、残っている順位のうち最下位になります。
page-keep-playing = 対局を続行
page-chat = チャット
page-chat-empty = まだ発言はありません。
page-chat-log = これまでの発言
page-chat-unread = 新着{ $count }
page-chat-send = 送信
page-chat-audience = 送信先
page-chat-everyone = 全員
page-chat-partners = 味方
page-chat-to-partners = { $names }だけに送信
page-chat-no-partner = 卓に味方がいません
page-chat-send-partners = 味方に送信
page-chat-for-partners = 味方のみ

## The page: the move list

page-moves-empty = まだ指し手はありません。
page-moves-first = 開始局面
page-moves-latest = 最新の局面
page-moves-type = 手を入力（例：{ $example }）
page-moves-play = 着手
page-entry-move = { $name }の手は{ $path }
page-entry-path = { $from }、{ $to }
page-entry-pass = { $name }がパス
page-entry-resign = { $name }が投了
page-entry-timeout = { $name }が時間切れ
page-entry-draw = 合意により引き分け
page-entry-cap = サーバーの手数上限により終了

## The page: after a game

page-result = 結果
page-called-off = 中止
page-solitaire-not-counted = 自己ベストになるのは、初期配置からヒントなしで上がった場合だけです。
page-result-you-win = あなたの勝ち！
page-result-your-team-wins = あなたのチームの勝ち！
page-result-same-round = 同じ巡目で上がったので、同着です。
page-result-shared = { $names }が同率1位
page-result-home = { $count }手で上がり
page-rematch-join = 再戦に参加
page-rematch-watch = 再戦を観戦
page-review-close = 振り返り終了
page-review-working = 指し手を解析中…
page-review-progress = 解析の進み具合
page-review-flawless = 大きく損をした手はありません。お見事です。
page-review-move = { $number }手目
page-review-played = { $name }の手は{ $played }でした。改善手は{ $better }です。
page-review-loss = { $unit ->
    [pieces] 約{ $loss }個の損
   *[moves] 約{ $loss }手の損
}
page-graph-label = { $unit ->
    [pieces] 1手ごとの形勢（駒数の差）
   *[moves] 1手ごとの形勢（手数の差）
}
page-graph-scale = { $unit ->
    [pieces] リード（最大{ $widest }個）
   *[moves] リード（最大{ $widest }手）
}

## The page: lists of games

page-listing-hosted = あなたがホスト

## The page: the study board and the editor

page-study-about = どの席の手も自由に試し、エンジンの評価を確かめて、結果をリンクで共有できます。
page-study-new = 新規検討
page-study-open-file = .hopファイルを開く
page-study-mine = 自分の検討
page-study-none = まだありません。終わった対局の「検討」ボタンからも始められます。
page-study-several = ファイルには{ $count }局あります
page-study-numbered = { $number }. { $heading }
page-study-delete = 削除
page-study-delete-question = 「{ $heading }」を削除しますか？
page-study-delete-help = リンクは使えなくなります。
page-study-copied = あなた用のコピーができました。リンクも別になります。
page-study-help = どの席の駒も動かせます。戻って別の手を指すと変化になります。マウスの右ボタンで矢印や丸を描けます。
page-study-edit-or-play = 編集・対局
page-study-share = この検討を共有
page-study-share-help = リンクを知っている人は誰でも閲覧できます。その人の変更はコピーに保存されます。
page-study-link = この局面へのリンク
page-study-picture = 画像
page-study-drawing = SVG
page-study-animation = アニメ
page-study-record = .hopファイル
page-editor-against = 相手
page-editor-here = この画面で指す人
page-editor-you-move = あなたは手番の席に座ります。
page-editor-paste = 別の局面を貼り付け
page-editor-use = 適用

## The page: learning

page-practice-lessons = 1分レッスン
page-practice-lessons-next = { $done }／{ $total }修了。次は「{ $title }」
page-practice-lessons-done = { $done }／{ $total }修了。
page-practice-daily = 今日の問題
page-practice-daily-solved = 正解済みです。次の問題はまた明日。
page-solitaire = ひとり遊び
page-solitaire-task = 最少の手数で上がりましょう。{ $standing }
page-solitaire-record = 最短記録は{ $record }手です。
page-solitaire-best = 自己ベストは{ $best }手、最短記録は{ $record }手です。
page-learn-lessons = レッスン
page-learn-lesson-done = 修了
page-learn-puzzles = 問題
page-learn-puzzle = { $number }. { $title }
page-learn-puzzle-solved = { $number }. { $title }、正解済み
page-learn-solved = 正解済み
page-learn-solved-count = { $solved }／{ $total }
page-learn-guide = ゲームについて
page-learn-try = 練習
page-grade = { $grade ->
    [1] 肩ならし
    [2] やさしい
    [3] ひとひねり
    [4] 難問
   *[5] 超難問
}
page-exercise-lesson = レッスン{ $number }／{ $total }
page-exercise-puzzle = 問題 · { $grade }
page-exercise-daily = 今日の問題 · { $grade }
page-exercise-trying = あなたの番
page-exercise-play = { $move }と指しましょう
page-exercise-so-far = ここまで{ $count }手です。
page-exercise-solved = 正解！
page-exercise-failed = あと一歩
page-exercise-restart = 最初から
page-exercise-next-lesson = 次のレッスン
page-exercise-next-puzzle = 次の問題
page-exercise-finish = 終了

## Tournaments

tournament-swiss = スイス式
tournament-round-robin = 総当たり
tournament-double-round-robin = 2回総当たり
tournament-knockout = トーナメント
tournament-buchholz = ソルコフ
tournament-sonneborn-berger = SB
tournament-wins = 勝数
tournament-game-of = { $name }、{ $round }回戦
tournament-numbered = { $name } { $number }
tournament-pitch = リンク1つで大会を開けます。組み合わせも、対局への案内も、順位表の集計も、Starhopにおまかせください。
tournament-organise = 大会を主催
tournament-list-own = 自分の大会
tournament-list-open = 参加自由
tournament-list-none = 開催中の公開大会はありません。
tournament-list-over = 終了
tournament-all = 大会一覧
tournament-name = 大会名
tournament-system = 方式
tournament-table = 1卓の人数
tournament-rounds = 回戦数
tournament-rounds-as-needed = 必要なだけ
tournament-options = 追加ルール（例：board=small）
tournament-venue = 対局方法
tournament-on-screens = 画面
tournament-on-boards = 実物の盤
tournament-public = 誰でも（一覧に掲載）
tournament-no-show = 不戦敗までの時間
tournament-no-show-usual = 2分（長い対局ではその持ち時間）
tournament-start-time = 開始時刻（任意）

## How far a tournament has got

tournament-not-started = 開始前
tournament-round = { $round }回戦
tournament-round-of = { $round }回戦（全{ $rounds }回戦）
tournament-finished = 終了
tournament-starts-by-hand = 全員がそろったら、主催者が開始します。
tournament-starts-by-itself = 下の時刻に始まります。
tournament-games-left = { $count }局が進行中です。
tournament-next-round-in = 次の回戦は{ $time }以内に始まります。
tournament-is-held = 次の回戦は主催者が開始します。
tournament-needs-two = 2人の準備ができるまで、次の回戦は始まりません。
tournament-called-off = 1局も結果が出ないまま終了しました。
tournament-winner = { $name }が優勝しました。
tournament-winners = { $names }が同率優勝です。

## A player in a tournament

tournament-may-join = まだ参加できます。
tournament-organiser-may-play = 自分も対局するなら、参加してください。
tournament-no-entry = 参加できません。{ $reason }。
tournament-needs-account = レート戦なので、参加にはアカウントが必要です。
tournament-you-are-in = 参加を受け付けました。この画面で待つと、対局の開始時に自動で移動します。{ $time }以内に初手を指さないと不戦敗になります。
tournament-you-are-in-on-boards = 参加を受け付けました。各回戦の開始時に、あなたの卓がここに表示されます。
tournament-your-game = あなたの対局は「{ $names }」です。
tournament-your-board = あなたの対局は「{ $names }」です。{ $table }番卓の実物の盤で指します。
tournament-your-bye = この回戦は不戦勝です。
tournament-you-sit-out = 次の回戦は休みです。
tournament-you-are-away = 対局を欠席したため、「復帰」を選ぶまで次の対局は組まれません。
tournament-you-withdrew = 棄権しました。
tournament-you-are-out = トーナメントで敗退しました。
tournament-join = 参加
tournament-to-game = 自分の対局へ
tournament-sit-out = 1回休み
tournament-play-next = 次の回戦に出場
tournament-back = 復帰
tournament-join-again = 再参加
tournament-withdraw = 棄権
tournament-withdraw-help = 以後の対局は組まれず、進行中の対局は投了になります。ここまでの成績は残ります。
tournament-to-standings = まもなく順位表に戻ります。

## The organiser of a tournament

tournament-you-organise = あなたが主催者です
tournament-invite-first = 2人が参加すると開始できます。
tournament-start = すぐ開始
tournament-start-round = { $round }回戦を開始
tournament-schedule = 開始時刻を設定
tournament-schedule-help = 手動で開始するなら、空欄にします。
tournament-hold = 次の回戦を保留
tournament-release = 保留を解除
tournament-finish = 大会を終了
tournament-finish-help = 進行中の対局は中止になり、現在の順位で確定します。この操作は取り消せません。
tournament-add-player = 参加者を追加
tournament-add-player-help = 端末のない人向けです。対局は実物の盤で行い、結果はあなたが入力します。
tournament-their-name = 名前
tournament-add-computer = CPUを追加
tournament-remove = 除外
tournament-remove-help = { $name }の以後の対局は組まれず、進行中の対局は投了になります。再参加を認められるのは、あなただけです。
tournament-readmit = 除外を解除
tournament-results-awaited = 実物の盤での対局が{ $count }局、結果の入力待ちです。
tournament-enter-results = 対局一覧へ
tournament-enter-result = 結果を入力
tournament-decide = 裁定
tournament-decide-help = 対局は中止になり、あなたがこの結果に裁定したことが全員に表示されます。
tournament-correct = 訂正
tournament-correct-help = 結果を訂正したことは全員に表示されます。順位は変わりますが、レーティングは変わりません。

## The players, games and standings of a tournament

tournament-standings = 順位表
tournament-games = 対局
tournament-cross-table = 星取表
tournament-bracket = 対戦表
tournament-projector = 会場表示
tournament-invite = 参加者を招待
tournament-invite-help = コードを読み取るか、リンクを開いて参加してください。
tournament-qr-code = リンクのQRコード
tournament-entrants = { $count }人
tournament-nobody-yet = 参加者はまだいません。
tournament-no-device = 実物の盤で対局
tournament-organiser = 主催者
tournament-status-sits-out = 休み
tournament-status-away = 不在
tournament-status-withdrawn = 棄権
tournament-status-removed = 除外
tournament-lines = { $first }～{ $last }
tournament-rank = #
tournament-number = 番号
tournament-player = 参加者
tournament-points = 勝ち点
tournament-rounds-won = 勝ち抜き数
tournament-not-paired = この回戦の組み合わせは未定です。
tournament-bye = 不戦勝
tournament-being-played = 対局中
tournament-on-a-board = 実物の盤で対局
tournament-placed = { $place } { $name }
tournament-did-not-come = 欠席：{ $names }
tournament-nobody-came = 全員欠席
tournament-absent = 欠席
tournament-corrected = 主催者が訂正
tournament-corrections = 主催者が結果を{ $count }件訂正しました。
tournament-corrections-marked = 「*」は主催者が訂正した結果です。
tournament-final = 決勝
tournament-semi-finals = 準決勝
tournament-quarter-finals = 準々決勝
tournament-by-opponent = 各列は、その番号の相手から得た勝ち点です。
tournament-by-round = 各列は回戦ごとの結果で、勝ち点、相手の番号の順です。
tournament-by-round-at-tables = 各列は回戦ごとの勝ち点です。
tournament-score-against = { $score } 対{ $line }番
tournament-score-by-bye = { $score } 不戦
tournament-swiss-points = 勝ちと不戦勝は1点、引き分けは0.5点です。
tournament-round-robin-points = 勝ちは1点、引き分けは0.5点です。
tournament-table-points = 自分より下位の人1人につき1点、同順位の人1人につき0.5点です。人数の少ない卓でも満点は同じで、不戦勝ではその半分を得ます。
tournament-swiss-ties = 同点の場合は、ソルコフ（ブッフホルツ。対戦相手の勝ち点の合計）、SB（勝った相手の勝ち点と、引き分けた相手の勝ち点の半分の合計）、勝数の順で決めます。
tournament-round-robin-ties = 同点の場合は、SB（勝った相手の勝ち点と、引き分けた相手の勝ち点の半分の合計）、勝数の順で決めます。
tournament-knockout-rules = 引き分けの場合は、席を入れ替えて指し直します。それも引き分けなら、指し直し局の後手が勝ち上がります。
tournament-download-standings = 順位表をダウンロード
tournament-download-games = 棋譜をダウンロード

## Hosting from the desktop

hosting-start = サーバーを起動
hosting-is-on = 自分のサーバー
hosting-title = 自分のサーバー
hosting-reach-network = 同じWi-Fiや有線LANにいる人は、ブラウザーでこのリンクを開くか、コードを読み取れば参加できます。ルーターで許可しない限り、インターネットからは接続できません。
hosting-reach-local = このコンピューターは家庭内ネットワークにつながっていないため、ほかの端末ではこのリンクを開けません。接続してから、もう一度確認してください。
hosting-firewall = Starhopの通信を許可するか聞かれたら、許可してください。
hosting-other-address = { $address }に変更
hosting-lasts = サーバーは、停止するかStarhopを閉じるまで動きます。対局と大会は次回まで保存され、その間は時計も止まります。
hosting-play = ここで対局
hosting-stop = サーバーを停止
hosting-stop-question = サーバーを止めますか？全員の接続が切れ、対局は次回まで保存されます。
hosting-failed = サーバーを起動できませんでした：{ $reason }
hosting-closing-question = Starhopを閉じて、サーバーを停止しますか？対局は次回まで保存されます。

## The archive

archive-about = このサーバーで終了した公開対局を、新しい順に表示します。
archive-search = 検索
archive-search-help = 不要な項目は空欄にしてください。結果は指定したプレイヤーから見たもので、名前がなければ先手から見たものです。
archive-player = プレイヤー名（完全一致）
archive-from = 開始日
archive-to = 終了日
archive-since = { $date }から
archive-until = { $date }まで
archive-all = 全件表示
archive-older = 以前の対局
archive-none = 対局は見つかりませんでした。
archive-none-so-far = 最近の対局には見つかりませんでした。以前の対局も探せます。

## Why a tournament refuses

tournament-unknown-system = 方式は{ $systems }のいずれかにしてください
tournament-table-size = 大会の1卓は、2～{ $most }人（またはチーム）にしてください
tournament-knockout-of-two = トーナメントは1対1で行います
tournament-round-count = 大会の回戦数は1～{ $most }です
tournament-is-over = 大会は終了しています
tournament-full = この大会は定員の{ $most }人に達しています
tournament-bracket-full = 対戦表が確定していて、空きがありません
tournament-last-round = 最後の回戦がすでに始まっています
tournament-you-were-removed = 主催者によって、この大会から除外されています
tournament-no-sitting-out = トーナメントでは回戦を休めません
tournament-too-few = 対局できる参加者が2人以上必要です
tournament-round-not-over = この回戦はまだ終わっていません
tournament-no-such-pairing = この大会にその対局はありません
tournament-bad-places = { $count }席それぞれに1～{ $count }の順位を指定してください。欠席者は0です
tournament-played-on = すでに結果の出ている後の回戦の組み合わせが変わってしまいます
tournament-needs-winner = トーナメントが終了しているため、その対局には勝者が必要です
tournament-rated-needs-clock = レート戦の大会は、持ち時間を設定してサーバー上で行う必要があります
tournament-bad-seconds = { $field }は{ $least }～{ $most }秒にしてください
tournament-bad-time = 開始時刻は2027-01-31T19:30:00Zのように書きます
tournament-time-passed = その時刻は過ぎています
tournament-not-organiser = 主催者だけができる操作です
tournament-too-many-computers = 大会に参加できるCPUは{ $most }人までです
tournament-not-entered = そのプレイヤーはこの大会に参加していません
tournament-has-withdrawn = この人は棄権しています。再参加は本人にしかできません
tournament-too-many = 終了していない主催大会が{ $count }件あります。先にどれかを終了してください
tournament-unknown = その大会はありません
tournament-no-games = この大会には、サーバー上で行われた対局がありません
archive-unknown-result = 結果は{ $results }のいずれかにしてください
