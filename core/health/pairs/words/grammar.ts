/** Words that shape a statement and name nothing. Spaces part them, and `_` joins a phrase. */

export const GRAMMAR = {
  filler: `
    a an the this that these those it its they them their there here we our us you your i me my he she who whom which
    what whatever how where wherever is are was were be been being am has have had having do does did done doing
    will would shall should must ought need needs needed to of by against with as into onto from around through via
    across along out back off away and or nor also too both either each every all any some such other own same
    so then than just very really quite simply strictly exactly always ever still already now
    today nowadays generally usually normally typically please remember note important critical make_sure
    keep_in_mind bear_in_mind as_a_rule in_general by_convention from_now_on going_forward these_days
    close_to behind generously liberally freely
    be_sure ensure get gets got gotten getting go goes went gone going use uses used using usage prefer preferred
    preferably favor favour require required requires mandatory expect expected want supposed meant s t ll re ve d m
    project repo repository codebase team rule policy convention standard thing anything something everything anyone
    everyone someone anybody everybody anywhere everywhere throughout like etc i_e per well actually
    directly straight plain fully completely overall consistently regardless no_matter
    no_exceptions without_exception under_any_circumstances at_all at_all_times don_t_forget do_not_forget never_forget
    not_only way ways itself yourself themselves ones let lets please kindly instead properly prefers wants expects likes yet even alone untouched unchanged but therefore hence thus whether another myself explicitly primarily mainly mostly purely go_ahead_and
    的 地 得 了 着 过 吗 呢 吧 啊 哦 嘛 请 我们 咱们 我 你 您 他们 它 它们 其 这 那 这个 那个 这些 那些 这里 此 该 本 是 为 把 将 被 让 给 就 都 也 还 又
    和 与 及 以及 或 或者 并 并且 且 而 在 于 从 向 往 到 至 对 对于 关于 由 以 按 按照 依照 根据 要 需 须 应 会 能 用 来 去 做 作 成 里 里面 中 内 上 下 之 所 个 些
    项目 本项目 仓库 代码库 代码仓库 工程 团队 统一 一律 一概 全都 均 皆 必须 务必 应该 应当 需要 要求 使用 采用 选用 改用 运用 利用 通过 基于 借助 始终 总是 永远 一直
    所有 全部 全 整个 整体 任何 一切 各 各个 每 每个 每一个 每条 每项 注意 重要 记得 记住 别忘了 别忘记 不要忘记 不要忘了 一定 千万 绝对 绝 直接 进行 尽量 尽可能 现在 已 已经
    优先 推荐 建议 首选 保证 确保 一遍 必填 必选 一下 一起 什么 互相 之间 一般 通常 平时 即可 就行 就好 就够 便 则 规定 约定 规范 规则 标准 原则 情况 东西 相关 相应 对应 一样 同样 严格 完全 大家 自己 一份 一条 一种 等 起来 出来 下来 掉 好 为准 即使 即便 哪怕 就算 不论 无论 不管 没有例外 无一例外 所以 因此 因而 故而 必需 不能少 不可少 少不了 必不可少 不可或缺 那边 这边 帮我 有没有 是否 必备 怎么 如何 老是 经 随 自`,
  not: `
    not never no zero none nothing nobody no_one nowhere neither cannot can_t don_t dont doesn_t didn_t won_t isn_t aren_t
    shouldn_t mustn_t needn_t wouldn_t no_longer no_need avoid avoids forbid forbids forbidden prohibit prohibited ban banned disallow
    disallowed off_limits refrain unnecessary unacceptable discouraged dislikes hates decided_against stay_away steer_clear hands_off out_of_bounds
    unsupported unwelcome no_go frowned_upon hasn_t haven_t wasn_t weren_t couldn_t
    不 不要 不得 不能 不可 不可以 不许 不准 不允许 不应 不应该 不用 不必 不需要 不再 不会 不做 无需 无须 没 没有 没必要 别 勿 切勿 请勿 禁止 严禁 避免 杜绝 不宜 不建议 不行 免 停止使用
    不支持 不让 不该 不接受 不提供 不推荐 不强制 不要求 用不着 犯不着 绝不 决不 永不 从不 不予 谢绝 慎用 少用 无法 不喜欢 不希望 不想 讨厌 概不 一概不 避开 勿用 不使用 不采用
    nicht nie kein keine pas jamais nunca não не нельзя नहीं मत`,
  /** What follows is turned down, and what came before stands. */
  instead: `instead_of rather_than in_place_of as_opposed_to 而不是 而非 不是 代替 替代 取代`,
  without: `without 不经 未经`,
  may: `
    may can could allowed allow allows permits permitted permit fine ok okay acceptable feel_free free_to welcome encouraged
    可以 可 允许 准许 没问题 没关系 无妨 随意 随便 放心 鼓励 也行 都行 也可以 也没事`,
  byDefault: `default defaults 默认 缺省`,
  /** It tells how things are, and sets nothing. */
  observed: `currently about roughly approximately on_average so_far 目前 当前 大约 大概 约 左右 平均`,
  only: `only solely exclusively sole 只 仅 只能 只用 只有 仅限 才 只许 只允许 唯一的`,
  most: `
    at_most no_more_than not_more_than no_longer_than no_larger_than no_bigger_than no_later_than up_to max maximum
    cap caps capped ceiling upper_limit upper_bound within or_less or_fewer or_lower or_shorter tops not_exceed never_exceed
    最多 至多 不超过 不得超过 不能超过 不要超过 不可超过 别超过 不应超过 不许超过 不允许超过 不大于 不多于 不高于 上限 最大 最长 最高 以内 之内 封顶 顶多`,
  least: `
    at_least down_to no_less_than no_fewer_than no_shorter_than minimum min floor lower_bound or_later or_newer or_higher or_above or_more
    and_above and_up and_later and_newer
    至少 最少 不少于 不得少于 不能少于 不低于 不得低于 不能低于 不小于 下限 最低 最小 最短 起码 及以上`,
  /** A threshold. Which side of it is wanted depends on the rest: "reject files over 5 MB". */
  above: `over above more_than greater_than larger_than bigger_than longer_than higher_than older_than exceed beyond past exceeds exceeding 超过 超出 大于 高于 多于 以上 满`,
  below: `under below less_than fewer_than smaller_than shorter_than lower_than 低于 小于 少于 不足 不到 不满 以下`,
  before: `before prior_to ahead_of beforehand until 前 之前 以前 才能 才可以 才可 方可 事先 提前`,
  after: `after afterwards once 后 之后 以后 事后`,
  when: `if when whenever while during in_case any_time every_time each_time 如果 若 假如 当 一旦 只要 时 时候 的时候 每次 每当 凡是 遇到 期间 的话`,
  unless: `
    unless except excluding other_than apart_from exception_of exception_is is_an_exception as_an_exception exempt not_apply
    除非 除了 除外 例外 破例 特例 豁免 以外 不受 不算 不适用`,
  where: `for in on at inside`,
  /** What follows is a reason, which a rule can have or lack. */
  because: `because since given_that otherwise as_it or_else due_to 因为 由于 考虑到 既然 否则 不然 要不然 原因是 以防 以免 免得 省得 毕竟 不然的话 否则的话`,
  /** What follows is an aim, an example or a consequence. */
  purpose: `such_as e_g for_example for_instance as_in 比如 例如 譬如 如 容易 会导致 会造成 会影响
    so_that to_avoid to_prevent to_keep to_save to_reduce to_ensure to_protect to_cut to_improve to_speed to_stay to_help to_limit to_simplify to_minimize to_make_sure in_order_to 以便 为了 方便 便于 防止 为防 好让 这样 从而 以保证 以确保 以减少 以提高 以提升 以降低 以节省 以避免 以防止 for_the_sake_of 为避免 为防止 为了避免 为保证 为确保 为减少 为提高 为方便 为节省 为降低 利于 有利于`,
};

