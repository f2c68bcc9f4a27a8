/**
 * Words for things and their traits, in English and Chinese. `|` or a new line parts the ideas, and the first word names each.
 * A word that stands under several ideas means the first, and is akin to the others.
 */
export const THINGS = `
  concise brief terse succinct short brevity to_the_point minimal thin lean tight compact 简洁 简短 精简 简明 简练 扼要 简单 短 言简意赅 精炼 薄 短小 succinctly briefly concisely 简要 精练
  verbose lengthy detailed thorough wordy long_winded in_depth elaborate exhaustive 详细 啰嗦 冗长 详尽 详实 啰唆 长篇 展开 chatty 细致
  unclear ambiguous vague unsure uncertain doubt not_sure in_doubt confusing unknown 不明确 不清楚 不确定 模糊 歧义 拿不准 有疑问 疑问 不懂 没把握 含糊 未知 不明
  unrelated irrelevant out_of_scope drive_by extraneous 无关 不相关 顺手 不相干 范围外 多余 | join_table junction_table 关联表 中间表 | hour 小时 | loop iteration for_loop iterate iterating 循环 循环体 遍历 迭代 逐条 逐个 逐行 | business domain 业务 领域
  interrupt isr interrupt_handler irq isrs cut_in 中断 中断服务函数 中断处理 中断函数 中断服务程序 插话 | main_thread ui_thread render_thread 主线程 界面线程 | firmware 固件 | watchdog wdt 看门狗 | baud baud_rate 波特率 波特
  clock 时钟 主频 | mcu chip microcontroller 芯片 单片机 主控 | uart serial_port 串口 | frame_rate framerate tick_rate fps refresh_rate 帧率 刷新率 帧数 | player gamer 玩家 | texture 贴图 纹理 | scene 场景
  save_file savegame 存档 | dataset corpus 数据集 语料 样本 样本集 | warehouse dwh lakehouse data_lake 数仓 数据仓库 数据湖 | notebook jupyter ipynb 笔记本 | learning_rate lr step_size 学习率
  random_seed seed random_state 随机种子 种子 | checkpoint ckpt weights 检查点 权重文件 模型权重 | canary gradual 灰度 金丝雀 | traffic 流量 | load_balancer lb 负载均衡 | kubernetes k8s | bucket object_storage 对象存储 存储桶
  disk hard_drive ssd 磁盘 硬盘 盘 | domain_name hostname 域名 | tls https ssl mtls | cors cross_origin 跨域 | on_call oncall 值班 | incident outage 故障 事故 | vulnerability cve 漏洞 | orm | remote rpc 远程
  mutable writable editable 可变 可写 可编辑 可修改 | immutable readonly read_only append_only write_once 不可变 只读 不可修改 不可更改 | null nil nullable undefined nan 空值 空 空指针 | magic_number 魔法数字 魔法值 魔数 | alias 别名
  wildcard star 通配符 | todo fixme 待办 | regression 回归 回归测试 | draft 草稿 | dark_mode dark_theme 深色模式 暗色模式 暗黑模式 夜间模式 | helper util utility 工具函数 工具类 辅助函数 | entity 实体 实体类 | binary 二进制
  diff changeset changes edits 差异 | requirement 需求 | error_code 错误码 | alt_text alt alternative_text | analytics telemetry tracking 埋点 遥测 | push_notification 推送通知 | cdn | username 用户名
  coupon voucher promo_code discount_code promo 优惠券 券 优惠码 代金券 折扣码 | permanent forever permanently indefinitely for_good never_expire 永久 永久性 长期 无限期 终身 永不过期
  input incoming inbound textbox text_field input_field box 输入 输入框 文本框 框 录入 键入 | nodejs node node_js
  test testing spec test_case test_suite suite tests tested testcase exercise checks 测试 用例 测试用例 测 测试代码 测试集 跑测试 自测 | pull_request pr prs merge_request mr mrs pullrequest changelist 合并请求 拉取请求 合并申请
  branch branches 分支 支线 | commit_message commit_subject commit_title commit_msg commit_description commit_log commit_summary commit_header 提交信息 提交消息 提交说明 提交记录 提交日志 提交描述 提交标题 提交备注 提交注释
  subject title headline header summary subject_line first_line heading 标题 首行 主题 第一行 题目 大标题 | force_push force_pushing push_force force_with_lease forced_push 强推 强制推送 强行推送
  history records 历史 历史记录 | tag 标签 | hook husky 钩子 勾子 | changelog change_log release_notes 更新日志 变更日志 变更记录 更新记录
  dependency dep deps package third_party library dependencies crate gem lib libs module packages pkg libraries 依赖 依赖包 包 第三方 三方 依赖项 依赖库 三方库 第三方库 类库 软件包 外部依赖 开源库 | lockfile lock_file 锁文件
  package_manager 包管理器 包管理 | database db datastore rdbms 数据库 库 数据源 主数据库 | table relation 表 数据表 表格 库表 | column field property attribute fields attr 字段 列 属性 栏位 字段名 列名
  row record entry item result rows 记录 条目 结果 数据行 | schema ddl 表结构 结构 表定义 数据结构 | migration migrate schema_change 迁移 迁移脚本 迁移文件 数据库迁移 变更脚本 | query queries select 查询 查 查库 查数据 查表 | sql 语句
  raw handwritten hand_written plain bare native vanilla 原生 裸 原始 手写 纯 | index indexes indices 索引 下标 | transaction transactional txn tx 事务 事务性 交易记录 | primary_key pk id ids identifier 主键 标识符 编号
  foreign_key fk fks referential_integrity 外键 外键约束 | backup back_up snapshot dump backed_up 备份 备份文件 冷备 热备 | snapshot 快照 | cache caching cached memoize memoization 缓存 缓存层 快取
  queue broker message_queue mq 队列 消息队列 | message msg 消息 信息 | event 事件 事件流 | job task worker jobs cronjob dag 任务 作业 活儿 批任务 | background in_the_background 后台 后台任务 后台线程
  worker thread goroutine threads workers executor coroutine subprocess 线程 协程 进程 工作线程 工作进程 线程数 | replica instance pod nodes copies 副本 实例 节点 实例数 副本数 节点数
  container docker dockerfile containerized 容器 容器化 | image picture photo pic photograph graphic img images media visual 图片 图像 照片 镜像 图 配图 相片 | cluster 集群
  api endpoint route interface apis 接口 端点 路由 接口层 开放接口 | request req call http calls 请求 请求数 | response payload body reply 响应 返回值 响应体 返回结果 返回体 回包 出参 响应结果 | header 请求头 头
  status_code status http_status response_code http_code 状态码 响应码 返回码 | url uri address link hyperlink href 地址 网址 超链接 | path 路径 | service microservice server svc daemon 服务 微服务 守护进程
  server machine host box vm virtual_machine 服务器 机器 主机 虚拟机 云主机 | dev_server development_server local_dev_server 本地开发服务器 开发服务器 开发服务 | gateway api_gateway ingress 网关 入口网关 | proxy reverse_proxy 代理 反向代理 反代
  network internet networking online lan 网络 联网 外网 在线 上网 网 公网 局域网 | connection connect access conn connections 连接 连接数 链接数 | handler controller 控制器 处理器 处理函数 | middleware 中间件
  webhook callback 回调 回调通知 回调接口 | external outbound outgoing upstream third_party 外部 第三方 站外 对外 外链 三方 | internal in_house intranet 内部 内网 对内 站内 自研
  error exception err exceptions fault mistake 错误 异常 报错 错误信息 | warning warn 警告 | log logging logger logs logged log_line capture 日志 记日志 打日志 日志文件 落日志 写日志 日志记录
  metric metrics kpi stats statistics 指标 度量 统计数据 | trace tracing trace_id traceid request_id correlation_id span 链路 追踪 链路追踪 调用链
  stack_trace traceback stack stacktrace backtrace call_stack 堆栈 调用栈 异常栈 堆栈信息 栈信息 | bug defect problem fault glitch 缺陷 问题 毛病
  secret credential api_key key password token secrets credentials private_key access_key apikey 密钥 秘钥 凭据 凭证 机密 敏感信息 私钥 密钥串 敏感配置 钥匙 secret_key signing_key client_secret 访问密钥 | password passphrase passwd pwd passcode 密码 口令 登录密码
  token jwt bearer 令牌 凭据 票据 | stored_procedure stored_proc sproc 存储过程 | session logout sessions 会话 登录态 登录状态 会话期
  auth authentication authenticate login log_in sign_in logins logon signin log_on sign_on 认证 鉴权 登录 身份验证 登陆 登入 身份认证
  permission authorization privilege role permissions rbac acl access_control authorize entitlement 权限 授权 角色 访问控制 鉴权 | certificate cert certs 证书 数字证书
  pii personal_data personal_information sensitive personal private_data personally_identifiable phi 个人信息 隐私 敏感 个人数据 隐私数据 敏感数据 敏感字段 个人隐私 隐私信息
  otp verification_code one_time_code one_time_password login_code 验证码 动态码 校验码 | plaintext plain_text cleartext in_the_clear unencrypted 明文 裸存
  env_var environment_variable env env_variable envvar dotenv environment_variables 环境变量 | environment env 环境
  config configuration settings conf configs setting preference options 配置 配置项 配置文件 设置项 参数配置 | feature_flag feature_toggle flag toggle feature_switch feature_gate kill_switch 功能开关 特性开关 开关 灰度开关
  feature functionality 功能 特性 需求 特征 | file 文件 档案 | directory folder dir dirs subdirectory subfolder tree 目录 文件夹 子目录 路径下 | module modules subsystem 模块 分包 | script scripts 脚本 脚本文件
  command cli terminal cmd command_line shell_command executable program 命令 命令行 终端 指令 | root top_level repo_root project_root 根目录 根 顶层 项目根目录 最外层 | filename file_name 文件名
  function method func fn functions routine procedure 函数 方法 函数体 方法体 | class 类 | variable var vars 变量 变量名 | constant const constants 常量 常数
  parameter argument param arg parameterized parameterize prepared_statement params args 参数 入参 参数化 形参 实参 传参 | global 全局 | enum enumeration 枚举 枚举类 枚举值 | object 对象
  array list slice collection 数组 列表 集合 清单 | string str 字符串 字串 | annotation type_hint type_annotation annotate typed hint type_signature 类型注解 类型标注 类型提示 注解 类型声明 类型签名 | typecheck type_check 类型检查
  semicolon 分号 | trailing_comma 尾逗号 尾随逗号 | comma 逗号 | quote 引号 | brace curly 大括号 花括号 | line loc 行 行数 代码行 | character char chars letter 字符 字 字符数 字数 字母 汉字 个字 | comment comments remark 注释 备注 批注 注解 inline_comment 代码注释 行内注释
  docstring doc_comment jsdoc javadoc godoc doc_string rustdoc kdoc tsdoc 文档注释 文档字符串 函数注释 方法注释
  documentation doc docs document readme wiki manual guide handbook write_up writeup notes memo 文档 说明文档 手册 说明书 材料 资料 笔记 备忘 便签 | emoji emojis emoticon 表情 表情符号 颜文字
  component widget components 组件 控件 部件 | page screen view pages webpage 页面 界面 页 视图 网页 屏 屏幕 | ui gui user_facing user_visible interface 用户界面 界面 前台 | styling css stylesheet styles 样式 样式表
  state 状态 状态管理 | form 表单 | button btn cta 按钮 按键 | icon icons glyph 图标 图标库 | color colour colours hex palette hue 颜色 色值 色 配色 色彩 色板 | font typeface typography font_family 字体 字型 | theme 主题
  modal dialog popup popover overlay_dialog lightbox 弹窗 对话框 弹框 模态框 弹层 浮层 弹出框 | text copy wording string message strings 文案 文本 文字 提示语 字符串 措辞 话 文
  asset static resource assets static_file 资源 静态资源 静态 素材 静态文件 资产 | bundle artifact build_output dist binary apk ipa 产物 制品 包体 构建产物 包体积 主包 | template 模板
  fixture seed test_data factory seed_data 夹具 测试数据 种子数据 | assertion assert expectation 断言 期望 | flaky unstable flake intermittent 不稳定 偶发 时好时坏 | animation transition motion animate 动画 动效 过渡 转场
  accessibility a11y screen_reader wcag aria 无障碍 读屏 可访问性 | user customer client users end_user visitor shopper member people customers end_users 用户 客户 使用者 访问者 顾客 终端用户 客人 客
  account accounts profile 账号 账户 帐号 帐户 号 | tenant organization org workspace 租户 组织 多租户 机构 | order orders 订单 单子 单据 订单号 订单编号 | payment pay paying paid_for 支付 付款 付 付钱 缴费 收款 付费 交钱 付清 支出 结款 缴 缴纳
  refund money_back chargeback 退款 退钱 退费 退 | invoice bill billing 发票 账单 开票 票据 | money monetary price currency amount prices pricing cost funds 金额 价格 货币 钱 价钱 售价 单价 款项 资金 币种 价 钱款 金钱
  cart basket shopping_cart 购物车 购物袋 | product goods sku item merchandise listing 商品 产品 货品 货 宝贝 物品 货物 | inventory stock in_stock 库存 存货 现货 | email mail e_mail emails inbox mailbox 邮件 邮箱 电子邮件 信件 发信
  sms text_message 短信 短消息 | phone phone_number mobile_number telephone cell cellphone 手机号 电话 手机号码 电话号码 号码 手机 | avatar profile_picture profile_photo profile_image profile_pic 头像 | attachment 附件
  video clip footage 视频 录像 影片 短视频 | thumbnail 缩略图 | report reporting 报表 报告 汇报 | dashboard 仪表盘 看板 大盘 面板 大屏 | audit audit_trail 审计 留痕 操作记录 | data 数据 | model models 模型 模型文件
  timestamp datetime date time timestamps dates times 时间戳 日期 时刻 时间字段 | ticket issue story card work_item 工单 任务单 需求单 问题单 工单号 事项
  idle inactive inactivity unattended untouched dormant no_activity 空闲 闲置 无操作 不活跃 不操作 没操作 未操作 静置 无活动 没动
  temporary temp tmp scratch ephemeral throwaway transient interim provisional short_lived 临时 暂时 一次性 暂 短期 | unused dead dead_code unreferenced orphan orphaned 未使用 无用 没用到 用不到 废代码 死代码 没用的 没有用到 用不上
  performance perf 性能 效率 | security 安全 | idempotent idempotency idempotence idempotently 幂等 幂等性
  health_check healthcheck heartbeat probe liveness readiness keepalive keep_alive ping 健康检查 心跳 探针 保活 探活 存活检查 | breaking incompatible breaking_change backward_incompatible 破坏性 不兼容 破坏
  compatible compatibility backward_compatible backwards_compatible 兼容 向后兼容 向下兼容 兼容性 | complex complicated tricky difficult non_trivial nontrivial convoluted 复杂 困难 繁琐 绕 intricate
  slow sluggish expensive long_running time_consuming 慢 缓慢 费时 拖慢 变慢 | recursion recursive 递归 | condition conditional predicate 条件 判断 | ternary 三目 三元 三元表达式 三元运算符 三目运算符
  early_return guard_clause return_early 提前返回 卫语句 早返回 | closure lambda arrow_function 闭包 箭头函数 匿名函数 | generic generics 泛型 | pointer ptr 指针 | macro 宏 | struct 结构体 | decorator 装饰器 | singleton 单例
  factory plant production_line 工厂 产线 车间 | constructor ctor 构造函数 构造器 构造方法 | reflection 反射 | promise await 期约 | mutex semaphore spinlock 互斥锁 加锁 信号量 | deadlock 死锁 | distributed 分布式
  atomic atomically 原子 原子性 | buffer ring_buffer 缓冲 缓冲区 | stack_size 栈 栈空间 栈大小 | heap dynamic_memory dynamic_allocation 堆 动态内存 堆内存 动态分配 | boolean bool 布尔 | namespace 命名空间 | operator 运算符 操作符
  regex regexp regular_expression 正则 正则表达式 | syntax 语法 | keyword 关键字 关键词 | barrel barrel_file 桶文件 | circular cyclic cycle 循环依赖 循环引用 | side_effect 副作用 | strict strict_mode 严格模式
  unsafe insecure 不安全 | placeholder 占位符 占位 | prop props 组件属性 | getter accessor | whitespace blank_line empty_line 空白 空行 | parenthesis parentheses paren bracket 括号 圆括号
  punctuation full_stop 标点 句号 | exclamation 感叹号 叹号 | golden golden_file snapshot 基线 | edge_case corner_case boundary 边界 边界情况 | tdd test_first test_driven 测试驱动 | submodule 子模块
  monorepo workspace 单仓 工作区 | worktree 工作树 | fork 分叉 | conflict 冲突 | upstream 上游 | downstream 下游 | sprint iteration 迭代周期 | milestone 里程碑 | standup stand_up 站会 晨会 | meeting ceremony 会议 开会 例会
  registry artifactory mirror 镜像源 制品库 私服 源 镜像仓库 | plugin addon add_on 插件 扩展 | sdk toolkit 开发包 | compiler toolchain 编译器 工具链 | bundler 打包工具 打包器 | editor ide 编辑器
  virtualenv venv virtual_environment 虚拟环境 | polyfill shim 垫片 | source_map sourcemap 源码映射 | vendor vendored 供应商 厂商 | open_source 开源 | unique uniqueness 唯一 唯一性 | database_trigger 触发器
  materialized_view 物化视图 视图 | key keys 键 键名 键值 | topic 主题名 | dead_letter dlq dead_letter_queue 死信 死信队列 | screenshot screen_capture 截图 截屏 | route router routing 路由器 路由表
  body request_body payload 请求体 报文 包体 正文 载荷 | query_string query_parameter query_param 查询参数 查询串 | slug permalink | websocket ws wss socket 长连接 套接字 | ip ip_address | dns 域名解析
  subnet vpc cidr 子网 网段 | firewall security_group 防火墙 安全组 | vpn 专线 | ssh 远程登录 | bastion jump_host jump_box 跳板机 堡垒机 | offline airplane_mode 离线 断网 无网 脱机 | bandwidth 带宽 | packet frame 数据包 帧
  protocol 通信协议 | interceptor 拦截器 | serverless cloud_function 云函数 无服务器 | cloud 云 云端 云上 | infrastructure infra iac 基础设施 基建 | console portal web_console 控制台
  maintenance maintenance_window downtime 维护窗口 停机维护 | runbook playbook 预案 操作手册 | postmortem post_mortem retro retrospective 复盘 事故报告 | crash 闪退 崩溃
  logout log_out sign_out signout logged_out signed_out kicked 登出 退出登录 注销 退出 踢下线 掉线 | mfa 2fa two_factor multi_factor totp second_factor 双因素 两步验证 二次验证 双重认证 多因素 双因子
  sso single_sign_on 单点登录 统一登录 | captcha recaptcha 人机验证 图形验证码 滑块 | allowlist whitelist allow_list white_list 白名单 | blocklist blacklist denylist deny_list 黑名单 | csrf xsrf
  xss cross_site_scripting | kyc identity_verification real_name 实名 实名认证 | id_card national_id ssn 身份证 身份证号 | biometric face_id touch_id fingerprint 生物识别 人脸 面容 | superuser sudo root_user 超级用户 超管
  compliance regulation gdpr hipaa regulatory 合规 监管 法规 | fraud risk_control 风控 欺诈 | spam abuse 垃圾信息 滥用 | salt 盐 加盐 | experiment ab_test a_b_test 实验 试验 | dictionary dict hashmap 字典 哈希表
  example sample demo snippet 示例 例子 样例 | diagram flowchart 流程图 架构图 图示 | adr decision_record 决策记录 | bullet bullet_point bulleted 要点 项目符号 | paragraph prose 段落 | sentence 句子 句 | word words 单词 词
  jargon terminology 术语 行话 | tone voice 语气 口吻 | preamble pleasantry flattery 客套 客套话 寒暄 废话 开场白 | summary recap wrap_up 总结 小结 摘要 汇总 | layout 布局 版式 | grid 网格 栅格 | responsive 响应式 自适应
  brand branding 品牌 | logo wordmark 标志 徽标 商标 | design_token 设计令牌 设计变量 | design mockup design_spec 设计稿 设计 稿子 视觉稿 稿 | backdrop overlay scrim 遮罩 遮罩层 蒙层 蒙版 | toast snackbar 轻提示 吐司 提示条
  tooltip 气泡 悬浮提示 | banner 横幅 | sidebar side_panel drawer 侧边栏 侧栏 抽屉 | menu dropdown 菜单 下拉 下拉框 | footer 页脚 底部 底栏 | card tile 卡片 | carousel slider 轮播 轮播图 | badge 角标 徽章 红点 | checkbox 复选框 勾选框
  keyboard keystroke keypress typing 键盘 敲键 | shortcut hotkey keybinding 快捷键 | mouse 鼠标 | gesture swipe 手势 | touch_target tap_target hit_area 点击区域 热区 触控区域 | loading loader 加载中 加载态
  progress progress_bar 进度 进度条 进展 | empty blank empty_state 为空 空白页 空状态 | homepage home_page home landing_page 首页 主页 落地页 | detail_page details_page 详情页 详情 | first_screen above_the_fold 首屏
  splash splash_screen launch_screen 启动页 开屏 闪屏 | new_tab new_window 新标签页 新窗口 新页签 | viewport 视口 | shadow 阴影 | border outline 边框 描边 | seo search_engine 搜索引擎 | markup rich_text html 富文本
  chart graph plot visualization 图表 可视化 曲线 | virtual_scroll virtualize virtualized virtual_list windowing 虚拟滚动 虚拟列表 | greyed_out grey_out gray_out grayed_out 置灰 变灰
  nickname display_name handle 昵称 | unpaid 未支付 未付款 待支付 待付款 没付款 没付钱 没支付 | returns return_window 退货 退换 退换货 | receipt 收据 小票 回执 | balance wallet 余额 钱包 | ledger journal bookkeeping 账本 台账 流水 账务
  credit_card card_number bank_card pan 银行卡 信用卡 卡号 | bank 银行 | loan lending credit 贷款 借款 授信 | exchange_rate fx 汇率 | points loyalty reward 积分 奖励 | promotion campaign sale 促销 活动 营销活动 大促
  flash_sale 秒杀 抢购 | trial free_trial trial_period 试用 试用期 免费试用 体验期 | free_shipping 包邮 免运费 免邮 | postage shipping_fee delivery_fee 运费 邮费 配送费 | catalog catalogue category 类目 分类 品类
  shop storefront 店铺 门店 商店 商城 | address postal_address street 收货地址 住址 | contract agreement 合同 合约 | insurance policyholder 保险 保单 | claim 理赔 | salary payroll wage 工资 薪资 薪酬
  vacation pto time_off annual_leave 年假 休假 请假 假期 | overtime 加班 | attendance clock_in 考勤 打卡 签到 | shift roster 班次 排班 | course lesson 课程 课 课时 | exam quiz 考试 测验 | grade 成绩 分数 | homework assignment 功课
  prescription 处方 | medical_record ehr 病历 | medication drug dose dosage 药品 剂量 用药 | vehicle car truck 车辆 车 | trip ride journey travel commute 行程 出行 乘坐 出差 差旅 | flight 航班 | hotel 酒店 | seat 座位 席位
  room lobby 房间 大厅 | post article blog 文章 帖子 博客 | user_comment 评论 留言 评价 | feed timeline 信息流 动态消息 | rating 星级 | favorite bookmark wishlist 收藏 书签 | friend contact 好友 联系人
  chat im direct_message 聊天 私信 | channel 频道 渠道 通道 | group_chat 群 群聊 群组 | livestream live_stream 直播 | advert ad ads advertisement 广告 | recommendation recommender 推荐系统 推荐算法
  survey questionnaire 问卷 | feedback complaint 反馈 投诉 | customer_support helpdesk help_desk 客服 | calendar 日历 日程 | location gps geolocation coordinates 定位 坐标 经纬度 | audio sound sfx 音频 声音 音效
  music bgm soundtrack 音乐 背景音乐 | subtitle caption 字幕 | watermark 水印 | qr_code qr barcode 二维码 条码 条形码 | spreadsheet worksheet 电子表格 | consecutive in_a_row successive 连续 连着 接连
  realtime real_time live 实时 即时 | destructive dangerous risky irreversible 危险 高危 不可逆 高风险 | missing absent lacking 缺失 缺少 缺 丢失 | custom bespoke homegrown hand_rolled 自定义 定制 自制
  builtin built_in standard_library stdlib 内置 标准库 自带 | exclusive mutually_exclusive 互斥 二选一 | multiple several multi 多个 多台 多种 多份 | top topmost 顶部 开头处 最上面 | orientation 屏幕方向
  llm language_model 大模型 语言模型 | prompt system_prompt 提示词 | embedding vector 向量 嵌入 | hyperparameter hyperparam 超参 超参数 | optimizer 优化器 | loss 损失 损失函数 | gradient grad 梯度 | early_stopping patience 早停
  cross_validation fold k_fold 交叉验证 | outlier anomaly 异常值 离群值 | drift 漂移 | etl elt data_pipeline 数据管道 数据链路 | lineage 血缘 | dataframe df 数据框 | metadata meta 元数据 | baseline 基准线
  active_user dau mau 日活 月活 活跃用户 | revenue gmv sales salesperson 收入 营收 销售额 销售人员 业务员 | churn 流失 | conversion_rate funnel 转化率 漏斗 | device handset hardware gadget 设备 硬件 终端设备 机型
  board pcb devkit 板子 开发板 电路板 主板 | sensor 传感器 | motor servo actuator 电机 舵机 马达 | battery 电池 电量 | bootloader 引导程序 | ota over_the_air 空中升级 远程升级 | gpio io_pin 引脚 管脚 | hardware_register 寄存器
  driver 驱动 驱动程序 | kernel 内核 | rtos 实时系统 | bus 总线 | adc 模数转换 | dma | pwm duty_cycle 占空比 | led indicator 指示灯 灯 | eeprom nvs nvram 非易失 闪存 | low_power deep_sleep standby 低功耗 待机 深度睡眠
  camera webcam 相机 摄像头 | microphone mic 麦克风 | lidar 激光雷达 雷达 | robot 机器人 | drone uav 无人机 | emergency_stop e_stop estop 急停 | simulator emulator 模拟器 仿真器 | deep_link deeplink universal_link 深链 深度链接
  app_store play_store google_play 应用商店 应用市场 | hot_update hot_reload hmr live_reload 热更新 热更 热重载 | haptic vibration 震动 振动 | clipboard 剪贴板 剪切板 | os operating_system 操作系统 | installer 安装程序
  tray system_tray 托盘 | enemy monster mob npc 敌人 怪物 怪 | boss 首领 | hit_points hp health 血量 生命值 血 | damage dmg 伤害 | mana stamina energy electricity 体力 法力 蓝量 用电 能耗 | xp experience exp 经验 经验值
  loot 掉落 战利品 | weapon gun 武器 | skill ability spell 技能 | quest mission 关卡 副本任务 | backpack 背包 | gacha loot_box 抽卡 抽奖 | leaderboard ranking 排行榜 榜单 | guild clan 公会 | coin gold 金币
  physics rigidbody 物理 刚体 | collision collider hitbox 碰撞 碰撞体 | gravity 重力 | jump 跳跃 | shader 着色器 | mesh polygon triangle poly tris 面数 多边形 三角面 | sprite atlas 精灵 图集 | particle vfx 粒子 特效
  prefab 预制体 预制件 | lighting lightmap 光照 | gamepad joystick 手柄 摇杆 | cutscene 过场 过场动画 | tutorial 教程 新手引导 | cheat anti_cheat 作弊 外挂 反作弊 | smart_contract 智能合约 | blockchain on_chain 区块链 链上 | gas 燃料费
  java_runtime jdk jre jvm openjdk | dotnet net_core | deployment_target min_sdk minsdk minsdkversion 最低版本 | target_sdk targetsdk | compile_sdk compilesdk | msrv | edition
  cte common_table_expression with_clause 公用表表达式 | subquery sub_query subselect nested_select 子查询 | window_function 窗口函数 开窗 | full_scan table_scan full_table_scan 全表扫描 | upsert 插入或更新
  hash sha commit_hash | iam 身份与访问 | least_privilege 最小权限 | service_account 服务账号 | spot preemptible spot_instance 竞价实例 抢占式 | on_demand 按需 按量 | workflow actions 工作流 | manifest 清单文件 | sidecar 边车
  persistent_volume pvc 存储卷 | storage_space 存储空间 | sre ops devops 运维 | tester qa_team qa_engineer 测试人员 | product_manager pm product_owner 产品经理 | designer 设计师 | architect 架构师
  tech_lead team_lead lead 技术负责人 组长 | dba 数据库管理员 | legal lawyer counsel 法务 律师 | finance accounting accountant financial fiscal 财务 会计 财年 | hr human_resources 人事 人力 | stakeholder 干系人
  partner 合作方 合作伙伴 对接方 | competitor 竞品 竞争对手 | department dept 部门 | office onsite on_site 办公室 现场 | remote_work wfh work_from_home 远程办公 居家办公 | architecture 架构 | layering 分层
  dto data_transfer_object vo 传输对象 | dao mapper repository_layer data_access_layer 数据访问层 持久层 | viewmodel view_model 视图模型 | adapter 适配器 | abstraction abstract 抽象 | composition compose
  coupling coupled decouple 耦合 解耦 | cohesion 内聚 | boilerplate 样板 样板代码 | technical_debt tech_debt 技术债 | workaround hack kludge 临时方案 变通 绕行 | root_cause 根因 根本原因
  prototype poc spike proof_of_concept 原型 | implementation impl 实现细节 | return_type 返回类型 | visibility access_modifier 可见性 | trait 特征对象 | interface 接口定义 | union union_type 联合类型 | tuple 元组
  iterator 迭代器 | comprehension list_comprehension 推导式 | context_manager 上下文管理器 | context ctx 上下文 | dataclass data_class 数据类 | borrow_checker | smart_pointer unique_ptr shared_ptr 智能指针
  raw_pointer 裸指针 原始指针 | weak weak_reference 弱引用 | header_file 头文件 | source_file 源文件 | include_guard header_guard 头文件保护 | goto | overflow 溢出 | race race_condition data_race 竞态 竞争条件
  thread_safe thread_safety 线程安全 | critical_section 临界区 | memory_leak 内存泄漏 内存泄露 | oom out_of_memory 内存溢出 | bit bits 比特 | byte bytes 字节 | unsigned 无符号 | hexadecimal 十六进制 | bitmask bitfield 位域 位掩码
  checksum crc | state_machine fsm 状态机 | event_loop 事件循环 | event_bus 事件总线 | pubsub pub_sub publish_subscribe 发布订阅 | outbox 发件箱 | saga | consistency consistent uniform 一致性
  eventual eventually 最终一致 | serializer 序列化器 | envelope 信封 统一包装 | openapi swagger api_doc api_docs 接口文档 | resolver 解析函数 | exit_code exit_status return_code 退出码 | stdin standard_input 标准输入
  subcommand 子命令 | interactive interactively 交互式 交互 | help_text usage_text 帮助信息 | symlink symbolic_link 软链接 符号链接 | home_directory home_dir 家目录 主目录 | filesystem file_system 文件系统
  tarball zip_file 压缩包 | pdf | unicode 统一码 | ascii | bom | frontmatter front_matter | code_block code_fence fenced 代码块 | table_of_contents toc 目录页 | faq 常见问题 | glossary 术语表 词汇表
  copyright license_header 版权 版权声明 | contributor_agreement cla dco 贡献者协议 | co_author coauthor co_authored_by trailer 共同作者 | codeowners code_owner 代码负责人
  wip work_in_progress unfinished incomplete 未完成 半成品 | checklist todo_list task_list 检查清单 待办清单 | roadmap 路线图 | backlog 待办池 | story_point 故事点 | acceptance_criteria 验收标准 | subagent sub_agent 子代理
  ai artificial_intelligence 人工智能 | bot | transcript conversation_history 对话记录 | reasoning rationale justification why 为什么 | tradeoff trade_off pros_and_cons 权衡 利弊 取舍 | alternative 备选 替代方案
  opinion 观点 看法 意见 | fact factual 事实 | analogy metaphor 比喻 类比 | humor humour joke 幽默 玩笑 | beginner novice newcomer newbie junior 新手 初学者 新人 | expert senior experienced 专家 资深 | audience 读者 受众
  pronoun 代词 人称 | verb 动词 | noun 名词 | em_dash emdash 破折号 | oxford_comma serial_comma 牛津逗号 | pinyin 拼音 | formula equation latex 公式 | slide slides deck presentation 幻灯片 演示文稿
  paper manuscript thesis 论文 稿件 | bibliography references 参考文献 | appendix 附录 | chapter 章节 章 | axis axes 坐标轴 轴 | legend 图例 | mean average avg 均值 平均值 平均数 | variance standard_deviation stddev 方差 标准差
  distribution histogram 分布 直方图 | correlation 相关性 | cohort 人群 分群 | control_group 对照组 | imbalance imbalanced class_imbalance 不平衡 | overfit overfitting 过拟合 | leakage data_leakage 数据穿越
  scaler standardizer 缩放器 | backbone encoder 骨干 主干网络 编码器 | decoder 解码器 | pretrained pre_trained 预训练 | mixed_precision amp autocast 混合精度 | tensor ndarray 张量 | matrix 矩阵 | rag retrieval 检索增强
  rerank reranker 重排 | hallucination 幻觉 | ground_truth gold_label 真值 标准答案 | synthetic 合成数据 | fact_table 事实表 | dimension_table 维表 维度表 | wide_table 宽表 | surrogate_key 代理键
  cdc change_data_capture 变更捕获 | late_data late_arriving 迟到数据 | data_quality 数据质量 | data_residency 数据驻留 数据出境 | safe_area notch 安全区 安全区域 刘海 刘海屏 | status_bar 状态栏
  tab_bar tabbar bottom_navigation 标签栏 底部导航 | toolbar 工具栏 | breadcrumb 面包屑 | back_button 返回键 返回按钮 | pull_to_refresh 下拉刷新 | infinite_scroll 无限滚动 上拉加载 | webview 网页视图 | iframe | service_worker | pwa
  dom | selector 选择器 | class_name classname 类名 | inline_style 行内样式 内联样式 | media_query 媒体查询 | css_variable custom_property 样式变量 | hydration hydrate 水合 | effect useeffect | reducer
  storybook stories | testid test_id data_testid | locator 定位器 | headless 无头 | sitemap 站点地图 | favicon | site 站点 网站 官网 | rtl right_to_left | real_device physical_device 真机 实机 | jailbreak rooted 越狱
  in_app_purchase iap 内购 应用内购买 | permission_prompt 权限弹窗 | privacy_policy 隐私政策 隐私协议 | terms_of_service tos eula user_agreement 用户协议 服务条款 | profanity banned_word 敏感词 屏蔽词 违禁词 脏话 | mass_production 量产
  factory_reset factory_settings 出厂设置 恢复出厂 | serial_number 序列号 | debug_port jtag swd 调试口 调试接口 | oscillator crystal 晶振 | relay 继电器 | valve 阀门 | pump 水泵 泵 | fan 风扇 | power power_supply 电源
  power_loss power_failure brownout 掉电 断电 | antenna 天线 | signal rssi 信号 | imu gyroscope accelerometer 陀螺仪 加速度计 | odometry 里程计 | obstacle 障碍物 避障 | waypoint 航点
  pathfinding navmesh path_planning 寻路 路径规划 | plc | fpga | ecu | lcd oled touchscreen 显示屏 触摸屏 液晶 | slave 从站 从机 | gameplay mechanic 玩法 | blueprint visual_scripting 蓝图 | equipment gear 装备
  game_item consumable 道具 | skin cosmetic 皮肤 外观 | ally friendly friendly_fire 友军 队友 | battle combat fight 战斗 对战 对局 | season battle_pass 赛季 通行证 | achievement trophy 成就 | difficulty 难度 | terrain 地形
  map minimap 地图 小地图 | dialogue 对白 台词 | hud | buff debuff status_effect 增益效果 | critical_hit crit 暴击 | pity 保底 | gem diamond 钻石 宝石 | mod modding 模组 | lockstep 帧同步
  authoritative authority source_of_truth 权威 说了算 | membership 会籍 会员卡 | pricing_plan tier 套餐 档位 | billing_cycle billing_period 计费周期 账单周期 | proration prorate pro_rata 按比例折算
  overdue past_due arrears delinquent delayed 逾期 欠费 迟到 超期 延误 | gift_card 礼品卡 | cash 现金 | cash_on_delivery cod 货到付款 | red_packet 红包 | referral 推荐人 拉新 | parcel 快件
  tracking_number waybill 运单 运单号 快递单号 | carrier 承运商 快递公司 | depot fulfilment_center 仓 仓储 库房 | pallet | customs duty tariff 海关 关税 | purchase_order procurement 采购 采购单 | prospect 线索 商机
  after_sales 售后 | presale preorder pre_order 预售 | group_buy 拼团 团购 | auction bid bidding 拍卖 竞价 出价 | stock_market securities 股票 证券 | portfolio holdings 持仓 | fund 基金 | profit 利润 | principal 本金
  collateral 抵押 担保 | credit_score 信用分 征信 | aml money_laundering 反洗钱 | passport visa 护照 签证 | birthday date_of_birth dob birthdate 生日 出生日期 | gender sex 性别
  surname full_name last_name first_name 姓名 | postcode zip_code postal_code 邮编 | country nation 国家 | city 城市 | clinic hospital 医院 诊所 门诊 | ward bed 病房 床位 | lab_result lab_test 化验 检验报告
  allergy allergen 过敏 | vaccine 疫苗 | semester school_term 学期 | tuition 学费 | school campus 学校 校区 | classroom 教室 | plagiarism 抄袭 查重 | landlord 房东 | apartment house housing 房源 公寓 房屋 | parking 停车 车位
  fare 票价 车费 | luggage baggage 行李 | restaurant 餐厅 餐馆 | meal dish food 菜品 餐 食品 | recipe 菜谱 配方 | takeaway takeout 外卖 | tip gratuity 小费 打赏 | waitlist waiting_list 候补 候补名单 | no_show 爽约 | pet 宠物
  weather 天气 | fans 粉丝 | streamer 主播 | creator 创作者 | playlist 歌单 播放列表 | episode 剧集 | cover_image cover_art 封面 | album gallery 相册 图库 | paywall 付费墙 | trash recycle_bin bin 回收站 垃圾箱
  do_not_disturb quiet_hours 免打扰 勿扰 | read_receipt 已读 已读回执 | unread 未读 | recipient addressee 收件人 接收人 收货人 | computer workstation pc 电脑 计算机 笔记本电脑 办公电脑 | trivial tiny 琐碎 细小 微小 小改
  obvious evident self_explanatory self_evident 显而易见 一目了然 | surrounding nearby neighbouring neighboring adjacent 周围 周边 附近 相邻 | original 原先 原路
  first_time first_use first_occurrence first_mention 首次 第一次 初次 头一次 | stable lts 稳定 稳定版 | experimental 实验性 试验性 | confidential classified restricted proprietary nda 保密 涉密
  pending waiting outstanding unresolved 待处理 未决 | free_of_charge complimentary no_charge 免收 | polite courteous respectful 礼貌 客气 友好 | blunt direct frank candid honest 直白 坦率 诚实 如实 | neutral 中立 客观
  readable legible readability clarity 可读 可读性 易读 好读 好懂 易懂 | descriptive self_describing 有意义 见名知意 语义化 | maintainable maintainability 可维护 可维护性 | portable portability cross_platform 可移植 跨平台
  reliable reliability robust 可靠 健壮 | human_readable 人类可读 | machine_readable 机器可读 | symbol 符号 | expression 表达式 | entry_point entrypoint 入口 入口文件 | public_api public_interface 公开接口 对外接口
  internals 内部实现 | return_value | default_value 默认值 缺省值 | error_message 错误提示 报错信息 | log_message 日志内容 | scope_creep 范围蔓延 | risk hazard 风险 隐患 | evidence proof 证据 | announcement bulletin 公告 通告
  agenda 议程 | minutes meeting_notes 纪要 会议纪要 | okr 目标管理 | interview_round 面试轮次 | candidate applicant 候选人 应聘者 申请人 | offer_letter 录用通知 | bonus 奖金 | director vp executive cto ceo 总监 高管 老板 领导
  team_member personnel 职员 成员 | volunteer 志愿者 | author writer 作者 | ebook 图书 书 书籍 | journal_article 期刊 | tweet social_media social 社交媒体 社媒 | hashtag 话题标签 | slogan tagline 口号 标语 | podcast 播客
  venue 场地 会场 | desk 工位 | building 大楼 楼 | door 门 门禁 闸机 | locker 储物柜 柜 | key_card access_card 门禁卡 工牌 | road highway motorway 道路 高速 路 | itinerary 路线 线路 | fuel petrol gasoline 燃油 油 | mileage 里程
  bike bicycle scooter 单车 自行车 | cargo freight 货运 载货 | fridge freezer cold_chain refrigerated 冷链 冷藏 冷库 | batch_number lot_number 批号 | expiry_date best_before 到期日 | material raw_material 物料 原料
  defect_rate yield_rate 良率 不良率 | specimen 标本 | farm 农场 作物 | emission carbon 排放 碳 | e_signature 电子签名 签章 盖章 | tax_id 税号 抬头 | bank_statement 对账单 | payment_terms net_terms 付款期限 付款条件
  base_image parent_image 基础镜像 | slow_query 慢查询 | version_range caret_range 版本范围 | structured 结构化 | lifecycle 生命周期 | connection_string dsn 连接串 连接字符串 | virus malware 病毒
  release_candidate 候选版本 | code_freeze feature_freeze 封版 封网 | destructuring destructure 解构 | reload 重新加载 | stratified stratify 分层抽样 | unhandled uncaught 未捕获 | time_series 时间序列 时序数据
  bigint long_int 长整型 | preprocess preprocessing 预处理 前处理 | postprocess postprocessing 后处理 | game 游戏 | wechat weixin 微信 | subtask 子任务 | timing 时机 | compliment praise 夸奖 恭维 | malicious 恶意 | capability 能力
  tree_shaking 摇树 | payment_method 支付方式 付款方式 支付渠道`;

