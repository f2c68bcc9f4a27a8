/** Ideas that exclude each other. */

/**
 * Cases that a rule can be confined to. A line has siblings, and rules for two of them never meet.
 * After `exception:`, a rule for one of them can also stand beside a rule for all.
 */
export const SCOPES = `
  exception: production prod 生产 生产环境 线上 线上环境 正式环境 | staging preprod pre_production 预发 预发布 预发环境 | development dev local locally laptop own_machine your_machine dev_machine 开发 开发环境 本地 本机 自己电脑 开发机 本地开发 | test_environment qa 测试环境 | ci pipeline continuous_integration 流水线 持续集成 | sandbox 沙箱 | preview 预览
  unit 单元 单测 | integration 集成 | e2e end_to_end 端到端 | smoke 冒烟 | load_test stress benchmark 压测 压力 基准 | contract 契约
  frontend front_end client_side browser 前端 客户端 浏览器 | backend back_end server_side 后端 服务端
  web website 网页 网页端 | mobile 移动端 手机端 | desktop 桌面端 桌面 | ios iphone | android 安卓 | 小程序
  exception: windows | macos mac | linux
  exception: python py | csharp c# | lua | dart | scala | cpp c++ | golang ^go | rust | java | kotlin | swift | ruby | php | typescript ts tsx | javascript js jsx | shell bash | markdown md | makefile | html
  access_token 访问令牌 | refresh_token 刷新令牌
  admin administrator staff 管理员 管理后台 管理端 | guest anonymous unauthenticated 游客 匿名 访客 未登录 | authenticated logged_in signed_in 已登录 | free_tier free_plan free 免费 | paid premium pro enterprise 付费 会员 企业
  hotfix urgent emergency 热修复 紧急 | feature_branch topic_branch 功能分支 特性分支 | release_branch 发布分支
  major 主版本 大版本 | minor 次版本 小版本
  legacy old 旧 老 遗留 旧版
  producer publisher 生产者 生产端 | consumer subscriber 消费者 消费端 消费方
  weekday workday 工作日 | weekend 周末 | holiday 节假日
  buyer purchaser 买家 买方 | seller merchant 卖家 商家 商户 卖方 | courier rider 骑手 快递员 配送员 司机 | passenger 乘客 | supplier 供货商
  teacher instructor 老师 教师 讲师 | student learner pupil 学生 学员 | guardian 家长
  doctor physician clinician 医生 医师 | nurse 护士 | patient 患者 病人 | pharmacist 药师
  employee 员工 正式员工 | contractor freelancer 外包 | intern 实习生 | manager supervisor 主管 经理
  primary leader primary_database 主库 主节点 | read_replica follower secondary 从库 只读库 从节点 备库 只读副本
  training_set train_set training_data 训练集 | validation_set dev_set 验证集 | test_set holdout held_out 留出集
  marketing promotional newsletter 营销 推广 | transactional_email 事务邮件
  domestic mainland 国内 境内 大陆 | international overseas abroad cross_border 海外 国际 境外 国外 跨境 | eu europe european 欧盟 欧洲 | usa united_states 美国 | uk 英国 | china 中国 | japan 日本
  chrome chromium | firefox | safari webkit | internet_explorer ie ie11
  tablet ipad 平板 | smartwatch watchos wearable 手表 | tv tvos 电视
  wifi wi_fi 无线网 | cellular mobile_data 蜂窝 移动网络 蜂窝网络
  debug_build debug_mode 调试版 调试包 调试构建 | release_build release_mode 正式包 发布版 正式版 | beta prerelease 测试版 内测 公测
  singleplayer single_player solo 单机 单人 | multiplayer co_op 多人 联机 | ranked 排位 | casual 休闲 | pvp | pve
  main_process 主进程 | renderer renderer_process 渲染进程
  daytime business_hours working_hours office_hours 白天 工作时间 上班时间 | night overnight after_hours 夜间 晚上 半夜 凌晨 夜里 夜晚
  peak rush_hour 高峰 高峰期 | off_peak 低峰 低峰期 闲时
  indoor 室内 | outdoor 室外 户外
  adult 成人 成年人 | minors children kids underage 未成年 未成年人 儿童
  hot_data 热数据 | cold_data 冷数据
  p0 sev0 | p1 sev1 | p2 sev2 | p3 sev3
  p50 median 中位数 | p90 | p95 | p99
  ipv4 | ipv6
  liveness 存活探针 | readiness 就绪探针
  inbound_traffic uplink 上行 入站 | egress downlink 下行 出站
  parent 父 父级 父组件 父类 | child 子 子级 子组件 子类
  morning 上午 早晨 早间 | afternoon 下午 | evening 傍晚 晚间
  cold_start 冷启动 | warm_start hot_start 热启动
  list_page list_view 列表页 | detail_page details_page 详情页
  summer 夏季 夏天 | winter 冬季 冬天
  new_user new_customer 新用户 新客 新客户 | returning_user existing_user existing_customer 老用户 老客 老客户
  left 左 左侧 左边 | right_hand 右 右侧 右边`;

/** Ideas that stand side by side. Where each statement has its own, they speak of two things. */
export const SIBLINGS = `
  read write | connection read | request response | input print external | upload download | fail succeed | store display | warning error
  class class_name function variable constant file filename directory component enum branch | table column index | import export | add edit delete
  commit push merge deploy | line character | timeout interval delay | expire interval delay | width height depth | memory cpu | prefix suffix
  start finish end complete | 开始 结束 完成 | train evaluate validate infer
  above below | up down | encrypt decrypt | compress decompress | serialize parse | auth logout register | send receive | subscribe unsubscribe
  withdraw top_up refund payment | allowlist blocklist | internal external | upstream downstream | email sms push_notification
  image video audio | header body query_string | subject body | padding margin | hover click scroll drag | sleep wake | enemy player boss
  modal toast tooltip banner sidebar menu footer | music audio | voltage amperage temperature humidity pressure | memory disk vram cpu | temporary permanent`;

/** What is done to a thing, and its reverse. */
export const OPPOSITES = `retain delete | display hide | encrypt plaintext | throw catch | up down | accept reject | 接受 reject | mutable immutable | edit immutable
  concise verbose | combine exclusive | enable stop | display swallow | log swallow | throw swallow | support delete | support deprecate | retain deprecate
  pin version_range | custom builtin | share isolate | unique repeat | click greyed_out | 支持 deprecate | plaintext mask | plaintext hash | expire permanent | delete permanent`;

/** Characters that make siblings of one root: 进水 and 出水. */
export const OPPOSITE_AFFIXES =
  '进出 入出 内外 上下 前后 左右 冷热 高中低 主从副备 正反负 新旧老 公私 长短 买卖 收发 读写 已未 早晚 男女 轻重 快慢 远近 首尾 单双 父子 软硬';
