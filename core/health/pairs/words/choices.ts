/**
 * Options of which a project takes one. A line has what they are a choice for, then the options.
 * `|` parts the options, and spaces part the spellings of one.
 */

export const CHOICES = `
  package_manager dependency install script run: npm npx | pnpm | yarn | bun
  package_manager dependency install environment python: pip | poetry | uv | conda | pipenv | pdm
  build dependency java: maven mvn | gradle | bazel
  build frontend: webpack | vite | rollup | esbuild | parcel | rspack | turbopack
  test unit run write: jest | vitest | mocha | jasmine | ava
  test unit run write python: pytest | unittest | nose
  test unit run write java: junit | testng | spock
  test e2e run write frontend: playwright | cypress | selenium | puppeteer | webdriverio
  format lint: prettier | biome | dprint
  lint validate: eslint | oxlint | tslint | biome
  format python: black | ruff | yapf | autopep8
  lint validate python: flake8 | pylint | ruff
  typecheck validate python: mypy | pyright
  database store data: postgres postgresql pg | mysql | mariadb | sqlite | mongodb mongo | dynamodb | oracle | cassandra | sql_server | tidb | clickhouse
  cache store: redis | memcached | in_memory in_process 进程内 本地缓存 | caffeine
  queue message event send: kafka | rabbitmq | sqs | rocketmq | nats | pulsar | activemq
  job queue background: celery | rq | dramatiq | sidekiq | resque | bullmq
  search index: elasticsearch | opensearch | solr | meilisearch | algolia | typesense
  database access query orm: prisma | drizzle | typeorm | sequelize | knex | kysely | gorm | sqlc | sqlx | sqlalchemy | peewee | mybatis | hibernate jpa | jooq | diesel
  migration database schema: flyway | liquibase | alembic | goose
  state global frontend store: redux redux_toolkit | zustand | mobx | jotai | recoil | pinia | vuex | riverpod | bloc | getx
  fetch data request: swr | react_query tanstack_query | rtk_query | apollo
  request send api: axios | ky | superagent | fetch_api native_fetch | httpx | aiohttp | urllib | okhttp
  frontend ui component: react | vue | angular | svelte | solidjs
  ui component: antd ant_design | mui material_ui | chakra | element_plus element_ui | shadcn | vuetify | naive_ui | mantine
  ui page ios android: swiftui | uikit | jetpack_compose
  styling component write class: tailwind tailwindcss | css_modules | styled-components | emotion | sass scss | bootstrap | unocss
  backend web api service: express | fastify | koa | nestjs | hono | django | flask | fastapi | gin | fiber | chi | actix | axum
  validate schema input: zod | yup | joi | valibot | ajv | pydantic | marshmallow
  form: formik | react_hook_form
  timestamp format parse: dayjs day_js | date_fns | momentjs moment_js | luxon
  log print: zap | slog | logrus | zerolog | pino | winston | bunyan | loguru | structlog | log4j | logback
  chart: echarts | chart_js chartjs | recharts | highcharts | d3
  ci run build: github_actions | gitlab_ci | jenkins | circleci | travis | buildkite
  deploy service: aws | gcp google_cloud | azure | vercel | netlify | heroku | aliyun 阿里云 | 腾讯云
  infrastructure: terraform | pulumi | cloudformation | cdk
  ticket bug commit: jira | github_issues | trello | asana | 禅道
  notify send: slack | 钉钉 dingtalk | 飞书 lark | 企业微信 | discord
  hash password encrypt store: bcrypt | argon2 argon2id | scrypt | pbkdf2 | md5 | sha1 sha_1 | sha256 sha_256
  sign token: hs256 | rs256 | es256
  store token: localstorage local_storage | sessionstorage session_storage | cookie | indexeddb
  api service call: rest restful | graphql | grpc | trpc | soap | thrift
  format serialize file: json | yaml yml | toml | xml | csv | parquet | avro | protobuf | msgpack | ini | xlsx excel
  format image: png | jpeg jpg | webp | avif | svg | gif
  encode file: utf8 utf_8 | gbk gb2312 | utf16 utf_16 | latin1
  encode: big_endian 大端 大端序 | little_endian 小端 小端序
  line suffix file: lf | crlf
  module import: esm es_modules | commonjs cjs
  test file directory: alongside next_to beside colocate co_locate colocated same_directory same_folder 同目录 旁边 同级 同一目录 | separate_directory separate_folder 单独目录 独立目录
  dependency inject android: hilt | dagger | koin
  dependency install ios: cocoapods | spm swift_package_manager | carthage
  config service store: nacos | apollo | consul | etcd | zookeeper | eureka
  secret store: vault | secrets_manager | doppler | sops
  monitor metric: prometheus | datadog | new_relic
  monitor error report: sentry | bugsnag | rollbar
  schedule job: airflow | dagster | prefect | xxl_job | quartz
  data calculate: pandas | polars
  model train: pytorch | tensorflow | jax
  documentation docstring: sphinx | mkdocs | docusaurus | vitepress
  json serialize parse: jackson | gson | fastjson | moshi
  proxy gateway: nginx | traefik | caddy | envoy | haproxy
  container image: alpine | debian | ubuntu | distroless | centos
  deploy kubernetes: helm | kustomize
  store file upload bucket: s3 | gcs | oss | minio | cos
  deploy: blue_green 蓝绿 | rolling 滚动
  compress: gzip | brotli | zstd | snappy | lz4
  styling: px 像素 | rem | rpx | vw
  license: mit | apache | gpl | agpl | bsd
  indent: tab tabs 制表符 | spaces space 空格
  quote string: single_quote single_quoted 单引号 | double_quote double_quoted 双引号
  name: camelcase camel_case lower_camel_case lowercamelcase 驼峰 小驼峰 | pascalcase pascal_case uppercamelcase 大驼峰 | snake_case snakecase underscore 下划线 蛇形 | kebab_case kebabcase hyphen hyphenated dash 短横线 中划线 连字符 | screaming_snake_case upper_snake_case
  name: uppercase upper_case all_caps 大写 | lowercase lower_case 小写
  name: sentence_case | title_case
  name: singular 单数 | plural 复数
  sort: ascending oldest_first 升序 正序 | descending newest_first 降序 倒序
  merge pull_request commit history: squash squash_merge 压缩合并 | rebase rebase_merge 变基 | merge_commit no_ff 合并提交
  branch: main_branch main 主分支 主干 | master | develop | trunk
  timezone timestamp store: utc gmt 世界时 | local_time local_timezone local_time_zone 本地时间 本地时区 当地时间 | beijing_time asia_shanghai 北京时间 东八区 | pst pacific_time | est eastern_time | cet
  timestamp format: iso_8601 iso8601 iso rfc_3339 rfc3339 | epoch unix_epoch unix_timestamp unix_time
  money store: cent minor_unit integer 分为单位 整数 | dollar 元为单位 | decimal bigdecimal | float floating_point 浮点 浮点数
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
  tense: imperative 祈使 | past_tense 过去时
  manner: manual manually by_hand hand 手动 手工 人工 | automatic automatically auto automated 自动
  manner: synchronous synchronously 同步 | asynchronous asynchronously async 异步
  manner: optimistic 乐观 | pessimistic 悲观
  manner: lazy lazily 懒加载 | eager eagerly 预加载
  manner: public publicly 公开 公共 | private 私有
  manner: true | false`;

/** Verbs that deny their object: "skip the tests" says not to test. */
export const DENIALS = `
  skip omit bypass disable turn_off switch_off turned_off exclude leave_out left_out keep_out stay_out out_of optional outside gitignore gitignored
  跳过 省略 绕过 关闭 禁用 关掉 停用 排除 剔除 可选 选填 非必填 之外`;
