/**
 * Tools and formats of which a project takes one. A line has what they are a choice for, then the options.
 * `|` parts the options, and spaces part the spellings of one. A word after `^` is an option
 * only where it is written as a name, or against another option. So are the words after `?`.
 */

export const CHOICES = `
  package_manager dependency install script run: npm npx | pnpm | yarn | bun | cnpm
  package_manager dependency install environment python: pip | poetry | uv | conda | pipenv | pdm
  build dependency java: maven mvn | gradle | bazel
  build frontend: webpack | vite | rollup | esbuild | parcel | rspack | turbopack
  test unit run write: jest | vitest | mocha | jasmine | ava | karma | node_test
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
  job queue background: celery | rq | dramatiq | sidekiq | resque | bullmq | goodjob | solid_queue | hangfire | asynq
  search index: elasticsearch elastic ^es | opensearch | solr | meilisearch | algolia | typesense
  database access query orm: prisma | drizzle | typeorm | sequelize | knex | kysely | gorm | sqlc | sqlx | sqlalchemy | peewee | mybatis | hibernate jpa | jooq | diesel | mikroorm | mongoose | ^ent | xorm | seaorm | dapper | entity_framework ef_core | tortoise | sqlmodel
  migration database schema: flyway | liquibase | alembic | goose | golang_migrate | dbmate | sqitch | ^atlas
  state global frontend store: redux redux_toolkit | zustand | valtio | xstate | dva | context_api react_context | mobx | jotai | recoil | pinia | vuex | riverpod | bloc | getx ? context provider
  fetch data request: swr | react_query tanstack_query | rtk_query | apollo
  request send api: axios | ky | superagent | ofetch | wretch | undici | umi_request | fetch_api native_fetch | httpx | aiohttp | urllib | okhttp ? fetch requests got
  frontend ui component: react | vue | angular | svelte | solidjs
  ui component: antd ant_design | mui material_ui | chakra | element_plus element_ui | shadcn | vuetify | naive_ui | mantine | radix | headless_ui | arco | tdesign | semi_design | vant | iview | primevue | quasar
  ui page ios android: swiftui | uikit | jetpack_compose
  styling component write class: tailwind tailwindcss utility_classes 原子类 | css_modules | styled-components | emotion | css_in_js | vanilla_extract | stylus | sass scss | bootstrap | unocss ? less
  backend web api service: express | fastify | koa | nestjs | hono | django | flask | fastapi | gin | ^echo | beego | gozero go_zero | kratos | eggjs | ^rocket | sanic | tornado | fiber | chi | actix | axum
  validate schema input: zod | yup | joi | valibot | ajv | arktype | typebox | class_validator | superstruct | pydantic | marshmallow
  form: formik | final_form | vee_validate | tanstack_form | formily | react_hook_form
  timestamp format parse: dayjs day_js | date_fns | momentjs moment_js | luxon ? moment temporal
  log print: zap | slog | logrus | zerolog | pino | winston | bunyan | loguru | structlog | log4j | logback | log4j2 | serilog | nlog | spdlog | glog | consola
  chart: echarts | chart_js chartjs | recharts | highcharts | d3
  ci run build: github_actions | gitlab_ci | jenkins | circleci | travis | buildkite | teamcity | azure_pipelines | tekton | ^drone | 云效
  deploy service: aws | gcp google_cloud | azure | vercel | netlify | heroku | cloudflare_pages cloudflare_workers | github_pages | fly_io | digitalocean | hetzner | ^railway | ^render | 华为云 | aliyun 阿里云 | 腾讯云 ? cloudflare firebase
  infrastructure: terraform | pulumi | cloudformation | cdk
  notify send: slack | 钉钉 dingtalk | 飞书 lark | 企业微信 企微 wecom | ^teams | telegram | mattermost | discord
  hash password encrypt store: bcrypt | argon2 argon2id | scrypt | pbkdf2 | md5 | sha1 sha_1 | sha256 sha_256
  sign token: hs256 | rs256 | es256
  store token: localstorage local_storage | sessionstorage session_storage | cookie | indexeddb ? memory 内存
  api service call: rest restful | graphql | grpc | trpc | soap | thrift
  format serialize file: json | yaml yml | toml | xml | csv | parquet | orc | avro | protobuf proto | msgpack messagepack | ini | xlsx excel
  format image: png | jpeg jpg | webp | avif | svg | gif
  encode file: utf8 utf_8 | gbk gb2312 | utf16 utf_16 | latin1
  encode: big_endian 大端 大端序 | little_endian 小端 小端序
  line suffix file: lf | crlf
  module import: esm es_modules | commonjs cjs
  test file directory: alongside next_to beside colocate co_locate colocated same_directory same_folder 同目录 旁边 同级 同一目录 | separate_directory separate_folder 单独目录 独立目录 ? separate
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
  container image os base_image: alpine | debian | ubuntu | distroless | centos | rocky_linux ^rocky | almalinux | rhel | amazon_linux | fedora
  deploy kubernetes: helm | kustomize
  store file upload bucket: s3 | gcs | oss | minio | cos | azure_blob azure_blob_storage ? disk 磁盘
  deploy: blue_green 蓝绿 | rolling 滚动
  compress: gzip | brotli | zstd | snappy | lz4
  styling: px 像素 | rem | rpx | vw
  license: mit | apache | gpl | agpl | bsd
  ticket bug: jira | github_issues | ^linear | trello | asana | 禅道 zentao | youtrack | clickup | redmine | tapd | ^shortcut | bugzilla | teambition
  documentation write: confluence | ^notion | yuque 语雀 | google_docs | gitbook | sharepoint
  code host repository: github | gitlab | bitbucket | gitee | gitea | gerrit
  version commit: mercurial | svn subversion | perforce p4 | plastic_scm
  branch workflow: git_flow gitflow | trunk_based 主干开发 | github_flow
  commit_message format commit: conventional_commit conventional_commits 约定式提交 | gitmoji
  monorepo build: nx | turborepo | lerna | ^rush
  hook commit: lefthook | simple_git_hooks | overcommit
  dependency update: renovate | dependabot
  release version changelog: changesets | semantic_release | release_please | goreleaser
  nodejs version manage: nvm | fnm | volta | asdf | ^mise
  build cpp: cmake | meson | scons | xmake | premake | autotools
  compiler build: gcc | clang llvm | msvc | iar | keil armcc
  dependency cpp install: conan | vcpkg
  test unit cpp write: gtest googletest google_test | catch2 | doctest | cpputest | ceedling
  test unit write csharp: xunit | nunit | mstest
  test unit write ruby: rspec | minitest
  test unit write php: phpunit | ^pest
  test unit write ios: xctest | swift_testing
  test assertion golang: testify | ginkgo | gomega
  test ui mobile e2e: espresso | appium | detox | maestro | xcuitest
  mock test: mockito | mockk | easymock | powermock | gomock | mockery | moq | nsubstitute
  mock request test api: msw | nock | wiremock | mirage
  load_test test performance: k6 | jmeter | locust | gatling | wrk
  format golang: gofmt | gofumpt
  lint format kotlin: ktlint | detekt | ktfmt
  icon import: lucide lucide_react | heroicons | font_awesome fontawesome | material_icons material_symbols | phosphor | ^feather | tabler | iconfont | iconify
  font: ^inter | roboto | helvetica | arial | open_sans | lato | noto_sans | 思源黑体 | 苹方 pingfang | 微软雅黑 | 宋体
  animation: framer_motion | gsap | react_spring | lottie | rive
  design ui: figma | ^sketch | adobe_xd | 蓝湖 | mastergo
  frontend site page: nextjs next_js | nuxt | ^remix | astro | gatsby | sveltekit | hugo | jekyll | eleventy
  display page: ssr server_side_rendering server_rendered server_side_rendered 服务端渲染 | csr client_side_rendering client_rendered spa 客户端渲染 | ssg static_generation prerender prerendered statically_generated 静态生成 预渲染
  route page: app_router | pages_router
  route frontend: hash_mode hash_router hash_routing 哈希模式 | history_mode browser_router ^history ? hash
  route frontend navigate: react_router | tanstack_router | wouter | go_router | auto_route | expo_router | react_navigation
  translate: i18next react_i18next | react_intl formatjs | lingui | vue_i18n | next_intl
  editor markup: tiptap | quill | ^slate | ^lexical | ckeditor | tinymce | wangeditor
  location map: mapbox | google_maps | leaflet | 高德 amap | 百度地图 | 腾讯地图
  mobile application: flutter | react_native ^rn | uni_app uniapp | taro | ionic | xamarin maui
  desktop application: electron | tauri | qt | wpf | winforms | gtk
  request network ios android: alamofire | urlsession | moya | retrofit | ktor | volley | dio
  image fetch: ^glide | ^coil | picasso | fresco | kingfisher | sdwebimage
  store database development mobile: core_data coredata | swiftdata | ^realm | ^room | grdb | sqldelight | objectbox
  store secret token config: keychain 钥匙串 | userdefaults user_defaults nsuserdefaults | keystore | sharedpreferences shared_preferences | mmkv | asyncstorage async_storage | playerprefs player_prefs
  asynchronous concurrency: rxjava | rxswift | ^combine | livedata live_data | stateflow state_flow
  architecture page ui: mvvm | mvc | mvp | mvi | viper | tca
  architecture service: monolith monolithic 单体 | microservices 微服务架构
  orientation page: portrait 竖屏 | landscape 横屏
  engine: ^unity | ^unreal ^ue ue5 ue4 虚幻 | godot | cocos | bevy | phaser
  display: urp | hdrp
  display api: vulkan | opengl | directx dx12 dx11 | ^metal | webgl | webgpu
  audio: fmod | wwise
  network multiplayer: ^photon | ^mirror | netcode | fishnet
  texture compress format: astc | etc2 | pvrtc | dxt bc7
  mesh model format export: fbx | gltf glb | usdz
  audio format encode: mp3 | aac | ogg vorbis | opus | wav | flac
  video encode format: h264 h_264 avc | h265 h_265 hevc | vp9 | av1
  video stream protocol: hls | rtmp | webrtc | flv | rtsp
  rtos firmware os: freertos | zephyr | rt_thread | threadx | nuttx | bare_metal 裸机
  bus communicate sensor access: i2c iic | spi | can_bus | rs485 rs_485 | rs232 | usb
  device communicate protocol send: mqtt | coap | modbus | opc_ua | amqp
  device communicate network: ble bluetooth 蓝牙 | zigbee | lora lorawan | nb_iot | nfc
  protocol send network: tcp | udp | quic | kcp
  realtime push update send: sse server_sent_events eventsource | long_polling 长轮询 | socket_io
  disk file: littlefs | spiffs | fatfs | ext4 | xfs | zfs | btrfs
  firmware build: platformio | esp_idf | arduino | stm32cubeide
  robot version: ^humble | ^foxy | ^jazzy | noetic
  measure unit: metric_units 公制 | imperial 英制
  temperature: celsius 摄氏 | fahrenheit 华氏 | kelvin
  angle: radian 弧度 | degrees 角度制
  timestamp unit: milliseconds millis 毫秒 毫秒级 | seconds 秒级 | microseconds 微秒 | nanoseconds 纳秒
  location: wgs84 wgs_84 | gcj02 gcj_02 火星坐标 | bd09 bd_09
  warehouse data query store: bigquery | ^snowflake | redshift | databricks | clickhouse | ^hive | doris | starrocks | duckdb | maxcompute | ^athena | trino presto
  table format warehouse: iceberg | delta_lake | hudi | paimon
  data calculate stream job: ^spark pyspark | flink | ^beam | dask | ^ray | mapreduce
  data convert model: dbt | sqlmesh | dataform
  data ingest sync: fivetran | airbyte | debezium | datax | ^canal | sqoop
  dashboard report: tableau | looker | metabase | superset | power_bi powerbi | redash | finebi
  experiment analytics metric train log: mlflow | wandb weights_and_biases weights_biases | tensorboard | ^neptune | ^comet | clearml | swanlab
  data version dataset: dvc | git_lfs lfs | lakefs
  model train: xgboost | lightgbm | catboost | random_forest 随机森林
  optimizer train: adam | adamw | sgd | rmsprop | adafactor
  precision train infer: fp32 float32 | fp16 float16 半精度 | bf16 bfloat16 | int8 | int4 | fp8
  model infer deploy: vllm | tgi | triton | torchserve | sglang | ollama | tensorrt | bentoml
  model format export checkpoint: onnx | torchscript | safetensors | ^pickle | gguf | tflite | coreml
  embedding store search database: faiss | milvus | pinecone | qdrant | weaviate | pgvector | ^chroma
  llm model call: openai gpt | anthropic | gemini | llama | qwen 通义千问 | deepseek | mistral
  chart python: matplotlib | seaborn | plotly | altair | bokeh | ggplot2
  hyperparameter search optimize: optuna | hyperopt | grid_search 网格搜索
  command parse parameter: argparse | ^click | typer | cobra | clap | yargs | commander
  path file python: pathlib | os_path
  docstring format: google_style | numpy_style numpydoc | restructuredtext rst ? numpy google sphinx
  string format python: f_string fstring | str_format
  asynchronous rust: tokio | async_std | smol
  error rust: anyhow | thiserror | eyre | snafu
  server deploy python: gunicorn | uwsgi | uvicorn | hypercorn
  server java container: tomcat | jetty | undertow
  backend web service: spring_boot springboot | quarkus | micronaut | rails | sinatra | laravel | symfony | thinkphp | phoenix
  pool connection database: hikari hikaricp | druid | c3p0 | dbcp | pgbouncer
  object convert: mapstruct | beanutils | modelmapper | automapper
  inject dependency: constructor_injection 构造器注入 构造注入 构造函数注入 | field_injection 字段注入 属性注入 | setter_injection
  remote service call: dubbo | feign openfeign | resttemplate rest_template | webclient web_client
  template display: jinja jinja2 | thymeleaf | freemarker | handlebars | ejs | ^pug | erb | haml | ^blade | twig
  auth user: auth0 | okta | keycloak | cognito | ^clerk | firebase_auth | nextauth | ^devise
  payment charge: ^stripe | paypal | adyen | braintree | ^paddle | 支付宝 alipay | 微信支付 wechat_pay
  email send: sendgrid | ses | mailgun | postmark | ^resend | mailchimp
  sms send: twilio | vonage | messagebird | plivo | 云片 | 容联云
  push_notification send: fcm | onesignal | jpush 极光 | 个推
  analytics event: google_analytics ga4 | mixpanel | ^amplitude | posthog | ^plausible | matomo | 神策 | 友盟 | ^segment
  feature_flag: launchdarkly | ^unleash | flagsmith | growthbook | statsig
  crash report error: crashlytics | bugly | sentry | bugsnag | rollbar
  log store search: loki | splunk | elk | cloudwatch | graylog | sls
  trace: jaeger | zipkin | skywalking | ^tempo | x_ray
  on_call notify: pagerduty | opsgenie | victorops
  cdn asset: cloudflare | cloudfront | fastly | akamai | 七牛
  deploy kubernetes sync: argocd argo_cd | ^flux fluxcd | spinnaker
  container deploy service run: eks | ecs | fargate | gke | cloud_run | ^nomad | docker_swarm | aks
  container build image: podman | buildah | kaniko | buildkit | jib
  registry image push: ecr | docker_hub dockerhub | ghcr | ^harbor | gcr | acr | ^nexus
  server config provision: ansible | ^puppet | ^chef | saltstack
  service network: istio | linkerd | cilium | calico
  gateway api: ^kong | apisix | zuul | spring_cloud_gateway
  scan vulnerability security: trivy | snyk | grype | ^clair
  worker service run manage: systemd | supervisord ^supervisor | pm2
  shell script: zsh | ^fish | powershell
  encrypt: aes | sm4 | chacha20 | ^des
  sign encrypt key: rsa | ed25519 | ecdsa | sm2
  certificate: let_s_encrypt letsencrypt | digicert | self_signed 自签名
  transaction isolate: read_committed 读已提交 | repeatable_read 可重复读 | serializable 串行化
  cache delete: lru | lfu | fifo 先进先出 | lifo 后进先出
  cache write: write_through 写穿 | write_back write_behind 写回 | cache_aside 旁路缓存
  rate_limit: token_bucket 令牌桶 | leaky_bucket 漏桶 | sliding_window 滑动窗口 | fixed_window 固定窗口
  retry delay: exponential exponentially 指数 指数退避 | fixed_interval fixed_delay constant_delay 固定间隔
  load_balancer: round_robin | least_connections 最少连接 | consistent_hashing 一致性哈希 | ip_hash
  round money: half_up | half_down | half_even bankers_rounding banker_s_rounding 银行家舍入 | round_down 向下取整 | round_up 向上取整
  sync ingest backup: incremental incrementally 增量 | full_refresh full_reload full_load 全量同步 全量刷新
  money: usd 美元 | eur euro 欧元 | cny rmb 人民币 | gbp 英镑 | jpy 日元
  language write: american_english american us_english 美式 | british_english british uk_english 英式
  brace line: allman next_line own_line 另起一行 独占一行 | same_line 同一行 行尾
  theme: light_mode light_theme 浅色 亮色 浅色模式 | dark 深色 暗色
  color: blue 蓝色 | purple violet 紫色 | orange 橙色 | yellow 黄色 | grey gray 灰色 | white 白色 | teal | 红色 | 绿色 | 黑色 ? red green black
  layout: left_aligned 左对齐 靠左 | right_aligned 右对齐 靠右 | centered centred 居中
  layout page: top_left 左上角 左上 | top_right 右上角 右上 | bottom_left 左下角 左下 | bottom_right 右下角 右下
  loading display: skeleton shimmer 骨架屏 | spinner 转圈 菊花
  compare: case_sensitive case_sensitively 区分大小写 大小写敏感 | case_insensitive case_insensitively ignore_case 不区分大小写 忽略大小写 大小写不敏感
  month: january jan 一月 | february feb 二月 | march 三月 | april 四月 | june 六月 | july 七月 | august 八月 | september 九月 | october 十月 | november 十一月 | december 十二月
  print: stdout standard_output 标准输出 | stderr standard_error 标准错误 ? file files 文件
  punctuation: full_width fullwidth 全角 | half_width halfwidth 半角
  distance embedding: cosine 余弦 | euclidean l2_distance 欧氏 欧氏距离 | dot_product inner_product 内积 点积
  job gpu cluster schedule submit: slurm | kubeflow | volcano | ^pbs
  lint styling: stylelint | csslint
  changelog format: keep_a_changelog | towncrier | git_cliff
  documentation format write: asciidoc | org_mode | typst
  diagram: mermaid | plantuml | drawio draw_io | excalidraw | graphviz
  editor: vscode vs_code | vim neovim | emacs | intellij jetbrains | sublime
  command search: ripgrep rg | grep
  job run script command: justfile | taskfile | ^invoke | nox | tox
  dependency build python: setuptools | hatch hatchling | flit | maturin
  build typescript: tsc | swc | tsup | babel | tsdown
  nodejs run: ^deno | ts_node
  test write: property_based 属性测试 | table_driven 表驱动
  meeting video: ^zoom | google_meet | microsoft_teams | 腾讯会议
  customer_support ticket: zendesk | intercom | freshdesk
  user: salesforce | hubspot | pipedrive
  content: wordpress | contentful | strapi | ^sanity | ^ghost | drupal
  shop: shopify | woocommerce | magento
  translate manage: crowdin | lokalise | transifex | weblate | ^phrase
  workflow engine: flowable | camunda | activiti | ^temporal
  api documentation: yapi | apifox | apipost | ^postman | redoc ? swagger
  lockout distributed: redisson redlock | zookeeper | etcd ? redis
  version api: url_path ? header 请求头
  asynchronous promise: async_await | promise_chain then_chain ? callback callbacks 回调
  object shape type prop typescript: ^interface | ^type
  tls connection: openssl | rustls | boringssl | mbedtls | wolfssl
  timestamp time rust: chrono | jiff
  deploy: capistrano | kamal | ^fabric | dokku
  pronoun write: first_person 第一人称 | second_person 第二人称 | third_person 第三人称
  helper dependency: lodash | ramda | es_toolkit | radash | underscore_js
  helper dependency java: guava | hutool | apache_commons
  rate_limit circuit_breaker: ^sentinel | hystrix | resilience4j
  transaction distributed: seata | tcc | xa
  spreadsheet export: easyexcel | poi | exceljs | sheetjs | openpyxl
  partition database: shardingsphere | mycat | vitess | citus
  markup parse display: markdown_it | ^marked | ^remark | showdown
  component documentation: ladle | histoire | styleguidist | dumi ? storybook
  table component: ag_grid | tanstack_table | handsontable | vxe_table
  drag: dnd_kit | react_dnd | sortablejs
  image resize: ^sharp | imagemagick | jimp | ^pillow | opencv
  crawl: scrapy | beautifulsoup | cheerio | colly
  frontend module: qiankun | module_federation | single_spa | wujie
  coverage: istanbul nyc | c8 | jacoco | cobertura
  environment development: devcontainer | vagrant | nix | devbox
  api update request function: ^put | ^patch
  revenue money tax: gross 毛 税前 | ^net net_of 税后`;

/** Verbs that deny their object: "skip the tests" says not to test. */
export const DENIALS = `
  skip omit bypass disable turn_off switch_off turned_off exclude leave_out left_out keep_out stay_out out_of optional switched_off leave_off opt_out_of do_without forgo waive outside gitignore gitignored
  跳过 省略 绕过 关闭 禁用 关 关掉 停用 排除 剔除 可选 选填 非必填 之外 外面 免去 免除 略过`;
