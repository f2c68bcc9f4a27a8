/** Words that show what part their neighbours play. */
import { groupsIn } from '../lexicon.ts';

const CUES = {
  /** The answer to "which?" follows. */
  answer: `
    use uses used using prefer with via through by is are be as target targets follow follows go_through rely_on : ：
    用 使用 采用 选用 改用 为 是 设为 定为 改为 成 写成 转成 改成 按 按照 以 由 从 基于 通过 走 选 选择 遵循 交给 接 接入 对接 调用 靠 依靠 借助 换成 换用`,
  /** These lead to an answer only after a word for putting or making something. */
  place: `in into to on under at from off against 在 到 进 放在 放到 放进 定在 存在 存到 位于 置于`,
  putting: `
    store write put place live keep kept belong go goes sit deploy host build branch run set default target
    is are be log print send open 放 放在 放到 放进 位于 置于 配 设 定`,
  /** These join a setting and its value, in either order: "Jenkins is our CI". */
  naming: `is 是 为 作为 负责`,
  direction: `to into from than then before after 到 成 再`,
  /** Chinese closes a phrase of place or time with one of these, where English opens one. */
  closing: `里 中 下 前 后 之前 之后 以前 以后`,
  article: `a an the our`,
  /** "In every file" narrows nothing. */
  universal: `every each all any`,
  sweeping: `all every always any anywhere everywhere 所有 一律 统一 都 全部 任何 始终`,
  /** An amount beside one of these is a bound, though it does not say which. */
  limit: `threshold gate limit bar budget cutoff 阈值 门槛 线 红线 卡点 底线`,
  /** These name a lower bound. */
  floor: `deployment_target msrv oldest earliest lowest`,
  /** These name where an amount starts from. */
  baseline: `core initial starting reserved desired baseline 核心 初始 起始 常驻 预留`,
  /** A number after one of these names a thing, and measures nothing. */
  label: `step phase stage tier level rule section chapter issue round option case no rfc pep adr ticket`,
  /** The threshold after one of these is what is wanted: "keep it under 5". */
  wanting: `keep stay must should be 保持 控制 必须 达到 要求 需要 须 需 应 needs need requires`,
  /** What follows is the one way in which the thing is done. */
  choosing: `
    use uses using prefer prefers choose pick adopt follow follows target targets with via through by as into
    用 使用 采用 选用 改用 选 选择 为 是 设为 设成 定为 改为 改成 换成 成 写成 存成 转成 转为 配置为 按 按照 依照 根据 以 由 基于 通过 走 遵循 交给 接 接入 对接 默认 首选 优先 靠`,
  /** These say who does it, and that can be a scope: "decided by the server". */
  agent: `by 由 交给 以`,
  /** A thing is kept in one place and written in one form, whatever those are called. */
  keeping: `
    store write put place live keep kept belong go goes sit host default defaults set define declare
    放 放在 放到 放进 位于 置于 定在 定义 声明`,
  /** What can be done with one thing and with another besides. */
  adding: `
    test validate support add include mention see refer consult link compatible careful familiar help work comply
    integrate cover accept monitor review describe documentation update notify search filter available
    支持 包含 包括 参考 参见 见 详见 注意 适配 适用 可用`,
  /** These offer an option beside another. */
  besides: `also too support 也 还 支持 同时`,
  /** These lift a duty, and forbid nothing. */
  exempting: `optional required mandatory needn_t no_need unnecessary 不必 无需 无须 不需要 没必要 可选 选填`,
  /** After a verb and 不, these say that it does not succeed. */
  outcome: `通 掉 住 了 动 上 下 起 出 开`,
  /** Doing one of these to a thing is much like forbidding it. */
  undoing: `delete deprecate reject ignore stop hide greyed_out replace exclusive`,
  /** To forbid one of these is to ask for something. */
  neglecting: `ignore swallow unhandled breaking neglect missing`,
  /** A later clause that opens with one of these explains the rule. */
  explaining: `they it that which see or 会 拖 省 见 详见 参见 太`,
  /** Each picks out another share of what follows. */
  determiner: `own other same some all 自己 别人 他人 其他 部分 全部`,
  /** An edit passes over these, though two of them can name two places. */
  locator: `for in on at with from to into 上 下 内 从 往 向 给 已 已经`,
  source: `from 从`,
  destination: `to into onto 到 向 往`,
  copula: `is are be`,
  /** Only a whole clause has one of these. */
  finite: `is are must should may can has have never always`,
  concluding: `所以 因此 因而 故而 therefore hence thus`,
  /** Only a rule has one of these. */
  commanding: `
    must should never always 必须 务必 应该 应当 要 需要 一律 统一 禁止 严禁 不要 不得 别 不许 不准 请 可以 允许 都 就`,
  /** A clause with one of these tells how things are, to explain a rule. */
  complaining: `
    too slow flaky noisy expensive painful unreliable annoying fragile already
    会 可能 很 很多 比较 非常 过于 已经 经常 常常 老是 麻烦 不够 不好 不稳定 有限 紧张 难 慢`,
  /** So does a Chinese clause that ends with one of these. */
  judging: `长 大 多 高 低 少 紧 差 贵 问题 风险 坑 要求 可靠 频繁 复杂 抖动 考虑 起见`,
  /** These name where a rule comes from: "per the style guide, …". */
  citing: `per according 根据 依据 依照 按照 按 鉴于 出于`,
  negating: `non 非`,
  /** A name before one of these is an option: "history mode", "Service 层". */
  kind: `mode layer style format method function 模型 方式 写法 方案`,
  /** After "or", these tell what happens otherwise. */
  resulting: `will would won ll get gets breaks fails`,
  logLevel: `debug info warn warning error`,
  /** "When configuring it" tells when the rule comes to mind, and narrows nothing. */
  occasion: `config design debug investigate bug performance review pull_request init`,
  ahead: `before ahead prior earlier early notice 前 之前`,
  /** After a name, these only say what kind of thing it is: "the `--json` flag". */
  classifying: `
    channel feature_flag command script function dependency header column table branch module class component
    variable parameter annotation decorator macro keyword plugin service hook tag alias protocol syntax`,
  pronoun: `it them this that 它 它们 这样 这么 这种`,
  obliging: `have has need needs ought try remember want wants required supposed expected make be`,
  speaker: `user 用户`,
  reporting: `
    said says asked asks told prefers wants wanted likes expects insists requested hates dislikes
    希望 说 要求 喜欢 偏好 习惯 强调 表示 提过 说过 明确 倾向 不喜欢 不希望 不想 讨厌`,
  /** What comes before is the answer: "Argo handles deploys". */
  owning: `handles owns manages powers provides 负责 作为`,
};

export const CUE = Object.fromEntries(
  Object.entries(CUES).map(([name, words]) => [name, new Set(groupsIn(words).flat())]),
) as Record<keyof typeof CUES, Set<string | undefined>>;
