### Simplified Chinese. This translation is model-made, and not yet checked by native speakers.
###
### Glossary: Chinese Checkers 跳棋, marble 棋子, hole 棋位 (empty 空位), row 行, step 平移, hop 跳,
### chain 连跳, long hop 隔空跳, ladder 桥 (build one 搭桥), rung 跳板, point of the star 角,
### target 目标营, side point 侧营, home (finished) 到达, race 竞速, Capture 吃子, bin 棋盒,
### seat 座位, side 方, team 队, partner 队友, set 副, table 棋桌, host 房主, move 步,
### round 回合 (of a tournament 轮), pass 停着, undo and takeback 悔棋, resign 认输, draw 和棋,
### clock 棋钟 (its terms 用时), head start 先行, level 难度, rating 等级分, rated 计分,
### game 对局, record 棋谱 (of a player 战绩), study 研究, variation 变着, review 复盘, coach 教练,
### lesson 课程, puzzle 棋题, tournament 比赛 (the preset 竞赛), organiser 主办人, Swiss 瑞士制,
### bye 轮空, standings 积分榜, account 账号, guest 游客, private link 私人链接.
###
### Punctuation is full-width. Numbers and holes have a space beside them; names and sentences have none.

## Joining and counting

language-name = 简体中文
date = { $year }年{ $month }月{ $day }日
date-and-time = { $date } { $time }
decimal = { $whole }.{ $fraction }
sentence = { $clause }。
list = { $first }、{ $next }
list-and = { $others }和{ $last }
count-moves = { $count } 步
place = 第 { $place } 名

## Presets

preset-classic = 经典
preset-classic-explanation = 抢先把自己的棋子全部走到对角。
preset-tournament = 竞赛
preset-tournament-explanation = 同样是竞速，但谁也不能靠拖延取胜。
preset-super = 超级
preset-super-explanation = 节奏更快：远处的棋子也能隔空跳过。
preset-capture = 吃子
preset-capture-explanation = 跳过棋子即可吃掉，吃得最多者获胜。

## Tables that people ask for by name

table-usual = 标准
table-usual-explanation = 使用标准棋盘，各自为战。
table-quick = 快速对局
table-quick-explanation = 小棋盘，每人六枚棋子，步数少一半。
table-two-v-two = 2 对 2 组队
table-two-v-two-explanation = 队友坐在你对面，两人先都到达的一队获胜。
table-three-pairs = 2 对 2 对 2 组队
table-three-pairs-explanation = 共三队，队友相对而坐，两人先都到达的一队获胜。
table-three-v-three = 3 对 3 组队
table-three-v-three-explanation = 两队交错而坐，三人先都到达的一队获胜。
table-two-sets = 每人两副
table-two-sets-explanation = 两人对弈，各执两色，两色都到达即获胜。
table-two-sets-for-three = 三人，每人两副
table-two-sets-for-three-explanation = 三人对弈，各执两色，两色都到达即获胜。
table-three-sets = 每人三副
table-three-sets-explanation = 两人对弈，各执三色，三色都到达即获胜。
table-diamond = 钻石跳棋
table-diamond-explanation = 日韩玩法：三人对弈，每人十枚棋子，使用小棋盘。
table-large-diamond = 大盘钻石跳棋
table-large-diamond-explanation = 三人对弈，每人十五枚棋子，使用标准棋盘。

## Rule options

option-players = 人数
option-players-number = { $number ->
    [1] 单人
   *[other] { $number } 人
}
option-teams = 组队
option-teams-none = 不组队
option-teams-opposite = 两人一队
option-teams-alternate = 三人一队
option-teams-sets-each = { $players } 人各执 { $sets } 副
option-board = 棋盘
option-board-full = 标准棋盘
option-board-small = 小棋盘
option-pieces = 棋子
option-pieces-6 = 每人六子
option-pieces-10 = 每人十子
option-pieces-15 = 每人十五子
option-hops = 跳法
option-hops-adjacent = 只跳相邻棋子
option-hops-long = 可以隔空跳
option-corners = 侧营
option-corners-open = 侧营可进入
option-corners-pass = 侧营不可停留
option-corners-closed = 侧营不可进入
option-goal = 目标营
option-goal-free = 入营后可再出营
option-goal-locked = 入营后不可出营
option-win = 获胜
option-win-all = 须用己方棋子填满目标营
option-win-filled = 占位的棋子也算填入
option-finish = 终局
option-finish-first = 有人到达即结束
option-finish-places = 继续决出名次
option-turns = 最后回合
option-turns-free = 到达即停
option-turns-equal = 各方步数相同
option-repetition = 重复局面
option-repetition-off = 允许重复局面
option-repetition-end = 三次重复即结束
option-limit = 步数上限
option-limit-number = { $number ->
    [0] 不限步数
   *[other] 每人 { $number } 步
}
option-stall = 僵局
option-stall-draw = 僵局判和
option-stall-distance = 剩余距离最短者胜

## Warnings about a table

rules-warning-crowd = 超过六人时，各人的走棋机会不均等。
rules-warning-five = 五人局不公平：只有 3 号位的目标营是空的。

## Levels

level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-master = 大师
level-unknown = 没有 { $given } 这个难度；可选难度有 { $levels }
strength-unknown = 没有 { $given } 这个难度；可选难度有 { $levels }，或 1 到 20 的数字
strength-number = { $number } 级
strength-rung = { $number } 级
strength-rung-named = { $number } 级：{ $name }

## Head starts

head-start = { $name } { $moves } 步
head-start-in-force = 先行：{ $head_start }

## Why rules text was refused

rules-too-long = 规则超过了 { $most } 字节
rules-unknown-preset = 没有 { $given } 这个预设；可选预设有 { $presets }
rules-unknown-option = 没有 { $given } 这个选项；可用选项有 { $options }
rules-not-in-capture = capture 不支持 { $option }；可用选项有 { $options }
rules-bad-word = { $option } 不能是 { $given }，只能是 { $words }
rules-bad-number = { $option } 不能是 { $given }，只能是 { $least } 到 { $most } 的数字
rules-given-twice = { $option } 指定了两次，且取值不同
rules-no-opposites = teams=opposite 要求 players=4 或 players=6，不能是 { $players }
rules-no-alternates = teams=alternate 要求 players=6，不能是 { $players }
rules-six-on-full-board = pieces=6 要求 board=small；在标准棋盘上，pieces 只能是 10 或 15
rules-fifteen-on-small-board = board=small 放不下 pieces=15，pieces 只能是 6 或 10
rules-too-many-for-fifteen = pieces=15 仅限一至三人；{ $players } 人时，pieces 只能是 10
rules-too-many-for-ten = board=small 上的 pieces=10 仅限一至三人；{ $players } 人时，pieces 只能是 6
rules-list-or = { $first } 或 { $next }

## Why position text was refused

position-too-long = 局面超过了 { $most } 字节
position-row-count = 局面应有 17 行，用 / 分隔，而这里有 { $found } 行
position-row-length = 第 { $row } 行应有 { $holes } 个棋位，而不是 { $found } 个
position-absent-seat = { $hole } 上是 { $seat } 号位的棋子，但该座位不在对局中
position-capture-symbol = { $hole } 上是 { $symbol }；吃子玩法中，棋位只能是 . 或 o
position-race-symbol = { $hole } 上是 { $symbol }；竞速玩法中，棋位只能是 . 或座位号
position-no-turn = 棋盘后面缺少走棋方的座位号
position-absent-turn = 走棋方 { $given } 不在对局中
position-bins-in-race = 走棋方后面多了 { $given }，但只有吃子玩法才有棋盒
position-bad-bins = 棋盒应是用英文逗号分隔的 { $players } 个数字，而不是 { $given }
position-closed-point = { $hole } 的棋子在角里，但各角不可进入
position-capture-total = 棋盘和棋盒里共有 { $found } 枚棋子，应为 { $pieces } 枚
position-army-size = { $seat } 号位有 { $found } 枚棋子，应为 { $pieces } 枚
position-off-board = { $hole } 上有棋子，但小棋盘没有这个棋位
position-half-a-side = { $seat } 号位没有棋子，队友却还有；同一方只能一起出局
position-no-stopping = { $seat } 号位在 { $hole } 的棋子位于不可停留的角里

## Why text is not a move

unreadable-no-such-hole = 没有 { $name } 这个棋位
unreadable-not-a-move = 着法应是用连字符连接的两个或更多棋位，如 j4-k5，或者是 pass
unreadable-too-long = 一步棋最多包含 { $most } 个棋位
unreadable-no-seat = resign 和 timeout 后面要跟座位号，如 resign:2

## Why a move is not allowed

illegal-game-over = 对局已结束
illegal-game-too-long = 对局已达到 100,000 步的上限
illegal-not-playing = { $seat } 号位不在对局中
illegal-no-piece = { $hole } 上没有棋子
illegal-not-yours = { $hole } 的棋子属于 { $owner } 号位，现在轮到 { $turn } 号位
illegal-needless-pass = 还有棋可走，不能停着
illegal-back-to-start = 不能停在出发的棋位
illegal-taken = { $hole } 上已有棋子
illegal-nothing-to-hop = { $hole } 上没有棋子可供跳过
illegal-in-the-way = { $hole } 的棋子挡住了去路
illegal-step-in-chain = 一步棋不能既平移又跳，而且平移只能走一格
illegal-step-in-capture = 吃子玩法不能平移，每步都要跳过棋子
illegal-not-a-hop = 从 { $from } 无法一次跳到 { $to }
illegal-no-way = 无论平移还是连跳，都无法从 { $from } 走到 { $to }
illegal-closed = { $hole } 在侧营里，本局规则不允许进入
illegal-off-board = { $hole } 不在小棋盘上
illegal-no-stopping = { $hole } 在侧营里，可以经过，但不能停留
illegal-locked = 这枚棋子已在 { $hole } 进入目标营，不能再出营

## Why the referee refuses

refusal-not-your-turn = 还没轮到你
refusal-paused = 对局已暂停
refusal-out-of-time = 时间已用完
refusal-nothing-to-take-back = 你没有可以悔的棋
refusal-no-offer = 没有需要答复的请求
refusal-no-hints = 与真人对弈时不能使用提示
refusal-not-host = 只有房主可以把座位交给电脑
refusal-seat-taken = 那个座位有人，而且没有离开
refusal-not-seated = 你在本局中没有座位
refusal-not-over = 对局还没结束
refusal-full = 本局已没有空座
refusal-finished-since = 那步棋之后已有人到达，不能悔棋
refusal-stale-offer = 晚了一步：棋桌上的情况已经变了
refusal-under-way = 对局已开始，想退出只能认输
refusal-not-yours-to-cancel = 只有房主可以取消对局
refusal-host-stays = 房主不能离座，但可以取消对局
refusal-nothing-to-reclaim = 电脑没有在替你走棋
refusal-absent-player = 电脑只是代走，不能替那位玩家同意
refusal-called-off = 对局已取消
refusal-seats-fixed = 只有三人及以上的竞速对局才能换座，且须在开局前
refusal-not-free = 那个座位已经有人了
refusal-not-yours-to-arrange = 只有房主可以给别人换座
refusal-no-partner = 你这一方没有其他真人玩家
refusal-home-too-long = 你到达已超过一个回合，不能再悔那步棋
refusal-rated = 计分对局中不能这样做
refusal-competing = 比赛对局中不能这样做
refusal-too-early = 计分对局要等每个人都走过棋才能议和
refusal-last-round = 最后一个回合必须走完，现在不能议和

## What has just happened at a table

news-resigned = { $name }认输了，对局继续。
news-resigned-race = { $name }认输了，棋子已撤下，对局继续。
news-timed-out = { $name }超时了，对局继续。
news-timed-out-race = { $name }超时了，棋子已撤下，对局继续。
news-resigned-team = { $name }认输了，{ $team }出局，对局继续。
news-timed-out-team = { $name }超时了，{ $team }出局，对局继续。
news-home = { $name }已到达。一方的所有颜色都到达才算完成。
news-finished-last-round = { $name }已到达。本回合还没走棋的玩家若也到达，则名次并列。
news-finished = { $name }获得{ $place }。对局继续，决出其余名次。
news-draw-declined = { $name }拒绝了和棋。
news-draw-withdrawn = { $name }撤回了求和。
news-takeback-declined = { $name }拒绝了悔棋请求。
news-takeback-withdrawn = { $name }撤回了悔棋请求。
news-offer-lapsed = { $name }的请求已失效。
news-took-back = { $name }悔了一步棋。
news-joined = { $name }加入了对局。
news-left = { $name }离开了棋桌。
news-moved = { $name }换了座位。
news-moved-team = { $name }换到了{ $team }。
news-replaced = 电脑开始替{ $name }走棋，座位随时可以收回。
news-returned = { $name }从电脑手中收回了座位。

limit-near-draw = 距步数上限还有 { $count } 步，届时判和。
limit-near-distance = 距步数上限还有 { $count } 步，届时剩余距离最短者获胜。

## Time controls

time-for-each-move = 每步 { $base }
time-each = 每方 { $base }
time-with-increment = { $base } + 每步 { $increment }
time-days = { $count } 天
time-hours = { $count } 小时
time-minutes = { $count } 分钟
time-seconds = { $count } 秒
time-unreadable = 用时应写成 10m+5s 或 30s/move 的形式，单位为 s、m、h 或 d，范围从 1s 到 30d

## What seats and games are called

name-you = 你
name-computer = 电脑（{ $level }）
name-numbered = 玩家 { $seat }
name-stand-in = 电脑（{ $level }）替{ $name }
name-reserved = 留给{ $name }
name-open = 空座
name-marked = { $name }（{ $mark }）
name-computer-marked = { $mark }：电脑（{ $level }）
name-seat-mark = { $seat } 号位
name-game-alone = { $name }，单人
name-game-pair = { $first } 对 { $second }
name-game-crowd = { $first }和另外 { $others } 人
team-a = A队
team-b = B队
team-c = C队

