// A window with no preload, which makes it an ordinary browser.
const { app, BrowserWindow } = require('electron');

app.once('ready', () => {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    webPreferences: { spellcheck: false },
  });
  window.webContents.session.setSpellCheckerLanguages([]);
  void window.loadURL('about:blank');
});
