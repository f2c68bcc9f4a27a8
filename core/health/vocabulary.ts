/** The words that say little about what a statement is about, and those that say the same. */
import { meaningTerms } from '../text/terms.ts';

/** Words that a rule can have or lack without being about anything else. */
export const NEUTRAL = new Set(
  meaningTerms(
    `prefer default value required mandatory allowed permitted forbidden prohibited avoid only exactly currently
     project repository codebase code new remember note critical ensure rule team limit length size
     times dependency package manager over version total single entire whole fine first time`,
  ),
);
/** Verbs that say little more than "is" or "has". */
export const LIGHT_VERBS = new Set(
  meaningTerms(
    `set keep listen run follow live manage handle put place cap give add include contain provide rely choose pick
     adopt stick apply expect enforce belong configure write store start`,
  ),
);
export const NEUTRAL_HAN = new RegExp(
  '[本该]?项目|统一|一律|必须|务必|应该|应当|需要|要求|使用|采用|通过|基于|设置|设为|设定|默认|禁止|严禁|允许|可以|不要|不得|不能|始终|总是|' +
    '永远|所有|全部|时间|时候|版本|限制|注意|重要|进行|出现|返回|尽量|记得|一定|直接|每个|单个|目前|现在|优先|推荐|建议|代码|保证|确保|每次|一遍|一次|一下|一起|遇到|大小|一般|通常|都是|' +
    '[两二三四五六七八九十的了吗呢吧请我们你这那是把被就都也还和与或在要用为不来里中时作别勿会应需得到内期个多以给将可能对做之先走成]|后(?![端台])|上(?![传线限游])',
  'g',
);
/** Two wordings of one setting may each have some of these. In a duplicate they would matter. */
export const GENERIC = new Set([
  ...meaningTerms(
    `build support export cut base name format type style library framework runner tool install indent indentation
     allow need take last happen occur send deploy host serve define implement target lock fix interval period
     number count level mode strategy standard convention nothing older after`,
  ),
  ...Array.from(
    '执行跑写存保导出格式方案框架间隔锁定数名人次条每安装依赖包管理器缩进工具库方式规范标准风运有',
  ),
]);

export const RESPELLINGS: [pattern: RegExp, word: string][] = [
  [/\bPRs?\b/g, 'pull request'],
  [/\bend[- ]to[- ]end\b/gi, 'e2e'],
  [/\btimes? out\b/gi, 'timeout'],
  [/\bcheck(?:s|ed|ing)? in(?:to)?\b/gi, 'commit'],
  [/\b(?:check|confirm) with me\b/gi, 'ask'],
  [/\bdeps?\b|\bimportant\b/gi, ' '],
  [/\bchars?\b/gi, 'character'],
  [/单测/g, '单元测试'],
  [/跑/g, '运行'],
  [/修改|改动/g, '改'],
  [/修复/g, '修'],
  [/补充/g, '补'],
  [/添加|增加/g, '加'],
  [/删除|删掉/g, '删'],
  [/保存|存储|存放/g, '存'],
  [/编写/g, '写'],
];
