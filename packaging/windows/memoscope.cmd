@echo off
:: The command of the packaged app. Add this folder to your PATH.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Memoscope.exe" "%~dp0..\resources\app.asar.unpacked\dist\cli\memoscope.cjs" %*
