/**
 * Words for what is done, in English and Chinese. `|` or a new line parts the ideas, and the first word names each.
 * A word that stands under several ideas means the first, and is akin to the others.
 */
export const ACTIONS = `
  plan proposal planning outline design_doc 方案 计划 规划 设计方案 思路 | sample sampling sampled sample_rate sampling_rate 采样 抽样 采样率 抽检 抽查 采集 | debounce 防抖 消抖 去抖
  scale autoscale autoscaling autoscaler hpa scale_out 扩容 伸缩 扩缩容 扩 弹性伸缩 扩到 | inject injection di injected autowire autowired wire 注入 装配 依赖注入
  register signup sign_up registration enroll enrol onboarding create_account 注册 注册账号 报名 登记 开户 入驻
  init initialize initialise startup boot bootstrap setup start_up cold_start power_on power_up 初始化 启动 上电 开机 冷启动 | allocate allocation malloc alloc allocator 分配 申请 开辟
  lockout lock lock_out locked_out suspend freeze ban 封禁 冻结 锁定 封号 锁住 锁 封 拉黑 禁言 挂起 暂缓 搁置 | reset rebuild forgot forgotten recovery 重置 重建 找回 忘记 复位 清零 归零 | flush 刷盘
  flash flashing reflash 烧录 烧写 刷机 刷写 烧 | train training trained fit retrain 训练 重训 训 | evaluate evaluation eval assess score 评估 评测 打分 评分 考核 | archive archived cold_storage 归档 封存 冷存 转冷
  partition shard partitioned sharding sharded 分区 分片 分表 分库 分库分表 分桶 | deduplicate dedupe dedup deduplication distinct 去重 排重 判重 防重 | escape 转义 | join 联表 连表 关联查询
  guess speculate assume assumption make_up invent fabricate 猜 猜测 臆测 假设 编造 瞎猜 瞎编 揣测 脑补
  deprecate deprecated obsolete retire retired sunset phase_out decommission discontinue 废弃 弃用 下线 过时 淘汰 退役 下架 废除 | scan scanner scanning 扫描 扫 扫码 | redirect forward bounce 重定向 跳转 跳 跳到 转跳 跳回
  subscribe subscription 订阅 订 | enable turn_on switch_on activate enabled turned_on switched_on active 开启 启用 打开 开着 开通 激活 生效 开放 启 | communicate 通信
  run ran execute invoke launch trigger kick_off fire exec fire_off 运行 执行 跑 触发 启动 跑起来 跑一遍 执行过 起服务 拉起 运转 开跑
  write wrote written draft compose jot note_down put_down 写 编写 书写 撰写 写成 写上 写明 写入 写进 写法 写作 撰 起草 写好 写出 填写 填 记下 写下 敲 录
  add adding added create introduce append insert write install put include new_up attach instantiate spawn construct pull_in bring_in take_on 插入 加 添加 增加 新增 加上 加入 创建 新建 建 引入 补 补充 补上 写 包含 带上 追加 添 增设 建立 建表 加入到 实例化 新开 开设 加进 补齐 添上 多加 引进
  delete remove drop purge erase wipe prune discard clean_up cleanup clear strip destroy get_rid evict expunge deletion removal dropped rip_out take_out throw_away throw_out tear_down teardown sweep reap garbage_collect gc wiped drops cut_out scrap nuke toss ditch axe eliminate clear_out 删 删除 删掉 移除 清理 清除 清掉 清空 去掉 丢弃 销毁 删去 删光 清 清走 去除 抹掉 抹除 擦除 回收 淘汰 扔掉 丢掉 舍弃 摘掉 拿掉 砍掉 撤掉 干掉 扔 拿走 摘 撤 剔 除去 消除 销 销掉 unlink 清理掉 删除掉 移走 下掉
  edit modify change changed alter touch tweak rewrite amend update patch write mutate mutation modification overwrite revise adjust tamper hand_edit retouch fiddle meddle mess_with reword clobber 变动 变化 改 修改 改动 更改 变更 编辑 动 碰 改写 调整 改掉 改过 改变 改造 篡改 覆写 修订 手改 变 更动 改一下 触碰 碰到 变换 冲掉
  update refresh bump upgrade sync up_to_date renew renewal keep_current auto_renew 更新 刷新 升级 同步更新 续期 续签 续约 升到 升版 维护 同步 续费 续订 续借 续
  fix repair resolve bugfix patch remedy mend mitigate remediate 修 修复 修正 解决 修好 修掉 修补 改好 排除故障 整改 纠正 更正 改正 补救 处置
  store storage save persist record keep stored write_to stash hold live reside park file_away 持久 存 存在 存到 存储 保存 存放 储存 存入 存成 落库 入库 持久化 记 记录 存进 存于 存下 存档 写到 写进 写入 落盘 落到 落 放 放在 放到 放进 记在 记到 保管 托管 暂存 搁 收在 装在 存着 存起来 保存到 存储在 存放在
  commit check_in checked_into version_control source_control track git checked_in under_version_control versioned tracked 提交 签入 版本控制 版本库 纳入 入库 提交到 进库 进仓库 入仓 进版本库 | push 推 推送 推到 推上去 推代码
  merge land merged merging integrate fold_in 合并 合入 合进 合到 合 合回 合代码 并入 合上 合入到 合并到 合并进
  deploy deployment roll_out rollout release ship go_live redeploy promote promotion shipping 部署 上线 发布 投产 上生产 发上线 发到 发布到 推上线 放量
  release publish cut go_out shipped post_publicly go_public 发版 发行 出包 发包 出版本 上架 发新版 公布 公示 刊登 发表 发帖 | build built compile bundle compilation rebuild transpile assemble 构建 编译 打包 编出 打出 出包 编
  install installation reinstall 安装 装 装上 装包 安装包
  validate verify check sanitize validation verification validator vet inspect assert audit double_check cross_check 校验 验证 检查 检验 核对 检测 校对 核验 核实 查验 验 检 验签 自检 把关 复验 对一下 sanity_check 核查
  review reviewer approve approval sign_off signoff approver code_review reviewed lgtm thumbs_up signed_off sign_off_on moderation moderate moderator vetted second_pair_of_eyes cr approved blessing bless endorse authorise 评审 审查 审核 审批 批准 审阅 同意 过审 审 复核 复审 审定 核准 审核人 评审人 审批人 审查者 把关 点头 签字 放行 人审 代码审查 代码评审 认可 过目 看过 复查 会签 签批 peer_review look_over go_over 走查 互审
  ask clarify question confirm confirmation permission consent check_with consult go_ahead prompt check_first get_approval inquire green_light say_so requested run_by questions 提问 问清楚 澄清 询问 问 确认 征求 征得 请示 许可 同意 问一下 问我 问过 先问 问清 请求确认 打招呼 商量 二次确认 追问 说一声 打声招呼 问过我 招呼 ask_first get_permission 问一声 征询 征求意见
  send sent dispatch deliver emit post transmit sender delivery forward relay push broadcast 发 发送 发出 投递 下发 传 传递 传输 发给 发往 发到 送 送达 寄 寄送 推送 上报 转发 传给 传到 透传 广播 群发 外发 寄出 发出去 递 投 送出 派送 发去 发件人 发送方
  return respond reply yield come_back send_back hand_back 返回 回应 答复 返 返给 回传 给回 吐出 | reply answer response talk speak communicate conversation chat replies answers 回复 回答 沟通 交流 对话 答 作答 说话 回话 回信 答案
  fetch load retrieve pull obtain read query get grab download request prefetch 获取 拉取 取 加载 拉 取出 拿到 拿 抓取 取数 载入 | read peruse skim 读 读取 读出 读到 阅读 查看 看一遍 通读 读一遍 翻阅 查阅 | upload 上传 上载 传 传上来
  download 下载 | hide hidden conceal invisible 隐藏 藏 藏起来 不可见 屏蔽 收起 | call invoke invocation hit 调用 调 调起 调到 呼叫 | access reach talk_to connect touch visit get_into log_into 访问 连接 连 直连 接触 存取 访问到 登
  throw thrown raise panic rethrow bubble_up propagate 抛 抛出 抛异常 上抛 往上抛 扔出 | catch swallow rescue caught trap try_catch 捕获 捕捉 接住 兜住 抓住
  print output echo log println printf stdout dump 打印 输出 打出 打到 打印出
  display show shown render visible appear surface expose present reveal draw paint shows showed 显示 展示 渲染 呈现 可见 露出 展现 绘制 画 亮出 弹出 透出 暴露 外露 显 亮 可看 能看到 看得到
  mock stub fake simulate mocked double test_double stubbed faked spy dummy simulator 模拟 打桩 桩 伪造 假 假数据 替身 仿真 挡板
  retry reattempt attempt try_again resend redeliver retried tries try retransmit redelivery rerun redo 重试 重发 尝试 重新尝试 再试 重投 重传 重来 重推 重跑 重做 补发 再发 试 再来 再次
  format formatting formatter reformat formatted pretty_print beautify 格式化 格式 排版 美化 代码格式 格式化工具 | lint linter linting static_analysis linted 静态检查 代码检查 静态分析 代码扫描 规范检查
  generate regenerate autogenerated auto_generated codegen produce generator generation derive scaffold emit auto_generate 生成 自动生成 重新生成 产生 产出 派生 生成器 再生成 自动产生 造 制作 做出 开具 出具
  name named naming call label titled labelled labeled 命名 名 名字 名称 取名 起名 叫 叫做 称为 名为 命名法 打标签 标识 | indent indentation 缩进 | encrypt encryption encrypted cipher ciphertext 加密 密文 加解密
  hash hashing digest hashed checksum fingerprint 哈希 散列 摘要 校验和 指纹 杂凑 | compress compression compressed zip minify minified shrink 压缩 压 瘦身 | sign signature signed signing codesign 签名 签发 加签 验签 签
  mask redact obfuscate anonymize scrub masked masking redaction anonymization pseudonymize de_identify deidentify blur censor 脱敏 打码 掩码 遮盖 匿名化 去标识 遮掉 遮蔽 星号 模糊处理 隐去 遮 抹去
  sort order ordered sorted ordering rank arrange alphabetize 排序 排列 顺序 排 排名 排行 次序 | extract factor_out pull_out lift hoist 提取 抽取 抽成 抽出 抽 移 抽离 剥离
  split break_up divide separate decompose carve break_down 拆 拆分 拆开 分割 切分 拆成 分成 分为 切成 切 划分 分开 分离 拆解 切片 分 分段 分块 切块 chop_up 拆小 拆出 切小 | pin freeze exact pinned locked frozen fixed 锁定 锁死 钉死 精确 固定 锁住 定死 锁版本
  import imported require 导入 引用 引入 导进 引 载 | export exported re_export 导出 导出为 | copy clone replicate mirror 复制 拷贝 克隆 复刻 拷 抄 | rename 重命名 改名
  rollback roll_back revert undo reversible down_migration downgrade back_out reversal 回滚 回退 撤销 还原 撤回 回撤 降级脚本 退回 可逆 revertible 可回退 | restart reboot relaunch bounce recycle 重启 重新启动
  rotate rotation rotated cycle roll_over replaced reissue 轮换 轮转 更换 轮替 轮 换新 滚动切割 换一次 切割 | schedule cron scheduled scheduler crontab periodic timer 定时 调度 定期 定时器 周期性 排期 计划任务
  notify notification alert page ping remind reminder inform announce alarm alerting tell heads_up let_know call_out point_out 通知 告警 报警 提醒 告知 提示 通报 知会 预警 警报 催 播报 告诉 说一下 指出 明说 直说 讲出来 提出 报给 loop_in keep_posted 周知 同步给
  translate translation i18n localize localization internationalization l10n locale localized translatable localise 翻译 国际化 多语言 本地化 语言包 译 译文 翻 多语 译成
  parse parser deserialize unmarshal decode 解析 反序列化 解码 解析器 | serialize serialization marshal stringify 序列化 序列化成 | encode encoding charset 编码 字符集
  convert transform cast coerce map conversion 转 转换 转成 转为 转化 转换成 换算 互转 映射 折算 转换为
  reject refuse deny block decline turn_away turn_down blocked bounce rejected turn_back 拒绝 拦截 阻止 驳回 拒 拒收 拒掉 拦 拦下 挡住 阻断 打回 卡住 屏蔽 拒签 不收 不受理
  fail failure broken break unsuccessful red failing failed crash error_out go_wrong incorrect wrong bad 失败 挂 挂掉 出错 不通过 错 输错 有误 崩溃 崩 宕机 报红 不通 不成功 跑挂
  succeed success successful green passing pass passes passed go_green 成功 通过 跑通 跑过 全绿 绿 通
  stop abort cancel terminate kill give_up halt shut_down shutdown end cease pause suspend interrupt disconnect quit abandon bail bail_out 停 停止 中止 终止 放弃 中断 断开 关停 停掉 停下 暂停 杀掉 杀 掐断 断掉 结束 停机 关机 停服 终结 罢 停下来 收手
  hardcode hard_code hard_coded inline embed literal hardcoded baked_in bake hard_wire 硬编码 写死 内联 行内 写死在 硬写 内嵌 字面量 hardwire 硬编
  concatenate concatenation interpolate interpolation concat string_building splice 拼接 拼 拼装 拼凑 拼串 插值
  share shared reuse reusable reused distribute circulate pass_on hand_over 共享 共用 复用 公用 通用 公共 重用 分享 分发 传播 转给
  describe description explain summary summarize document explanation spell_out state summarise walk_through narrate justify 描述 说明 解释 总结 概述 讲清 讲 阐述 写清 写清楚 交代 介绍 说清 说清楚 讲明 解说 叙述 陈述 列明 explanatory
  link reference refer mention cite linked referenced point_to 关联 链接 注明 标注 指向 引用 挂上 关联到 对应到 | open file_a submit raise 提 发起 打开
  calculate compute calculation arithmetic calc computed computation math tally accrue accrual work_out figure_out 计算 运算 算 算出 核算 统计 计 计提 计息 计入 折合
  round rounding rounded truncate 舍入 取整 四舍五入 截断 进位 抹零 | search lookup look_up find seek full_text look_for hunt 搜索 检索 查找 搜 查 全文检索 全文搜索 查找到 找 寻找 搜寻 | refactor restructure rework 重构 重写 整理
  debug debugging debugger troubleshoot diagnose 调试 排查 排错 排障 | monitor monitoring watch observe observability keep_an_eye keep_track 监控 监测 观测 监视 盯 跟踪 关注 盯着 | file filename
  sanitize sanitise cleanse purify clean scrub escape 净化 清洗 消毒 | swallow suppress silence silently silent mute ignore 吞 吞掉 静默 吃掉 压制 静音 悄悄 | ignore disregard overlook 忽略 无视 忽视 不管 不理
  reconnect reconnection 重连 断线重连 | decrypt 解密 | decompress unzip extract 解压 | paste 粘贴 | move relocate transfer 移动 移到 挪 挪到 搬 搬到 转移 迁到
  cancel cancellation cancelled void call_off rescind annul 取消 撤单 关单 作废 撤销 退掉 | dismiss close disappear vanish fade go_away auto_hide closed 消失 关 关掉 收起 淡出 结案 结单
  submit submission file turn_in 提交 递交 提报 呈报 | deallocate dispose release 释放 | finetune fine_tune fine_tuning 微调 | infer inference predict prediction serving 推理 预测 | unsubscribe opt_out 退订 取消订阅
  consent opt_in agree 授权同意 勾选同意 | filter scope scoped restrict where_clause narrow 过滤 筛选 筛 过滤条件 限定 | group grouped aggregate aggregation roll_up organise 分组 聚合 汇总 归类 攒
  combine stackable 叠加 同享 组合 合用 并用 混用 | select pick choose 选中 勾选 挑选 选取 | click tap press clickable 点击 点 单击 按下 点按 轻触 媒体 | scroll scrolling 滚动 滑动 滑 | drag drag_and_drop 拖拽 拖动
  hover mouseover 悬停 悬浮 | focus 聚焦 焦点 | zoom pinch 缩放 | resize downscale downsize crop 裁剪 缩小 调整大小 | navigate navigation nav navbar 导航 导航栏 | wrap encapsulate wrapper enclose 封装 包装 包裹 包一层 包住
  inherit extend subclass inheritance 继承 派生 | override overridden 覆盖 重载 盖掉 盖 | replace substitute swap supersede 替换 换掉 顶替 替
  compare comparison match equal equality check_against 比较 对比 比对 匹配 相等 比 判等 对照 | distinguish differentiate tell_apart 区分 辨别 识别 | sleep wait pause waits 休眠 睡眠 等待 睡 | wake wakeup wake_up 唤醒
  block blocking stall hang freeze 阻塞 卡死 卡顿 堵塞 卡 | sync synchronize synchronise replicate replication 数据同步 对齐 | ingest ingestion intake collect collection gather harvest 采集 收集 摄取 接入 抽数 搜集
  backfill replay reprocess 回填 补数 回刷 重放 回放 补跑 | consume consumption 消费 消耗 | acknowledge ack 应答 签收 | receive receipt incoming 接收 收到 收 收取 | leak leakage exfiltrate disclose 泄露 泄漏 外泄 外传
  isolate isolation isolated separate segregate 隔离 独立 单独 independent standalone self_contained | revoke revocation 吊销 收回 | grant 授予 赋予 赋权 | assign assignee allocate 指派 分派 派单 分配给 赋值 | restore recover recovery resume cv 恢复 复原 找回 续传 简历
  degrade fallback fall_back failover 降级 兜底 回落 容灾 故障转移 | circuit_breaker breaker 熔断 断路器 | preload prefetch warm warm_up warmup precache 预热 预取 预缓存 | optimize optimization tune 优化 调优
  profile profiler profiling 性能分析 剖析 | measure measurement gauge 测量 度量 衡量 量 | normalize normalization standardization canonicalize 归一化 标准化 规范化 归一
  shuffle randomize random randomly rng 随机 打乱 随机数 洗牌 | quantize quantization 量化 | augment augmentation 数据增强 增广 | tokenize tokenizer tokenization 分词 分词器 | data_labeling labeling labelling 打标 数据标注
  calibrate calibration 校准 标定 | trim strip 去空格 修剪 | purchase buy checkout check_out place_order bought buying 下单 购买 买 结账 提交订单 选购 订购 购 采买
  charge debit deduct bill levy incur 扣款 扣费 收费 计费 扣 扣减 扣除 减 加收 征收 | withdraw withdrawal payout cash_out 提现 打款 出款 | top_up topup recharge deposit 充值 入金 | settle settlement 结算 清算
  reconcile reconciliation 对账 | redeem redemption 兑换 核销 抵扣 抵 | book booking reserve reservation appointment slot 预约 预订 预定 订座 挂号 定位子 | shipment fulfil fulfill fulfillment 发货 配送 物流 快递 出库 送货
  invite invitation 邀请 | follow_up escalate escalation 上升 升级处理 跟进 | reimburse reimbursement expense expenses spending expenditure 报销 开支 花销 | vote voting upvote 投票 点赞
  autosave auto_save 自动保存 自动存档 | respawn revive 复活 重生 | spawn 刷怪 刷出 | matchmaking 匹配对局 组局 | playback play autoplay 播放 自动播放 播 | stream streaming 流式 推流 | transcode transcoding 转码
  crawl crawler scrape scraper scraping spider 爬虫 爬取 爬 抓 | reproduce reproducible repro deterministic 复现 重现 可复现 确定性 | provision provisioning 开通资源 置备 | mount 挂载 | bind bound binding 绑定 绑
  unbind 解绑 | repeat repeated duplicate duplicated double redundant 重复 冗余 反复 多次 | apologize apology sorry 道歉 抱歉 致歉 | abbreviate abbreviation acronym shorthand 缩写 简写 简称
  orchestrate orchestration coordinate 编排 协调 | impute imputation fill_in 填充 插补 补全 填补 | increment bump increase 递增 加一 增大 调大 调高 提升 上调 | decrease decrement reduce lower shrink 递减 减少 降低 调小 调低 下调 缩短 降 减小
  prolong extend lengthen 延长 展期 延期 顺延 | trade trading exchange swap barter 交易 买卖 交换 | sell sold 卖 出售 售卖 销售 | rent rental lease 租 租赁 出租 租借 | borrow lend 借 借阅 借用 借出 | repay repayment pay_back 还款 偿还
  transfer wire_transfer remit remittance 转账 汇款 划转 转让 转赠 | gift donate donation 赠送 赠 捐赠 送礼 | hire hiring recruit recruitment 招聘 录用 | resign offboard offboarding 离职 | interview 面试
  quotation estimate estimation 报价 估算 预估 估 估计 估时 估点 | protect protection guard safeguard shield 保护 防护 守护 | prevent 防 预防 防范 | trust trusted 信任 信 相信 可信 | blame fault finger_pointing 追责 甩锅 问责
  attack exploit 攻击 | quarantine | triage 分诊 分拣 | classify categorize classification 分类器 | detect detection recognize recognition 侦测 探测 识别 | investigate research explore look_into 调研 调查 研究 探索
  analyze analysis analyse 分析 | discuss discussion talk_through 讨论 沟通 商议 | suggest suggestion propose recommend advise advice 提议 | report_back | list enumerate itemize 列出 罗列 列举
  disturb bother 打扰 打断 | demonstrate illustrate 演示 示范 | teach coach 教 讲解 | learn study 学习 | cite citation footnote attribution 引文 出处 来源 署名
  proofread spellcheck spell_check spelling typo 拼写 错别字 笔误 | highlight emphasize emphasis bold 高亮 强调 加粗 粗体 | italic italics 斜体 | capitalize capitalized 首字母大写 | align alignment aligned 对齐
  collapse fold folded 折叠 | expand unfold 展开 | truncate ellipsis cut_short 截断 省略号 截取 | dry_run dryrun 试运行 演练 预演 空跑 | stage staged git_add 暂存区 | stash 贮藏 | cherry_pick cherrypick backport 拣选 回合
  amend amended 修改提交 | rewrite_history history_rewrite 改写历史 重写历史 | pull git_pull 拉代码 | clone 克隆 | switch_branch 切分支 | bisect 二分 | comment_out commented_out commented 注释掉 | uninstall 卸载
  migrate port_to move_to 迁移到 迁 | vendoring 内置依赖 | containerize dockerize 打镜像 | drain cordon 排空 摘流 | shed 削峰 | enqueue queued 入队 排队 | dequeue 出队 | poll polled 轮询 | listener 监听器
  instrument instrumentation 插桩 打点 | toggle switchable | pair pairing 配对 | handshake 握手 | negotiate negotiation 协商 | broadcast multicast advertise advertising 广播 组播 | charging charger 充电
  discharge 放电 | heat heating 加热 | cool cooling 散热 制冷 | brake braking 刹车 制动 | steer steering 转向 | accelerate acceleration 加速 加速度 | spin 旋转 | blink flicker 闪烁 闪 | beep buzzer 蜂鸣 蜂鸣器 | solder 焊接
  feed_watchdog kick_the_watchdog 喂狗 | pull_up pullup 上拉 | pull_down pulldown 下拉电阻 | unwrap force_unwrap force_unwrapping 解包 强制解包 强解 | downcast type_assertion 强转 强制转换 类型断言
  monkey_patch monkeypatch 猴子补丁 | vectorize vectorized 向量化 | cull culling | bake baking 烘焙 | interpolate lerp tween 插值 补间 | heal healing regen regeneration 治疗 回血 | craft crafting 合成 锻造
  unlock unlocked 解锁 | level_up | win victory 获胜 胜利 | lose lost 丢 遗失 | die death dead 死亡 阵亡 | shoot 射击 | kick_out kick 踢 踢出 踢掉 | participate attend 参加 参与 出席 | browse 浏览 | arrive arrival 到店 入住 抵达
  depart departure 出发 离店 退房 | pick_up pickup 自提 取件 取货 | pack packing packaging 装箱 包装盒 | quality_check 质检 验收 | stocktake stock_count 盘点 | restock replenish reorder 补货 | oversell overselling 超卖
  reschedule 改期 改签 | diagnose diagnosis 诊断 | treatment therapy 治疗方案 | prescribe 开药 开方 | grading marking 批改 阅卷 判分 | appeal dispute 申诉 争议 | report_abuse 举报 | compensate compensation 补偿 赔偿 赔付
  penalize penalty late_fee 罚款 罚 违约金 滞纳金 处罚 | forecast forecasting projection 预报 | print_out printer printing 打印机 | handover handoff 交接 交班 换班 轮值 轮班 换人 | recording recorded taping 录音 录制 录屏
  accumulate pile_up 积累 累加 堆积 积压 | wash cleaning disinfect 清洁 打扫 洗 | water irrigate irrigation 浇水 灌溉 | cook 烹饪 | prioritize prioritise 排优先级 | simplify streamline 简化 | automate 自动化 | upsell 升配
  neglect forget overlook 遗漏 漏掉 漏 落下 疏忽 | reopen re_open 重开 重新打开`;