/** Verbs that say little more than "is" or "has". A rewording swaps them freely. */
export const LIGHT_VERBS = `
  set keep kept stay remain put place live reside belong sit give given take taken make made include contain provide
  supply carry come came bring hold held follow stick adhere conform rely choose chosen pick adopt apply enforce handle
  manage configure define declare specify express represent treat consider regard reach hit meet try aim leave left see
  look find show appear happen occur become turn work operate perform conduct serve expose host listen bind support
  target accept pass land ship move switch standardize standardise base drive driven power route mark start begin end
  finish complete last continue proceed wait say tell know mean help attach accompany cover offer maintain wire hook_up
  bother worry care think assume depend involve exist stand fall grow introduce restrict tolerate head point act behave
  ought grab fill lay roll spin_up set_up end_up deal_with take_care_of sort_out prepare kick kick_in get_set go_through
  come_from rely_on opt settle_on reach_for lean stick_to ship_with feel seem let_go suit achieve attain employ
  utilize leverage designate dictate determine decide govern cause lead affect act_as count_as live_in sit_in
  found located situated enter exit bear possess earn spend intend tend practice practise respect honor honour
  obey carry_out take_place top_out max_out comprise consist contribute guarantee organize arrange structure centralize
  consolidate unify dial peg clamp constrain figure notice realize understand discover identify
  hand hand_off defer back backed push_through flow route_through funnel_through pipe face
  facing
  设 设为 设置 设定 设成 定 定为 定在 配 配置为 配成 保持 维持 放 放在 放到 放进 放入 置于 位于 给出 提供 包含 包括 带
  带上 带有 附 附上 附带 含 有 具备 遵循 遵守 符合 依靠 靠 选 选择 选型 处理 管理 负责 定义 声明 指定 表示 视为 算 当作
  作为 达到 达 出现 发生 变成 工作 操作 实现 完成 结束 开始 继续 等待 支持 接受 走 交给 切换 换 换成 改为 改成 控制 限制
  限定 限 监听 暴露 对外 出 入 进 开 起 上去 上来 过来 打 搞 弄 拿 看 说 进入 发现 涉及 用于 用来 维护 考虑 安排 准备
  动手 跟着 随之 属于 承担 完 留意 携带 配有 配上 容纳 占用 落在 保障 做到 做好 集中 收口 接 接入 调到 调成 调为 调整为
  定成 设在 设到 设置为 设置成 配到 配好 给到 开到 开成 留给 丢给 扔给 交由 托给 经过 经由 过一遍 依托 依赖于 取决于
  来自 出自 源于 用到 用上 选定 敲定 确定 决定 定下 认定 视作 看作 当成 算作 算是 称作 成为 变为 处于 存在于 拥有 具有
  带着 加以 予以 给予 得到 获得 享受 享有 受到 遭到 造成 导致 引起 引发 带来 产生于 影响 保持在 控制在 维持在 限制在
  限制为 限定在 达成 到达 满足 做成 办 办理 实施 实行 施行 落实 落地 推行 开展 归 归到 归入 收敛 收拢 汇集
  统管 接管 照 照着 照常 沿用 跟随 跟 参照 依据 遵照 看到 看见 见到 知道 了解 明白 认为 觉得 希望 想 想要 打算 试图 标
  标上 标为 标成 标记 标明 体现 代表 意味着 等于 相当于 构成 组成 面向 针对 适合 适用于 搭配 配合 结合 连同 坚持 搞定
  弄好 凑 撑 扛 花 花掉 占 够 剩 等到 等下 回 拿来 拿去 用作 充当 上到 升至 降到 降至 提到 提高到
  增至 减到`;