colour-red = 红方
colour-blue = 蓝方
colour-yellow = 黄方
colour-green = 绿方
colour-pink = 粉方
colour-sky = 青方

## How a game ended

outcome-home = { $moves } 步到达
outcome-called-off = 对局已取消
outcome-not-home = 未能走完全程

outcome-you-win = 你赢了
outcome-winner = { $name }获胜
outcome-winners = { $names }获胜
outcome-draw = 和棋
outcome-shared = { $count } 人并列第一
outcome-teams-share = { $teams }并列第一

outcome-no-hops = { $verdict }：已无子可跳
outcome-repetition = { $verdict }：同一局面出现三次
outcome-limit = { $verdict }：已达步数上限
outcome-resigned = { $verdict }：{ $name }认输
outcome-others-resigned = { $verdict }：其他人均已认输
outcome-timeout = { $verdict }：{ $name }超时
outcome-others-timeout = { $verdict }：其他人均已超时
outcome-agreed = { $verdict }：协商一致
outcome-same-round = { $verdict }：在同一回合到达

blockade-notice = { $blocked }无法到达，只因 { $hole } 的棋子（{ $by }）占着位置。请将它移开，或者认输、议和。
blockade-shut-in = { $hole } 的棋子已被困死，{ $side }无法到达。
blockade-partner-at-risk = { $by }到达前必须先放出 { $hole } 的棋子，否则它会被困死，全队都无法完成。

## Who won, in a list of games

listed-you-won = 你赢了
listed-computer-won = 电脑获胜
listed-winner = { $name }获胜

## After a game

summary-margin-moves = 胜方领先 { $count } 步。
summary-margin-pieces = 胜方领先 { $count } 子。
summary-rating-rose = 你的等级分上升 { $change } 分，现为 { $rating }。
summary-rating-fell = 你的等级分下降 { $change } 分，现为 { $rating }。
summary-rating-stayed = 你的等级分仍为 { $rating }。
summary-next-level = 根据你的表现，下一位对手的难度为：{ $level }。
unrated-set-up = 不计分：本局从自摆局面开始。
unrated-partnered = 不计分：你的队友是电脑。
unrated-hinted = 不计分：求助过教练。
unrated-taken-back = 不计分：悔过棋。
unrated-agreed = 不计分：本局是协议和棋。
unrated-untracked = 不计分：本局开始时不是计分对局。

## Narrowing a list of games

filter-any-result = 全部结果
filter-any-opponent = 全部对手
filter-any-rules = 全部规则
filter-won = 胜
filter-drawn = 和
filter-lost = 负
filter-unfinished = 未结束
filter-computer = 所有电脑
filter-person = 所有真人
filter-unknown-result = 没有这种结果；可选结果有 { $results }

## Beside a name, under a saved picture of the board

picture-place = 第 { $place } 名

## Why a picture cannot be drawn

picture-too-long = 动画最多包含 { $most } 步
picture-failed = 无法生成图片（{ $cause }）

## Why a record cannot be read

record-at-line = 第 { $line } 行：{ $reason }
record-at-move = 第 { $number } 步（{ $written }）：{ $reason }
record-too-large = 棋谱超过了 8 MiB 的上限
record-not-unicode = 这不是 Unicode 文本，请另存为 UTF-8
record-too-many-notes = 标签或注释超过了 200,000 条的上限
record-open-comment = 这条注释缺少结尾的 { "}" }
record-bad-tag = 标签应写成 [Name "value"]，且不能换行
record-trailing-tag = 标签应写在着法之前，而这些标签后面没有对局
record-too-many-games = 一个文件最多包含 { $most } 局
record-bad-mark = 每步棋只能有一个评注符号：!、?、!!、??、!? 或 ?!
record-early-mark = 评注符号应写在着法之后
record-early-variation = 变着应写在它所替换的着法之后；注释应写在花括号里
record-empty-variation = 变着至少要有一步棋
record-open-variation = 从这里开始的变着缺少右括号
record-stray-bracket = 这个右括号没有对应的变着
record-too-deep = 变着最多嵌套 { $most } 层
record-too-many-variations = 一局棋的变着总共不能超过 { $most } 步
record-in-variation = 变着中（{ $written }）：{ $reason }
record-after-result = 结果之后只能是下一局的标签
record-wrong-result = 结果与着法不符
record-result-needs-two = 只有两方对弈时，才能用结果来结束未下完的对局
record-late-tag = 标签应写在着法之前，且一个文件只能有一局
record-repeated-tag = 标签 { $name } 已在第 { $line } 行出现过，且内容不同
record-too-new = 格式 { $format } 来自更新版本的 Starhop；当前版本只能读取格式 { $newest }，请更新
record-bad-format = Starhop 标签的值应是格式编号，如 1
record-bad-seed = 随机种子应是整数
record-bad-times = TimeLeft 应是 { $count } 个以毫秒计的时间，用英文逗号分隔
record-bad-paused = Paused 只能是 yes 或 no

## Why something cannot be saved or opened

store-file = { $path }：{ $reason }
store-damaged = { $path } 已损坏（{ $reason }）。文件未作改动，请恢复它或将它移走
store-too-new = { $path } 来自更新版本的 Starhop，因此未作改动，请更新
store-no-such-game = 没有编号为 { $id } 的已存对局
store-no-home = 找不到用来保存对局的主文件夹，请设置 STARHOP_HOME

store-disk-full = 磁盘已满
store-not-found = 没有这个文件或文件夹
store-empty = 文件是空的，里面没有对局
store-picture-over-record = 文件里存有棋谱，会被图片覆盖，请给图片换个名字
store-permission-denied = 没有权限
store-write-failed = 写入磁盘失败，可能是磁盘已满
store-read-only = 文件或所在文件夹是只读的
store-cannot-open = 无法打开，请检查所在文件夹是否可写
store-busy = 正被其他程序占用
store-other-database = 这是其他程序的数据库
store-in-game = 对局 { $id }，{ $reason }
store-game-too-large = 对局超过了 8 MiB 的上限
store-settings-too-large = 设置超过了 64 KiB 的上限

## How fast marbles move

animation-off = 关
animation-fast = 快
animation-normal = 正常
animation-slow = 慢

## Hints

hint-shortest-finish = 这是最快的收官走法：{ $moves } 步到达。
hint-shortest-finish-in-traffic = 如果其他棋子不动，这是最快的收官走法：{ $moves } 步到达。
hint-pass = 无棋可走，只能停着。
hint-fills-target = 这步棋能填满你的目标营。
hint-ends-game = 这是本局的最后一步。
hint-rescues = 这步棋让 { $piece } 那枚快掉队的棋子跟上来。
hint-long-chain = 连跳 { $hops } 次，前进 { $rows } 行。
hint-builds-ladder = { $hops ->
    [1] 这步棋为隔空跳铺路：只要不被挡住，下一步就能从 { $from } 跳到 { $to }，前进 { $rows } 行。
   *[other] 这步棋是在搭桥：只要不被挡住，下一步就能从 { $from } 跳到 { $to }，前进 { $rows } 行。
}
hint-ladder-for-partner = 这步棋能帮到己方：只要不被挡住，{ $from } 就能跳到 { $to }，前进 { $rows } 行。
hint-clears-partners-target = 这步棋把一枚棋子移出己方要填的目标营。
hint-lets-partner-out = 这步棋给 { $hole } 的棋子让出一条路，己方还需要它走到对面。
hint-spoils-chain = { $hops ->
    [1] 这步棋破坏了下家从 { $from } 到 { $to }、前进 { $rows } 行的一跳。
   *[other] 这步棋破坏了下家从 { $from } 到 { $to }、前进 { $rows } 行的连跳。
}
hint-packs-target = 这步棋整理目标营，把营口腾出来。
hint-goes-deeper = 这步棋让棋子深入目标营。
hint-brings-home = 这步棋送一枚棋子入营。
hint-readies-hop = { $hops ->
    [1] 这步棋前进一行，还备好了从 { $from } 到 { $to } 的一跳。
   *[other] 这步棋前进一行，还备好了从 { $from } 到 { $to } 的连跳。
}
hint-gains-rows = 这步棋前进 { $rows } 行。
hint-better-hole = { $lost ->
    [0] 这步棋暂时没有前进，但从 { $to } 出发看起来更好走。
   *[other] 这步棋后退 { $lost } 行，但从 { $to } 出发看起来更好走。
}
hint-takes = 这步棋能吃 { $taken } 子。
hint-takes-and-ends = 这步棋能吃 { $taken } 子，并结束对局。
hint-takes-and-leaves = 这步棋能吃 { $taken } 子，下家最多只能吃 { $left } 子。

## Turning points of a review

mistake-two-sentences = { $first }{ $second }
mistake-stranded = 这步棋让 { $piece } 的棋子掉了队，无法向前连跳。
mistake-stranded-brings-up = 改走 { $better } 能让它跟上来。
mistake-stranded-leaves-chain = 改走 { $better }，它就还能连跳。
mistake-stranded-keeps-company = 改走 { $better }，它就不会落单。
mistake-missed-chain = { $hops ->
    [1] { $gained ->
        [0] 错过了隔空跳：{ $better } 能前进 { $rows } 行，这步棋却没有前进。
       *[other] 错过了隔空跳：{ $better } 能前进 { $rows } 行，这步棋只前进 { $gained } 行。
    }
   *[other] { $gained ->
        [0] 错过了更长的连跳：{ $better } 能前进 { $rows } 行，这步棋却没有前进。
       *[other] 错过了更长的连跳：{ $better } 能前进 { $rows } 行，这步棋只前进 { $gained } 行。
    }
}
mistake-gave-ladder = { $hops ->
    [1] 这步棋送给下家一次隔空跳：从 { $from } 到 { $to }，前进 { $rows } 行。
   *[other] 这步棋替下家搭了桥：从 { $from } 到 { $to }，前进 { $rows } 行。
}
mistake-left-ladder = { $hops ->
    [1] 这步棋没有挡住下家的隔空跳：从 { $from } 到 { $to }，前进 { $rows } 行。
   *[other] 这步棋没有堵住下家的桥：从 { $from } 到 { $to }，前进 { $rows } 行。
}
mistake-ladder-otherwise = { $rows ->
    [0] 改走 { $better }，对方就无法向前跳。
   *[other] 改走 { $better }，对方最多只能向前跳 { $rows } 行。
}
mistake-packing = { $best ->
    [0] 入营顺序不对：改走 { $better } 就能直接到达。
   *[other] 入营顺序不对：现在还要 { $now } 步才能到达，改走 { $better } 则只要 { $best } 步。
}
mistake-slower-finish = { $best ->
    [0] 这样收官慢了：改走 { $better } 就能直接到达。
   *[other] 这样收官慢了：现在还要 { $now } 步才能到达，改走 { $better } 则只要 { $best } 步。
}
mistake-seems-slower = { $best ->
    [0] 这样收官慢了：改走 { $better } 就能直接到达。
   *[other] 这样收官似乎慢了：改走 { $better }，再有 { $best } 步就够了；而这步棋之后，教练没找到同样快的走法。
}
mistake-in-traffic = 前提是其他棋子不动。
mistake-missed-ladder = { $hops ->
    [1] 改走 { $better } 能备好隔空跳：只要不被挡住，就能从 { $from } 到 { $to }，前进 { $rows } 行。
   *[other] 改走 { $better } 能搭好桥：只要不被挡住，就能从 { $from } 到 { $to }，前进 { $rows } 行。
}
mistake-missed-ladder-for-partner = 改走 { $better } 对己方帮助更大：只要不被挡住，就能从 { $from } 到 { $to }，前进 { $rows } 行。
mistake-fewer-rows = { $better } 比这步棋多前进 { $rows } 行。
mistake-behind-later = 教练预计，改走 { $better } 后形势会更好。
mistake-smaller-haul = 这步棋吃 { $taken } 子，而 { $better } 能吃 { $more } 子。
mistake-left-haul = 这步棋给下家留了 { $left } 子可吃，而 { $better } 只留 { $fewer } 子。
mistake-poorer-later = 教练预计，改走 { $better } 后在子数上更占优。

## The kind of mistake that one seat made most

habit-times = { $count } 次
habit-missed-chain = 漏看长连跳，{ habit-times }
habit-gave-ladder = 替对手搭桥，{ habit-times }
habit-stranded = 让棋子掉队，{ habit-times }
habit-packing = 入营顺序不佳，{ habit-times }
habit-slower = 错过更好的着法，{ habit-times }
habit-smaller-haul = 漏看多吃子的机会，{ habit-times }
habit-left-haul = 给下家留得太多，{ habit-times }

## Lessons

lesson-step = 平移
lesson-step-task = 棋子可以走一步，平移到任意相邻的空位。请把一枚棋子平移到标记的棋位。
lesson-step-correction = 刚才那是跳。请从标记旁边的棋位平移过去，再试一次。
lesson-hop = 跳
lesson-hop-task = 棋子可以跳过任意颜色的相邻棋子，落在它正后方的空位，被跳过的棋子不会被吃掉。请跳一次，让两个标记的棋位都有棋子。
lesson-chain = 拐弯连跳
lesson-chain-task = 跳过之后，同一枚棋子还能朝任意方向接着跳。请用一步棋左右折跳向上，让两个标记的棋位都有棋子。
lesson-stop = 中途停下
lesson-stop-task = 连跳可以随时停下，停在半路的棋子就是下一枚的跳板。请提前停下，让三个标记的棋位都有棋子。
lesson-ladder = 搭桥
lesson-ladder-task = 棋子隔一格摆一枚，就成了桥。这座桥还缺一块跳板。先平移一步补上，再过桥填满标记的棋位，一共两步。
lesson-ladder-correction = 这块跳板是跳过来的。请只用一次平移补上，再试一次。
lesson-spread = 让开中线
lesson-spread-task = 棋子挤在一条线上，会互相挡住落点。把中线上那枚移开，连跳就能在它的位置拐弯。请用两步填满标记的棋位。
lesson-spread-correction = 先腾出位置：把 m7 移开，再经过那里连跳。再试一次。
lesson-last = 别让棋子掉队
lesson-last-task = 落单的棋子只能一格一格地走，输棋多半是因为这个。趁桥还在，让最后一枚跟上来，填满标记的棋位。
lesson-pack = 入营顺序
lesson-pack-task = 营口那一行填满后，深处的棋位就只能跳进去了。让能跳的棋子去深处，另一枚去营口。请两步到达。
lesson-capture = 吃子
lesson-capture-task = 吃子玩法中，棋子不分敌我，也不能平移，跳过的每枚棋子都会进入你的棋盒。请一次连跳吃掉三枚。

