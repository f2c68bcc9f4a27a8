import { meaningTerms } from '../text/terms.ts';

/** Nearly every request to a coding agent has some of these, whatever it is about. */
export const EVERYDAY_TERMS = meaningTerms(
  `add change check code continue create current error explain file find first fix function good help implement issue
    keep last line list look new next old open problem project read remove repository run see set show start take tell
    test time today try work write through short long small big data value name part way case idea better best bad great
    nice fine clear simple easy quick help need give put turn move call ask say said know mean back down out over off
    next few little lot end point example different whole full step once already later user app item number text word
    不用 谢谢 模块 功能 现在 继续 好的 没有 一个 然后 看看 数据 一下 这个 代码 文件 问题 修改 实现 帮我 可以 需要 使用 进行 什么 怎么`,
);