/** Everyday words that say the same. `|` parts the groups. */
export const EVERYDAY_SYNONYMS = `
  full whole entire total 完整 全量 | application app 应用 程序 | large big 大 | small little 小 | new fresh 新 新的 最新
  normal regular ordinary usual 普通 正常 | single individual 单 单个 单条 单一 | size length 大小 长度 体积 | real actual 真实 真正 实际
  code source 代码 源码 源代码 | logic 逻辑 | time 时间 | value 值 数值 | style 风格 | mode 模式 | type 类型 | content 内容 | tool 工具 | first 先 首先 第一 第一步 第一批 | limit threshold 阈值 门槛
  existing current 现有 已有 原有 | layer 层 | framework 框架 | large bigger larger 较大 大型 重大 | small smaller 较小 小型 | person people 人 人员 | previous earlier older 更早 更老`;

/** Nouns and adjectives so general that one wording has them and another does not. */
export const EVERYDAY = `
  up down available reachable accessible present ready possible able safe proper appropriate correct real actual single
  individual given constraint statement generic certain specific particular usual regular normal ordinary common general
  basic simple explicit full whole entire total later soon long short large big small little high low many much few more
  most less least further good best right new fresh existing current fixed hard strict official first initial one final
  next enough necessary extra additional code source value number amount count level kind type sort style mode manner
  method approach means mechanism strategy scheme tool tooling library lib framework solution system layer logic stuff
  item piece part point case time times moment period duration window length size limit threshold setting choice option
  goal purpose step process task gate bar capacity app application developer engineer people person agent assistant
  contributor platform provider engine runtime stack runner unit_of content detail context matter sake future forward
  again together matching corresponding relevant related dedicated last previous earlier early late recent recently
  latest modern typical entirely overall sure nice easy easier cheap reasonable sensible suitable useful
  helpful meaningful sufficient adequate essential various different similar identical equivalent respective associated
  underlying else elsewhere somewhere sometimes often rarely twice again_later between among upon toward towards versus
  plus side edge area spot section portion bit lot lots couple pair series bunch variety shape aspect factor element
  situation scenario circumstance occasion reason effect outcome impact benefit idea concept principle habit pattern
  technique technology tech workflow operation action activity behavior behaviour effort basis foundation
  source_of_truth truth clause criteria criterion guideline norm decision quantity sum timeframe day days week month year
  minute second worth company better worse higher wider newer cheaper simpler arbitrary anyway classic things folks human colleague teammate reader
  新 新的 现有 固定 正式 主要 单 单个 单次 单条 单一 一个 一次 同一 具体 显式 立即 立刻 马上 及时 正常 普通 简单 合适
  正确 真正 实际 长 短 大 小 多 少 高 低 较 更 最 先 再 然后 首先 完整 全量 额外 代码 源码 值 数 数量 数值 个数 次数
  级别 类型 种类 形式 风格 模式 方式 办法 机制 策略 工具 库 框架 系统 层 逻辑 内容 部分 场景 时间 时长 周期 长度 大小
  体积 阈值 门槛 目标 步骤 流程 过程 应用 程序 开发者 人 人员 同事 助手 地方 位置 次 条 位 份 项 种 件 台 张 专门 分别
  同时 区别 特别 别的 不同 不断 不过 单位 容量 算法 中心 平台 引擎 今后 通用 约束 真实 一共 总共 总 日常 事 事情 阶段 端
  性 化 卡点 红线 底线 其他 其它 其余 另外 别处 各处 到处 随处 各种 各类 这类 那类 此类 这种 那种 这样 那样 如此 某 某个
  某些 任意 有些 一些 一点 几 几个 几次 若干 许多 很多 大量 少量 不少 很 太 非常 特别是 稍微 过于 足够 刚好 正好 恰好
  确实 的确 其实 本来 原来 原本 原有 原 仍 仍然 依然 依旧 还是 照样 总之 反正 毕竟 终究 最终 最后 最初 起初 刚 刚刚 早
  晚 尽快 尽早 随时 届时 到时 平常 往往 经常 常常 常见 常用 偶尔 有时 后续 以往 从此 将来 未来 之类 等等
  像 类似 相同 一致 统统 通通 逐一 一一 各自 彼此 相互 本身 自身 自行 主动 被动 单纯 纯粹 明确 清楚 清晰 合理 适当
  妥善 良好 充分 必要 重点 核心 关键 基本 基础 常规 难 麻烦 可能 也许 大概率 肯定 显然 方面 层面 环节 范畴 状况
  情形 效果 作用 目的 原因 理由 结论 做法 用法 手段 途径 思想 技术 技术栈 选项 习惯 惯例 形态 式 型 版 类别 级 档 款 套
  组 段 块 片 篇 轮 遍 趟 回合 笔 名额 总数 总量 数目 条数 太慢 太长 太多 太大 太高 太难 难读 省事 省钱 省时 更好 更快 更高 最好 最佳 最优 合格 一项 一段 一张 每一 这么 那么 哪个 重新 持续 初始 身份 空间 参考 第二 两边 一层 这一关 一关 一步 下一步 频繁 量级 幅度 程度 期 期内 时段 时间段 时间点 天数 小时数 秒数
  realistic noise noisy clutter pointless overkill tidy messy advisory 多余的 噪音 余量 整洁 不少人
  长短 多少 多久 多大 多长 公司 我方 咱 同学 开发人员 工程师 别人 他人 对方 双方 里边 外边 上面 下面 前面 后面 上边 下边
  边 处 侧 方 者 员 器 率 度 量 子项`;
