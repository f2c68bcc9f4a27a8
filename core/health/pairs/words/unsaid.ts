/** What one wording spells out and another leaves unsaid. */

/** A rule about anything can have these or lack them. */
export const ALWAYS_UNSAID =
  'run write add enable open store file data user version directory format raw helper';

/**
 * A line has ideas, then what goes without saying where a statement has one of them.
 * An idea after `~` is the dimension of an amount.
 */
export const UNSAID = `
  ~time: timeout expire interval delay retain due schedule notice_period
  ~clock: schedule init
  ~size: budget reject
  ~percent: ratio
  ~money: money fee budget order
  ~frequency: frame_rate clock speed sample
  ~bitrate: bitrate baud speed
  ~pixels: width resolution
  ~degrees: temperature
  ~voltage: voltage power
  timeout: request response call stop fail return connection
  expire: delete cancel retain stop logout
  retain: delete expire
  retry: fail error send request
  rate_limit: request api call reject send
  interval schedule: job send poll
  paginate: row array api return parameter query display
  batch: row job
  pool: connection database
  concurrency: worker job request
  port: service server development request access connection
  version: pin lockout update environment
  deployment_target msrv: application compiler
  coverage: test line ci fail
  width line: character line width
  character: text string
  indent: spaces depth
  password: auth account character
  session token: auth
  auth: account request access
  lockout: account auth
  logout: session auth
  otp: sms send auth
  mfa sso: auth account
  permission: validate access
  secret: config
  env_var: read fetch config
  config: read fetch
  hardcode: string text
  encrypt hash mask plaintext: display print
  in_parallel: concurrency
  email: address
  superuser: command
  env_var: inject
  immutable: edit
  enum: column
  lockfile: generate
  tls: encrypt communicate traffic request connection
  certificate: tls
  vulnerability: security scan
  table: database
  column: table database
  primary_key foreign_key index: table column database
  timestamp timezone utc: column database
  migration: database schema script
  sql: query database string
  query: database sql table
  transaction stored_procedure orm: database sql
  soft_delete hard_delete: row delete table database
  backup: database
  dao: database access
  deploy: service region
  day: 604800000time
  ssh: auth access
  least_privilege: grant permission
  ubuntu debian centos: os
  hash: commit
  cache: key row
  queue: message job send
  dead_letter: message queue fail send
  log_level: log
  log: print row message column display
  trace: request column
  stack_trace: error print
  error: throw return message
  status_code: return response request api
  response: api return body column
  request: api send call network
  api: request call service response backend
  service: call communicate request access internal
  consumer: message
  gateway: request traffic
  validate: fail error
  webhook: notify event request receive
  header: request
  url: path link
  idempotent: repeat retry send notify
  compatible breaking: legacy edit api
  json: body serialize column key
  dependency: install import
  lockfile: dependency
  import: module path
  export named_export default_export: module
  alias: path import prefix
  function variable constant class: name
  parameter: send function
  annotation: parameter function
  docstring: documentation comment describe
  comment: describe
  co_author: commit suffix
  semicolon trailing_comma: suffix line
  quote single_quote double_quote: string wrap
  prefix suffix: name
  filename: name
  barrel: export index
  generate: automatic build
  build: compiler bundle
  lint typecheck: validate error ci fail
  test: validate
  mock unit integration e2e smoke: test
  boolean: variable column
  color: brand
  alt_text: accessibility column
  pin: lockout
  global: variable state
  class struct interface: object
  flaky snapshot fixture: test
  ci: job build validate
  commit: diff edit
  commit_message conventional_commit: commit subject
  hook: commit script
  pull_request: merge diff edit review submit
  review: merge pull_request
  merge squash rebase: branch pull_request commit merge
  main_branch master develop feature_branch release_branch hotfix: branch
  branch: release fetch
  force_push: push branch
  push: commit remote
  changelog: update row edit
  tag: release
  release deploy: production build
  rollback: script plan
  bug: fix
  regression: test bug
  todo: comment
  ticket: link
  documentation: update
  reply: text describe
  emoji: text
  ask: review
  plan: describe
  container: image build service
  kubernetes: cluster deploy
  replica: service deploy
  health_check: run service api request
  canary: release deploy traffic request
  notify: send message
  email sms push_notification: send message notify
  on_call: rotate handover shift
  incident postmortem: documentation
  metric analytics: send ingest event
  component: ui react frontend
  page: display ui frontend
  styling: component class
  state: frontend global
  form: validate input column
  button: click
  icon color font: ui styling
  theme design_token: color variable styling
  modal toast tooltip banner: display notify message
  animation: playback
  translate: text string ui display
  first_screen: fetch loading page
  bundle: build javascript
  upload attachment: image
  image video: display
  display: page ui
  money: column calculate display product
  payment purchase: order money
  refund: order money return payment
  order: purchase
  inventory: product
  cart: product
  coupon discount: order redeem
  invoice: payment money
  free_shipping: order money shipment
  tax: money
  trial: account register
  book: cancel
  train finetune: model job
  checkpoint hyperparameter learning_rate optimizer training_epoch: model train
  random_seed: shuffle
  dataset test_set training_set validation_set: split
  llm prompt: model call
  gpu: server
  etl warehouse: job table
  partition: table column
  firmware: device build
  watchdog: reset
  interrupt: function
  heap: allocate memory
  baud: uart communicate speed
  sensor: read device
  ota: update firmware
  main_thread: worker
  save_file autosave: player
  frame_rate: display lockout
  room battle: player headcount
  damage: calculate
  crash: send error
  offline: network
  network: access edit request call
  download: fetch copy
  fetch: read query download
  read: display query access
  display: print return
  print: store
  access: query read call connection
  edit: update fix
  send: push
  convert: format
  dataset: data
  test_set training_set validation_set: dataset
  impute: missing null
  parameter: query
  return: status_code api
  validate: request input
  iso_8601 epoch: string timestamp
  foreign_key: join_table
  alongside: test root
  generate: manual
  co_author: line
  filename: source_file
  docstring annotation: describe
  dev_server: development access
  secret: source_file
  console: log print
  page: user
  request: rate_limit
  hot_update: fix
  source_map: build`;