/** Words that mean something else first, each after the idea that it can also stand for. */
export const LESSER_SENSES = `
  null empty | impute fill | evaluate judge | ask approval approve | backend server 服务器 | superuser root | frontend client | edit touch diff changes 改动 | diff change edit 改动 修改 变更 | log record | checkpoint 权重
  timeout give_up abort kill hang 放弃 断开 掐断 | expire 作废 | retain purge hold 保存 存 存放 清理 | suffix 结束 | line_height leading | opacity alpha | fee cut | player 角色 | replica node | query lookup 检索
  request 调用 | response output | url 链接 | connection 连 | error 出错 错 | bug issue | session login log_out sign_out | array vector | string 文本 | text label | payment checkout | slow heavy 耗时
  mutex lock 锁 | plugin extension | crash panic | loot drops | init launch | evaluate 评价 | run rerun 重跑 | add 安装 生成 | delete 清洗 | edit 更新 调 | deploy publish 发版 | release 发布 | validate sanitise
  send resend publish 推 | return answer 回复 回答 输出 | fetch 读取 查询 读 请求 | call 请求 | catch 吞 吞掉 | pin lock 锁 写死 | copy duplicate | rotate 更新 | stop close drop 取消 关 | sanitize 过滤 | combine stack
  assign dispatch | shipment shipping dispatch delivery | start commence outset 起始 起步 起算 开端 起点 | finish completed completion conclude 完毕 做完 干完 收尾 完工 完事 | accept accepted admit 接纳 受理 认
  rest breather 休息 歇 歇息 | drive driving drove 驾驶 开车 行驶 | meet convene 碰头 召开 | identify 核身 | attach attached 贴 贴上 贴出 | wait hold_off block_on 等候 | continue carry_on go_on 接着 | final ultimate 末 最末
  latest newest most_recent 最新版 | official canonical 官方 | safe secure safely securely | ready prepared 就绪 | cheap inexpensive low_cost 便宜 低成本 | step steps 步 | impact blast_radius 影响面 影响范围
  error fail fails | timestamp 时间 | log_level 级别 | import 导 | download 拉 pull | add 留 | decision 决策 | supplier 服务商 | newsletter 简报 | holiday public_holiday bank_holiday 法定假日 假日`;