## Puzzles

puzzle-home = { $moves } 步到达
puzzle-home-task = 用 { $moves } 步填满目标营。
puzzle-best = 最佳着法
puzzle-best-task = 有一步棋明显好于其他着法，把它找出来。
puzzle-mistake = 来自你的实战
puzzle-mistake-task = 你当时走了 { $played }。请找出更好的着法。
puzzle-take = 吃得最多
puzzle-take-task = 找出吃子最多的连跳。

## How an attempt at a lesson or puzzle stands

attempt-moves-left = 还剩 { $moves } 步。
attempt-filled = 答对了，好棋！
attempt-not-filled = 差一点：标记的棋位还没填满。再试一次。
attempt-too-many-moves = 差一点：必须在 { $moves } 步内完成。再试一次。
attempt-no-move-yet = 选一枚棋子，走一步棋。
attempt-found-best = 答对了：教练也没有明显更好的着法。
attempt-missed-best = 教练看到了更好的着法。再试一次。
attempt-same-mistake = 这正是你实战中走的那步。再试一次。
attempt-no-chain-yet = 一跳接一跳，走出一串连跳。
attempt-took-most = 答对了：最多就是 { $taken } 子。
attempt-took-too-few = 这样能吃 { $taken } 子。还有吃得更多的连跳，再试一次。

## The guide

guide-aim = 目标
guide-aim-text = 每位玩家从六角星的一个角出发，奔向对面染着自己颜色的那个角，也就是目标营。最先填满目标营的人获胜。轮到你时，走一枚棋子。
guide-steps = 平移
guide-steps-text = 棋子可以朝六个方向中的任意一个走一步，平移到相邻的空位。走完就轮到下家。
guide-hops = 跳
guide-hops-text = 棋子也可以跳过任意颜色的相邻棋子，落在它正后方的空位。被跳过的棋子不会被吃掉。
guide-chains = 连跳
guide-chains-text = 跳过之后可以接着跳，随意拐弯，想停就停。一步棋不能既平移又跳。长连跳是取胜的关键，所以别让棋子走散。
guide-capture = 吃子
guide-capture-text = 同一张棋盘上的另一种玩法。六十枚棋子不分敌我，任选一枚来跳，跳过的棋子都进入你的棋盒。无子可跳时，棋盒里棋子最多的人获胜。
guide-blocking = 有人赖着不走怎么办
guide-blocking-text = 按经典规则，只要有一枚棋子赖在出发的角里，对手就永远无法到达。这时可以认输、议和，或者改用竞赛规则：占位的棋子也算填入。
guide-history = 跳棋的由来
guide-history-text = 跳棋的英文名叫 Chinese Checkers，但它既不源自中国，也不是西洋跳棋。它于 1892 年在德国问世，原名 Stern-Halma，意为“星形 Halma”；1928 年，美国商家为了推销才起了这个英文名。它的前身 Halma 使用 16×16 的方形棋盘，双方各有 19 枚棋子，可朝八个方向走。星形棋盘则有六个方向，每方十枚棋子，最多可供六人同玩。

## Why the solver has no finish

unsolved-capture = 吃子玩法没有目标营，因此没有收官可解
unsolved-blocked = 其他人不动时，这一方无法到达：{ $piece } 的棋子占着它的目标营
unsolved-not-found = 其他人不动时，没有找到能到达的走法

## Buttons beside the board

control-stop-here = 停在这里
control-back-hop = 退回一跳
control-undo = 悔棋
control-redo = 重做
control-hint = 提示
control-pause = 暂停
control-resume = 继续
control-draw = 和棋
control-resign = 认输
control-rematch = 再战
control-next-game = 下一局
control-study = 研究
control-promote = 提升变着
control-delete-move = 删除着法
control-add-better-moves = 加入更佳着法
control-replay-mistakes = 重练失误
control-review = 复盘
control-close-review = 关闭复盘
control-play-from-here = 从这里接着下
control-back-to-game = 返回对局
control-turn-board = 旋转棋盘
control-try-again = 再试一次
control-show-answer = 看答案
control-next-exercise = 继续
control-seat-computer = 让电脑入座
control-join = 入座
control-reclaim = 收回座位
control-withdraw = 撤回请求
control-leave = 离座
control-cancel-game = 取消对局

## Why something cannot be done now

cannot-use-control = 现在不能使用“{ $control }”
cannot-move-in-past = 这是之前的局面；请回到最后一步，或从这里接着下
cannot-move-attempt-over = 本次尝试已结束
cannot-move-sending = 你的上一步棋还在发送中
cannot-pick-others = { $hole } 的棋子是别人的
cannot-pick-partners = { $hole } 的棋子是己方的，但现在轮到{ $colour }
cannot-pick-stuck = { $hole } 的棋子无路可走
cannot-undo = 没有可以悔的棋
cannot-send-locally = 这不是联机对局
cannot-seat-computer = 这个座位已经有人了

## The status line

status-at-start = 开局局面
status-looking-back = 第 { $shown } 步，共 { $total } 步
status-sending = 正在发送着法…
status-move-waiting = 你的着法正在等待服务器
status-server-lost = 正在等待服务器…
status-hop-or-stop = 继续跳，或再选一次这枚棋子停下
status-must-hop = 继续跳：这里不能停留
status-choose-destination = 请选择落点
status-paused = 已暂停
status-your-turn = 轮到你了：请选棋子
status-your-turn-with = 轮到你走{ $colour }：请选棋子
status-open-seat = 等待玩家加入
status-thinking = { $name }正在思考…
status-to-move = 轮到{ $name }走棋

## Notices

notice-passed = { $name }无棋可走，停着一次。
notice-drawing = 正在生成动画…
notice-rated = 本局计分；求助教练、悔棋或议和则不计。
notice-straggler = 你在 { $hole } 的棋子快掉队了。
notice-draw-offered = { $name }提出和棋。
notice-takeback-asked = { $name }请求悔棋。
notice-rematch-waiting = 有人等你再战一局。
notice-seeking-hint = 正在寻找最佳着法…
notice-hint = 试试 { $best }。{ $reason }
notice-turning-point = { $played }：{ $reason }
notice-answer = 试试 { $path }。
notice-not-saved = 未能保存，但可以继续下。{ $reason }
notice-not-kept = 对局保存在服务器上，但未能存到本机。{ $reason }
notice-undid-move = 已撤销{ $name }的上一步棋。
notice-undid-leaving = { $name }回到了对局。
notice-slept = Starhop 刚才处于休眠状态，棋钟因此暂停。
notice-copy-begun = 现在下的是副本，原对局不受影响。
notice-changed-elsewhere = 本局已在另一个窗口中被修改或删除，将作为副本继续。
news-server-halted = 服务器暂时无法保存着法，恢复前棋钟暂停。
news-my-seat-replaced = 电脑正在替你走棋，你可以收回座位。
news-my-seat-reserved = 本局给你留了座位。
news-my-team = 你在{ $team }。
news-my-team-with = 你和{ $names }同在{ $team }。
news-seats-still-open = 只要有人走过棋，人一坐满就不能再换座。
news-awaiting-answer = 正在等待{ $names }答复。
news-game-stays-whole = 已存对局保持不变。从这里走棋会另建副本。

## Questions, answered by yes or no

question-resign = 确定认输吗？
question-resign-team = 代表全队认输吗？
question-resign-for = 确定{ $name }认输吗？
question-takeback-for = 撤销{ $name }的上一步棋吗？
question-offer-draw = 要提出和棋吗？
question-all-draw = 大家都同意和棋吗？
question-end-as-draw = 以和棋结束本局吗？
question-seat-computer = 把 { $seat } 号位交给电脑吗？
question-replace-player = 让电脑替{ $name }走棋吗？
question-join = 本局用时为“{ $clock }”，可能一入座就开始计时。入座吗？
question-leave-seat = 把你的座位让给别人吗？
question-cancel-game = 为所有人取消本局吗？
question-clock-runs-on = 你在本局的棋钟不会停。仍要从这里接着下吗？
question-leave-animation = 动画还在生成中。仍要离开吗？
question-leave-unsaved = 本局未能保存。仍要离开吗？
question-leave-unsent = 你刚才的操作还没送达服务器。仍要离开吗？
question-accept-draw = { $name }提出和棋。接受吗？
question-allow-takeback = { $name }请求悔棋。同意吗？

## A player's card

card-empty-seat = 空座
card-taken = 吃 { $count } 子
card-moves = { count-moves }
card-solitaire = { count-moves }，纪录 { $record }
card-out-with-place = { $why }，{ $place }
card-resigned = 认输
card-timed-out = 超时
card-out = 出局
card-home-with-place = 到达，{ $place }
card-home = 到达
card-to-go = 剩 { $distance } 格
clock-face-days = { $days }天{ $hours }时
clock-face-hours = { $hours }:{ $minutes }:{ $seconds }
clock-face-minutes = { $minutes }:{ $seconds }

## The new-game form

setup-preset = 玩法
setup-table = 棋桌
setup-head-start = 先行
setup-no-head-start = 无
setup-seat-in-team = { $team }：{ $colour }
setup-clock = 用时
setup-no-clock = 不限时
setup-visibility = 谁能加入
setup-private = 有链接的人
setup-public = 大厅里的任何人
setup-sitter-me = 我
setup-sitter-person = 真人
setup-sitter-friend = 朋友
setup-sitter-computer = 电脑，{ $level }
setup-sitter-named-level = 电脑，{ $number } 级：{ $name }
setup-matched = 自动匹配
setup-rated = 本局计分；求助教练、悔棋或议和则不计。
setup-rated-and-matched = 难度随你的表现调整。{ setup-rated }
setup-summary = { $rules } · { $players }
setup-summary-human = 真人
setup-summary-open = 空座
setup-unknown-sitter = 玩家应是 human 或某个难度，但{ $reason }
setup-unknown-occupant = 玩家应是 human、match 或某个难度，但{ $reason }

## The lobby

lobby-finished = 已结束
lobby-your-turn = 轮到你了
lobby-free-seats = { $count } 个空座
lobby-nobody = …
lobby-identity-not-saved = 退出后，你的座位可能会丢失。{ $reason }
link-unreadable = 这不是服务器地址或对局链接（例如 http://192.168.1.5:8080/g/…）

## The line to a server

connection-unreachable = 无法连接服务器：{ $reason }
connection-strange-answer = 收到的响应（{ $status }）并非来自 Starhop 服务器
connection-silent = 没有响应
connection-moved = 连接被重定向到 { $address }，但你的身份信息不会发往那里。如果地址无误，请直接打开它
connection-strange-redirect = 连接被重定向到 { $address }，但这不是 Starhop 服务器的地址
connection-redirect-loop = 重定向陷入了循环
connection-unplayable-game = 无法在这里进行本局，可能需要更新 Starhop：{ $reason }
connection-lost = 正在重连…（{ $reason }）

## Around a game

client-versus = { $first } 对 { $next }
client-rules-and-clock = { $rules }，{ $clock }
client-rated = 计分
client-not-rated = 不计分
review-habit-yours = 你最常见的失误：{ $habit }。
review-habit-of = { $name }最常见的失误：{ $habit }。
review-lesson = 课程：{ $title }
review-accuracy = 准确率
review-percent = { $percent }%
client-move-name = { $number }. { $name }
client-move-number = 第 { $number } 步
row-pass = 停着
row-draw = 和棋
row-called-off = 已取消
row-limit = 步数上限
client-clock-terms = 用时：{ $clock }。人坐满并走出第一步后开始计时。
client-settings-not-read = 正在使用默认设置。{ $reason }
client-settings-not-saved = 设置无法保存。{ $reason }
seat-change-own = 坐到{ $seat }
seat-change-other = 把{ $name }换到{ $seat }
seat-change-swap = { $seat }（与{ $name }互换）

## A player's record

stats-title = 我的战绩
stats-title-of = { $name }的战绩
stats-rating = 等级分
stats-rating-value = { $rating } ± { $spread }
stats-none-yet = 暂无
stats-no-rated-games = 还没有计分对局
stats-rated-games = 计分对局 { $count } 局
stats-provisional = { stats-rated-games }，暂定
stats-games = 对局
stats-tally = { $won } 胜 { $drawn } 和 { $lost } 负
stats-highest-level = 战胜过的最高难度
stats-without-help = 只算独立取胜的对局
stats-matched-level = 下一位对手
stats-matched-in-capture = 吃子玩法为 { $level } 级
stats-history = 等级分走势
stats-history-summary = 从 { $since } 的 { $first } 分到 { $until } 的 { $last } 分
stats-by-level = 按难度
stats-level-rating = 等级分 { $rating }
stats-people = 对真人
stats-by-kind = 按玩法
stats-won = 胜
stats-drawn = 和
stats-lost = 负
stats-fastest-wins = 最快胜局
stats-fast-win-title = { count-moves } · { $rules }
stats-fast-win = 对阵{ $against }，{ $date }
stats-empty = 下完一局，这里就会显示你的战绩。与电脑对弈可以获得等级分。

## The study board

study-title = 研究棋盘
study-to-move = 走棋方：{ $name }
study-to-take = { study-to-move } · 已吃：{ $taken }
study-filed = 你的笔记已存为研究，可在已存对局中找到。
study-copy-begun = 原对局保持不变，你现在看的是副本。
study-reviewing = 教练正在复盘…
study-better-moves-added = { $count ->
        [0] 教练没有更好的着法可以补充。
       *[other] 教练推荐的 { $count } 个更佳着法已作为变着加入列表。
    }
