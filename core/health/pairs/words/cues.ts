/** Words that show what part their neighbours play. */

export const CUES = {
  /** The answer to "which?" follows. */
  answer: `
    use uses used using prefer with via through by is are be as target targets follow follows : ：
    用 使用 采用 选用 改用 为 是 设为 定为 改为 成 写成 转成 改成 按 按照 以 由 从 基于 通过 走 选 选择 遵循 交给`,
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
  /** A number after one of these names a thing, and measures nothing. */
  label: `step phase stage tier level rule section chapter issue round option case no`,
  /** The threshold after one of these is what is wanted: "keep it under 5". */
  wanting: `keep stay must should be 保持 控制 必须`,
};
