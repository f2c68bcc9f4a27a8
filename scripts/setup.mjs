// Plain JavaScript, so that a Node too old to run TypeScript still gets as far as saying so.
if (parseInt(process.versions.node, 10) < 26) {
  console.error(`Memoscope needs Node 26 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}
await import(process.argv.includes('--prepare') ? './prepare.ts' : './setup/main.ts');