study-engine = 引擎
study-engine-off = 关
study-lines = { $count } 路变化
study-depth = 深度 { $depth }
study-comment = 注释
study-mark = 将这步棋标为 { $mark }
study-details = 详情
study-details-title = 标题
study-details-date = 日期
study-details-name = { $seat } 号位名字
study-edit-position = 编辑局面
study-listed = 研究
study-no-such-place = 研究中没有这个局面
study-is-main-line = 这已经是主线了
study-needs-move = 请先转到某一步棋
study-comment-too-long = 注释最多 { $most } 个字符
study-better-move = 优于实战的 { $played }。实战着法的问题：{ $reason }
study-wins = 必胜
study-loses = 必败

## Setting up a position

editor-title = 摆局面
editor-marble = 棋子
editor-eraser = 橡皮
editor-to-move = 走棋方
editor-taken = 已吃
editor-seat-count = { $name }：{ $count }
editor-one-more = 把被吃掉的棋子多分一枚给这个座位
editor-clear = 清空
editor-reset = 初始局面
editor-position-text = 局面文本
editor-study = 研究
editor-play = 对弈
editor-play-online = 联机对弈
editor-ready = 局面已摆好。
editor-no-such-seat = 当前规则下没有这个座位
editor-army-size = { $colour }需要 { $pieces } 枚棋子，现有 { $found } 枚
editor-game-over = 这个局面已经是终局了

## Practice

practice-rating = 解题等级分 { $rating } ± { $spread }
practice-due-title = 错题重做
practice-due = 今天有 { $count } 道待重做
practice-no-rating = 做一道棋题，即可获得解题等级分

## In more than one app

app-name = Starhop
app-game-name = 跳棋
app-continue = 继续
app-play-now = 马上开始
app-new-game = 新对局
app-new-online-game = 新建联机对局
app-online = 联机对弈
app-saved-games = 已存对局
app-learn = 课程与棋题
app-guide = 玩法说明
app-settings = 设置
app-quit = 退出
app-cancel = 取消
app-house-rules = 自定义规则
app-start-game = 开始对局
app-player-name = 名字
app-your-name = 你的名字
app-guest-name = 游客
app-server-key = 服务器密钥
app-server-address = 邀请链接或服务器地址
app-asking-server = 正在联系服务器…
app-spectators = { $count } 人观战
app-chat-line = { $name }：{ $text }
app-partner-chat-line = { $name }对队友说：{ $text }
app-partner-chat-prompt-alone = 只发给队友
app-partner-chat-prompt = 只发给{ $names }
app-chat-prompt = 说点什么
app-change-seats = 换座
app-saved-as = 已保存为 { $path }。
app-not-saved = 未能保存。{ $reason }
app-search = 搜索
app-no-game-matches = 没有符合条件的对局。
app-game-title = 标题
app-lesson = 第 { $number } 课
app-animation = 动画
app-language = 语言
app-same-as-device = 跟随本设备
app-theme = 主题
app-theme-light = 浅色
app-theme-dark = 深色
app-moves = 着法
app-previous-move = 上一步
app-next-move = 下一步
app-review-heading = 复盘
app-hole-empty = 空位
app-hole-marble = { $colour }棋子
app-hole-goal = 目标

## The terminal app: every screen

terminal-too-small = Starhop 需要至少 { $width }×{ $height } 的窗口，当前为 { $columns }×{ $rows }。
terminal-dumb = 游戏需要能移动光标的终端，而 TERM=dumb 表示当前终端做不到；starhop --help 会列出在任何环境下都能用的命令
terminal-prompt = { $label }：
terminal-ending = { $ending ->
    [goal] 到达
    [no-hops] 无可跳
    [repetition] 重复
    [limit] 限步
    [resign] 认输
    [timeout] 超时
    [agreed] 议和
   *[other] { $ending }
}
terminal-unfinished = 未结束

## The terminal app: the names of keys

terminal-key-arrows = 方向键
terminal-key-backspace = 退格键
terminal-key-backspace-short = 退格
terminal-key-control-c = Ctrl-C
terminal-key-control-g = Ctrl-G
terminal-key-control-l = Ctrl-L
terminal-key-control-u = Ctrl-U
terminal-key-control-z = Ctrl-Z
terminal-key-enter = 回车
terminal-key-escape = Esc
terminal-key-ends = < > Home End
terminal-key-space = 空格
terminal-key-tab = Tab

## The terminal app: what a key does

terminal-does-all-keys = 全部按键
terminal-does-back = 返回
terminal-does-back-hop = 退回
terminal-does-begin = 开始
terminal-does-cancel = 取消
terminal-does-change = 更改
terminal-does-chat = 聊天
terminal-does-partner-chat = 队内聊天
terminal-does-change-seats = 换座
terminal-does-choose = 选择
terminal-does-choose-topic = 选择主题
terminal-does-clear = 清空
terminal-does-cursor = 光标
terminal-does-delete = 删除
terminal-does-delete-it = 确认删除
terminal-does-done = 完成
terminal-does-history = 回看
terminal-does-hop-on = 继续跳
terminal-does-house-rules = 自定义规则
terminal-does-join = 加入
terminal-does-keep-it = 保留
terminal-does-menu = 菜单
terminal-does-move = 走棋或停下
terminal-does-name = 起名
terminal-does-new-game = 新对局
terminal-does-next = 切换
terminal-does-next-turning-point = 下个转折点
terminal-does-no = 否
terminal-does-open = 打开
terminal-does-open-file = 打开文件
terminal-does-open-link = 打开链接
terminal-does-pick = 选子
terminal-does-play-as = 切换为{ $name }
terminal-does-players = 玩家
terminal-does-private-link = 我的私人链接
terminal-does-quit = 退出
terminal-does-read-more = 查看更多
terminal-does-rename = 重命名
terminal-does-save-as = 另存为
terminal-does-scroll = 滚动
terminal-does-search = 搜索
terminal-does-filter = 筛选
terminal-does-lesson = 课程
terminal-does-other-person = 换个人
terminal-does-see-board = 查看棋盘
terminal-does-server-key = 服务器密钥
terminal-does-start = 开始
terminal-does-type = 输入
terminal-does-find-game = 匹配对手
terminal-does-tournaments = 比赛
terminal-does-standings = 积分榜
terminal-does-account = 账号
terminal-does-next-page = 下一页
terminal-reminder = { $words } · Ctrl-G
terminal-does-watch = 观战
terminal-does-yes = 是

## The terminal app: the home screen

terminal-home-about-continue = { $title }，{ count-moves }
terminal-home-about-new-game = 选择规则、玩家和用时。
terminal-home-about-saved = 每局棋都会边下边保存。
terminal-home-about-online = 用链接邀请朋友，任何 Starhop 服务器都行。
terminal-home-about-learn = 每课一分钟，还有每日一题。
terminal-home-about-record = 你的等级分、胜负和最佳胜局。
terminal-home-about-guide = 几张图看懂规则。
terminal-home-about-settings = 动画、提醒、你的名字和语言。

## The terminal app: a game

terminal-game-move = 着法
terminal-game-how-to-type = 要输入着法，请先按 / 键。
terminal-game-long-move = { $from }…{ $to }（{ $hops } 跳）
terminal-game-save-as = 另存为（.hop、.png、.gif 或 .svg）
terminal-game-file-name = 对局.hop
terminal-game-replace-file = { $path } 已存在，要替换吗？
terminal-game-invite = 邀请朋友：{ $link }
terminal-game-away = (离线)
terminal-game-say = 说
terminal-game-unsent-chat = 未发送，按 { $key } 编辑：{ $text }
terminal-game-clock-runs-on = 你的联机对局仍在进行，棋钟也没有停。输入 fg 即可返回。

## The terminal app: the study board and the editor

terminal-home-about-study = 用引擎推演着法，或者自己摆局面。
terminal-study-title = { study-title }：{ $rules }
terminal-study-engine = { study-engine }：{ $state }
terminal-study-arrow-from = 从 { $hole } 画箭头：移到终点按 a，或在原地按 a 画圈。
terminal-editor-title = { editor-title }：{ $rules }
terminal-editor-copy = 按住 Shift 拖选文本即可复制。
terminal-does-play-line = 按引擎走
terminal-does-alternative = 变着
terminal-does-comment = 注释
terminal-does-mark = 评注
terminal-does-lines = 候选数
terminal-does-arrow = 箭头
terminal-does-place = 放子或移除
terminal-does-rules = 规则
terminal-does-copy = 复制
terminal-does-paste = 粘贴
terminal-does-bin = 已吃加一
terminal-does-retry = 重做 { $count } 道错题
terminal-guide-alternatives = 这里试过的其他着法
terminal-guide-play-line = 走引擎推荐的着法
terminal-guide-lines = 增减引擎变化的路数
terminal-guide-annotate = 评注着法、写注释
terminal-guide-arrow = 从光标处画箭头或画圈
terminal-guide-details = 标题、日期和名字
terminal-guide-position = 编辑局面、从这里接着下

## The terminal app: a review

terminal-review-working = 正在复盘…
terminal-review-leads = { $unit ->
    [pieces] 领先子数
   *[moves] 领先步数
}
terminal-review-turning-points = 转折点
terminal-review-no-turning-points = 没有明显失误。

## The terminal app: saved games

terminal-saved = 已存对局（{ $count }）
terminal-saved-none = 这里还没有对局。
terminal-saved-about = { $rules }，{ count-moves }，{ $ending }
terminal-saved-deleted = 已删除
terminal-saved-confirm-delete = 永久删除“{ $title }”吗？
terminal-saved-open-file = 打开文件

## The terminal app: the lobby

terminal-online-no-games = 还没有对局。按 n 新建一局。
terminal-online-no-server = 谁都可以用 starhop-server 开服。
terminal-online-private-link = 打开此链接就能以你的身份下棋，请保密：

## The terminal app: lessons and puzzles

terminal-learn-puzzle = 第 { $number } 题
terminal-learn-today = 今日
terminal-learn-progress = 已完成 { $solved }/{ $total }
terminal-learn-progress-and-solitaire = 已完成 { $solved }/{ $total } · 单人最佳 { $best } 步，纪录 { $record } 步

## The terminal app: how to play

terminal-guide-keys = 按键与标记
terminal-guide-about-keys = 按回车查看全部按键，以及棋盘上各种标记的含义。对局中按 ? 也能查看。
terminal-guide-move-cursor = 移动光标
terminal-guide-next-stop = 下一枚棋子或下一个落点
terminal-guide-pick = 选子，再直接走到落点
terminal-guide-hop = 一跳一跳地走
terminal-guide-back-hop = 退回一跳
terminal-guide-put-down = 放下棋子
terminal-guide-type = 输入着法：j4-k5
terminal-guide-history = 回看对局
terminal-guide-ends = 转到开局或最后一步
terminal-guide-redraw = 重绘屏幕
terminal-guide-suspend = 挂起，用 fg 返回
terminal-guide-next-game = 下一局待走的棋
terminal-guide-read = 全部消息和聊天
terminal-guide-either = { $first }、{ $second }
terminal-guide-face = 把某个座位转到下方
terminal-guide-save = 保存棋谱或图片
terminal-guide-chat = 联机聊天
terminal-guide-partner-chat = 队内聊天
terminal-guide-change-seats = 开局前换座
terminal-guide-leave = 离开，对局会保存
terminal-mark-destination = 可停留，或只能经过
terminal-mark-trail = 最近的着法及其落点
terminal-mark-advice = 教练推荐的着法
terminal-mark-ladder = 教练提到的连跳
terminal-mark-hopped-over = 途中跳过的棋子
terminal-mark-straggler = 快掉队的棋子

## The terminal app: settings

terminal-settings-straggler-warning = 掉队提醒
terminal-settings-follow-turn = 棋盘转向走棋的人
terminal-settings-bell = 联机对局响铃
terminal-settings-on = 开
terminal-settings-off = 关

## The command line: errors

command-no-terminal = 游戏需要在终端中运行
command-output-not-terminal = 游戏需要在终端中运行；starhop --help 会列出不需要终端的命令
command-standard-input = 标准输入
command-players-against-rules = --players 列出了 { $listed } 人，但规则要求 { $players } 人
command-players-against-game = --players 列出了 { $listed } 人，但本局有 { $players } 人
command-clock-for-record = --clock 只用于新对局；棋谱沿用自己的用时
command-best-game-over = 对局已结束，无棋可走
command-solve-game-over = 对局已结束，无需求解

## The command line: output

command-show-seat = { $seat } { $name }：{ $standing }
command-show-placed-seat = { $seat } { $name }：{ $standing }，第 { $place } 名
command-show-left = 已退出对局
command-solve-proved = { $count } 步到达：已证明最短。
command-solve-unproved = { $count } 步到达：目前找到的最佳走法，未证明最短。
command-called-off = 已取消
command-games-none = 没有已存对局。
command-games-none-match = 没有符合条件的已存对局。
command-stats-others = { $people }在这里都有战绩；可用 --player 指定看谁的。
command-stats-no-such-player = 没有叫“{ $name }”的人在这里下完过棋；有战绩的是{ $people }
command-which-game = { $count ->
        [1] 文件里只有一局，--game 只能是 1
       *[other] 文件里有 { $count } 局；请用 --game 选一局，范围是 1 到 { $count }
    }
command-analyse-heading = 走棋方：{ $name }。领先{ $unit ->
        [pieces] 子数
       *[moves] 步数
    }如下，深度 { $depth }：
