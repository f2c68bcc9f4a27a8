/** Ways of working of which a project takes one. The lines are written as in `choices.ts`. */

export const CONVENTIONS = `
  indent: tab tabs 制表符 | spaces space 空格
  quote string: single_quote single_quoted 单引号 | double_quote double_quoted 双引号
  name: camelcase camel_case lower_camel_case lowercamelcase 驼峰 小驼峰 | pascalcase pascal_case uppercamelcase 大驼峰 | snake_case snakecase underscore 下划线 蛇形 | kebab_case kebabcase 烤串 横杠 中横线 hyphen hyphenated dash 短横线 中划线 连字符 | screaming_snake_case upper_snake_case
  name: uppercase upper_case all_caps 大写 | lowercase lower_case 小写
  name: sentence_case | title_case
  name: singular 单数 | plural 复数
  sort: ascending oldest_first 升序 正序 | descending newest_first 降序 倒序
  merge pull_request commit history: squash squash_merge 压缩合并 | rebase rebase_merge 变基 | merge_commit no_ff 合并提交 ? merge
  branch: main_branch main 主分支 主干 | master | develop | trunk ? dev release
  timezone timestamp store: utc gmt 世界时 | local_time local_timezone local_time_zone 本地时间 本地时区 当地时间 | beijing_time asia_shanghai 北京时间 东八区 | pst pacific_time | est eastern_time | cet
  timestamp format: iso_8601 iso8601 iso rfc_3339 rfc3339 | epoch unix_epoch unix_timestamp unix_time ? unix
  money store: cent minor_unit integer 分为单位 整数 | dollar 元为单位 | decimal bigdecimal | float floating_point 浮点 浮点数 ? 分 元 decimals double string strings 字符串
  primary_key generate: uuid uuidv4 | ulid | uuidv7 | auto_increment autoincrement serial bigserial sequential 自增 | snowflake 雪花 | nanoid | cuid
  paginate: cursor keyset 游标 | offset page_number 偏移 偏移量 页码
  delete row: soft_delete soft_deleted 软删除 逻辑删除 软删 | hard_delete hard_deleted physically 硬删除 物理删除
  export module: named_export 具名导出 命名导出 | default_export 默认导出
  import path: absolute 绝对路径 | relative 相对路径
  component write react: function_component functional_component 函数组件 函数式组件 | class_component 类组件
  component write vue: composition_api 组合式 | options_api 选项式
  version: semver semantic_versioning 语义化版本 | calver calendar_versioning
  language write: english 英文 英语 | chinese 中文 汉语 简体中文 | japanese 日文 日语 | german | french | spanish
  day: monday 周一 星期一 | tuesday 周二 星期二 | wednesday 周三 星期三 | thursday 周四 星期四 | friday 周五 星期五 | saturday 周六 星期六 | sunday 周日 星期日 周天
  commit_message: imperative imperative_mood 祈使 祈使句 祈使语气 | past_tense 过去时 过去式
  manner: manual manually by_hand hand 手动 手工 人工 | automatic automatically auto automated 自动
  manner: synchronous synchronously 同步 | asynchronous asynchronously async 异步
  manner: optimistic 乐观 | pessimistic 悲观
  manner: lazy lazily 懒加载 | eager eagerly 预加载
  manner: public publicly 公开 公共 | private 私有
  manner: true | false
  manner: stateless 无状态 | stateful 有状态
  manner: sequentially serially one_at_a_time 串行 依次 | in_parallel 并行执行 ? parallel 并行 并发 concurrently
  manner: formal 书面语 | informal conversational 口语 口语化
  manner: active_voice 主动语态 | passive_voice 被动语态
  manner: horizontal horizontally 水平 横向 | vertical vertically 垂直 纵向
  manner: static_linking statically_linked 静态链接 | dynamic_linking dynamically_linked 动态链接
  manner: tax_inclusive 含税 | tax_exclusive 不含税 未税
  manner: prepaid 预付 预付费 | postpaid 后付 后付费
  log_level log: ^debug | ^info | ^warn ^warning | ^error
  function define write: arrow_function arrow 箭头函数 | function_declaration function_keyword 函数声明
  string concatenate: template_literal template_string 模板字符串 | string_concatenation 字符串拼接
  test mock database: testcontainers | h2 | embedded_postgres
  directory group code: by_feature feature_based 按功能 按业务 | by_type by_layer 按类型 按层
  repository code: polyrepo multi_repo separate_repositories 多仓 多仓库 ? monorepo 单仓
  auth api: oauth oauth2 | basic_auth | saml | ldap ? jwt session sessions cookie cookies
  error return: result_type error_values ? exception exceptions 异常
  timestamp display time: twelve_hour am_pm 十二小时制 | twenty_four_hour 二十四小时制
  class name styling: bem | smacss | oocss
  layout page: flexbox flex 弹性布局 | css_grid ? grid float floats
  layout page design: mobile_first 移动优先 | desktop_first 桌面优先
  deploy release: big_bang all_at_once 全量发布 ? canary 灰度 金丝雀
  api design: code_first 代码优先 | schema_first spec_first design_first contract_first 契约优先
  input form component: controlled 受控 | uncontrolled 非受控
  message send: at_least_once 至少一次 | at_most_once 至多一次 | exactly_once 恰好一次 精确一次
  copy object: deep_copy deep_clone 深拷贝 | shallow_copy 浅拷贝
  index array: zero_based zero_indexed | one_based one_indexed
  markup heading: atx | setext
  language text: traditional_chinese 繁体 繁体中文 | simplified_chinese 简体
  write: present_tense 现在时 | past_tense | future_tense
  region deploy: 北京 beijing | 上海 shanghai | 杭州 hangzhou | 深圳 shenzhen | 广州 | 成都 | 香港 hong_kong | 新加坡 singapore | 东京 tokyo | frankfurt 法兰克福 | ireland | virginia | oregon | london | sydney`;
