// What JupyterLab gains on a hub: news of hand-outs, a way to a new password, and room on a phone.
"use strict";

{
  /** @typedef {{path: string, beside: string | null}} Arrival */

  const NARROW = 760;
  const NEWS_MS = 10_000;

  /** @type {(chinese: string, english: string) => string} */
  const say = (chinese, english) => (document.documentElement.lang.startsWith("zh") ? chinese : english);

  /** @type {(path: string) => string} */
  const name = (path) => path.slice(path.lastIndexOf("/") + 1);

  /** @type {(app: any, arrival: Arrival) => void} */
  const announce = (app, { path, beside }) => {
    const message = beside
      ? say(
          `${name(beside)} 有了新版：${name(path)}。你原来的那份没有动。`,
          `There is a new version: ${name(path)}. Your own copy is as you left it.`,
        )
      : say(`老师发来了 ${path}`, `Your teacher has handed out ${path}`);
    const actions = [{ label: say("打开", "Open"), commandId: "docmanager:open", args: { path } }];
    const options = { autoClose: false, actions };
    app.commands.execute("apputils:notify", { message, type: "info", options });
  };

  /** @type {(app: any) => Promise<void>} */
  const fetchNews = async (app) => {
    if (document.hidden) return;
    const { baseUrl, token } = app.serviceManager.serverSettings;
    const request = { method: "POST", headers: { Authorization: `token ${token}` } };
    // While the server is away, JupyterLab says so itself.
    const response = await fetch(`${baseUrl}river/news?no_track_activity=1`, request).catch(() => null);
    for (const arrival of response?.ok ? await response.json() : []) announce(app, arrival);
  };

  /** @type {(app: any) => Promise<void>} */
  const begin = async (app) => {
    await app.restored;
    if (innerWidth < NARROW) app.shell.collapseLeft();
    app.commands.addCommand("river:password", {
      label: () => say("修改密码", "Change Password"),
      describedBy: { args: {} },
      execute: async () => {
        await app.commands.execute("docmanager:save-all");
        open(new URL("../../hub/password", app.serviceManager.serverSettings.baseUrl));
      },
    });
    setInterval(fetchNews, NEWS_MS, app);
    await fetchNews(app);
  };

  // The form in which JupyterLab loads an extension, which needs no bundler when it imports nothing.
  const plugin = { id: "river:hub", autoStart: true, activate: (/** @type {any} */ app) => void begin(app) };
  const page = /** @type {any} */ (window);
  (page._JUPYTERLAB ??= {}).river = { init() {}, get: async () => () => ({ __esModule: true, default: plugin }) };
}