command-review-accuracy = 准确率：
command-review-habit = 最常见的失误：{ $habit }。课程：{ $lesson }。
command-import-known = 这局棋已保存过，编号为 { $id }，未重复添加。
command-import-odd-date = 日期“{ $date }”不是 2026-12-25 这样的格式，本局按今天的日期列出。
command-match-overview = { $rules }：{ $endings }；中位数 { $median } 步，最长 { $longest } 步
command-match-ending = { $ending } { $count } 局
command-match-tally = { $wins } 局获得第一（{ $share }%），得分率 { $score }%
command-review-finished = { $title }：{ $outcome }
command-review-unfinished = { $title }：未结束
command-review-leads = { $unit ->
    [pieces] 领先或落后的子数：
   *[moves] 领先或落后的步数：
}
command-review-turning-points = 转折点：
command-review-turning-point = { $unit ->
    [pieces] { $round }. { $name }走了 { $played }，约亏 { $loss } 子。更佳：{ $better }
   *[moves] { $round }. { $name }走了 { $played }，约亏 { $loss } 步。更佳：{ $better }
}
command-review-comment = { $unit ->
    [pieces] { $reason }更佳：{ $better }（约多 { $loss } 子）。
   *[moves] { $reason }更佳：{ $better }（约快 { $loss } 步）。
}

## The command line: starhop --help

help-starhop = 跳棋。不带命令时，在当前终端中打开游戏
help-home-folder = 可用 STARHOP_HOME 指定保存对局和设置的文件夹，用 STARHOP_LANG 指定语言。
help-ascii = 只用 ASCII 字符绘制
help-json = 输出 JSON
help-record = .hop 棋谱，或用 - 表示标准输入
help-rules = 预设及任意选项，如 classic,players=3,hops=long
help-position = 第 17 行到第 1 行（用 / 分隔）、走棋方的座位号，吃子玩法还要加上棋盒
help-seed = 随机种子相同则着法相同，受时间限制时除外
help-movetime = 每步最多思考的毫秒数 [master 的默认值：900]
help-nodes = 每步最多搜索的局面数，结果可完全重现
help-play = 立即开始或继续一局棋
help-play-players = 各座位的玩家：human、match 或难度，如 human,7。若每队只写一个，则由其走全队的棋子
help-play-clock = 如 10m+5s 或 30s/move
help-join = 参加或观看联机对局
help-join-link = 邀请链接、服务器地址或你的私人链接
help-join-name = 今后下棋使用的名字
help-join-watch = 只观战，不入座
help-show = 输出棋盘和着法
help-moves = 输出所有合法着法，每行一个
help-perft = 统计指定长度的着法序列数
help-best = 输出电脑的着法
help-best-level = 1 到 20，或 easy、medium、hard、expert、master
help-best-threads = master 思考时使用的线程数
help-match = 让电脑互相对弈，并轮换座位
help-match-players = 每个座位或每队的难度，如 hard,7
help-match-rules = 预设及任意选项
help-match-games = 对弈的局数
help-match-jobs = 同时进行的局数
help-match-json = 以 JSON 输出每一局
help-review = 找出对局的转折点，并给出更佳着法
help-review-output = 另存一份棋谱，把复盘内容写成注释
help-solve = 假定其他人不动，输出走棋方最快的收官走法
help-solve-movetime = 经过这么多毫秒后，给出当前的最佳结果
help-review-variations = 把更佳着法作为变着写入副本
help-analyse = 列出最好的几种着法，及各自的领先幅度和预计的后续变化
help-analyse-lines = 列出多少种着法
help-study = 在研究棋盘上打开对局或局面
help-game-number = 文件里有多局时选第几局，从 1 算起
help-render = 把局面画成 SVG 或 PNG，或把整局画成 GIF 动画
help-render-output = 要写入的 .svg、.png 或 .gif 文件，或用 - 把 SVG 写到标准输出
help-engine = 通过标准输入输出，按 CCP 引擎协议通信
help-games = 列出已存对局
help-games-search = 只列出标题、玩家、规则或日期中含有此文本的对局
help-games-result = 只列出你胜（won）、和（drawn）、负（lost）或未结束（unfinished）的对局
help-games-opponent = 只列出对手为 computer、person、某个难度或某个名字的对局
help-games-rules = 只列出使用此预设和这些选项的对局
help-stats = 输出你的等级分和战绩
help-stats-player = 多人在本机下棋时，指定输出谁的战绩
help-import = 把 .hop 文件中的对局加入已存对局，并输出其编号
help-export = 把已存对局写成 .hop 棋谱，或用 - 写到标准输出
help-delete = 删除一局已存对局
help-usage = 用法
help-commands = 命令
help-arguments = 参数
help-options = 选项
help-help = 显示帮助
help-version = 显示版本
help-with-default = { $help } [默认：{ $default }]
arguments-no-value = { $name } 需要一个值
arguments-unknown = 无法识别“{ $name }”
arguments-missing = 缺少 { $name }
arguments-conflict = { $name } 不能与 { $other } 同时使用
arguments-bad-value = { $name } 不能是“{ $value }”
arguments-bad-value-because = { arguments-bad-value }：{ $reason }
arguments-unreadable = 无法理解这条命令
arguments-refusal = { $reason }用 --help 可查看用法。
server-help-about = 提供在线跳棋服务。朋友可凭链接从浏览器、桌面版或终端加入
server-help-listen = 地址和端口；0.0.0.0:8080 会向家庭网络开放
server-help-data = 保存对局的位置 [默认：Starhop 数据文件夹中的 server]
server-help-create-key = 创建对局、比赛或匹配对手时必须提供的口令
server-help-trusted-proxy = 其 X-Forwarded-For 头可信的反向代理
server-help-thinkers = 同时计算的电脑走法、提示和复盘的数量 [默认：核心数减一]
server-help-metrics = 在 /metrics 提供 Prometheus 指标
server-help-no-rate-limits = 取消对每个地址和玩家的限制，用于压力测试
server-help-backup = 把数据库复制到新文件；服务器运行时也可以
server-help-restore = 用备份替换数据库，原数据库另行保留；请先停止服务器
server-help-admin = 把此用户名的玩家设为管理员；服务器运行时也可以
server-help-revoke = 恢复为普通玩家

## The desktop app

desktop-help-about = 桌面版跳棋
desktop-help-game = 要打开的 .hop 棋谱，或联机对局的链接
desktop-no-window =
    无法打开窗口（{ $cause }）。
    没有图形界面时，可以运行 starhop，在终端里下棋。
desktop-dismiss = 知道了

## The desktop app: menu

desktop-back = 返回
desktop-home = 首页
desktop-menu = 对局
desktop-key-control = Ctrl
desktop-menu-new-game = 新对局…
desktop-menu-open = 打开…
desktop-menu-save = 另存为…
desktop-menu-export = 导出图片…
desktop-menu-animate = 导出动画…
desktop-menu-copy = 复制棋谱文本
desktop-menu-paste = 粘贴棋谱
desktop-menu-settings = 设置…
desktop-copied-game = 已复制棋谱文本。
desktop-pasted-nothing = 粘贴的文本是空的，里面没有对局。
desktop-pasted-no-game = 粘贴的文本不是棋谱：{ $reason }

## The desktop app: files

desktop-file-open-heading = 打开对局
desktop-file-save-heading = 保存对局
desktop-file-export-heading = 导出图片
desktop-file-animate-heading = 将对局导出为动画
desktop-file-open = 打开
desktop-file-save = 保存
desktop-file-export = 导出
desktop-file-replace = 替换
desktop-file-browse = 浏览…
desktop-file-path = 文件路径
desktop-file-stem = 对局
desktop-file-kind-game = Starhop 棋谱
desktop-file-kind-picture = 图片
desktop-file-exists = 已有同名文件。
desktop-file-none-chosen = 没有选择文件。你也可以直接输入路径。

## The desktop app: settings

desktop-settings-theme-system = 跟随系统
desktop-settings-sound = 走棋音效
desktop-settings-coordinates = 显示棋位坐标
desktop-settings-stragglers = 棋子掉队时提醒我
desktop-settings-follow-turn = 同屏对弈时，棋盘转向走棋的人
desktop-settings-done = 完成

## The desktop app: home

desktop-tagline = 搭桥连跳，抢先到达对角。每局都会自动保存。
desktop-moves-played = { $moves } 步
desktop-continue-about = { $title } · { desktop-moves-played }
desktop-new-game-about = 规则、玩家和用时
desktop-online-about = 用链接邀请朋友
desktop-library-about = 接着下或复盘
desktop-record-about = 你的等级分和胜负
desktop-study-about = 变着与引擎分析
desktop-guide-about = 看图学规则
desktop-learn-about = 每课一分钟
desktop-daily = 每日一题
desktop-daily-about = 每天都有新棋题

## The desktop app: learning

desktop-solved = 已完成 { $count } 题。
desktop-solved-with-solitaire = 已完成 { $count } 题。你的单人最佳成绩是 { $best } 步，纪录是 { $record } 步。
desktop-lesson-done = 第 { $number } 课 · 已完成
desktop-puzzle-grade = { $grade } 级棋题
desktop-puzzle = 第 { $number } 题：{ $title }
desktop-puzzle-solved = 第 { $number } 题：{ $title }，已解出
desktop-all-exercises = 全部课程与棋题
desktop-guide-try = 试一试：{ $title }
desktop-guide-moving = 如何走棋
desktop-guide-pointer = 先点棋子，再点标记的棋位，或者直接拖过去。想自己选路线，就一跳一跳地点，再点一次棋子即可停下。
desktop-guide-keyboard = 键盘操作：方向键移动光标，N 切换到下一枚棋子或下一个落点。回车选子和走棋，空格一跳一跳地走，退格键退回一跳，Esc 放下棋子。H 是提示，T 旋转棋盘，Page Up 和 Page Down 回看对局。

## The desktop app: saved games

desktop-library-empty = 你下的棋会自动保存在这里。
desktop-library-open = 打开“{ $title }”
desktop-library-finished = { $date } · { desktop-moves-played } · 已结束
desktop-library-decided = { $date } · { desktop-moves-played } · { $winners }
desktop-library-study = 研究，{ $date } · { desktop-moves-played }
desktop-library-called-off = { $date } · 已取消
desktop-library-unfinished = { $date } · { desktop-moves-played } · 进行中
desktop-library-rename = 重命名
desktop-library-rename-confirm = 确认修改
desktop-library-delete = 删除
desktop-library-delete-question = 永久删除“{ $title }”吗？
desktop-library-delete-confirm = 确认删除

## The desktop app: a new game

desktop-server-key = 服务器密钥（如有）
desktop-field = { $title }：{ $value }

## The desktop app: online

desktop-online-help = 粘贴邀请链接，或输入服务器地址。也可以选择上方的“{ hosting-start }”。
desktop-online-connect = 连接
desktop-online-copy-private-link = 复制我的私人链接
desktop-online-copied-private-link = 已复制。打开它就能以你的身份下棋。
desktop-online-my-games = 我的对局
desktop-online-public-games = 公开对局
desktop-online-no-games = 暂无。
desktop-online-game-about = { $state } · { $rules }
desktop-online-join = 加入
desktop-online-open = 打开
desktop-online-watch = 观战
desktop-copy-invitation = 复制邀请链接
desktop-copy-link = 复制链接
desktop-chat-new = 新消息

## The desktop app: a game

desktop-card = { $name }：{ $standing }
desktop-card-with-clock = { $name }：{ $standing } { $clock }
desktop-card-away = { $name }（离线）
desktop-type-move = 输入着法
desktop-engine-line = 第 { $number } 路，{ $lead }：{ $moves }
desktop-study-help = 各方的棋都可以走。退回去改走别的着法，就会生成变着。鼠标右键可以画箭头和画圈。
desktop-move = { $name }：{ $move }
desktop-moves-first = 开局局面
desktop-moves-last = 最后一步
desktop-yes = 是
desktop-no = 否
desktop-ending-again = 再来一局
desktop-ending-review = 复盘
desktop-ending-board = 查看棋盘
desktop-review-working = 正在复盘…
desktop-review-flawless = 没有明显失误，下得好。
desktop-review-point = { $round }. { $move }
desktop-review-lost-moves = { $name }：约亏 { $amount } 步
desktop-review-lost-pieces = { $name }：约亏 { $amount } 子
desktop-review-lead-moves = { $name }：{ $amount } 步
desktop-review-lead-pieces = { $name }：{ $amount } 子
desktop-review-graph = 形势走势图。{ $lead }

## The desktop app: the board, for a screen reader

desktop-board = 棋盘。请使用方向键
desktop-board-at = 棋盘，当前位于 { $hole }
desktop-hole = { $hole }：{ $facts }
desktop-hole-marble = 棋子
desktop-hole-team-marble = { $team }的{ $colour }棋子
desktop-hole-picked = 已选中
desktop-hole-destination = 落点
desktop-hole-to-be-taken = 将被吃掉
desktop-hole-left-behind = 已掉队

## The server's refusals

api-needs-token = 此操作需要本服务器玩家的令牌
api-needs-key = 在本服务器创建对局需要密钥
api-no-such-route = 未找到
api-wrong-method = 不允许使用此请求方法
api-no-such-file = 没有这个文件
api-no-such-game = 没有这局棋
api-no-such-seat = 没有这个座位
api-no-such-position = 本局中没有这个局面
api-no-such-study = 没有这份研究
api-not-your-study = 这是别人的研究，请先创建副本
api-study-stale = 研究已在别处被修改，现在显示的是最新内容
api-study-too-large = 一份研究最大为 { $kibibytes } KiB
api-too-many-studies = 你已有 { $most } 份研究，达到上限，请先删除一份
api-study-in-play = 那局棋还有人在下，引擎不提供帮助
api-which-game = 棋谱里有 { $count } 局，请指定第几局，从 1 算起
api-bad-lines = 只能请求 1 到 { $most } 路变化
api-not-reviewed = 请先复盘
api-no-such-exercise = 没有这个课程或棋题