/** What is settled about a thing. */
export const ATTRIBUTES = `
  timeout time_out timed_out deadline wait times_out time_limit cut_off cutoff cancel 超时 超时时间 等待 时限 超时值 限时 等
  expire expiry expiration ttl lifetime lifespan valid validity time_to_live good_for last stale invalidate live expired lapse lapses stop_working go_stale max_age shelf_life usable invalid lives run_out malformed illegal well_formed 过期 过期时间 有效期 有效 失效 到期 存活 时效 有效时间 有效时长 生存时间 存活时间 过期时长 寿命 期限 逾期 保质期 时效性 可用 到点 失去效力 有效至 截至 无效 非法 不合法 不正确 合法 有效期限 失效时间
  retain retention preserve keep delete retained kept stay remain leave keep_around carry_over keep_hold rollover 保留 留存 保留期 留 保存期 保留时间 保留时长 留着 留下 留住 留够 保存期限 结转 存续 累计 累积
  interval frequency cadence poll polling tick apart period 间隔 频率 轮询 每隔 周期 间隔时间 频次 隔 轮询间隔 频度 时间间隔
  rate_limit throttle quota rate rate_limiting rate_limiter ratelimit qps rps rpm tps throughput 限流 限速 频控 配额 限额 频率限制 调用频率 吞吐 吞吐量 流控 限频 | port localhost 端口 端口号
  version interpreter release_line ver 版本 版本号 发行版 大版本号 | coverage covered cover cov test_coverage code_coverage 测试覆盖率 代码覆盖率 覆盖率 覆盖 测试覆盖 覆盖度 | width wide column col wrap line_length line_width print_width 宽 宽度 行宽 列宽 换行 折行 行长 行长度 line_limit 单行长度 每行长度
  height tall 高度 | depth deep nest nesting 嵌套 深度 层级
  concurrency concurrent parallel simultaneous at_once at_a_time concurrently parallelism simultaneously in_parallel in_flight same_time 并发 并行 并发数 同时 并发量 并发度 并行度
  batch chunk bulk batch_size batched minibatch 批 批量 批次 每批 分批 一批 批大小 批处理 成批 | paginate pagination page_size per_page paging page paginated pager page_limit 分页 每页 翻页 一页 页大小 分页大小 单页 页长
  pool pooling pooled pool_size 连接池 池 池子 池化 对象池 | delay backoff back_off latency lag wait response_time round_trip 延迟 退避 延时 耗时 时延 响应时间 滞后 延后 推迟 | timezone time_zone tz 时区
  prefix start_with begin_with prefixed starts_with begins_with lead_with leading 前缀 开头 头部 打头 起头 开头是 首
  suffix end_with end_in extension suffixed ends_with trailing terminate_with ending 后缀 结尾 扩展名 末尾 结尾处 句尾 句末 尾 后缀名
  precision decimal_place decimals decimal_point significant_digit accuracy 精度 小数 小数位 小数点 精确到 位小数 | language 语言 | region availability_zone datacenter data_center 区域 地域 机房 可用区 地区
  memory ram heap footprint 内存 内存占用 运存 | cpu core vcpu processor 核 核数 核心数 | budget allowance spend 预算 额度 花费 成本 | priority severity urgency 优先级 严重程度 紧急程度 优先度 优先顺序 | license licence 许可证 协议 执照 资质
  gpu cuda graphics_card 显卡 | vram gpu_memory 显存 | resolution dimensions dpi 分辨率 尺寸 清晰度 | quality 质量 画质 品质 | bitrate bit_rate 码率 比特率 | speed velocity fast quick 速度 速率 快 时速 车速
  volume loudness 音量 响度 | brightness 亮度 | temperature thermal 温度 温 | humidity 湿度 | voltage volt 电压 供电 | amperage current_draw 电流 | power_consumption power_draw wattage 功耗 功率 耗电 | pressure 气压 压强
  weight weigh heavy weighing 重量 权重 重 载重 称重 称 | distance radius range 距离 半径 范围 射程 | angle 角度 | torque 扭矩 力矩 | tolerance 容差 公差 误差 | ratio proportion fraction share percentage 比例 占比 比率 百分比
  padding 内边距 | margin gap spacing gutter 间距 外边距 边距 留白 | corner_radius border_radius rounded_corner corner 圆角 | font_size text_size type_size 字号 字体大小 | line_height 行高 行距
  opacity transparency 透明度 | contrast 对比度 | z_index zindex stacking 层叠 | breakpoint 断点 | aspect_ratio 宽高比 长宽比 | fee commission surcharge charge 手续费 费率 佣金 抽成 服务费 费用 费 | tax vat gst 税 税率 增值税 税费
  discount rebate 折扣 打折 折 优惠 | interest apr 利率 利息 | grace_period grace 宽限期 宽限 缓冲期 | cooldown cool_down cooling_off 冷却 冷却时间 冷却期 | due due_date deadline 截止 截止时间 截止日期 账期 | age years_old 年龄 岁 周岁
  uptime availability sla slo 可用性 可用率 | complexity cyclomatic 复杂度 圈复杂度 | training_epoch epochs 轮数 训练轮数 | dropout | dimension dim dimensionality 维度 维 维数
  context_window context_length sequence_length seq_len 上下文长度 上下文窗口 序列长度 | confidence 置信度 | probability chance odds drop_rate 概率 几率 掉率 爆率 | digit 位数 数字 | replication_factor 副本数 副本因子
  log_level verbosity 日志级别 日志等级 | endianness byte_order endian 字节序 | line_ending newline eol line_break 换行符 行尾 | casing capitalization letter_case 大小写
  owner ownership maintainer responsible 负责人 所有者 归属 维护者 责任人 | objective 目标值 | headcount occupancy 人数 满员 | cardinality 基数 | utilization load_average 利用率 使用率 负载 | error_rate failure_rate 错误率 失败率
  hit_rate hit_ratio 命中率 | recall 召回 召回率 | accuracy 准确率 正确率 | significance p_value 显著性 | sample_size 样本量 | weight_decay 权重衰减 | momentum 动量 | rank 秩 | top_k topk | top_p | max_tokens token_limit
  jitter 抖动 | stride 步长 | rto recovery_time | rpo recovery_point | freshness staleness 新鲜度 | granularity grain 粒度 | gain 增益 | sensitivity 灵敏度 | deadzone dead_zone 死区 | parity 校验位 奇偶校验
  stop_bit 停止位 | mtu | impedance resistance resistor ohm 阻抗 电阻 阻值 | thickness thick 厚度 厚 | diameter 直径 | altitude elevation 海拔 飞行高度 | field_of_view fov 视野 视场角
  timestep time_step fixed_timestep 时间步长 | draw_call drawcall 绘制调用 | level_cap max_level 等级上限 满级 | notice_period advance_notice lead_time in_advance 提前期 提前量 | warranty 保修 质保 保修期
  down_payment 押金 定金 保证金 首付 | credit_limit 信用额度 授信额度 | minimum_order minimum_spend 起送 起送价 起订量 最低消费 | instalment installment 分期 | opening_hours 营业时间 | probation
  separator delimiter delimit separated 分隔 分隔符`;
