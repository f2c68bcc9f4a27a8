/** Ordinary words that name one of several options, so that one in place of another is a change. */

/** A group to a line. Spaces part its members, and `|` parts the spellings of one. */
const GROUPS = String.raw`
  utc local_time|本地时间 北京时间
  prod|production|生产环境|生产|线上|本番 staging|预发环境|预发 test(?:ing)?(?:_env\w*)?|测试环境|テスト環境 dev|development|开发环境 local(?:ly)?|本地 sandbox|沙箱 ci
  main master develop trunk
  frontend|front-end|client|前端 backend|back-end|server|后端
  mondays?|周一 tuesdays?|周二 wednesdays?|周三 thursdays?|周四 fridays?|周五 saturdays?|周六 sundays?|周日 weekdays?|工作日 weekends?|周末
  ms|milliseconds?|毫秒 seconds|secs?|秒 minutes?|mins|分钟 hours?|hourly|小时 days?|daily|每天 weeks?|weekly|每周 months?|monthly|每月 years?|yearly|每年
  kb|kilobytes? mb|megabytes? gb|gigabytes? tb|terabytes?
  at_most|maximum|max|no_more_than|up_to|最多|至多 at_least|minimum|min|最少|至少
  之前 之后
  above|over|more_than|greater_than|高于|大于 below|under|less_than|fewer_than|低于|小于
  except|excluding|不包括 including|even_(?:on|in|for)
  first|前四 last|后四
  enabled?|turned_on|开启|启用 disabled?|turned_off|关闭|禁用
  required|mandatory|必填 optional|可选
  sync|synchronous(?:ly)?|同步 async|asynchronous(?:ly)?|异步
  manual(?:ly)?|手动|人工 automatic(?:ally)?|自动
  public|公开 private|私有
  true false
  tabs?|制表符 spaces|空格
  single_quotes double_quotes
  upper-?case lower-?case camel-?case snake.?case kebab.?case
  ascending descending
  cents|分为单位 dollars|usd|元为单位 euros?|eur
  rebase(?:-merge)? squash(?:-merge)? merge_commits?
  npm pnpm yarn bun
  pip poetry uv conda
  jest vitest mocha pytest unittest
  postgres(?:ql)? mysql sqlite mongo(?:db)? redis memcached dynamo(?:db)? kafka rabbitmq sqs
  json yaml|yml toml xml csv parquet avro
  png jpe?g webp avif
  redux zustand mobx jotai pinia vuex
  zap slog logrus zerolog pino winston loguru structlog
  prisma drizzle typeorm sequelize gorm sqlc
  webpack vite rollup esbuild
  uuids? ulids? auto-increment(?:ing)?|自增
  rest graphql grpc
  english|英文 chinese|中文 japanese|日文 german french spanish`;

function patternOf(member: string): RegExp {
  const spellings = member.replaceAll('_', ' ').split('|');
  const bounded = spellings.map((word) =>
    word < '\u0080' ? `(?<![\\w/.-])${word}(?![\\w/-])` : word,
  );
  return new RegExp(bounded.join('|'), 'i');
}

const MEMBERS = GROUPS.trim()
  .split('\n')
  .map((group) => group.trim().split(' '));

export const ALTERNATIVES: RegExp[][] = MEMBERS.map((group) => group.map(patternOf));