api-body-too-large = 请求体最多 { $bytes } 字节
api-body-incomplete = 收到的请求体不完整
api-unreadable-json = 无法解析 JSON：{ $cause }
api-unknown-command = 本服务器不认识这条命令
api-unknown-message = 本服务器不认识这条消息
api-needs-game-id = 在此连接上，这条消息需要带 game_id
api-not-followed = 此连接没有订阅那局棋
api-unknown-offer = 请求只能是 draw 或 takeback
api-bad-idempotency-key = Idempotency-Key 最多 { $most } 个字符，且只能用普通 ASCII 字符
api-name-length = 名字应为 1 到 { $most } 个字符
api-chat-length = 聊天消息应为 1 到 { $most } 个字符
api-seat-count = 规则要求 { $players } 人，但 seats 列出了 { $seats } 人
api-seat-or-team-count = 规则要求 { $players } 人，或 { $teams } 人各执多副棋子，但 seats 列出了 { $seats } 人
api-not-at-table = 那位玩家在本局中没有座位
api-partners-changed = 你的队伍刚有变动，消息未发送
api-update-needed = 你的 Starhop 不支持本局的规则。请更新，或用浏览器打开链接
api-update-to-play = 更新 Starhop 后才能下：{ $rules }
api-unknown-seat = 座位应是 me、open 或电脑难度，但{ $cause }
api-path-too-long = 路线上的棋位比整个棋盘还多
api-unreadable-date = 日期应写成 2026-12-25 的形式

api-not-your-seat = 那不是你的座位
api-stale-revision = 对局已更新到版本 { $revision }
api-review-not-over = 对局结束后才能复盘
api-summary-not-over = 对局还没结束
api-not-against-computers = 只有一人对电脑的对局才有下一局，请改为发起再战

api-too-many-requests = 此地址的请求过多，请稍候
api-too-many-players = 此地址新建的玩家过多，请稍候
api-link-too-long = 链接最多 { $bytes } 字节
api-too-many-creations = 此地址新建的对局过多，请稍候
api-too-many-chat-lines = 此地址发送的聊天消息过多，请稍候
api-too-many-hints = 此地址请求的提示和复盘过多，请稍候
api-too-many-connections = 连接数过多
api-too-many-followed = 一个连接最多订阅 { $most } 局棋
api-too-many-games = 你有 { $count } 局棋还没结束，请先下完或认输几局
api-server-full = 服务器上未结束的对局已达上限

api-stopping = 服务器正在停止，请稍后再试
api-storage-failed = 服务器无法使用存储，未作任何更改：{ $cause }
api-storage-damaged = 服务器无法使用存储，未作任何更改：数据库已损坏

## The server's refusals about accounts and other people

api-no-such-player = 没有这位玩家
api-no-such-username = 这里没有人使用这个用户名
api-no-such-kind = 没有这种玩法
api-banned = 你已被本服务器封禁
api-muted = 你已被管理员禁言
api-blocked = 有玩家不接受与你对弈
api-username-length = 用户名应为 { $least } 到 { $most } 个字符
api-username-letters = 用户名只能包含文字、数字、空格、点、连字符和下划线
api-username-reserved = 这个词不能用作用户名
api-name-taken = 这个用户名已被占用，或与已有的用户名太相似
api-password-length = 密码应为 { $least } 到 { $most } 个字符
api-has-account = 你已经有账号了
api-no-account = 你还没有账号
api-registration-closed = 本服务器不开放注册
api-wrong-sign-in = 用户名或密码错误
api-wrong-password = 密码错误
api-wrong-recovery = 用户名或恢复码错误，或恢复码已用过
api-too-many-guesses = 密码错误次数过多，请稍后再试，或使用恢复码
api-too-many-sign-ins = 当前登录的人较多，请稍后再试
api-rated-needs-account = 计分对局需要账号
api-rated-needs-clock = 计分对局必须限时
api-rated-set-up = 计分对局必须从初始局面开始
api-rated-seats = 计分对局的每个座位都必须是不同的真人
rated-unfair-table = 计分对局须为二至六人，且竞速玩法不能是五人
rated-blockable = 计分的竞速对局须使用竞赛规则，或自定义规则“{ option-win-filled }”
rated-short-limit = 计分对局的步数上限不能少于 { $least } 步
api-not-yourself = 那是你自己
api-too-many-relations = 最多只能关注或拉黑 { $most } 位玩家
api-pool-size = 匹配只支持 2、3、4 或 6 人
api-rematch-player-gone = 本局有玩家已离开服务器，无法再战
api-not-seeking = 你没有在等待匹配
api-push-unknown-service = 本服务器只通过 Chrome、Firefox、Safari 和 Edge 的服务推送通知
api-push-bad-keys = 无法读取订阅的密钥
api-not-admin = 只有管理员可以这样做
api-is-admin = 那位玩家是管理员，这一身份只能通过命令行更改
api-is-guest = 游客没有密码
api-report-length = 举报内容应为 1 到 { $most } 个字符
api-too-many-reports = 你还有 { $most } 条举报等待处理
api-too-few-days = 闲置不足 { $least } 天的内容不能清理

## Ratings among people

kind-race = 竞速
kind-long-hops = 隔空跳
kind-small-board = 小棋盘
kind-capture = 吃子
kind-duel = 双人{ $game }
kind-table = 多人{ $game }
kind-teams = 组队{ $game }
rating-provisional = { $rating }?
summary-rating-of = { $name }的等级分现为 { $rating }（{ $gain }）。
notice-on-trial = 如果有人没走第一步，对局将被取消。
notice-no-show = { $time }内未走第一步的人按弃权处理。
setup-rating = 计分
setup-rated-among-people = 每个人都要有账号，对局必须限时。不能使用提示、悔棋，也不能有电脑参加。
name-with-rating = { $name }（{ $rating }）
pool-players = { $count } 人

## A player's news

nudge-turn = 与{ $names }的对局轮到你了
nudge-clock = 与{ $names }的对局中，你快超时了
nudge-challenge = { $names }向你发起挑战
nudge-rematch = { $names }等你再战一局
nudge-round = “{ $name }”第 { $round } 轮已开始
nudge-the-computer = 电脑
news-game-found = 你的对局已开始
news-title = ({ $count }) { $title }
news-seeking = 正在匹配对手…
news-next-game = 下一局（{ $count }）

## The pages about people: finding a game

portal-no-server = 请先连接服务器
portal-old-server = 这个服务器版本太旧，不支持账号
portal-needs-update = 需要更新版本的 Starhop
portal-play = 对弈
portal-play-title = 匹配对手
portal-pools = 快速匹配
portal-pools-guest = 选择用时，即可与选了相同用时的玩家配对。有账号的话，这些对局会计分。
portal-pools-rated = 选择用时，即可与等级分相近的玩家配对。这些对局会计分。
portal-pools-casual = 选择用时，即可与选了相同用时的玩家配对。这些对局不计分。
portal-play-casual = 下不计分局
portal-play-rated = 下计分局
portal-waiting = { $count ->
        [0] 无人等待
       *[other] { $count } 人等待
    }
portal-seeking-for = { $terms }。对局开始时，你会自动进入。
portal-seeking-alone = { $terms }。暂时没有别人这样选。你可以再等等，也可以和水平相当的电脑下一局，不影响你在这里的等级分。
portal-stop-seeking = 停止匹配
portal-challenge-heading = 找熟人下
portal-challenge-help = 你可以挑战任何有账号的玩家。对方会立即收到通知，或在下次上线时看到。
portal-challenge = 挑战
portal-their-username = 对方的用户名

## The pages about people: players

portal-players = 玩家
portal-online-now = 当前在线
portal-online-count = 共 { $count } 人在线（含游客）。
portal-nobody-online = 没有注册玩家在线。
portal-is-online = 在线
portal-is-away = 离线
portal-guest = 游客
portal-deleted-player = 已注销的玩家
portal-find = 查找玩家
portal-followed = 我的关注
portal-follow-help = 在玩家的个人主页点“关注”，对方就会列在这里。
portal-follow = 关注
portal-unfollow = 取消关注
portal-blocked = 黑名单
portal-block = 拉黑
portal-block-help = 对方不会与你配对，也不能挑战你或加入你的对局。
portal-unblock = 取消拉黑
portal-report = 举报
portal-report-help = 只有本服务器的管理员能看到。
portal-report-text = 事情经过
portal-reported = 举报已提交。
portal-table = 本桌玩家
portal-leaderboard = 排行榜
portal-leaderboard-about = 带问号的是暂定等级分，排在正式等级分之后。
portal-no-leaders = 还没有人下完过这种玩法的计分对局。
portal-ratings = 等级分
portal-no-ratings = 还没有计分对局。
portal-past-games = 最近的计分对局
portal-never-met = 你们之间还没有下完过一局。
portal-score = 你与对方的交手战绩：{ stats-tally }。

## The pages about people: one's account

portal-tournaments = 比赛
portal-archive = 棋谱库
portal-study = 研究
portal-time-example = 19:30 或 2027-01-31 19:30
portal-date-example = 2027-01-31
portal-unreadable-time = 请输入时间，如 { portal-time-example }
portal-sentences = { $first }{ $next }
portal-account = 账号
portal-sign-in = 登录
portal-signed-in = 你已登录。
portal-sign-out = 退出登录
portal-known-here = 已有账号？
portal-new-here = 第一次来？
portal-playing-as-guest = 你正以游客身份下棋，名字是{ $name }。
portal-you-are-banned = 你已被本服务器封禁，但仍可观战，以及下载或删除自己的数据。
portal-register = 注册账号
portal-register-help = 有了账号，你就能获得等级分，并在任何设备上找到自己的对局。已经下过的对局会保留。无需邮箱。
portal-register-note = 用户名就是你在对局中的名字，之后不能更改。
portal-registration-open = 任何人都可以注册账号。
portal-registration-closed = 本服务器不开放注册，游客仍可下棋。
portal-username = 用户名
portal-password = 密码
portal-new-password = 新密码（至少 { $least } 个字符）
portal-guests-games = 你以游客身份下的 { $count } 局棋
portal-bring = 并入账号
portal-leave-behind = 留在游客名下
portal-recover = 使用恢复码
portal-recover-help = 这会设置新密码，并让你的其他设备退出登录。如果没有恢复码，可以向管理员索取。
portal-recovery-code = 恢复码
portal-codes-title = 恢复码
portal-codes-help = 忘记密码时，每个恢复码可供登录一次。请妥善保管，它们不会再次显示。
portal-codes-left = { $count ->
        [0] 你的恢复码已用完。请重新生成，以防忘记密码。
       *[other] 你还剩 { $count } 个恢复码。
    }
portal-new-codes = 生成新恢复码
portal-new-codes-help = 旧的恢复码将失效。
portal-my-profile = 我的主页
portal-change-password = 修改密码
portal-others-signed-out = 你的其他设备将退出登录。
portal-password-changed = 密码已修改。
portal-devices = 已登录的设备
portal-unknown-device = 未知设备
portal-this-device = 本设备
portal-last-used = 上次使用：{ $date }
portal-end-device = 让它下线
portal-own-data = 我的数据
portal-download = 下载全部数据
portal-downloaded = 已保存为 { $file }
portal-replace-link = 更换我的私人链接
portal-replace-link-help = 旧链接将失效，其他所有设备都会退出登录。
portal-link-replaced = 私人链接已更换。
portal-delete-account = 注销我的账号
portal-delete-guest = 注销此游客
portal-delete-help = 此操作无法撤销。你的等级分、研究和聊天记录将被删除，未结束的对局视为放弃。对手的对局会保留，但不再显示你的名字。

## The pages about people: administration

portal-admin = 管理
portal-reports = 举报
portal-no-reports = 没有待处理的举报。
portal-report-by = “{ $text }”由{ $name }于 { $date } 提交。
portal-see-table = 查看棋桌
portal-close-report = 关闭
portal-restricted = 禁言与封禁
portal-restricted-help = 暂无。你可以在玩家的个人主页上禁言、封禁，或重置其密码。
portal-muted = 已禁言
portal-banned = 已封禁
portal-mute = 禁言
portal-unmute = 解除禁言
portal-ban = 封禁
portal-ban-help = 对方将无法下棋或登录，其棋钟不会停。
portal-unban = 解除封禁
portal-reset = 重置密码
portal-reset-help = 对方的密码和恢复码将失效，所有设备都会退出登录。你会得到一个恢复码，请转交给对方。
portal-reset-done = 请把这个恢复码交给{ $name }，对方可以在“{ portal-recover }”中用它设置新密码。
portal-end-game = 终止对局
portal-end-game-help = 对局将被取消，不记结果，也不影响任何人的等级分。
portal-upkeep = 本服务器
portal-open-registration = 开放注册
portal-close-registration = 关闭注册
portal-clear-games = 清理废弃对局
portal-clear-games-help = 未结束且没有在计时的对局将被永久删除。
portal-clear-guests = 清理闲置游客
portal-clear-guests-help = 没有未结束对局的游客及其研究将被永久删除，已结束的对局会保留。
portal-idle-for = 至少闲置
portal-days = { $count } 天
portal-cleared = 已完成，数量见日志。
portal-log = 日志
portal-command-line = 命令行
portal-utc = { $time } UTC
portal-logged = { $act ->
        [appoint] 将{ $name }设为管理员
        [dismiss] 将{ $name }设为普通玩家
        [mute] 禁言了{ $name }
        [unmute] 解除了{ $name }的禁言
        [ban] 封禁了{ $name }
        [unban] 解除了{ $name }的封禁
        [reset_password] 重置了{ $name }的密码
        [end_game] 终止了对局 { $subject }
        [close_report] 关闭了举报 { $subject }
        [open_registration] 开放了注册
        [close_registration] 关闭了注册
        [clear_games] 清理了闲置 { $subject } 天的对局：{ $count } 局
        [clear_guests] 清理了闲置 { $subject } 天的游客：{ $count } 位
       *[other] { $act }
    }

## What the server program tells its host

