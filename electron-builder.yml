appId: dev.memoscope.app
productName: Memoscope
artifactName: memoscope-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: packaging
icon: packaging/icon.png
protocols:
  - name: Memoscope
    schemes: [memoscope]

# Everything is bundled into dist, with SQLite's addon, so no package is shipped or rebuilt.
npmRebuild: false
files:
  - dist/**
  - '!node_modules/**'
  - '!dist/prebuilds/!(${platform}-*)'
# Agents start the command through a shell script, which cannot look into an archive.
asarUnpack:
  - dist/cli/**
  - dist/threads/**
  - dist/renderer/**
  - dist/prebuilds/**

electronFuses:
  # The command, the hooks and the MCP server are this program acting as Node.
  runAsNode: true
  # The page is loaded from a file, and its scripts are modules.
  grantFileProtocolExtraPrivileges: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true

# No AppImage: it is mounted at a new path on each start, and agents need the command to stay put.
linux:
  # scripts/package.ts makes the archive of it.
  target: [dir]
  category: Development
  executableName: memoscope-app
  extraFiles:
    - from: packaging/linux/memoscope
      to: memoscope
mac:
  target: [dmg, zip]
  category: public.app-category.developer-tools
  extraResources:
    - from: packaging/mac/memoscope
      to: bin/memoscope
win:
  target: [nsis, zip]
  extraFiles:
    - from: packaging/windows/memoscope.cmd
      to: bin/memoscope.cmd
publish: null