server-only-this-computer = 目前只有本机可以加入。要对家庭网络开放，请加上 { $option }
server-friends-can-open = 同一网络里的朋友可以打开 { $link }
server-cannot-listen = 无法监听 { $address }
server-folder-in-use = 另一个服务器正在使用 { $folder }
server-halted = 服务器无法保存着法，棋钟已暂停
server-backup-no-database = { $folder } 中没有服务器数据库
server-backup-exists = { $file } 已存在，备份不会覆盖现有文件
server-backup-not-unicode = 文件名不是 Unicode 文本
server-not-its-database = { $file } 不是 Starhop 服务器的数据库
server-start-first = { $folder } 中没有当前版本的数据库，请先在那里启动服务器
server-admin-unknown = 没有人使用这个用户名，请先在服务器的网页上注册账号
server-admin-made = { $name }已成为管理员。
server-admin-revoked = { $name }不再是管理员。
server-restore-kept = 被替换的数据库已移至 { $folder }

## The page: its frame

page-description = 和朋友或电脑下跳棋，无需注册。
page-needs-scripts = Starhop 需要 JavaScript
page-needs-scripts-help = 请为本网站启用 JavaScript，然后刷新页面。
page-too-old = 浏览器版本太旧，无法运行 Starhop
page-too-old-help = iPhone 或 iPad 需要 iOS 16 及以上版本，其他设备需要 Safari 16、Chrome 105、Firefox 110 及以上版本。请更新本设备，或换一台设备打开链接。
page-not-loaded = Starhop 加载失败
page-not-loaded-help = 请检查网络连接，然后刷新页面。
page-navigation = 主导航
page-learn = 学习
page-title-home = Starhop · 跳棋
page-title-of = { $subject } · Starhop
page-title-your-turn = ● 轮到你了
page-failure-heading = 无法打开此页面
page-failure-retry = 重试
page-failure-home = 首页
page-no-game-heading = 这个链接没有对应的对局
page-no-game-help = 可能是链接不完整，也可能是对局已被删除。请让发链接的人重新发一个。
page-no-page-heading = 这个地址没有内容
page-no-page-help = 链接可能不完整，或者输错了。
page-unreachable = 无法连接服务器，请检查网络连接。

## The page: used throughout

page-done = 完成
page-copy = 复制
page-copied = 已复制。
page-copy-by-hand = 链接已选中，请手动复制。
page-facts = { $first } · { $next }
page-level = 难度
page-level-name = { $level ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
    [expert] 专家
    [master] 大师
   *[other] { $level } 级
}
page-computer-marked = 电脑（{ page-level-name }，{ $mark }）
page-match-me = 自动匹配

## The page: home

page-home-heading = 一路跳到对角。
page-home-pitch = 搭好桥，一口气跳过整个棋盘，抢先到达。和电脑下一局，或者发链接约朋友，无需注册。
page-home-play = 和电脑下
page-home-level = 电脑难度
page-home-more-people = 多人对局与挑战
page-home-more = 更多人数、用时和规则
page-home-practice = 提升棋力
page-my-games = 我的对局
page-lobby = 大厅
page-lobby-empty = 暂时没有公开对局。开一桌吧，这里的人都能加入。
page-listing-more = 显示更多
page-filter = 筛选{ $list }
page-filter-result = 结果
page-filter-opponent = 对手
page-filter-rules = 规则
page-listing-empty-table = 空桌

## The page: setting up a game

page-setup-kind = 玩法
page-setup-rules = 规则
page-setup-options = 微调规则
page-setup-how-many = 几人参加
page-setup-seat = { $seat } 号位
page-setup-seat-colour = { $seat } 号位：{ $colour }
page-setup-player = 玩家 { $number }
page-setup-player-colours = 玩家 { $number }：{ $colours }
page-setup-me = 我（本设备）
page-setup-friend = 朋友（链接邀请）
page-setup-computer = 电脑 · { $level }
page-setup-no-head-start = 无
page-setup-clash = 这个选项与其他规则冲突。
page-setup-table = 棋桌
page-setup-no-clock = 不限时
page-setup-rated = 计分对局
page-setup-listed = 在大厅公开，任何人都能加入或观战
page-key-heading = 本服务器需要密钥
page-key-help = 请向服务器的管理者索取。加入对局不需要密钥。

## The page: names and settings

page-server-slow = 服务器响应较慢，仍在尝试…
page-name-question = 朋友们该怎么称呼你？
page-name-continue = 继续
page-switch-question = 以{ $name }的身份下棋吗？
page-switch-warning = 此浏览器目前的身份是{ $name }。你可以在设置中切换回来。
page-switch-accept = 切换
page-switch-done = 你正以{ $name }的身份下棋。
page-identity-unknown = 本服务器已找不到{ $name }的记录。如果服务器数据恢复，你的对局也会恢复。
page-identity-doubtful = 以前在这里下过棋？在设置中切换玩家，即可找回对局。
link-unknown-player = 本服务器找不到这个私人链接对应的玩家
app-play-as = 切换为{ $name }
page-settings-animation = 走棋动画
page-settings-stragglers = 棋子掉队时提醒我
page-settings-sound = 轮到我时播放提示音
page-notifications = 轮到我或收到挑战时通知我
page-notifications-denied = 浏览器屏蔽了本网站的通知，请在浏览器设置中允许。
page-notifications-no-push = 通知已开启，但只在本页面打开时有效。
page-notifications-https = 通过 https 访问的服务器才能发送通知。
page-notifications-install = 要在 iPhone 或 iPad 上接收通知，请把本页面添加到主屏幕，再从那里打开。
page-name-is-username = 你的名字仍是{ $name }，因为这是你的用户名。
page-settings-hole-names = 显示棋位坐标
page-settings-other-device = 在其他设备上玩
page-settings-other-player = 切换玩家
page-settings-no-other-player = 本服务器上没有此浏览器用过的其他玩家身份。
page-settings-private-link = 私人链接
page-settings-private-link-help = 在那台设备上打开此链接。请勿外传：拿到它就能以你的身份下棋。

## The server: names, and the cookie that keeps a browser's tokens

api-name-invisible = 名字至少要有一个可见字符
api-recovery-foreign = 只有本服务器自己的页面可以发出此请求
api-recovery-tokens = 请发送 1 到 { $most } 个令牌

## The apps: a server's lobby, and who I am there

lobby-called-off = 已取消
lobby-reserved-for-you = 已为你留座
lobby-reserved-seats = 已预留 { $count } 个座位
lobby-server-back = 服务器已恢复连接，请再试一次
link-switch-question = 这是{ $name }的链接，而你在这里还有其他身份的对局。再打开一次即可切换为{ $name }，之后还能切换回来

## The page: the board

page-board = 棋盘
page-board-instructions = 棋盘。方向键在棋位间移动，N 和 P 在可选的棋位间切换。回车选择，退格键退回一跳，Esc 取消。
page-colour-neutral = 中立
page-choose-marble = 请选一枚棋子。
page-turn-rated = 请选一枚棋子。本局计分；使用提示、悔棋或议和则不计。
page-chain-picked = { $hole } 的棋子
page-chain-choose-hole = 请选一个标记的棋位。
page-chain-takes = { $move } 吃 { $count } 子
page-chain-may-stop = 继续跳，或点“确认”停在这里。
page-chain-must-hop = 这里不能停留，请继续跳。
page-chain-ready = 就走这步吗？
page-chain-sending = 正在走棋…
page-chain-back = 退回一跳
page-chain-confirm = 确认

## The page: what a screen reader lists after a hole's name

page-hole-selected = 已选中
page-hole-movable = 可以走
page-hole-reached = 路线为 { $path }
page-hole-takes = 吃 { $count } 子
page-hole-straggler = 快掉队了

## The page: whose turn it is

page-turn-yours-as = 轮到你走{ $colour }
page-turn-stragglers = 别让 { $holes } 掉队。
page-turn-watching = 你正在观战。
page-turn-home = 你已到达，队友还在继续。
page-turn-cut-off = 正在等待服务器
page-turn-cut-off-help = 这是断线前最后收到的局面。
page-game-over = 对局结束
page-hint-try = 试试 { $move }
page-past-start = 开局局面
page-past-after = 第 { $number } 步之后，共 { $total } 步
page-past-better = 更佳：{ $move }
page-past-played = 虚线是实战走的 { $move }。
page-past-play-on = 从这里接着下

## The page: players

page-player-open = 空座
page-player-here = 在线
page-player-away = 离线
page-player-resigned = 已认输
page-player-timed-out = 已超时
page-player-home = 到达
page-player-out = 出局
page-player-progress = 进度
page-player-share = 吃子占比
page-clock-hours = { $hours }时{ $minutes }分

## The page: seats changing hands

page-seat = 座位
page-seat-computer = 让电脑入座
page-seat-computer-question = 把{ $name }的座位交给电脑吗？
page-seat-computer-empty = 把空座交给电脑吗？
page-seat-computer-which = 把一个座位交给电脑吗？
page-seat-computer-help = 该玩家会收到通知，并且可以收回座位。
page-absent = { $names }好像离开了
page-replaced = 你不在时，电脑接替了你的座位
page-reserved-rated = 本局计分，已为你留座
page-reserved-for-you = 已为你留座
page-reserved-waiting = 等待{ $names }加入
page-leave-question = 确定离座吗？
page-leave-help = 离座后别人可以入座，不计胜负。
page-leave-decline = 留下
page-cancel-question = 取消本局吗？
page-cancel-help = 对局将就此结束，不分胜负，也无法再通过链接加入。
page-cancel-decline = 保留对局

## The page: choosing seats

page-sit-here = 坐这里
page-sit-here-as = 坐这里：{ $seat }
page-own-team = 你在{ $team }
page-own-team-with = 你和{ $names }同在{ $team }
page-own-sets = 你执{ $colours }
page-own-team-switch = 想换座，请在空座上点“坐这里”。
page-own-team-fixed = 在人坐满且有人走棋之前，房主可以调整座位。
page-arrange = 调整座位
page-arrange-pick = 先选玩家，再选新座位。
page-arrange-place = 请为{ $name }选一个座位。如果座位上有人，两人将互换。

## The page: invitations

page-invite = 邀请朋友
page-invite-link = 邀请链接
page-invite-help = 把这个链接发出去，对方打开即可入座。
page-invite-loopback = 这个地址只能在本机使用。要让其他设备加入，请用服务器的网络地址打开本页面。
page-clock-terms-begun = 用时：{ $clock }。人一坐满就开始计时。
page-clock-terms-none = 本局不限时。
page-join = 入座
page-join-heading = 还有空座
page-join-invited = 有人邀请你下棋
page-join-invited-by = { $name }邀请你下棋
page-join-help = 跳棋：{ $rules }。无需注册。
page-join-rated = 本局计分，需要有账号才能加入。
page-join-accept = 加入对局
page-join-decline = 只观战
page-share = 分享
page-share-heading = 分享本局
page-share-help = 有链接的人都能观战，有空座时还能入座。

## The page: during a game

page-sending = 正在发送…
page-own-draw-offer = 你已提出和棋。
page-own-takeback-offer = 你已请求悔棋。
page-game-maybe-elsewhere = 本服务器也找不到你的玩家身份，可能正在使用另一份数据。本页面会继续重试。
page-review-no-moves = 一步棋都没走，无法复盘。
page-game = 对局
page-game-polling = WebSocket 不可用：改用轮询更新
page-reconnecting = 连接已断开，正在重连…
page-halted = 服务器暂时无法保存着法，已有内容不会丢失。
page-halted-with-clock = 服务器暂时无法保存着法，棋钟已暂停。
page-download = 下载
page-take-back = 悔棋
page-take-back-for = 为{ $name }悔棋吗？
page-take-back-help = 这位玩家的上一步棋及之后的所有着法都会撤销。
page-draw-computers = 电脑总会同意，对局将立即结束。
page-draw-accept = 以和棋结束
page-offer-draw = 求和
page-offer-of-draw = { $name }提出和棋
page-offer-of-takeback = { $name }请求悔棋
page-offer-waiting = 正在等待答复。
page-offer-waiting-for = 正在等待{ $names }答复。
page-offer-accept = 同意
page-offer-decline = 拒绝
page-offer-withdraw = 撤回
page-resign-warning = 你将排在剩余名次的最后一名。
page-resign-who = 谁要认输？
page-resign-warning-shared = 只有该座位认输，并排在剩余名次的最后一名。
page-resign-warning-team = 你将代表整个{ $team }认输，全队排在剩余名次的最后一名。
page-resign-warning-shared-team = 全队一起认输，并排在剩余名次的最后一名。
page-keep-playing = 继续下
page-chat = 聊天
page-chat-empty = 还没有人说话。
page-chat-log = 聊天记录
page-chat-unread = { $count } 条未读
page-chat-send = 发送
page-chat-audience = 谁能看到
page-chat-everyone = 所有人
page-chat-partners = 队友
page-chat-to-partners = 只发给{ $names }
page-chat-no-partner = 桌上没有队友
page-chat-send-partners = 发给队友
page-chat-for-partners = 仅队友可见

## The page: the move list

page-moves-empty = 还没有走棋。
page-moves-first = 开局局面
page-moves-latest = 最新局面
page-moves-type = 输入着法，如 { $example }
page-moves-play = 走棋
page-entry-move = { $name }走 { $path }
page-entry-path = { $from } 到 { $to }
page-entry-pass = { $name }停着
page-entry-resign = { $name }认输
page-entry-timeout = { $name }超时
page-entry-draw = 协议和棋
page-entry-cap = 达到服务器的步数上限，对局终止

## The page: after a game

page-result = 结果
page-called-off = 已取消
page-solitaire-not-counted = 从初始局面出发且不用提示走完全程，才计入最佳成绩。
page-result-you-win = 你赢了！
page-result-your-team-wins = 你们队赢了！
page-result-same-round = 名次并列：在同一回合到达。
page-result-shared = { $names }并列获胜
page-result-home = { $count } 步到达
page-rematch-join = 加入再战
page-rematch-watch = 观看再战
page-review-close = 关闭复盘
page-review-working = 正在逐步分析…
page-review-progress = 复盘进度
page-review-flawless = 没有明显失误，下得好。
page-review-move = 第 { $number } 步
page-review-played = { $name }走了 { $played }。更佳：{ $better }。
page-review-loss = { $unit ->
    [pieces] 约亏 { $loss } 子
   *[moves] 约亏 { $loss } 步
}
page-graph-label = { $unit ->
    [pieces] 每步之后谁领先，按子数计
   *[moves] 每步之后谁领先，按步数计
}
page-graph-scale = { $unit ->
    [pieces] 领先子数，最多 { $widest }
   *[moves] 领先步数，最多 { $widest }
}

## The page: lists of games

page-listing-hosted = 你是房主

## The page: the study board and the editor

page-study-about = 随意推演各方的着法，看看引擎怎么评价，再用链接分享成果。
page-study-new = 新建研究
page-study-open-file = 打开 .hop 文件
page-study-mine = 我的研究
page-study-none = 暂无。每局已结束的棋也都有“研究”按钮。
page-study-several = 文件里有 { $count } 局棋
page-study-numbered = { $number }. { $heading }
page-study-delete = 删除
page-study-delete-question = 删除“{ $heading }”吗？
page-study-delete-help = 它的链接将失效。
page-study-copied = 现在这是你自己的副本，有单独的链接。
page-study-help = 各方的棋都可以走。退回去改走别的着法，就会生成变着。鼠标右键可以画箭头和画圈。
page-study-edit-or-play = 编辑或对弈
page-study-share = 分享这份研究
page-study-share-help = 有链接的人都能查看，他们的修改会存入各自的副本。
page-study-link = 当前局面的链接
page-study-picture = 图片
page-study-drawing = SVG
page-study-animation = 动画
page-study-record = .hop 文件
page-editor-against = 对手
page-editor-here = 同屏的另一位玩家
page-editor-you-move = 你执轮到走棋的一方。
page-editor-paste = 或粘贴其他局面
page-editor-use = 使用

## The page: learning

page-practice-lessons = 一分钟课程
page-practice-lessons-next = 已完成 { $done }/{ $total }。下一课：{ $title }
page-practice-lessons-done = 已完成 { $done }/{ $total }。
page-practice-daily = 每日一题
page-practice-daily-solved = 已解出，明天还有新题。
page-solitaire = 单人挑战
page-solitaire-task = 用最少的步数走到对面。{ $standing }
page-solitaire-record = 纪录是 { $record } 步。
page-solitaire-best = 你的最佳成绩是 { $best } 步，纪录是 { $record } 步。
page-learn-lessons = 课程
page-learn-lesson-done = 已完成
page-learn-puzzles = 棋题
page-learn-puzzle = { $number }. { $title }
page-learn-puzzle-solved = { $number }. { $title }，已解出
page-learn-solved = 已解出
page-learn-solved-count = { $solved }/{ $total }
page-learn-guide = 关于跳棋
page-learn-try = 试一试
page-grade = { $grade ->
    [1] 热身
    [2] 简单
    [3] 进阶
    [4] 困难
   *[5] 烧脑
}
page-exercise-lesson = 第 { $number } 课，共 { $total } 课
page-exercise-puzzle = 棋题 · { $grade }
page-exercise-daily = 每日一题 · { $grade }
page-exercise-trying = 该你走了
page-exercise-play = 请走 { $move }
page-exercise-so-far = 已走 { $count } 步。
page-exercise-solved = 答对了！
page-exercise-failed = 还没解出
page-exercise-restart = 重来
page-exercise-next-lesson = 下一课
page-exercise-next-puzzle = 下一题
page-exercise-finish = 完成

## Tournaments

tournament-swiss = 瑞士制
tournament-round-robin = 单循环
tournament-double-round-robin = 双循环
tournament-knockout = 淘汰赛
tournament-buchholz = 对手分
tournament-sonneborn-berger = 索伯
tournament-wins = 胜局
tournament-game-of = { $name }，第 { $round } 轮
tournament-numbered = { $name } { $number }
tournament-pitch = 一个链接就能办一场比赛。Starhop 会编排每轮对阵，带选手进入对局，并统计积分榜。
tournament-organise = 举办比赛
tournament-list-own = 我的比赛
tournament-list-open = 公开比赛
tournament-list-none = 目前没有进行中的公开比赛。
tournament-list-over = 已结束
tournament-all = 全部比赛
tournament-name = 名称
tournament-system = 赛制
tournament-table = 每桌人数
tournament-rounds = 轮数
tournament-rounds-as-needed = 视人数而定
tournament-options = 更多规则，如 board=small
tournament-venue = 对弈方式
tournament-on-screens = 线上
tournament-on-boards = 实体棋盘
tournament-public = 任何人（公开列出）
tournament-no-show = 迟到多久算弃权
tournament-no-show-usual = 2 分钟，慢棋按其用时
tournament-start-time = 开赛时间（可选）

## How far a tournament has got

tournament-not-started = 尚未开赛
tournament-round = 第 { $round } 轮
tournament-round-of = 第 { $round } 轮，共 { $rounds } 轮
tournament-finished = 已结束
tournament-starts-by-hand = 人到齐后，由主办人开赛。
tournament-starts-by-itself = 比赛将在以下时间开始。
tournament-games-left = 还有 { $count } 局正在进行。
tournament-next-round-in = 下一轮将在 { $time }内开始。
tournament-is-held = 下一轮由主办人开启。
tournament-needs-two = 至少两位选手就绪后，下一轮才会开始。
tournament-called-off = 比赛在产生任何结果之前就已终止。
tournament-winner = { $name }夺得冠军。
tournament-winners = { $names }并列第一。

## A player in a tournament

tournament-may-join = 现在还可以报名。
tournament-organiser-may-play = 想一起下的话，你也可以报名。
tournament-no-entry = 你无法报名：{ $reason }。
tournament-needs-account = 本比赛计分，需要有账号才能报名。
tournament-you-are-in = 你已报名。请留在本页，每局开始时会自动进入。请在 { $time }内走出第一步，否则按弃权处理。
tournament-you-are-in-on-boards = 你已报名。每轮开始时，这里会显示你的台次。
tournament-your-game = 你的对局：{ $names }。
tournament-your-board = 你的对局在第 { $table } 台，使用实体棋盘：{ $names }。
tournament-your-bye = 你本轮轮空。
tournament-you-sit-out = 你下一轮请假。
tournament-you-are-away = 你错过了对局。点“{ tournament-back }”之后，才会再为你安排对局。
tournament-you-withdrew = 你已退赛。
tournament-you-are-out = 你已被淘汰。
tournament-join = 报名
tournament-to-game = 进入对局
tournament-sit-out = 请假一轮
tournament-play-next = 参加下一轮
tournament-back = 我回来了
tournament-join-again = 重新报名
tournament-withdraw = 退赛
tournament-withdraw-help = 之后不再为你安排对局，进行中的对局按认输处理。已有成绩仍然有效。
tournament-to-standings = 即将返回积分榜。

## The organiser of a tournament

tournament-you-organise = 你是主办人
tournament-invite-first = 有两位选手报名后即可开赛。
tournament-start = 立即开赛
tournament-start-round = 开始第 { $round } 轮
tournament-schedule = 设置开赛时间
tournament-schedule-help = 留空则手动开赛。
tournament-hold = 暂缓下一轮
tournament-release = 恢复自动开始
tournament-finish = 结束比赛
tournament-finish-help = 进行中的对局将被取消，当前积分榜即为最终成绩。此操作无法撤销。
tournament-add-player = 添加选手
tournament-add-player-help = 适用于没有设备的选手。其对局在实体棋盘上进行，由你录入结果。
tournament-their-name = 选手名字
tournament-add-computer = 添加电脑
tournament-remove = 移除
tournament-remove-help = 之后不再为{ $name }安排对局，进行中的对局按认输处理。只有你能恢复其参赛资格。
tournament-readmit = 恢复参赛
tournament-results-awaited = 有 { $count } 局实体棋盘对局等你录入结果。
tournament-enter-results = 查看对局
tournament-enter-result = 录入结果
tournament-decide = 裁定
tournament-decide-help = 对局将被取消，所有人都能看到这个结果由你裁定。
tournament-correct = 更正
tournament-correct-help = 所有人都能看到结果被更正过。更正会影响积分榜，但不影响等级分。

## The players, games and standings of a tournament

tournament-standings = 积分榜
tournament-games = 对局
tournament-cross-table = 交叉表
tournament-bracket = 对阵图
tournament-projector = 大屏
tournament-invite = 邀请选手
tournament-invite-help = 扫码或打开链接即可报名。
tournament-qr-code = 链接的二维码
tournament-entrants = { $count } 位选手
tournament-nobody-yet = 还没有人报名。
tournament-no-device = 使用实体棋盘
tournament-organiser = 主办人
tournament-status-sits-out = 请假
tournament-status-away = 暂离
tournament-status-withdrawn = 已退赛
tournament-status-removed = 已移除
tournament-lines = { $first }–{ $last }
tournament-rank = #
tournament-number = 编号
tournament-player = 选手
tournament-points = 积分
tournament-rounds-won = 获胜轮数
tournament-not-paired = 本轮尚未编排。
tournament-bye = 轮空
tournament-being-played = 进行中
tournament-on-a-board = 实体棋盘
tournament-placed = { $place } { $name }
tournament-did-not-come = 缺席：{ $names }
tournament-nobody-came = 无人到场
tournament-absent = 缺席
tournament-corrected = 已由主办人更正
tournament-corrections = 主办人更正过 { $count } 个结果。
tournament-corrections-marked = 带 * 的是主办人更正过的结果。
tournament-final = 决赛
tournament-semi-finals = 半决赛
tournament-quarter-finals = 四分之一决赛
tournament-by-opponent = 每列是对阵该编号选手的得分。
tournament-by-round = 每列是一轮，先是得分，后是对手编号。
tournament-by-round-at-tables = 每列是一轮的得分。
tournament-score-against = { $score } 对 { $line }
tournament-score-by-bye = { $score } 轮空
tournament-swiss-points = 获胜或轮空得 1 分，和棋得 0.5 分。
tournament-round-robin-points = 获胜得 1 分，和棋得 0.5 分。
tournament-table-points = 每胜过一位选手得 1 分，每与一位选手并列得 0.5 分。人数不足的棋桌，满分与满员的棋桌相同；轮空得满分的一半。
tournament-swiss-ties = 积分相同时，依次比较对手分（所有对手的积分之和）、索伯分（所胜对手的积分，加上所和对手积分的一半）和胜局数。
tournament-round-robin-ties = 积分相同时，依次比较索伯分（所胜对手的积分，加上所和对手积分的一半）和胜局数。
tournament-knockout-rules = 和棋则交换座位加赛一局。若再次和棋，加赛中后走的一方晋级。
tournament-download-standings = 下载积分榜
tournament-download-games = 下载棋谱

## Hosting from the desktop

hosting-start = 本机开服务器
hosting-is-on = 我的服务器
hosting-title = 我的服务器
hosting-reach-network = 同一 Wi-Fi 或有线网络里的人，都能用浏览器打开此链接或扫码进入。除非路由器设置了放行，否则外网无法访问。
hosting-reach-local = 本机没有接入家庭网络，只有本机能打开此链接。请联网后再来查看。
hosting-firewall = 如果系统询问是否允许 Starhop 使用网络，请选择允许。
hosting-other-address = 改用 { $address }
hosting-lasts = 服务器会一直运行，直到你停止它或关闭 Starhop。对局和比赛会保留到下次，其间棋钟暂停。
hosting-play = 在这里下棋
hosting-stop = 停止服务器
hosting-stop-question = 要停止你的服务器吗？所有人都会断开，对局会保留到下次。
hosting-failed = 服务器启动失败：{ $reason }
hosting-closing-question = 关闭 Starhop 并停止服务器吗？对局会保留到下次。

## The archive

archive-about = 本服务器已结束的公开对局，最新的在前。
archive-search = 搜索
archive-search-help = 不需要的条件可以留空。结果以所填玩家为准；没填名字时，以先走的一方为准。
archive-player = 玩家的完整名字
archive-from = 开始日期
archive-to = 截止日期
archive-since = 自 { $date } 起
archive-until = 至 { $date } 止
archive-all = 显示全部
archive-older = 更早的对局
archive-none = 没有找到对局。
archive-none-so-far = 最近的对局中没有符合条件的，可以再查查更早的。

## Why a tournament refuses

tournament-unknown-system = 赛制必须是 { $systems } 之一
tournament-table-size = 比赛每桌须有 2 到 { $most } 位选手或队伍
tournament-knockout-of-two = 淘汰赛每桌只能有两方
tournament-round-count = 比赛的轮数须在 1 到 { $most } 之间
tournament-is-over = 比赛已结束
tournament-full = 比赛已满员，最多 { $most } 人
tournament-bracket-full = 对阵图已排定，没有空缺
tournament-last-round = 最后一轮已经开始
tournament-you-were-removed = 主办人已将你移出本比赛
tournament-no-sitting-out = 淘汰赛不能请假
tournament-too-few = 至少要有两位选手就绪
tournament-round-not-over = 本轮还没结束
tournament-no-such-pairing = 本比赛中没有这局棋
tournament-bad-places = 请为 { $count } 个座位各填一个 1 到 { $count } 的名次，缺席者填 0
tournament-played-on = 这会改变后面某一轮的对阵，而那一轮已有结果
tournament-needs-winner = 淘汰赛已结束，这局棋必须分出胜负
tournament-rated-needs-clock = 计分比赛必须限时，且须在服务器上进行
tournament-bad-seconds = { $field } 须在 { $least } 到 { $most } 秒之间
tournament-bad-time = 开赛时间应写成 2027-01-31T19:30:00Z 的形式
tournament-time-passed = 这个时间已经过了
tournament-not-organiser = 只有主办人可以这样做
tournament-too-many-computers = 一场比赛最多有 { $most } 位电脑选手
tournament-not-entered = 那位玩家没有参加本比赛
tournament-has-withdrawn = 该选手已退赛，只能由本人重新报名
tournament-too-many = 你主办的比赛还有 { $count } 场未结束，请先结束一场
tournament-unknown = 没有这场比赛
tournament-no-games = 本比赛还没有在服务器上下过的对局
archive-unknown-result = 结果必须是 { $results } 之一
